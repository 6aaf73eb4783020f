// The Maker and Friends are in a second binary, which only their own pages load.
import { appIsUp, expect, install, test, visit } from "./support/site.js";

/** "app" or "full": how the name of the wasm that this document loaded starts. */
const binary = (page) => page.locator("#app-wasm").evaluate((link) => /(\w+)-\w+\.wasm$/.exec(link.href)[1]);

/** Clicks a link that the router sees as any of its own. */
async function follow(page, address) {
  await page.evaluate((href) => document.querySelector("main").prepend(Object.assign(document.createElement("a"), { href, text: "Go there" })), address);
  await page.getByRole("link", { name: "Go there" }).click();
}

async function expectMaker(page) {
  await expect.poll(() => binary(page).catch(() => "loading")).toBe("full");
  await appIsUp(page);
  await expect(page).toHaveTitle(/^Maker · /);
}

test("a link to the Maker loads its page once, and every route then works without a load", async ({ page, host }) => {
  await visit(page, "records/");
  expect(host.log.filter(({ path }) => path.includes("full-"))).toEqual([]);
  let loads = 0;
  page.on("load", () => loads++);
  await follow(page, "make?from=chat#abc");
  await expectMaker(page);
  expect(page.url()).toBe(`${host.url}make/?from=chat#abc`);

  await page.getByRole("banner").getByRole("link").click();
  await expect(page.locator("main.home")).toBeVisible();
  await page.goBack();
  await expectMaker(page);
  expect(loads).toBe(1);
  await page.goBack();
  await expect(page).toHaveTitle(/^Records/);
});

test("Back from the first binary reaches the Maker", async ({ page }) => {
  await visit(page, "make/");
  await page.getByRole("banner").getByRole("link").click();
  await expect(page.locator("main.home")).toBeVisible();
  await page.reload();
  await appIsUp(page);
  expect(await binary(page)).toBe("app");
  await page.goBack();
  await expectMaker(page);
});

test("a host that answers the Maker's address with its home page causes no endless reloading", async ({ page, host }) => {
  const answerWithHome = async (route) => {
    const response = await route.fetch({ url: host.url });
    await route.fulfill({ response, body: (await response.text()).replace('<base href="./">', `<base href="${host.url}">`) });
  };
  await page.route(`${host.url}make?from=chat`, answerWithHome);
  await page.goto("make?from=chat#abc", { waitUntil: "commit" });
  await page.waitForURL(`${host.url}make/index.html?from=chat#abc`);
  await expectMaker(page);

  await page.route(`${host.url}make/index.html`, answerWithHome);
  await visit(page, "make/index.html");
  await expect(page.locator("main").getByRole("alert")).toHaveText("This page is missing from the site.");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the second binary is fetched only once the first is up, and then opens offline", async ({ page, host }) => {
    const wasUp = [];
    let isUp = false;
    await page.exposeFunction("noteUp", () => (isUp = true));
    await page.addInitScript(() => {
      const { register } = ServiceWorkerContainer.prototype;
      ServiceWorkerContainer.prototype.register = async function (script) {
        if (document.querySelector("body > .top-bar")) await window.noteUp();
        return register.call(this, script);
      };
    });
    host.tamper = (path) => void (path.includes("full-") && wasUp.push(isUp));
    await install(page, "records/");
    expect(wasUp).toEqual([true, true]);

    host.offline = true;
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await follow(page, "make#abc");
    await expectMaker(page);
    expect(page.url()).toBe(`${host.url}make#abc`);
    await visit(page, "trail/");
    expect(await binary(page)).toBe("app");
  });
});
