// Faults that other browser games have. Serving from a subfolder is part of every test.
import { expect, Game, test } from "./support/game.js";

test.describe("during the computer's pause", () => {
  test.beforeEach(async ({ game }) => {
    await game.openPaused("?heaps=3-4-5");
    await game.type("3 1");
    await expect(game.fact("Turn")).toHaveText("Computer's turn");
  });

  for (const name of ["New game", "Undo"]) {
    test(`after ${name} the old reply never arrives`, async ({ game }) => {
      await game.button(name).click();
      await game.endPause();
      await expect(game.fact("Heaps")).toHaveText("3, 4, 5");
      await expect(game.fact("Turn")).toHaveText("Your turn");
    });
  }

  test("a changed setup gets no reply", async ({ game }) => {
    await game.select("Heaps", "3-5-7");
    await game.endPause();
    await expect(game.fact("Heaps")).toHaveText("3, 5, 7");
  });

  test("on return from another view the reply has come, once", async ({ game, page }) => {
    await game.link("Learn").click();
    await game.step("One heap").click();
    await game.endPause();
    await expect(page.getByRole("grid").getByRole("button")).toHaveCount(5);
    await game.link("Play").click();
    await game.endPause();
    await expect(game.fact("Move")).toHaveText("3");
  });

  test("taps take nothing", async ({ game }) => {
    await game.stone(1, 1).dblclick();
    await expect(game.picked).toHaveCount(0);
    await expect(game.fact("Heaps")).toHaveText("3, 4, 4");
  });

  test("the computer's pick shows, and is taken after 0.8 seconds", async ({ game, page }) => {
    await page.clock.runFor(750);
    const eyed = await page.locator(".previewed").count();
    await expect(game.fact("Move")).toHaveText("2");
    await page.clock.runFor(100);
    await expect(page.locator(".taken.theirs")).toHaveCount(eyed);
    await expect(game.fact("Move")).toHaveText("3");
  });

  test("Undo after the reply leaves it the player's turn", async ({ game }) => {
    await game.endPause();
    await game.button("Undo").click();
    await game.endPause();
    await expect(game.fact("Move")).toHaveText("1");
    await game.button("Redo").click();
    await expect(game.fact("Move")).toHaveText("3");
  });
});

test("five quick new games get exactly one computer move", async ({ game }) => {
  await game.openPaused("?seat=second");
  await game.button("New game").click({ clickCount: 5 });
  await game.endPause();
  await expect(game.fact("Move")).toHaveText("2");
});

test("taps after the game is over take nothing", async ({ game }) => {
  await game.open("?take=2&heaps=3");
  const { x, y, width, height } = await game.stone(1, 1).boundingBox();
  await game.type("2");
  await expect(game.title).toHaveText("You win");
  await game.page.mouse.dblclick(x + width / 2, y + height / 2);
  await expect(game.fact("Heaps")).toHaveText("1");
  await expect(game.fact("Turn")).toHaveText("You win");
});

for (const [name, repeat] of Object.entries({
  "a double click on Take": async (game) => {
    await game.stone(1, 3).click();
    await game.button("Take").dblclick();
  },
  "a triple click on a stone": (game) => game.stone(1, 3).click({ clickCount: 3 }),
  "holding Enter": async (game) => {
    await game.stone(1, 3).press("Enter");
    for (let repeats = 0; repeats < 9; repeats++) await game.page.keyboard.down("Enter");
  },
})) {
  test(`${name} makes one move`, async ({ game }) => {
    await game.open("?vs=friend");
    await repeat(game);
    await expect(game.fact("Heaps")).toHaveText("2, 4, 5");
  });
}

test("a key held on a stone picks and never takes", async ({ game, page }) => {
  await game.open("?vs=friend");
  for (const [key, heap] of [
    ["Enter", 1],
    ["Space", 2],
  ]) {
    await game.stone(heap, 1).focus();
    for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expect(game.button("Take")).toContainText(`from heap ${heap}`);
  }
  await expect(game.fact("Move")).toHaveText("1");
});

for (const key of ["Enter", "Space"]) {
  for (const control of ["Heap 1, stone 1", "Take"]) {
    test(`the last move by ${key} on ${control} leaves the result in view`, async ({ game, page }) => {
      await game.open("?heaps=1");
      await game.stone(1, 1).press(key);
      await game.button(control).focus();
      for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down(key);
      await page.keyboard.up(key);
      await expect(game.focused).toHaveText("You win");
      await expect(game.title).toBeInViewport();
    });
  }
}

test("a double click on the last Take does not press what replaces it", async ({ game }) => {
  await game.open("?heaps=1");
  await game.stone(1, 1).click();
  await game.button("Take").dblclick({ position: { x: 400, y: 20 } });
  await expect(game.title).toHaveText("You win");
});

for (const [heaps, hint, leader, left] of [
  ["1-1-1", "no winning move", "Computer", null],
  ["1-1-2", "take 1 from heap 3", "You", "1, 1, 1"],
  ["2-1", "take 2 from heap 1", "You", "0, 1"],
]) {
  test(`in misère from ${heaps} the hint, Explain, the Guide and Perfect agree`, async ({ game, page }) => {
    await game.open(`?heaps=${heaps}&rules=misere`);
    await expect(page.locator(".explain p")).toContainText(
      new RegExp(`^${leader} can win.*odd number of single stones`),
    );
    await game.button("Show the winning move").click();
    await expect(game.speech).toContainText(hint);
    const row = page.locator(`.guide tr:has(a[href="?heaps=${heaps}&rules=misere"])`);
    await expect(row).toContainText(left ? hint : "None", { ignoreCase: true });
    await game.open(`?heaps=${heaps}&rules=misere&level=perfect&seat=second`);
    await expect(game.fact(left ? "Heaps" : "Stones left")).toHaveText(left ?? "2");
  });
}

test("Perfect, lost among empty heaps and single stones, moves legally", async ({ game }) => {
  await game.open("?heaps=0-1-0-1-0&level=perfect&seat=second");
  for (let games = 0; games < 8; games++) {
    await expect(game.fact("Stones left")).toHaveText("1");
    await game.button("New game").click();
  }
});

test("wins in two tabs add up, and both show it", async ({ game, context, site }) => {
  const tabs = [game, new Game(await context.newPage(), site)];
  for (const tab of tabs) await tab.open("?heaps=1");
  for (const [wins, tab] of tabs.entries()) {
    await tab.type("1");
    for (const other of tabs) await expect(other.fact("Saved wins")).toHaveText(String(wins + 1));
  }
});

test("a win counts once, through a reload and through Undo", async ({ game }) => {
  await game.open("?heaps=1");
  await game.type("1");
  await game.reload();
  await game.button("Undo").click();
  await game.type("1");
  await expect(game.fact("Turn")).toHaveText("You win");
  await expect(game.fact("Saved wins")).toHaveText("1");
});

test("a hint is remembered through a reload", async ({ game }) => {
  await game.open("?heaps=1");
  await game.button("Hint").click();
  await game.reload();
  await game.type("1");
  await expect(game.fact("Turn")).toHaveText("You win");
  await expect(game.fact("This game counts")).toHaveText("no, a hint was used");
  await expect(game.fact("Saved wins")).toHaveText("0");
});

for (const state of ["blocked", "null", "full"]) {
  test(`with storage ${state} the game plays to the end, and says so once`, async ({ game, page }) => {
    await page.addInitScript((state) => {
      const refuse = () => {
        throw new DOMException("Refused", "SecurityError");
      };
      if (state === "full") Storage.prototype.setItem = refuse;
      else {
        for (const area of ["localStorage", "sessionStorage"]) {
          Object.defineProperty(window, area, { get: state === "null" ? () => null : refuse });
        }
      }
    }, state);
    await game.open("?heaps=1");
    await game.type("1");
    await game.button("New game").click();
    await game.type("1");
    await expect(game.fact("This session")).toHaveText("2 won, 0 lost");
    await expect(game.notices).toHaveText([
      /^[^.]*wins are not being saved[^.]*\. A reload would lose[^.]*\.$/,
    ]);
  });
}

for (const text of [
  "{",
  "null",
  "[]",
  '{"version":1,"wins":[["nim/normal/medium",-1]]}',
  '{"version":9,"wins":[]}',
]) {
  test(`saved wins of ${text} are not lost`, async ({ game, page }) => {
    await page.addInitScript((text) => localStorage.setItem("nim.wins", text), text);
    await game.open("?heaps=1");
    await game.type("1");
    await expect(game.fact("Saved wins")).toHaveText("1");
    expect(await page.evaluate(() => localStorage.getItem("nim.wins.copy"))).toBe(text);
  });
}

test("a damaged game in progress gives a new game from the link", async ({ game, page }) => {
  await game.open("?heaps=2-6-7&vs=friend");
  await game.type("1 1");
  await page.addInitScript(() =>
    sessionStorage.setItem("nim.game", sessionStorage["nim.game"].replace("a1", "a9")),
  );
  await game.reload();
  await expect(game.fact("Heaps")).toHaveText("2, 6, 7");
});

test("untidy links are read without a notice", async ({ game }) => {
  for (const query of [
    "heaps=2,6,7",
    "HEAPS=2+6+7",
    "heaps=02-06-07",
    "heaps=2-6-7.",
    "fbclid=x&heaps=2%2C6%2C7",
  ]) {
    await game.open(`?${query}`);
    await expect(game.fact("Heaps")).toHaveText("2, 6, 7");
    await expect(game.notices).toHaveCount(0);
  }
});

test("a link cut short keeps its heaps and names what was cut", async ({ game }) => {
  await game.open("?heaps=2-6-7&seat=fir");
  await expect(game.fact("Heaps")).toHaveText("2, 6, 7");
  await expect(game.notices).toContainText("seat");
});

test("bad links get a short notice, as text, and a playable game", async ({ game }) => {
  for (const query of [
    "heaps=2-x-7",
    "heaps=32",
    "heaps=0-0",
    "heaps=%ZZ",
    "rules=<b>x",
    `heaps=${"1-".repeat(2999)}1`,
  ]) {
    await game.open(`?${query}`);
    await expect(game.notices).toHaveText(/^The link's .{20,90}$/);
    await expect(game.notices.locator("*")).toHaveCount(0);
    await game.type("1 1");
    await expect(game.fact("Move")).toHaveText("3");
  }
});

test("each address in the history shows its own setup", async ({ game, page }) => {
  await game.open("?heaps=2-6-7");
  await game.open("?heaps=8-9");
  await game.link("Guide").click();
  await game.link("Play").click();
  await game.select("Heaps", "3-5-7");
  for (const [steps, heaps] of [
    [2, "8, 9"],
    [1, "2, 6, 7"],
  ]) {
    for (let step = 0; step < steps; step++) await page.goBack();
    await expect(game.fact("Heaps")).toHaveText(heaps);
  }
});
