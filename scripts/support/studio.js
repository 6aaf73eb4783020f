// Headless Chromium and a server for dist/, for the benchmark and the screenshots.
import { chromium } from "@playwright/test";
import { GOLDEN } from "../../tests/browser/support/arcade.js";
import { chromiumOptions } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/server.js";

const PATIENCE_MS = 120_000;
/** How long a player looks at a screen before pressing on. */
const READING_MS = 1000;

/**
 * Lends `work` a `{ browser, withPage }`.
 *
 * `withPage(options, use)` calls `use(page)` in a fresh profile, whose `options` are those of Playwright's
 * `newContext`. It fails if the page throws, since a broken page must not pass for a fast or a pretty one.
 */
export async function withStudio(work) {
  const browser = await chromium.launch(chromiumOptions());
  const site = await serve();
  const defaults = { baseURL: site.url, viewport: { width: 1280, height: 720 }, serviceWorkers: "block" };

  async function withPage(options, use) {
    const context = await browser.newContext({ ...defaults, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const thrown = new Promise((_, reject) => context.once("weberror", (event) => reject(event.error())));
    try {
      return await Promise.race([context.newPage().then(use), thrown]);
    } finally {
      await context.close();
    }
  }

  try {
    return await work({ browser, withPage });
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

export function reachPhase(page, phase) {
  return page.locator(`main[data-phase=${phase}]`).waitFor();
}

/** Opens the longest golden link of `game`, looks at it for `readingMs`, and presses its "Watch" or "Race". */
export async function openGoldenLink(page, game, choice, readingMs = 0) {
  const [longest] = GOLDEN.filter((link) => link.game === game).toSorted((a, b) => b.ticks - a.ticks);
  await page.goto(`replay/#${longest.code}`);
  const button = page.getByRole("button", { name: choice });
  await button.waitFor();
  await page.waitForTimeout(readingMs);
  await button.press("Enter");
  // A canvas gets its size once its art is in.
  if (game !== "reflex") await page.locator("main canvas[width]").waitFor();
}

export async function startRace(page, game, { readingMs = READING_MS } = {}) {
  await openGoldenLink(page, game, "Race", readingMs);
  await reachPhase(page, "playing");
}
