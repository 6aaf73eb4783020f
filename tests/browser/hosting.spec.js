import { readFile } from "node:fs/promises";
import { GAMES, GOLDEN, expectValue } from "./support/arcade.js";
import { NAME } from "./support/name.js";
import { COMPACT } from "./support/screens.js";
import { DIST, FOLDER } from "./support/server.js";
import { appIsUp, expect, routes, test, visit, visitRoute } from "./support/site.js";

test.use(COMPACT);

const gameLink = (page) => page.locator('main a[href*="coin-rush"]').first();

for (const folder of ["/", FOLDER, "/my%20games/v1.0/"]) {
  test(`links, reloads and Back work when served from ${folder}`, async ({ page, host }) => {
    host.mounts[folder] = DIST;
    const root = host.origin + folder;
    await visit(page, root);
    await gameLink(page).click();
    await expect(page).toHaveTitle(`Coin Rush · ${NAME}`);
    expect(page.url().replace(/\/$/, "")).toBe(`${root}coin-rush`);

    await page.reload();
    await expect(page.locator("main")).toHaveAttribute("data-phase", "ready");
    await page.goBack();
    await expect(gameLink(page)).toBeVisible();
    expect(await page.evaluate(() => document.baseURI)).toBe(root);
    expect(host.log.filter(({ path, status }) => status === 404 || !path.startsWith(folder))).toEqual([]);
  });
}

test("the build has a page for each released route", () => {
  const released = [...Object.keys(GAMES), "daily", "replay", "records", "settings"];
  expect(Object.keys(routes())).toEqual(expect.arrayContaining(released));
});

for (const route in routes()) {
  test(`${route} opens by each form of its address`, async ({ page }) => {
    for (const address of [route, `${route}/`, `${route}/index.html`]) await visitRoute(page, route, address);
  });
}

test.describe("a link whose # became %23", () => {
  const [{ code, score }] = GOLDEN;
  // The first answer is a 404, or a home page whose preloads are in the wrong folder.
  test.use({ allowedProblems: /404|MIME type/ });

  for (const fallback of ["404.html", "index.html"]) {
    test(`plays on a host that answers unknown addresses with ${fallback}`, async ({ page, host }) => {
      host.fallback = fallback;
      for (const [spoilt, mended] of [
        [`replay%23${code}`, "replay/"],
        [`replay/%23${code}`, "replay/"],
        [`replay/index.html%23${code}`, "replay/index.html"],
        [`replay%2523${code}`, "replay/"],
        [`replay/%23${code}?from=chat`, "replay/?from=chat"],
        [`replay?from=chat%23${code}`, "replay/?from=chat"],
      ]) {
        await page.goto("about:blank");
        await page.goto(spoilt, { waitUntil: "commit" });
        await expectValue(page, "verified-score", score);
        expect(page.url()).toBe(`${host.url}${mended}#${code}`);
      }
    });
  }

  test("keeps its ?watch, and leaves no spoilt address to go back to", async ({ page, host }) => {
    await visit(page, "records/");
    await page.goto(`replay/?watch%23${code}`, { waitUntil: "commit" });
    await expect(page).toHaveURL(`${host.url}replay/?watch#${code}`);
    await appIsUp(page);
    await page.goBack();
    await expect(page).toHaveURL(`${host.url}records/`);
  });

  test("is not mistaken for a folder or an option that holds a #", async ({ page, host }) => {
    host.mounts["/C%23-games/"] = DIST;
    for (const address of ["/C%23-games/", "/C%23-games/records/?tag=%23fun"]) {
      await visit(page, address);
      expect(page.url()).toBe(host.origin + address);
    }
  });
});

test("the base stays put when the address changes", async ({ page, baseURL }) => {
  await visit(page, "reflex/");
  await page.evaluate(() => history.pushState(null, "", "a/b/c"));
  expect(await page.evaluate(() => document.baseURI)).toBe(baseURL);
});

test("a deep link works on a host that does not redirect folders", async ({ page, baseURL, problems }) => {
  // The page's first attempts to preload are one folder too high.
  problems.allow(/404|MIME type/);
  await page.route(`${baseURL}reflex?seed=7`, (route) => route.fulfill({ path: `${DIST}/reflex/index.html` }));
  await page.goto("reflex?seed=7", { waitUntil: "commit" });
  await expect(page).toHaveURL(`${baseURL}reflex/?seed=7`);
  await appIsUp(page);
});

test("plays inside an iframe opened at index.html", async ({ page, host }) => {
  const body = `<link rel="icon" href="data:,"><iframe src="${host.url}index.html" width="960" height="640"></iframe>`;
  await page.route(`${host.origin}/portal`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${host.origin}/portal`);
  const frame = page.frameLocator("iframe");
  await appIsUp(frame);
  await gameLink(frame).click();
  await expect(frame.locator("main")).toHaveAttribute("data-phase", "ready");
  await page.keyboard.press("Enter");
  await expect(frame.locator("main")).toHaveAttribute("data-phase", "playing");
});

test("the shell paints, styled, before any other file arrives", async ({ page }) => {
  await page.route(/\.(wasm|js|css|svg|woff2)$/, () => {});
  await page.goto("./", { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
  await expect(page.locator("#shell h1")).toBeVisible();
  await expect(page.locator("#shell h1")).toHaveCSS("font-family", /Fredoka/);
});

test("the wasm does not wait for the glue, and each is fetched once", async ({ page, host }) => {
  const requested = (extension) => host.log.filter(({ path }) => path.includes("/app-") && path.endsWith(extension)).length;
  await page.route(/\.js$/, async (route) => {
    await expect.poll(() => requested(".wasm")).toBe(1);
    await route.continue();
  });
  await visit(page, "./");
  expect([requested(".wasm"), requested(".js")]).toEqual([1, 1]);
});

test("the policy stops an injected script", async ({ page, problems }) => {
  problems.allow(/Content Security Policy/);
  await visit(page, "./");
  const ran = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return window.ran === true;
  });
  expect(ran).toBe(false);
});

test("the manifest's icons and the link preview's picture exist", async ({ page, request }) => {
  await visit(page, "replay/");
  const manifestUrl = await page.locator("link[rel=manifest]").evaluate((link) => link.href);
  const { icons } = await (await request.get(manifestUrl)).json();
  expect(icons.map(({ sizes }) => sizes)).toEqual(["192x192", "512x512"]);
  for (const { src, sizes } of icons) {
    const png = await (await request.get(new URL(src, manifestUrl).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute("content", /\/preview\.png$/);
  await expect(await request.get("preview.png")).toBeOK();
});

test.describe("the 404 page", () => {
  test.use({ allowedProblems: /404/ });

  for (const address of ["nowhere", "reflex/deep/down/here.html"]) {
    test(`at ${address} has its picture and leads home`, async ({ page, baseURL }) => {
      expect((await page.goto(address)).status()).toBe(404);
      await expect(page.getByRole("heading")).toHaveText("Page not found");
      await page.locator("img").evaluate((image) => image.decode());
      await expect(page.getByRole("link")).toHaveAttribute("href", baseURL);
      await page.getByRole("link").click();
      await appIsUp(page);
    });
  }
});

test("no page has a placeholder left in it", async () => {
  for (const file of ["index.html", "404.html", ...Object.keys(routes()).map((route) => `${route}/index.html`)]) {
    expect(await readFile(`${DIST}/${file}`, "utf8"), file).not.toMatch(/\{\{\w+\}\}/);
  }
});
