// Devices to test on, as options for `test.use`.
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PORTRAIT = phone(390, 844);
export const LANDSCAPE = phone(844, 390);
export const SMALL_PORTRAIT = phone(320, 568);
export const SMALL_LANDSCAPE = phone(568, 320);
/** Few pixels, for quick tests that do not look at the layout. */
export const COMPACT = { viewport: { width: 640, height: 560 } };

const DEFAULT_FONT = 16;
export const shape = (width, height, font = DEFAULT_FONT) => ({ width, height, font });

/** What real browsers leave of a screen, beside their own bars. `font` is the browser's default size. */
export const SHAPES = {
  upright: [shape(390, 664), shape(390, 844), shape(375, 553), shape(360, 640), shape(320, 568), shape(390, 750, 24), shape(820, 1180)],
  sideways: [shape(750, 342), shape(844, 390), shape(667, 331)],
  large: [shape(1280, 720), shape(1920, 1080), shape(2560, 1080)],
};

export const shapeName = ({ width, height, font }) => `${width}x${height}${font === DEFAULT_FONT ? "" : ` with a ${font} px font`}`;

const sessions = new WeakMap();

/** Gives an open page one of `SHAPES`. */
export async function reshape(page, { width, height, font }) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions.get(page).send("Page.setFontSizes", { fontSizes: { standard: font } });
  await page.setViewportSize({ width, height });
}
