import { readdirSync } from "node:fs";
import { expect, Game, test } from "./support/game.js";

test.use({ serviceWorkers: "allow" });

// scripts/test builds this from the same source with another address, so it has another version.
const NEXT = "target/next-site";
const versionIn = (root) => readdirSync(root).find((name) => name.startsWith("v-"));
const running = async (page) => (await page.locator("html").getAttribute("data-files")).split("/")[1];
const cached = (page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").pop()));

async function install(game, address = "") {
  await game.open(address);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Checks for a new version as a visit does, and gives the state that its worker ends in. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker.state;
  });
}

test("after one visit every view and any link works with no network", async ({ game, page, site }) => {
  await install(game);
  site.close();
  await game.open("index.html?heaps=9-8&vs=friend");
  await expect(game.fact("Heaps")).toHaveText("9, 8");
  await game.share("qr-code");
  await expect(page.getByRole("dialog")).toBeVisible();
  for (const [address, text] of [
    ["?a#learn/misere", "One change"],
    ["?b#solve/heaps=1-2", "1 winning move"],
    ["?c#guide", "Famous games"],
    ["tree/?heaps=3-4-5", "1,038,768"],
    ["machine/?seed=1&games=100", "won game 100"],
  ]) {
    await game.open(address);
    await expect(page.getByText(text).first()).toBeVisible();
  }
});

test("a cache that was cleared is filled again at the next visit", async ({ game, page, site }) => {
  await install(game);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await game.reload();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("icon-192.png")))).toBe(true);
  site.close();
  await game.reload();
  await expect(game.stone(1, 1)).toBeVisible();
});

test("a new version arrives whole, and never interrupts a game", async ({ game, page, site, context }) => {
  await install(game, "?vs=friend");
  await page.evaluate(() => caches.open("someone-else's"));
  await game.type("1 1");
  await game.stone(2, 1).click();
  site.root = NEXT;
  expect(await update(page)).toBe("activated");

  const other = new Game(await context.newPage(), site);
  await other.open();
  expect(await running(other.page)).toBe(versionIn(NEXT));
  await other.page.close();

  // The old page goes on with its own files, which the server no longer has.
  await expect(game.picked).toHaveCount(4);
  await game.link("Learn").click();
  await expect(game.step("One heap")).toBeVisible();
  expect(await running(page)).toBe(versionIn("dist"));

  await game.link("Play").click();
  await game.reload();
  expect(await running(page)).toBe(versionIn(NEXT));
  await expect(game.fact("Heaps")).toHaveText("2, 4, 5");
  await expect.poll(() => cached(page)).toEqual(["someone-else's", versionIn(NEXT)]);
});

test("visits alone bring the new version", async ({ game, page, site }) => {
  await install(game);
  site.root = NEXT;
  await game.reload();
  await expect.poll(() => cached(page)).toContain(versionIn(NEXT));
  const isSettled = async () => {
    const { installing, waiting } = await navigator.serviceWorker.getRegistration();
    return !installing && !waiting;
  };
  await expect.poll(() => page.evaluate(isSettled)).toBe(true);
  await game.reload();
  expect(await running(page)).toBe(versionIn(NEXT));
});

test.describe("a failed download", () => {
  test.use({ expectedErrors: /Failed to load resource|integrity|Fetch API cannot load/ });

  for (const [name, tamper] of Object.entries({
    missing: (path, body) => (path.endsWith("lessons.json") ? null : body),
    "cut short": (path, body) => (path.endsWith(".wasm") ? body.subarray(0, 1000) : body),
  })) {
    test(`with a file ${name} leaves the old version working`, async ({ game, page, site }) => {
      await install(game);
      Object.assign(site, { root: NEXT, tamper });
      expect(await update(page)).toBe("redundant");
      site.close();
      await game.open("?heaps=1#learn");
      await expect(game.step("One heap")).toBeVisible();
      expect(await cached(page)).toEqual([versionIn("dist")]);
    });
  }

  test("of the wasm is reported, with a retry", async ({ game, page, site }) => {
    site.tamper = (path, body) => (path.endsWith(".wasm") ? null : body);
    await page.goto(site.url);
    await page.locator("html[data-trouble]").waitFor();
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    site.tamper = (_path, body) => body;
    await game.button("Retry").click();
    await expect(game.fact("Heaps")).toHaveText("3, 4, 5");
  });
});

test("the site can be installed, with its own icon", async ({ game, page, context, site }) => {
  await install(game);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(site.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
