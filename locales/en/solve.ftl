### The Solve view.

solve-introduction = Type or paste a position to see who wins, how, and why.
field-position = Position
play-this = Play this
show-every-line = Show every line
# $fault is a whole sentence.
amounts-fault = Check the amounts. { $fault }

## What was read

read-heaps =
    { $count ->
        [one] Read { $count } heap: { $heaps }.
       *[other] Read { $count } heaps: { $heaps }.
    }
read-many-heaps = Read { $count } heaps: { $heaps }, and so on.
read-coins =
    { $count ->
        [one] Read { $count } coin: { $coins }.
       *[other] Read { $count } coins: { $coins }.
    }
read-amounts = A move takes { $amounts }.
skipped-heading = Skipped the heading “{ $text }”.
skipped-label = Skipped the label “{ $text }”.
skipped-case-count = Skipped the header { $count }, which counts the cases.
skipped-heap-count = Skipped the header { $count }, which counts the heaps.
maybe-a-count = If the first number only counts the others, delete it.

## The answer

mover-wins = The player to move wins.
mover-loses = The player to move loses.
sum-of-heaps = The nim-sum of the heaps is { $sum }.
sum-of-values = The nim-sum of the Grundy values is { $sum }.
sum-of-places = The Grundy value is the nim-sum of the places of the heads: { $sum }.
wythoff-why = The heaps differ by n = { $difference }. In normal play the one lost pair with that difference is ⌊nφ⌋ = { $smaller } and ⌊nφ⌋ + n = { $larger }, where φ is the golden ratio.
nim-reversed = No heap has more than 1 stone, so misère reverses the verdict.
values-reversed = No value is more than 1, so misère reverses the verdict.
row-reversed = This row reverses, so misère flips the verdict.
wythoff-reversed = This is one of the four small pairs that misère reverses.
won-without-a-move = There is no move at all, and in misère that is a win.
winning-moves =
    { $count ->
        [0] No winning move
        [one] { $count } winning move
       *[other] { $count } winning moves
    }
take-leaving = Take { $count } from heap { $heap }, leaving { $left }
take-any-of = Take { $amounts } from heap { $heap }
wythoff-move =
    { $from ->
        [first] Take { $count } from heap 1, leaving { $first } and { $second }
        [second] Take { $count } from heap 2, leaving { $first } and { $second }
       *[both] Take { $count } from both heaps, leaving { $first } and { $second }
    }
more-heaps =
    { $count ->
        [one] …and moves in { $count } more heap.
       *[other] …and moves in { $count } more heaps.
    }

## The working

the-working = The working
sum-caption = Adding up in binary, without carrying
every-heap-caption = Every heap up to this one
every-pair-caption = Outcome and Grundy value, with heap 1 down and heap 2 across
outcome-key = N is a win for the next player, the one to move. P is a win for the previous player.
outcome-won = N (won)
outcome-lost = P (lost)
pair-won = N{ "\u00A0" }{ $value }
pair-lost = P{ "\u00A0" }{ $value }
