### The Solve view.

solve-introduction = Type or paste a position to see who wins, how, and why.
field-position = Position
field-code = Code
field-most-heaps = Most heaps a move
field-first = The first number is
first-step = Step 1
first-floor = The floor
field-probe = Explain the value of a heap of
# A field's label in the second game of a sum, and so on.
field-numbered = { $label } { $number }
add-a-game = Add another game
remove-game = Remove game { $number }
play-this = Play this
show-every-line = Show every line
solver-working = Working it out…
solver-failed = The solver could not be loaded.
solve-link-cut = This link may have been cut short, since it does not end with its rules. Check the last heap and the rules.
solve-anyway = Solve it as it is
and-so-on = { $list }, and so on

## The games that only Solve has

game-kayles = Kayles
kayles-solve-help = Knock down one pin, or two neighbours, which may split a row. Give each row's length, as in 1{ "\u00A0" }11, up to 10^18.
game-dawson = Dawson's chess
dawson-solve-help = Take a whole heap of 1 or 2, or 2 from a larger heap, or 3 and split what is left if you like. Heaps go to 10^18.
game-grundy = Grundy's game
grundy-solve-help = Split one heap into two unequal heaps. For example 5 8 13, each up to 10^4.
game-lasker = Lasker's Nim
lasker-solve-help = Take any number from one heap, or split it in two. Heaps go to 10^18.
game-octal = Octal game
octal-solve-help = Give a code such as 0.137, and the heaps: up to 10^4, or 10^18 where a period is found.
game-fibonacci = Fibonacci Nim
fibonacci-solve-help = One heap of up to 10^18. First take any number but not all; after that, at most twice the last take.
game-moore = Moore's Nim
moore-solve-help = Take any numbers from at least one heap, and from no more heaps than you set. Heaps go to 10^18.
game-staircase = Staircase Nim
staircase-solve-help = Move any number of coins down one step; those that leave step 1 are out. Give each step's coins, from step 1 up.

## Why there is no answer. $fault is a whole sentence.

amounts-fault = Check the amounts. { $fault }
line-fault = Game { $number }: { $fault }
case-fault = Case { $number }: { $fault }
line-empty = Its position is empty. Type one, or remove the game.
text-too-long = That is more than { $most } characters, which is the most that Solve reads.
bad-code = “{ $text }” is not an octal code such as 0.137, with up to { $most } digits from 0 to 7 after the point.
bad-most-heaps = The most heaps in a move must be a number from 1 to { $most }.
not-one-heap = Fibonacci Nim has one heap, not { $count }.
not-in-sums = { $game } cannot be added to other games here.
one-position-in-sums = In a sum, each game takes one position, written on one line.
pair-too-large-for-sums = In a sum, the heaps of Wythoff's game go up to { $most }: no formula gives the values of larger ones.
no-period-limit = { $heap } is over the limit of { $most }, which holds wherever no period has been proved.
misere-too-large = Values do not decide this game in misère, so Solve tries every line of play. It does that for up to { $most } stones in all, and no answer is known here for more.
misere-too-many = Values do not decide this sum in misère, and it has more than the { $most } positions or { $moves } moves that Solve will search.
misere-heap-too-large = In misère, Solve works this game out for heaps of up to { $most }, and no answer is known here for more.
no-misere = No exact answer is known here for this game in misère.

## Why the board cannot play it

board-has-no-sums = The board cannot play a sum from here. Its own sums are under Mixed, on Play.
board-lacks-game = { $game } is for Solve alone, so the board cannot play it.
board-lacks-amounts = The board needs a list of amounts, so it cannot play this.
board-refuses = The board cannot play this. { $fault }

## What was read

read-heaps =
    { $count ->
        [one] Read { $count } heap: { $heaps }.
       *[other] Read { $count } heaps: { $heaps }.
    }
read-coins =
    { $count ->
        [one] Read { $count } coin: { $coins }.
       *[other] Read { $count } coins: { $coins }.
    }
read-cases = Read { $count } cases.
# $read is one or more sentences.
read-line = { $game }. { $read }
read-amounts = A move takes { $amounts }.
read-squares = A move takes 1, 4, 9 or any other square.
read-primes = A move takes 2, 3, 5 or any other prime.
read-powers = A move takes 1, 2, 4 or any other power of two.
code-splits = A heap may be split in two without taking any.
code-takes =
    { $digit ->
        [1] You may take { $count } if that is the whole heap.
        [2] You may take { $count } if some are left, as one heap.
        [3] You may take { $count }, and leave any rest as one heap.
        [4] You may take { $count } if you split the rest into two heaps.
        [5] You may take { $count } if that is the whole heap, or if you split the rest into two heaps.
        [6] You may take { $count } if some are left, as one heap or two.
       *[7] You may take { $count }, and leave any rest as one heap or two.
    }
amounts-from-text = The amounts come from the text, and not from the field.
skipped-heading = Skipped the heading “{ $text }”.
skipped-labels = Skipped the labels.
skipped-numbering = Skipped the numbering.
skipped-closing-zero = Skipped the closing 0.
skipped-case-count = The first number counts the cases.
skipped-heap-counts = Each case begins by counting its heaps.
skipped-first-numbers = Each case's first number is part of its name.
skipped-total = Skipped the total.
skipped-answers = Skipped the answers.
layout-each = Each list is a case.
layout-columns = Only these columns are used: { $names }.
spelt-in-thousands = The digits are grouped in thousands.
spelt-in-binary = The numbers are in binary.
spelt-as-range = A range stands for every number in it.
first-is-step = The first number is step 1.
first-is-floor = The first number is the floor, where coins no longer move. The second is step 1.
which-reading = This can be read in more than one way. Which is meant?
reading-offer = { $count } cases: { $cases }.
check-reading = Is this what you meant?
# $words are quotations from the text.
not-used = Not used: { $words }.
quoted = “{ $text }”
solve-this = Solve this
switch-to-game = Switch to { $game }
switch-to-rules =
    { $rules ->
        [misere] Switch to misère
       *[normal] Switch to normal play
    }
# Solve must be able to read the example.
plain-form = The plain form is a line for each case, as in “{ $case }: { $position }”.

## The answer

mover-wins = The player to move wins.
mover-loses = The player to move loses.
case-name = Case { $number }
case-line = Case { $number }: { $heaps }.
cases-headline = { $count } cases. The first player wins { $won }.
choose-a-case = Choose a case to see its moves and its working.
sum-of-heaps = The nim-sum of the heaps is { $sum }.
sum-of-values = The nim-sum of the Grundy values is { $sum }.
sum-of-places = The Grundy value is the nim-sum of the places of the heads: { $sum }.
nim-reversed = No heap has more than 1 stone, so misère reverses the verdict.
nim-misere = Some heap has more than 1 stone, so misère has the verdict of normal play. But a move that leaves no such heap must leave an odd number of single stones.
values-reversed = Every part reverses, as a heap of value 0 or 1 does, so misère reverses the verdict.
values-misere = Some part does not reverse, so misère has the verdict of normal play. A heap reverses when its value is 0 or 1.
row-reversed = This row reverses, so misère flips the verdict.
row-misere = This row does not reverse, so misère has the verdict of normal play. A move that leaves a reversing row must leave value 1.
won-without-a-move = There is no move at all, and in misère that is a win.
winning-moves =
    { $count ->
        [0] No winning move
        [one] { $count } winning move
       *[other] { $count } winning moves
    }
winning-moves-at-least =
    { $count ->
        [one] At least { $count } winning move
       *[other] At least { $count } winning moves
    }
only-some-moves = These are some of the winning moves: there can be too many to list.
take-leaving = Take { $count } from heap { $heap }, leaving { $left }
take-from-pile = Take { $count }, leaving { $left }
take-any-of = Take { $amounts } from heap { $heap }
take-splitting =
    { $count ->
        [0] Split heap { $heap } into { $first } and { $second }
       *[other] Take { $count } from heap { $heap }, leaving { $first } and { $second }
    }
change-part = Change heap { $heap } from { $from } to { $to }
more-lines =
    { $count ->
        [one] …and { $count } more line.
       *[other] …and { $count } more lines.
    }

## The working

the-working = The working
sum-caption = Adding up in binary, without carrying
how-moves-win = A move wins exactly when it makes the nim-sum 0. So it changes one value into the nim-sum of all the others.
why-no-move-wins = Every move changes exactly one value, and so makes the nim-sum more than 0. The reply can always make it 0 again.
how-moves-win-in-misere-nim = In misère a move wins exactly when it makes the nim-sum 0 and leaves some heap of 2 or more, or leaves just an odd number of single stones.
how-moves-win-in-misere = In misère a move wins exactly when it makes the nim-sum 0 and leaves some part that does not reverse, or makes it 1 and leaves none.
move-reason-in-nim = Heap { $heap } goes from { $old } to { $new }.
move-reason = Heap { $heap } goes from { $from }, of value { $old }, to { $left }, of value { $new }.
move-reason-split = Heap { $heap } goes from { $from }, of value { $old }, to { $left }, of value { $first } ⊕ { $second } = { $new }.
row-reason = A winning move leaves { $row }, of value { $value }.
values-of = The values: { $game }
pattern-period = The values have period { $length }, from heap { $start } on.
pattern-proof-by-run = This is proved: a run of values as long as the largest amount recurs, and each value depends only on the run before it.
pattern-proof-by-theorem = This is proved by Guy and Smith's theorem, as the repeat has held for long enough.
pattern-lost =
    { $start ->
        [0] One heap alone is lost when it leaves { $remainders } on dividing by { $length }.
       *[other] From there, one heap alone is lost when it leaves { $remainders } on dividing by { $length }.
    }
pattern-never-lost = From there, one heap alone is never lost.
pattern-lost-before =
    { $heaps ->
        [1] Below { $start }, only { $heaps } is lost.
       *[other] Below { $start }, the lost heaps are { $heaps }.
    }
pattern-not-found = No period was found among the heaps up to { $most }.
pattern-not-stated = No period is proved here for this game, so each value is worked out from those before it.
pattern-begins =
    { $heaps ->
        [1] So far, only a heap of { $heaps } is lost alone.
       *[other] The heaps that are lost alone begin { $heaps }.
    }
pattern-lasker = A heap's value is its size, except that 4k + 3 and 4k + 4 swap values.
same-by-period = By the period, { $heap } has the value of { $twin }.
by-laskers-rule = { $heap } leaves { $remainder } on dividing by 4, so its value is { $value }.
every-heap-caption = Outcome and Grundy value of one heap, ten to a row
every-pair-caption = Outcome and Grundy value, with heap 1 down and heap 2 across
outcome-key = N is a win for the next player, the one to move. P is a win for the previous player.
pair-won = N{ "\u00A0" }{ $value }
pair-lost = P{ "\u00A0" }{ $value }
searched-why = Every line of play was tried.
searched-how = Grundy values do not decide this game in misère. Working back from the end, a position is won if it has no move or some move leaves a lost one, and is lost otherwise.
searched-first = The first winning move is shown in full, and any others are checked the same way.
searched-lost = The position { $position } is lost, as every move from it has an answer:
searched-answer = { $after } is answered by leaving { $reply }.
searched-last-move = Leaving { $after } is the last move, and loses.

## Wythoff's game

wythoff-move =
    { $from ->
        [first] Take { $count } from heap 1, leaving { $first } and { $second }
        [second] Take { $count } from heap 2, leaving { $first } and { $second }
       *[both] Take { $count } from both heaps, leaving { $first } and { $second }
    }
wythoff-not-lost = This is not one of the lost pairs.
wythoff-how = For each difference n there is one lost pair: ⌊nφ⌋ and ⌊nφ⌋ + n, where φ is the golden ratio. A move wins when it leaves one.
wythoff-misere = In misère, (0, 1) and (2, 2) are lost in place of (0, 0) and (1, 2).
wythoff-lost = The pair ({ $first }, { $second }) is lost: its difference is n = { $difference }, and ⌊nφ⌋ = { $smaller }.
wythoff-reversed = The pair ({ $first }, { $second }) is one of the two that are lost only in misère.

## Fibonacci, Moore's and staircase Nim

fibonacci-lost = { $heap } is a Fibonacci number.
fibonacci-won = { $heap } is not a Fibonacci number: it is the sum of { $terms }.
fibonacci-how = Write the heap as Fibonacci numbers of which no two are neighbours. The player to move wins exactly when they may take the smallest of them, and the first move may not take the whole heap.
fibonacci-reason = Taking { $count } leaves { $left }, whose smallest term is { $term }. The reply may take only { $reach }.
fibonacci-misere-how = In misère, the least winning take was worked out for each heap in turn, from 1 up. A take wins when the reply may not take as many as it would need.
fibonacci-least-caption = The least take that wins in misère, ten heaps to a row. A dash is none
fibonacci-misere-reason = Taking { $count } leaves { $left }, where no take of up to { $reach } wins.
moore-why = A position is lost exactly when each binary column's count of ones divides by { $divisor }.
moore-misere = In misère that changes where no heap has more than 1 stone: then it is lost when the number of single stones leaves 1 on dividing by { $divisor }.
moore-caption = The heaps in binary
moore-move = Take { $takes }
moore-take = { $count } from heap { $heap }
moore-column = { $ones } in the { $worth }s
moore-counts = The heaps { $heaps } have these counts of ones: { $counts }.
moore-after = After the winning moves:
staircase-why = The nim-sum of the odd steps is { $sum }.
staircase-how = Only the odd steps matter: coins that are moved down from an even step can be moved down again at once. A move wins when it makes their nim-sum 0.
staircase-move = Move { $count } down from step { $step }
staircase-reason = Step { $step } goes from { $old } to { $new }.
