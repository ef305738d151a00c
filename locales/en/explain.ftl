### Why a position is won or lost: Explain, hints, and the tables.

explain = Explain
group-the-stones =
    { $pieces ->
        [matches] Group the matches
       *[stones] Group the stones
    }
can-win = { $who } can win from here.
# Of a move that is picked and not yet made. $who would move next.
preview-leaves-lost =
    This move leaves { $who ->
        [you] you
        [computer] the computer
        [friend] your friend
       *[other] { $who }
    } lost.
preview-leaves-a-win =
    This move leaves { $who ->
        [you] you
        [computer] the computer
        [friend] your friend
       *[other] { $who }
    } a way to win.
preview-wins = This move ends the game, and wins it.
preview-loses = This move ends the game, and loses it.
# Spoken. $name is "Nim-sum" or "Grundy value".
sum-stands = { $name }: { $now }.
sum-changes = { $name }: from { $now } to { $next }.
# After the nim-sum by the board, where the misère rule decides.
sum-in-endgame = (endgame)
# In the same place, before the first pick.
sum-is-xor = (the heaps' XOR)
# Leads from there to the table.
why = Why?

## What decides a position. $columns is a list such as "4s and 1s".

why-can-leave-value-one =
    { $parts ->
        [1] A move can leave a reversing position of value 1, and whoever must move from that loses.
       *[other] A move can leave a nim-sum of 1 with every part reversing, and whoever must move then loses.
    }
why-value-one =
    { $parts ->
        [1] This is a reversing position of value 1, so whoever must move from it loses.
       *[other] The nim-sum is 1 and every part reverses, so whoever must move loses.
    }
why-can-leave-singles =
    { $pieces ->
        [matches] A move can leave just an odd number of single matches.
       *[stones] A move can leave just an odd number of single stones.
    }
why-singles =
    { $pieces ->
        [matches] Just an odd number of single matches is left.
       *[stones] Just an odd number of single stones is left.
    }
why-number-wins = Whoever must move from { $number } has a way to win.
why-number-loses = { $number } is a trap: whoever must move from it loses.
why-value-zero = The Grundy value is 0.
why-value-not-zero = The Grundy value is not 0.
why-values-paired = The Grundy values pair up.
why-values-unpaired = The Grundy values leave the { $columns } unpaired.
why-columns-even = Every column has an even number of ones.
why-columns-odd =
    { $columns ->
        [1] The { $columns } column has an odd number of ones.
       *[other] The { $columns } columns have an odd number of ones.
    }
why-groups-paired = Every group is paired.
why-groups-unpaired =
    { $sizes ->
        [1] A group of { $sizes } is unpaired.
       *[other] Groups of { $sizes } are unpaired.
    }

## What follows from that

so-reversed = Reversing means that misère swaps the verdict of normal play.
so-endgame = In the endgame, whoever leaves that wins: the other takes the last.
so-any-move-changes-it = Any move changes that, and gives the other a way to win.
so-move-to-zero = A move to value 0 leaves no good reply.
so-move-to-zero-in-misere =
    { $parts ->
        [1] A move to value 0 wins, unless the position that it leaves reverses.
       *[other] A move that makes every column even wins, unless every part then reverses.
    }
so-any-move-unpairs = Any move makes the nim-sum more than 0, and gives the other a way to win.
so-make-columns-even = A move that makes every column even leaves no good reply.
numbers-to-leave =
    { $way ->
        [up] Reach { $numbers }.
       *[down] Leave { $numbers }.
    }
numbers-after-a-slip =
    { $way ->
        [up] If the other player slips, reach { $numbers }.
       *[down] If the other player slips, leave { $numbers }.
    }
so-numbers-lose = Whoever must move from there cannot force a win.
so-rounds-add-up = To get from one to the next, make each round add up to { $sum }.

## Hints

hint-no-win = There is no winning move.
hint-can-win = You can win.
hint-both-heaps = Look at heaps { $first } and { $second } together.
hint-head = Start with the head at place { $place }.
hint-leave = Whoever must move with { $sizes } left loses. Can you leave that?
hint-play-on = Play on, and ask again after each reply, in case your opponent slips.
hint-undo =
    { $count ->
        [1] You last had one at move { $number }. Undo once to go back there.
       *[other] You last had one at move { $number }. Undo { $count } times to go back there.
    }
hint-go-second = Go second, and you will have one. That is under Change.
hint-other-seat = This start is won from the other seat.
hint-heap = Look at heap { $heap }.
hint-row = Look at row { $row }.
hint-one-move = One move ends the game.
hint-work-back = Work back from the end: which numbers lose?
# The reasons that need no binary.
tactic-last-heap = Take the whole of the last heap.
tactic-all-but-one =
    { $pieces ->
        [matches] Take all but one match.
       *[stones] Take all but one stone.
    }
tactic-make-equal = Make the two heaps equal.
tactic-leave-pairs =
    { $pairs ->
        [1] Leave just two equal heaps.
       *[other] Leave the heaps in equal pairs.
    }
tactic-then-copy = Then copy each move.
tactic-copy = Copy the last move, in a heap that was its equal.
tactic-paired =
    { $pairs ->
        [1] The two heaps are equal.
       *[other] The heaps are in equal pairs.
    }
tactic-copied = Every move can be copied.

## Tables

column-heap = Heap
column-heaps = Heaps
column-row = Row
column-part = Part
column-head = Head
column-place = Place
column-coins = Coins
column-holds = Holds
column-value = Grundy value
column-binary = Binary
column-reverses = Reverses
column-step = Step
# The heading of a binary digit.
column-worth = { $worth }s
nim-sum = Nim-sum
all = all
not-all = not all

## Where a Grundy value comes from

derivations = How each value comes from the moves that can be made
options-none = From { $from }, there is no move.
options-few = From { $from }, a move leads to { $options }.
options-many = From { $from }, the { $count } moves lead to values { $values }.
option-with-value = { $to } (value { $value })
least-missing = The least value missing, or mex, is { $value }.

## The chart of Wythoff's game

plot-across = Heap 1
plot-up = Heap 2
plot-pair = ({ $first }, { $second })
plot-caption = Dots are the pairs that are lost for the player to move, in either order: { $pairs }. The ring is this position.
