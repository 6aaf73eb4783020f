// The arcade as a player meets it, in whichever engine.
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * What each engine provides. Keys go by their `KeyboardEvent.code`.
 *
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(script: Function, ...args: unknown[]) => Promise<any>} evaluate
 * @property {(key: string) => Promise<unknown>} keyDown
 * @property {(key: string) => Promise<unknown>} keyUp
 * @property {(x: number, y: number) => Promise<unknown>} clickAt
 * @property {() => Promise<Uint8Array>} screenshot
 * @property {() => Promise<unknown>} close
 */

const PATIENCE_MS = 60_000;
const POLL_MS = 50;

/** Calls `attempt` until it gives something truthy, and returns that. */
export async function poll(awaited, attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const result = await attempt();
    if (result) return result;
    await sleep(POLL_MS);
  }
  throw new Error(`Gave up waiting for ${awaited}`);
}

export class Tab {
  /** @param {Driver} driver */
  constructor(driver, siteUrl, pictureFolder) {
    Object.assign(this, { driver, siteUrl, pictureFolder });
  }

  async visit(address) {
    // Otherwise a change of fragment alone would leave the last page up for a moment.
    await this.driver.goto("about:blank");
    await this.driver.goto(new URL(address, this.siteUrl).href);
    await this.waitFor("body:not(:has(#shell)) main");
    await this.driver.evaluate(() => {
      window.problems = [];
      addEventListener("error", (event) => window.problems.push(event.message));
      addEventListener("unhandledrejection", (event) => window.problems.push(String(event.reason)));
    });
  }

  /** Uncaught errors since the app came up, and the crash screen's message if it shows. */
  problems() {
    return this.driver.evaluate(() => {
      const crash = document.querySelector("#crash:not([hidden])");
      return crash ? [...window.problems, crash.textContent] : window.problems;
    });
  }

  has(selector) {
    return this.driver.evaluate((selector) => document.querySelector(selector) !== null, selector);
  }

  waitFor(selector) {
    return poll(selector, () => this.has(selector));
  }

  async attribute(selector, name) {
    await this.waitFor(selector);
    const read = (selector, name) => document.querySelector(selector).getAttribute(name);
    return this.driver.evaluate(read, selector, name);
  }

  async value(testId) {
    return Number(await this.attribute(`[data-testid=${testId}]`, "data-value"));
  }

  async shareLink() {
    return poll("the share link", () =>
      this.driver.evaluate(() => document.querySelector("[data-testid=share-link]")?.value),
    );
  }

  async press(key) {
    await this.driver.keyDown(key);
    await this.driver.keyUp(key);
  }

  /** Clicks the button or option whose text includes `label`, once it has come to rest with nothing over it. */
  async click(label) {
    await this.settle();
    const [x, y] = await poll(`the ${label} button`, () => this.driver.evaluate(centreOfButton, label));
    await this.driver.clickAt(x, y);
  }

  /** Waits for the font, and for every animation that has an end. */
  settle() {
    return poll("the page to settle", () =>
      this.driver.evaluate(() => {
        const willEnd = ({ playState, effect }) => playState === "running" && effect.getTiming().iterations < Infinity;
        return document.fonts.status === "loaded" && !document.getAnimations().some(willEnd);
      }),
    );
  }

  /** How many of the canvas's pixels have the colour `[red, green, blue]`. */
  pixelsOf(colour) {
    return this.driver.evaluate(countPixels, colour);
  }

  async photograph(name) {
    // WebKit's screenshot is of the last frame that it finished, which may be an old one.
    await this.driver.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    await mkdir(this.pictureFolder, { recursive: true });
    const picture = await this.driver.screenshot();
    await writeFile(path.join(this.pictureFolder, `${name}.png`), picture);
    return picture;
  }
}

function centreOfButton(label) {
  for (const button of document.querySelectorAll("button, label")) {
    const { x, y, width, height } = button.getBoundingClientRect();
    const centre = [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (button.textContent.includes(label) && button.contains(document.elementFromPoint(...centre))) return centre;
  }
  return null;
}

function countPixels(colour) {
  const canvas = document.querySelector("main canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const wanted = [...colour, 255];
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (wanted.every((level, channel) => Math.abs(data[at + channel] - level) <= 4)) count += 1;
  }
  return count;
}
