// A link plays if its code is whole, and otherwise names the cause. Native tests have the many ways to spoil
// one. Here are one for each cause, and those that a browser or a host has a hand in.
import { GAMES, GOLDEN, expectPhase, expectValue, freezeTime, open } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { seal } from "./support/friends.js";

const { code, score } = GOLDEN[0];
const body = code.slice(7, -6);

const BROKEN = [
  ["no code", "", /no replay code/],
  ["cut in its body", code.slice(0, 60), /cut off/],
  ["one letter changed", `${code.slice(0, 30)}${code[30] === "x" ? "y" : "x"}${code.slice(31)}`, /damaged/],
  ["a newer format", seal(2, body), /newer format/],
  // A body opens with the version of its rules.
  ["newer rules", seal(1, `z${body.slice(1)}`), /newer rules/],
  ["far over 64 kB", "A".repeat(300_000), /too long/],
  ["bad percent-encoding", "%E0%A4%A%", /no replay code/],
];

const PASSED_ON = [
  ["with the message after it", `replay/#${code}%20can%20you%20beat%20it?`],
  ["with a hidden break in it", `replay/#${code.slice(0, 50)}\u200B${code.slice(50)}`],
  ["with tracking before it", `replay?fbclid=IwAR0#${code}`],
  ["by its file's name", `replay/index.html#${code}`],
];

test.beforeEach(({ page }) => freezeTime(page));

test("a broken link names the cause, and offers a normal game", async ({ page }) => {
  expect(seal(1, body), "the tests' frame is the app's").toBe(code);
  for (const [fault, fragment, cause] of BROKEN) {
    await test.step(fault, async () => {
      // A whole link in between, so that no refusal is left over from the one before.
      await open(page, `replay/#${code}`);
      await expectValue(page, "verified-score", score);
      await open(page, `replay/#${fragment}`);
      await expect(page.getByRole("alert")).toHaveText(cause);
      await expect(page.getByTestId("verified-score")).toHaveCount(0);
      await expect(page.locator("main").getByRole("link")).toHaveText(Object.values(GAMES));
    });
  }
  await page.getByRole("link", { name: "Reflex" }).click();
  await expectPhase(page, "ready");
});

test("a whole link plays however a chat app or an e-mail passes it on", async ({ page }) => {
  for (const [how, address] of PASSED_ON) {
    await test.step(how, async () => {
      await open(page, "replay/#");
      await expect(page.getByRole("alert")).toBeVisible();
      await open(page, address);
      await expectValue(page, "verified-score", score);
    });
  }
});
