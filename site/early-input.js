// Keeps the taps and keys that come before the game is ready, and then plays them to it in order.
{
  const root = document.documentElement;
  const KEYS = /^(.|Arrow\w+|Home|End|Enter|Escape|Backspace)$/;
  const STONE = "[data-cell]";
  const listening = new AbortController();
  /** @type {(() => void)[]} */
  const queue = [];
  let isReplaying = false;
  /** @type {Element | undefined} What the last key was pressed on. */
  let keyed;

  /** An earlier move may have replaced a stone's element. @param {HTMLElement} target */
  const current = (target) =>
    /** @type {HTMLElement} */ (document.querySelector(`[data-cell="${target.dataset.cell}"]`) ?? target);

  /** Says at once that the input was heard. @param {Element | null} pressed @param {() => void} replay */
  const keep = (pressed, replay) => {
    queue.push(replay);
    const cell = pressed?.matches(STONE) ? pressed.parentElement : null;
    if (cell) document.querySelector("[role=gridcell][data-heard]")?.removeAttribute("data-heard");
    (cell ?? pressed)?.setAttribute("data-heard", "");
    root.dataset.heard = "";
    const [speech, heard] = ["speech", "heard"].map((id) => document.getElementById(id));
    if (speech && heard) speech.textContent = heard.textContent;
  };

  /**
   * @template {keyof DocumentEventMap} T
   * @param {T} type @param {string} selector
   * @param {(event: DocumentEventMap[T], target: HTMLElement) => void} handle
   */
  const intercept = (type, selector, handle) => {
    /** @param {DocumentEventMap[T]} event */
    const listener = (event) => {
      const target = event.target instanceof Element && event.target.closest(selector);
      if (isReplaying || !(target instanceof HTMLElement)) return;
      handle(event, target);
    };
    document.addEventListener(type, listener, { capture: true, signal: listening.signal });
  };

  intercept("click", "#view button[type=button]", (event, target) => {
    event.stopPropagation();
    const { detail } = event;
    keyed = undefined;
    keep(target, () => current(target).dispatchEvent(new MouseEvent("click", { bubbles: true, detail })));
  });

  intercept("keydown", "body", (event) => {
    const { key, code, repeat } = event;
    const target = /** @type {HTMLElement} */ (event.target);
    const isOurs = target.matches(STONE) ? KEYS.test(key) : key === "Escape" && queue.length > 0;
    if (!isOurs || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    // Arrows move the focus only as they are replayed, so a key goes to wherever it then is.
    const hasMoved = target !== keyed;
    keyed = target;
    keep(hasMoved && /^(Enter| )$/.test(key) ? target : null, () => {
      if (hasMoved) current(target).focus();
      document.activeElement?.dispatchEvent(
        new KeyboardEvent("keydown", { key, code, repeat, bubbles: true }),
      );
    });
  });

  intercept("keyup", STONE, (event) => event.preventDefault());

  intercept("change", "#view select, #view [type=checkbox], [data-setup-form] input", (event, target) => {
    event.stopPropagation();
    const control = /** @type {HTMLInputElement} */ (target);
    const state = control.type === "checkbox" ? { checked: control.checked } : { value: control.value };
    // The board that the file holds is no longer the one that is meant.
    if (control.matches("#game, #heaps, #pieces, #rules, [data-setup-form] input")) root.dataset.changed = "";
    keep(null, () => {
      // An earlier change may have taken this option away.
      if (target instanceof HTMLSelectElement && !target.querySelector(`[value="${state.value}"]`)) return;
      Object.assign(control, state);
      control.dispatchEvent(new Event("change", { bubbles: true }));
    });
  });

  intercept("submit", "#view form", (event, form) => {
    event.preventDefault();
    event.stopPropagation();
    const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
    const { value } = field;
    field.value = field.defaultValue;
    keep(null, () => {
      const draft = field.value;
      field.value = value;
      form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
      if (draft !== field.defaultValue) field.value = draft;
    });
  });

  // Input on Play came before any step to another view, so that step is replayed last.
  document.addEventListener("nim:starting", () => {
    const [{ hash }, top] = [location, scrollY];
    if (!queue.length || !hash) return;
    history.replaceState(null, "", location.pathname + location.search);
    queue.push(() => {
      history.replaceState(null, "", hash);
      dispatchEvent(new PopStateEvent("popstate"));
      redrawn().then(() => scrollTo(0, top));
    });
  });

  /** Lets the game redraw. Unlike a timer, this is not slowed in a background tab. @returns {Promise<unknown>} */
  const redrawn = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });

  /** Waits while the computer shows its pick, when input would be ignored. @returns {Promise<void>} */
  const replied = async () => {
    while (document.querySelector("[data-replying]")) await new Promise(requestAnimationFrame);
  };

  /** @returns {Promise<void>} */
  const replayAll = async () => {
    const field = document.querySelector("input:focus");
    for (const replay of queue) {
      await replied();
      isReplaying = true;
      replay();
      isReplaying = false;
      await redrawn();
    }
    listening.abort();
    // Replayed keys have moved the focus, and the player may be in the middle of typing.
    if (keyed && field instanceof HTMLElement) field.focus();
    root.removeAttribute("data-changed");
    for (const element of document.querySelectorAll("[data-heard]")) element.removeAttribute("data-heard");
  };
  document.addEventListener("nim:ready", replayAll, { once: true });
}
