// What a player does in the Maker. It needs frozen time.
import * as arcade from "./arcade.js";
import { fingers } from "./fingers.js";
import { expect } from "./fixtures.js";
import { storedOfKind } from "./saves.js";

const { advance, loaded } = arcade;

export const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
export const UPRIGHT = phone(390, 664);
export const LINGER_MS = 900;
/** Flaps this far apart, in turn, keep the raccoon level. */
const LEVEL_FLIGHT_MS = [650, 700];

export const stage = (page) => page.locator(".maker .stage");
export const news = (page) => page.locator(".news");
export const tool = (page, name) => page.getByRole("radio", { name, exact: true });
export const testButton = (page) => page.getByRole("button", { name: "Test", exact: true });
export const expectThings = (page, count) => expect(page.locator(".overview").getByRole("img")).toHaveAccessibleName(new RegExp(`with ${count} things?$`));
export const drafts = async (page) => (await storedOfKind(page, "drafts")).map(({ course }) => course);

export async function openMaker(page, address = "make/") {
  await arcade.open(page, address);
  await expect(stage(page)).toHaveAttribute("aria-busy", "false");
}

/** A place on the stage, as shares of its width and height. */
export async function spot(page, across, down) {
  const { x, y, width, height } = await stage(page).boundingBox();
  return { x: x + width * across, y: y + height * down };
}

/** Lets a press on a button count, whatever was pressed there before. */
export async function press(page, control) {
  await advance(page, arcade.DOUBLE_CLICK_MS);
  await (page.viewportSize().width < 1000 ? control.tap() : control.click());
}

const isPlaying = async (page) => (await arcade.phase(page)) === "playing";

/** Each plays its game by touch until the run ends. */
const PLAYERS = {
  async raccoon(page) {
    for (let flap = 0; await isPlaying(page); flap++) {
      await page.touchscreen.tap(250, 400);
      await advance(page, LEVEL_FLIGHT_MS[flap % LEVEL_FLIGHT_MS.length]);
    }
  },
  async "coin-rush"(page) {
    const hand = await fingers(page);
    await hand.press(0, page.getByTestId("pad-right"));
    while (await isPlaying(page)) await advance(page, 500);
    await hand.cancel();
  },
  // Twice a second, in the middle of a beat. It looks before it taps, unless it is laying the rhythm.
  async reflex(page) {
    const target = await page.getByTestId("target").boundingBox();
    await advance(page, 150);
    for (let beat = 0; await isPlaying(page); beat++) {
      if (beat % 6 < 3 && (await arcade.face(page)) === "green") await page.touchscreen.tap(target.x + target.width / 2, target.y + target.height / 2);
      await advance(page, 500);
    }
  },
};

export async function playByTouch(page) {
  await expect(page.locator("main.game")).toBeVisible();
  await loaded(page);
  await arcade.advanceUntil(page, () => isPlaying(page), { stepMs: 50 });
  await PLAYERS[await page.locator("main").getAttribute("data-game")](page);
}

/** Plays a trial that has been begun, and waits for the editor to come back. */
export async function playTrial(page) {
  await playByTouch(page);
  await advance(page, LINGER_MS);
  await expect(stage(page)).toHaveAttribute("aria-busy", "false");
}
