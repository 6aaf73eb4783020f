// One player on two devices: their own link, their export, and the installed app's way to open links.
import * as arcade from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { clipboard, reflexLink } from "./support/friends.js";
import { scoreAndEnd } from "./support/reflex.js";
import { RESULTS, store } from "./support/saves.js";
import { COMPACT } from "./support/screens.js";

const { advance, button, expectValue, freezeTime, freshProfile, loaded, open } = arcade;

const OPTIONS = { ...COMPACT, permissions: ["clipboard-read", "clipboard-write"] };
test.use(OPTIONS);

const question = (page) => page.getByRole("dialog", { name: "Is this you?" });
const name = (page) => page.getByLabel("Your name");

async function named(page, text) {
  await open(page, "settings/");
  await name(page).fill(text);
  await name(page).blur();
}

/** From Settings. */
async function ownLink(page) {
  await button(page, "Take me with you").click();
  await expect(page.getByRole("img", { name: "Your link as a QR code" })).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText("for you alone");
  await button(page, "Copy link").click();
  await expect(page.getByRole("dialog")).toContainText("Copied");
  await button(page, "Close").click();
  return clipboard(page);
}

/** Plays one course, and returns the run's link. */
async function run(page, score) {
  await open(page, "reflex/?mode=high-score&seed=7");
  await scoreAndEnd(page, score);
  return arcade.shareLink(page);
}

test("once a laptop has opened the phone's own link, the phone's Daily is already played there", async ({ page: phone, browser, baseURL, problems }) => {
  test.slow();
  const laptop = await freshProfile({ browser, baseURL, problems }, OPTIONS);
  for (const page of [phone, laptop]) await freezeTime(page, { frameMs: 200 });
  await named(phone, "Ada");
  await open(laptop, await ownLink(phone));
  await expect(question(laptop)).toContainText("Ada");
  await button(laptop, "Yes").click();
  await expect(laptop.getByRole("dialog", { name: "Welcome back" })).toContainText("name (Ada)");
  expect(new URL(laptop.url()).hash).toBe("");

  await open(phone, "daily/");
  for (const hits of [3, 0, 0]) {
    await loaded(phone);
    await scoreAndEnd(phone, hits);
    await advance(phone, arcade.DOUBLE_CLICK_MS);
  }
  const total = await arcade.value(phone, "daily-total");
  const [dailyLink] = /http\S+/.exec(await phone.getByTestId("daily-text").textContent());
  await open(laptop, dailyLink);
  await expect(laptop.getByTestId("standing")).toHaveCount(1);
  await expect(laptop.getByTestId("standing")).toHaveClass(/you/);
  await open(laptop, "daily/");
  await expectValue(laptop, "daily-total", total);
  await laptop.context().close();
});

test("a no, a closed question, a cut link and another page all leave the device as it was", async ({ page, browser, baseURL, problems }) => {
  await named(page, "Ada");
  const link = await ownLink(page);
  const other = await freshProfile({ browser, baseURL, problems }, COMPACT);
  for (const refuse of [() => button(other, "No").click(), () => other.keyboard.press("Escape")]) {
    await open(other, link);
    await expect(question(other)).toBeVisible();
    await refuse();
    await expect(other).toHaveURL(/settings\/?$/);
  }
  await open(other, link.slice(0, -5));
  await expect(other.getByRole("dialog")).toContainText("cut off");
  await open(other, link.replace("settings", "replay"));
  await expect(other.locator("main")).toContainText("holds no run");
  await open(other, "settings/");
  await expect(name(other)).toHaveValue("");
  await other.context().close();
});

test("a device that has shared before signs as the same person once it imports their export", async ({ page: phone, browser, baseURL, problems }) => {
  const laptop = await freshProfile({ browser, baseURL, problems }, COMPACT);
  for (const page of [phone, laptop]) await freezeTime(page, { frameMs: 200 });
  await named(laptop, "Laptop");
  const before = await run(laptop, 1);
  await named(phone, "Ada");
  const [download] = await Promise.all([phone.waitForEvent("download"), button(phone, "Export").click()]);

  await open(laptop, "settings/");
  await laptop.getByLabel("Import").setInputFiles(await download.path());
  await expect(question(laptop)).toContainText("Ada");
  await button(laptop, "Yes").click();
  await expect(laptop.locator("#your-data")).toContainText("name (Ada)");
  const after = await run(laptop, 2);

  for (const [page, links] of [[phone, after], [laptop, `${before} ${after}`]]) {
    await open(page, "friends/");
    await page.getByTestId("paste").fill(links);
    await button(page, "Add").click();
    await expect(page.getByTestId("standing")).toHaveClass([/you/]);
  }
  await laptop.context().close();
});

test("Home takes a pasted link in the installed app, and only there", async ({ page, browser, baseURL, problems }) => {
  await store(page, RESULTS);
  await named(page, "Ada");
  const link = await ownLink(page);
  await page.locator(".brand").click();
  await expect(page.locator(".places")).toBeVisible();
  await expect(button(page, "Paste link")).toHaveCount(0);

  const app = await freshProfile({ browser, baseURL, problems }, OPTIONS);
  await app.addInitScript(() => {
    const ask = matchMedia.bind(window);
    window.matchMedia = (query) => ask(query === "(display-mode: standalone)" ? "all" : query);
  });
  const paste = async (text) => {
    await app.evaluate((text) => navigator.clipboard.writeText(text), text);
    await expect(app.getByLabel("Link", { exact: true })).toBeFocused();
    await app.keyboard.press("ControlOrMeta+v");
  };
  await open(app, "./");
  await button(app, "Paste link").click();
  await paste("See you at six");
  await expect(app.getByRole("dialog")).toContainText("no link");
  await paste(link);
  await button(app, "Yes").click();
  await app.getByRole("link", { name: "Play" }).click();
  await expect(app.locator("[data-game=raccoon]").getByTestId("best")).toBeVisible();
  await button(app, "Paste link").click();
  await paste(`Beat this: ${reflexLink({ name: "Bo", score: 4 })}`);
  await expectValue(app, "verified-score", 4);
  await app.context().close();
});
