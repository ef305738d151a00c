rules-normal = normal
rules-misere = Misère
stones = Steine
matches = Streichhölzer
ending-normal =
    { $last ->
        [stones] Letzter Stein gewinnt
        [matches] Letztes Holz gewinnt
        [number] Wer { $last } sagt, gewinnt
       *[move] Letzter Zug gewinnt
    }
ending-misere =
    { $last ->
        [stones] Letzter Stein verliert
        [matches] Letztes Holz verliert
        [number] Wer { $last } sagt, verliert
       *[move] Letzter Zug verliert
    }
ending-misere-named =
    { $last ->
        [stones] Letzter Stein verliert (Misère)
        [matches] Letztes Holz verliert (Misère)
        [number] Wer { $last } sagt, verliert (Misère)
       *[move] Letzter Zug verliert (Misère)
    }
heaps-help = Bis zu 10 Haufen mit je höchstens 31, etwa 2, 6, 7.
heap-reversal = Ein Haufen ist umkehrend, wenn sein Wert 0 oder 1 ist.
values-caption = Grundy-Werte als Binärzahlen

game-nim = Nim
nim-classic = Klassisch: 3, 4, 5
nim-four-heaps = Vier Haufen: 1, 3, 5, 7
nim-five-heaps = Fünf Haufen: 1 bis 5
nim-odd-heaps = Drei ungerade: 3, 5, 7
nim-rule =
    { $heaps ->
        [1] Nimm so viele, wie du willst.
       *[other] Nimm beliebig viele von einem Haufen.
    }
nim-intro =
    { $heaps ->
        [1] Nim: Nimm beliebig viele.
       *[other] Nim: Nimm beliebig viele von einem Haufen.
    }
nim-goal =
    { $rules ->
        [misere] Wer zuletzt nimmt, verliert.
       *[normal] Wer zuletzt nimmt, gewinnt.
    }
nim-part-rule = nimm beliebig viele
nim-objection = Pro Zug nimmst du nur einmal, und nur von einem Haufen.
nim-caption = Die Nim-Summe ist das XOR der Haufen: 1 unter jeder Spalte mit einer ungeraden Anzahl von Einsen.
nim-solve-help = Nimm beliebig viele von einem Haufen. Zum Beispiel 3{ "\u00A0" }4{ "\u00A0" }5: bis zu 1000 Haufen mit je höchstens 10^18, oder füge eine Liste von Aufgaben ein.

game-subtraction = Subtraktion
game-one-pile = Ein Haufen oder Subtraktion
subtraction-one-heap = 21, nimm 1, 2 oder 3
subtraction-three-heaps = 5, 6, 7, nimm 1, 3 oder 4
subtraction-rule =
    { $amounts ->
        [1] { $heaps ->
            [1] Nimm immer genau { $amounts }.
           *[other] Nimm genau { $amounts } von einem Haufen.
        }
       *[other] { $pieces ->
            [matches] { $heaps ->
                [1] Nimm { $amounts } Hölzer.
               *[other] Nimm { $amounts } Hölzer von einem Haufen.
            }
           *[stones] { $heaps ->
                [1] Nimm { $amounts } Steine.
               *[other] Nimm { $amounts } Steine von einem Haufen.
            }
        }
    }
subtraction-part-rule = nimm { $amounts }
subtraction-objection = Du darfst nur { $amounts } nehmen.
subtraction-solve-help = Zum Beispiel 21. Unter „Pro Zug“ kannst du eine Liste angeben, einen Bereich wie 1 bis 10, Quadratzahlen, Primzahlen oder Zweierpotenzen. Wird eine Periode gefunden, gehen Haufen bis 10^18.

game-race = Wettlauf
race-help = Eine Zahl von 2 bis 100.
race-short = Bis 21, plus 1, 2 oder 3
race-middle = Bis 23, plus 1 bis 4
race-long = Bis 100, plus 1 bis 10
race-rule = Addiert abwechselnd { $amounts } zum Stand.
race-objection = Du darfst nur { $amounts } addieren.

game-wythoff = Wythoff-Spiel
wythoff-help = Zwei Haufen mit je höchstens 31, etwa 8, 12.
wythoff-small = Klein: 5, 7
wythoff-medium = Mittel: 9, 14
wythoff-large = Groß: 20, 31
wythoff-rule = Nimm beliebig viele von einem Haufen oder gleich viele von beiden.
wythoff-part-rule = von einem oder beiden gleich viele
wythoff-objection = Nimm von einem Haufen oder gleich viele von beiden.
wythoff-reversal = Umkehrend sind die Paare 0 und 0, 0 und 1, 1 und 2 sowie 2 und 2.
wythoff-solve-help = Nimm von einem Haufen oder gleich viele von beiden. Zum Beispiel 10 17: zwei Haufen mit je höchstens 10^18.

game-turtles = Turning Turtles
turtles-help = Bis zu 15 Münzen, etwa KZZK. K steht für Kopf, Z für Zahl.
turtles-seven = Sieben Münzen
turtles-eleven = Elf Münzen
turtles-fifteen = Fünfzehn Münzen
turtles-rule = Drehe einen Kopf um, wahlweise auch eine beliebige Münze links davon.
turtles-part-rule = drehe Kopf, evtl. eine links dazu
turtles-objection = Drehe eine oder zwei Münzen um. Die am weitesten rechts muss Kopf zeigen.
turtles-reversal = Eine Reihe ist umkehrend, wenn die Münzen 2 und 3 dasselbe zeigen, ebenso 4 und 5 und so weiter.
turtles-solve-help = Zum Beispiel KZZK. K steht für Kopf, Z für Zahl. Bis zu 15 Münzen, von links nach rechts.

game-mixed = Gemischt
mixed-help = Bis zu 6 Teile, etwa n5-s7x1x3-w3x5-cHTH (H für Kopf, T für Zahl). Die Hilfe erklärt sie.
mixed-one-of-each = Von jedem eins
mixed-nim-and-coins = Nim und Münzen
mixed-larger = Von jedem eins, größer
mixed-rule = Ziehe in einem der Teile, nach dessen Regel.
mixed-caption = Jeder Teil spielt sich wie ein Nim-Haufen, der so groß ist wie sein Grundy-Wert
mixed-misere-caption = Der Wert jedes Teils und ob er umkehrend ist
