// A class lesson on the projector and on a pupil's phone, and a teacher's own.
import { readFileSync } from "node:fs";
import { expect, Game, PHONE, test } from "./support/game.js";
import { scan } from "./support/scan.js";

const PLANS = JSON.parse(readFileSync("locales/en/plans.json", "utf8"));
const ENTRIES = JSON.parse(readFileSync("site/plans.json", "utf8"));
const PAGES = { tree: ["The game tree"], machine: ["A machine that learns"] };
const ANSWER =
  /can win from|The traps:|nim-sum|paired|partner|winning move|Hint|Review|Explain|\d, \d+ and \d/i;
const whole = { ratio: 0.99 };

const place = (game) => game.page.locator(".lead h2");
const question = (game) => game.page.locator(".question");
const noteOf = ({ note }) => note.replace(/\{|\|\w+\}/g, "");

test.use({ viewport: { width: 1920, height: 1080 }, permissions: ["clipboard-read", "clipboard-write"] });

/** Presses Start this lesson, and gives the tab that it opens. */
async function start({ page, site }, link) {
  const [tab] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
  const game = new Game(tab, site);
  await game.ready();
  return game;
}

async function cleanBrowser(browser, site, link, options) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const game = new Game(await context.newPage(), site);
  await game.page.goto(link);
  await game.ready();
  return game;
}

async function scanPupilsLink(teacher) {
  await teacher.pressNew("Pupils' link");
  const link = await scan(teacher.page.getByRole("img", { name: "QR code" }));
  await expect(teacher.page.getByRole("dialog")).toContainText(link);
  await teacher.pressNew("Close");
  return link;
}

async function expectStep(game, step) {
  const { page } = game;
  await expect(question(game)).toHaveText(step.question);
  for (const part of [question(game), page.locator(".cell").last(), game.button("Next")])
    await expect(part).toBeInViewport(whole);
  const seenAndHeard = (await page.locator("body").ariaSnapshot()) + (await page.title());
  expect(seenAndHeard.replaceAll(/Heaps [\d, ]+/g, "")).not.toMatch(ANSWER);
  expect(seenAndHeard).not.toContain(noteOf(step).slice(0, 30));
  await expect(page.locator(".odd, .unpaired")).toHaveCount(0);
}

/** Takes one stone, or adds one, on every turn. */
const playOut = (game) =>
  game.playOut(async () => {
    if (await game.button("(Take|Add) 1$").count()) return game.pressNew("(Take|Add) 1$");
    await game.page.locator("button.stone").last().press("Enter");
    await game.pressNew("Take");
  });

for (const [at, [slug, { steps }]] of Object.entries(PLANS).entries()) {
  test(`“${slug}” is taught from first step to last, and no answer shows unasked`, async ({
    game,
    page,
    browser,
    site,
  }) => {
    test.slow();
    await game.open("teachers/");
    await expect(game.link("Start this lesson").first()).toBeInViewport(whole);
    expect(await page.locator("main").ariaSnapshot()).not.toContain(noteOf(steps[0]));
    const teacher = await start(game, game.link("Start this lesson").nth(at));
    expect(await teacher.page.evaluate(() => history.length)).toBe(1);
    const link = await scanPupilsLink(teacher);
    expect(link).toBe(`${site.url}?help=off#class/${slug}`);
    const pupil = await cleanBrowser(browser, site, link, {
      ...PHONE,
      viewport: { width: 375, height: 620 },
      serviceWorkers: "allow",
    });
    await pupil.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await pupil.page.context().setOffline(true);

    for (const [index, step] of steps.entries()) {
      for (const screen of [teacher, pupil]) {
        await expect(place(screen)).toHaveText(`Step ${index + 1} of ${steps.length}`);
        await expectStep(screen, step);
        await playOut(screen);
        await screen.pressNew("Play again");
        await screen.pressNew("Earlier games");
        await expect(screen.page.locator(".trails h3").last()).toHaveText(/won$/);
        expect(await screen.page.locator(".class-side").innerText()).not.toMatch(/[✓✗]/);
        await screen.pressNew("Earlier games");
        await expectStep(screen, step);
      }
      const controls = pupil.page
        .locator("a, button:not(.stone, .moves *, .starts *)")
        .filter({ visible: true });
      const toPage = PAGES[ENTRIES[at].steps[index].page?.split("/")[0]] ?? [];
      await expect(controls).toHaveText([...toPage, "New game", "Undo", "Earlier games", "Previous", "Next"]);
      await pupil.reload();
      await expect(place(pupil)).toContainText(`Step ${index + 1}`);

      for (const name of ["Teacher's note", "Traps"]) await teacher.pressNew(name);
      for (const text of [noteOf(step), "The traps:"])
        await expect(teacher.page.locator(".class-side").getByText(text)).toBeInViewport(whole);
      await teacher.press(index % 2 ? "PageDown" : "ArrowRight");
      await pupil.button("Next").tap({ force: true });
    }
    await expect(teacher.speech).toContainText("This is the last step.");
    await teacher.page.goBack();
    await expectStep(teacher, steps.at(-2));
    await teacher.press("PageUp");
    await expectStep(teacher, steps.at(-3));
    await pupil.page.context().close();
  });
}

test("a step's sheet opens beside the lesson, with its key off the screen", async ({ game }) => {
  await game.open("#class/nim/5");
  const sheet = await start(game, game.link("Sheet to print"));
  await expect(sheet.page.getByText("Sheet 345").first()).toBeInViewport();
  await expect(sheet.page.locator(".key")).not.toBeInViewport();
});

test("a teacher's own 12 steps survive a reload, and arrive whole in a clean browser", async ({
  game,
  page,
  browser,
  site,
}) => {
  test.slow();
  const asked = (number) =>
    `${number}. Où est «l’élève»? "<img src=x onerror=alert(1)>" &amp; <b>50%</b> Їжак`;
  const noted = (number) => `Secret ${number} </textarea><script>alert(1)</script>`;
  const numbers = Array.from({ length: 12 }, (_, at) => at + 1);
  const step = (number) => page.getByRole("group", { name: `Step ${number}`, exact: true });
  const copied = async (name) => {
    await game.pressNew(name);
    await expect(page.locator(".share-note")).toHaveText("Link copied.");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await game.open("#editor");
  await page.getByLabel("Title").pressSequentially("L’été <i>");
  // The first two are typed the wrong way round.
  for (const [at, number] of [2, 1, ...numbers.slice(2)].entries()) {
    if (at) await game.pressNew("Add a step");
    await step(at + 1)
      .getByLabel("Links")
      .fill(`${site.url}?heaps=${number}-13&vs=friend`);
    await step(at + 1)
      .getByLabel("Question")
      .fill(asked(number));
    await step(at + 1)
      .getByLabel("Note")
      .fill(noted(number));
  }
  await expect(game.button("Add a step")).toBeDisabled();
  await step(2).getByRole("button", { name: "Move up" }).press("Enter");
  await expect(game.focused).toHaveText("Step 1");
  await game.reload();
  await expect(step(1)).toContainText("Nim 1, 13 · Last stone wins · Two players");

  const teacher = await cleanBrowser(browser, site, await copied("Copy your own"), {
    viewport: page.viewportSize(),
  });
  const link = await scanPupilsLink(teacher);
  expect(await copied("Copy the pupils'")).toBe(link);
  await teacher.pressNew("Pupils' link");
  await expect(teacher.page.getByText("may have to come close")).toBeInViewport(whole);
  await teacher.pressNew("Close");
  const written = link
    .split("&")
    .slice(2)
    .map((pair) => Buffer.from(pair.split("=")[1], "base64url"));
  expect(written.map((text) => JSON.parse(text)[2])).toEqual(Array(12).fill(""));
  const pupil = await cleanBrowser(browser, site, link, PHONE);
  for (const number of numbers) {
    await teacher.pressNew("Teacher's note");
    await expect(teacher.page.locator(".teachers-note")).toContainText(`not by this site:${noted(number)}`);
    for (const screen of [teacher, pupil]) {
      await expect(question(screen)).toHaveText(asked(number));
      await expect(screen.page.locator(".class-head")).toContainText("not by this site: L’été <i>");
      expect(await screen.heaps()).toEqual([number, 13]);
      await screen.pressNew("Next");
    }
  }

  await pupil.page.goto(link.slice(0, link.indexOf("&8=") + 20));
  await expect(pupil.notices).toContainText("cut short at step 8 of 12");
  for (const { page } of [teacher, pupil]) await page.context().close();
});

test("a lesson too long for a QR code names the step, and its link can be copied", async ({ game, page }) => {
  await game.open("#editor/nim");
  await page.getByLabel("Question").first().waitFor();
  for (const field of await page.getByLabel("Question").all()) await field.fill("ї".repeat(200));
  await expect(page.getByText("outgrows a QR code at step 5")).toBeVisible();
  const teacher = await start(game, game.link("Start this lesson"));
  await teacher.pressNew("Pupils' link");
  await expect(teacher.page.getByText("outgrows a QR code at step 5")).toBeInViewport(whole);
  await teacher.pressNew("Copy link");
  await expect(teacher.page.getByRole("dialog")).toContainText("Link copied.");
});

test("the plans' words are fetched only for a lesson that needs them", async ({ game, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url().split("/").pop()));
  for (const address of ["", "?a#learn", "?b#class/own?steps=1"]) await game.open(address);
  expect(asked).not.toContain("plans.json");
  await game.open("?c#class/nim");
  await expect(question(game)).toBeVisible();
  expect(asked).toContain("plans.json");
});

test("the longest note leaves the board and its buttons on the projector", async ({ game, page }) => {
  await game.open("#editor/nim");
  await page.getByLabel("Note").first().fill("A long note. ".repeat(76));
  const teacher = await start(game, game.link("Start this lesson"));
  for (const name of ["Teacher's note", "Traps", "Earlier games"]) await teacher.pressNew(name);
  for (const name of ["Take", "Next"]) await expect(teacher.button(name)).toBeInViewport(whole);
});

test("a removed step can be put back from where it stood", async ({ game, page }) => {
  await game.open("#editor/nim");
  await page.getByRole("group", { name: "Step 3" }).getByRole("button", { name: "Remove" }).press("Enter");
  await expect(game.button("Put back step 3")).toBeInViewport(whole);
  await game.pressNew("Put back");
  await expect(page.locator(".draft-step")).toHaveCount(6);
});
