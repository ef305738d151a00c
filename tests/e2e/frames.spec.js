// The site in a frame of a course page.
import { readFileSync } from "node:fs";
import { expect, Game, test } from "./support/game.js";
import { serve } from "./support/server.js";

/** Opens a page of the same host, and gives the game in each of its frames. */
async function host({ page, site }, body) {
  const html = `<!doctype html><link rel="icon" href="data:,">${body}`;
  site.tamper = (path, file) => (path === "icon-512.png" ? { html } : file);
  await page.goto(`${site.url}icon-512.png`);
  return framed(page, site);
}

async function framed(page, site) {
  const games = page
    .mainFrame()
    .childFrames()
    .map((frame) => new Game(frame, site));
  for (const game of games) await game.ready();
  return games;
}

const frame = (address) => `<iframe src="./${address}" width="700" height="600"></iframe>`;
const type = async (game, text) => {
  await game.field.fill(text);
  await game.field.press("Enter");
};

test("two frames of one page, even at one address, each keep their own game", async ({
  game,
  page,
  site,
}) => {
  const [first, second] = await host(game, frame("?vs=friend").repeat(2));
  await type(first, "1 1");
  await type(second, "2 2");
  await expect(second.fact("Heaps")).toHaveText("3, 2, 5");
  await page.reload();
  const heaps = (await framed(page, site)).map((it) => it.fact("Heaps").textContent());
  expect(await Promise.all(heaps)).toEqual(["2, 4, 5", "3, 2, 5"]);
});

const far = (address) => `<input autofocus><div style="height: 1800px"></div>${frame(address)}`;
const hostState = (page) => page.evaluate(() => [scrollY, document.activeElement.tagName]);

test("the computer's moves neither scroll the host nor take its focus", async ({ game, page }) => {
  await game.stopClock();
  const [inner] = await host(game, far("?heaps=1-1-1&seat=second"));
  await game.endPause();
  await expect(inner.fact("Move")).toHaveText("2");
  expect(await hostState(page)).toEqual([0, "INPUT"]);
  await inner.page.locator(".stone").first().dblclick();
  await page.locator("input").click();
  await game.endPause();
  await expect(inner.title).toHaveText("Computer wins");
  expect(await hostState(page)).toEqual([0, "INPUT"]);
});

test("a section of the Guide scrolls its frame alone", async ({ game, page }) => {
  const [inner] = await host(game, far("#guide/proof"));
  const top = () =>
    inner.page
      .getByRole("heading", { name: "Why it works" })
      .evaluate((it) => it.getBoundingClientRect().top);
  await expect.poll(async () => Math.abs(await top())).toBeLessThan(30);
  expect(await hostState(page)).toEqual([0, "INPUT"]);
});

test("the manual's frame, as written, can play, print, share and back up", async ({ page, site }) => {
  const sample = readFileSync("docs/hosting.md", "utf8").match(/<iframe.*?<\/iframe>/s)[0];
  // Another origin, so that the frame has only what the sample allows.
  const course = await serve("dist");
  course.tamper = () => ({ html: sample.replace("https://example.org/games/nim/", site.url) });
  await page.goto(course.url);
  course.close();
  const [inner] = await framed(page, site);
  await type(inner, "4 1");
  await expect(inner.fact("Move")).toHaveText("3");
  expect(sample).toMatch(/sandbox=".*allow-downloads/s);
  expect(sample).toMatch(/allow=".*web-share/s);
  const printed = await inner.page.evaluate(
    () =>
      new Promise((resolve) => [
        addEventListener("beforeprint", () => resolve(true)),
        print(),
        resolve(false),
      ]),
  );
  expect(printed).toBe(true);
});
