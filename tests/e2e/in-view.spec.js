import { CHOOSES_FONTS, FONTS } from "./support/fonts.js";
import { expect, test } from "./support/game.js";
import { playScene, SCENES, SIZES } from "./support/in-view.js";

test(
  "the page is in the font that the tests chose",
  { tag: "@layout" },
  async ({ game, page, context }, { project }) => {
    test.skip(!CHOOSES_FONTS, "Here the system chooses.");
    await game.open();
    const devtools = await context.newCDPSession(page);
    for (const domain of ["DOM", "CSS"]) await devtools.send(`${domain}.enable`);
    const { root } = await devtools.send("DOM.getDocument");
    const { nodeId } = await devtools.send("DOM.querySelector", { nodeId: root.nodeId, selector: ".prompt" });
    const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", { nodeId });
    expect(fonts.map((font) => font.familyName)).toEqual([
      project.name === "narrow-font" ? FONTS.narrow : FONTS.tall,
    ]);
  },
);

for (const [width, height] of SIZES) {
  test(`what matters is in view at ${width}×${height}`, { tag: "@layout" }, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(() => location.host && [sessionStorage, localStorage].map((it) => it.clear()));
    for (const [name, [address, ...steps]] of Object.entries(SCENES)) {
      await page.goto("about:blank");
      await game.open(address);
      expect.soft(await page.evaluate(playScene, steps), name).toBe("");
    }
  });
}

test("with a 24 px font at 320 px nothing scrolls sideways or overprints", { tag: "@layout" }, async ({
  game,
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await page.setViewportSize({ width: 320, height: 568 });
  for (const address of [
    "",
    "?game=subtraction",
    "?game=mixed",
    "#learn",
    "#learn/binary",
    "#solve/heaps=21",
    "#guide",
  ]) {
    await game.open(address);
    if (address.startsWith("#learn")) await page.locator(".path, .game-panel").first().waitFor();
    const found = await page.evaluate(() => {
      for (const fold of document.querySelectorAll("details")) fold.open = true;
      const spills = (it) =>
        it.checkVisibility() && it.scrollWidth > it.clientWidth + 1 && it.clientWidth > 1;
      return {
        font: getComputedStyle(document.documentElement).fontSize,
        width: document.documentElement.scrollWidth,
        spilt: [...document.querySelectorAll("label, button, dt, dd, h2, nav, .number")]
          .filter(spills)
          .map((it) => it.outerHTML),
      };
    });
    expect.soft(found, address).toEqual({ font: "24px", width: 320, spilt: [] });
  }
});

test("tables keep their columns and their names at 390 px", { tag: "@layout" }, async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const sheet = page.locator(".sheet").last();
  for (const address of [
    "?heaps=31-17",
    "?game=mixed&rules=misere",
    "?coins=THHTTHTHHTTHTHH&rules=misere",
    "?heaps=20-31&game=wythoff&rules=misere",
    "#solve/heaps=21-30-100000&take=1-3-4",
  ]) {
    await game.open(address);
    await game.settled();
    expect.soft(await sheet.evaluate((it) => it.scrollWidth - it.clientWidth), address).toBe(0);
  }
  await game.open("?a#solve/heaps=20-31&game=wythoff");
  await page.getByText("The working").waitFor();
  const label = sheet.getByRole("rowheader").first();
  const { x } = await label.boundingBox();
  await sheet.evaluate((it) => it.scrollTo(300, 0));
  expect(Math.abs((await label.boundingBox()).x - x)).toBeLessThan(1);
  await game.open("?game=wythoff");
  await expect(page.locator(".chart")).toContainText(/Heap 2.*Heap 1.*0.*7/);
});

test("in forced colours an idle button differs, and a picked stone keeps its focus ring", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open();
  for (const [name, style] of [
    ["Take", "dashed"],
    ["Undo", "dashed"],
    ["Hint", "solid"],
  ]) {
    await expect(game.button(name)).toHaveCSS("border-top-style", style);
  }
  await game.stone(1, 3).press("Enter");
  const colours = await game.picked.evaluate((stone) => {
    const { outlineColor, backgroundColor, outlineStyle } = getComputedStyle(stone);
    return { ring: outlineStyle, differs: outlineColor !== backgroundColor };
  });
  expect(colours).toEqual({ ring: "solid", differs: true });
});
