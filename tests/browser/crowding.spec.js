// Things that must stay legible and in view on the screens that have the least room for them.
import { button, open } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { holdFrames } from "./support/frames.js";
import { FINISHED_TRAIL, store } from "./support/saves.js";
import { SHAPES, reshape, shape, shapeName } from "./support/screens.js";

/** The pairs of elements that match `selector` and share pixels, and those whose contents spill. */
function crowding(page, selector) {
  return page.locator(selector).evaluateAll((all) =>
    all.flatMap((it, index) => {
      const a = it.getBoundingClientRect();
      const overlaps = (b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
      const others = all.slice(index + 1).filter((other) => overlaps(other.getBoundingClientRect()));
      const spills = it.localName === "label" && it.scrollWidth > it.clientWidth + 2;
      return [...others.map((other) => `${it.className} overlaps ${other.className}`), ...(spills ? [`${it.textContent} spills`] : [])];
    }),
  );
}

test("a Reflex course's title never covers its beats", async ({ page }) => {
  await holdFrames(page);
  await store(page, FINISHED_TRAIL);
  await open(page, "trail/?course=1-3-drum-along");
  await expect(page.locator(".course-title")).toBeVisible();
  for (const size of Object.values(SHAPES).flat()) {
    await reshape(page, size);
    expect(await crowding(page, ".course-title, .lane"), shapeName(size)).toEqual([]);
  }
});

test("the map's bar and the looks hold together on a small phone with a large font", async ({ page }) => {
  await store(page, FINISHED_TRAIL);
  await open(page, "trail/");
  for (const size of [shape(390, 664), shape(320, 568), shape(375, 553, 24)]) {
    await reshape(page, size);
    const [medals, looks] = await Promise.all([page.locator(".medal-count"), button(page, "Looks")].map((it) => it.boundingBox()));
    expect(looks.y, shapeName(size)).toBeLessThan(medals.y + medals.height);
    expect(await crowding(page, ".satchel > *"), shapeName(size)).toEqual([]);
  }
  await open(page, "settings/");
  await expect(page.locator(".looks label").nth(6)).toBeVisible();
  expect(await crowding(page, ".looks label")).toEqual([]);
});

test("the answer to a key that is in use is in view on a phone's side", async ({ page }) => {
  await reshape(page, shape(750, 342));
  await open(page, "settings/");
  await page.locator(".binding").first().click();
  await page.keyboard.press("m");
  await expect(page.getByText("M is already used")).toBeInViewport({ ratio: 1 });
});
