// Loads the program that the address needs, and the other when it is asked for. Says so when it cannot.
{
  const root = document.documentElement;
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  // A game's page takes Play's address when its game is changed, so addresses are settled first.
  const base = location.href;
  const files = new URL(root.dataset.files ?? "", base);

  /** The address of one of this version's files. @param {string} name */
  const beside = (name) => new URL(name, files).href;

  /** @returns {void} */
  const settleLinks = () => {
    /** @type {NodeListOf<HTMLAnchorElement | HTMLLinkElement>} */
    const links = document.querySelectorAll("a[href^='.'], [rel*=icon], [rel=manifest], [rel=canonical]");
    for (const link of links) link.setAttribute("href", link.href);
  };

  /**
   * Gives nothing where the host answers with an error or a page in the file's place, and throws
   * where it cannot be reached. A wrong answer may have been cached, so it is asked for again.
   * @param {string} name @param {RequestCache} [cache] @returns {Promise<Response | undefined>}
   */
  const get = async (name, cache = "default") => {
    const response = await fetch(beside(name), { cache });
    if (response.ok && !response.headers.get("Content-Type")?.includes("html")) return response;
    return cache === "reload" ? undefined : get(name, "reload");
  };

  /** Fetches a module past the cache. @param {string} name @returns {Promise<boolean>} Whether it is there. */
  const refresh = async (name) => {
    const files = [`${name}.js`, `${name}_bg.wasm`].map(async (file) => (await get(file, "reload"))?.blob());
    return (await Promise.all(files)).every(Boolean);
  };

  /** Loads a module made by wasm-bindgen, fetching its two files at once. @param {string} name @param {string} [query] */
  const load = async (name, query = "") => {
    const [module, wasm] = await Promise.all([
      import(beside(`${name}.js${query}`)),
      fetch(beside(`${name}_bg.wasm`)),
    ]);
    await module.default({ module_or_path: wasm });
    return module;
  };

  /** @type {{ svg(text: string): string | undefined } | undefined} */
  let qrModule;

  Object.assign(window, {
    nimLoad: {
      beside,
      /** @param {string} name */
      program: (name) => switchTo(name),
      /** @param {string} name */
      programInBackground: (name) => void start(name),
      /** @param {string} name */
      file: (name) => get(name),

      /** @returns {Promise<string | undefined>} */
      lessons: async () => (await get(`${root.lang}/lessons.json`))?.text(),

      /** @param {string} text @returns {Promise<string | undefined>} */
      async qrCode(text) {
        // A browser remembers a failed import, so another try needs another address.
        const again = async () => ((await refresh("nim-qr")) ? load("nim-qr", `?${Date.now()}`) : undefined);
        qrModule ??= await load("nim-qr").catch(again);
        const svg = qrModule?.svg(text);
        return svg && `data:image/svg+xml,${encodeURIComponent(svg)}`;
      },
    },
  });

  /** @returns {boolean} Whether the browser can size the board, and compile under the page's policy. */
  const isRecent = () => {
    try {
      new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
      return CSS.supports("(width: 1cqw) and (height: 1svh)");
    } catch {
      return false;
    }
  };

  /** @param {string} module @param {boolean} isFirst @returns {Promise<void>} */
  const reportFailure = async (module, isFirst) => {
    // A file that has gone from a site that once had it belongs to a version that was replaced.
    const trouble = await refresh(module).then(
      (isThere) => (isThere || isFirst ? "damaged" : "outdated"),
      () => "failed",
    );
    await parsed;
    // While another program is showing a view, nobody is waiting for this one.
    if ("ready" in root.dataset) return;
    root.dataset.trouble = trouble;
    const reload = () => location.reload();
    const retry = document.getElementById("retry");
    if (retry) retry.onclick = () => refresh(module).then(reload, reload);
  };

  /** Asks the browser to keep the site's files and the player's wins. @returns {Promise<void>} */
  const settleIn = async () => {
    // Only a release names a worker.
    const worker = document.querySelector("meta[name=offline-worker]")?.getAttribute("content");
    try {
      if (worker) await navigator.serviceWorker.register(new URL(worker, base));
      navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(base));
      // Firefox alone would interrupt the player to ask.
      if (!CSS.supports("-moz-appearance", "none")) await navigator.storage.persist();
    } catch {
      // Plain HTTP and sandboxed frames have neither, and the game plays without them.
    }
  };

  /** @type {Map<string, "loading" | "running">} */
  const programs = new Map();
  /** @type {Map<string | undefined, Element>} Each program's element, once the first has started. */
  const elements = new Map();
  /** @type {Promise<string | undefined> | undefined} */
  let messages;
  /** @type {Element | null} What is shown in place of a view, while one is. */
  let waiting = null;

  /** Takes out the markup of the programs that are not `first`, until they start. @param {string} first */
  const prepare = (first) => {
    settleLinks();
    document.dispatchEvent(new Event("nim:starting"));
    /** @type {NodeListOf<HTMLElement>} */
    const all = document.querySelectorAll("[data-program]");
    for (const element of all) {
      elements.set(element.dataset.program, element);
      if (element.dataset.program !== first) element.remove();
    }
  };

  /** @param {string} name @returns {Promise<void>} */
  const start = async (name) => {
    if (programs.has(name)) return;
    const isFirst = programs.size === 0;
    programs.set(name, "loading");
    try {
      messages ??= get(`${root.lang}/messages.json`).then((response) => response?.text());
      const [program, text] = await Promise.all([load(`nim-${name}`), messages, parsed]);
      if (isFirst) prepare(name);
      const element = elements.get(name);
      if (element && !element.isConnected) document.getElementById("view")?.append(element);
      program.start({ root: element, messages: text ?? "", openedAt: base, isFirst });
      programs.set(name, "running");
    } catch {
      programs.delete(name);
      return reportFailure(`nim-${name}`, isFirst);
    }
    // Last, so as not to compete with the program's download.
    if (isFirst) await settleIn();
  };

  /** The address has come to one of this program's views. @param {string} name @returns {void} */
  const switchTo = (name) => {
    if (programs.get(name) === "running") return;
    for (const state of ["ready", "view", "trouble"]) delete root.dataset[state];
    if (waiting) document.getElementById("view")?.before(waiting);
    start(name);
  };

  document.addEventListener("nim:ready", () => {
    waiting ??= document.getElementById("waiting");
    waiting?.remove();
    delete root.dataset.trouble;
  });

  /** A guess that saves a download. A program that finds it wrong asks for the other. @returns {string} */
  const likelyProgram = () => {
    /** @type {Map<string, string>} */
    const table = new Map(Object.entries(JSON.parse(root.dataset.programs ?? "{}")));
    const view = root.dataset.help === "off" ? "" : location.hash.toLowerCase().split(/\W/)[1];
    return table.get(view) ?? table.get("") ?? "";
  };

  if (typeof WebAssembly !== "object") root.dataset.trouble = "unsupported";
  else if (isRecent()) start(likelyProgram());
  else root.dataset.trouble = "old";
}
