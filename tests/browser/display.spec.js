// Frame rates, pixel ratios, resizing, full screen and colour.
import { GAMES, advance, button, endRun, expectPhase, freezeTime, open, pause, phase, shareLink, start, tap } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { holdFrames, runFrames } from "./support/frames.js";
import { PORTRAIT } from "./support/screens.js";
import { begin } from "./support/stage.js";

// Each list of frames lasts half a second, so that the same input can fall on the same tick.
const even = (frames, ms = 500) => Array(frames).fill(ms / frames);
const HALF_SECONDS = { "60 Hz": even(30), "30 Hz": even(15), "144 Hz": even(72), "150 ms hitches": [...even(21, 350), 150] };

for (const game of Object.keys(GAMES)) {
  test(`Frame rate: ${game} is the same run at 30, 60 and 144 Hz, and with hitches`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 480, height: 360 });
    await holdFrames(page);
    const links = {};
    for (const [rate, frames] of Object.entries(HALF_SECONDS)) {
      await open(page, `${game}/?seed=5`);
      await start(page);
      // Half a tick, so that rounding cannot put a press on either side of one.
      await runFrames(page, [1000 / 240]);
      for (let step = 0; step < 8; step++) {
        await page.keyboard[step % 3 === 0 ? "up" : "down"]("ArrowRight");
        await page.keyboard.press("Space");
        await runFrames(page, frames);
      }
      await pause(page);
      await button(page, "End run").click();
      links[rate] = await shareLink(page);
    }
    // A link holds the input of every tick, and the length of the run.
    for (const rate of Object.keys(links)) expect(links[rate], rate).toBe(links["60 Hz"]);
  });
}

/** Runs in the page. */
function fit() {
  const canvas = document.querySelector(".stage canvas");
  const parts = document.querySelectorAll(".stage, .circle-button, .score-board, .counters, .pause");
  const isOutside = (it) => {
    const { left, top, right, bottom } = it.getBoundingClientRect();
    return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  };
  return {
    isSharp: !canvas || Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio) <= devicePixelRatio,
    outside: [...parts].filter(isOutside).map((it) => it.className),
    scrolls: document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth,
  };
}

for (const [game, deviceScaleFactor] of [["reflex", 2], ["coin-rush", 2], ["raccoon", 3]]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ ...PORTRAIT, deviceScaleFactor });

    test(`Screen: ${game} stays sharp, in view and unchanged when rotated or resized`, async ({ page }) => {
      await freezeTime(page, { frameMs: 100 });
      const play = async (sizes) => {
        await begin(page, `${game}/?seed=1`);
        for (const [width, height] of sizes) {
          await page.setViewportSize({ width, height });
          await expect.poll(() => page.evaluate(fit), `${width}x${height}`).toEqual({ isSharp: true, outside: [], scrolls: false });
          await tap(page, 1, 400);
          expect(await phase(page)).toBe("playing");
        }
        await endRun(page);
        return shareLink(page);
      };
      const undisturbed = await play(Array(4).fill([390, 844]));
      expect(await play([[844, 390], [600, 600], [320, 568], [390, 844]])).toBe(undisturbed);
    });
  });
}

test.describe("full screen", () => {
  test("is entered and left by its button", async ({ page }) => {
    await open(page, "raccoon/");
    for (const isFull of [true, false]) {
      await page.getByRole("button", { name: /full screen/i }).click();
      await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(isFull);
    }
  });

  test("has no button where the browser does not allow it", async ({ page }) => {
    await page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
    await open(page, "raccoon/");
    await expect(button(page, "Mute")).toBeVisible();
    await expect(button(page, "Full screen")).toHaveCount(0);
  });

  test("says so when it is refused, and play goes on", async ({ page }) => {
    await freezeTime(page);
    await page.addInitScript(() => (Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("denied"))));
    await open(page, "raccoon/");
    await button(page, "Full screen").click();
    await expect(page.getByText("The browser would not go full screen.")).toBeVisible();
    await start(page);
    await advance(page, 500);
    await expectPhase(page, "playing");
  });
});
