view-teachers = Für Lehrkräfte
print = Drucken

view-present = Präsentation
full-screen = Vollbild
stop-presenting = Beenden
show-answers = Lösungen
class-link = Klassenlink
earlier-games = Frühere Partien
trails-help = Hier steht, was jeder Zug hinterlassen hat, beim Sieger fett. Wählt alle Stellungen, die ihr für Fallen haltet: Wer dort ziehen muss, verliert.
trail-won =
    { $who ->
        [you] Du hast gewonnen
       *[other] { $who } hat gewonnen
    }
trail-now = Diese Partie
trail-unfinished = Nicht beendet
stop-winners = Vom Sieger hinterlassen
stop-suspected = Falle?
stop-trap = ✓ Falle
stop-no-trap = ✗ keine Falle
check-traps = Fallen prüfen
mark-first = Wählt zuerst eine Stellung.
is-a-trap = { $position } ist eine Falle.
is-no-trap = { $position } ist keine Falle.

view-worksheet = Arbeitsblatt
field-difficulty = Niveau
difficulty-hard = Schwer
sheet-one-pile = Ein Haufen
another-sheet = Neues Blatt
sheet-made = Neues Blatt erstellt.
sheet-title = { $game } · { $difficulty }
sheet-name = Name
sheet-number = Blatt { $number }
second-edition = (zweite Ausgabe)
no-such-edition = Die Ausgabe „{ $text }“ der Arbeitsblätter gibt es nicht. Deshalb wird die zweite angezeigt.
sheet-turns = Dieses Spiel spielt man zu zweit.
sheet-pile-rule = Alle Steine in einem Kasten sind ein Haufen.
sheet-heaps-rule = Jede Reihe ist ein Haufen, gezählt wird von oben.
sheet-race-rule = Beginnt bei 0 und geht nicht über die letzte Zahl hinaus.
sheet-normal =
    { $way ->
        [up] Wer die letzte Zahl erreicht, gewinnt.
       *[down] Wer den letzten Stein nimmt, gewinnt.
    }
sheet-misere =
    { $way ->
        [up] Wer die letzte Zahl erreicht, verliert.
       *[down] Wer den letzten Stein nimmt, verliert.
    }
sheet-play = Spielen
sheet-play-task = Spielt auf jedem Spielfeld zu zweit. Streicht abwechselnd durch, jeder in seiner Farbe.
sheet-play-blank = Sieger
sheet-judge-blank = Erster oder Zweiter?
sheet-find = Finde den Zug
sheet-find-task = Du bist dran und kannst gewinnen. Streiche durch, was zu deinem Zug gehört.
sheet-find-blank = Mein Zug
sheet-qr-code = QR-Code für das erste Spielfeld, mit verborgenen Lösungen
sheet-qr-caption = Spielfeld 1 am Bildschirm spielen
key-title = Lösungen: { $title }
key-moves =
    { $moves ->
        [1] { $moves }
       *[other] Einer dieser Züge: { $moves }
    }
key-first = Ziehe als Erster. { $moves }.
key-second = Ziehe als Zweiter.
