// What the hosting, offline and size tests share.
import { test as base, expect } from "./fixtures.js";
import { serve } from "./server.js";

export { expect };

/** Gives each test a server of its own, which it may redeploy, cut off or read the log of. */
export const test = base.extend({
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    await host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
});

/** Each route's title, once the app is up. */
export const ROUTES = {
  reflex: "Reflex",
  "coin-rush": "Coin Rush",
  raccoon: "Raccoon",
  daily: "Daily",
  replay: "This replay will not play", // as its address has no code
  records: "Records",
  settings: "Settings",
};

/** Waits until the app has replaced the static shell, in a page or a frame. */
export async function appIsUp(page) {
  await expect(page.locator("#crash")).toBeAttached();
  await expect(page.locator("#shell")).toHaveCount(0);
  await expect(page.locator("main")).toBeVisible();
  await expect(page.locator("#crash")).toBeHidden();
}

export async function visit(page, address) {
  await page.goto(address);
  await appIsUp(page);
}

/** Visits, and waits until the service worker of that very folder holds the site. */
export async function install(page, address) {
  await visit(page, address);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL === `${document.baseURI}sw.js`);
}
