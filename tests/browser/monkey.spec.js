// Seeded random actions: a few hundred in `make test`, and thousands in `make test-long`. The fixtures fail
// the test on any panic or console error, and no run that was begun may be lost.
import { GAMES, GOLDEN, advance, freezeTime, loaded, open } from "./support/arcade.js";
import { expect, test } from "./support/fixtures.js";
import { storedOfKind } from "./support/saves.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** A monkey that has missed a phase gets more rounds, up to this many actions. */
const MOST_ACTIONS = 1500;

const KEYS = "Space Space Space Enter Enter Escape Tab Tab ArrowLeft ArrowRight ArrowUp ArrowDown End Shift a d e m p r x".split(" ");
const SIZES = [[320, 568], [568, 320], [390, 500], [640, 360], [200, 200]].map(([width, height]) => ({ width, height }));
const PHASES = ["ready", "playing", "paused", "over"];
const ADDRESSES = ["./", "records", "settings", "daily", "friends", "cups?new", "trail", "make", "replay#R1broken", "reflex?mode=what&seed=-1", ...Object.keys(GAMES)];

/** Where a monkey starts and keeps being sent back to, and the screens that it must then have seen. */
const STARTS = {
  ...Object.fromEntries([...Object.keys(GAMES), "daily"].map((name) => [name, { address: `${name}/`, phases: PHASES }])),
  replay: { address: `replay/#${GOLDEN[0].code}`, phases: PHASES },
  home: { address: "./", phases: [""] },
  records: { address: "records/", phases: [""] },
  settings: { address: "settings/", phases: [""] },
  trail: { address: "trail/?course=1-4-hoop-dreams", phases: ["playing", "paused", "over"] },
  make: { address: "make/", phases: ["", "playing"] },
};

/** A linear congruential generator, from 0 up to 1. Its source is also sent to the page. */
function generator(state) {
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Runs in the page: notes every page and phase that appears, across reloads. */
function noteScreens() {
  new MutationObserver(() => {
    const name = location.href.slice(document.baseURI.length).match(/^[\w-]*/)[0] || "home";
    const main = document.querySelector("main:not(#shell *)");
    if (main) sessionStorage[`seen ${name} ${main.dataset.phase ?? ""}`] = "yes";
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-phase"] });
}

/** The runs that are stored, finished or not, and the score of any that is on screen. */
async function runsInSight(page) {
  const score = "main:not(.replay, .maker):is([data-phase=playing], [data-phase=paused]) .score-board [data-testid=score]";
  return {
    unfinished: (await storedOfKind(page, "unfinished")).map((run) => run.score),
    finished: (await storedOfKind(page, "runs")).length,
    onScreen: await page.evaluate((score) => Number(document.querySelector(score)?.dataset.value ?? 0), score),
  };
}

/** Runs in the page: the middle of one of the controls in `where`, or in an open dialog. */
function controlAt([where, share]) {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector(where);
  const controls = [...scope.querySelectorAll(":is(a, button, input, .pad):not([inert] *)")].filter((it) => it.checkVisibility({ visibilityProperty: true }));
  const control = controls[Math.floor(share * controls.length)];
  control?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = (control ?? document.body).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Runs in the page. */
function follow(address) {
  const link = Object.assign(document.createElement("a"), { href: address });
  document.body.append(link);
  link.click();
  link.remove();
}

/** A page may have to wait for its code. */
const arrived = (page) => page.locator("main:not(#shell *)").waitFor({ state: "attached" });

function monkey(page, random, site, home) {
  const pageName = (url) => url.slice(site.length).match(/^[\w-]*/)[0];
  const pick = (list) => list[Math.floor(random() * list.length)];
  const control = (where) => page.evaluate(controlAt, [where, random()]);
  const anywhere = () => [random() * page.viewportSize().width, random() * page.viewportSize().height];
  const go = async (address) => {
    await page.evaluate(follow, address);
    await arrived(page);
    await loaded(page);
  };
  const leaveBy = (leave) => async () => {
    const before = await runsInSight(page);
    await leave();
    await arrived(page);
    await loaded(page);
    const after = await runsInSight(page);
    if (before.onScreen !== 0) expect([...after.unfinished, after.onScreen], "the run that was left").toContain(before.onScreen);
    expect(after.unfinished.length + after.finished, "runs kept").toBeGreaterThanOrEqual(before.unfinished.length + before.finished);
  };
  // Back from the first page would leave the site.
  const goBack = async () => ((await page.evaluate(() => window.navigation.canGoBack)) ? page.goBack() : page.reload());
  const weighted = [
    [1, leaveBy(() => page.reload())],
    [1, leaveBy(goBack)],
    [4, async () => page.mouse.dblclick(...(await control("main")))],
    [30, () => page.keyboard.press(pick(KEYS))],
    [6, () => page.keyboard.down(pick(KEYS))],
    [4, () => page.keyboard.up(pick(KEYS))],
    [6, () => page.keyboard.press("Escape")],
    [14, async () => page.mouse.click(...(await control("main")))],
    [10, async () => page.touchscreen.tap(...(await control("main")))],
    [1, async () => page.mouse.click(...(await control("body")))],
    [4, () => page.touchscreen.tap(...anywhere())],
    [14, () => advance(page, pick([10, 100, 400, 1500]))],
    [2, () => page.setViewportSize(pick(SIZES))],
    [1, () => page.evaluate(() => dispatchEvent(new Event("blur")))],
    [1, leaveBy(() => go(pick(ADDRESSES)))],
    [4, async () => pageName(page.url()) === pageName(new URL(home, site).href) || go(home)],
  ];
  const actions = weighted.flatMap(([weight, action]) => Array(weight).fill(action));
  return () => pick(actions)().then(() => arrived(page));
}

test.use({ hasTouch: true, viewport: { width: 640, height: 360 }, permissions: ["clipboard-write"] });

const RUNS = [
  ...["coin-rush", "make"].map((name) => ({ name, actions: 100, tag: [] })),
  ...Object.keys(STARTS).map((name) => ({ name, actions: 300, tag: "@long" })),
];

for (const { name, actions, tag } of RUNS) {
  test(`a monkey let loose on ${name} for ${actions} actions breaks nothing`, { tag }, async ({ page, baseURL }) => {
    test.setTimeout(300_000);
    const { address, phases } = STARTS[name];
    const seed = SEED * 1000 + Object.keys(STARTS).indexOf(name);
    await freezeTime(page, { frameMs: 200 });
    // Each load draws other courses.
    await page.addInitScript(`Math.random = (${generator})(${seed} + 100 * (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1))`);
    await page.addInitScript(noteScreens);
    // A window in full screen cannot be resized, and a file chooser would wait for a person.
    await page.addInitScript(() => (Element.prototype.requestFullscreen = async () => {}));
    // About's links lead off the site.
    await page.addInitScript(() => addEventListener("click", (event) => event.target.closest?.("a[target]") && event.preventDefault(), true));
    page.on("filechooser", () => {});
    await open(page, address);

    const act = monkey(page, generator(seed), baseURL, address);
    const unseen = async () => {
      const seen = await page.evaluate(() => Object.keys(sessionStorage));
      return phases.filter((phase) => !seen.includes(`seen ${name} ${phase}`));
    };
    for (let done = 0; done === 0 || (done < MOST_ACTIONS && (await unseen()).length > 0); done += actions) {
      for (let count = 0; count < actions; count++) await act();
    }
    expect(await unseen(), "phases never reached").toEqual([]);
    await expect(page.locator("#crash")).toBeHidden();
    await page.evaluate(follow, "records");
    await expect(page.getByRole("heading", { name: "Records", level: 1 })).toBeVisible();
  });
}
