// Fetches and compiles the app, shows how that is going, and finds the cause when it fails.
// Inlined in every page, in one scope with boot.js.
/* global element, linkTarget */
/* exported LoadError, downloadApp */

/** A load that is quicker than this needs no progress bar. */
const QUIET_MS = 700;
/** A download that brings nothing for this long has stalled. */
const STALL_MS = 8000;
/** The smallest module there is: the magic number and the version. */
const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/** A failure whose cause is known. Its message is for the player. */
class LoadError extends Error {}

/** @returns {never} */
function blameConnection() {
  throw new LoadError("The games could not be loaded. Check your connection, then reload.");
}

/**
 * @param {string} fault
 * @returns {never}
 */
function blameSite(fault) {
  throw new LoadError(`${fault} The site may be in the middle of an update. Reload in a minute.`);
}

/** Gives wasm-bindgen's glue and the compiled wasm. Neither waits for the other. */
async function downloadApp() {
  const progress = showProgress();
  try {
    const response = fetchFile(linkTarget("app-wasm"));
    // The compiler gets the response itself, as browsers keep compiled code only for those.
    const size = response.then((wasm) => countBytes(wasm.clone(), progress.advance));
    const wasm = response.then(compile).catch(async (error) => explainCompileError(error, await size));
    const glue = importGlue();
    Promise.all([glue, size]).then(progress.finish, () => {});
    return await Promise.all([glue, wasm, size]);
  } finally {
    progress.remove();
  }
}

/** @param {string} address */
async function fetchFile(address) {
  const response = await fetch(address).catch(blameConnection);
  if (response.status === 404) blameSite("One of the arcade’s files is missing.");
  if (!response.ok) throw new LoadError(`The site answered with error ${response.status}. Reload in a minute.`);
  // Some hosts send their home page for a missing file, and some networks a page to sign in on.
  if (response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new LoadError("A web page came in place of the games. The site may be updating, or this network may want you to sign in.");
  }
  return response;
}

/** @returns {Promise<{ default: (options: { module_or_path: WebAssembly.Module }) => Promise<unknown> }>} */
async function importGlue() {
  const address = linkTarget("app-glue");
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
 * @param {number} bytes How many came.
 * @returns {Promise<never>}
 */
async function explainCompileError(error, bytes) {
  if (bytes !== Number(element("app-wasm").dataset.bytes)) blameSite("One of the arcade’s files is damaged.");
  await WebAssembly.compile(EMPTY_WASM).catch(() => {
    throw new LoadError("The games need WebAssembly, which a security setting of this site or browser forbids.");
  });
  if (!(error instanceof WebAssembly.CompileError)) throw error;
  throw new LoadError(`This browser cannot run the games. It may need updating. (${error.message})`);
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onCount
 */
async function countBytes(response, onCount) {
  const reader = response.body?.getReader();
  let bytes = 0;
  for (;;) {
    const part = await reader?.read().catch(blameConnection);
    if (!part?.value) return bytes;
    bytes += part.value.length;
    onCount(bytes);
  }
}

/** A bar once the load is seen to be slow, and advice for as long as it stands still. */
function showProgress() {
  const panel = element("loading");
  const advice = element("loading-advice");
  const bar = /** @type {HTMLProgressElement} */ (element("loading-bar"));
  bar.max = Number(element("app-wasm").dataset.bytes);
  const awaitStall = () => setTimeout(() => (advice.hidden = false), STALL_MS);
  const quiet = setTimeout(() => (panel.hidden = false), QUIET_MS);
  let stall = awaitStall();

  function finish() {
    clearTimeout(stall);
    advice.hidden = true;
  }
  return {
    /** @param {number} bytes */
    advance(bytes) {
      bar.value = bytes;
      finish();
      stall = awaitStall();
    },
    finish,
    remove() {
      clearTimeout(quiet);
      finish();
      panel.remove();
    },
  };
}
