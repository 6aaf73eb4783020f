// Firefox, and Chromium to compare pictures with, driven by Puppeteer.
import { existsSync } from "node:fs";
import path from "node:path";
import puppeteer from "puppeteer-core";
import { chromiumOptions } from "../browser/support/chromium.js";

/** @returns {Promise<import("./tab.js").Driver>} */
export function openFirefox(viewport) {
  return open({ browser: "firefox", executablePath: findFirefox() }, viewport);
}

/** @returns {Promise<import("./tab.js").Driver>} */
export function openChromium(viewport) {
  const { executablePath, args } = chromiumOptions();
  // As Playwright starts it for the browser tests: its sandbox cannot start in most containers.
  return open({ executablePath, args: [...args, "--no-sandbox"] }, viewport);
}

function findFirefox() {
  const folders = process.env.PATH.split(path.delimiter);
  const candidates = ["firefox-esr", "firefox"].flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = candidates.find(existsSync);
  if (!found) throw new Error("Firefox was not found: put it on PATH");
  return found;
}

// In Firefox, Puppeteer knows the space bar only by its character.
const valueOf = (key) => (key === "Space" ? " " : key);

async function open(options, viewport) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: viewport, timeout: 120_000 });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    keyDown: (key) => page.keyboard.down(valueOf(key)),
    keyUp: (key) => page.keyboard.up(valueOf(key)),
    clickAt: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
