// Run by scripts/pictures.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./browsers.js";
import { seed } from "./game.js";
import { serve } from "./server.js";

const browser = await chromium.launch(chromiumOptions());
const site = await serve("dist");
const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block", bypassCSP: true });

// The margin keeps the stones inside the circle that a home screen may crop the icon to.
for (const size of [192, 512]) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin:10%;background:#1d4a3b">${readFileSync("site/icon.svg")}`);
  await page.screenshot({ path: `site/icon-${size}.png` });
}

async function midGame(width, height) {
  await page.setViewportSize({ width, height });
  await page.addInitScript(seed);
  await page.goto(`${site.url}?heaps=1-3-5-7`);
  await page.getByRole("button", { name: "Heap 4, stone 6" }).dblclick();
  await page.getByText("Computer took").first().waitFor();
  await page.locator(".stone").nth(-3).click();
  await page.mouse.move(0, 0);
}
await page.setViewportSize({ width: 1280, height: 680 });
await page.goto(site.url);
await page.getByRole("button", { name: "Heap 1, stone 2" }).click();
await page.getByText("leaves the computer lost").waitFor();
await page.mouse.move(0, 0);
await page.screenshot({ path: "docs/screenshot.png" });
await midGame(1280, 680);

// Every language shares the previews, so they have no words.
const WORDLESS = `
  header, footer, h2, .page-name, .setup, .side, .tools, .under-board, .about, .game-panel > :not(.board-area),
  .gallery .stops, .invite, .tiles a > :not(.sketch) { display: none }
  .heap-name, .number { visibility: hidden }
  :root { --heads: "" !important; --tails: "" !important }
  body { margin-top: 15px }
  .stage { width: 100% }
  .game-panel { height: 600px }
  .tiles a { padding: 0 }
  .sketch { height: 187px }`;
await page.setViewportSize({ width: 1200, height: 630 });
await page.screenshot({ path: "site/preview.png", style: WORDLESS });

// Without the game running, the board stays at its start.
await page.route("**/nim-{play,study}_bg.wasm", () => {});
for (const { folder } of [{ folder: "games/" }, ...JSON.parse(readFileSync("site/pages.json", "utf8"))]) {
  await page.evaluate(() => sessionStorage.clear());
  await page.goto(site.url + folder, { waitUntil: "domcontentloaded" });
  const path = `site/previews/${folder.slice(0, -1).replaceAll("/", "-")}.jpg`;
  await page.screenshot({ path, quality: 80, style: WORDLESS });
}

await browser.close();
site.close();
