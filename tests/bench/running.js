import { PHONE, TEN_HEAPS } from "../e2e/support/game.js";
import { median } from "./median.js";

export async function open(browser, url, options) {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block", ...options });
  const page = await context.newPage();
  await page.goto(url);
  await page.locator("html[data-ready]").waitFor();
  return { page, context, devtools: await context.newCDPSession(page) };
}

export const summary = (times) => `${median(times).toFixed(1)} ms (slowest ${Math.max(...times).toFixed(1)})`;

const PHASES = ["Script", "RecalcStyle", "Layout"];

/** The main thread's own time in each phase so far, in milliseconds. */
async function busy(devtools) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return PHASES.map((phase) => metrics.find(({ name }) => name === `${phase}Duration`).value * 1000);
}

export async function measureInput(browser, site) {
  return {
    ...(await measureBoard(browser, `${site.url}?vs=friend`, "Classic", { heaps: 2, stone: 2 })),
    ...(await measureBoard(browser, `${site.url}${TEN_HEAPS}&vs=friend`, "Ten heaps", {
      heaps: 5,
      stone: 16,
    })),
  };
}

async function measureBoard(browser, url, board, { heaps, stone }) {
  const { page, context, devtools } = await open(browser, url);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const frames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const times = {};
  const note = async (name, act) => {
    await page.waitForFunction(
      () => !document.getAnimations().some(({ playState }) => playState === "running"),
    );
    await frames();
    const before = await busy(devtools);
    await act();
    await frames();
    times[name] = [
      ...(times[name] ?? []),
      (await busy(devtools)).map((after, phase) => after - before[phase]),
    ];
  };
  const tap = async (name, target) => {
    await target.evaluate((box) => box.scrollIntoView({ block: "nearest" }));
    const { x, y } = await target.boundingBox();
    await note(name, () => page.touchscreen.tap(x + 12, y + 12));
  };
  for (let round = 0; round < 15; round++) {
    await tap("Tap to pick", page.locator(`[aria-label^="Heap ${(round % heaps) + 1}, stone ${stone} "]`));
    await tap("Tap to take", page.locator(".moves button").first());
    await page.locator(".board [tabindex='0']").focus();
    await note("Arrow key", () => page.keyboard.press("ArrowDown"));
    await note("Enter to pick", () => page.keyboard.press("Enter"));
    await note("Enter to take", () => page.keyboard.press("Enter"));
    await page.locator("dt:text-is('Move') + dd", { hasText: /^3$/ }).waitFor();
    for (const _move of [1, 2]) await page.keyboard.press("u");
  }
  await context.close();
  const report = (all) => {
    const phases = PHASES.map((phase, at) => `${phase} ${median(all.map((one) => one[at])).toFixed(1)}`);
    return `${summary(all.map((one) => one.reduce((a, b) => a + b)))}: ${phases.join(", ")}`;
  };
  return Object.fromEntries(
    Object.entries(times).map(([name, all]) => [`${board}: ${name}, CPU slowed 4 times`, report(all)]),
  );
}

/** Plays whole games against the computer, and ends on a fresh board. */
async function playGames(count) {
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  const title = () => document.querySelector(".game-panel h2").textContent;
  for (let game = 0; game < count; game++) {
    while (title().endsWith("turn")) {
      for (const _tap of [1, 2]) document.querySelector(".stone")?.click();
      await settle();
    }
    document.querySelector(".tools button").click();
    await settle();
  }
}

export async function measureLongSession(browser, site) {
  const { page, context, devtools } = await open(browser, site.url, { reducedMotion: "reduce" });
  const figures = {};
  for (const [total, more] of [
    [100, 100],
    [1000, 900],
  ]) {
    await page.evaluate(playGames, more);
    const [tally, memory] = await page.evaluate(async () => {
      const wasm = await (
        await import(new URL(`${document.documentElement.dataset.files}nim-play.js`, location.href))
      ).default();
      return [document.querySelectorAll("dd")[4].textContent, wasm.memory.buffer.byteLength];
    });
    for (const _pass of [1, 2]) await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    figures[`After ${total} games (${tally})`] =
      `${nodes} nodes, ${jsEventListeners} listeners, ${memory} bytes of wasm memory`;
  }
  await context.close();
  return figures;
}
