// Renders the real engine offline at full volume, and prints the figures quoted in docs/sound.md.
import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "./support/audio/harness.js";

// One worker, so that the engine is built once.
test.describe.configure({ mode: "default", timeout: 300_000 });

// In dB from full scale.
const CEILING = -1;
const AUDIBLE = -40;
const SILENT = -70;

test("each tune is never silent, never clips, and loops without a click", async ({ studio }) => {
  const rows = await studio.evaluate(async ({ engine, record }) => {
    const rows = [];
    for (const tune of engine.tunes()) {
      const seconds = engine.loopSeconds(tune);
      const sound = await record(seconds + 2, (player) => player.set(tune, false));
      rows.push({
        tune,
        seconds: Math.round(seconds),
        peak: sound.peak(),
        rms: sound.rms(),
        quietestSecond: Math.min(...sound.levels(1)),
        clicks: sound.clicks().length,
        // Both hold the first two seconds of the tune.
        secondPass: Math.abs(sound.between(seconds).rms() - sound.between(0, 2).rms()) < 1,
      });
    }
    return rows;
  });
  console.table(rows);
  expect(new Set(rows.map(({ tune }) => tune)).size).toBe(13);
  for (const row of rows) {
    expect(row.quietestSecond, row.tune).toBeGreaterThan(AUDIBLE);
    expect(row.peak, row.tune).toBeLessThan(CEILING);
    expect(row, row.tune).toMatchObject({ clicks: 0, secondPass: true });
  }
});

test("the click detector finds a bad splice in each tune", async ({ studio }) => {
  const rows = await studio.evaluate(async ({ engine, record }) => {
    const rows = [];
    for (const tune of engine.tunes()) {
      const sound = await record(4, (player) => player.set(tune, false));
      const places = Array.from({ length: 20 }, (_, index) => 0.2 + index * 0.17);
      const isFound = (at) => sound.spliced(at, 0.1037).clicks().some((time) => Math.abs(time - at) < 0.001);
      rows.push({ tune, splices: places.length, found: places.filter(isFound).length });
    }
    return rows;
  });
  console.table(rows);
  // A splice can hide under a drum, or happen to join two equal samples.
  for (const { tune, splices, found } of rows) expect(found, tune).toBeGreaterThan(splices / 2);
});

test("each effect is audible, clean, and ends", async ({ studio }) => {
  const rows = await studio.evaluate(async ({ engine, record }) => {
    const sounds = engine.effects().map((effect) => [effect, (player) => player.play(effect)]);
    const rows = [];
    for (const [effect, start] of [...sounds, ["hold tone", (player) => player.hold(1)]]) {
      const sound = await record(3, (player, time) => time === 0.1 && start(player));
      const loudest50ms = Math.max(...sound.levels(0.05));
      // A reward's fanfare waits for a medal's.
      const tail = sound.between(effect === "Reward" ? 2.8 : 2.3).peak();
      rows.push({ effect, peak: sound.peak(), loudest50ms, tail, clicks: sound.clicks().length });
    }
    return rows;
  });
  console.table(rows);
  expect(new Set(rows.map(({ effect }) => effect)).size).toBeGreaterThan(40);
  for (const { effect, peak, loudest50ms, tail, clicks } of rows) {
    expect(loudest50ms, effect).toBeGreaterThan(-23);
    expect(peak, effect).toBeLessThan(CEILING);
    expect(tail, effect).toBeLessThan(SILENT);
    expect(clicks, effect).toBe(0);
  }
});

test("each Reflex course's music is never silent, and neither clips nor clicks", async ({ studio }) => {
  const folder = new URL("../../public/trail/", import.meta.url);
  const courses = readdirSync(folder)
    .map((file) => [file, readFileSync(new URL(file, folder), "utf8")])
    .filter(([, text]) => /^game reflex$/m.test(text));
  const rows = await studio.evaluate(async ({ engine, record }, courses) => {
    const rows = [];
    for (const [file, text] of courses) {
      const course = new engine.Course(text);
      const sound = await record(15, (player) => {
        player.follow(course, 1);
        course.advance(0.05);
      });
      const quietestSecond = Math.min(...sound.levels(1));
      rows.push({ file, peak: sound.peak(), rms: sound.rms(), quietestSecond, clicks: sound.clicks().length });
    }
    return rows;
  }, courses);
  console.table(rows);
  expect(rows).toHaveLength(4);
  for (const { file, peak, quietestSecond, clicks } of rows) {
    expect(quietestSecond, file).toBeGreaterThan(AUDIBLE);
    expect(peak, file).toBeLessThan(CEILING);
    expect(clicks, file).toBe(0);
  }
});

test("a green is heard as it comes, at any speed and after a pause", async ({ studio }) => {
  const rows = await studio.evaluate(async ({ engine, record }) => {
    // A green comes every 1.5 s of game time.
    const text = `ringtail-course 1\ntitle T\ngame reflex\nworld hills\npace 80\ngoal 1\n${"green beats=1\ngrey beats=1\n".repeat(9)}`;
    const rows = [];
    for (const pace of [0.5, 1, 2]) {
      const course = new engine.Course(text);
      const greens = [];
      let steps = 0;
      const sound = await record(8, (player, time) => {
        const isPaused = time >= 1.15 && time < 1.8;
        player.follow(course, isPaused ? undefined : pace);
        if (isPaused) return;
        if (steps++ % (30 / pace) === 0 && time > 0) greens.push(time);
        course.advance(0.05 * pace);
      });
      const lags = greens.slice(0, -1).map((time) => Math.round((sound.between(time - 0.1, time + 0.1).onset() - 0.1) * 1000));
      rows.push({ pace, greens: lags.length, earliestMs: Math.min(...lags), latestMs: Math.max(...lags) });
    }
    return rows;
  });
  console.table(rows);
  for (const { greens, earliestMs, latestMs } of rows) {
    expect(greens).toBeGreaterThan(0);
    expect(earliestMs).toBeGreaterThan(0);
    expect(latestMs).toBeLessThan(35);
  }
});

test("the busiest tune under a pile of effects does not clip", async ({ studio }) => {
  const pile = await studio.evaluate(async ({ engine, record }) => {
    const effects = engine.effects();
    let first = 0;
    const sound = await record(10, (player, time) => {
      player.set("raccoon-racing", false);
      if (time % 1 === 0) player.hold(1);
      first++;
      effects.forEach((_, index) => player.play(effects[(first + index) % effects.length]));
    });
    return { peak: sound.peak(), rms: sound.rms() };
  });
  console.table({ pile });
  expect(pile.rms).toBeGreaterThan(-18);
  expect(pile.peak).toBeLessThan(CEILING);
});

test("four players scoring together are little louder than one player's coins", async ({ studio }) => {
  const [alone, party] = await studio.evaluate(async ({ engine, record }) => {
    const heard = async (effects, everySteps) => {
      let steps = 0;
      const sound = await record(3, (player) => steps++ % everySteps === 0 && effects.forEach((it) => player.play(it)));
      return { effects: effects.length, peak: sound.peak(), rms: sound.rms() };
    };
    const named = (start) => engine.effects().filter((it) => it.startsWith(start));
    // Ten coins a second, against each seat as often as a party lets it be heard.
    return [await heard(named("Coin").slice(0, 1), 2), await heard(named("Scored"), 6)];
  });
  console.table({ alone, party });
  expect(party.effects).toBe(4);
  expect(party.peak).toBeLessThan(CEILING);
  expect(party.rms).toBeLessThan(alone.rms + 3);
});

test("stopping, hiding, and changing tune or level are clean", async ({ studio }) => {
  const heard = await studio.evaluate(async ({ record }) => {
    const script = {
      0: (player) => player.set("raccoon-gliding", false),
      1: (player) => player.set(undefined, false),
      2: (player) => player.set("raccoon-gliding", false),
      3: (player) => player.set("raccoon-climbing", false),
      4: (player) => player.play("NewRecord"),
      4.2: (player) => player.set("raccoon-climbing", true),
      4.5: (player) => player.play("Bonus"),
      5: (player) => player.set("splash", false),
      6: (player) => player.set("game-over", false),
      7: (player) => player.set(undefined, false),
      8: (player) => player.hold(2),
      8.5: (player) => player.hold(undefined),
    };
    const sound = await record(10, (player, time) => script[time]?.(player));
    const peaks = (...spans) => spans.map((span) => sound.between(...span).peak());
    return {
      clicks: sound.clicks(),
      playing: peaks([2, 3], [3.5, 4], [5, 6], [6.5, 7], [8.3, 8.5]),
      stopped: peaks([1.4, 2], [4.4, 5], [7.4, 8], [8.9, 10]),
    };
  });
  expect(heard.clicks).toEqual([]);
  expect(Math.min(...heard.playing)).toBeGreaterThan(AUDIBLE);
  expect(Math.max(...heard.stopped)).toBeLessThan(SILENT);
});
