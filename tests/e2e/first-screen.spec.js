// The page as its file draws it, before the wasm has arrived.
import { expect, test } from "./support/game.js";

test("the file holds the board, and only the running game says that it is ready", async ({ game, page }) => {
  const arrive = await game.openEarly("?utm_source=chat");
  await expect(page.locator(".stone:visible")).toHaveCount(12);
  await expect(page.locator("html")).not.toHaveAttribute("data-ready");
  const [stone, box] = [await game.stone(3, 5).elementHandle(), await game.stone(3, 4).boundingBox()];
  await arrive();
  expect(await stone.evaluate((stone) => stone.isConnected)).toBe(true);
  expect(await game.stone(3, 4).boundingBox()).toEqual(box);
});

test("an early tap is acknowledged at once, and picks once", async ({ game, page }) => {
  const arrive = await game.openEarly();
  const look = (place) => game.stone(2, place).evaluate((stone) => getComputedStyle(stone).backgroundImage);
  const plain = await look(1);
  await game.stone(2, 3).click();
  expect((await Promise.all([2, 3, 4].map(look))).map((own) => own !== plain)).toEqual([false, true, true]);
  await expect(game.speech).toContainText("Got it.");
  await arrive();
  await expect(game.button("Take")).toHaveText("Take 2 from heap 2");
  await expect(page.locator("[data-heard]")).toHaveCount(0);
  await expect(game.fact("Move")).toHaveText("1");
});

for (const [name, [act, heaps]] of Object.entries({
  "a tap and Take": [
    async (game) => {
      await game.stone(1, 1).click();
      await game.stone(3, 2).click();
      await game.button("Take").click({ force: true });
    },
    "3, 4, 1",
  ],
  "two taps": [(game) => game.stone(2, 2).dblclick(), "3, 1, 5"],
  keys: [
    async (game) => {
      await game.stone(1, 1).focus();
      await game.press("ArrowDown", "ArrowRight", "ArrowRight", "Space", "Enter");
    },
    "3, 2, 5",
  ],
  "keys, Tab and Take": [
    async (game) => {
      await game.stone(1, 1).focus();
      await game.press("3", "Enter", "Tab", "Enter");
    },
    "3, 4, 4",
  ],
  "a typed move": [(game) => game.type("1 2"), "1, 4, 5"],
})) {
  test(`before the wasm, ${name} make exactly one move`, async ({ game, page }) => {
    await game.stopClock();
    const arrive = await game.openEarly();
    await act(game);
    await expect(page.locator("#heard")).toBeVisible();
    await arrive();
    await expect(game.fact("Heaps")).toHaveText(heaps);
    await expect(page.locator("[data-heard]")).toHaveCount(0);
    await expect(game.fact("Move")).toHaveText("2");
    await expect(game.picked).toHaveCount(0);
  });
}

test("two early moves are both played, with the reply between them", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const arrive = await game.openEarly();
  for (const heap of [1, 3]) await game.stone(heap, 1).dblclick();
  await arrive();
  await expect(page.locator(".status")).toContainText(/You took \d from heap 3/);
});

test("early keys do not take the focus from a field that is being typed in", async ({ game, page }) => {
  const arrive = await game.openEarly();
  await game.stone(1, 1).press("ArrowRight");
  await game.field.fill("2 fr");
  await arrive();
  await expect(page.locator("html")).not.toHaveAttribute("data-heard");
  await expect(game.field).toBeFocused();
});

test("an early change of game hides the old board, and drops a choice that it took away", async ({
  game,
  page,
}) => {
  const arrive = await game.openEarly();
  await game.select("Game", "subtraction");
  await expect(page.locator(".stone:visible")).toHaveCount(0);
  await game.select("Heaps", "1-3-5-7");
  await arrive();
  await expect(page.locator(".stone:visible")).toHaveCount(21);
  await expect(page.getByLabel("Heaps", { exact: true })).toHaveValue("21");
});

test("early changes, a move and a step to another view happen in that order", async ({ game, page }) => {
  const arrive = await game.openEarly();
  await game.select("Opponent", "friend");
  await page.getByLabel("Group the stones").check();
  await game.type("1 1");
  await game.field.fill("2 ");
  await game.link("Solve").click();
  await expect(game.stone(1, 1)).toBeHidden();
  await arrive();
  await expect(page.getByLabel("Position")).toBeVisible();
  await game.link("Play").click();
  await expect(game.fact("Turn")).toHaveText("Player 2's turn");
  await expect(page.getByLabel("Group the stones")).toBeChecked();
});

/** Notes in every frame what can be seen of the board and of the answers. */
function watch() {
  window.frames_ = new Set();
  const count = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }))
      .length;
  const look = () => {
    if (document.querySelector("footer"))
      frames_.add(`${count(".stone")} stones${count(".explain, .answers") ? ", answers" : ""}`);
    requestAnimationFrame(look);
  };
  look();
}

for (const [address, seen] of [
  ["?heaps=2-6", ["0 stones, answers", "8 stones, answers"]],
  ["?heaps=1&help=off", ["0 stones", "1 stones"]],
  ["?heaps=1&help=no", ["0 stones", "1 stones"]],
  ["?heaps%3D1%26HELP%3Doff", ["0 stones", "1 stones"]],
  ["#learn/one-heap", ["0 stones, answers", "5 stones, answers"]],
]) {
  test(`${address} never shows the file's board, or answers that it hides`, async ({ game, page }) => {
    await page.addInitScript(watch);
    const arrive = await game.openEarly(address);
    await page.waitForFunction(() => frames_.size);
    await expect(page.getByText("Setting out the stones")).toBeVisible();
    await arrive();
    await expect.poll(() => page.evaluate(() => [...frames_])).toEqual(seen);
  });
}

test("a resumed game never shows the file's board", async ({ game, page }) => {
  await game.open();
  await game.type("3 5");
  await expect(game.fact("Move")).toHaveText("3");
  const left = await page.locator(".stone").count();
  await page.addInitScript(watch);
  const arrive = await game.openEarly();
  await page.waitForFunction(() => frames_.size);
  await arrive();
  await expect
    .poll(() => page.evaluate(() => [...frames_]))
    .toEqual(["0 stones, answers", `${left} stones, answers`]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a sentence stands in for the board, and the Guide can be read", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator(".stone").first()).toBeHidden();
    await expect(page.getByText("JavaScript is off")).toBeVisible();
    await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
  });
});
