// Whether play is smooth: the longest frame as a run begins, and how many frames come late.
import { SCREENS, inTurns } from "./builds.js";
import { framesInPlay, joinParty, joinRace, startAtOnce } from "./player.js";
import { atMost, under } from "./report.js";
import { mean } from "./statistics.js";
import { TRACE_CATEGORIES, frameCosts } from "./trace.js";

/** Half way between a frame on time at 60 Hz and one that has missed a refresh. */
const LATE_MS = 25;
const OPENING_SECONDS = 5;
const SLOWDOWN = 4;

export async function measureFrames({ browser, builds }, report, { games, screens, seconds, profile }) {
  for (const screen of screens) {
    for (const game of games) {
      report.heading(`Frames of ${game}, ${screen}, with sound`);
      const each = async (use) => (await inTurns(builds, 1, ({ withPage }) => withPage(SCREENS[screen], use))).flat();
      const time = (begin, length, slowdown = 1) => each((page) => timeFrames(page, game, begin, length, slowdown));

      // Without a GPU, a phone's pixels cost what they would on no phone, so it has no targets.
      const isDesktop = screen === "desktop";
      if (isDesktop) {
        const [started, raced] = [await time(startAtOnce, OPENING_SECONDS), await time(joinRace, seconds)];
        report.figure("Longest frame in 5 s, Start at once", started.map(longestOpeningFrame), "ms", atMost(50));
        report.figure("Longest frame in 5 s, Race at once", raced.map(longestOpeningFrame), "ms", atMost(50));
        report.figure(`Late frames in ${seconds} s`, raced.map(percentLate), "%", under(0.5));
      }
      const slowed = (await time(joinRace, seconds, SLOWDOWN)).map(percentLate);
      report.figure(`Late frames in ${seconds} s, CPU slowed ${SLOWDOWN}×`, slowed, "%", ...(isDesktop ? [under(5)] : []));
      const party = (await time(joinParty, seconds, SLOWDOWN)).map(percentLate);
      report.figure("  in a party of four", party, "%", ...(isDesktop ? [under(5)] : []));

      if (profile) reportCosts(report, await each((page) => traceFrames(browser, page, game, seconds)));
    }
  }
}

/** Without tracing, which would itself make frames late. */
async function timeFrames(page, game, begin, seconds, slowdown) {
  await page.addInitScript(() => {
    window.frameStarts = [];
    requestAnimationFrame(function note(time) {
      window.frameStarts.push(time);
      requestAnimationFrame(note);
    });
  });
  const play = await begin(page, game);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await play(seconds);
  return page.evaluate(() => ({
    starts: window.frameStarts,
    marks: performance
      .getEntriesByType("mark")
      .filter(({ name }) => name.startsWith("phase:"))
      .map(({ name, startTime }) => ({ name, time: startTime })),
  }));
}

function percentLate({ starts, marks }) {
  return 100 * mean(framesInPlay(starts, marks).map(([start, end]) => Number(end - start > LATE_MS)));
}

/** The frame in which play begins counts too. */
function longestOpeningFrame({ starts, marks }) {
  const from = marks.find(({ name }) => name === "phase:playing").time;
  const stop = marks.find(({ name, time }) => time > from && name !== "phase:playing").time;
  const to = Math.min(from + OPENING_SECONDS * 1000, stop);
  const frames = starts.slice(1).map((end, index) => [starts[index], end]);
  return Math.round(Math.max(...frames.filter(([start, end]) => end > from && start < to).map(([start, end]) => end - start)));
}

async function traceFrames(browser, page, game, seconds) {
  const play = await joinRace(page, game);
  await browser.startTracing(page, { categories: TRACE_CATEGORIES });
  await play(seconds);
  return { frames: frameCosts(JSON.parse(await browser.stopTracing()).traceEvents) };
}

function reportCosts(report, traces) {
  const means = (read) => traces.map(({ frames }) => mean(frames.map(read)));
  report.figure("Main thread per frame, on a processor", means(({ cpu }) => cpu), "ms");
  for (const kind in traces[0].frames[0].kinds) report.figure(`  ${kind}`, means(({ kinds }) => kinds[kind]), "ms");
}
