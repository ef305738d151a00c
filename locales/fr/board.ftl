board = Plateau
board-scrolls = Faites défiler pour voir la suite
heap-name = Tas { $heap }
row-name = Rangée { $row }
coins-name = Pièces
track-name = Nombres
holds-stones =
    { $pieces ->
        [matches] { $count ->
            [one] { $count } allumette
           *[other] { $count } allumettes
        }
       *[stones] { $count ->
            [one] { $count } pierre
           *[other] { $count } pierres
        }
    }
holds-total = total { $total }
holds-heads =
    { $count ->
        [one] { $count } face
       *[other] { $count } faces
    }
groups = , { $groups }
group-paired = groupe de { $size } apparié
group-unpaired = groupe de { $size } sans paire
group-plain = un groupe de { $size }
stone-name =
    { $pieces ->
        [matches] Tas { $heap }, allumette { $place } sur { $count }
       *[stones] Tas { $heap }, pierre { $place } sur { $count }
    }
number-name = Nombre { $place } sur { $count }
coin-name =
    { $face ->
        [heads] Pièce { $place } sur { $count }, face
       *[tails] Pièce { $place } sur { $count }, pile
    }
coin-in-row-name =
    { $face ->
        [heads] Rangée { $row }, pièce { $place } sur { $count }, face
       *[tails] Rangée { $row }, pièce { $place } sur { $count }, pile
    }
coin-letter =
    { $face ->
        [heads] F
       *[tails] P
    }
takes = En prend { $count }
adds = Ajoute { $count }
turns-to-tails = Passe côté pile
turns-to-heads = Passe côté face
cannot-be-picked = Choix impossible
legend-unpaired = Sans paire
legend-heads = Face
legend-tails = Pile
legend-picked = Sélection
legend-taken = Prises par { $who ->
        [you] vous
        [computer] l’ordinateur
        [friend] votre ami
       *[other] le { $who }
    }
legend-said = Dits par { $who ->
        [you] vous
        [computer] l’ordinateur
        [friend] votre ami
       *[other] le { $who }
    }
legend-last = Dernier coup

position-heaps = Tas de { $heaps }.
position-one-heap =
    { $pieces ->
        [matches] { $count ->
            [one] Il reste { $count } allumette.
           *[other] Il reste { $count } allumettes.
        }
       *[stones] { $count ->
            [one] Il reste { $count } pierre.
           *[other] Il reste { $count } pierres.
        }
    }
position-total = Le total est de { $total }.
count-name =
    { $way ->
        [up] au total
       *[down] en jeu
    }
position-coins =
    { $places ->
        [0] Aucune pièce côté face.
        [1] Côté face : pièce { $places }.
       *[other] Côté face : pièces { $places }.
    }
position-heap =
    { $pieces ->
        [matches] { $count ->
            [one] Le tas { $heap } contient { $count } allumette.
           *[other] Le tas { $heap } contient { $count } allumettes.
        }
       *[stones] { $count ->
            [one] Le tas { $heap } contient { $count } pierre.
           *[other] Le tas { $heap } contient { $count } pierres.
        }
    }
position-row =
    { $places ->
        [0] Rangée { $row } : aucune pièce côté face.
        [1] Rangée { $row }, côté face : pièce { $places }.
       *[other] Rangée { $row }, côté face : pièces { $places }.
    }

take = Prendre
add = Ajouter
flip = Retourner
try-again = Réessayer
choose-an-amount =
    { $way ->
        [up] Combien ajoutez-vous ?
       *[down] Combien en prenez-vous ?
    }
pick-a-number = Choisissez jusqu’où compter.
pick-a-stone =
    { $pieces ->
        [matches] Choisissez une allumette pour la prendre avec les suivantes.
       *[stones] Choisissez une pierre pour la prendre avec les suivantes.
    }
pick-a-bright-stone =
    { $pieces ->
        [matches] Choisissez une allumette claire pour la prendre avec les suivantes.
       *[stones] Choisissez une pierre claire pour la prendre avec les suivantes.
    }
pick-a-head = Choisissez une pièce côté face.
pick-a-stone-or-head =
    { $pieces ->
        [matches] Choisissez une allumette claire ou une pièce côté face.
       *[stones] Choisissez une pierre claire ou une pièce côté face.
    }
pick-a-head-to-the-right = Choisissez à sa droite une pièce côté face.
take-or-pick-again = Appuyez sur Prendre, ou de nouveau au même endroit.
add-or-pick-again = Appuyez sur Ajouter, ou de nouveau au même endroit.
flip-or-pick-again = Appuyez sur Retourner, ou de nouveau au même endroit.
flip-or-pick-second-coin = Appuyez sur Retourner, ou sur une seconde pièce.
take-or-pick-other-heap = Prenez, ou choisissez-en autant dans l’autre tas.
take-both = Appuyez sur Prendre, ou désélectionnez l’un des deux tas.
flip-both = Appuyez sur Retourner, ou désélectionnez une pièce.
computer-thinks = L’ordinateur réfléchit…
pick-cleared = Sélection effacée.
undone = Coup annulé.
redone = Coup rétabli.

no-move-yet = Aucun coup n’a été joué.
nothing-to-undo = Rien à annuler.
nothing-to-redo = Rien à rétablir.
game-is-over = La partie est terminée.
wait-for-computer = Attendez que l’ordinateur joue.
pick-first = Choisissez d’abord un coup.
no-hints-here = Il n’y a pas d’indices ici.
one-heap-only = On ne prend que dans un tas à la fois.
only-one-heap = Il n’y a qu’un tas.
no-such-heap = Il n’y a pas de tas { $heap }.
heaps-run = Les tas sont numérotés de 1 à { $heaps }.
coins-run = Les pièces sont numérotées de 1 à { $count }.
heap-empty = Le tas { $heap } est vide.
take-at-least-one =
    { $pieces ->
        [matches] Prenez au moins 1 allumette.
       *[stones] Prenez au moins 1 pierre.
    }
add-at-least-one = Ajoutez au moins 1.
passes-target = Vous dépasseriez { $target }.
pile-has-only = Il n’en reste que { $count }.
heap-has-only =
    { $pieces ->
        [matches] { $count ->
            [one] Le tas { $heap } contient seulement { $count } allumette.
           *[other] Le tas { $heap } contient seulement { $count } allumettes.
        }
       *[stones] { $count ->
            [one] Le tas { $heap } contient seulement { $count } pierre.
           *[other] Le tas { $heap } contient seulement { $count } pierres.
        }
    }

key-arrows = Flèches : se déplacer sur le plateau
key-ends = Début, Fin : aller à un bout du tas
key-enter = Entrée, Espace : choisir, puis une seconde fois pour prendre
key-escape = Échap ou Retour arrière : effacer la sélection
key-digit = Un chiffre : aller à ce tas
key-digit-in-pile = Un chiffre : aller au coup de cette quantité
key-position = P : lire la position
key-last = L : répéter le dernier coup
key-explain = E : expliquer la sélection, ou à défaut la position
key-undo = U : annuler
key-redo = R : rétablir
key-list = Point d’interrogation : masquer cette liste
keys-hidden = Liste des touches masquée.
keys-work = Au clavier : Tab jusqu’au plateau, puis « ? » pour la liste des touches.
