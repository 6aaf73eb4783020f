// Racing a run on its own course: a friend's from a link, or the player's own best.
import * as arcade from "./support/arcade.js";
import { picture, runAndJump } from "./support/canvas.js";
import { expect, test } from "./support/fixtures.js";
import { shared } from "./support/friends.js";
import { mash, scoreAndEnd } from "./support/reflex.js";
import { forget } from "./support/saves.js";

const { advance, button, endRun, expectValue, open, panel, shareLink, start, tap, value } = arcade;

const lead = (page) => page.locator(".race .lead");

test.use({ viewport: { width: 844, height: 390 } });
test.beforeEach(({ page }) => arcade.freezeTime(page, { frameMs: 200 }));

test("a race shows the rival's score and the lead, gives a verdict, and a link to send back", async ({ page }) => {
  await open(page, "reflex/");
  // A race in Classic lasts as long as this run does.
  await start(page);
  await mash(page, 2);
  await advance(page, 3000);
  await endRun(page);
  await arcade.fillName(page, "Ada");
  const challenge = await shareLink(page);
  await forget(page);

  await open(page, challenge);
  await button(page, "Race").click();
  await expect(page.locator(".countdown-note")).toContainText(/Ada.*2 to beat/);
  await advance(page, arcade.COUNTDOWN_MS);
  await expect(lead(page)).toHaveText("neck and neck");
  await advance(page, 200);
  await expectValue(page, "rival-score", 2);
  await expect(lead(page)).toHaveText("behind by 2");
  await mash(page, 5);
  await expect(lead(page)).toHaveText("ahead by 3");
  await endRun(page);
  await expect(panel(page, "Game Over")).toContainText(/You won by 3!.*Ada 2/);
  await arcade.fillName(page, "Bo");
  await expect(button(page, "Share")).toHaveText("Share reply");
  const reply = await shareLink(page);
  expect((await shared(page)).split("\n")).toEqual([expect.stringMatching(/^I beat Ada by 3 on \w+ \w+,/), reply]);

  for (const [hits, verdict] of [[2, "A tie!"], [1, "You lost by 1."]]) {
    await button(page, "Play again").click();
    await tap(page, hits, 200);
    await endRun(page);
    await expect(panel(page, "Game Over")).toContainText(verdict);
  }

  await open(page, reply);
  await expect(panel(page, "Challenge")).toContainText(/Bo\s*scored 5/);
});

test("a ghost is drawn on the same course, and changes nothing in play", async ({ page }) => {
  test.slow();
  const standStill = async (begin = start) => {
    await begin(page);
    await advance(page, 2400);
    const midway = await picture(page);
    await advance(page, 2400);
    return { score: await value(page, "score"), picture: midway };
  };
  await open(page, "coin-rush/?seed=1");
  const alone = await standStill();
  await endRun(page);
  await forget(page);
  await open(page, "coin-rush/?seed=1");
  expect(await standStill(), "without a ghost, the picture repeats").toEqual(alone);
  await arcade.pause(page);
  await button(page, "Restart").click();
  await runAndJump(page);
  await endRun(page);
  const theirs = await value(page, "score");
  expect(theirs).not.toBe(alone.score);

  await open(page, await shareLink(page));
  await button(page, "Race").click();
  await arcade.loaded(page);
  const haunted = await standStill(() => advance(page, arcade.COUNTDOWN_MS));
  expect(haunted.score).toBe(alone.score);
  expect(haunted.picture).not.toBe(alone.picture);
  await expectValue(page, "rival-score", theirs);

  await arcade.pause(page);
  await button(page, "Restart").click();
  await runAndJump(page);
  await expectValue(page, "score", theirs);
  await expect(lead(page)).toHaveText("neck and neck");
});

test("the player's best in a mode is stored, and can be raced or left alone", async ({ page }) => {
  await open(page, "reflex/?mode=endless&order=random");
  await expect(button(page, "Race")).toHaveCount(0);
  await scoreAndEnd(page, 3);
  await arcade.reload(page);
  await button(page, "Race your best").click();
  await expect(panel(page, "Ready")).toContainText("3 to beat");
  await scoreAndEnd(page, 4);
  await expect(panel(page, "Game Over")).toContainText(/You won by 1!.*High score 4/);
  await expect(button(page, "Share"), "nobody replies to their own ghost").toHaveText("Share");

  await arcade.pickWay(page, "Menu");
  await expect(panel(page, "Ready"), "the new best is the one to race").toContainText("4 to beat");
  await button(page, "Play alone").click();
  await expect(lead(page)).toHaveCount(0);
  await page.getByRole("radio", { name: /^Classic/ }).check();
  await expect(button(page, "Race")).toHaveCount(0);
});
