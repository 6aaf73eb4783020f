// Plays a race with real key presses, and starts it again whenever it ends.
import { setTimeout as sleep } from "node:timers/promises";
import { GOLDEN } from "../../tests/browser/support/arcade.js";
import { reachPhase, startRace } from "../support/studio.js";

async function hold(keyboard, key, ms) {
  await keyboard.down(key);
  await sleep(ms);
  await keyboard.up(key);
}

/** One short turn of play for each game. None looks at the page, since looking would be measured too. */
export const PLAYERS = {
  async reflex(keyboard) {
    await hold(keyboard, "Space", 60);
    await sleep(190);
  },
  async "coin-rush"(keyboard, turn) {
    const direction = turn % 5 < 3 ? "ArrowRight" : "ArrowLeft";
    await keyboard.down(direction);
    await hold(keyboard, "Space", 250);
    await sleep(450);
    await keyboard.up(direction);
  },
  // A little faster than level flight needs, so that it does not fall.
  async raccoon(keyboard) {
    await hold(keyboard, "Space", 60);
    await sleep(480);
  },
};

/** Starts a race against a golden link's ghost. Returns `play`, as `takeControl` does. */
export async function joinRace(page, game) {
  const play = await takeControl(page, game);
  await startRace(page, game, { readingMs: 0 });
  await page.getByTestId("rival-score").waitFor({ state: "attached" });
  await page.waitForFunction(() => window.audioContext?.state === "running");
  return play;
}

/** Starts a party of two on the keyboard and two bots, on a golden link's course. Returns `play` too. */
export async function joinParty(page, game) {
  const bothPlay = (keyboard, turn) => {
    const keysFor = (names) => ({ down: (key) => keyboard.down(names[key] ?? key), up: (key) => keyboard.up(names[key] ?? key) });
    const keySets = [{ Space: game === "coin-rush" ? "w" : "s", ArrowLeft: "a", ArrowRight: "d" }, { Space: "l" }];
    return Promise.all(keySets.map((names, seat) => PLAYERS[game](keysFor(names), turn + 2 * seat)));
  };
  const begin = async () => {
    await page.getByRole("button", { name: /^(Start|Rematch)$/ }).click();
    await reachPhase(page, "playing");
  };
  const play = await takeControl(page, game, bothPlay, begin);
  await page.goto(`party/#${GOLDEN.find((link) => link.game === game).code}`);
  for (const key of ["s", "l"]) {
    await page.getByRole("button", { name: "Add a bot" }).click();
    await page.keyboard.press(key);
  }
  await begin();
  return play;
}

/** Opens the game's page, and presses Start as soon as it is there. Returns `play` too. */
export async function startAtOnce(page, game) {
  const play = await takeControl(page, game);
  await page.goto(`${game}/?seed=1`, { waitUntil: "commit" });
  await page.getByRole("button", { name: "Start" }).press("Enter");
  await reachPhase(page, "playing");
  return play;
}

/**
 * Returns `play(seconds)`, which goes on until that much time has been spent in play. The page marks each change
 * of phase on its timeline, as `phase:playing` and so on.
 */
async function takeControl(page, game, takeTurn = PLAYERS[game], again = playAgain) {
  let phase;
  await page.exposeFunction("reportPhase", (latest) => (phase = latest));
  await page.addInitScript(watchPhaseAndSound);

  return async function play(seconds) {
    await page.evaluate(() => window.markPhase());
    for (let turn = 0, playedMs = 0; playedMs < seconds * 1000; turn++) {
      if (phase !== "playing") await again(page);
      const start = performance.now();
      await takeTurn(page.keyboard, turn);
      playedMs += performance.now() - start;
    }
    await page.evaluate(() => void performance.mark("phase:unmeasured"));
  };
}

async function playAgain(page) {
  await page.getByRole("button", { name: "Play again" }).click();
  await reachPhase(page, "playing");
}

/** Runs in the page before any of its own script. */
function watchPhaseAndSound() {
  window.markPhase = () => {
    const { phase } = document.querySelector("main").dataset;
    performance.mark(`phase:${phase}`);
    return window.reportPhase(phase);
  };
  new MutationObserver(window.markPhase).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      window.audioContext = this;
    }
  };
}

/** The `[start, end]` of each frame that lies wholly in play, from frames' start times and `{ name, time }` marks. */
export function framesInPlay(starts, marks) {
  const markBefore = (time) => marks.findLast((mark) => mark.time <= time);
  return starts
    .slice(1)
    .map((end, index) => [starts[index], end])
    .filter(([start, end]) => markBefore(start)?.name === "phase:playing" && markBefore(start) === markBefore(end));
}
