// First paint, layout shift and time until ready, over a slow connection.
import { setTimeout as sleep } from "node:timers/promises";
import { GOLDEN } from "../../tests/browser/support/arcade.js";
import { install } from "../../tests/browser/support/site.js";
import { reachPhase } from "../support/studio.js";
import { SCREENS, inTurns } from "./builds.js";
import { atMost } from "./report.js";
import { median } from "./statistics.js";

const BYTES_PER_SECOND = 1_600_000 / 8;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_PER_SECOND,
  uploadThroughput: BYTES_PER_SECOND,
};
/** Opening a tab keeps the browser busy for a moment, which is no part of the visit. */
const NEW_TAB_MS = 300;

const GAME_IS_READY = { label: "The game is ready", selector: ".board[aria-busy=false]", targetMs: 3500 };

/** Each visit has moments to time, in the order in which they come, and a way to prove the last of them. */
const HOME = {
  name: "home",
  address: "./",
  moments: [{ label: "Home answers", selector: "main.home", targetMs: 2500 }],
  prove: (page) => page.locator(".game-card").first().click().then(() => reachPhase(page, "ready")),
};
const pageOf = (game) => ({ name: game, address: `${game}/`, moments: [GAME_IS_READY], prove: startByEnter });
const linkTo = (game) => ({
  name: `a link to a run of ${game}`,
  address: `replay/#${GOLDEN.findLast((link) => link.game === game).code}`,
  moments: [{ label: "The challenge shows", selector: "[data-testid=verified-score]", targetMs: 2500 }, GAME_IS_READY],
  prove: startByEnter,
});

async function startByEnter(page) {
  await page.keyboard.press("Enter");
  await reachPhase(page, "playing");
}

export async function measureFirstVisit({ builds }, report, { games, loads }) {
  for (const visit of [HOME, ...games.map(linkTo), ...games.map(pageOf)]) {
    report.heading(`First visit to ${visit.name} at 1.6 Mbit/s with 150 ms latency, median of ${loads}`);
    const samples = await inTurns(builds, loads, ({ withPage }) => withPage({}, (page) => visitFirst(page, visit)));
    const each = (summary, read) => samples.map((ofBuild) => summary(ofBuild.map(read)));
    report.figure("First contentful paint", each(median, (it) => it.paintMs), "ms", atMost(450));
    report.figure("Layout shift, worst load", each((shifts) => Math.max(...shifts), (it) => it.shift), "score", atMost(0));
    visit.moments.forEach(({ label, targetMs }, index) => {
      report.figure(label, each(median, (it) => it.momentsMs[index]), "ms", atMost(targetMs));
    });
  }
}

export async function measureRepeatVisit({ builds }, report, { games, screens, loads }) {
  for (const screen of screens) {
    report.heading(`Repeat visit until ready, ${screen}, median of ${loads}`);
    await withInstalled(builds, SCREENS[screen], async (profiles) => {
      for (const visit of [HOME, ...games.map(pageOf)]) {
        const times = await inTurns(profiles, loads, (profile) => visitAgain(profile, visit));
        report.figure(visit.name, times.map(median), "ms");
      }
    });
  }
}

/** Lends `work` a browser profile for each build, with its service worker installed and no tab open. */
function withInstalled([build, ...others], screen, work, profiles = []) {
  if (!build) return work(profiles);
  return build.withPage({ ...screen, serviceWorkers: "allow" }, async (page) => {
    await install(page, "./");
    await page.close();
    return withInstalled(others, screen, work, [...profiles, page.context()]);
  });
}

async function visitFirst(page, visit) {
  const { momentsMs } = await load(page, visit);
  const paintMs = await page.evaluate(() => window.loading.paintMs);
  await page.waitForLoadState("networkidle");
  const shift = await page.evaluate(() => window.loading.shift);
  await visit.prove(page);
  return { momentsMs, paintMs, shift };
}

/** It starts no run, which the next visit would find paused. */
async function visitAgain(profile, visit) {
  const page = await profile.newPage();
  await sleep(NEW_TAB_MS);
  const { momentsMs, response } = await load(page, visit);
  if (!response.fromServiceWorker()) throw new Error("The service worker did not serve the repeat visit");
  await page.close();
  return momentsMs.at(-1);
}

async function load(page, { address, moments }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(watchLoad, moments.map(({ selector }) => selector));
  const response = await page.goto(address, { waitUntil: "commit" });
  return { response, momentsMs: await page.evaluate(() => window.loading.momentsMs) };
}

/** Runs in the page before any of its own script. */
function watchLoad(selectors) {
  const observe = (type, onEntry) =>
    new PerformanceObserver((list) => list.getEntries().forEach(onEntry)).observe({ type, buffered: true });

  const paintMs = new Promise((resolve) =>
    observe("paint", ({ name, startTime }) => name === "first-contentful-paint" && resolve(startTime)),
  );

  /** The end of the first frame in which the app, and not the shell, shows it. */
  const whenShown = (selector) =>
    new Promise((resolve, reject) => {
      const changes = new MutationObserver(() => {
        if (document.getElementById("shell") || !document.querySelector(selector)) return;
        changes.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      changes.observe(document, { subtree: true, childList: true, attributes: true });
      setTimeout(() => reject(new Error(`No ${selector} after a minute`)), 60_000);
    });

  window.loading = { paintMs, momentsMs: Promise.all(selectors.map(whenShown)), shift: 0 };
  observe("layout-shift", ({ value }) => (window.loading.shift += value));
}
