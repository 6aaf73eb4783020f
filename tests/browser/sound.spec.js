// Sound in the real pages, measured where it leaves for the speakers. The audio clock cannot be faked,
// so these wait for states.
import { button, expectPhase, expectValue, open, pause, reload, start } from "./support/arcade.js";
import { setHidden } from "./support/away.js";
import { expect, test } from "./support/fixtures.js";
import { holdFrames, runFor } from "./support/frames.js";
import { COMPACT } from "./support/screens.js";

test.use(COMPACT);

/** Runs in the page. While `window.audio.isBarred`, a context cannot resume, as during a phone call. */
function tapSpeakers() {
  const audio = (window.audio = { context: null, notes: 0, isBarred: false });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      audio.context = this;
      // Two thirds of a second, which is longer than any rest in a tune.
      audio.tap = new AnalyserNode(this, { fftSize: 32768 });
      audio.tap.connect(super.destination);
    }
    get destination() {
      return audio.tap;
    }
    createOscillator() {
      audio.notes++;
      return super.createOscillator();
    }
    resume() {
      return audio.isBarred ? Promise.reject(new DOMException("interrupted", "InvalidStateError")) : super.resume();
    }
  };
  audio.peak = () => {
    const samples = new Float32Array(32768);
    audio.tap?.getFloatTimeDomainData(samples);
    return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  };
}

const peak = (page) => page.evaluate(() => window.audio.peak());
const expectSound = (page) => expect.poll(() => peak(page), { intervals: [100] }).toBeGreaterThan(0.005);
const expectSilence = (page) => expect.poll(() => peak(page), { intervals: [100] }).toBeLessThan(0.0001);

/** The loudest sample of the next `seconds` on the audio clock. */
const peakOver = (page, seconds) =>
  page.evaluate(async (seconds) => {
    const { context, peak } = window.audio;
    let loudest = 0;
    for (const end = context.currentTime + seconds; context.currentTime < end; loudest = Math.max(loudest, peak())) {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return loudest;
  }, seconds);

async function setVolume(page, name, key) {
  await open(page, "settings/");
  await page.getByRole("slider", { name }).press(key);
}

test.beforeEach(async ({ page }) => {
  await holdFrames(page);
  await page.addInitScript(tapSpeakers);
});

test("Audio lock: sounds that fall due before the first gesture are never played", async ({ page }) => {
  await setVolume(page, "Music", "Home");
  await open(page, "reflex/?mode=classic");
  // A click from a script is no gesture.
  await button(page, "Start").dispatchEvent("click");
  for (let hits = 0; hits < 3; hits++) {
    await page.getByTestId("target").dispatchEvent("click", { detail: 0 });
    await runFor(page, 100);
  }
  await expectValue(page, "score", 3);
  expect(await page.evaluate(() => window.audio.context)).toBeNull();

  await page.keyboard.press("q");
  expect(await peakOver(page, 0.5)).toBe(0);
  await page.keyboard.press("Space");
  await runFor(page, 100);
  await expectSound(page);
});

test("Audio lost: play goes on while sound is interrupted, and the next gesture brings it back", async ({ page }) => {
  const state = () => page.evaluate(() => window.audio.context.state);
  await open(page, "reflex/?mode=classic");
  await start(page);
  await expectSound(page);
  await page.evaluate(() => {
    window.audio.isBarred = true;
    return window.audio.context.suspend();
  });
  await page.keyboard.press("Space");
  await runFor(page, 100);
  await expectValue(page, "score", 1);
  expect(await state()).toBe("suspended");

  const notes = await page.evaluate(() => {
    window.audio.isBarred = false;
    return window.audio.notes;
  });
  await page.keyboard.press("q");
  await expect.poll(state).toBe("running");
  await expect.poll(() => page.evaluate(() => window.audio.notes)).toBeGreaterThan(notes);
  await expectSound(page);
});

test("Audio lost: without Web Audio a game plays to its end", async ({ page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  await open(page, "reflex/?mode=classic");
  await start(page);
  await page.keyboard.press("Space");
  await runFor(page, 100);
  await pause(page);
  await button(page, "End run").click();
  await expectValue(page, "best", 1);
  expect(await page.evaluate(() => window.audio.context)).toBeNull();
});

test("a paused game is silent", async ({ page }) => {
  await open(page, "coin-rush/");
  await start(page);
  await expectSound(page);
  await pause(page);
  await expectSilence(page);
  expect(await peakOver(page, 0.5)).toBeLessThan(0.0001);
  await button(page, "Resume").click();
  await expectSound(page);
});

test("a hidden page is silent", async ({ page }) => {
  await open(page, "./");
  await page.keyboard.press("q");
  await expectSound(page);
  await setHidden(page, true);
  await expectSilence(page);
  await setHidden(page, false);
  await expectSound(page);
});

test("mute silences, and is remembered", async ({ page }) => {
  await open(page, "./");
  await page.keyboard.press("q");
  await expectSound(page);
  await button(page, "Mute").click();
  await expectSilence(page);
  await reload(page);
  await page.keyboard.press("q");
  expect(await peakOver(page, 0.5)).toBe(0);
  await page.keyboard.press("m");
  await expectSound(page);
});

test("mute works in a dialog, by button and by key, and other shortcuts do not", async ({ page }) => {
  await open(page, "coin-rush/");
  await button(page, "Instructions").click();
  await expectSound(page);
  const dialog = page.getByRole("dialog");
  await button(dialog, "Mute").click();
  await expectSilence(page);
  await page.keyboard.press("m");
  await expectSound(page);

  await dialog.getByRole("heading").first().click();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await runFor(page, 100);
  await expectPhase(page, "ready");
});

test("effects at zero are remembered, and leave the music on", async ({ page }) => {
  await setVolume(page, "Effects", "Home");
  await reload(page);
  await page.keyboard.press("q");
  await expectSound(page);
  await page.getByRole("slider", { name: "Music" }).press("Home");
  await expectSilence(page);
  await button(page, "Reset keys").click();
  expect(await peakOver(page, 0.5)).toBeLessThan(0.0001);
});
