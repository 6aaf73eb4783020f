// Chromium flings even what cannot scroll, and would spend the player's next tap on stopping that.
import { button, expectPhase, freezeTime, open } from "./support/arcade.js";
import { chromiumOptions } from "./support/chromium.js";
import { flick, tapStart } from "./support/fingers.js";
import { expect, test } from "./support/fixtures.js";
import { PORTRAIT } from "./support/screens.js";
import { begin } from "./support/stage.js";

// The whole browser, as on a phone.
test.use({ ...PORTRAIT, launchOptions: chromiumOptions() });
test.beforeEach(({ page }) => freezeTime(page));

for (const surface of [".stage", ".overview"]) {
  test(`a tap counts after a flick across the Maker's ${surface}`, async ({ page }) => {
    await open(page, "make/");
    await flick(page, page.locator(`.maker ${surface}`));
    const thorn = page.getByRole("radio", { name: "Thorn", exact: true });
    await expect(thorn).not.toBeChecked();
    await thorn.tap();
    await expect(thorn).toBeChecked();
  });
}

for (const [game, surface] of [["raccoon", ".board"], ["coin-rush", "[data-testid=pad-right]"]]) {
  test(`a tap on Pause counts after a flick across ${game}'s ${surface}`, async ({ page }) => {
    await begin(page, `${game}/?seed=1`, tapStart);
    await flick(page, page.locator(surface));
    await button(page, "Pause").tap();
    await expectPhase(page, "paused");
  });
}
