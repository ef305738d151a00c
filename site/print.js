// A game's page prints with its tricks unfolded, and is then put back as it was.
addEventListener("beforeprint", () => {
  const folded = [...document.querySelectorAll("[data-trick]:not([open])")];
  const unfold = (/** @type {boolean} */ isOpen) => {
    for (const trick of folded) trick.toggleAttribute("open", isOpen);
  };
  unfold(true);
  addEventListener("afterprint", () => unfold(false), { once: true });
});
