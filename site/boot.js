// Loads the game, and says so when it cannot.
{
  const root = document.documentElement;
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  /** The address of a file that stands beside the game's own script. @param {string} name */
  const beside = (name) => {
    const script = /** @type {HTMLLinkElement} */ (document.getElementById("game-script"));
    return new URL(name, script.href).href;
  };

  /** The text of a file in the page's language. @param {string} name @returns {Promise<string>} */
  const inLanguage = async (name) => {
    const response = await fetch(beside(`${root.lang}/${name}`));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return response.text();
  };

  /** Loads a module made by wasm-bindgen. @param {string} name @param {string} [query] */
  const load = async (name, query = "") => {
    const module = await import(beside(`${name}.js${query}`));
    await module.default({ module_or_path: beside(`${name}_bg.wasm`) });
    return module;
  };

  /** @type {Promise<{ svg(text: string): string | undefined }> | undefined} */
  let qrModule;
  let qrFailures = 0;

  Object.assign(window, {
    nimLoad: {
      lessons: () => inLanguage("lessons.json"),

      /** @param {string} text @returns {Promise<string | undefined>} */
      async qrCode(text) {
        try {
          // A browser remembers a failed import, so another try needs another address.
          qrModule ??= load("nim-qr", qrFailures ? `?try=${qrFailures}` : "");
          const svg = (await qrModule).svg(text);
          return svg && `data:image/svg+xml,${encodeURIComponent(svg)}`;
        } catch {
          qrModule = undefined;
          qrFailures += 1;
          return undefined;
        }
      },
    },
  });

  /** @returns {Promise<void>} */
  const start = async () => {
    if (typeof WebAssembly !== "object") {
      root.dataset.trouble = "unsupported";
      return;
    }
    try {
      const [game, messages] = await Promise.all([load("nim-web"), inLanguage("messages.json"), parsed]);
      document.dispatchEvent(new Event("nim:starting"));
      game.hydrate(document.getElementById("app"), messages);
    } catch {
      await parsed;
      root.dataset.trouble = "failed";
      document.getElementById("retry")?.addEventListener("click", () => location.reload());
      return;
    }
    // Only a release names a worker. It starts last, so as not to compete with the game's download.
    const worker = document.querySelector("meta[name=offline-worker]")?.getAttribute("content");
    try {
      if (worker) await navigator.serviceWorker.register(worker);
    } catch {
      // Plain HTTP and sandboxed frames have no workers, and the game plays without one.
    }
  };

  start();
}
