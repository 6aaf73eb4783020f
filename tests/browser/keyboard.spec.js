// Keys as real keyboards send them: stuck, shifted, repeating, late, and in other layouts.
import {
  COUNTDOWN_MS, SETTLE_MS, advance, advanceUntil, button, expectPhase, expectValue, freezeTime, open, pause, phase, resume, tap, value,
} from "./support/arcade.js";
import { setHidden, setUnfocused } from "./support/away.js";
import { expect, test } from "./support/fixtures.js";
import { COMPACT } from "./support/screens.js";
import { begin, heading, rises, watchStage } from "./support/stage.js";

test.use(COMPACT);

test.beforeEach(async ({ page }) => {
  await freezeTime(page);
  await watchStage(page);
});

/** Sends keys by what they type and where they sit, which Playwright's US keyboard ties together. */
async function anyKeyboard(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type) => (key, code) => session.send("Input.dispatchKeyEvent", { type, key, code });
  return { down: send("rawKeyDown"), up: send("keyUp") };
}

// Every game is paused by the same code, so each meets one absence.
const ABSENCES = [
  ["a hidden tab", setHidden, ["reflex", "raccoon"]],
  ["an unfocused window", setUnfocused, ["coin-rush"]],
];

for (const [absence, setAway, games] of ABSENCES) {
  for (const game of games) {
    test(`Away: ${absence} pauses ${game}, and 20 s change nothing`, async ({ page }) => {
      const ids = game === "raccoon" ? ["time", "score", "lives"] : ["time", "score"];
      const numbers = () => Promise.all(ids.map((id) => value(page, id)));
      await begin(page, `${game}/?seed=1`);
      await tap(page, 3, 400);
      const before = await numbers();

      await setAway(page, true);
      await advance(page, 20_000);
      await setAway(page, false);
      await advance(page, 2000);
      await expectPhase(page, "paused");
      expect(await numbers()).toEqual(before);

      await resume(page);
      await tap(page, 3, 400);
      expect(Math.abs((await value(page, "time")) - before[0])).toBe(1);
    });
  }

  test(`Away: ${absence} stops the countdown`, async ({ page }) => {
    await begin(page, "raccoon/?seed=1");
    await tap(page);
    await pause(page);
    await button(page, "Resume").click();
    await expect(page.locator(".countdown")).toBeVisible();
    await setAway(page, true);
    await advance(page, 2 * COUNTDOWN_MS);
    await expectPhase(page, "paused");
  });

  test(`Stuck keys: a move stops when its keyup is lost to ${absence}`, async ({ page }) => {
    await begin(page, "coin-rush/?seed=1");
    await page.keyboard.down("ArrowRight");
    expect(await heading(page)).toBe("right");
    await setAway(page, true);
    await setAway(page, false);
    await resume(page);
    expect(await heading(page)).toBe("still");
  });
}

test("Stuck keys: a move stops when a system shortcut swallows its keyup", async ({ page }) => {
  await begin(page, "coin-rush/?seed=1");
  await page.keyboard.down("d");
  expect(await heading(page)).toBe("right");
  await page.keyboard.press("Meta");
  expect(await heading(page)).toBe("still");
});

test("Stuck keys: a hold stops when a system shortcut swallows its keyup", async ({ page }) => {
  await open(page, "reflex/");
  await page.keyboard.down("e");
  await advance(page, 500);
  await expect(button(page, "Start")).not.toHaveCSS("--progress", "0");
  await page.keyboard.press("Meta");
  await advance(page, 2000);
  await expect(button(page, "Start")).toHaveCSS("--progress", "0");
  await expectPhase(page, "ready");
});

const LEFT_KEYS = { "Caps Lock": ["A", "KeyA"], AZERTY: ["a", "KeyQ"], Russian: ["ф", "KeyA"], "an input method": ["Process", "KeyA"] };

test("Keyboards: A runs left with Caps Lock, and in other layouts", async ({ page }) => {
  const keyboard = await anyKeyboard(page);
  await begin(page, "coin-rush/?seed=1");
  for (const [layout, key] of Object.entries(LEFT_KEYS)) {
    await keyboard.down(...key);
    expect(await heading(page), layout).toBe("left");
    await keyboard.up(...key);
    expect(await heading(page), layout).toBe("still");
  }
});

test("Keyboards: Shift in mid-hold neither breaks a hold nor sticks a move", async ({ page }) => {
  await open(page, "coin-rush/?seed=1");
  await page.keyboard.down("KeyE");
  await advance(page, 600);
  await page.keyboard.down("Shift");
  await advance(page, 600);
  await expectPhase(page, "playing");
  await page.keyboard.up("KeyE");
  await page.keyboard.up("Shift");

  await page.keyboard.down("KeyD");
  await page.keyboard.down("Shift");
  expect(await heading(page)).toBe("right");
  await page.keyboard.up("KeyD");
  expect(await heading(page)).toBe("still");
});

test("Keyboards: browser shortcuts are left alone", async ({ page }) => {
  await begin(page, "coin-rush/?seed=1");
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => {
      if (event.defaultPrevented) window.taken.push(event.key);
      event.preventDefault();
    });
  });
  for (const keys of ["Control+p", "Control+d", "Meta+m", "Control+r", "Alt+ArrowLeft", "F5", "F11", "Tab", "Space"]) {
    await page.keyboard.press(keys);
  }
  expect(await page.evaluate(() => window.taken)).toEqual([" "]);
  await expectPhase(page, "playing");
  await expect(button(page, "Mute")).toBeVisible();
});

test("Space: after a click on Restart, three presses are three flaps and nothing else", async ({ page }) => {
  await begin(page, "raccoon/?seed=1");
  await pause(page);
  await button(page, "Restart").click();
  // Room to scroll into, or a scroll could not show.
  await page.evaluate(() => (document.documentElement.style.height = "300vh"));
  await advance(page, 50);
  expect(await rises(page, () => tap(page, 3, 500))).toBe(3);
  await expectValue(page, "time", 1);
  await expectPhase(page, "playing");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

async function autoRepeat(page) {
  for (let repeat = 0; repeat < 20; repeat++) {
    await page.keyboard.down("Space");
    await advance(page, 250);
  }
  await page.keyboard.up("Space");
}

test("Held key: 5 s of auto-repeat are one hit", async ({ page }) => {
  await begin(page, "reflex/?mode=classic");
  await autoRepeat(page);
  await expectValue(page, "score", 1);
});

test("Held key: 5 s of auto-repeat are one jump", async ({ page }) => {
  await begin(page, "coin-rush/?seed=1");
  expect(await rises(page, () => autoRepeat(page))).toBe(1);
});

test("Held key: 5 s of auto-repeat are one flap, and do not restart after the fall", async ({ page }) => {
  await begin(page, "raccoon/?seed=1");
  expect(await rises(page, () => autoRepeat(page))).toBe(1);
  await expectPhase(page, "over");
});

test("Late press: mashing keys after dying leaves Game Over up", async ({ page }) => {
  await begin(page, "raccoon/?seed=1");
  await tap(page);
  await advanceUntil(page, async () => (await phase(page)) === "over", { stepMs: 100 });
  for (let passed = 0; passed < 1500; passed += 100) {
    // Once Game Over has settled, Enter is meant, and plays again.
    for (const key of passed < SETTLE_MS - 100 ? ["Space", "Enter"] : ["Space"]) await page.keyboard.press(key);
    await advance(page, 100);
    expect(await phase(page), `${passed} ms after`).toBe("over");
  }
});
