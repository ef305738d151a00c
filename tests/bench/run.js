// Run by scripts/bench. docs/performance.md explains each figure.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../e2e/support/browsers.js";
import { TRANSLATIONS } from "../e2e/support/locales.js";
import { serve } from "../e2e/support/server.js";
import { measureLoading, measureOffline } from "./loading.js";
import { measureInput, measureLongSession } from "./running.js";
import { measureReader, measureSolve } from "./solve.js";
import { measureWorkbench } from "./workbench.js";

const browser = await chromium.launch(chromiumOptions());
const site = await serve(process.env.NIM_DIST ?? "dist");
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);

const measures = {
  loading: measureLoading,
  page: (browser, site) => measureLoading(browser, site, "games/race-to-100/"),
  study: (browser, site) => measureLoading(browser, site, "#learn"),
  offline: measureOffline,
  ...Object.fromEntries(
    TRANSLATIONS.map((code) => [code, (browser, site) => measureLoading(browser, site, `${code}/`)]),
  ),
  input: measureInput,
  session: measureLongSession,
  solve: measureSolve,
  reader: measureReader,
  workbench: measureWorkbench,
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measures)) {
  console.log(`\n${name}`);
  for (const [figure, value] of Object.entries(await measures[name](browser, site)))
    console.log(`${figure}: ${value}`);
}

await browser.close();
site.close();
