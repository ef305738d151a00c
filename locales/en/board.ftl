### The board, and what is said while playing on it.

## Rows and pieces. $pieces is "stones" or "matches".

board = Board
board-scrolls = Scroll to see more
heap-name = Heap { $heap }
row-name = Row { $row }
coins-name = Coins
track-name = Numbers
holds-stones =
    { $pieces ->
        [matches] { $count ->
            [one] { $count } match
           *[other] { $count } matches
        }
       *[stones] { $count ->
            [one] { $count } stone
           *[other] { $count } stones
        }
    }
holds-total = at { $total }
holds-heads =
    { $count ->
        [one] { $count } head
       *[other] { $count } heads
    }
# Spoken after what a heap holds.
groups = , { $groups }
group-paired = paired { $size }
group-unpaired = unpaired { $size }
group-plain = a group of { $size }
stone-name =
    { $pieces ->
        [matches] Heap { $heap }, match { $place } of { $count }
       *[stones] Heap { $heap }, stone { $place } of { $count }
    }
number-name = Number { $place } of { $count }
coin-name =
    { $face ->
        [heads] Coin { $place } of { $count }, heads
       *[tails] Coin { $place } of { $count }, tails
    }
coin-in-row-name =
    { $face ->
        [heads] Row { $row }, coin { $place } of { $count }, heads
       *[tails] Row { $row }, coin { $place } of { $count }, tails
    }
# One letter, which is drawn on the coin and spells a row. Links have H and T in every language.
coin-letter =
    { $face ->
        [heads] H
       *[tails] T
    }
takes = Takes { $count }
adds = Adds { $count }
turns-to-tails = Turns to tails
turns-to-heads = Turns to heads
cannot-be-picked = Cannot be picked
legend-unpaired = Unpaired
legend-heads = Heads
legend-tails = Tails
legend-picked = Picked
legend-taken = Taken by { $who ->
        [you] you
        [computer] the computer
        [friend] your friend
       *[other] { $who }
    }
legend-said = Said by { $who ->
        [you] you
        [computer] the computer
        [friend] your friend
       *[other] { $who }
    }
legend-last = Last move

## The position, spoken

position-heaps = Heaps { $heaps }.
position-one-heap =
    { $pieces ->
        [matches] { $count ->
            [one] { $count } match left.
           *[other] { $count } matches left.
        }
       *[stones] { $count ->
            [one] { $count } stone left.
           *[other] { $count } stones left.
        }
    }
position-total = The total is { $total }.
# After the large number above one pile or a race.
count-name =
    { $way ->
        [up] in total
       *[down] left
    }
position-coins =
    { $places ->
        [0] No heads.
       *[other] Heads at { $places }.
    }
position-heap =
    { $pieces ->
        [matches] { $count ->
            [one] Heap { $heap } has { $count } match.
           *[other] Heap { $heap } has { $count } matches.
        }
       *[stones] { $count ->
            [one] Heap { $heap } has { $count } stone.
           *[other] Heap { $heap } has { $count } stones.
        }
    }
position-row =
    { $places ->
        [0] Row { $row } has no heads.
       *[other] Row { $row } has heads at { $places }.
    }

## What to do next

take = Take
add = Add
# The same button on a row of coins. In English its name is fixed.
flip = Take
try-again = Try again
choose-an-amount =
    { $way ->
        [up] How many will you add?
       *[down] How many will you take?
    }
pick-a-number = Pick the number to count up to.
pick-a-stone =
    { $pieces ->
        [matches] Pick a match to take it and all after it.
       *[stones] Pick a stone to take it and all after it.
    }
pick-a-bright-stone =
    { $pieces ->
        [matches] Pick a bright match to take it and all after it.
       *[stones] Pick a bright stone to take it and all after it.
    }
pick-a-head = Pick a coin that shows heads.
pick-a-stone-or-head =
    { $pieces ->
        [matches] Pick a bright match, or a coin that shows heads.
       *[stones] Pick a bright stone, or a coin that shows heads.
    }
pick-a-head-to-the-right = Now pick a head to the right of that coin.
take-or-pick-again = Press Take, or pick the same one again.
add-or-pick-again = Press Add, or pick the same number again.
flip-or-pick-again = Press Take, or pick the same one again.
flip-or-pick-second-coin = Press Take, or pick a second coin.
take-or-pick-other-heap = Press Take, or pick as many in the other heap.
take-both = Press Take to play both. Pick either again to drop it.
flip-both = Press Take to play both. Pick either again to drop it.
computer-thinks = The computer is thinking…
pick-cleared = Pick cleared.
undone = Undone.
redone = Redone.

## Refusals

no-move-yet = No move yet.
nothing-to-undo = Nothing to undo.
nothing-to-redo = Nothing to redo.
game-is-over = The game is over.
wait-for-computer = Wait for the computer's move.
pick-first = Pick a move first.
no-hints-here = There are no hints here.
one-heap-only = A move takes from one heap only.
only-one-heap = There is only one heap.
no-such-heap = There is no heap { $heap }.
heaps-run = The heaps are 1 to { $heaps }.
coins-run = The coins are 1 to { $count }.
heap-empty = Heap { $heap } is empty.
take-at-least-one =
    { $pieces ->
        [matches] Take at least 1 match.
       *[stones] Take at least 1 stone.
    }
add-at-least-one = Add at least 1.
passes-target = That would pass { $target }.
pile-has-only =
    { $count ->
        [one] Only { $count } is left.
       *[other] Only { $count } are left.
    }
heap-has-only =
    { $pieces ->
        [matches] { $count ->
            [one] Heap { $heap } has only { $count } match.
           *[other] Heap { $heap } has only { $count } matches.
        }
       *[stones] { $count ->
            [one] Heap { $heap } has only { $count } stone.
           *[other] Heap { $heap } has only { $count } stones.
        }
    }

## Keys. The letters are the same in every language.

key-arrows = Arrows: move around the board
key-ends = Home, End: go to either end of the heap
key-enter = Enter, Space: pick, and again to take
key-escape = Escape or Backspace: clear the pick
key-digit = A digit: go to that heap
key-digit-in-pile = A digit: go to the move of that many
key-position = P: read the position
key-last = L: repeat the last move
key-explain = E: explain the pick, or else the position
key-undo = U: undo
key-redo = R: redo
key-list = Question mark: hide this list
keys-hidden = Keys hidden.
keys-work = Keys work too: Tab to the board, and press ? for a list.
