import { ENGINES } from "./support/engines.js";
import { expect, nimMove, test } from "./support/game.js";
import { playScene, SCENES, SIZES } from "./support/in-view.js";

for (const [name, start] of Object.entries(ENGINES)) {
  // The player is perfect from a won start, so the result does not depend on the computer's choices.
  test(`a link, a whole game and saved wins work in ${name}`, async ({ site }) => {
    if (!start && !process.env.CI) console.log(`Skipped ${name}: it is not installed.`);
    test.skip(!start && !process.env.CI);
    const browser = await start();
    const fact = (place) => browser.text(`dl > :nth-child(${place}) dd`);
    const [turn, heaps, savedWins] = [1, 4, 6].map((place) => () => fact(place));
    try {
      await browser.open(`${site.url}?heaps=2,6,7&rules=mis%C3%A8re&level=perfect.`);
      await expect.poll(heaps).toBe("2, 6, 7");
      while ((await turn()) === "Your turn") {
        const before = await heaps();
        const sizes = before.split(", ").map(Number);
        const [heap, count] = nimMove(sizes, true);
        await browser.click(`[aria-label^="Heap ${heap}, stone ${sizes[heap - 1] - count + 1} "]`);
        await browser.click(".moves button:first-child");
        await expect.poll(heaps).not.toBe(before);
        await expect.poll(turn).not.toBe("Computer's turn");
      }
      expect(await turn()).toBe("You win");
      await browser.open(`${site.url}?heaps=1-2&rules=misere&level=perfect`);
      await expect.poll(heaps).toBe("1, 2");
      expect(await savedWins()).toBe("1");
    } finally {
      await browser.close();
    }
  });
}

test("what matters is in view in WebKit, at a phone's sizes", async ({ site }) => {
  test.skip(!ENGINES.WebKit && !process.env.CI);
  test.slow();
  const browser = await ENGINES.WebKit();
  // Its window cannot be made so small, but a frame can.
  const frame = ([address, width, height]) => {
    sessionStorage.clear();
    const style = `position: fixed; top: 0; left: 0; border: 0; width: ${width}px; height: ${height}px`;
    const frame = Object.assign(document.createElement("iframe"), { src: address });
    frame.style.cssText = style;
    document.body.replaceChildren(frame);
    return new Promise((resolve) => frame.addEventListener("load", () => resolve(null)));
  };
  try {
    site.tamper = (path, body) => (path === "icon-512.png" ? { html: "<!doctype html><body>" } : body);
    await browser.open(`${site.url}icon-512.png`);
    for (const size of [SIZES[0], SIZES[2]]) {
      for (const [name, [address, ...steps]] of Object.entries(SCENES)) {
        await browser.run(frame, [site.url + address, ...size]);
        expect.soft(await browser.run(playScene, steps), `${name} at ${size}`).toBe("");
      }
    }
  } finally {
    await browser.close();
  }
});
