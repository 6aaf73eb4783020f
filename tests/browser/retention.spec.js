// Browsers that may delete a site's storage, or drop its downloads. Chromium plays each, under its user agent.
import { COUNTDOWN_MS, advance, button, endRun, expectPhase, freezeTime, open } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { reflexCode } from "./support/friends.js";
import { scoreAndEnd } from "./support/reflex.js";
import { RESULTS, store } from "./support/saves.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";
const FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:132.0) Gecko/20100101 Firefox/132.0";

const offer = (page) => page.getByRole("region", { name: "Keep your records" });
const yourData = (page) => page.locator("#your-data");
const requests = (page) => page.evaluate(() => window.requests);

/** Gives this answer to each request for persistent storage, and counts them. */
const answerRequests = (page, answer) =>
  page.addInitScript((answer) => {
    window.requests = 0;
    StorageManager.prototype.persist = async () => {
      window.requests++;
      return answer;
    };
  }, answer);

async function finishRun(page) {
  await open(page, "reflex/");
  await scoreAndEnd(page, 1);
}

/** Ends a run on a profile that has something to lose. */
async function resultOfRegular(page, answer) {
  await answerRequests(page, answer);
  await freezeTime(page, { frameMs: 200 });
  await store(page, RESULTS);
  await finishRun(page);
}

test("a player who only opens links has the browser asked at their first result, and hears nothing of it", async ({ page }) => {
  await answerRequests(page, false);
  await freezeTime(page, { frameMs: 200 });
  await open(page, `replay/?race#${reflexCode({ name: "Bo", score: 4 })}`);
  await advance(page, COUNTDOWN_MS);
  await expectPhase(page, "playing");
  expect(await requests(page)).toBe(0);
  await endRun(page);
  await expect.poll(() => requests(page)).toBe(1);
  await expect(offer(page)).toHaveCount(0);
});

test.describe("Safari", () => {
  test.use({ userAgent: `${IPHONE} Version/18.0 Mobile/15E148 Safari/604.1` });

  test("offers the link at one result, and then only in Settings", async ({ page }) => {
    await resultOfRegular(page, false);
    await expect(offer(page)).toContainText("may delete your records after a week away");
    await expect(offer(page)).toBeInViewport({ ratio: 1 });
    await button(page, "Keep them").click();
    await expect(page.getByTestId("transfer-link")).toHaveValue(/settings#RM/);
    await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");

    await finishRun(page);
    await expect.poll(() => requests(page)).toBe(1);
    await expect(offer(page)).toHaveCount(0);
    await page.getByRole("link", { name: "Settings" }).click();
    await expect(yourData(page)).toContainText("after a week away");
  });

  test("says nothing once it agrees to keep the data", async ({ page }) => {
    await resultOfRegular(page, true);
    await expect.poll(() => requests(page)).toBe(1);
    await expect(offer(page)).toHaveCount(0);
  });
});

test.describe("Firefox", () => {
  test.use({ userAgent: FIREFOX });

  test("prompts, so it is asked only when the player says so", async ({ page }) => {
    await resultOfRegular(page, true);
    await page.getByRole("link", { name: "Settings" }).click();
    await expect(yourData(page)).toContainText("may delete");
    expect(await requests(page)).toBe(0);
    await button(page, "Ask it to keep them").click();
    await expect(yourData(page)).toContainText("Your records stay in this browser");
  });
});

test.describe("A chat app's own browser", () => {
  test.use({ userAgent: `${IPHONE} Mobile/15E148 Instagram 350.0` });

  test("claims no download, and offers the share sheet and the link", async ({ page }) => {
    await answerRequests(page, false);
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => (window.shared = { name: file.name, text: await file.text() });
    });
    await store(page, RESULTS);
    await open(page, "settings/");
    await button(page, "Export").click();
    await expect(yourData(page).getByRole("status")).toHaveText("This app’s browser may not save files. “Take me with you” needs no file.");
    await button(page, "Share the file").click();
    const { name, text } = await (await page.waitForFunction(() => window.shared)).jsonValue();
    await page.getByLabel("Import").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await expect(yourData(page).getByRole("status")).toHaveText("There was nothing new in it.");

    await button(page, "Take me with you").click();
    await expect(page.getByRole("dialog")).toContainText("your usual browser");
    await expect(page.getByRole("dialog")).not.toContainText("Home Screen");
  });
});
