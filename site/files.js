// Fetches this version's files. A load that fails throws an error whose message names the cause, as
// `LoadFault` has them. Any other error means that a file is damaged.
{
  const root = document.documentElement;
  // A game's page takes Play's address when its game is changed, so this is settled first.
  const folder = new URL(root.dataset.files ?? "", location.href);
  /** How long a file that is loaded on request may take to begin to arrive. */
  const PATIENCE_MS = 20_000;

  /** @param {string} name */
  const beside = (name) => new URL(name, folder).href;

  /** @type {NimLoad["get"]} */
  const get = async (name, { cache, isPatient }) => {
    const waiting = new AbortController();
    const timer = setTimeout(() => isPatient || waiting.abort(), PATIENCE_MS);
    const response = await fetch(beside(name), { cache, signal: waiting.signal })
      .catch(() => Promise.reject(new Error("offline")))
      .finally(() => clearTimeout(timer));
    const isPage = response.ok && response.headers.get("Content-Type")?.includes("html");
    if (isPage || [404, 410].includes(response.status)) throw new Error("outdated");
    if (!response.ok) throw new Error("host");
    return response;
  };

  /** A wrong answer may have been cached for good, so whatever fails is tried again past the cache.
   * @type {NimLoad["mending"]} */
  const mending = (load, isPatient = false) =>
    load({ cache: "default", isPatient }).catch(() => load({ cache: "reload", isPatient }));

  /** @type {NimLoad["json"]} */
  const json = async (name, options) => {
    const text = await (await get(`${root.lang}/${name}`, options)).text();
    // Throws if it was cut short.
    JSON.parse(text);
    return text;
  };

  /** @type {NimLoad["script"]} */
  const script = async (name, options) => {
    if (options.cache !== "reload") return import(beside(name));
    await (await get(name, options)).blob();
    // A browser remembers a failed import, so another try needs another address.
    return import(beside(`${name}?${Math.random()}`));
  };

  /** @type {NimLoad["module"]} */
  const module = async (name, options) => {
    const [loaded, wasm] = await Promise.all([
      script(`${name}.js`, options),
      get(`${name}_bg.wasm`, options),
    ]);
    await loaded.default({ module_or_path: wasm });
    return loaded;
  };

  /** @type {{ svg(text: string): string | undefined } | undefined} */
  let qrModule;

  /** @param {string} text @returns {Promise<string>} The address of its image. */
  const qrCode = async (text) => {
    qrModule ??= await mending((options) => module("nim-qr", options));
    const svg = qrModule?.svg(text);
    if (!svg) throw new Error("too-long");
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  };

  /** @param {string} name @returns {Promise<string>} */
  const file = (name) => mending((options) => json(name, options));
  Object.assign(window, { nimLoad: { beside, get, mending, json, script, module, qrCode, file } });
}
