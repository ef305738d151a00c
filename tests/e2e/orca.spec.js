// Runs under scripts/lib/with-orca. Keys go through xdotool, since a driver's bypass the screen reader.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test as base, expect, nimMove } from "./support/game.js";

// When a browser closes one window and opens another, Orca can take the closed one for the active
// window, and then ignores the page. So each test has a browser of its own.
const test = base.extend({
  context: async ({ playwright }, use) => {
    const browser = await playwright.chromium.launch();
    await use(await browser.newContext());
    await browser.close();
  },
});

const xdotool = (...words) => execFileSync("xdotool", words);

function transcript() {
  const lines = readFileSync(process.env.ORCA_LOG, "utf8").matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{)/g);
  return [...lines].map(([, said]) => said.replaceAll("\u00a0", " ").trim());
}

/** Does something, and waits for Orca to say `expected` because of it. */
async function hear(expected, act, timeout = 30_000) {
  const before = transcript().length;
  await act();
  await expect.poll(() => transcript().slice(before).join("\n"), { timeout }).toMatch(expected);
}

const key = (name, expected) => hear(expected, () => xdotool("key", name));
const typed = (text, expected) => hear(expected, () => xdotool("type", "--delay", "60", `${text}\r`));

/** Opens a page, and goes with Tab to the board's first cell, or to the first control on the felt. */
async function begin(game, address, firstCell) {
  await hear(/Finished loading/, () => game.open(address));
  const { x, y, width } = await game.page.locator(".ending, .felt-head > p").boundingBox();
  const [left, top] = await game.page.evaluate(() => [screenX, screenY + outerHeight - innerHeight]);
  // Just after a load, a click or a Tab can go unheard while the window and Orca settle. Orca may then be on
  // the cell without having said so, and will say it only on coming back from somewhere else.
  await expect(async () => {
    xdotool(
      "mousemove",
      String(Math.round(left + x + width / 2)),
      String(Math.round(top + y + 8)),
      "click",
      "1",
    );
    const isClicked = () => document.hasFocus() && document.activeElement === document.body;
    await game.page.waitForFunction(isClicked, null, { timeout: 4000 });
    await hear(firstCell, () => xdotool("key", "Tab"), 4000).catch((silence) => {
      xdotool("key", "shift+Tab");
      throw silence;
    });
  }).toPass({ timeout: 90_000 });
}

/** What must be said after a move: that move, the reply, the heaps and the turn, or else the result. */
function afterMove(heap, count, heaps) {
  const own = `You took ${count} from heap ${heap}\\.`;
  const isLast = heaps.reduce((a, b) => a + b) === count;
  return RegExp(
    isLast ? `${own} You win` : `${own} Computer took \\d from heap \\d\\. Heaps \\d, \\d, \\d\\. Your turn`,
  );
}

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a hook's needs from this pattern.
test.afterEach(({}, { project }) => writeFileSync(`${project.outputDir}/orca.txt`, transcript().join("\n")));

test("Orca speaks a whole game played by arrow keys", async ({ game }) => {
  await begin(game, "?level=perfect", /Heap 1, stone 1 of 3/);
  for (const _again of [1, 2]) await key("p", /Heaps 3, 4, 5\. Your turn/);
  await game.playOut(async () => {
    const heaps = await game.heaps();
    const [heap, count] = nimMove(heaps);
    const place = heaps[heap - 1] - count + 1;
    for (;;) {
      const [row, at] = (await game.focused.getAttribute("aria-label")).match(/\d+/g).map(Number);
      if (row === heap && at === place) break;
      if (row !== heap) await key(row < heap ? "Down" : "Up", /Heap \d, stone \d of \d/);
      else
        await key(
          at < place ? "Right" : "Left",
          RegExp(`Heap ${heap}, stone ${at + Math.sign(place - at)} of`),
        );
    }
    await key("Return", RegExp(`Take ${count} from heap ${heap}`));
    await key("e", /Nim-sum: from [01] [01] [01] to 0 0 0\. This move (leaves the computer lost|ends)/);
    const before = transcript().length;
    await key("Return", afterMove(heap, count, heaps));
    expect(transcript().slice(before).join("\n")).not.toContain("Takes 1.\nTakes 1\n");
  });
  await expect(game.focused).toHaveText("You win");
  await key("Tab", /Next: a new start/);
  await key("Return", /New game\. Heaps \d, \d, \d\. Your turn/);
});

test("Orca speaks a whole typed game, and the same refusal twice", async ({ game }) => {
  await begin(game, "?level=perfect", /Heap 1, stone 1 of 3/);
  await key("Tab", /Take/);
  await key("Tab", /Type a move/);
  for (const _again of [1, 2]) await typed("2 9", /Heap 2 has only 4 stones/);
  await game.playNim((heap, count, heaps) => typed(`${heap} ${count}`, afterMove(heap, count, heaps)));
  await expect(game.focused).toHaveText("You win");
});

test("Orca speaks a game of Turning Turtles", async ({ game }) => {
  await begin(game, "?coins=THTH&level=perfect", /Coin 1 of 4, tails/);
  await key("Right", /Coin 2 of 4, heads/);
  await key("Return", /Flip coin 2\./);
  await key("p", /Heads at 2 and 4\. Your turn/);
  await key("End", /Coin 4 of 4, heads/);
  await key("Return", /Flip coins 2 and 4/);
  await key("Escape", /Pick cleared/);
  await key("Return", /Flip coin 4\./);
  await key("Return", /You flipped coin 4\. Computer flipped coin 2\. Computer wins/);
});

test("Orca reads a binary number digit by digit", async ({ game }) => {
  await begin(game, "?heaps=3-4-5", /Heap 1,\s+3 stones/);
  await key("Tab", /Browse mode/);
  await key("t", /The nim-sum is the XOR of the heaps/);
  await key("Down", /4s\W+2s\W+1s/);
  await key("Down", /3\W+0\W+1\W+1/);
});

test("Orca speaks the Share dialog, and what came of copying in it", async ({ game }) => {
  await begin(game, "?heaps=3-4-6", /Heap 1, stone 1 of 3/);
  await hear(/Share (push )?button/, () => game.button("Share").focus());
  await key("Return", /Share this game.*Link/s);
  await hear(/Copy link/, () => game.button("Copy link").focus());
  await key("Return", /Link copied/);
  await key("Escape", /Share (push )?button/);
});

test("Orca speaks an opponent's moves, and why the game was lost", async ({ game }) => {
  await begin(game, "#learn/fox", /Heap 1, stone 1 of 3/);
  await hear(/Type a move/, () => game.field.focus());
  await typed("1 3", /Fox took 3 from heap 2\. Fox wins\..*gave nothing away/s);
  await key("Tab", /Try again/);
  await key("Return", /0 of 2 wins in a row.*Heaps 4, 4/s);
});

test("Orca speaks each step of a class lesson, and its note on request", async ({ game }) => {
  await begin(game, "#class/nim", /Heap 1, stone 1 of 3/);
  await hear(/Next (push )?button/, () => game.button("Next").focus());
  await key("Return", /Step 2 of 6.*Would you go first or second.*Heaps 4, 4/s);
  await hear(/Teacher's note/, () => game.button("Teacher's note").focus());
  await key("Return", /by copying/);
});

test("Orca speaks a table's questions, and the mex after a slip", async ({ game, page }) => {
  await begin(game, "#learn/fox", /Heap 1, stone 1 of 3/);
  await hear(/A table of Grundy values/, () => game.open("#learn/grundy-table"));
  await hear(/Type a value/, () => page.getByLabel("Type a value").focus());
  await typed("0", /Right\. What is the value of a heap of 1/);
  await typed("9", /Not this time.*From 1.*or mex, is.*a heap of 2/s);
});

test("Orca speaks the tree's levels and branches, a mark and a slip", async ({ game }) => {
  await begin(game, "tree/", /0, 0 .*no mark/);
  await key("l", /Right\. 0, 0 is lost/);
  await key("l", /Not so\. The move to 0, 0/);
  await key("Up", /0, 2 .*no mark.*expanded.*level 2/s);
  await key("Left", /collapsed/);
});

test("Orca speaks each bead that the machine draws, and its training", async ({ game }) => {
  await begin(game, "machine/?heaps=4&seed=1", /Play it yourself/);
  await hear(/Train 10 /, () => game.button("Train 10$").focus());
  await key("Return", /Games so far: 10\. It won \d+ of its last 10/);
  await hear(/Play it yourself/, () => game.button("Play it yourself").focus());
  await key("Return", /From cup 4 it drew a bead that takes \d.*Your turn/s);
  await key("Return", /You took 1\. From cup \d .*The machine won game 11.*each gain 3/s);
});
