// Hosts and browsers that misbehave.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "./support/game.js";
import { serve } from "./support/server.js";

test.use({ expectedErrors: /Failed to load|Content Security Policy|redirect|MIME/ });

const PAGE = { html: "<!doctype html><title>Not found</title>" };
const asItIs = (_path, body) => body;
const isInstalled = () => navigator.serviceWorker.controller?.state === "activated";

test.describe("with the worker installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("a site that has moved is reached", async ({ page, site }) => {
    await page.goto(site.url);
    await page.waitForFunction(isInstalled);
    const moved = await serve("target/next-site");
    site.movedTo = moved.url;
    await expect(async () => {
      await page.goto(`${site.url}?heaps=9`);
      expect(page.url()).toBe(`${moved.url}?heaps=9`);
    }).toPass();
    moved.close();
  });

  test("a host that adds a script to the page still delivers a new version", async ({ game, page, site }) => {
    await game.open();
    await page.waitForFunction(isInstalled);
    site.root = "target/next-site";
    site.tamper = (path, body) =>
      path.endsWith(".html") ? Buffer.from(`${body}`.replace("</body>", "<script>0</script></body>")) : body;
    await game.reload();
    await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(2);
    await expect(async () => {
      await game.reload();
      expect(await page.locator("meta[property='og:url']").count()).toBe(1);
    }).toPass();
  });
});

for (const file of ["nim-play.js", "nim-play_bg.wasm"]) {
  test(`Retry recovers from a page that was cached in place of ${file}`, async ({ game, page, site }) => {
    site.cacheControl = "max-age=31536000, immutable";
    site.tamper = (path, body) => (path.endsWith(file) ? PAGE : body);
    await page.goto(site.url);
    await expect(page.getByText("did not arrive whole")).toBeVisible();
    await expect(page.getByText("Check your connection")).toBeHidden();
    site.tamper = asItIs;
    await game.button("Retry").click();
    await game.ready();
  });
}

test("a version that was deleted under an open tab offers a reload, which keeps the game", async ({
  game,
  page,
  site,
}) => {
  await game.open("?vs=friend");
  await game.type("1 1");
  site.root = "target/next-site";
  await game.button("QR code").click();
  await expect(page.getByRole("dialog")).toContainText("The site has changed");
  await game.press("Escape");
  await game.link("Learn").click();
  await game.button("Reload the page").click();
  await game.link("1. One heap").waitFor();
  await game.link("Play").click();
  await expect(game.fact("Heaps")).toHaveText("2, 4, 5");
});

test("what is slow to load says so, and a late QR code does not pop up", async ({ game, page }) => {
  const held = ["lessons.json", "nim-qr.js"].map(
    (file) => new Promise((hold) => page.route(`**/${file}`, hold)),
  );
  await game.open();
  await game.button("QR code").click();
  await expect(page.getByRole("dialog")).toContainText("Drawing the code");
  await game.press("Escape");
  const drawn = page.waitForResponse("**/nim-qr.js");
  await (await held[1]).continue();
  await (await drawn).finished();
  await game.link("Learn").click();
  await expect(page.getByText("Loading the lessons")).toBeVisible();
  await (await held[0]).continue();
  await game.link("1. One heap").waitFor();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a QR code that failed can be tried again, and Back closes it", async ({ game, page }) => {
  await page.route("**/nim-qr*", (route) => route.abort());
  await game.open("#guide");
  await game.link("Play").click();
  await game.button("QR code").click();
  await expect(page.getByRole("dialog")).toContainText("Check the connection");
  await page.unrouteAll();
  await game.button("Retry").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(page.getByText("Check the connection")).toHaveCount(0);
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
});

for (const [lack, imitate] of Object.entries({
  "container units": ({ page }) => page.addInitScript(() => Object.assign(CSS, { supports: () => false })),
  "'wasm-unsafe-eval'": ({ site }) => {
    site.tamper = (path, body) =>
      path.endsWith(".html") ? Buffer.from(`${body}`.replace(" 'wasm-unsafe-eval'", "")) : body;
  },
})) {
  test(`a browser without ${lack} is told that it is too old, and has the Guide`, async ({
    game,
    page,
    site,
  }) => {
    await imitate(game);
    await page.goto(site.url);
    await expect(page.getByText("This browser is too old")).toBeVisible();
    await game.link("You can still read the Guide.").click();
    await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
  });
}

test("lasting storage is asked for", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.serviceWorker.register = async () => {};
    navigator.storage.persist = async () => Object.assign(window, { asked: true });
  });
  await game.open();
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
});

test("Solve's address catches up after a burst that the browser refused", async ({ game, page }) => {
  await game.open("#solve");
  await page.evaluate(() => Object.assign(history, { replaceState() {} }) && null);
  await page.getByLabel("Position").pressSequentially("3 4 5");
  await page.evaluate(() => delete history.replaceState);
  await expect(page).toHaveURL(/#solve\/heaps=3-4-5&/);
});

test("a tab that cannot keep its game says so, until it can", async ({ game, page }) => {
  await game.open("?vs=friend");
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        sessionStorage.setItem(key, "x".repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  });
  await game.type("1 1");
  await expect(game.notices).toContainText("A reload would lose the game");
  await page.evaluate(() => sessionStorage.clear());
  await game.type("1 1");
  await expect(game.notices).toHaveCount(0);
});

test("a link preview's tags are quoted, in the head, with the page's address", () => {
  const head = readFileSync("target/next-site/more/pairs/index.html", "utf8").match(/<head>(.*)<\/head>/s)[1];
  expect(head).toContain('<meta property="og:url" content="http://127.0.0.1/next/more/pairs/">');
  expect(head).toContain("<title>The Marienbad match game (2, 2): how to win</title>");
});

test("the address on GitHub Pages is right for both kinds of repository", () => {
  const address = (name) => execFileSync("scripts/lib/pages-address", [name], { encoding: "utf8" }).trim();
  expect(["Octo/nim", "Octo/octo.github.io"].map(address)).toEqual([
    "https://octo.github.io/nim",
    "https://octo.github.io",
  ]);
});

test("the scripts refuse a wasm-opt that is too old", () => {
  const verdict = (version) => {
    const script = `source scripts/lib/tools.sh; wasm-opt() { echo "wasm-opt version ${version}"; }
      wasm_opt_is_ready && echo ready || echo old`;
    return execFileSync("bash", ["-c", script], { encoding: "utf8" }).trim();
  };
  expect(["108", "123 (version_123)"].map(verdict)).toEqual(["old", "ready"]);
});
