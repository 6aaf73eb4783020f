// Each setting does what it says, and is remembered.
import {
  DOUBLE_CLICK_MS, advance, button, decodedLink, endRun, expectPhase, freezeTime, hold, open, pause, reload, start, tap,
} from "./support/arcade.js";
import { scenery } from "./support/canvas.js";
import { expect, test } from "./support/fixtures.js";
import { COMPACT } from "./support/screens.js";
import { begin, heading, watchStage } from "./support/stage.js";

test.use(COMPACT);

test.beforeEach(async ({ page }) => {
  await freezeTime(page);
  await watchStage(page);
  await open(page, "settings/");
});

const radio = (page, name) => page.getByRole("radio", { name });
const checkbox = (page, name) => page.getByRole("checkbox", { name });
const answer = (page) => page.locator(".card", { hasText: "Reset keys" }).getByRole("status");
const key = (page, action) => button(page, action).and(page.locator(".binding"));

async function bind(page, action, pressed) {
  await key(page, action).click();
  await page.keyboard.press(pressed);
}

test("every setting is remembered", async ({ page }) => {
  const [radios, switches] = [["Frost", "75%", "Reduced"], ["Sound on", "Vibration", "Single-letter shortcuts"]];
  await page.getByLabel("Your name").pressSequentially("Mx Pam");
  await expect(button(page, "Mute$"), "typing an M is not a shortcut").toBeVisible();
  for (const name of radios) await radio(page, name).check();
  for (const name of switches) {
    // Scrolling may bring this one to the very spot of the last click.
    await advance(page, DOUBLE_CLICK_MS);
    await checkbox(page, name).uncheck();
  }
  await page.getByRole("slider", { name: "Music" }).fill("12");
  await page.getByRole("slider", { name: "Effects" }).fill("34");

  await reload(page);
  await expect(page.getByLabel("Your name")).toHaveValue("Mx Pam");
  for (const name of radios) await expect(radio(page, name)).toBeChecked();
  for (const name of switches) await expect(checkbox(page, name)).not.toBeChecked();
  await expect(page.getByRole("slider", { name: "Music" })).toHaveValue("12");
  await expect(page.getByRole("slider", { name: "Effects" })).toHaveValue("34");
  await expect(button(page, "Unmute")).toBeVisible();
});

test("the name goes into links", async ({ page, browser, baseURL, problems }) => {
  await page.getByLabel("Your name").fill("Zoë 狸");
  await begin(page, "reflex/");
  await endRun(page);
  expect((await decodedLink(page, { browser, baseURL, problems })).name).toBe("Zoë 狸");
});

test("each look draws another raccoon", async ({ page }) => {
  const mainColours = () => {
    const pose = window.raccoonPose;
    const pixels = new DataView(pose.getContext("2d").getImageData(0, 0, pose.width, pose.height).data.buffer);
    const colours = Array.from({ length: pixels.byteLength / 4 }, (_, index) => pixels.getUint32(index * 4));
    const opaque = Map.groupBy(colours.filter((colour) => colour % 256 === 255), (colour) => (colour >>> 8).toString(16));
    return [...opaque].sort((a, b) => b[1].length - a[1].length).slice(0, 4).map(([colour]) => colour);
  };
  for (const [look, fur] of Object.entries({ Ember: "e8834a", Frost: "cfe2fa", Dusk: "a59cc9" })) {
    await open(page, "settings/");
    await radio(page, look).check();
    await begin(page, "raccoon/");
    expect(await page.evaluate(mainColours), look).toContain(fur);
  }
});

for (const [choice, reducedMotion, scrolls] of [
  ["As my device", "no-preference", true],
  ["As my device", "reduce", false],
  ["Reduced", "no-preference", false],
  ["Full", "reduce", true],
]) {
  test(`motion "${choice}" with a device at "${reducedMotion}" ${scrolls ? "scrolls" : "stills"} the backdrop`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await radio(page, choice).check();
    await begin(page, "raccoon/?seed=1");
    const place = async () => (await scenery(page)).join();
    const before = await place();
    await tap(page, 2, 400);
    expect((await place()) !== before).toBe(scrolls);
  });
}

test("a remapped key works, the old one does not, and prompts follow", async ({ page }) => {
  await bind(page, "Move left", "j");
  await expect(answer(page)).toHaveText("“Move left” is now J.");
  await bind(page, "Start", "g");
  await bind(page, "Pause", "Backspace");

  await open(page, "coin-rush/?seed=1");
  await expect(page.locator(".ready .controls kbd")).toHaveText(["J", "→", "D", "Space", "Backspace"]);
  await expect(page.locator(".starfield-key")).toHaveAttribute("data-key", "G");
  await hold(page, "e", 1200);
  await expectPhase(page, "ready");
  await hold(page, "g", 1200);
  await expectPhase(page, "playing");
  await page.keyboard.down("a");
  expect(await heading(page)).toBe("still");
  await page.keyboard.down("j");
  expect(await heading(page)).toBe("left");
  await page.keyboard.press("Backspace");
  await expectPhase(page, "paused");
});

test("a key that is taken or reserved is refused with the reason, and Esc cancels", async ({ page }) => {
  await bind(page, "Move left", "m");
  await expect(answer(page)).toContainText("M is already used for “Mute”");
  await expect(checkbox(page, "Sound on")).toBeChecked();
  await page.keyboard.press("Enter");
  await expect(answer(page)).toContainText("Enter is reserved");
  await page.keyboard.press("Escape");
  await expect(answer(page)).toHaveText("Nothing changed.");
  await expect(key(page, "Move left")).toHaveText("Move left ← or A");
});

test("tabbing away stops asking for a key", async ({ page }) => {
  await bind(page, "Move left", "Tab");
  await expect(key(page, "Move left")).toHaveText("Move left ← or A");
  await expect(answer(page)).not.toContainText("Press a key");
});

test("Space can be given to another action by keyboard alone", async ({ page }) => {
  await bind(page, "Jump", "ArrowUp");
  await key(page, "Start").press("Space");
  await page.keyboard.press("Space");
  await expect(key(page, "Start")).toHaveText("Start Space");
});

test("Reset brings back the default keys", async ({ page }) => {
  const defaults = await page.locator(".binding").allTextContents();
  await bind(page, "Move right", "l");
  await expect(key(page, "Move right")).toHaveText("Move right L");
  await button(page, "Reset keys").click();
  await expect(page.locator(".binding")).toHaveText(defaults);
  await reload(page);
  await expect(page.locator(".binding")).toHaveText(defaults);
});

test("with single-letter shortcuts off, letters do nothing but play", async ({ page }) => {
  await checkbox(page, "Single-letter shortcuts").uncheck();
  await open(page, "coin-rush/?seed=1");
  await expect(page.locator(".ready .controls kbd").last()).toHaveText("Esc");
  await expect(page.locator(".starfield-key")).toHaveAttribute("data-key", "");
  await hold(page, "e", 1200);
  await expectPhase(page, "ready");

  await start(page);
  for (const letter of "pm") await page.keyboard.press(letter);
  await page.keyboard.down("d");
  expect(await heading(page)).toBe("right");
  await expect(button(page, "Mute$")).toBeVisible();
  await pause(page);
  for (const letter of "rx") await hold(page, letter, 1200);
  await expectPhase(page, "paused");
});
