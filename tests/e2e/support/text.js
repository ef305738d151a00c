// What a page says, and whether it can all be read. These run inside the page.

/** Everything that is shown or spoken, apart from what is marked as another language's or as code. */
export function texts() {
  const found = [document.title, document.querySelector("meta[name=description]").content];
  for (const element of document.querySelectorAll("body *")) {
    if (element.closest("[lang]") !== document.documentElement || element.closest("pre")) continue;
    const own = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
    const named = ["aria-label", "placeholder", "alt", "title"];
    const typed = element.matches("input:not([type=checkbox]), textarea") ? element.value : "";
    found.push(...own, typed, ...named.map((name) => element.getAttribute(name)));
  }
  return found.filter(Boolean);
}

/** The texts that run out of the window or their box. One may run out of a box that scrolls. */
export function cutOff() {
  const isWithin = (inner, outer, slack) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;
  const isCut = (text) => {
    const range = new Range();
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()].filter((line) => line.width);
    const boxes = [];
    for (let box = text.parentElement; box !== document.body; box = box.parentElement) boxes.push(box);
    // Some text is only for a screen reader.
    if (boxes.some((box) => getComputedStyle(box).clipPath === "inset(50%)")) return false;
    let scrollsDown = false;
    for (const box of boxes) {
      const { display, overflowX, overflowY, position } = getComputedStyle(box);
      if (overflowX === "auto") return false;
      if (["inline", "contents"].includes(display)) continue;
      scrollsDown ||= overflowY === "auto";
      // Letters stand taller than a tight line.
      const slack = (line) => (scrollsDown ? Infinity : line.height / 3);
      if (lines.some((line) => !isWithin(line, box.getBoundingClientRect(), slack(line)))) return true;
      if (position === "fixed") break;
    }
    return lines.some((line) => line.left < 0 || line.right > innerWidth);
  };
  const isTooLong = (control, text) => {
    const { font, paddingLeft } = getComputedStyle(control);
    const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font });
    const arrow = control.matches("select") ? 16 : 0;
    return pen.measureText(text).width > control.clientWidth - 2 * Number.parseFloat(paddingLeft) - arrow;
  };

  const cut = [];
  for (const element of document.querySelectorAll("body :not(svg *, option, textarea)")) {
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const own = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    cut.push(...own.filter(isCut).map((text) => text.data));
    const options = element.matches("select") ? [...element.options].map((option) => option.text) : [];
    const hint =
      element.placeholder && !element.value && element.clientWidth > 1 ? [element.placeholder] : [];
    cut.push(...[...options, ...hint].filter((text) => isTooLong(element, text)));
  }
  return cut;
}
