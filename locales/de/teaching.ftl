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
sheet-why = Begründen
sheet-why-second = Wähle ein Spielfeld, auf dem du als Zweiter ziehen würdest. Warum gewinnst du, egal, was der andere tut?
sheet-why-loses = Finde auf Spielfeld { $number } einen Zug, der verliert. Warum verliert er?
model-board = Zum Beispiel Spielfeld { $number }.
model-traps = Das ist eine Falle: Wer hier ziehen muss, verliert. Weitere Fallen: { $traps }. Kein Zug führt von einer Falle zur nächsten. Aber von jeder anderen Stellung aus kann ich eine Falle erreichen. Also kann ich jedes Mal eine Falle hinterlassen, bis ich gewonnen habe.
model-round = Um zur nächsten Falle zu kommen, ergänze ich den Zug des anderen auf { $round }.
model-pairs = Ich zerlege jeden Haufen in Gruppen der Größe { $sizes }. Jede Größe kommt im Haufen höchstens einmal vor. Jede Gruppe hat einen Partner. Jeder Zug ändert nur einen Haufen und zerstört deshalb ein Paar. Danach kann ich immer alle Paare wiederherstellen.
model-pairs-normal = Auch auf dem leeren Spielfeld fehlt kein Partner. Also nehme ich den letzten Stein.
model-pairs-misere = Wenn dabei nur einzelne Steine übrig bleiben würden, lasse ich stattdessen eine ungerade Anzahl davon liegen. Dann muss der andere den letzten nehmen.
model-singles = Dort liegt eine ungerade Anzahl einzelner Steine. In jedem Zug nimmt man genau einen. Wer anfängt, muss also auch den letzten nehmen.
model-slip = Zum Beispiel „{ $slip }“. Der andere antwortet mit „{ $reply }“. Dann bin ich bei { $left } am Zug. Das ist eine Falle: Wer dort ziehen muss, verliert, denn der andere hat auf jeden Zug eine Antwort.
