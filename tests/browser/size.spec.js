// The download budget: gzipped bodies, as the server sent them to a browser with empty caches.
import { expect, install, test, visit } from "./support/site.js";

const KB = 1000;

function expectWithin(budget, log) {
  const total = log.reduce((sum, { bytes }) => sum + bytes, 0);
  const files = log.toSorted((a, b) => b.bytes - a.bytes).map(({ bytes, path }) => `${bytes}\t${path}`);
  console.log(`${test.info().title}: ${(total / KB).toFixed(1)} kB`);
  expect(files.join()).toContain(".wasm");
  expect(total, `bytes downloaded:\n${files.join("\n")}\n`).toBeLessThanOrEqual(budget);
}

test("the home page loads at most 250 kB", async ({ page, host }) => {
  await visit(page, "./");
  await page.waitForLoadState("networkidle");
  expectWithin(250 * KB, host.log);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  // A deep link is the dearest way in, since the worker then fetches the home page as well.
  test("the whole arcade is at most 300 kB", async ({ page, host }) => {
    await install(page, "coin-rush/");
    await page.waitForLoadState("networkidle");
    expectWithin(300 * KB, host.log);
  });
});
