import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PHONE } from "../e2e/support/game.js";
import { serve } from "../e2e/support/server.js";
import { median } from "./median.js";

const RUNS = 9;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Writes a plain page and its one script, 11 KB gzipped together. */
function makeBaseline(folder) {
  const page =
    '<!doctype html><title>Baseline</title><link rel=icon href="data:,"><p>Nim</p><script src=game.js></script>';
  let script = "";
  while (gzipSync(page).length + gzipSync(script).length < 11_000) {
    script += `var a${script.length} = "${createHash("sha256").update(script).digest("base64")}";\n`;
  }
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/index.html`, page);
  writeFileSync(`${folder}/game.js`, script);
  return folder;
}

function observe() {
  window.seen = { shift: 0 };
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) seen.shift += entry.value;
  }).observe({ type: "layout-shift", buffered: true });
  new MutationObserver(() => {
    if (document.documentElement.hasAttribute("data-ready")) seen.playable ??= performance.now();
  }).observe(document, { attributeFilter: ["data-ready"], subtree: true });
  // The inline scripts come before the board, so a stone takes a tap once its frame is painted.
  const look = () => {
    if (!document.querySelector(".moves")) return requestAnimationFrame(look);
    setTimeout(() => Object.assign(seen, { drawn: performance.now() }));
  };
  requestAnimationFrame(look);
}

async function visit(context, url, isReady) {
  const page = await context.newPage();
  await page.addInitScript(observe);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  // Opening a tab keeps the processor busy for a while, which is no part of the page's time.
  await page.waitForTimeout(1000);
  await page.goto(url);
  await page.waitForFunction(isReady);
  const times = await page.evaluate(() => ({
    ...seen,
    load: performance.getEntriesByType("navigation")[0].loadEventEnd,
    paint: performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
    bytes: performance
      .getEntries()
      .filter((entry) => entry.responseEnd < seen.playable)
      .reduce((total, entry) => total + (entry.encodedBodySize ?? 0), 0),
  }));
  await page.close();
  return times;
}

export async function measureLoading(browser, site, folder = "") {
  const baseline = await serve(makeBaseline("target/baseline"));
  const isInstalled = () => seen.playable && navigator.serviceWorker.controller?.state === "activated";
  const runs = [];
  // The first run warms the browser and the server's compression, and is not counted.
  for (let run = 0; run <= RUNS; run++) {
    const context = await browser.newContext(PHONE);
    runs.push({
      plain: await visit(
        context,
        baseline.url,
        () => performance.getEntriesByType("navigation")[0].loadEventEnd,
      ),
      first: await visit(context, site.url + folder, isInstalled),
      repeat: await visit(context, site.url + folder, isInstalled),
    });
    await context.close();
  }
  baseline.close();
  const of = (kind, figure) => median(runs.slice(1).map((run) => run[kind][figure]));
  const plain = of("plain", "load");
  const against = (time) => `${time.toFixed(0)} ms, ${(time / plain).toFixed(2)} × the baseline`;
  return {
    "Bytes before the game answers, gzipped": of("first", "bytes"),
    "Baseline load": `${plain.toFixed(0)} ms`,
    "First visit, until the stones are drawn and take a tap": against(of("first", "drawn")),
    "First visit, until the game answers": against(of("first", "playable")),
    "First paint": `${of("first", "paint").toFixed(0)} ms`,
    "Layout shift": of("first", "shift").toFixed(4),
    "Repeat visit": against(of("repeat", "playable")),
  };
}

/** What the worker keeps after one visit in English. */
export async function measureOffline(browser, site) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const addresses = await page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url);
  });
  const sizes = {};
  for (const address of addresses) {
    const kind = address.endsWith(".html") ? "pages" : address.split("/").pop();
    sizes[kind] = (sizes[kind] ?? 0) + gzipSync(await (await page.request.get(address)).body()).length;
  }
  await context.close();
  return { ...sizes, "All of it, gzipped": Object.values(sizes).reduce((a, b) => a + b) };
}
