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
