// Focus goes to the right place. tour.spec.js checks that it can be seen, and can reach everything.
import {
  COUNTDOWN_MS, FADE_MS, GAMES, GOLDEN, advance, button, endRun, expectPhase, freezeTime, loaded, open, panel, settle, start, unfold,
} from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { COMPACT } from "./support/screens.js";

test.use(COMPACT);

async function choose(control) {
  await control.focus();
  await control.page().keyboard.press("Enter");
}

test.describe("focus follows the screen", () => {
  test.beforeEach(({ page }) => freezeTime(page));

  // One game of elements, and one on a canvas.
  for (const game of ["reflex", "raccoon"]) {
    test(`through a run of ${game}`, async ({ page }) => {
      const board = page.locator(".board");
      await open(page, `${game}/?seed=1`);
      await expect(button(page, "Start")).toBeFocused();

      await choose(button(page, "Instructions"));
      await expect(button(page, "Close")).toBeFocused();
      await page.keyboard.press("Escape");
      await expect(button(page, "Instructions")).toBeFocused();

      await choose(button(page, "Start"));
      await expect(board).toBeFocused();
      await page.keyboard.press("p");
      await expect(button(page, "Resume")).toBeFocused();
      await page.keyboard.press("Enter");
      await advance(page, COUNTDOWN_MS);
      await expect(board).toBeFocused();

      await page.keyboard.press("p");
      await choose(button(page, "End run"));
      await settle(page);
      await expect(panel(page, "Game Over")).toBeFocused();
      await page.keyboard.press("Tab");
      await expect(button(page, "Play again")).toBeFocused();

      await unfold(page);
      await choose(button(page, "Menu"));
      await advance(page, FADE_MS);
      await expect(button(page, "Start")).toBeFocused();
    });
  }

  test("to the heading of each new page, and back", async ({ page }) => {
    await open(page, "./");
    for (const name of ["Records", "Settings"]) {
      await choose(page.getByRole("link", { name }));
      await expect(page.getByRole("heading", { name, level: 1 })).toBeFocused();
    }
    await page.goBack();
    await expect(page.getByRole("heading", { name: "Records", level: 1 })).toBeFocused();
    await choose(page.getByRole("link", { name: "Play Raccoon" }));
    await expect(button(page, "Start")).toBeFocused();
  });

  test("through the Daily", async ({ page }) => {
    await open(page, "daily/");
    for (const game of Object.keys(GAMES)) {
      await expect(page.locator("main")).toHaveAttribute("data-game", game);
      await expect(button(page, "Start")).toBeFocused();
      await loaded(page);
      await start(page);
      await endRun(page);
    }
    await expect(page.getByRole("heading", { name: "Daily", level: 1 })).toBeFocused();
  });

  test("through a replay", async ({ page }) => {
    await open(page, `replay/#${GOLDEN[0].code}`);
    await advance(page, 500);
    await expect(button(page, "Race")).toBeFocused();
    await choose(button(page, "Watch"));
    await expect(button(page, "Pause")).toBeFocused();
    await choose(button(page, "Race"));
    await expect(page.locator(".board")).toBeFocused();
  });

  test("back to the screen when a notice is dismissed", async ({ page }) => {
    await open(page, "reflex/?mode=impossible");
    await choose(button(page, "Dismiss"));
    await expect(page.locator("main :focus")).toHaveCount(1);
  });

  test("to the safe answer's side of the erase dialog, and back", async ({ page }) => {
    await open(page, "settings/");
    await choose(button(page, "Erase"));
    await expect(button(page, "(Close|Keep my data)").and(page.locator(":focus"))).toHaveCount(1);
    await choose(button(page, "Yes, erase"));
    await expect(button(page, "Erase")).toBeFocused();
  });

  test("and Esc in the instructions leaves a game paused", async ({ page }) => {
    await open(page, "coin-rush/");
    await start(page);
    await page.keyboard.press("p");
    await choose(button(page, "Instructions"));
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
    await advance(page, 2 * COUNTDOWN_MS);
    await expectPhase(page, "paused");
  });
});
