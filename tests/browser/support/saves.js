// Saved data to start a test from, and the way to what the arcade has stored.
import { readFileSync } from "node:fs";

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");

/** An export, as text. */
export const SAVE_FILE = fixture("save-v1.json");
/** The same data as local storage holds it. */
export const STORAGE = JSON.parse(fixture("storage-v1.json"));
/** Storage with the whole Trail cleared, a cleared draft and three boards. */
export const FINISHED_TRAIL = JSON.parse(fixture("storage-v1-later-kinds.json"));

export const SETTINGS_KEY = "ringtail:settings";
/** Without its settings, which are all unusual. */
export const RESULTS = Object.fromEntries(Object.entries(STORAGE).filter(([key]) => key !== SETTINGS_KEY));

/** Puts `entries` in local storage, from a blank page, so that the app meets them as it starts. */
export async function store(page, entries) {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await page.goto("blank");
  await page.unroute("**/blank");
  await page.evaluate((entries) => Object.entries(entries).forEach((entry) => localStorage.setItem(...entry)), entries);
}

/** Everything in local storage. */
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** The stored values of one kind, such as "runs", "unfinished" or "drafts". */
export async function storedOfKind(page, kind) {
  const entries = Object.entries(await stored(page)).filter(([key]) => key.split(":")[1] === kind);
  return entries.map(([, text]) => JSON.parse(text));
}

/** The kind of each stored value. */
export const storedKinds = async (page) => Object.keys(await stored(page)).map((key) => key.split(":")[1]);

export const storedSettings = async (page) => (await storedOfKind(page, "settings"))[0];

/** Stores these settings, as `store` does, and leaves the rest at their defaults. */
export const storeSettings = (page, settings) => store(page, { [SETTINGS_KEY]: JSON.stringify({ version: 1, ...settings }) });

/** Removes the values of one kind, or else everything, without telling the app. */
export const forget = (page, kind) =>
  page.evaluate((kind) => {
    for (const key of Object.keys(localStorage)) if (!kind || key.split(":")[1] === kind) localStorage.removeItem(key);
  }, kind);

/** Leaves the app, and changes `fields` in each stored value of one kind. */
export async function amend(page, kind, fields) {
  await store(page, {});
  const entries = Object.entries(await stored(page)).filter(([key]) => key.split(":")[1] === kind);
  await store(page, Object.fromEntries(entries.map(([key, text]) => [key, JSON.stringify({ ...JSON.parse(text), ...fields })])));
}

/** Options for a new profile that starts with what the page has stored so far. */
export const copyOfStorage = async (page) => ({ storageState: await page.context().storageState() });

/** Fills local storage with a neighbouring site's entry, until only `room` characters are free. */
export const fillStorage = (page, room = 0) =>
  page.evaluate((room) => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("neighbour", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
    localStorage.setItem("neighbour", filler.slice(room));
  }, room);
