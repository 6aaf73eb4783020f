// axe-core's WCAG 2.2 AA and best-practice rules. It needs real timers.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** What axe finds wrong with the page as it stands, by all rules but those in `except`. Loading axe is slow, so each document gets it once. */
export async function violations(page, { except = [] } = {}) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${SOURCE};null`);
  const rules = Object.fromEntries(except.map((rule) => [rule, { enabled: false }]));
  return page.evaluate(async (options) => {
    const { violations } = await window.axe.run(options);
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
  }, { runOnly: RULES, rules, resultTypes: ["violations"] });
}
