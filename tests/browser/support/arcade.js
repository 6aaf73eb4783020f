// What a player sees and does on the arcade's pages. Input is always real; only time is faked.
import { readFileSync } from "node:fs";
import { expect } from "./fixtures.js";
import { NAME } from "./name.js";
import { appIsUp } from "./site.js";

export { stored } from "./saves.js";

export const GAMES = { reflex: "Reflex", "coin-rush": "Coin Rush", raccoon: "Raccoon" };

/** Bots' runs: `{ game, name, code, score, checksum, ticks }`. */
export const GOLDEN = JSON.parse(readFileSync(new URL("../../fixtures/golden-links.json", import.meta.url), "utf8"));

export const FACE_MS = 900;
export const FADE_MS = 300;
export const COUNTDOWN_MS = 1350;
export const SETTLE_MS = 900;
/** A second click on one spot within this time is the tail of a double click. */
export const DOUBLE_CLICK_MS = 500;

/**
 * Stops time for the page's whole context, until `advance` moves it. Call it before `open`.
 *
 * Frames come every `frameMs`. The rules give the same run at any frame rate, and few frames make a
 * quick test. Panels' entrances and confetti run on real time, so they are cut short.
 */
export async function freezeTime(page, { at = "2031-03-14T12:00:00", frameMs = 50 } = {}) {
  const time = new Date(at).getTime();
  await page.clock.install({ time: time - 3_600_000 });
  await page.clock.pauseAt(time);
  await page.context().addInitScript((frameMs) => {
    // Playwright's own request numbers overflow the 32 bits that the standard, and so the app, gives them.
    const timers = new Map();
    let requests = 0;
    window.requestAnimationFrame = (callback) => {
      const request = ++requests;
      const fire = () => timers.delete(request) && callback(performance.now());
      timers.set(request, setTimeout(fire, frameMs));
      return request;
    };
    window.cancelAnimationFrame = (request) => {
      clearTimeout(timers.get(request));
      timers.delete(request);
    };
    addEventListener("animationstart", ({ target, animationName }) => {
      if (!["arrive", "confetti"].includes(animationName)) return;
      target.getAnimations().find((animation) => animation.animationName === animationName)?.finish();
    });
  }, frameMs);
}

export const advance = (page, ms) => page.clock.runFor(ms);

/** Advances in steps until `isDone()` holds, and fails if that takes more than `limitMs`. */
export async function advanceUntil(page, isDone, { stepMs = 500, limitMs = 120_000 } = {}) {
  for (let passed = 0; !(await isDone()); passed += stepMs) {
    if (passed >= limitMs) throw new Error(`Still waiting after ${limitMs} ms of play for: ${isDone}`);
    await advance(page, stepMs);
  }
}

/** Opens an address such as `raccoon/?seed=1`, and waits for the app and its pictures. */
export async function open(page, address) {
  await page.goto(address);
  await loaded(page);
}

export async function reload(page) {
  await page.reload();
  await loaded(page);
}

/** A game stands still until its art has come, which faked time does not wait for. */
export async function loaded(page) {
  await appIsUp(page);
  // Nor does it wait for the later parts of the app, which a timer would fetch.
  await page.evaluate(() => Promise.all(["play", "rest"].map(window.fetchAhead)));
  await expect(page.locator(".board[aria-busy=true], .arena > .on-its-way"), "the game has its art").toHaveCount(0);
}

/** A page in a browser profile of its own, watched for errors. Close it with `page.context().close()`. */
export async function freshProfile({ browser, baseURL, problems }, options = {}) {
  const context = await browser.newContext({ baseURL, serviceWorkers: "block", ...options });
  problems.watch(context);
  return context.newPage();
}

/** The button whose accessible name starts with `name`. */
export const button = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });

/** Shows what a result keeps behind More, unless that is nothing, or is shown already. */
export async function unfold(page) {
  await expect(page.locator(".ways-on").first()).toBeVisible();
  const more = page.getByRole("button", { name: "More", exact: true, expanded: false });
  if (await more.count()) await more.press("Enter");
}

/** Presses a result's button or link, wherever the result has put it. */
export async function pickWay(page, name) {
  await unfold(page);
  await button(page, name).or(page.getByRole("link", { name })).click();
}

/** Goes to Party, Make, Friends or Records, by way of Home. */
export async function goTo(page, name) {
  await page.getByRole("link", { name: NAME, exact: true }).press("Enter");
  await page.getByRole("navigation").getByRole("link", { name }).press("Enter");
}

/** Presses a button behind a ready screen's Options. */
export async function pickOption(page, name) {
  await button(page, "Options").press("Enter");
  await button(page, name).press("Enter");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** The open panel: "Ready", "Paused", "Game Over" or "Challenge". */
export const panel = (page, name) => page.getByRole("region", { name, exact: true });

export const phase = (page) => page.locator("main").getAttribute("data-phase");
export const expectPhase = (page, phase) => expect(page.locator("main")).toHaveAttribute("data-phase", phase);

/** The number shown as `score`, `best`, `time`, `lives`, `level`, `rival-score`, `verified-score`... */
export const value = async (page, id) => Number(await page.getByTestId(id).getAttribute("data-value"));
export const expectValue = (page, id, number) => expect(page.getByTestId(id)).toHaveAttribute("data-value", `${number}`);

/** The Reflex button's face. */
export const face = (page) => page.getByTestId("target").getAttribute("data-kind");

export async function start(page) {
  await button(page, "Start").click();
  await expectPhase(page, "playing");
}

export async function pause(page) {
  await page.keyboard.press("Escape");
  await expectPhase(page, "paused");
}

// The rest needs frozen time.

/** Resumes, and sits out the countdown. */
export async function resume(page) {
  await button(page, "Resume").click();
  await advance(page, COUNTDOWN_MS);
  await expectPhase(page, "playing");
}

/** Waits out the moment in which Game Over ignores taps. */
export async function settle(page) {
  await expectPhase(page, "over");
  await advance(page, SETTLE_MS);
}

/** Ends a run from the pause menu, and leaves Game Over ready for input. */
export async function endRun(page) {
  await pause(page);
  await button(page, "End run").click();
  await settle(page);
}

/** Lets the rules end the run, and leaves Game Over ready for input. */
export async function playOut(page, options) {
  await advanceUntil(page, async () => (await phase(page)) === "over", options);
  await settle(page);
}

/** Holds a key down for `ms`. */
export async function hold(page, key, ms) {
  await page.keyboard.down(key);
  await advance(page, ms);
  await page.keyboard.up(key);
}

/** Presses Space `times` times, with `gapMs` after each. */
export async function tap(page, times = 1, gapMs = 50) {
  for (let count = 0; count < times; count++) {
    await page.keyboard.press("Space");
    await advance(page, gapMs);
  }
}

/** The link on Game Over. */
export const shareLink = (page) => page.getByTestId("share-link").inputValue();

/** Gives a nameless player a name, behind Share, and sends nothing. */
export async function fillName(page, name) {
  await button(page, "Share").press("Enter");
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** What the link on Game Over says when a fresh profile opens it: `{ game, name, score }`. */
export async function decodedLink(page, fixtures) {
  const friend = await freshProfile(fixtures);
  await open(friend, await shareLink(page));
  const decoded = {
    score: await value(friend, "verified-score"),
    game: await friend.locator("main").getAttribute("data-game"),
    name: await friend.locator(".claim h2").textContent(),
  };
  await friend.context().close();
  return decoded;
}
