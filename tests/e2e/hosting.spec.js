import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "./support/game.js";
import { scan } from "./support/scan.js";

test("every view plays under a strict policy, with no violation", async ({ game, page }) => {
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => console.error(event.violatedDirective)),
  );
  await game.open("?game=wythoff");
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'self';/);
  expect(policy).not.toMatch(/unsafe-inline|'unsafe-eval|https?:|\*/);
  await game.type("1 1");
  await game.link("Learn").click();
  await game.step("One heap").click();
  await game.type("5");
  await game.link("Solve").click();
  await page.getByLabel("Position").fill("3 4 5");
  await expect(page.getByText("1 winning move", { exact: true })).toBeVisible();
  await game.link("Guide").click();
  await expect(page.getByRole("heading", { name: "Guide" })).toBeVisible();
});

test("the QR code is large and decodes to the link", async ({ game, page, site }) => {
  await game.open("?heaps=1-3-5-7&rules=misere");
  await game.share("qr-code");
  const code = page.getByRole("img", { name: "QR code" });
  expect((await code.boundingBox()).height).toBeGreaterThan(page.viewportSize().height * 0.65);
  expect(await scan(code)).toBe(`${site.url}?heaps=1-3-5-7&rules=misere`);
  await game.press("Escape");
  await expect(game.button("Share")).toBeFocused();
});

test("a shared link has a title, a description, an icon and a preview", async ({ page, site }) => {
  site.root = "target/next-site";
  await page.goto(site.url);
  for (const tag of ["name=description", "property='og:title'", "property='og:description'"]) {
    await expect(page.locator(`meta[${tag}]`)).toHaveAttribute("content", /stone|win/);
  }
  await expect(page.locator("meta[property='og:image']")).toHaveAttribute(
    "content",
    "http://127.0.0.1/next/preview.png",
  );
  for (const file of ["preview.png", await page.locator("link[rel=icon]").getAttribute("href")]) {
    await expect(await page.request.get(new URL(file, site.url).href)).toBeOK();
  }
});

test("the archive, unpacked elsewhere, plays and carries its licences", async ({ game, site }) => {
  site.root = mkdtempSync(join(tmpdir(), "nim-site-"));
  execFileSync("tar", ["-xzf", "target/nim-site.tar.gz", "-C", site.root]);
  await game.open("?level=perfect");
  await game.playNim((heap, count) => game.type(`${heap} ${count}`));
  await expect(game.fact("Turn")).toHaveText("You win");
  const licences = readFileSync(join(site.root, "THIRD-PARTY-LICENSES.txt"), "utf8");
  for (const text of ["==== leptos v", "==== qrcodegen v", "Permission is hereby granted"])
    expect(licences).toContain(text);
  rmSync(site.root, { recursive: true });
});

test("the game plays inside a course page's frame", async ({ page, site }) => {
  await page.setContent(`<iframe src="${site.url}?heaps=1" width="700" height="700"></iframe>`);
  await page.frameLocator("iframe").getByRole("button", { name: "Heap 1, stone 1" }).dblclick();
  await expect(page.frameLocator("iframe").locator(".game-panel h2")).toHaveText("You win");
});
