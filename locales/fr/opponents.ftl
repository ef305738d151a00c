ladder = L’échelle
rung-title = Échelon { $number }
rung-remark =
    { $heaps ->
        [one] Un test sur un seul tas
       *[other] Un test sur { $heaps } tas de { $most } pierres au plus
    }{ $rules ->
        [misere] , et la dernière pierre perd
       *[normal] { "" }
    }
ladder-task = Un test, sans indice. L’ordinateur profite de la moindre erreur.
ladder-ask-seat = Jouerez-vous en premier ou en second ? L’un des deux choix gagne.
ladder-climbed = Échelon { $number } gravi.
ladder-right-seat = Vous aviez bien choisi qui commence, mais vous avez fait une erreur en route.
ladder-wrong-seat =
    { $seat ->
        [second] { $heaps } est un piège : il fallait jouer en second.
       *[first] { $heaps } n’est pas un piège : il fallait jouer en premier.
    }
ladder-offer = Une courte leçon vous montre comment faire.
ladder-lesson = Suivre la leçon

fox = Renard
heron = Héron
badger = Blaireau
owl = Hibou
rival-title =
    { $who ->
        [fox] Le Renard
        [heron] Le Héron
        [badger] Le Blaireau
       *[owl] Le Hibou
    }
rival-remark = Il a une manie. Trouvez-la.
rival-run = Victoires d’affilée : { $wins } sur { $needed }.
rival-task = Il gagnerait ici à coup sûr, s’il n’avait pas une manie. Trouvez-la et profitez-en.
rival-once = Coup de chance, ou avez-vous trouvé sa manie ? Gagnez encore une fois pour le prouver.
rival-missed = Sa manie vous a laissé une chance. L’Analyse montre à quel moment.
rival-beaten = Cela fait deux victoires d’affilée.
rival-its-habit = Sa manie :
rival-habit =
    { $who ->
        [fox] Il ne prend qu’une pierre, tant qu’il reste au moins deux tas.
        [heron] Il vide le plus gros tas, tant qu’il reste au moins trois tas.
        [badger] Il prend, dans un autre tas, autant de pierres que vous venez d’en prendre, s’il le peut et qu’il reste au moins deux tas.
       *[owl] Il rend deux tas égaux et non vides, chaque fois qu’il le peut.
    }
ask-clue = Essayer avec une piste
rival-clue =
    { $who ->
        [fox] Une piste : comptez les pierres qu’il prend à chaque coup.
        [heron] Une piste : regardez quel tas il choisit tant qu’il y en a trois.
        [badger] Une piste : comparez chacun de ses coups à celui que vous venez de jouer.
       *[owl] Une piste : après chacun de ses coups, comparez les tas entre eux.
    }
rival-challenge =
    J’ai battu { $who ->
        [fox] le Renard
        [heron] le Héron
        [badger] le Blaireau
       *[owl] le Hibou
    } au jeu de Nim, deux fois d’affilée. Il joue parfaitement, à une manie près. Sauras-tu la trouver ?

perfect-title = Battre le niveau Parfait
perfect-remark = La partie classique, sans aide
perfect-task = La partie classique, contre un ordinateur qui ne se trompe jamais. Vous commencez, et vous pouvez gagner.
perfect-clue = Visualisez les groupes et laissez-les tous appariés.
perfect-beaten = Vous avez battu le niveau Parfait ! Aucun ordinateur ne joue mieux au Nim. La suite du parcours vous apprend à en faire autant sur d’autres plateaux.
perfect-missed = Vous pouviez gagner. L’Analyse montre où vous avez laissé filer la victoire.
perfect-challenge = { $game } : j’ai battu un ordinateur qui ne se trompe jamais.
