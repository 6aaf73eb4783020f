// Reads a Chromium trace: what the page's main thread did in each frame of play.
import { framesInPlay } from "./player.js";

export const TRACE_CATEGORIES = [
  "devtools.timeline",
  "disabled-by-default-devtools.timeline",
  "v8.execute",
  "blink.user_timing",
];

const KINDS = {
  script: ["EvaluateScript", "EventDispatch", "FireAnimationFrame", "FunctionCall", "RunMicrotasks", "TimerFire"],
  "garbage collection": ["MinorGC", "MajorGC"],
  style: ["UpdateLayoutTree"],
  layout: ["Layout"],
  "pre-paint": ["PrePaint"],
  paint: ["Paint", "PaintImage"],
  layerize: ["Layerize", "UpdateLayer"],
  commit: ["Commit"],
  "hit test": ["HitTest"],
  other: ["RunTask"],
};
const KIND_OF = new Map(Object.entries(KINDS).flatMap(([kind, names]) => names.map((name) => [name, kind])));

/** For each frame, in milliseconds: `cpu`, for how long the thread was really running, and `kinds`, which splits that up. */
export function frameCosts(traceEvents) {
  const phases = traceEvents.filter(({ name }) => name.startsWith("phase:")).sort((a, b) => a.ts - b.ts);
  const [{ pid, tid }] = phases;
  const events = traceEvents
    .filter((event) => event.pid === pid && event.tid === tid)
    .filter(({ name, dur }) => dur > 0 && KIND_OF.has(name))
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const tasks = tasksOf(events);
  const starts = tasks.filter((task) => task.beginsFrame).map((task) => task.start);
  const marks = phases.map(({ name, ts }) => ({ name, time: ts }));
  return framesInPlay(starts, marks).map(([start, end]) =>
    total(tasks.filter((task) => task.start >= start && task.start < end)),
  );
}

function noCost() {
  return { cpu: 0, kinds: Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, 0])) };
}

/** Folds nested events, in order of time, into the cost of each outermost one. */
function tasksOf(events) {
  const tasks = [];
  const enclosing = [];
  for (const { name, ts, dur, tdur = 0 } of events) {
    while (enclosing.length > 0 && enclosing.at(-1).end <= ts) enclosing.pop();
    const [kind, ms, parent] = [KIND_OF.get(name), tdur / 1000, enclosing.at(-1)];
    if (!parent) tasks.push({ ...noCost(), start: ts, cpu: ms });
    const task = tasks.at(-1);
    task.kinds[kind] += ms;
    if (parent) task.kinds[parent.kind] -= ms;
    if (name === "FireAnimationFrame") task.beginsFrame = true;
    enclosing.push({ kind, end: ts + dur });
  }
  return tasks;
}

function total(tasks) {
  const cost = noCost();
  for (const task of tasks) {
    cost.cpu += task.cpu;
    for (const kind in KINDS) cost.kinds[kind] += task.kinds[kind];
  }
  return cost;
}
