// Loads the program that the address needs, and the other when it is asked for. Says so when it cannot.
{
  const root = document.documentElement;
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  // A game's page takes Play's address when its game is changed, so addresses are settled first.
  const base = location.href;
  const { nimLoad } = window;
  /** How long a program may take before the player is offered another try. */
  const PATIENCE_MS = 20_000;

  /** @returns {void} */
  const settleLinks = () => {
    /** @type {NodeListOf<HTMLAnchorElement | HTMLLinkElement>} */
    const links = document.querySelectorAll("a[href^='.'], [rel*=icon], [rel=manifest]");
    for (const link of links) link.setAttribute("href", link.href);
  };

  /** @returns {boolean} Whether the browser can size the board, and compile under the page's policy. */
  const isRecent = () => {
    try {
      new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
      return CSS.supports("(width: 1cqw) and (height: 1svh)");
    } catch {
      return false;
    }
  };

  /** @type {Element | null} What is shown in place of a view, once a view has taken its place. */
  let waiting = null;

  /** @returns {void} */
  const showWaiting = () => {
    for (const state of ["ready", "view", "filled", "trouble"]) delete root.dataset[state];
    if (waiting) document.getElementById("view")?.before(waiting);
  };

  /** @param {string} trouble One that `style/waiting.css` knows. @returns {Promise<void>} */
  const report = async (trouble) => {
    await parsed;
    // While another program is showing a view, nobody is waiting for this one.
    if ("ready" in root.dataset) return;
    root.dataset.trouble = trouble;
    const retry = document.getElementById("retry");
    if (retry) retry.onclick = () => location.reload();
  };

  /** @param {unknown} error @param {boolean} isFirst @returns {string} */
  const causeOf = (error, isFirst) => {
    if (error instanceof WebAssembly.RuntimeError) return "altered";
    // A file that has gone belongs to a version that was replaced, unless the page has only just come.
    const known = isFirst ? ["offline", "host"] : ["offline", "host", "outdated"];
    return error instanceof Error && known.includes(error.message) ? error.message : "damaged";
  };

  /** A program that has trapped cannot go on. @param {unknown} error @returns {void} */
  const reportCrash = (error) => {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    showWaiting();
    report("altered");
  };

  /** Asks the browser to keep the site's files and the player's wins. @returns {Promise<void>} */
  const settleIn = async () => {
    // Only a release names a worker.
    const worker = document.querySelector("meta[name=offline-worker]")?.getAttribute("content");
    try {
      navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(base));
      if (worker) await navigator.serviceWorker.register(new URL(worker, base));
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
  /** @type {string | undefined} */
  let messages;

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
    const slow = setTimeout(() => report("slow"), PATIENCE_MS);
    try {
      const [program, text] = await Promise.all([
        nimLoad.mending((options) => nimLoad.module(`nim-${name}`, options), true),
        messages ?? nimLoad.mending((options) => nimLoad.json("messages.json", options), true),
        parsed,
      ]);
      messages = text;
      if (isFirst) prepare(name);
      const element = elements.get(name);
      if (element && !element.isConnected) document.getElementById("view")?.append(element);
      program.start({ root: element, messages, openedAt: base, isFirst });
      programs.set(name, "running");
    } catch (error) {
      programs.delete(name);
      report(causeOf(error, isFirst));
    }
    clearTimeout(slow);
    // Last, so as not to compete with the program's download.
    if (isFirst) await settleIn();
  };

  // The address has come to one of this program's views.
  nimLoad.program = (name) => {
    if (programs.get(name) === "running") return;
    showWaiting();
    start(name);
  };
  nimLoad.programInBackground = (name) => void start(name);

  document.addEventListener("nim:ready", () => {
    waiting ??= document.getElementById("waiting");
    waiting?.remove();
    delete root.dataset.trouble;
  });

  /** A guess that saves a download. A program that finds it wrong asks for the other. @returns {string} */
  const likelyProgram = () => {
    const { help, programs, programsWithoutHelp } = root.dataset;
    const written = help === "off" ? programsWithoutHelp : programs;
    /** @type {Map<string, string>} */
    const table = new Map(Object.entries(JSON.parse(written ?? "{}")));
    return table.get(location.hash.toLowerCase().split(/\W/)[1]) ?? table.get("") ?? "";
  };

  if (typeof WebAssembly !== "object") root.dataset.trouble = "unsupported";
  else if (!isRecent()) root.dataset.trouble = "old";
  else {
    addEventListener("error", ({ error }) => reportCrash(error));
    addEventListener("unhandledrejection", ({ reason }) => reportCrash(reason));
    start(likelyProgram());
  }
}
