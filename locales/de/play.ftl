new-game = Neue Partie
undo = Zurück
redo = Vor
hint = Tipp
show-move = Gewinnzug zeigen
resume-last = Zur letzten Partie
computer-starts = Computer anfangen lassen
unfinished-games = Offene Partien ({ $count })
against-computer = Computer, { $level }
too-many-unfinished = Du hast mehr als { $most } offene Partien. Welche können weg? Verwirf sie unter „Offene Partien“.
drop = Verwerfen
drop-named = Verwerfen: { $name } { $time }
drop-all = Alle verwerfen
dropped = Verworfen.
back-to-board = Zurück zur Partie

summary-start = { $game } { $heaps }
summary-race = Wettlauf bis { $target }
summary-random = { $game }, Zufallsstart
summary-computer = { $start } · Computer, { $level }
summary-friend = { $start } · Zu zweit
setup-open = Ändern
setup-close = Fertig
field-game = Spiel
field-start =
    { $field ->
       *[heaps] Haufen
        [coins] Münzen
        [parts] Teile
        [to] Ziel
    }
field-custom =
    { $field ->
       *[heaps] Eigene Haufen
        [coins] Eigene Münzen
        [parts] Eigene Teile
        [to] Eigenes Ziel
    }
field-amounts = Pro Zug
field-pieces = Material
field-rules = Regeln
field-opponent = Gegner
field-level = Stufe
field-seat = Du ziehst als
set = OK
start-random = Zufällig
start-custom = Eigene Wahl
a-friend = Ein Freund
level-easy = Leicht
level-medium = Mittel
level-perfect = Perfekt
seat-first = Erster
seat-second = Zweiter
help-on = Lösungen sichtbar
help-off = Lösungen verborgen
game-unchanged = Die Partie bleibt unverändert.

fact-turn = Status
fact-move = Zug
fact-stones-left =
    { $pieces ->
        [matches] Hölzer übrig
       *[stones] Steine übrig
    }
fact-to-go = Bis zum Ziel
fact-total = Stand
fact-heaps = Haufen
fact-session = Diese Sitzung
fact-saved-wins = Gespeicherte Siege
fact-counts = Partie zählt
yes = ja
no = nein
does-not-count =
    { $why ->
        [hinted] nein, ein Tipp wurde benutzt
        [undone] nein, ein Zug wurde zurückgenommen
        [retried] nein, sie ist ein neuer Versuch
        [unplayed] nein, du hast nicht gezogen
        [linked] nein, die Züge kamen aus einem Link
        [by-link] nein, sie wird per Link gespielt
       *[recorded] nein, das Ergebnis ist schon erfasst
    }
stones-and-heads = { $stones }, dazu { $heads }-mal Kopf
score-against-computer = { $won } gewonnen, { $lost } verloren
score-between-friends = Spieler 1: { $first }, Spieler 2: { $second }
wins-not-kept = nicht bei Partien mit Freunden
wins-in-all = { $here } (insgesamt { $all })
all-saved-wins = Alle gespeicherten Siege
no-saved-wins = Noch keine. Schlage den Computer ohne „Tipp“ und ohne „Zurück“.
saved-wins-line = { $game }, { $rules }, { $level }: { $count }
saved-wins-unknown = { $key }: { $count }

result-unsaved = Diese Partie zählt, aber nur, bis du die Seite schließt.
result-decided = Zug { $number } hat den Sieg verschenkt und die Partie entschieden.
uncounted =
    { $why ->
        [hinted] Zählt nicht: Ein Tipp wurde benutzt.
        [undone] Zählt nicht: Ein Zug wurde zurückgenommen.
        [retried] Zählt nicht: Das war ein neuer Versuch.
        [unplayed] Zählt nicht: Die Partie endete vor dem ersten eigenen Zug.
        [linked] Zählt nicht: Die Züge kamen aus einem Link.
        [by-link] Zählt nicht: Die Partie wurde per Link gespielt.
       *[recorded] Zählt nicht: Das Ergebnis ist schon erfasst.
    }
result-winning-until = Bis Zug { $number } warst du auf Siegkurs.
result-lost-start = Für dich war schon der Start verloren.
result-learn = Den Trick lernen
result-path = { $lost } Niederlagen? Lerne zu gewinnen, Partie für Partie
result-trick = Zeig mir den Trick
next-level = Weiter: Stufe „{ $level }“
next-start = Weiter: neuer Start
next-slip = Weiter: Fehler korrigieren
next-seat =
    { $seat ->
        [first] Weiter: als Erster
       *[second] Weiter: als Zweiter
    }
next-swap = Weiter: Rollen tauschen
next-rematch = Weiter: Revanche
retry-slip = „{ $slip }“ hat hier den Sieg verschenkt. Finde einen besseren Zug.
challenge-a-friend = Freund herausfordern
challenge-won =
    { $game }: Ich habe den Computer auf Stufe „{ $level }“ in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    } geschlagen.
challenge-lost =
    { $game }: Der Computer hat mich auf Stufe „{ $level }“ in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    } geschlagen.
challenge-helped = Ich hatte etwas Hilfe.
challenge-match-it = Schaffst du das auch?
challenge-do-better = Kannst du es besser?
challenge-copied = Herausforderung kopiert. Füge sie in eine Nachricht ein.

review = Analyse
review-title = Zug { $number } von { $count }
review-at = Zug { $number }.
review-previous = Voriger
review-next = Nächster
review-close = Analyse schließen
review-picked = Hier wurde der markierte Zug gespielt.
review-locked = Für einen anderen drücke „Neuer Versuch“.
review-last-move = Es war der letzte Zug.
review-left =
    { $way ->
        [up] Der Zug führte zum Stand { $heaps }.
       *[down] Der Zug hinterließ { $heaps }.
    }
review-numbers =
    { $way ->
        [up] Um auf Siegkurs zu bleiben: Erreiche { $numbers }.
       *[down] Um auf Siegkurs zu bleiben: Lass { $numbers } übrig.
    }
review-decided = Das hat den Sieg verschenkt und die Partie entschieden.
review-slipped = Das hat den Sieg verschenkt.
review-kept = Das war ein Gewinnzug.
review-hopeless = Es gab keinen Gewinnzug.
review-would-have-won = Das hätte gewonnen:
review-never-had-a-win =
    { $who ->
        [you] Du hattest
        [computer] Der Computer hatte
        [rival] Der { $who } hatte
       *[other] { $who } hatte
    } nie einen Gewinnzug.
review-lost-start = Schon der Start war verloren, und der Sieger hat keinen Fehler gemacht.
review-habit = Das war seine Angewohnheit, und damit hattest du eine Chance.
review-no-habit = Diesmal hat ihm seine Angewohnheit nicht geschadet. Er wählt zufällig einen Zug, der zu ihr passt, aber mit dem richtigen Plan gewinnst du immer.
moves = Züge
move-left =
    { $way ->
        [up] neuer Stand: { $heaps }
       *[down] übrig: { $heaps }
    }
mark-slip = Fehler.
mark-leader =
    { $who ->
        [you] Du bist auf Siegkurs
       *[other] { $who } auf Siegkurs
    }
offer-swap = Rollen tauschen, gleicher Start
offer-second = Diesen Start als Zweiter spielen
offer-first = Diesen Start als Erster spielen
