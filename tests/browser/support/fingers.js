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

/** A swipe of 200 px sideways in 40 ms. Its events carry their own times, so a busy machine cannot slow it. */
export async function flick(page, from) {
  const session = await page.context().newCDPSession(page);
  const { x, y } = await centre(from);
  const stride = x < page.viewportSize().width / 2 ? 40 : -40;
  const types = ["touchStart", ...Array(5).fill("touchMove"), "touchEnd"];
  const began = Date.now() / 1000 - 0.05;
  for (const [step, type] of types.entries()) {
    const touchPoints = type === "touchEnd" ? [] : [{ x: x + stride * step, y }];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + step * 0.008 });
  }
}

export async function tapStart(page) {
  await button(page, "Start").tap();
  await expectPhase(page, "playing");
}
