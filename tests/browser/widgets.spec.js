// examples/widgets: the widgets work with none of the arcade around them.
import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { advance, button, freezeTime, hold } from "./support/arcade.js";
import { chromiumOptions } from "./support/chromium.js";
import { flick } from "./support/fingers.js";
import { test as base, expect } from "./support/fixtures.js";
import { PORTRAIT } from "./support/screens.js";
import { DIST, serve } from "./support/server.js";

const PROJECT = path.dirname(DIST);
const BUILD_TIMEOUT_MS = 600_000;

const test = base.extend({
  site: [
    async ({}, use) => {
      // A release build shares its compiled dependencies with the site's.
      await promisify(execFile)("trunk", ["build", "--release", "--config", "examples/widgets"], { cwd: PROJECT });
      const site = await serve({ mounts: { "/": path.join(PROJECT, "target/widgets") } });
      await use(site);
      await site.close();
    },
    { scope: "worker", timeout: BUILD_TIMEOUT_MS },
  ],
});

// The whole browser, for the flick.
test.use({ launchOptions: chromiumOptions() });
// One worker, so that it is built once.
test.describe.configure({ mode: "default" });

const count = (page, name) => page.getByRole("status", { name });
const progress = (control) => control.evaluate((element) => Number(element.style.getPropertyValue("--progress")));

test.beforeEach(async ({ page }) => {
  await freezeTime(page);
  await page.goto("./");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Widgets for games");
});

test("the header cycles through its items at its period", async ({ page }) => {
  const header = page.getByRole("heading", { level: 1 });
  await advance(page, 1900);
  await expect(header).toHaveText("Widgets for games");
  for (const ending of ["dashboards", "your app", "games"]) {
    await advance(page, 2000);
    await expect(header).toHaveText(`Widgets for ${ending}`);
  }
});

for (const [name, key, holdMs, counter, otherCounter] of [
  ["Launch", "e", 800, "Launches", "Full moons"],
  ["Wax the moon", "m", 1500, "Full moons", "Launches"],
]) {
  test(`${name} fills under its key, cancels early, and acts once when full`, async ({ page }) => {
    await page.keyboard.down(key);
    await advance(page, holdMs / 2);
    expect(await progress(button(page, name))).toBeCloseTo(0.5, 1);
    await page.keyboard.up(key);
    await advance(page, holdMs);
    expect(await progress(button(page, name))).toBe(0);
    await expect(count(page, counter)).toHaveText("0");

    await hold(page, key, 3 * holdMs);
    await expect(count(page, counter)).toHaveText("1");
    await expect(count(page, otherCounter)).toHaveText("0");
  });

  test(`${name} acts once for a held mouse, and once for a click`, async ({ page }) => {
    await button(page, name).hover();
    await page.mouse.down();
    await advance(page, holdMs + 100);
    await expect(count(page, counter)).toHaveText("1");
    await page.mouse.up();
    await button(page, name).click();
    await expect(count(page, counter)).toHaveText("2");
  });
}

test.describe("on a phone", () => {
  test.use(PORTRAIT);

  test("a tap counts after a flick across the moon", async ({ page }) => {
    await flick(page, button(page, "Wax the moon"));
    await advance(page, 1500);
    await button(page, "Launch").tap();
    await expect(count(page, "Launches")).toHaveText("1");
  });
});
