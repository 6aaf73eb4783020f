// Whether ten years of play make anything slower than one month does.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/browser/support/chromium.js";
import { inTurns } from "./builds.js";
import { ratioAtMost } from "./report.js";
import { median } from "./statistics.js";

const [TEN_YEARS, ONE_MONTH] = [3650, 30];
const PATIENCE_MS = 600_000;

/** Each gets to the moment before, and returns what to press and what then shows. */
const STEPS = {
  "Game Over": async (page) => {
    await page.goto("reflex/?mode=classic");
    await page.getByRole("button", { name: /^Start/ }).click();
    await page.keyboard.press("Space");
    await page.keyboard.press("Escape");
    return [page.getByRole("button", { name: /^End run/ }), ".over [data-testid=best]"];
  },
  Records: async (page) => {
    await page.goto("./");
    return [page.getByRole("link", { name: "Records" }), ".records:has(.bests li)"];
  },
  Friends: async (page) => {
    await page.goto("./");
    return [page.getByRole("link", { name: "Friends" }), "[data-testid=standing]"];
  },
  Drafts: async (page) => {
    await page.goto("make/");
    return [page.getByRole("button", { name: "Courses" }), "[data-testid=shelved]:nth-child(2)"];
  },
};

export async function measureHistory({ builds: [{ host }] }, report, { loads }) {
  const folder = mkdtempSync(path.join(os.tmpdir(), "history-"));
  const pages = [];
  try {
    report.heading("Importing heavy play: ten years, and one month");
    const imports = [];
    for (const days of [TEN_YEARS, ONE_MONTH]) {
      // On disk, as a player's is. An ordinary context keeps its database in memory.
      const options = { ...chromiumOptions(), baseURL: host.url, serviceWorkers: "block" };
      const context = await chromium.launchPersistentContext(path.join(folder, `${days}`), options);
      context.setDefaultTimeout(PATIENCE_MS);
      pages.push(context.pages()[0]);
      imports.push(await importDays(pages.at(-1), days, path.join(folder, `${days}.json`)));
    }
    report.figure("The file", imports.map(({ bytes }) => bytes / 1000), "kB");
    report.figure("From choosing it to the answer", imports.map(({ total }) => total), "ms");
    report.figure("Longest wait between frames", imports.map(({ longestGap }) => longestGap), "ms");

    report.heading(`After ten years, and after one month, median of ${loads}`);
    const compare = async (label, take) => {
      // The first time plays the imported runs that it shows, in both profiles alike.
      await inTurns(pages, 1, take);
      report.figure(label, (await inTurns(pages, loads, take)).map(median), "ms", ratioAtMost(1.25));
    };
    await compare("Start-up", startUp);
    for (const [label, step] of Object.entries(STEPS)) await compare(label, async (page) => timePress(page, ...(await step(page))));
  } finally {
    await Promise.all(pages.map((page) => page.context().close()));
    rmSync(folder, { recursive: true, force: true });
  }
}

async function importDays(page, days, file) {
  const today = new Date().toLocaleDateString("sv");
  const command = ["run", "--quiet", "--profile", "test", "--example", "heavy_save", "--", `${days}`, today];
  writeFileSync(file, execFileSync("cargo", command, { maxBuffer: 2 ** 30 }));
  await page.goto("settings/");
  await page.getByLabel("Import").waitFor({ state: "attached" });
  await page.evaluate(() => {
    let last = performance.now();
    window.longestGap = 0;
    const frame = () => {
      [last, window.longestGap] = [performance.now(), Math.max(window.longestGap, performance.now() - last)];
      requestAnimationFrame(frame);
    };
    frame();
  });
  const start = Date.now();
  await page.getByLabel("Import").setInputFiles(file);
  await page.getByRole("button", { name: /^Yes/ }).click();
  const answer = await page.getByText(/^Imported/).textContent();
  const runs = Math.round((50_000 * days) / TEN_YEARS);
  if (Math.abs(Number(/(\d+) runs/.exec(answer)?.[1]) - runs) > 1) throw new Error(`Expected ${runs} runs: ${answer}`);
  return { bytes: statSync(file).size, total: Date.now() - start, longestGap: await page.evaluate(() => window.longestGap) };
}

/** From the address to Home with the player's bests. */
async function startUp(page) {
  await page.goto("./", { waitUntil: "commit" });
  return page.evaluate(shownAt, "main:not(#shell *) [data-testid=best]");
}

async function timePress(page, control, selector) {
  await control.waitFor();
  await page.evaluate(() => Promise.all(["play", "rest"].map(window.fetchAhead)));
  await page.waitForTimeout(500);
  await page.evaluate(() => addEventListener("click", () => (window.pressedAt = performance.now()), { capture: true }));
  const shown = page.evaluate(shownAt, selector);
  await control.click();
  return (await shown) - (await page.evaluate(() => window.pressedAt));
}

function shownAt(selector) {
  return new Promise((resolve) => {
    const look = () => document.querySelector(selector) && resolve(performance.now());
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
    look();
  });
}
