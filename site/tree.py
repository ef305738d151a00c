from functools import cache

AMOUNTS = range(1, 32)
MISERE = False


@cache
def is_won(heaps: tuple[int, ...]) -> bool:
    options = []
    for i, n in enumerate(heaps):
        others = heaps[:i] + heaps[i + 1 :]
        options += [others + (n - k,) for k in AMOUNTS if k <= n]
    if not options:
        return MISERE
    return any(not is_won(tuple(sorted(o))) for o in options)


print(is_won((1, 2)))
