// Prints figures beside their targets.

export const atMost = (limit) => ({ text: `≤ ${limit}`, holds: (value) => value <= limit });
export const under = (limit) => ({ text: `< ${limit}`, holds: (value) => value < limit });

const DECIMALS = { ms: 2, kB: 1, "%": 2, score: 4 };

export class Report {
  misses = 0;

  heading(title) {
    console.log(`\n${title}`);
  }

  /** A figure without a `target` is there to explain the others. */
  figure(label, value, unit, target) {
    if (!Number.isFinite(value)) throw new Error(`Nothing was measured for: ${label}`);
    const number = value.toFixed(unit === "ms" && value >= 100 ? 0 : (DECIMALS[unit] ?? 0));
    const isMissed = target && !target.holds(value);
    if (isMissed) this.misses += 1;
    const verdict = target ? target.text.padEnd(9) + (isMissed ? "MISSED" : "ok") : "";
    console.log(`  ${label.padEnd(44)}${number.padStart(9)} ${unit.padEnd(8)}${verdict}`.trimEnd());
  }
}
