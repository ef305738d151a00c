gallery-heading = Bei welchem Spiel hast du verloren?
gallery-more = Noch mehr Spiele
gallery-race = 0 → { $target }
traps-numbers =
    { $way ->
        [up] Diese Zahlen musst du erreichen
       *[down] So viele musst du übrig lassen
    }
traps-positions = Diese Stellungen musst du hinterlassen
nothing-left = nichts
empty-board = das leere Spielfeld
how-to-win = So gewinnst du
try-the-trick = Von vorn ausprobieren
from-a-lost-start = Wenn der Start verloren ist
why-it-works = Warum das funktioniert
way-into-learn = Finde es unter „Lernen“ selbst heraus
all-games = Alle Varianten
page-picture = Das Spielfeld zu Beginn dieses Spiels: { $name }
gallery-picture = Spiele mit Steinen, Streichhölzern, Münzen und Zahlen, jedes auf grünem Filz

view-theory = Theorie
read-the-theory = Die Theorie mit Beweisen
column-outcome = Ausgang
outcome-won = N
outcome-lost = P
