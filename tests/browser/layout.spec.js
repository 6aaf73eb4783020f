// A game never needs scrolling: each of its screens fits each of the four sizes it is composed for.
import * as arcade from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";

const { FADE_MS, GOLDEN, advance, button, open, start, tap } = arcade;

const DESKTOPS = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
];
const PHONES = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];

/** Runs in the page: everything that scrolls, is cut off or lies outside the window. */
function findMisfits() {
  for (const animation of document.getAnimations()) animation.cancel();
  const name = (element) => `${element.localName}.${element.className} "${element.textContent.slice(0, 20)}"`;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const misfits = [];
  for (const box of shown("html, body, .panel")) {
    const [wide, tall] = [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
    if (wide > 1 || tall > 1) misfits.push(`${name(box)} overflows by ${wide}x${tall}`);
  }
  for (const part of shown(".panel, canvas, button, a, input, .value, .meter, .race, .tag")) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) misfits.push(`${name(part)} is out of view`);
  }
  return misfits;
}

for (const [device, sizes, hasTouch] of [
  ["desktop", DESKTOPS, false],
  ["phone", PHONES, true],
]) {
  test.describe(`on a ${device}`, () => {
    test.use({ hasTouch, isMobile: hasTouch, viewport: sizes[1] });
    test.beforeEach(({ page }) => arcade.freezeTime(page, { frameMs: 200 }));
    test.slow();

    async function expectFit(page, screen) {
      await advance(page, FADE_MS);
      await page.evaluate(() => document.fonts.ready);
      // Beginning with the size that the window already has saves a resize.
      const { width } = page.viewportSize();
      for (const size of sizes[0].width === width ? sizes : sizes.toReversed()) {
        await page.setViewportSize(size);
        expect.soft(await page.evaluate(findMisfits), `${screen} at ${size.width}x${size.height}`).toEqual([]);
      }
    }

    const press = (page, name) => (hasTouch ? button(page, name).tap() : button(page, name).click());

    for (const address of ["reflex/?mode=high-score&length=medium&order=random", "coin-rush/", "raccoon/"]) {
      test(`every screen of ${address} fits`, async ({ page }) => {
        await open(page, address);
        await press(page, "Instructions");
        await expectFit(page, "instructions");
        await press(page, "Close");
        await start(page);
        await tap(page, 1, 200);
        await press(page, "Pause");
        await expectFit(page, "pause");
        await press(page, "End run");
        await arcade.settle(page);
        await expectFit(page, "Game Over");
        await press(page, "Menu");
        await expectFit(page, "ready, with a best to race");
        await press(page, "Race your best");
        await expectFit(page, "ready to race");
        await press(page, "Start");
        await expectFit(page, "a race");
        await tap(page, 2, 200);
        await press(page, "Pause");
        await press(page, "End run");
        await arcade.settle(page);
        await expectFit(page, "a race's result");
      });
    }

    test("the replay page and the Daily fit", async ({ page }) => {
      for (const { game, code } of GOLDEN.slice(0, 2)) {
        await open(page, `replay/#${code}`);
        await expectFit(page, `a challenge in ${game}`);
        await press(page, "Watch");
        await expectFit(page, `a replay of ${game}`);
      }
      await open(page, "daily/");
      for (const game of Object.keys(arcade.GAMES)) {
        await arcade.loaded(page);
        await expectFit(page, `the Daily before ${game}`);
        await press(page, "Start");
        await arcade.endRun(page);
        await press(page, "Next");
      }
    });
  });
}
