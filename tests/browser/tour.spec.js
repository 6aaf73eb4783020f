// Every page, phase and dialog: axe-core, the Tab key, and reflow at 200% zoom and in a large font.
import { button, open, phase } from "./support/arcade.js";
import { violations } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { holdFrames } from "./support/frames.js";
import { COMPACT, reshape, shape, shapeName } from "./support/screens.js";
import { TOURS, takeTour } from "./support/tours.js";

/** Runs in the page: from now on, notes each control that takes focus, and whether that can be seen. */
function watchFocus() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  // Arrow keys reach the other radios of a group, and Space is the key for Reflex's button.
  const controls = scope.querySelectorAll("a[href], summary, button:not([data-testid=target]), input:not([type=radio]), :checked, textarea, [role=application]");
  const name = (it) => (it.labels?.[0] ?? it).textContent.trim();
  const unreached = new Set([...controls].filter((it) => !it.disabled && it.checkVisibility({ visibilityProperty: true })));
  const faults = new Set();

  const hasRing = (it, part) => {
    const { outlineStyle, outlineWidth, opacity } = getComputedStyle(it, part);
    return outlineStyle !== "none" && parseFloat(outlineWidth) >= 2 && opacity !== "0";
  };
  onkeyup = () => {
    const focused = document.activeElement;
    if (!unreached.delete(focused)) return;
    const frame = focused.closest("label, .overview") ?? focused;
    if (!hasRing(focused) && !hasRing(focused, "::after") && !hasRing(frame)) faults.add(`no ring: ${name(focused)}`);
    // A link in a sentence may wrap.
    const [{ x, y, width, height }] = focused.getClientRects();
    if (!frame.contains(document.elementFromPoint(x + width / 2, y + height / 2))) faults.add(`hidden: ${name(focused)}`);
  };
  window.focusFaults = () => [...faults, ...[...unreached].map((it) => `not reached: ${name(it)}`)];
  return unreached.size;
}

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

async function expectValidMarkup(page, screen) {
  expect.soft(await violations(page), `axe on ${screen}`).toEqual([]);
}

async function expectTabToReachAll(page, screen) {
  // A headless browser has no toolbar, so Tab from the last control would blur the window.
  await page.locator("dialog[open] .dismiss, body:not(:has(dialog[open])) header :is(a, button):visible").first().focus();
  const controls = await page.evaluate(watchFocus);
  expect(controls, screen).toBeGreaterThan(0);
  await page.keyboard.press("Shift");
  for (let presses = 1; presses < controls; presses++) await page.keyboard.press("Tab");
  expect.soft(await page.evaluate(() => window.focusFaults()), `Tab on ${screen}`).toEqual([]);
}

async function expectReflow(page, screen) {
  expect.soft(await page.evaluate(layoutFaults), `reflow of ${screen}`).toEqual([]);
  const dialog = page.getByRole("dialog");
  const inReach = (await dialog.count()) > 0 ? dialog : page;
  await expect.soft(button(inReach, "Mute$"), `${screen} has a mute button`).toBeVisible();
}

const NARROW = [shape(320, 568, 24), expectReflow];

/** What is checked at which shape. Turning the screen would pause a run, so the phone takes the narrow shape during play. */
const DEVICES = {
  desktop: {
    always: [[shape(640, 560), expectTabToReachAll], [shape(640, 360), expectReflow], [shape(1280, 720), expectValidMarkup]],
    inMenus: [NARROW],
    inPlay: [],
  },
  phone: { always: [[shape(390, 844), expectValidMarkup]], inMenus: [], inPlay: [NARROW] },
};

for (const [device, { always, inMenus, inPlay }] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    const [[first]] = always;
    test.use({ hasTouch: device === "phone", viewport: { width: first.width, height: first.height } });

    for (const tour of Object.keys(TOURS)) {
      test(`every screen is accessible: ${tour}`, async ({ page }) => {
        test.slow();
        let current = first;
        await holdFrames(page);
        await takeTour(page, tour, async (screen) => {
          const checks = [...always, ...((await phase(page)) === "playing" ? inPlay : inMenus)];
          // It ends at the first shape, which the tour goes on in.
          for (const [shape, check] of checks.toReversed()) {
            if (shape !== current) await reshape(page, (current = shape));
            await check(page, `${screen} at ${shapeName(shape)}`);
          }
        });
      });
    }
  });
}

test.describe("on a spoilt page", () => {
  test.use(COMPACT);

  test("each check would find a fault", async ({ page }) => {
    await open(page, "records/");
    await page.locator("main").evaluate((main) => {
      main.append(Object.assign(document.createElement("button"), { className: "stray", style: "width: 200vw" }));
    });
    expect((await violations(page)).join()).toContain("button-name");
    expect(await page.evaluate(layoutFaults)).toContain("cut off: stray");
    await page.evaluate(watchFocus);
    expect(await page.evaluate(() => window.focusFaults())).toContain("not reached: Settings");
  });
});
