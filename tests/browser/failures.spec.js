// When the app breaks, or its pictures do not come, the page says so and offers a way on.
import {
  COUNTDOWN_MS, advance, advanceUntil, button, endRun, expectPhase, expectValue, freezeTime, goTo, loaded, open, start, tap,
} from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { stored } from "./support/saves.js";
import { COMPACT } from "./support/screens.js";
import { appIsUp, visit } from "./support/site.js";

test.use(COMPACT);
test.beforeEach(({ page }) => freezeTime(page));

async function expectCrashThenReload(page, detail) {
  const alert = page.getByRole("alert").filter({ hasText: "The arcade has stopped" });
  await expect(alert).toBeVisible();
  await expect(alert).toContainText(detail);
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").press("Enter")]);
  await loaded(page);
}

test("a panic shows a message, and Reload brings the arcade back", async ({ page, problems }) => {
  problems.allow(/panicked|unreachable/);
  await open(page, "./");
  // Leptos unwraps each element that it makes.
  await page.evaluate(() => {
    document.createElement = () => {
      throw new Error("no more elements");
    };
  });
  await goTo(page, "Records");
  await expectCrashThenReload(page, /panicked|Something went wrong \(unreachable\)/);
});

test("a browser call that the app cannot do without shows a message when it fails", async ({ page, problems }) => {
  problems.allow(/unwrap|panicked|unreachable|no more frames/);
  await open(page, "reflex/");
  await page.evaluate(() => {
    window.requestAnimationFrame = () => {
      throw new Error("no more frames");
    };
  });
  await button(page, "Start").click();
  await expectCrashThenReload(page, /Something went wrong|panicked/);
  await start(page);
});

for (const [address, file] of [
  ["./", "card-raccoon.svg"],
  ["reflex/", "faces.svg"],
  ["raccoon/", "backdrops/town-1.svg"],
]) {
  test(`${address} says so when ${file} fails to load, and Retry fetches it`, async ({ page, problems }) => {
    problems.allow(/Failed to load resource/);
    await page.route(`**/art/${file}*`, (route) => route.abort());
    await visit(page, address);
    // Later levels' scenery is asked for only once the game has had time to get ready.
    await advanceUntil(page, () => page.getByRole("alert").isVisible(), { limitMs: 7500 });
    await expect(page.getByRole("alert")).toContainText("pictures could not be loaded");

    await page.unrouteAll();
    const fetched = page.waitForResponse((response) => response.url().includes(file) && response.ok());
    await button(page, "Retry").click();
    await fetched;
    await loaded(page);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

for (const [fault, misbehave] of Object.entries({ fail: (route) => route.abort(), stall: () => {} })) {
  test(`when the sprites ${fault}, Start waits and says why, and Retry needs no reload`, async ({ page, problems }) => {
    problems.allow(/Failed to load resource/);
    await page.route("**/art/items.svg", misbehave);
    await page.goto("coin-rush/", { waitUntil: "commit" });
    await appIsUp(page);
    await button(page, "Start").click();
    await expect(page.getByText("Waiting for the pictures")).toBeVisible();
    await advance(page, 9000);
    await expectPhase(page, "ready");
    expect(await stored(page)).toEqual({});

    await page.evaluate(() => (window.isSamePage = true));
    await button(page, "Retry").click();
    await loaded(page);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await advance(page, COUNTDOWN_MS + 2000);
    await expectValue(page, "time", 28);
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  });
}

/** Runs in the page. Replaces each text node with a translated one in a wrapper, as browsers do. */
function translate() {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter((it) => it.data.trim())) {
    node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }));
  }
}

test("on a translated page, words are translated and what changes keeps changing", async ({ page }) => {
  await open(page, "reflex/?mode=high-score&length=short&order=cycle");
  await start(page);
  await page.evaluate(translate);
  await tap(page, 2, 600);
  await expect(page.getByTestId("score")).toHaveText("2");
  await expect(page.getByTestId("time")).toHaveText("1");
  await expect(page.locator(".score-board")).toContainText("SCORE");
  await expect(page.locator(".progress")).toContainText("Button 2 of 30");
  await advance(page, 1200);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("THE BEST GAME FOR nerds");
  await endRun(page);
  await expect(page.getByTestId("best")).toHaveText("2");
});
