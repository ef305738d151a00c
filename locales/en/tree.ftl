### The game tree. A $position or a $child is heaps, such as "1, 2", or a row of coins.
### A position is "won" or "lost" for the player who must move there.

view-tree = The game tree
tree-title = The game tree of Nim: mark each position won or lost
tree-description = See how a computer searches a game. Mark Nim's tree from the leaves up, join equal positions into a graph, and read the same search in Python.
tree-task =
    { $marks ->
        [values] Give each position its Grundy value. Begin at the bottom.
       *[outcomes] Mark each position for the player who must move. Begin at the bottom.
    }
tree-rules-heading = How to mark
tree-rules =
    A position is won if some move leads to a lost one. It is lost if every move leads to a won one. { $rules ->
        [misere] One with no move is won, since the other player made the last move.
       *[normal] One with no move is lost.
    }
tree-value-rules = A position's value is the least of 0, 1, 2 and so on that no move leads to: the mex. The positions of value 0 are the lost ones.
# W and L are the same keys in every language.
tree-keys =
    Keys in the tree: Up and Down go through the positions. Right opens a branch, and Left closes it. { $marks ->
        [values] A digit gives a value. For a larger one, use the field.
       *[outcomes] W marks a position won, and L lost.
    }

## Buttons and fields

answer-won = Won
answer-lost = Lost
show-one = Show me one
mark-all = Mark all
clear-marks = Clear marks
join-positions = Join equal positions
# Undoes join-positions.
back-to-tree = Back to the tree
open-branch = Open its branch
close-branch = Close its branch
field-marks = Marks
marks-outcomes = Won or lost
marks-values = Grundy values

## A position. The first two are written small on it, and have room for about seven letters.

mark-won = won
mark-lost = lost
mark-value = value { $value }
mark-none = no mark
# $mark is one of the four above.
tree-node = { $position } ({ $mark })
tree-leaf = { $position } has no move.
# $children is a list of tree-node.
tree-leads-to = { $position } leads to { $children }.
tree-leads-to-many = { $position } leads to { $count } positions. Marked so far: { $marked }.
tree-closed =
    { $count ->
        [one] { $position } has { $count } move, which is not drawn.
       *[other] { $position } has { $count } moves, which are not drawn.
    } Work from those first.

## What answers a mark. One of the why-… follows tree-slip, or one of the three claims.

tree-right = Right.
tree-slip = Not so.
tree-is-won = { $position } is won.
tree-is-lost = { $position } is lost.
tree-has-value = { $position } has value { $value }.
why-won = The move to { $child } leaves the other player lost.
why-lost = Every move leaves the other player a won position: { $children }.
why-lost-many = All { $count } moves leave the other player a won position.
why-ended =
    { $rules ->
        [misere] There is no move. The other player made the last one, and so has lost.
       *[normal] There is no move. The other player made the last one, and so has won.
    }
why-no-values = There is no move, so the least value missing is 0.
why-mex =
    { $values ->
        [1] The moves lead only to the value { $values }.
       *[other] The moves lead to the values { $values }.
    } The least value missing, or mex, is { $mex }.
why-value-taken = A move leads to { $child }, which has value { $value }, so that value is not missing.
tree-first-wins = The start is won: the first player can force a win.
tree-second-wins = The start is lost: the second player can force a win.
tree-joined = Equal positions are joined into a graph. Positions drawn: { $count }.
tree-unjoined = This is the tree again. Positions drawn: { $count }.

## Limits

tree-too-large-to-open = At most { $most } positions are drawn at once. Close another branch, or choose a smaller position.
tree-too-large-to-join = There are more than { $most } different positions, which is too many to draw. Choose a smaller position.
tree-too-large-to-print = This drawing would be too small or too tangled to read on paper. Choose a smaller position, or show less of it.
tree-no-values-in-misere = Grundy values do not decide misère play, so positions are marked won or lost.
tree-not-counted = Outside Nim, positions are counted only where at most { $most } of them differ. Here more do.

## Its size

tree-size-heading = How large is it?
fact-tree-positions = Positions in the tree
fact-different-positions = Different positions
tree-size-help = The tree has a position once for each way to reach it. Positions are equal when they have the same heaps, in any order.
# What stands between groups of three digits.
thousands-mark = { "," }

## Python. Its code, with True and @cache, is the same in every language.

python-heading = The same search in Python
python-own = It prints True if { $position } is won, and False if it is lost.
python-example = This is set to Nim from 1, 2, since the position above is too large for it or is another kind of game. It prints True if its own position is won.
python-help = Sorting the heaps and remembering each answer, with @cache, is what joins equal positions.

## On paper

tree-given-marks = A double outline is a branch that is not drawn. Its mark is given.
tree-key-lines = A thick line is a winning move.
