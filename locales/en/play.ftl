### The Play view.

new-game = New game
undo = Undo
redo = Redo
hint = Hint
show-move = Show the winning move
resume-last = Resume last game
computer-starts = Let the computer start
unfinished-games = Unfinished games ({ $count })
against-computer = Computer, { $level }
too-many-unfinished = You have more than { $most } unfinished games. Which can go? Drop them under “Unfinished games”.
drop = Drop
drop-named = Drop: { $name } { $time }
drop-all = Drop them all
dropped = Dropped.
back-to-board = Back to the game

## The setup

summary-start = { $game } { $heaps }
summary-race = Race to { $target }
summary-random = { $game }, random start
summary-computer = { $start } · Computer, { $level }
summary-friend = { $start } · A friend
setup-open = Change
setup-close = Done
field-game = Game
field-start =
    { $field ->
       *[heaps] Heaps
        [coins] Coins
        [parts] Parts
        [to] Target
    }
field-custom =
    { $field ->
       *[heaps] Custom heaps
        [coins] Custom coins
        [parts] Custom parts
        [to] Custom target
    }
field-amounts = Amounts
field-pieces = Pieces
field-rules = Rules
field-opponent = Opponent
field-level = Level
field-seat = You go
set = Set
start-random = Random
start-custom = Custom
a-friend = A friend
level-easy = Easy
level-medium = Medium
level-perfect = Perfect
seat-first = First
seat-second = Second
help-on = Answers shown
help-off = Answers hidden
game-unchanged = The game is unchanged.

## The facts

fact-turn = Turn
fact-move = Move
fact-stones-left =
    { $pieces ->
        [matches] Matches left
       *[stones] Stones left
    }
fact-to-go = To go
fact-total = Total
fact-heaps = Heaps
fact-session = This session
fact-saved-wins = Saved wins
fact-counts = This game counts
yes = yes
no = no
does-not-count =
    { $why ->
        [hinted] no, a hint was used
        [undone] no, Undo was used
        [retried] no, it is a retry
        [unplayed] no, you made no move
        [linked] no, its moves came from a link
        [by-link] no, it is played by link
       *[recorded] no, its result is already recorded
    }
stones-and-heads =
    { $heads ->
        [one] { $stones }, and { $heads } head
       *[other] { $stones }, and { $heads } heads
    }
score-against-computer = { $won } won, { $lost } lost
score-between-friends = Player 1: { $first }, Player 2: { $second }
wins-not-kept = not kept between friends
wins-in-all = { $here } ({ $all } in all)
all-saved-wins = All saved wins
no-saved-wins = None yet. Beat the computer with no hint and no Undo.
saved-wins-line = { $game }, { $rules }, { $level }: { $count }
saved-wins-unknown = { $key }: { $count }

## The end of a game

result-unsaved = This one counted, but only until this page is closed.
result-decided = Move { $number } gave up a win, and decided the game.
uncounted =
    { $why ->
        [hinted] Not counted: a hint was used.
        [undone] Not counted: Undo was used.
        [retried] Not counted: it is a retry.
        [unplayed] Not counted: it ended before the player's first move.
        [linked] Not counted: its moves came from a link.
        [by-link] Not counted: it was played by link.
       *[recorded] Not counted: its result is already recorded.
    }
result-winning-until = You were winning until move { $number }.
result-lost-start = From your seat, that start was lost.
result-learn = Learn the trick
# A link to the path. $lost is 3 or more.
result-path = { $lost } losses? Learn to win, one short game at a time
result-trick = Show me the trick
# The main button at the end. Each begins with the same word.
next-level = Next: beat { $level }
next-start = Next: a new start
next-slip = Next: the move that lost
next-seat =
    { $seat ->
        [first] Next: go first
       *[second] Next: go second
    }
next-swap = Next: swap seats
next-rematch = Next: a rematch
# $slip is a move, such as "Take 2 from heap 1".
retry-slip = Here, “{ $slip }” gave up the win. Find a better move.
challenge-a-friend = Challenge a friend
# Sent to a friend, above a link. $game is as in "Nim 3, 4, 5".
challenge-won =
    I beat the computer on { $level } at { $game }, in { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
challenge-lost =
    The computer on { $level } beat me at { $game }, in { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
challenge-helped = I had some help.
challenge-match-it = Can you win too?
challenge-do-better = Can you do better?
challenge-copied = Challenge copied. Paste it to a friend.

## Review

review = Review
review-title = Move { $number } of { $count }
review-at = Move { $number }.
review-previous = Previous
review-next = Next
review-close = Close the review
review-picked = The picked move was played here.
review-locked = Try again to play another.
review-last-move = It was the last move.
review-left =
    { $way ->
        [up] It reached { $heaps }.
       *[down] It left { $heaps }.
    }
review-numbers =
    { $way ->
        [up] To keep the win: reach { $numbers }.
       *[down] To keep the win: leave { $numbers }.
    }
review-decided = That gave up the win, and decided the game.
review-slipped = That gave up the win.
review-kept = That kept the win.
review-hopeless = No move could win.
review-would-have-won = What would have won:
review-never-had-a-win = { $who } never had a win.
review-lost-start = The start was lost from that seat, and the winner never slipped.
review-habit = That was its habit, and it gave you a chance.
review-no-habit = Its habit gave nothing away this time. Where the habit allows several moves, your opponent picks at random, but you can win whichever it picks.
moves = Moves
move-left =
    { $way ->
        [up] reaching { $heaps }
       *[down] leaving { $heaps }
    }
mark-slip = Slip.
mark-leader = { $who } winning
offer-swap = Swap seats and play this start again
offer-second = Play this start going second
offer-first = Play this start going first
