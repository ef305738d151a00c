### Words in what is pasted into Solve, with commas between. An entry may be up to four words.
### Capitals do not matter, but accents do. A word that is in two lists belongs to the first.

# Words that change nothing. None may help to state a rule, as "move" and "each" do.
words-plain =
    the, an, there, is, are, has, have, with, of, from, at, in, on, for, this, these, following, given, consider,
    suppose, contain, contains, containing, respectively, who, what, which, it, wins, win, solve, find, all,
    winning move, winning moves, you, i, we, my, our, s, start, starting, play, played, playing, to move,
    first player, player to move
# Words for heaps that are never singular. The others, and those for stones, are in typing.ftl.
words-heaps = heaps, piles, rows, stacks
# What a column of heaps may be headed.
words-size = size, sizes, count, counts, length, height, number of, quantity
# Names for a case or a set of them, which a number may follow. The first is the usual one.
words-case =
    case, cases, problem, problems, exercise, exercises, ex, example, examples, question, task, position,
    positions, puzzle, test, round, week, sheet, worksheet, homework, practice, page, table, lesson, year, unit,
    chapter, quiz
# The same, but beside an unknown word it names another game, as in "Euclid's game".
words-game = game, games
# These head a column that only names the rows.
words-index = no, nr, id, index, number, name, label, item
# A sample begins with one of these, and its answers with one of the next.
words-input = input, sample input, example input, test data, sample, stdin
words-output =
    output, sample output, example output, expected output, expected, stdout, answer, answers, solution, result,
    results, winner, explanation
words-total = total, sum, altogether, nim sum, xor, grundy value, grundy values, overall, subtotal
words-normal = normal, normal play
words-misere = misère, misere, misère play, misere play, last loses, last stone loses
# No title, heading or name that has one of these is skipped: they may state a rule or an amount, or stand
# for a missing number. The words for taking, adding and flipping count too. A * stands for the rest of a word.
# No line may begin with one.
words-rules =
    final, lost, whoever, may, must, can, cannot, only, not, never, except, unless, if, but, or, least, maxim*,
    min, minim*, limit*, bound*, up to, exactly, rule*, varia*, version, revers*, invers*, invert*, anti,
    opposite, allow*, permit*, forbid*, move, moves, turn, turns, per, split*, divid*, taking, took, pass,
    passing, floor, ground, adjacent, even, odd, half, halv*, doubl*, twice, times, greedy, poker, circular,
    players, amounts, number of heaps, number of piles, dozen*, hundred*, thousand*, million*, billion*, couple,
    several, many, few, about, approx*, roughly, empty, missing, unknown, na, nil, error, inf, binary, hex*,
    base, giveaway, suicide
# These may name the amounts of a subtraction game, as in S = {1, 3, 4}.
words-amounts = s, take, takes, amounts, moves, set
