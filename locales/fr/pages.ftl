gallery-heading = À quel jeu avez-vous perdu ?
gallery-more = D’autres jeux à essayer
gallery-race = 0 → { $target }
traps-numbers =
    { $way ->
        [up] Les nombres à atteindre
       *[down] Les nombres à laisser
    }
traps-positions = Les positions à laisser
nothing-left = rien
empty-board = le plateau vide
how-to-win = Comment gagner
try-the-trick = Essayer depuis le début
from-a-lost-start = Si le départ est perdant
why-it-works = Pourquoi ça marche
way-into-learn = Trouver par vous-même avec les Leçons
all-games = Tous les jeux
page-picture = Le plateau au début de ce jeu : { $name }
gallery-picture = Des jeux de pierres, d’allumettes, de pièces et de nombres, chacun sur un tapis vert

view-theory = Théorie
read-the-theory = La théorie et ses démonstrations
column-outcome = Issue
outcome-won = N
outcome-lost = P
