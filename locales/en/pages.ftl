### What the game pages and the gallery share. Each page's own prose is in pages.json.

gallery-heading = Which game beat you?
gallery-more = More to play
# A race in the gallery.
gallery-race = 0 → { $target }
traps-numbers =
    { $way ->
        [up] The numbers to reach
       *[down] The numbers to leave
    }
traps-positions = The positions to leave
nothing-left = nothing
# The last in a list of positions.
empty-board = the empty board
how-to-win = How to win
try-the-trick = Try it from the start
from-a-lost-start = From a lost start
why-it-works = Why it works
way-into-learn = Find it for yourself in Learn
all-games = All games
page-picture = The board at the start of this game: { $name }
gallery-picture = Games of stones, matches, coins and numbers, each on green felt

## The theory, whose prose is in theory.html. Its letters P and N are those of pair-lost and pair-won.

view-theory = Theory
read-the-theory = The theory, with its proofs
column-outcome = Outcome
outcome-won = N
outcome-lost = P
