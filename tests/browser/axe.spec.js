// axe-core on every page, phase and dialog.
import AxeBuilder from "@axe-core/playwright";
import { open } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { holdFrames } from "./support/frames.js";
import { DESKTOP, PORTRAIT } from "./support/screens.js";
import { TOURS, takeTour } from "./support/tours.js";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

async function violations(page) {
  // The site has no frames, and this mode saves opening a page for each analysis.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.withTags(RULES).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PORTRAIT })) {
  test.describe(size, () => {
    test.use(device);
    for (const tour of Object.keys(TOURS)) {
      test(`axe finds no violation: ${tour}`, async ({ page }) => {
        test.slow();
        await holdFrames(page);
        await takeTour(page, tour, async (screen) => expect.soft(await violations(page), screen).toEqual([]));
      });
    }
  });
}

test("axe would find a violation", async ({ page }) => {
  await open(page, "records/");
  await page.evaluate(() => document.querySelector("main").append(document.createElement("button")));
  expect((await violations(page)).join()).toContain("button-name");
});
