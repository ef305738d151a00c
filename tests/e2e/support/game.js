import { test as base, expect } from "@playwright/test";
import { word } from "./locales.js";
import { serve } from "./server.js";

export { expect };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const TEN_HEAPS = `?heaps=${Array(10).fill(31).join("-")}`;

/** Runs in the page before it loads, so that the computer's choices repeat. */
export function seed() {
  crypto.getRandomValues = (array) => array.fill(7);
}

/** A winning Nim move as [heap, count] where there is one, and otherwise one stone. */
export function nimMove(heaps, misere = false) {
  const isLost = (sizes) =>
    sizes.reduce((a, b) => a ^ b) === Number(misere && sizes.every((size) => size < 2));
  for (const [at, size] of heaps.entries()) {
    for (let count = 1; count <= size; count++)
      if (isLost(heaps.with(at, size - count))) return [at + 1, count];
  }
  return [heaps.findIndex(Boolean) + 1, 1];
}

/** The page, by the names that players know. */
export class Game {
  constructor(page, site, language = "en") {
    Object.assign(this, { page, site, language });
    this.speech = page.locator("[aria-live=polite]");
    this.notices = page.locator("[role=alert]:not(:empty)");
    this.title = page.locator(".game-panel h2");
    this.prompt = page.locator(".prompt");
    this.feedback = page.locator(".feedback");
    this.focused = page.locator(":focus");
    this.picked = page.locator("[aria-pressed=true]");
    this.field = page.getByLabel(this.word("type-a-move"));
  }

  word(message) {
    return word(this.language, message);
  }

  async open(address = "") {
    await this.page.goto(this.site.url + (this.language === "en" ? "" : `${this.language}/`) + address);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.page.locator("html[data-ready]").waitFor();
  }

  /** Waits until no part of the page says that it is working. */
  settled() {
    return expect(this.page.locator("[aria-busy=true]")).toHaveCount(0);
  }

  /** Opens `address` with the wasm held back, and gives a function that lets it arrive. */
  async openEarly(address = "") {
    const held = new Promise((resolve) =>
      this.page.route("**/nim-{play,study}_bg.wasm", resolve, { times: 1 }),
    );
    await this.page.goto("about:blank");
    await this.page.goto(this.site.url + address, { waitUntil: "domcontentloaded" });
    return async () => {
      await (await held).continue();
      await this.ready();
    };
  }

  /** Makes the computer's pause last until `endPause`. */
  async stopClock() {
    await this.page.emulateMedia({ reducedMotion: "no-preference" });
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(60_000);
  }

  async openPaused(address) {
    await this.stopClock();
    await this.open(address);
  }

  endPause() {
    return this.page.clock.runFor(5000);
  }

  button(name) {
    return this.page.getByRole("button", { name: new RegExp(`^${name}`) });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  /** A link of the path, by its title. */
  step(title) {
    return this.page.locator(".path a").filter({ has: this.page.getByText(title, { exact: true }) });
  }

  /** Opens the setup form, where there is one. */
  async openSetup() {
    const closed = this.page.locator(".setup:not([open]) > summary");
    if (await closed.count()) await closed.click();
  }

  /** Presses a button that has just taken another's place, which a second tap would not. */
  async pressNew(name) {
    await this.button(name).press("Enter");
  }

  /** Presses a button of the Share dialog, which it opens. */
  async share(message) {
    await this.button(`${this.word("share")}$`).press("Enter");
    await this.page
      .getByRole("dialog")
      .getByRole("button", { name: this.word(message) })
      .click();
  }

  async select(label, value) {
    await this.openSetup();
    await this.page.getByLabel(label, { exact: true }).selectOption(value);
  }

  stone(heap, place) {
    return this.button(`Heap ${heap}, stone ${place} of`);
  }

  fact(name) {
    return this.page.locator(`dt:text-is("${name}") + dd`);
  }

  async heaps() {
    return (await this.page.getByRole("rowheader", { name: /^Heap \d/ }).allTextContents()).map((text) =>
      Number(text.match(/(\d+) stone/)[1]),
    );
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async tabTo(target, most = 30) {
    for (let tabs = 1; tabs <= most; tabs++) {
      await this.press("Tab");
      if (await target.and(this.focused).count()) return tabs;
    }
    throw new Error(`${target} is more than ${most} Tabs away`);
  }

  async type(text) {
    await this.field.fill(text);
    await this.press("Enter");
  }

  /** Takes by keys alone, with the focus on the board. */
  byKeys(heap, count) {
    return this.press(String(heap % 10), ...Array(count - 1).fill("ArrowLeft"), "Enter", "Enter");
  }

  /** Calls `move` on each of the player's turns until there are no more. */
  async playOut(move) {
    for (;;) {
      await expect(this.title).not.toHaveText("Computer's turn");
      if (!/turn$/.test(await this.title.textContent())) return;
      const before = await this.page.locator(".game-panel").ariaSnapshot();
      await move();
      await expect.poll(() => this.page.locator(".game-panel").ariaSnapshot()).not.toBe(before);
    }
  }

  /** Plays Nim perfectly, making each move with `take(heap, count, heaps)`. */
  playNim(take, misere) {
    return this.playOut(async () => {
      const heaps = await this.heaps();
      await take(...nimMove(heaps, misere), heaps);
    });
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve(process.env.NIM_DIST ?? "dist");
    await use(site);
    site.close();
  },

  /** Console errors that a test brings about on purpose. */
  expectedErrors: [/^$/, { option: true }],

  // Every test also fails on a console error, which covers policy violations, and on an outside request.
  game: async ({ context, page, site, expectedErrors }, use) => {
    const faults = [];
    context.on("console", (message) => {
      if (message.type() === "error" && !expectedErrors.test(message.text())) faults.push(message.text());
    });
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => {
      if (!request.url().startsWith(site.url)) faults.push(`request for ${request.url()}`);
    });
    await context.addInitScript(seed);
    await use(new Game(page, site));
    expect(faults).toEqual([]);
  },
});
