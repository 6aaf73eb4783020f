// What a rewind costs at the end of a three-minute run, beside that run's ghost.
import { GOLDEN } from "../../tests/browser/support/arcade.js";
import { openGoldenLink, reachPhase } from "../support/studio.js";
import { under } from "./report.js";
import { median } from "./statistics.js";

const THREE_MINUTES = 180 * 120;

export async function measureRewind({ withPage }, report, { games, loads }) {
  report.heading(`Rewinding a 3-minute run in practice: the script of its slowest frame, median of ${loads}`);
  const hasLongRun = (game) => GOLDEN.some((link) => link.game === game && link.ticks === THREE_MINUTES);
  for (const game of games.filter(hasLongRun)) {
    const slowest = await withPage({}, (page) => rewind(page, game, loads));
    report.figure(game, median(slowest), "ms", under(16));
    report.figure("  the worst of them", Math.max(...slowest), "ms");
  }
}

async function rewind(page, game, times) {
  await page.addInitScript(timeFrames);
  await openGoldenLink(page, game, "Watch");
  await page.getByRole("button", { name: "Pause" }).press("Enter");
  await page.getByRole("slider", { name: "Position" }).fill(`${THREE_MINUTES / 60 - 12}`);
  await page.getByRole("button", { name: "Practise" }).press("Enter");
  await page.locator("main[data-practice][data-phase=playing]").waitFor();

  const slowest = [];
  for (let count = 1; count <= times; count++) {
    // Raccoon falls by itself, and then searches for a fair start. The others go back at a key.
    await page.keyboard.press("Space");
    if (game !== "raccoon") {
      await page.waitForTimeout(1000);
      await page.keyboard.press("r");
    }
    await page.waitForFunction((count) => window.rewinds.length >= count, count, { polling: 100 });
    await reachPhase(page, "playing");
    slowest.push(await page.evaluate((count) => window.rewinds[count - 1], count));
  }
  return slowest;
}

/** Runs in the page. `rewinds` gets the slowest frame of each, from the one that set it off to its last. */
function timeFrames() {
  const request = window.requestAnimationFrame.bind(window);
  let [previous, slowest] = [0, null];
  window.rewinds = [];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const isRewinding = document.querySelector("[data-testid=rewinding]") !== null;
      const start = performance.now();
      callback(time);
      const ms = performance.now() - start;
      if (!isRewinding && slowest !== null) window.rewinds.push(slowest);
      slowest = isRewinding ? Math.max(slowest ?? previous, ms) : null;
      previous = ms;
    });
}
