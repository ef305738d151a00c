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
