// Local storage at its worst.
import { DOUBLE_CLICK_MS, button, endRun, expectValue, freezeTime, open, reload, start, stored, tap, advance } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { NAME } from "./support/name.js";
import { RESULTS, SETTINGS_KEY, STORAGE, fillStorage, store } from "./support/saves.js";
import { COMPACT } from "./support/screens.js";

test.use(COMPACT);

const [CLASSIC_RUN, , RACCOON_RUN] = Object.keys(STORAGE).filter((key) => key.startsWith("ringtail:runs:"));

test.beforeEach(({ page }) => freezeTime(page));

const notice = (page) => page.locator(".notice");
const cardBest = (page, game) => page.locator(`.game-card[data-game=${game}]`).getByTestId("best");

async function scoreInClassic(page, score) {
  await start(page);
  await tap(page, score);
  await endRun(page);
  await expectValue(page, "score", score);
}

const goHome = (page) => page.getByRole("link", { name: NAME, exact: true }).click();

test("Storage: when blocked, a notice says so and records last for the visit", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await open(page, "reflex/?mode=classic");
  await expect(notice(page)).toContainText("blocks storage");
  await button(page, "Dismiss").click();
  await scoreInClassic(page, 2);
  await goHome(page);
  await expect(cardBest(page, "reflex")).toHaveText("2");
  await expect(notice(page)).toHaveCount(0);

  // Friends is in the second binary, and a load would empty the page's memory.
  await page.getByRole("link", { name: "Friends" }).click();
  await expect(page.getByRole("alert").filter({ hasText: "opening this page clears them" })).toBeVisible();
  await advance(page, 1000);
  await page.goBack();
  await expect(cardBest(page, "reflex")).toHaveText("2");
});

test("Storage: when full, a notice says so and no record is lost", async ({ page }) => {
  await store(page, RESULTS);
  await fillStorage(page);
  const contents = () =>
    page.evaluate(() => ({
      neighbour: localStorage.neighbour.length,
      scores: Object.entries(localStorage).flatMap(([key, text]) => (key === "neighbour" ? [] : `${key} ${JSON.parse(text).score}`)),
    }));
  const before = await contents();

  await open(page, "reflex/?mode=classic");
  await scoreInClassic(page, 9);
  await expect(notice(page)).toContainText("storage is full");
  await goHome(page);
  await expect(cardBest(page, "reflex")).toHaveText("9");
  expect(await contents()).toEqual({ neighbour: before.neighbour, scores: expect.arrayContaining(before.scores) });
});

test("Storage: a damaged entry is set aside, and takes no other with it", async ({ page }) => {
  const { [RACCOON_RUN]: whole, ...others } = RESULTS;
  const damaged = whole.slice(0, 40);
  await store(page, { ...others, [RACCOON_RUN]: damaged });
  await open(page, "./");
  await expect(notice(page)).toContainText("damaged and has been set aside");
  await expect(cardBest(page, "coin-rush")).toHaveText("143");

  await open(page, "reflex/?mode=classic");
  await expect(notice(page)).toHaveCount(0);
  await scoreInClassic(page, 1);
  const after = await stored(page);
  expect(after).toMatchObject(others);
  expect(Object.values(after)).toContain(damaged);
});

test("Storage: data from a newer version is left intact", async ({ page }) => {
  const newer = { [SETTINGS_KEY]: '{"version":2,"sound":"off"}', [CLASSIC_RUN]: '{"version":2,"points":[9]}' };
  await store(page, { ...RESULTS, ...newer });
  await open(page, "reflex/?mode=classic");
  await expect(notice(page)).toContainText("newer version");
  await button(page, "Dismiss").click();
  await advance(page, DOUBLE_CLICK_MS);
  await button(page, "Mute").click();
  await expect(button(page, "Unmute")).toBeVisible();
  await scoreInClassic(page, 2);
  await reload(page);
  await expectValue(page, "best", 2);
  expect(await stored(page)).toMatchObject({ ...RESULTS, ...newer });
});

test("Storage: two tabs keep each other's records and settings", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, "reflex/?mode=classic");
  await open(other, "reflex/?mode=classic");
  await scoreInClassic(page, 4);
  await button(page, "Mute").click();
  const unmute = async () => {
    await advance(other, 10);
    return button(other, "Unmute").count();
  };
  await expect.poll(unmute).toBe(1);
  await expectValue(other, "best", 4);

  await scoreInClassic(other, 2);
  await open(page, "records/");
  await expect(page.locator(".runs").last().locator(".points")).toHaveText(["2", "4"]);
  await expect(button(page, "Unmute")).toBeVisible();
});
