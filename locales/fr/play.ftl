new-game = Nouvelle partie
undo = Annuler
redo = Rétablir
hint = Indice
show-move = Voir le coup gagnant
resume-last = Reprendre la partie
computer-starts = Laisser l’ordinateur commencer
unfinished-games = Parties inachevées ({ $count })
against-computer = Ordinateur, { $level }
too-many-unfinished = Vous avez plus de { $most } parties inachevées. Lesquelles supprimer ? Faites le tri dans « Parties inachevées ».
drop = Supprimer
drop-named = Supprimer : { $name } { $time }
drop-all = Tout supprimer
dropped = C’est supprimé.
back-to-board = Retour à la partie

summary-start = { $game } { $heaps }
summary-race = Course à { $target }
summary-random = { $game }, au hasard
summary-computer = { $start } · Ordinateur, { $level }
summary-friend = { $start } · Un ami
setup-open = Changer
setup-close = Fermer
field-game = Jeu
field-start =
    { $field ->
       *[heaps] Tas
        [coins] Pièces
        [parts] Sous-jeux
        [to] Cible
    }
field-custom =
    { $field ->
       *[heaps] Vos tas
        [coins] Vos pièces
        [parts] Vos sous-jeux
        [to] Votre cible
    }
field-amounts = Quantités
field-pieces = Objets
field-rules = Règle
field-opponent = Adversaire
field-level = Niveau
field-seat = Vous jouez
set = Valider
start-random = Au hasard
start-custom = Au choix
a-friend = Un ami
level-easy = Facile
level-medium = Moyen
level-perfect = Parfait
seat-first = En premier
seat-second = En second
help-on = Réponses visibles
help-off = Réponses masquées
game-unchanged = La partie reste la même.

fact-turn = Tour
fact-move = Coup
fact-stones-left =
    { $pieces ->
        [matches] Allumettes restantes
       *[stones] Pierres restantes
    }
fact-to-go = Reste
fact-total = Total
fact-heaps = Tas
fact-session = Cette session
fact-saved-wins = Victoires enregistrées
fact-counts = Cette partie compte
yes = oui
no = non
does-not-count =
    { $why ->
        [hinted] non, un indice a été utilisé
        [undone] non, un coup a été annulé
        [retried] non, c’est un nouvel essai
        [unplayed] non, vous n’avez joué aucun coup
        [linked] non, ses coups viennent d’un lien
        [by-link] non, elle se joue par lien
       *[recorded] non, son résultat est déjà enregistré
    }
stones-and-heads =
    { $heads ->
        [one] { $stones }, et { $heads } pièce côté face
       *[other] { $stones }, et { $heads } pièces côté face
    }
score-against-computer =
    { $won } { $won ->
        [one] victoire
       *[other] victoires
    }, { $lost } { $lost ->
        [one] défaite
       *[other] défaites
    }
score-between-friends = Joueur 1 : { $first }, Joueur 2 : { $second }
wins-not-kept = non comptées entre amis
wins-in-all = { $here } ({ $all } en tout)
all-saved-wins = Toutes les victoires enregistrées
no-saved-wins = Aucune pour l’instant. Battez l’ordinateur sans indice et sans annuler de coup.
saved-wins-line = { $game }, version { $rules }, { $level } : { $count }
saved-wins-unknown = { $key } : { $count }

result-unsaved = Cette partie compte, mais seulement jusqu’à la fermeture de cette page.
result-decided = Le coup { $number } a laissé filer la victoire, et décidé de la partie.
uncounted =
    { $why ->
        [hinted] Partie non comptée : un indice a été utilisé.
        [undone] Partie non comptée : un coup a été annulé.
        [retried] Partie non comptée : c’est un nouvel essai.
        [unplayed] Partie non comptée : elle s’est terminée avant le premier coup du joueur.
        [linked] Partie non comptée : ses coups viennent d’un lien.
        [by-link] Partie non comptée : elle s’est jouée par lien.
       *[recorded] Partie non comptée : son résultat est déjà enregistré.
    }
result-winning-until = Vous pouviez gagner jusqu’au coup { $number }.
result-lost-start = Dans cet ordre de jeu, le départ était perdant pour vous.
result-learn = Apprendre l’astuce
result-path = { $lost } défaites ? Apprenez à gagner, une courte partie à la fois
result-trick = Voir l’astuce
next-level = Ensuite : niveau { $level }
next-start = Ensuite : un autre départ
next-slip = Ensuite : corriger l’erreur
next-seat =
    { $seat ->
        [first] Ensuite : jouer en premier
       *[second] Ensuite : jouer en second
    }
next-swap = Ensuite : inverser l’ordre
next-rematch = Ensuite : la revanche
retry-slip = Ici, « { $slip } » a laissé filer la victoire. Trouvez mieux.
challenge-a-friend = Défier un ami
challenge-won =
    { $game } : j’ai battu l’ordinateur au niveau { $level } en { $moves } { $moves ->
        [one] coup
       *[other] coups
    }.
challenge-lost =
    { $game } : j’ai perdu contre l’ordinateur au niveau { $level } en { $moves } { $moves ->
        [one] coup
       *[other] coups
    }.
challenge-helped = J’ai eu un peu d’aide.
challenge-match-it = Tu peux en faire autant ?
challenge-do-better = Tu peux faire mieux ?
challenge-copied = Défi copié. Collez-le dans un message à un ami.

review = Analyse
review-title = Coup { $number } sur { $count }
review-at = Coup { $number }.
review-previous = Précédent
review-next = Suivant
review-close = Fermer l’analyse
review-picked = Le coup sélectionné a été joué ici.
review-locked = Réessayez pour en jouer un autre.
review-last-move = C’était le dernier coup.
review-left =
    { $way ->
        [up] Ce coup a mené à { $heaps }.
       *[down] Ce coup a laissé { $heaps }.
    }
review-numbers =
    { $way ->
        [up] Pour garder l’avantage : atteindre { $numbers }.
       *[down] Pour garder l’avantage : en laisser { $numbers }.
    }
review-decided = Ce coup a laissé filer la victoire, et décidé de la partie.
review-slipped = Ce coup a laissé filer la victoire.
review-kept = Ce coup a gardé l’avantage.
review-hopeless = Aucun coup ne pouvait gagner.
review-would-have-won = Ce qui aurait gagné :
review-never-had-a-win =
    { $who ->
        [you] Vous n’avez
        [computer] L’ordinateur n’a
        [rival] Le { $who } n’a
       *[other] { $who } n’a
    } jamais eu de coup gagnant.
review-lost-start = Dans cet ordre de jeu, le départ était perdant, et le vainqueur n’a fait aucune erreur.
review-habit = C’était sa manie, et elle vous a laissé une chance.
review-no-habit = Cette fois, sa manie ne lui a rien coûté. Il choisit au hasard parmi les coups conformes à cette manie, mais il existe une stratégie qui les bat tous.
moves = Coups
move-left =
    { $way ->
        [up] pour arriver à { $heaps }
       *[down] pour laisser { $heaps }
    }
mark-slip = Erreur.
mark-leader =
    { $who ->
        [you] Avantage à vous
        [computer] Avantage à l’ordinateur
        [friend] Avantage à votre ami
       *[other] Avantage au { $who }
    }
offer-swap = Rejouer ce départ en changeant d’ordre
offer-second = Jouer ce départ en second
offer-first = Jouer ce départ en premier
