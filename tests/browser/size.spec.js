// The download budget: gzipped bodies, as the server sent them to a browser with empty caches.
import { HOME_PAGE, WHOLE_ARCADE, download } from "./support/download.js";
import { expect, test } from "./support/site.js";

for (const [name, visit] of Object.entries({ "the home page": HOME_PAGE, "the whole arcade": WHOLE_ARCADE })) {
  test.describe(name, () => {
    test.use({ serviceWorkers: visit.serviceWorkers });

    test(`loads at most ${visit.budget / 1000} kB`, async ({ page, host }) => {
      const { total, files } = await download(visit, page, host);
      console.log(`${name}: ${(total / 1000).toFixed(1)} kB`);
      expect(files.join()).toContain(".wasm");
      expect(total, `bytes downloaded:\n${files.join("\n")}\n`).toBeLessThanOrEqual(visit.budget);
    });
  });
}
