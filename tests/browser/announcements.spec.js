// What a screen reader is given: every change to a live region.
import {
  advance, advanceUntil, button, endRun, expectValue, fillName, freezeTime, open, pause, playOut, resume, start, tap, value,
} from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { COMPACT } from "./support/screens.js";

test.use(COMPACT);

test.beforeEach(async ({ page }) => {
  await freezeTime(page, { frameMs: 100 });
  await page.addInitScript(() => {
    window.heard = [];
    new MutationObserver((changes) => {
      const region = ({ target }) => target.parentElement?.closest("[aria-live], [role=status], [role=alert]");
      const own = ({ target }) => (target.matches?.("[aria-live], [role=status], [role=alert]") ? target : null);
      const regions = new Set(changes.map((change) => own(change) ?? region(change)));
      for (const it of regions) if (it?.checkVisibility() && it.textContent.trim()) window.heard.push(it.textContent.trim());
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
});

/** What has been said since the last call. */
const heard = (page) => page.evaluate(() => window.heard.splice(0));

for (const address of ["./", "reflex/"]) {
  test(`the header turns in silence on ${address}`, async ({ page }) => {
    await open(page, address);
    const endings = new Set();
    for (let turn = 0; turn < 5; turn++) {
      await advance(page, 2400);
      endings.add(await page.getByRole("heading", { level: 1 }).textContent());
    }
    expect(endings.size).toBe(5);
    expect(await heard(page)).toEqual([]);
  });
}

test("starting, pausing, resuming and the result are told", async ({ page }) => {
  await open(page, "reflex/?mode=classic");
  await start(page);
  await tap(page, 3, 100);
  await expectValue(page, "score", 3);
  await pause(page);
  await resume(page);
  await endRun(page);
  expect(await heard(page)).toEqual(["Go", "Paused", "Go", "Paused", "Game over. Score 3, best 3. New record!"]);
});

test("Coin Rush tells its last seconds and its result, but not each coin", async ({ page }) => {
  await open(page, "coin-rush/?seed=1");
  await start(page);
  await page.keyboard.down("ArrowRight");
  await playOut(page, { stepMs: 3000 });
  const [said, score] = [await heard(page), await value(page, "score")];
  expect(said).toContain("5 seconds left");
  expect(said.at(-1)).toContain(`Game over. Score ${score},`);
  expect(said.length).toBeLessThan(score / 3);
});

test("Raccoon tells a lost life", async ({ page }) => {
  await open(page, "raccoon/?seed=1");
  await start(page);
  const isHurt = async () => {
    await page.keyboard.press("Space");
    return (await value(page, "lives")) < 3;
  };
  await advanceUntil(page, isHurt, { stepMs: 600, limitMs: 30_000 });
  expect(await heard(page)).toContain("Lives: 2");
});

test("the same news is told again when it happens again", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await open(page, "reflex/");
  await start(page);
  await endRun(page);
  await fillName(page, "Ada");
  await heard(page);
  for (let time = 0; time < 2; time++) {
    await button(page, "Share").click();
    await expect(button(page, "Copy: done")).toBeVisible();
    await page.keyboard.press("Escape");
    await advance(page, 3000);
    expect(await heard(page)).toContain("Copied. Paste it in your chat.");
  }
});

test("muting is told", async ({ page }) => {
  await open(page, "./");
  await page.keyboard.press("m");
  await page.keyboard.press("m");
  expect(await heard(page)).toEqual(["Sound off", "Sound on"]);
});
