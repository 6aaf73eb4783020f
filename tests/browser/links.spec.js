// Every run is a link: sharing one, and what a friend gets on opening it.
import * as arcade from "./support/arcade.js";
import { flyThenFall, runAndJump } from "./support/canvas.js";
import { expect, test } from "./support/fixtures.js";
import { CLASSIC, clipboard, fitSheet, reflexCode, sheets } from "./support/friends.js";
import { FILE_STEM } from "./support/name.js";
import { scoreAndEnd } from "./support/reflex.js";
import { amend } from "./support/saves.js";

const { GOLDEN, advance, button, decodedLink, expectValue, open, shareLink, start, tap, value } = arcade;

const PLAYERS = {
  reflex: async (page) => {
    await tap(page, 4, 200);
    await advance(page, 2000);
    await tap(page, 3, 200);
    await arcade.playOut(page, { stepMs: 5000 });
  },
  "coin-rush": async (page) => {
    await runAndJump(page);
    await arcade.pause(page);
    await arcade.resume(page);
    await runAndJump(page);
    await arcade.endRun(page);
  },
  raccoon: (page) => flyThenFall(page, 14),
};

test.use({ viewport: { width: 844, height: 390 } });
test.beforeEach(({ page }) => arcade.freezeTime(page, { frameMs: 200 }));

for (const [game, play] of Object.entries(PLAYERS)) {
  test(`a run of ${game} gives the same score in a fresh profile`, async ({ page, browser, baseURL, problems }) => {
    test.slow();
    await open(page, `${game}/?seed=1&mode=high-score`);
    await start(page);
    await play(page);
    const score = await value(page, "score");
    expect(score).not.toBe(0);
    await expect(page.getByTestId("share-link")).not.toBeEditable();
    expect(await shareLink(page)).toMatch(new RegExp(`^${baseURL}replay/?#[-0-9A-Za-z]+$`));
    expect(await decodedLink(page, { browser, baseURL, problems })).toEqual({ game, score, name: "A friend" });
  });
}

test("each golden link gives its score and its state checksum", async ({ page }) => {
  for (const { game, name, code, score, checksum } of GOLDEN) {
    await open(page, `replay/#${code}`);
    await expectValue(page, "verified-score", score);
    await expect(page.locator("main")).toHaveAttribute("data-game", game);
    await expect(page.locator("main")).toHaveAttribute("data-checksum", `${checksum}`);
    await expect(page.getByRole("heading", { name })).toBeVisible();
  }
});

test("a name in any script travels whole, is limited in length, and is only ever text", async ({ page }) => {
  const names = [
    ["Zoë 李小龍 Жора", "Zoë 李小龍 Жора"],
    ["مريم שרה", "مريم שרה"],
    ["<img src=x><b>hi</b>", "<img src=x><b>hi</b>"],
    ["\u202Egnp.exe", "gnp.exe"],
    ["𝕏".repeat(20), "𝕏".repeat(20)],
    ["W".repeat(30), "W".repeat(20)],
  ];
  await open(page, "reflex/");
  await scoreAndEnd(page, 2);
  const links = [];
  for (const [typed] of names) {
    await arcade.fillName(page, typed);
    links.push(await shareLink(page));
  }
  await expect(page.getByText("Only the first 20 characters are kept")).toBeVisible();
  for (const [index, [, shown]] of names.entries()) {
    await open(page, links[index]);
    await expect(page.locator(".claim h2")).toHaveText(shown);
    await expect(page.locator(".claim h2 bdi *")).toHaveCount(0);
    expect(await page.locator(".panel").evaluate((panel) => panel.scrollWidth - panel.clientWidth), shown).toBe(0);
    await expectValue(page, "verified-score", 2);
  }
});

test("typing a name sets off no shortcut", async ({ page }) => {
  await open(page, "reflex/");
  await scoreAndEnd(page, 1);
  await arcade.fillName(page, "");
  await page.getByLabel("Your name").pressSequentially("Pam Ro");
  await arcade.hold(page, "r", 1000);
  await arcade.expectPhase(page, "over");
  await expect(page.getByLabel("Your name")).toHaveValue("Pam Ror");
  await expect(button(page, "Mute")).toBeVisible();
});

test("a long link has a break that chat apps need, and still plays", async ({ page }) => {
  const { code, score } = GOLDEN.find((link) => link.code.length > 301);
  await open(page, `replay/#${code}`);
  await fitSheet(page);
  await button(page, "Share").click();
  const [{ url, text }] = await sheets(page);
  expect(url).not.toMatch(/[0-9A-Za-z]{250}|-$/);
  expect(text).toContain(`bot scored ${score}`);
  await open(page, url);
  await expectValue(page, "verified-score", score);
});

test.describe("Share", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test.beforeEach(async ({ page }) => {
    await open(page, "reflex/");
    await scoreAndEnd(page, 3);
    await page.evaluate(() => navigator.clipboard.writeText("untouched"));
  });

  for (const name of ["Ada", ""]) {
    test(`asks for a name the first time only, and takes "${name}" for an answer`, async ({ page }) => {
      await fitSheet(page);
      await button(page, "Share").click();
      await expect(page.getByRole("dialog").getByLabel("Your name")).toBeFocused();
      expect(await sheets(page)).toEqual([]);
      await page.keyboard.type(name);
      await page.keyboard.press("Enter");
      await button(page, "Share").click();
      const url = await shareLink(page);
      expect((await sheets(page)).map((sheet) => sheet.url)).toEqual([url, url]);
      await open(page, url);
      await expect(page.locator(".claim h2")).toHaveText(name || "Your run");
    });
  }

  test("opens the share sheet, and copies only if the sheet is refused", async ({ page }) => {
    await arcade.fillName(page, "Ada");
    const url = await shareLink(page);
    for (const refusal of [undefined, "AbortError"]) {
      await fitSheet(page, refusal);
      await button(page, "Share").click();
      expect(await sheets(page)).toEqual([{ url, text: expect.stringMatching(/3 in Reflex · Classic on \w+ \w+\./) }]);
      expect(await clipboard(page)).toBe("untouched");
    }
    await fitSheet(page, "NotAllowedError");
    await button(page, "Share").click();
    await expect.poll(() => clipboard(page)).toBe(url);
  });

  test("a sheet that is dismissed leaves a Copy button that works", async ({ page }) => {
    await fitSheet(page, "AbortError");
    await button(page, "Share").click();
    await page.keyboard.press("Enter");
    await button(page, "Copy").click();
    await expect.poll(() => clipboard(page)).toBe(await shareLink(page));
  });

  test("without a sheet, copies the link and says so", async ({ page }) => {
    await arcade.fillName(page, "Ada");
    await page.evaluate(() => (navigator.share = undefined));
    await button(page, "Share").click();
    await expect(button(page, "Share")).toHaveText(/copied/);
    expect(await clipboard(page)).toBe(await shareLink(page));
    await advance(page, 3000);
    await expect(button(page, "Share")).toHaveText("Share");
  });

  test("with neither, selects the link and says so", async ({ page }) => {
    await arcade.fillName(page, "Ada");
    await page.evaluate(() => Object.defineProperties(navigator, { share: { value: undefined }, clipboard: { value: undefined } }));
    await button(page, "Share").click();
    await expect(page.getByRole("dialog")).toContainText("copy it yourself");
    await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe(await shareLink(page));
  });

  test("makes a picture on the device, for the sheet or to save", async ({ page }) => {
    await arcade.fillName(page, "Ada");
    await fitSheet(page);
    await button(page, "Picture").click();
    await expect(page.getByRole("img", { name: /^Ada scored 3\./ })).toHaveJSProperty("naturalWidth", 1080);
    await button(page, "Share picture").click();
    expect(await sheets(page)).toEqual([{ files: ["image/png"], text: await shareLink(page) }]);
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Save picture" }).click()]);
    expect(download.suggestedFilename()).toBe(`${FILE_STEM}.png`);
  });
});

test("a run at another speed says so when it is shared", async ({ page }) => {
  await open(page, `replay/#${reflexCode({ name: "Ada", score: 3, speed: 50 })}`);
  await fitSheet(page);
  await button(page, "Share").click();
  expect((await sheets(page))[0].text).toContain("50% speed");
});

test("a run of over an hour keeps its score, and says that it cannot be shared", async ({ page }) => {
  const ALMOST_AN_HOUR = 3599 * 120;
  await open(page, "reflex/?mode=classic");
  await start(page);
  await tap(page, 1, 200);
  await arcade.pause(page);
  await amend(page, "unfinished", { replay: reflexCode({ mode: CLASSIC, score: 1, ticks: ALMOST_AN_HOUR }) });
  await open(page, "reflex/?mode=classic");
  await expectValue(page, "time", 3599);
  await arcade.resume(page);
  // Long enough for the game to try to store the run in progress.
  await advance(page, 5000);
  await arcade.endRun(page);

  await expect(arcade.panel(page, "Game Over")).toContainText("too long to be shared");
  await expect(page.getByTestId("share-link")).toHaveCount(0);
  await arcade.reload(page);
  await expectValue(page, "best", 1);
});
