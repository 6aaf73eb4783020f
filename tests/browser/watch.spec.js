// Watching a replay: pause, scrub and speed, with the records left alone.
import * as arcade from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { scoreAndEnd } from "./support/reflex.js";
import { stored, storedKinds } from "./support/saves.js";
import { COMPACT } from "./support/screens.js";

const { GOLDEN, advance, button, expectPhase, expectValue, open, panel, value } = arcade;

const FRAME_MS = 100;
const golden = (game) => GOLDEN.find((link) => link.game === game);
const position = (page) => page.getByRole("slider", { name: "Position" });

async function watch(page, game) {
  await open(page, `replay/#${golden(game).code}`);
  await button(page, "Watch").click();
  await expectPhase(page, "playing");
  await advance(page, FRAME_MS);
}

async function scrubTo(page, seconds) {
  await position(page).fill(`${2 * seconds}`);
  await advance(page, FRAME_MS);
}

test.use(COMPACT);
test.beforeEach(({ page }) => arcade.freezeTime(page, { frameMs: FRAME_MS }));

test("a replay plays at ½× to 4×, pauses, ends on its score, and changes no record", async ({ page }) => {
  const { name, code, score } = golden("reflex");
  await open(page, `replay/#${code}`);
  await expect(panel(page, "Challenge")).toContainText(new RegExp(`${name}\\s*scored ${score}.*Reflex`));
  await watch(page, "reflex");
  let seconds = 0;
  for (const [rate, gained] of [["½×", 1], ["1×", 2], ["2×", 4], ["4×", 8]]) {
    await page.getByRole("radio", { name: rate }).check();
    await advance(page, 2000);
    seconds += gained;
    await expect(position(page)).toHaveAttribute("aria-valuetext", `0:${`${seconds}`.padStart(2, "0")} / 0:27`);
  }

  await button(page, "Pause").click();
  await advance(page, 5000);
  await expectPhase(page, "paused");
  await expectValue(page, "time", seconds);
  await page.keyboard.press("p");
  await advance(page, 4000);
  await expectPhase(page, "over");
  await expectValue(page, "score", score);
  await expectValue(page, "verified-score", score);

  await button(page, "Watch again").click();
  await advance(page, FRAME_MS);
  await expectPhase(page, "playing");
  await expectValue(page, "score", 0);
  await expect.poll(() => storedKinds(page)).toEqual(["boards", "entries", "friends"]);
});

test("scrubbing either way lands on the same moment, by slider or by keys", async ({ page }) => {
  await watch(page, "coin-rush");
  await button(page, "Pause").click();
  const moment = async () => ({ score: await value(page, "score"), time: await value(page, "time") });
  await scrubTo(page, 20);
  const forwards = await moment();
  await scrubTo(page, 40);
  expect(await value(page, "score")).toBeGreaterThan(forwards.score);
  await scrubTo(page, 20);
  expect(await moment()).toEqual(forwards);
  await expectPhase(page, "paused");

  await position(page).press("End");
  await advance(page, FRAME_MS);
  expect(await moment()).toEqual({ score: golden("coin-rush").score, time: 0 });
  await position(page).press("Home");
  await position(page).press("ArrowRight");
  await position(page).press("ArrowRight");
  await advance(page, FRAME_MS);
  await expectValue(page, "time", 29);
});

test("Coin Rush's counters show the time left of the star and of growth", async ({ page }) => {
  await watch(page, "coin-rush");
  await button(page, "Pause").click();
  for (const name of ["Star time left", "Growth time left"]) {
    const meter = page.getByRole("meter", { name });
    let seconds = 0;
    do await scrubTo(page, (seconds += 3));
    while (!(await meter.isVisible()) && seconds < 50);
    const left = Number(await meter.getAttribute("aria-valuenow"));
    await scrubTo(page, seconds + 1);
    expect(Number(await meter.getAttribute("aria-valuenow")), name).toBeLessThan(left);
  }
});

test("a banner and a new sky announce each level of Raccoon", async ({ page }) => {
  const sky = page.locator('.backdrop > :first-child > [data-state="shown"]');
  await watch(page, "raccoon");
  for (const [level, backdrop] of [[2, "town"], [3, "peaks"]]) {
    await scrubTo(page, 30 * (level - 1) - 1);
    await expectValue(page, "level", level - 1);
    await arcade.advanceUntil(page, async () => (await value(page, "level")) === level, { limitMs: 3000 });
    await expect(page.locator(".banner")).toContainText(`Level ${level}`);
    await expect(sky).toHaveCSS("background-image", new RegExp(backdrop));
  }
});

test("Watch on Game Over plays the run at once, the watcher's keys do not join in, and Back is the result", async ({ page }) => {
  await open(page, "reflex/");
  await scoreAndEnd(page, 3);
  const records = await stored(page);
  await button(page, "Watch").click();
  await expectPhase(page, "playing");
  await page.getByTestId("target").click({ force: true });
  await advance(page, 1000);
  await expectPhase(page, "over");
  await expectValue(page, "score", 3);
  expect(await stored(page)).toEqual(records);
  await page.goBack();
  await expect(panel(page, "Game Over")).toContainText("New record!");
});
