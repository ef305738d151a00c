// Runs Solve's requests in a worker, one at a time. A new one ends any long work on the last.
{
  /** Starting a worker takes about this long, so work that is nearly done is not cut off. */
  const PATIENCE_MS = 100;
  /** @type {Promise<{ wasm: WebAssembly.Module, messages: string }> | undefined} */
  let loading;
  /** @type {Worker | undefined} */
  let worker;
  /** @type {Promise<unknown> | undefined} Set while the worker has a request in hand. */
  let running;
  let latest = 0;

  const { get, json, mending } = window.nimLoad;

  /** The worker finds its scripts in the cache, so they are fetched here too. @param {LoadOptions} options */
  const load = async (options) => {
    const [wasm, messages] = await Promise.all([
      get("nim-solver_bg.wasm", options).then(async (it) => WebAssembly.compile(await it.arrayBuffer())),
      json("messages.json", options),
      ...["nim-solver.js", "solver-worker.js"].map(async (name) => (await get(name, options)).blob()),
    ]);
    return { wasm, messages };
  };

  /** @returns {void} */
  const stop = () => {
    worker?.terminate();
    worker = running = undefined;
  };

  /** @param {string} request @param {object} parts @returns {Promise<string>} */
  const run = (request, parts) =>
    new Promise((resolve, reject) => {
      const message = worker ? { request } : { request, parts };
      worker ??= new Worker(window.nimLoad.beside("solver-worker.js"), { type: "module" });
      /** @param {string | null} reply */
      const finish = (reply) => {
        running = undefined;
        if (reply !== null) return resolve(reply);
        stop();
        reject(new Error("the solver failed"));
      };
      worker.onmessage = ({ data }) => finish(data);
      worker.onerror = () => finish(null);
      worker.postMessage(message);
    });

  /** Gives nothing where a later request has taken over. */
  window.nimLoad.solve = (request) => {
    const own = ++latest;
    return mending(async (options) => {
      if (own !== latest) return undefined;
      if (options.cache === "reload") loading = undefined;
      loading ??= load(options);
      const parts = await loading;
      if (running) await Promise.race([running, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
      if (own !== latest) return undefined;
      if (running) stop();
      const reply = run(request, parts);
      running = reply.catch(() => {});
      return reply;
    });
  };
}
