// Winning every game on the path, by trying everything.

const changed = (from, to) => from.findIndex((size, at) => size !== to[at]);
const stocked = (heaps) => heaps.filter(Boolean).length;

/** Whether each opponent's habit leads from `now` to `after`, once the player has moved from `before`. */
const HABITS = {
  fox: (_, now, after, at) => stocked(now) > 1 && now[at] - after[at] === 1,
  heron: (_, now, after, at) => stocked(now) > 2 && now[at] - after[at] === Math.max(...now),
  badger: (before, now, after, at) => {
    const own = changed(before, now);
    return stocked(now) > 1 && at !== own && now[at] - after[at] === before[own] - now[own];
  },
  owl: (_, now, after, at) => after[at] > 0 && now.includes(after[at]),
};

/** The amounts that each heap allows, in the lessons that limit them. */
function amounts(slug, count) {
  const oneOrTwo = [1, 2];
  if (slug === "adding-games") return [null, oneOrTwo, [1, 3, 4]];
  return Array(count).fill(["one-or-two", "grundy-values"].includes(slug) ? oneOrTwo : null);
}

export const needsSearch = (slug) => slug in HABITS || amounts(slug, 1).some(Boolean);

/** A move as [heap, count] that wins the game of this step, whatever the computer chooses. */
export function searchedMove(slug, start, allowed = amounts(slug, start.length)) {
  const options = (heaps) =>
    heaps.flatMap((size, at) =>
      Array.from({ length: size }, (_, left) => heaps.with(at, left)).filter(
        (after) => allowed[at]?.includes(size - after[at]) ?? true,
      ),
    );
  const answers = (before, now) => {
    const habitual = options(now).filter((after) => HABITS[slug]?.(before, now, after, changed(now, after)));
    return habitual.length ? habitual : options(now);
  };
  const known = new Map();
  const win = (heaps) => {
    const key = String(heaps);
    if (!known.has(key))
      known.set(
        key,
        options(heaps).find((now) => answers(heaps, now).every(win)),
      );
    return known.get(key);
  };
  const at = changed(start, win(start));
  return [at + 1, start[at] - win(start)[at]];
}
