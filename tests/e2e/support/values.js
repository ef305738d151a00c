// The drills on Grundy values, answered from what the page says.
const numbersIn = (text) => text.match(/\d+/g).map(Number);

function grundy(heap, amounts) {
  const options = amounts.filter((take) => take <= heap).map((take) => grundy(heap - take, amounts));
  return [...Array(options.length + 1).keys()].find((value) => !options.includes(value));
}

/** The numbers in each line of the rules: a table's amounts, or a part's number, heap and amounts. */
export async function statedRules(page) {
  await page.locator(".quiz").waitFor();
  return (await page.locator(".quiz > :first-child > p").allTextContents()).map(numbersIn);
}

/** Every answer of the drill on show, in any language. */
export async function rightValues(page) {
  const rules = await statedRules(page);
  if (rules.length === 1) {
    const heaps = await page.locator(".quiz dt").allTextContents();
    return heaps.map((heap) => grundy(Number(heap), rules[0]));
  }
  const values = rules.map(([, heap, ...amounts]) => (amounts.length ? grundy(heap, amounts) : heap));
  return [...values, values.reduce((a, b) => a ^ b)];
}

export async function typeValues(game, values) {
  for (const value of values) {
    await game.page.getByLabel(game.word("type-a-value")).fill(String(value));
    await game.press("Enter");
  }
}
