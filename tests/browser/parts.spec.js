// The code for play, and then the rest, comes after the first screen. A wait or a failure loses nothing.
import { gunzipSync, gzipSync } from "node:zlib";
import { GOLDEN, advance, button, endRun, expectPhase, expectValue, freezeTime, start, tap, value } from "./support/arcade.js";
import { appIsUp, expect, test, visit } from "./support/site.js";

const PLAY = /\/play-[\w-]+\.wasm$/;
const REST = /\/rest-\w+\.wasm$/;
const STALL_MS = 8000;
const [, , { code, score }] = GOLDEN;

const signOfLife = (page) => page.getByRole("status").filter({ hasText: "Loading…" });

/** Holds back the files that match, until the function that it gives is called. */
async function holdBack(page, files) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

test("play comes unasked behind the first screen, and the rest behind that, each file once", async ({ page, host }) => {
  const parts = () => host.log.flatMap(({ path }) => /\/([a-z-]+)-\w+\.wasm$/.exec(path)?.[1] ?? []);
  await visit(page, `replay/#${code}`);
  await expect.poll(parts).toEqual(expect.arrayContaining(["home", "rest"]));
  await page.evaluate(() => document.querySelector("a[href$='/']").click());
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.getByRole("heading", { name: "Settings" })).toBeFocused();
  const stageOf = (part) => (part === "app" ? 1 : part.includes("play") ? 2 : 3);
  expect(parts().map(stageOf)).toEqual(parts().map(stageOf).sort());
  expect(parts()).toEqual([...new Set(parts())]);
});

for (const choice of ["Race", "Watch"]) {
  test(`a link shows its verified score before play has come, and an early ${choice} is kept`, async ({ page }) => {
    const release = await holdBack(page, PLAY);
    await visit(page, `replay/#${code}`);
    await expectValue(page, "verified-score", score);
    await button(page, choice).click();
    await expect(signOfLife(page)).toBeInViewport();
    await expect(page.getByRole("progressbar", { name: "Loading" })).toBeInViewport();
    release();
    await expectPhase(page, "playing");
    await expect(page.locator("#loading")).toBeHidden();
  });
}

test("a tap on Home is kept, and can be taken back", async ({ page }) => {
  const release = await holdBack(page, PLAY);
  await visit(page, "./");
  await page.locator('.game-card[data-game="raccoon"]').click();
  await expect(signOfLife(page)).toBeInViewport();
  await page.goBack();
  await page.locator('.game-card[data-game="coin-rush"]').click();
  release();
  await expectPhase(page, "ready");
  await expect(page.locator("main")).toHaveAttribute("data-game", "coin-rush");
});

test("a page keeps its shell until its own part has come", async ({ page }) => {
  const release = await holdBack(page, REST);
  await page.goto("settings/", { waitUntil: "commit" });
  await expect(page.locator("#loading-retry")).toHaveJSProperty("hidden", false);
  await expect(page.locator("#shell h1")).toBeVisible();
  release();
  await appIsUp(page);
});

test("a part that stalls says so, and Try again asks for it anew", async ({ page, host }) => {
  await freezeTime(page);
  host.tamper = (path) => REST.test(path);
  await visit(page, "./");
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(signOfLife(page)).toBeAttached();
  await expect.poll(() => page.locator("#loading-bar").evaluate((bar) => bar.position)).toBeLessThan(1);
  await expect(async () => {
    await advance(page, STALL_MS);
    await expect(page.getByRole("alert")).toContainText("stalled", { timeout: 100 });
  }).toPass();
  host.tamper = null;
  await button(page, "Try again").click();
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe("a part that fails", () => {
  test.use({ allowedProblems: /^console error: Failed to load/ });

  for (const [cause, spoil] of [
    ["Check your connection", (_, response) => Boolean(response.destroy())],
    ["is missing", (reply) => void (reply.status = 404)],
    // The browser caches this answer, so trying again must go past its cache.
    ["is damaged", (reply) => void (reply.body = gzipSync(gunzipSync(reply.body).subarray(0, 50_000)))],
  ]) {
    test(`says "${cause}" once it is needed, and Try again brings the run's results`, async ({ page, host }) => {
      await freezeTime(page);
      host.tamper = (path, reply, response) => REST.test(path) && spoil(reply, response);
      await visit(page, "reflex/?mode=classic");
      await start(page);
      await tap(page);
      const score = await value(page, "score");
      expect(score).not.toBe(0);
      await expect(page.getByRole("alert")).toHaveCount(0);
      await endRun(page);
      await expect(page.getByRole("alert")).toContainText(cause);
      host.tamper = null;
      await button(page, "Try again").click();
      await expect(button(page, "Play again")).toBeVisible();
      await expectValue(page, "score", score);
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  }

  test("loses no run, even if the player reloads", async ({ page, host }) => {
    await freezeTime(page);
    host.tamper = (path, reply) => void (REST.test(path) && (reply.status = 503));
    await visit(page, "reflex/?mode=classic");
    await start(page);
    await tap(page);
    const score = await value(page, "score");
    await endRun(page);
    await expect(page.getByRole("alert")).toContainText("error 503");
    await visit(page, "./");
    await expect(page.locator('.game-card[data-game="reflex"]').getByTestId("best")).toHaveAttribute("data-value", `${score}`);
  });
});
