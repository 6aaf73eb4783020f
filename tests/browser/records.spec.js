// /records: the player's page, and the history behind it.
import { DOUBLE_CLICK_MS, GAMES, advance, button, expectPhase, expectValue, fillName, freezeTime, open, pickWay } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { clipboard } from "./support/friends.js";
import { scoreAndEnd } from "./support/reflex.js";
import { FINISHED_TRAIL, forget, store } from "./support/saves.js";
import { COMPACT } from "./support/screens.js";

const card = (page, title) => page.locator(".card", { has: page.getByRole("heading", { name: title, level: 2 }) });

test.use(COMPACT);
test.beforeEach(({ page }) => freezeTime(page, { at: "2031-03-14T12:00:00", frameMs: 200 }));

test("before any run, each game's card invites one", async ({ page }) => {
  await open(page, "records/");
  for (const title of Object.values(GAMES)) await expect(card(page, title).getByRole("link")).toHaveText([`Play ${title}`]);
  await button(page, "Looks").click();
  await expect(page.getByRole("listitem").first()).toHaveText(/Scout look, locked. Trail medals needed:\s+3/);
  await button(page, "Close").click();
  await advance(page, DOUBLE_CLICK_MS);
  await page.getByRole("link", { name: "Play Coin Rush" }).click();
  await expect(page).toHaveTitle(/^Coin Rush/);
  await expectPhase(page, "ready");
});

test("runs show as bests with medals, a chart of progress, and recent runs that replay", async ({ page }) => {
  test.slow();
  await open(page, "reflex/");
  await scoreAndEnd(page, 2);
  await pickWay(page, "Menu");
  await page.getByRole("radio", { name: /^High-score/ }).check();
  for (const score of [4, 11, 7]) {
    await scoreAndEnd(page, score);
    await pickWay(page, "Menu");
  }

  await open(page, "records/");
  const bests = card(page, "Reflex").getByRole("listitem");
  await expect(bests).toHaveText([/^2Classic\s+14 Mar 2031/, /^11High-score/]);
  await expect(bests.last().getByRole("img")).toHaveAccessibleName("Bronze medal");
  await expect(card(page, "Raccoon").getByRole("listitem")).toHaveCount(0);
  await page.getByRole("link", { name: "History of Reflex" }).click();
  const recent = page.locator("main.history").getByRole("listitem");
  await expect(recent.locator(".points")).toHaveText(["7", "11", "4", "2"]);
  const chart = page.getByRole("figure", { name: /High-score.*first 4, latest 7, best 11/ });
  expect(await chart.locator("polyline").evaluate((line) => line.points.length)).toBe(3);

  await recent.first().getByRole("link", { name: "Watch or race" }).click();
  await expectValue(page, "verified-score", 7);
});

test("one run makes no chart", async ({ page }) => {
  await open(page, "reflex/");
  await scoreAndEnd(page, 2);
  await open(page, "records/?history=reflex");
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await expect(page.getByRole("figure")).toHaveCount(0);
});

test("the Trail's clears are there, with as many medals to see as it counts, and Back leaves their history", async ({ page }) => {
  await store(page, FINISHED_TRAIL);
  await open(page, "records/");
  await expectValue(page, "medals", 60);
  await expect(page.locator(".medal-case .medal-row .medal")).toHaveCount(60);
  await page.getByRole("link", { name: "History of The Trail" }).click();
  await expect(page.getByRole("listitem")).toHaveCount(24);
  await expect(page.getByRole("listitem").first()).toContainText(/44First Flight/);
  await page.goBack();
  await expectValue(page, "medals", 60);
});

test("every run that is kept can be reached, and copied under the name given since", async ({ page, context }) => {
  test.slow();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "reflex/?seed=7");
  for (const score of [1, 2, 3, 4, 5, 6]) {
    await scoreAndEnd(page, score);
    if (score === 6) await fillName(page, "Ada");
    await pickWay(page, "Menu");
    await advance(page, DOUBLE_CLICK_MS);
  }
  await open(page, "records/?history=reflex");
  await button(page, "Show more").click();
  const oldest = page.getByRole("listitem").last();
  await expect(oldest.locator(".points")).toHaveText("1");
  await button(oldest, "Share").click();
  await expect.poll(() => clipboard(page)).toContain("replay#");
  const link = (await clipboard(page)).split("\n").at(-1);
  await page.keyboard.press("Escape");
  await oldest.getByRole("link", { name: "Watch or race" }).click();
  await expect(page.locator(".claim h2")).toHaveText("Ada");

  await forget(page);
  await open(page, "./");
  await open(page, link);
  await expect(page.locator(".claim")).toContainText(/Ada\s*scored 1/);
});
