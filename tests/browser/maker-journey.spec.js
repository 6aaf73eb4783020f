// A course of each game is made and shared by touch, and comes back from a friend as a reply and a remix.
import * as arcade from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { fitSheet, sheets } from "./support/friends.js";
import { UPRIGHT, playByTouch, playTrial, press, spot, testButton } from "./support/maker.js";

const { advance, button, freezeTime } = arcade;

const QUICK_WAYS = { Raccoon: "Fly a line", "Coin Rush": "Run a route", Reflex: "Tap a rhythm" };
const MOST_TAPS = 25;
const MOST_MS = 120_000;

test.use({ ...UPRIGHT, actionTimeout: 15_000 });

test("a course of each game is made, cleared and shared in a few taps; a friend races it, replies and remixes it", async ({ page, browser, baseURL, problems }) => {
  test.slow();
  await freezeTime(page, { frameMs: 100 });
  // Every touch outside play, as the page itself hears it.
  await page.addInitScript(() => {
    window.taps = 0;
    addEventListener("pointerdown", () => (window.taps += document.querySelector("main.game") ? 0 : 1), true);
  });
  await arcade.open(page, "./");
  await fitSheet(page);
  const began = await page.evaluate(() => Date.now());
  await press(page, page.getByRole("link", { name: "Make" }));

  const made = [];
  for (const [game, quickWay] of Object.entries(QUICK_WAYS)) {
    if (made.length > 0) {
      await press(page, button(page, "Courses"));
      await press(page, button(page, `New ${game}`));
    }
    await expect(button(page, "Share")).toBeDisabled();
    await press(page, button(page, quickWay));
    await playTrial(page);
    if (game === "Reflex") {
      // A tap that came early is now on grey, so a rhythm may need a test. This counts it.
      await press(page, testButton(page));
      await playTrial(page);
    }
    await press(page, button(page, "Share"));
    if (made.length === 0) {
      const name = page.getByRole("dialog").getByLabel("Your name");
      await press(page, name);
      await name.fill("Ada");
      await press(page, button(page, "Send"));
    }
    await expect.poll(() => sheets(page)).toHaveLength(made.length + 1);
    const { text } = (await sheets(page)).at(-1);
    const [, title, score, link] = new RegExp(`^I made a ${game} course, (.+), and scored (\\d+) on it.*\\n(.+)$`).exec(text);
    made.push({ game, title, score: Number(score), link });
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  const { taps, now } = await page.evaluate(() => ({ taps: window.taps, now: Date.now() }));
  test.info().annotations.push({ type: "all three", description: `${taps} taps, ${(now - began) / 1000} s with play` });
  expect(taps).toBeLessThan(MOST_TAPS);
  expect(now - began).toBeLessThan(MOST_MS);

  const friend = await arcade.freshProfile({ browser, baseURL, problems }, UPRIGHT);
  await freezeTime(friend, { frameMs: 100 });
  const expectBoard = async (device, link, rows) => {
    await arcade.open(device, link);
    await press(device, device.getByRole("link", { name: "Board" }));
    await expect(device.getByTestId("standing")).toHaveCount(2);
    const shown = await device.getByTestId("standing").evaluateAll((all) => all.map(({ dataset }) => `${dataset.name} ${dataset.value}`));
    expect(shown.toSorted()).toEqual(rows);
    expect(Number(shown[0].split(" ")[1])).toBeGreaterThanOrEqual(Number(shown[1].split(" ")[1]));
  };
  for (const { title, score, link } of made) {
    await arcade.open(friend, link);
    await expect(friend.locator(".course-card")).toContainText(new RegExp(`${title} by Ada$`));
    await arcade.expectValue(friend, "verified-score", score);
    await press(friend, button(friend, "Race"));
    await playByTouch(friend);
    await arcade.settle(friend);
    const theirs = await arcade.value(friend, "score");
    if (link === made[0].link) await arcade.fillName(friend, "Bo");
    const reply = await arcade.shareLink(friend);
    for (const device of [page, friend]) await expectBoard(device, reply, [`Ada ${score}`, `Bo ${theirs}`]);

    await arcade.open(friend, link);
    await press(friend, button(friend, "Remix"));
    await expect(button(friend, "Title")).toContainText(new RegExp(`${title}.*Copy of Ada’s course`));
    await expect(friend).toHaveURL(/make\/?$/);
    await expect(button(friend, "Share")).toBeDisabled();
    await advance(friend, arcade.DOUBLE_CLICK_MS);
    await friend.touchscreen.tap(...Object.values(await spot(friend, 0.5, 0.7)));
    await expect(button(friend, "Title")).toContainText(/Remix of Ada’s course/);
  }

  await press(friend, testButton(friend));
  await playTrial(friend);
  await arcade.open(page, await arcade.shareLink(friend));
  await expect(page.locator(".course-card")).toContainText(/by Bo, after Ada/);

  await press(friend, button(friend, "Courses"));
  const received = friend.locator("[data-testid=shelved][data-own=false]");
  await expect(received).toHaveText(made.map(({ game, title }) => new RegExp(`${title}\\s*${game} · by Ada.*best`)).reverse());
  for (const course of await received.all()) await course.getByRole("checkbox").tap();
  await press(friend, button(friend, "Cup"));
  await expect(friend).toHaveURL(/cups\/?\?new#/);
  for (const { title } of made) await expect(friend.locator(".new-cup")).toContainText(title);

  await friend.goBack();
  await expect(received).toHaveCount(made.length);
  for (const course of await received.all()) await course.getByRole("checkbox").check();
  await press(friend, button(friend, "Party"));
  await expect(arcade.panel(friend, "Lobby")).toContainText("on your 3 courses");
  await friend.context().close();
});
