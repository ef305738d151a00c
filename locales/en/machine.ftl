### The machine that learns. "It" is the machine. It has a cup for each number of matches, named by that number,
### and in each cup a colour of bead for each amount that may be taken. Perfect is level-perfect.

view-machine = A machine that learns
machine-title = A machine that learns Nim, from cups and beads
machine-description = Play a machine made of cups and beads, and watch it learn Nim by reward and punishment. Train it, follow its curve, and print a kit to build one.
# $amounts is a list, such as "1 or 2". Who wins follows.
machine-rule =
    { $pile ->
        [one] { $pile } match.
       *[other] { $pile } matches.
    } Take { $amounts }.
machine-intro = It has a cup for each number of matches, and moves by drawing a bead. It knows nothing yet.

## Buttons and fields

play-machine = Play it yourself
# 1, 10 or 100 games. It must be short.
train = Train { $games }
field-more-games = More games
# The button beside that field.
train-typed = Go
# A button, and also what a bead of one colour means.
bead-takes = Take { $amount }
give-up = Stop
start-again = Start again
print-kit = Print the kit
machine-summary =
    Pile of { $pile } · Win +{ $win } · Loss −{ $lose } · { $vs ->
        [random] Against a random player
        [itself] Against itself
       *[perfect] Against Perfect
    }
machine-form-help = A change starts the machine again. Your browser's Back returns to this run.
field-beads = Beads of each colour
field-win = A win adds
field-lose = A loss removes
field-trainer = It trains against
trainer-random = A random player
trainer-itself = Itself
# Its choices are seat-first and seat-second.
field-machine-seat = It goes

## The cups

cups-name = Cups
# $beads is a list of cup-beads.
cup-name = Cup { $cup }: { $beads }
cup-beads =
    { $count ->
        [one] { $count } bead for taking { $amount }
       *[other] { $count } beads for taking { $amount }
    }

## A game. $cups is a list of the cups' numbers.

machine-you-took = You took { $amount }.
machine-draws = It draws a bead from cup { $cup }…
machine-drew = From cup { $cup } it drew a bead that takes { $amount }.
machine-your-turn = Matches left: { $left }. Your turn.
machine-won = The machine won game { $number }.
machine-lost = The machine lost game { $number }.
machine-played-itself = It played both sides of game { $number }.
machine-rewarded =
    { $cups ->
        [1] The colour drawn from cup { $cups } gains
       *[other] The colours drawn from cups { $cups } each gain
    } { $win } { $win ->
        [one] bead
       *[other] beads
    }.
# A colour that has fewer beads loses only those.
machine-punished =
    { $cups ->
        [1] The colour drawn from cup { $cups } loses
       *[other] The colours drawn from cups { $cups } each lose
    } { $lose ->
        [1] { $lose } bead
       *[other] up to { $lose } beads
    }.
machine-refilled =
    { $cups ->
        [1] Cup { $cups } ran empty, and was refilled.
       *[other] Cups { $cups } ran empty, and were refilled.
    }
machine-given-up = Stopped. It learns nothing from that game.
machine-started = The cups are filled as at the start.

## Its results

machine-training = Training: { $done } of { $games } games.
training-name = Training
machine-games-so-far = Games so far: { $games }.
machine-no-games = It has not played yet.
machine-form =
    { $games ->
        [1] It won { $won } of { $games } game.
       *[other] It won { $won } of its last { $games } games.
    }
machine-form-alone =
    { $seat ->
        [second] The side that goes second
       *[first] The side that goes first
    } won { $won } of { $games ->
        [1] { $games } game
       *[other] the last { $games } games
    }.
fact-games = Games
fact-games-won = Games won
curve-name = A curve of the share of games won, from the first game to the last. The table below has its figures.
# Under the end of the curve.
curve-end =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
curve-table = The curve as a table
# The share of those games that were won.
column-share = Share
percent = { $number }%

## Why it is not improving

stall-no-way-to-win =
    { $seat ->
        [second] From { $pile }, whoever goes second loses, whatever either side takes.
       *[first] From { $pile }, whoever goes first loses, whatever either side takes.
    } So there is nothing to learn. Change the amounts.
stall-no-feedback = It cannot improve, since neither a win nor a loss changes its beads.
stall-lost-start =
    { $seat ->
        [second] From { $pile }, whoever goes second loses against best play.
       *[first] From { $pile }, whoever goes first loses against best play.
    } { $vs ->
        [random] So it wins only when the other player slips, and can never be sure to.
        [itself] So that side wins only when the other slips, which is rarer the more it has learnt.
       *[perfect] So the machine can never beat Perfect, however long it trains.
    } Change the pile, or who goes first.
stall-long-game = This game is long, so it learns slowly. One wrong bead loses to Perfect, and a new machine wins only about 1 game in { $odds }. A smaller pile is learnt sooner.
# $beads is at least 3.
stall-many-beads = It learns slowly, because one game changes little where each colour starts with { $beads } beads. Try fewer beads.
stall-small-reward = It learns slowly, because good beads are lost with the bad: a loss removes { $lose }, and a win adds only { $win }. Try a larger reward.
stall-no-good-bead = Cup { $cup } has no bead left for a move that wins against best play. It cannot make that move again unless the cup runs empty and is refilled.
stall-lucky-wins = A wrong bead is rewarded whenever the other side slips later, as is common in a long game. So it learns slowly, and may settle on wrong moves.

## Which cups

cups-question = In which cups does no move help?
cups-check = Check
cups-tell = Tell me
cups-one-helps = Not cup { $cup }: taking { $amount } there wins against best play.
cups-some-missing = Some are missing. Look for cups where every move lets a perfect player win.
cups-answer =
    { $cups ->
        [1] Cup { $cups }.
       *[other] Cups { $cups }.
    } From there every move loses against best play, so no colour is right. A player wins by leaving such a number to the other.
cups-all-help = In none: here every cup has a move that wins against best play.

## Refusals

too-many-amounts = That is { $count } amounts, and the machine has at most { $most } colours of bead.
no-beads = A cup needs at least 1 bead of each colour.
too-many-games = It trains at most { $most } games, so there is room for { $left } more.
finish-game-first = Finish this game first, or stop it.
too-many-hand-games = Its link holds at most { $most } games played by hand. Start again to play more.
link-bad-hand-game = Of the link's games played by hand, game { $number } cannot be replayed. It and any later ones are left out.

## The kit to print

kit-needs = Matches: { $pile }. Cups: { $cups }. Colours: { $colours }, with plenty of beads or slips of paper in each. Colour in each shape, here and on the labels:
kit-set-up =
    Stick a label on each cup. For each amount on its label, put in { $beads } { $beads ->
        [one] bead
       *[other] beads
    } of that colour.
kit-play =
    One of you plays as well as you can, and one works the machine. { $seat ->
        [second] The machine goes second.
       *[first] The machine goes first.
    }
kit-draw = At its turn, count the matches and find that cup. Draw a bead without looking, and take as many matches as its colour says. Leave the bead in front of its cup.
kit-win = If the machine wins, put back each bead that it drew, and add { $win } more of the same colour to that cup.
kit-loss = If it loses, put back each bead that it drew, and then remove { $lose } of the same colour from that cup, or as many as there are. If a cup runs empty, fill it as at the start.
kit-results = Results
kit-results-help = Tick each game that the machine wins, and count the ticks in each row.
kit-labels = Labels for the cups
