// What a first visit downloads, stage by stage. `make test` guards it, and `make bench` prints it.
import { GAMES, GOLDEN } from "./arcade.js";
import { visit } from "./site.js";

/** `later` matches the files that a stage does not wait for. Each limit should follow the real size down. */
export const STAGES = [
  {
    name: "the first screen",
    // A link's card is up before it asks for the game's art.
    later: /\/(play|rest)-[\w-]+\.(wasm|css)$|\/art\/(?!card-|horizon|icons|logo|medals|stars)/,
    limitBytes: 410_000,
    visits: { home: "./", link: `replay/#${GOLDEN[2].code}` },
  },
  {
    name: "play",
    later: /\/(home-)?rest-\w+\.(wasm|css)$|\/home-\w+\.wasm$/,
    limitBytes: 595_000,
    visits: Object.fromEntries(Object.keys(GAMES).map((game) => [game, `${game}/`])),
  },
];

/** The gzipped bodies that `host` sends to a fresh profile, without `later`: their total, and a list by size. */
export async function download(page, host, address, later) {
  host.log.length = 0;
  await page.route(later, (route) => route.abort());
  await visit(page, address);
  await page.waitForLoadState("networkidle");
  return {
    total: host.log.reduce((sum, { bytes }) => sum + bytes, 0),
    files: host.log.toSorted((a, b) => b.bytes - a.bytes).map(({ bytes, path }) => `${bytes}\t${path}`),
  };
}
