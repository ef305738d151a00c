// Hosts and browsers that misbehave.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "./support/game.js";

test.use({ expectedErrors: /Failed to load|Content Security Policy|redirect|MIME/ });

test("a version that was deleted under an open tab offers a reload, which keeps the game", async ({
  game,
  page,
  site,
}) => {
  await game.open("?vs=friend");
  await game.type("1 1");
  site.root = "target/next-site";
  await game.share("qr-code");
  await expect(page.getByRole("dialog")).toContainText("The site has changed");
  await game.press("Escape");
  await game.link("Learn").click();
  await game.button("Reload the page").click();
  await game.step("One heap").waitFor();
  await game.link("Play").click();
  await expect(game.fact("Heaps")).toHaveText("2, 4, 5");
});

test("what is slow to load says so, and a late QR code does not pop up", async ({ game, page }) => {
  const held = ["lessons.json", "nim-qr.js"].map(
    (file) => new Promise((hold) => page.route(`**/${file}`, hold)),
  );
  await game.open();
  await game.share("qr-code");
  await expect(page.getByRole("dialog")).toContainText("Drawing the code");
  await game.press("Escape");
  const drawn = page.waitForResponse("**/nim-qr.js");
  await (await held[1]).continue();
  await (await drawn).finished();
  await game.link("Learn").click();
  await expect(page.getByText("Loading the lessons")).toBeVisible();
  await (await held[0]).continue();
  await game.step("One heap").waitFor();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a QR code that failed can be tried again, and Back closes it", async ({ game, page }) => {
  await page.route("**/nim-qr*", (route) => route.abort());
  await game.open("#guide");
  await game.link("Play").click();
  await game.share("qr-code");
  await expect(page.getByRole("dialog")).toContainText("Check your connection");
  await page.unrouteAll();
  await game.button("Retry").press("Enter");
  await expect(game.button("Close")).toBeFocused();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(page.getByRole("dialog").getByText("Check your connection")).toHaveCount(0);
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

test("a link preview's tags are quoted, in the head, and name no address to follow in the link's place", () => {
  const head = readFileSync("target/next-site/more/pairs/index.html", "utf8").match(/<head>(.*)<\/head>/s)[1];
  expect(head).toContain('<meta property="og:type" content="website">');
  expect(head).not.toMatch(/og:url|rel="?canonical/);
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

test("the scripts give Trunk a NO_COLOR that it accepts", () => {
  const script = "source scripts/lib/tools.sh; trunk config show";
  expect(
    execFileSync("bash", ["-c", script], { env: { ...process.env, NO_COLOR: "1" }, encoding: "utf8" }),
  ).toContain("dist");
});
