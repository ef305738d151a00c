// A browser's translator swaps the page's text nodes for its own. Leptos needs the originals: all
// of them when it takes the page over, and afterwards each one whose text it changes.
{
  /** @type {Map<Element, Node[]>} The children that the file gave each element. */
  const written = new Map();
  const remember = () => {
    for (const element of document.querySelectorAll("[data-program], [data-program] *")) {
      written.set(element, [...element.childNodes]);
    }
  };
  document.addEventListener("readystatechange", remember, { once: true });

  /** @type {WeakMap<Node, Element>} Where each text node that was swapped out belongs. */
  const homes = new WeakMap();
  const changes = new MutationObserver((records) => {
    // The translator sees the new text, and translates it in its turn.
    for (const { target } of records) {
      const home = homes.get(target);
      home?.replaceChildren(target, ...[...home.childNodes].filter((node) => node instanceof Comment));
    }
  });
  const swaps = new MutationObserver((records) => {
    for (const { target, removedNodes } of records) {
      for (const node of removedNodes) {
        if (node instanceof Text && !homes.has(node)) {
          homes.set(node, /** @type {Element} */ (target));
          changes.observe(node, { characterData: true });
        }
      }
    }
  });

  document.addEventListener("nim:starting", () => {
    for (const [element, children] of written) {
      const now = element.childNodes;
      const isIntact = now.length === children.length && children.every((child, at) => child === now[at]);
      if (!isIntact) element.replaceChildren(...children);
    }
    written.clear();
    swaps.observe(document.body, { childList: true, subtree: true });
  });
}
