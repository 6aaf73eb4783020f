// The home page: its cycling header, its cards, and the hand-over from the static shell.
import { GAMES, advance, button, endRun, expectValue, freezeTime, loaded, open, start, tap } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { NAME } from "./support/name.js";

const LINES = ["developers", "nerds", "training your twitch reflex", "hand-eye coordination", "you"].map(
  (audience) => `The best game for ${audience}`,
);
const LINE_MS = 2400;
const SIZES = [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
];

const headline = (page) => page.getByRole("heading", { level: 1 });

/** Where each part of the page stands, to the pixel. */
const layout = (page) =>
  page.locator(".brand, main h1, main a, main h2").evaluateAll((parts) =>
    parts.map((part) => {
      const { x, y, height } = part.getBoundingClientRect();
      return [part.classList[0] ?? part.tagName, ...[x, y, height].map(Math.round)].join(" ");
    }),
  );

function overflowAtRest(element) {
  for (const animation of element.getAnimations({ subtree: true })) animation.finish();
  return element.scrollWidth - element.clientWidth;
}

for (const viewport of SIZES) {
  test.describe(`at ${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport });

    test("the header cycles through its five lines for ever, and nothing around it moves", async ({ page }) => {
      await freezeTime(page);
      await open(page, "./");
      await page.evaluate(() => document.fonts.ready);
      const first = await layout(page);
      for (const line of [...LINES, ...LINES.slice(0, 2)]) {
        await expect(headline(page)).toHaveText(line);
        expect(await layout(page), line).toEqual(first);
        expect(await headline(page).evaluate(overflowAtRest), `${line} fits`).toBe(0);
        await advance(page, LINE_MS);
      }
      await expect(headline(page)).toHaveCSS("animation-name", "none");
      await expect(headline(page).locator("span")).not.toHaveCSS("animation-name", "none");
    });

    test("the app takes over from the static shell with the same words in the same places", async ({ page }) => {
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
      await freezeTime(page);
      await page.goto("./", { waitUntil: "commit" });
      await expect(page.locator("#shell .daily-card")).toBeVisible();
      await page.evaluate(() => document.fonts.load("600 1rem Fredoka"));
      const words = () => page.locator(".brand, main h1, main h2, .game-card > p").allTextContents();
      const shell = { words: await words(), layout: await layout(page) };
      expect(shell.words).toContain(LINES[0]);

      release();
      await loaded(page);
      expect({ words: await words(), layout: await layout(page) }).toEqual(shell);
    });
  });
}

test("the header can be paused, and goes on from the same line", async ({ page }) => {
  await freezeTime(page);
  await open(page, "./");
  await advance(page, LINE_MS);
  await button(page, "Headline: pause").click();
  await advance(page, 3 * LINE_MS);
  await expect(headline(page)).toHaveText(LINES[1]);
  await button(page, "Headline: play").click();
  await advance(page, LINE_MS);
  await expect(headline(page)).toHaveText(LINES[2]);
});

test("each game has an illustrated card with its best score, and today's Daily has one too", async ({ page }) => {
  await freezeTime(page, { at: "2031-03-14T12:00:00" });
  await open(page, "./");
  const card = (title) => page.getByRole("link").filter({ has: page.getByRole("heading", { name: title }) });
  await expect(page.locator("main h2")).toHaveText(["Chase the magpie", ...Object.values(GAMES), "The Trail", "Daily"]);
  for (const [game, title] of Object.entries(GAMES)) {
    await expect(card(title).getByTestId("best")).toHaveCount(0);
    const pictures = await card(title).evaluate((link) =>
      [null, "::before"].map((part) => getComputedStyle(link, part).backgroundImage).join(),
    );
    expect(pictures).toContain(`card-${game}.svg`);
  }

  await card("Reflex").click();
  await expect(button(page, "Start")).toBeVisible();
  await loaded(page);
  await start(page);
  await tap(page, 3);
  await endRun(page);
  await page.getByRole("link", { name: NAME, exact: true }).click();
  await expectValue(card("Reflex"), "best", 3);
  await expect(card("Raccoon").getByTestId("best")).toHaveCount(0);

  await open(page, "reflex/?mode=endless");
  await start(page);
  await advance(page, 1000);
  await endRun(page);
  await expectValue(page, "score", -1);
  await page.getByRole("link", { name: NAME, exact: true }).click();
  await expectValue(card("Reflex"), "best", 3);

  await card("Daily").click();
  await expect(page).toHaveTitle(/^Daily/);
});
