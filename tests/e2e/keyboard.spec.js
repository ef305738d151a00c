import { expect, TEN_HEAPS, test } from "./support/game.js";

test("a whole game by keys keeps the focus on the board, and ends on the result", async ({ game, page }) => {
  await game.open("?level=perfect");
  expect(await game.tabTo(game.stone(1, 1))).toBeLessThan(10);
  await game.playNim(async (heap, count) => {
    await expect(game.focused).toHaveAccessibleName(/^Heap \d, stone/);
    await expect(page.locator(".board [tabindex='0']")).toHaveCount(1);
    await game.byKeys(heap, count);
  });
  await expect(game.focused).toHaveText("You win");
  await game.tabTo(game.button("Next"), 1);
  await game.press("Enter");
  await expect(game.focused).toHaveAccessibleName(/^Heap 1, stone 1 of/);
});

test("a whole game can be typed, and a refused move changes nothing", async ({ game, page }) => {
  await game.open("?level=perfect");
  await game.type("2 9");
  await expect(game.notices).toHaveText("Heap 2 has only 4 stones.");
  await game.playNim(async (heap, count) => {
    await expect(game.field).toBeFocused();
    await page.keyboard.type(`take ${count} from heap ${heap}\n`);
  });
  await expect(game.focused).toHaveText("You win");
  await game.button("Next").press("Enter");
  await expect(game.field).toBeFocused();
});

test("Next returns to where the last move was made, not to a field passed through", async ({ game }) => {
  await game.open("?heaps=1");
  await game.tabTo(game.field);
  await game.stone(1, 1).focus();
  await game.press("Enter", "Enter");
  await game.button("Next").press("Enter");
  await expect(game.stone(1, 1)).toBeFocused();
});

test("the board is inside a toolbar, which is where NVDA hands keys to the page", async ({ game, page }) => {
  await game.open();
  await expect(page.getByRole("toolbar").getByRole("grid").getByRole("button")).toHaveCount(12);
});

test("shortcuts work on the board, and only there and without modifiers", async ({ game, page }) => {
  await game.open("?vs=friend&moves=b1");
  await game.button("New game").press("u");
  await game.stone(1, 1).press("Alt+u");
  await expect(game.fact("Move")).toHaveText("2");
  for (const [key, said] of [
    ["p", "Heaps 3, 3, 5. Player 2's turn."],
    ["L", "Player 1 took 1 from heap 2."],
    ["u", "Undone. Heaps 3, 4, 5. Player 1's turn."],
    ["r", "Redone. Heaps 3, 3, 5. Player 2's turn."],
    ["?", /^Arrows: .* P: read the position/],
  ]) {
    await game.press(key);
    await expect(game.speech).toHaveText(said);
  }
  await expect(page.locator(".keys li").first()).toBeVisible();
});

test("the same message twice differs in the live region, so that it is spoken again", async ({ game }) => {
  await game.open();
  await game.stone(1, 1).press("p");
  await expect(game.speech).toHaveText("Heaps 3, 4, 5. Your turn.");
  const first = await game.speech.textContent();
  await game.press("p");
  await expect.poll(() => game.speech.textContent()).not.toBe(first);
  await expect(game.speech).toHaveText("Heaps 3, 4, 5. Your turn.");
});

test("Escape clears the pick wherever the focus is", async ({ game }) => {
  await game.open();
  await game.stone(2, 1).click();
  await game.link("Guide").press("Escape");
  await expect(game.picked).toHaveCount(0);
});

test("the focus goes to the heading when the view changes", async ({ game, page }) => {
  await game.open();
  for (const [link, heading] of [
    ["Learn", "From one heap to Perfect"],
    ["Solve", "Solve"],
    ["Guide", "Guide"],
    ["Play", "Your turn"],
  ]) {
    await game.link(link).press("Enter");
    await expect(page.getByRole("heading", { name: heading, level: 2 })).toBeFocused();
    await expect(game.link(link).first()).toHaveAttribute("aria-current", "page");
  }
});

test("the focus never falls to the body when its control goes away", async ({ game }) => {
  await game.open("?heaps=2-3&level=perfect");
  const use = async (name) => {
    await game.button(name).press("Enter");
    await expect(game.focused).toBeVisible();
  };
  await use("Hint");
  await game.button("Show the winning move").first().press("Enter");
  await expect(game.focused).toHaveAccessibleName("Heap 2, stone 3 of 3");
  await game.press("Escape");
  await game.playNim((heap, count) => game.byKeys(heap, count));
  for (const name of ["Review", "Next", "Close the review", "Review", "Try again", "New game"])
    await use(name);
});

test("the focused stone is never hidden behind Take", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open(TEN_HEAPS);
  await game.stone(1, 31).focus();
  for (let heap = 2; heap <= 10; heap++) {
    await game.press("ArrowDown");
    await expect(game.stone(heap, 31)).toBeFocused();
    const [stone, bar] = [await game.focused.boundingBox(), await page.locator(".move-bar").boundingBox()];
    expect(stone.y + stone.height).toBeLessThanOrEqual(bar.y + 1);
  }
});
