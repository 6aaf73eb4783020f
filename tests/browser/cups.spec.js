// Groups and cups, on both ends of each link. The sums, the merging and the limits are tested natively.
import * as arcade from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { expectStandings, shared } from "./support/friends.js";
import { mash, scoreAndEnd } from "./support/reflex.js";

const { advance, button, loaded, open } = arcade;

const PHONE = { viewport: { width: 390, height: 664 }, reducedMotion: "reduce" };
const link = (page, name) => page.getByRole("link", { name });
const linkIn = (message) => message.split("\n").at(-1);

async function profile(fixtures) {
  const page = await arcade.freshProfile(fixtures, PHONE);
  await arcade.freezeTime(page, { frameMs: 200 });
  return page;
}

/** Presses `control`, and waits until a press on the same spot is no longer its double. */
async function press(page, control) {
  await control.click();
  await advance(page, arcade.DOUBLE_CLICK_MS);
}

async function makeCup(page, group, choose) {
  await open(page, "cups/");
  await press(page, button(page, "New cup"));
  await choose();
  await page.getByLabel("Group name").fill(group);
  await press(page, button(page, "Make the cup"));
}

/** Plays straight through rounds of Reflex, hitting the opening face so often in each. */
async function playRounds(page, hits) {
  await link(page, "Play round 1").click();
  for (const [index, count] of hits.entries()) {
    await expect(page).toHaveURL(new RegExp(`round=${index + 1}$`));
    await expect(page.locator(".countdown")).toBeVisible();
    await advance(page, arcade.COUNTDOWN_MS);
    await mash(page, count);
    await arcade.endRun(page);
    await button(page, "Next").click();
  }
  await advance(page, arcade.DOUBLE_CLICK_MS);
}

test("three empty profiles play a cup from the invitation to the podium", async ({ browser, baseURL, problems }) => {
  test.slow();
  const [ada, bo, cy] = await Promise.all([0, 1, 2].map(() => profile({ browser, baseURL, problems })));
  await makeCup(ada, "Family", async () => {
    for (let round = 0; round < 5; round++) await press(ada, button(ada, "Remove").first());
    await expect(button(ada, "Make the cup")).toBeDisabled();
    for (let round = 0; round < 3; round++) {
      await press(ada, button(ada, "Add a course"));
      await ada.getByRole("radio", { name: "Random" }).check();
      await press(ada, ada.getByRole("dialog").getByRole("button", { name: /Reflex/ }));
    }
  });
  const invitation = await shared(ada, { name: "Ada" });
  expect(invitation).toMatch(/^🏆 Join .* 3 rounds/);

  await open(bo, linkIn(invitation));
  await playRounds(bo, [4, 4, 1]);
  await open(cy, linkIn(await shared(bo, { name: "Bo" })));
  await playRounds(cy, [1, 1, 1]);
  await open(ada, linkIn(await shared(cy, { name: "Cy" })));
  await expectStandings(ada, ["Bo 198", "Cy 66"]);
  await expect(ada.locator("[data-verified=false]")).toHaveAttribute("data-name", "Bo");
  await playRounds(ada, [2, 2, 2]);
  await press(ada, button(ada, "End the cup"));
  await press(ada, button(ada, "Yes"));
  await expect(ada.getByTestId("cup")).toContainText("Bo is the champion!");

  await open(bo, linkIn(await shared(ada)));
  await expect(bo.locator(".podium li")).toHaveText([/Bo 198/, /Ada 132/, /Cy 66/]);
  await press(bo, button(bo, "Rematch"));
  await expect(link(bo, "Play round 1")).toBeVisible();
  await open(bo, "cups/");
  await expect(bo.getByTestId("trophy")).toContainText("Champion");
  await expect(bo.getByTestId("cup")).toHaveCount(2);
  await Promise.all([ada, bo, cy].map((page) => page.context().close()));
});

test("one Daily goes to two groups, and neither hears of the other", async ({ browser, baseURL, problems }) => {
  test.slow();
  const [mum, boss, sam] = await Promise.all([0, 1, 2].map(() => profile({ browser, baseURL, problems })));
  const playDaily = async (page, hits) => {
    await link(page, "Play today’s Daily").click();
    for (const [index, game] of Object.keys(arcade.GAMES).entries()) {
      await expect(page.locator("main")).toHaveAttribute("data-game", game);
      await loaded(page);
      await advance(page, arcade.DOUBLE_CLICK_MS);
      await scoreAndEnd(page, index === 0 ? hits : 0);
    }
  };
  for (const [page, name, group, kind] of [[mum, "Mum", "Family", "Week"], [boss, "Boss", "Work", "Month"]]) {
    await makeCup(page, group, () => page.getByRole("radio", { name: kind }).check());
    await playDaily(page, 1);
    await open(sam, linkIn(await shared(page, { name })));
    await expectStandings(sam, [`${name} 22`]);
  }
  await playDaily(sam, 2);

  for (const [page, name, group, other] of [[mum, "Mum", "Family", /Boss|Work/], [boss, "Boss", "Work", /Mum|Family/]]) {
    const message = await shared(sam, { name: "Sam", to: group });
    expect(message).not.toMatch(other);
    await open(page, linkIn(message));
    await expectStandings(page, ["Sam 44", `${name} 22`]);
    await arcade.goTo(page, "Friends");
    await expect(page.getByTestId("group")).toHaveAttribute("data-name", group);
    await expect(page.getByTestId("group")).toContainText("You’re 2nd of 2");
  }
  await arcade.goTo(sam, "Friends");
  await expect(sam.getByTestId("group")).toHaveText([/^Family.*Sam.*Mum/, /^Work.*Sam.*Boss/]);
  await Promise.all([mum, boss, sam].map((page) => page.context().close()));
});
