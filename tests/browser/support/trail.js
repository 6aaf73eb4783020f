// Plays the Trail with real keys, under frames that the test holds (see frames.js).
import { readFileSync } from "node:fs";
import { expectPhase } from "./arcade.js";
import { runFrames } from "./frames.js";

const TICK_MS = 1000 / 120;
const MOST_TICKS_IN_A_FRAME = 23;
const KEYS = { L: "ArrowLeft", R: "ArrowRight", H: "Space" };

/** The gold bot's runs, from `cargo run --example trail -- keys 1-`: `{ title, ticks, changes }`. */
export const FIRST_WORLD = JSON.parse(readFileSync(new URL("../../fixtures/first-world.json", import.meta.url), "utf8"));

function passTicks(page, ticks) {
  const frames = [];
  for (let left = ticks; left > 0; left -= MOST_TICKS_IN_A_FRAME) frames.push(Math.min(left, MOST_TICKS_IN_A_FRAME) * TICK_MS);
  return runFrames(page, frames);
}

/** Presses what `run` pressed, on the same ticks, from the start of play to its end. */
export async function follow(page, run) {
  await expectPhase(page, "playing");
  // Half a tick keeps rounding from ever moving a press to the tick before or after.
  await runFrames(page, [0, TICK_MS / 2]);
  const down = new Set();
  let now = 0;
  for (const [tick, letters] of [...run.changes, [run.ticks + MOST_TICKS_IN_A_FRAME, ""]]) {
    const isChanged = (letter) => letters.includes(letter) !== down.has(letter);
    if (!letters.includes("P") && !Object.keys(KEYS).some(isChanged) && tick <= run.ticks) continue;
    await passTicks(page, tick - now);
    now = tick;
    if (letters.includes("P") && down.delete("H")) await page.keyboard.up("Space");
    if (letters.includes("P") && !letters.includes("H")) await page.keyboard.press("Space");
    for (const letter of Object.keys(KEYS).filter(isChanged)) {
      if (down.delete(letter)) await page.keyboard.up(KEYS[letter]);
      else await page.keyboard.down(KEYS[letter]).then(() => down.add(letter));
    }
  }
  await expectPhase(page, "over");
}
