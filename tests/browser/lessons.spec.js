// The first ten seconds: prompts that teach, and what a ready screen offers.
import * as arcade from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { storedSettings } from "./support/saves.js";
import { COMPACT } from "./support/screens.js";

const { advance, button, open, start, tap } = arcade;

test.use(COMPACT);
test.beforeEach(({ page }) => arcade.freezeTime(page, { frameMs: 200 }));

test("a first run of Reflex teaches hitting one face again, and no later run does", async ({ page }) => {
  const lesson = page.locator(".lesson");
  await open(page, "reflex/");
  await start(page);
  await expect(lesson).toHaveText(/Space.*Hit it!/);
  await tap(page, 1, 200);
  await expect(lesson).toContainText("Again!");
  await tap(page, 1, 200);
  await expect(lesson).toHaveCount(0);
  await arcade.endRun(page);

  await arcade.reload(page);
  await start(page);
  await tap(page, 1, 200);
  await arcade.expectValue(page, "score", 1);
  await expect(lesson).toHaveCount(0);
});

test("the ready screen offers speed and look", async ({ page }) => {
  await open(page, "coin-rush/?seed=1");
  await button(page, "Options").click();
  for (const name of ["50%", "Frost"]) await page.getByRole("radio", { name }).check();
  await page.keyboard.press("Escape");
  await arcade.loaded(page);
  await start(page);
  await advance(page, 4000);
  await arcade.expectValue(page, "time", 28);
  expect(await storedSettings(page)).toMatchObject({ speed: 50, look: 2 });
});

test("the bot's demo rests after 20 s without input, and wakes with it", async ({ page }) => {
  const frames = () =>
    page.evaluate(() => {
      const request = (window.plainRequest ??= window.requestAnimationFrame);
      const count = window.frames_ ?? 0;
      window.frames_ = 0;
      window.requestAnimationFrame = (callback) => (window.frames_++, request(callback));
      return count;
    });
  await open(page, "raccoon/");
  await advance(page, 20_400);
  await frames();
  await advance(page, 1000);
  expect(await frames()).toBe(0);
  await page.keyboard.press("q");
  await advance(page, 1000);
  expect(await frames()).toBeGreaterThan(3);
});
