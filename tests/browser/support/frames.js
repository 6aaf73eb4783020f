// Animation frames that come only when a test asks, each of a length that it chooses. Timers stay real.

/** Call before opening a page. */
export async function holdFrames(page) {
  await page.addInitScript(() => {
    const waiting = new Map();
    let [now, lastRequest] = [0, 0];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => {
      waiting.set(++lastRequest, callback);
      return lastRequest;
    };
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    window.runFrames = async (lengths) => {
      for (const length of lengths) {
        now += length;
        for (const [request, callback] of [...waiting]) if (waiting.delete(request)) callback(now);
        // A browser lets the app's queued effects run between two frames.
        await new Promise(nextTask);
      }
    };
    function nextTask(resolve) {
      const channel = new MessageChannel();
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
    }
  });
}

/** Runs one frame for each of `lengths`, in milliseconds. */
export const runFrames = (page, lengths) => page.evaluate((lengths) => window.runFrames(lengths), lengths);

/** Runs `ms` of play in long frames. */
export const runFor = (page, ms) => runFrames(page, Array(Math.ceil(ms / 100)).fill(100));
