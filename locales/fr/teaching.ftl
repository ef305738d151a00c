view-teachers = Pour les enseignants
print = Imprimer

view-present = Projection
full-screen = Plein écran
stop-presenting = Quitter
show-answers = Réponses
class-link = Lien élèves
earlier-games = Parties passées
trails-help = Ce que chaque coup a laissé, en gras pour le gagnant. Choisissez les positions qui vous semblent être des pièges : celles où celui qui doit jouer perd.
trail-won =
    { $who ->
        [you] Vous avez
        [computer] L’ordinateur a
       *[other] { $who } a
    } gagné
trail-now = Cette partie
trail-unfinished = Inachevée
stop-winners = Position laissée par le gagnant
stop-suspected = piège ?
stop-trap = ✓ piège
stop-no-trap = ✗ pas un piège
check-traps = Vérifier les pièges
mark-first = Choisissez d’abord une position.
is-a-trap = { $position } est un piège.
is-no-trap = { $position } n’est pas un piège.

view-worksheet = Fiche d’exercices
field-difficulty = Niveau
difficulty-hard = Difficile
sheet-one-pile = Un seul tas
another-sheet = Autre fiche
sheet-made = Nouvelle fiche créée.
sheet-title = { $game } · { $difficulty }
sheet-name = Nom
sheet-number = Fiche { $number }
second-edition = (deuxième édition)
no-such-edition = « { $text } » n’est pas une édition des fiches : c’est donc la deuxième qui est affichée.
sheet-turns = Ce jeu se joue à deux.
sheet-pile-rule = Toutes les pierres d’un cadre forment un seul tas.
sheet-heaps-rule = Chaque rangée est un tas ; on les numérote à partir du haut.
sheet-race-rule = Pars de 0, et ne dépasse pas le dernier nombre.
sheet-normal =
    { $way ->
        [up] Celui qui atteint le dernier nombre gagne.
       *[down] Celui qui prend la dernière pierre gagne.
    }
sheet-misere =
    { $way ->
        [up] Celui qui atteint le dernier nombre perd.
       *[down] Celui qui prend la dernière pierre perd.
    }
sheet-play = Joue
sheet-play-task = Fais une partie sur chaque plateau avec un camarade. On barre à tour de rôle, chacun avec sa couleur.
sheet-play-blank = Gagnant
sheet-judge-blank = Premier ou second ?
sheet-find = Trouve le coup
sheet-find-task = C’est à toi, et tu peux gagner. Joue ton coup en barrant ce qu’il faut.
sheet-find-blank = Mon coup
sheet-qr-code = QR code du premier plateau, avec les réponses masquées
sheet-qr-caption = Joue la partie 1 sur un écran
key-title = Corrigé : { $title }
key-moves =
    { $moves ->
        [1] { $moves }
       *[other] Au choix : { $moves }
    }
key-first = Jouer en premier. { $moves }.
key-second = Jouer en second.
sheet-why = Explique pourquoi
sheet-why-second = Choisis un plateau où tu jouerais en second. Pourquoi gagnes-tu, quoi que fasse l’autre ?
sheet-why-loses = Trouve un coup perdant sur le plateau { $number }. Pourquoi fait-il perdre ?
model-board = Par exemple, le plateau { $number }.
model-traps = C’est un piège : il fait perdre celui qui doit jouer. Les pièges suivants sont { $traps }. Aucun coup ne mène d’un piège à un autre piège, mais depuis toutes les autres positions, on peut en atteindre un. Je peux donc laisser un piège à chaque fois, jusqu’à la victoire.
model-round = Pour passer d’un piège au suivant, je complète le coup de l’autre joueur : à nous deux, cela doit faire { $round }.
model-pairs = Je découpe chaque tas en groupes de { $sizes }, au plus un de chaque taille. Chaque groupe a un partenaire. Un coup ne change qu’un tas : il casse donc une paire, et je peux toujours reformer toutes les paires.
model-pairs-normal = Le plateau vide est lui aussi apparié : c’est donc moi qui le laisse.
model-pairs-misere = Mais si ce coup ne devait laisser que des pierres isolées, j’en laisse plutôt un nombre impair : la dernière sera pour l’autre joueur.
model-singles = Il n’y a que des pierres isolées, en nombre impair. On en prend une à chaque coup : le premier joueur devra donc prendre la dernière.
model-slip = Par exemple, « { $slip } ». L’autre joueur répond « { $reply } », et je me retrouve face à { $left }. C’est un piège : celui qui doit y jouer perd, car l’autre a une réponse à chaque coup.
