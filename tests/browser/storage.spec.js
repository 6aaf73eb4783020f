// The store in a real browser, at its worst. Native tests fail each write in turn.
import { advance, button, endRun, expectPhase, expectValue, freezeTime, goTo, loaded, open, pause, reload, start, tap } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { NAME } from "./support/name.js";
import { FINISHED_TRAIL, RESULTS, STORAGE, fillDatabase, fillStorage, localEntries, notes, rows, store, stored, storedOfKind } from "./support/saves.js";
import { COMPACT } from "./support/screens.js";

test.use(COMPACT);

const RUN_KEYS = Object.keys(STORAGE).filter((key) => key.startsWith("ringtail:runs:"));

test.beforeEach(({ page }) => freezeTime(page));

const notice = (page) => page.locator(".notice");
const cardBest = (page, game) => page.locator(`.game-card[data-game=${game}]`).getByTestId("best");
const goHome = (page) => page.getByRole("link", { name: NAME, exact: true }).click();
const scores = async (page) => (await storedOfKind(page, "runs")).map(({ score }) => score).toSorted();
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function scoreInClassic(page, score) {
  await start(page);
  await tap(page, score);
  await endRun(page);
  await expectValue(page, "score", score);
}

/** From now on this tab's writes to the database never end, as in a tab that is about to be killed. */
function stallWrites() {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (names, mode) {
    const begun = transaction.call(this, names, mode);
    const keepOpen = () => (begun.objectStore("rows").get("").onsuccess = keepOpen);
    if (mode === "readwrite") keepOpen();
    window.isStalled ||= mode === "readwrite";
    return begun;
  };
}

test("with no storage at all, a notice says so and records last for the visit", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { value: undefined });
    }
  });
  await open(page, "reflex/?mode=classic");
  await expect(notice(page)).toContainText("not saving anything");
  await button(page, "Dismiss").click();
  await scoreInClassic(page, 2);
  await goTo(page, "Records");
  await expect(page.locator(".runs .points")).toHaveText(["2"]);
  await expect(notice(page)).toHaveCount(0);
});

test("an older save moves in whole, even if the tab is killed in mid-move", async ({ page, context }) => {
  const older = { ...STORAGE, ...FINISHED_TRAIL };
  await store(page, { ...older, neighbour: "kept" });
  await page.addInitScript(stallWrites);
  await open(page, "./");
  await expect(cardBest(page, "coin-rush")).toHaveText("143");
  await expect.poll(() => page.evaluate(() => window.isStalled)).toBe(true);
  expect(await localEntries(page), "the old keys stay until the new rows are committed").toMatchObject(older);
  const next = await context.newPage();
  await page.close();

  await open(next, "./");
  await expect(cardBest(next, "coin-rush")).toHaveText("143");
  await expect.poll(() => localEntries(next)).toEqual({ neighbour: "kept" });
  const seeded = (await storedOfKind(next, "runs")).filter(({ category }) => category.startsWith("mode:"));
  expect(seeded).toHaveLength(RUN_KEYS.length);
  expect(await storedOfKind(next, "drafts")).toHaveLength(1);
  expect(await storedOfKind(next, "damaged")).toEqual([]);
});

test("a finished run is safe once Game Over shows, though the database never got it", async ({ page, context }) => {
  await open(page, "reflex/?mode=classic");
  await stored(page);
  await page.evaluate(stallWrites);
  await scoreInClassic(page, 3);
  expect(await notes(page)).not.toEqual([]);
  const next = await context.newPage();
  await page.close();

  await open(next, "reflex/?mode=classic");
  await expectPhase(next, "ready");
  await expectValue(next, "best", 3);
  expect(await scores(next)).toEqual([3]);
});

test("a connection that was dropped is opened again", async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...terms) {
      window.connection ??= this;
      return transaction.apply(this, terms);
    };
  });
  await open(page, "reflex/?mode=classic");
  await stored(page);
  await page.evaluate(() => window.connection.close());
  await scoreInClassic(page, 2);
  expect(await scores(page)).toEqual([2]);
  await expect(notice(page)).toHaveCount(0);
});

test("a database that never opens holds up the start once, and nothing after it", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      window.wasAsked = true;
      return new EventTarget();
    };
  });
  await page.goto("reflex/?mode=classic");
  await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
  await advance(page, 3000);
  await loaded(page);
  await expect(notice(page)).toContainText("not saving anything");
  await button(page, "Dismiss").click();
  await scoreInClassic(page, 2);
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByText("What takes the room").waitFor();
  await expect(page.getByTestId("room").first()).toHaveAttribute("data-value", "1");
});

test("when the database is full, a write waits, the page shows what takes the room, and nothing is lost", async ({ page }) => {
  await store(page, {});
  await fillDatabase(page);
  await store(page, RESULTS);
  await open(page, "reflex/?mode=classic");
  await scoreInClassic(page, 9);
  await expect(page.getByTestId("storage-trouble")).toContainText("storage is full");
  expect(await localEntries(page)).toMatchObject(RESULTS);

  await page.getByRole("link", { name: "Your data" }).click();
  await expect(page.getByTestId("room").first()).toHaveAttribute("data-value", `${RUN_KEYS.length + 1}`);
  await fillDatabase(page, false);
  await comeBack(page);
  await expect(page.getByTestId("storage-trouble")).toHaveCount(0);
  expect(await scores(page)).toHaveLength(RUN_KEYS.length + 1);
});

test("with local storage full, a run goes on after a reload, and is recorded once", async ({ page }) => {
  await store(page, {});
  await fillStorage(page);
  await open(page, "reflex/?mode=classic");
  await start(page);
  await tap(page, 4);
  await pause(page);
  const tables = async () => (await rows(page)).map(({ key }) => key.split(":")[0]).filter((table) => /runs|unfinished/.test(table));
  await expect.poll(tables).toEqual(["unfinished"]);
  await reload(page);
  await expectValue(page, "score", 4);
  await button(page, "End run").click();
  await expect.poll(tables).toEqual(["runs"]);
  await reload(page);
  await expectValue(page, "best", 4);
});

test("a damaged entry is set aside, and takes no other with it", async ({ page }) => {
  const damaged = RESULTS[RUN_KEYS[2]].slice(0, 40);
  await store(page, { ...RESULTS, [RUN_KEYS[2]]: damaged });
  await open(page, "./");
  await expect(notice(page)).toContainText("damaged and has been set aside");
  await expect(cardBest(page, "coin-rush")).toHaveText("143");
  await expect.poll(() => localEntries(page)).toEqual({});

  await reload(page);
  await expect(notice(page)).toHaveCount(0);
  expect(await storedOfKind(page, "damaged")).toEqual([{ key: RUN_KEYS[2], text: damaged }]);
  expect(await scores(page)).toHaveLength(RUN_KEYS.length - 1);
});

test("a database from a newer version is left alone", async ({ page }) => {
  await store(page, {});
  await page.evaluate(() => new Promise((resolve) => (indexedDB.open("ringtail", 99).onsuccess = ({ target }) => resolve(target.result.close()))));
  await open(page, "reflex/?mode=classic");
  await expect(notice(page)).toContainText("newer version");
  await button(page, "Dismiss").click();
  await scoreInClassic(page, 2);
  await reload(page);
  await expectValue(page, "best", 2);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: "ringtail", version: 99 }]);
});

test("two tabs keep each other's records and settings", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, "reflex/?mode=classic");
  await open(other, "reflex/?mode=classic");
  await scoreInClassic(page, 4);
  await page.keyboard.press("m");
  await expect(button(other, "Unmute")).toBeVisible();
  await expectValue(other, "best", 4);

  await scoreInClassic(other, 2);
  await goHome(page);
  await goTo(page, "Records");
  await page.getByRole("link", { name: "History of Reflex" }).click();
  await expect(page.locator(".history .points")).toHaveText(["2", "4"]);
});
