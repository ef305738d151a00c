// Each engine behind the same calls. Debian's WebKit speaks WebDriver, and not Playwright.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { chromium, expect, firefox, webkit } from "@playwright/test";
import { chromiumOptions, onPath } from "./browsers.js";

const QUIET_FIREFOX = {
  "app.update.disabledForTesting": true,
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

async function byPlaywright(engine, options) {
  const browser = await engine.launch(options);
  const page = await browser.newPage({ reducedMotion: null, serviceWorkers: "allow" });
  return {
    open: (url) => page.goto(url),
    click: (selector) => page.locator(selector).click(),
    text: (selector) => page.evaluate((selector) => document.querySelector(selector)?.textContent, selector),
    run: (script, argument) => page.evaluate(script, argument),
    close: () => browser.close(),
  };
}

async function freePort() {
  const probe = createServer();
  await new Promise((resolve) => probe.listen(0, "127.0.0.1", resolve));
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

async function byWebDriver() {
  const port = await freePort();
  const command = [
    "--auto-servernum",
    "dbus-run-session",
    "WebKitWebDriver",
    "--host=127.0.0.1",
    `--port=${port}`,
  ];
  const driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const stop = () => process.kill(-driver.pid);
  try {
    await expect(() => call("/status")).toPass({ timeout: 30_000 });
    const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
    await call(`${session}/timeouts`, { implicit: 15_000 });
    return {
      open: (url) => call(`${session}/url`, { url }),
      click: async (value) => {
        const [id] = Object.values(await call(`${session}/element`, { using: "css selector", value }));
        await call(`${session}/element/${id}/click`, {});
      },
      text: (selector) =>
        call(`${session}/execute/sync`, {
          script: "return document.querySelector(arguments[0])?.textContent",
          args: [selector],
        }),
      run: (script, argument) =>
        call(`${session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [argument] }),
      close: () => call(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

/** For each engine, a function that starts it, or nothing where it is not installed. */
export const ENGINES = {
  Chromium: () => byPlaywright(chromium, chromiumOptions()),
  Firefox: existsSync(firefox.executablePath())
    ? () => byPlaywright(firefox, { executablePath: undefined, args: [] })
    : onPath("firefox-esr") &&
      (() =>
        byPlaywright(firefox, {
          channel: "moz-firefox",
          executablePath: onPath("firefox-esr"),
          args: [],
          env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
          firefoxUserPrefs: QUIET_FIREFOX,
        })),
  WebKit: existsSync(webkit.executablePath())
    ? () => byPlaywright(webkit, { executablePath: undefined, args: [] })
    : onPath("WebKitWebDriver") && byWebDriver,
};
