### One's own rule and a graph of moves, in Solve. The amount is always k, and the heap n.

game-own = Eigene Regel
own-solve-help = Gib die Haufen an, jeden bis 2000. Ein Zug nimmt k von einem Haufen der Größe n. Dabei ist k eine Zahl von 1 bis n, und die Regel muss erfüllt sein.
field-when = Erlaubt, wenn gilt
rule-examples = Beispiele:
example-half = Höchstens die Hälfte
example-even = Eine gerade Anzahl
example-divisor = Ein Teiler
example-proper-divisor = Ein Teiler, aber nicht alles
example-parity = Gerade Anzahl; alles nur, wenn ungerade
board-lacks-own-games = Ein eigenes Spiel lässt sich nicht auf dem Spielfeld spielen.
part-of-sum = { $game }: { $heaps }

# The first noun of a list has no article, so that it can follow "ist nicht".
words-keyword =
    { $word ->
        [and] und
        [or] oder
        [not] nicht, kein, keine
        [is] ist, gleich, ist gleich
        [is-not] ist nicht, ist kein, ist keine, ungleich, ist ungleich, nicht gleich, ist nicht gleich
        [divides] teilt, Teiler von, ein Teiler von, ist Teiler von, ist ein Teiler von
        [does-not-divide] teilt nicht, nicht teilt, kein Teiler von, nicht Teiler von, ist kein Teiler von, ist nicht Teiler von, ist nicht ein Teiler von
        [a-multiple-of] teilbar durch, Vielfaches von, ein Vielfaches von
        [even] gerade, gerade Zahl, eine gerade Zahl, gerade Anzahl, eine gerade Anzahl
        [odd] ungerade, ungerade Zahl, eine ungerade Zahl, ungerade Anzahl, eine ungerade Anzahl
        [prime] prim, Primzahl, eine Primzahl
        [square] Quadratzahl, eine Quadratzahl, Quadrat, ein Quadrat
        [a-power-of-two] Zweierpotenz, eine Zweierpotenz, Potenz von 2, eine Potenz von 2, Potenz von zwei, eine Potenz von zwei
        [mod] mod, modulo
        [at-most] höchstens, hoechstens, maximal, höchstens gleich, nicht mehr als, nicht größer als, nicht grösser als, nicht groesser als, kleiner gleich, kleinergleich, kleiner oder gleich, kleiner als oder gleich
        [at-least] mindestens, wenigstens, mindestens gleich, nicht weniger als, nicht kleiner als, größer gleich, größergleich, größer oder gleich, größer als oder gleich, grösser gleich, grössergleich, grösser oder gleich, grösser als oder gleich, groesser gleich, groessergleich, groesser oder gleich, groesser als oder gleich
        [less-than] kleiner als, kleiner, echt kleiner als, echt kleiner, weniger als
       *[greater-than] größer als, größer, echt größer als, echt größer, grösser als, grösser, echt grösser als, echt grösser, groesser als, groesser, echt groesser als, echt groesser, mehr als
    }

## The rule, said back. Each claim is a main clause.

rule-said = Du darfst k von einem Haufen der Größe n nehmen, wenn gilt: { $condition }.
rule-allows = Von { $heap } darfst du { $amounts } nehmen.
rule-allows-nothing = Von { $heap } aus gibt es keinen Zug.
claim-compare =
    { $how ->
        [less] { $left } ist kleiner als { $right }
        [at-most] { $left } ist höchstens { $right }
        [equal] { $left } ist gleich { $right }
        [unequal] { $left } ist ungleich { $right }
        [at-least] { $left } ist mindestens { $right }
       *[greater] { $left } ist größer als { $right }
    }
claim-divides = { $left } ist ein Teiler von { $right }
claim-does-not-divide = { $left } ist kein Teiler von { $right }
claim-is =
    { $property ->
        [even] { $term } ist gerade
        [odd] { $term } ist ungerade
        [prime] { $term } ist eine Primzahl
        [square] { $term } ist eine Quadratzahl
       *[power] { $term } ist eine Zweierpotenz
    }
claim-is-not =
    { $property ->
        [even] { $term } ist nicht gerade
        [odd] { $term } ist nicht ungerade
        [prime] { $term } ist keine Primzahl
        [square] { $term } ist keine Quadratzahl
       *[power] { $term } ist keine Zweierpotenz
    }
claim-not = die Aussage ({ $claim }) ist falsch
claim-and = { $left } und { $right }
claim-or = { $left } oder { $right }
claim-bracketed = ({ $claim })

## A mistake in a rule. A rule in quotation marks must be one that can be typed.

rule-mistake = Prüfe „{ $text }“ nach „{ $before }“.
rule-mistake-at-start = Prüfe „{ $text }“ am Anfang der Regel.
rule-empty = Gib eine Regel ein oder wähle ein Beispiel.
rule-unknown-word = Dieses Wort gibt es in Regeln nicht. Schreibe k für die Anzahl und n für die Haufengröße, wie in „k teilt n“.
rule-unknown-sign = Dieses Zeichen gibt es in Regeln nicht. Erlaubt sind + - * / % ^ ( ) < <= = != >= >.
rule-misplaced = Das kann hier nicht stehen. Jeder Teil einer Regel muss für sich wahr oder falsch sein, wie in „k = 1 oder k ist gerade“.
rule-unfinished = Die Regel endet zu früh. Jeder Teil muss für sich wahr oder falsch sein, wie in „k = 1 oder k ist gerade“.
rule-not-opened = Zu dieser Klammer fehlt die öffnende.
rule-not-closed = Zu dieser Klammer fehlt die schließende.
rule-decimal = Erlaubt sind nur ganze Zahlen. Schreibe einen Bruch als Division, wie in „k <= 3*n/4“.
rule-unclear-product = Das lässt sich auf zwei Arten lesen. Setze Klammern, wie in „k <= n/(2*k)“.
rule-unclear-mod = Das lässt sich hier auf zwei Arten lesen. Schreibe „(n - k) mod 3 = 1“ oder „k = 1 (mod 3)“.
rule-too-long = Eine Regel darf insgesamt höchstens { $most } Zahlen, Zeichen und Wörter haben.
rule-too-deep = Klammern dürfen höchstens { $most } Ebenen tief verschachtelt sein.
rule-never-allows = Diese Regel erlaubt bei keinem Haufen bis { $most } einen Zug. Für mehrere Anzahlen schreibe „k = 1 oder k = 3“ oder auch „1 <= k <= 3“.
rule-divides-by-zero = Für k = { $amount } und n = { $heap } führt die Regel zu einer Division durch null.
rule-overflows = Für k = { $amount } und n = { $heap } führt die Regel zu einer zu großen Zahl: Die Grenze liegt bei etwa 9 × 10^18.
rule-fractional-power = Für k = { $amount } und n = { $heap } enthält die Regel einen Exponenten, der nicht ganzzahlig ist.
rule-prime-too-large = Für k = { $amount } und n = { $heap } fragt die Regel, ob eine Zahl über { $most } prim ist. Geprüft wird nur bis zu dieser Grenze.

## A graph

game-graph = Spielgraph
graph-solve-help = Schreibe unter „Züge“ für jede Stellung eine Zeile, etwa a -> b, c. Eine Stellung ohne Zeile hat keinen Zug. Gib unter „Stellung“ an, wo jede Figur steht, etwa a, b. Ein Zug bewegt eine Figur.
field-moves = Züge
field-probe-position = Wert erklären für
# The English words are here too, so that a graph from an English link keeps its meaning.
words-no-move = keiner, keine, kein, keins, nichts, kein zug, keine züge, keine zuege, none, nothing, no move, no moves
words-ending = ende, endstellung, endposition, endknoten, schluss, ziel, stopp, senke, leer, terminal, end, stop, sink, empty, null, nil
read-tokens =
    { $count ->
        [one] { $count } Figur gelesen, auf { $names }.
       *[other] { $count } Figuren gelesen, auf { $names }.
    }
graph-said = Stellungen im Graphen: { $positions }. Züge: { $moves }.
graph-ends = Stellungen ohne Zug: { $names }.
graph-empty = Gib die Züge ein, etwa a -> b, c.
graph-line-fault = Züge, Zeile { $number }: { $fault }
graph-no-arrow = In „{ $text }“ fehlt der Pfeil. Schreibe eine Stellung, einen Pfeil und wohin er führt, etwa a -> b, c. Gibt es keinen Zug, schreibe nichts hinter den Pfeil.
graph-bad-name = „{ $text }“ ist nicht der Name einer einzelnen Stellung. Ein Name hat bis zu { $most } Buchstaben und Ziffern, ohne Leerzeichen, und vor einem Pfeil steht nur einer.
graph-use-commas = „{ $text }“ lässt sich auf zwei Arten lesen. Benenne jede Stellung mit einem einzigen Wort und setze Kommas dazwischen. Gibt es keinen Zug, schreibe nichts hinter den Pfeil.
graph-unclear-end = „{ $name }“ kann eine Stellung sein oder bedeuten, dass es keinen Zug gibt. Ist es eine Stellung, ergänze die Zeile „{ $name } ->“. Gibt es keinen Zug, schreibe nichts hinter den Pfeil.
graph-two-spellings = „{ $first }“ und „{ $second }“ unterscheiden sich nur in der Groß- und Kleinschreibung. Schreibe sie gleich, wenn sie dieselbe Stellung sind, oder benenne eine um.
graph-cycle = Die Züge bilden einen Kreis, deshalb endet das Spiel vielleicht nie: { $cycle }.
graph-no-such-position = Im Graphen gibt es keine Stellung „{ $name }“.
graph-too-many-positions = Ein Graph darf höchstens { $most } Stellungen haben.
graph-too-many-moves = Ein Graph darf höchstens { $most } Züge haben.
graph-too-many-tokens = Insgesamt sind höchstens { $most } Figuren erlaubt.
move-token = Ziehe Figur { $number } von { $from } nach { $to }
move-reason-token = Figur { $number } geht von { $from } (Wert { $old }) nach { $left } (Wert { $new }).

## The working

mex-table-caption = Jeder Grundy-Wert ist der mex der Werte aller Optionen: die kleinste der Zahlen 0, 1, 2 und so weiter, die fehlt
misere-table-caption = Ein Haufen oder eine Figur allein, im Misère-Spiel. Eine P-Stellung liegt vor, wenn es Optionen gibt und sie alle N-Stellungen sind
column-options = Optionen
column-option-values = Deren Werte
column-mex = Ausgang, mex
no-options = keine
graph-table-cut = Von den { $count } Stellungen des Graphen zeigt die Tabelle die { $shown }, die den Figuren am nächsten liegen.
pattern-observed = Beobachtet, nicht bewiesen: Bei den Haufen bis { $most } haben die Werte ab Haufengröße { $start } die Periode { $length }.
misere-too-long = Mit Misère-Regel entscheiden die Werte dieses Spiel nicht, deshalb probiert „Lösen“ jeden Spielverlauf durch. Das geht für bis zu { $pieces } Haufen oder Figuren, wenn die Partie höchstens { $moves } Züge dauert. Für mehr ist hier keine Antwort bekannt.
