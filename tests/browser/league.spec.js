// The Daily among friends: one link for a day, its tables, and what a friend's run does to a try.
// The sums are tested natively.
import * as arcade from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { expectStandings, paste } from "./support/friends.js";
import { NAME } from "./support/name.js";
import { mash, scoreAndEnd } from "./support/reflex.js";
import { forget, storedKinds } from "./support/saves.js";

const { advance, button, expectValue, freezeTime, loaded, open, panel } = arcade;

const OPTIONS = { viewport: { width: 390, height: 664 }, timezoneId: "UTC" };
const noon = (day) => `2031-03-${day}T12:00:00Z`;
const results = (page) => page.locator(".daily-legs li > :last-child");

async function player(fixtures, name, day) {
  const page = await arcade.freshProfile(fixtures, { ...OPTIONS, reducedMotion: "reduce" });
  await freezeTime(page, { at: noon(day), frameMs: 200 });
  await open(page, "settings/");
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("link", { name: NAME, exact: true }).click();
  await page.getByRole("link", { name: /^Daily/ }).click();
  return page;
}

/** Scores `hits` in Reflex and nothing after it. Returns the text to share. */
async function playDay(page, hits) {
  for (const legHits of [hits, 0, 0]) {
    await loaded(page);
    await scoreAndEnd(page, legHits);
    await advance(page, arcade.DOUBLE_CLICK_MS);
  }
  await expect(page.getByTestId("daily-text")).toContainText("replay#RD");
  return page.getByTestId("daily-text").textContent();
}

test.use(OPTIONS);

test("two friends of one name play in one week, and their chat, pasted once, gives its tables", async ({ page, browser, baseURL, problems }) => {
  test.slow();
  // Hits on 15 and 16 March; null is a day missed. A hit is 22 points.
  const week = [["Sam", [4, 1]], ["Sam", [null, 1]]];
  const messages = [];
  for (const [name, days] of week) {
    const friend = await player({ browser, baseURL, problems }, name, 15);
    for (const [index, hits] of days.entries()) {
      if (hits === null) continue;
      await friend.clock.setSystemTime(new Date(noon(15 + index)));
      // Coming back to the tab, which then looks at the calendar.
      await friend.evaluate(() => dispatchEvent(new Event("focus")));
      await expect(panel(friend, "Ready")).toContainText(`${15 + index} Mar 2031`);
      messages.push(`[${15 + index}/03/2031, 12:05:00] ${name}: ${await playDay(friend, hits)}`);
    }
    await friend.context().close();
  }

  await freezeTime(page, { at: noon(16) });
  await open(page, "friends/");
  await paste(page, messages.sort().join("\n"), 3 * 3);
  await expect(page.locator(".pager")).toContainText("This week");
  const rows = page.getByTestId("standing");
  await expect(rows).toHaveText([/^1Sam #.{4}2 days · \+22 today110/, /^2Sam #.{4}1 day · \+22 today22/]);

  await page.getByRole("radio", { name: "Day" }).check();
  await expect(rows).toHaveText([/^=1Sam.*22/, /^=1Sam.*22/]);
  await button(page, "Earlier").click();
  await expect(rows).toHaveText([/^1Sam.*88/]);
});

test("a day's link shows its verified total, and each of its runs guards the receiver's try", async ({ page, browser, baseURL, problems }) => {
  test.slow();
  const ada = await player({ browser, baseURL, problems }, "Ada", 14);
  const link = (await playDay(ada, 9)).split("\n").at(-1);
  await expectValue(ada, "daily-total", 200);
  await expect(ada.getByRole("timer")).toHaveText("Next in 12 h");
  await arcade.unfold(ada);
  await advance(ada, 200);
  await expect(ada.locator(".daily-league")).toBeInViewport({ ratio: 1 });
  await expectValue(ada, "best-streak", 1);
  await expect(ada.locator(".calendar .played")).toHaveText(/^14\s*200$/);
  await ada.getByRole("link", { name: "Practise 13 Mar 2031" }).click();
  await expect(panel(ada, "Ready")).toContainText(/practice.*13 Mar 2031/s);
  await ada.context().close();

  await freezeTime(page, { at: noon(14), frameMs: 200 });
  const openRun = async (verb) => {
    await open(page, link);
    await expectValue(page, "daily-total", 200);
    await expectStandings(page, ["Ada 200"]);
    await button(page, "More about Ada").click();
    await button(page, `${verb} Reflex`).click();
  };

  await test.step("racing is the counted try", async () => {
    await openRun("Race");
    await expect(panel(page, "Ready")).toContainText("your one try");
    await arcade.start(page);
    await mash(page, 4);
    await arcade.endRun(page);
    await button(page, "Next").click();
    await expect(results(page)).toHaveText(["4", "–", "–"]);
  });

  await test.step("watching waits for the try, and nothing is stored", async () => {
    await forget(page);
    await openRun("Watch");
    await expect(button(page, "Watch")).toBeDisabled();
    await expect(panel(page, "Challenge")).toContainText("Daily try");
    await expect(page.getByTestId("target")).toHaveCount(0);
    expect(await storedKinds(page)).not.toContain("days");
  });
});
