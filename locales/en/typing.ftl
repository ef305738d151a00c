### What people type, and what is said when it cannot be read.

## Typed moves

type-a-move = Type a move
# $row and $number make a move that can be played.
typing-example =
    { $board ->
        [coins] coin: { $number }
        [heap] how many: { $number }
        [track] how many to add: { $number }
        [mixed] row, number: { $row } { $number }
       *[heaps] heap, count: { $row } { $number }
    }
typing-help =
    { $board ->
        [coins] Type one or two coins, as in “{ $number }”.
        [heap] Type how many to take, as in “{ $number }”.
        [track] Type how many to add, as in “{ $number }”.
        [mixed] Type the row and then how many stones or which coin, as in “{ $row } { $number }”.
       *[heaps] Type the heap and then how many, as in “{ $row } { $number }”.
    }
typing-both =
    { $heaps ->
        [2] To take from both heaps, type “both { $count }”.
       *[other] To take from both heaps of a pair, type “{ $count } from heaps { $first } and { $second }”.
    }
typing-two-coins =
    { $rows ->
        [1] For two coins, type “{ $first } { $second }”.
       *[other] For two coins, type “{ $row } { $first } { $second }”.
    }
typing-total = To name the total instead, type “say { $total }”.
typing-commands =
    { $hints ->
        [off] You can also type position, last, undo, redo or help.
       *[on] You can also type position, last, undo, redo, hint, why or help.
    }
not-part-of-a-move = “{ $text }” is not part of a move.

## Words that are understood, with commas between.
## Capitals do not matter, but accents do. In a move, an entry may be several words.

# In order, from 0. Here and in the ordinals, a slash parts the forms of one word: un/une.
words-numbers =
    zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
    sixteen, seventeen, eighteen, nineteen, twenty
# In order, from 30.
words-tens = thirty, forty, fifty, sixty, seventy, eighty, ninety
# In order, from 1.
words-ordinals = first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth
# What follows digits to make an ordinal. It may be a full stop.
words-ordinal-endings = st, nd, rd, th
# Means 1 before a word for stones. One that is also among the numbers is no number in "find a move".
words-article = a
words-all = all, all of
words-both = both, each, the two heaps, the 2 heaps
words-and = and
words-or = or
words-to = to, through
words-from = from, in
# The first is the usual word for one heap.
words-heap = heap, heaps, row, rows, pile, piles, h, r
words-take = take, takes, remove, pick, t, take away, pick up
words-flip = turn, flip, turn over, flip over
words-add = add, plus, +
words-say = say, reach, count
words-stones = stone, stones, chip, chips, token, tokens, pin, pins, pebble, pebbles, bean, beans, objects, match, matches, stick, sticks, counter, counters
words-coins = coin, coins
words-heads = head, heads
words-tails = tail, tails
# Letters that may spell a row of coins, besides those of coin-letter. H and T are read in every language.
words-head-letters = h
words-tail-letters = t
# May stand before a heap or a coin.
words-the = the
# May stand before a move.
words-opening = i
# May stand before it or after it.
words-please = please
# May end a move that begins with its verb, as in "take 3 away".
words-particle = away
# As in "heap number 2".
words-numbered = number, no, #

## Endless sets of amounts, in Solve.

# The first of each of these fills the field for a link.
words-squares = squares, square, square numbers, perfect squares
words-primes = primes, prime, prime numbers
words-powers = powers of two, powers of 2, powers

## Words that are typed alone.

words-position = p, position, heaps
words-last = l, last, last move
words-undo = u, undo
words-redo = r, redo
words-hint = hint
words-explain = why, explain
words-keys = ?, help, keys
# The answers in a drill.
words-go-first = first, go first
words-go-second = second, go second, none, there is none

## Faults in a position

not-a-number = “{ $text }” is not a number.
not-digits = “{ $text }” must be written out as digits alone.
negative = “{ $text }” is negative.
fraction = “{ $text }” is not a whole number.
too-large = “{ $text }” is over the limit of { $most }.
not-one-number = Give one number.
two-readings = “{ $text }” could be one number or several. Write a number as digits alone, as in 1000, and put a space between numbers.
range-or-pair = Do you mean every amount from { $from } to { $to }, or just those two? Type “{ $from } to { $to }” or “{ $from }, { $to }”.
not-a-range = “{ $text }” is not a range such as 1 to 10, or 1, 3, …, 9.
not-coins = “{ $text }” is not a row of H and T.
not-a-part = “{ $text }” is not a part such as n5, s7x1x3, w3x5 or cHTH.
not-a-pair = Wythoff's game has 2 heaps, not { $count }.
not-a-choice = “{ $text }” is not { $choices }.
too-many-heaps = There are { $count } heaps, and the most is { $most }.
too-many-parts = There are { $count } parts, and the most is { $most }.
too-many-cases = There are { $count } cases, and the most is { $most }.
no-heaps = There are no heaps.
no-amounts = There are no amounts.
no-legal-move = That start has no legal move.
zero-amount = 0 is not an amount that can be taken.
bad-amount = An amount must be from 1 to { $most }, not { $amount }.
not-one-target = A race has one target.
bad-target = A target must be from { $least } to { $most }, not { $target }.
coin-count = A row has 1 to { $most } coins, not { $count }.
given-twice = It is given twice.

## Faults in a link. $fault is one of the sentences above, and $name is a parameter.

link-fault = The link's “{ $name }”: { $fault } Using { $used }.
link-stray = The link's “{ $name }” was left out: { $game } has none.
link-unknown = The link's “{ $name }” was left out: it means nothing here.
link-no-game = The link has no “{ $name }”. Using { $used }.
link-too-many-games = The link has more than { $most } games, which is the most in a sum. The rest were left out.
link-hides-view = This link hides the answers, and so it does not open { $view }.
link-moves-from-random = The link's “moves” were left out: its start is random.
link-illegal-move = The link's “moves”: move { $number }, “{ $text }”, is not legal. The game is played up to it.
