you = Vous
computer = Ordinateur
your-friend = Votre ami
me = Moi
player-name = Joueur { $number }
turn =
    { $who ->
        [you] À vous de jouer
        [computer] À l’ordinateur
        [friend] À votre ami
       *[other] Au { $who }
    }
wins =
    { $who ->
        [you] Vous gagnez
        [computer] L’ordinateur gagne
        [rival] Le { $who } gagne
       *[other] { $who } gagne
    }
finish =
    { $who ->
        [you] Vous avez
        [computer] L’ordinateur a
        [rival] Le { $who } a
       *[other] { $who } a
    } { $last ->
        [stones] pris la dernière pierre.
        [matches] pris la dernière allumette.
        [number] dit { $last }.
       *[move] joué le dernier coup : il n’y en a plus d’autre.
    }

move-order =
    { $shape ->
       *[heap] Prendre { $what } dans le tas { $rows }
        [pile] Prendre { $what }
        [add] Ajouter { $what }
        [both] Prendre { $what } dans chaque tas
        [pair] Prendre { $what } dans chacun des tas { $rows }
        [coin] Retourner la pièce { $what }
        [coins] Retourner les pièces { $what }
        [coin-in-row] Retourner la pièce { $what } de la rangée { $rows }
        [coins-in-row] Retourner les pièces { $what } de la rangée { $rows }
    }
move-button =
    { $shape ->
       *[heap] Prendre { $what } dans le tas { $rows }
        [pile] Prendre { $what }
        [add] Ajouter { $what }
        [both] Prendre { $what } dans chaque tas
        [pair] Prendre { $what } dans chacun des tas { $rows }
        [coin] Retourner la pièce { $what }
        [coins] Retourner les pièces { $what }
        [coin-in-row] Retourner la pièce { $what }, rangée { $rows }
        [coins-in-row] Retourner les pièces { $what }, rangée { $rows }
    }
move-played =
    { $shape ->
       *[heap] { $who ->
            [you] Vous en avez
            [me] J’en ai
            [computer] L’ordinateur en a
            [rival] Le { $who } en a
           *[other] { $who } en a
        } pris { $what } dans le tas { $rows }
        [pile] { $who ->
            [you] Vous en avez
            [me] J’en ai
            [computer] L’ordinateur en a
            [rival] Le { $who } en a
           *[other] { $who } en a
        } pris { $what }
        [add] { $who ->
            [you] Vous avez
            [me] J’ai
            [computer] L’ordinateur a
            [rival] Le { $who } a
           *[other] { $who } a
        } ajouté { $what }
        [both] { $who ->
            [you] Vous en avez
            [me] J’en ai
            [computer] L’ordinateur en a
            [rival] Le { $who } en a
           *[other] { $who } en a
        } pris { $what } dans chaque tas
        [pair] { $who ->
            [you] Vous en avez
            [me] J’en ai
            [computer] L’ordinateur en a
            [rival] Le { $who } en a
           *[other] { $who } en a
        } pris { $what } dans chacun des tas { $rows }
        [coin] { $who ->
            [you] Vous avez
            [me] J’ai
            [computer] L’ordinateur a
            [rival] Le { $who } a
           *[other] { $who } a
        } retourné la pièce { $what }
        [coins] { $who ->
            [you] Vous avez
            [me] J’ai
            [computer] L’ordinateur a
            [rival] Le { $who } a
           *[other] { $who } a
        } retourné les pièces { $what }
        [coin-in-row] { $who ->
            [you] Vous avez
            [me] J’ai
            [computer] L’ordinateur a
            [rival] Le { $who } a
           *[other] { $who } a
        } retourné la pièce { $what } de la rangée { $rows }
        [coins-in-row] { $who ->
            [you] Vous avez
            [me] J’ai
            [computer] L’ordinateur a
            [rival] Le { $who } a
           *[other] { $who } a
        } retourné les pièces { $what } de la rangée { $rows }
    }
move-hinted =
    { $shape ->
       *[heap] Coup gagnant : en prendre { $what } dans le tas { $rows }.
        [pile] Coup gagnant : en prendre { $what }.
        [add] Coup gagnant : ajouter { $what }.
        [both] Coup gagnant : en prendre { $what } dans chaque tas.
        [pair] Coup gagnant : en prendre { $what } dans chacun des tas { $rows }.
        [coin] Coup gagnant : retourner la pièce { $what }.
        [coins] Coup gagnant : retourner les pièces { $what }.
        [coin-in-row] Coup gagnant : retourner la pièce { $what } de la rangée { $rows }.
        [coins-in-row] Coup gagnant : retourner les pièces { $what } de la rangée { $rows }.
    }
