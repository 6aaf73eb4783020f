// The Maker: a course is drawn, flown, kept and sent. Its rules are tested natively, in src/editor.
import { readFileSync } from "node:fs";
import * as arcade from "./support/arcade.js";
import { violations } from "./support/axe.js";
import { centre, fingers } from "./support/fingers.js";
import { expect, test } from "./support/fixtures.js";
import { fitSheet, sheets } from "./support/friends.js";
import { storedKinds, storedOfKind } from "./support/saves.js";
import { DESKTOP, SHAPES, reshape, shapeName } from "./support/screens.js";

const { advance, button, expectPhase, freezeTime, loaded } = arcade;

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
const UPRIGHT = phone(390, 664);
const SIDEWAYS = phone(750, 342);
const HOLD_MS = 350;
const LINGER_MS = 900;
/** Flaps this far apart, in turn, keep the raccoon level. */
const LEVEL_FLIGHT_MS = [650, 700];
const STARTER = readFileSync(new URL("../../public/starters/hornet-alley.course", import.meta.url), "utf8");

const stage = (page) => page.locator(".maker .stage");
const news = (page) => page.locator(".news");
const tool = (page, name) => page.getByRole("radio", { name, exact: true });
const testButton = (page) => page.getByRole("button", { name: "Test", exact: true });
const expectThings = (page, count) => expect(page.locator(".overview").getByRole("img")).toHaveAccessibleName(new RegExp(`with ${count} things?$`));

const drafts = async (page) => (await storedOfKind(page, "drafts")).map(({ course }) => course);

async function openMaker(page, address = "make/") {
  await arcade.open(page, address);
  await expect(stage(page)).toHaveAttribute("aria-busy", "false");
}

/** A place on the stage, as shares of its width and height. */
async function spot(page, across, down) {
  const { x, y, width, height } = await stage(page).boundingBox();
  return { x: x + width * across, y: y + height * down };
}

/** Lets a press on a button count, whatever was pressed there before. */
async function press(page, control) {
  await advance(page, arcade.DOUBLE_CLICK_MS);
  await (page.viewportSize().width < 1000 ? control.tap() : control.click());
}

async function startEmpty(page) {
  await press(page, button(page, "Courses"));
  await press(page, button(page, "Open Empty sky"));
  await advance(page, arcade.DOUBLE_CLICK_MS);
  await expectThings(page, 0);
}

/** Flies level by touch until the run ends. */
async function flyLevel(page) {
  await loaded(page);
  await arcade.advanceUntil(page, async () => (await arcade.phase(page)) === "playing", { stepMs: 50 });
  for (let flap = 0; (await arcade.phase(page)) === "playing"; flap++) {
    await page.touchscreen.tap(250, 400);
    await advance(page, LEVEL_FLIGHT_MS[flap % LEVEL_FLIGHT_MS.length]);
  }
}

async function testFlight(page) {
  await press(page, testButton(page));
  await flyLevel(page);
  await advance(page, LINGER_MS);
  await expect(stage(page)).toBeVisible();
}

async function upload(page, content) {
  await page.getByLabel("Upload").setInputFiles({ name: "mine.course", mimeType: "text/plain", buffer: Buffer.from(content) });
}

test.beforeEach(({ page }) => freezeTime(page));

test.describe("on an upright phone", () => {
  test.use(UPRIGHT);

  test("a course is made, failed, mended, cleared and shared; a friend races it, replies and remixes it", async ({ page, browser, baseURL, problems }) => {
    test.slow();
    await openMaker(page);
    await startEmpty(page);
    const hand = await fingers(page);
    const touch = async (from, to, restMs = 0) => {
      await hand.press(0, await spot(page, ...from));
      await advance(page, restMs);
      if (to) {
        await hand.slide(0, await spot(page, (from[0] + to[0]) / 2, (from[1] + to[1]) / 2));
        await hand.slide(0, await spot(page, ...to));
        // Moves reach the page with its next real frame.
        await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
        await advance(page, 100);
      }
      await hand.lift(0);
    };
    const scrollOn = () => touch([0.9, 0.7], [0.1, 0.7]);

    await touch([0.5, 0.4], [0.9, 0.4], HOLD_MS);
    await expectThings(page, 4);
    await scrollOn();
    await expect(button(page, "Test from here")).toBeHidden();
    await expectThings(page, 4);
    await tool(page, "Thorn").tap();
    for (let thorn = 0; thorn < 3; thorn++) {
      await touch([0.6, 0.4]);
      if (thorn < 2) await scrollOn();
    }
    await expectThings(page, 7);

    await testFlight(page);
    await expect(news(page)).toContainText("Ouch");
    await expect(button(page, "Share")).toBeDisabled();
    await expect(button(page, "Share")).toContainText("Clear it first");

    // The stage has come back to the crash, with the last thorn just ahead of it.
    await touch([0.56, 0.4], [0.56, 0.85]);
    await testFlight(page);
    await expect(news(page)).toContainText(/Cleared with \d+/);
    const score = Number(/\d+/.exec(await news(page).textContent()));

    await press(page, button(page, "Title"));
    await page.getByLabel("Title").fill("<b>Prickles</b>");
    await press(page, button(page, "Done"));
    await expect(button(page, "Share"), "a new title keeps the clear").toBeEnabled();
    await fitSheet(page);
    await press(page, button(page, "Share"));
    await page.getByRole("dialog").getByLabel("Your name").fill("Ada");
    await press(page, button(page, "Send"));
    const link = await arcade.shareLink(page);
    expect(await sheets(page)).toEqual([{ text: expect.stringMatching(new RegExp(`<b>Prickles</b>.*\\n${link}$`)) }]);
    expect(await storedKinds(page), "a test flight is not kept").not.toContain("unfinished");
    expect(new Set((await storedOfKind(page, "runs")).map(({ state }) => state)), "but its clear is the maker's run").toEqual(new Set(["cleared"]));

    const friend = await arcade.freshProfile({ browser, baseURL, problems }, UPRIGHT);
    await freezeTime(friend);
    await arcade.open(friend, link);
    await expect(friend.locator(".course-card")).toContainText(/<b>Prickles<\/b>.*by.*Ada/);
    await expect(friend.getByRole("img", { name: "A course of 10 seconds, with 7 things" })).toBeVisible();
    await arcade.expectValue(friend, "verified-score", score);
    await button(friend, "Race").tap();
    await flyLevel(friend);
    await arcade.settle(friend);
    await expect(arcade.panel(friend, "Game Over")).toContainText("A tie!");
    await arcade.fillName(friend, "Bo");
    await expect(button(friend, "Share")).toHaveText("Share your reply");
    const reply = await arcade.shareLink(friend);

    await arcade.open(friend, "./");
    await arcade.open(friend, link);
    await press(friend, button(friend, "Remix"));
    await expectThings(friend, 7);
    await expect(button(friend, "Title")).toContainText("<b>Prickles</b>");
    await expect(button(friend, "Share")).toBeDisabled();
    await expect(friend).toHaveURL(/make\/?$/);
    expect(await drafts(friend)).toEqual(await drafts(page));
    await friend.context().close();

    await arcade.open(page, reply);
    await expect(page.locator(".claim")).toContainText("Bo");
    await expect(page.locator(".course-card")).toContainText(/by.*Ada/);
    await openMaker(page);
    await expect(button(page, "Share"), "the clear is kept with the draft").toBeEnabled();
  });

  test("the strip scrolls, a test from there and back are one press each, and Check answers", async ({ page }) => {
    await openMaker(page);
    const { x, y } = await centre(page.locator(".overview"));
    await page.touchscreen.tap(x + 100, y);
    const place = await page.getByRole("slider", { name: "Place in the course" }).getAttribute("aria-valuetext");
    expect(place).toMatch(/^[67] of 10 seconds$/);
    await press(page, button(page, "Test from here"));
    await loaded(page);
    await expectPhase(page, "playing");
    await press(page, button(page, "Back"));
    await expect(page.getByRole("slider", { name: "Place in the course" })).toHaveAttribute("aria-valuetext", place);

    await press(page, button(page, "Test from here"));
    await flyLevel(page);
    await advance(page, LINGER_MS);
    await expect(news(page)).toContainText("fly it from the start");
    await expect(button(page, "Share")).toBeDisabled();
    await press(page, button(page, "Check"));
    await expect(news(page)).toContainText("There is a way through");
  });

  test("a test flight's title stays clear of Back on every screen", async ({ page }) => {
    await openMaker(page);
    await press(page, testButton(page));
    await loaded(page);
    await expectPhase(page, "playing");
    for (const shape of Object.values(SHAPES).flat()) {
      await reshape(page, shape);
      const back = await button(page, "Back").boundingBox();
      const title = await page.locator(".course-title").boundingBox();
      expect(title.y, shapeName(shape)).toBeGreaterThan(back.y + back.height);
    }
  });
});

test("a mouse paints and scrolls, and drafts survive a reload and a second tab", async ({ page, context }) => {
  await openMaker(page);
  await startEmpty(page);
  const [from, to] = [await spot(page, 0.3, 0.5), await spot(page, 0.45, 0.5)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await expectThings(page, 4);
  await page.mouse.wheel(0, 700);
  await expect(button(page, "Test from here")).toBeVisible();

  await arcade.reload(page);
  await expectThings(page, 4);
  const tab = await context.newPage();
  await openMaker(tab);
  await tab.mouse.click(from.x, from.y - 100);
  await expectThings(tab, 5);
  await expect(async () => {
    await advance(page, 1);
    await expect(news(page)).toContainText("another tab", { timeout: 200 });
  }).toPass();
  await expectThings(page, 5);
  expect(await drafts(page)).toHaveLength(1);

  await press(page, button(page, "Courses"));
  await press(page, button(page, "Delete"));
  expect(await drafts(page)).toEqual([]);
  await press(page, button(page, "Bring back"));
  await expect(page.getByTestId("draft")).toHaveCount(1);
});

test("the keyboard alone picks, places, moves, undoes, tests and comes back", async ({ page }) => {
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await openMaker(page);
  await expect(page.getByRole("heading", { name: "Maker" })).toBeFocused();
  await type("Tab", "Tab", "Tab", "Tab", "ArrowRight", "ArrowRight");
  await expect(tool(page, "Hornet")).toBeChecked();
  await type("Tab", "End", ...Array(8).fill("ArrowDown"), "Enter", "Enter", "ArrowLeft", "Enter");
  await expect(page.getByRole("status").filter({ hasText: "Hornet, at 9.9 seconds, 25% high" })).toBeAttached();
  expect((await drafts(page))[0]).toContain("hornet at=2180 y=480\n");
  await type("Control+z");
  expect((await drafts(page))[0]).toContain("hornet at=2200 y=480\n");

  await testButton(page).press("Enter");
  await loaded(page);
  await expectPhase(page, "playing");
  await type("Escape");
  await expect(testButton(page)).toBeFocused();
});

test("a file comes back as it went, and a bad file or link is refused with its cause", async ({ page }) => {
  await openMaker(page, "make/#R1nonsense");
  await expect(page.locator(".notice")).toContainText("That link cannot be remixed");
  await press(page, button(page, "Courses"));
  const refusals = [
    [STARTER.replace("seconds 28", "seconds 91"), /Line 5: “seconds” must be from 10 to 90/],
    [STARTER + "#".repeat(100_000), /at most 100 kB/],
    ['{"format": "ringtail-arcade-save"}', /not a course file/],
  ];
  for (const [content, cause] of refusals) {
    await upload(page, content);
    await expect(page.getByRole("dialog").getByRole("status")).toContainText(cause);
  }
  expect(await drafts(page)).toEqual([]);

  await upload(page, Buffer.from(`\ufeff${STARTER.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(button(page, "Title")).toContainText("Hornet Alley");
  await press(page, button(page, "Courses"));
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button(page, "Download"))]);
  expect(download.suggestedFilename()).toBe("hornet-alley.course");
  const lines = (text) => text.split("\n").map((line) => line.split(" ").sort().join(" "));
  expect(lines(readFileSync(await download.path(), "utf8"))).toEqual(lines(STARTER));
});

for (const [shape, device] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS, desktop: DESKTOP })) {
  test.describe(shape, () => {
    test.use(device);
    test("it fits, and rests without frames", async ({ page }) => {
      await openMaker(page);
      for (const name of ["Undo", "Redo", "Courses", "Check", "Test", "Share"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
      const { width, height } = await stage(page).boundingBox();
      expect((width * height) / (device.viewport.width * device.viewport.height)).toBeGreaterThan(0.5);

      await page.evaluate(() => {
        window.framesAsked = 0;
        window.requestAnimationFrame = new Proxy(requestAnimationFrame, { apply: (ask, _, given) => ++window.framesAsked && ask(...given) });
      });
      await advance(page, 2000);
      expect(await page.evaluate(() => window.framesAsked)).toBe(0);
    });
  });
}

// tour.spec.js has an upright phone and a desktop.
test.describe("on a sideways phone", () => {
  test.use(SIDEWAYS);

  test("axe finds no violation in a new draft or its dialogs", async ({ page }) => {
    await openMaker(page);
    await page.clock.resume();
    for (const dialog of [null, "Title", "Courses"]) {
      if (dialog) await button(page, dialog).press("Enter");
      await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
      expect.soft(await violations(page)).toEqual([]);
      if (dialog) await page.keyboard.press("Escape");
    }
  });
});
