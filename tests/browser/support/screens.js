// Devices to test on, as options for `test.use`.
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PORTRAIT = phone(390, 844);
export const LANDSCAPE = phone(844, 390);
export const SMALL_PORTRAIT = phone(320, 568);
export const SMALL_LANDSCAPE = phone(568, 320);
/** Few pixels, for quick tests that do not look at the layout. */
export const COMPACT = { viewport: { width: 640, height: 560 } };
