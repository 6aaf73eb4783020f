// When art is fetched and rasterised.
import { GAMES, advance, freezeTime, open, start, tap } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { COMPACT } from "./support/screens.js";

test.use(COMPACT);

/** Runs in the page. Notes the pictures that the app asks for before any has arrived: those that it waits for. */
function noteAwaitedArt() {
  const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
  let hasBegunToArrive = false;
  window.awaitedArt = [];
  Object.defineProperty(HTMLImageElement.prototype, "src", {
    ...source,
    set(address) {
      source.set.call(this, address);
      if (!hasBegunToArrive) window.awaitedArt.push(this.src);
      this.addEventListener("load", () => (hasBegunToArrive = true));
    },
  });
}

/** Runs in the page. */
function countRasterising() {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  window.rasterised = 0;
  CanvasRenderingContext2D.prototype.drawImage = function (picture, ...area) {
    if (picture instanceof HTMLImageElement) window.rasterised++;
    drawImage.call(this, picture, ...area);
  };
}

for (const game of Object.keys(GAMES)) {
  test(`${game} fetches the art that it waits for beside the wasm`, async ({ page, context }) => {
    await page.addInitScript(noteAwaitedArt);
    await open(page, `${game}/`);
    const awaited = await page.evaluate(() => window.awaitedArt);
    expect(awaited.length).toBeGreaterThan(0);

    const [withoutWasm, requested] = [await context.newPage(), []];
    withoutWasm.on("request", (request) => requested.push(request.url()));
    await withoutWasm.route("**/*.wasm", () => {});
    await withoutWasm.goto(`${game}/`, { waitUntil: "commit" });
    await expect.poll(() => awaited.filter((picture) => !requested.includes(picture))).toEqual([]);
    expect([...awaited, ...requested].join(), "later levels' scenery").not.toMatch(/town|peaks/);
  });
}

for (const game of ["coin-rush", "raccoon"]) {
  test(`${game} rasterises its sprites on the ready screen, and none in play`, async ({ page }) => {
    const rasterised = () => page.evaluate(() => window.rasterised);
    await freezeTime(page);
    await page.addInitScript(countRasterising);
    await open(page, `${game}/?seed=1`);
    const atFirst = await rasterised();
    // One picture every 60 ms.
    await advance(page, 5000);
    const inAll = await rasterised();
    expect(atFirst).toBeLessThan(inAll / 4);

    await start(page);
    await tap(page, 10, 500);
    expect(await rasterised()).toBe(inAll);
  });
}
