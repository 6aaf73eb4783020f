// The Trail's story on its map. Which scene is due is tested natively.
import { button, open, reload } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { FINISHED_TRAIL, store } from "./support/saves.js";

const story = (page) => page.getByTestId("story");
const scene = (page) => story(page).getByRole("img");

async function playToEnd(page) {
  await story(page).locator("i").evaluate((clock) => clock.getAnimations()[0].finish());
}

/** The fixture, with only its first `count` courses cleared. */
function clearedUpTo(count) {
  const clears = Object.entries(FINISHED_TRAIL).filter(([key]) => key.startsWith("ringtail:courses:"));
  const finished = ([, clear]) => JSON.parse(clear).finished_ms;
  return Object.fromEntries(clears.toSorted((a, b) => finished(a) - finished(b)).slice(0, count));
}

test.use({ viewport: { width: 390, height: 664 } });

test("the theft has no words, can be skipped, and is told once", async ({ page }) => {
  await open(page, "trail/");
  await expect(scene(page)).toHaveAccessibleName(/magpie flies off with its hoard/);
  await expect(scene(page).locator(".actor:visible").first()).toBeVisible();
  await expect(scene(page)).toHaveText("");
  await button(page, "Skip the story").click();
  await expect(story(page)).toHaveCount(0);
  await reload(page);
  await expect(page.getByTestId("course")).toHaveCount(24);
  await expect(story(page)).toHaveCount(0);
});

test("after a showdown the map tells its end, and then the clouds part over the next world", async ({ page }) => {
  await store(page, clearedUpTo(8));
  await open(page, "trail/");
  await expect(scene(page)).toHaveAccessibleName(/tail feathers/);
  await expect(page.locator(".land.closed")).toHaveCount(2);
  await playToEnd(page);
  await expect(scene(page)).toHaveAccessibleName(/into town/);
  await expect(page.locator(".land.closed")).toHaveCount(2);
  await playToEnd(page);
  await expect(story(page)).toHaveCount(0);
  await expect(page.locator(".land.closed")).toHaveCount(1);
  await expect(page.getByTestId("course").nth(8)).toBeInViewport();
});

test("for less motion a scene is one picture, which waits", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "trail/");
  await expect(scene(page).locator(".actor").first()).toBeAttached();
  expect(await scene(page).evaluate((it) => it.getAnimations({ subtree: true }).length)).toBe(0);
  await button(page, "Go on").click();
  await expect(story(page)).toHaveCount(0);
});
