// The service worker. Each build has a cache of its own, filled completely before it is used,
// and each tab is served from the build that it started with. See docs/deploying.md.
/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
// An origin's caches are shared by all its folders, so the names include this copy's.
const PREFIX = `ringtail-arcade ${ROOT} `;
const CACHE = PREFIX + BUILD.id;
// Maps a tab's id to its build's. It is stored because a worker may be stopped at any time.
const TABS = `${PREFIX}tabs`;
const HOME = "index.html";
/** A tab that has just started has better uses for the processor than tidying caches. */
const TIDY_AFTER_MS = 2000;

/** @type {Map<string, string>} What this run of the worker has put in TABS, which spares each file a look there. */
const knownTabs = new Map();

worker.addEventListener("install", (event) => event.waitUntil(precache()));

// The tab of a first visit has yet to load some of its art, and may be offline by then.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data.type === "activate") event.waitUntil(worker.skipWaiting());
  if (event.data.type === "running" && event.source instanceof Client) {
    event.waitUntil(rememberTab(event.source.id, event.data.build).then(pause).then(dropUnusedBuilds));
  }
});

worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const path = url.slice(ROOT.length).replace(/[?#].*/, "");
  event.respondWith(mode === "navigate" ? servePage(event, path) : serveFile(event, path));
});

function pause() {
  return new Promise((resolve) => setTimeout(resolve, TIDY_AFTER_MS));
}

async function precache() {
  const cache = await caches.open(CACHE);
  const files = Object.entries(BUILD.files).map(async ([path, hash]) => {
    await cache.put(path, await obtain([path], async (response) => (await shortHash(response)) === hash));
  });
  // Some hosts add to the HTML that they serve, so the page is known by its build's id, not a hash.
  const home = obtain([HOME, "./"], async (response) => (await response.text()).includes(BUILD.id));
  await Promise.all([...files, home.then((page) => cache.put(HOME, page))]);
}

/**
 * The cheapest copy of a file that belongs to this build: an older build's, the HTTP cache's, or the
 * host's. Fails if there is none, as in mid-deployment; the browser tries again at its next check.
 * @param {string[]} paths The addresses that the file goes by.
 * @param {(response: Response) => Promise<boolean>} isOfThisBuild
 */
async function obtain(paths, isOfThisBuild) {
  const sources = [
    ...(await buildCaches()).map((cacheName) => () => caches.match(paths[0], { cacheName, ignoreVary: true })),
    ...paths.map((path) => () => fetch(path, { cache: "only-if-cached", mode: "same-origin" })),
    () => fetch(paths[0], { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source().catch(() => undefined);
    if (response?.ok && (await isOfThisBuild(response.clone()))) return response;
  }
  throw new Error(`${paths[0]} is missing, or is not of build ${BUILD.id}`);
}

/**
 * The same as `short_hash` in scripts/site.
 * @param {Response} response
 */
async function shortHash(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return new DataView(digest).getBigUint64(0).toString(16).padStart(16, "0");
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function servePage(event, path) {
  // A link whose `#` has become `%23` gets its route's page, which mends the address.
  const route = path.replace(/%(25)*23[^/]+$/, "").replace(/(^|\/)(index\.html)?$/, "");
  if (!Object.hasOwn(BUILD.pages, route)) {
    // Not one of ours, but it may be another site's in a folder below. Offline, the app says "not found".
    const response = await fetch(event.request).catch(() => undefined);
    if (response) return response;
  }
  const home = await stored(CACHE, HOME);
  if (!home) return fetch(event.request);
  event.waitUntil(rememberTab(event.resultingClientId, BUILD.id));
  const html = pageFromHome(await home.text(), route);
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * Pages differ only in base, head and shell, so one download stands for them all.
 * @param {string} home
 * @param {string} route
 */
function pageFromHome(home, route) {
  const { head, shell } = Object.hasOwn(BUILD.pages, route) ? BUILD.pages[route] : { ...BUILD.pages[""], shell: "" };
  return home
    .replace('<base href="./">', () => `<base href="${ROOT}">`)
    .replace(/<!--head-->.*<!--\/head-->/s, () => head)
    .replace(/<!--shell-->.*<!--\/shell-->/s, () => shell);
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function serveFile(event, path) {
  const build = (await buildOfTab(event.clientId)) ?? BUILD.id;
  return (await stored(PREFIX + build, path)) ?? fetch(event.request);
}

/**
 * A storage failure counts as a miss, which leaves the network to answer.
 * @param {string} cacheName
 * @param {string} path
 */
function stored(cacheName, path) {
  return caches.match(ROOT + path, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/**
 * @param {string} tab
 * @param {string} build
 */
async function rememberTab(tab, build) {
  if (!tab || knownTabs.get(tab) === build) return;
  knownTabs.set(tab, build);
  await (await caches.open(TABS)).put(ROOT + encodeURIComponent(tab), new Response(build));
}

/** @param {string} tab */
async function buildOfTab(tab) {
  return knownTabs.get(tab) ?? (await stored(TABS, encodeURIComponent(tab)))?.text();
}

async function buildCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== TABS);
}

async function dropUnusedBuilds() {
  const builds = await buildCaches();
  const inUse = new Set([CACHE]);
  const tabs = await caches.open(TABS);
  for (const entry of await tabs.keys()) {
    const tab = decodeURIComponent(entry.url.slice(ROOT.length));
    if (await worker.clients.get(tab)) inUse.add(PREFIX + (await buildOfTab(tab)));
    else await tabs.delete(entry);
  }
  // No tab uses the next build's cache yet, but it must stay.
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(builds.filter((name) => !inUse.has(name)).map((name) => caches.delete(name)));
}
