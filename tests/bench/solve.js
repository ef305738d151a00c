import { median } from "./median.js";
import { open, summary } from "./running.js";

const near = (largest, count) =>
  Array.from({ length: count }, (_, at) => BigInt(largest) - BigInt(at) * 7n).join(" ");
const EXA = 10n ** 18n;
const UNPATTERNED = Array.from({ length: 100 }, (_, at) => 1 + ((at * at * 37 + at) % 997)).join("-");

const own = (rule) => `when=${encodeURIComponent(rule)}`;
/** Each position leads to the next five. */
const graph = (count) => {
  const line = (_, at) => `${at}->${[1, 2, 3, 4, 5].map((step) => at + step).filter((to) => to < count)}`;
  return `game=graph&moves=${Array.from({ length: count }, line).join(";")}&rules=normal`;
};
const LONG_RULE =
  "(k is even and k < n or k = n and n is odd) and not (k divides n + 1 or n - k is prime) or " +
  "(k is square and 3*k <= 2*n) or (k % 7 == 3 and k > n/3 and n - k is not square) or k*k + n is prime";

/** Each game at its limit: the link's settings, the position, and what its answer must say. */
const LARGEST = {
  "Nim, 1,000 heaps": ["game=nim", near(EXA, 999)],
  "Subtraction, 100 amounts, no period": [
    `take=${UNPATTERNED}&rules=normal`,
    near(1e6, 1000),
    "No period was found",
  ],
  "Subtraction, 1 to 1,000": ["take=1to1000", near(EXA, 1000)],
  Squares: ["take=squares", near(1e5, 1000)],
  Primes: ["take=primes", near(2e4, 1000)],
  "Powers of two": ["take=powers2", near(1e6, 1000)],
  Kayles: ["game=kayles", near(EXA, 1000)],
  "Dawson's chess": ["game=dawson", near(EXA, 1000)],
  "Grundy's game": ["game=grundy", near(1e4, 1000)],
  "Lasker's Nim": ["game=lasker", near(EXA, 1000)],
  "Octal, 0.007": ["code=007", near(1e4, 1000)],
  "Octal, 12 digits": ["code=004567454647", near(1e4, 1000)],
  "Misère Lasker's Nim, 30 stones": ["game=lasker&rules=misere", "30"],
  "Misère Kayles, 30 pins": ["game=kayles&rules=misere", "30"],
  "Misère Fibonacci Nim": ["game=fibonacci&rules=misere", "10000"],
  "Moore's Nim": ["game=moore&k=500", near(EXA, 1000)],
  "Moore's Nim, every move": ["game=moore&k=3", "20 20 20 20"],
  "Staircase Nim": ["game=staircase", near(EXA, 1000)],
  "Wythoff's game": ["game=wythoff", near(EXA, 2)],
  "Own rule, at most half": [own("k <= n/2"), "2000"],
  "Own rule, any amount, 1,000 heaps": [own("k > 0"), near(2000, 250).concat(" ").repeat(4)],
  "Own rule, 190 characters": [`${own(LONG_RULE)}&rules=normal`, "2000"],
  "Own rule, 200 characters of arithmetic": [`${own(`0<k${"+n*k".repeat(49)}`)}&rules=normal`, "2000"],
  "Own rule in misère, 100 moves": [`${own("k <= n/2")}&rules=misere`, "34 34 35"],
  ...Object.fromEntries([500, 1000, 2000].map((count) => [`A graph of ${count}`, [graph(count), "0"]])),
};

/** Runs in the page. The time from an input until its answer is drawn, and the longest that the page was busy. */
async function timeAnswer(position) {
  const [field, solved] = [document.querySelector("#position"), document.querySelector(".solved")];
  const began = performance.now();
  let [last, stall] = [began, 0];
  Object.assign(field, { value: position }).dispatchEvent(new Event("input", { bubbles: true }));
  do {
    await new Promise((resolve) => setTimeout(resolve));
    document.body.getBoundingClientRect();
    [last, stall] = [performance.now(), Math.max(stall, performance.now() - last)];
  } while (solved.ariaBusy === "true");
  return [last - began, stall];
}

export async function measureSolve(browser, site) {
  const figures = {};
  for (const [name, [query, position, sign = "The player to move"]] of Object.entries(LARGEST)) {
    const { page, context } = await open(browser, `${site.url}#solve/${query}`);
    await page.locator(".solved[aria-busy=false]").waitFor({ state: "attached" });
    const runs = [];
    for (let run = 0; run < 3; run++) runs.push(await page.evaluate(timeAnswer, position + " ".repeat(run)));
    await page.getByText(sign).first().waitFor();
    const [times, stalls] = [0, 1].map((at) => runs.map((run) => run[at]));
    figures[`Solve: ${name}`] = `${summary(times)}, longest pause ${Math.max(...stalls).toFixed(0)} ms`;
    await context.close();
  }
  return figures;
}

/** The longest text that Solve reads. */
const LONGEST = 100_000;

const repeated = (heading, piece) => (length) =>
  (heading + Array.from({ length }, (_, at) => piece(at)).join("")).slice(0, length);

/** Texts of any length, each of which is slow in a different part of the reader. */
const PASTES = {
  "a wide table": (length) =>
    `${"row,".repeat(length / 6 - 1)}\n${"1,".repeat(length / 6 - 1)}`.padEnd(length),
  "a list": repeated("", () => "7 and "),
  "a column": repeated("Heap\n", () => "7\n"),
  "a table": repeated("name,heap1,heap2\n", () => "red,3,400\n"),
  "a numbered list": repeated("", (at) => `${at + 1}) 3 4 5 `),
  "samples with their output": repeated("", (at) => `Sample Input ${at + 1}\n2\n1 500\nOutput\nNo\n`),
  "prose with numbers": repeated("", () => "Take at most 3 from a bowl of 1–7. "),
  "names in one line": repeated("", () => "case 1.5 "),
  "one word": repeated("", () => "x"),
};

/** The time for an eighth of the longest text, a quarter, a half and all of it. Linear time doubles. */
export async function measureReader(browser, site) {
  const figures = {};
  const { page, context } = await open(browser, `${site.url}#solve`);
  await page.locator(".solved[aria-busy=false]").waitFor({ state: "attached" });
  for (const [name, paste] of Object.entries(PASTES)) {
    const medians = [];
    for (const share of [8, 4, 2, 1]) {
      const times = [];
      for (let run = 0; run < 5; run++) {
        const [time] = await page.evaluate(timeAnswer, paste(LONGEST / share - run));
        times.push(time);
      }
      medians.push(median(times).toFixed(0));
    }
    figures[`Reading ${name}`] = `${medians.join(", ")} ms`;
  }
  await context.close();
  return figures;
}
