// Saved data to start a test from, and the way to what the arcade has stored.
import { readFileSync } from "node:fs";
import { expect } from "./fixtures.js";

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");

/** An export in save format 1, as text. */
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

/** The database's rows, as `{ key, value }`. It does not make the database where there is none. */
export const rows = (page) =>
  page.evaluate(async () => {
    const answer = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
    if (!(await indexedDB.databases()).some(({ name }) => name === "ringtail")) return [];
    const database = await answer(indexedDB.open("ringtail"));
    const all = await answer(database.transaction("rows").objectStore("rows").getAll());
    database.close();
    return all;
  });

export const localEntries = (page) => page.evaluate(() => ({ ...localStorage }));

/** The keys of writes that the database has yet to confirm. */
export const notes = async (page) => Object.keys(await localEntries(page)).filter((key) => key.startsWith("ringtail:waiting:"));

/**
 * Local storage and the database as one map, once no write is waiting. It leaves out the tag that every visitor draws.
 */
export async function stored(page) {
  await expect.poll(() => notes(page), "writes are confirmed").toEqual([]);
  const ours = (await rows(page)).filter(({ key }) => key !== "identity:").map(({ key, value }) => [`ringtail:${key}`, value]);
  return { ...(await localEntries(page)), ...Object.fromEntries(ours) };
}

/** The stored values of one table, such as "runs", "unfinished" or "drafts". */
export async function storedOfKind(page, kind) {
  const entries = Object.entries(await stored(page)).filter(([key]) => key.split(":")[1] === kind);
  return entries.map(([, text]) => JSON.parse(text));
}

/** The table of each stored value. */
export const storedKinds = async (page) => Object.keys(await stored(page)).map((key) => key.split(":")[1]);

/** Those that have been changed. */
export const storedSettings = async (page) => Object.fromEntries((await storedOfKind(page, "settings")).map(({ name, value }) => [name, value]));

/** Stores these settings, as `store` does, and leaves the rest at their defaults. */
export const storeSettings = (page, settings) => store(page, { "ringtail:preferences": JSON.stringify({ version: 1, ...settings }) });

/** Makes `tag` the one that the player's links carry, as `store` does. */
export const storeTag = (page, tag) => store(page, { "ringtail:people": JSON.stringify({ version: 1, own_tags: [tag] }) });

/** Removes the runs in progress, without telling the app. */
export const forgetUnfinished = (page) =>
  page.evaluate(() => Object.keys(localStorage).forEach((key) => key.startsWith("ringtail:unfinished:") && localStorage.removeItem(key)));

/** Leaves the app, and removes everything. */
export async function forget(page) {
  await store(page, {});
  await page.evaluate(() => {
    localStorage.clear();
    return new Promise((resolve) => (indexedDB.deleteDatabase("ringtail").onsuccess = () => resolve()));
  });
}

/** Leaves the app, and changes `fields` in each value of one kind in local storage. */
export async function amend(page, kind, fields) {
  await store(page, {});
  const entries = Object.entries(await localEntries(page)).filter(([key]) => key.split(":")[1] === kind);
  await store(page, Object.fromEntries(entries.map(([key, text]) => [key, JSON.stringify({ ...JSON.parse(text), ...fields })])));
}

/** Options for a new profile that starts with what the page has stored so far. */
export const copyOfStorage = async (page) => ({ storageState: await page.context().storageState({ indexedDB: true }) });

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

/** Lets the site's database grow no further, or with `false` as far as it likes. */
export async function fillDatabase(page, isFull = true) {
  const session = (page.context().quotaSession ??= await page.context().newCDPSession(page));
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, ...(isFull && { quotaSize: 1 }) });
}
