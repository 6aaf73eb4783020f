// Menus at 200% zoom, at 320 px wide with a 24 px default font, and in forced colours.
import { button, open } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { holdFrames } from "./support/frames.js";
import { reshape } from "./support/screens.js";
import { TOURS, takeTour } from "./support/tours.js";

/** Runs in the page: what a player could not read or press, even after scrolling up or down. */
function layoutFaults() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (it) => it.checkVisibility({ visibilityProperty: true }) && it.getBoundingClientRect().width > 1 && !it.closest(".unseen");
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const name = (it) => (it.labels?.[0] ?? it).textContent.trim() || it.className;
  const faults = [];

  for (const box of [document.documentElement, ...document.querySelectorAll("dialog[open], .panel, .panel-layer")]) {
    const scrolls = box === document.documentElement || /auto|scroll/.test(getComputedStyle(box).overflowX);
    if (scrolls && box.scrollWidth > box.clientWidth + 1) faults.push(`scrolls sideways: ${box.className || "page"}`);
  }
  for (const text of all("h1, h2, h3, p, label, button, a, pre")) {
    const { left, right } = text.getBoundingClientRect();
    if (left < -1 || right > innerWidth + 1) faults.push(`cut off: ${name(text)}`);
  }
  for (const control of all("a, button:not([tabindex='-1']), input")) {
    control.scrollIntoView({ block: "center", behavior: "instant" });
    // A link in a sentence may wrap.
    const [{ x, y, width, height }] = control.getClientRects();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!(control.closest("label, .overview") ?? control).contains(onTop)) faults.push(`out of reach: ${name(control)}`);
  }
  for (const box of document.querySelectorAll("*")) box.scrollTop = 0;
  return faults;
}

const SIZES = {
  "at 200% zoom": { width: 640, height: 360, font: 16 },
  "at 320 px wide with a large font": { width: 320, height: 568, font: 24 },
};

for (const [size, shape] of Object.entries(SIZES)) {
  test.describe(size, () => {
    for (const tour of Object.keys(TOURS)) {
      test(`nothing is cut off or covered, and mute is at hand: ${tour}`, async ({ page }) => {
        await reshape(page, shape);
        await holdFrames(page);
        await takeTour(page, tour, async (screen) => {
          expect.soft(await page.evaluate(layoutFaults), screen).toEqual([]);
          const dialog = page.getByRole("dialog");
          const inReach = (await dialog.count()) > 0 ? dialog : page;
          await expect.soft(button(inReach, "Mute$"), `${screen} has a mute button`).toBeVisible();
        });
      });
    }
  });
}

test.describe("in forced colours", () => {
  test.beforeEach(({ page }) => page.emulateMedia({ forcedColors: "active" }));

  test("a choice and a switch show their state", async ({ page }) => {
    await open(page, "settings/");
    for (const control of [page.getByRole("radio", { name: "75%" }), page.getByRole("checkbox", { name: "Vibration" })]) {
      const picture = async () => {
        await control.blur();
        await page.mouse.move(0, 0);
        return control.screenshot({ animations: "disabled" });
      };
      const before = await picture();
      await control.click();
      expect((await picture()).equals(before)).toBe(false);
    }
  });

  test("a button that is only an icon shows it", async ({ page }) => {
    await open(page, "records/");
    const picture = (name) => button(page, name).screenshot({ animations: "disabled" });
    const soundOn = await picture("Mute");
    await page.keyboard.press("m");
    expect((await picture("Unmute")).equals(soundOn)).toBe(false);
  });
});
