// Controls in forced colours.
import { button, open } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { COMPACT } from "./support/screens.js";

test.use(COMPACT);
test.beforeEach(({ page }) => page.emulateMedia({ forcedColors: "active" }));

test("a choice and a switch show their state", async ({ page }) => {
  await open(page, "settings/");
  for (const control of [page.getByRole("radio", { name: "75%" }), page.getByRole("checkbox", { name: "Vibration" })]) {
    const picture = async () => {
      await control.blur();
      await page.mouse.move(0, 0);
      return control.screenshot({ animations: "disabled" });
    };
    const before = await picture();
    await control.click();
    expect((await picture()).equals(before)).toBe(false);
  }
});

test("a button that is only an icon shows it", async ({ page }) => {
  await open(page, "records/");
  const picture = (name) => button(page, name).screenshot({ animations: "disabled" });
  const soundOn = await picture("Mute");
  await page.keyboard.press("m");
  expect((await picture("Unmute")).equals(soundOn)).toBe(false);
});
