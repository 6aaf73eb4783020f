// When the app breaks, or its pictures do not come, the page says so and offers a way on.
import { advance, button, expectPhase, expectValue, freezeTime, loaded, open, start } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { visit } from "./support/site.js";

test.beforeEach(({ page }) => freezeTime(page));

async function expectCrashThenReload(page, detail) {
  const alert = page.getByRole("alert").filter({ hasText: "The arcade has stopped" });
  await expect(alert).toBeVisible();
  await expect(alert).toContainText(detail);
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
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
  await page.getByRole("link", { name: "Records" }).click();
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
    await expect(page.getByRole("alert")).toContainText("pictures could not be loaded");

    await page.unrouteAll();
    const fetched = page.waitForResponse((response) => response.url().includes(file) && response.ok());
    await button(page, "Retry").click();
    await fetched;
    await loaded(page);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("no game is played unseen while its sprites are missing", async ({ page, problems }) => {
  problems.allow(/Failed to load resource/);
  await page.route("**/art/items.svg*", (route) => route.abort());
  await visit(page, "coin-rush/");
  await expect(button(page, "Retry")).toBeVisible();
  await page.keyboard.press("Enter");
  await advance(page, 3000);
  await expectValue(page, "time", 30);

  await page.unrouteAll();
  await Promise.all([page.waitForEvent("load"), button(page, "Retry").click()]);
  await loaded(page);
  await expectPhase(page, "ready");
  await start(page);
  await advance(page, 2000);
  await expectValue(page, "time", 28);
});
