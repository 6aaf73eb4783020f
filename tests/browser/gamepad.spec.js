// Games and menus by gamepad, with a stand-in for `navigator.getGamepads`.
import {
  COUNTDOWN_MS, GOLDEN, advance, advanceUntil, button, expectPhase, expectValue, freezeTime, loaded, open, phase, resume, settle,
} from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { COMPACT } from "./support/screens.js";
import { begin, heading, rises, watchStage } from "./support/stage.js";

test.use(COMPACT);

const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, View: 8, Menu: 9, Up: 12, Down: 13, Left: 14, Right: 15 };
const FRAME_MS = 50;

test.beforeEach(async ({ page }) => {
  await freezeTime(page, { frameMs: FRAME_MS });
  await watchStage(page);
  await page.addInitScript(() => {
    // Slot 0 stays empty, as it does once an earlier gamepad has been unplugged.
    window.slots = [null, null, null, null];
    navigator.getGamepads = () => structuredClone(window.slots);
  });
});

const plugIn = (page) =>
  page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.slots[1] = { index: 1, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    dispatchEvent(new Event("gamepadconnected"));
  });

const unplug = (page) =>
  page.evaluate(() => {
    window.slots[1] = null;
    dispatchEvent(new Event("gamepaddisconnected"));
  });

const set = (page, name, pressed) =>
  page.evaluate(([index, pressed]) => (window.slots[1].buttons[index].pressed = pressed), [BUTTONS[name], pressed]);

const tilt = (page, x, y = 0) => page.evaluate((axes) => (window.slots[1].axes = axes), [x, y, 0, 0]);

async function push(page, name, ms = FRAME_MS) {
  await set(page, name, true);
  await advance(page, ms);
  await set(page, name, false);
  await advance(page, FRAME_MS);
}

async function startByPad(page) {
  await plugIn(page);
  await push(page, "A");
  await expectPhase(page, "playing");
}

async function stepTo(page, control, direction = "Down") {
  for (let steps = 0; steps < 40; steps++) {
    if (await control.evaluate((it) => it === document.activeElement)) return;
    await push(page, direction);
  }
  throw new Error(`The d-pad never reaches ${control}`);
}

async function choose(page, control, direction) {
  await stepTo(page, control, direction);
  await push(page, "A");
}

test("Gamepad: it works in slot 1, pauses and lets go when unplugged, and the keyboard still works", async ({ page }) => {
  await begin(page, "coin-rush/?seed=1", startByPad);
  await set(page, "Right", true);
  expect(await heading(page)).toBe("right");
  await unplug(page);
  await expectPhase(page, "paused");
  await resume(page);
  expect(await heading(page)).toBe("still");
  await page.keyboard.down("ArrowLeft");
  expect(await heading(page)).toBe("left");
  await page.keyboard.up("ArrowLeft");
  await plugIn(page);
  await set(page, "Right", true);
  expect(await heading(page)).toBe("right");
});

test("Gamepad: the stick runs and A jumps in Coin Rush, and a stick that drifts does nothing", async ({ page }) => {
  await begin(page, "coin-rush/?seed=1", startByPad);
  for (const [x, way] of [[0.2, "still"], [-1, "left"], [0.8, "right"], [0.1, "still"]]) {
    await tilt(page, x);
    expect(await heading(page), `at ${x}`).toBe(way);
  }
  expect(await rises(page, () => push(page, "A", 1500))).toBe(1);
});

test("Gamepad: a held A is one hit in Reflex", async ({ page }) => {
  await begin(page, "reflex/?mode=classic", startByPad);
  await expectValue(page, "score", 0);
  await push(page, "A", 2000);
  await expectValue(page, "score", 1);
});

test("Gamepad: each A is a flap in Raccoon, and mashing after the fall leaves Game Over up", async ({ page }) => {
  await begin(page, "raccoon/?seed=1", startByPad);
  const flapTwice = async () => {
    await push(page, "A", 450);
    await push(page, "A", 450);
  };
  expect(await rises(page, flapTwice)).toBe(2);
  await advanceUntil(page, async () => (await phase(page)) === "over", { stepMs: 100 });
  for (const name of ["A", "Down", "A", "Right", "A"]) await push(page, name);
  expect(await phase(page)).toBe("over");
  await settle(page);
  await push(page, "A");
  await expectPhase(page, "playing");
});

test("Gamepad: a pen tablet that poses as one is not input", async ({ page }) => {
  await page.addInitScript(() => (window.slots[0] = { index: 0, connected: true, mapping: "", axes: [-1, -1], buttons: [] }));
  await open(page, "coin-rush/?seed=1");
  await advance(page, 200);
  await expect(button(page, "Start")).toBeFocused();
  await startByPad(page);
  expect(await heading(page)).toBe("still");
  await set(page, "Left", true);
  expect(await heading(page)).toBe("left");
});

test("Gamepad: every hold button, and pause", async ({ page }) => {
  await open(page, "coin-rush/?seed=1");
  await plugIn(page);
  await push(page, "X", 600);
  await expectPhase(page, "ready");
  await push(page, "X", 1150);
  await expectPhase(page, "playing");

  await push(page, "Menu");
  await expectPhase(page, "paused");
  await push(page, "A");
  await advance(page, COUNTDOWN_MS);
  await expectPhase(page, "playing");

  await push(page, "Menu");
  await push(page, "X", 1150);
  await expectPhase(page, "playing");
  await push(page, "Menu");
  await push(page, "Y", 1150);
  await settle(page);
  await push(page, "X", 650);
  await expectPhase(page, "playing");
});

test("Gamepad: unplugging cancels a hold", async ({ page }) => {
  await open(page, "reflex/");
  await plugIn(page);
  await set(page, "X", true);
  await advance(page, 600);
  await expect(button(page, "Start")).not.toHaveCSS("--progress", "0");
  await unplug(page);
  await advance(page, 2000);
  await expectPhase(page, "ready");
});

test("Gamepad: from the home page to a game, its mode and its instructions", async ({ page }) => {
  await open(page, "./");
  await plugIn(page);
  await tilt(page, 0, 1);
  await advance(page, FRAME_MS);
  await tilt(page, 0, 0);
  await expect(button(page, "Headline")).toBeFocused();
  await expect(button(page, "Headline")).toHaveCSS("outline-style", "solid");

  await choose(page, page.locator(".game-card[data-game=reflex]"));
  await loaded(page);
  const endless = page.getByRole("radio", { name: "Endless" });
  await choose(page, endless, "Up");
  await expect(endless).toBeChecked();

  await choose(page, button(page, "Instructions"));
  await expect(page.getByRole("dialog")).toBeVisible();
  await push(page, "X", 1150);
  await push(page, "B");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectPhase(page, "ready");

  await push(page, "B");
  await push(page, "A");
  await expect(page.locator("main.home")).toBeVisible();
});

test("Gamepad: sliders, switches and mute", async ({ page }) => {
  await open(page, "settings/");
  await plugIn(page);
  const music = page.getByRole("slider", { name: "Music" });
  const before = Number(await music.inputValue());
  await stepTo(page, music);
  await push(page, "Left");
  await expect(music).toHaveAttribute("aria-valuetext", `${before - 5}%`);
  await choose(page, page.getByRole("checkbox", { name: "Single-letter" }), "Up");
  await expect(page.getByRole("checkbox", { name: "Single-letter" })).not.toBeChecked();
  await push(page, "View");
  await expect(button(page, "Unmute")).toBeVisible();
});

test("Gamepad: a replay is watched and paused", async ({ page }) => {
  await open(page, `replay/#${GOLDEN[0].code}`);
  await advance(page, 500);
  await plugIn(page);
  await choose(page, button(page, "Watch"));
  await expectPhase(page, "playing");
  await push(page, "A");
  await expectPhase(page, "paused");
});

test("Gamepad: prompts follow it, until a key is pressed or it is unplugged", async ({ page }) => {
  await open(page, "raccoon/");
  const expectPrompts = async (flap, pause, start) => {
    await expect(page.locator(".ready .controls kbd")).toHaveText([flap, pause]);
    await expect(page.locator(".starfield-key")).toHaveAttribute("data-key", start);
  };
  await plugIn(page);
  await push(page, "Down");
  await expectPrompts("A", "Menu", "X");
  await page.keyboard.press("q");
  await expectPrompts("Space", "P", "E");
  await push(page, "Up");
  await expectPrompts("A", "Menu", "X");
  await unplug(page);
  await expectPrompts("Space", "P", "E");
});

test("Gamepad: instructions that are taller than the screen are scrolled", async ({ page }) => {
  await page.setViewportSize({ width: 750, height: 342 });
  await open(page, "raccoon/");
  await plugIn(page);
  await choose(page, button(page, "Instructions"));
  const lastLine = page.locator(".instructions li").last();
  await expect(lastLine).not.toBeInViewport({ ratio: 1 });
  for (let count = 0; count < 3; count++) await push(page, "Down");
  await expect(lastLine).toBeInViewport({ ratio: 1 });
  await push(page, "B");
  await expect(page.getByRole("dialog")).toBeHidden();
});
