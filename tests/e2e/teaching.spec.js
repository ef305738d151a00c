// Present, printing, and worksheets.
import { expect, TEN_HEAPS, test } from "./support/game.js";
import { ink, print } from "./support/paper.js";
import { scan } from "./support/scan.js";

const CONTROLS = /New game|Undo|Copy link|Type a move|Change|Another sheet|Add another|Next:|Take \d Take/;
const isRound =
  (least) =>
  ({ width, height }) =>
    width >= least && width < 200 && Math.abs(width - height) <= 2;
const isSquare = ({ width, height }) => height > 35 && width >= height && width < 1.5 * height;
const isMatch = ({ width, height }) => height > 50 && width > 5 && width < height / 3;

test.describe("on paper, from dark mode", () => {
  test.use({ colorScheme: "dark" });

  for (const [address, count, isPiece, pieces, says] of [
    ["", 1, isRound(30), 12, "Last stone wins"],
    ["?moves=a1-b2&vs=friend", 1, isRound(30), 9, "Player 2 took 2"],
    [TEN_HEAPS, 2, isRound(17), 310, "Heap 10"],
    ["?game=turtles", 1, isRound(30), 7, "Flip a head"],
    ["games/fort-boyard/", 1, isMatch, 20, "Go first and take 3"],
    ["games/race-to-100/", 2, isSquare, 100, "Why it works"],
  ]) {
    test(`${address.slice(0, 30) || "Play"} prints its whole board on one page, in black`, async ({
      game,
      page,
    }) => {
      await game.open(address);
      const pages = await print(page);
      const { patches, isColoured } = ink(pages[0].png);
      const inTray = patches.slice(patches.findIndex(({ width }) => width > 500) + 1);
      expect([inTray.filter(isPiece).length, isColoured]).toEqual([pieces, false]);
      expect(pages.length).toBeLessThanOrEqual(count);
      const text = pages.map((it) => it.text).join(" ");
      expect(text).toContain(says);
      expect(text).not.toMatch(CONTROLS);
      await expect(page.locator(".trick[open]")).toHaveCount(0);
    });
  }

  for (const [address, count, says] of [
    ["#learn/one-heap", 1, "Take it all"],
    ["#solve/heaps=1-11&game=kayles", 1, "Kayles. Last move wins. Read 2 heaps"],
    ["#guide", 4, "Why it works"],
  ]) {
    test(`${address} prints its words and no controls`, async ({ game, page }) => {
      await game.open(address);
      if (address.includes("learn")) await game.type("5");
      await page.getByText(says.split(". ").at(-1)).filter({ visible: true }).first().waitFor();
      const pages = await print(page);
      expect(pages.length).toBeLessThanOrEqual(count);
      expect(pages.map((it) => it.text).join(" ")).toContain(says);
      expect(ink(pages[0].png).isColoured).toBe(false);
      if (count === 1) expect(pages[0].text).not.toMatch(CONTROLS);
    });
  }

  test("the page for teachers prints each plan on a page, with its answers", async ({ game, page }) => {
    await game.open("teachers/");
    const pages = await print(page);
    expect(
      pages.map(({ text }) => text.match(/5 and 1|by copying|curve is flat|Hiding the answers|Start this/g)),
    ).toEqual([["5 and 1"], ["by copying"], ["curve is flat"], ["Hiding the answers"]]);
    expect(ink(pages[0].png).isColoured).toBe(false);
  });

  for (const name of ["subtraction", "race", "nim", "wythoff"]) {
    test(`the largest ${name} worksheet is one page and its key another, on A4 and Letter`, async ({
      game,
      page,
    }) => {
      await game.open(`#worksheet/game=${name}&difficulty=hard&rules=misere&sheet=7`);
      await page.getByRole("img", { name: "QR code" }).waitFor();
      const pieces = await page.locator(".drawing i").count();
      for (const format of ["A4", "Letter"]) {
        const [sheet, key, ...more] = await print(page, format);
        expect([/Key|Go second/.test(sheet.text), key.text.startsWith("Key"), more.length]).toEqual([
          false,
          true,
          0,
        ]);
        expect(sheet.text).not.toMatch(CONTROLS);
        expect([sheet.text, key.text]).toEqual([
          expect.stringMatching(/Why do you win/),
          expect.stringMatching(/For example, board/),
        ]);
        expect(ink(sheet.png).patches.filter(isRound(11)).length).toBeGreaterThanOrEqual(pieces);
      }
    });
  }
});

test("a worksheet is chosen by keyboard, and its QR code opens the first board without answers", async ({
  game,
  page,
}) => {
  await game.open("teachers/");
  await game.link("Worksheet").click();
  await page.getByLabel("Difficulty").waitFor();
  await game.select("Game", "nim");
  const before = page.url();
  await game.tabTo(game.button("Another sheet"));
  await game.press("Enter");
  await expect(game.speech).toContainText("Made another sheet.");
  expect(page.url()).not.toBe(before);
  const board = await page.locator(".drawing").first().getAttribute("aria-label");
  await game.reload();
  const code = page.getByRole("img", { name: "QR code" });
  await code.evaluate((image) => image.style.setProperty("width", "300px"));
  await page.goto(await scan(code));
  await game.ready();
  expect(`Heaps ${await game.fact("Heaps").textContent()}.`).toBe(board);
  await expect(game.button("Hint")).toHaveCount(0);
});

for (const [width, height] of [
  [1920, 1080],
  [1024, 768],
]) {
  test(`Present fills a screen of ${width} px with the whole of any board`, { tag: "@layout" }, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const query of [
      "?heaps=3",
      "?game=subtraction&pieces=matches",
      "?to=100&take=1to10",
      "?game=mixed",
    ]) {
      await game.open(`${query}#present`);
      for (const part of [
        game.title,
        page.locator(".rule"),
        page.locator(".cell").last(),
        game.button("Exit"),
      ])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      const [panel, title] = [
        await page.locator(".game-panel").boundingBox(),
        await game.title.boundingBox(),
      ];
      expect((panel.width * panel.height) / (width * height)).toBeGreaterThan(0.85);
      expect(title.height).toBeGreaterThan(height / 18);
      await expect(page.getByText("can win from here")).toHaveCount(0);
    }
  });
}

for (const isRefused of [false, true]) {
  test(`Present is begun, played and ended by keyboard where full screen is ${isRefused ? "refused" : "given"}`, async ({
    game,
    page,
  }) => {
    await game.open("?heaps=5&game=subtraction&vs=friend");
    if (isRefused)
      await page.evaluate(
        () =>
          Object.assign(Element.prototype, { requestFullscreen: () => Promise.reject(new TypeError()) }) && 0,
      );
    await game.share("view-present");
    await expect(game.title).toBeFocused();
    await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(!isRefused);
    for (const name of ["Take 1", "Earlier games", "4", "Check the traps"]) {
      await game.tabTo(game.button(name));
      await game.press("Enter");
    }
    await expect(game.speech).toContainText("4 is a trap.");
    await game.pressNew("Class link");
    await expect(page.getByRole("dialog")).toContainText("?heaps=5&game=subtraction&vs=friend&help=off");
    await game.pressNew("Close");
    await game.pressNew("Exit");
    await expect(game.fact("Heaps")).toHaveText("4");
    await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
  });
}
