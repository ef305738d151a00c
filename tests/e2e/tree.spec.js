import { expect, PHONE, TEN_HEAPS, test } from "./support/game.js";
import { print } from "./support/paper.js";

const item = (page, name) => page.getByRole("treeitem", { name });
const cursor = (page) => page.locator(".tree [aria-selected=true]");

test("by keyboard it is a tree, which is marked from the leaves up", async ({ game, page }) => {
  await game.open("tree/");
  await expect(game.fact("Positions in the tree")).toHaveText("12");
  await expect(game.fact("Different positions")).toHaveText("5");
  await game.tabTo(cursor(page));
  await expect(game.focused).toHaveAccessibleName("0, 0 (no mark)");
  await expect(game.focused).toHaveAttribute("aria-level", "4");
  await game.press("l");
  await expect(game.focused).toHaveAccessibleDescription("0, 1 leads to 0, 0 (lost).");
  await game.press("l");
  await expect(game.speech).toContainText("Not so. The move to 0, 0 leaves the other player lost.");
  await game.press("Home", "ArrowDown", "ArrowLeft");
  await expect(game.focused).toHaveAttribute("aria-expanded", "false");
  await expect(page.getByRole("treeitem")).toHaveCount(9);
  await game.press("ArrowDown");
  await expect(game.focused).toHaveAccessibleName("1, 1 (no mark)");
  await expect(game.focused).toHaveAttribute("aria-posinset", "2");
  await game.press("ArrowUp", "ArrowRight", "ArrowRight", ..."wlwlwlwllww");
  await expect(game.speech).toContainText("the first player can force a win");
  await game.reload();
  await expect(item(page, /won|lost/)).toHaveCount(12);
});

test("joining makes a graph, whose link opens it again", async ({ game, page }) => {
  await game.open("tree/?heaps=3-4-5");
  await expect(game.fact("Positions in the tree")).toHaveText("1,038,768");
  await game.button("Join equal positions").click();
  await game.reload();
  await expect(page.getByRole("listbox").getByRole("option")).toHaveCount(48);
  await expect(cursor(page)).toBeInViewport({ ratio: 1 });
  await game.button("Mark all").click();
  await expect(page.getByRole("option", { name: "1, 4, 5 (lost)" })).toBeAttached();
  await expect(cursor(page)).toBeInViewport({ ratio: 1 });
});

test("the largest board is counted, and opens no further than can be drawn", async ({ game, page }) => {
  await game.open(`tree/${TEN_HEAPS}`);
  await expect(game.fact("Different positions")).toHaveText("1,121,099,408");
  await cursor(page).press("ArrowDown");
  await game.button("Open its branch").click();
  await expect(game.speech).toContainText("At most 400 positions");
  await expect(page.getByRole("treeitem")).toHaveCount(311);
});

test("the form changes the position, the marks and the Python", async ({ game, page }) => {
  await game.open("tree/");
  await game.select("Marks", "values");
  await page.getByLabel("Position", { exact: true }).fill("3");
  await game.press("Enter");
  await expect(page).toHaveURL(/tree\/\?heaps=3&marks=values$/);
  await expect(page.locator("pre")).toContainText("print(is_won((3,)))");
  await page.getByLabel("Type a value").fill("0");
  await game.press("Enter");
  await expect(item(page, "0 (value 0)")).toHaveCount(1);
});

test("it prints blank, and then its key unless the answers are hidden", async ({ game, page }) => {
  for (const [query, marks] of [
    ["?heaps=5&take=1-2", [0, 20]],
    ["?heaps=1-2-2&as=graph", [0, 9]],
    ["?help=off", [0]],
  ]) {
    await game.open(`tree/${query}`);
    const pages = await print(page, "Letter");
    expect(pages.map(({ text }) => text.match(/\d (won|lost)/g)?.length ?? 0)).toEqual(marks);
  }
  await expect(game.button("Mark all")).toBeHidden();
});

test("the path's last chapter and Solve lead to both pages", async ({ game, page }) => {
  await game.open("#learn");
  await page.locator(".path summary").last().click();
  for (const from of [page.locator(".path details").last(), page.locator(".solve")]) {
    await expect(from.getByRole("link", { name: "The game tree" })).toHaveAttribute("href", /\/tree\/$/);
    await expect(from.getByRole("link", { name: "A machine that" })).toHaveAttribute("href", /\/machine\/$/);
    await game.link("Solve").click();
  }
});

test("a pupil's lesson opens the tree in a new tab, with no answers", async ({ game, context }) => {
  await game.open("?help=off#class/computer/2");
  const [tab] = await Promise.all([context.waitForEvent("page"), game.link("The game tree").click()]);
  await expect(tab.getByRole("treeitem")).toHaveCount(20);
  await expect(tab.getByRole("button", { name: "Show me one" })).toBeHidden();
});

for (const [width, height] of [
  [320, 568],
  [844, 340],
  [1024, 768],
  [1920, 1080],
]) {
  test.describe(() => {
    test.use({ ...PHONE, viewport: { width, height } });
    test(`by touch at ${width} by ${height}, the tree and its buttons show together`, async ({
      game,
      page,
    }) => {
      await game.open("tree/");
      const box = await cursor(page).boundingBox();
      expect(box.height).toBeGreaterThanOrEqual(height > 700 ? 60 : 32);
      await item(page, "1, 1").tap();
      await game.button("Won").tap();
      await expect(page.locator(".evidence")).toHaveCount(2);
      for (const part of [cursor(page), page.locator(".said"), game.button("Won"), game.button("Mark all")])
        await expect(part).toBeInViewport({ ratio: 1 });
    });
  });
}
