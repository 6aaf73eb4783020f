// What is left running, or left behind.
import { GAMES, GOLDEN, button, expectPhase, loaded, open, panel, pause, pickOption, start } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { holdFrames, runFor } from "./support/frames.js";
import { forgetUnfinished } from "./support/saves.js";
import { atRest } from "./support/tours.js";

const WASM_PAGE = 64 * 1024;
/** `reactive_graph` keeps about this much at each change of route, for readers of a signal that have gone. */
const BYTES_KEPT_BY_A_ROUTE = 2048;

/** How far wasm memory may grow. The heap may start just short of a page's end, so one page says nothing about a leak. */
const allowance = (routeChanges) => (Math.ceil((routeChanges * BYTES_KEPT_BY_A_ROUTE) / WASM_PAGE) + 1) * WASM_PAGE;

/** Runs in the page, after `holdFrames`: counts what has been asked for, and has neither come nor been cancelled. */
function countPending() {
  const track = (start, stop, repeats) => {
    const [pending, begin, end] = [new Set(), window[start], window[stop]];
    window[start] = (callback, ...rest) => {
      const id = begin((...args) => {
        if (!repeats) pending.delete(id);
        callback(...args);
      }, ...rest);
      pending.add(id);
      return id;
    };
    window[stop] = (id) => {
      pending.delete(id);
      end(id);
    };
    return pending;
  };
  window.pending = {
    frames: track("requestAnimationFrame", "cancelAnimationFrame", false),
    timeouts: track("setTimeout", "clearTimeout", false),
    intervals: track("setInterval", "clearInterval", true),
  };
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
      const made = await instantiate(...args);
      window.wasmMemory ??= Object.values((made.instance ?? made).exports).find((item) => item instanceof WebAssembly.Memory);
      return made;
    };
  }
}

test.use({ viewport: { width: 640, height: 480 } });
test.beforeEach(async ({ page }) => {
  await holdFrames(page);
  await page.addInitScript(countPending);
});

const frameLoops = (page) => page.evaluate(() => window.pending.frames.size);

async function footprint(page, devtools) {
  await expect.poll(() => page.evaluate(() => window.pending.timeouts.size)).toBe(0);
  await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const running = await page.evaluate(() => ({
    frames: window.pending.frames.size,
    intervals: window.pending.intervals.size,
    wasmBytes: window.wasmMemory.buffer.byteLength,
  }));
  return { nodes, listeners: jsEventListeners, ...running };
}

// One visit shows a node, a listener or a timer that is left behind. Memory takes many.
const STAYS = [{ game: "raccoon", count: 3, tag: [] }, ...Object.keys(GAMES).map((game) => ({ game, count: 20, tag: "@long" }))];

for (const { game, count, tag } of STAYS) {
  test(`Leaving: ${count} visits to ${game}, each left in mid-play, leave nothing behind`, { tag }, async ({ page }) => {
    test.slow();
    // Muted, since each note of the music is an object that lives for a while.
    await open(page, `records/?history=${game}`);
    await page.keyboard.press("m");
    const devtools = await page.context().newCDPSession(page);
    const visit = async () => {
      await page.locator(`main a[href$="${game}"], main a[href$="${game}/"]`).press("Enter");
      await expectPhase(page, "ready");
      await loaded(page);
      await page.keyboard.press("Enter");
      await page.keyboard.press("Space");
      await runFor(page, 300);
      await expectPhase(page, "playing");
      await page.goBack();
      await expect(page.locator("main.records")).toBeVisible();
      // The run that was left is kept on purpose. Without it, the next visit is like this one.
      await forgetUnfinished(page);
    };
    // The first visits load art, and let the allocator reach its size.
    for (let visits = 0; visits < 2; visits++) await visit();
    // The start-up script's own timers last up to 11 s.
    await expect.poll(() => page.evaluate(() => window.pending.timeouts.size), { timeout: 30_000 }).toBe(0);
    // Each SVG picture is a document of its own, which the browser lets go of a little later.
    let baseline;
    await expect.poll(async () => (baseline = await footprint(page, devtools)).nodes).toBeLessThan(1500);
    expect(baseline.frames).toBe(0);
    for (let visits = 0; visits < count; visits++) await visit();
    const limits = { ...baseline, wasmBytes: baseline.wasmBytes + allowance(2 * count) };
    const growth = async () => Object.entries(await footprint(page, devtools)).filter(([what, now]) => now > limits[what]);
    await expect.poll(growth, `more than ${JSON.stringify(limits)}`).toEqual([]);
  });
}

// Wasm memory grows 64 kB at a time, so twenty visits can hide a leak of a few kilobytes each.
test("Leaving: 200 changes of route take no more wasm memory than about 2 kB each", { tag: "@long" }, async ({ page }) => {
  test.slow();
  await open(page, "./");
  const bytesAfter = (visits) =>
    page.evaluate(async (visits) => {
      for (let step = 0; step < 2 * visits; step++) {
        const wasHome = Boolean(document.querySelector("main.home"));
        // Going back keeps the router's own history from growing.
        if (wasHome) document.querySelector("a[data-game=reflex]").click();
        else history.back();
        while (Boolean(document.querySelector("main.home")) === wasHome) await new Promise((resolve) => setTimeout(resolve));
      }
      return window.wasmMemory.buffer.byteLength;
    }, visits);
  const baseline = await bytesAfter(10);
  expect((await bytesAfter(100)) - baseline).toBeLessThanOrEqual(allowance(200));
});

test("menus run no frame loop", async ({ page }) => {
  for (const address of ["./", "reflex/", "daily/", "records/", "settings/"]) {
    await open(page, address);
    await runFor(page, 200);
    expect(await frameLoops(page), address).toBe(0);
  }
});

test("a game runs one frame loop, and none while paused, over, or with its demo stopped", async ({ page }) => {
  const expectLoops = async (count) => {
    await atRest(page);
    await runFor(page, 200);
    expect(await frameLoops(page)).toBe(count);
  };
  await open(page, "coin-rush/");
  await expectLoops(1);
  await pickOption(page, "Bot demo");
  await expectLoops(0);
  await start(page);
  await expectLoops(1);
  await pause(page);
  await expectLoops(0);
  await button(page, "End run").click();
  await expectLoops(0);

  await open(page, `replay/#${GOLDEN[1].code}`);
  await expect(panel(page, "Challenge")).toBeVisible();
  await loaded(page);
  await expectLoops(0);
  await button(page, "Watch").click();
  await expectLoops(1);
  await button(page, "Pause").click();
  await expectLoops(0);
});
