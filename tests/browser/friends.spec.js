// /friends: boards that grow from opened links and pasted chats.
import { mkdirSync, writeFileSync } from "node:fs";
import * as arcade from "./support/arcade.js";
import { violations } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { CLASSIC, clipboard, expectStandings, paste, reflexCode, reflexLink } from "./support/friends.js";
import { mash, scoreAndEnd } from "./support/reflex.js";
import { stored } from "./support/saves.js";

const { advance, button, expectPhase, expectValue, open, panel } = arcade;

const chat = (runs) => runs.map((run) => `14/03/2031, 09:12 - ${run.name}: Beat this ${reflexLink(run)}`).join("\n");
const SIX = ["Ada", "Bo", "Cy", "Di", "Ed", "مريم"].map((name, index) => ({ name, tag: index, score: 9 - index }));
const chooseFile = (page, buffer) => page.getByLabel("File with your chat").setInputFiles({ name: "chat.txt", mimeType: "text/plain", buffer });

test.use({ viewport: { width: 390, height: 664 }, permissions: ["clipboard-read", "clipboard-write"] });

test.describe("with time stopped", () => {
  test.beforeEach(({ page }) => arcade.freezeTime(page, { frameMs: 200 }));

  test("an opened link is remembered beside the player's own best, and is not their record", async ({ page }) => {
    await open(page, "reflex/?mode=high-score&order=random&seed=7");
    await scoreAndEnd(page, 3);
    await open(page, `replay/#${reflexCode({ name: "Ada", score: 12 })}`);
    await expect(panel(page, "Challenge")).toContainText("They beat your 3.");
    await page.getByRole("link", { name: "Board" }).click();
    await expectStandings(page, ["Ada 12", "You 3"]);
    await expect(page.getByTestId("standing").last()).toContainText("9 behind");

    await arcade.reload(page);
    await button(page, "Watch Ada").click();
    await expectPhase(page, "playing");
    await page.goBack();
    await expectStandings(page, ["Ada 12", "You 3"]);
    await arcade.goTo(page, "Records");
    await expect(page.locator(".runs .points")).toHaveText(["3"]);
  });

  test("a paste says what was new, known and unreadable, opens its board, and keeps no chat", async ({ page }) => {
    await open(page, "friends/");
    await paste(page, chat([{ name: "Ada", score: 5 }, { name: "<b>Bo</b>", score: 5 }, { name: "Ada", score: 2 }]), 3);
    await expectStandings(page, ["<b>Bo</b> 5", "Ada 5"]);
    await expect(page.getByRole("img", { name: "Tied 1st" })).toHaveCount(2);

    const slow = reflexLink({ name: "Cy", score: 8, speed: 50 });
    await paste(page, `a secret ${reflexLink({ name: "Ada", score: 2 })}\n${slow.slice(0, -9)}…\n> ${slow.slice(0, 50)}\n> ${slow.slice(50)}`, 1);
    await expect(page.locator(".answer")).toHaveText("1 new run. 1 run was already known. 1 link was unreadable: cut off.");
    await expectStandings(page, ["Cy 8"]);
    expect(JSON.stringify(await stored(page))).not.toContain("secret");

    const boards = page.locator(".board-list button");
    await expect(boards).toHaveText([/50% speed/, /2 players/]);
    await boards.last().click();
    await expectStandings(page, ["<b>Bo</b> 5", "Ada 5"]);
  });

  test("a file is read as UTF-16 or as a zip, and refused past the limit", async ({ page }) => {
    await open(page, "friends/");
    await chooseFile(page, Buffer.from(`\ufeff${chat(SIX)}`, "utf16le"));
    await expectValue(page, "added", 6);
    await page.getByLabel("File with your chat").setInputFiles("tests/fixtures/chat.zip");
    await expectValue(page, "added", 1);
    await expectStandings(page, ["Steady bot 42"]);

    // Playwright will not send so large a file, so this one is made in the page and dropped.
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(100_000_001)], "chat.txt"));
      return transfer;
    });
    await page.locator("main h1").dispatchEvent("drop", { dataTransfer });
    await expect(page.locator(".answer")).toContainText("over the limit of 100 MB");
  });

  test("several files, a folder, and a copied message whose link is shortened are all read", async ({ page }, testInfo) => {
    await open(page, "friends/");
    const file = (name, run) => ({ name, mimeType: "text/html", buffer: Buffer.from(chat([run])) });
    await page.getByLabel("File with your chat").setInputFiles([file("messages.html", SIX[1]), file("messages2.html", SIX[0])]);
    await expectStandings(page, ["Ada 9", "Bo 8"]);

    const folder = testInfo.outputPath("export");
    mkdirSync(`${folder}/more`, { recursive: true });
    writeFileSync(`${folder}/more/messages.html`, chat(SIX.slice(0, 3)));
    const cdp = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) await cdp.send("Input.dispatchDragEvent", { type, x: 9, y: 90, data });
    await expect(page.locator(".gathered")).toContainText("Is this chat Chat 1?");
    await button(page, "Yes").click();
    await expectStandings(page, ["Ada 9", "Bo 8", "Cy 7"]);

    await page.evaluate((link) => {
      const short = `${link.slice(0, 50)}[…]`;
      return navigator.clipboard.write([new ClipboardItem({ "text/plain": short, "text/html": `<a href="${link}">${short}</a>` })]);
    }, reflexLink({ ...SIX[1], score: 30 }));
    await page.getByTestId("paste").press("ControlOrMeta+v");
    await expect(page.locator(".answer")).toHaveText("1 new run.");
    await expectStandings(page, ["Bo 30", "Ada 9", "Cy 7"]);
  });

  test("two friends with one name are told apart, renamed, merged and removed", async ({ page }) => {
    await open(page, "friends/");
    await paste(page, chat([{ name: "Sam", tag: 1, score: 9 }, { name: "Sam", tag: 2, score: 5 }, { name: "Bo", score: 1 }]), 3);
    await expectStandings(page, ["Sam #0001 9", "Sam #0002 5", "Bo 1"]);
    await button(page, "More about Sam #0002").click();
    await page.getByLabel("Name on this device").fill("Sam K");
    await page.keyboard.press("Enter");
    await expectStandings(page, ["Sam 9", "Sam K 5", "Bo 1"]);

    await button(page, "More about Bo").click();
    await page.getByLabel("Same person as").selectOption("Sam K");
    await button(page, "Merge").click();
    await expectStandings(page, ["Sam 9", "Sam K 5"]);
    await button(page, "More about Sam K").click();
    await button(page, "Separate from Bo").click();
    await button(page, "More about Sam$").click();
    await button(page, "Remove$").click();
    await arcade.reload(page);
    await expectStandings(page, ["Sam K 5", "Bo 1"]);
    await button(page, "Remove board").click();
    await button(page, "Yes").click();
    await expect(page.locator(".board-list button")).toHaveCount(0);
  });

  test("a board's link says how many runs it holds, and merges them wherever it is opened", async ({ page, browser, baseURL, problems }) => {
    await open(page, "friends/");
    await paste(page, chat(SIX), 6);
    await button(page, "Share board").click();
    await expect(button(page, "Copy: done")).toBeVisible();
    const [words, link] = (await clipboard(page)).split("\n").slice(-2);
    expect(words).toBe("Race the top 6:");

    const friend = await arcade.freshProfile({ browser, baseURL, problems });
    await open(friend, `replay/#${reflexCode({ name: "Fay", score: 20 })}`);
    await expect(friend.getByRole("link", { name: "Board" })).toBeVisible();
    await open(friend, link);
    await expectValue(friend, "added", 6);
    await arcade.reload(friend);
    await expectValue(friend, "added", 0);
    await expectStandings(friend, ["Fay 20", ...SIX.map(({ name, score }) => `${name} ${score}`)]);

    // Nobody here is in a group yet, so sharing asks who belongs.
    await button(friend, "Share board").click();
    await friend.getByLabel("Fay").uncheck();
    await button(friend, "Done").press("Enter");
    await expect(friend.locator(".message")).toContainText(/1st Ada: 9.*top 6/s);
    await friend.context().close();
  });

  test("Race the field is five ghosts, lasts as long as their runs in Classic, and joins their table", async ({ page }) => {
    await open(page, "friends/");
    await paste(page, chat(SIX.map((run) => ({ ...run, mode: CLASSIC, ticks: 240 }))), 6);
    await button(page, "Race the field").click();
    await advance(page, arcade.COUNTDOWN_MS);
    await expectPhase(page, "playing");
    await mash(page, 7);
    await advance(page, 2000);
    await arcade.settle(page);
    await expect(panel(page, "Game Over").locator(".podium li")).toHaveCount(6);
    await arcade.pickWay(page, "Board");
    await expectStandings(page, ["Ada 9", "Bo 8", "Cy 7", "You 7", "Di 6", "Ed 5", "مريم 4"]);
  });

  test("boards go with an erase, and come back from an export", async ({ page }) => {
    await open(page, "friends/");
    await paste(page, chat(SIX.slice(0, 2)), 2);
    await page.getByRole("link", { name: "Settings" }).click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
    await button(page, "Erase").click();
    await advance(page, 1000);
    await button(page, "Yes").click();
    await expect.poll(() => stored(page)).toEqual({});
    await page.getByLabel("Import").setInputFiles(await download.path());
    await button(page, "Yes, it").click();
    await expect(page.locator("main")).toContainText("2 board results");
    await arcade.goTo(page, "Friends");
    await expectStandings(page, ["Ada 9", "Bo 8"]);
  });
});

test("a board and its dialog pass axe, and fit a small phone with the longest names", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "friends/");
  await paste(page, chat([...SIX, { name: "W".repeat(20), score: 100 }]), 7);
  for (const dialog of [false, true]) {
    if (dialog) await button(page, "More about W").click();
    await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
    // Race the field floats over whichever row is scrolled under it.
    expect(await violations(page, { except: ["target-size"] })).toEqual([]);
    const overflow = await page.locator("html, dialog[open], [data-testid=standing]").evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.tagName));
    expect(overflow).toEqual([]);
  }
});

test("a word is one course in either case and any Unicode form", async ({ page }) => {
  const course = async (seed) => {
    await open(page, `reflex/?seed=${encodeURIComponent(seed)}`);
    await expect(page.locator(".course-name")).toBeVisible();
    return page.locator(".course-name").textContent();
  };
  const name = await course("café");
  expect(await course("ＣＡＦＥ\u0301")).toBe(name);
  expect([name.normalize(), await course("cafe")]).toEqual(["Café", "Cafe"]);
});
