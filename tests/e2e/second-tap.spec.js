// Each of these taps has a click count of 1, as a phone may report.
import { expect, PHONE, test } from "./support/game.js";

test.use(PHONE);

async function tapTwice({ page }, target, across) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  for (const _tap of [1, 2]) await page.mouse.click(x + width * across, y + height / 2);
}

for (const across of [0.1, 0.9]) {
  test(`a double tap ${across * 100}% across clears nothing`, async ({ game, page }) => {
    await game.open("?heaps=1");
    await game.type("1");
    await page.getByText("All saved wins").click();
    await tapTwice(game, game.button("Clear saved wins"), across);
    await expect(game.button("Yes, clear")).toBeVisible();
    await expect(game.fact("Saved wins")).toHaveText("1");
  });

  test(`a double tap ${across * 100}% across the last Take leaves the result`, async ({ game }) => {
    await game.open("?heaps=1");
    await game.stone(1, 1).tap();
    await tapTwice(game, game.button("Take"), across);
    await expect(game.title).toHaveText("You win");
  });

  test(`a double tap ${across * 100}% across a drill's answers leaves the mark`, async ({ game }) => {
    await game.open("#learn/first-or-second");
    await tapTwice(game, game.page.locator(".moves"), across);
    await expect(game.title).toHaveText(/Right|Not this time/);
  });
}

test("a button that stays as it was takes both taps", async ({ game }) => {
  await game.open("?vs=friend&moves=a1-b1-c1");
  await tapTwice(game, game.button("Undo"), 0.5);
  await expect(game.fact("Move")).toHaveText("2");
});
