// Files that arrive damaged, late or not at all, and pages that have been tampered with.
import { expect, test } from "./support/game.js";

test.use({ expectedErrors: /Failed to load|MIME|SyntaxError|WebAssembly/ });

const asItIs = (_path, body) => body;
const FAULTS = {
  "a page": () => ({ html: "<!doctype html><title>Not found</title>" }),
  "half of it": (body) => body.subarray(0, body.length / 2),
};
const qrCode = (game) => game.share("qr-code");
/** For each file: an address, what to do there, and what then shows once the file has come. */
const USES = {
  "nim-play.js": ["", null, "Your turn"],
  "nim-play_bg.wasm": ["", null, "Your turn"],
  "messages.json": ["", null, "Your turn"],
  "lessons.json": ["#learn", null, "Next: One heap"],
  "nim-solver.js": ["#solve/heaps=1-2", null, "1 winning move"],
  "nim-solver_bg.wasm": ["#solve/heaps=1-2", null, "1 winning move"],
  "solver-worker.js": ["#solve/heaps=1-2", null, "1 winning move"],
  "nim-qr_bg.wasm": ["", qrCode, null],
};

for (const [file, [address, act, sign]] of Object.entries(USES)) {
  for (const [fault, spoil] of Object.entries(FAULTS)) {
    test(`${file} is mended after ${fault} was cached for good`, async ({ game, page, site }) => {
      site.cacheControl = "max-age=31536000, immutable";
      site.tamper = (path, body) => (path.endsWith(file) ? spoil(body) : body);
      await page.goto(site.url + address);
      await act?.(game);
      const cause = fault === "a page" ? /did not arrive whole|site has changed/ : /did not arrive whole/;
      await expect(page.getByText(cause).filter({ visible: true })).toHaveCount(1);
      site.tamper = asItIs;
      await game.button("(Retry|Reload|Load the lessons)").click();
      await game.ready();
      // A reload closes the dialog.
      if (fault === "a page") await act?.(game);
      const shown = sign ? page.getByText(sign) : page.getByRole("img", { name: "QR code" });
      await expect(shown.filter({ visible: true }).first()).toBeVisible();
    });
  }
}

for (const file of ["nim-play_bg.wasm", "lessons.json", "nim-solver_bg.wasm", "nim-qr_bg.wasm"]) {
  test(`a 503 for ${file} is said to be the server's error`, async ({ game, page, site }) => {
    const [address, act] = USES[file];
    site.status = (path) => path.endsWith(file) && 503;
    await page.goto(site.url + address);
    await act?.(game);
    await expect(page.getByText("The server answered with an error").filter({ visible: true })).toHaveCount(
      1,
    );
  });
}

test("a wasm that hangs is said to be slow, with Retry, and plays if it does come", async ({
  game,
  page,
}) => {
  await game.stopClock();
  const arrive = await game.openEarly();
  await page.clock.runFor(21_000);
  await expect(page.getByText("taking a long time")).toBeVisible();
  await expect(game.button("Retry")).toBeVisible();
  await arrive();
  await expect(game.stone(1, 1)).toBeVisible();
});

const inBody = (change) => (html) => html.replace(/<body>.*/s, change);
for (const [name, alter] of Object.entries({
  "without its markers": inBody((body) => body.replaceAll("<!>", "")),
  "without its white space": inBody((body) => body.replaceAll(/>\s+</g, "><")),
  "with elements added": inBody((body) => body.replaceAll("<input", "<div></div><input")),
  "with elements added to the board": inBody((body) => body.replaceAll("</button>", "</button><i></i>")),
})) {
  test(`a page ${name} plays`, async ({ game, site }) => {
    site.tamper = (path, body) => (path.endsWith(".html") ? Buffer.from(alter(`${body}`)) : body);
    await game.open("?vs=friend");
    await game.type("1 1");
    await expect(game.fact("Heaps")).toHaveText("2, 4, 5");
    await game.link("Solve").click();
    await game.page.getByLabel("Position").fill("1 2");
    await expect(game.page.getByText("1 winning move", { exact: true })).toBeVisible();
  });
}

test("a program that stops says so, and a reload keeps the game", async ({ game, page, context }) => {
  context.removeAllListeners("weberror");
  await game.open("?vs=friend");
  await game.type("1 1");
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await expect(page.getByText("The game cannot run on this page")).toBeVisible();
  await game.button("Reload the page").click();
  await game.ready();
  await expect(game.fact("Heaps")).toHaveText("2, 4, 5");
});

test("a link that is too long for a QR code says so, and can be copied", async ({ game, page, site }) => {
  const folder = `${"x".repeat(3000)}/`;
  await page.route(`**/${folder}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(folder, "") }) }),
  );
  await game.open(folder);
  await qrCode(game);
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("This link is too long for a QR code.");
  await expect(dialog.getByRole("textbox")).toHaveValue(site.url + folder);
});

test("404.html leads to the site in each language", async ({ page, site }) => {
  site.root = "target/next-site";
  await page.goto(`${site.url}404.html`);
  await expect(page.getByText("There is no page at this address.").first()).toBeVisible();
  await expect(page.locator("[lang=fr] a")).toHaveAttribute("href", "http://127.0.0.1/next/fr/");
});
