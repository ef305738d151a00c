import { expect, test } from "./support/game.js";

// Each way of playing asks for the winning move, clears it, and then makes it itself.
const WAYS = {
  pointer: async (game, cells) => {
    for (const name of cells) await game.button(name).click();
    await game.button("Take").click();
  },
  keyboard: async (game, cells) => {
    await game.page.locator(".board [tabindex='0']").focus();
    for (const name of cells) {
      const [row, place] = name.startsWith("Coin") ? [1, name.match(/\d+/)] : name.match(/\d+/g);
      await game.press(String(row), "Home", ...Array(place - 1).fill("ArrowRight"), "Space");
    }
    await game.press("Tab", "Enter");
    await expect(game.page.locator(".stone:focus, h2:focus")).toBeVisible();
  },
};

/** The names of the cells to tap for the pick on show: every coin, and the first stone of a heap. */
function taps(game) {
  return game.picked.evaluateAll((picked) =>
    picked
      .filter(
        (cell) =>
          cell.closest(".coin") || cell === cell.closest(".heap").querySelector("[aria-pressed=true]"),
      )
      .map((cell) => cell.ariaLabel),
  );
}

for (const kind of ["subtraction", "wythoff", "turtles", "mixed"]) {
  for (const [way, rules] of [
    ["pointer", "normal"],
    ["keyboard", "misere"],
  ]) {
    test(`${kind} is won against Perfect by ${way}, in ${rules} play`, async ({ game, page }) => {
      await game.open(`?level=perfect&rules=${rules}`);
      await game.select("Game", kind);
      if (kind === "subtraction") await game.select("Heaps", "5-6-7");
      await expect(page.locator(".rule")).not.toBeEmpty();
      await expect(page.getByRole("columnheader", { name: "Grundy value" })).toBeVisible();
      if (await page.getByText("Computer can win").count()) await game.select("You go", "second");
      await game.playOut(async () => {
        await game.button("Show the winning move").click();
        await expect(game.prompt).toContainText("Winning move");
        const cells = await taps(game);
        await game.press("Escape");
        await WAYS[way](game, cells);
      });
      await expect(game.fact("Turn")).toHaveText("You win");
      await game.button("Review").click();
      await expect(game.feedback).toContainText("Computer never had a win.");
    });
  }
}

test("a stone that cannot be picked says why when tried", async ({ game }) => {
  await game.open("?game=subtraction");
  await expect(game.stone(1, 1)).toBeDisabled();
  await game.stone(1, 1).click({ force: true });
  await expect(game.prompt).toHaveText("You may take only 1, 2 or 3.");
});
