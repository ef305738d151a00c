explain = Erklärung
group-the-stones =
    { $pieces ->
        [matches] Hölzer gruppieren
       *[stones] Steine gruppieren
    }
can-win =
    { $who ->
        [you] Du kannst
        [computer] Der Computer kann
       *[other] { $who } kann
    } von hier aus gewinnen.
preview-leaves-lost =
    Nach diesem Zug { $who ->
        [you] stehst du
        [computer] steht der Computer
        [friend] steht dein Freund
       *[other] steht { $who }
    } auf Verlust.
preview-leaves-a-win =
    Nach diesem Zug { $who ->
        [you] kannst du
        [computer] kann der Computer
        [friend] kann dein Freund
       *[other] kann { $who }
    } gewinnen.
preview-wins = Dieser Zug beendet die Partie mit einem Sieg.
preview-loses = Dieser Zug beendet die Partie mit einer Niederlage.
sum-stands = { $name }: { $now }.
sum-changes = { $name }: von { $now } auf { $next }.
sum-in-endgame = (Endspiel)
sum-is-xor = (XOR der Haufen)
why = Warum?

why-can-leave-value-one =
    { $parts ->
        [1] Ein Zug kann eine umkehrende Stellung mit Wert 1 hinterlassen, und wer dort ziehen muss, verliert.
       *[other] Ein Zug kann die Nim-Summe 1 mit lauter umkehrenden Teilen hinterlassen, und wer dann ziehen muss, verliert.
    }
why-value-one =
    { $parts ->
        [1] Das ist eine umkehrende Stellung mit Wert 1. Wer hier ziehen muss, verliert also.
       *[other] Die Nim-Summe ist 1, und jeder Teil ist umkehrend. Wer ziehen muss, verliert also.
    }
why-can-leave-singles =
    { $pieces ->
        [matches] Mit einem Zug lässt sich erreichen, dass nur eine ungerade Anzahl einzelner Streichhölzer übrig bleibt.
       *[stones] Mit einem Zug lässt sich erreichen, dass nur eine ungerade Anzahl einzelner Steine übrig bleibt.
    }
why-singles =
    { $pieces ->
        [matches] Übrig ist nur eine ungerade Anzahl einzelner Streichhölzer.
       *[stones] Übrig ist nur eine ungerade Anzahl einzelner Steine.
    }
why-number-wins = Wer bei { $number } am Zug ist, kann den Sieg erzwingen.
why-number-loses = { $number } ist eine Falle: Wer dort ziehen muss, verliert.
why-value-zero = Der Grundy-Wert ist 0.
why-value-not-zero = Der Grundy-Wert ist nicht 0.
why-values-paired = Die Grundy-Werte gehen in Paaren auf.
why-values-unpaired =
    { $columns ->
        [1] Bei den Grundy-Werten bleibt ein { $columns }er ungepaart.
       *[other] Bei den Grundy-Werten bleiben die Stellenwerte { $columns } ungepaart.
    }
why-columns-even = Jede Spalte hat eine gerade Anzahl von Einsen.
why-columns-odd =
    { $columns ->
        [1] Die { $columns }er-Spalte hat eine ungerade Anzahl von Einsen.
       *[other] Die Spalten zu den Stellenwerten { $columns } haben je eine ungerade Anzahl von Einsen.
    }
why-groups-paired = Jede Gruppe ist gepaart.
why-groups-unpaired =
    { $sizes ->
        [1] Eine { $sizes }er-Gruppe ist ungepaart.
       *[other] Gruppen der Größen { $sizes } sind ungepaart.
    }

so-reversed = Umkehrend heißt: Misère dreht den Ausgang des normalen Spiels um.
so-endgame = Wer das im Endspiel hinterlässt, gewinnt: Der andere muss als Letzter nehmen.
so-any-move-changes-it = Jeder Zug ändert das, und dann kann der andere gewinnen.
so-move-to-zero = Auf einen Zug zum Wert 0 gibt es keine gute Antwort.
so-move-to-zero-in-misere =
    { $parts ->
        [1] Ein Zug zum Wert 0 gewinnt, es sei denn, die Stellung danach ist umkehrend.
       *[other] Ein Zug, der jede Spalte gerade macht, gewinnt, es sei denn, danach ist jeder Teil umkehrend.
    }
so-any-move-unpairs = Jeder Zug macht die Nim-Summe größer als 0, und dann kann der andere gewinnen.
so-make-columns-even = Auf einen Zug, der jede Spalte gerade macht, gibt es keine gute Antwort.
numbers-to-leave =
    { $way ->
        [up] Erreiche { $numbers }.
       *[down] Lass { $numbers } übrig.
    }
numbers-after-a-slip =
    { $way ->
        [up] Macht der Gegner einen Fehler, erreiche { $numbers }.
       *[down] Macht der Gegner einen Fehler, lass { $numbers } übrig.
    }
so-numbers-lose = Wer dort ziehen muss, kann den Sieg nicht erzwingen.
so-rounds-add-up = Von einer Zahl zur nächsten kommst du, indem du jede Runde auf { $sum } ergänzt.

hint-no-win = Es gibt keinen Gewinnzug.
hint-can-win = Du kannst gewinnen.
hint-both-heaps = Sieh dir die Haufen { $first } und { $second } zusammen an.
hint-head = Beginne mit dem Kopf auf Platz { $place }.
hint-leave = Wer bei { $sizes } ziehen muss, verliert. Kannst du so viele übrig lassen?
hint-play-on = Spiele weiter und frag nach jedem Gegenzug wieder. Vielleicht macht dein Gegner einen Fehler.
hint-undo =
    { $count ->
        [1] Zuletzt hattest du bei Zug { $number } einen. Drücke einmal „Zurück“, um dorthin zu kommen.
       *[other] Zuletzt hattest du bei Zug { $number } einen. Drücke { $count }-mal „Zurück“, um dorthin zu kommen.
    }
hint-go-second = Zieh als Zweiter, dann hast du einen. Das stellst du unter „Ändern“ ein.
hint-other-seat = Diesen Start gewinnst du mit vertauschten Rollen.
hint-heap = Sieh dir Haufen { $heap } an.
hint-row = Sieh dir Reihe { $row } an.
hint-one-move = Ein Zug genügt.
hint-work-back = Denk vom Ende her: Welche Zahlen verlieren?
tactic-last-heap = Nimm den ganzen letzten Haufen.
tactic-all-but-one =
    { $pieces ->
        [matches] Nimm alles bis auf ein Streichholz.
       *[stones] Nimm alles bis auf einen Stein.
    }
tactic-make-equal = Mach beide Haufen gleich groß.
tactic-leave-pairs =
    { $pairs ->
        [1] Lass nur zwei gleich große Haufen übrig.
       *[other] Lass nur Paare gleich großer Haufen übrig.
    }
tactic-then-copy = Mach dann jeden Zug nach.
tactic-copy = Mach den letzten Zug nach: an einem Haufen, der vorher genauso groß war.
tactic-paired =
    { $pairs ->
        [1] Beide Haufen sind gleich groß.
       *[other] Es gibt nur Paare gleich großer Haufen.
    }
tactic-copied = Jeder Zug lässt sich nachmachen.

column-heap = Haufen
column-heaps = Haufen
column-row = Reihe
column-part = Teil
column-head = Kopf
column-place = Platz
column-coins = Münzen
column-holds = Inhalt
column-value = Grundy-Wert
column-binary = Binär
column-reverses = Kehrt um
column-step = Stufe
# "16er" is wider than a digit's column, so the sentences add the ending.
column-worth = { $worth }
nim-sum = Nim-Summe
all = alle
not-all = nicht alle

derivations = Wie sich jeder Wert aus den möglichen Zügen ergibt
options-none = Von { $from } aus gibt es keinen Zug.
options-few = Von { $from } aus führt ein Zug zu { $options }.
options-many = Von { $from } aus führen die { $count } Züge zu diesen Werten: { $values }.
option-with-value = { $to } (Wert { $value })
least-missing = Der kleinste fehlende Wert, der mex, ist { $value }.

plot-across = Haufen 1
plot-up = Haufen 2
plot-pair = ({ $first }, { $second })
plot-caption = Die Punkte sind die Paare, bei denen verliert, wer am Zug ist, in beliebiger Reihenfolge: { $pairs }. Der Ring zeigt diese Stellung.
