// The README's animation. Three scripted friends each play one course of Coin Rush, and a fourth races their links.
import sharp from "sharp";
import { COUNTDOWN_MS, SETTLE_MS, button, fillName, loaded, shareLink } from "../../tests/browser/support/arcade.js";
import { paste } from "../../tests/browser/support/friends.js";
import { stepFrames, stopClock } from "../support/stopped-clock.js";
import { reachPhase } from "../support/studio.js";

const WINDOW = { viewport: { width: 800, height: 450 }, deviceScaleFactor: 0.8 };
const COURSE = "coin-rush/?seed=7";
/** The game's frames to each of the animation's, which makes 20 a second. */
const STRIDE = 3;
/** A move is this many strides. Its letter is a direction, in capitals with a jump. */
const MOVE_STRIDES = 10;
const FRIENDS = { Ada: "lLlLrRrRRr", Bo: "rRrRlLLlLl", Cy: "LrRRlLlRrL" };
const PLAYER = "rRlLLlRrR";

export async function race({ withPage }) {
  const links = [];
  for (const [name, moves] of Object.entries(FRIENDS)) {
    links.push(await withPage(WINDOW, (page) => playAlone(page, name, moves)));
  }
  const frames = await withPage(WINDOW, (page) => filmRace(page, links));
  const delay = frames.map(() => (STRIDE * 1000) / 60);
  return sharp(frames, { join: { animated: true } }).webp({ delay, quality: 45, effort: 5 }).toBuffer();
}

async function playAlone(page, name, moves) {
  await stopClock(page);
  await page.goto(COURSE);
  await loaded(page);
  await page.keyboard.press("Enter");
  await reachPhase(page, "playing");
  await play(page, moves);
  await page.keyboard.press("p");
  await button(page, "End run").press("Enter");
  await reachPhase(page, "over");
  await page.clock.runFor(SETTLE_MS);
  await fillName(page, name);
  return shareLink(page);
}

async function filmRace(page, links) {
  await stopClock(page);
  await page.goto("friends/");
  await paste(page, links.join("\n"), links.length);
  await button(page, "Race the field").press("Enter");
  await page.locator(".arena[data-input=game]").waitFor();
  await loaded(page);
  await page.clock.runFor(COUNTDOWN_MS);
  await reachPhase(page, "playing");
  const frames = [];
  await play(page, PLAYER, async () => frames.push(await page.screenshot({ animations: "disabled" })));
  return frames;
}

async function play(page, moves, afterStride) {
  for (const move of moves) {
    const keys = [move.toLowerCase() === "l" ? "ArrowLeft" : "ArrowRight", ...(/[LR]/.test(move) ? ["Space"] : [])];
    for (const key of keys) await page.keyboard.down(key);
    for (let stride = 0; stride < MOVE_STRIDES; stride++) {
      await stepFrames(page, STRIDE);
      await afterStride?.();
    }
    for (const key of keys) await page.keyboard.up(key);
  }
}
