// The moments that the README shows. Each plays the real build under a stopped clock, and returns a picture.
import { COUNTDOWN_MS, FADE_MS, loaded } from "../../tests/browser/support/arcade.js";
import { stepFrames, stopClock } from "../support/stopped-clock.js";
import { openGoldenLink, reachPhase } from "../support/studio.js";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const WINDOW = { viewport: { width: 1080, height: 700 } };
const PHONE = { viewport: { width: 390, height: 760 }, isMobile: true, hasTouch: true };

/** Running jumps, each in this direction; the picture is taken some frames after the last. */
const COIN_RUSH_MOMENT = { leaps: "Left Left Left Right Right Right Left Left Left Right".split(" "), frames: 10 };
/** The frames after each flap. */
const RACCOON_FLAPS = [38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 14];
const REFLEX_GREENS = 3;

export function home({ withPage }) {
  return withPage(DESKTOP, async (page) => {
    await stopClock(page);
    await page.goto("./");
    await page.getByTestId("suggestion").waitFor();
    return photograph(page, { type: "jpeg", quality: 88 });
  });
}

/** A race, so that the ghost is in view. */
export function coinRush({ withPage }) {
  return withPage(WINDOW, async (page) => {
    await stopClock(page);
    await startRace(page, "coin-rush");
    for (const direction of COIN_RUSH_MOMENT.leaps) await leap(page, `Arrow${direction}`);
    await stepFrames(page, COIN_RUSH_MOMENT.frames);
    return photograph(page);
  });
}

export function raccoon({ withPage }) {
  return withPage(PHONE, async (page) => {
    await stopClock(page);
    await startRace(page, "raccoon");
    for (const frames of RACCOON_FLAPS) {
      await page.touchscreen.tap(200, 600);
      await stepFrames(page, frames);
    }
    return photograph(page);
  });
}

export function reflex({ withPage }) {
  return withPage(PHONE, async (page) => {
    await stopClock(page);
    await page.goto("reflex/?mode=high-score&length=short&order=cycle&seed=1");
    await page.getByRole("button", { name: "Start" }).tap();
    await reachPhase(page, "playing");
    await page.clock.runFor(FADE_MS);
    const target = page.getByTestId("target");
    for (let green = 1; green <= REFLEX_GREENS; green++) {
      await stepUntil(page, target, "green");
      for (let hit = 0; hit < 4; hit++) {
        await target.tap({ force: true });
        await stepFrames(page, 4);
      }
      if (green < REFLEX_GREENS) await stepUntil(page, target, "red");
    }
    return photograph(page);
  });
}

/** The countdown runs on timers, which the stopped clock holds back. */
async function startRace(page, game) {
  await openGoldenLink(page, game, "Race");
  await page.locator(".arena[data-input=game]").waitFor();
  await loaded(page);
  await page.clock.runFor(COUNTDOWN_MS);
  await reachPhase(page, "playing");
}

async function leap(page, arrow) {
  await page.keyboard.down(arrow);
  await stepFrames(page, 30);
  await page.keyboard.down("Space");
  await stepFrames(page, 15);
  await page.keyboard.up("Space");
  await page.keyboard.up(arrow);
}

async function stepUntil(page, target, kind) {
  for (let step = 0; step < 100; step++) {
    if ((await target.getAttribute("data-kind")) === kind) return;
    await stepFrames(page, 6);
  }
  throw new Error(`The button never turned ${kind}`);
}

/** CSS animations follow the real clock, so they are run to their end, and Reflex's ring is stopped part of the way round. */
async function photograph(page, options = {}) {
  await page.waitForLoadState("networkidle");
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.target.closest(".ring")) animation.pause();
      else animation.finish();
    }
    for (const half of document.querySelector(".ring")?.getAnimations({ subtree: true }) ?? []) half.currentTime = 280;
  });
  return page.screenshot(options);
}
