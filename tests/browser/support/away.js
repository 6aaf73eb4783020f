// Leaving the page and coming back. A headless page is always shown and focused, so these are staged.

export const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);

export const setUnfocused = (page, unfocused) =>
  page.evaluate((name) => dispatchEvent(new FocusEvent(name)), unfocused ? "blur" : "focus");
