// Retakes the README's pictures from dist/. The same build always shows the same moments.
import { mkdir, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { coinRush, home, raccoon, reflex } from "./screenshots/moments.js";
import { withStudio } from "./support/studio.js";

const PICTURES = new URL("../docs/pictures/", import.meta.url);
const HERO_PAGE = fileURLToPath(new URL("screenshots/hero.html", import.meta.url));
const MAX_BYTES = 200_000;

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

await mkdir(PICTURES, { recursive: true });
await withStudio(async (studio) => {
  for (const [name, take] of Object.entries({ "hero.jpg": hero, "home.jpg": home })) {
    const picture = await take(studio);
    if (picture.length >= MAX_BYTES) throw new Error(`${name} would take ${picture.length} bytes of ${MAX_BYTES}`);
    await writeFile(new URL(name, PICTURES), picture);
    console.log(`docs/pictures/${name}: ${Math.round(picture.length / 1000)} kB`);
  }
});
