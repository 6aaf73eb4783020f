// How the game speed and reduced motion show in the games.
import * as arcade from "./support/arcade.js";
import { picture, scenery } from "./support/canvas.js";
import { expect, test } from "./support/fixtures.js";
import { scoreAndEnd } from "./support/reflex.js";
import { COMPACT } from "./support/screens.js";

const { advance, expectValue, open, panel, start, tap } = arcade;

test.use(COMPACT);
test.beforeEach(({ page }) => arcade.freezeTime(page, { frameMs: 100 }));

test("each speed sets the pace, is labelled unless it is 100%, and keeps its own record", async ({ page }) => {
  test.slow();
  const speeds = [100, 50, 75, 125];
  await open(page, "reflex/");
  for (const [index, percent] of speeds.entries()) {
    await page.getByRole("link", { name: "Settings" }).click();
    await page.getByRole("radio", { name: `${percent}%`, exact: true }).check();
    await page.goBack();
    if (index > 0) await arcade.pickWay(page, "Menu");
    await expectValue(page, "best", 0);
    await start(page);
    await expect(page.locator(".score-board .tag")).toHaveText(percent === 100 ? "" : `${percent}% speed`);
    await tap(page, index + 1, 100);
    await advance(page, 8000);
    await expectValue(page, "time", (8 * percent) / 100);
    await arcade.endRun(page);
    await expectValue(page, "best", index + 1);
    await expect(panel(page, "Game Over").locator(".tag")).toHaveText(percent === 100 ? "" : `${percent}% speed`);
  }
  await arcade.goTo(page, "Records");
  const bests = page.getByRole("list").first().getByRole("listitem");
  await expect(bests).toHaveText([/^2.*50%/s, /^3.*75%/s, /^1[^%]*$/, /^4.*125%/s]);
});

/** The CSS animations now on the page that move or scale something. */
const movements = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("main *")].flatMap((element) => {
      // Replaying an element's animation gives it back even if it has ended.
      const { animationName, display } = getComputedStyle(element);
      if (animationName === "none" || display === "none" || !element.checkVisibility()) return [];
      element.style.animationName = "none";
      element.getAnimations();
      element.style.animationName = "";
      const moves = (frame) => ["transform", "translate", "scale"].some((name) => (frame[name] ?? "none") !== "none");
      return element.getAnimations().filter((it) => it.effect.getKeyframes().some(moves)).map((it) => it.animationName);
    }),
  );

for (const [reducedMotion, isCalm] of [
  ["no-preference", false],
  ["reduce", true],
]) {
  test(`motion ${reducedMotion}: panels, scores and confetti ${isCalm ? "stay in place" : "move"}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await open(page, "reflex/");
    await advance(page, 2400);
    await scoreAndEnd(page, 2);
    await expect(panel(page, "Game Over")).toContainText("New record!");
    expect(await movements(page)).toEqual(isCalm ? [] : expect.arrayContaining(["arrive", "confetti"]));
  });
}

test("reduced motion stops the demo until it is asked for, and takes the parallax out of the sky", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "raccoon/?seed=1");
  const first = await picture(page);
  await advance(page, 500);
  expect(await picture(page)).toBe(first);
  await arcade.pickOption(page, "Bot demo: play");
  await advance(page, 500);
  expect(await picture(page)).not.toBe(first);

  await start(page);
  await tap(page, 1, 500);
  const sky = await scenery(page);
  await tap(page, 2, 500);
  await expectValue(page, "time", 1);
  expect(await scenery(page)).toEqual(sky);
});
