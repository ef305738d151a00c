// What has the focus is in view, and what is drawn is steady and legible.
import { PNG } from "pngjs";
import { expect, PHONE, test } from "./support/game.js";
import { print } from "./support/paper.js";

const LONG_GAME = "?heaps=5-5&level=perfect&moves=a1-b1-a1-b1-a1-b1-a1-b1-a1-b1";
const top = async (locator) => (await locator.boundingBox()).y;

test("a move of the list that is pressed stays in view", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await game.open(LONG_GAME);
  await game.pressNew("Review");
  await page.locator(".move-list button").nth(8).press("Enter");
  await expect(game.title).toHaveText("Move 9 of 10");
  await expect(game.focused).toBeInViewport({ ratio: 0.95 });
});

test("at 400% zoom, a tool that is pressed stays in view", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await game.open("?vs=friend&moves=a1");
  for (const [name, says] of [
    ["Hint", "win"],
    ["Undo", "Undone"],
    ["New game", "New game"],
  ]) {
    await game.pressNew(name);
    await expect(game.speech).toContainText(says);
    await expect(game.button(name)).toBeFocused();
    await expect(game.focused).toBeInViewport({ ratio: 0.95 });
  }
});

test("the focus is kept after Set, Resume, Try again and Clear", async ({ game, page }) => {
  await game.open("?level=perfect");
  await game.type("1 1");
  await game.openSetup();
  await page.getByLabel("Custom heaps").fill("1 2");
  await game.pressNew("Set");
  await expect(game.button("Set")).toBeFocused();
  await page.locator(".setup > summary").press("Enter");
  await game.pressNew("Resume last game");
  await expect(game.field).toBeFocused();
  await game.open(LONG_GAME);
  await game.pressNew("Review");
  await game.pressNew("Try again");
  await expect(game.focused).toHaveClass("stone");
  await game.open("?heaps=1");
  await game.type("1");
  await page.getByText("All saved wins").click();
  await game.pressNew("Clear saved wins");
  await game.pressNew("Yes, clear");
  await expect(game.button("Clear saved wins")).toBeFocused();
});

test("the ring on a small stone has a dark edge against the stone", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await game.open(`?heaps=${Array(10).fill(7).join("-")}`);
  const stone = page.locator(".stone[tabindex='0']");
  const darkShare = async () => {
    const { data, width } = PNG.sync.read(await stone.screenshot());
    const pixels = Array.from({ length: data.length / 4 }, (_, at) => at);
    const isInside = (at) =>
      Math.hypot((at % width) - width / 2, Math.floor(at / width) - width / 2) < width / 2 - 3;
    return pixels.filter((at) => isInside(at) && data[4 * at + 1] < 90).length / width;
  };
  const before = await darkShare();
  await game.tabTo(stone);
  expect((await darkShare()) - before).toBeGreaterThan(3);
});

test("Backspace clears the pick, and a stone is described by reference", async ({ game, page }) => {
  await game.open();
  await game.stone(2, 2).press("Enter");
  await expect(game.stone(2, 2)).toHaveAccessibleDescription(/takes 3/i);
  await expect(page.locator("[aria-description]")).toHaveCount(0);
  await game.press("Backspace");
  await expect(game.picked).toHaveCount(0);
  await game.press("?");
  await expect(game.speech).toContainText("Backspace");
  await expect(page.locator("meta[name=darkreader-lock]")).toHaveCount(1);
});

test("Full screen is offered only where it can work", async ({ game, page }) => {
  await game.open("#present");
  await expect(game.button("Full screen")).toBeVisible();
  await page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: undefined }));
  await game.reload();
  await expect(game.button("Full screen")).toBeHidden();
});

test("Solve prints every row, and the total once", async ({ game, page }) => {
  await game.open(`#solve/heaps=${Array.from({ length: 60 }, (_, at) => at + 101).join("-")}`);
  await game.button("Show every line").waitFor();
  const text = (await print(page)).map((sheet) => sheet.text).join(" ");
  expect(text).toMatch(/\b160 1010 0000/);
  expect(text.match(/Nim-sum/g)).toHaveLength(1);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("the trick has a way back to the game as it stands", async ({ game, page }) => {
    await game.open("games/marienbad/?vs=friend");
    await game.type("4 2");
    await game.button("How to win").tap();
    await expect(game.title).not.toBeInViewport();
    await game.button("Back to the game").first().tap();
    await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
    await expect(game.fact("Heaps")).toHaveText("1, 3, 5, 5");
  });

  test("a review's buttons stay put @layout", async ({ game }) => {
    await game.open("?level=perfect&moves=c1-a3-b2-c2-b2-c2");
    await game.pressNew("Review");
    await game.press("Home");
    const tops = new Set();
    for (let move = 1; move <= 6; move++) {
      await expect(game.title).toHaveText(`Move ${move} of 6`);
      tops.add((await top(game.button("Next"))) - (await top(game.title)));
      await game.pressNew("Next");
    }
    expect([...tops]).toHaveLength(1);
  });

  test("the headings of wide columns do not touch @layout", async ({ game, page }) => {
    await game.open("?parts=n31-n30-w20x31-w31x29-n17-n9");
    const gaps = await page.locator(".explain thead .bit").evaluateAll((headings) => {
      const boxes = headings.map((heading) => {
        const range = new Range();
        range.selectNodeContents(heading);
        return range.getBoundingClientRect();
      });
      return boxes.slice(1).map((box, at) => box.left - boxes[at].right);
    });
    expect(gaps).toHaveLength(5);
    expect(Math.min(...gaps)).toBeGreaterThan(3);
  });
});
