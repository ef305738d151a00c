### Present, and worksheets.

view-teachers = For teachers
print = Print

## Present

view-present = Present
full-screen = Full screen
stop-presenting = Exit
show-answers = Answers
class-link = Class link
earlier-games = Earlier games
trails-help = What each move left, with the winner's in bold. Choose any that you think is a trap: one that loses for whoever must move.
trail-won = { $who } won
trail-now = This game
trail-unfinished = Unfinished
stop-winners = Left by the winner
stop-suspected = trap?
stop-trap = ✓ trap
stop-no-trap = ✗ no trap
check-traps = Check the traps
mark-first = Choose a position first.
is-a-trap = { $position } is a trap.
is-no-trap = { $position } is not a trap.

## Worksheets

view-worksheet = Worksheet
field-difficulty = Difficulty
difficulty-hard = Hard
sheet-one-pile = One pile
another-sheet = Another sheet
sheet-made = Made another sheet.
sheet-title = { $game } · { $difficulty }
sheet-name = Name
sheet-number = Sheet { $number }
second-edition = (second edition)
no-such-edition = “{ $text }” is not an edition of the sheets, so the second is shown.
sheet-turns = This is a game for two players.
sheet-pile-rule = All the stones in a box are one pile.
sheet-heaps-rule = Each row is a heap, counted from the top.
sheet-race-rule = Start from 0, and do not pass the last number.
sheet-normal =
    { $way ->
        [up] Whoever reaches the last number wins.
       *[down] Whoever takes the last stone wins.
    }
sheet-misere =
    { $way ->
        [up] Whoever reaches the last number loses.
       *[down] Whoever takes the last stone loses.
    }
sheet-play = Play
sheet-play-task = Play each board with a partner. Take turns to cross out, each in your own colour.
sheet-play-blank = Winner
sheet-judge-blank = First or second?
sheet-find = Find the move
sheet-find-task = It is your turn, and you can win. Cross out your move.
sheet-find-blank = My move
sheet-qr-code = QR code of the first board, with the answers hidden
sheet-qr-caption = Play board 1 on a screen
key-title = Key: { $title }
key-moves =
    { $moves ->
        [1] { $moves }
       *[other] Any one of: { $moves }
    }
key-first = Go first. { $moves }.
key-second = Go second.
sheet-why = Say why
sheet-why-second = Choose a board where you would go second. Why do you win, whatever the other player does?
sheet-why-loses = Find a move on board { $number } that loses. Why does it lose?
# Model answers, in the voice of a pupil.
model-board = For example, board { $number }.
model-traps = It is a trap: it loses for whoever must move. Traps still to come: { $traps }. No move leads from a trap to a trap, but from any other position I can reach one. So I can leave a trap every time, until I have won.
model-round = From trap to trap, I make the other player's move and mine add up to { $round }.
model-pairs = I split each heap into groups of { $sizes }, with at most one of each size. Every group has a partner. A move changes only one heap, so it breaks a pair, and I can always pair them all again.
model-pairs-normal = The empty board is paired too, so I am the one who takes the last stone.
model-pairs-misere = When pairing them would leave only single stones, I leave an odd number of them instead, so the last one is theirs.
model-singles = It has an odd number of single stones. Each move takes one, so the first player must take the last.
model-slip = For example, “{ $slip }”. The other player answers “{ $reply }”, which leaves me at { $left }. That is a trap: whoever must move from it loses, since the other has an answer to every move.
