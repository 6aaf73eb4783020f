// Addresses: titles, dead ends, and the options that a query may carry.
import { GAMES, advance, button, endRun, expectPhase, face, freezeTime, goTo, open, start } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { NAME } from "./support/name.js";
import { COMPACT } from "./support/screens.js";

const radio = (page, name) => page.getByRole("radio", { name });
const notice = (page) => page.getByRole("complementary", { name: "Notices" }).getByRole("status");

test.use(COMPACT);
test.beforeEach(({ page }) => freezeTime(page));

test("the title follows each link, without loading the page anew", async ({ page }) => {
  await open(page, "./");
  let loads = 0;
  page.on("load", () => loads++);
  for (const title of [...Object.values(GAMES), "Daily", "Records", "Settings"]) {
    await page.getByRole("link", { name: new RegExp(`^${title}`) }).click();
    await expect(page).toHaveTitle(`${title} · ${NAME}`);
    await expect(page.locator("main")).toHaveCount(1);
    await expect(button(page.getByRole("banner"), "Mute")).toBeVisible();
    await page.goBack();
    await expect(page).toHaveTitle(NAME);
  }
  expect(loads).toBe(0);
});

test("an address that leads nowhere says so, and offers the games", async ({ page }) => {
  await open(page, "./");
  // A host answers such an address with 404.html; the app meets one only in its history.
  await page.evaluate(() => ["nowhere", "records"].forEach((address) => history.pushState(null, "", address)));
  await page.goBack();
  await expect(page).toHaveTitle(`Page not found · ${NAME}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Page not found");
  await expect(page.locator("main").getByRole("link")).toHaveText(Object.values(GAMES));
  await page.getByRole("link", { name: "Reflex" }).click();
  await expectPhase(page, "ready");
});

test("a seed names one course, and another seed another", async ({ page }) => {
  const course = async (seed) => {
    await open(page, `reflex/?mode=high-score&length=medium&order=random&seed=${seed}`);
    await expect(notice(page)).toBeEmpty();
    await start(page);
    const faces = [];
    while (faces.length < 8) {
      faces.push(await face(page));
      await advance(page, 950);
    }
    await endRun(page);
    return faces;
  };
  const first = await course(7);
  expect(await course("18446744073709551615")).not.toEqual(first);
  expect(await course(7)).toEqual(first);
});

test("each bad option falls back to its default, with a notice that names it", async ({ page }) => {
  await open(page, "reflex/?mode=high-score&length=huge&order=random&seed=-1");
  await expect(notice(page).locator("p")).toHaveText([/length “huge”.*Using short/, /seed “-1”.*random course/]);
  for (const name of [/^High-score/, /^Short/, /^Random/]) await expect(radio(page, name)).toBeChecked();
  await button(page, "Dismiss").click();
  await expect(notice(page)).toBeEmpty();

  await open(page, "reflex/?mode=<b>bold</b>&order=sideways");
  await expect(notice(page)).toContainText("mode “<b>bold</b>”");
  await expect(notice(page)).toContainText("order “sideways”");
  await expect(radio(page, /^Classic/)).toBeChecked();
  await start(page);
});

test("a notice about an address leaves with its page", async ({ page }) => {
  await open(page, "raccoon/?seed=-12&utm_source=chat");
  await expect(notice(page).locator("p")).toHaveText([/seed “-12”/]);
  await goTo(page, "Records");
  await expect(notice(page)).toBeEmpty();
});
