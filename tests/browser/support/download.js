// The download budgets, and the visits that they apply to. `make test` enforces them; `make bench` prints them.
import { install, visit } from "./site.js";

const KB = 1000;

export const HOME_PAGE = { budget: 250 * KB, serviceWorkers: "block", open: (page) => visit(page, "./") };

// A deep link is the dearest way in, since the worker then fetches the home page as well.
export const WHOLE_ARCADE = { budget: 300 * KB, serviceWorkers: "allow", open: (page) => install(page, "coin-rush/") };

/** The gzipped bodies that a fresh `host` sends for one of the visits above: their total, and a list by size. */
export async function download({ open }, page, host) {
  await open(page);
  await page.waitForLoadState("networkidle");
  return {
    total: host.log.reduce((sum, { bytes }) => sum + bytes, 0),
    files: host.log.toSorted((a, b) => b.bytes - a.bytes).map(({ bytes, path }) => `${bytes}\t${path}`),
  };
}
