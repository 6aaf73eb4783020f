import { cp, mkdtemp, realpath, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { GOLDEN, expectValue } from "./support/arcade.js";
import { NEXT_MARK, buildNext, wasmOf } from "./support/next-build.js";
import { COMPACT } from "./support/screens.js";
import { DIST, FOLDER } from "./support/server.js";
import { appIsUp, expect, install, routes, test, visit, visitRoute } from "./support/site.js";

test.use({ ...COMPACT, serviceWorkers: "allow" });

// Browsers check for a new worker only when they have nothing else to do, which a busy machine delays.
const UPDATE_TIMEOUT = 120_000;
// Goes on until the player ends it, however long an update takes.
const UNTIMED_GAME = "reflex/?mode=classic";

const phase = (page, name) => expect(page.locator("main")).toHaveAttribute("data-phase", name);
const offer = (page) => page.locator("#update");
const buildCaches = (page) => page.evaluate(async () => (await caches.keys()).filter((name) => !name.endsWith("tabs")));

/** Cuts the server off, and empties the HTTP cache so that it cannot stand in for the service worker. */
async function goOffline(page, host) {
  host.offline = true;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
}

async function startRun(page) {
  await phase(page, "ready");
  await page.keyboard.press("Enter");
  await phase(page, "playing");
}

async function endRun(page) {
  await page.keyboard.press("p");
  await phase(page, "paused");
  await page.getByRole("button", { name: /^End run/ }).click();
  await phase(page, "over");
}

test("after one visit, every route works offline", async ({ page, host }) => {
  test.slow();
  await install(page, "settings/");
  await goOffline(page, host);
  for (const route in routes()) {
    for (const address of [route, `${route}/?seed=1`, `${route}/index.html`]) await visitRoute(page, route, address);
  }
  await visit(page, "no/such/page");
  await expect(page).toHaveTitle(/not found/i);
  await visit(page, "index.html");
  await expect(page.locator('main a[href*="raccoon"]').first()).toBeVisible();
});

test("every game starts offline, and a run's link is verified", async ({ page, context, host }) => {
  await install(page, "./");
  await goOffline(page, host);
  for (const game of ["coin-rush/", "raccoon/", UNTIMED_GAME]) {
    await visit(page, game);
    await startRun(page);
  }
  await page.keyboard.press("Space");
  await expect(page.getByTestId("score")).not.toHaveAttribute("data-value", "0");
  const score = await page.getByTestId("score").getAttribute("data-value");
  await endRun(page);

  const other = await context.newPage();
  await visit(other, await page.getByTestId("share-link").inputValue());
  await expect(other.getByTestId("verified-score")).toHaveAttribute("data-value", score);
});

test("a Trail course that was never opened plays offline, beside its ghost", async ({ page, host }) => {
  await install(page, "./");
  await goOffline(page, host);
  await visit(page, "trail/");
  await page.getByRole("link", { name: /^Play / }).click();
  await phase(page, "playing");
  await expect(page.getByTestId("rival-score")).toBeAttached();
});

test("a link whose # became %23 plays offline, in each form of its address", async ({ page, host }) => {
  const [{ code, score }] = GOLDEN;
  await install(page, "./");
  await goOffline(page, host);
  for (const address of ["replay%23", "replay/%23", "replay/index.html%23", "replay/%2523", "replay/?from=chat%23"]) {
    await page.goto("about:blank");
    await page.goto(address + code, { waitUntil: "commit" });
    await expectValue(page, "verified-score", score);
  }
});

for (const file of ["sw.js", "art/trail/ending.svg"]) {
  test(`offline play gets ready although ${file} failed on the first visit`, async ({ page, host, problems }) => {
    problems.allow(/503/);
    let failures = 0;
    host.tamper = (path, reply) => void (path.endsWith(file) && failures++ === 0 && (reply.status = 503));
    await install(page, "./");
    expect(failures).toBeGreaterThan(1);
    await goOffline(page, host);
    await visit(page, "make/");
  });
}

test("a first visit downloads no file twice, and offers no update", async ({ page, host }) => {
  await install(page, "./");
  const paths = host.log.filter(({ status }) => status === 200).map(({ path }) => path.replace("index.html", ""));
  expect(paths.filter((path, index) => paths.indexOf(path) !== index)).toEqual([]);
  await expect(offer(page)).toBeHidden();
});

test.describe("with a second build", () => {
  // One worker, so that it is built once.
  test.describe.configure({ mode: "default", timeout: 2 * UPDATE_TIMEOUT });
  let scratch, next;

  test.beforeAll(async () => {
    test.setTimeout(600_000);
    scratch = await realpath(await mkdtemp(path.join(os.tmpdir(), "ringtail-")));
    next = await buildNext(path.join(scratch, "project"));
    expect(await wasmOf(next)).not.toBe(await wasmOf(DIST));
  });

  test.afterAll(() => rm(scratch, { recursive: true }));

  /** Checks the page, the wasm that it loaded, and a piece of art fetched now. */
  async function expectBuild(page, site) {
    const seen = await page.evaluate(async (mark) => {
      const wasm = performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm"));
      return {
        wasm: wasm.name.split("/").pop(),
        nextStyle: getComputedStyle(document.documentElement).getPropertyValue("--mark") === mark,
        nextArt: (await (await fetch("art/logo.svg")).text()).includes(mark),
      };
    }, NEXT_MARK);
    expect(seen).toEqual({ wasm: await wasmOf(site), nextStyle: site === next, nextArt: site === next });
  }

  /** Deploys a site, and has the page notice as it would on coming back into view. */
  async function deploy(page, host, site) {
    host.mounts[FOLDER] = site;
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    // Not its visibility, because styles also hide the offer during a run.
    await expect(offer(page)).toHaveJSProperty("hidden", false, { timeout: UPDATE_TIMEOUT });
  }

  async function acceptUpdate(page) {
    await Promise.all([page.waitForEvent("load"), offer(page).getByRole("button", { name: "Update" }).click()]);
    await appIsUp(page);
  }

  test("an update in mid-run waits for the run's end, then works offline", async ({ page, host }) => {
    await install(page, UNTIMED_GAME);
    await startRun(page);
    await deploy(page, host, next);
    await phase(page, "playing");
    await expect(offer(page)).toBeHidden();
    await expectBuild(page, DIST);
    await endRun(page);

    await goOffline(page, host);
    await acceptUpdate(page);
    await expectBuild(page, next);
    await visit(page, "raccoon/");
    await startRun(page);
    await expect.poll(() => buildCaches(page)).toHaveLength(1);
  });

  test("an update that is still switching when a run begins does not reload it", async ({ page, host }) => {
    await install(page, UNTIMED_GAME);
    await deploy(page, host, next);
    await page.evaluate(() => {
      const { postMessage } = ServiceWorker.prototype;
      ServiceWorker.prototype.postMessage = function (message) {
        const switched = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
        window.letWorkerSwitch = () => (postMessage.call(this, message), switched);
      };
    });
    await offer(page).getByRole("button", { name: "Update" }).click();
    await page.getByRole("button", { name: /^Start/ }).click();
    await phase(page, "playing");
    await page.evaluate(() => window.letWorkerSwitch());
    await endRun(page);
    await expectBuild(page, DIST);
    await acceptUpdate(page);
    await expectBuild(page, next);
  });

  test("a run that was left paused is still there after an update", async ({ page, host }) => {
    await install(page, UNTIMED_GAME);
    await startRun(page);
    await page.keyboard.press("Space");
    await expect(page.getByTestId("score")).not.toHaveAttribute("data-value", "0");
    await page.keyboard.press("p");
    await phase(page, "paused");
    const score = await page.getByTestId("score").getAttribute("data-value");
    await visit(page, "./");
    await deploy(page, host, next);
    await acceptUpdate(page);
    await visit(page, UNTIMED_GAME);
    await expectBuild(page, next);
    await phase(page, "paused");
    await expectValue(page, "score", score);
  });

  test("updating in one tab leaves a run in another on its own build", async ({ page, context, host }) => {
    await install(page, "./");
    const player = await context.newPage();
    await visit(player, UNTIMED_GAME);
    await startRun(player);
    await deploy(page, host, next);
    await acceptUpdate(page);
    await expectBuild(page, next);

    // Browsers stop idle workers, which then forget all that they have not stored.
    const devtools = await context.newCDPSession(page);
    await devtools.send("ServiceWorker.enable");
    await devtools.send("ServiceWorker.stopAllWorkers");
    await expectBuild(player, DIST);
    await phase(player, /playing|paused/);
  });

  test("a tab that has yet to load a part takes it from its own build", async ({ page, context, host }) => {
    await install(page, "./");
    const late = await context.newPage();
    // The timer that would fetch the rest never fires.
    await late.addInitScript(() => (window.requestIdleCallback = () => 0));
    await visit(late, "./");
    await deploy(page, host, next);
    await acceptUpdate(page);
    await goOffline(page, host);
    await late.getByRole("link", { name: "Settings" }).click();
    await expect(late.getByRole("heading", { name: "Settings" })).toBeVisible();
  });

  test("a tab left on the old build can still update", async ({ page, context, host }) => {
    await install(page, "./");
    const other = await context.newPage();
    await visit(other, "./");
    await deploy(other, host, next);
    await acceptUpdate(other);
    await expectBuild(page, DIST);
    await acceptUpdate(page);
    await expectBuild(page, next);
  });

  test("Later keeps the old build, and only what changed was downloaded", async ({ page, host }) => {
    await install(page, "./");
    host.log.length = 0;
    await deploy(page, host, next);
    expect(host.log.map(({ path }) => path).filter((path) => /art|fonts/.test(path))).toEqual([`${FOLDER}art/logo.svg`]);

    await offer(page).getByRole("button", { name: "Later" }).click();
    await expect(offer(page)).toBeHidden();
    await page.reload();
    await expect(offer(page)).toBeVisible();
    await expectBuild(page, DIST);
  });

  test("a half-uploaded build is refused until it is whole", async ({ page, host }) => {
    const partial = path.join(scratch, "partial");
    await cp(next, partial, { recursive: true });
    await cp(path.join(DIST, "art"), path.join(partial, "art"), { recursive: true });
    await install(page, "./");
    host.mounts[FOLDER] = partial;
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((changed) => installing.addEventListener("statechange", changed));
      return installing.state;
    });
    expect(outcome).toBe("redundant");
    await expect(offer(page)).toBeHidden();
    await expectBuild(page, DIST);

    await deploy(page, host, next);
    await acceptUpdate(page);
    await expectBuild(page, next);
  });

  for (const folder of ["/games/other/", `${FOLDER}beta/`]) {
    test(`a copy under ${folder} keeps its own cache`, async ({ page, host }) => {
      host.mounts[folder] = DIST;
      await install(page, "./");
      await install(page, folder);
      await visit(page, "./");
      await deploy(page, host, next);
      await acceptUpdate(page);
      await expect.poll(() => buildCaches(page)).toHaveLength(2);

      await goOffline(page, host);
      await visit(page, `${folder}reflex/`);
      await expectBuild(page, DIST);
      await visit(page, "reflex/");
      await expectBuild(page, next);
    });
  }
});
