// Plays dist/ in Firefox and WebKit, and leaves pictures in target/engines/ to look at.
// ENGINES=chromium,webkit chooses others; Chromium's pictures are the ones to compare with.
import assert from "node:assert/strict";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { GOLDEN } from "../browser/support/arcade.js";
import { DIST, serve } from "../browser/support/server.js";
import { ICON_ROWS, ICON_ROW_HEIGHT, layOutIcons, middleOfInk } from "./icons.js";
import { openChromium, openFirefox } from "./puppeteer.js";
import { Tab, poll } from "./tab.js";
import { openWebKit } from "./webkit.js";

const ENGINES = { chromium: openChromium, firefox: openFirefox, webkit: openWebKit };
const VIEWPORT = { width: 1280, height: 720 };
const PICTURES = path.join(DIST, "../target/engines");

// The backdrop is not on the canvas, so these colours can only come from sprites.
const STICKER_OUTLINE = [0xff, 0xf4, 0xe0];
const COIN_GOLD = [0xff, 0xc9, 0x4a];
/** Each look's fur and scarf. The usual one is last, so that the other tests find it chosen. */
const LOOKS = {
  Ember: [[0xe8, 0x83, 0x4a], [0x5e, 0xe6, 0xb0]],
  Frost: [[0xcf, 0xe2, 0xfa], [0x4f, 0x8d, 0xff]],
  Dusk: [[0xa5, 0x9c, 0xc9], [0xff, 0x7a, 0x6b]],
};

const during = (phase) => `main[data-phase=${phase}]`;

/** Each takes a run that has just started to its end, in a way that holds at any frame rate. */
const GAMES = {
  reflex: {
    address: "reflex/?mode=endless&order=cycle&seed=1",
    async play(tab) {
      await tab.photograph("reflex");
      // Nothing but a press on red ends an Endless run.
      await poll("a press on red", async () => {
        await tab.press("Space");
        return tab.has(during("over"));
      });
    },
  },
  "coin-rush": {
    address: "coin-rush/?seed=1",
    async play(tab) {
      await tab.driver.keyDown("ArrowRight");
      await tab.press("Space");
      await poll("coins on the canvas", async () => (await tab.pixelsOf(COIN_GOLD)) > 1000);
      await poll("ten coins", async () => (await tab.value("score")) >= 10);
      await tab.photograph("coin-rush");
      await tab.driver.keyUp("ArrowRight");
      await tab.press("Escape");
      await tab.waitFor(during("paused"));
      await tab.click("End run");
    },
  },
  raccoon: {
    address: "raccoon/?seed=1",
    async play(tab) {
      await poll("the raccoon on the canvas", async () => (await tab.pixelsOf(STICKER_OUTLINE)) > 200);
      await tab.photograph("raccoon");
      // It hovers until the first flap, so only a press can lead to the fall.
      for (let flap = 0; flap < 3; flap++) await tab.press("Space");
    },
  },
};

for (const engine of process.env.ENGINES?.split(",") ?? ["firefox", "webkit"]) {
  describe(engine, () => {
    let site, tab;

    before(async () => {
      site = await serve();
      tab = new Tab(await ENGINES[engine](VIEWPORT), site.url, path.join(PICTURES, engine));
    });

    after(() => Promise.all([tab?.driver.close(), site.close()]));

    for (const [name, address, content] of [
      ["home", "./", ".game-card"],
      ["settings", "settings/", "input[type=range]"],
      ["trail", "trail/", ".stop"],
      ["maker", "make/", "main.maker"],
      ["friends", "friends/", "[data-testid=paste]"],
      ["about", "about/", "main.about"],
    ]) {
      it(`shows ${name}`, async () => {
        await tab.visit(address);
        await tab.waitFor(content);
        await tab.settle();
        await tab.photograph(name);
        assert.deepEqual(await tab.problems(), []);
      });
    }

    it("draws an icon in the middle of a box that lies between pixels", async () => {
      await tab.visit("about/");
      await tab.driver.evaluate(layOutIcons, ICON_ROWS, ICON_ROW_HEIGHT);
      const picture = await tab.photograph("icons");
      for (let row = 0; row < ICON_ROWS; row++) {
        const middle = await middleOfInk(picture, { left: 0, top: row * ICON_ROW_HEIGHT, width: 100, height: ICON_ROW_HEIGHT });
        assert.ok(Math.abs(middle - 50) < 1.5, `row ${row} has its icon at ${middle}`);
      }
    });

    it("starts after a page was left in the middle of a write, and keeps that write", async () => {
      await tab.visit("settings/");
      for (const look of Object.keys(LOOKS)) {
        await tab.click(look);
        await tab.visit("settings/");
        const chosen = () => [...document.querySelectorAll("label:has(:checked)")].map((it) => it.textContent).join();
        assert.match(await tab.driver.evaluate(chosen), new RegExp(look));
      }
    });

    for (const [look, colours] of Object.entries(LOOKS)) {
      it(`draws the ${look} raccoon`, async () => {
        await tab.visit("settings/");
        await tab.click(look);
        await tab.visit("raccoon/?seed=1");
        await tab.waitFor("main canvas[width]");
        await tab.press("Enter");
        await tab.waitFor(".lesson");
        await tab.photograph(look.toLowerCase());
        for (const colour of colours) assert.ok((await tab.pixelsOf(colour)) > 50, `no ${colour}`);
      });
    }

    for (const [game, { address, play }] of Object.entries(GAMES)) {
      it(`plays ${game} to Game Over, and its link gives the same score`, async () => {
        await tab.visit(address);
        await tab.waitFor(during("ready"));
        await tab.press("Enter");
        await tab.waitFor(during("playing"));
        await play(tab);
        await tab.waitFor(during("over"));
        const link = await tab.shareLink();
        const score = await tab.value("score");
        await tab.settle();
        await tab.photograph(`${game}-over`);
        assert.deepEqual(await tab.problems(), []);

        await tab.visit(link);
        assert.equal(await tab.value("verified-score"), score);
        assert.equal(await tab.attribute("main", "data-game"), game);
      });
    }

    it("keeps a tap on Race while play fails to load, and tries again", async () => {
      // Another folder, so that no service worker answers in the host's place.
      site.mounts["/fresh/"] = DIST;
      site.tamper = (path, reply) => void (/\/play-[\w-]+\.wasm$/.test(path) && Object.assign(reply, { status: 503, headers: {}, body: "" }));
      await tab.visit(`/fresh/replay/#${GOLDEN[2].code}`);
      await tab.click("Race");
      await tab.waitFor("#loading-advice:not([hidden])");
      await tab.settle();
      await tab.photograph("try-again");
      site.tamper = null;
      await tab.click("Try again");
      await tab.waitFor(during("playing"));
      assert.deepEqual(await tab.problems(), []);
    });

    for (const { game, name, code, score, checksum } of GOLDEN) {
      it(`verifies the golden link of ${name} in ${game}`, async () => {
        await tab.visit(`replay/#${code}`);
        assert.equal(await tab.value("verified-score"), score);
        assert.equal(await tab.attribute("main", "data-checksum"), String(checksum));
      });
    }
  });
}
