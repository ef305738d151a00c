learn-introduction = De courtes parties, et des adversaires à percer à jour. Les deux premiers chapitres vous amènent à battre un ordinateur qui ne se trompe jamais. Il suffit de savoir compter.
path-title = D’un seul tas au niveau Parfait
the-path = Le parcours
chapter =
    { $key ->
        [two-heaps] Un tas, puis deux
        [three-heaps] Trois tas
        [method] La méthode complète
        [misere] Quand la dernière pierre perd
        [larger] Des plateaux plus grands
       *[beyond] Au-delà du jeu de Nim
    }
chapter-done = { $done } sur { $count }
path-place = { $chapter } : étape { $number } sur { $count }
path-finished = Vous avez terminé tout le parcours.
next-step = Ensuite : { $title }
step-lesson = Leçon
step-drill =
    { $rules ->
        [misere] Entraînement : { $count } bonnes réponses d’affilée, et la dernière pierre perd
       *[normal] Entraînement : { $count } bonnes réponses d’affilée
    }
no-such-step = Il n’y a pas d’étape « { $text } ». Choisissez-en une dans le parcours.
clear-path = Effacer les étapes terminées
learn-one-pile = Vous venez d’un jeu à un seul tas, comme le jeu du 21 ? Commencez ici.
lesson-round = Partie { $number } sur { $count }.
lesson-done = Terminé
next-game = Partie suivante
lesson-waits = L’ordinateur commence, dès que vous le voulez.
lessons-loading = Chargement des leçons…
lessons-failed = Impossible de charger les leçons.
lessons-reload = Recharger les leçons

slip-title = Pas ce coup-là
slip-locked = Lisez pourquoi, puis réessayez.
slip-took-the-last = C’était la dernière pierre, et ici la dernière pierre perd.
slip-leaves = Ce coup laisse { $heaps }.
slip-reply-wins =
    { $shape ->
        [heap] L’ordinateur en prendrait { $what } dans le tas { $rows } et gagnerait.
        [pile] L’ordinateur en prendrait { $what } et gagnerait.
       *[other] L’ordinateur gagnerait au coup suivant.
    }
slip-reply =
    { $shape ->
        [heap] L’ordinateur en prendrait { $what } dans le tas { $rows } et laisserait { $heaps }.
        [pile] L’ordinateur en prendrait { $what } et en laisserait { $heaps }.
       *[other] L’ordinateur laisserait { $heaps }.
    }
slip-then-last-stone = La dernière pierre serait pour vous.
slip-then-copies = Ensuite, il imiterait chacun de vos coups.
slip-then-answers = De là, il a réponse à tout.

drill-first-or-second = Premier ou second ?
drill-find-move = Trouver un coup gagnant
drill-ask-seat = Pour gagner à coup sûr, faut-il jouer en premier ou en second ?
drill-ask-win = Pouvez-vous gagner ?
drill-no-move = Aucun coup gagnant
drill-right = Réussi
drill-wrong = Pas cette fois
drill-locked = Regardez le raisonnement, puis continuez.
drill-next = Position suivante
drill-go-second = Aucun coup ne gagne : il faut jouer en second.
drill-none-wins = Aucun coup ne gagne ici.
drill-some-win = Il y a un coup gagnant ici.
drill-left = Votre coup a laissé { $heaps }.
drill-other-wins = L’adversaire peut donc gagner.
drill-typing-example = premier ou second
drill-first-wins = Le premier joueur gagne.
drill-what-wins = Pour gagner :
streak = Série : { $count }.
best-streak = Record : { $count }.
drill-goal = Objectif : { $count } d’affilée.
drill-more = Encore une
drill-in-a-row = Réussi : { $count } d’affilée

drill-grundy-table = Un tableau de valeurs de Grundy
drill-sum-of-games = Gagner à une somme de jeux
step-values = Entraînement : un jeu sans erreur
values-task =
    { $drill ->
        [grundy-table] Donnez la valeur de chaque tas. Faites la liste des tas qu’un coup peut laisser, puis cherchez le mex de leurs valeurs : le plus petit des entiers 0, 1, 2, etc. qui n’y figure pas.
       *[sum-of-games] Calculez la valeur de Grundy de chaque sous-jeu, sur papier si vous voulez. Trouvez ensuite la somme de Nim de ces valeurs, puis un coup qui la ramène à 0.
    }
values-table-rule = Règle, avec un seul tas : { $rule }.
values-part = Le sous-jeu { $number } est un tas de { $count } : { $rule }.
values-part-name = Sous-jeu { $number }
values-ask-heap = Quelle est la valeur d’un tas de { $heap } ?
values-ask-part = Quelle est la valeur du sous-jeu { $number } ?
values-ask-sum = Quelle est la somme de Nim des valeurs ?
values-ask-move = Trouvez maintenant un coup qui ramène la somme de Nim à 0.
type-a-value = Tapez une valeur
values-heap-is = Un tas de { $heap } a pour valeur { $value }.
values-answer-is = La réponse est { $value }.
values-from-zero = À partir du tas vide, les valeurs sont { $values }.
values-missed = (valeur corrigée)
values-left = Votre coup laisse les valeurs { $values } = { $sum }.
values-no-slip = Tout est juste, sans aucune erreur.
values-some-slips = Ce n’était pas un sans-faute. Essayez un autre jeu.
