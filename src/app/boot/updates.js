// Registers the service worker, and offers a new build once the worker has it.
// Inlined in every page, in one scope with boot.js.
/* global element */
/* exported registerWorker */

/** How long to wait after each failure to install the first worker. */
const RETRY_SECONDS = [2, 10, 30, 120, 600];

async function registerWorker() {
  // Development builds name no worker.
  const { worker, build } = document.documentElement.dataset;
  if (!worker) return;
  // The worker fetches the whole site, which must not slow down what this page is waiting for.
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  try {
    watchForUpdates(await install(worker));
    const { active } = await navigator.serviceWorker.ready;
    active?.postMessage({ type: "running", build });
  } catch {
    // Plain HTTP, a sandboxed frame or blocked storage: the games still play, but only online.
  }
}

/**
 * A browser forgets a first worker that failed, as it does if any one download fails.
 * @param {string} worker
 */
async function install(worker) {
  for (let failures = 0; ; failures++) {
    const registration = await navigator.serviceWorker.register(worker).catch((error) => {
      // That is what a failed download of the script gives. A refusal would only come again.
      if (error instanceof TypeError) return null;
      throw error;
    });
    if (registration !== null) {
      const first = registration.active ? null : registration.installing;
      if (first) await new Promise((changed) => first.addEventListener("statechange", changed));
      if (first?.state !== "redundant") return registration;
    }
    await new Promise((retry) => {
      if (failures < RETRY_SECONDS.length) setTimeout(retry, 1000 * RETRY_SECONDS[failures]);
      addEventListener("online", retry, { once: true });
    });
  }
}

/** @param {ServiceWorkerRegistration} registration */
function watchForUpdates(registration) {
  const offer = element("update");
  const offerIfWaiting = () => {
    // The very first worker also waits for an instant, but has nothing to replace.
    if (registration.waiting && registration.active) offer.hidden = false;
  };
  const followInstall = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  offerIfWaiting();
  followInstall();
  registration.addEventListener("updatefound", followInstall);

  // Browsers look for a new worker at each page load, but an installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });

  element("update-later").addEventListener("click", () => (offer.hidden = true));
  element("update-now").addEventListener("click", async () => {
    // Nothing is waiting if another tab has already switched.
    if (registration.waiting) await activate(registration.waiting);
    // A run may have begun in the meantime; the offer then stays for after it. A paused run is stored.
    // A countdown's phase is "paused", so this asks where input goes.
    if (!document.querySelector(".arena[data-input=game]")) location.reload();
  });
}

/** @param {ServiceWorker} worker */
function activate(worker) {
  worker.postMessage({ type: "activate" });
  return new Promise((changed) => worker.addEventListener("statechange", changed));
}
