// Pausing, the countdown back into play, and the instructions.
import * as arcade from "./support/arcade.js";
import { picture } from "./support/canvas.js";
import { expect, test } from "./support/fixtures.js";
import { COMPACT } from "./support/screens.js";

const { COUNTDOWN_MS, GAMES, advance, button, expectPhase, expectValue, open, panel, pause, start, tap } = arcade;

const PICTURED = {
  reflex: [/Hit to win.*\+1/, /Hit to lose.*−5/],
  "coin-rush": [/Coin/, /Magpie/, /Poison/, /Star/, /Good mushroom/, /You/],
  raccoon: [/You/, /Star/, /Mushroom/, /Hornet/, /Puffer/, /Hawk/, /Thorn/, /Bats/],
};

test.use(COMPACT);
test.beforeEach(({ page }) => arcade.freezeTime(page, { frameMs: 100 }));

test("a paused game stands still, and goes on after a countdown from three", async ({ page }) => {
  await open(page, "coin-rush/?seed=1");
  await start(page);
  await advance(page, 1500);
  await button(page, "Pause").click();
  await expect(button(page, "Resume")).toBeFocused();
  const still = await picture(page);
  await arcade.hold(page, "ArrowLeft", 20_000);

  await button(page, "Resume").click();
  await expect(panel(page, "Paused")).toHaveCount(0);
  for (const count of ["3", "2", "1"]) {
    await expect(page.locator(".countdown")).toHaveText(count);
    await expectPhase(page, "paused");
    await advance(page, COUNTDOWN_MS / 3);
  }
  await expectPhase(page, "playing");
  await expect(page.locator(".countdown")).toHaveCount(0);
  await expectValue(page, "time", 29);
  expect(await picture(page)).toBe(still);
  await advance(page, 1000);
  await expectValue(page, "time", 28);
});

test("P and Esc pause, resume and stop a countdown, and no press in a pause scores", async ({ page }) => {
  await open(page, "reflex/");
  await start(page);
  for (const key of ["p", "Escape"]) {
    await page.keyboard.press(key);
    await expect(panel(page, "Paused")).toBeVisible();
    await page.keyboard.press(key);
    await expect(page.locator(".countdown")).toBeVisible();
    await page.keyboard.press(key);
    await advance(page, 2 * COUNTDOWN_MS);
    await expect(panel(page, "Paused")).toBeVisible();

    await page.keyboard.press(key);
    await expect(page.locator(".countdown")).toBeVisible();
    await tap(page, 1, COUNTDOWN_MS + 100);
    await expectPhase(page, "playing");
    await expectValue(page, "score", 0);
  }
});

test("Reflex's face is hidden in a pause and in the countdown", async ({ page }) => {
  const face = page.getByTestId("target").locator(".face");
  await open(page, "reflex/?mode=endless");
  await start(page);
  await expect(face).toBeVisible();
  await pause(page);
  await expect(face).toBeHidden();
  await button(page, "Resume").click();
  await advance(page, COUNTDOWN_MS - 100);
  await expect(face).toBeHidden();
  await advance(page, 100);
  await expect(face).toBeVisible();
});

test("Reflex's instructions and ready screen give the rules of the chosen mode", async ({ page }) => {
  await open(page, "reflex/?mode=endless");
  await expect(panel(page, "Ready").getByText(/Green \+1, grey −2/)).toBeVisible();
  await button(page, "Instructions").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/green/, /grey/, /red/]);
  await open(page, "daily/");
  await expect(panel(page, "Ready").getByText(/Green \+1, grey −2/)).toBeVisible();
});

for (const game of Object.keys(GAMES)) {
  test(`the instructions of ${game} open from the ready screen and from pause, and change neither`, async ({ page }) => {
    const dialog = page.getByRole("dialog", { name: "How to play" });
    await open(page, `${game}/`);
    await button(page, "Instructions").click();
    await expect(dialog.locator("kbd")).toContainText(["Space", "P"]);
    await expect(dialog.getByRole("listitem")).toHaveText(PICTURED[game]);
    await expect(dialog.locator("li > .picture:visible")).toHaveCount(PICTURED[game].length);
    await arcade.hold(page, "e", 1100);
    await button(page, "Close").click();
    await expect(dialog).toBeHidden();
    await expectPhase(page, "ready");

    await start(page);
    await pause(page);
    await button(page, "Instructions").click();
    await expect(dialog.getByRole("listitem")).toHaveText(PICTURED[game]);
    await page.keyboard.press("Escape");
    await advance(page, 2 * COUNTDOWN_MS);
    await expect(dialog).toBeHidden();
    await expectPhase(page, "paused");
    await expect(button(page, "Instructions")).toBeFocused();
  });
}
