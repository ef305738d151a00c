// The gallery, the game pages, and the boards that they brought: one pile, races and matches.
import { existsSync, readFileSync } from "node:fs";
import { expect, PHONE, test } from "./support/game.js";

const FOLDERS = JSON.parse(readFileSync("site/pages.json", "utf8")).map(({ folder }) => folder);
const TERMS_OF_ART = /nim-sum|binary|grundy|misère|subtraction|revers|xor|heap 1/i;

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a newcomer gets from the gallery to beating Perfect at 21, meeting no term of art", async ({
    game,
    page,
  }) => {
    const expectPlainWords = async () => {
      const text = await page.locator("body").innerText();
      // A stone's row has a name for screen readers, which is not drawn.
      expect(text.replace(await page.locator("[role=rowheader]").innerText(), "")).not.toMatch(TERMS_OF_ART);
    };
    await game.open();
    await game.link("Games").tap();
    await page.getByRole("link", { name: "The game of 21" }).tap();
    await page.waitForURL(/games\/21\/$/);
    await game.ready();
    await expectPlainWords();
    await expect(page.locator(".told").first()).toBeHidden();
    await game.playOut(() => game.button("Take 2").press("Enter"));
    await expect(game.title).toHaveText("Computer wins");

    await game.button("Show me the trick").tap();
    await expect(page.locator(".told").first()).toBeInViewport();
    await expectPlainWords();
    const [opening, round] = (await page.locator(".told").first().textContent()).match(/\d+/g);
    await game.link("Try it from the start").first().tap();
    await expect(game.button("Take 1")).toBeInViewport();
    await game.playOut(async () => {
      const theirs = (await page.locator(".recent").textContent()).match(/Computer took (\d)/);
      await game.button(`Take ${theirs ? round - theirs[1] : opening}`).tap();
    });
    await expect(game.title).toHaveText("You win");
    await expect(page).toHaveURL(/games\/21\/$/);
    await expectPlainWords();
  });

  for (const folder of FOLDERS) {
    test(`${folder} is drawn in its file, whole in the first screen, and does not move`, async ({
      game,
      page,
    }) => {
      await game.stopClock();
      const arrive = await game.openEarly(folder);
      const parts = page.locator(".page-name, .cell, .moves button:visible");
      const boxes = () =>
        parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
      for (const part of [parts.first(), page.locator(".cell").last(), parts.last()])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      const before = await boxes();
      await arrive();
      expect(await boxes()).toEqual(before);
      await expect(page).toHaveURL(game.site.url + folder);
    });
  }
});

for (const [width, height] of [
  [320, 568],
  [844, 340],
  [1366, 650],
]) {
  test(`at ${width} px one pile wraps in whole patterns, and its trick is one tap away`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const [folder, lengths] of [
      ["21", [7, 21]],
      ["fort-boyard", [5, 10, 20]],
      ["race-to-100", [10, 20]],
    ]) {
      await game.open(`games/${folder}/`);
      const tops = await page.locator(".cell").evaluateAll((cells) => cells.map((cell) => cell.offsetTop));
      expect(lengths).toContain(tops.filter((top) => top === tops[0]).length);
      await game.button("How to win").click();
      await expect(page.locator(".told").first()).toBeInViewport();
    }
  });
}

test("a race is played by keys and spoken, and its track shows who said what", async ({ game, page }) => {
  await game.open("?game=race&to=23&take=1to4&vs=friend");
  await game.tabTo(game.button("Number 1 of 23"));
  await game.press("3");
  await expect(game.focused).toHaveAccessibleName("Number 3 of 23");
  await expect(game.focused).toHaveAccessibleDescription("Adds 3");
  await game.press("Enter", "Enter");
  await expect(game.speech).toHaveText("Player 1 added 3. The total is 3. Player 2's turn.");
  await expect(game.focused).toHaveAccessibleName("Number 4 of 23");
  await game.button("Add 2").press("Enter");
  await expect(game.fact("Total")).toHaveText("5");
  await expect(game.button("Add 2")).toBeFocused();
  await expect(page.locator(".taken")).toHaveCount(5);
  await expect(page.locator(".taken.theirs")).toHaveCount(2);
});

test("the legend's samples are round beside stones, and upright beside matches", async ({ game, page }) => {
  const shapes = () =>
    page.locator(".legend span").evaluateAll((samples) =>
      samples.map((sample) => {
        const { width, height } = getComputedStyle(sample, "::before");
        return Number.parseFloat(width) < Number.parseFloat(height) ? "upright" : "round";
      }),
    );
  await game.open();
  await expect.poll(shapes).toEqual(Array(4).fill("round"));
  await game.select("Pieces", "matches");
  await expect.poll(shapes).toEqual(Array(4).fill("upright"));
});

test("a double click on an amount plays one move", async ({ game }) => {
  await game.open("?game=subtraction&vs=friend");
  await game.button("Take 2").dblclick();
  await game.type("1");
  await expect(game.fact("Heaps")).toHaveText("18");
});

test("a tap on an amount before the game is ready is played", async ({ game }) => {
  const arrive = await game.openEarly("games/race-to-100/");
  await game.button("Add 7").click();
  await arrive();
  await expect(game.speech).toContainText("You added 7.");
});

test("another game takes Play's address, where links and later downloads still work", async ({
  game,
  page,
  site,
}) => {
  await game.open("games/marienbad/");
  await game.link("Learn").click();
  await game.link("Play").click();
  await expect(page.getByRole("article").getByText("Matches lie in rows")).toBeVisible();
  await game.select("Game", "wythoff");
  await expect(page).toHaveURL(
    `${site.url}?game=wythoff&pieces=matches&rules=misere&level=perfect&seat=second`,
  );
  await expect(page.locator(".page-name, .about:visible")).toHaveCount(0);
  await game.share("qr-code");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await game.press("Escape");
  await page.goBack();
  await expect(page.locator(".page-name h2")).toHaveText("Marienbad");
  await page.goForward();
  await game.link("Games").click();
  await expect(page).toHaveURL(`${site.url}games/`);
});

test("the Guide leads to the gallery from a game's page", async ({ game, page, site }) => {
  await game.open("games/31/#guide/beyond");
  await page.locator(".guide").getByRole("link", { name: "Games", exact: true }).click();
  await expect(page).toHaveURL(`${site.url}games/`);
  await expect(page.locator("nav [aria-current]")).toHaveText("Games");
});

test("a page with the answers hidden keeps its trick back", async ({ game, page }) => {
  await game.open("games/21/?help=off");
  await expect(game.fact("Heaps")).toHaveText("21");
  await expect(page.locator(".trick:visible")).toHaveCount(0);
});

for (const [lack, options] of [
  ["scripts", { javaScriptEnabled: false }],
  ["WebAssembly", {}],
]) {
  test.describe(() => {
    test.use(options);
    test(`the gallery and a trick can be read without ${lack}`, async ({ page, site }) => {
      await page.addInitScript(() => delete window.WebAssembly);
      await page.goto(`${site.url}games/`);
      await page.getByRole("link", { name: "Fort Boyard" }).click();
      await page.getByText("The trick", { exact: true }).click();
      await expect(page.getByText("Go first and take 3.")).toBeVisible();
      await expect(page.locator(".traps li")).toHaveText(["17", "13", "9", "5", "1"]);
    });
  });
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  test("after one visit to any page, all of them work offline", async ({ game, page, site }) => {
    await game.open("games/wythoff/");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    site.close();
    await game.link("Games").click();
    await page.getByRole("link", { name: "Race to 23" }).click();
    await game.button("Add 3").click();
    await expect(game.speech).toContainText("You added 3.");
  });
});

test("each page has its own title, description, address and picture, and is in the sitemap", async ({
  page,
}) => {
  const [built, address] = ["target/next-site", "http://127.0.0.1/next/"];
  const seen = new Set();
  for (const folder of ["", "games/", ...FOLDERS]) {
    const [canonical, title, description, picture] = await page.evaluate(
      (html) => {
        const { title, head, documentElement } = new DOMParser().parseFromString(html, "text/html");
        const tags = ["[name=description]", "[property='og:image']"].map((it) => head.querySelector(it));
        return [documentElement.dataset.canonical, title, ...tags.map((tag) => tag.content)];
      },
      readFileSync(`${built}/${folder}index.html`, "utf8"),
    );
    expect(canonical).toBe(address + folder);
    expect(existsSync(picture.replace(address, `${built}/`))).toBe(true);
    expect(readFileSync(`${built}/sitemap.xml`, "utf8")).toContain(`<loc>${canonical}</loc>`);
    for (const own of [title, description, picture]) seen.add(own);
  }
  expect(seen.size).toBe(33);
  expect(existsSync("dist/sitemap.xml")).toBe(false);
});
