// Keeps one version of the site for use offline, in each language that the visitor has opened.
// crates/site puts RELEASE above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// The space ends the folder's name, so that a copy of the site in a subfolder is not taken for ours.
const PREFIX = `nim ${scope} `;
const CACHE = PREFIX + RELEASE.version;
const VERSIONED = /^v-[0-9a-f]+\//;
const LANGUAGES = Object.entries(RELEASE.languages);
/** @type {Record<string, string>} */
const HASHES = Object.assign({}, RELEASE.files, ...Object.values(RELEASE.languages));

/** The path within the site that an address names, if any. @param {string} url @returns {string} */
function pathOf(url) {
  const [address] = url.split(/[?#]/);
  return address.startsWith(scope) ? address.slice(scope.length).replace(/(^|\/)$/, "$1index.html") : "";
}

/** A host may add to a page, so it is checked by the version that it names and not by its hash.
 * @param {string} path @returns {Promise<Response>} */
async function getPage(path) {
  const response = await fetch(scope + path, { cache: "reload" });
  const html = await response.clone().text();
  if (html.includes(RELEASE.version) && html.includes("</html>")) return response;
  throw new Error(`${path} is not of this version`);
}

/** A worker cannot be updated through a redirect, so where the site has moved it steps aside. @returns {Promise<void>} */
async function retireIfMoved() {
  const { type } = await fetch(worker.location.href, {
    method: "HEAD",
    cache: "no-store",
    redirect: "manual",
  });
  if (type !== "opaqueredirect") return;
  await worker.registration.unregister();
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
}

/** Keeps the languages of these pages. Every file that is lacking is fetched and checked before any is stored.
 * @param {string[]} pages @returns {Promise<void>} */
async function keep(pages) {
  const opened = LANGUAGES.filter(([, own]) => pages.some((page) => page in own));
  const wanted = [RELEASE.files, ...opened.map(([, own]) => own)].flatMap(Object.keys);
  const kept = await pathsIn(CACHE);
  const lacking = wanted.filter((path) => !kept.includes(path));
  const files = lacking.map(async (path) => {
    // What is in the versioned folder never changes, so the page's own download can be reused.
    const cache = path.startsWith(RELEASE.version) ? "force-cache" : "reload";
    /** @param {RequestCache} cache */
    const get = (cache) => fetch(scope + path, { cache, integrity: HASHES[path] });
    const response = await (path.endsWith(".html") ? getPage(path) : get(cache).catch(() => get("reload")));
    // A copy, because a response that was redirected may not answer a navigation.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    return { path, response: new Response(await response.blob(), { headers }) };
  });
  const whole = await Promise.all(files);
  const cache = await caches.open(CACHE);
  await Promise.all(whole.map(({ path, response }) => cache.put(scope + path, response)));
}

/** Takes on the languages that are open, and those that an earlier version kept. @returns {Promise<void>} */
async function install() {
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  const earlier = await Promise.all((await ownCaches()).map(pathsIn));
  await keep([...open.map((page) => pathOf(page.url)), ...earlier.flat()]);
  // Open pages keep running: they ask only for their own version's folder, which stays cached.
  await worker.skipWaiting();
}

/** @param {string} name @returns {Promise<string[]>} */
async function pathsIn(name) {
  const requests = (await caches.has(name)) ? await (await caches.open(name)).keys() : [];
  return requests.map((request) => pathOf(request.url));
}

/** @returns {Promise<string[]>} This folder's caches, oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Deletes older versions once no open page can need them. @param {string} opening @returns {Promise<void>} */
async function tidy(opening) {
  const pages = await worker.clients.matchAll();
  if (pages.some((page) => page.id !== opening)) return;
  const names = await ownCaches();
  // A later cache belongs to a version that is being installed.
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event @param {string} path @returns {Promise<Response>} */
async function respond(event, path) {
  const [folder] = path.split("/");
  const cacheName = VERSIONED.test(path) ? PREFIX + folder : CACHE;
  const kept = await caches.match(scope + path, { cacheName });
  return kept ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// A page that has loaded sends its address. Its language may be new, or another app on the same origin may
// have cleared every cache. That fails offline or once the host has a later version, whose worker then does it.
worker.addEventListener("message", (event) => event.waitUntil(keep([pathOf(event.data)]).catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (event.request.method !== "GET" || !(path in HASHES || VERSIONED.test(path))) return;
  event.respondWith(respond(event, path));
  // Offline, there is no telling.
  if (event.request.mode === "navigate") event.waitUntil(retireIfMoved().catch(() => {}));
  // By the time that a page asks for a program, the page that it replaced has gone.
  if (path.startsWith(RELEASE.version) && path.endsWith(".wasm")) event.waitUntil(tidy(event.clientId));
});
