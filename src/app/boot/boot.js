// Starts the app, and says so when it cannot start or has stopped. Inlined in every page.
/* global LoadError, AppFile, importGlue, withProgress, goToMendedAddress, registerWorker */
/* global fetchAhead, filesOf, linkParts, loadOtherParts */

/** On a slow line, this much of the first file leaves a round trip to go: time to ask for the next. */
const NEARLY_ALL = 0.9;
/** On a game's page, play's files end last, so that the first file starts up while they come. */
const HALF = 0.5;

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function linkTarget(id) {
  return /** @type {HTMLLinkElement} */ (element(id)).href;
}

/** @param {string} detail */
function showCrash(detail) {
  // A panic ends in a trap, and the panic hook has by then given the better message.
  if (!element("crash").hidden) return;
  element("crash-detail").textContent = detail;
  element("crash").hidden = false;
}

/** @param {unknown} error */
function showIfTrap(error) {
  if (!(error instanceof Error)) return;
  // What the glue throws unwinds the app just as a trap does. Errors of extensions are not ours.
  const isOurs = error instanceof WebAssembly.RuntimeError || error.stack?.includes(linkTarget("app-glue"));
  if (isOurs) showCrash(`Something went wrong (${error.message}).`);
}

/** Gives wasm-bindgen's glue and the first file, compiled. Neither waits for the other. */
function downloadApp() {
  const { bytes, part } = element("app-wasm").dataset;
  const file = new AppFile(linkTarget("app-wasm"), Number(bytes));
  file.onBytes = () => {
    if (file.received < (part === "play" ? HALF : NEARLY_ALL) * file.bytes) return;
    file.onBytes = () => {};
    fetchAhead("play");
  };
  const both = Promise.all([importGlue(linkTarget("app-glue")), file.fetch()]);
  if (part !== "play") fetchAhead(part);
  return withProgress([file, ...filesOf(part)], both);
}

async function startApp() {
  if (typeof WebAssembly !== "object") {
    showCrash("The games need WebAssembly, which is switched off or missing in this browser.");
    return;
  }
  if (location.protocol === "file:") {
    showCrash("The games cannot start from a file on disk. Put this folder on a web server, and open it there.");
    return;
  }
  addEventListener("error", (event) => showIfTrap(event.error));
  addEventListener("unhandledrejection", (event) => showIfTrap(event.reason));
  try {
    const [glue, wasm] = await downloadApp();
    linkParts(await glue.default({ module_or_path: wasm }));
  } catch (error) {
    console.error(error);
    showCrash(error instanceof LoadError ? error.message : `The games could not start (${error}).`);
    return;
  }
  // Before this, only a reload can try again.
  element("loading-retry").hidden = false;
  // The worker fetches the whole site, and takes from the browser's cache what is there.
  await loadOtherParts();
  registerWorker();
}

/** The font is in the page, but takes a moment to decode. Laid out without it, the shell would shift. */
function showShellWithFont() {
  const { classList } = element("shell");
  const show = () => classList.add("has-font");
  document.fonts.load("600 1em Fredoka").then(show, show);
}

function boot() {
  if (goToMendedAddress()) return;
  showShellWithFont();
  const base = /** @type {HTMLBaseElement} */ (document.querySelector("base"));
  // Some hosts serve reflex/index.html at /reflex without redirecting, where "../" is one folder too high.
  if (base.getAttribute("href") === "../" && !/\/(index\.html)?$/.test(location.pathname)) {
    location.replace(`${location.pathname}/${location.search}${location.hash}`);
    return;
  }
  // A relative base would move with each pushState.
  base.href = document.baseURI;
  for (const id of ["crash-reload", "loading-reload"]) element(id).addEventListener("click", () => location.reload());
  startApp();
}

boot();
