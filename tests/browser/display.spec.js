// Frame rates, shapes of screen, pixel ratios, resizing and full screen.
import {
  COUNTDOWN_MS, GOLDEN, advance, button, endRun, expectPhase, freezeTime, loaded, open, pause, phase, pickOption, resume, shareLink, start, tap,
} from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { holdFrames, runFrames } from "./support/frames.js";
import { PORTRAIT } from "./support/screens.js";
import { begin, watchStage } from "./support/stage.js";

// Each list of frames lasts half a second, so that the same input can fall on the same tick.
const even = (frames, ms = 500) => Array(frames).fill(ms / frames);
const HALF_SECONDS = { "60 Hz": even(30), "30 Hz": even(15), "144 Hz": even(72), "150 ms hitches": [...even(21, 350), 150] };

// Native tests compare every game, tick by tick.
test("Frame rate: Coin Rush is the same run at 30, 60 and 144 Hz, and with hitches", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 480, height: 360 });
  await holdFrames(page);
  const links = {};
  for (const [rate, frames] of Object.entries(HALF_SECONDS)) {
    await open(page, "coin-rush/?seed=5");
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

/** Runs in the page. */
function fit() {
  const canvas = document.querySelector(".stage canvas");
  const parts = document.querySelectorAll(".stage, .circle-button, .score-board, .counters, .pause");
  const isOutside = (it) => {
    const { left, top, right, bottom } = it.getBoundingClientRect();
    return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  };
  return {
    isSharp: !canvas || Math.abs(canvas.width - canvas.getBoundingClientRect().width * Math.min(devicePixelRatio, 2)) <= 2,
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
          // Turning a phone pauses the run, so both runs pause at the same moments.
          await pause(page);
          await page.setViewportSize({ width, height });
          await resume(page);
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

const SHAPES = [[320, 568], [375, 553], [390, 664], [390, 844], [750, 342], [820, 1180], [1280, 720], [2560, 1080]];
const stage = (page) => page.getByTestId("stage");
const scale = async (page) => Number(await stage(page).getAttribute("data-scale"));

/** Runs in the page. The sides of the viewport that the stage, or its sky, does not reach. */
function bareSides() {
  const boxes = [".stage", ".backdrop > :first-child"].map((part) => document.querySelector(part).getBoundingClientRect());
  const gaps = boxes.flatMap(({ left, top, right, bottom }) =>
    Object.entries({ left, top, right: innerWidth - right, bottom: innerHeight - bottom }),
  );
  return gaps.filter(([, gap]) => gap > 0).map(([side]) => side);
}

/** Runs in the page. The raccoon's cell as last drawn, in CSS pixels. */
function raccoonWidth() {
  const canvas = document.querySelector(".stage canvas");
  const ENLARGEMENT = 1.5;
  return ((window.raccoonPose.width / ENLARGEMENT) * canvas.getBoundingClientRect().width) / canvas.width;
}

for (const game of ["coin-rush", "raccoon"]) {
  test.describe(`Whole screen: ${game}`, () => {
    test.use(PORTRAIT);
    test.beforeEach(({ page }) => freezeTime(page, { frameMs: 100 }));

    test("covers every shape of screen, at the scale that it states", async ({ page }) => {
      test.slow();
      await watchStage(page);
      await begin(page, `${game}/?seed=1`);
      for (const [width, height] of SHAPES) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => page.evaluate(bareSides), `${width}x${height}`).toEqual([]);
        await expect.poll(() => page.locator(".stage canvas").boundingBox().then((box) => box.x + box.width)).toBeLessThanOrEqual(width);
        await expect.poll(async () => Math.abs((await page.evaluate(raccoonWidth)) - 128 * (await scale(page)))).toBeLessThan(1);
        const stated = await scale(page);
        if (width < height && width >= 375) expect(stated, `${width}x${height}`).toBeGreaterThanOrEqual(0.6);
        if (width > height) expect(stated * 960, `${width}x${height}`).toBeLessThanOrEqual(width);
      }
    });

    test("shows the world from side to side once Settings asks for the whole stage", async ({ page }) => {
      await begin(page, `${game}/?seed=1`);
      expect((await scale(page)) * 960).toBeGreaterThan(600);
      await open(page, "settings/");
      await page.getByLabel("Show the whole stage").check();
      await open(page, `${game}/?seed=1`);
      expect(await scale(page)).toBe(390 / 960);
      expect(await page.evaluate(bareSides)).toEqual([]);
    });

    test("plays one tape to one checksum on every shape of screen", async ({ page }) => {
      test.slow();
      const { code, checksum, ticks } = GOLDEN.find((link) => link.game === game);
      await open(page, `replay/#${code}`);
      for (const [width, height] of SHAPES) {
        await page.setViewportSize({ width, height });
        await button(page, "Watch").press("Enter");
        await expectPhase(page, "playing");
        // The scrubber counts half seconds. The last second is played out on the screen.
        await page.getByRole("slider", { name: "Position" }).fill(`${ticks / 60 - 2}`);
        await advance(page, 1500);
        await expectPhase(page, "over");
        await expect(page.locator("main"), `${width}x${height}`).toHaveAttribute("data-checksum", `${checksum}`);
      }
    });
  });
}

test("a ghost's tag shows its name as text", async ({ page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.lettered = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.lettered.add(text);
      fillText.call(this, text, ...place);
    };
  });
  const { code, name } = GOLDEN.find((link) => link.game === "raccoon");
  await open(page, `replay/#${code}`);
  await button(page, "Race").click();
  await expect.poll(() => page.evaluate(() => [...window.lettered])).toEqual([name]);
});

test("a ghost's tag has the HUD's arrow", async ({ page }) => {
  await page.addInitScript(() => {
    const context = CanvasRenderingContext2D.prototype;
    const { lineTo, fill } = context;
    const heights = [];
    context.lineTo = function (x, y) {
      heights.push(y);
      lineTo.call(this, x, y);
    };
    context.fill = function () {
      window.mark = { colour: this.fillStyle, pointsDown: heights.slice(-3).filter((y) => y > 0).length === 1 };
      fill.call(this);
    };
  });
  await freezeTime(page, { frameMs: 200 });
  await open(page, `replay/#${GOLDEN.find((link) => link.game === "coin-rush").code}`);
  await button(page, "Race").click();
  await loaded(page);
  await advance(page, COUNTDOWN_MS + 5000);
  await expect(page.locator(".race")).toHaveAttribute("data-icon", "behind");
  expect(await page.evaluate(() => window.mark)).toEqual({ colour: "#ff7a6b", pointsDown: true });
});

test("a new score restyles only a few elements", async ({ page, browser }) => {
  await freezeTime(page);
  await begin(page, "raccoon/?seed=1");
  const settle = () => page.evaluate(() => (document.getAnimations().forEach((it) => it.cancel()), document.body.offsetWidth));
  await settle();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.getByTestId("score").evaluate((score) => (score.textContent = "7"));
  await settle();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const counts = traceEvents.filter(({ name }) => name === "UpdateLayoutTree").map(({ args }) => args.elementCount);
  expect(counts).not.toEqual([]);
  // One rule such as `.top-bar:has(~ .game) a` makes it over 20.
  expect(Math.max(...counts)).toBeLessThan(10);
});

test.describe("full screen", () => {
  test("is entered and left by its button", async ({ page }) => {
    await open(page, "raccoon/");
    for (const isFull of [true, false]) {
      await pickOption(page, "Full screen");
      await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(isFull);
    }
  });

  test("has no button where the browser does not allow it", async ({ page }) => {
    await page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
    await open(page, "raccoon/");
    await button(page, "Options").click();
    await expect(button(page, "Bot demo")).toBeVisible();
    await expect(button(page, "Full screen")).toHaveCount(0);
  });

  test("says so when it is refused, and play goes on", async ({ page }) => {
    await freezeTime(page);
    await page.addInitScript(() => (Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("denied"))));
    await open(page, "raccoon/");
    await pickOption(page, "Full screen");
    await expect(page.getByText("The browser would not go full screen.")).toBeVisible();
    await start(page);
    await advance(page, 500);
    await expectPhase(page, "playing");
  });
});
