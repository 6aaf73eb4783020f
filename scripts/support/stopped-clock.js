// Time that passes only when asked, a frame at a time, so that the same input gives the same pictures.

const DATE = new Date("2026-06-15T12:00:00Z");

/** Call before the page loads. Timers never fire, and the date and all random numbers are fixed. */
export async function stopClock(page) {
  await page.clock.install({ time: DATE.getTime() - 3_600_000 });
  await page.clock.pauseAt(DATE);
  await page.addInitScript(takeOverFrames);
  await page.addInitScript(() => (Math.random = () => 0.5));
}

export function stepFrames(page, count) {
  return page.evaluate((count) => window.stepFrames(count), count);
}

// Playwright's own frames are 16 ms long, and start from however long the page took to load.
function takeOverFrames() {
  const waiting = new Map();
  let [nowMs, lastId] = [0, 0];
  performance.now = () => nowMs;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  const { port1, port2 } = new MessageChannel();
  const nextTask = () => new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(null)));
  window.stepFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) {
      nowMs += 1000 / 60;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(nowMs);
      // Signals reach the page in microtasks.
      await nextTask();
    }
  };
}
