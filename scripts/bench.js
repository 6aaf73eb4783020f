// Measures dist/ against the speed targets, and fails if one is missed. See docs/performance.md.
import os from "node:os";
import { parseArgs } from "node:util";
import { measureDownload } from "./bench/download.js";
import { measureFrames } from "./bench/frames.js";
import { measureLoad } from "./bench/load.js";
import { measureMemory } from "./bench/memory.js";
import { PLAYERS } from "./bench/player.js";
import { measurePress } from "./bench/press.js";
import { Report } from "./bench/report.js";
import { measureVerify } from "./bench/verify.js";
import { withStudio } from "./support/studio.js";

const SECTIONS = {
  download: measureDownload,
  load: measureLoad,
  frames: measureFrames,
  press: measurePress,
  verify: measureVerify,
  memory: measureMemory,
};

const USAGE = `node scripts/bench.js [${Object.keys(SECTIONS).join("] [")}]
  --game NAME   only this game: ${Object.keys(PLAYERS).join(", ")} (may be repeated)
  --loads N     loads behind each median (5)
  --seconds N   play behind each frame figure (30)
  --minutes N   play behind the memory figures (10)
  --profile     with frames: where the main thread's time goes`;

function readArguments() {
  const text = { type: "string" };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      game: { ...text, multiple: true },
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
  const choose = (names, table) => {
    const unknown = names.find((name) => !Object.hasOwn(table, name));
    if (unknown) throw new Error(`Unknown name '${unknown}'`);
    return names.length > 0 ? names : Object.keys(table);
  };
  return {
    sections: choose(positionals, SECTIONS),
    games: choose(values.game ?? [], PLAYERS),
    loads: amount("loads", 5),
    seconds: amount("seconds", 30),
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
await withStudio(async (studio) => {
  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0].model}`;
  console.log(`Chromium ${studio.browser.version()}, ${machine}, load average ${os.loadavg()[0].toFixed(1)}`);
  for (const section of options.sections) await SECTIONS[section](studio, report, options);
});
console.log(`\nTargets missed: ${report.misses}`);
process.exitCode = report.misses > 0 ? 1 : 0;
