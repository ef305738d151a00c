view-machine = Une machine qui apprend
machine-title = Une machine qui apprend le jeu de Nim, avec des gobelets et des perles
machine-description = Jouez contre une machine faite de gobelets et de perles, et regardez-la apprendre le Nim à force de récompenses et de punitions. Entraînez-la, suivez sa courbe et imprimez un kit pour la construire.
machine-rule =
    { $pile ->
        [one] { $pile } allumette.
       *[other] { $pile } allumettes.
    } On en prend { $amounts }.
machine-intro = Elle a un gobelet pour chaque nombre d’allumettes, et joue en tirant une perle. Elle ne sait encore rien.

play-machine = Jouer contre elle
train =
    +{ $games } { $games ->
        [one] partie
       *[other] parties
    }
field-more-games = Parties en plus
train-typed = Entraîner
bead-takes = Prendre { $amount }
give-up = Arrêter
start-again = Recommencer
print-kit = Imprimer le kit
machine-summary =
    Tas de { $pile } · Victoire +{ $win } · Défaite −{ $lose } · { $vs ->
        [random] Contre un joueur aléatoire
        [itself] Contre elle-même
       *[perfect] Contre le niveau Parfait
    }
machine-form-help = Tout changement remet la machine à zéro. Le bouton Retour de votre navigateur ramène à cet entraînement.
field-beads = Perles par couleur
field-win = Une victoire ajoute
field-lose = Une défaite retire
field-trainer = Elle s’entraîne contre
trainer-random = Un joueur aléatoire
trainer-itself = Elle-même
field-machine-seat = Elle joue

cups-name = Gobelets
cup-name = Gobelet { $cup } : { $beads }
cup-beads =
    { $count ->
        [one] { $count } perle pour en prendre { $amount }
       *[other] { $count } perles pour en prendre { $amount }
    }

machine-you-took = Vous en avez pris { $amount }.
machine-draws = Elle tire une perle du gobelet { $cup }…
machine-drew = Du gobelet { $cup }, elle a tiré une perle « Prendre { $amount } ».
machine-your-turn = Allumettes restantes : { $left }. À vous.
machine-won = La machine a gagné la partie { $number }.
machine-lost = La machine a perdu la partie { $number }.
machine-played-itself = Elle a joué la partie { $number } contre elle-même.
machine-rewarded =
    { $cups ->
        [1] La couleur tirée du gobelet { $cups } gagne
       *[other] Les couleurs tirées des gobelets { $cups } gagnent chacune
    } { $win } { $win ->
        [one] perle
       *[other] perles
    }.
machine-punished =
    { $cups ->
        [1] La couleur tirée du gobelet { $cups } perd
       *[other] Les couleurs tirées des gobelets { $cups } perdent chacune
    } { $lose ->
        [1] { $lose } perle
       *[other] jusqu’à { $lose } perles
    }.
machine-refilled =
    { $cups ->
        [1] Le gobelet { $cups } s’est vidé, et a été rempli de nouveau.
       *[other] Les gobelets { $cups } se sont vidés, et ont été remplis de nouveau.
    }
machine-given-up = Partie arrêtée. La machine n’en retient rien.
machine-started = Les gobelets sont remplis comme au départ.

machine-training = Entraînement : partie { $done } sur { $games }.
training-name = Entraînement
machine-games-so-far = Parties jouées : { $games }.
machine-no-games = Elle n’a pas encore joué.
machine-form =
    { $games ->
        [1] Sur { $games } partie, elle en a gagné { $won }.
       *[other] Sur ses { $games } dernières parties, elle en a gagné { $won }.
    }
machine-form-alone =
    { $games ->
        [1] Sur { $games } partie,
       *[other] Sur les { $games } dernières parties,
    } { $seat ->
        [second] le camp qui joue en second
       *[first] le camp qui joue en premier
    } en a gagné { $won }.
fact-games = Parties
fact-games-won = Parties gagnées
curve-name = Courbe du pourcentage de parties gagnées, de la première partie à la dernière. Le tableau ci-dessous en donne les chiffres.
curve-end =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
curve-table = La courbe en tableau
column-share = Taux
percent = { $number } %

stall-no-way-to-win =
    { $seat ->
        [second] Avec un tas de { $pile }, celui qui joue en second perd, quels que soient les coups joués.
       *[first] Avec un tas de { $pile }, celui qui joue en premier perd, quels que soient les coups joués.
    } Il n’y a donc rien à apprendre. Changez les quantités.
stall-no-feedback = Elle ne peut pas progresser, car ni les victoires ni les défaites ne changent son nombre de perles.
stall-lost-start =
    { $seat ->
        [second] Avec un tas de { $pile }, celui qui joue en second perd face à un jeu parfait.
       *[first] Avec un tas de { $pile }, celui qui joue en premier perd face à un jeu parfait.
    } { $vs ->
        [random] La machine ne gagne donc que si l’adversaire se trompe, et jamais à coup sûr.
        [itself] Ce camp ne gagne donc que si l’autre se trompe, ce qui devient plus rare à mesure que la machine apprend.
       *[perfect] La machine aura donc beau s’entraîner, elle ne battra jamais le niveau Parfait.
    } Changez la taille du tas, ou le joueur qui commence.
stall-long-game = Ce jeu est long : elle apprend donc lentement. Face au niveau Parfait, une seule mauvaise perle suffit pour perdre, et une machine neuve ne gagne qu’environ 1 partie sur { $odds }. Avec un tas plus petit, elle apprend plus vite.
stall-many-beads = Elle apprend lentement, car avec { $beads } perles par couleur au départ, une partie ne change pas grand-chose. Essayez avec moins de perles.
stall-small-reward = Elle apprend lentement, car elle perd de bonnes perles avec les mauvaises : une défaite en retire { $lose }, et une victoire n’en ajoute que { $win }. Essayez une récompense plus forte.
stall-no-good-bead = Le gobelet { $cup } n’a plus aucune perle pour un coup qui gagne face à un jeu parfait. La machine ne pourra rejouer ce coup que si le gobelet se vide et qu’on le remplit de nouveau.
stall-lucky-wins = Une mauvaise perle est récompensée chaque fois que l’autre camp se trompe ensuite, ce qui est fréquent dans un jeu long. La machine apprend donc lentement, et risque d’adopter de mauvais coups pour de bon.

cups-question = Dans quels gobelets n’y a-t-il aucun bon coup ?
cups-check = Vérifier
cups-tell = Voir la réponse
cups-one-helps = Pas le gobelet { $cup } : le coup « Prendre { $amount } » y est gagnant, même face à un jeu parfait.
cups-some-missing = Il en manque. Cherchez les gobelets où tous les coups permettent à un adversaire parfait de gagner.
cups-answer =
    { $cups ->
        [1] Le gobelet { $cups }.
       *[other] Les gobelets { $cups }.
    } De là, tous les coups perdent face à un jeu parfait : aucune couleur n’est donc la bonne. On gagne en laissant un tel nombre à l’adversaire.
cups-all-help = Dans aucun : ici, chaque gobelet a un coup qui gagne, même face à un jeu parfait.

too-many-amounts = Cela fait { $count } quantités, et la machine a au plus { $most } couleurs de perles.
no-beads = Il faut au moins 1 perle de chaque couleur dans un gobelet.
too-many-games = Elle s’entraîne sur { $most } parties au plus : il en reste donc { $left }.
finish-game-first = Terminez d’abord cette partie, ou arrêtez-la.
too-many-hand-games = Son lien contient au plus { $most } parties jouées à la main. Appuyez sur Recommencer pour en jouer d’autres.
link-bad-hand-game = Parmi les parties jouées à la main que contient le lien, la partie { $number } ne peut pas être rejouée. Elle a été ignorée, ainsi que toute partie suivante.

kit-needs = Allumettes : { $pile }. Gobelets : { $cups }. Couleurs : { $colours }, avec pour chacune beaucoup de perles ou de bouts de papier. Coloriez chaque forme, ici et sur les étiquettes :
kit-set-up =
    Collez une étiquette sur chaque gobelet. Pour chaque quantité inscrite sur l’étiquette, mettez-y { $beads } { $beads ->
        [one] perle
       *[other] perles
    } de la couleur correspondante.
kit-play =
    L’un de vous joue de son mieux, et l’autre fait fonctionner la machine. { $seat ->
        [second] La machine joue en second.
       *[first] La machine joue en premier.
    }
kit-draw = Quand c’est à elle, comptez les allumettes et trouvez le gobelet qui porte ce nombre. Tirez une perle sans regarder, et prenez autant d’allumettes que sa couleur l’indique. Laissez la perle devant son gobelet.
kit-win = Si la machine gagne, remettez chaque perle tirée dans son gobelet, et ajoutez-en { $win } de la même couleur.
kit-loss = Si elle perd, remettez chaque perle tirée dans son gobelet, puis retirez-en { $lose } de la même couleur, ou toutes celles de cette couleur s’il y en a moins. Si un gobelet se vide, remplissez-le comme au départ.
kit-results = Résultats
kit-results-help = Cochez chaque partie que la machine gagne, et comptez les cases cochées de chaque ligne.
kit-labels = Étiquettes des gobelets
