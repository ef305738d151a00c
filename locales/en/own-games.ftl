### One's own rule and a graph of moves, in Solve. The amount is always k, and the heap n.

game-own = Your own rule
own-solve-help = Give the heaps, each up to 2000. A move takes k from one heap of n, where k is from 1 to n and the rule holds.
field-when = Allowed when
rule-examples = Examples:
example-half = At most half
example-even = An even number
example-divisor = A divisor
example-proper-divisor = A divisor, but not all
example-parity = An even number but not all, or all if odd
board-lacks-own-games = The board cannot play a game of your own.
# One of the games of a sum, and its heap or position.
part-of-sum = { $game }: { $heaps }

# The words of a rule, with commas between. A phrase may be up to five words. The first of each list fills the
# field from a link or an example, in lower case and with a space for any apostrophe, so the first ones must make
# a readable rule in the English order: "k is not even", "k does not divide n", "k is at most n/2".
# No phrase may be in two lists. The first English phrase of each list is understood in every language.
words-keyword =
    { $word ->
        [and] and
        [or] or
        [not] not
        [is] is, equals, is equal to
        [is-not] is not, isn't, does not equal, is not equal to
        [divides] divides, is a divisor of, is a factor of
        [does-not-divide] does not divide, doesn't divide, is not a divisor of, is not a factor of
        [a-multiple-of] a multiple of, multiple of, divisible by
        [even] even, an even number
        [odd] odd, an odd number
        [prime] prime, a prime, a prime number
        [square] square, a square, a square number, a perfect square, perfect square
        [a-power-of-two] a power of two, a power of 2, power of two, power of 2
        [mod] mod, modulo
        [at-most] at most, no more than, less than or equal to
        [at-least] at least, no less than, greater than or equal to
        [less-than] less than, smaller than, fewer than
       *[greater-than] greater than, more than, larger than
    }

## The rule, said back. $condition and $claim are made of the claim-… messages, and $left, $right and $term of notation.

rule-said = You may take k from a heap of n when { $condition }.
rule-allows = From { $heap } you may take { $amounts }.
rule-allows-nothing = From { $heap } there is no move.
# "Less" and "greater" are strict.
claim-compare =
    { $how ->
        [less] { $left } is less than { $right }
        [at-most] { $left } is at most { $right }
        [equal] { $left } equals { $right }
        [unequal] { $left } does not equal { $right }
        [at-least] { $left } is at least { $right }
       *[greater] { $left } is greater than { $right }
    }
claim-divides = { $left } divides { $right }
claim-does-not-divide = { $left } does not divide { $right }
claim-is =
    { $property ->
        [even] { $term } is even
        [odd] { $term } is odd
        [prime] { $term } is prime
        [square] { $term } is a square
       *[power] { $term } is a power of two
    }
claim-is-not =
    { $property ->
        [even] { $term } is not even
        [odd] { $term } is not odd
        [prime] { $term } is not prime
        [square] { $term } is not a square
       *[power] { $term } is not a power of two
    }
claim-not = it is not true that ({ $claim })
# In these two, $left and $right are claims.
claim-and = { $left } and { $right }
claim-or = { $left } or { $right }
claim-bracketed = ({ $claim })

## A mistake in a rule: where it is, and then why. A rule in quotation marks must be one that can be typed.

rule-mistake = Check “{ $text }”, after “{ $before }”.
rule-mistake-at-start = Check “{ $text }”, at the start of the rule.
rule-empty = Type a rule, or choose an example.
rule-unknown-word = A rule has no such word. Call the amount k and the heap n, as in “k divides n”.
rule-unknown-sign = A rule has no such sign. It may have + - * / % ^ ( ) < <= = != >= >.
rule-misplaced = That cannot come here. Each part of a rule must be true or false by itself, as in “k = 1 or k is even”.
rule-unfinished = The rule stops too soon. Each part must be true or false by itself, as in “k = 1 or k is even”.
rule-not-opened = That bracket was never opened.
rule-not-closed = That bracket is never closed.
rule-decimal = Numbers must be whole. Write a fraction by dividing, as in “k <= 3*n/4”.
rule-unclear-product = That can be read in two ways. Add brackets, as in “k <= n/(2*k)”.
rule-unclear-mod = That can be read in two ways here. Write “(n - k) mod 3 = 1”, or “k = 1 (mod 3)”.
rule-too-long = A rule may have up to { $most } numbers, signs and words.
rule-too-deep = Brackets may be up to { $most } deep.
rule-never-allows = This rule allows no move from any heap up to { $most }. For several amounts, write “k = 1 or k = 3”, or “1 <= k <= 3”.
rule-divides-by-zero = With k = { $amount } and n = { $heap }, the rule divides by zero.
rule-overflows = With k = { $amount } and n = { $heap }, a number in the rule is too large: the limit is about 9 × 10^18.
rule-fractional-power = With k = { $amount } and n = { $heap }, the rule has an exponent that is not whole.
rule-prime-too-large = With k = { $amount } and n = { $heap }, the rule asks whether a number over { $most } is prime, which is the limit.

## A graph. A token is a counter that stands on a position.

game-graph = A graph of moves
graph-solve-help = Under Moves, give each position a line, as in a -> b, c. One with no line has no move. Under Position, say where each token stands, as in a, b. A move moves one token.
field-moves = Moves
field-probe-position = Explain the value of
# What may stand after an arrow to say that there is no move, in lower case. Keep the English words in both lists.
words-no-move = none, nothing, no move, no moves
# What may mean that, or may name a position.
words-ending = terminal, end, stop, sink, empty, null, nil
read-tokens =
    { $count ->
        [one] Read { $count } token, on { $names }.
       *[other] Read { $count } tokens, on { $names }.
    }
graph-said = Positions in the graph: { $positions }. Moves: { $moves }.
graph-ends = There is no move from: { $names }.
graph-empty = Type the moves, as in a -> b, c.
# $fault is a whole sentence.
graph-line-fault = Moves, line { $number }: { $fault }
graph-no-arrow = “{ $text }” has no arrow. Write a position, an arrow and where it leads, as in a -> b, c. Where there is no move, leave nothing after the arrow.
graph-bad-name = “{ $text }” is not the name of one position. A name is up to { $most } letters and digits, with no spaces, and only one stands before an arrow.
graph-use-commas = “{ $text }” can be read in two ways. Name each position in one word, with commas between. Where there is no move, leave nothing after the arrow.
graph-unclear-end = “{ $name }” may be a position, or may mean that there is no move. For a position, add the line “{ $name } ->”. For no move, leave nothing after the arrow.
graph-two-spellings = “{ $first }” and “{ $second }” differ only in capitals. Spell them alike if they are one position, or else rename one.
graph-cycle = The moves go round in a cycle, so the game might never end: { $cycle }.
graph-no-such-position = The graph has no position “{ $name }”.
graph-too-many-positions = A graph may have up to { $most } positions.
graph-too-many-moves = A graph may have up to { $most } moves.
graph-too-many-tokens = There may be up to { $most } tokens in all.
move-token = Move token { $number } from { $from } to { $to }
move-reason-token = Token { $number } goes from { $from }, of value { $old }, to { $left }, of value { $new }.

## The working. An option is a position that is one move away. "mex" is the same in every language.

mex-table-caption = Each Grundy value is the mex of the options' values: the least of 0, 1, 2 and so on that is missing
misere-table-caption = One heap or token alone, in misère. It is P when it has options and all of them are N
column-options = Options
column-option-values = Their values
column-mex = Outcome, mex
no-options = none
graph-table-cut = Of the graph's { $count } positions, the table has the { $shown } nearest to the tokens.
pattern-observed = Observed, and not proved: among the heaps up to { $most }, the values have period { $length } from heap { $start } on.
misere-too-long = Values do not decide this game in misère, so Solve tries every line of play. It does that for up to { $pieces } heaps or tokens, where play lasts at most { $moves } moves, and no answer is known here for more.
