// Every view and state, in each language, on the narrowest phone.
import { readFileSync } from "node:fs";
import { expect, Game, test } from "./support/game.js";
import { TRANSLATIONS, textOf } from "./support/locales.js";
import { axeFaults, reach, STATES } from "./support/states.js";
import { cutOff, texts } from "./support/text.js";

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

const MESSAGES = textOf("en", /\.ftl$/).match(/^[a-z]+(-[a-z]+)+(?= =)/gm);
const wordsIn = (text) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
/** A language's own writing, without its comments, its typed words, and its names of values, keys and tags. */
const writing = (code) =>
  textOf(code).replace(
    /^#.*|^words-.*(\n .*)*|^[\w-]+ =|\$\w+|\[[\w-]+\]|<[^>]+>|"[\w/=&?-]+"|\|[\w ]+\}|\{\w+\}/gm,
    " ",
  );
/** The words of English that a translation has no business with. */
const isEnglish = (word) =>
  /^(the|and|you|your|with|from|move|moves|heap|heaps|stone|stones|wins|take|game)$/.test(word);

/** An address, a file's name, a parameter's name in quotation marks, and a row of coins as a link writes it. */
const OF_A_LINK = /\S*127\.0\.0\.1\S*|\S+\.json|[„«]\s?heaps\s?[“»]|\bc[HT]+\b/g;

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const PROSE = [
  ...read("site/pages.json").map(({ folder }) => folder),
  ...read("locales/en/lessons.json").map(({ slug }) => `#learn/${slug}`),
];

/** The same state has as many filled elements in every language. */
const filled = (page) =>
  page
    .locator("main :not(#speech, .more, [hidden])")
    .evaluateAll((all) => all.filter((it) => it.textContent).length);

async function expectTranslated(page, code, english) {
  const said = await page.evaluate(texts);
  const own = new Set(wordsIn(writing(code)));
  // Names and notation stand in both languages' pages, and in the translation's own files.
  const isStray = (word) => isEnglish(word) || (english.has(word) && !own.has(word));
  const withoutLinks = said.map((text) => text.replace(OF_A_LINK, ""));
  expect
    .soft(
      withoutLinks.filter((text) => wordsIn(text).some(isStray)),
      `English in ${code}`,
    )
    .toEqual([]);
  const isRaw = (text) => /[{}]\s*\$/.test(text) || MESSAGES.includes(text.trim());
  expect.soft(said.filter(isRaw), `raw messages in ${code}`).toEqual([]);
  expect.soft(await page.evaluate(cutOff), `cut off in ${code}`).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), code).toBe(320);
}

/** A new tab on which nothing is stored, except that a language is not to be offered. */
async function newTab({ page, site }, code) {
  const tab = await page.context().newPage();
  await tab.addInitScript(() => {
    if (sessionStorage.length) return;
    localStorage.clear();
    localStorage.setItem("nim.preferences", '{"version":1,"language_offered":true}');
  });
  return new Game(tab, site, code);
}

for (const [name, state] of Object.entries(STATES)) {
  test(`every language is whole, fits and passes axe: ${name}`, async ({ game, page }) => {
    await reach(game, state);
    const [count, english] = [await filled(page), new Set((await page.evaluate(texts)).flatMap(wordsIn))];
    expect.soft(await page.evaluate(cutOff), "cut off in en").toEqual([]);
    const [address, act] = state;
    for (const code of TRANSLATIONS) {
      const translated = await newTab(game, code);
      await translated.open(address);
      await act?.(translated);
      await translated.settled();
      await expect.poll(() => filled(translated.page), code).toBe(count);
      await expectTranslated(translated.page, code, english);
      expect.soft(await axeFaults(translated.page), `axe in ${code}`).toEqual([]);
      await translated.page.close();
    }
  });
}

test("Solve has room to say that it is working, before it has any answer", async ({ game, site }) => {
  site.tamper = (path, body) => (path.endsWith("solver-worker.js") ? Buffer.from("") : body);
  for (const code of ["en", ...TRANSLATIONS]) {
    const waiting = await newTab(game, code);
    await waiting.open("#solve/heaps=3-4-5");
    await expect(waiting.page.getByText(waiting.word("solver-working"))).toBeVisible();
    expect.soft(await waiting.page.evaluate(cutOff), `cut off in ${code}`).toEqual([]);
    expect.soft(await axeFaults(waiting.page), `axe in ${code}`).toEqual([]);
    await waiting.page.close();
  }
});

for (const code of TRANSLATIONS) {
  test(`every game's page and lesson is whole and fits: ${code}`, async ({ game }) => {
    const translated = await newTab(game, code);
    const { page } = translated;
    const english = new Set(wordsIn(writing("en")));
    for (const address of PROSE) {
      await translated.open(address);
      await expect(page.locator(".stone").first()).toBeVisible();
      await page
        .locator(".trick")
        .evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute("open", true)));
      await expectTranslated(page, code, english);
    }
  });
}
