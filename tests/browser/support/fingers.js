// Real touches, several at once, through the DevTools protocol.
import { button, expectPhase } from "./arcade.js";

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each finger has a number. A place is a locator or `{ x, y }`. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const put = (type) => async (id, place) => {
    down.set(id, { id, ...("x" in place ? place : await centre(place)) });
    await send(type, [...down.values()]);
  };
  return {
    press: put("touchStart"),
    slide: put("touchMove"),
    async lift(id) {
      await send("touchEnd", [down.get(id)]);
      down.delete(id);
    },
    async cancel() {
      down.clear();
      await send("touchCancel", []);
    },
  };
}

export async function tapStart(page) {
  await button(page, "Start").tap();
  await expectPhase(page, "playing");
}
