// What must be in view, judged by geometry. All of it runs inside the page, so that any engine can.

export const SIZES = [
  [375, 553],
  [390, 720],
  [844, 340],
  [1366, 650],
  [320, 256],
];

const TEN_SEVENS = `?heaps=${Array(10).fill(7).join("-")}&vs=friend`;
const LOST = "?level=perfect&moves=c1-a3-b2-c2-b2-c2";
const whole = ["see", ".stone, .moves button:not([hidden])"];
const emptyHeap = (heap) => [
  ...[String(heap), "Home", "Enter", "Enter"].map((key) => ["key", key]),
  ["see", ".stone:focus"],
];
const drill = [whole, ["press", "First"], ["see", ".game-panel h2"], ["press", "Next position"]];

/** An address and its steps. `see` asks that every match be wholly in view, and `roomy` and
 * `narrow` end the scene in a window that is neither. */
export const SCENES = {
  "the classic board": ["", ["roomy"], whole],
  "1, 3, 5, 7": ["?heaps=1-3-5-7", ["roomy"], whole],
  "21 stones": ["?game=subtraction", ["roomy"], whole],
  "Fort Boyard's page": ["games/fort-boyard/", ["roomy"], whole],
  "the race to 23": ["games/race-to-23/", ["roomy"], whole],
  "the end of a race to 100": [
    `?to=100&take=1to10&vs=friend&moves=${Array(8).fill("a10").join("-")}`,
    ["roomy"],
    ["press", "Add 9"],
    ["see", ".open .stone, .moves button"],
  ],
  "a mixed game": ["?game=mixed", ["roomy"], whole],
  "the focused stone": [TEN_SEVENS, ["focus", ".stone"], ...[1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap(emptyHeap)],
  "a board that cannot fit": [
    `?heaps=${Array(10).fill(31).join("-")}`,
    ["narrow"],
    ["reveal", ".game-panel"],
    ["see", ".more, .moves"],
  ],
  "a drill's heaps": ["#learn/first-or-second", ["roomy"], ...drill, ...drill, ...drill],
  "a drill's mark": ["#learn/first-or-second", ["press", "Second"], ["see", ".game-panel h2"]],
  "lesson 6": ["#learn/binary", ["roomy"], whole, ["see", ".working tfoot"]],
  "lesson 7": ["#learn/finding-the-move", ["roomy"], whole, ["see", ".working tfoot"]],
  "the ladder": ["#ladder", ["roomy"], whole],
  "an opponent": ["#learn/owl", ["roomy"], whole],
  "an opponent's win": [
    "#learn/fox",
    ["type", "1 3"],
    ["await", ".ended"],
    ["roomy"],
    ["see", ".game-panel h2, .moves"],
  ],
  "a puzzle": ["#daily", ["roomy"], whole],
  "a move to send": ["?vs=link", ["type", "1 1"], ["roomy"], ["press", "Undo"], whole],
  "a hint": ["", ["press", "Hint"], ["see", ".prompt-line"]],
  "the winning move": ["", ["press", "Show the winning move"], ["see", ".prompt-line"]],
  "a refusal": ["", ["type", "9 9"], ["see", ".reply .notice"]],
  "a reply": ["", ["type", "1 1"], ["await", ".theirs"], ["see", ".status"]],
  "a game's end": [
    "?heaps=1",
    ["type", "1"],
    ["see", ".game-panel h2"],
    ["roomy"],
    ["see", ".result, .moves"],
  ],
  "a late move in Review": [
    LOST,
    ["press", "Review"],
    ["tap", ".move-list li:nth-child(5) button"],
    ["see", ".feedback strong"],
  ],
  "Copy link": [
    "",
    ["press", "Share"],
    ["await", "dialog[open]"],
    ["press", "Copy link"],
    ["see", ".share-note p"],
  ],
  "the QR code": [
    "",
    ["press", "Share"],
    ["await", "dialog[open]"],
    ["press", "QR code"],
    ["see", "dialog img, dialog button"],
  ],
};

/** Plays a scene in the window, or in its frame if it has one. Gives the first fault, or "". */
export async function playScene(steps) {
  const view = document.querySelector("iframe")?.contentWindow ?? window;
  const all = (selector) => [...view.document.querySelectorAll(selector)];
  const drawn = () => new Promise((resolve) => view.requestAnimationFrame(() => setTimeout(resolve)));
  const until = async (fault) => {
    for (const end = Date.now() + 10_000; fault() && Date.now() < end; ) await drawn();
    return fault();
  };
  const isInView = (element) => {
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    const frame = element.closest(".frame")?.getBoundingClientRect() ?? { top, bottom };
    const isCovered = [top + 2, bottom - 2].some((y) => {
      const hit = view.document.elementFromPoint((left + right) / 2, y);
      return !element.contains(hit) && !hit?.contains(element);
    });
    const isWithin =
      top >= Math.max(0, frame.top) - 1 && bottom <= Math.min(view.innerHeight, frame.bottom) + 1;
    return height > 0 && isWithin && left >= -1 && right <= view.innerWidth + 1 && !isCovered;
  };
  const unseen = (selector) => {
    const hidden = all(selector).find((element) => !isInView(element));
    if (!hidden) return all(selector).length ? "" : `no ${selector}`;
    const { top, bottom } = hidden.getBoundingClientRect();
    return `${hidden.outerHTML.slice(0, 120)} at ${top} to ${bottom}, scrolled by ${view.scrollY}`;
  };
  const enter = (element) => {
    element.scrollIntoView({ block: "nearest" });
    // WebKit would scroll to it later, when the page may have scrolled for the action itself.
    element.focus({ preventScroll: true });
    return element;
  };
  const actions = {
    await: (selector) => until(() => (all(selector).length ? "" : `no ${selector}`)),
    see: (selector) => until(() => unseen(selector)),
    focus: (selector) => void enter(all(selector)[0]),
    reveal: (selector) => void all(selector)[0].scrollIntoView({ block: "nearest" }),
    // As a finger does, which leaves no focus to keep in view.
    tap: (selector) => {
      actions.reveal(selector);
      all(selector)[0].click();
    },
    press: (name) => enter(all("button").find((button) => button.textContent.startsWith(name))).click(),
    key: (key) =>
      void view.document.activeElement.dispatchEvent(
        new view.KeyboardEvent("keydown", { key, bubbles: true }),
      ),
    type: (text) => Object.assign(enter(all("#typed")[0]), { value: text }).form.requestSubmit(),
  };
  for (const [action, ...rest] of [["await", "html[data-ready] .cell"], ...steps]) {
    // At 400% zoom the page must scroll, and on a desktop the largest board fits.
    if (action === "roomy" && view.innerHeight < 300) return "";
    if (action === "narrow" && view.innerWidth > 1000) return "";
    const fault = await actions[action]?.(...rest);
    if (fault) return `${action} ${rest}: ${fault}`;
    await drawn();
  }
  return "";
}
