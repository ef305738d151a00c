view-class = Unterrichtsstunde
class-place = Schritt { $number } von { $count }
class-previous = Voriger Schritt
class-next = Weiter
no-previous-step = Das ist der erste Schritt.
no-next-step = Das ist der letzte Schritt.
class-starts = Startstellungen zur Auswahl
play-again = Noch einmal spielen
teachers-note = Notiz
no-note = Dieser Schritt hat keine Notiz.
class-traps = Fallen
trap-list = Die Fallen: { $traps }.
class-sheet = Arbeitsblatt
pupils-link = Klassenlink
leave-lesson = Verlassen
senders-words = Vom Absender des Links, nicht von dieser Website:
start-lesson = Diese Stunde starten
edit-lesson = Daraus eine eigene machen
plan-with-answers = Der Entwurf, mit Lösungen
plan-step = { $name } ({ $minutes } Min.)
start-joined = { $first } · { $second }
start-after-moves = { $start }, nach Zug { $count }
start-amounts = Pro Zug { $amounts }
start-computer =
    { $seat ->
        [second] Computer, { $level }, fängt an
       *[first] Computer, { $level }
    }
start-two-players = Zu zweit
no-such-class-lesson = Die Stunde „{ $text }“ gibt es nicht. Zur Wahl stehen diese.
no-such-class-step = Einen Schritt „{ $text }“ gibt es nicht, deshalb ist dies der erste. Der letzte ist Schritt { $count }.
lesson-link-empty = Dieser Link wurde vor dem ersten Schritt abgeschnitten. Es wird der ganze Link gebraucht.
lesson-link-cut = Dieser Link wurde bei Schritt { $number } von { $count } abgeschnitten. Es wird der ganze Link gebraucht.
lesson-steps-broken =
    { $steps ->
        [1] Schritt { $steps } dieses Links ist nicht lesbar.
       *[other] Die Schritte { $steps } dieses Links sind nicht lesbar.
    }
lesson-title-broken = Der Titel in diesem Link ist nicht lesbar.
step-is-lost = Dieser Schritt ist mit dem Link nicht angekommen.
lesson-too-long-for-qr = Ab Schritt { $number } passt der Klassenlink nicht mehr in einen QR-Code. Kürzen Sie die Fragen oder kopieren und versenden Sie den Link.
view-editor = Stunden-Editor
editor-help = Ein Schritt besteht aus einem Spiel, einer Frage an die Klasse und einer Notiz für Sie. Stellen Sie die Partie unter „Spiel“ ein, drücken Sie „Teilen“ und dann „Link kopieren“ und fügen Sie den Link hier ein. Eine Stunde hat bis zu { $most } Schritte. Ihre Fassung bleibt in diesem Browser.
draft-start-from = Ausgehen von
draft-nothing = Leere Stunde
draft-replace-question = Das würde Ihre Fassung ersetzen. Um beides zu behalten, kopieren Sie zuerst unten auf der Seite Ihren eigenen Link.
draft-keep = Meine Fassung behalten
draft-replace = Ersetzen
draft-begun = Neue Fassung. Schritte: { $count }.
draft-title = Titel
draft-step-name = Schritt { $number }
draft-links = Links aus „Spiel“ oder zu einem Arbeitsblatt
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
copy-teachers-link = Ihren eigenen Link kopieren
copy-pupils-link = Klassenlink kopieren
draft-links-help = Ihr eigener Link enthält die ganze Stunde samt Notizen. Bewahren Sie ihn auf, um sie später zu halten oder zu ändern. Der Klassenlink enthält keine Notizen. Beide ändern sich mit jeder Bearbeitung.
draft-step-fault = Schritt { $number } ist noch nicht fertig. { $fault }
draft-needs-step = Eine Stunde braucht einen Schritt.
too-many-steps = Eine Stunde hat höchstens { $most } Schritte.
step-needs-game = Es fehlt ein Link aus „Spiel“.
too-many-starts = Das sind { $count } Spiele, ein Schritt hat aber höchstens { $most }.
too-many-sheets = Ein Schritt hat höchstens ein Arbeitsblatt.
not-a-game-link = „{ $text }“ ist kein Link zu einem Spiel oder Arbeitsblatt. Fügen Sie nur die Links ein.
game-link-fault = Der Link mit „{ $text }“ muss korrigiert werden. { $fault }
start-is-over = Die Partie ist schon zu Ende. Teilen Sie sie ohne die Züge.
words-too-long =
    { $what ->
        [title] Der Titel
        [question] Die Frage
       *[note] Die Notiz
    } hat { $count } Zeichen, erlaubt sind { $most }.
