// Where the raccoon is, read from what the canvas draws.
import { advance, open, start } from "./arcade.js";

/** Call before opening a page. */
export async function watchStage(page) {
  await page.addInitScript(() => {
    const [WORLD_WIDTH, RACCOON_POSES] = [960, 21];
    const poses = new WeakSet();
    const { drawImage } = CanvasRenderingContext2D.prototype;
    window.raccoonPath = [];
    CanvasRenderingContext2D.prototype.drawImage = function (picture, ...area) {
      if (picture.naturalWidth / picture.naturalHeight === RACCOON_POSES) poses.add(this.canvas);
      if (poses.has(picture)) {
        const { e, f } = this.getTransform();
        const scale = this.canvas.width / WORLD_WIDTH;
        window.raccoonPath.push({ x: Math.round(e / scale), y: Math.round(f / scale) });
        window.raccoonPose = picture;
      }
      drawImage.call(this, picture, ...area);
    };
  });
}

/** `{ x, y }` in world pixels, as last drawn. `y` grows downwards. */
export const raccoon = (page) => page.evaluate(() => window.raccoonPath.at(-1));

// The rest needs frozen time.

/** Starts a game, and plays its first frames. */
export async function begin(page, address, press = start) {
  await open(page, address);
  await press(page);
  await advance(page, 100);
}

/** Which way the raccoon runs, once it has had time to speed up or stop: "left", "right" or "still". */
export async function heading(page) {
  await advance(page, 150);
  const before = await raccoon(page);
  await advance(page, 100);
  const moved = (await raccoon(page)).x - before.x;
  if (moved === 0) return "still";
  const hasWrapped = Math.abs(moved) > 480;
  return moved > 0 !== hasWrapped ? "right" : "left";
}

/** How many separate times the raccoon rises while `act` runs. */
export async function rises(page, act) {
  await page.evaluate(() => window.raccoonPath.splice(0, window.raccoonPath.length - 1));
  await act();
  const heights = await page.evaluate(() => window.raccoonPath.map(({ y }) => y));
  // Less than this in a frame is a hover's bob, or a squash on landing.
  const isRising = heights.map((y, frame) => heights[frame - 1] - y > 12);
  return isRising.filter((rising, frame) => rising && !isRising[frame - 1]).length;
}
