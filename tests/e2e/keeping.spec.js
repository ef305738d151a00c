// Nothing that a player has begun or won is lost.
import { readFileSync } from "node:fs";
import { expect, Game, PHONE, test } from "./support/game.js";

const another = async (game) => new Game(await game.page.context().newPage(), game.site);

test("ten wins in each of two tabs, at the same instants, all count", async ({ game }) => {
  const tabs = [game, await another(game)];
  for (const tab of tabs) await tab.open("?heaps=1");
  for (let round = 1; round <= 10; round++) {
    for (const tab of tabs) await tab.stone(1, 1).press("Enter");
    const winAt = (instant) => {
      while (Date.now() < instant);
      document.querySelector(".stone").click();
    };
    const instant = Date.now() + 150;
    await Promise.all(tabs.map((tab) => tab.page.evaluate(winAt, instant)));
    for (const tab of tabs) {
      await expect(tab.fact("Saved wins")).toHaveText(`${2 * round}`);
      await tab.pressNew("New game");
    }
  }
  await game.reload();
  await expect(game.fact("Saved wins")).toHaveText("20");
});

test("a game in a duplicated tab counts once", async ({ game, page, site }) => {
  await game.open("?heaps=2");
  const opened = page.waitForEvent("popup");
  await page.evaluate(() => void window.open(location.href));
  const copy = new Game(await opened, site);
  await copy.ready();
  await game.type("2");
  await expect(copy.fact("Saved wins")).toHaveText("1");
  await copy.type("2");
  await expect(copy.page.locator(".result")).toContainText("already recorded");
  await expect(copy.fact("Saved wins")).toHaveText("1");
});

test("games on two pages outlast Back and their tab", async ({ game, page }) => {
  await game.open("?vs=friend");
  await game.type("1 1");
  await game.link("Games").click();
  await page.locator("a[href$='games/21/']").click();
  await game.ready();
  await game.type("2");
  await expect(game.fact("Move")).toHaveText("3");
  await page.goBack();
  await page.goBack();
  await expect(game.fact("Heaps")).toHaveText("2, 4, 5");

  const later = await another(game);
  await page.close();
  await later.open("games/21/");
  await expect(later.fact("Heaps")).toHaveText("21");
  await later.pressNew("Resume last game");
  await expect(later.fact("Move")).toHaveText("3");
  await expect(later.focused).toHaveClass("stone");
  await later.page.getByText("Unfinished games (1)").click();
  await later.button("Nim 3, 4, 5, move 2 Heaps 2, 4, 5. A friend [A-Z][a-z]{2} \\d").click();
  await expect(later.fact("Heaps")).toHaveText("2, 4, 5");
  await later.pressNew("Drop: 21 stones");
  await expect(later.page.locator(".unfinished")).toHaveCount(0);
  await expect(later.focused).toHaveCount(1);
});

test("the file's board never shows in place of a game that will be resumed", async ({ game }) => {
  await game.open("games/21/");
  await game.type("2");
  const arrive = await game.openEarly("games/21/?fbclid=x");
  await expect(game.page.getByText("Setting out the stones")).toBeVisible();
  await expect(game.page.locator(".stone").first()).toBeHidden();
  await arrive();
  await expect(game.fact("Move")).toHaveText("3");
});

test("a backup is a file that restores elsewhere, and a wrong one changes nothing", async ({
  game,
  page,
  browser,
  site,
}) => {
  await game.open("?heaps=1");
  await game.type("1");
  await page.getByText("All saved wins").click();
  await game.link("Keep a copy of your progress").click();
  await game.ready();
  await expect(game.button("Back up")).toBeInViewport();
  const download = page.waitForEvent("download");
  await game.pressNew("Back up");
  expect((await download).suggestedFilename()).toMatch(/^nim-backup-\d{4}-\d\d-\d\d\.json$/);
  const text = readFileSync(await (await download).path(), "utf8");

  const other = new Game(await browser.newPage({ serviceWorkers: "block" }), site);
  await other.open("games/");
  for (const [content, says] of [
    [" ".repeat(1_000_001), "larger than 1 MB"],
    [text.slice(0, -20), "damaged or cut short"],
    [`\ufeff${text.replaceAll("\n", "\r\n")}`, "Restored."],
    [text, "already has all"],
  ]) {
    const chooser = other.page.waitForEvent("filechooser");
    await other.pressNew("Restore");
    await (await chooser).setFiles({
      name: "a.json",
      mimeType: "application/json",
      buffer: Buffer.from(content),
    });
    await expect(other.speech).toContainText(says);
  }
  await other.open();
  await expect(other.fact("Saved wins")).toHaveText("1");
  await other.page.close();
});

test("a day's puzzles that are done give way at midnight, in a window that is left in view", async ({
  game,
  page,
}) => {
  await page.clock.install({ time: new Date(2026, 11, 25, 23, 50) });
  await game.open("#daily");
  for (const _puzzle of Array(5)) {
    await game.type("1 1");
    await page.locator(".moves .main").press("Enter");
  }
  await expect(game.title).toContainText("of 5 right");
  await page.clock.fastForward("11:00");
  await game.pressNew("Today's are ready");
  await expect(game.title).toHaveText("Puzzle 1 of 5");
});

test("Solve writes its address once, when typing rests", async ({ game, page }) => {
  await game.openPaused("#solve");
  await game.settled();
  await page.evaluate(() => {
    const write = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...given) => write(...given, window.writes++);
  });
  await page.getByLabel("Position").pressSequentially("10 20 30 40");
  await expect(page.getByText("Read 4 heaps: 10, 20, 30, 40")).toBeVisible();
  await game.endPause();
  await expect(page).toHaveURL(/heaps=10-20-30-40&/);
  expect(await page.evaluate(() => window.writes)).toBe(1);
});

test("the canonical address is named only while it loses nothing", async ({ game, page, site }) => {
  const canonical = page.locator("link[rel=canonical]");
  await game.open("games/21/");
  await expect(canonical).toHaveAttribute("href", `${site.url}games/21/`);
  await game.select("Level", "easy");
  await expect(canonical).toHaveCount(0);
  await game.select("Level", "perfect");
  await expect(canonical).toHaveCount(1);
  await game.link("Guide").click();
  await expect(canonical).toHaveCount(0);
  await game.openEarly("?help=off");
  await expect(canonical).toHaveCount(0);
});

test("a second press while the share sheet is open sends nothing", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.share = () =>
      new Promise((_sent, fail) => {
        if (window.cancel) fail(new DOMException("", "InvalidStateError"));
        window.cancel ??= () => fail(new DOMException("", "AbortError"));
      });
  });
  await game.open("?vs=link");
  await game.type("1 1");
  await game.button("Send your move").dblclick();
  await page.evaluate(() => window.cancel());
  await expect(game.speech).toContainText("Nothing was sent");
  await expect(page.locator(".moves button:visible")).toHaveText(["Send your move", "Copy the message"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Done leaves the form open on a refusal, until it has been seen", async ({ game, page }) => {
    await game.open();
    await game.openSetup();
    await page.getByLabel("Custom heaps").fill("10 20 40");
    await page.getByText("Done", { exact: true }).tap();
    await expect(game.notices).toContainText("“40” is over the limit");
    await expect(game.notices).toBeVisible();
    await page.getByText("Done", { exact: true }).tap();
    await expect(page.getByLabel("Custom heaps")).toBeHidden();
  });
});

test("the four buttons after a last move stay within their row", { tag: "@layout" }, async ({
  game,
  page,
}) => {
  await page.addInitScript(() => Object.assign(navigator, { async share() {} }));
  await game.open("?heaps=3&vs=link");
  await game.type("3");
  await game.pressNew("Send your move");
  await expect(page.locator(".moves button:visible")).toHaveCount(4);
  for (const [width, height] of [
    [320, 568],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await page.locator(".moves").evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
  }
});
