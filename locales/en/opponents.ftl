### The rungs of the ladder, the four opponents with a habit, and Perfect.

ladder = The ladder
rung-title = Rung { $number }
rung-remark =
    { $heaps ->
        [one] A test on one heap
       *[other] A test on { $heaps } heaps of up to { $most }
    }{ $rules ->
        [misere] , and the last stone loses
       *[normal] { "" }
    }
ladder-task = A test, with no hints. The computer punishes any slip.
ladder-ask-seat = Will you go first or second? One of them wins.
ladder-climbed = Rung { $number } climbed.
ladder-right-seat = You chose the winning seat, and slipped on the way.
ladder-wrong-seat =
    { $seat ->
        [second] { $heaps } is a trap, so you needed to go second.
       *[first] { $heaps } is no trap, so you needed to go first.
    }
ladder-offer = A short lesson teaches this.
ladder-lesson = Take the lesson

## $who is which opponent. Nothing but rival-clue and rival-habit may hint at a habit.

# Names at the board, as in "Fox took 1".
fox = Fox
heron = Heron
badger = Badger
owl = Owl
rival-title =
    { $who ->
        [fox] The Fox
        [heron] The Heron
        [badger] The Badger
       *[owl] The Owl
    }
rival-remark = It has a habit. Find it.
rival-run = { $wins } of { $needed } wins in a row.
rival-task = It would always win from here, but for one habit. Find the habit, and use it.
rival-once = Luck, or have you found its habit? Win once more to prove it.
rival-missed = Its habit gave you a chance. Review shows where.
rival-beaten = That is two in a row.
rival-its-habit = Its habit:
rival-habit =
    { $who ->
        [fox] It takes just one stone, while two or more heaps remain.
        [heron] It empties the largest heap, while three or more remain.
        [badger] It takes as many as you just did, from another heap, when it can and two or more remain.
       *[owl] It makes two heaps equal, and not empty, whenever it can.
    }
ask-clue = Try with a clue
rival-clue =
    { $who ->
        [fox] A clue: count how many it takes each time.
        [heron] A clue: watch which heap it chooses while there are three.
        [badger] A clue: compare each of its moves with yours just before.
       *[owl] A clue: after each of its moves, compare the heaps with each other.
    }
# Sent to a friend, above a link.
rival-challenge =
    I outwitted { $who ->
        [fox] the Fox
        [heron] the Heron
        [badger] the Badger
       *[owl] the Owl
    } at Nim, twice in a row. It plays perfectly but for one habit. Can you find it?

## Perfect

perfect-title = Beat Perfect
perfect-remark = The classic game, with no help
perfect-task = The classic game, against a computer that never slips. You go first, and you can win.
perfect-clue = Picture the groups, and leave them all paired.
perfect-beaten = You have beaten Perfect! No computer plays Nim better. The rest of the path teaches you to beat it on other boards.
perfect-missed = You had a win. Review shows where it went.
# Sent to a friend. $game is as in "Nim 3, 4, 5".
perfect-challenge = I beat a computer that never slips at { $game }.
