explain = Explication
group-the-stones =
    { $pieces ->
        [matches] Grouper les allumettes
       *[stones] Grouper les pierres
    }
can-win =
    { $who ->
        [you] Ici, vous pouvez gagner.
        [computer] Ici, l’ordinateur peut gagner.
        [friend] Ici, votre ami peut gagner.
       *[other] Ici, le { $who } peut gagner.
    }
preview-leaves-lost =
    Après ce coup, { $who ->
        [you] vous êtes
        [computer] l’ordinateur est
        [friend] votre ami est
       *[other] le { $who } est
    } en position perdante.
preview-leaves-a-win =
    Après ce coup, { $who ->
        [you] vous pouvez
        [computer] l’ordinateur peut
        [friend] votre ami peut
       *[other] le { $who } peut
    } gagner.
preview-wins = Ce coup termine la partie par une victoire.
preview-loses = Ce coup termine la partie par une défaite.
sum-stands = { $name } : { $now }.
sum-changes = { $name } : passe de { $now } à { $next }.
sum-in-endgame = (fin de partie)
sum-is-xor = (XOR des tas)
why = Pourquoi ?

why-can-leave-value-one =
    { $parts ->
        [1] Un coup permet de laisser une position inversante de valeur 1, où celui qui doit jouer perd.
       *[other] Un coup permet de laisser une somme de Nim de 1 avec des sous-jeux tous inversants : celui qui doit alors jouer perd.
    }
why-value-one =
    { $parts ->
        [1] C’est une position inversante de valeur 1, donc celui qui doit jouer perd.
       *[other] La somme de Nim vaut 1 et tous les sous-jeux sont inversants, donc celui qui doit jouer perd.
    }
why-can-leave-singles =
    { $pieces ->
        [matches] Un coup permet de ne laisser que des allumettes isolées, en nombre impair.
       *[stones] Un coup permet de ne laisser que des pierres isolées, en nombre impair.
    }
why-singles =
    { $pieces ->
        [matches] Il ne reste que des allumettes isolées, en nombre impair.
       *[stones] Il ne reste que des pierres isolées, en nombre impair.
    }
why-number-wins = À { $number }, celui qui doit jouer a un moyen de gagner.
why-number-loses = { $number } est un piège : celui qui doit jouer perd.
why-value-zero = La valeur de Grundy est 0.
why-value-not-zero = La valeur de Grundy n’est pas 0.
why-values-paired = Les valeurs de Grundy s’apparient.
why-values-unpaired =
    { $columns ->
        [1] Dans les valeurs de Grundy, la colonne des { $columns } est impaire.
       *[other] Dans les valeurs de Grundy, les colonnes des { $columns } sont impaires.
    }
why-columns-even = Chaque colonne contient un nombre pair de uns.
why-columns-odd =
    { $columns ->
        [1] La colonne des { $columns } contient un nombre impair de uns.
       *[other] Les colonnes des { $columns } contiennent un nombre impair de uns.
    }
why-groups-paired = Tous les groupes sont appariés.
why-groups-unpaired =
    { $sizes ->
        [1] Un groupe de { $sizes } est sans paire.
       *[other] Des groupes de { $sizes } sont sans paire.
    }

so-reversed = « Inversant » signifie qu’en version misère, le verdict est le contraire de celui de la version normale.
so-endgame = En fin de partie, celui qui laisse cela gagne : l’autre prend la dernière.
so-any-move-changes-it = Tout coup change cela, et donne à l’autre un moyen de gagner.
so-move-to-zero = Un coup qui mène à la valeur 0 ne laisse aucune bonne réponse.
so-move-to-zero-in-misere =
    { $parts ->
        [1] Un coup qui mène à la valeur 0 gagne, sauf si la position laissée est inversante.
       *[other] Un coup qui rend toutes les colonnes paires gagne, sauf si tous les sous-jeux sont alors inversants.
    }
so-any-move-unpairs = Tout coup rend la somme de Nim différente de 0, et donne à l’autre un moyen de gagner.
so-make-columns-even = Un coup qui rend toutes les colonnes paires ne laisse aucune bonne réponse.
numbers-to-leave =
    { $way ->
        [up] Atteignez { $numbers }.
       *[down] Laissez-en { $numbers }.
    }
numbers-after-a-slip =
    { $way ->
        [up] Si l’adversaire se trompe, atteignez { $numbers }.
       *[down] Si l’adversaire se trompe, laissez-en { $numbers }.
    }
so-numbers-lose = Celui qui doit alors jouer ne peut pas forcer la victoire.
so-rounds-add-up = Pour passer de l’un au suivant, un coup et sa réponse doivent faire { $sum } en tout.

hint-no-win = Il n’y a pas de coup gagnant.
hint-can-win = Vous pouvez gagner.
hint-both-heaps = Regardez les tas { $first } et { $second } ensemble.
hint-head = Commencez par la pièce { $place }, qui est côté face.
hint-leave = Quand il en reste { $sizes }, celui qui doit jouer perd. Pouvez-vous en laisser autant ?
hint-play-on = Continuez, et redemandez après chaque réponse, au cas où votre adversaire se tromperait.
hint-undo =
    { $count ->
        [1] Vous en aviez encore un au coup { $number }. Annulez une fois pour y revenir.
       *[other] Vous en aviez encore un au coup { $number }. Annulez { $count } fois pour y revenir.
    }
hint-go-second = Jouez en second et vous en aurez un. Pour cela, appuyez sur « Changer ».
hint-other-seat = Pour gagner avec ce départ, il faut inverser l’ordre de jeu.
hint-heap = Regardez le tas { $heap }.
hint-row = Regardez la rangée { $row }.
hint-one-move = Un seul coup suffit.
hint-work-back = Partez de la fin : quels nombres perdent ?
tactic-last-heap = Prenez le dernier tas en entier.
tactic-all-but-one =
    { $pieces ->
        [matches] Prenez tout sauf une allumette.
       *[stones] Prenez tout sauf une pierre.
    }
tactic-make-equal = Rendez les deux tas égaux.
tactic-leave-pairs =
    { $pairs ->
        [1] Ne laissez que deux tas égaux.
       *[other] Laissez des tas égaux deux à deux.
    }
tactic-then-copy = Puis imitez chaque coup.
tactic-copy = Imitez le dernier coup dans un tas qui avait la même taille.
tactic-paired =
    { $pairs ->
        [1] Les deux tas sont égaux.
       *[other] Les tas sont égaux deux à deux.
    }
tactic-copied = Chaque coup peut être imité.

column-heap = Tas
column-heaps = Tas
column-row = Rangée
column-part = Sous-jeu
column-head = Face
column-place = Place
column-coins = Pièces
column-holds = Contenu
column-value = Valeur de Grundy
column-binary = Binaire
column-reverses = Inversant
column-step = Marche
column-worth = { $worth }
nim-sum = Somme de Nim
all = tous
not-all = pas tous

derivations = Comment chaque valeur découle des coups possibles
options-none = Depuis { $from }, aucun coup n’est possible.
options-few = Depuis { $from }, un coup mène à { $options }.
options-many = Depuis { $from }, les { $count } coups mènent aux valeurs { $values }.
option-with-value = { $to } (valeur { $value })
least-missing = La plus petite valeur absente, ou mex, est { $value }.

plot-across = Tas 1
plot-up = Tas 2
plot-pair = ({ $first }, { $second })
plot-caption = Les points sont les paires perdantes pour celui qui doit jouer, dans un ordre ou dans l’autre : { $pairs }. Le cercle marque la position actuelle.
