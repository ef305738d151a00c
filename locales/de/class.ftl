view-class = Unterrichtsstunde
class-place = Schritt { $number } von { $count }
class-previous = Voriger Schritt
class-next = Weiter
no-previous-step = Das ist der erste Schritt.
no-next-step = Das ist der letzte Schritt.
class-starts = Startstellungen zur Auswahl
play-again = Noch mal spielen
teachers-note = Notiz
no-note = Dieser Schritt hat keine Notiz.
class-traps = Fallen
trap-list = Die Fallen: { $traps }.
class-sheet = Arbeitsblatt
pupils-link = Klassenlink
leave-lesson = Beenden
senders-words = Das schreibt der Absender des Links, nicht diese Website:
start-lesson = Diese Stunde starten
edit-lesson = Als Vorlage nutzen
plan-with-answers = Der Entwurf mit Lösungen
plan-step = { $name } ({ $minutes } Min.)
start-joined = { $first } · { $second }
start-after-moves = { $start }, nach Zug { $count }
start-amounts = Pro Zug { $amounts }
start-computer =
    { $seat ->
        [second] Computer, { $level } (fängt an)
       *[first] Computer, { $level }
    }
start-two-players = Zu zweit
no-such-class-lesson = Die Stunde „{ $text }“ gibt es nicht. Diese Stunden stehen zur Wahl.
no-such-class-step = Einen Schritt „{ $text }“ gibt es nicht, deshalb wird der erste angezeigt. Der letzte ist Schritt { $count }.
lesson-link-empty = Dieser Link wurde vor dem ersten Schritt abgeschnitten. Bitte nach dem ganzen Link fragen.
lesson-link-cut = Dieser Link wurde bei Schritt { $number } von { $count } abgeschnitten. Bitte nach dem ganzen Link fragen.
lesson-steps-broken =
    { $steps ->
        [1] Schritt { $steps } dieses Links ist nicht lesbar.
       *[other] Die Schritte { $steps } dieses Links sind nicht lesbar.
    }
lesson-title-broken = Der Titel in diesem Link ist nicht lesbar.
step-is-lost = Dieser Schritt fehlt im Link oder ist nicht lesbar.
lesson-too-long-for-qr = Ab Schritt { $number } passt der Klassenlink nicht mehr in einen QR-Code. Kürzen Sie die Fragen oder kopieren und versenden Sie den Link.
lesson-link-is-long = Der Klassenlink ist zu lang zum Abtippen. Zeigen Sie den QR-Code oder kopieren und versenden Sie den Link.
lesson-qr-is-dense = Dieser QR-Code ist sehr fein. Zum Scannen müssen die Lernenden vielleicht nah herangehen.
view-editor = Stunden-Editor
editor-help = Ein Schritt besteht aus einem Spiel, einer Frage an die Klasse und einer Notiz für Sie. Stellen Sie die Partie unter „Spiel“ ein. Für Partnerarbeit wählen Sie als Gegner „Ein Freund“. Drücken Sie „Teilen“ und dann „Link kopieren“. Fügen Sie den Link hier ein. Eine Stunde hat bis zu { $most } Schritte. Ihre Fassung bleibt in diesem Browser.
draft-start-from = Vorlage
draft-nothing = Leere Stunde
draft-from-link = Oder der Link zu einer Stunde, die Sie schon erstellt haben
draft-open = Öffnen
not-a-lesson-link = Das ist kein Link zu einer Stunde. Einen Link zu einem Spiel fügen Sie stattdessen in einen Schritt ein.
draft-replace-question = Das würde Ihre Fassung ersetzen. Wenn Sie die Fassung behalten möchten, stellen Sie sie erst fertig und kopieren Sie dann unten auf der Seite Ihren eigenen Link.
draft-keep = Fassung behalten
draft-replace = Ersetzen
draft-begun = Neue Fassung. Schritte: { $count }.
draft-title = Titel
draft-step-name = Schritt { $number }
draft-links = Links aus „Spiel“ oder zu einem Arbeitsblatt, einem Spielbaum oder einer Maschine
draft-question = Frage an die Klasse
draft-note = Notiz für Sie
draft-grouped = Bei Nim die Steine in Gruppen zeigen
draft-up = Nach oben
draft-down = Nach unten
draft-remove = Entfernen
draft-add = Schritt hinzufügen
draft-put-back = Schritt { $number } zurückholen
draft-step-moved = Schritt { $from } ist jetzt Schritt { $to }.
draft-step-removed = Schritt { $number } entfernt.
draft-links-heading = Die Stunde halten
copy-teachers-link = Eigenen Link kopieren
copy-pupils-link = Klassenlink kopieren
draft-links-help = Ihr eigener Link enthält die ganze Stunde samt Notizen. Bewahren Sie ihn auf, um die Stunde später zu halten oder zu ändern. Der Klassenlink enthält keine Notizen. Beide Links ändern sich mit jeder Bearbeitung.
draft-step-fault = Schritt { $number } ist noch nicht fertig. { $fault }
draft-needs-step = Eine Stunde braucht mindestens einen Schritt.
too-many-steps = Eine Stunde hat höchstens { $most } Schritte.
step-needs-game = Es fehlt ein Link aus „Spiel“.
too-many-starts = Das sind { $count } Spiele, erlaubt sind höchstens { $most } pro Schritt.
too-many-sheets = Ein Schritt hat höchstens ein Arbeitsblatt.
too-many-pages = Ein Schritt hat höchstens einen Link zum Spielbaum oder zur Maschine.
not-a-game-link = „{ $text }“ ist kein Link zu einem Spiel, einem Arbeitsblatt, einem Spielbaum oder einer Maschine. Fügen Sie nur die Links ein.
game-link-fault = Der Link mit „{ $text }“ muss korrigiert werden. Unter „Spiel“ erscheint dazu diese Meldung: { $fault }
start-is-over = Die Partie ist schon zu Ende. Teilen Sie sie ohne die Züge.
words-too-long =
    { $what ->
        [title] Der Titel
        [question] Die Frage
       *[note] Die Notiz
    } hat { $count } Zeichen, erlaubt sind höchstens { $most }.
