// Moving a party on. These need `holdFrames`.
import { expect } from "./fixtures.js";

export const step = (page) => page.locator("main").getAttribute("data-step");

/** Runs the longest frames that the clock allows, until the party is at one of `steps`. */
export async function runUntil(page, ...steps) {
  const reached = await page.evaluate(async (steps) => {
    const { dataset } = document.querySelector("main");
    // Nothing is painted meanwhile, which would be most of the cost.
    document.body.style.contentVisibility = "hidden";
    for (let frame = 0; frame < 500 && !steps.includes(dataset.step); frame++) await window.runFrames([200]);
    document.body.style.contentVisibility = "";
    return dataset.step;
  }, steps);
  expect(steps).toContain(reached);
}

/** Waits for the round's course and its art, and sits out the countdown. */
export async function beginRound(page) {
  await expect(page.locator("main[data-step=countdown][data-game] .board[aria-busy=false]")).toBeAttached();
  await runUntil(page, "playing");
}
