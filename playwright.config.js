import { defineConfig } from "@playwright/test";
import { chromiumOptions, headlessOptions } from "./tests/e2e/support/browsers.js";
import { FONTS, withFont } from "./tests/e2e/support/fonts.js";

// Every browser inherits this, but for those of the project with the narrow font.
Object.assign(process.env, withFont(FONTS.tall));

export default defineConfig({
  testDir: "tests/e2e",
  outputDir: "target/e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  // Reduced motion makes the computer reply at once. Tests of its pause turn that off.
  use: { launchOptions: headlessOptions(), reducedMotion: "reduce", serviceWorkers: "block" },
  projects: [
    { name: "chromium", testIgnore: /(engines|orca)\.spec/ },
    {
      name: "narrow-font",
      grep: /@layout/,
      use: { launchOptions: { ...headlessOptions(), env: withFont(FONTS.narrow) } },
    },
    { name: "engines", testMatch: /engines\.spec/ },
    {
      name: "orca",
      testMatch: /orca\.spec/,
      timeout: 300_000,
      use: {
        headless: false,
        viewport: null,
        reducedMotion: "no-preference",
        launchOptions: chromiumOptions("--force-renderer-accessibility", "--window-size=1200,1000"),
      },
    },
  ],
});
