// Where Home, a result and Back lead. What a result offers, and what Home suggests, are tested natively.
import * as arcade from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { expectStandings, reflexCode } from "./support/friends.js";
import { mash, scoreAndEnd } from "./support/reflex.js";
import { storedOfKind } from "./support/saves.js";

const { COUNTDOWN_MS, advance, button, expectPhase, expectValue, open, panel } = arcade;

const CHALLENGE = `replay/#${reflexCode({ name: "Ada", tag: 5, score: 3 })}`;
const home = (page) => page.getByRole("banner").getByRole("link").first();

test.use({ viewport: { width: 390, height: 664 } });
test.beforeEach(({ page }) => arcade.freezeTime(page, { frameMs: 200 }));

test("Back retraces a friend's link: from the board to the result, and from there to the card", async ({ page }) => {
  await open(page, CHALLENGE);
  await button(page, "Watch").press("Enter");
  await expectPhase(page, "playing");
  await page.goBack();
  await button(page, "Race").press("Enter");
  await expect(page.locator(".countdown")).toBeVisible();
  await advance(page, COUNTDOWN_MS);
  await mash(page, 5);
  await arcade.endRun(page);
  await expect(panel(page, "Game Over").locator(":is(a, button):visible")).toHaveText([/^Share/, "Play again", /^Chase/, "More"]);

  await arcade.pickWay(page, "Board");
  await expectStandings(page, ["You 5", "Ada 3"]);
  await page.goBack();
  await expect(panel(page, "Game Over")).toContainText("You won by 2!");
  expect(await storedOfKind(page, "runs")).toHaveLength(1);
  await page.goBack();
  await expect(panel(page, "Challenge")).toContainText("You won, 5 to 3!");
});

test("Back returns to a result, and a new visit to the same game does not", async ({ page }) => {
  await open(page, "reflex");
  await scoreAndEnd(page, 2);
  await home(page).press("Enter");
  await expectValue(page, "best", 2);
  await page.goBack();
  await expectValue(panel(page, "Game Over"), "score", 2);
  await home(page).press("Enter");
  await page.locator(".game-card").first().press("Enter");
  await expect(panel(page, "Ready")).toBeVisible();
});

test("Home leads to a friend's run that is still to race, and nothing moves when it does", async ({ page }) => {
  await open(page, "./");
  const places = () => page.locator("main a").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  const before = await places();
  await open(page, CHALLENGE);
  await expect.poll(() => storedOfKind(page, "boards")).toHaveLength(1);
  await open(page, "./");
  await expect(page.getByTestId("suggestion")).toContainText(/Race Ada.*3 to beat/);
  expect(await places()).toEqual(before);
  await page.getByTestId("suggestion").click();
  await expect(page.locator(".countdown-note")).toContainText("Ada");
});

test("a course's Map leaves no course behind it, and its instructions are its own", async ({ page }) => {
  await open(page, "./");
  await page.getByRole("link", { name: /^The Trail/ }).press("Enter");
  await expect(page.getByTestId("course")).toHaveCount(24);
  await page.getByTestId("course").first().press("Enter");
  await expectPhase(page, "playing");
  await arcade.pause(page);
  await button(page, "Instructions").press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Reach the finish");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Map" }).press("Enter");
  await expect(page.getByTestId("course")).toHaveCount(24);
  await page.goBack();
  await expect(page.getByTestId("suggestion")).toBeVisible();
});

test("Restart that is bound to Space restarts, though Resume has focus", async ({ page }) => {
  await open(page, "settings/");
  for (const [action, key] of [["Jump", "j"], ["Restart", "Space"]]) {
    await page.locator(".binding", { hasText: action }).first().click();
    await page.keyboard.press(key);
  }
  await open(page, "reflex/");
  await arcade.start(page);
  await page.keyboard.press("j");
  await advance(page, 200);
  await expectValue(page, "score", 1);
  await arcade.pause(page);
  await expect(button(page, "Resume")).toBeFocused();
  await arcade.hold(page, "Space", 1200);
  await expectPhase(page, "playing");
  await expectValue(page, "score", 0);
});
