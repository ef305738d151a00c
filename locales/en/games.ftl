### Each game's name, starts and rules.

rules-normal = normal
rules-misere = misère
stones = Stones
matches = Matches
# $last is "stones", "matches", the "number" that a race goes to, or "move" where some may be left over.
ending-normal =
    { $last ->
        [stones] Last stone wins
        [matches] Last match wins
        [number] Reach { $last } to win
       *[move] Last move wins
    }
ending-misere =
    { $last ->
        [stones] Last stone loses
        [matches] Last match loses
        [number] Saying { $last } loses
       *[move] Last move loses
    }
ending-misere-named =
    { $last ->
        [stones] Last stone loses (misère)
        [matches] Last match loses (misère)
        [number] Saying { $last } loses (misère)
       *[move] Last move loses (misère)
    }
heaps-help = Up to 10 heaps of 31, as in 2, 6, 7.
heap-reversal = It reverses when its value is 0 or 1.
values-caption = Grundy values in binary

## Nim

game-nim = Nim
nim-classic = Classic: 3, 4, 5
nim-four-heaps = Four heaps: 1, 3, 5, 7
nim-five-heaps = Five heaps: 1 to 5
nim-odd-heaps = Three odd heaps: 3, 5, 7
nim-rule =
    { $heaps ->
        [1] Take as many as you like.
       *[other] Take any number from one heap.
    }
# Above the board before the first move, followed by the goal. Both fit two lines of a small phone.
nim-intro =
    { $heaps ->
        [1] In Nim, take as many as you like.
       *[other] In Nim, take any number from one heap.
    }
nim-goal =
    { $rules ->
        [misere] Whoever takes the last loses.
       *[normal] Whoever takes the last wins.
    }
nim-part-rule = take any number
nim-objection = A move takes from one heap, once.
nim-caption = The nim-sum is the XOR of the heaps: 1 under each column with an odd number of ones.
nim-solve-help = Take any number from one heap. For example 3{ "\u00A0" }4{ "\u00A0" }5: up to 1000 heaps of 10^18, or a pasted list of problems.

## Subtraction

game-subtraction = Subtraction
game-one-pile = One pile, or subtraction
subtraction-one-heap = 21, taking 1, 2 or 3
subtraction-three-heaps = 5, 6, 7, taking 1, 3 or 4
subtraction-rule =
    { $amounts ->
        [1] Take exactly { $amounts }
       *[other] Take { $amounts } { $pieces ->
            [matches] matches
           *[stones] stones
        }
    }{ $heaps ->
        [1] { "." }
       *[other] { " " }from one heap.
    }
subtraction-part-rule = take { $amounts }
subtraction-objection = You may take only { $amounts }.
subtraction-solve-help = For example 21. Amounts may be a list, a range such as 1 to 10, squares, primes or powers of two. Heaps go to 10^18 where a period is found.

## Races

game-race = Race
race-help = A number from 2 to 100.
race-short = To 21, adding 1, 2 or 3
race-middle = To 23, adding 1 to 4
race-long = To 100, adding 1 to 10
race-rule = Take turns to add { $amounts } to the total.
race-objection = You may add only { $amounts }.

## Wythoff's game

game-wythoff = Wythoff's game
wythoff-help = Two heaps of up to 31, such as 8, 12.
wythoff-small = Small: 5, 7
wythoff-medium = Medium: 9, 14
wythoff-large = Large: 20, 31
wythoff-rule = Take any number from one heap, or the same number from both.
wythoff-part-rule = take from one, or equally from both
wythoff-objection = Take from one heap, or the same number from both.
wythoff-reversal = It reverses at 0 and 0, 0 and 1, 1 and 2, or 2 and 2.
wythoff-solve-help = Take from one heap, or the same number from both. For example 10 17: two heaps of up to 10^18.

## Turning Turtles. Its rows are spelt with the letters of coin-letter.

game-turtles = Turning Turtles
turtles-help = Up to 15 coins, such as HTTH.
turtles-seven = Seven coins
turtles-eleven = Eleven coins
turtles-fifteen = Fifteen coins
turtles-rule = Flip a head to tails and, if you like, any one coin to its left.
turtles-part-rule = flip a head, and maybe one to its left
turtles-objection = Flip one or two coins, and the one furthest right must show heads.
turtles-reversal = It reverses when coins 2 and 3 match, 4 and 5 match, and so on.
turtles-solve-help = For example HTTH. Up to 15 coins, from the left.

## Mixed

game-mixed = Mixed
mixed-help = Up to 6 parts, such as n5-s7x1x3-w3x5-cHTH. The Guide explains them.
mixed-one-of-each = One of each
mixed-nim-and-coins = Nim and coins
mixed-larger = One of each, larger
mixed-rule = Move in any one part, by that part's own rule.
mixed-caption = Each part plays as the Nim heap of its Grundy value
mixed-misere-caption = Each part's value, and whether it reverses
