// The Trail: its map, its courses and what they earn. The rules of progress are tested natively.
import * as arcade from "./support/arcade.js";
import { violations } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { holdFrames, runFor, runFrames } from "./support/frames.js";
import { findMisfits } from "./support/misfits.js";
import { SHAPES, reshape, shapeName } from "./support/screens.js";
import { FIRST_WORLD, follow } from "./support/trail.js";

const { button, expectPhase, expectValue, open, panel, value } = arcade;

const courses = (page) => page.getByTestId("course");
const states = async (page) => (await courses(page).evaluateAll((all) => all.map((it) => it.dataset.state[0]))).join("");
const link = (page, name) => page.getByRole("link", { name: new RegExp(`^${name}`) });
const settled = (page) => expect(page.locator(".arena")).toHaveAttribute("data-input", "menu");

async function fall(page) {
  await expectPhase(page, "playing");
  await page.keyboard.press("Space");
  await runFor(page, 2500);
  await settled(page);
}

/** The first course takes falls back until it is cleared. */
async function giveUp(page) {
  await expectPhase(page, "playing");
  await page.keyboard.press("Space");
  await runFor(page, 4000);
  await expect(page.locator(".lesson")).toContainText("to fly");
  await arcade.pause(page);
  await button(page, "End run").press("Enter");
  await settled(page);
}

test.use({ viewport: { width: 390, height: 664 } });
test.beforeEach(({ page }) => holdFrames(page));

// The first three courses are one of each game.
const WALKS = [{ count: 3, tag: [] }, { count: FIRST_WORLD.length, tag: "@long" }];

for (const { count, tag } of WALKS) {
  test(`a newcomer plays ${count} courses, earns a look, and finds it all after a reload`, { tag }, async ({ page }) => {
    test.setTimeout(300_000);
    await open(page, "");
    await link(page, "The Trail").click();
    await expect.poll(() => states(page)).toBe("o".padEnd(24, "l"));
    await courses(page).first().click();

    for (const [place, run] of FIRST_WORLD.slice(0, count).entries()) {
      await expect(page.locator(".course-title")).toContainText(run.title);
      await follow(page, run);
      await settled(page);
      await expect(panel(page, "Game Over")).toContainText(/(Cleared!|You beat the magpie!).*Gold medal!/);
      if (place === 0) {
        await expect(panel(page, "Game Over")).toContainText("Unlocked Scout look");
        await button(page, "Wear it").click();
      }
      if (place < count - 1) await button(page, "Next").click();
    }

    await arcade.pickWay(page, count === FIRST_WORLD.length ? "Next" : "Map");
    await expect(courses(page)).toHaveCount(24);
    await arcade.reload(page);
    expect(await states(page)).toBe(`${"c".repeat(count)}o`.padEnd(24, "l"));
    await expectValue(page, "medals", 3 * count);
    await expect(courses(page).getByRole("img", { name: "Gold medal" })).toHaveCount(count);
    await runFrames(page, [16]);
    await expect(courses(page).nth(count)).toBeInViewport();
    await button(page, "Looks").click();
    await expect(page.getByRole("radio", { name: "Scout" })).toBeChecked();
    await expect(page.getByRole("radio", { name: "Leaves" })).toBeVisible();

    const next = await courses(page).nth(count).locator("b").textContent();
    await open(page, "");
    await link(page, "The Trail").click();
    await expect(courses(page)).toHaveCount(24);
    await page.goBack();
    await expect(page.getByTestId("suggestion")).toContainText(count < FIRST_WORLD.length ? next : "Daily");
  });
}

test("the first course forgives a fall, a failure is tried again with one press, and a stuck player may skip", async ({ page }) => {
  await open(page, "trail/");
  await expect(courses(page).first()).toHaveAccessibleName(/, Raccoon, course 1\. Open\.$/);
  await courses(page).nth(1).click();
  await expect(courses(page)).toHaveCount(24);
  await link(page, "Play ").press("Enter");
  await giveUp(page);
  await expect(panel(page, "Game Over")).toContainText(/% there.*Try 1/);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Enter");
  await giveUp(page);
  await button(page, "Skip").click();
  await expect(page.locator(".course-title")).toContainText(FIRST_WORLD[1].title);
  await expectPhase(page, "playing");
  await arcade.pause(page);
  await button(page, "End run").press("Enter");
  await expect(panel(page, "Game Over")).toContainText(`To skip, first clear ${FIRST_WORLD[0].title}`);
  await expect(button(page, "Skip")).toHaveCount(0);
  await page.goBack();
  await expect.poll(() => states(page), "Back leads to the map, and not to the course before").toBe("oo".padEnd(24, "l"));
});

test("a friend who has unlocked nothing verifies a Trail run and races it", async ({ page, browser, baseURL, problems }) => {
  await open(page, "trail/");
  await courses(page).first().click();
  await follow(page, FIRST_WORLD[0]);
  await settled(page);
  const [score, address] = [await value(page, "score"), await arcade.shareLink(page)];
  for (const shape of [...SHAPES.upright, ...SHAPES.sideways]) {
    await reshape(page, shape);
    expect(await page.evaluate(findMisfits), shapeName(shape)).toEqual([]);
  }

  const friend = await arcade.freshProfile({ browser, baseURL, problems });
  await holdFrames(friend);
  await open(friend, address);
  await expectValue(friend, "verified-score", score);
  await expect(panel(friend, "Challenge")).toContainText(FIRST_WORLD[0].title);
  await button(friend, "Race").click();
  await fall(friend);
  await expect(panel(friend, "Game Over")).toContainText("% there");
  await expect(button(friend, "Share")).toHaveCount(0);
  await arcade.unfold(friend);
  await expect(link(friend, "Board")).toBeVisible();

  await open(page, await arcade.shareLink(friend));
  await expect(panel(page, "Challenge")).toContainText(`You won, ${score} to 0`);
  await link(page, "Board").click();
  await expect(page.getByTestId("standing").first()).toHaveAttribute("data-value", `${score}`);
  await expect(page.getByTestId("standing")).toHaveCount(2);
  await friend.context().close();
});

test("a course that is missing, stalled, broken or unknown says so, and one without ghosts plays", async ({ page, problems }) => {
  problems.allow(/ERR_FAILED|404/);
  await page.clock.install();
  await open(page, "trail/?course=nowhere");
  await expect(page.getByText("The Trail has no course of that name")).toBeVisible();

  await page.route("**/*.course", (route) => route.abort());
  await courses(page).first().click();
  await expect(page.getByRole("alert").filter({ hasText: "The course did not load" })).toBeVisible();
  await page.route("**/*.course", (route) => route.fulfill({ body: "ringtail-course 1\ngame chess" }));
  await button(page, "Try again").press("Enter");
  await expect(page.getByRole("alert").filter({ hasText: "Line 2: “chess” is not one of" })).toBeVisible();
  await page.route("**/*.course", () => {});
  await button(page, "Try again").press("Enter");
  await page.clock.fastForward(10_000);
  await expect(page.getByRole("alert").filter({ hasText: "took too long" })).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.route("**/*.ghosts", (route) => route.fulfill({ status: 404 }));
  await button(page, "Try again").press("Enter");
  await expectPhase(page, "playing");
});
