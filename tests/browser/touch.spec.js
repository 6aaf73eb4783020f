// Playing with thumbs.
import { advance, advanceUntil, button, expectPhase, expectValue, face, freezeTime, open, phase, settle } from "./support/arcade.js";
import { centre, fingers, tapStart } from "./support/fingers.js";
import { expect, test } from "./support/fixtures.js";
import { LANDSCAPE, PORTRAIT, SMALL_LANDSCAPE, SMALL_PORTRAIT } from "./support/screens.js";
import { begin, heading, rises, watchStage } from "./support/stage.js";

test.use(PORTRAIT);
test.beforeEach(async ({ page }) => {
  await freezeTime(page);
  await watchStage(page);
});

const pad = (page, name) => page.getByTestId(`pad-${name}`);

async function tapAt(page, place, thenMs) {
  const { x, y } = "x" in place ? place : await centre(place);
  await page.touchscreen.tap(x, y);
  await advance(page, thenMs);
}

async function hitRed(page) {
  await advanceUntil(page, async () => (await face(page)) === "red", { stepMs: 300 });
  await tapAt(page, page.getByTestId("target"), 50);
  await expectPhase(page, "over");
}

test("One tap: a tap on green is exactly +1", async ({ page }) => {
  await begin(page, "reflex/?mode=endless&order=cycle", tapStart);
  expect(await face(page)).toBe("green");
  await tapAt(page, page.getByTestId("target"), 500);
  await expectValue(page, "score", 1);
});

test("Late press: tapping where Play again appears leaves Game Over up", async ({ page }) => {
  await begin(page, "reflex/?mode=endless&order=cycle", tapStart);
  await hitRed(page);
  const address = page.url();
  for (const name of ["Play again", "Watch", "More", "Play again", "Play again", "Play again", "Play again"]) {
    await tapAt(page, button(page, name), 100);
    expect([await phase(page), page.url()]).toEqual(["over", address]);
  }
  await settle(page);
  await button(page, "Play again").tap();
  await expectPhase(page, "playing");
});

test("Long press: a pad held for 2 s keeps moving, with no menu, selection or zoom", async ({ page }) => {
  await begin(page, "coin-rush/?seed=1", tapStart);
  const hand = await fingers(page);
  await hand.press(0, pad(page, "right"));
  await advance(page, 1000);
  // What a phone sends after half a second. The browser times that itself, out of a faked clock's reach.
  const opensMenu = await pad(page, "right").evaluate((pad) =>
    pad.dispatchEvent(new PointerEvent("contextmenu", { bubbles: true, cancelable: true, pointerType: "touch" })),
  );
  await advance(page, 1000);
  expect(opensMenu).toBe(false);
  expect(await heading(page)).toBe("right");
  await expect(pad(page, "right")).toHaveCSS("user-select", "none");

  await hand.press(1, pad(page, "up"));
  for (const y of [700, 500, 300, 150]) await hand.slide(1, { x: 380, y });
  expect(await page.evaluate(() => [visualViewport.scale, `${getSelection()}`])).toEqual([1, ""]);
  expect(await heading(page)).toBe("right");
});

test("Slide off: a pad lets go when the finger leaves it, or the touch is cancelled", async ({ page }) => {
  await begin(page, "coin-rush/?seed=1", tapStart);
  const hand = await fingers(page);
  const slide = async (place, name, state) => {
    await hand.slide(0, place);
    // Moves are delivered with the browser's next real frame.
    await expect(pad(page, name)).toHaveAttribute("data-state", state);
  };
  await hand.press(0, pad(page, "right"));
  expect(await heading(page)).toBe("right");
  await slide(page.locator("canvas"), "right", "up");
  expect(await heading(page)).toBe("still");
  await slide(pad(page, "left"), "left", "down");
  expect(await heading(page)).toBe("left");
  await hand.cancel();
  await expect(pad(page, "left")).toHaveAttribute("data-state", "up");
  expect(await heading(page)).toBe("still");
});

test("Two thumbs: holding Right and tapping Jump jumps, and keeps moving", async ({ page }) => {
  await begin(page, "coin-rush/?seed=1", tapStart);
  const hand = await fingers(page);
  await hand.press(0, pad(page, "right"));
  const jump = async () => {
    await hand.press(1, pad(page, "up"));
    await advance(page, 150);
    await hand.lift(1);
  };
  expect(await rises(page, jump)).toBe(1);
  expect(await heading(page)).toBe("right");
  await hand.lift(0);
  expect(await heading(page)).toBe("still");
});

test("Two thumbs: Pause can be tapped while a pad is held", async ({ page }) => {
  await begin(page, "coin-rush/?seed=1", tapStart);
  const hand = await fingers(page);
  await hand.press(0, pad(page, "right"));
  await hand.press(1, button(page, "Pause"));
  await hand.lift(1);
  await expectPhase(page, "paused");
});

/** By more than rounding. */
const overlap = (a, b) => Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) > 0.1;

/** The box that the camera keeps the raccoon and its dangers in. */
const playArea = (page) => page.locator(".play-area").evaluate((area) => area.getBoundingClientRect().toJSON());

const PHONES = {
  portrait: { device: PORTRAIT, insets: { top: 47, bottom: 34 } },
  landscape: { device: LANDSCAPE, insets: { left: 47, right: 47, bottom: 21 } },
  "small portrait": { device: SMALL_PORTRAIT, insets: {} },
  "small landscape": { device: SMALL_LANDSCAPE, insets: {} },
};

for (const [name, { device, insets }] of Object.entries(PHONES)) {
  test.describe(name, () => {
    test.use(device);
    const { width, height } = device.viewport;

    test("the pads are thumb-sized, clear of notches, and never cover the action", async ({ page }) => {
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
      const { top = 0, right = 0, bottom = 0, left = 0 } = insets;
      await begin(page, "coin-rush/?seed=1", tapStart);
      const taken = [await playArea(page), await button(page, "Pause").boundingBox()];
      expect(taken[0].width, "the action keeps a playable size").toBeGreaterThan(260);
      expect(overlap(taken[0], await page.locator(".hud").boundingBox()), "the HUD covers the action").toBe(false);
      for (const name of ["left", "right", "up"]) {
        const box = await pad(page, name).boundingBox();
        expect(Math.min(box.width, box.height), name).toBeGreaterThanOrEqual(60);
        const margins = [box.y - top, box.x - left, width - right - box.x - box.width, height - bottom - box.y - box.height];
        expect(Math.min(...margins), `${name} is in the safe area`).toBeGreaterThanOrEqual(0);
        expect(taken.filter((other) => overlap(box, other)), `what ${name} covers`).toEqual([]);
        taken.push(box);
      }
    });

    test("a tap anywhere is one flap", async ({ page }) => {
      await begin(page, "raccoon/?seed=1", tapStart);
      const places = [page.locator("canvas"), { x: 5, y: height - 5 }, { x: width - 5, y: height - 5 }];
      const tapEach = async () => {
        for (const place of places) await tapAt(page, place, 500);
      };
      expect(await rises(page, tapEach)).toBe(places.length);
    });
  });
}

test("left-handed pads change sides, and still leave the action clear", async ({ page }) => {
  await page.setViewportSize(LANDSCAPE.viewport);
  await open(page, "settings/");
  await page.getByRole("checkbox", { name: /left/i }).tap();
  await begin(page, "coin-rush/?seed=1", tapStart);
  const [jump, left, right] = await Promise.all(["up", "left", "right"].map((name) => pad(page, name).boundingBox()));
  const action = await playArea(page);
  expect([jump.x < action.x, action.x < left.x, left.x < right.x]).toEqual([true, true, true]);
  expect([jump, left, right].filter((box) => overlap(box, action))).toEqual([]);
});

test("prompts follow the device last used", async ({ page }) => {
  await open(page, "coin-rush/");
  const prompts = page.locator(".ready .controls kbd");
  await expect(prompts).toHaveText(["left", "right", "up", "pause"]);
  await page.keyboard.press("q");
  await expect(prompts).toHaveText(["←", "→", "A", "D", "Space", "P"]);
  await page.getByRole("heading", { level: 2 }).tap();
  await expect(prompts).toHaveText(["left", "right", "up", "pause"]);
});

test("a bad hit vibrates, unless vibration is switched off", async ({ page }) => {
  await page.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => ++window.buzzes > 0;
  });
  const buzzesOfARun = async () => {
    await begin(page, "reflex/?mode=endless&order=cycle", tapStart);
    await hitRed(page);
    return page.evaluate(() => window.buzzes);
  };
  expect(await buzzesOfARun()).toBe(1);
  await open(page, "settings/");
  await page.getByRole("checkbox", { name: "Vibration" }).tap();
  expect(await buzzesOfARun()).toBe(0);
});
