// Every run is a link: sharing one, and what a friend gets on opening it.
import * as arcade from "./support/arcade.js";
import { flyThenFall, runAndJump } from "./support/canvas.js";
import { expect, test } from "./support/fixtures.js";
import { CLASSIC, clipboard, fitSheet, reflexCode, shared, sheets } from "./support/friends.js";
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
  await button(page, "Share").click();
  for (const [typed] of names) {
    await page.getByLabel("Your name").fill(typed);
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
  await button(page, "Share").click();
  await page.getByLabel("Your name").pressSequentially("Pam Ro");
  await arcade.hold(page, "r", 1000);
  await arcade.expectPhase(page, "over");
  await expect(page.getByLabel("Your name")).toHaveValue("Pam Ror");
  await expect(button(page.getByRole("dialog"), "Mute")).toBeVisible();
});

test("a long link has a break that chat apps need, and still plays", async ({ page }) => {
  const { code, score } = GOLDEN.find((link) => link.code.length > 301);
  await open(page, `replay/#${code}`);
  const [text, url] = (await shared(page)).split("\n");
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

  const message = async (page) => expect.stringMatching(new RegExp(`3 in Reflex · Classic on \\w+ \\w+\\..*\\n${await shareLink(page)}$`));

  test.describe("by touch", () => {
    test.use({ hasTouch: true });

    for (const name of ["Ada", ""]) {
      test(`asks for a name the first time only, takes "${name}" for an answer, and then sends in one tap`, async ({ page }) => {
        await fitSheet(page);
        await button(page, "Share").tap();
        await expect(page.getByRole("dialog").getByLabel("Your name")).toBeFocused();
        expect(await sheets(page)).toEqual([]);
        await page.keyboard.type(name);
        await page.keyboard.press("Enter");
        await advance(page, arcade.DOUBLE_CLICK_MS);
        await button(page, "Share").tap();
        const text = await message(page);
        await expect.poll(() => sheets(page)).toEqual([{ text }, { text }]);
        await open(page, await shareLink(page));
        await expect(page.locator(".claim h2")).toHaveText(name || "Your run");
      });
    }
  });

  test("a sheet that is dismissed leaves Copy, and one that is refused copies", async ({ page }) => {
    await fitSheet(page, "AbortError");
    await button(page, "Share").click();
    await button(page, "Send").press("Enter");
    expect(await clipboard(page)).toBe("untouched");
    await button(page, "Copy").press("Enter");
    await expect.poll(() => clipboard(page)).toEqual(await message(page));

    await page.evaluate(() => navigator.clipboard.writeText("untouched"));
    await fitSheet(page, "NotAllowedError");
    await button(page, "Send").press("Enter");
    await expect.poll(() => clipboard(page)).toEqual(await message(page));
  });

  test("without a sheet, copies the words and the link, and says so", async ({ page }) => {
    await arcade.fillName(page, "Ada");
    await page.evaluate(() => (navigator.share = undefined));
    await button(page, "Share").click();
    await expect(page.getByRole("dialog").getByRole("status")).toContainText("Copied");
    expect(await clipboard(page)).toEqual(await message(page));
  });

  test("with neither, selects the message and says so", async ({ page }) => {
    await arcade.fillName(page, "Ada");
    await page.evaluate(() => Object.defineProperties(navigator, { share: { value: undefined }, clipboard: { value: undefined } }));
    await button(page, "Share").click();
    await expect(page.getByRole("dialog")).toContainText("copy it yourself");
    await expect.poll(() => page.evaluate(() => String(getSelection()))).toEqual(await message(page));
  });

  test("makes a picture on the device, to send alone or to save", async ({ page }) => {
    await arcade.fillName(page, "Ada");
    await fitSheet(page);
    await button(page, "Share").click();
    await button(page, "Picture").press("Enter");
    await expect(page.getByRole("img", { name: /^Ada scored 3\./ })).toHaveJSProperty("naturalWidth", 1080);
    await button(page, "Send picture").press("Enter");
    expect(await sheets(page)).toEqual([{ files: ["image/png"] }]);
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Save picture" }).press("Enter")]);
    expect(download.suggestedFilename()).toBe(`${FILE_STEM}.png`);
  });
});

test("a run at another speed says so when it is shared", async ({ page }) => {
  await open(page, `replay/#${reflexCode({ name: "Ada", score: 3, speed: 50 })}`);
  expect(await shared(page)).toContain("50% speed");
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
