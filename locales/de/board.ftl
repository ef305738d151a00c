board = Spielfeld
board-scrolls = Scrolle, um mehr zu sehen
heap-name = Haufen { $heap }
row-name = Reihe { $row }
coins-name = Münzen
track-name = Zahlen
holds-stones =
    { $pieces ->
        [matches] { $count ->
            [one] { $count } Holz
           *[other] { $count } Hölzer
        }
       *[stones] { $count ->
            [one] { $count } Stein
           *[other] { $count } Steine
        }
    }
holds-total = Stand { $total }
holds-heads = { $count }-mal Kopf
groups = , { $groups }
group-paired = { $size }er gepaart
group-unpaired = { $size }er ungepaart
group-plain = eine { $size }er-Gruppe
stone-name =
    { $pieces ->
        [matches] Haufen { $heap }, Streichholz { $place } von { $count }
       *[stones] Haufen { $heap }, Stein { $place } von { $count }
    }
number-name = Zahl { $place } von { $count }
coin-name =
    { $face ->
        [heads] Münze { $place } von { $count }, Kopf
       *[tails] Münze { $place } von { $count }, Zahl
    }
coin-in-row-name =
    { $face ->
        [heads] Reihe { $row }, Münze { $place } von { $count }, Kopf
       *[tails] Reihe { $row }, Münze { $place } von { $count }, Zahl
    }
coin-letter =
    { $face ->
        [heads] K
       *[tails] Z
    }
takes = Nimmt { $count }
adds = Addiert { $count }
turns-to-tails = Dreht auf Zahl
turns-to-heads = Dreht auf Kopf
cannot-be-picked = Nicht wählbar
legend-unpaired = Ungepaart
legend-heads = Kopf
legend-tails = Zahl
legend-picked = Gewählt
legend-taken =
    { $who ->
        [you] Von dir
        [computer] Vom Computer
        [friend] Von deinem Freund
        [rival] Vom { $who }
       *[other] Von { $who }
    } genommen
legend-said =
    { $who ->
        [you] Von dir
        [computer] Vom Computer
        [friend] Von deinem Freund
       *[other] Von { $who }
    } gesagt
legend-last = Letzter Zug

position-heaps = Haufen: { $heaps }.
position-one-heap =
    { $pieces ->
        [matches] { $count ->
            [one] Noch { $count } Streichholz.
           *[other] Noch { $count } Streichhölzer.
        }
       *[stones] { $count ->
            [one] Noch { $count } Stein.
           *[other] Noch { $count } Steine.
        }
    }
position-total = Der Stand ist { $total }.
count-name =
    { $way ->
        [up] erreicht
       *[down] übrig
    }
position-coins =
    { $places ->
        [0] Keine Münze zeigt Kopf.
       *[other] Kopf auf Platz { $places }.
    }
position-heap =
    { $pieces ->
        [matches] { $count ->
            [one] Haufen { $heap } hat { $count } Streichholz.
           *[other] Haufen { $heap } hat { $count } Streichhölzer.
        }
       *[stones] { $count ->
            [one] Haufen { $heap } hat { $count } Stein.
           *[other] Haufen { $heap } hat { $count } Steine.
        }
    }
position-row =
    { $places ->
        [0] In Reihe { $row } zeigt keine Münze Kopf.
       *[other] Reihe { $row } hat Kopf auf Platz { $places }.
    }

take = Nimm
add = Plus
flip = Drehe um
try-again = Neuer Versuch
choose-an-amount =
    { $way ->
        [up] Wie viel addierst du?
       *[down] Wie viele nimmst du?
    }
pick-a-number = Wähle, bis wohin du zählst.
pick-a-stone =
    { $pieces ->
        [matches] Wähle ein Holz: Ab dort nimmst du alle.
       *[stones] Wähle einen Stein: Ab dort nimmst du alle.
    }
pick-a-bright-stone =
    { $pieces ->
        [matches] Wähle ein helles Holz: Ab dort nimmst du alle.
       *[stones] Wähle einen hellen Stein: Ab dort nimmst du alle.
    }
pick-a-head = Wähle eine Münze, die Kopf zeigt.
pick-a-stone-or-head =
    { $pieces ->
        [matches] Wähle ein helles Holz oder eine Münze mit Kopf.
       *[stones] Wähle einen hellen Stein oder eine Münze mit Kopf.
    }
pick-a-head-to-the-right = Wähle nun rechts davon eine Münze mit Kopf.
take-or-pick-again = Drücke „Nimm“ oder wähle dasselbe erneut.
add-or-pick-again = Drücke „Plus“ oder wähle die Zahl erneut.
flip-or-pick-again = Drücke „Drehe um“ oder wähle sie erneut.
flip-or-pick-second-coin = Drehe sie um oder wähle noch eine Münze.
take-or-pick-other-heap = Drücke „Nimm“ oder wähle gleich viele im anderen Haufen.
take-both = Drücke „Nimm“ für beide. Wähle eins erneut, um es abzuwählen.
flip-both = Drehe beide um oder wähle eine wieder ab.
computer-thinks = Der Computer überlegt …
pick-cleared = Auswahl aufgehoben.
undone = Zurückgenommen.
redone = Wiederhergestellt.

no-move-yet = Noch kein Zug.
nothing-to-undo = Es gibt nichts zurückzunehmen.
nothing-to-redo = Es gibt nichts wiederherzustellen.
game-is-over = Die Partie ist zu Ende.
wait-for-computer = Warte auf den Zug des Computers.
pick-first = Wähle zuerst einen Zug.
no-hints-here = Hier gibt es keine Tipps.
one-heap-only = Pro Zug darfst du nur von einem Haufen nehmen.
only-one-heap = Es gibt nur einen Haufen.
no-such-heap = Haufen { $heap } gibt es nicht.
heaps-run = Es gibt die Haufen 1 bis { $heaps }.
coins-run = Es gibt die Münzen 1 bis { $count }.
heap-empty = Haufen { $heap } ist leer.
take-at-least-one =
    { $pieces ->
        [matches] Nimm mindestens 1 Streichholz.
       *[stones] Nimm mindestens 1 Stein.
    }
add-at-least-one = Addiere mindestens 1.
passes-target = Das ginge über { $target } hinaus.
pile-has-only =
    { $count ->
        [one] Es ist nur noch { $count } übrig.
       *[other] Es sind nur noch { $count } übrig.
    }
heap-has-only =
    { $pieces ->
        [matches] { $count ->
            [one] Haufen { $heap } hat nur { $count } Streichholz.
           *[other] Haufen { $heap } hat nur { $count } Streichhölzer.
        }
       *[stones] { $count ->
            [one] Haufen { $heap } hat nur { $count } Stein.
           *[other] Haufen { $heap } hat nur { $count } Steine.
        }
    }

key-arrows = Pfeiltasten: über das Spielfeld gehen
key-ends = Pos1, Ende: zum Anfang oder Ende des Haufens
key-enter = Eingabetaste, Leertaste: wählen, beim zweiten Mal nehmen
key-escape = Escape oder Rücktaste: Auswahl aufheben
key-digit = Ziffer: zu diesem Haufen
key-digit-in-pile = Ziffer: zum Zug mit dieser Anzahl
key-position = P: Stellung vorlesen
key-last = L: letzten Zug noch einmal ansagen
key-explain = E: die Auswahl erklären, sonst die Stellung
key-undo = U: Zug zurück
key-redo = R: Zug vor
key-list = Fragezeichen: diese Liste ausblenden
keys-hidden = Tastenliste ausgeblendet.
keys-work = Es geht auch per Tastatur: mit Tab zum Spielfeld, dann „?“ für die Tastenliste.
