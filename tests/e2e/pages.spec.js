// support/next-content.js adds a page and a language to the second site, with no change to any Rust.
import { expect, test } from "./support/game.js";

test.use({ serviceWorkers: "allow" });
test.beforeEach(({ site }) => {
  site.root = "target/next-site";
});

test("a page in a subfolder is drawn with its own game, and plays offline", async ({ game, page, site }) => {
  const arrive = await game.openEarly("more/pairs/?fbclid=x");
  await expect(page.locator(".stone:visible")).toHaveCount(4);
  await arrive();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  site.close();
  await game.reload();
  await game.type("1 1");
  await expect(game.fact("Heaps")).toHaveText("1, 2");
  await game.open();
  await expect(game.fact("Heaps")).toHaveText("3, 4, 5");
});

test("a language is a folder, and English stands in for what it lacks", async ({ game, page }) => {
  await game.open("eo/more/pairs/");
  await expect(page.locator("html")).toHaveAttribute("lang", "eo");
  await game.type("prenu 1 from heap 2");
  await expect(game.title).toHaveText("Vico de \u2068Player \u20682\u2069\u2069");
  await game.link("Learn").click();
  await expect(page.getByRole("link", { name: "Unu amaso" })).toBeVisible();
});

test("a language that is written from the right mirrors the page, and not the board", async ({
  game,
  page,
}) => {
  await game.open("eo/");
  const left = async (target) => (await target.boundingBox()).x;
  expect(await left(page.locator(".side"))).toBeLessThan(await left(page.locator(".game-panel")));
  expect(await left(page.locator("nav"))).toBeLessThan(await left(page.locator("h1")));
  expect(await left(page.locator("[data-cell='0-0']"))).toBeLessThan(
    await left(page.locator("[data-cell='0-1']")),
  );
});
