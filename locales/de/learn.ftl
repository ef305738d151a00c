learn-introduction = Kurze Partien und Gegner zum Überlisten. In den ersten beiden Kapiteln lernst du, einen Computer zu schlagen, der nie Fehler macht. Mehr Mathe als Zählen brauchst du nicht.
path-title = Vom ersten Haufen zur Stufe „Perfekt“
the-path = Der Lernpfad
chapter =
    { $key ->
        [two-heaps] Ein und zwei Haufen
        [three-heaps] Drei Haufen
        [method] Die ganze Methode
        [misere] Wenn der letzte Stein verliert
        [larger] Größere Spielfelder
       *[beyond] Über Nim hinaus
    }
chapter-done = { $done } von { $count }
path-place = { $chapter }: Schritt { $number } von { $count }
path-finished = Du hast den ganzen Lernpfad geschafft.
next-step = Weiter: { $title }
step-lesson = Lektion
step-drill =
    { $rules ->
        [misere] Übung: { $count }-mal in Folge richtig, der letzte Stein verliert
       *[normal] Übung: { $count }-mal in Folge richtig
    }
no-such-step = Den Schritt „{ $text }“ gibt es nicht. Wähle einen auf dem Lernpfad.
clear-path = Lernfortschritt löschen
learn-one-pile = Du kommst von einem Spiel mit nur einem Haufen, etwa mit 21 Steinen? Dann fang hier an.
lesson-round = Partie { $number } von { $count }.
lesson-done = Geschafft
next-game = Nächste Partie
lesson-waits = Der Computer fängt an, sobald du bereit bist.
lessons-loading = Die Lektionen werden geladen …
lessons-failed = Die Lektionen konnten nicht geladen werden.
lessons-reload = Lektionen neu laden

slip-title = So nicht
slip-locked = Lies, warum, und versuch es noch einmal.
slip-took-the-last = Das war der letzte Stein, und wer den nimmt, verliert hier.
slip-leaves = Damit hinterlässt du { $heaps }.
slip-reply-wins =
    { $shape ->
        [heap] Der Computer würde { $what } von Haufen { $rows } nehmen und gewinnen.
        [pile] Der Computer würde { $what } nehmen und gewinnen.
       *[other] Der Computer würde mit seinem nächsten Zug gewinnen.
    }
slip-reply =
    { $shape ->
        [heap] Der Computer würde { $what } von Haufen { $rows } nehmen und dir { $heaps } hinterlassen.
        [pile] Der Computer würde { $what } nehmen und { $heaps } übrig lassen.
       *[other] Der Computer würde dir { $heaps } hinterlassen.
    }
slip-then-last-stone = Der letzte Stein bliebe für dich.
slip-then-copies = Dann würde er dir jeden Zug nachmachen.
slip-then-answers = Dort hat er auf jeden deiner Züge eine Antwort.

drill-first-or-second = Erster oder Zweiter?
drill-find-move = Finde einen Gewinnzug
drill-ask-seat = Ziehst du als Erster oder Zweiter, um sicher zu gewinnen?
drill-ask-win = Kannst du gewinnen?
drill-no-move = Es gibt keinen
drill-right = Richtig
drill-wrong = Diesmal nicht
drill-locked = Sieh dir den Lösungsweg an und mach dann weiter.
drill-next = Nächste Stellung
drill-go-second = Kein Zug gewinnt, also ziehe als Zweiter.
drill-none-wins = Hier gewinnt kein Zug.
drill-some-win = Hier gibt es einen Gewinnzug.
drill-left = Dein Zug hat { $heaps } hinterlassen.
drill-other-wins = Also kann der Gegner gewinnen.
drill-typing-example = Erster oder Zweiter
drill-first-wins = Wer anfängt, gewinnt.
drill-what-wins = So gewinnst du:
streak = Serie: { $count }.
best-streak = Rekord: { $count }.
drill-goal = Ziel: { $count }-mal in Folge richtig.
drill-more = Noch eine
drill-in-a-row = Richtig: { $count } in Folge

drill-grundy-table = Eine Tabelle der Grundy-Werte
drill-sum-of-games = Gewinne eine Summe von Spielen
step-values = Übung: ein Spiel ohne Fehler
values-task =
    { $drill ->
        [grundy-table] Trage den Wert jedes Haufens ein. Liste die Haufen auf, die ein Zug hinterlassen kann, und bestimme den mex ihrer Werte: die kleinste der Zahlen 0, 1, 2 und so weiter, die fehlt.
       *[sum-of-games] Bestimme den Grundy-Wert jedes Teils, gern auf Papier. Finde dann die Nim-Summe der Werte und einen Zug, der sie auf 0 bringt.
    }
values-table-rule = Es gibt einen Haufen; { $rule }.
values-part = Teil { $number } ist ein Haufen der Größe { $count }; { $rule }.
values-part-name = Teil { $number }
values-ask-heap = Welchen Wert hat ein Haufen der Größe { $heap }?
values-ask-part = Welchen Wert hat Teil { $number }?
values-ask-sum = Wie lautet die Nim-Summe der Werte?
values-ask-move = Finde jetzt einen Zug, der die Nim-Summe auf 0 bringt.
type-a-value = Wert eingeben
values-heap-is = Ein Haufen der Größe { $heap } hat den Wert { $value }.
values-answer-is = Die Antwort ist { $value }.
values-from-zero = Vom leeren Haufen an lauten die Werte { $values }.
values-missed = (korrigiert)
values-left = Dein Zug hinterlässt die Werte { $values } = { $sum }.
values-no-slip = Alles auf Anhieb richtig.
values-some-slips = Das war nicht fehlerfrei. Versuch es mit einem anderen Spiel.
