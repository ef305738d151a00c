import { expect, test } from "./support/game.js";

/** Does to every text node what a browser's translator does. It heeds no translate="no". */
function translate(way) {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);
  for (const node of nodes.filter((node) => !node.parentElement.closest("font"))) {
    const font = document.createElement("font");
    node.before(font);
    if (way === "wraps") font.append(node);
    else {
      font.append(Object.assign(document.createElement("font"), { textContent: node.data }));
      node.remove();
    }
  }
}

for (const way of ["replaces", "wraps"]) {
  test(`Solve follows what is typed under a translator that ${way} text`, async ({ game, page }) => {
    await game.open("#solve/heaps=3-4-5");
    for (const [position, verdict] of [
      ["1 2 3", "loses"],
      ["1 2 4", "wins"],
    ]) {
      await page.evaluate(translate, way);
      await page.getByLabel("Position").fill(position);
      await expect(page.locator(".answer strong")).toHaveText(`The player to move ${verdict}.`);
      await expect(page.locator(".answer p:visible").first()).toHaveText(
        `Read 3 heaps: ${position.replaceAll(" ", ", ")}.`,
      );
    }
  });

  test(`a translator that ${way} text, from before the wasm on, changes nothing that is said`, async ({
    game,
    page,
  }) => {
    const steps = [
      () => game.button("Hint").click(),
      () => game.type("9 9"),
      () => game.playNim((heap, count) => game.type(`${heap} ${count}`)),
      () => game.button("Review").click(),
      () => game.button("Next").click(),
      () => game.select("Game", "mixed"),
      () => game.select("Rules", "misere"),
      () => game.link("Learn").click(),
      () => game.step("One heap").click(),
      () => game.type("2"),
    ];
    const transcript = async (meddle) => {
      const arrive = await game.openEarly();
      await meddle();
      await arrive();
      const texts = [];
      for (const step of steps) {
        await meddle();
        await step();
        await expect(page.locator(".game-panel, .path").first()).toBeVisible();
        texts.push(await page.locator(".view").textContent());
      }
      await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
      return texts;
    };
    const plain = await transcript(() => {});
    expect(await transcript(() => page.evaluate(translate, way))).toEqual(plain);
  });
}

test("long prose is left open to a translator, and stays translated", async ({ game, page }) => {
  const arrive = await game.openEarly("#guide");
  await page.evaluate(translate, "replaces");
  await arrive();
  await expect(page.locator(".guide p font").first()).toBeVisible();
  await game.open("#learn/binary");
  for (const prose of [".guide p", ".task p"]) {
    expect(
      await page
        .locator(prose)
        .first()
        .evaluate((it) => it.translate),
    ).toBe(true);
  }
});
