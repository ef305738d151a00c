// The path, from one heap to its last lesson.
import { expect, nimMove, PHONE, test } from "./support/game.js";
import { needsSearch, searchedMove } from "./support/outwit.js";
import { rightValues, statedRules } from "./support/values.js";

const whole = { ratio: 0.99 };
const heading = (page) => page.locator(".lead h2");

/** Fills in a drill's values, and in a sum goes on to a winning move. */
async function findValues(game, press, take) {
  const rules = await statedRules(game.page);
  for (const value of await rightValues(game.page)) await press(game.button(`${value}$`));
  if (rules.length === 1) return;
  const heaps = rules.map(([, heap]) => heap);
  const allowed = rules.map(([, , ...amounts]) => (amounts.length ? amounts : null));
  await take(...searchedMove("sum-of-games", heaps, allowed), heaps);
}

/** Wins the game on show, or answers its question, with `press(button)` and `take(heap, count, heaps)`. */
async function succeed(game, press, take) {
  const { page } = game;
  const slug = new URL(page.url()).hash.split("/")[1];
  if (["grundy-table", "sum-of-games"].includes(slug)) return findValues(game, press, take);
  const isMisere = /loses/.test(await page.locator(".game-panel .ending").textContent());
  const start = await game.heaps();
  const isLost = start.reduce((a, b) => a ^ b) === Number(isMisere && start.every((size) => size < 2));
  const opening = game.button(isLost ? "(Second|There is none|Let the computer start)" : "First");
  if (await opening.count()) await press(opening);
  const next = game.button("Next");
  for (;;) {
    const turn = game.title.filter({ hasText: /^(Your turn|Can you win\?)$/ });
    await expect(turn.or(next)).toBeVisible();
    if (await next.count()) return;
    const [heaps, before] = [await game.heaps(), await page.locator(".game-panel").textContent()];
    await take(...(needsSearch(slug) ? searchedMove(slug, heaps) : nimMove(heaps, isMisere)), heaps);
    await expect(page.locator(".game-panel")).not.toHaveText(before);
  }
}

test.describe(() => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("on a phone, Next alone walks the whole path", async ({ game, page }) => {
    test.slow();
    await page.clock.install();
    await game.open("#learn");
    const tap = async (target) => {
      // Or it would be taken for the second half of a double tap.
      await page.clock.fastForward(600);
      await target.tap();
    };
    const take = async (heap, count, heaps) => {
      await tap(game.stone(heap, heaps[heap - 1] - count + 1));
      await tap(game.button("Take"));
    };
    const next = async () => {
      await expect(game.button("Next")).toBeInViewport(whole);
      await tap(game.button("Next"));
      await expect(page.locator(".won, .telling")).toHaveCount(0);
      return new URL(page.url()).hash;
    };
    await game.step("One heap").waitFor();
    const steps = await page.locator(".path li a").evaluateAll((all) => all.map((link) => link.hash));
    const walked = new Set();
    for (let at = await next(); at !== "#learn"; at = await next()) {
      walked.add(at);
      await succeed(game, tap, take);
    }
    expect([...walked]).toEqual(steps);
    await expect(page.getByText("You have finished the whole path.")).toBeInViewport(whole);
    await expect(page.locator(".path details[open]")).toHaveCount(0);
  });

  test("far along the path, the place and its button are in view on arrival", async ({ game, page }) => {
    await game.open("#learn");
    await game.step("One heap").waitFor();
    await page.locator(".path a").evaluateAll((all) => {
      const done = all.slice(0, 19).map((link) => link.hash.slice(1).split("/"));
      for (const [key, view] of Object.entries({ lessons: "learn", ladder: "ladder" })) {
        const wins = done.filter((it) => it[0] === view).map((it) => [it[1], 1]);
        localStorage[`nim.${key}`] = JSON.stringify({ version: 1, wins });
      }
    });
    await game.reload();
    await expect(page.getByText("The whole method: step 8 of 9")).toBeInViewport(whole);
    await expect(game.button("Next: The Owl")).toBeInViewport(whole);
    await expect(page.locator(".path [open] h3")).toHaveText(["The whole method"]);
    await expect(page.locator(".path [aria-current=step]")).toContainText("The Owl");
  });
});

test("a chapter is finished by keyboard alone and spoken, apart from Play and its tallies", async ({
  game,
  page,
}) => {
  const press = async (button) => {
    await game.tabTo(button, 12);
    await game.press("Enter");
  };
  await game.open("?vs=friend&moves=a1#learn");
  await game.step("One heap").waitFor();
  await press(game.button("Next"));
  while ((await heading(page).textContent()) !== "One, two, three") {
    await succeed(game, press, async (heap, count) => {
      if (!(await page.locator(".stone:focus").count())) await game.tabTo(page.locator(".stone"), 3);
      await game.byKeys(heap, count);
    });
    await expect(game.focused).toHaveText("You win");
    if (await game.button("Challenge a friend").count())
      await expect(game.speech).toContainText("Its habit: It takes just one stone");
    await press(game.button("Next"));
    await expect(page.locator(".won")).toHaveCount(0);
  }
  await game.link("The path").click();
  await expect(page.locator(".path summary").first()).toHaveText("One and two heaps 7 of 7");
  await expect(game.step("One heap")).toBeHidden();
  await game.button("Clear your progress").click();
  await game.button("Yes, clear").click();
  await expect(game.button("Next: One heap")).toBeVisible();
  await game.link("Play").click();
  await expect(game.fact("Heaps")).toHaveText("2, 4, 5");
  expect(await page.evaluate(() => localStorage["nim.wins"])).toBeUndefined();
});

test("three losses on Play lead to the path, and the gallery has no ladder", async ({ game, page }) => {
  await game.open("?heaps=1-1");
  for (const lost of [1, 2, 3]) {
    await game.pressNew("New game");
    await game.type("1 1");
    await expect(game.fact("This session")).toHaveText(`0 won, ${lost} lost`);
  }
  await page.getByRole("link", { name: /^3 losses/ }).click();
  await expect(heading(page)).toHaveText("From one heap to Perfect");
  await game.link("Games").click();
  await expect(page.getByRole("link", { name: /^Today's puzzles/ })).toBeVisible();
  await expect(page.getByText(/ladder/)).toHaveCount(0);
});
