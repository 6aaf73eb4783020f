// Measures dist/ against the speed targets, and fails if one is missed. See docs/performance.md.
import { existsSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { DIST } from "../tests/browser/support/server.js";
import { SCREENS, withBuilds } from "./bench/builds.js";
import { measureDownload } from "./bench/download.js";
import { measureFrames } from "./bench/frames.js";
import { measureHistory } from "./bench/history.js";
import { measureIdle } from "./bench/idle.js";
import { measureFirstVisit, measureRepeatVisit } from "./bench/load.js";
import { measureMemory } from "./bench/memory.js";
import { measurePaste } from "./bench/paste.js";
import { PLAYERS } from "./bench/player.js";
import { measurePress } from "./bench/press.js";
import { Report } from "./bench/report.js";
import { measureRewind } from "./bench/rewind.js";
import { measureVerify } from "./bench/verify.js";
import { withStudio } from "./support/studio.js";

/** These measure the other build too, if there is one. */
const COMPARING = {
  download: measureDownload,
  load: measureFirstVisit,
  repeat: measureRepeatVisit,
  frames: measureFrames,
  idle: measureIdle,
  verify: measureVerify,
};
const SECTIONS = { ...COMPARING, press: measurePress, rewind: measureRewind, paste: measurePaste, memory: measureMemory, history: measureHistory };

const USAGE = `node scripts/bench.js [${Object.keys(SECTIONS).join("] [")}]
  --against DIR  also measure the built site in DIR, in turns, and give the ratios
  --game NAME    only this game: ${Object.keys(PLAYERS).join(", ")} (may be repeated)
  --screen NAME  only this screen: ${Object.keys(SCREENS).join(", ")}
  --loads N      loads behind each median (5)
  --seconds N    play behind each frame figure (15)
  --minutes N    play behind the memory figures (10)
  --profile      with frames: where the main thread's time goes`;

function readArguments() {
  const text = { type: "string" };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      against: text,
      game: { ...text, multiple: true },
      screen: { ...text, multiple: true },
      loads: text,
      seconds: text,
      minutes: text,
      profile: { type: "boolean" },
    },
  });
  const amount = (name, usual) => {
    const value = Number(values[name] ?? usual);
    if (!(value > 0)) throw new Error(`--${name} takes a number above zero`);
    return value;
  };
  const choose = (names, table, usual = table) => {
    const unknown = names.find((name) => !Object.hasOwn(table, name));
    if (unknown) throw new Error(`Unknown name '${unknown}'`);
    return names.length > 0 ? names : Object.keys(usual);
  };
  const folders = values.against ? [DIST, path.resolve(values.against)] : [DIST];
  const unbuilt = folders.find((folder) => !existsSync(path.join(folder, "sw.js")));
  if (unbuilt) throw new Error(`${unbuilt} does not hold a release build of the site`);
  return {
    folders,
    sections: choose(positionals, SECTIONS, values.against ? COMPARING : SECTIONS),
    games: choose(values.game ?? [], PLAYERS),
    screens: choose(values.screen ?? [], SCREENS),
    loads: amount("loads", 5),
    seconds: amount("seconds", 15),
    minutes: amount("minutes", 10),
    profile: values.profile,
  };
}

let options;
try {
  options = readArguments();
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exit(2);
}

const report = new Report();
await withStudio((studio) =>
  withBuilds(studio, options.folders, async (builds) => {
    const machine = `${os.availableParallelism()} cores of ${os.cpus()[0].model}`;
    console.log(`Chromium ${studio.browser.version()}, ${machine}, load average ${os.loadavg()[0].toFixed(1)}`);
    if (builds.length > 1) console.log(`Columns: this build, ${builds[1].folder}, and the first over the second`);
    for (const section of options.sections) await SECTIONS[section]({ ...studio, builds }, report, options);
  }),
);
console.log(`\nTargets missed: ${report.misses}, in ${(process.uptime() / 60).toFixed(1)} minutes`);
process.exitCode = report.misses > 0 ? 1 : 0;
