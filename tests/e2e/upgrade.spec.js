// A browser that holds the first release. With NIM_RELEASED set to that release's dist/, this plays
// the real thing. Otherwise its worker, word for word, keeps a stand-in page and its stored samples.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./support/game.js";

test.use({ serviceWorkers: "allow" });

const ADDRESS = "?heaps=random&vs=friend";
const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

function standIn(root) {
  const version = "v-000000000001";
  const files = {
    "index.html": `<!doctype html><title>Nim</title><link rel=icon href="data:,"><script>
      navigator.serviceWorker.register("worker.js"); fetch("${version}/nim-web_bg.wasm")</script>`,
    [`${version}/nim-web_bg.wasm`]: "stand-in",
  };
  mkdirSync(`${root}/${version}`, { recursive: true });
  for (const [path, body] of Object.entries(files)) {
    writeFileSync(`${root}/${path}`, body);
    files[path] = `sha256-${createHash("sha256").update(body).digest("base64")}`;
  }
  const release = JSON.stringify({ version, files });
  writeFileSync(`${root}/worker.js`, `const RELEASE = ${release};\n${fixture("release-1/worker.js.txt")}`);
  return root;
}

/** Leaves wins, a lesson and a game in progress behind, and gives that game's heaps. */
async function useRelease({ game, page, site }, scratch) {
  site.root = process.env.NIM_RELEASED ?? standIn(scratch);
  const open = (address) => page.goto(site.url + address);
  if (!process.env.NIM_RELEASED) {
    await open(ADDRESS);
    await page.evaluate(
      ([wins, lessons, game]) => {
        Object.assign(localStorage, { "nim.wins": wins, "nim.lessons": lessons });
        sessionStorage.setItem("nim.game", game);
      },
      ["wins", "lessons", "game"].map((name) => fixture(`${name}-v1.json`)),
    );
    return "5, 7, 6";
  }
  for (const [address, move] of [
    ["?heaps=1", "1"],
    ["?heaps=2", "2"],
    ["#learn/one-heap", "5"],
  ]) {
    await open(address);
    await game.type(move);
    await expect(game.title).toHaveText("You win");
  }
  await open(ADDRESS);
  for (const move of ["1 1", "2 1", "undo"]) await game.type(move);
  await expect(game.fact("Move")).toHaveText("2");
  return game.fact("Heaps").textContent();
}

test("the first release gives way to this one, and nothing is lost", async ({ game, page, site }, info) => {
  const heaps = await useRelease({ game, page, site }, info.outputPath("site"));
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

  site.root = "dist";
  await expect(async () => {
    await page.reload();
    await page.locator("html[data-ready]").waitFor({ timeout: 3000 });
  }).toPass();

  await expect(game.fact("Heaps")).toHaveText(heaps);
  await expect(game.button("Redo")).toBeEnabled();
  await expect(game.notices).toHaveCount(0);
  await game.select("Opponent", "computer");
  await expect(game.fact("Saved wins")).toContainText("2");
  const version = readdirSync("dist").find((name) => name.startsWith("v-"));
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([`nim ${site.url} ${version}`]);
  site.close();
  await game.open("#learn");
  await expect(page.getByRole("link", { name: /One heap\s*Done/ })).toBeVisible();
});
