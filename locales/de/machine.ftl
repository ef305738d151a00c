view-machine = Eine lernende Maschine
machine-title = Eine Maschine aus Bechern und Perlen lernt Nim
machine-description = Spiele gegen eine Maschine aus Bechern und Perlen, die Nim durch Belohnung und Strafe lernt. Trainiere sie, verfolge ihre Kurve und drucke einen Bausatz aus.
machine-rule =
    { $pile ->
        [one] { $pile } Streichholz.
       *[other] { $pile } Streichhölzer.
    } Nimm { $amounts }.
machine-intro = Die Maschine hat für jede Anzahl Streichhölzer einen Becher. Daraus zieht sie eine Perle, die ihren Zug bestimmt. Noch weiß sie nichts.

play-machine = Selbst spielen
train = { $games }× üben
field-more-games = Weitere Partien
train-typed = Los
bead-takes = Nimm { $amount }
give-up = Stopp
start-again = Von vorn
print-kit = Bausatz drucken
machine-summary =
    Haufen mit { $pile } · Sieg +{ $win } · Niederlage −{ $lose } · { $vs ->
        [random] Gegen einen Zufallsspieler
        [itself] Gegen sich selbst
       *[perfect] Gegen „Perfekt“
    }
machine-form-help = Nach einer Änderung fängt die Maschine von vorn an. Mit „Zurück“ im Browser kommst du wieder zu diesem Durchlauf.
field-beads = Perlen pro Farbe
field-win = Ein Sieg bringt
field-lose = Eine Niederlage kostet
field-trainer = Trainingsgegner
trainer-random = Ein Zufallsspieler
trainer-itself = Die Maschine selbst
field-machine-seat = Rolle der Maschine

cups-name = Becher
cup-name = Becher { $cup }: { $beads }
cup-beads =
    { $count ->
        [one] { $count } Perle für „Nimm { $amount }“
       *[other] { $count } Perlen für „Nimm { $amount }“
    }

machine-you-took = Du hast { $amount } genommen.
machine-draws = Die Maschine zieht eine Perle aus Becher { $cup } …
machine-drew = Aus Becher { $cup } hat sie eine Perle für „Nimm { $amount }“ gezogen.
machine-your-turn = Hölzer übrig: { $left }. Du bist dran.
machine-won = Die Maschine hat Partie { $number } gewonnen.
machine-lost = Die Maschine hat Partie { $number } verloren.
machine-played-itself = Die Maschine hat in Partie { $number } beide Seiten gespielt.
machine-rewarded =
    { $cups ->
        [1] In Becher { $cups } bekommt die gezogene Farbe
       *[other] In den Bechern { $cups } bekommt die gezogene Farbe jeweils
    } { $win ->
        [one] { $win } Perle
       *[other] { $win } Perlen
    } dazu.
machine-punished =
    { $cups ->
        [1] In Becher { $cups } verliert die gezogene Farbe
       *[other] In den Bechern { $cups } verliert die gezogene Farbe jeweils
    } { $lose ->
        [1] { $lose } Perle
       *[other] bis zu { $lose } Perlen
    }.
machine-refilled =
    { $cups ->
        [1] Becher { $cups } war leer und wurde neu gefüllt.
       *[other] Die Becher { $cups } waren leer und wurden neu gefüllt.
    }
machine-given-up = Abgebrochen. Aus dieser Partie lernt die Maschine nichts.
machine-started = Die Becher sind wieder gefüllt wie am Anfang.

machine-training = Training: { $done } von { $games } Partien.
training-name = Training
machine-games-so-far = Partien bisher: { $games }.
machine-no-games = Die Maschine hat noch nicht gespielt.
machine-form =
    { $games ->
        [1] Die Maschine hat { $won } von { $games } Partie gewonnen.
       *[other] Die Maschine hat { $won } ihrer letzten { $games } Partien gewonnen.
    }
machine-form-alone =
    { $seat ->
        [second] Die Seite, die als zweite zieht,
       *[first] Die Seite, die anfängt,
    } hat { $games ->
        [1] { $won } von { $games } Partie
       *[other] { $won } der letzten { $games } Partien
    } gewonnen.
fact-games = Partien
fact-games-won = Siege
curve-name = Eine Kurve zeigt den Anteil der gewonnenen Partien, von der ersten bis zur letzten Partie. Die Zahlen stehen in der Tabelle darunter.
curve-end =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
curve-table = Die Kurve als Tabelle
column-share = Anteil
percent = { $number } %

stall-no-way-to-win =
    { $seat ->
        [second] Wer beim Start mit { $pile } als Zweiter zieht, verliert immer, egal, was beide Seiten nehmen.
       *[first] Wer beim Start mit { $pile } als Erster zieht, verliert immer, egal, was beide Seiten nehmen.
    } Es gibt also nichts zu lernen. Ändere die Anzahlen unter „Pro Zug“.
stall-no-feedback = Die Maschine kann nicht besser werden, denn weder ein Sieg noch eine Niederlage ändert etwas an ihren Perlen.
stall-lost-start =
    { $seat ->
        [second] Wer beim Start mit { $pile } als Zweiter zieht, verliert gegen fehlerfreies Spiel.
       *[first] Wer beim Start mit { $pile } als Erster zieht, verliert gegen fehlerfreies Spiel.
    } { $vs ->
        [random] Die Maschine gewinnt also nur, wenn der andere einen Fehler macht, und kann sich darauf nie verlassen.
        [itself] Diese Seite gewinnt also nur, wenn die andere einen Fehler macht, und das passiert umso seltener, je mehr die Maschine gelernt hat.
       *[perfect] Die Maschine kann also nie gegen „Perfekt“ gewinnen, egal, wie lange sie trainiert.
    } Ändere den Haufen oder lass die andere Seite anfangen.
stall-long-game = Dieses Spiel ist lang, deshalb lernt die Maschine langsam. Gegen „Perfekt“ kostet schon eine falsche Perle den Sieg, und eine neue Maschine gewinnt nur etwa 1 von { $odds } Partien. Mit einem kleineren Haufen lernt sie schneller.
stall-many-beads = Die Maschine lernt langsam, denn bei anfangs { $beads } Perlen pro Farbe ändert eine einzelne Partie nur wenig. Versuch es mit weniger Perlen.
stall-small-reward = Die Maschine lernt langsam, denn mit den schlechten Perlen verliert sie auch gute: Eine Niederlage kostet { $lose }, ein Sieg bringt nur { $win }. Versuch es mit einer größeren Belohnung.
stall-no-good-bead = In Becher { $cup } liegt keine Perle mehr für einen Zug, der gegen fehlerfreies Spiel gewinnt. Diesen Zug kann die Maschine nur dann wieder machen, wenn der Becher leer wird und neu gefüllt werden muss.
stall-lucky-wins = Auch eine falsche Perle wird belohnt, wenn die andere Seite später einen Fehler macht, und das kommt in einem langen Spiel oft vor. Deshalb lernt die Maschine langsam und gewöhnt sich womöglich falsche Züge an.

cups-question = In welchen Bechern hilft kein Zug?
cups-check = Prüfen
cups-tell = Verrat es mir
cups-one-helps = Becher { $cup } gehört nicht dazu: Wer dort { $amount } nimmt, gewinnt auch gegen fehlerfreies Spiel.
cups-some-missing = Das sind noch nicht alle. Suche die Becher, bei denen ein perfekter Gegner gewinnt, egal, wie viel man nimmt.
cups-answer =
    { $cups ->
        [1] In Becher { $cups }.
       *[other] In den Bechern { $cups }.
    } Dort verliert jeder Zug gegen fehlerfreies Spiel, also ist keine Farbe richtig. Es gewinnt, wer dem anderen eine solche Zahl übrig lässt.
cups-all-help = In keinem: Hier gibt es in jedem Becher einen Zug, der auch gegen fehlerfreies Spiel gewinnt.

too-many-amounts = Das sind { $count } Anzahlen, die Maschine hat aber höchstens { $most } Perlenfarben.
no-beads = Ein Becher braucht von jeder Farbe mindestens 1 Perle.
too-many-games = Die Maschine trainiert höchstens { $most } Partien. Du kannst also noch { $left } hinzufügen.
finish-game-first = Spiel diese Partie erst zu Ende oder brich sie mit „Stopp“ ab.
too-many-hand-games = In den Link der Maschine passen höchstens { $most } von Hand gespielte Partien. Drücke „Von vorn“, um weitere zu spielen.
link-bad-hand-game = Von den Partien im Link, die von Hand gespielt wurden, lässt sich Partie { $number } nicht nachspielen. Diese und alle späteren wurden ignoriert.

kit-needs = Streichhölzer: { $pile }. Becher: { $cups }. Farben: { $colours }, in jeder davon reichlich Perlen oder Zettel. Malt jede Form in ihrer Farbe aus, hier und auf den Etiketten:
kit-set-up =
    Klebt auf jeden Becher ein Etikett. Legt für jede Anzahl, die man laut Etikett nehmen darf, { $beads } { $beads ->
        [one] Perle
       *[other] Perlen
    } der passenden Farbe hinein.
kit-play =
    Eine Person spielt, so gut sie kann, die andere bedient die Maschine. { $seat ->
        [second] Die Maschine ist als Zweite dran.
       *[first] Die Maschine fängt an.
    }
kit-draw = Wenn die Maschine dran ist: Zählt die Streichhölzer und sucht den Becher mit dieser Zahl. Zieht eine Perle, ohne hinzusehen, und nehmt so viele Streichhölzer, wie ihre Farbe angibt. Lasst die Perle vor ihrem Becher liegen.
kit-win = Wenn die Maschine gewinnt: Legt jede gezogene Perle zurück und gebt noch { $win } von derselben Farbe in diesen Becher.
kit-loss = Wenn sie verliert: Legt jede gezogene Perle zurück und nehmt dann { $lose } von derselben Farbe aus diesem Becher, oder so viele, wie noch da sind. Wird ein Becher leer, füllt ihn wie am Anfang.
kit-results = Ergebnisse
kit-results-help = Hakt jede Partie ab, die die Maschine gewinnt, und zählt die Haken in jeder Zeile.
kit-labels = Etiketten für die Becher
