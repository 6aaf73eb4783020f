// The Maker: a course is drawn, tested, kept and sent. Its rules are tested natively, in src/maker.
import { readFileSync } from "node:fs";
import * as arcade from "./support/arcade.js";
import { violations } from "./support/axe.js";
import { centre, fingers } from "./support/fingers.js";
import { expect, test } from "./support/fixtures.js";
import { fitSheet, sheets } from "./support/friends.js";
import { UPRIGHT, drafts, expectThings, news, openMaker, phone, playTrial, press, spot, stage, testButton, tool } from "./support/maker.js";
import { FINISHED_TRAIL, store, storedKinds, storedOfKind } from "./support/saves.js";
import { DESKTOP, SHAPES, reshape, shapeName } from "./support/screens.js";

const { advance, button, expectPhase, freezeTime, loaded } = arcade;

const SIDEWAYS = phone(750, 342);
const HOLD_MS = 350;
const STARTER = readFileSync(new URL("../../public/starters/hornet-alley.course", import.meta.url), "utf8");
const THINGS = [...STARTER.matchAll(/^\w+ .*=.*/gm)].reduce((sum, [line]) => sum + Number(/count=(\d+)/.exec(line)?.[1] ?? 1), 0);
const GOLDEN_COURSE = JSON.parse(readFileSync(new URL("../fixtures/golden-formats.json", import.meta.url), "utf8")).find(({ code }) => code.startsWith("RC"));

async function testFlight(page) {
  await press(page, testButton(page));
  await playTrial(page);
}

async function upload(page, content) {
  await page.getByLabel("Upload").setInputFiles({ name: "mine.course", mimeType: "text/plain", buffer: Buffer.from(content) });
}

test.beforeEach(({ page }) => freezeTime(page));

test.describe("on an upright phone", () => {
  test.use(UPRIGHT);

  test("a course is made, failed, mended, cleared and shared", async ({ page }) => {
    await openMaker(page);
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

    await openMaker(page);
    await expect(button(page, "Share"), "the clear is kept with the draft").toBeEnabled();
  });

  test("the strip scrolls, a test from there and back are one press each, and Check answers", async ({ page }) => {
    await openMaker(page);
    await page.touchscreen.tap(...Object.values(await spot(page, 0.8, 0.8)));
    const { x, y } = await centre(page.locator(".overview"));
    await page.touchscreen.tap(x + 100, y);
    const place = await page.getByRole("slider", { name: "Place in the course" }).getAttribute("aria-valuetext");
    expect(place).toMatch(/^[67]\.\d of 10 seconds$/);
    await press(page, button(page, "Test from here"));
    await loaded(page);
    await expectPhase(page, "playing");
    await press(page, button(page, "Back"));
    await expect(page.getByRole("slider", { name: "Place in the course" })).toHaveAttribute("aria-valuetext", place);

    await press(page, button(page, "Test from here"));
    await playTrial(page);
    await expect(news(page)).toContainText("test it from the start");
    await expect(button(page, "Share")).toBeDisabled();
    await press(page, button(page, "Check"));
    await expect(news(page)).toContainText("There is a way through");
  });

  test("the browser's Back leaves a test or the quick way, and the editor is as it was", async ({ page }) => {
    await openMaker(page);
    await page.touchscreen.tap(...Object.values(await spot(page, 0.8, 0.8)));
    for (const name of ["Test", "Fly a line"]) {
      await press(page, button(page, name));
      await loaded(page);
      await expectPhase(page, "playing");
      await page.touchscreen.tap(250, 400);
      await advance(page, 900);
      await page.goBack();
      await expectThings(page, 1);
    }
    await press(page, button(page, "Undo"));
    await expectThings(page, 0);
  });

  test("a pinch shows the whole course, and Coin Rush and Reflex are edited by touch", async ({ page }) => {
    await openMaker(page);
    const tapAt = async (across, down) => {
      await advance(page, arcade.DOUBLE_CLICK_MS);
      await page.touchscreen.tap(...Object.values(await spot(page, across, down)));
    };
    const hand = await fingers(page);
    await hand.press(0, await spot(page, 0.1, 0.6));
    await hand.press(1, await spot(page, 0.9, 0.6));
    await hand.slide(1, await spot(page, 0.2, 0.6));
    await expect(button(page, "Zoom in")).toBeVisible();
    await hand.cancel();

    await press(page, tool(page, "Coin Rush"));
    await page.touchscreen.tap(...Object.values(await centre(page.locator(".overview"))));
    await tapAt(0.5, 0.6);
    await expect.poll(() => drafts(page)).toEqual([expect.stringMatching(/\ncoin at=50 x=480 y=\d+\n/)]);

    await press(page, button(page, "Courses"));
    await press(page, button(page, "New Reflex"));
    await tapAt(0.45, 0.7);
    await tapAt(0.45, 0.7);
    await press(page, button(page, "Change"));
    await press(page, button(page, "Change"));
    await press(page, button(page, "Repeat"));
    await expect.poll(async () => (await drafts(page)).join()).toContain("\ngrey beats=3\ngreen count=2\n");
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

});

test("the wheel zooms, and a stretch is marked, copied and deleted", async ({ page }) => {
  await arcade.open(page, "make/?shelf");
  await upload(page, STARTER);
  await expectThings(page, THINGS);
  const middle = await spot(page, 0.5, 0.5);
  await page.mouse.move(middle.x, middle.y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, 1000);
  await page.keyboard.up("Control");
  await expect(button(page, "Zoom in")).toBeVisible();

  await press(page, tool(page, "Select a stretch"));
  const [from, to] = [await spot(page, 0.01, 0.5), await spot(page, 0.99, 0.5)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
  await press(page, button(page, "Copy"));
  await advance(page, arcade.DOUBLE_CLICK_MS);
  await page.mouse.click(to.x, to.y);
  await expectThings(page, 2 * THINGS);
  await press(page, button(page, "Done"));
  await stage(page).press("Home");
  for (const key of ["Enter", "End", "Enter", "Delete"]) await page.keyboard.press(key);
  await expectThings(page, 0);
});

test("the shelf has one copy however often a course is remixed, and brings back what was deleted", async ({ page }) => {
  const { code } = GOLDEN_COURSE;
  for (let remix = 0; remix < 3; remix++) {
    await arcade.open(page, `replay/#${code}`);
    await press(page, button(page, "Remix"));
    await expect(button(page, "Title")).toContainText("Copy of");
  }
  await expect.poll(() => drafts(page)).toHaveLength(1);
  await press(page, button(page, "Courses"));
  const copy = page.locator("[data-testid=shelved][data-own=true]");
  await expect(copy).toContainText("Copy of");

  await press(page, button(copy, "Delete"));
  await expect(button(page, "Bring it back")).toBeFocused();
  await expect.poll(() => drafts(page)).toEqual([]);
  await arcade.reload(page);
  await press(page, page.getByText("Deleted", { exact: true }));
  await press(page, button(page, "Bring back"));
  await press(page, button(copy, "Edit"));
  await expect(button(page, "Title")).toContainText("Copy of");
});

test("the raccoon on the stage wears the player's earned look", async ({ page }) => {
  await store(page, FINISHED_TRAIL);
  await arcade.open(page, "settings/");
  await page.getByRole("radio", { name: "Scout" }).check();
  await page.addInitScript(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.drawImage = function (picture, ...area) {
      if (picture.naturalWidth === 21 * picture.naturalHeight) window.drawn.push(/class='(\w+)'/.exec(decodeURIComponent(picture.src))?.[1]);
      drawImage.call(this, picture, ...area);
    };
  });
  await expect.poll(async () => JSON.stringify(await storedOfKind(page, "settings"))).toContain("look");
  await openMaker(page);
  await expect.poll(() => page.evaluate(() => window.drawn)).toEqual(["scout"]);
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
  // As a Russian layout sends it.
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "я", code: "KeyZ", modifiers: 2 });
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
  await expect(page.getByLabel("Upload")).toBeHidden();
  await press(page, page.getByText("Course files"));
  const refusals = [
    [STARTER.replace("seconds 28", "seconds 91"), /Line 5: “seconds” must be from 10 to 90/],
    [STARTER + "#".repeat(100_000), /at most 100 kB/],
    ['{"format": "ringtail-arcade-save"}', /not a course file/],
  ];
  for (const [content, cause] of refusals) {
    await upload(page, content);
    await expect(page.locator(".shelf").getByRole("status")).toContainText(cause);
  }
  expect(await drafts(page)).toEqual([]);

  await upload(page, Buffer.from(`\ufeff${STARTER.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(button(page, "Title")).toContainText("Hornet Alley");
  await press(page, button(page, "Title"));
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

  test("axe finds no violation in a new draft or its dialog and shelf", async ({ page }) => {
    await openMaker(page);
    await page.clock.resume();
    for (const dialog of [null, "Title", "Courses"]) {
      if (dialog) await button(page, dialog).press("Enter");
      await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
      expect.soft(await violations(page)).toEqual([]);
      if (dialog === "Title") await page.keyboard.press("Escape");
    }
  });
});
