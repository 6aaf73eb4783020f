// One press does one thing: no more, and no less.
import * as arcade from "./support/arcade.js";
import { centre, fingers } from "./support/fingers.js";
import { expect, test } from "./support/fixtures.js";
import { scoreAndEnd } from "./support/reflex.js";
import { RESULTS, store, storedOfKind, storedSettings } from "./support/saves.js";
import { COMPACT } from "./support/screens.js";
import { heading, watchStage } from "./support/stage.js";

const { DOUBLE_CLICK_MS, advance, button, expectPhase, expectValue, loaded, open, panel, start } = arcade;

test.use({ ...COMPACT, hasTouch: true });
test.beforeEach(({ page }) => arcade.freezeTime(page));

/** Two clicks on one spot, with time between them for the screen to change. */
async function clickTwice(page, control, click = (x, y) => page.mouse.click(x, y)) {
  await control.hover();
  const { x, y } = await centre(control);
  await click(x, y);
  await advance(page, 150);
  await click(x, y);
  await advance(page, DOUBLE_CLICK_MS);
}

/** Moves `control` under the spot where `opener` is, whatever the layout, once it appears. */
async function putUnder(page, opener, selector) {
  const { x, y } = await centre(opener);
  const place = `position: fixed !important; z-index: 99; inset: ${y - 20}px auto auto ${x - 20}px !important; margin: 0`;
  await page.addStyleTag({ content: `${selector} { ${place} } dialog { animation: none !important }` });
}

test("a double click on Start or Play again neither flaps nor scores", async ({ page }) => {
  await open(page, "raccoon/?seed=1");
  await clickTwice(page, button(page, "Start"));
  await advance(page, 3000);
  await expectPhase(page, "playing");
  await expectValue(page, "time", 0);

  await open(page, "reflex/");
  // The button covers the page, so that the second click cannot miss it.
  await page.addStyleTag({ content: "[data-phase=playing] [data-testid=target] { scale: 9 }" });
  await clickTwice(page, button(page, "Start"));
  await expectValue(page, "score", 0);
  await arcade.endRun(page);
  await clickTwice(page, button(page, "Play again"), (x, y) => page.touchscreen.tap(x, y));
  await expectPhase(page, "playing");
  await expectValue(page, "score", 0);
});

test("a run of taps or a held Enter at the end of a Daily's game stops at the next one's ready screen", async ({ page }) => {
  await open(page, "daily/");
  await arcade.start(page);
  await arcade.pause(page);
  await button(page, "End run").click();
  for (let count = 0; count < 10; count++) {
    await advance(page, 160);
    await page.touchscreen.tap(100, 300);
  }
  await arcade.settle(page);
  await loaded(page);
  await expect(page.locator("main")).toHaveAttribute("data-game", "coin-rush");
  await expectPhase(page, "ready");

  await page.keyboard.press("Enter");
  await arcade.pause(page);
  await button(page, "End run").focus();
  await page.keyboard.down("Enter");
  await arcade.settle(page);
  for (let repeat = 0; repeat < 5; repeat++) {
    await page.keyboard.down("Enter");
    await loaded(page);
  }
  await expect(page.locator("main")).toHaveAttribute("data-game", "raccoon");
  await expectPhase(page, "ready");
});

test("a double tap on Erase leaves the question standing", async ({ page }) => {
  await store(page, RESULTS);
  await open(page, "settings/");
  await button(page, "Erase").hover();
  await putUnder(page, button(page, "Erase"), "dialog .danger");
  await clickTwice(page, button(page, "Erase"), (x, y) => page.touchscreen.tap(x, y));
  await expect(button(page, "Yes, erase")).toBeVisible();
  await expect.poll(() => storedOfKind(page, "runs")).toHaveLength(4);
});

test("a double click on Pause only pauses", async ({ page }) => {
  await open(page, "reflex/");
  await start(page);
  await putUnder(page, button(page, "Pause"), "[data-icon=fullscreen]");
  await clickTwice(page, button(page, "Pause"));
  await expect(panel(page, "Paused")).toBeVisible();
  expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
});

for (const [means, scroll] of Object.entries({
  wheel: (page) => page.mouse.wheel(0, 40),
  async finger(page, { x, y }) {
    const hand = await fingers(page);
    await hand.press(1, { x, y });
    for (const rise of [20, 40]) await hand.slide(1, { x, y: y - rise });
    await hand.lift(1);
  },
})) {
  test(`a control that a ${means} scrolls under the last click takes the next one`, async ({ page }) => {
    await open(page, "settings/");
    // Every click then counts as hard on the heels of the last, however slow the machine.
    await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { value: 0 }));
    const [first, second] = [0, 1].map((index) => page.locator("label.switch").nth(index));
    await first.click();
    const spot = await centre(first);
    const wasChecked = await second.getByRole("checkbox").isChecked();
    await scroll(page, spot);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await second.evaluate((it, { x, y }) => (it.style = `position: fixed; z-index: 9; top: ${y - 10}px; left: ${x - 10}px`), spot);
    await page.mouse.click(spot.x, spot.y);
    await expect(second.getByRole("checkbox")).toBeChecked({ checked: !wasChecked });
  });
}

test("a key that is held from before Start, Resume or Play again counts at once", async ({ page }) => {
  await watchStage(page);
  await open(page, "coin-rush/?seed=1");
  const playAgain = () => button(page, "Play again").click();
  for (const [leave, goOn] of [[() => {}, start], [arcade.pause, arcade.resume], [arcade.endRun, playAgain]]) {
    await leave(page);
    await page.keyboard.down("ArrowRight");
    await goOn(page);
    expect(await heading(page)).toBe("right");
    await page.keyboard.up("ArrowRight");
    expect(await heading(page)).toBe("still");
  }
});

for (const pointer of ["mouse", "finger"]) {
  test(`a ${pointer} held on a hold button fills it, and it acts once`, async ({ page }) => {
    await open(page, "daily/");
    const hand = await fingers(page);
    const press = async (control) => (pointer === "mouse" ? control.hover().then(() => page.mouse.down()) : hand.press(1, control));
    const lift = () => (pointer === "mouse" ? page.mouse.up() : hand.lift(1));
    await button(page, "Start").hover();
    await press(button(page, "Start"));
    await advance(page, 500);
    await expect(button(page, "Start")).toHaveCSS("--progress", /^0\.50*$/);
    await advance(page, 500);
    await expectPhase(page, "playing");
    await lift();
    await advance(page, 100);
    await expectValue(page, "score", 0);

    await arcade.pause(page);
    await putUnder(page, button(page, "End run"), ".ready .starfield");
    await press(button(page, "End run"));
    await advance(page, 1000);
    await arcade.settle(page);
    await expect(page.locator("main")).toHaveAttribute("data-game", "coin-rush");
    await loaded(page);
    await lift();
    await advance(page, 100);
    await expectPhase(page, "ready");
  });
}

test("at Game Over, Enter plays again, and after a name it frees the keys for holding R", async ({ page }) => {
  await open(page, "reflex/");
  await scoreAndEnd(page, 1);
  await page.keyboard.press("Enter");
  await expectPhase(page, "playing");
  await arcade.endRun(page);
  await arcade.fillName(page, "Ada");
  await expectPhase(page, "over");
  await arcade.hold(page, "r", 600);
  await expectPhase(page, "playing");
  expect((await storedSettings(page)).name).toBe("Ada");
});

test("a shortcut on an arrow key gives way to a slider", async ({ page }) => {
  await open(page, "settings/");
  await button(page, "Mute").and(page.locator(".binding")).click();
  await page.keyboard.press("ArrowDown");
  const music = page.getByRole("slider", { name: "Music" });
  await music.press("ArrowDown");
  await expect(music).toHaveValue("79");
  await expect(page.getByRole("checkbox", { name: "Sound on" })).toBeChecked();
  await page.getByRole("heading", { level: 1 }).press("ArrowDown");
  await expect(page.getByRole("checkbox", { name: "Sound on" })).not.toBeChecked();
});
