// Every promise of the hold button, for each of its uses.
import * as arcade from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { storeSettings } from "./support/saves.js";
import { COMPACT } from "./support/screens.js";

test.use(COMPACT);

const { FADE_MS, advance, button, endRun, expectPhase, expectValue, freezeTime, hold, open, pause, start, tap } = arcade;

/** `reach` leads from a run in play to the button. */
const USES = [
  { name: "Start", key: "e", holdMs: 1000, from: "ready", to: "playing", reach: backToMenu },
  { name: "Restart", key: "r", holdMs: 1000, from: "paused", to: "playing", reach: pause },
  { name: "End run", key: "x", holdMs: 1000, from: "paused", to: "over", reach: pause },
  { name: "Play again", key: "r", holdMs: 500, from: "over", to: "playing", reach: endRun },
];

/** The confirmation's chime in hertz: C5, G5, C6. */
const CHIME = [523, 784, 1047];

async function backToMenu(page) {
  await endRun(page);
  await arcade.pickWay(page, "Menu");
}

/** Runs in the page: lists the pitch of every tone in `window.tones`. */
function listen() {
  window.tones = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.tones.push(Math.round(this.frequency.value));
    start.call(this, when);
  };
}

const takeTones = (page) => page.evaluate(() => window.tones.splice(0));

for (const { name, key, holdMs, from, to, reach } of USES) {
  test.describe(name, () => {
    // By class, since a button in a fading panel has no role.
    const target = (page) => page.locator("button.starfield", { hasText: name });
    const progress = (page) => target(page).evaluate((button) => Number(button.style.getPropertyValue("--progress")));

    async function arrive(page) {
      if ((await arcade.phase(page)) === "over") {
        await arcade.settle(page);
        await button(page, "Play again").click();
      }
      await advance(page, FADE_MS);
      await reach(page);
      await expectPhase(page, from);
    }

    test.beforeEach(async ({ page }) => {
      await storeSettings(page, { music_volume: 0 });
      await page.addInitScript(listen);
      await freezeTime(page);
      await open(page, "reflex/");
      await start(page);
      await arrive(page);
    });

    test(`holding ${key.toUpperCase()} fills it in ${holdMs} ms, then it flashes, chimes and acts once`, async ({ page }) => {
      const letter = target(page).locator(".starfield-key");
      await expect(letter).toHaveAttribute("data-key", key.toUpperCase());
      await page.evaluate(() => document.activeElement.blur());
      await takeTones(page);
      expect(await progress(page)).toBe(0);

      await page.keyboard.down(key);
      await advance(page, holdMs / 2);
      expect(await progress(page)).toBe(0.5);
      await expect(letter).toHaveCSS("background-image", /conic-gradient\(.* 180deg/);
      await advance(page, holdMs / 2 - 50);
      await expectPhase(page, from);
      await expect(target(page)).not.toHaveClass(/confirmed/);
      expect(await takeTones(page)).not.toEqual(expect.arrayContaining(CHIME));

      await advance(page, 50);
      await expectPhase(page, to);
      expect(await progress(page)).toBe(1);
      await expect(target(page)).toHaveClass(/confirmed/);
      await expect(target(page)).toHaveCSS("animation-name", "confirm");
      expect(await takeTones(page)).toEqual(expect.arrayContaining(CHIME));

      // The key stays down and repeats, even where the same button comes up again.
      await arrive(page);
      await page.keyboard.down(key);
      await advance(page, 2 * holdMs);
      await expectPhase(page, from);
      expect(await progress(page)).toBe(0);
    });

    test("letting go early or losing the window cancels, and a new hold begins from nothing", async ({ page }) => {
      for (let tries = 0; tries < 2; tries++) {
        await hold(page, key, holdMs - 100);
        expect(await progress(page)).toBe(0);
        await advance(page, holdMs);
        await expectPhase(page, from);
      }

      await page.keyboard.down(key);
      await advance(page, holdMs / 2);
      expect(await progress(page)).toBe(0.5);
      // A headless window never loses focus by itself.
      await page.evaluate(() => window.dispatchEvent(new Event("blur")));
      await advance(page, 2 * holdMs);
      await expectPhase(page, from);
      expect(await progress(page)).toBe(0);
      await expect(target(page)).not.toHaveClass(/confirmed/);
    });

    test.describe("with a touch screen", () => {
      test.use({ hasTouch: true });

      test("a click, a tap, Enter and Space each activate it at once", async ({ page }) => {
        const ways = {
          click: () => target(page).click(),
          tap: () => target(page).tap(),
          Enter: () => target(page).press("Enter"),
          Space: () => target(page).press("Space"),
        };
        for (const [way, activate] of Object.entries(ways)) {
          await test.step(way, async () => {
            if (way !== "click") await arrive(page);
            await activate();
            await expectPhase(page, to);
            await expect(target(page)).toHaveClass(/confirmed/);
            await advance(page, 100);
            await expectValue(page, "score", 0);
          });
        }
      });
    });
  });
}

test("a hold key does nothing where its button is not offered", async ({ page }) => {
  await freezeTime(page);
  await open(page, "reflex/");
  for (const key of ["r", "x"]) await hold(page, key, 1500);
  await expectPhase(page, "ready");
  await start(page);
  await tap(page, 2);
  for (const key of ["e", "r", "x"]) await hold(page, key, 1500);
  await expectPhase(page, "playing");
  await expectValue(page, "score", 2);
});
