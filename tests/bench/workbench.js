import { TEN_HEAPS } from "../e2e/support/game.js";
import { open, summary } from "./running.js";

/** Runs in the page: presses a button, waits for `text`, and gives the whole time and the longest frame. */
async function timed([selector, shown, text]) {
  const start = performance.now();
  let [last, longest] = [start, 0];
  document.querySelector(selector).click();
  do {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  } while (!document.querySelector(shown).textContent.includes(text));
  return [last - start, longest];
}

export async function measureWorkbench(browser, site) {
  const figures = {};
  for (const [name, address, field, typed, ...wait] of [
    ["Training 10,000 games of 31", "machine/?heaps=31&vs=itself", "#games", "10000", "dd", "10000"],
    ["The tree of ten heaps of 31", "tree/", "#start", TEN_HEAPS.slice(7), ".named", "31"],
  ]) {
    const runs = [];
    for (let run = 0; run < 5; run++) {
      const { page, context, devtools } = await open(browser, site.url + address);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.locator(field).evaluate((input, value) => Object.assign(input, { value }), typed);
      runs.push(await page.evaluate(timed, [`form:has(${field}) button`, ...wait]));
      await context.close();
    }
    const [whole, frame] = [0, 1].map((at) => summary(runs.map((run) => run[at])));
    figures[`${name}, CPU slowed 4 times`] = `${whole}; longest frame ${frame}`;
  }
  return figures;
}
