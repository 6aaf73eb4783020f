// Export, import and erase. Native tests have the formats, the encodings and the merging.
import { readFile } from "node:fs/promises";
import { button, freshProfile, goTo, open } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { FILE_STEM } from "./support/name.js";
import { SAVE_FILE, STORAGE, localEntries, store, stored, storedOfKind } from "./support/saves.js";
import { COMPACT } from "./support/screens.js";

test.use(COMPACT);

const expectAnswer = (page, text) => expect(page.locator(".card", { hasText: "Your data" }).getByRole("status").filter({ hasText: text })).toBeVisible();

const importFile = (page, contents) =>
  page.getByLabel("Import").setInputFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(contents) });

async function exported(page) {
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  expect((await download).suggestedFilename()).toMatch(new RegExp(`^${FILE_STEM}-\\d{4}-\\d\\d-\\d\\d\\.json$`));
  return readFile(await (await download).path(), "utf8");
}

test("an older export, re-saved by an editor, imports whole and shows at once; today's export carries it on", async ({ page, browser, baseURL, problems }) => {
  await open(page, "settings/");
  await importFile(page, Buffer.from(`\uFEFF${SAVE_FILE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await button(page, "Yes").click();
  await expectAnswer(page, "4 runs");
  await expect(page.getByRole("radio", { name: "Frost" })).toBeChecked();
  await expect(button(page, "Jump")).toContainText("ц");
  await expect(page.getByLabel("Your name")).toHaveValue("Zoë");
  const file = await exported(page);
  expect(JSON.parse(file).version).toBe(2);

  await importFile(page, file);
  await expectAnswer(page, "nothing new");

  const laptop = await freshProfile({ browser, baseURL, problems }, COMPACT);
  await open(laptop, "settings/");
  await importFile(laptop, file);
  await button(laptop, "Yes").click();
  await expectAnswer(laptop, "4 runs");
  expect(await storedOfKind(laptop, "runs")).toEqual(await storedOfKind(page, "runs"));
  await goTo(laptop, "Records");
  await expect(laptop.locator(".card", { hasText: "Play Coin Rush" }).locator(".points")).toHaveText(["143"]);
  await laptop.context().close();
});

test("a friend's export asks whether this is you, and No changes nothing", async ({ page }) => {
  await open(page, "settings/");
  await importFile(page, SAVE_FILE);
  await expect(page.getByRole("dialog", { name: "Is this you?" })).toContainText("Zoë");
  await button(page, "No").click();
  await expectAnswer(page, "Nothing");
  expect(await stored(page)).toEqual({});
});

const REFUSED = [
  ["is empty", ""],
  ["save it as UTF-8", Buffer.from(SAVE_FILE, "latin1")],
  ["“score” in", SAVE_FILE.replace('"score":21', '"score":"many"')],
  ["is not a", JSON.stringify({ rows: Array.from({ length: 100_000 }, (_, id) => ({ id })) })],
];

test("a wrong or damaged file is refused with its cause, and changes nothing", async ({ page }) => {
  await open(page, "settings/");
  await page.getByLabel("Your name").fill("Kept");
  const before = await stored(page);
  for (const [cause, contents] of REFUSED) {
    await importFile(page, contents);
    await expectAnswer(page, cause);
  }
  expect(await stored(page)).toEqual(before);
});

test("erasing asks first, and removes only the arcade's data", async ({ page }) => {
  await store(page, { ...STORAGE, neighbour: "kept" });
  await open(page, "settings/");
  await expect.poll(() => localEntries(page)).toEqual({ neighbour: "kept" });
  const before = await stored(page);
  for (const refuse of [() => button(page, "Keep my data").click(), () => page.keyboard.press("Escape")]) {
    await button(page, "Erase").click();
    await expect(page.getByRole("dialog", { name: "Erase everything?" })).toBeVisible();
    await refuse();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await stored(page)).toEqual(before);
  }
  await button(page, "Erase").click();
  await button(page, "Yes, erase").click();
  await expectAnswer(page, "Everything is erased.");
  expect(await stored(page)).toEqual({ neighbour: "kept" });
  await expect(page.getByRole("radio", { name: "Dusk" })).toBeChecked();
  await expect(page.getByLabel("Your name")).toHaveValue("");
});
