// Fetches and compiles the app's files, and finds the cause when that fails.
// Inlined in every page, in one scope with boot.js.
/* global showBytes */
/* exported LoadError, AppFile, importGlue */

/** The smallest module there is: the magic number and the version. */
const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/** A failure whose cause is known. Its message is for the player. */
class LoadError extends Error {}

/** A wasm file, which it compiles, or a style sheet. */
class AppFile {
  received = 0;
  onBytes = () => {};
  /** @type {Promise<WebAssembly.Module | string> | undefined} */
  #contents;
  /** @type {AbortController | undefined} */
  #attempt;

  /**
   * @param {string} address
   * @param {number} bytes A host states only the compressed size, which is no measure of progress.
   */
  constructor(address, bytes) {
    this.address = address;
    this.bytes = bytes;
  }

  /** All callers share one download. After a failure, the next call starts another. */
  fetch() {
    return (this.#contents ??= this.#download().catch((error) => {
      this.#contents = undefined;
      throw error;
    }));
  }

  /** Fails the download, if it is still under way. */
  abort() {
    this.#attempt?.abort();
  }

  async #download() {
    // The browser may have cached the bad answer.
    const cache = this.#attempt ? "reload" : "default";
    this.#attempt = new AbortController();
    this.received = 0;
    const response = await fetchFile(this.address, { cache, signal: this.#attempt.signal });
    const counted = this.#count(response.clone());
    if (this.address.endsWith(".css")) return counted.then(() => response.text());
    // The compiler gets the response itself, as browsers keep compiled code only for those.
    const module = compile(response).catch(async (error) => {
      await counted;
      if (this.received !== this.bytes) blameSite("One of the arcade’s files is damaged.");
      return explainCompileError(error);
    });
    return (await Promise.all([module, counted]))[0];
  }

  /** @param {Response} response */
  async #count(response) {
    const reader = response.body?.getReader();
    for (;;) {
      const chunk = await reader?.read().catch(blameConnection);
      if (!chunk?.value) return;
      this.received += chunk.value.length;
      showBytes();
      this.onBytes();
    }
  }
}

/** @returns {never} */
function blameConnection() {
  throw new LoadError("The games could not be loaded. Check your connection, then try again.");
}

/**
 * @param {string} fault
 * @returns {never}
 */
function blameSite(fault) {
  throw new LoadError(`${fault} The site may be in the middle of an update. Reload in a minute.`);
}

/**
 * @param {string} address
 * @param {RequestInit} [options]
 */
async function fetchFile(address, options) {
  const response = await fetch(address, options).catch(blameConnection);
  if (response.status === 404) blameSite("One of the arcade’s files is missing.");
  if (!response.ok) throw new LoadError(`The site answered with error ${response.status}. Try again in a minute.`);
  // Some hosts send their home page for a missing file, and some networks a page to sign in on.
  if (response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new LoadError("A web page came in place of the games. The site may be updating, or this network may want you to sign in.");
  }
  return response;
}

/**
 * @param {string} address
 * @returns {Promise<{ default: (options: { module_or_path: WebAssembly.Module }) => Promise<WebAssembly.Exports> }>}
 */
async function importGlue(address) {
  try {
    return await import(address);
  } catch (error) {
    // A failed import does not say whether the file came.
    await (await fetchFile(address)).text().catch(blameConnection);
    throw error;
  }
}

/** @param {Response} response */
async function compile(response) {
  // Streaming insists on the right type, which not every host knows.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {unknown} error
 * @returns {Promise<never>}
 */
async function explainCompileError(error) {
  await WebAssembly.compile(EMPTY_WASM).catch(() => {
    throw new LoadError("The games need WebAssembly, which a security setting of this site or browser forbids.");
  });
  if (!(error instanceof WebAssembly.CompileError)) throw error;
  throw new LoadError(`This browser cannot run the games. It may need updating. (${error.message})`);
}
