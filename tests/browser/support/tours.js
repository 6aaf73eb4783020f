// Walks that between them pass every page, phase and dialog. Each calls `look(name)` at every screen.
// They need `holdFrames`, so that a game stands still while it is looked at.
import { GAMES, GOLDEN, button, expectPhase, loaded, open, panel, pause, start, unfold } from "./arcade.js";
import { expect } from "./fixtures.js";
import { runFor } from "./frames.js";
import { beginRound, runUntil } from "./party.js";
import { FINISHED_TRAIL, RESULTS, store } from "./saves.js";

/** Waits for closed panels to go and for entrances to end, so that colours and places are final. */
export async function atRest(page) {
  await expect(page.locator(".panel-layer[inert], [data-input=guarded]")).toHaveCount(0);
  await page.evaluate(async () => {
    await document.fonts.ready;
    const isFinite = (animation) => animation.effect.getComputedTiming().endTime < Infinity;
    for (const animation of document.getAnimations().filter(isFinite)) animation.finish();
  });
}

async function endRun(page) {
  await button(page, "End run").click();
  await expectPhase(page, "over");
}

const gameTour = (game) => async (page, look) => {
  await open(page, `${game}/?seed=1${game === "reflex" ? "&mode=high-score&order=cycle" : ""}`);
  await look("ready");
  await button(page, "Instructions").click();
  await look("instructions");
  await button(page, "Close").click();
  await start(page);
  await runFor(page, 300);
  await page.keyboard.press("Space");
  await runFor(page, 300);
  await look("playing");
  await pause(page);
  await look("paused");
  await endRun(page);
  await look("over");
};

export const TOURS = {
  ...Object.fromEntries(Object.keys(GAMES).map((game) => [game, gameTour(game)])),

  async menus(page, look) {
    await open(page, "./");
    await look("home");
    await page.getByRole("link", { name: "Records" }).click();
    await look("no records");
    await store(page, RESULTS);
    await open(page, "./");
    await look("home with records");
    await page.getByRole("link", { name: "Records" }).click();
    await look("records");
    await page.getByRole("link", { name: "History of Reflex" }).click();
    await expect(page.locator(".history li").first()).toBeVisible();
    await look("history");
  },

  async settings(page, look) {
    await open(page, "settings/");
    await look("settings");
    await button(page, "Erase").click();
    await look("erase");
  },

  async daily(page, look) {
    await open(page, "daily/");
    await look("ready");
    for (const game of Object.keys(GAMES)) {
      await expect(page.locator("main")).toHaveAttribute("data-game", game);
      await loaded(page);
      if (game === "coin-rush") await look("second step");
      await start(page);
      await pause(page);
      await endRun(page);
    }
    await expect(page.getByTestId("daily-total")).toBeVisible();
    await look("result");
    await unfold(page);
    await look("league and calendar");
  },

  async replay(page, look) {
    await open(page, `replay/#${GOLDEN[1].code}`);
    await expect(panel(page, "Challenge")).toBeVisible();
    await loaded(page);
    await look("challenge");
    await button(page, "Watch").click();
    await runFor(page, 500);
    await look("playing");
    await button(page, "Pause").click();
    await look("paused");
    await page.getByRole("slider").press("End");
    await page.getByRole("slider").press("ArrowLeft");
    await button(page, "Resume").click();
    await runFor(page, 1000);
    await expectPhase(page, "over");
    await look("over");
    await button(page, "Race").click();
    await loaded(page);
    await expectPhase(page, "playing");
    await look("racing");
    await pause(page);
    await endRun(page);
    await look("race over");
    await unfold(page);
    await look("more");
  },

  async trail(page, look) {
    await open(page, "trail/");
    await look("map");
    await page.getByRole("link", { name: /^Play / }).click();
    await expectPhase(page, "playing");
    await loaded(page);
    await look("playing");
    await pause(page);
    await look("paused");
    await endRun(page);
    await look("over");
    await store(page, FINISHED_TRAIL);
    await open(page, "trail/");
    await look("finished map");
    await button(page, "Looks").click();
    await look("looks");
    await button(page, "Close").click();
    await page.getByRole("link", { name: "See the ending" }).click();
    await expect(page.getByText("You hold 60 of 96 medals.")).toBeVisible();
    await look("ending");
  },

  async maker(page, look) {
    await store(page, FINISHED_TRAIL);
    await open(page, "make/");
    await expect(button(page, "Share")).toBeEnabled();
    await look("cleared draft");
    await button(page, "Title").click();
    await look("Title");
    await page.keyboard.press("Escape");
    await button(page, "Courses").press("Enter");
    await page.getByRole("checkbox", { name: "Pick" }).first().check();
    await look("shelf");
    for (const game of ["Coin Rush", "Reflex"]) {
      await button(page, `New ${game}`).press("Enter");
      await expect(page.getByRole("radio", { name: game })).toBeChecked();
      await look(`new ${game} course`);
      await page.goBack();
    }
  },

  async "friends and about"(page, look) {
    await open(page, "about/");
    await look("about");
    await open(page, "friends/");
    await look("no boards");
    await store(page, FINISHED_TRAIL);
    await open(page, "friends/");
    await look("boards");
  },

  async cups(page, look) {
    await open(page, "cups/");
    await button(page, "New cup").press("Enter");
    await expect(button(page, "Make the cup")).toBeVisible();
    await look("new cup");
    await button(page, "Make the cup").press("Enter");
    await expect(page.getByTestId("cup")).toBeVisible();
    await look("cup");
    await button(page, "Share").press("Enter");
    await expect(button(page, "Copy")).toBeVisible();
    await look("share");
  },

  async party(page, look) {
    await open(page, `party/#${GOLDEN[0].code}`);
    await page.keyboard.press("a");
    await button(page, "Add a bot").press("Enter");
    await look("lobby");
    await button(page, "Change Blue bot").press("Enter");
    await look("seat");
    await page.keyboard.press("Escape");
    await button(page, "Start").press("Enter");
    await beginRound(page);
    await page.keyboard.press("Escape");
    await runFor(page, 500);
    await look("paused");
    await button(page, "Resume").press("Enter");
    await runUntil(page, "podium");
    await runFor(page, 1500);
    await look("podium");
  },

  async mistakes(page, look) {
    await open(page, `replay/#${GOLDEN[0].code.slice(0, 40)}`);
    await look("refused link");
    await open(page, "reflex/?mode=impossible");
    await expect(button(page, "Dismiss")).toBeVisible();
    await look("notice");
    await page.evaluate(() => {
      history.pushState(null, "", "nowhere");
      dispatchEvent(new PopStateEvent("popstate"));
    });
    await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
    await look("not found");
  },
};

/** Takes a tour, and calls `inspect(name)` at each screen once it is at rest. */
export const takeTour = (page, tour, inspect) =>
  TOURS[tour](page, async (name) => {
    await atRest(page);
    await inspect(`${tour}: ${name}`);
  });
