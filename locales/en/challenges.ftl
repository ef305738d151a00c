### A friend elsewhere and today's puzzles.

## A friend elsewhere

a-friend-elsewhere = A friend elsewhere, by link
summary-link = { $start } · A friend, by link
invite = Invite
invite-remark = Play a friend who is somewhere else. You send each move as a link.
send-your-move = Send your move
send-invitation = Send the invitation
send-again = Send again
send-prompt = Send your move to your friend. Until then, you can undo it.
move-then-send = Make your move, and then send it to a friend. Each move is a link.
invite-prompt = Your friend starts. Send them the invitation.
await-friend = Your friend is to move, and answers with a link of their own.
move-sent = If the message did not go, send it again or copy it.
move-copied = Copied. Paste it in a message to your friend.
copy-message = Copy the message
too-many-by-link = You have more than { $most } unfinished games by link. Which can go? Drop them under “Your games by link”.
score-by-link = You: { $own }, your friend: { $other }
pending-heading = Your games by link
pending-name = { $game }, move { $number }
pending-unsent = Not sent yet
clear-friends = Clear games by link

## What the friend reads in a chat, above the link.

letter-invites = Play me at { $game }? { $ending }.
named-start = { $name } ({ $start })
letter-your-turn = Your turn:
letter-sender-wins = I win! See how it went, or ask for a rematch:
letter-receiver-wins = You win! See how it went, or give me a rematch:

## What is said of a link that is opened.

letter-own = This is the link that you sent. The game is shown as it stands.
letter-older = This is an older link. The game is shown as it stands.
letter-unseen = This link has moves of yours that were not made in this browser.
letter-contradicts = This link does not match the game as this browser saw it, which is shown here.
letter-accept = Use the link's game
letter-cut = This link is cut short or damaged, so moves may be missing.
letter-cut-known = This link is cut short or damaged. The game is shown as this browser last saw it: ask your friend to send the link again.
letter-ask-again = Ask your friend to send the link again.
letter-cut-title = Damaged link
which-player = Which player are you?
which-player-prompt = This address does not say. The first player is the one who opens the game.
i-am-first = First player
i-am-second = Second player

## Today's puzzles

daily = Today's puzzles
daily-summary =
    { $left ->
        [0] Done for today.
        [one] { $left } position to try.
       *[other] { $left } positions to try.
    }
daily-streak =
    { $days ->
        [0] { "" }
        [one] Streak: { $days } day.
       *[other] Streak: { $days } days.
    }
daily-task = Find the move that wins. You have one try at each.
daily-puzzle = Puzzle { $number } of { $count }
daily-locked = The answers come at the end.
daily-next = Next puzzle
daily-result = See the result
daily-score = { $right } of { $count } right
daily-answers = The answers:
daily-missed = Missed
daily-answer = { $mark } · { $heaps } · { $order }
daily-why = See why
daily-share = Share result
daily-shared = Nim puzzles, { $date }: { $score }
daily-yesterday = Finish yesterday's
daily-new = Today's are ready
clear-daily = Clear past puzzles and the streak
