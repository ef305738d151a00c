import { expect, TEN_HEAPS, test } from "./support/game.js";
import { axeFaults, reach, STATES } from "./support/states.js";

for (const [name, state] of Object.entries(STATES)) {
  test(`axe finds nothing and nothing scrolls sideways: ${name}`, async ({ game, page }) => {
    await reach(game, state);
    // 320 by 256 is a desktop window at 400% zoom.
    for (const [colorScheme, width, height] of [
      ["light", 1280, 1100],
      ["dark", 320, 256],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height });
      expect(await axeFaults(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
}

// axe cannot judge text on a gradient, so the panel's colours are checked against its lightest felt.
for (const colorScheme of ["light", "dark"]) {
  test(`the panel has enough contrast in the ${colorScheme} scheme`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme });
    await game.open();
    const luminance = async (token) => {
      const colour = await page.locator("footer").evaluate((probe, token) => {
        probe.style.color = `var(--${token})`;
        return getComputedStyle(probe).color;
      }, token);
      const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
      const [red, green, blue] = colour.match(/\d+/g).map(linear);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const felt = await luminance("felt-light");
    for (const [token, least] of Object.entries({
      "on-felt": 4.5,
      ghost: 3,
      last: 3,
      picked: 3,
      "odd-on-felt": 3,
    })) {
      expect((await luminance(token)) / felt, token).toBeGreaterThanOrEqual(least);
    }
  });
}

for (const [width, height, address, least] of [
  [390, 664, "?heaps=1-3-5-7", 44],
  [390, 664, "?heaps=7-7-7-7-7-7-7-7-7-7", 32],
  [320, 568, TEN_HEAPS, 24],
  [1920, 1080, "", 110],
]) {
  test(`stones are at least ${least} px at ${width} px`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open(address);
    const box = await game.stone(1, 1).boundingBox();
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(least);
  });
}

test("on a small phone each preset's board and Take are on the first screen", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const heaps of ["3-4-5", "1-3-5-7", "1-2-3-4-5", "3-5-7"]) {
    await game.open(`?heaps=${heaps}`);
    const [board, bar] = [
      await page.getByRole("grid").boundingBox(),
      await page.locator(".move-bar").boundingBox(),
    ];
    expect(board.y + board.height).toBeLessThanOrEqual(bar.y + 1);
    await expect(game.button("Take")).toBeInViewport({ ratio: 1 });
  }
});

for (const [reducedMotion, animates] of [
  ["reduce", false],
  ["no-preference", true],
]) {
  test(`stones ${animates ? "fade" : "do not animate"} with motion set to ${reducedMotion}`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await game.open("?vs=friend");
    await game.type("1 1");
    const name = await page
      .locator(".taken")
      .evaluate((outline) => getComputedStyle(outline, "::before").animationName);
    expect(name !== "none").toBe(animates);
  });
}

test("in forced colours, stones, picks and the page all differ", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open();
  await game.stone(1, 3).click();
  const fill = (target) => target.evaluate((box) => getComputedStyle(box).backgroundColor);
  const fills = [await fill(game.stone(1, 1)), await fill(game.picked), await fill(page.locator("html"))];
  expect(new Set([...fills, "rgba(0, 0, 0, 0)"]).size).toBe(4);
});

test("in forced colours a match is drawn, and a picked one differs", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open("?pieces=matches");
  await game.button("Heap 1, match 3").click();
  const looks = (target) =>
    target.evaluate((box) => [getComputedStyle(box).backgroundImage, getComputedStyle(box).backgroundColor]);
  const [plain, picked] = [await looks(game.button("Heap 1, match 1")), await looks(game.picked)];
  expect(plain[0]).toContain(await page.locator("body").evaluate((body) => getComputedStyle(body).color));
  expect(picked[1]).not.toBe(plain[1]);
});

test("Explain has a caption, headers and digits that are read one by one", async ({ game, page }) => {
  await game.open();
  await expect(page.getByRole("table", { name: "The nim-sum is the XOR of the heaps" })).toMatchAriaSnapshot(`
    - rowgroup:
      - row "Heap Stones Binary 4s 2s 1s"
    - rowgroup:
      - row "1 3 0 1 1":
        - rowheader "1"
        - cell "3"
        - cell "0 1 1"
  `);
});
