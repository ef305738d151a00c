// Keeps one version of the site for use offline, in each language that the visitor has opened.
// crates/site puts RELEASE above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// The space ends the folder's name, so that a copy of the site in a subfolder is not taken for ours.
const PREFIX = `nim ${scope} `;
const CACHE = PREFIX + RELEASE.version;
const VERSIONED = /^v-[0-9a-f]+\//;
/** The address that is asked for to check on the host, and the key of when it began to redirect. */
const REDIRECTED = worker.location.href;
const LASTING_MS = 7 * 24 * 60 * 60 * 1000;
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
  const response = await fetch(scope + path, { cache: "no-cache" });
  const html = await response.clone().text();
  if (html.includes(RELEASE.version) && html.includes("</html>")) return response;
  throw new Error(`${path} is not of this version`);
}

/** @param {string} path @returns {Promise<Response>} */
async function getFile(path) {
  if (path.endsWith("index.html")) return getPage(path);
  // What is in the versioned folder never changes, so the page's own download can be reused.
  if (VERSIONED.test(path)) {
    /** @param {RequestCache} cache */
    const get = (cache) => fetch(scope + path, { cache, integrity: HASHES[path] });
    return get("force-cache").catch(() => get("reload"));
  }
  // A host may recompress an icon, and the game does not depend on its bytes.
  const response = await fetch(scope + path, { cache: "reload" });
  if (response.ok) return response;
  throw new Error(`${path} is missing`);
}

/** A copy, because a response that was redirected may not answer a navigation. It keeps the host's
 * headers, but for those about the bytes that were sent. @param {string} path @returns {Promise<Response>} */
async function copyOf(path) {
  const response = await getFile(path);
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return new Response(await response.blob(), { headers });
}

/** @returns {Promise<void>} */
async function retire() {
  await worker.registration.unregister();
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
}

/** @returns {Promise<number | undefined>} When the host was first seen to redirect, while it does. */
async function redirectedSince() {
  return (await caches.match(REDIRECTED, { cacheName: CACHE }))?.json();
}

/** Retires if the site has gone. A worker cannot tell a lasting redirect from a passing one, so it
 * retires only once one has lasted. @returns {Promise<boolean>} Whether the site is still here. */
async function checkHost() {
  const { type, status } = await fetch(REDIRECTED, { method: "HEAD", cache: "no-store", redirect: "manual" });
  const [since, isRedirect] = [await redirectedSince(), type === "opaqueredirect"];
  const isGone = isRedirect ? since && Date.now() - since > LASTING_MS : [404, 410].includes(status);
  if (isGone) await retire();
  else if (isRedirect && !since)
    await (await caches.open(CACHE)).put(REDIRECTED, new Response(`${Date.now()}`));
  else if (!isRedirect && since) await (await caches.open(CACHE)).delete(REDIRECTED);
  return !isGone && !isRedirect;
}

/** Keeps the languages of these pages. Every file that is lacking is fetched and checked before any is stored.
 * @param {string[]} pages @returns {Promise<void>} */
async function keep(pages) {
  const opened = LANGUAGES.filter(([, own]) => pages.some((page) => page in own));
  const wanted = [RELEASE.files, ...opened.map(([, own]) => own)].flatMap(Object.keys);
  const kept = await pathsIn(CACHE);
  const lacking = wanted.filter((path) => !kept.includes(path));
  const whole = await Promise.all(lacking.map(async (path) => ({ path, response: await copyOf(path) })));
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

/** A page has loaded. Its language may be new, another app on the same origin may have cleared every cache,
 * or the host may have changed its headers. @param {string} path @returns {Promise<void>} */
async function catchUp(path) {
  if (!(await checkHost())) return;
  await keep([path]);
  if (path in HASHES) await (await caches.open(CACHE)).put(scope + path, await copyOf(path));
}

/** @param {string} path @returns {Promise<Response | undefined>} */
function stored(path) {
  const cacheName = VERSIONED.test(path) ? PREFIX + path.split("/")[0] : CACHE;
  return caches.match(scope + path, { cacheName });
}

/** While the host redirects, it is asked first. @param {FetchEvent} event @param {string} path @returns {Promise<Response>} */
async function respondWithPage(event, path) {
  const [kept, since] = await Promise.all([stored(path), redirectedSince()]);
  if (kept && !since) return kept;
  if (since) event.waitUntil(checkHost().catch(() => {}));
  return fetch(event.request).catch(async () => kept ?? (await stored("offline.html")) ?? Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// A page sends its address. This fails offline, or once the host has a later version, whose worker then does it.
worker.addEventListener("message", (event) => event.waitUntil(catchUp(pathOf(event.data)).catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const path = pathOf(url);
  if (method !== "GET") return;
  if (mode === "navigate" && `${path}/index.html` in HASHES) {
    event.respondWith(Response.redirect(url.replace(/[?#]|$/, "/$&")));
  } else if (mode === "navigate" && path in HASHES) {
    event.respondWith(respondWithPage(event, path));
  } else if (path in HASHES || VERSIONED.test(path)) {
    event.respondWith(stored(path).then((kept) => kept ?? fetch(event.request)));
  }
  // By the time that a page asks for a program, the page that it replaced has gone.
  if (path.startsWith(RELEASE.version) && path.endsWith(".wasm")) event.waitUntil(tidy(event.clientId));
});
