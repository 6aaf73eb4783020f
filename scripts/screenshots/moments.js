// The moments that the README shows. Each plays the real build under a stopped clock, and returns a picture.
import { stepFrames, stopClock } from "../support/stopped-clock.js";
import { openGoldenLink, startRace } from "../support/studio.js";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** Running jumps, each in this direction; the picture is taken some frames after the last. */
const COIN_RUSH_MOMENT = { leaps: "Left Left Left Right Right Right Left Left Left Right".split(" "), frames: 10 };
/** In the scrubber's half seconds, and then frames played from there. */
const RACCOON_MOMENT = { notch: 29, frames: 31 };
const REFLEX_GREENS = 3;

export function home({ withPage }) {
  return withPage(DESKTOP, async (page) => {
    await stopClock(page);
    await page.goto("./");
    await page.getByText("No score yet").first().waitFor();
    return photograph(page, page, { type: "jpeg", quality: 88 });
  });
}

/** A race, so that the ghost is in view. */
export function coinRush({ withPage }) {
  return withPage(DESKTOP, async (page) => {
    await stopClock(page);
    await startRace(page, "coin-rush");
    for (const direction of COIN_RUSH_MOMENT.leaps) await leap(page, `Arrow${direction}`);
    await stepFrames(page, COIN_RUSH_MOMENT.frames);
    return photograph(page, page.locator(".stage"));
  });
}

export function raccoon({ withPage }) {
  return withPage(DESKTOP, async (page) => {
    await stopClock(page);
    await openGoldenLink(page, "raccoon", "Watch");
    await page.getByRole("slider", { name: "Position" }).fill(String(RACCOON_MOMENT.notch));
    await stepFrames(page, RACCOON_MOMENT.frames);
    return photograph(page, page.locator(".stage"));
  });
}

export function reflex({ withPage }) {
  return withPage(PHONE, async (page) => {
    await stopClock(page);
    await page.goto("reflex/?mode=high-score&length=short&order=cycle&seed=1");
    await page.getByRole("button", { name: "Start" }).tap();
    const target = page.getByTestId("target");
    for (let green = 1; green <= REFLEX_GREENS; green++) {
      await stepUntil(page, target, "green");
      for (let hit = 0; hit < 4; hit++) {
        await target.tap({ force: true });
        await stepFrames(page, 4);
      }
      if (green < REFLEX_GREENS) await stepUntil(page, target, "red");
    }
    return photograph(page, page);
  });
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

/** CSS animations follow the real clock, so they are run to their end. */
async function photograph(page, subject, options = {}) {
  await page.waitForLoadState("networkidle");
  return subject.screenshot({ animations: "disabled", ...options });
}
