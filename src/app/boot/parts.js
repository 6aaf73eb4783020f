// Loads the parts of the app that come after its first file: see src/app/lazy.rs.
// Inlined in every page, in one scope with boot.js.
/* global LoadError, AppFile, element, showFailure, withProgress */
/* exported fetchAhead, filesOf, linkParts, loadOtherParts, loadPartOfFirstPage, partLoaders */

/** The art of a game that has just come goes before the rest of the code. */
const REST_AFTER_MS = 500;
/** A download that nobody is waiting for holds up what comes after it for no longer than this. */
const PATIENCE_MS = 10_000;

/** @type {[address: string, bytes: number, parts: string[]][]} Empty in a development build. */
const FILE_LIST = JSON.parse(element("app-wasm").dataset.files ?? "[]");
const FIRST_PART = element("app-wasm").dataset.part;
const PART_FILES = FILE_LIST.map(([address, bytes, parts]) => ({ file: new AppFile(address, bytes), parts }));

/** @type {Map<AppFile, Promise<unknown>>} Linking a file twice would reset its statics. */
const linked = new Map();
/** @type {Map<AppFile, Promise<void>>} However many views wait for a file, one retry serves them all. */
const awaited = new Map();
/** @type {(exports: WebAssembly.Exports) => void} Gives the parts the first file's memory and table. */
let linkParts;
/** @type {Promise<WebAssembly.Exports>} */
const appExports = new Promise((resolve) => (linkParts = resolve));

/** What the app imports in order to ask for a part. The names are those of the wasm_split crates. */
const partLoaders = Object.fromEntries(["home", "play", "rest"].map((part) => [`__wasm_split_load_${part}`, loaderOf(part)]));

/** @param {string} part */
function loaderOf(part) {
  return async (/** @type {number} */ callback, /** @type {number} */ data) => {
    await awaitPart(part);
    /** @type {WebAssembly.Table} */ ((await appExports).__indirect_function_table).get(callback)(data, true);
  };
}

/** @param {string | undefined} part */
function filesOf(part = "") {
  return PART_FILES.filter(({ parts }) => parts.includes(part)).map(({ file }) => file);
}

/** @param {AppFile} file */
async function link(file) {
  // What play does not need leaves it the line, unless the first page is waiting for it.
  if (![...filesOf(FIRST_PART), ...filesOf("play")].includes(file)) await playHasHadItsTurn();
  const [contents, exports] = await Promise.all([file.fetch(), appExports]);
  if (!linked.has(file)) {
    linked.set(file, typeof contents === "string" ? addStyles(contents) : WebAssembly.instantiate(contents, { __wasm_split: exports }));
  }
  await linked.get(file)?.catch((error) => {
    linked.delete(file);
    throw error;
  });
}

/** @param {string} css */
async function addStyles(css) {
  document.head.append(Object.assign(document.createElement("style"), { id: "later-styles", textContent: css }));
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** @type {Promise<unknown> | undefined} */
let playsTurn;

function playHasHadItsTurn() {
  return (playsTurn ??= Promise.race([fetchAhead("play"), pause(PATIENCE_MS)]));
}

/**
 * Loads a part quietly. If that fails, it is tried again when it is needed.
 * @param {string | undefined} part
 */
function fetchAhead(part) {
  return Promise.allSettled(filesOf(part).map(link));
}

/**
 * Loads a part that the player is waiting for. It ends only when the part is in.
 * @param {string | undefined} part
 */
function awaitPart(part) {
  const files = filesOf(part);
  for (const file of files) if (!awaited.has(file)) awaited.set(file, linkUntilDone(file));
  return withProgress(files, Promise.all(files.map((file) => awaited.get(file))));
}

/** @param {AppFile} file */
async function linkUntilDone(file) {
  for (;;) {
    const attempt = new AbortController();
    const isRetried = new Promise((resolve) => {
      element("loading-retry").addEventListener("click", resolve, { signal: attempt.signal });
      addEventListener("online", resolve, { signal: attempt.signal });
    }).then(() => (attempt.abort(), file.abort()));
    try {
      return await link(file);
    } catch (error) {
      if (!attempt.signal.aborted) showFailure(error instanceof LoadError ? error.message : `The games could not go on (${error}).`);
      await isRetried;
      showFailure("");
    } finally {
      attempt.abort();
    }
  }
}

/** The app calls this before it replaces the shell. */
function loadPartOfFirstPage() {
  return awaitPart(FIRST_PART);
}

async function loadOtherParts() {
  await playHasHadItsTurn();
  await pause(REST_AFTER_MS);
  await new Promise((idle) => ("requestIdleCallback" in window ? requestIdleCallback(idle, { timeout: REST_AFTER_MS }) : idle(0)));
  await Promise.race([Promise.all(["home", "rest"].map(fetchAhead)), pause(PATIENCE_MS)]);
}
