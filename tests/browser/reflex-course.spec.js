// The board of a designed Reflex course. Its rules are tested natively.
import { readFileSync } from "node:fs";
import { button, face, open } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";

test.use({ viewport: { width: 390, height: 664 } });

const [BRONZE] = readFileSync(new URL("../../public/trail/2-3-lantern-waltz.ghosts", import.meta.url), "utf8").split("\n");

/** The kinds of the faces that the lane shows, from the one at its mark on. */
const coming = (page) =>
  page.getByTestId("lane").evaluate((lane) => {
    const { left, right } = lane.getBoundingClientRect();
    const mark = left + parseFloat(getComputedStyle(lane, "::after").width);
    const isComing = (box) => box.right > mark && box.left < right;
    return [...lane.querySelectorAll("i")].filter((note) => isComing(note.getBoundingClientRect())).map((note) => note.dataset.kind);
  });

test("the lane has the button's face at its mark, and the next ones after it", async ({ page }) => {
  await open(page, `replay/#${BRONZE}`);
  await button(page, "Watch").click();
  await button(page, "Pause").click();
  for (const [seconds, faces] of [
    [2, ["grey", "green", "grey", "green"]],
    [13.5, ["red", "green", "green", "green"]],
    [10.5, ["green", "red", "green", "grey"]],
  ]) {
    await page.getByRole("slider", { name: "Position" }).fill(`${2 * seconds}`);
    await expect.poll(async () => (await coming(page)).slice(0, 4)).toEqual(faces);
    expect(await face(page)).toBe(faces[0]);
  }
});
