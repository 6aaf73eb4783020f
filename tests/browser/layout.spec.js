// A game never needs scrolling: its scene covers the window, and each of its screens fits every shape.
import * as arcade from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { paste, reflexLink } from "./support/friends.js";
import { findIntruders, findMisfits } from "./support/misfits.js";
import { NAME } from "./support/name.js";
import { FINISHED_TRAIL, RESULTS, store } from "./support/saves.js";
import { PORTRAIT, SHAPES, reshape, shapeName } from "./support/screens.js";

const { COUNTDOWN_MS, FADE_MS, GOLDEN, advance, button, open, tap } = arcade;

const WAYS_OUT = [NAME, "Settings"];
const NAMES = ["WWWWWWWWWWWWWWWWWWWW", "عبد الرحمن بن خالد", "Jo", "Bartholomew Fitzwill", "מרים בת אברהם"];
const LARGE_FONT = { width: 375, height: 553, font: 24 };
const LONG_KEYS = { Start: "ShiftRight", Restart: "Backspace" };

const link = (page, name) => page.getByRole("banner").getByRole("link", { name });
const showUpdate = (page) => page.locator("#update").evaluate((banner) => (banner.hidden = false));

test.beforeEach(({ page }) => arcade.freezeTime(page, { frameMs: 200 }));

// Turning a phone pauses a run, so each group keeps to one way round.
for (const [group, shapes] of Object.entries(SHAPES)) {
  test.describe(group, () => {
    const hasTouch = group !== "large";
    const [{ width, height }] = shapes;
    test.use({ hasTouch, viewport: { width, height } });
    test.slow();

    const press = (page, name) => (hasTouch ? button(page, name).tap() : button(page, name).click());

    async function expectFit(page, screen) {
      await advance(page, FADE_MS);
      await page.evaluate(() => document.fonts.ready);
      // Beginning with the shape that the window already has saves a resize.
      for (const shape of page.viewportSize().height === height ? shapes : shapes.toReversed()) {
        await reshape(page, shape);
        expect.soft(await page.evaluate(findMisfits), `${screen} at ${shapeName(shape)}`).toEqual([]);
      }
    }

    for (const address of ["reflex/?mode=high-score&length=medium&order=cycle", "coin-rush/", "raccoon/"]) {
      test(`every screen of ${address} fits`, async ({ page }) => {
        await open(page, address);
        await press(page, "Start");
        await tap(page, 1, 200);
        await expect(page.getByRole("banner").locator(":is(a, button):visible")).toHaveText(["Mute"]);
        await press(page, "Pause");
        await expectFit(page, "pause");
        for (const name of WAYS_OUT) await expect(link(page, name)).toBeVisible();
        await press(page, "End run");
        await arcade.settle(page);
        await expectFit(page, "Game Over");
        await arcade.unfold(page);
        await expectFit(page, "behind More");
        await press(page, "Menu");
        await advance(page, FADE_MS);
        await press(page, "Race your best");
        await expectFit(page, "ready to race");
        await press(page, "Start");
        await advance(page, COUNTDOWN_MS);
        await expectFit(page, "a race");
        await press(page, "Pause");
        await press(page, "End run");
        await arcade.settle(page);
        await expectFit(page, "a race's result");
      });
    }

    test("nothing of the interface lies on Raccoon's course, in play or in a replay", async ({ page }) => {
      async function expectClear(screen, cue) {
        await expect(page.locator(cue)).toBeAttached();
        for (const shape of shapes) {
          await reshape(page, shape);
          // The stage follows a resize a moment later.
          await expect.poll(() => page.evaluate(findIntruders), `${screen} at ${shapeName(shape)}`).toEqual([]);
        }
      }
      await open(page, `replay/#${GOLDEN.find(({ game }) => game === "raccoon").code}`);
      await press(page, "Watch");
      await advance(page, 1200);
      await expectClear("a replay", ".banner");
      await press(page, "Race");
      await arcade.loaded(page);
      await advance(page, COUNTDOWN_MS);
      await tap(page, 1, 200);
      await expectClear("a race", ".lesson");
    });

    test("a podium of six fits, with long and right-to-left names", async ({ page }) => {
      await open(page, "friends/");
      await paste(page, NAMES.map((name, tag) => reflexLink({ name, tag, score: 9 - tag })).join("\n"), NAMES.length);
      await press(page, "Race the field");
      await arcade.loaded(page);
      await advance(page, COUNTDOWN_MS);
      await tap(page, 3, 200);
      await arcade.endRun(page);
      await expect(page.locator(".podium li")).toHaveCount(6);
      await expectFit(page, "six finishers");
      await arcade.unfold(page);
      await expectFit(page, "behind a race's More");
    });

    test("the replay page and the Daily fit", async ({ page }) => {
      for (const { game, code } of GOLDEN.slice(0, 2)) {
        await open(page, `replay/#${code}`);
        await expectFit(page, `a challenge in ${game}`);
        await press(page, "Watch");
        await expectFit(page, `a replay of ${game}`);
      }
      await open(page, "daily/");
      for (const game of ["Reflex", "Coin Rush"]) {
        await arcade.loaded(page);
        await expectFit(page, `the Daily before ${game}`);
        await press(page, "Start");
        await arcade.endRun(page);
        await advance(page, FADE_MS);
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use({ ...PORTRAIT, viewport: { width: 390, height: 664 }, isMobile: false });

  test("a notice and the update banner cover nothing, and wait for a run to end", async ({ page }) => {
    await open(page, "reflex/?mode=impossible");
    await showUpdate(page);
    await expect(button(page, "Dismiss")).toBeVisible();
    expect(await page.evaluate(findMisfits)).toEqual([]);
    await button(page, "Dismiss").tap();
    await advance(page, FADE_MS);
    await button(page, "Start").tap();
    await expect(button(page, "Update")).toBeHidden();
    await tap(page, 1, 200);
    await arcade.endRun(page);
    await expect(button(page, "Update")).toBeVisible();
    expect(await page.evaluate(findMisfits)).toEqual([]);
  });

  test("a notice is in view however far a page is scrolled, and the page's end clears it", async ({ page }) => {
    await open(page, "settings/");
    await page.locator("input[type=range]").first().scrollIntoViewIfNeeded();
    await showUpdate(page);
    await expect(page.locator("#update")).toBeInViewport({ ratio: 1 });
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const [main, banner] = [await page.locator("main").boundingBox(), await page.locator("#update").boundingBox()];
    expect(main.y + main.height).toBeLessThanOrEqual(banner.y + 1);
  });

  test("HOLD and a long key name are both legible, in a large font too", async ({ page }) => {
    await open(page, "settings/");
    for (const [action, key] of Object.entries(LONG_KEYS)) {
      await page.locator(".binding", { hasText: action }).first().click();
      await page.keyboard.press(key);
    }
    await open(page, "coin-rush/");
    await arcade.start(page);
    await arcade.endRun(page);
    await expect(page.locator(".over .starfield-key")).toHaveAttribute("data-key", "Backspace");
    for (const shape of SHAPES.upright) {
      await reshape(page, shape);
      const { legend, spill } = await page.locator(".over .starfield-label").evaluate((label) => ({
        legend: getComputedStyle(label, "::after").content,
        spill: label.getBoundingClientRect().left + label.scrollWidth - label.nextElementSibling.getBoundingClientRect().left,
      }));
      expect(legend).toContain("hold");
      expect.soft(spill, shapeName(shape)).toBeLessThanOrEqual(0);
      expect.soft(await page.evaluate(findMisfits), shapeName(shape)).toEqual([]);
    }
  });

  test("the check would find a misfit", async ({ page }) => {
    await open(page, "coin-rush/");
    await button(page, "Instructions").evaluate((it) => (it.style.translate = "0 -2rem"));
    expect((await page.evaluate(findMisfits)).join()).toContain("overlaps");
  });
});

test("nothing on Home overlaps or is clipped, with records, at any shape, and all of it is in the first screen", async ({ page }) => {
  await store(page, { ...FINISHED_TRAIL, ...RESULTS });
  await open(page, "./");
  await expect(page.getByTestId("best")).toHaveCount(3);
  for (const shape of [...Object.values(SHAPES).flat(), LARGE_FONT]) {
    await reshape(page, shape);
    const faults = await page.evaluate(() => {
      const parts = [...document.querySelectorAll(".top-bar :is(a, button), .cycling-header, main a")];
      const isApart = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) <= 1;
      const overlaps = (part) => parts.some((other) => other !== part && !isApart(part.getBoundingClientRect(), other.getBoundingClientRect()));
      const isClipped = (box) => box.scrollWidth > box.clientWidth + 1 || (box.localName === "a" && box.scrollHeight > box.clientHeight + 1);
      const sticksOut = (it) => it.offsetWidth > it.closest("a").clientWidth || it.offsetHeight > 2 * parseFloat(getComputedStyle(it).fontSize);
      const isBroken = [...document.querySelectorAll(".card-best")].filter(sticksOut);
      return [...parts.filter(overlaps), ...[document.documentElement, ...document.querySelectorAll("main :is(a, h1, h2)")].filter(isClipped), ...isBroken].map((it) => it.className || it.localName);
    });
    if (shape !== LARGE_FONT) await expect.soft(page.getByRole("link", { name: "Records" }), shapeName(shape)).toBeInViewport({ ratio: 1 });
    expect.soft(faults, shapeName(shape)).toEqual([]);
  }
});
