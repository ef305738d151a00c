solve-introduction = Gib eine Stellung ein oder füge sie ein. Du siehst dann, wer gewinnt, wie und warum.
field-position = Stellung
field-code = Code
field-most-heaps = Haufen pro Zug, höchstens
field-first = Die erste Zahl ist
first-step = Stufe 1
first-floor = Der Boden
field-probe = Wert erklären für Haufengröße
field-numbered = { $label } { $number }
add-a-game = Spiel hinzufügen
remove-game = Spiel { $number } entfernen
play-this = Stellung spielen
show-every-line = Alle Zeilen zeigen
solver-working = Wird berechnet …
solver-failed = Das Lösungsprogramm konnte nicht geladen werden.
solve-link-cut = Dieser Link ist vielleicht abgeschnitten, denn am Ende fehlen die Regeln. Prüfe den letzten Haufen und die Regeln.
solve-anyway = Trotzdem lösen
and-so-on = { $list } und so weiter

game-kayles = Kayles
kayles-solve-help = Wirf einen Kegel um oder zwei benachbarte. Das kann eine Reihe teilen. Gib die Länge jeder Reihe an, etwa 1{ "\u00A0" }11, bis 10^18.
game-dawson = Dawson-Schach
dawson-solve-help = Nimm einen ganzen Haufen der Größe 1 oder 2, oder 2 von einem größeren Haufen, oder nimm 3 und teile den Rest, wenn du willst. Haufen gehen bis 10^18.
game-grundy = Grundy-Spiel
grundy-solve-help = Teile einen Haufen in zwei ungleiche Haufen. Zum Beispiel 5 8 13, jeder bis 10^4.
game-lasker = Lasker-Nim
lasker-solve-help = Nimm beliebig viele von einem Haufen oder teile ihn in zwei. Haufen gehen bis 10^18.
game-octal = Oktalspiel
octal-solve-help = Gib einen Code wie 0.137 an und die Haufen: bis 10^4, oder bis 10^18, wenn eine Periode gefunden wird.
game-fibonacci = Fibonacci-Nim
fibonacci-solve-help = Ein Haufen bis 10^18. Nimm zuerst beliebig viele, aber nicht alle, danach höchstens doppelt so viele, wie zuletzt genommen wurden.
game-moore = Moore-Nim
moore-solve-help = Nimm je beliebig viele von mindestens einem Haufen und von höchstens so vielen Haufen, wie du einstellst. Haufen gehen bis 10^18.
game-staircase = Treppen-Nim
staircase-solve-help = Schiebe beliebig viele Münzen eine Stufe tiefer. Was Stufe 1 verlässt, ist aus dem Spiel. Gib die Münzen jeder Stufe an, von Stufe 1 aufwärts.

amounts-fault = Prüfe das Feld „Pro Zug“. { $fault }
line-fault = Spiel { $number }: { $fault }
case-fault = Fall { $number }: { $fault }
line-empty = Die Stellung fehlt. Gib eine ein oder entferne das Spiel.
text-too-long = Das sind mehr als { $most } Zeichen, und mehr kann „Lösen“ nicht lesen.
bad-code = „{ $text }“ ist kein Oktalcode wie 0.137, mit bis zu { $most } Ziffern von 0 bis 7 nach dem Punkt.
bad-most-heaps = Die Höchstzahl der Haufen pro Zug muss eine Zahl von 1 bis { $most } sein.
not-one-heap = Fibonacci-Nim hat einen Haufen, nicht { $count }.
not-in-sums = „{ $game }“ lässt sich hier nicht zu anderen Spielen addieren.
one-position-in-sums = In einer Summe hat jedes Spiel genau eine Stellung, geschrieben in einer Zeile.
pair-too-large-for-sums = In einer Summe gehen die Haufen des Wythoff-Spiels bis { $most }: Für die Werte größerer Haufen gibt es keine Formel.
no-period-limit = { $heap } liegt über der Grenze von { $most }. Sie gilt überall, wo keine Periode bewiesen ist.
misere-too-large = Mit Misère-Regel entscheiden die Werte dieses Spiel nicht, deshalb probiert „Lösen“ jeden Spielverlauf durch. Das geht bis zu insgesamt { $most } Steinen. Für mehr ist hier keine Antwort bekannt.
misere-too-many = Mit Misère-Regel entscheiden die Werte diese Summe nicht, und sie hat mehr als die { $most } Stellungen oder { $moves } Züge, die „Lösen“ durchsucht.
misere-heap-too-large = Mit Misère-Regel berechnet „Lösen“ dieses Spiel für Haufen bis { $most }. Für mehr ist hier keine Antwort bekannt.
no-misere = Für dieses Spiel mit Misère-Regel ist hier keine exakte Antwort bekannt.

board-has-no-sums = Eine Summe von hier lässt sich nicht auf dem Spielfeld spielen. Spielbare Summen findest du unter „Spiel“ bei „Gemischt“.
board-lacks-game = „{ $game }“ gibt es nur unter „Lösen“, nicht auf dem Spielfeld.
board-lacks-amounts = Das Spielfeld braucht eine Liste der erlaubten Anzahlen. Deshalb lässt sich das dort nicht spielen.
board-refuses = Das lässt sich nicht auf dem Spielfeld spielen. { $fault }

read-heaps = { $count } Haufen gelesen: { $heaps }.
read-coins =
    { $count ->
        [one] { $count } Münze gelesen: { $coins }.
       *[other] { $count } Münzen gelesen: { $coins }.
    }
read-cases = { $count } Fälle gelesen.
read-line = { $game }. { $read }
read-amounts = Pro Zug nimmt man { $amounts }.
read-squares = Pro Zug nimmt man 1, 4, 9 oder eine andere Quadratzahl.
read-primes = Pro Zug nimmt man 2, 3, 5 oder eine andere Primzahl.
read-powers = Pro Zug nimmt man 1, 2, 4 oder eine andere Zweierpotenz.
code-splits = Du darfst einen Haufen in zwei teilen, ohne etwas zu nehmen.
code-takes =
    { $digit ->
        [1] Du darfst { $count } nehmen, wenn das der ganze Haufen ist.
        [2] Du darfst { $count } nehmen, wenn ein Rest bleibt, und zwar als ein Haufen.
        [3] Du darfst { $count } nehmen. Bleibt ein Rest, so bildet er einen Haufen.
        [4] Du darfst { $count } nehmen, wenn du den Rest in zwei Haufen teilst.
        [5] Du darfst { $count } nehmen, wenn das der ganze Haufen ist oder du den Rest in zwei Haufen teilst.
        [6] Du darfst { $count } nehmen, wenn ein Rest bleibt, als ein Haufen oder als zwei.
       *[7] Du darfst { $count } nehmen. Bleibt ein Rest, so bildet er einen Haufen oder zwei.
    }
amounts-from-text = Die erlaubten Anzahlen stammen aus dem Text, nicht aus dem Feld.
skipped-heading = Die Überschrift „{ $text }“ wurde übersprungen.
skipped-labels = Die Beschriftungen wurden übersprungen.
skipped-numbering = Die Nummerierung wurde übersprungen.
skipped-closing-zero = Die 0 am Ende wurde übersprungen.
skipped-case-count = Die erste Zahl ist die Anzahl der Fälle.
skipped-heap-counts = Jeder Fall beginnt mit der Anzahl seiner Haufen.
skipped-first-numbers = Die erste Zahl jedes Falls gehört zu seinem Namen.
skipped-total = Die Summe wurde übersprungen.
skipped-answers = Die Antworten wurden übersprungen.
layout-each = Jede Liste ist ein Fall.
layout-columns = Nur diese Spalten werden verwendet: { $names }.
spelt-in-thousands = Die Ziffern sind nach Tausendern gegliedert.
spelt-in-binary = Die Zahlen sind binär geschrieben.
spelt-as-range = Ein Bereich steht für alle Zahlen darin.
first-is-step = Die erste Zahl steht für Stufe 1.
first-is-floor = Die erste Zahl steht für den Boden, auf dem die Münzen liegen bleiben, die zweite für Stufe 1.
which-reading = Das lässt sich auf mehrere Arten lesen. Welche ist gemeint?
reading-offer = { $count } Fälle: { $cases }.
check-reading = Ist das so gemeint?
not-used = Nicht verwendet: { $words }.
quoted = „{ $text }“
solve-this = So lösen
switch-to-game = Spiel wechseln: { $game }
switch-to-rules =
    { $rules ->
        [misere] Zu Misère wechseln
       *[normal] Zum normalen Spiel wechseln
    }
plain-form = Am einfachsten ist eine Zeile pro Fall, etwa „{ $case }: { $position }“.

mover-wins = Wer am Zug ist, gewinnt.
mover-loses = Wer am Zug ist, verliert.
case-name = Fall { $number }
case-line = Fall { $number }: { $heaps }.
cases-headline = { $count } Fälle. Wer anfängt, gewinnt { $won } davon.
choose-a-case = Wähle einen Fall, um seine Züge und den Lösungsweg zu sehen.
sum-of-heaps = Die Nim-Summe der Haufen ist { $sum }.
sum-of-values = Die Nim-Summe der Grundy-Werte ist { $sum }.
sum-of-places = Der Grundy-Wert ist die Nim-Summe der Plätze, auf denen Kopf liegt: { $sum }.
nim-reversed = Kein Haufen hat mehr als 1 Stein, also kehrt Misère den Ausgang um.
nim-misere = Mindestens ein Haufen hat mehr als 1 Stein, also geht das Misère-Spiel aus wie das normale. Ein Zug, nach dem es keinen solchen Haufen mehr gibt, muss aber eine ungerade Anzahl einzelner Steine übrig lassen.
values-reversed = Jeder Teil ist umkehrend, so wie ein Haufen mit Wert 0 oder 1. Also kehrt Misère den Ausgang um.
values-misere = Mindestens ein Teil ist nicht umkehrend, also geht das Misère-Spiel aus wie das normale. Ein Haufen ist umkehrend, wenn sein Wert 0 oder 1 ist.
row-reversed = Diese Reihe ist umkehrend, also kehrt Misère den Ausgang um.
row-misere = Diese Reihe ist nicht umkehrend, also geht das Misère-Spiel aus wie das normale. Hinterlässt ein Zug eine umkehrende Reihe, muss sie den Wert 1 haben.
won-without-a-move = Es gibt gar keinen Zug, und im Misère-Spiel ist das ein Sieg.
winning-moves =
    { $count ->
        [0] Kein Gewinnzug
        [one] { $count } Gewinnzug
       *[other] { $count } Gewinnzüge
    }
winning-moves-at-least =
    { $count ->
        [one] Mindestens { $count } Gewinnzug
       *[other] Mindestens { $count } Gewinnzüge
    }
only-some-moves = Das sind einige der Gewinnzüge: Es können zu viele sein, um alle aufzuzählen.
take-leaving = Nimm { $count } von Haufen { $heap }, Rest { $left }
take-from-pile = Nimm { $count }, Rest { $left }
take-any-of = Nimm { $amounts } von Haufen { $heap }
take-splitting =
    { $count ->
        [0] Teile Haufen { $heap } in { $first } und { $second }
       *[other] Nimm { $count } von Haufen { $heap } und teile den Rest in { $first } und { $second }
    }
change-part = Ändere Haufen { $heap } von { $from } zu { $to }
more-lines =
    { $count ->
        [one] … und { $count } weitere Zeile.
       *[other] … und { $count } weitere Zeilen.
    }

the-working = Der Lösungsweg
sum-caption = Binär addiert, ohne Übertrag
how-moves-win = Ein Zug gewinnt genau dann, wenn er die Nim-Summe auf 0 bringt. Er macht also aus einem Wert die Nim-Summe aller anderen.
why-no-move-wins = Jeder Zug ändert genau einen Wert und macht die Nim-Summe damit größer als 0. Der Gegenzug kann sie immer wieder auf 0 bringen.
how-moves-win-in-misere-nim = Im Misère-Spiel gewinnt ein Zug genau dann, wenn er die Nim-Summe auf 0 bringt und ein Haufen mit mindestens 2 Steinen bleibt, oder wenn er nur eine ungerade Anzahl einzelner Steine übrig lässt.
how-moves-win-in-misere = Im Misère-Spiel gewinnt ein Zug genau dann, wenn er die Nim-Summe auf 0 bringt und mindestens ein nicht umkehrender Teil bleibt, oder wenn er sie auf 1 bringt und kein solcher Teil bleibt.
move-reason-in-nim = Haufen { $heap } geht von { $old } auf { $new }.
move-reason = Haufen { $heap } geht von { $from } (Wert { $old }) auf { $left } (Wert { $new }).
move-reason-split = Haufen { $heap } geht von { $from } (Wert { $old }) auf { $left } (Wert { $first } ⊕ { $second } = { $new }).
row-reason = Ein Gewinnzug hinterlässt { $row } mit Wert { $value }.
values-of = Die Werte: { $game }
pattern-period = Die Werte haben die Periode { $length }, und zwar ab Haufengröße { $start }.
pattern-proof-by-run = Das ist bewiesen: Ein Abschnitt von Werten, so lang wie die größte erlaubte Anzahl, kehrt wieder, und jeder Wert hängt nur vom Abschnitt davor ab.
pattern-proof-by-theorem = Das folgt aus dem Satz von Guy und Smith, denn die Wiederholung hält lange genug an.
pattern-lost =
    { $start ->
        [0] Ein einzelner Haufen ist verloren, wenn seine Größe beim Teilen durch { $length } den Rest { $remainders } lässt.
       *[other] Von da an ist ein einzelner Haufen verloren, wenn seine Größe beim Teilen durch { $length } den Rest { $remainders } lässt.
    }
pattern-never-lost = Von da an ist ein einzelner Haufen nie verloren.
pattern-lost-before =
    { $heaps ->
        [1] Unter { $start } ist nur die Größe { $heaps } verloren.
       *[other] Unter { $start } sind diese Größen verloren: { $heaps }.
    }
pattern-not-found = Bei den Haufen bis { $most } wurde keine Periode gefunden.
pattern-not-stated = Für dieses Spiel ist hier keine Periode bewiesen. Deshalb wird jeder Wert aus den vorigen berechnet.
pattern-begins =
    { $heaps ->
        [1] Bisher ist ein einzelner Haufen nur bei der Größe { $heaps } verloren.
       *[other] Die ersten Größen, bei denen ein einzelner Haufen verloren ist: { $heaps }.
    }
pattern-lasker = Der Wert eines Haufens ist seine Größe, nur 4k + 3 und 4k + 4 tauschen ihre Werte.
same-by-period = Wegen der Periode hat { $heap } denselben Wert wie { $twin }.
by-laskers-rule = { $heap } lässt beim Teilen durch 4 den Rest { $remainder }, hat also den Wert { $value }.
every-heap-caption = Ausgang und Grundy-Wert eines einzelnen Haufens, zehn pro Zeile
every-pair-caption = Ausgang und Grundy-Wert, Haufen 1 nach unten und Haufen 2 nach rechts
outcome-key = Bei N gewinnt, wer als Nächster zieht. Bei P gewinnt, wer zuvor gezogen hat.
pair-won = N{ "\u00A0" }{ $value }
pair-lost = P{ "\u00A0" }{ $value }
searched-why = Jeder Spielverlauf wurde durchprobiert.
searched-how = Mit Misère-Regel entscheiden die Grundy-Werte dieses Spiel nicht. Vom Ende her gilt: Eine Stellung ist gewonnen, wenn es keinen Zug gibt oder ein Zug eine verlorene Stellung hinterlässt. Sonst ist sie verloren.
searched-first = Der erste Gewinnzug wird ausführlich gezeigt. Weitere werden genauso geprüft.
searched-lost = Die Stellung { $position } ist verloren, denn auf jeden Zug gibt es eine Antwort:
searched-answer = Auf { $after } folgt ein Zug, der { $reply } hinterlässt.
searched-last-move = Wer { $after } hinterlässt, macht den letzten Zug und verliert.

wythoff-move =
    { $from ->
        [first] Nimm { $count } von Haufen 1, es bleiben { $first } und { $second }
        [second] Nimm { $count } von Haufen 2, es bleiben { $first } und { $second }
       *[both] Nimm je { $count } von beiden Haufen, es bleiben { $first } und { $second }
    }
wythoff-not-lost = Das ist keines der verlorenen Paare.
wythoff-how = Zu jeder Differenz n gibt es genau ein verlorenes Paar: ⌊nφ⌋ und ⌊nφ⌋ + n, wobei φ der Goldene Schnitt ist. Ein Zug gewinnt, wenn er ein solches Paar hinterlässt.
wythoff-misere = Im Misère-Spiel sind (0, 1) und (2, 2) verloren statt (0, 0) und (1, 2).
wythoff-lost = Das Paar ({ $first }, { $second }) ist verloren: Seine Differenz ist n = { $difference }, und ⌊nφ⌋ = { $smaller }.
wythoff-reversed = Das Paar ({ $first }, { $second }) ist eines der beiden, die nur im Misère-Spiel verloren sind.

fibonacci-lost = { $heap } ist eine Fibonacci-Zahl.
fibonacci-won = { $heap } ist keine Fibonacci-Zahl, sondern die Summe von { $terms }.
fibonacci-how = Schreibe den Haufen als Summe von Fibonacci-Zahlen, von denen keine zwei benachbart sind. Wer am Zug ist, gewinnt genau dann, wenn er die kleinste davon nehmen darf. Im ersten Zug darf man nicht den ganzen Haufen nehmen.
fibonacci-reason = Nimmst du { $count }, ist der Rest { $left }, und dessen kleinster Summand ist { $term }. Der Gegner darf höchstens { $reach } nehmen.
fibonacci-misere-how = Für das Misère-Spiel wurde der kleinste Gewinnzug der Reihe nach für jeden Haufen berechnet, von 1 aufwärts. Ein Zug gewinnt, wenn der Gegner danach nicht so viele nehmen darf, wie er müsste.
fibonacci-least-caption = Der kleinste Gewinnzug im Misère-Spiel, zehn Haufen pro Zeile. Ein Strich heißt: Es gibt keinen
fibonacci-misere-reason = Nimmst du { $count }, ist der Rest { $left }. Dort gewinnt kein Zug, der höchstens { $reach } nimmt.
moore-why = Eine Stellung ist genau dann verloren, wenn in jeder Binärspalte die Anzahl der Einsen durch { $divisor } teilbar ist.
moore-misere = Im Misère-Spiel ändert sich das, wenn kein Haufen mehr als 1 Stein hat: Dann ist sie verloren, wenn die Anzahl der einzelnen Steine beim Teilen durch { $divisor } den Rest 1 lässt.
moore-caption = Die Haufen als Binärzahlen
moore-move = Nimm { $takes }
moore-take = { $count } von Haufen { $heap }
moore-column = { $ones } in der { $worth }er-Spalte
moore-counts = Die Haufen { $heaps } haben so viele Einsen: { $counts }.
moore-after = Nach den Gewinnzügen:
staircase-why = Die Nim-Summe der ungeraden Stufen ist { $sum }.
staircase-how = Nur die ungeraden Stufen zählen: Münzen, die von einer geraden Stufe herunterkommen, kann man sofort weiterschieben. Ein Zug gewinnt, wenn er die Nim-Summe der ungeraden Stufen auf 0 bringt.
staircase-move = Schiebe { $count } von Stufe { $step } nach unten
staircase-reason = Stufe { $step } geht von { $old } auf { $new }.
