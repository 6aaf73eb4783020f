// Export, import and erase.
import { readFile } from "node:fs/promises";
import { GOLDEN, button, open, start, stored } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { FILE_STEM, NAME } from "./support/name.js";
import { RESULTS, SAVE_FILE, STORAGE, fillStorage, store } from "./support/saves.js";
import { COMPACT } from "./support/screens.js";

test.use(COMPACT);

const SAVE = JSON.parse(SAVE_FILE);

const answer = (page) => page.locator(".card", { hasText: "Your data" }).getByRole("status");

const importFile = (page, contents) =>
  page.getByLabel("Import").setInputFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(contents) });

async function exported(page) {
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  expect((await download).suggestedFilename()).toMatch(new RegExp(`^${FILE_STEM}-\\d{4}-\\d\\d-\\d\\d\\.json$`));
  return JSON.parse(await readFile(await (await download).path(), "utf8"));
}

async function erase(page) {
  await button(page, "Erase").click();
  await button(page, "Yes, erase").click();
  await expect(answer(page)).toHaveText("Everything is erased.");
}

test("the fixture imports whole, shows at once, and exports as it came", async ({ page }) => {
  await open(page, "settings/");
  await importFile(page, SAVE_FILE);
  await expect(answer(page)).toContainText("4 runs");
  await expect(page.getByRole("radio", { name: "Frost" })).toBeChecked();
  await expect(button(page, "Jump")).toContainText("ц");
  await expect.soft(page.getByLabel("Your name")).toHaveValue("Zoë");
  expect(await exported(page)).toEqual(SAVE);
  await page.getByRole("link", { name: "Records" }).click();
  await expect(page.locator(".card", { hasText: "Play Coin Rush" }).locator(".points")).toHaveText(["143", "143"]);
});

test("importing merges, and importing twice adds nothing", async ({ page }) => {
  const ours = { ...SAVE.runs[2], score: 99, finished_ms: SAVE.runs[3].finished_ms + 1 };
  await store(page, RESULTS);
  await open(page, "settings/");
  await page.getByLabel("Your name").fill("Kept");
  const theirs = JSON.stringify({ ...SAVE, runs: [ours] });
  await importFile(page, theirs);
  await expect(answer(page)).toContainText("1 run");
  await importFile(page, theirs);
  await expect(answer(page)).toContainText(/nothing new|already/i);
  expect(await exported(page)).toEqual({ ...SAVE, settings: { ...SAVE.settings, name: "Kept" }, runs: [...SAVE.runs, ours] });
});

test("an import names the settings that it changed, and those that it kept", async ({ page }) => {
  await open(page, "settings/");
  const blank = await exported(page);
  await page.getByLabel("Your name").fill("Kept");
  await importFile(page, JSON.stringify({ ...blank, settings: { ...blank.settings, muted: true, speed: 50, name: "Other" } }));
  await expect(answer(page)).toHaveText("Imported settings. Changed sound (off) and speed (50%). Kept your own name.");
  expect((await exported(page)).settings).toMatchObject({ muted: true, speed: 50, name: "Kept" });
});

const ORDERS = ["cycle", "random"];
const REFLEX_MODES = ["classic", ...["endless", "high-score/short", "high-score/medium", "high-score/long"].flatMap((mode) => ORDERS.map((order) => `${mode}/${order}`))];
const MODES = ["raccoon", "coin-rush", ...REFLEX_MODES.map((mode) => `reflex/${mode}`)];
const run = (mode, speed, score, finished_ms) => ({ mode, speed, score, date: "2026-12-01", finished_ms, replay: GOLDEN[0].code });

test("an import into full storage costs nothing, counts what was stored, and leaves saving quick", async ({ page }) => {
  const bests = MODES.flatMap((mode) => [50, 75, 100, 125].map((speed) => run(mode, speed, 50, 1)));
  const lower = Array.from({ length: 344 }, (_, index) => run(MODES[index % 3], 100, 1, 1000 + index));
  const storedRuns = () => page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("ringtail:runs:"))));
  await open(page, "settings/");
  const blank = await exported(page);
  await importFile(page, JSON.stringify({ ...blank, runs: bests }));
  await expect(answer(page)).toHaveText("Imported 44 runs.");
  const before = await storedRuns();
  await fillStorage(page, 1000);

  await importFile(page, JSON.stringify({ ...blank, runs: lower }));
  await expect(answer(page)).toContainText("storage is full");
  const gained = Object.keys(await storedRuns()).length - bests.length;
  await expect(answer(page)).toContainText(`Imported ${gained} runs. This browser's storage is full, so there was no room for ${300 - gained} runs`);

  await page.getByRole("link", { name: NAME, exact: true }).click();
  await page.locator(".game-card[data-game=reflex]").click();
  await start(page);
  // The freeze was hundreds of refused writes, so they are counted rather than timed.
  await page.evaluate(() => {
    window.writes = 0;
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (!key.startsWith("ringtail:unfinished:")) window.writes++;
      setItem.call(this, key, value);
    };
  });
  await page.keyboard.press("m");
  await expect.poll(() => page.evaluate(() => window.writes)).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.writes)).toBeLessThan(5);
  expect(await storedRuns()).toMatchObject(before);
});

// Native tests have the other encodings and faults.
test("a file that an editor has re-saved imports the same", async ({ page }) => {
  await open(page, "settings/");
  await importFile(page, Buffer.from(`\uFEFF${SAVE_FILE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(answer(page)).toContainText("4 runs");
  expect(await stored(page)).toEqual(STORAGE);
});

const REFUSED = [
  ["is empty", ""],
  ["save it as UTF-8", Buffer.from(SAVE_FILE, "latin1")],
  ["“score” in run 3", SAVE_FILE.replace('"score":21', '"score":"many"')],
  ["is too large", SAVE_FILE.padEnd(16 * 2 ** 20 + 1)],
];

test("a wrong, damaged or oversized file is refused with its cause, and changes nothing", async ({ page }) => {
  test.slow();
  await open(page, "settings/");
  await page.getByLabel("Your name").fill("Kept");
  const before = [await stored(page), await exported(page)];
  for (const [cause, contents] of REFUSED) {
    await importFile(page, contents);
    await expect(answer(page)).toContainText(cause);
  }
  expect([await stored(page), await exported(page)]).toEqual(before);
});

test("erasing asks first, and removes only the arcade's data", async ({ page }) => {
  await store(page, { ...STORAGE, neighbour: "kept" });
  await open(page, "settings/");
  const refusals = [() => button(page, "Keep my data").click(), () => page.keyboard.press("Escape")];
  for (const refuse of refusals) {
    await button(page, "Erase").click();
    await expect(page.getByRole("dialog", { name: "Erase everything?" })).toBeVisible();
    await refuse();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await stored(page)).toEqual({ ...STORAGE, neighbour: "kept" });
  }
  await erase(page);
  expect(await stored(page)).toEqual({ neighbour: "kept" });
  await expect(page.getByRole("radio", { name: "Dusk" })).toBeChecked();
  await expect(page.getByLabel("Your name")).toHaveValue("");
});
