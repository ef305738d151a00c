import { expect, test } from "./support/game.js";

test("a wrong move in a lesson is explained and retried", async ({ game }) => {
  await game.open("#learn/one-heap");
  await game.type("2");
  await expect(game.feedback).toContainText("The computer would take 3 and win.");
  await game.button("Try again").click();
  await game.type("5");
  await expect(game.title).toHaveText("You win");
});

test("a drill keeps a streak and shows the working after each answer", async ({ game, page }) => {
  await game.open("#learn/first-or-second/misere");
  for (const streak of [1, 2, 3]) {
    await expect(page.getByRole("table")).toHaveCount(0);
    const heaps = await game.heaps();
    const isLost = heaps.reduce((a, b) => a ^ b) === Number(heaps.every((size) => size < 2));
    await game.pressNew(isLost ? "Second" : "First");
    await expect(page.locator(".task")).toContainText(`Streak: ${streak}.`);
    await expect(page.getByRole("table")).toBeVisible();
    await game.pressNew("Next position");
  }
});

test("a loss is reviewed, stepped through, retried and won", async ({ game, page }) => {
  await game.open("?level=perfect");
  await game.type("1 2");
  await game.playOut(async () => game.type(`${(await game.heaps()).findIndex(Boolean) + 1} 1`));
  await game.button("Review").click();
  await expect(game.feedback).toContainText("gave up the win, and decided the game");
  await expect(page.locator(".move-list [aria-current=true]")).toContainText("Slip. Computer winning");
  const decided = await game.title.textContent();
  await game.press("Home");
  await expect(game.fact("Heaps")).toHaveText("3, 4, 5");
  await game.press("ArrowRight");
  await expect(game.title).toContainText("Move 2 of");
  await page.locator(".move-list button:has(.slip)").click();
  await expect(game.title).toHaveText(decided);
  await game.button("Try again").click();
  await game.playNim((heap, count) => game.type(`${heap} ${count}`));
  await expect(game.fact("Turn")).toHaveText("You win");
  await expect(game.fact("This session")).toHaveText("0 won, 1 lost");
});

test("the first two hints do not state the count", async ({ game }) => {
  await game.open("?heaps=2-6-17");
  for (const hint of [
    "You can win. The 16s, 4s and 1s columns have an odd number of ones.",
    "Look at heap 3.",
  ]) {
    await game.button("Hint").click();
    await expect(game.prompt).toHaveText(hint);
    await expect(game.picked).toHaveCount(0);
  }
  await game.button("Hint").click();
  await expect(game.picked).toHaveCount(13);
});

test("grouping moves no stone and does not stop the game counting", async ({ game, page }) => {
  await game.open("?heaps=13-9-31");
  const places = () =>
    page.locator(".stone").evaluateAll((all) =>
      all.map((stone) => {
        const { x, y } = stone.getBoundingClientRect();
        return [x, y + scrollY];
      }),
    );
  const before = await places();
  await page.getByLabel("Group the stones").check();
  await expect(page.locator(".unpaired.opens")).toHaveCount(8);
  expect(await places()).toEqual(before);
  await expect(game.fact("This game counts")).toHaveText("yes");
});

test("help=off shows no hint, grouping, table, verdict or way back", async ({ game, page }) => {
  await game.open("?heaps=1-2&level=perfect&help=off#solve");
  await expect(game.notices).toHaveText("This link hides the answers, and so it does not open Solve.");
  await game.button("New game").click();
  await game.type("1 1");
  await expect(page.locator(".move-list li")).toHaveText([
    "You took 1 from heap 1 leaving 0, 2",
    "Computer took 2 from heap 2 leaving 0, 0",
  ]);
  const answers = /Hint|winning|Explain|Group|Review|nim-sum|Learn|Solve|answers|can win/i;
  expect(await page.locator("body").innerText()).not.toMatch(answers);
  await game.link("Guide").click();
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
  expect(await page.locator("body").innerText()).not.toMatch(answers);
});

test("help=off lasts through a resumed game and every link of the Guide", async ({ game, page }) => {
  await game.open("?heaps=2-7&vs=friend");
  await game.type("2 1");
  await game.open("?help=off");
  await game.button("Resume last game").click();
  await expect(game.fact("Heaps")).toHaveText("2, 6");
  await expect(game.button("Hint")).toHaveCount(0);
  await game.link("Guide").click();
  const links = await page
    .locator("a:visible:not([hreflang])")
    .evaluateAll((all) => all.map((it) => it.getAttribute("href")));
  // These open in the page itself, which keeps the answers hidden.
  expect(links.filter((href) => !/^[?#]/.test(href))).toEqual([]);
});
