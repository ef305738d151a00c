view-tree = L’arbre du jeu
tree-title = L’arbre du jeu de Nim : marquez les positions gagnantes et perdantes
tree-description = Voyez comment un ordinateur explore un jeu. Marquez l’arbre du Nim en partant des feuilles, fusionnez les positions égales en un graphe, et lisez la même exploration en Python.
tree-task =
    { $marks ->
        [values] Donnez à chaque position sa valeur de Grundy. Commencez par le bas.
       *[outcomes] Marquez chaque position du point de vue de celui qui doit jouer. Commencez par le bas.
    }
tree-rules-heading = Comment marquer
tree-rules =
    Une position est gagnante si au moins un coup mène à une position perdante. Elle est perdante si tous les coups mènent à une position gagnante. { $rules ->
        [misere] Sans coup possible, elle est gagnante, puisque l’adversaire a joué le dernier coup.
       *[normal] Sans coup possible, elle est perdante.
    }
tree-value-rules = La valeur d’une position est le plus petit entier (0, 1, 2, etc.) qui n’est la valeur d’aucune position accessible en un coup : c’est le mex. Les positions perdantes sont celles de valeur 0.
tree-keys =
    Au clavier, dans l’arbre : les flèches haut et bas parcourent les positions. La flèche droite ouvre une branche, et la gauche la ferme. { $marks ->
        [values] Tapez un chiffre pour donner une valeur. Si elle est plus grande, utilisez le champ de saisie.
       *[outcomes] W marque une position comme gagnante, et L comme perdante.
    }

answer-won = Gagnante
answer-lost = Perdante
show-one = Voir un exemple
mark-all = Tout marquer
clear-marks = Effacer les marques
join-positions = Fusionner les positions égales
back-to-tree = Revenir à l’arbre
open-branch = Ouvrir sa branche
close-branch = Fermer sa branche
field-marks = Marques
marks-outcomes = Gagnante ou perdante
marks-values = Valeurs de Grundy

# Seven letters at most, hence the masculine.
mark-won = gagnant
mark-lost = perdant
mark-value = valeur { $value }
mark-none = sans marque
tree-node = { $position } ({ $mark })
tree-leaf = Depuis { $position }, aucun coup n’est possible.
tree-leads-to = { $position } mène à { $children }.
tree-leads-to-many = { $position } mène à { $count } positions. Déjà marquées : { $marked }.
tree-closed =
    { $count ->
        [one] Depuis { $position }, il y a { $count } coup, qui n’est pas dessiné. Examinez-le d’abord.
       *[other] Depuis { $position }, il y a { $count } coups, qui ne sont pas dessinés. Examinez-les d’abord.
    }

tree-right = C’est juste.
tree-slip = Ce n’est pas ça.
tree-is-won = La position { $position } est gagnante.
tree-is-lost = La position { $position } est perdante.
tree-has-value = La position { $position } a pour valeur { $value }.
why-won = Le coup qui mène à { $child } laisse l’adversaire en position perdante.
why-lost = Chaque coup laisse à l’adversaire une position gagnante : { $children }.
why-lost-many = Les { $count } coups laissent tous à l’adversaire une position gagnante.
why-ended =
    { $rules ->
        [misere] Aucun coup n’est possible. L’adversaire a joué le dernier : il a donc perdu.
       *[normal] Aucun coup n’est possible. L’adversaire a joué le dernier : il a donc gagné.
    }
why-no-values = Aucun coup n’est possible, donc la plus petite valeur absente est 0.
why-mex =
    { $values ->
        [1] Les coups ne mènent qu’à la valeur { $values }.
       *[other] Les coups mènent aux valeurs { $values }.
    } La plus petite valeur absente, ou mex, est { $mex }.
why-value-taken = Un coup mène à { $child }, qui a pour valeur { $value } : cette valeur n’est donc pas absente.
tree-first-wins = La position de départ est gagnante : le premier joueur peut forcer la victoire.
tree-second-wins = La position de départ est perdante : le second joueur peut forcer la victoire.
tree-joined = Les positions égales sont fusionnées, ce qui donne un graphe. Positions dessinées : { $count }.
tree-unjoined = Voici de nouveau l’arbre. Positions dessinées : { $count }.

tree-too-large-to-open = Le dessin compte au plus { $most } positions à la fois. Fermez une autre branche, ou choisissez une position plus petite.
tree-too-large-to-join = Il y a plus de { $most } positions différentes : c’est trop pour les dessiner. Choisissez une position plus petite.
tree-too-large-to-print = Sur papier, ce dessin serait trop petit ou trop enchevêtré pour être lisible. Choisissez une position plus petite, ou n’en affichez qu’une partie.
tree-no-values-in-misere = En version misère, les valeurs de Grundy ne suffisent pas à dire qui gagne : on marque donc les positions comme gagnantes ou perdantes.
tree-not-counted = En dehors du Nim, les positions ne sont comptées que s’il y en a au plus { $most } différentes. Ici, il y en a davantage.

tree-size-heading = Quelle est sa taille ?
fact-tree-positions = Positions dans l’arbre
fact-different-positions = Positions différentes
tree-size-help = Une position figure dans l’arbre autant de fois qu’il y a de façons d’y arriver. Deux positions sont égales quand elles ont les mêmes tas, dans n’importe quel ordre.
thousands-mark = { " " }

python-heading = La même exploration en Python
python-own = Ce programme affiche True si la position { $position } est gagnante, et False si elle est perdante.
python-example = Ce programme traite la position 1, 2 du Nim, car la position ci-dessus est trop grande pour lui ou relève d’un autre jeu. Il affiche True si la position qu’il traite est gagnante.
python-help = C’est en triant les tas et en mémorisant chaque réponse, avec @cache, qu’il fusionne les positions égales.

tree-given-marks = Un double contour signale une branche qui n’est pas dessinée. Sa marque est donnée.
tree-key-lines = Un trait épais indique un coup gagnant.
