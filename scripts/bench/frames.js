// What a frame costs, and how many come late, while racing a ghost with the sound on.
import { framesInPlay, joinRace } from "./player.js";
import { atMost, under } from "./report.js";
import { mean, percentile } from "./statistics.js";
import { TRACE_CATEGORIES, frameCosts } from "./trace.js";

/** Half way between a frame on time at 60 Hz and one that has missed a refresh. */
const LATE_MS = 25;

export async function measureFrames({ browser, withPage }, report, { games, seconds, profile }) {
  for (const game of games) {
    report.heading(`Frames of ${game}, ${seconds} s of racing a ghost with sound`);
    const costs = await withPage({}, (page) => traceFrames(browser, page, game, seconds));
    const each = (part) => costs.map((cost) => cost[part]);
    report.figure("Frames traced", costs.length, "");
    report.figure("Script per frame, p99", percentile(each("script"), 99), "ms", atMost(1.5));
    report.figure("  of which on a processor", percentile(each("scriptCpu"), 99), "ms");
    report.figure("Main thread per frame, mean", mean(each("busy")), "ms", atMost(3));
    report.figure("  of which on a processor", mean(each("cpu")), "ms");
    if (profile) printProfile(report, costs);

    const late = (slowdown) => withPage({}, (page) => percentLate(page, game, seconds, slowdown));
    report.figure("Late frames", await late(1), "%", atMost(0));
    report.figure("Late frames, CPU slowed 4×", await late(4), "%", under(1));
  }
}

function printProfile(report, costs) {
  for (const kind in costs[0].kinds) {
    const times = costs.map(({ kinds }) => kinds[kind]);
    report.figure(`  ${kind} (p99 ${percentile(times, 99).toFixed(2)} ms), mean`, mean(times), "ms");
  }
}

async function traceFrames(browser, page, game, seconds) {
  const play = await joinRace(page, game);
  await browser.startTracing(page, { categories: TRACE_CATEGORIES });
  await play(seconds);
  return frameCosts(JSON.parse(await browser.stopTracing()).traceEvents);
}

/** A run of its own, since tracing would itself make frames late. */
async function percentLate(page, game, seconds, slowdown) {
  const play = await joinRace(page, game);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.evaluate(() => {
    window.frameStarts = [];
    requestAnimationFrame(function note(time) {
      window.frameStarts.push(time);
      requestAnimationFrame(note);
    });
  });
  await play(seconds);
  const { starts, marks } = await page.evaluate(() => ({
    starts: window.frameStarts,
    marks: performance.getEntriesByType("mark").map(({ name, startTime }) => ({ name, time: startTime })),
  }));
  return 100 * mean(framesInPlay(starts, marks).map(([start, end]) => Number(end - start > LATE_MS)));
}
