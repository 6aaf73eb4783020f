// Plays Reflex by the faces on screen. It needs frozen time.
import { FACE_MS, advance, endRun, face, phase, settle, start, tap } from "./arcade.js";

/** A tick takes no more presses than this. */
const PRESSES_PER_TICK = 4;

/** Presses Space `times` times in bursts 200 ms apart, so that up to 16 land on one face. */
export async function mash(page, times) {
  for (let count = 1; count <= times; count++) {
    await page.keyboard.press("Space");
    if (count % PRESSES_PER_TICK === 0 && count < times) await advance(page, 200);
  }
  await advance(page, 200);
}

/** Starts, hits the opening good face `score` times, and ends the run. */
export async function scoreAndEnd(page, score) {
  await start(page);
  await mash(page, score);
  await endRun(page);
}

/** Hits each green of a High-score run once, `reactionMs(nth green)` after it shows. Returns the faces seen. */
export async function hitEveryGreen(page, reactionMs) {
  const faces = [];
  let greens = 0;
  while ((await phase(page)) === "playing") {
    faces.push(await face(page));
    if (faces.at(-1) === "green") {
      const wait = reactionMs(greens++);
      await advance(page, wait);
      await tap(page, 1, FACE_MS - wait);
    } else {
      await advance(page, FACE_MS);
    }
  }
  await settle(page);
  return faces;
}
