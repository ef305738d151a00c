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
model-traps = Es ist eine Falle: Wer ziehen muss, verliert. Die späteren Fallen sind { $traps }. Kein Zug führt von einer Falle zu einer Falle, von jeder anderen Stellung aus aber schon. Also kann ich jedes Mal eine Falle hinterlassen, bis ich gewonnen habe.
model-round = Um von einer zur nächsten zu kommen, ergänze ich den Zug des anderen auf { $round }.
model-pairs = Ich zerlege jeden Haufen in Gruppen zu { $sizes }, höchstens eine von jeder Größe. Jede Gruppe hat einen Partner. Ein Zug ändert nur einen Haufen, zerstört also ein Paar, und ich kann immer wieder alle Paare herstellen.
model-pairs-normal = Auch auf dem leeren Spielfeld fehlt kein Partner, also hinterlasse ich es.
model-pairs-misere = Wenn so nur einzelne Steine blieben, lasse ich stattdessen eine ungerade Anzahl davon übrig. Dann bekommt der andere den letzten.
model-singles = Dort liegt eine ungerade Anzahl einzelner Steine. Jeder Zug nimmt einen, also muss den letzten nehmen, wer anfängt.
model-slip = Zum Beispiel „{ $slip }“. Der andere antwortet „{ $reply }“, und ich stehe bei { $left }. Das ist eine Falle, also hat er auf jeden weiteren Zug von mir eine Antwort.
