import { expect, test } from "./support/game.js";

test("Solve answers as one types, and its position has a link and can be played", async ({ game, page }) => {
  await game.open("#solve");
  await page.getByLabel("Position").pressSequentially("3\n3 5 7");
  await expect(page.locator(".answer")).toContainText("Read 3 heaps: 3, 5, 7. Each case begins by counting");
  await expect(game.speech).toHaveText("The player to move wins. 3 winning moves.");
  await game.select("Game", "subtraction");
  await page.getByLabel("Amounts").fill("1 3 4");
  await page.getByLabel("Position").fill("3 5 7");
  await expect(page).toHaveURL(/take=1-3-4/);
  await game.reload();
  await expect(page.locator(".answer h3 + ul li")).toHaveCount(2);
  await game.link("Play this").click();
  await expect(page.locator(".rule")).toHaveText("Take 1, 3 or 4 stones from one heap.");
  await expect(game.fact("Heaps")).toHaveText("3, 5, 7");
});

test("Solve keeps text that it cannot read, and says why", async ({ game, page }) => {
  await game.open("#solve");
  await page.getByLabel("Position").fill("1.000 2.500");
  await expect(game.notices).toContainText("“1.000” could be one number or several");
  await expect(page.getByLabel("Position")).toHaveValue("1.000 2.500");
});

test("Solve lists every winning move of its largest position on request", async ({ game, page }) => {
  await game.open("#solve");
  await page.getByLabel("Position").fill(`${"1000000000000000000 ".repeat(999)}1`);
  await expect(page.locator(".answer h3 + ul li")).toHaveCount(20);
  await game.button("Show every line").click();
  await expect(page.locator(".answer h3 + ul li")).toHaveCount(999);
});

test("the solver is fetched when Solve is opened, and not before", async ({ game, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await game.open();
  await game.type("1 1");
  expect(fetched.filter((url) => url.includes("solver"))).toEqual([]);
  await Promise.all([page.waitForEvent("worker"), game.link("Solve").click()]);
});

test("a doubtful paste gets no verdict until a reading is chosen by keyboard", async ({ game, page }) => {
  await game.open("#solve");
  await page.getByLabel("Position").fill("2\n6 6\n0");
  await expect(game.speech).toContainText("more than one way");
  await expect(page.locator(".answer")).toHaveCount(0);
  await game.tabTo(game.button("Solve this").nth(0));
  await expect(game.focused).toHaveAccessibleDescription(/^2 cases: 6, 6; 0/);
  await game.press("Enter");
  await expect(game.speech).toContainText("2 cases. The first player wins 0.");
  await game.tabTo(game.button("Case 1: 6, 6. The player to move loses"));
  await game.press("Enter");
  await expect(page.getByRole("heading", { name: "No winning move" })).toBeVisible();
});

test("words that were not used are shown, and the rules that they name are one press away", async ({
  game,
  page,
}) => {
  await game.open("#solve");
  await page.getByLabel("Position").fill("Misère Nim\n1 1 1");
  await expect(game.speech).toHaveText("Is this what you meant?");
  await expect(game.button("Solve this")).toHaveAccessibleDescription(
    "Read 3 heaps: 1, 1, 1. Not used: “Misère”.",
  );
  await game.button("Switch to misère").press("Enter");
  await expect(game.speech).toContainText("The player to move loses");
  await expect(page.getByLabel("Rules")).toHaveValue("misere");
  await expect(page.locator(".solved")).toBeFocused();
});

test("a text over the limit stays refused, and in its field, when another game is removed", async ({
  game,
  page,
}) => {
  const long = "1 ".repeat(60_000);
  await game.open("#solve/heaps=3&heaps2=4&game2=nim&heaps3=5&game3=nim");
  await page.getByLabel("Position 2").fill(long);
  for (const removed of [3, 1]) {
    await game.button(`Remove game ${removed}`).press("Enter");
    await expect(game.notices).toContainText("more than 100000 characters");
  }
  await expect(page.getByLabel("Position")).toHaveValue(long);
});

test("a sum is built by choosing, and has a link", async ({ game, page }) => {
  await game.open("#solve/heaps=3");
  await game.button("Add another game").click();
  await game.select("Game 2", "kayles");
  await page.getByLabel("Position 2").fill("11");
  await expect(page.locator(".answer")).toContainText("The nim-sum of the Grundy values is 5.");
  await game.reload();
  await page.getByLabel("Explain the value").fill("4");
  await expect(page.locator(".answer")).toContainText(/From 4, .* The least value missing, or mex, is 1./);
  await game.button("Remove game 1").click();
  await expect(page.getByLabel("Position")).toHaveValue("11");
  await expect(page).toHaveURL(/heaps=11&game=kayles&rules=normal$/);
});

test("work that does not end shows that it is running, and is dropped for the next input", async ({
  game,
  page,
  site,
}) => {
  // A solver that never comes back from one position stands for any long one.
  site.tamper = (path, body) =>
    path.endsWith("solver-worker.js")
      ? Buffer.from(body.toString().replace("try {", 'while (request.includes("777")); try {'))
      : body;
  await game.open("#solve/heaps=3-4-5");
  await expect(page.locator(".answer").getByText("The player to move wins")).toBeVisible();
  const [stuck] = page.workers();
  await page.getByLabel("Position").fill("777");
  await expect(page.getByText("Working it out")).toBeVisible();
  await expect(page.locator(".answer").getByText("The player to move wins")).toBeHidden();
  await Promise.all([stuck.waitForEvent("close"), page.getByLabel("Position").fill("2 2")]);
  await expect(page.locator(".answer").getByText("The player to move loses")).toBeVisible();
});

test("a huge paste is refused by its size, and stays in its field", async ({ game, page }) => {
  await game.open("#solve/heaps=3-4-5");
  const paste = (field) =>
    Object.assign(field, { value: "7 ".repeat(100_000) }).dispatchEvent(
      new Event("input", { bubbles: true }),
    );
  await page.getByText("Read 3 heaps").waitFor();
  await page.getByLabel("Position").evaluate(paste);
  await expect(game.notices).toContainText("more than 100000 characters");
  expect((await page.getByLabel("Position").inputValue()).length).toBe(200_000);
  await expect(page.locator(".answer")).toHaveCount(0);
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load/ });
  test("a solver that fails to load can be tried again", async ({ game, page }) => {
    await page.route("**/nim-solver_bg.wasm", (route) => route.abort());
    await game.open("#solve/heaps=3-4-5");
    await expect(game.notices).toContainText("could not be loaded. Check your connection.");
    await page.unrouteAll();
    await game.button("Retry").click();
    await expect(page.locator(".answer").getByText("Take 2 from heap 1")).toBeVisible();
  });
});
