import { expect, PHONE, test } from "./support/game.js";
import { print } from "./support/paper.js";

const cups = (page) => page.getByRole("list", { name: "Cups" }).locator(".unseen");

test("a link gives the run that is pinned in Rust, with its curve as a table", async ({ game, page }) => {
  await game.open("machine/?seed=1");
  await game.button("Train 100").click();
  await expect(game.fact("Games won")).toHaveText("91");
  await expect(cups(page).first()).toHaveText("Cup 8: 0 beads for taking 1 and 272 beads for taking 2");
  await page.getByText("The curve as a table").click();
  await expect(page.getByRole("row").last()).toHaveText("91 to 10010100%");
});

test("a game by keyboard shows each bead, and survives a reload", async ({ game, page }) => {
  await game.openPaused("machine/?seed=1");
  await game.pressNew("Play it yourself");
  await expect(page.locator(".cups .in-use b")).toHaveText("8");
  await expect(page.locator(".drawn .bead")).toHaveCount(0);
  await game.endPause();
  await expect(page.locator(".in-use .drawn .bead")).toBeVisible();
  await expect(game.focused).toHaveText("Take 1");
  await game.press("Enter");
  await game.reload();
  await expect(page.locator(".drawn .bead")).toHaveCount(2);
  while (await game.button("Take 1").count()) {
    await game.pressNew("Take 1");
    await game.endPause();
  }
  await expect(game.focused).toHaveText("Play it yourself");
  await expect(page.locator(".change").first()).toHaveText(/^(\+3|−1)$/);
  const learnt = await cups(page).allTextContents();
  await game.reload();
  await expect(game.fact("Games")).toHaveText("1");
  await expect(cups(page)).toHaveText(learnt);
});

test("while it trains 10,000 games the page shows progress and answers", async ({ game, page }) => {
  await game.openPaused("machine/?games=10000");
  await page.waitForFunction(() => document.getAnimations().every((it) => it.playState === "finished"));
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "250");
  await game.pressNew("Train 1$");
  await expect(game.notices).toContainText("room for 0 more");
  await game.pressNew("Tell me");
  await expect(page.getByText("Cups 6 and 3.").first()).toBeVisible();
  await page.clock.resume();
  await expect(game.fact("Games")).toHaveText("10000");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a change starts it again and says why it cannot win, and Back returns", async ({ game, page }) => {
  await game.open("machine/?seed=1&games=100");
  await game.openSetup();
  await page.getByLabel("Matches").fill("9");
  await game.press("Enter");
  await expect(page.locator(".stall")).toContainText("can never beat Perfect");
  await expect(page.locator(".stall")).toBeInViewport();
  await expect(game.fact("Games")).toHaveText("0");
  await page.goBack();
  await expect(game.fact("Games won")).toHaveText("91");
  await expect(page.getByLabel("Matches")).toHaveValue("8");
});

test("the largest kit prints on two pages", async ({ game, page }) => {
  await game.open("machine/?heaps=31&take=1to5&beads=4&win=7");
  const [rules, labels, ...more] = await print(page, "Letter");
  expect(rules.text).toMatch(/put in 4 beads.*add 7 more.*Results.* 50 /);
  expect([labels.text.match(/Take 1/g).length, more.length]).toEqual([31, 0]);
});

for (const [width, height, query] of [
  [320, 568, "?heaps=31&take=1to5&seed=1"],
  [320, 568, ""],
  [844, 340, ""],
  [1024, 768, "?heaps=25&take=1to3&seed=1"],
  [1920, 1080, ""],
]) {
  test.describe(() => {
    test.use({ ...PHONE, viewport: { width, height } });
    test(`by touch at ${width} by ${height}${query}, the cup in use shows with the buttons`, async ({
      game,
      page,
    }) => {
      await game.open(`machine/${query}`);
      await game.button("Play it yourself").tap();
      await expect(page.locator(".said")).toContainText("Your turn");
      for (let drawn = 2; drawn <= (query ? 4 : 2); drawn++) {
        await game.pressNew(query ? "Take 3" : "Take 1");
        await expect(page.locator(".drawn .bead")).toHaveCount(drawn);
      }
      const [cup, foot] = await Promise.all([".in-use", ".pile"].map((it) => page.locator(it).boundingBox()));
      if (height > 400) expect(cup.y + cup.height).toBeLessThanOrEqual(foot.y);
      for (const part of [page.locator(".in-use"), page.locator(".said"), game.button("Stop")])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    });
  });
}
