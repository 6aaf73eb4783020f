// A run outlives its page. The controller's native tests have the rules; these check each way of leaving.
import * as arcade from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { NAME } from "./support/name.js";
import { mash, scoreAndEnd } from "./support/reflex.js";
import { copyOfStorage, storedKinds } from "./support/saves.js";
import { COMPACT } from "./support/screens.js";

const { advance, button, expectPhase, expectValue, loaded, open, panel, pause, start } = arcade;

test.use(COMPACT);
test.beforeEach(({ page }) => arcade.freezeTime(page, { frameMs: 100 }));

const link = (page, name) => page.getByRole("link", { name });

async function expectPausedAt(page, score) {
  await loaded(page);
  await expect(panel(page, "Paused")).toBeVisible();
  await expectValue(page, "score", score);
}

test("Back, a reload, Home and Settings all leave the run paused, and Restart records it", async ({ page }) => {
  await open(page, "./");
  await page.locator(".game-card[data-game=reflex]").click();
  await advance(page, arcade.DOUBLE_CLICK_MS);
  await scoreAndEnd(page, 3);
  await button(page, "Play again").click();
  await mash(page, 12);

  await page.goBack();
  await expect(page.getByTestId("suggestion")).toContainText("Paused at 12");
  await page.goForward();
  await expectPausedAt(page, 12);
  await arcade.resume(page);
  await mash(page, 1);
  await arcade.reload(page);
  await expectPausedAt(page, 13);
  for (const name of [NAME, "Settings"]) {
    await link(page, name).click();
    await expect(page.locator("main.page")).toBeVisible();
    await page.goBack();
    await expectPausedAt(page, 13);
  }
  await expectValue(page, "best", 3);
  await button(page, "Restart").click();
  await expectValue(page, "best", 13);
});

test("no way out is live in play, or in the countdown", async ({ page }) => {
  await open(page, "coin-rush/");
  await start(page);
  await expect(page.getByRole("link")).toHaveCount(0);
  await pause(page);
  await expect(link(page, "Settings")).toBeVisible();
  await button(page, "Resume").click();
  await expect(page.getByRole("link")).toHaveCount(0);
});

test("a race in a tab that was killed goes on from its last few seconds, with its rival", async ({ page, browser, baseURL, problems }) => {
  const address = `replay/#${arcade.GOLDEN.find(({ game }) => game === "coin-rush").code}`;
  await open(page, address);
  await button(page, "Race").click();
  await loaded(page);
  await advance(page, arcade.COUNTDOWN_MS + 3100);
  const rivalScore = await arcade.value(page, "rival-score");
  await advance(page, 1500);

  // A killed tab gets no last word, so another profile opens on what was stored in mid-play.
  const reopened = await arcade.freshProfile({ browser, baseURL, problems }, await copyOfStorage(page));
  await open(reopened, address);
  await expect(panel(reopened, "Paused")).toBeVisible();
  await expectValue(reopened, "time", 27);
  expect(rivalScore).toBeGreaterThan(0);
  expect(Math.abs((await arcade.value(reopened, "rival-score")) - rivalScore)).toBeLessThan(4);
  await reopened.context().close();
});

test("two tabs cannot both finish one run", async ({ page, context }) => {
  await open(page, "reflex/");
  await start(page);
  await mash(page, 4);
  await pause(page);
  const second = await context.newPage();
  await open(second, "reflex/");
  await expectPausedAt(second, 4);
  await button(second, "End run").click();
  await arcade.advanceUntil(page, async () => (await arcade.phase(page)) === "ready", { stepMs: 100, limitMs: 5000 });
  await expect(page.getByText("This run was ended in another tab.")).toBeVisible();
  expect((await storedKinds(page)).filter((kind) => /runs|unfinished/.test(kind))).toEqual(["runs"]);
});

test("turning the phone pauses the run, and keeps it", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, "coin-rush/?seed=1");
  await start(page);
  await advance(page, 2000);
  await page.setViewportSize({ width: 750, height: 342 });
  await expectPhase(page, "paused");
  await arcade.resume(page);
  await advance(page, 1000);
  await expectValue(page, "time", 27);
});
