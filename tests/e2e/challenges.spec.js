// A friend elsewhere and today's puzzles.
import { expect, Game, nimMove, test } from "./support/game.js";

/** Gives the page a share sheet, which keeps what it is handed unless `window.refusal` names an error. */
function fitShareSheet() {
  navigator.share = async ({ text, url }) => {
    if (window.refusal) throw new DOMException("", window.refusal);
    // Some apps keep only one of the two.
    window.shared = text ?? url;
  };
}

async function send(game, name = "Send your move") {
  await game.button(name).press("Enter");
  await expect(game.speech).toContainText("send it again or copy it");
  return game.page.evaluate(() => window.shared);
}

async function receive(game, text) {
  await game.page.goto("about:blank");
  await game.page.goto(text.match(/http\S+/)[0]);
  await game.ready();
}

/** The heaps as the board shows them, for a Nim move by keys. */
async function moveByKeys(game, misere) {
  await game.page.locator(".stone[tabindex='0']").focus();
  await game.byKeys(...nimMove(await game.heaps(), misere));
}

test.beforeEach(({ context }) => context.addInitScript(fitShareSheet));

for (const rules of ["normal", "misere"]) {
  test(`two browsers play a game and a rematch through the shared text alone: ${rules}`, async ({
    game,
    browser,
    site,
  }) => {
    const elsewhere = await browser.newContext({ serviceWorkers: "block" });
    await elsewhere.addInitScript(fitShareSheet);
    let [mover, waiter] = [game, new Game(await elsewhere.newPage(), site)];
    await game.open(`?heaps=2-3&rules=${rules}`);
    await game.link("Games").click();
    await game.page.waitForURL(/games/);
    await game.ready();
    await game.page.getByRole("link", { name: "Invite" }).click();
    await game.page.waitForURL(/vs=link/);
    await game.ready();

    for (const [round, winner] of [mover, waiter].entries()) {
      if (round) await mover.pressNew("Next: a rematch");
      if (mover !== winner) {
        await receive(waiter, await send(mover, "Send the invitation"));
        [mover, waiter] = [waiter, mover];
      }
      while ((await mover.heaps()).some(Boolean)) {
        await expect(mover.title).toHaveText("Your turn");
        await expect(mover.button("Hint").or(mover.page.locator(".explain-panel"))).toHaveCount(0);
        await moveByKeys(mover, rules === "misere");
        await expect(mover.speech).toContainText("You took");
        await receive(waiter, await send(mover));
        await expect(waiter.page.locator(".recent")).toContainText("Your friend took");
        [mover, waiter] = [waiter, mover];
      }
      await expect(winner.title).toHaveText("You win");
      for (const player of [mover, waiter]) await expect(player.button("Review")).toBeVisible();
    }
    await expect(mover.page.locator(".score")).toContainText(/\b1\D+1\b/);
    await elsewhere.close();
  });
}

test("a cancelled sheet loses nothing, a failed one copies, and Games lists the game", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("?vs=link&to=23&take=1to4");
  await game.button("Add 3").click();
  await page.evaluate(() => Object.assign(window, { refusal: "AbortError" }).refusal);
  await game.pressNew("Send your move");
  await game.link("Games").click();
  await page.getByRole("link", { name: "Race to 23, move 1 Not sent yet" }).click();
  await page.waitForURL(/id=/);
  await game.ready();
  await expect(game.button("Undo")).toHaveAttribute("aria-disabled", "false");

  await page.evaluate(() => Object.assign(window, { refusal: "NotAllowedError" }).refusal);
  await game.button("Send your move").click();
  await expect(game.speech).toContainText("Paste it in a message");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toContain("I added 3. The total is 3. Your turn:\nhttp");
  await expect(game.button("Undo")).toHaveAttribute("aria-disabled", "true");
  await receive(game, text);
  await expect(game.notices).toContainText("the link that you sent");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow", timezoneId: "Pacific/Auckland" });

  test("the local date's puzzles are played offline by keys, once, and shared", async ({
    game,
    page,
    site,
  }) => {
    await page.clock.setFixedTime("2026-12-24T20:00:00Z");
    await game.open("games/");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    site.close();
    await page.getByRole("link", { name: "Today's puzzles" }).click();
    for (const number of [1, 2, 3, 4, 5]) {
      await expect(game.title).toHaveText(`Puzzle ${number} of 5`);
      await moveByKeys(game);
      await expect(game.speech).toContainText("Right.");
      if (number === 2) await game.reload();
      else {
        await game.tabTo(page.locator(".moves .main"));
        await game.press("Enter");
      }
    }
    await expect(game.speech).toContainText("5 of 5 right. Streak: 1 day. The answers:");
    await game.pressNew("Share result");
    expect(await page.evaluate(() => window.shared)).toBe(
      `Nim puzzles, 2026-12-25: 5 of 5 right\n✅✅✅✅✅\nStreak: 1 day.\n${site.url}#daily`,
    );
  });
});

test("a board that only just overflows keeps one layout", async ({ game, page }) => {
  await page.clock.setFixedTime("2027-01-10T12:00:00Z");
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("#daily");
  for (const _puzzle of Array(4)) {
    await game.type("1 1");
    await game.pressNew("Next puzzle");
  }
  await expect(game.title).toHaveText("Puzzle 5 of 5");
  const places = await page.evaluate(async () => {
    const seen = [];
    while (seen.length < 30) {
      await new Promise(requestAnimationFrame);
      seen.push([...document.querySelectorAll(".cell")].at(-1).offsetLeft);
    }
    return seen.slice(10);
  });
  expect(new Set(places).size).toBe(1);
});
