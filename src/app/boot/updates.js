// Registers the service worker, and offers a new build once the worker has it.
// Inlined in every page, in one scope with boot.js.
/* global element */
/* exported registerWorker */

async function registerWorker() {
  // Development builds name no worker.
  const { worker, build } = document.documentElement.dataset;
  if (!worker) return;
  // The worker fetches the whole site, which must not slow down what this page is waiting for.
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  try {
    watchForUpdates(await navigator.serviceWorker.register(worker));
    const { active } = await navigator.serviceWorker.ready;
    active?.postMessage({ type: "running", build });
  } catch {
    // Plain HTTP, a sandboxed frame or blocked storage: the games still play, but only online.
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
