// Party by keys, fingers and gamepads. Its rules are tested natively, in src/play/party.
import { GOLDEN, button, expectPhase, loaded, open, panel, reload } from "./support/arcade.js";
import { centre, fingers } from "./support/fingers.js";
import { expect, test } from "./support/fixtures.js";
import { holdFrames, runFor } from "./support/frames.js";
import { beginRound, runUntil, step } from "./support/party.js";
import { COMPACT } from "./support/screens.js";

const codeOf = (game) => GOLDEN.find((run) => run.game === game).code;
const values = (page, id) => page.getByTestId(id).evaluateAll((all) => all.map((it) => Number(it.dataset.value)));
const names = (page, id) => page.getByTestId(id).evaluateAll((all) => all.map((it) => it.dataset.name));
const game = (page) => page.locator("main").getAttribute("data-game");

test.beforeEach(({ page }) => holdFrames(page));

test.describe("on a keyboard", () => {
  test.use(COMPACT);

  test("two players and a bot play a whole match, through a reload", async ({ page }) => {
    test.slow();
    await open(page, "party/");
    await page.keyboard.press("a");
    await page.keyboard.press("l");
    await button(page, "Add a bot").click();
    expect(await names(page, "seat")).toEqual(["Red", "Blue", "Green bot"]);
    await button(page, "Change Red").click();
    await page.getByLabel("Name").pressSequentially("Ada <b>");
    await page.keyboard.press("Enter");
    await button(page, "Start").click();

    const games = new Set();
    for (let round = 1; round <= 5; round++) {
      await beginRound(page);
      await expect(page.locator("main")).toHaveAttribute("data-round", `${round}`);
      games.add(await game(page));
      for (const key of ["a", "l", "l"]) await page.keyboard.press(key);
      await runFor(page, 200);
      if (round === 2) {
        // Seeded Reflex opens on a green.
        const scores = await values(page, "seat-score");
        expect(scores.slice(0, 2)).toEqual([1, 2]);
        await reload(page);
        await expect(panel(page, "Paused")).toBeVisible();
        await expect.poll(() => values(page, "seat-score")).toEqual(scores);
        await button(page, "Resume").click();
      }
      await runUntil(page, "table");
      for (const key of ["a", "Space", "p", "Enter"]) await page.keyboard.press(key);
      await expect(panel(page, "Table")).toBeVisible();
      await expect(page.getByTestId("standing")).toHaveCount(3);
      await runFor(page, 1500);
      if (round < 5) await button(page, "Start").click();
    }
    expect(games.size).toBe(3);
    const [order, points] = [await names(page, "standing"), await values(page, "standing")];
    expect(order.toSorted()).toEqual(["Ada <b>", "Blue", "Green bot"]);
    expect(points).toEqual(points.toSorted((a, b) => b - a));

    await runUntil(page, "podium");
    await runFor(page, 1500);
    await expect(page.locator(".podium bdi")).toHaveText(order);
    await expect(page.locator(".podium .step")).toHaveText(points.map(String));
    await button(page, "Share").click();
    await expect(page.getByRole("link", { name: "Save picture" })).toBeVisible();
    await page.keyboard.press("Escape");
    await button(page, "Rematch").click();
    await expect(page.locator("main")).toHaveAttribute("data-round", "1");
  });

  test("a cup's page leads to a party on its courses, and a bad link says so", async ({ page }) => {
    await open(page, `cups/?new#${codeOf("raccoon")},${codeOf("coin-rush")}`);
    await button(page, "Make the cup").click();
    await page.getByRole("link", { name: "Party" }).click();
    await expect(panel(page, "Lobby")).toContainText("on your 2 courses");
    await open(page, "party/#nonsense");
    await expect(page.getByText("That link has no course for a party").first()).toBeVisible();
    await expect(panel(page, "Lobby")).toContainText("Five quick rounds");
  });

  test("gamepads are told apart, and an unplugged one's seat waits", async ({ page }) => {
    await page.addInitScript(() => {
      window.slots = [];
      navigator.getGamepads = () => structuredClone(window.slots);
    });
    const plug = (index, isIn) =>
      page.evaluate(([index, isIn]) => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
        window.slots[index] = isIn ? { index, mapping: "standard", axes: [0, 0], buttons } : null;
        dispatchEvent(new Event(isIn ? "gamepadconnected" : "gamepaddisconnected"));
      }, [index, isIn]);
    const [A, MENU] = [0, 9];
    const press = async (slots, number) => {
      for (const pressed of [true, false]) {
        const set = ([slots, number, pressed]) => slots.forEach((slot) => (window.slots[slot].buttons[number].pressed = pressed));
        await page.evaluate(set, [slots, number, pressed]);
        await runFor(page, 100);
      }
    };
    await open(page, `party/#${codeOf("reflex")}`);
    await plug(0, true);
    await plug(1, true);
    await press([0, 1], A);
    expect(await names(page, "seat")).toEqual(["Red", "Blue"]);
    await press([1], MENU);
    await beginRound(page);
    await press([0, 1], A);
    await press([1], A);
    expect(await values(page, "seat-score")).toEqual([1, 2]);

    await plug(1, false);
    await runFor(page, 600);
    await expect(panel(page, "Paused")).toContainText("gamepad is unplugged");
    await press([0], MENU);
    await expect(button(page, "Resume")).toBeDisabled();
    await plug(1, true);
    await press([0], A);
    await expect(panel(page, "Paused")).toBeVisible();
    await press([0], MENU);
    await runUntil(page, "playing");
    expect(await values(page, "seat-score")).toEqual([1, 2]);
  });
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 1180, height: 820 }, hasTouch: true, isMobile: true });

  test("four fingers play a whole match at once", async ({ page }) => {
    test.slow();
    await open(page, "party/");
    const hand = await fingers(page);
    const corners = [0, 1, 2, 3].map((seat) => page.locator(`.corner[data-seat="${seat}"]`));
    const pressAll = async (places, meanwhile) => {
      for (const [id, place] of places.entries()) await hand.press(id, await centre(place));
      await runFor(page, 100);
      await meanwhile?.();
      for (const id of places.keys()) await hand.lift(id);
    };
    await pressAll(corners);
    await expect(page.getByTestId("seat")).toHaveCount(4);
    await button(page, "Start").tap();

    for (let round = 1; round <= 5; round++) {
      await beginRound(page);
      await expect(page.locator(".corner.asks")).toHaveCount(4);
      if ((await game(page)) === "coin-rush") {
        const allAreDown = () => expect(page.locator(".pad[data-state=down]")).toHaveCount(4);
        for (const pad of ["left", "up"]) await pressAll(corners.map((it) => it.getByTestId(`pad-${pad}`)), allAreDown);
      } else {
        await pressAll(corners);
      }
      await expect(page.locator(".corner.asks")).toHaveCount(0);
      if (round === 2) expect(await values(page, "seat-score")).toEqual([1, 1, 1, 1]);
      await runUntil(page, "table");
      await hand.press(0, await centre(page.locator(".tally .button")));
      await hand.lift(0);
      expect(await step(page)).toBe("table");
      await runUntil(page, "countdown", "podium");
    }
    // The same presses at the same ticks score the same.
    await expect(panel(page, "Podium")).toContainText("It’s a tie!");
    await expect(page.locator(".podium .step")).toHaveText(Array(4).fill("30"));
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("Coin Rush is passed on", async ({ page }) => {
    await open(page, `party/#${codeOf("coin-rush")}`);
    for (const seat of [0, 3]) await page.locator(`.corner[data-seat="${seat}"]`).tap();
    await button(page, "Start").tap();
    for (const [turn, words] of ["First up", "Pass it on"].entries()) {
      await expect(panel(page, "Next turn")).toContainText(words);
      await loaded(page);
      await runFor(page, 600);
      await panel(page, "Next turn").getByRole("button").press("Enter");
      await beginRound(page);
      await expect(page.getByTestId("pad-up")).toHaveCount(1);
      await expect(page.locator("[data-testid=seat-score][data-value]")).toHaveCount(turn + 1);
      await runUntil(page, "pass", "table");
    }
    await expectPhase(page, "over");
  });
});
