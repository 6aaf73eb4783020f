// Shows how the downloads that the player is waiting for are going.
// Inlined in every page, in one scope with boot.js.
/* global element */
/* exported showBytes, showFailure, withProgress */

/** A wait that is shorter than this needs no progress bar. */
const QUIET_MS = 700;
/** A download that brings nothing for this long has stalled. */
const STALL_MS = 8000;
const STALLED = "The download has stalled. Check your connection. It goes on by itself if it can.";

/** @type {Set<AppFile[]>} The files of each wait. */
const waits = new Set();
let [quietTimer, stallTimer] = [0, 0];
let failure = "";

/**
 * Shows a bar for `files` until `work` ends, once it is seen to be slow.
 * @template T
 * @param {AppFile[]} files
 * @param {Promise<T>} work
 */
async function withProgress(files, work) {
  if (waits.size === 0) quietTimer = setTimeout(() => (element("loading").hidden = false), QUIET_MS);
  waits.add(files);
  showBytes();
  try {
    return await work;
  } finally {
    waits.delete(files);
    if (waits.size === 0) {
      clearTimeout(quietTimer);
      clearTimeout(stallTimer);
      element("loading").hidden = true;
    }
  }
}

/** Moves the bar, and begins anew to wait for a stall. */
function showBytes() {
  if (waits.size === 0) return;
  const files = [...new Set([...waits].flat())];
  const bar = /** @type {HTMLProgressElement} */ (element("loading-bar"));
  bar.max = files.reduce((sum, file) => sum + file.bytes, 0);
  bar.value = files.reduce((sum, file) => sum + file.received, 0);
  advise(failure);
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => advise(failure || STALLED), STALL_MS);
}

/** @param {string} cause Empty once the download is being tried again. */
function showFailure(cause) {
  failure = cause;
  if (cause) element("loading").hidden = false;
  showBytes();
}

/** @param {string} text */
function advise(text) {
  if (element("loading-cause").textContent === text) return;
  element("loading-cause").textContent = text;
  element("loading-advice").hidden = !text;
}
