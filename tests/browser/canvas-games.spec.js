// Coin Rush and Raccoon from Start to Game Over and round again, with their counters.
import * as arcade from "./support/arcade.js";
import { flyThenFall, picture, runAndJump, runnerPlace, scenery } from "./support/canvas.js";
import { expect, test } from "./support/fixtures.js";
import { stored } from "./support/saves.js";

const { advance, advanceUntil, button, expectPhase, expectValue, hold, open, panel, start, tap, value } = arcade;

// Painting is most of these tests' work, so the canvas is small and frames are few.
test.use({ viewport: { width: 844, height: 390 } });
test.beforeEach(({ page }) => arcade.freezeTime(page, { frameMs: 200 }));

async function expectRecordKept(page, game, score) {
  await expectValue(panel(page, "Game Over"), "best", score);
  await expect(panel(page, "Game Over")).toContainText(/New record!.*more for (Bronze|Silver|Gold)/);
  await button(page, "Play again").click();
  await expectPhase(page, "playing");
  await expectValue(page, "score", 0);
  await expectValue(page, ...(game === "raccoon" ? ["lives", 3] : ["time", 30]));
  await arcade.reload(page);
  await expectValue(page, "best", score);
}

test("Coin Rush runs from 30 s to 0, urgently at the end, and keeps its record", async ({ page }) => {
  test.slow();
  const clockColour = () => page.locator(".value.time").evaluate((clock) => getComputedStyle(clock).backgroundColor);
  await open(page, "coin-rush/?seed=1");
  await start(page);
  await expectValue(page, "time", 30);
  const calm = await clockColour();
  await runAndJump(page);
  await advanceUntil(page, async () => (await value(page, "time")) === 6, { stepMs: 1000 });
  expect(await clockColour()).toBe(calm);
  const coins = await value(page, "score");
  expect(coins).toBeGreaterThan(0);
  await expect(page.getByRole("meter", { name: "5 more seconds" })).toHaveAttribute("aria-valuenow", `${coins % 100}`);

  await advance(page, 1000);
  await expectValue(page, "time", 5);
  expect(await clockColour()).not.toBe(calm);
  await arcade.playOut(page, { stepMs: 1000 });
  await expectValue(page, "time", 0);
  await expectRecordKept(page, "coin-rush", await value(page, "score"));
});

test("in Coin Rush, the arrows or A and D move the raccoon, and Space makes it jump", async ({ page }) => {
  const moves = { ArrowLeft: "left", a: "left", ArrowRight: "right", d: "right", Space: "up", q: "" };
  await open(page, "coin-rush/?seed=1");
  await start(page);
  for (const [key, way] of Object.entries(moves)) {
    const from = await runnerPlace(page);
    await hold(page, key, 200);
    const to = await runnerPlace(page);
    const gone = { left: from.x - to.x, right: to.x - from.x, up: from.y - to.y };
    expect(Object.keys(gone).filter((way) => gone[way] > 25).join(), key).toBe(way);
    await arcade.pause(page);
    await button(page, "Restart").click();
  }
});

test("Raccoon hovers until the first flap, and a fall ends it with every life left", async ({ page }) => {
  await open(page, "raccoon/?seed=1");
  await start(page);
  await advance(page, 4000);
  await expectPhase(page, "playing");
  await expect(page.locator(".lesson")).toHaveText(/Space.*to fly/);
  await expectValue(page, "time", 0);

  await page.locator(".board").click({ force: true });
  await advance(page, 200);
  await expect(page.locator(".lesson")).toHaveText(/One fall ends the run/);
  await expect(page.locator(".banner")).toContainText("Level 1");
  await expectValue(page, "level", 1);
  await arcade.playOut(page, { limitMs: 3000 });
  await expectValue(page, "lives", 3);
  await expect(panel(page, "Game Over")).toContainText("You fell");
});

test("Raccoon gathers stars as its sky scrolls by, and keeps its record", async ({ page }) => {
  await open(page, "raccoon/?seed=1");
  await start(page);
  await tap(page, 1, 600);
  const before = await scenery(page);
  await tap(page, 1, 600);
  const after = await scenery(page);
  expect(new Set(after.filter((shift, layer) => shift !== before[layer])).size, "layers at their own pace").toBe(4);
  await flyThenFall(page, 12);
  const stars = await value(page, "score");
  expect(stars).toBeGreaterThan(0);
  await expectRecordKept(page, "raccoon", stars);
});

test("Raccoon loses its lives one by one to enemies, and ends at none", async ({ page }) => {
  test.slow();
  await open(page, "raccoon/?seed=1");
  await start(page);
  const lives = [3];
  while ((await arcade.phase(page)) === "playing") {
    await tap(page, 1, 600);
    const left = await value(page, "lives");
    if (left !== lives.at(-1)) lives.push(left);
  }
  expect(lives).toEqual([3, 2, 1, 0]);
  await expectPhase(page, "over");
});

for (const game of ["coin-rush", "raccoon"]) {
  test(`a bot plays behind the ready screen of ${game}, can be stopped, and scores nothing`, async ({ page }) => {
    await open(page, `${game}/`);
    const first = await picture(page);
    await advance(page, 3000);
    const later = await picture(page);
    expect(later).not.toBe(first);

    await arcade.pickOption(page, "Bot demo: pause");
    await advance(page, 1000);
    expect(await picture(page)).toBe(later);
    await expectPhase(page, "ready");
    await expectValue(page, "score", 0);
    expect(await stored(page)).toEqual({});
  });
}
