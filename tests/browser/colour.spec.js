// Nothing is told by colour alone.
import { expect, test } from "./support/fixtures.js";
import { COMPACT } from "./support/screens.js";
import { visit } from "./support/site.js";

test.use(COMPACT);

/**
 * Runs in the page. For each pair of cells of a sheet, as shares of the area that either covers:
 * `outline`, where only one of them is; `grey`, where that holds or their greys are a fifth of the range apart.
 */
async function differences({ file, cells }) {
  const SIZE = 64;
  const image = Object.assign(new Image(), { src: file });
  await image.decode();
  const pixelsOf = (cell) => {
    const context = new OffscreenCanvas(SIZE, SIZE).getContext("2d");
    context.filter = "grayscale(1)";
    context.drawImage(image, -cell * SIZE, 0, (image.width / image.height) * SIZE, SIZE);
    return context.getImageData(0, 0, SIZE, SIZE).data;
  };
  const compare = (a, b) => {
    let [either, outline, grey] = [0, 0, 0];
    for (let at = 0; at < a.length; at += 4) {
      const [inA, inB] = [a[at + 3] > 127, b[at + 3] > 127];
      either += inA || inB;
      outline += inA !== inB;
      grey += inA !== inB || (inA && Math.abs(a[at] - b[at]) > 51);
    }
    return { outline: outline / either, grey: grey / either };
  };
  const pictures = Object.entries(cells).map(([name, cell]) => ({ name, pixels: pixelsOf(cell) }));
  return pictures.flatMap((a, index) =>
    pictures.slice(index + 1).map((b) => ({ pair: `${a.name} and ${b.name}`, ...compare(a.pixels, b.pixels) })),
  );
}

const SHEETS = {
  "the Reflex faces": { file: "art/faces.svg", cells: { green: 0, grey: 1, red: 2 } },
  "the pickups": { file: "art/items.svg", cells: { coin: 0, mushroom: 6, poison: 7, star: 9 } },
};

for (const [name, sheet] of Object.entries(SHEETS)) {
  test(`Colour: ${name} differ in silhouette, and in greyscale`, async ({ page }) => {
    await visit(page, "records/");
    const pairs = await page.evaluate(differences, sheet);
    expect(pairs.length).toBeGreaterThanOrEqual(3);
    for (const { pair, outline, grey } of pairs) {
      expect.soft(outline, `silhouettes of ${pair}`).toBeGreaterThan(0.1);
      expect.soft(grey, `greys of ${pair}`).toBeGreaterThan(0.3);
    }
  });
}

test("Colour: a picture does not differ from itself", async ({ page }) => {
  await visit(page, "records/");
  const pairs = await page.evaluate(differences, { file: "art/items.svg", cells: { coin: 0, twin: 0 } });
  expect(pairs).toEqual([{ pair: "coin and twin", outline: 0, grey: 0 }]);
});
