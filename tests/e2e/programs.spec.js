// Play and Study are two downloads that share one page.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./support/game.js";

/** Gives the names of the programs that the page has asked for, as they grow. */
function fetched(page) {
  const names = [];
  page.on("request", (request) =>
    names.push(...(request.url().match(/(?<=nim-)(play|study)(?=_bg)/g) ?? [])),
  );
  return names;
}

for (const address of ["", "games/21/", "#present", "#guide/keys", "?help=off#learn", "#constructor"]) {
  test(`“${address}” downloads Play alone`, async ({ game, page }) => {
    const names = fetched(page);
    await game.open(address);
    expect(names).toEqual(["play"]);
  });
}

for (const address of [
  "#learn",
  "#LADDER",
  "#daily",
  "#solve/heaps=1",
  "#worksheet",
  "?help=off#class/nim",
  "#editor",
  "games/",
  "teachers/",
  "theory/",
  "tree/?heaps=2-2",
  "machine/?help=off",
  "games/21/#learn",
]) {
  test(`“${address}” downloads Study first, and does not wait for Play`, async ({ game, page }) => {
    const names = fetched(page);
    await page.route("**/nim-play_bg.wasm", () => {});
    await game.open(address);
    expect(names[0]).toBe("study");
  });
}

test("Play, starting in the background, leaves the frame to the view on show", async ({ game, page }) => {
  await game.open("?heaps=x#solve");
  await page.waitForFunction(() => sessionStorage["nim.game"]);
  await expect(page).toHaveTitle(/^Solve/);
  await expect(page.locator("nav [aria-current]")).toHaveText("Solve");
  await expect(game.notices).toContainText("is not a number");
});

test("the gallery leads back to the game of an address that opened in Study", async ({ game, page }) => {
  await game.open("?help=off");
  await game.open("?heaps=2-6-7#learn");
  await page.waitForFunction(() => sessionStorage["nim.game"].includes("2-6-7"));
  await game.link("Games").click();
  await page.waitForURL(/games\/$/);
  await game.ready();
  await expect(game.link("Learn")).toBeVisible();
  await game.link("Play").click();
  await expect(game.fact("Heaps")).toHaveText("2, 6, 7");
});

test("a player who types is given the field again after another view", async ({ game }) => {
  await game.open("?heaps=1");
  await game.type("1");
  await game.link("Solve").click();
  await game.link("Play").click();
  await game.pressNew("Next");
  await expect(game.field).toBeFocused();
});

test("Play's wasm stays within its budget", () => {
  const version = readdirSync("dist").find((name) => name.startsWith("v-"));
  expect(gzipSync(readFileSync(`dist/${version}/nim-play_bg.wasm`)).length).toBeLessThan(350_000);
});

test("a program that was fetched by mistake hands over to the other", async ({ game, page }) => {
  const names = fetched(page);
  await game.open("?utm_campaign=help#learn");
  await expect(game.step("One heap")).toBeVisible();
  expect(names).toEqual(["play", "study"]);
});

for (const first of ["?vs=friend", "?vs=friend#learn/binary"]) {
  test(`from ${first}, a game in each program outlasts Back, Forward and a reload`, async ({
    game,
    page,
  }) => {
    const expectHeaps = (heaps) => expect.poll(() => game.heaps()).toEqual(heaps);
    await game.open(first);
    await game.link("Play").click();
    await expect(game.title).toHaveText("Player 1's turn");
    await game.type("3 1");
    await page.evaluate(() => Object.assign(location, { hash: "#learn/unequal-heaps" }) && null);
    await expect(page).toHaveTitle(/unequal/);
    const [small, large] = (await game.heaps()).toSorted();
    await game.type(`${(await game.heaps()).indexOf(large) + 1} ${large - small}`);
    await expect(page.locator(".recent")).toContainText("Computer took");
    const lesson = await game.heaps();

    await page.goBack();
    await expectHeaps([3, 4, 4]);
    await expect(game.focused).toHaveText("Player 2's turn");
    await page.goForward();
    await expectHeaps(lesson);
    await game.reload();
    await expectHeaps(lesson);
    await page.goBack();
    await expectHeaps([3, 4, 4]);
    await expect(page.locator("nav [aria-current]")).toHaveText("Play");
    await page.goForward();
    await expectHeaps(lesson);
    await expect(page.locator("nav [aria-current]")).toHaveText("Learn");
  });
}

test("Back to a page that this file does not draw loads that page", async ({ game, page }) => {
  await game.open("games/21/");
  await game.select("Game", "wythoff");
  await game.reload();
  await page.goBack();
  await expect(page.locator(".page-name h2")).toHaveText("The game of 21");
});

test("a game outlasts a visit to Study even where the tab can store nothing", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", { get: () => null }));
  await game.open("?vs=friend");
  await game.type("3 1");
  await game.link("Solve").click();
  await expect(game.focused).toHaveText("Solve");
  await game.link("Play").click();
  await expect(game.fact("Heaps")).toHaveText("3, 4, 4");
});

test("Solve's link to the board starts afresh, before Play has been fetched and after", async ({
  game,
  page,
}) => {
  await game.open("?heaps=2-7");
  await game.type("2 1");
  await page.goto("about:blank");
  const held = new Promise((hold) => page.route("**/nim-play_bg.wasm", hold));
  await game.open("#solve/heaps=2-7");
  for (const isFirst of [true, false]) {
    await page.getByRole("link", { name: "Play this" }).click();
    if (isFirst) await (await held).continue();
    await expect(game.fact("Heaps")).toHaveText("2, 7");
    await game.type("2 1");
    await expect(game.fact("Move")).toHaveText("3");
    await page.goBack();
  }
  await page.goForward();
  await expect(game.fact("Move")).toHaveText("3");
});

test("the wait for the other program says so, and can be left", async ({ game, page }) => {
  const held = new Promise((hold) => page.route("**/nim-study_bg.wasm", hold));
  await game.open();
  await game.link("Learn").click();
  await expect(page.getByText("Setting out the stones")).toBeVisible();
  await expect(page.locator("html")).not.toHaveAttribute("data-ready");
  await game.link("Play").click();
  await game.stone(1, 1).click();
  await (await held).continue();
  await page.locator("#study-root").waitFor({ state: "attached" });
  await expect(game.stone(1, 1)).toBeFocused();
  await expect(game.picked).toHaveCount(3);
  await expect(page.getByText("Setting out the stones")).toHaveCount(0);
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load/ });

  test("where the other program cannot be fetched, the game goes on, and Retry keeps it", async ({
    game,
    page,
  }) => {
    await game.open("?vs=friend");
    await page.route("**/nim-study*", (route) => route.abort());
    for (const move of ["1 1", "2 1"]) {
      await game.link("Play").click();
      await game.type(move);
      await game.link("Learn").click();
      await expect(page.getByRole("alert").filter({ hasText: "could not be loaded" })).toBeVisible();
    }
    await page.unrouteAll();
    await game.button("Retry").click();
    await game.step("One heap").waitFor();
    await game.link("Play").click();
    await expect(game.fact("Heaps")).toHaveText("2, 3, 5");
  });
});

test("what the releases stored opens in both programs", async ({ game, page }) => {
  const sample = (name) => [`nim.${name}`, readFileSync(`tests/fixtures/${name}-v1.json`, "utf8")];
  await game.open("teachers/");
  await page.evaluate(
    ([local, session]) => {
      for (const [key, text] of local) localStorage.setItem(key, text);
      for (const [key, text] of session) sessionStorage.setItem(key, text);
    },
    [["wins", "lessons"].map(sample), ["game", "tab"].map(sample)],
  );
  await game.open("?heaps=random&vs=friend");
  await expect(game.fact("Heaps")).toHaveText("5, 7, 6");
  await expect(game.button("Redo")).toBeEnabled();
  await game.select("Opponent", "computer");
  await expect(game.fact("Saved wins")).toContainText("2");
  await expect(game.fact("This session")).toHaveText("1 won, 0 lost");
  await game.link("Learn").click();
  await expect(game.step("One heap")).toContainText("Done");
  await page.getByText("When the last stone loses", { exact: true }).first().click();
  await page.locator("[href='#learn/misere']").click();
  await expect(page.locator(".task")).toContainText("Game 2 of 3.");
  await expect(game.notices).toHaveCount(0);
});
