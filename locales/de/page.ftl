### German. The player is "du"; teachers are "Sie" on their own page, and a class is "ihr".
### heap, pile: Haufen; row: Reihe; stone: Stein; match: Streichholz (Holz in tight labels);
### heads, tails: Kopf, Zahl (K, Z); place: Platz; board: Spielfeld; move: Zug; position: Stellung;
### a game played: Partie; a kind of game: Spiel; part: Teil; race: Wettlauf; total: Stand;
### amount: Anzahl (the field is "Pro Zug"); go first, second: als Erster, Zweiter ziehen;
### leave: hinterlassen (a position), übrig lassen (stones); trap: Falle; slip: Fehler;
### paired, unpaired: gepaart, ungepaart; nim-sum: Nim-Summe; Grundy value: Grundy-Wert;
### seat: Rolle, Reihenfolge; a column's worth: Stellenwert (the 2s column: 2er-Spalte);
### reverse: umkehren; verdict: Ausgang; level: Stufe; rung: Sprosse; hint: Tipp.
### path: Lernpfad; chapter: Kapitel; step: Schritt; lesson: Lektion; drill: Übung; in a row: in Folge;
### class lesson: Stunde; its plan: Entwurf; a teacher's draft: Fassung; pupils' link, Class link: Klassenlink;
### opponent: Gegner; habit: Angewohnheit; clue: Hinweis; outwit: überlisten;
### Fox, Heron, Badger, Owl: Fuchs, Reiher, Dachs, Uhu (all masculine, as "er" and [rival] require).
### impartial: neutral; option: Option; P-position, N-position: P-Stellung, N-Stellung; outcome: Ausgang;
### normal, misère play: normales Spiel, Misère-Spiel; mex: der mex; theorem: Satz; Fact A: Aussage A;
### single stone: einzelner Stein; by induction: nach Induktionsvoraussetzung;
### rule: Regel; graph of moves: Spielgraph; token: Figur; cycle: Kreis; Theory: Theorie.
### game tree: Spielbaum; branch: Ast; won, lost: gewonnen, verloren; join: zusammenfassen;
### machine: Maschine; cup: Becher; bead: Perle; train: trainieren (üben on the button); run: Durchlauf;
### kit: Bausatz; best play: fehlerfreies Spiel.
### Take, Add: Nimm, Plus; Undo, Redo: Zurück, Vor; Explain: Erklärung; Review: Analyse.
### Play, Games, Learn, Solve, Guide: Spiel, Varianten, Lernen, Lösen, Hilfe.

sentence = { $text }.
list-comma = { ", " }
list-semicolon = { "; " }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
list-range = { $from } bis { $to }

site-name = Nim
site-title = Das Nim-Spiel: spielen und den Trick verstehen
page-title = { $view } · Nim
site-description = Nimm Steine weg und hol dir den letzten. Spiele Nim gegen Freunde oder einen perfekten Computer, verstehe, warum ein Zug gewinnt, und lerne, ohne Hilfe zu siegen.
app-description = Spiele Nim gegen Freunde oder einen perfekten Computer und lerne, warum ein Zug gewinnt.
preview-title = Nim: Bekommst du den letzten Stein?
preview-picture = Reihen heller Steine auf grünem Filz
views = Bereiche
view-play = Spiel
view-games = Varianten
view-learn = Lernen
view-solve = Lösen
view-guide = Hilfe
footer = Freie Software unter der MIT-Lizenz, ohne Gewähr. Nichts, was du hier tust, verlässt deinen Browser.
source-code = Quelltext

languages = Sprache
language-name = Deutsch
language-offer = Auf Deutsch spielen
language-direction = ltr
translation-note = Diese Übersetzung stammt von einem KI-Modell. Niemand mit Deutsch als Muttersprache hat sie geprüft.

loading = Die Steine werden ausgelegt …
loading-heard = Alles klar. Das Spiel ist gleich bereit …
needs-script = Das Spiel braucht JavaScript und WebAssembly, aber JavaScript ist ausgeschaltet.
too-old = Dieser Browser ist zu alt. Das Spiel braucht mindestens Safari 16.4, Chrome 109 oder Firefox 115.
needs-wasm = Das Spiel braucht WebAssembly, und das fehlt in diesem Browser.
read-the-guide = Die Hilfe kannst du trotzdem lesen.
load-failed = Das Spiel konnte nicht geladen werden.
cause-offline = Prüfe deine Verbindung.
cause-host = Der Server hat mit einem Fehler geantwortet. Versuch es gleich noch einmal.
cause-damaged = Die Dateien kamen nicht vollständig an.
load-slow = Das Spiel braucht lange zum Laden. Du kannst warten oder es noch einmal versuchen.
page-altered = Das Spiel kann auf dieser Seite nicht laufen. Vielleicht hat eine Browser-Erweiterung oder der Server sie verändert.
not-found = Unter dieser Adresse gibt es keine Seite.
language-offline = Diese Seite ist auf diesem Gerät noch nicht gespeichert. Um eine Sprache zum ersten Mal zu öffnen, brauchst du eine Verbindung.
go-back = Zurück
retry = Neu versuchen
site-outdated = Die Website hat sich geändert, seit du diese Seite geöffnet hast. Lade sie neu, um weiterzumachen. Deine Partie bleibt erhalten.
reload = Seite neu laden

share = Teilen
share-dialog = Diese Partie teilen
share-link = Link
send-link = Senden …
copy-link = Link kopieren
copy-result = Ergebnis kopieren
link-copied = Link kopiert.
result-copied = Ergebnis kopiert.
copy-refused = Der Browser hat das Kopieren nicht erlaubt. Der Text ist schon für dich markiert.
text-to-copy = Text zum Kopieren
include-moves = Mit den bisherigen Zügen
hide-answers = Lösungen in diesem Link verbergen
qr-code = QR-Code
qr-code-dialog = QR-Code für den Link
qr-code-picture = QR-Code für den Link darunter
qr-code-drawing = Der Code wird gezeichnet …
qr-code-failed = Der QR-Code konnte nicht geladen werden.
qr-code-too-long = Dieser Link ist zu lang für einen QR-Code.
not-sent = Es wurde nichts gesendet. Versuch es noch einmal oder kopiere stattdessen den Text.
shared-win-by-seat =
    { $seat ->
        [first] Der erste Spieler
       *[second] Der zweite Spieler
    } hat in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    } gewonnen.
close = Schließen
shared-win =
    { $who ->
        [you] Ich habe
        [computer] Der Computer hat
       *[other] { $who } hat
    } in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    } gewonnen.
shared-still-playing =
    { $moves ->
        [one] Nach { $moves } Zug läuft die Partie noch.
       *[other] Nach { $moves } Zügen läuft die Partie noch.
    }
shared-start = { $game }: { $heaps }.
shared-start-with-amounts = { $game }: { $heaps } (pro Zug { $amounts }).
shared-against =
    { $seat ->
        [first] { $ending }. Gegen Stufe „{ $level }“, als Erster am Zug.
       *[second] { $ending }. Gegen Stufe „{ $level }“, als Zweiter am Zug.
    }
shared-between-friends = { $ending }. Eine Partie unter Freunden.
shared-score = Diese Sitzung: { $score }.

storage-refused =
    { $what ->
        [wins] Deine Siege werden nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll.
        [ladder] Deine geschafften Sprossen werden nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll.
        [daily] Deine Rätsel und deine Serie werden nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll.
        [friends] Deine Partien per Link werden nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll.
        [unfinished] Deine offenen Partien werden nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll.
        [places] Dein Zwischenstand wird nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll.
        [draft] Ihre Fassung wird nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll. Kopieren Sie Ihren eigenen Link, bevor Sie die Seite verlassen.
       *[lessons] Deine Schritte auf dem Lernpfad werden nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll.
    }
storage-unreadable =
    { $what ->
        [wins] Deine gespeicherten Siege waren nicht lesbar. Die Zählung beginnt deshalb von vorn.
        [ladder] Deine geschafften Sprossen waren nicht lesbar. Die Leiter beginnt deshalb von vorn.
        [daily] Deine früheren Rätsel waren nicht lesbar. Die Serie beginnt deshalb von vorn.
        [friends] Deine Partien per Link waren nicht lesbar. Jede lässt sich aber mit ihrem neuesten Link öffnen.
        [unfinished] Deine offenen Partien waren nicht lesbar.
        [places] Dein Zwischenstand in den einzelnen Schritten des Lernpfads war nicht lesbar.
        [draft] Ihre Fassung war nicht lesbar.
       *[lessons] Deine geschafften Schritte auf dem Lernpfad waren nicht lesbar. Die Zählung beginnt deshalb von vorn.
    } Der alte Text geht nicht verloren: Er wird im Speicher dieses Browsers nach „{ $key }.copy“ verschoben.
game-not-saved = Beim Neuladen ginge die laufende Partie verloren: Dieser Tab kann sie nicht speichern.
clear-wins = Gespeicherte Siege löschen
clear-cancel = Behalten
clear-confirm = Ja, endgültig löschen
cleared = Gelöscht.
clear-refused = Der Browser hat es nicht erlaubt. Nichts wurde gelöscht.

backup-link = Fortschritt sichern
backup-heading = Dein Fortschritt
backup-help = Deine Siege, Schritte auf dem Lernpfad, Rätsel und Partien per Link gibt es nur in diesem Browser. Mit einer Sicherungsdatei überträgst du sie auf ein anderes Gerät oder in die anfangs leere App auf dem Home-Bildschirm eines iPhones. Beim Wiederherstellen wird dein bisheriger Fortschritt ergänzt.
back-up = Sichern
restore = Wiederherstellen
backed-up = Du findest { $name } in deinen Downloads.
restored = Wiederhergestellt. Die Sicherung wurde mit deinem bisherigen Fortschritt zusammengeführt.
restore-nothing-new = Dieser Browser hat schon alles, was die Sicherung enthält.
restore-unsaved = Die Sicherung konnte nicht vollständig gespeichert werden: Der Speicher dieses Browsers ist gesperrt oder voll. Behalte die Datei und versuch es später noch einmal.
backup-too-large = Diese Datei ist größer als { $megabytes } MB und kann daher keine Sicherung sein.
backup-unopened = Der Browser konnte diese Datei nicht öffnen.
backup-other-file = Diese Datei ist keine Sicherung dieser Website.
backup-damaged = Diese Sicherung ist beschädigt oder unvollständig.
backup-later = Diese Sicherung stammt von einer neueren Version dieser Website. Lade die Seite neu, wenn du online bist, und versuch es noch einmal.
backup-unchanged = Es wurde nichts geändert.
