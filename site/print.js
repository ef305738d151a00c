// A page prints with its tricks or its plans unfolded, and is then put back as it was.
addEventListener("beforeprint", () => {
  const folded = [...document.querySelectorAll("[data-prints-open]:not([open])")];
  const unfold = (/** @type {boolean} */ isOpen) => {
    for (const fold of folded) fold.toggleAttribute("open", isOpen);
  };
  unfold(true);
  addEventListener("afterprint", () => unfold(false), { once: true });
});
