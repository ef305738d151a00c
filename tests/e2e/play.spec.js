import { expect, PHONE, TEN_HEAPS, test } from "./support/game.js";

test("a whole game by pointer beats Perfect and is tallied", { tag: "@quick" }, async ({ game }) => {
  await game.open("?level=perfect");
  await game.playNim(async (heap, count, heaps) => {
    await game.stone(heap, heaps[heap - 1] - count + 1).click();
    await expect(game.picked).toHaveCount(count);
    await game.button(`Take ${count} from heap ${heap}`).click();
  });
  await expect(game.page.locator("dd")).toHaveText([
    "You win",
    /\d/,
    "0",
    "0, 0, 0",
    "1 won, 0 lost",
    "1",
    "yes",
  ]);
  await game.button("New game").click();
  await expect(game.fact("Heaps")).toHaveText("3, 4, 5");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole misère game by quick double taps, going second, never zooms", async ({ game, page }) => {
    await game.open("?heaps=1-3-5-7&rules=misere&level=perfect&seat=second");
    await game.playNim(async (heap, count, heaps) => {
      const stone = game.stone(heap, heaps[heap - 1] - count + 1);
      await expect(stone).toHaveCSS("touch-action", "manipulation");
      await stone.tap();
      const { x, y } = await stone.boundingBox();
      await page.touchscreen.tap(x + 20, y + 20);
    }, true);
    await expect(game.fact("Turn")).toHaveText("You win");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test("Take stays in view beside a board that scrolls", async ({ game }) => {
    await game.open(TEN_HEAPS);
    for (const heap of [1, 5, 10]) {
      await game.stone(heap, 31).tap();
      await expect(game.button(`Take 1 from heap ${heap}`)).toBeInViewport({ ratio: 1 });
    }
  });
});

for (const width of [320, 390, 1280]) {
  for (const game_ of ["heaps=1-3-5-7", "game=mixed", "game=turtles", "game=wythoff"]) {
    test(`nothing moves as ${game_} goes on at ${width} px`, { tag: "@layout" }, async ({ game, page }) => {
      await page.setViewportSize({ width, height: 1200 });
      await game.open(`?${game_}&level=easy`);
      const places = () =>
        page
          .locator(".cell, .moves, .actions >> visible=true")
          .evaluateAll((all) =>
            all
              .filter((box) => !box.closest(".card"))
              .map((box) => JSON.stringify(box.getBoundingClientRect())),
          );
      const start = await places();
      await game.playOut(async () => {
        for (let hints = 0; hints < 3; hints++) {
          await game.button("Hint").click();
          expect(await places()).toEqual(start);
        }
        if (!(await game.picked.count())) await page.locator(".open:not(.tails) > button").last().click();
        await game.button("Take").click();
      });
      await expect(game.title).toHaveText(/wins?$/);
    });
  }
}

test("stones are named, outlines are not buttons, and the reply is marked", async ({ game, page }) => {
  await game.open("?level=perfect");
  await game.type("3 5");
  await expect(game.speech).toHaveText(
    "You took 5 from heap 3. Computer took 1 from heap 2. Heaps 3, 3, 0. Your turn.",
  );
  await expect(page.getByRole("grid").getByRole("button")).toHaveCount(6);
  await expect(game.stone(2, 2)).toHaveAccessibleName("Heap 2, stone 2 of 3");
  await expect(game.stone(2, 2)).toHaveAccessibleDescription("Takes 2");
  await expect(page.locator(".taken")).toHaveCount(6);
  await expect(page.locator(".taken.last")).toHaveCount(1);
});

test("hovering previews a pick", async ({ game }) => {
  await game.open();
  await game.stone(3, 4).hover();
  const isRinged = (place) =>
    game
      .stone(3, place)
      .evaluate((stone) => getComputedStyle(stone.parentElement).outlineColor.includes("255, 194, 75"));
  expect(await Promise.all([3, 4, 5].map(isRinged))).toEqual([false, true, true]);
});

test("the setup starts a new game and rewrites the address without adding history", async ({
  game,
  page,
}) => {
  await game.open();
  const entries = await page.evaluate(() => history.length);
  await game.select("Heaps", "Five heaps: 1 to 5");
  await game.select("Opponent", "friend");
  await expect(game.fact("Turn")).toHaveText("Player 1's turn");
  await game.select("Heaps", "custom");
  await page.getByLabel("Custom heaps").fill("2 x");
  await game.press("Enter");
  await expect(game.notices).toHaveText("“x” is not a number. The game is unchanged.");
  await expect(page.getByLabel("Custom heaps")).toHaveValue("2 x");
  await page.getByLabel("Custom heaps").fill("2 6, 7");
  await game.button("Set").click();
  await expect(game.notices).toHaveCount(0);
  await expect(page).toHaveURL(/\?heaps=2-6-7&vs=friend$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a reload resumes a random game, and so does a visit to another view", async ({ game, page }) => {
  await game.open("?heaps=random&vs=friend");
  await game.type("1 1");
  await expect(game.fact("Move")).toHaveText("2");
  const heaps = await game.fact("Heaps").textContent();
  await game.reload();
  await game.link("Guide").click();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await game.link("Play").click();
  await expect(game.fact("Heaps")).toHaveText(heaps);
  await expect(page).toHaveURL(/vs=friend$/);
});

test("Copy link and Copy result fill the clipboard", async ({ game, page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await game.open("?heaps=2");
  await game.type("2");
  await game.button("Copy result").click();
  await expect(game.speech).toHaveText("Result copied.");
  expect(await copied()).toMatch(/^I won in 1 move\.\n.*\nThis session: 1 won, 0 lost\.\nhttp/);
  await game.button("Share").click();
  await page.getByLabel("Include the moves").check();
  await page.getByLabel("Hide the answers").check();
  await game.button("Copy link").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Link copied.");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(await copied());
  expect(await copied()).toBe(`${site.url}?heaps=2&help=off&moves=a2`);
});

test("with no clipboard the text is shown, selected", async ({ game, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await game.open("?heaps=3-4-6");
  await game.share("copy-link");
  await expect(page.getByLabel("Text to copy")).toBeFocused();
  expect(
    await game.focused.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
  ).toContain("?heaps=3-4-6");
});

test("Share uses the share sheet, loses nothing if that is closed, and copies if it fails", async ({
  game,
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("?heaps=2-6");
  await game.button("Share").click();
  await expect(game.button("Send")).toBeHidden();
  await page.addInitScript(() => Object.assign(navigator, { share() {} }));
  await game.reload();
  await game.button("Share").click();
  for (const [fault, notes] of [
    ["", []],
    ["AbortError", [/^Nothing was sent/]],
    ["NotAllowedError", ["Link copied."]],
  ]) {
    await page.evaluate((fault) => {
      window.offered = undefined;
      navigator.share = async ({ url }) => {
        window.offered = url;
        if (fault) throw new DOMException("", fault);
      };
    }, fault);
    await game.button("Send").click();
    await expect.poll(() => page.evaluate(() => offered)).toBe(`${site.url}?heaps=2-6`);
    await expect(page.locator(".share-note")).toHaveText(notes);
  }
});

test("what is typed in the setup applies on leaving the field, and the game can be had back", async ({
  game,
  page,
}) => {
  await game.open("?vs=friend");
  await game.type("1 1");
  await game.openSetup();
  await page.getByLabel("Custom heaps").fill("2, 6, 7");
  await game.press("Tab");
  await game.select("Rules", "misere");
  await expect(page).toHaveURL(/\?heaps=2-6-7&rules=misere&vs=friend$/);
  await expect(page.locator(".named")).toHaveText("Nim 2, 6, 7 · A friend");
  await game.button("Resume last game").click();
  await expect(game.fact("Heaps")).toHaveText("2, 4, 5");
  await expect(page.getByLabel("Custom heaps")).toHaveValue("3, 4, 5");
});

test("Explain remembers being folded, from the first paint", async ({ game, page }) => {
  await game.open();
  await page.getByText("Explain", { exact: true }).click();
  await page.waitForFunction(() => localStorage.length);
  const arrive = await game.openEarly();
  await expect(page.locator(".explain")).toBeHidden();
  await arrive();
  await expect(page.locator(".explain")).toBeHidden();
  await page.getByText("Explain", { exact: true }).click();
  await expect(page.locator(".explain")).toBeVisible();
});

test("saved wins can be seen, and are cleared only after asking", async ({ game, page }) => {
  await game.open("?heaps=1");
  await game.type("1");
  await page.getByText("All saved wins").click();
  await game.button("Clear saved wins").click();
  await expect(page.getByText("Nim, normal, Medium: 1")).toBeVisible();
  await game.button("Yes, clear").click();
  await expect(game.button("Clear saved wins")).toBeFocused();
  await game.reload();
  await expect(game.fact("Saved wins")).toHaveText("0");
});

test("without WebAssembly a sentence stands in for the board, and the Guide can be read", async ({
  game,
  page,
  site,
}) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByText("This browser has no WebAssembly")).toBeVisible();
  await game.link("Guide").click();
  await game.link("Why it works").click();
  await expect(page.getByText("Charles Bouton's proof")).toBeInViewport();
  await expect(page.locator(".game-panel")).toBeHidden();
});

test("each binary digit stands under its column's heading", async ({ game, page }) => {
  await game.open();
  const places = await page
    .locator(".explain-panel [data-worth='1']")
    .evaluateAll((all) => all.map((it) => Math.round(it.getBoundingClientRect().x)));
  expect(places).toEqual(Array(5).fill(places[0]));
});
