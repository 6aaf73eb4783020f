// Retakes the README's pictures and the link preview from dist/. The same build always shows the same moments.
// An argument picks the files whose paths hold it.
import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { coinRush, home, raccoon, reflex } from "./screenshots/moments.js";
import { race } from "./screenshots/race.js";
import { withStudio } from "./support/studio.js";

const HERO_PAGE = fileURLToPath(new URL("screenshots/hero.html", import.meta.url));
const PREVIEW_PAGE = fileURLToPath(new URL("screenshots/preview.html", import.meta.url));

async function hero(studio) {
  const shots = { "coin-rush": await coinRush(studio), raccoon: await raccoon(studio), reflex: await reflex(studio) };
  return studio.withPage({ viewport: { width: 1600, height: 800 } }, async (page) => {
    await page.route("**/hero.html", (route) => route.fulfill({ path: HERO_PAGE }));
    await page.goto("hero.html", { waitUntil: "networkidle" });
    for (const [id, png] of Object.entries(shots)) {
      const show = (image, address) => Object.assign(image, { src: address }).decode();
      await page.locator(`#${id} img`).evaluate(show, `data:image/png;base64,${png.toString("base64")}`);
    }
    return page.screenshot({ type: "jpeg", quality: 88 });
  });
}

function preview({ withPage }) {
  return withPage({ viewport: { width: 1200, height: 630 } }, async (page) => {
    await page.route("**/preview.html", (route) => route.fulfill({ path: PREVIEW_PAGE }));
    await page.goto("preview.html", { waitUntil: "networkidle" });
    return sharp(await page.screenshot()).png({ palette: true }).toBuffer();
  });
}

const PICTURES = [
  { file: "docs/pictures/race.webp", take: race, maxBytes: 600_000 },
  { file: "docs/pictures/hero.jpg", take: hero, maxBytes: 200_000 },
  { file: "docs/pictures/home.jpg", take: home, maxBytes: 200_000 },
  { file: "public/preview.png", take: preview, maxBytes: 200_000 },
];

const [wanted = ""] = process.argv.slice(2);
await withStudio(async (studio) => {
  for (const { file, take, maxBytes } of PICTURES.filter(({ file }) => file.includes(wanted))) {
    const picture = await take(studio);
    if (picture.length >= maxBytes) throw new Error(`${file} would take ${picture.length} bytes of ${maxBytes}`);
    await writeFile(new URL(`../${file}`, import.meta.url), picture);
    console.log(`${file}: ${Math.round(picture.length / 1000)} kB`);
  }
});
