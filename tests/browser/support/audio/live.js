// Runs in the page: watches the real engine play on a real AudioContext.

/** The handle that pages use, and a log of the contexts, notes and repeating timers that it starts. */
export async function watchLive({ webAudio }) {
  const log = { contexts: [], notes: 0, timers: new Set() };
  const { AudioContext, setInterval, clearInterval } = window;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      log.contexts.push(this);
    }
    createOscillator() {
      log.notes++;
      return super.createOscillator();
    }
  };
  window.setInterval = (...args) => {
    const id = setInterval(...args);
    log.timers.add(id);
    return id;
  };
  window.clearInterval = (id) => {
    log.timers.delete(id);
    clearInterval(id);
  };
  if (!webAudio) delete window.AudioContext;

  // Only now, because the bindings look up AudioContext as they load.
  const engine = await import("./engine/render_audio.js");
  await engine.default();
  const audio = engine.Live.create();
  const notesFrom = (act) => {
    const before = log.notes;
    act();
    return log.notes - before;
  };
  return { audio, log, notesFrom };
}
