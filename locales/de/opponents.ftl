ladder = Die Leiter
rung-title = Sprosse { $number }
rung-remark =
    { $heaps ->
        [one] Ein Haufen, ohne Hilfe
       *[other] { $heaps } Haufen, ohne Hilfe
    }{ $rules ->
        [misere] , der letzte Stein verliert
       *[normal] { "" }
    }
ladder-task = Schlage ohne Tipps einen Computer, der nie Fehler macht.
ladder-ask-seat = Ziehst du als Erster oder Zweiter? Nur eins führt zum Sieg.
ladder-climbed = Sprosse { $number } geschafft.
ladder-right-seat = Du hast die Reihenfolge richtig gewählt, aber unterwegs einen Fehler gemacht.
ladder-wrong-seat = Diesen Start gewinnst du mit vertauschten Rollen.
ladder-offer = Eine kurze Lektion hilft dir dabei.
ladder-lesson = Zur Lektion

fox = Fuchs
heron = Reiher
badger = Dachs
owl = Uhu
rival-title =
    { $who ->
        [fox] Der Fuchs
        [heron] Der Reiher
        [badger] Der Dachs
       *[owl] Der Uhu
    }
rival-remark = Er hat eine Angewohnheit. Finde sie.
rival-run = { $wins } von { $needed } Siegen in Folge.
rival-task = Du beginnst in einer Falle, und er spielt perfekt, bis auf eine Angewohnheit. Finde und nutze sie.
rival-once = Glück, oder hast du die Angewohnheit gefunden? Beweise es mit einem zweiten Sieg.
rival-missed = Seine Angewohnheit gab dir eine Chance. Die Analyse zeigt, wo.
rival-beaten = Das sind zwei in Folge.
rival-its-habit = Seine Angewohnheit:
rival-habit =
    { $who ->
        [fox] Er nimmt nur einen Stein, solange mindestens zwei Haufen übrig sind.
        [heron] Er leert den größten Haufen, solange mindestens drei übrig sind.
        [badger] Er nimmt so viele wie du, von einem anderen Haufen, wenn das geht und mindestens zwei übrig sind.
       *[owl] Er macht zwei Haufen gleich groß, aber nicht leer, wann immer das geht.
    }
ask-clue = Mit Hinweis
rival-clue =
    { $who ->
        [fox] Hinweis: Zähle, wie viele er jedes Mal nimmt.
        [heron] Hinweis: Achte darauf, welchen Haufen er wählt, solange es drei gibt.
        [badger] Hinweis: Vergleiche jeden seiner Züge mit deinem davor.
       *[owl] Hinweis: Vergleiche nach jedem seiner Züge die Haufen miteinander.
    }
rival-challenge =
    Ich habe { $who ->
        [fox] den Fuchs
        [heron] den Reiher
        [badger] den Dachs
       *[owl] den Uhu
    } beim Nim zweimal in Folge überlistet. Er spielt perfekt, bis auf eine Angewohnheit. Findest du sie?

perfect-title = Schlage „Perfekt“
perfect-remark = Die klassische Partie, ohne Hilfe
perfect-task = Die klassische Partie, und du beginnst. Stell dir die Gruppen vor und hinterlasse sie jedes Mal gepaart.
perfect-beaten = Du hast ohne Hilfe einen Computer geschlagen, der nie Fehler macht.
perfect-missed = Du hättest gewinnen können. Die Analyse zeigt, wo der Sieg verloren ging.
perfect-challenge = { $game }: Ich habe ohne Hilfe einen Computer geschlagen, der nie Fehler macht.
