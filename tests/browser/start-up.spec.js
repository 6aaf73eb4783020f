// A slow start shows its progress, and a failed one names its real cause.
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { GOLDEN, advance, button, freezeTime } from "./support/arcade.js";
import { wasmOf } from "./support/next-build.js";
import { COMPACT } from "./support/screens.js";
import { DIST } from "./support/server.js";
import { appIsUp, expect, test, visit } from "./support/site.js";

test.use(COMPACT);

const STALL_MS = 8000;

const readWasm = async () => readFile(`${DIST}/${await wasmOf(DIST)}`);

/** Has the host send the first half of the wasm. Resolves, once it has, to the response and the other half. */
function sendHalfOfWasm(host) {
  return new Promise((resolve) => {
    host.tamper = (path, { body }, response) => {
      if (!/\/app-\w+\.wasm$/.test(path)) return false;
      const wasm = gunzipSync(body);
      const half = Math.floor(wasm.length / 2);
      response.writeHead(200, { "Content-Type": "application/wasm", "Content-Length": wasm.length });
      response.write(wasm.subarray(0, half));
      resolve({ response, rest: wasm.subarray(half) });
      return true;
    };
  });
}

/** Has the host answer requests for files that end in `ending` with a reply of the test's own. */
function replaceReply(host, ending, status, type, body) {
  host.tamper = (path, reply) => path.endsWith(ending) && Object.assign(reply, { status, headers: { "Content-Type": type }, body });
}

test.describe("a download that stalls", () => {
  const bar = (page) => page.getByRole("progressbar", { name: "Loading" });
  const share = (page) => page.locator("progress").evaluate((bar) => bar.position);
  test.beforeEach(({ page }) => freezeTime(page));

  test("shows its progress, then advice, and goes on when it can", async ({ page, host }) => {
    const stalled = sendHalfOfWasm(host);
    // A link's card needs no other file.
    await page.goto(`replay/#${GOLDEN[0].code}`, { waitUntil: "commit" });
    const { response, rest } = await stalled;
    await expect.poll(() => share(page)).toBeCloseTo(0.5, 5);
    await expect(bar(page)).toBeHidden();
    await advance(page, STALL_MS - 1);
    await expect(bar(page)).toBeInViewport();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await advance(page, 1);
    await expect(page.getByRole("alert")).toContainText("stalled");

    response.write(rest.subarray(0, 1000));
    await expect(page.getByRole("alert")).toHaveCount(0);
    response.end(rest.subarray(1000));
    await appIsUp(page);
    await expect(bar(page)).toHaveCount(0);
  });

  for (const extension of ["wasm", "js"]) {
    test(`before the .${extension} file's first byte offers Reload`, async ({ page, host }) => {
      host.tamper = (path) => path.endsWith(extension);
      await page.goto("./", { waitUntil: "commit" });
      await expect(page.locator("#shell h1")).toBeVisible();
      if (extension === "js") await expect.poll(() => share(page)).toBe(1);
      await advance(page, STALL_MS);
      await expect(page.getByRole("alert")).toContainText("stalled");
      host.tamper = null;
      await button(page, "Reload").click();
      await appIsUp(page);
    });
  }
});

test("until the wasm comes, a friend's link shows a picture and the challenge", async ({ page, host }) => {
  host.tamper = (path) => path.endsWith(".wasm");
  await page.goto("replay/#R1", { waitUntil: "commit" });
  await expect(page.getByRole("heading")).toHaveText("Can you beat this?");
  await expect(page.locator("#shell .poster")).toBeInViewport({ ratio: 1 });
  await page.locator("#shell .poster").evaluate((picture) => picture.decode());
});

test("the wasm runs although the host does not know its type", async ({ page, host }) => {
  host.tamper = (path, { headers }) => path.endsWith(".wasm") && Object.assign(headers, { "Content-Type": "application/octet-stream" });
  await visit(page, "./");
});

test.describe("a failed start names its cause:", () => {
  test.use({ allowedProblems: /^console error/ });

  async function expectCause(page, cause) {
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByRole("alert")).not.toContainText("connection");
  }

  for (const ending of [".wasm", ".js"]) {
    for (const [fault, status, cause] of [
      ["is missing", 404, "is missing"],
      ["meets a server error", 503, "error 503"],
      ["is answered with a web page", 200, "A web page came"],
    ]) {
      test(`the ${ending} file ${fault}`, async ({ page, host }) => {
        replaceReply(host, ending, status, "text/html", "<h1>Hello</h1>");
        await page.goto("./");
        await expectCause(page, cause);
      });
    }
  }

  test("the wasm was uploaded only in part", async ({ page, host }) => {
    replaceReply(host, ".wasm", 200, "application/wasm", (await readWasm()).subarray(0, 50_000));
    await page.goto("./");
    await expectCause(page, "is damaged");
  });

  test("the connection breaks in mid-download", async ({ page, host }) => {
    const stalled = sendHalfOfWasm(host);
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.locator("progress")).toHaveAttribute("value");
    (await stalled).response.destroy();
    await expect(page.getByRole("alert")).toContainText("Check your connection");
  });

  test("the browser does not know the wasm's version", async ({ page, host }) => {
    replaceReply(host, ".wasm", 200, "application/wasm", (await readWasm()).fill(9, 4, 5));
    await page.goto("./");
    await expectCause(page, "This browser cannot run");
  });

  test("the host's own policy forbids wasm", async ({ page, host }) => {
    host.tamper = (_, { headers }) => void (headers["Content-Security-Policy"] = "script-src 'self' 'unsafe-inline'");
    await page.goto("./");
    await expectCause(page, "security setting");
  });

  test("there is too little memory", async ({ page }) => {
    await page.addInitScript(() => (WebAssembly.instantiate = () => Promise.reject(new RangeError("Out of memory"))));
    await page.goto("./");
    await expectCause(page, "Out of memory");
  });

  test("the page was opened from disk", async ({ page, problems }) => {
    problems.allow(/^foreign request: file:/);
    await page.goto(pathToFileURL(`${DIST}/index.html`).href);
    await expectCause(page, "from a file on disk");
  });
});

test.describe("when the app cannot run", () => {
  test("without JavaScript, the page says so", async ({ browser, baseURL }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(baseURL);
    await expect(page.getByRole("heading", { name: "The arcade needs JavaScript" })).toBeInViewport();
    await page.close();
  });

  test("without WebAssembly, the page says so", async ({ page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("need WebAssembly");
  });

  for (const extension of ["wasm", "js"]) {
    test(`if the .${extension} file fails to load, Reload tries again`, async ({ page, problems }) => {
      problems.allow(/Failed to load|could not be loaded/);
      await page.route(`**/*.${extension}`, (route) => route.abort());
      await page.goto("./");
      await expect(page.getByRole("alert")).toContainText("could not be loaded");
      await page.unrouteAll();
      await page.getByRole("button", { name: "Reload" }).click();
      await appIsUp(page);
    });
  }

  test("a trap shows a message", async ({ page, problems }) => {
    problems.allow(/unreachable/);
    await visit(page, "./");
    await page.evaluate(async () => {
      // A module whose one export, `f`, is the instruction `unreachable`.
      const bytes = "0061736d0100000001040160000003020100070501016600000a05010300000b".match(/../g);
      const { instance } = await WebAssembly.instantiate(Uint8Array.from(bytes, (byte) => parseInt(byte, 16)));
      setTimeout(instance.exports.f);
    });
    await expect(page.locator("#crash")).toContainText("unreachable");
    await expect(page.getByRole("button", { name: "Reload" })).toBeInViewport();
  });
});
