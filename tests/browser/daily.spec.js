// The Daily: three legs, one course for each date, and only the first try counts.
import * as arcade from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { NAME } from "./support/name.js";
import { mash, scoreAndEnd } from "./support/reflex.js";
import { storeTag, storedKinds, storedOfKind } from "./support/saves.js";

const { advance, button, endRun, expectValue, freezeTime, loaded, open, panel, start, tap } = arcade;

const results = (page) => page.locator(".daily-legs li > :last-child");

async function expectLeg(page, number, date = "14 Mar 2031") {
  await expect(panel(page, "Ready")).toContainText(new RegExp(`^Daily.*${date}`));
  await expect(page.locator(".daily-legs li").nth(number - 1)).toHaveAttribute("aria-current", "step");
  await expect(page.locator("main")).toHaveAttribute("data-game", Object.keys(arcade.GAMES)[number - 1]);
  await loaded(page);
}

/** Plays the leg on screen, and goes on. Only Reflex scores `hits`. */
async function playLeg(page, hits = 0) {
  await loaded(page);
  await scoreAndEnd(page, hits);
  await advance(page, arcade.DOUBLE_CLICK_MS);
}

async function playAll(page, hits) {
  for (const legHits of [hits, 0, 0]) await playLeg(page, legHits);
}

test.use({ viewport: { width: 844, height: 390 }, timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });

test.describe("on one day", () => {
  test.beforeEach(async ({ page }) => {
    await freezeTime(page, { at: "2031-03-14T12:00:00Z", frameMs: 200 });
    await open(page, "daily/");
  });

  test("three legs survive a reload, end in a card to share, and practice changes nothing", async ({ page, baseURL }) => {
    test.slow();
    await expectLeg(page, 1);
    await expect(panel(page, "Ready")).toContainText("one try");
    await start(page);
    await mash(page, 12);
    await arcade.pause(page);
    await button(page, "End run").click();
    await expect(page.locator(".leg-done")).toHaveText("12");
    await expect(page.locator("body")).not.toContainText(/game over/i);

    await arcade.reload(page);
    await expectLeg(page, 2);
    await expect(results(page)).toHaveText(["12", "–", "–"]);
    await playLeg(page);
    await expectLeg(page, 3);
    await playLeg(page);

    const lines = `${NAME} Daily, 14 Mar 2031\n🟨⬛⬛⬛⬛ Reflex: 12 🥉\n⬛⬛⬛⬛⬛ Coin Rush: 0\n⬛⬛⬛⬛⬛ Raccoon: 0\nTotal: 266\nStreak: 1 day`;
    await expect(results(page)).toHaveText(["12", "0", "0"]);
    await expect(page.getByRole("img", { name: "Bronze medal" })).toBeVisible();
    await expectValue(page, "streak", 1);
    await expectValue(page, "daily-total", 266);
    await page.evaluate(() => (navigator.share = undefined));
    await button(page, "Share").click();
    await page.getByLabel("Your name").fill("Ada");
    await page.keyboard.press("Enter");
    const text = await page.getByTestId("daily-text").textContent();
    expect(text.split("#RD")[0]).toBe(`${lines}\n${baseURL}replay`);
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
    await page.keyboard.press("Escape");

    await button(page, "Play again").click();
    await expect(panel(page, "Ready")).toContainText("Daily practice");
    await page.goBack();
    await button(page, "Play again").press("Enter");
    await playAll(page, 14);
    await expect(page.getByText("Practice: 311")).toBeVisible();
    expect(await page.getByTestId("daily-text").textContent()).toBe(text);

    await page.getByRole("link", { name: NAME, exact: true }).click();
    await expectValue(page.locator(".daily-card[data-played='3']"), "streak", 1);
  });

  test("a first try cannot be restarted, and goes on after Settings or a reload", async ({ page }) => {
    await start(page);
    await tap(page, 2, 200);
    await arcade.pause(page);
    await expect(button(page, "Restart")).toHaveCount(0);
    await page.getByRole("link", { name: "Settings" }).click();
    await page.getByRole("slider", { name: "Music" }).fill("10");
    await page.goBack();
    for (const comeBack of [loaded, arcade.reload]) {
      await comeBack(page);
      await expect(panel(page, "Paused")).toBeVisible();
      await expectValue(page, "score", 2);
    }
    await button(page, "End run").click();
    await arcade.settle(page);
    await expect(results(page)).toHaveText(["2", "–", "–"]);
  });

  test("a second tab follows the first", async ({ page, context }) => {
    const second = await context.newPage();
    await open(second, "daily/");
    await expectLeg(second, 1);
    await scoreAndEnd(page, 3);
    await advance(second, 200);
    await expectLeg(second, 2);
    await expect(results(second)).toHaveText(["3", "–", "–"]);
  });
});

test("a Daily begun before midnight goes on after a reload, and then today's is offered", async ({ page }) => {
  test.slow();
  await freezeTime(page, { at: "2031-03-14T23:58:00Z", frameMs: 200 });
  await open(page, "daily/");
  await playLeg(page, 2);
  await loaded(page);
  await start(page);
  await page.clock.setSystemTime(new Date("2031-03-15T00:01:00Z"));
  await endRun(page);
  await expectLeg(page, 3);
  await arcade.reload(page);
  await expectLeg(page, 3);
  await playLeg(page);
  await expectValue(page, "streak", 1);
  await advance(page, arcade.DOUBLE_CLICK_MS);
  await button(page, "Play today’s Daily").click();
  await expectLeg(page, 1, "15 Mar 2031");
});

test("a past day is practice, which fills its steps and stores no day", async ({ page }) => {
  await freezeTime(page, { at: "2031-03-14T12:00:00Z", frameMs: 200 });
  await open(page, "daily/?date=2031-03-02");
  await expectLeg(page, 1, "2 Mar 2031");
  await scoreAndEnd(page, 2);
  await expect(panel(page, "Ready")).toContainText("Daily practice");
  await expect(results(page)).toHaveText(["2", "–", "–"]);
  expect((await storedKinds(page)).filter((kind) => kind === "days")).toEqual([]);
});

test.describe("Calendar", () => {
  test.slow();

  test("one date is one course in every time zone, and another date another", async ({ browser, baseURL, problems }) => {
    // With the same input and tag, two runs' codes are equal only if their seeds are.
    const course = async (timezoneId, at, date) => {
      const page = await arcade.freshProfile({ browser, baseURL, problems }, { timezoneId });
      await freezeTime(page, { at });
      await storeTag(page, 7);
      await open(page, "daily/");
      await expectLeg(page, 1, date);
      await scoreAndEnd(page, 1);
      const [{ code: link }] = await storedOfKind(page, "runs");
      await page.context().close();
      return link;
    };
    const east = await course("Pacific/Kiritimati", "2031-03-14T00:05:00+14:00", "14 Mar 2031");
    expect(await course("Pacific/Pago_Pago", "2031-03-14T23:55:00-11:00", "14 Mar 2031")).toBe(east);
    expect(await course("Pacific/Pago_Pago", "2031-03-14T00:05:00+14:00", "12 Mar 2031")).not.toBe(east);
  });

  test.describe("where the clocks go forward on 30 March", () => {
    test.use({ timezoneId: "Europe/London" });

    async function setClock(page, time) {
      await page.clock.setSystemTime(new Date(time));
      await advance(page, 20_000);
    }

    test("a Daily keeps the date it began on, and the streak counts dates, not hours", async ({ page }) => {
      await freezeTime(page, { at: "2031-03-29T23:59:50Z", frameMs: 200 });
      await open(page, "daily/");
      await start(page);
      await advance(page, 22_000);
      await endRun(page);
      await expectLeg(page, 2, "29 Mar 2031");
      await playLeg(page);
      await playLeg(page);
      await expect(page.getByTestId("daily-text")).toContainText("29 Mar 2031");
      await expectValue(page, "streak", 1);

      await page.clock.setSystemTime(new Date("2031-03-30T23:30:00+01:00"));
      await arcade.reload(page);
      await expectLeg(page, 1, "30 Mar 2031");
      await playAll(page, 1);
      await expectValue(page, "streak", 2);

      // The page is left open, and follows the calendar.
      await setClock(page, "2031-03-31T00:00:01+01:00");
      await expectLeg(page, 1, "31 Mar 2031");
      await page.getByRole("link", { name: "Yesterday’s result" }).click();
      await expect(page.getByTestId("daily-text"), "a finished day can still be shared").toContainText("30 Mar 2031");
      await page.goBack();
      await expectLeg(page, 1, "31 Mar 2031");
      await setClock(page, "2031-03-30T12:00:00+01:00");
      await expect(results(page), "putting the clock back gives no second try").toHaveText(["1", "0", "0"]);

      await page.getByRole("link", { name: NAME, exact: true }).click();
      await setClock(page, "2031-03-31T23:00:00+01:00");
      await expectValue(page, "streak", 2);
      await expect(page.getByTestId("suggestion")).toContainText("Keep your streak");
      await setClock(page, "2031-04-01T09:00:00+01:00");
      await expectValue(page, "streak", 0);
    });
  });
});
