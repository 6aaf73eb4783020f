// How long a three-minute link takes to show its verified score.
import { GOLDEN } from "../../tests/browser/support/arcade.js";
import { inTurns } from "./builds.js";
import { under } from "./report.js";
import { median } from "./statistics.js";

const THREE_MINUTES = 180 * 120;

export async function measureVerify({ builds }, report, { games, loads }) {
  report.heading(`Verifying a 3-minute link, median of ${loads}`);
  for (const link of GOLDEN.filter(({ game, ticks }) => games.includes(game) && ticks === THREE_MINUTES)) {
    const times = await inTurns(builds, loads, ({ withPage }) => withPage({}, (page) => verify(page, link)));
    report.figure(`${link.game}, by ${link.name}`, times.map(median), "ms", under(100));
  }
}

/** The app is up but has simulated nothing, so its code is as cold as for anyone who opens a link. */
async function verify(page, link) {
  await page.goto("./");
  await page.getByTestId("suggestion").waitFor();
  await page.waitForLoadState("networkidle");
  const ms = await page.evaluate(openAndTime, link.code);
  const score = Number(await page.getByTestId("verified-score").getAttribute("data-value"));
  if (score !== link.score) throw new Error(`The link scored ${score}, not ${link.score}`);
  return ms;
}

function openAndTime(code) {
  const link = document.body.appendChild(document.createElement("a"));
  link.href = `replay#${code}`;
  const start = performance.now();
  return new Promise((resolve, reject) => {
    new MutationObserver(() => {
      if (document.querySelector("[data-testid=verified-score]")) resolve(performance.now() - start);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    setTimeout(() => reject(new Error("The link was not verified within a minute")), 60_000);
    link.click();
  });
}
