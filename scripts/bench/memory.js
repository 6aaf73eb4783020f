// Whether memory stays flat over a long session.
import { joinRace } from "./player.js";
import { atMost } from "./report.js";

/** The first part of a session fills caches and compiles code, so growth counts from its end. */
const WARM_UP = 0.2;
const FLAT_KB = 500;

export async function measureMemory({ withPage }, report, { games, minutes }) {
  // Nothing here is timed, so the games can play side by side.
  const sessions = games.map((game) => withPage({}, (page) => playSession(page, game, minutes * 60)));
  for (const { game, warm, last } of await Promise.all(sessions)) {
    report.heading(`Memory of ${game}, over ${minutes} minutes of play`);
    report.figure("Wasm memory at the end", last.wasm / 1000, "kB");
    report.figure("JS heap at the end", last.heap / 1000, "kB");
    report.figure("DOM nodes gained since warming up", last.nodes - warm.nodes, "");
    const growth = last.wasm + last.heap - warm.wasm - warm.heap;
    report.figure("Wasm and heap gained since warming up", growth / 1000, "kB", atMost(FLAT_KB));
  }
}

async function playSession(page, game, seconds) {
  await page.addInitScript(exposeWasmMemory);
  const play = await joinRace(page, game);
  const devtools = await page.context().newCDPSession(page);
  const weigh = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    return {
      heap: (await devtools.send("Runtime.getHeapUsage")).usedSize,
      nodes: (await devtools.send("Memory.getDOMCounters")).nodes,
      wasm: await page.evaluate(() => window.wasmMemory.buffer.byteLength),
    };
  };
  await play(seconds * WARM_UP);
  const warm = await weigh();
  await play(seconds * (1 - WARM_UP));
  return { game, warm, last: await weigh() };
}

/** Runs in the page before any of its own script. */
function exposeWasmMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    window.wasmMemory ??= Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory);
    return instance;
  };
}
