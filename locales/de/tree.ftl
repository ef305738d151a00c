view-tree = Der Spielbaum
tree-title = Der Spielbaum von Nim: Stellungen als gewonnen oder verloren markieren
tree-description = So durchsucht ein Computer ein Spiel: Markiere den Spielbaum von Nim von den Blättern aus, fasse gleiche Stellungen zusammen und lies die Suche in Python.
tree-task =
    { $marks ->
        [values] Gib jeder Stellung ihren Grundy-Wert. Fang unten an.
       *[outcomes] Markiere jede Stellung aus Sicht des Spielers am Zug. Fang unten an.
    }
tree-rules-heading = So markierst du
tree-rules =
    Eine Stellung ist gewonnen, wenn mindestens ein Zug zu einer verlorenen führt. Sie ist verloren, wenn jeder Zug zu einer gewonnenen führt. { $rules ->
        [misere] Gibt es keinen Zug, ist sie gewonnen, denn der andere hat den letzten Zug gemacht.
       *[normal] Gibt es keinen Zug, ist sie verloren.
    }
tree-value-rules = Der Wert einer Stellung ist der kleinste der Werte 0, 1, 2 und so weiter, zu dem kein Zug führt: der mex. Verloren sind genau die Stellungen mit dem Wert 0.
tree-keys =
    Tasten im Baum: Mit den Pfeilen nach oben und unten gehst du die Stellungen durch. Der Pfeil nach rechts öffnet einen Ast, der nach links schließt ihn. { $marks ->
        [values] Mit einer Ziffer gibst du einen Wert an. Größere Werte trägst du in das Feld ein.
       *[outcomes] W markiert eine Stellung als gewonnen, L als verloren.
    }

answer-won = Gewonnen
answer-lost = Verloren
show-one = Zeig mir eine
mark-all = Alle markieren
clear-marks = Markierungen löschen
join-positions = Gleiche zusammenfassen
back-to-tree = Zurück zum Baum
open-branch = Ast öffnen
close-branch = Ast schließen
field-marks = Markierung
marks-outcomes = Gewonnen oder verloren
marks-values = Grundy-Werte

# "gewonnen" is wider than a node.
mark-won = Gewinn
mark-lost = Verlust
mark-value = Wert { $value }
mark-none = nicht markiert
tree-node = { $position } ({ $mark })
tree-leaf = Von { $position } aus gibt es keinen Zug.
tree-leads-to = { $position } führt zu { $children }.
tree-leads-to-many = { $position } führt zu { $count } Stellungen. Bisher markiert: { $marked }.
tree-closed =
    { $count ->
        [one] Von { $position } aus gibt es { $count } Zug, der nicht gezeichnet ist.
       *[other] Von { $position } aus gibt es { $count } Züge, die nicht gezeichnet sind.
    } Fang dort an.

tree-right = Richtig.
tree-slip = Das stimmt nicht.
tree-is-won = { $position } ist gewonnen.
tree-is-lost = { $position } ist verloren.
tree-has-value = { $position } hat den Wert { $value }.
why-won = Der Zug zu { $child } hinterlässt dem anderen eine verlorene Stellung.
why-lost = Jeder Zug hinterlässt dem anderen eine gewonnene Stellung: { $children }.
why-lost-many = Alle { $count } Züge hinterlassen dem anderen eine gewonnene Stellung.
why-ended =
    { $rules ->
        [misere] Es gibt keinen Zug. Der andere hat den letzten gemacht und damit verloren.
       *[normal] Es gibt keinen Zug. Der andere hat den letzten gemacht und damit gewonnen.
    }
why-no-values = Es gibt keinen Zug, also ist 0 der kleinste fehlende Wert.
why-mex =
    { $values ->
        [1] Die Züge führen nur zum Wert { $values }.
       *[other] Die Züge führen zu den Werten { $values }.
    } Der kleinste fehlende Wert, der mex, ist { $mex }.
why-value-taken = Ein Zug führt zu { $child } mit dem Wert { $value }. Dieser Wert fehlt also nicht.
tree-first-wins = Die Startstellung ist gewonnen: Wer anfängt, kann den Sieg erzwingen.
tree-second-wins = Die Startstellung ist verloren: Wer als Zweiter zieht, kann den Sieg erzwingen.
tree-joined = Gleiche Stellungen sind zusammengefasst, so entsteht ein Graph. Gezeichnete Stellungen: { $count }.
tree-unjoined = Das ist wieder der Baum. Gezeichnete Stellungen: { $count }.

tree-too-large-to-open = Es werden höchstens { $most } Stellungen auf einmal gezeichnet. Schließe einen anderen Ast oder wähle eine kleinere Stellung.
tree-too-large-to-join = Es gibt mehr als { $most } verschiedene Stellungen, zu viele zum Zeichnen. Wähle eine kleinere Stellung.
tree-too-large-to-print = Auf Papier wäre diese Zeichnung zu klein oder zu unübersichtlich. Wähle eine kleinere Stellung oder lass weniger davon anzeigen.
tree-no-values-in-misere = Im Misère-Spiel entscheiden Grundy-Werte nicht über den Ausgang. Deshalb werden die Stellungen als gewonnen oder verloren markiert.
tree-not-counted = Außer bei Nim werden die Stellungen nur gezählt, wenn es höchstens { $most } verschiedene gibt. Hier sind es mehr.

tree-size-heading = Wie groß ist der Baum?
fact-tree-positions = Stellungen im Baum
fact-different-positions = Verschiedene Stellungen
tree-size-help = Eine Stellung kommt im Baum so oft vor, wie es Wege zu ihr gibt. Stellungen sind gleich, wenn sie die gleichen Haufen haben, egal in welcher Reihenfolge.
thousands-mark = { "." }

python-heading = Dieselbe Suche in Python
python-own = Das Programm gibt True aus, wenn { $position } gewonnen ist, und False, wenn die Stellung verloren ist.
python-example = Das Programm ist auf Nim mit der Stellung 1, 2 eingestellt, denn die Stellung oben ist dafür zu groß oder gehört zu einem anderen Spiel. Es gibt True aus, wenn die eingestellte Stellung gewonnen ist.
python-help = Das Programm sortiert die Haufen und merkt sich mit @cache jede Antwort. So werden gleiche Stellungen zusammengefasst.

tree-given-marks = Ein doppelter Rahmen steht für einen Ast, der nicht gezeichnet ist. Seine Markierung ist vorgegeben.
tree-key-lines = Eine dicke Linie ist ein Gewinnzug.
