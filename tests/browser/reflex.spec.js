// Reflex: its three modes, its picker, its records and its Game Over. Its rules are tested natively.
import * as arcade from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { hitEveryGreen, scoreAndEnd } from "./support/reflex.js";
import { COMPACT } from "./support/screens.js";

const { FACE_MS, advance, button, expectPhase, expectValue, face, open, panel, start, tap, value } = arcade;

const target = (page) => page.getByTestId("target");
const radio = (page, name) => page.getByRole("radio", { name: new RegExp(`^${name}`) });
const fontSize = (locator) => locator.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

async function pick(page, ...names) {
  for (const name of names) await radio(page, name).check();
}

test.use(COMPACT);
test.beforeEach(({ page }) => arcade.freezeTime(page));

test("Classic alternates win (+1) and lose (−5) until the player ends it", async ({ page }) => {
  await open(page, "reflex/");
  await page.keyboard.press("Enter");
  await expectPhase(page, "playing");
  const tops = [];
  for (const part of [page.getByRole("heading", { name: "The best game for" }), page.getByTestId("score"), target(page)]) {
    tops.push((await part.boundingBox()).y);
  }
  expect(tops, "header, score, button").toEqual(tops.toSorted((a, b) => a - b));

  await expect(target(page)).toHaveText("hit to win");
  await target(page).hover();
  await page.mouse.down();
  await advance(page, 50);
  await expectValue(page, "score", 1);
  await page.mouse.up();
  await tap(page, 1, FACE_MS - 50);
  await expectValue(page, "score", 2);

  await expect(target(page)).toHaveText("hit to lose");
  expect(await face(page)).toBe("lose");
  await tap(page, 1, FACE_MS);
  await expectValue(page, "score", -3);
  await expect(page.locator('.floaters [data-points="−5"]')).toHaveCount(1);
  expect(await face(page)).toBe("win");

  await advance(page, 10_000);
  await expectValue(page, "score", -3);
  await arcade.endRun(page);
  await expectValue(panel(page, "Game Over"), "score", -3);
});

test("Endless: green +1, grey −2, a missed green −1, and red ends it; then it plays again", async ({ page }) => {
  const until = (kind) => arcade.advanceUntil(page, async () => (await face(page)) === kind, { stepMs: 300 });
  await open(page, "reflex/?mode=endless&order=cycle");
  await start(page);
  await expect(target(page)).toHaveText("");
  await tap(page, 4);
  await expectValue(page, "score", 4);
  await until("grey");
  await tap(page);
  await expectValue(page, "score", 2);
  for (const kind of ["red", "green", "grey"]) await until(kind);
  await expectValue(page, "score", 1);
  await until("red");
  await tap(page);
  await arcade.settle(page);
  await expectValue(page, "score", 1);
  await expectValue(page, "accuracy", 67);

  await button(page, "Play again").click();
  await expectPhase(page, "playing");
  await expectValue(page, "score", 0);
  await expectValue(page, "best", 1);
  expect(await face(page)).toBe("green");
});

test("a short random High-score run deals ten of each face, and Game Over sums it up", async ({ page }) => {
  await open(page, "reflex/?mode=high-score&length=short&order=random&seed=1");
  await start(page);
  await expect(page.locator(".progress")).toContainText("Button 1 of 30");
  const faces = await hitEveryGreen(page, (green) => [200, 300, 300, 500][green % 4]);
  expect(faces.toSorted()).toEqual(["green", "grey", "red"].flatMap((kind) => Array(10).fill(kind)));
  expect(faces.join()).not.toContain("green,grey,red,green,grey,red,green,grey,red");

  const over = panel(page, "Game Over");
  await expectValue(over, "score", 10);
  await expectValue(over, "best", 10);
  expect(await fontSize(over.getByTestId("best"))).toBeGreaterThan(1.25 * (await fontSize(over.getByTestId("score"))));
  await expect(over).toContainText("New record!");
  await expect(over.getByRole("img", { name: "Bronze medal" })).toBeVisible();
  await expect(over).toContainText("15 more for Silver");
  await expectValue(over, "accuracy", 100);
  // A press is timed to within one tick of 8 ms.
  expect(Math.abs((await value(over, "median-reaction")) - 300)).toBeLessThan(10);
  expect(Math.abs((await value(over, "best-reaction")) - 200)).toBeLessThan(10);
  await arcade.unfold(page);
  const chart = over.getByRole("figure", { name: /Reaction times/ });
  await expect(chart).toBeVisible();
  expect(await chart.locator("polyline").evaluate((line) => line.points.length)).toBe(10);
});

test("the ring runs down with each face, and a face that repeats pops again", async ({ page }) => {
  // The compositor turns it by real time, so in play this reads the plan, and in a pause the place.
  const halves = () => page.locator(".ring").evaluate((ring) => ring.getAnimations({ subtree: true }).map((half) => {
    const { delay, duration } = half.effect.getTiming();
    return { from: Math.round(delay), to: Math.round(delay + duration), state: half.playState === "paused" ? "still" : "turning" };
  }));
  const pop = () => target(page).locator(".face").evaluate((face) => getComputedStyle(face).animationName);
  await open(page, "reflex/?mode=high-score&length=short&order=random&seed=1");
  await start(page);
  const half = FACE_MS / 2;
  await expect.poll(halves).toEqual([{ from: half, to: FACE_MS, state: "turning" }, { from: 0, to: half, state: "turning" }]);
  await advance(page, half);
  await arcade.pause(page);
  await expect.poll(halves).toEqual([{ from: 0, to: half, state: "still" }, { from: -half, to: 0, state: "still" }]);
  await arcade.resume(page);

  let last;
  let now = { kind: await face(page), pop: await pop() };
  do {
    await advance(page, FACE_MS);
    [last, now] = [now, { kind: await face(page), pop: await pop() }];
    await expectPhase(page, "playing");
  } while (now.kind !== last.kind);
  expect(["none", last.pop]).not.toContain(now.pop);
});

test("the picker explains each mode, offers only its options, and is remembered", async ({ page }) => {
  const groups = page.locator("fieldset legend");
  await open(page, "reflex/?seed=5");
  for (const [name, rules] of [["High-score", /last button/], ["Endless", /until you hit red/], ["Classic", /lose −5/]]) {
    await pick(page, name);
    await expect(panel(page, "Ready").getByText(rules)).toBeVisible();
  }
  await expect(groups).toHaveText(["Mode"]);
  await pick(page, "Endless");
  await expect(groups).toHaveText(["Mode", "Order"]);
  await pick(page, "High-score", "Long 300", "Random");
  await expect(groups).toHaveText(["Mode", "Length", "Order"]);
  await expect(page).toHaveURL(/\?mode=high-score&length=long&order=random&seed=5$/);

  await open(page, "reflex/");
  for (const name of ["High-score", "Long", "Random"]) await expect(radio(page, name)).toBeChecked();
  await start(page);
  await expect(page.locator(".progress")).toContainText("of 300");
});

test("each mode, length and order keeps its own high score through a reload", async ({ page }) => {
  test.slow();
  const modes = [
    ["Classic"],
    ["Endless", "Cycle"],
    ["Endless", "Random"],
    ...["Short", "Medium", "Long"].flatMap((length) => ["Cycle", "Random"].map((order) => ["High-score", length, order])),
  ];
  await open(page, "reflex/");
  for (const [index, mode] of modes.entries()) {
    await pick(page, ...mode);
    await expectValue(page, "best", 0);
    await scoreAndEnd(page, index + 1);
    await arcade.pickWay(page, "Menu");
  }
  await scoreAndEnd(page, 2);
  await expectValue(page, "best", modes.length);
  await expect(panel(page, "Game Over")).not.toContainText("New record");

  await arcade.reload(page);
  for (const [index, mode] of modes.entries()) {
    await pick(page, ...mode);
    await expectValue(page, "best", index + 1);
  }
});
