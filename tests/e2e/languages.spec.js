// Each language's pages, choosing one, and keeping it for use offline.
import { readFileSync } from "node:fs";
import { expect, Game, test } from "./support/game.js";
import { playScene, SCENES } from "./support/in-view.js";
import { TRANSLATIONS, word } from "./support/locales.js";
import { print } from "./support/paper.js";
import { axeFaults } from "./support/states.js";
import { cutOff } from "./support/text.js";

const offer = (page) => page.locator(".language-offer a");
const choose = async (game, code) => {
  await game.page
    .locator("footer")
    .getByRole("link", { name: word(code, "language-name") })
    .click();
  await game.page.locator(`html[lang=${code}][data-ready]`).waitFor();
};

for (const code of TRANSLATIONS) {
  test(`a page's file is drawn in its language, and names the others: ${code}`, async ({
    game,
    page,
    site,
  }) => {
    await game.openEarly(`${code}/games/21/`);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
    await expect(page.locator(".stone:visible")).toHaveCount(21);
    await expect(game.button(word(code, "how-to-win"))).toBeVisible();
    await expect(page.locator("footer")).toContainText(word(code, "translation-note"));
    const alternates = await page
      .locator("link[rel=alternate]")
      .evaluateAll((all) => all.map((it) => [it.hreflang, it.href]));
    expect(Object.fromEntries(alternates)).toEqual({
      ...Object.fromEntries(TRANSLATIONS.map((other) => [other, `${site.url}${other}/games/21/`])),
      en: `${site.url}games/21/`,
      "x-default": `${site.url}games/21/`,
    });

    const address = await page.locator("link[rel=manifest]").evaluate((link) => link.href);
    const manifest = await (await page.request.get(address)).json();
    expect(manifest).toMatchObject({ lang: code, description: word(code, "app-description") });
    const whole = [manifest.start_url, manifest.scope, manifest.icons[0].src].map(
      (it) => new URL(it, address).href,
    );
    expect(whole).toEqual([`${site.url}${code}/`, site.url, `${site.url}icon-192.png`]);
    expect(readFileSync("target/next-site/sitemap.xml", "utf8")).toContain(`/${code}/games/21/<`);
  });

  test(`on a phone the whole board and its buttons are in view: ${code}`, async ({ game, page, site }) => {
    const isWordless = (steps) => steps.every(([action]) => action !== "press");
    for (const [width, height] of [
      [375, 553],
      [844, 340],
    ]) {
      await page.setViewportSize({ width, height });
      for (const [name, [address, ...steps]] of Object.entries(SCENES)) {
        if (!isWordless(steps) || steps[0][0] !== "roomy") continue;
        await page.goto("about:blank");
        await new Game(game.page, site, code).open(address);
        expect.soft(await page.evaluate(playScene, steps), `${name} at ${width}`).toBe("");
      }
    }
  });

  test(`at 320 px the header is one line, and the board stays put through a turn: ${code}`, async ({
    game,
    page,
    site,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await game.stopClock();
    const translated = new Game(page, site, code);
    const box = (part) => page.locator(part).boundingBox();
    for (const [address, move] of [
      ["?heaps=3-4-5", "2 2"],
      ["games/fort-boyard/", "1"],
      ["games/race-to-23/", "1"],
      ["?game=wythoff&rules=misere", "1 1"],
    ]) {
      await translated.open(address);
      const [title, views] = [await box("h1"), await box("nav")];
      expect.soft(views.y, "the header").toBeLessThan(title.y + title.height / 2);
      const { height } = await box(".board-area");
      for (const [name, act] of Object.entries({
        "a hint": () => translated.pressNew(word(code, "hint")),
        "a move": () => translated.type(move),
        "the reply": () => game.endPause(),
      })) {
        await act();
        expect.soft((await box(".board-area")).height, `${address} after ${name}`).toBeCloseTo(height, 0);
      }
    }
  });

  test(`the largest worksheets are one page and their keys another: ${code}`, async ({ game, page }) => {
    for (const name of ["subtraction", "race", "nim", "wythoff"]) {
      await page.goto("about:blank");
      await game.open(`${code}/#worksheet/game=${name}&difficulty=hard&rules=misere&sheet=7`);
      await page.getByRole("img", { name: word(code, "sheet-qr-code") }).waitFor();
      for (const format of ["A4", "Letter"])
        expect.soft(await print(page, format), `${name} on ${format}`).toHaveLength(2);
    }
  });
}

test("the switch keeps the game and the view, and wins are shared", async ({ game, page, site }) => {
  await game.open("?heaps=1");
  await game.type("1");
  await game.open("?heaps=random&vs=friend");
  await game.type("1 1");
  const heaps = await game.fact("Heaps").textContent();
  await choose(game, "de");
  await expect(page).toHaveURL(`${site.url}de/?heaps=random&vs=friend`);
  await expect(game.fact(word("de", "fact-heaps"))).toHaveText(heaps);
  await expect(page.locator(".languages [aria-current]")).toHaveText("Deutsch");

  await game.open("de/?heaps=1");
  await expect(game.fact(word("de", "fact-saved-wins"))).toHaveText("1");

  for (const address of [
    "games/31/?vs=friend",
    "games/",
    "#learn/binary",
    "#solve/heaps=1-2&game=nim&rules=misere",
  ]) {
    await game.open(`fr/${address}`);
    await choose(game, "en");
    await expect(page).toHaveURL(site.url + address);
  }
});

test("the switch keeps a lesson's game, and text that Solve could not read", async ({ game, page }) => {
  await game.open("#learn/binary");
  await game.type("1 1");
  await expect(page.locator(".theirs").first()).toBeVisible();
  const left = await page.locator(".stone:visible").count();
  await choose(game, "es");
  await expect(page.locator(".stone:visible")).toHaveCount(left);

  await game.open("#solve");
  await page.getByLabel("Position").fill("3, 4 et 5");
  await expect(page.getByText("Not used: “et”.").first()).toBeVisible();
  await choose(game, "fr");
  await expect(page.locator("textarea").first()).toHaveValue("3, 4 et 5");
  await expect(page.getByText(word("fr", "mover-wins")).first()).toBeVisible();
});

test("the switch keeps the address before the game has arrived", async ({ game, page, site }) => {
  await game.openEarly("?heaps=2-6#guide");
  await choose(game, "uk");
  await expect(page).toHaveURL(`${site.url}uk/?heaps=2-6#guide`);
});

test.describe("a browser that prefers Ukrainian", () => {
  test.use({ locale: "uk-UA" });

  for (const [width, height, folder] of [
    [320, 568, ""],
    [320, 568, "es/"],
    [390, 720, "de/"],
    [1366, 650, ""],
  ]) {
    test(`is offered it once at ${width} px in /${folder}, and nothing moves`, async ({
      game,
      page,
      site,
    }) => {
      await page.setViewportSize({ width, height });
      const boxes = () => Promise.all([".game-panel", "nav"].map((part) => page.locator(part).boundingBox()));
      const arrive = await game.openEarly(folder);
      const before = await boxes();
      await arrive();
      await expect(offer(page)).toHaveAttribute("href", `${site.url}uk/`);
      await expect(offer(page)).toHaveAttribute("lang", "uk");
      expect([page.url(), await boxes()]).toEqual([site.url + folder, before]);
      expect([await axeFaults(page), await page.evaluate(cutOff)]).toEqual([[], []]);
      await game.reload();
      await expect(offer(page)).toHaveCount(0);
    });
  }

  test("can close the offer, and then has a phone's header back", async ({ game, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await game.open();
    await expect(game.link("Learn")).toHaveCount(0);
    await game.press("Tab", "Tab", "Enter");
    await expect(offer(page)).toHaveCount(0);
    await expect(game.link("Play")).toBeFocused();
  });

  test("loses an offer that is ignored when the game ends, or the view changes", async ({ game, page }) => {
    for (const act of [() => game.type("1"), () => game.link("Learn").click()]) {
      await game.open("?heaps=1");
      await offer(page).waitFor();
      await act();
      await expect(offer(page)).toHaveCount(0);
      await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
    }
  });

  test("is not offered it where there is no header, and so still is later", async ({ game, page }) => {
    await game.open("#present");
    await expect(offer(page)).toHaveCount(0);
    await game.open("?heaps=2");
    await expect(offer(page)).toBeVisible();
  });

  test("does not print the offer", async ({ game, page }) => {
    await game.open("teachers/");
    await offer(page).waitFor();
    expect((await print(page))[0].text).toMatch(/^Nim (?!.*Close)/);
  });

  test("can take the offer by keyboard, in the middle of a game", async ({ game, page }) => {
    await game.open("?vs=friend");
    await game.type("3 2");
    await offer(page).press("Enter");
    await expect(game.fact(word("uk", "fact-heaps"))).toHaveText("3, 4, 3");
  });
});

test.describe("the offline worker", () => {
  test.use({ serviceWorkers: "allow" });

  const languagesIn = (paths) =>
    [...new Set(paths.flatMap((path) => path.match(/(?<=^|\/)[a-z]{2}(?=\/)/g) ?? []))].sort();
  const isKept = (page, address) => page.evaluate(async (it) => Boolean(await caches.match(it)), address);

  test("fetches only the languages that are opened, and keeps them through an update", async ({
    game,
    page,
    site,
  }) => {
    const asked = [];
    site.tamper = (path, body) => asked.push(path) && body;
    await game.open("fr/");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    expect(languagesIn(asked)).toEqual(["fr"]);
    expect(asked.filter((path) => path.endsWith("index.html") && !path.startsWith("fr/"))).toEqual([]);

    await choose(game, "uk");
    await expect.poll(() => isKept(page, `${site.url}uk/teachers/index.html`)).toBe(true);
    site.root = "target/next-site";
    await game.reload();
    await expect.poll(() => isKept(page, `${site.url}fr/more/pairs/index.html`)).toBe(true);
    const isInstalling = async () => Boolean((await navigator.serviceWorker.getRegistration()).installing);
    await expect.poll(() => page.evaluate(isInstalling)).toBe(false);
    expect(languagesIn(asked)).toEqual(["fr", "uk"]);

    site.close();
    for (const code of ["fr", "uk"]) {
      await game.open(`${code}/games/21/#solve/heaps=1-2`);
      await expect(page.getByText(word(code, "mover-wins")).first()).toBeVisible();
      await game.open(`${code}/#learn/misere`);
      await expect(page.locator(".stone")).toHaveCount(4);
    }
  });
});
