ladder = L’échelle
rung-title = Échelon { $number }
rung-remark =
    { $heaps ->
        [one] Un tas, sans aide
       *[other] { $heaps } tas, sans aide
    }{ $rules ->
        [misere] , et la dernière pierre perd
       *[normal] { "" }
    }
ladder-task = Battez, sans indice, un ordinateur qui ne se trompe jamais.
ladder-ask-seat = Jouerez-vous en premier ou en second ? L’un des deux choix gagne.
ladder-climbed = Échelon { $number } gravi.
ladder-right-seat = Vous aviez bien choisi qui commence, mais vous avez fait une erreur en route.
ladder-wrong-seat = Pour gagner avec ce départ, il fallait inverser l’ordre de jeu.
ladder-offer = Une courte leçon y prépare.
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
rival-run = Victoires de suite : { $wins } sur { $needed }.
rival-task = Vous partez d’un piège, et il joue parfaitement, à une manie près. Trouvez-la, et profitez-en.
rival-once = De la chance, ou avez-vous trouvé sa manie ? Gagnez encore une fois pour le prouver.
rival-missed = Sa manie vous a laissé une chance. L’analyse montre où.
rival-beaten = Cela fait deux de suite.
rival-its-habit = Sa manie :
rival-habit =
    { $who ->
        [fox] Il ne prend qu’une pierre, tant qu’il reste au moins deux tas.
        [heron] Il vide le plus gros tas, tant qu’il en reste au moins trois.
        [badger] Il prend autant que vous, dans un autre tas, s’il le peut et qu’il en reste au moins deux.
       *[owl] Il rend deux tas égaux, sans les vider, dès qu’il le peut.
    }
ask-clue = Avec un indice
rival-clue =
    { $who ->
        [fox] Indice : comptez combien il en prend à chaque fois.
        [heron] Indice : regardez quel tas il choisit tant qu’il y en a trois.
        [badger] Indice : comparez chacun de ses coups au vôtre, juste avant.
       *[owl] Indice : après chacun de ses coups, comparez les tas entre eux.
    }
rival-challenge =
    J’ai battu { $who ->
        [fox] le Renard
        [heron] le Héron
        [badger] le Blaireau
       *[owl] le Hibou
    } au jeu de Nim, deux fois de suite. Il joue parfaitement, à une manie près. Tu la trouveras ?

perfect-title = Battre le niveau Parfait
perfect-remark = La partie classique, sans aide
perfect-task = La partie classique, et vous commencez. Imaginez les groupes, et laissez-les tous appariés à chaque coup.
perfect-beaten = Vous avez battu, sans aide, un ordinateur qui ne se trompe jamais.
perfect-missed = Vous pouviez gagner. L’analyse montre où la victoire a filé.
perfect-challenge = { $game } : j’ai battu, sans aide, un ordinateur qui ne se trompe jamais.
