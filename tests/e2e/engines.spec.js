import { readFileSync } from "node:fs";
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

test("a backup passes from each engine to the next, and each fetches the wasm once", async ({ site }) => {
  const engines = Object.values(ENGINES).filter(Boolean);
  test.skip(engines.length < 2 && !process.env.CI);
  const backUp = () =>
    new Promise((resolve) => {
      // A download is out of a driver's reach, so the file is taken on its way.
      HTMLAnchorElement.prototype.click = () => {};
      URL.createObjectURL = (file) => `${resolve(file.text())}`;
      document.querySelector("#backup button").click();
    });
  const restore = (text) => {
    const [chooser, transfer] = [document.querySelector("#backup input"), new DataTransfer()];
    transfer.items.add(new File([text], "backup.json"));
    chooser.files = transfer.files;
    chooser.dispatchEvent(new Event("change", { bubbles: true }));
  };
  let backup = readFileSync("tests/fixtures/backup-v1.json", "utf8");
  for (const [round, start] of engines.entries()) {
    const browser = await start();
    const open = async (address) => {
      await browser.open(site.url + address);
      await expect.poll(() => browser.run(() => "ready" in document.documentElement.dataset)).toBe(true);
    };
    try {
      let requests = 0;
      // Without the worker, whose own download would be a second.
      site.status = (path) => {
        requests += Number(path.endsWith("nim-study_bg.wasm"));
        return path === "worker.js" && 404;
      };
      await open("games/");
      expect(requests).toBe(1);
      await browser.run(restore, backup);
      await expect.poll(() => browser.text("#backup .told")).toContain("Restored.");
      await open("?heaps=1");
      await browser.click(".stone");
      await browser.click(".moves button:first-child");
      await expect
        .poll(() => browser.text("dl > :nth-child(6) dd"))
        .toBe(`${3 + round} (${4 + round} in all)`);
      await open("games/");
      backup = await browser.run(backUp);
    } finally {
      await browser.close();
    }
  }
});

test("what matters is in view in WebKit, at a phone's sizes", async ({ site }) => {
  test.skip(!ENGINES.WebKit && !process.env.CI);
  test.slow();
  const browser = await ENGINES.WebKit();
  // Its window cannot be made so small, but a frame can.
  const frame = ([address, width, height]) => {
    // First, since a page that is open would store its games again.
    document.body.replaceChildren();
    sessionStorage.clear();
    localStorage.clear();
    const style = `position: fixed; top: 0; left: 0; border: 0; width: ${width}px; height: ${height}px`;
    const frame = Object.assign(document.createElement("iframe"), { src: address });
    frame.style.cssText = style;
    document.body.append(frame);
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
