// Friends' links, and the tables that they make.
import { DOUBLE_CLICK_MS, advance, button } from "./arcade.js";
import { expect } from "./fixtures.js";

// Format 1 of docs/replay-format.md, written a second time so that a test need not play every run.
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const digits = (number, width) => (width ? digits(BigInt(number) / 62n, width - 1) + DIGITS[BigInt(number) % 62n] : "");
const remainder = (text, prime) => [...text].reduce((sum, digit) => (sum * 62 + DIGITS.indexOf(digit)) % prime, 0);
const checked = (text, prime, width) => text + digits(remainder(text, prime), width);
export const seal = (format, body) => checked(checked(`R${format}${digits(body.length + 13, 3)}`, 3833, 2) + body, 4_294_967_291, 6);

class Writer {
  low = 0n;
  range = 62n ** 6n;
  length = 6;
  contexts = new Map();

  bit(bit, context) {
    const counts = this.contexts.get(context) ?? [0n, 0n];
    if (context) this.contexts.set(context, counts);
    const split = (this.range * (2n * counts[0] + 1n)) / (2n * (counts[0] + counts[1]) + 2n);
    counts[bit] += 1n;
    [this.low, this.range] = bit ? [this.low + split, this.range - split] : [this.low, split];
    while (this.range < 62n ** 5n) [this.low, this.range, this.length] = [this.low * 62n, this.range * 62n, this.length + 1];
  }

  number(number, width) {
    for (let place = width - 1; place >= 0; place--) this.bit((number >>> place) & 1);
  }

  track(stateBits, spans) {
    this.contexts.clear();
    let history = [0, 0];
    for (const [state, length] of spans.filter(([, length]) => length > 0)) {
      for (let place = stateBits - 1; place >= 0; place--) this.bit((state >> place) & 1, `state ${history} ${place} ${state >> (place + 1)}`);
      history = [history[1], state];
      const magnitude = 31 - Math.clz32(length);
      for (let step = 0; step <= magnitude; step++) this.bit(Number(step < magnitude), `magnitude ${state} ${step}`);
      for (let place = magnitude - 1; place >= 0; place--) {
        this.bit((length >> place) & 1, place === magnitude - 1 ? `first ${state} ${magnitude}` : place === 0 && `last ${state}`);
      }
    }
  }
}

export const CLASSIC = 0;
export const HIGH_SCORE = 4;

/** The code of a run of Reflex that hits its opening face `score` times, up to 100. */
export function reflexCode({ name = "", tag, score, seed = 7, mode = HIGH_SCORE, speed = 100, ticks = 100 }) {
  const writer = new Writer();
  const tagCharacters = tag === undefined ? [] : [15, 10, 5, 0].map((shift) => (tag >> shift) & 31);
  const characters = [...tagCharacters, ...[...name].map((letter) => letter.codePointAt(0))];
  const seedWidth = 32 - Math.clz32(seed);
  for (const field of [[1, 8], [mode, 6], [speed, 8], [seedWidth, 7], [seed, seedWidth], [characters.length, 5]]) writer.number(...field);
  for (const character of characters) writer.number(...(character < 128 ? [128 + character, 8] : [character, 22]));
  writer.number(ticks, 20);
  writer.track(2, [[0, ticks]]);
  writer.track(4, [[2, score], [0, ticks - score]]);
  return seal(1, digits(writer.low, writer.length));
}

export const reflexLink = (run) => `https://example.org/arcade/replay#${reflexCode(run)}`;

/** Adds `text` on /friends, and checks how many runs were new. */
export async function paste(page, text, added) {
  await page.getByTestId("paste").fill(text);
  await button(page, "Add").click();
  await expect(page.getByTestId("added")).toHaveAttribute("data-value", `${added}`);
}

/** Checks the open table against rows such as `"Ada 12"`. */
export async function expectStandings(page, rows) {
  const read = () => page.getByTestId("standing").evaluateAll((all) => all.map(({ dataset }) => `${dataset.name} ${dataset.value}`));
  await expect.poll(read).toEqual(rows);
}

/** Stands in for the system's share sheet, which ends in the error named `refusal`, if any. */
export const fitSheet = (page, refusal) =>
  page.evaluate((refusal) => {
    window.sheets = [];
    navigator.canShare = () => true;
    navigator.share = async (data) => {
      window.sheets.push(data.files ? { text: data.text, files: data.files.map((file) => file.type) } : data);
      if (refusal) throw new DOMException("no", refusal);
    };
  }, refusal);

export const sheets = (page) => page.evaluate(() => window.sheets);

/** Shares with a mouse, giving a `name` if one is asked for and choosing whom it goes `to`. Returns the message. It needs frozen time. */
export async function shared(page, { name, to } = {}) {
  await fitSheet(page);
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog", { name: "Share" });
  await expect(dialog.locator(".message")).toBeVisible();
  await advance(page, DOUBLE_CLICK_MS);
  if (to) {
    await dialog.getByRole("radio", { name: to }).check();
    await expect(dialog.locator(".message")).not.toBeEmpty();
  }
  if (name && (await dialog.getByLabel("Your name").count())) await dialog.getByLabel("Your name").fill(name);
  await button(dialog, "Send").click();
  await expect(dialog).toBeHidden();
  await advance(page, DOUBLE_CLICK_MS);
  const [{ text, ...rest }] = await sheets(page);
  expect(rest, "words and link go as one string").toEqual({});
  return text;
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
