// Every view and state of the page.
import AxeBuilder from "@axe-core/playwright";
import { TEN_HEAPS } from "./game.js";
import { rightValues, typeValues } from "./values.js";

const LOST = "?level=perfect&moves=c1-a3-b2-c2-b2-c2";
const click = (message) => (game) => game.button(game.word(message)).click();
const tap = (row, place) => (game) => game.page.locator(`[data-cell="${row - 1}-${place - 1}"]`).click();
const type = (text) => (game) => game.type(text);
const loseToFox = type("1 3");

/** An address, what to do there in any language, and what shows in English that it is ready. */
export const STATES = {
  start: ["", null, "Your turn"],
  picked: ["", tap(2, 2), "Take 3 from heap 2"],
  hinted: ["", click("hint"), "You can win."],
  grouped: ["", (game) => game.page.locator(".explain-panel .check input").check(), "Unpaired"],
  "link notice": ["?heaps=x", null, "is not a number"],
  "typed notice": ["", type("9 9"), "There is no heap 9"],
  keys: ["", type("?"), "U: undo"],
  setup: ["?game=subtraction", (game) => game.openSetup(), "Amounts"],
  lost: [LOST, null, "Learn the trick"],
  won: ["?heaps=1", type("1"), "Next: beat Perfect"],
  review: [LOST, click("review"), "decided the game"],
  "help off": [`${LOST}&help=off`, null, "Moves"],
  "ten heaps": [TEN_HEAPS, null, "Heap 10"],
  "QR code": ["", (game) => game.share("qr-code"), "Close"],
  share: ["?moves=a1", (game) => game.share("copy-link"), "Share this game"],
  "the move that lost": [
    "?heaps=1-2&level=perfect",
    async (game) => {
      await game.type("1 1");
      await game.page.locator(".ended .moves .main").press("Enter");
    },
    "Find a better move",
  ],
  "a preview of values": ["?game=mixed&rules=misere", tap(1, 2), "This move leaves"],
  subtraction: ["?game=subtraction", null, "Take 1, 2 or 3 stones."],
  wythoff: ["?game=wythoff&heaps=20-31&rules=misere", null, "Dots are the pairs"],
  turtles: ["?coins=THHTTHTHHTTHTHH&rules=misere", tap(1, 3), "flip coin 3"],
  mixed: [
    "?game=mixed&rules=misere",
    (game) => game.page.getByText(game.word("derivations")).click(),
    "least value missing",
  ],
  race: ["?to=100&take=1to10&moves=a7-a5", null, "in total"],
  matches: ["?pieces=matches&moves=a1-b2", tap(3, 4), "Take 2 from heap 3"],
  gallery: ["games/", null, "Which game beat you?"],
  "a game's page": ["games/fort-boyard/", click("how-to-win"), "Why it works"],
  "by link": ["?vs=link", type("1 1"), "Send your move"],
  "a friend's link": ["?vs=link&id=0a1b2c3d&moves=a2&seat=second", null, "Your friend took 2"],
  "clearing wins": [
    "?heaps=1",
    async (game) => {
      await game.type("1");
      await game.page.getByText(game.word("all-saved-wins")).click();
      await game.pressNew(game.word("clear-wins"));
    },
    "clear them for good",
  ],
  "which player": ["?vs=link&id=0a1b2c3d&moves=a2&seat=second&here", null, "Which player are you?"],
  "unfinished games": [
    "games/21/",
    async (game) => {
      await game.type("1");
      await game.pressNew(game.word("new-game"));
      await game.page.locator(".unfinished summary").click();
    },
    "Drop them all",
  ],
  "games by link and a backup": [
    "?vs=link",
    async (game) => {
      await game.type("1 1");
      await game.open("games/");
      await game.pressNew(game.word("back-up"));
    },
    "among your downloads",
  ],
  ladder: ["#ladder", null, "Rung 1"],
  "an opponent": ["#learn/heron", null, "but for one habit"],
  "an opponent's win": ["#learn/fox", loseToFox, "Fox wins"],
  "an opponent in Review": [
    "#learn/fox",
    async (game) => {
      await loseToFox(game);
      await game.pressNew(game.word("review"));
    },
    "You never had a win",
  ],
  puzzle: ["#daily", type("1 1"), "Next puzzle"],
  "puzzles done": [
    "#daily",
    async (game) => {
      for (const _puzzle of Array(5)) {
        await game.type("1 1");
        await game.page.locator(".moves .main").press("Enter");
      }
    },
    "The answers:",
  ],
  path: ["#learn", null, "Beyond Nim"],
  "lesson slip": ["#learn/binary", type("1 3"), "Not that one"],
  "lesson won": ["#learn/one-heap", type("5"), "Take it all"],
  drill: ["#learn/first-or-second", click("seat-first"), "Next position"],
  "a slip in a table of values": [
    "#learn/grundy-table",
    (game) => typeValues(game, [0, 0, 0, 0, 0, 9]),
    "or mex, is",
  ],
  "a table of values, filled in": [
    "#learn/grundy-table",
    async (game) => typeValues(game, await rightValues(game.page)),
    "with no slip",
  ],
  "a wrong nim-sum": ["#learn/sum-of-games", (game) => typeValues(game, [9, 9, 9, 9]), "Not this time"],
  "a move in a sum": [
    "#learn/sum-of-games",
    async (game) => {
      await typeValues(game, await rightValues(game.page));
      await game.type("1 1");
    },
    "What wins:",
  ],
  "solve a rule": ["#solve/when=k+divides+n+and+k+is+not+odd&heaps=12-40", null, "Their values"],
  "a mistake in a rule": ["#solve/when=k+%3C+%3C+n&heaps=5", null, "cannot come here"],
  "solve a graph": [
    "#solve/tokens=a-b&moves=a-%3Eb,c;b-%3Ec,d;c-%3Ed&heaps2=2&game2=nim",
    null,
    "Their values",
  ],
  "a cycle in a graph": ["#solve/tokens=a&moves=a-%3Eb;b-%3Ea", null, "a → b → a"],
  "solve error": ["#solve/heaps=x", null, "is not a number"],
  "solve large": ["#solve/heaps=1000000000000000000-999999999999999999-5", null, "The working"],
  "solve table": ["#solve/heaps=20-31&game=wythoff", null, "The working"],
  "solve sum": ["#solve/heaps=300&game=kayles&game2=subtraction&heaps2=21", null, "The working"],
  "solve coins": ["#solve/coins=HTTH&rules=misere", null, "The working"],
  "solve squares": ["#solve/heaps=40&take=squares", null, "The working"],
  "solve cases": [
    "#solve/cases=1-2_3-3",
    (game) => game.button(`${game.word("case-line")} 1`).click(),
    "The working",
  ],
  "solve readings": [
    "#solve",
    (game) => game.page.getByLabel(game.word("field-position")).fill("1\n6"),
    "Which is meant?",
  ],
  "solve unused words": [
    "#solve",
    (game) => game.page.getByLabel(game.word("field-position")).fill(`${game.word("rules-misere")}\n1 1 1`),
    "Is this what you meant?",
  ],
  "solve a staircase": ["#solve/heaps=2-3-4&first=floor", null, "is the floor, where"],
  "link notice in Learn": ["?heaps=x#learn", null, "is not a number"],
  "hidden view": ["?help=off#ladder", null, "hides the answers"],
  present: [
    "?vs=friend&moves=a2-b1#present",
    async (game) => {
      const [earlier, answers, check] = ["earlier-games", "show-answers", "check-traps"].map((it) =>
        game.word(it),
      );
      for (const name of [earlier, answers, "1, 4, 5", check]) await game.pressNew(name);
    },
    "✓ trap",
  ],
  "present a race": ["?to=100&take=1to10#present", null, "Add 10"],
  "a class lesson": [
    "#class/nim/4",
    async (game) => {
      await game.type("3 1");
      for (const name of ["teachers-note", "class-traps", "earlier-games"])
        await game.pressNew(game.word(name));
    },
    "The traps:",
  ],
  "the pupils' link": ["#class/nim", click("pupils-link"), "Copy link"],
  "a pupil's screen": ["?help=off#class/one-pile/6", null, "The rules have changed"],
  "a pupil's win": [
    "?help=off#class/own?steps=1&title=IkEi&1=W1siP2hlYXBzPTEiXSwiUSIsIiIsbnVsbCx0cnVlXQ",
    type("1"),
    "Play again",
  ],
  "a lesson cut short": ["#class/own?steps=2&title=IkEi&1=W1s", null, "cut short at step 1"],
  "no such lesson": ["#class/x", null, "There is no lesson"],
  "the lesson editor": [
    "#editor",
    async (game) => {
      await game.page.locator(".pasted textarea").fill("?to=23");
      await game.pressNew(game.word("draft-nothing"));
    },
    "would replace your draft",
  ],
  worksheet: ["#worksheet/game=nim&difficulty=hard", null, "Key: Nim"],
  teachers: ["teachers/", (game) => game.page.locator(".plan summary").first().click(), "Hiding the answers"],
  theory: ["theory/", null, "Sums of games"],
  "a slip in the tree": ["tree/", click("answer-won"), "Not so."],
  "a tree's values": ["tree/?heaps=3-4-5&marks=values", (game) => game.openSetup(), "Type a value"],
  "a marked graph": ["tree/?heaps=1-2-2&as=graph", click("mark-all"), "can force a win"],
  "the machine's turn": ["machine/?seed=1", click("play-machine"), "Your turn"],
  "a trained machine": [
    "machine/?heaps=21&take=1to5&games=100",
    async (game) => {
      await game.openSetup();
      await game.page.getByText(game.word("curve-table")).click();
      await game.pressNew(game.word("cups-tell"));
    },
    "no colour is right",
  ],
  "a lesson with a tree": ["#class/computer/2", null, "The game tree"],
  guide: ["#guide", null, "Famous games"],
};

/** The day's puzzles, and the times in lists of games, follow from this. */
const fixDate = (page) => page.clock.setFixedTime(new Date("2026-12-25T12:00:00Z"));

export async function reach(game, [address, act, sign]) {
  await fixDate(game.page);
  await game.open(address);
  await act?.(game);
  await game.page.getByText(sign).filter({ visible: true }).first().waitFor();
  await game.settled();
}

export async function axeFaults(page) {
  // Otherwise each run opens a second page, which only frames from other origins need.
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
  return (await axe.analyze()).violations.map(({ id, nodes }) => [id, nodes[0].html]);
}
