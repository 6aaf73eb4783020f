// Starts the app, and says so when it cannot start or has stopped. Inlined in every page.
/* global registerWorker */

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

async function startApp() {
  if (typeof WebAssembly !== "object") {
    showCrash("The games need WebAssembly, which is switched off or missing in this browser.");
    return;
  }
  addEventListener("error", (event) => showIfTrap(event.error));
  addEventListener("unhandledrejection", (event) => showIfTrap(event.reason));
  try {
    const wasm = fetch(linkTarget("app-wasm"));
    const [glue] = await Promise.all([import(linkTarget("app-glue")), wasm]);
    await glue.default({ module_or_path: wasm });
  } catch (error) {
    console.error(error);
    if (error instanceof WebAssembly.RuntimeError) showIfTrap(error);
    showCrash("The games could not be loaded. Check your connection, then reload.");
    return;
  }
  registerWorker();
}

/** The font is in the page, but takes a moment to decode. Laid out without it, the shell would shift. */
function showShellWithFont() {
  const { classList } = element("shell");
  const show = () => classList.add("has-font");
  document.fonts.load("600 1em Fredoka").then(show, show);
}

function boot() {
  showShellWithFont();
  const base = /** @type {HTMLBaseElement} */ (document.querySelector("base"));
  // Some hosts serve reflex/index.html at /reflex without redirecting, where "../" is one folder too high.
  if (base.getAttribute("href") === "../" && !/\/(index\.html)?$/.test(location.pathname)) {
    location.replace(`${location.pathname}/${location.search}${location.hash}`);
    return;
  }
  // A relative base would move with each pushState.
  base.href = document.baseURI;
  element("crash-reload").addEventListener("click", () => location.reload());
  startApp();
}

boot();
