// The offline worker, under hosts that change.
import { expect, test } from "./support/game.js";
import { serve } from "./support/server.js";

test.use({ serviceWorkers: "allow", expectedErrors: /Failed to load|Content Security Policy|redirect|MIME/ });

const isInstalled = () => navigator.serviceWorker.controller?.state === "activated";
const workers = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
const caches = (page) => page.evaluate(async () => (await window.caches.keys()).length);

/** Also waits for the worker's first check on the host, which must not see what a test then changes. */
async function install(game) {
  await game.open();
  await game.page.waitForFunction(isInstalled);
  await expect.poll(() => game.site.requests.join()).toMatch(/HEAD worker\.js.*GET index\.html/);
}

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
  await expect.poll(() => caches(page)).toBe(2);
  await expect(async () => {
    await game.reload();
    expect(await page.locator("html").getAttribute("data-canonical")).toContain("/next/");
  }).toPass();
});

test("a returning visitor has the host's headers, and any that it adds later", async ({
  game,
  page,
  site,
}) => {
  site.headers = {
    "x-frame-options": "DENY",
    "content-security-policy": "frame-ancestors 'none'",
    "referrer-policy": "no-referrer",
  };
  await install(game);
  const reload = async () => {
    const response = await page.reload();
    await game.ready();
    expect(response.fromServiceWorker()).toBe(true);
    expect(response.headers()).toMatchObject(site.headers);
  };
  await reload();
  site.headers["permissions-policy"] = "camera=()";
  await expect(reload).toPass();
});

for (const status of [404, 410]) {
  test(`the worker retires when the site answers ${status}`, async ({ game, page, site }) => {
    await install(game);
    site.status = () => status;
    await game.reload();
    await expect.poll(async () => [await workers(page), await caches(page)]).toEqual([0, 0]);
    expect((await page.reload()).status()).toBe(status);
  });
}

test("a passing redirect takes nothing from an open page, or from later visits", async ({
  game,
  page,
  site,
}) => {
  await install(game);
  const isRedirected = () => page.evaluate(async () => Boolean(await window.caches.match("worker.js")));
  Object.assign(site, { movedTo: `${site.url}sign-in/`, movedStatus: 302 });
  await game.reload();
  await expect.poll(isRedirected).toBe(true);
  await game.link("Learn").click();
  await game.step("One heap").waitFor();
  site.movedTo = undefined;
  await game.reload();
  await expect.poll(isRedirected).toBe(false);
  site.close();
  await game.reload();
  expect(await workers(page)).toBe(1);
});

test("a redirect that has lasted a week retires the worker", async ({ game, page, site }) => {
  await install(game);
  await page.evaluate(async () => {
    const cache = await window.caches.open((await window.caches.keys())[0]);
    await cache.put("worker.js", new Response(`${Date.now() - 8 * 24 * 60 * 60 * 1000}`));
  });
  site.movedTo = `${site.url}elsewhere/`;
  await page.evaluate(() => navigator.serviceWorker.controller.postMessage(location.href));
  await expect.poll(async () => [await workers(page), await caches(page)]).toEqual([0, 0]);
});

test("an icon that the host has recompressed does not stop it installing", async ({ game, site }) => {
  site.tamper = (path, body) => (path.startsWith("icon") ? Buffer.concat([body, Buffer.from("\n")]) : body);
  await install(game);
  site.close();
  await game.reload();
  await expect(game.stone(1, 1)).toBeVisible();
});

test("offline, an address without its slash opens, and a new language says why it cannot", async ({
  game,
  page,
  site,
}) => {
  await install(game);
  site.close();
  await game.open("games/21?vs=friend");
  await expect(page).toHaveURL(`${site.url}games/21/?vs=friend`);
  await game.type("2");
  await game.link("Français").click();
  await expect(page.getByText("Il faut une connexion")).toBeVisible();
  await game.button("Retour").click();
  await expect(game.fact("Heaps")).toHaveText("19");
});
