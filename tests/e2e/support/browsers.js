import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

export function onPath(program) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

/** Playwright's own Chromium where it has been downloaded, and otherwise the system's. */
export function chromiumOptions(...args) {
  return {
    executablePath: existsSync(chromium.executablePath()) ? undefined : onPath("chromium"),
    args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", ...args],
  };
}

/** Chromium without its own interface, which opens a page in half the time. Playwright's is so already. */
export function headlessOptions() {
  // Letters keep their true widths, as they do on a phone.
  const options = chromiumOptions("--font-render-hinting=none");
  return {
    ...options,
    executablePath: options.executablePath && (onPath("chromium-headless-shell") ?? options.executablePath),
  };
}
