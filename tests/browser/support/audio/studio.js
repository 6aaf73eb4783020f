// Runs in the page: plays the real engine into an OfflineAudioContext.
import init, * as engine from "./engine/render_audio.js";
import { Recording } from "./recording.js";

await init();

export { engine };

const RATE = 48_000;
const STEP_SECONDS = 0.05;
/** Chromium's limiter starts closed, and has opened by then. Recordings start here. */
const WARM_UP_STEPS = 10;

/**
 * Renders `seconds` of sound. The clock stops 20 times a second for `direct(player, time)`,
 * and for the top-up that a timer does in play.
 */
export async function record(seconds, direct) {
  const warmUp = WARM_UP_STEPS * STEP_SECONDS;
  const context = new OfflineAudioContext(2, Math.ceil((warmUp + seconds) * RATE), RATE);
  const player = new engine.Offline(context);
  for (let step = 0; (step + 1) * STEP_SECONDS < seconds; step++) {
    context.suspend(warmUp + step * STEP_SECONDS).then(() => {
      try {
        direct(player, step / (1 / STEP_SECONDS));
        player.topUp();
      } finally {
        context.resume();
      }
    });
  }
  const buffer = await context.startRendering();
  player.free();
  const channels = [0, 1].map((channel) => buffer.getChannelData(channel).subarray(warmUp * RATE));
  return new Recording(channels, RATE);
}
