// Seeing why a move wins, and what follows a game, without scrolling.
import { expect, nimMove, test } from "./support/game.js";

const whole = { ratio: 0.99 };
const fontSize = (element) => Number.parseFloat(getComputedStyle(element).fontSize);

for (const [width, height, sum, before, after] of [
  [390, 664, ".sum-line p", "Nim-sum 010 (the heaps' XOR)", "Nim-sum 010 → 000"],
  [1366, 650, ".explain tfoot .bits", "0 1 0", "0 1 0 → 0 0 0"],
]) {
  test(`at ${width}×${height} a game is picked, previewed, won and followed with no scrolling`, {
    tag: "@layout",
  }, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    const tap = async (target) => {
      await expect(target).toBeInViewport(whole);
      await target.click();
      expect(await page.evaluate(() => scrollY)).toBe(0);
    };
    const [line, board] = [page.locator(sum), await page.locator(".board").boundingBox()];
    await expect(line).toHaveText(before);
    await tap(game.stone(1, 2));
    await expect(line).toHaveText(after);
    await expect(line).toBeInViewport(whole);
    expect(await page.locator(".board").boundingBox()).toEqual(board);
    await game.press("Escape");
    await game.playNim(async (heap, count, heaps) => {
      await tap(game.stone(heap, heaps[heap - 1] - count + 1));
      await tap(game.button("Take"));
    });
    await expect(game.fact("This game counts")).toHaveText("yes");
    const others = await page.locator("h1, p, span, button, dd").filter({ visible: true }).all();
    const largest = Math.max(...(await Promise.all(others.map((it) => it.evaluate(fontSize)))));
    expect(await game.title.evaluate(fontSize)).toBeGreaterThan(1.5 * largest);
    for (const name of ["Challenge a friend", "Copy result"])
      await expect(game.button(name)).toBeInViewport(whole);
    await expect(async () => {
      await tap(game.button("Next"));
      await expect(game.title).toHaveText("Your turn", { timeout: 500 });
    }).toPass();
    await expect(page.locator(".named")).toHaveText(/^Nim (?!3, 4, 5).* · Computer, Perfect$/);
  });
}

test("on a laptop the winning move is asked for and explained in view", { tag: "@layout" }, async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  for (const address of ["games/marienbad/", "?game=mixed", ""]) {
    await game.open(address);
    await expect(game.button("Show the winning move")).toBeInViewport(whole);
  }
  for (const told of ["In Nim, take any number", "is the XOR of the heaps", "Keys work too"])
    await expect(page.locator(".play").getByText(told)).toBeInViewport(whole);
  await game.button("Show the winning move").click();
  await expect(page.locator(".explain tbody .changed")).toHaveText(/^1\s*3 → 1\s*0 1 1 → 0 0 1/);
  await expect(page.getByText("This move leaves the computer lost.")).toBeInViewport(whole);
  await expect(page.locator(".sum-line")).toBeHidden();
});

test("on a phone the line leads to the table, and goes with Explain", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await game.open();
  await game.stone(3, 5).click();
  await game.button("Why").click();
  await expect(page.locator(".explain tfoot")).toBeInViewport(whole);
  await expect(page.getByText("This move leaves the computer a way to win.")).toBeInViewport(whole);
  await expect(game.focused).toHaveText("Explain");
  await game.press("Enter");
  await expect(page.locator(".sum-line")).toBeHidden();
  await game.open("?help=off");
  await expect(page.locator(".sum-line")).toBeHidden();
});

test("a loss leads back to its move by keyboard, and a challenge opens that very game", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("?heaps=1-2&level=perfect");
  await game.stone(1, 1).focus();
  await game.byKeys(1, 1);
  await expect(game.focused).toHaveText("Computer wins");
  await game.button("Challenge a friend").press("Enter");
  await expect(page.locator(".share-note")).toHaveText(/^Challenge copied/);
  const [words, link] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(words).toMatch(/^The computer on Perfect beat me at Nim 1, 2/);
  await game.button("Next").press("Enter");
  await expect(game.prompt).toContainText("“Take 1 from heap 1” gave up the win");
  await game.byKeys(...nimMove(await game.heaps()));
  await expect(game.fact("Move")).toHaveText("3");
  const friend = await context.newPage();
  await friend.goto(link);
  await expect(friend.locator(".named")).toHaveText("Nim 1, 2 · Computer, Perfect");
});

test("a win's flourish plays only where motion is welcome", async ({ game, page }) => {
  for (const [reducedMotion, name] of [
    ["no-preference", "burst"],
    ["reduce", "none"],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await game.open(`?heaps=1&${reducedMotion}`);
    await game.type("1");
    await expect(game.title).toHaveText("You win");
    expect(await game.title.evaluate((it) => getComputedStyle(it, "::before").animationName)).toBe(name);
  }
});

test("there is one way to share and one to go second, and Setup begins with the rules", async ({
  game,
  page,
}) => {
  await game.open();
  const sharing = page.getByRole("button", { name: /^(Share|Copy|QR|Present|Send)/ });
  await expect(sharing).toHaveText(["Share", "Copy result"]);
  await expect(page.getByText(/computer start|going second/)).toHaveCount(0);
  await game.openSetup();
  expect((await page.locator(".setup label").allTextContents()).slice(0, 4)).toEqual([
    "Rules",
    "Opponent",
    "Level",
    "You go",
  ]);
  await game.select("Opponent", "friend");
  await expect(game.fact("Saved wins")).toHaveText("not kept between friends");
});

test("one pile's number is the largest thing, on a phone and on a projector", async ({ game, page }) => {
  for (const [address, width, height, number] of [
    ["games/21/", 390, 664, "21"],
    ["?to=100&take=1to10&vs=friend&moves=a7#present", 1920, 1080, "7"],
  ]) {
    await page.setViewportSize({ width, height });
    await game.open(address);
    const count = page.locator(".count strong");
    await expect(count).toHaveText(number);
    expect(await count.evaluate(fontSize)).toBeGreaterThan(1.5 * (await game.title.evaluate(fontSize)));
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`the legend's marks are the board's, in ${colorScheme}`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme });
    const look = (selector, pseudo) =>
      page
        .locator(selector)
        .first()
        .evaluate((it, pseudo) => {
          const { outlineColor, outlineStyle, outlineWidth } = getComputedStyle(it, pseudo);
          return [outlineColor, outlineStyle, outlineWidth];
        }, pseudo);
    await game.open("?heaps=5-5-5&moves=a1-b1-c1-a1");
    for (const [key, cell] of [
      [".key-own", ".taken:not(.theirs, .last)"],
      [".key-theirs", ".theirs:not(.last)"],
      [".key-last", ".last"],
    ]) {
      expect(await look(key, "::before"), key).toEqual(await look(cell));
    }
  });
}

test("the footer links to the source only where the build was given its address", async ({ game, site }) => {
  await game.open();
  await expect(game.link("Source code")).toHaveCount(0);
  site.root = "target/next-site";
  await game.open("games/");
  await expect(game.link("Source code")).toHaveAttribute("href", "http://127.0.0.1/source");
});
