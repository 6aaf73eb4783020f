// The audio engine on a real AudioContext: gestures, suspension, and doing no needless work.
import { expect, test } from "./support/audio/harness.js";

// One worker, so that the engine is built once.
test.describe.configure({ mode: "default" });

const state = (live) => live.evaluate(({ log }) => log.contexts[0].state);
const notes = (live) => live.evaluate(({ log }) => log.notes);
const notesFromEffect = (live) => live.evaluate(({ audio, notesFrom }) => notesFrom(() => audio.play("Star")));

async function unlock(live) {
  await live.evaluate(({ audio }) => audio.unlock());
  await expect.poll(() => state(live)).toBe("running");
}

test("sounds due before the first gesture leave no backlog", async ({ live }) => {
  const seen = await live.evaluate(({ audio, log, notesFrom }) => {
    const unlockOnce = (handle) => notesFrom(() => handle.unlock());
    const withoutSounds = unlockOnce(audio.constructor.create());
    audio.play("Bonus");
    audio.hold(1000);
    const contextsOfItsOwn = log.contexts.length - 1;
    return { contextsOfItsOwn, backlog: unlockOnce(audio) - withoutSounds };
  });
  expect(seen).toEqual({ contextsOfItsOwn: 0, backlog: 0 });
});

test("the first gesture's own effect plays, and starts a tune set before it", async ({ live }) => {
  const firstEffect = await live.evaluate(({ audio, notesFrom }) => {
    audio.setTune("splash");
    audio.unlock();
    return notesFrom(() => audio.play("Select"));
  });
  expect(firstEffect).toBe(1);
  await expect.poll(() => notes(live)).toBeGreaterThan(15);
});

test("a suspended context drops effects, and the next gesture resumes it", async ({ live }) => {
  await unlock(live);
  await live.evaluate(({ log }) => log.contexts[0].suspend());
  await expect.poll(() => live.evaluate(({ audio, notesFrom }) => notesFrom(() => audio.hold(500)))).toBe(0);
  expect(await notesFromEffect(live)).toBe(0);
  await unlock(live);
  expect(await notesFromEffect(live)).toBeGreaterThan(0);
  expect(await live.evaluate(({ log }) => log.contexts.length)).toBe(1);
});

test("when a resume is refused, the effects that waited for it are discarded", async ({ live }) => {
  await unlock(live);
  await live.evaluate(async ({ audio, log }) => {
    const [context] = log.contexts;
    await context.suspend();
    context.resume = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
    const discarded = new Promise((resolve) => (GainNode.prototype.disconnect = resolve));
    audio.unlock();
    audio.play("Bonus");
    await discarded;
  });
  expect(await notesFromEffect(live)).toBe(0);
});

test("the timer runs only while music can be heard", async ({ live }) => {
  await unlock(live);
  const timers = await live.evaluate(({ audio, log }) =>
    [
      () => audio.setTune(undefined),
      () => audio.setTune("reflex"),
      () => audio.setTune("game-over"),
      () => audio.setHidden(true),
      () => audio.setHidden(false),
      () => audio.setVolumes(0, 1),
      () => audio.setVolumes(0.2, 0),
      () => audio.setTune(undefined),
    ].map((step) => {
      step();
      return log.timers.size;
    }),
  );
  expect(timers).toEqual([0, 1, 1, 0, 1, 0, 1, 0]);
});

test("no effect is scheduled at volume 0 or while hidden", async ({ live }) => {
  await unlock(live);
  await live.evaluate(({ audio }) => audio.setVolumes(1, 0));
  expect(await notesFromEffect(live)).toBe(0);
  await live.evaluate(({ audio }) => [audio.setVolumes(1, 1), audio.setHidden(true)]);
  expect(await notesFromEffect(live)).toBe(0);
  await live.evaluate(({ audio }) => audio.setHidden(false));
  expect(await notesFromEffect(live)).toBeGreaterThan(0);
});

test.describe("without Web Audio", () => {
  test.use({ webAudio: false });

  test("every call is harmless", async ({ live }) => {
    const work = await live.evaluate(({ audio, log }) => {
      audio.setTune("reflex");
      audio.unlock();
      audio.setVolumes(0.5, 0.5);
      audio.play("Confirm");
      audio.hold(1000);
      audio.hold(undefined);
      audio.setHidden(true);
      return log.notes + log.timers.size;
    });
    expect(work).toBe(0);
  });
});
