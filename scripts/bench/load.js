// First paint, layout shift and time until ready, over a slow connection.
import { install } from "../../tests/browser/support/site.js";
import { reachPhase } from "../support/studio.js";
import { atMost } from "./report.js";
import { median, sample } from "./statistics.js";

const BYTES_PER_SECOND = 1_600_000 / 8;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_PER_SECOND,
  uploadThroughput: BYTES_PER_SECOND,
};

export async function measureLoad({ withPage }, report, { games, loads }) {
  for (const route of ["home", ...games]) {
    report.heading(`Loading ${route} at 1.6 Mbit/s with 150 ms latency, median of ${loads}`);
    const cold = await sample(loads, () => withPage({}, (page) => load(page, route)));
    const repeat = await withPage({ serviceWorkers: "allow" }, (page) => loadAgain(page, route, loads));
    const middle = (visits, name) => median(visits.map((visit) => visit[name]));
    report.figure("First contentful paint", middle(cold, "paintMs"), "ms", atMost(450));
    report.figure("Layout shift, worst load", Math.max(...cold.map(({ shift }) => shift)), "score", atMost(0));
    report.figure("Ready to play", middle(cold, "readyMs"), "ms", atMost(1800));
    report.figure("Ready to play, repeat visit", middle(repeat, "readyMs"), "ms", atMost(300));
  }
}

async function loadAgain(firstPage, route, loads) {
  const context = firstPage.context();
  await install(firstPage, "./");
  await firstPage.close();
  return sample(loads, async () => {
    const page = await context.newPage();
    const visit = await load(page, route);
    if (!visit.isFromWorker) throw new Error("The service worker did not serve the repeat visit");
    await page.close();
    return visit;
  });
}

async function load(page, route) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(watchLoad);
  const response = await page.goto(route === "home" ? "./" : `${route}/`, { waitUntil: "commit" });
  const readyMs = await page.evaluate(() => window.loading.readyMs);
  const paintMs = await page.evaluate(() => window.loading.paintMs);
  await page.waitForLoadState("networkidle");
  const shift = await page.evaluate(() => window.loading.shift);
  if (route !== "home") {
    await page.keyboard.press("Enter");
    await reachPhase(page, "playing");
  }
  return { readyMs, paintMs, shift, isFromWorker: response.fromServiceWorker() };
}

/** Runs in the page before any of its own script. */
function watchLoad() {
  const observe = (type, onEntry) =>
    new PerformanceObserver((list) => list.getEntries().forEach(onEntry)).observe({ type, buffered: true });

  const paintMs = new Promise((resolve) =>
    observe("paint", ({ name, startTime }) => name === "first-contentful-paint" && resolve(startTime)),
  );

  // The app asks for all of a page's art as it builds the page, so the last picture in marks the end.
  const artIsIn = new Promise((resolve, reject) => {
    let awaited = 0;
    const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
    Object.defineProperty(HTMLImageElement.prototype, "src", {
      ...source,
      set(address) {
        source.set.call(this, address);
        awaited += 1;
        this.addEventListener("load", () => --awaited === 0 && resolve());
        this.addEventListener("error", () => reject(new Error(`${this.src} did not load`)));
      },
    });
    setTimeout(() => reject(new Error("The page's art was not in after a minute")), 60_000);
  });
  const afterNextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const readyMs = artIsIn.then(afterNextFrame).then(() => {
    if (document.getElementById("shell")) throw new Error("The art is in, but the app has not replaced the shell");
    return performance.now();
  });

  window.loading = { paintMs, readyMs, shift: 0 };
  observe("layout-shift", ({ value }) => (window.loading.shift += value));
}
