### The path, its lessons and its drills. The lessons' own words are in lessons.json.

learn-introduction = Short games, and opponents to outwit. The first two chapters lead to beating a computer that never slips, with no maths beyond counting.
path-title = From one heap to Perfect
the-path = The path
chapter =
    { $key ->
        [two-heaps] One and two heaps
        [three-heaps] Three heaps
        [method] The whole method
        [misere] When the last stone loses
        [larger] Larger boards
       *[beyond] Beyond Nim
    }
chapter-done = { $done } of { $count }
path-place = { $chapter }: step { $number } of { $count }
path-finished = You have finished the whole path.
# $title is that of a step, or the-path, or daily.
next-step = Next: { $title }
step-lesson = Lesson
step-drill =
    { $rules ->
        [misere] Drill: { $count } right in a row, and the last stone loses
       *[normal] Drill: { $count } right in a row
    }
no-such-step = There is no step “{ $text }”. Choose one from the path.
clear-path = Clear your progress on the path
# A link to the lesson on one pile.
learn-one-pile = Came from a game of one pile, such as 21? Start here.
lesson-round = Game { $number } of { $count }.
lesson-done = Done
next-game = Next game
lesson-waits = The computer moves first, when you are ready.
lessons-loading = Loading the lessons…
lessons-failed = The lessons could not be loaded.
lessons-reload = Load the lessons again

## After a move that gives up the win. The shapes of a move are in moves.ftl.

slip-title = Not that one
slip-locked = Read why, then try again.
slip-took-the-last = That was the last stone, and here the last stone loses.
slip-leaves = That leaves { $heaps }.
slip-reply-wins =
    { $shape ->
        [heap] The computer would take { $what } from heap { $rows } and win.
        [pile] The computer would take { $what } and win.
       *[other] The computer would win with its next move.
    }
slip-reply =
    { $shape ->
        [heap] The computer would take { $what } from heap { $rows } and leave { $heaps }.
        [pile] The computer would take { $what } and leave { $heaps }.
       *[other] The computer would leave { $heaps }.
    }
slip-then-last-stone = The last stone would fall to you.
slip-then-copies = Then it would match each move of yours.
slip-then-answers = There it has an answer to whatever you do.

## Drills

drill-first-or-second = First or second?
drill-find-move = Find a winning move
drill-ask-seat = To be sure of winning, would you go first or second?
drill-ask-win = Can you win?
drill-no-move = There is none
drill-right = Right
drill-wrong = Not this time
drill-locked = Check the working, then go on.
drill-next = Next position
drill-go-second = No move wins, so go second.
drill-none-wins = No move wins here.
drill-some-win = There is a win here.
drill-left = Your move left { $heaps }.
drill-other-wins = So the other player can win.
drill-typing-example = first or second
drill-first-wins = The first player wins.
drill-what-wins = What wins:
streak = Streak: { $count }.
best-streak = Best: { $count }.
drill-goal = Get { $count } in a row.
drill-more = One more
drill-in-a-row = Right: { $count } in a row

## The drills on Grundy values. "mex" is the same in every language.

drill-grundy-table = A table of Grundy values
drill-sum-of-games = Win a sum of games
step-values = Drill: one game with no slip
values-task =
    { $drill ->
        [grundy-table] Fill in the value of each heap. List the heaps that a move can leave, and find the mex of their values: the least of 0, 1, 2 and so on that is missing.
       *[sum-of-games] Find the Grundy value of each part, on paper if you like. Then find their nim-sum, and a move that makes it 0.
    }
# $rule is nim-part-rule or subtraction-part-rule.
values-table-rule = From one heap, { $rule }.
values-part = Part { $number } is a heap of { $count }: { $rule }.
values-part-name = Part { $number }
values-ask-heap = What is the value of a heap of { $heap }?
values-ask-part = What is the value of part { $number }?
values-ask-sum = What is the nim-sum of the values?
values-ask-move = Now find a move that makes the nim-sum 0.
type-a-value = Type a value
values-heap-is = A heap of { $heap } has value { $value }.
values-answer-is = The answer is { $value }.
values-from-zero = From the empty heap up, the values are { $values }.
# Spoken after a value that was answered wrongly.
values-missed = (corrected)
values-left = Your move leaves the values { $values } = { $sum }.
values-no-slip = All correct, with no slip.
values-some-slips = That had a slip. Try another game.
