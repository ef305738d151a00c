// In a frame of another page: gives the frame a name for what it stores, and keeps it from scrolling that page.
if (parent !== window) {
  /** @param {Window} own @returns {(number | string)[]} Its place among its parent's frames, after that parent's. */
  const placeOf = (own) => {
    const { parent } = own;
    if (parent === own) return [];
    const siblings = Array.from({ length: parent.length }, (_, at) => parent[at]);
    if (siblings.includes(own)) return [...placeOf(parent), siblings.indexOf(own)];
    // A frame in a shadow root has no place, so it goes by its name, or else by its first address.
    window.name ||= location.pathname + location.search;
    return [...placeOf(parent), window.name];
  };
  document.documentElement.dataset.frame = placeOf(window).join(".");

  // A browser scrolls every page around a frame to the element that its fragment names. Without its id for
  // now, the element is left to the game, which scrolls the frame alone.
  const id = location.hash.slice(1);
  const watcher = new MutationObserver(() => {
    const named = document.getElementById(id);
    if (!named) return;
    watcher.disconnect();
    named.removeAttribute("id");
    named.dataset.id = id;
  });
  watcher.observe(document, { childList: true, subtree: true });
  document.addEventListener("DOMContentLoaded", () => watcher.disconnect());
}
