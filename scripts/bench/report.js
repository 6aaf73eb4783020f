// Prints figures beside their targets.

export const atMost = (limit) => ({ text: `≤ ${limit}`, holds: ([value]) => value <= limit });
export const under = (limit) => ({ text: `< ${limit}`, holds: ([value]) => value < limit });
/** Applies only where another build is measured too. */
export const ratioAtMost = (limit) => ({ text: `≤ ×${limit}`, isRatio: true, holds: ([value, other]) => value <= limit * other });

const DECIMALS = { ms: 2, "ms/s": 1, kB: 1, "%": 2, score: 4 };

export class Report {
  misses = 0;

  heading(title) {
    console.log(`\n${title}`);
  }

  /**
   * `measured` is a number, or a list of this build's and perhaps the other's.
   * A figure without `targets` is there to explain the others.
   */
  figure(label, measured, unit, ...targets) {
    const values = [measured].flat();
    if (!values.every(Number.isFinite)) throw new Error(`Nothing was measured for: ${label}`);
    const numbers = values.map((value) => value.toFixed(unit === "ms" && value >= 100 ? 0 : (DECIMALS[unit] ?? 0)));
    const ratio = values[1] > 0 ? `×${(values[0] / values[1]).toFixed(2)}` : "";
    const verdicts = targets
      .filter(({ isRatio }) => !isRatio || values.length > 1)
      .map(({ text, holds }) => {
        if (!holds(values)) this.misses += 1;
        return `${text} ${holds(values) ? "met" : "MISSED"}`;
      });
    const columns = numbers.map((number) => number.padStart(9)).join("");
    console.log(`  ${label.padEnd(44)}${columns} ${unit.padEnd(7)}${ratio.padEnd(7)}${verdicts.join(", ")}`.trimEnd());
  }
}
