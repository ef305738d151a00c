ladder = Die Leiter
rung-title = Sprosse { $number }
rung-remark =
    { $heaps ->
        [one] Ein Test mit einem Haufen
       *[other] Ein Test mit { $heaps } Haufen von bis zu { $most } Steinen
    }{ $rules ->
        [misere] , der letzte Stein verliert
       *[normal] { "" }
    }
ladder-task = Ein Test ohne Tipps. Der Computer nutzt jeden Fehler aus.
ladder-ask-seat = Ziehst du als Erster oder Zweiter? Nur eins führt zum Sieg.
ladder-climbed = Sprosse { $number } geschafft.
ladder-right-seat = Du hast die Reihenfolge richtig gewählt, aber unterwegs einen Fehler gemacht.
ladder-wrong-seat =
    { $seat ->
        [second] { $heaps } ist eine Falle, also ziehst du besser als Zweiter.
       *[first] { $heaps } ist keine Falle, also ziehst du besser als Erster.
    }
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
rival-remark = Er hat eine Angewohnheit. Finde sie heraus.
rival-run = { $wins } von { $needed } Siegen in Folge.
rival-task = Von hier aus würde er immer gewinnen, wenn er nicht eine Angewohnheit hätte. Finde sie heraus und nutze sie aus.
rival-once = War das Glück, oder hast du ihn durchschaut? Gewinne zum Beweis noch einmal.
rival-missed = Durch seine Angewohnheit hattest du eine Chance. Die Analyse zeigt, wo.
rival-beaten = Zwei Siege in Folge.
rival-its-habit = Seine Angewohnheit:
rival-habit =
    { $who ->
        [fox] Er nimmt nur einen Stein, solange mindestens zwei Haufen übrig sind.
        [heron] Er leert den größten Haufen, solange mindestens drei Haufen übrig sind.
        [badger] Er nimmt so viele Steine, wie du gerade genommen hast, aber von einem anderen Haufen, sofern das geht und mindestens zwei Haufen übrig sind.
       *[owl] Wann immer es geht, zieht er so, dass zwei Haufen gleich groß und nicht leer sind.
    }
ask-clue = Mit Hinweis
rival-clue =
    { $who ->
        [fox] Hinweis: Zähle, wie viele er jedes Mal nimmt.
        [heron] Hinweis: Achte darauf, welchen Haufen er wählt, solange es drei gibt.
        [badger] Hinweis: Vergleiche jeden seiner Züge mit deinem Zug direkt davor.
       *[owl] Hinweis: Vergleiche nach jedem seiner Züge die Haufen miteinander.
    }
rival-challenge =
    Ich habe { $who ->
        [fox] den Fuchs
        [heron] den Reiher
        [badger] den Dachs
       *[owl] den Uhu
    } beim Nim-Spiel zweimal in Folge überlistet. Er spielt perfekt – bis auf eine Angewohnheit. Findest du sie heraus?

perfect-title = Schlage „Perfekt“
perfect-remark = Das klassische Spiel, ohne Hilfe
perfect-task = Das klassische Spiel gegen einen Computer, der nie Fehler macht. Du fängst an und kannst gewinnen.
perfect-clue = Stell dir die Gruppen vor und ziehe so, dass alle gepaart sind.
perfect-beaten = Du hast „Perfekt“ geschlagen! Kein Computer spielt Nim besser. Der Rest des Lernpfads zeigt dir, wie du auch auf anderen Spielfeldern gewinnst.
perfect-missed = Du hättest gewinnen können. Die Analyse zeigt, wo du den Sieg verspielt hast.
perfect-challenge = { $game }: Ich habe einen Computer geschlagen, der nie Fehler macht.
