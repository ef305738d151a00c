// The theory, its two drills, and a student's own games in Solve.
import { expect, PHONE, test } from "./support/game.js";
import { ink, print } from "./support/paper.js";
import { rightValues } from "./support/values.js";

const THEORY = "a[href$='theory/']";

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test("the theory reads whole with no script", async ({ game, page }) => {
    await page.goto(`${game.site.url}theory/`);
    await expect(page.getByText("Since 3 ⊕ 4 ⊕ 5 = 2, the position 3, 4, 5 is N.")).toBeVisible();
    await expect(page.getByRole("row", { name: "Grundy value 0 1 0 1 2 3 2 0 1 0" })).toBeVisible();
  });
});

test("the theory prints on three pages at most, in black, with every proof and no link", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open("theory/");
  const pages = await print(page);
  const text = pages.map((it) => it.text).join(" ");
  expect(pages.length).toBeLessThanOrEqual(3);
  expect(text.match(/Proof\./g)).toHaveLength(6);
  expect(text).not.toMatch(/Play this|Guide/);
  expect(pages.some(({ png }) => ink(png).isColoured)).toBe(false);
});

test("the Guide, the path and Solve lead to the theory, unless the answers are hidden", async ({
  game,
  page,
}) => {
  for (const address of ["#guide", "#learn", "games/21/#solve"]) {
    await game.open(address);
    await page.locator(THEORY).filter({ visible: true }).click();
    await expect(page).toHaveURL(`${game.site.url}theory/`);
    await game.ready();
    await page.goto("about:blank");
    await game.open(address.replace("#", "?help=off#"));
    await expect(page.locator(THEORY).filter({ visible: true })).toHaveCount(0);
  }
  await game.open("theory/");
  await game.link("Play these heaps").click();
  await expect(game.fact("Heaps")).toHaveText("3, 4, 5");
});

test.describe(() => {
  test.use(PHONE);

  test("a table is filled in by touch, and its buttons stay put after a slip", async ({ game, page }) => {
    await game.open("#learn/grundy-table");
    const values = await rightValues(page);
    const place = await game.button("3$").boundingBox();
    for (const value of values.with(6, (values[6] + 1) % 4).slice(0, 7)) await game.button(`${value}$`).tap();
    await expect(game.feedback).toContainText(`A heap of 6 has value ${values[6]}. From 6, a move leads to`);
    await expect(game.feedback).toBeInViewport({ ratio: 1 });
    expect(await game.button("3$").boundingBox()).toEqual(place);
    await game.reload();
    for (const value of values.slice(7)) await game.button(`${value}$`).tap();
    await expect(game.focused).toHaveText("That had a slip. Try another game.");
    await game.pressNew("Next game");
    for (const value of await rightValues(page)) await game.button(`${value}$`).tap();
    await expect(game.button("Next: Adding games together")).toBeVisible();
  });
});

test("a sum is worked out and won by keys alone", async ({ game, page }) => {
  await game.open("#learn/sum-of-games");
  const values = await rightValues(page);
  await game.tabTo(page.getByLabel("Type a value"));
  for (const value of values) await game.press(String(value), "Enter");
  await expect(game.speech).toContainText("Right. Now find a move that makes the nim-sum 0.");
  await expect(game.focused).toHaveAttribute("data-cell");
  await game.byKeys(1, 1);
  await expect(game.feedback).toContainText(/Your move leaves the values .* What wins:/);
  await expect(game.focused).toHaveText(/Right|Not this time/);
  await game.tabTo(game.button("(Next game|One more)"));
  await game.press("Enter");
  await expect(game.focused).toHaveText("0");
});

for (const [example, heap, verdict, row] of [
  ["At most half", "12", "Take 5 from heap 1", "12 6 to 11 0 to 5 N 6"],
  ["An even number$", "9", "Take 8 from heap 1", "9 1, 3, 5, 7 0 to 3 N 4"],
  ["A divisor$", "12", "Take 12 from heap 1", "12 0, 6, 8 to 11 0, 1, 2, 4 N 3"],
]) {
  test(`an exercise is checked, and printed with its rule and working: ${example}`, async ({
    game,
    page,
  }) => {
    await game.open("#solve");
    await game.select("Game", "own");
    await game.button(example).click();
    await expect(page.getByLabel("Allowed when")).toHaveAccessibleDescription(
      /You may take k .* From 12 you/,
    );
    await page.getByLabel("Position").fill(heap);
    await expect(page).toHaveURL(/heaps=\d+&when=.*&game=own&rules=normal$/);
    await game.reload();
    await expect(page.locator(".answer")).toContainText(verdict);
    const pages = await print(page);
    expect(pages).toHaveLength(1);
    for (const part of ["You may take k from a heap of n when", verdict, row])
      expect(pages[0].text).toContain(part);
    expect(pages[0].text).not.toContain("Examples");
  });
}

test("a mistake in a rule is marked, and the field keeps the focus", async ({ game, page }) => {
  await game.open("#solve/when=k+%3C&heaps=5");
  await page.getByLabel("Allowed when").press("End");
  await page.keyboard.type(" half");
  await expect(page.locator("mark")).toHaveText("half");
  await expect(game.notices).toContainText("Check “half”, after “k <”.");
  await expect(page.getByLabel("Allowed when")).toBeFocused();
});

test("a graph is typed, asked about, and comes back from its link", async ({ game, page }) => {
  await game.open("#solve/game=graph");
  await page.getByLabel("Moves").fill("start -> b, c\nb -> c, d\nc -> d");
  await page.getByLabel("Position", { exact: true }).fill("start, b");
  await expect(page.locator(".answer")).toContainText("Move token 2 from b to d");
  await page.getByLabel("Explain the value").fill("c");
  await expect(page.locator(".answer")).toContainText("From c, a move leads to d (value 0).");
  await expect(page).toHaveURL(/tokens=start-b/);
  await game.reload();
  await expect(page.getByLabel("Moves")).toHaveValue("start -> b, c\nb -> c, d\nc -> d\nd -> ");
  await expect(page.getByRole("row", { name: "start b, c 1, 2 P 0" })).toBeVisible();
});
