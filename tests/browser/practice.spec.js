// Learning from a loss: the review of a race, and practice. Their rules are tested natively.
import * as arcade from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { findMisfits } from "./support/misfits.js";
import { atRest } from "./support/tours.js";

const { COUNTDOWN_MS, DOUBLE_CLICK_MS, GOLDEN, advance, button, expectPhase, expectValue, open, panel, stored, value } = arcade;

const REWIND_MS = 900;
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

const linkTo = (game) => `replay/?race#${GOLDEN.find((link) => link.game === game).code}`;
const practice = (page) => page.locator("main[data-practice]");
const gap = (page) => page.getByTestId("gap");
const until = (page, phase) => arcade.advanceUntil(page, async () => (await arcade.phase(page)) === phase, { stepMs: 300 });

async function fly(page, flaps) {
  for (let count = 0; count < flaps; count++) {
    await page.touchscreen.tap(195, 420);
    await advance(page, 500);
  }
}

async function expectFit(page, name) {
  await advance(page, DOUBLE_CLICK_MS);
  await atRest(page);
  expect(await page.evaluate(findMisfits), name).toEqual([]);
}

test.beforeEach(({ page }) => arcade.freezeTime(page, { frameMs: 100 }));

test.describe("by touch", () => {
  test.use(PHONE);

  test("a lost race opens at its worst stretch, which is practised and raced again", async ({ page }) => {
    await open(page, linkTo("raccoon"));
    await fly(page, 10);
    await arcade.playOut(page);
    const lead = (await value(page, "score")) - GOLDEN.find((link) => link.game === "raccoon").score;
    await expectValue(page, "gap", lead);
    await expect(gap(page)).toContainText(/You fell at 0:0\d, and .* went on to score \d+ more\./);
    await expectFit(page, "the result");
    const before = await stored(page);

    await button(page, "More").tap();
    await expectFit(page, "behind More");
    await expect(gap(page)).toBeInViewport({ ratio: 1 });
    await gap(page).tap();
    await expect(page.getByTestId("hits").locator("i")).not.toHaveCount(0);
    await until(page, "over");
    await expectFit(page, "the review");
    await button(page, "Practise from here").tap();
    await expect(practice(page)).toBeVisible();
    await advance(page, REWIND_MS + COUNTDOWN_MS);
    await expectPhase(page, "playing");

    await fly(page, 1);
    await arcade.advanceUntil(page, () => page.getByTestId("rewinding").isVisible(), { stepMs: 100 });
    await advance(page, REWIND_MS);
    await expectPhase(page, "playing");
    await button(page, "Speed 100%").tap();
    await expect(button(page, "Speed 75%")).toBeVisible();
    expect(await stored(page)).toEqual(before);

    await button(page, "Real try").tap();
    await expect(practice(page)).toHaveCount(0);
    await expectValue(page, "time", 0);
    await fly(page, 1);
    await arcade.playOut(page);
    await expect(panel(page, "Game Over")).toContainText("You lost by");
    await page.getByTestId("suggestion").tap();
    await expect(page.getByTestId("course")).toHaveCount(24);
  });

  test("a failed course ignores a run of taps, and remembers how far the player has been", async ({ page }) => {
    await open(page, "trail/?course=1-4-hoop-dreams");
    await expectPhase(page, "playing");
    await arcade.loaded(page);
    await fly(page, 8);
    await until(page, "over");
    const { x, y } = await button(page, "Play again").boundingBox();
    for (let count = 0; count < 8; count++) {
      await page.touchscreen.tap(x + 60, y + 20);
      await advance(page, 160);
    }
    await arcade.settle(page);
    await expect(button(page, "Share")).toHaveCount(0);
    const furthest = await value(page, "effort");
    await expect(page.getByRole("heading", { name: `${furthest}% there` })).toBeVisible();

    await stored(page);
    await arcade.reload(page);
    await expectValue(page, "furthest", furthest);
    await fly(page, 13);
    await expect(page.getByText("Furthest yet!", { exact: true })).toBeAttached();
  });
});

test.describe("by keyboard", () => {
  test.use({ viewport: { width: 844, height: 560 } });

  test("a lost race is reviewed, left by Back, practised and raced again", async ({ page }) => {
    await open(page, linkTo("reflex"));
    await advance(page, COUNTDOWN_MS + 4000);
    await arcade.endRun(page);
    const address = page.url();

    await arcade.unfold(page);
    await page.keyboard.press("Tab");
    await expect(gap(page)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.getByTestId("face-hits").getByRole("row", { name: /^You/ })).toContainText("0");
    await page.goBack();
    await expect(panel(page, "Game Over")).toContainText("You lost by");
    expect(page.url()).toBe(address);

    await arcade.unfold(page);
    await gap(page).press("Enter");
    await advance(page, 1000);
    await button(page, "Practise from here").press("Enter");
    await advance(page, REWIND_MS + COUNTDOWN_MS);
    await expectPhase(page, "playing");
    await page.keyboard.press("x");
    await expect(button(page, "Speed 75%")).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(practice(page)).toHaveCount(0);
    await advance(page, COUNTDOWN_MS);
    await arcade.tap(page, 2, 100);
    await expectValue(page, "score", 2);
  });

  test("a friend's replay plays clean, and any point of it can be practised", async ({ page }) => {
    await open(page, linkTo("coin-rush").replace("?race", "?watch"));
    await page.getByRole("slider", { name: "Position" }).fill("20");
    await advance(page, 3000);
    await expect(page.locator(".transport")).toHaveCSS("opacity", "0");
    await page.keyboard.press("p");
    await expect(page.locator(".transport")).toHaveCSS("opacity", "1");
    const left = await value(page, "time");
    await button(page, "Practise from here").press("Enter");
    await expect(practice(page)).toBeVisible();
    await expectValue(page, "time", left + 3);
    await page.goBack();
    await expect(button(page, "Resume")).toBeVisible();
    await advance(page, 200);
    await expectValue(page, "time", left);
  });
});
