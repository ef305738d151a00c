solve-introduction = Tapez ou collez une position pour savoir qui gagne, comment et pourquoi.
field-position = Position
field-code = Code
field-most-heaps = Tas par coup, au plus
field-first = Premier nombre
first-step = La marche 1
first-floor = Le sol
field-probe = Expliquer la valeur d’un tas de
field-numbered = { $label } { $number }
add-a-game = Ajouter un jeu
remove-game = Retirer le jeu { $number }
play-this = Jouer cette position
show-every-line = Tout afficher
solver-working = Calcul en cours…
solver-failed = Impossible de charger le Solveur.
solve-link-cut = Ce lien est peut-être tronqué, car il ne se termine pas par sa règle. Vérifiez le dernier tas et la règle.
solve-anyway = Résoudre tel quel
and-so-on = { $list }, et ainsi de suite

game-kayles = Kayles
kayles-solve-help = On abat une quille, ou deux quilles voisines, ce qui peut couper une rangée en deux. Donnez la longueur de chaque rangée, par exemple 1{ "\u00A0" }11, jusqu’à 10^18.
game-dawson = Échecs de Dawson
dawson-solve-help = On prend un tas entier de 1 ou 2, ou bien 2 dans un tas plus grand, ou bien 3 en coupant le reste en deux si l’on veut. Les tas vont jusqu’à 10^18.
game-grundy = Jeu de Grundy
grundy-solve-help = On coupe un tas en deux tas inégaux. Par exemple 5 8 13, chacun jusqu’à 10^4.
game-lasker = Nim de Lasker
lasker-solve-help = On prend à volonté dans un seul tas, ou on le coupe en deux. Les tas vont jusqu’à 10^18.
game-octal = Jeu octal
octal-solve-help = Donnez un code comme 0.137, puis les tas : jusqu’à 10^4, ou 10^18 si une période est trouvée.
game-fibonacci = Nim de Fibonacci
fibonacci-solve-help = Un seul tas, jusqu’à 10^18. Au premier coup, on prend ce qu’on veut, mais pas tout ; ensuite, au plus le double de la prise précédente.
game-moore = Nim de Moore
moore-solve-help = On prend à volonté dans un ou plusieurs tas, sans dépasser le nombre de tas que vous fixez. Les tas vont jusqu’à 10^18.
game-staircase = Nim en escalier
staircase-solve-help = On fait descendre d’une marche autant de pièces qu’on veut ; celles qui quittent la marche 1 sortent du jeu. Donnez le nombre de pièces de chaque marche, en montant depuis la marche 1.

amounts-fault = Vérifiez les quantités. { $fault }
line-fault = Jeu { $number }. { $fault }
case-fault = Cas { $number }. { $fault }
line-empty = Sa position est vide. Tapez-en une, ou retirez ce jeu.
text-too-long = Ce texte dépasse { $most } caractères, le maximum que lit le Solveur.
bad-code = « { $text } » n’est pas un code octal comme 0.137, avec au plus { $most } chiffres de 0 à 7 après le point.
bad-most-heaps = Le nombre maximal de tas par coup doit être compris entre 1 et { $most }.
not-one-heap = Le Nim de Fibonacci se joue avec un seul tas, pas { $count }.
not-in-sums = Ce jeu ({ $game }) ne peut pas être ajouté à d’autres ici.
one-position-in-sums = Dans une somme, chaque jeu a une seule position, écrite sur une seule ligne.
pair-too-large-for-sums = Dans une somme, les tas du jeu de Wythoff vont jusqu’à { $most } : aucune formule ne donne les valeurs au-delà.
no-period-limit = { $heap } dépasse la limite de { $most }, qui s’applique quand aucune période n’est démontrée.
misere-too-large = En version misère, les valeurs ne suffisent pas pour ce jeu : le Solveur essaie donc toutes les suites de coups. Il le fait jusqu’à { $most } pierres en tout, et ne connaît pas la réponse au-delà.
misere-too-many = En version misère, les valeurs ne suffisent pas pour cette somme, et elle dépasse les { $most } positions ou les { $moves } coups que le Solveur peut explorer.
misere-heap-too-large = En version misère, le Solveur résout ce jeu pour des tas de { $most } au plus, et ne connaît pas la réponse au-delà.
no-misere = Le Solveur ne connaît pas de réponse exacte pour ce jeu en version misère.

board-has-no-sums = Une somme ne peut pas passer d’ici au plateau. Celui-ci a ses propres sommes : choisissez Mixte sur la page Jouer.
board-lacks-game = Ce jeu ({ $game }) n’existe que dans le Solveur : on ne peut pas y jouer sur le plateau.
board-lacks-amounts = Il faut une liste de quantités pour jouer sur le plateau.
board-refuses = Impossible de jouer cette position sur le plateau. { $fault }

read-heaps =
    { $count ->
        [one] { $count } tas lu : { $heaps }.
       *[other] { $count } tas lus : { $heaps }.
    }
read-coins =
    { $count ->
        [one] { $count } pièce lue : { $coins }.
       *[other] { $count } pièces lues : { $coins }.
    }
read-cases = { $count } cas lus.
read-line = { $game }. { $read }
read-amounts = À chaque coup, on prend { $amounts }.
read-squares = À chaque coup, on prend 1, 4, 9 ou tout autre carré.
read-primes = À chaque coup, on prend 2, 3, 5 ou tout autre nombre premier.
read-powers = À chaque coup, on prend 1, 2, 4 ou toute autre puissance de deux.
code-splits = On peut couper un tas en deux sans rien prendre.
code-takes =
    { $digit ->
        [1] On peut en prendre { $count } si c’est tout le tas.
        [2] On peut en prendre { $count } s’il en reste, en un seul tas.
        [3] On peut en prendre { $count }, et laisser l’éventuel reste en un seul tas.
        [4] On peut en prendre { $count } si l’on coupe le reste en deux tas.
        [5] On peut en prendre { $count } si c’est tout le tas, ou si l’on coupe le reste en deux tas.
        [6] On peut en prendre { $count } s’il en reste, en un ou deux tas.
       *[7] On peut en prendre { $count }, et laisser l’éventuel reste en un ou deux tas.
    }
amounts-from-text = Les quantités viennent du texte, et non du champ.
skipped-heading = Le titre « { $text } » a été ignoré.
skipped-labels = Les étiquettes ont été ignorées.
skipped-numbering = La numérotation a été ignorée.
skipped-closing-zero = Le 0 final a été ignoré.
skipped-case-count = Le premier nombre indique combien il y a de cas.
skipped-heap-counts = Chaque cas commence par son nombre de tas.
skipped-first-numbers = Le premier nombre de chaque cas fait partie de son nom.
skipped-total = Le total a été ignoré.
skipped-answers = Les réponses ont été ignorées.
layout-each = Chaque liste est un cas.
layout-columns = Seules ces colonnes sont utilisées : { $names }.
spelt-in-thousands = Les chiffres sont groupés par tranches de trois.
spelt-in-binary = Les nombres sont écrits en binaire.
spelt-as-range = Un intervalle désigne tous les nombres qu’il contient.
first-is-step = Le premier nombre correspond à la marche 1.
first-is-floor = Le premier nombre correspond au sol, où les pièces ne bougent plus. Le deuxième correspond à la marche 1.
which-reading = Ce texte peut se lire de plusieurs façons. Laquelle est la bonne ?
reading-offer = { $count } cas : { $cases }.
check-reading = Est-ce bien ce que vous vouliez dire ?
not-used = Non pris en compte : { $words }.
quoted = « { $text } »
solve-this = Résoudre ainsi
switch-to-game = Changer de jeu : { $game }
switch-to-rules =
    { $rules ->
        [misere] Passer en version misère
       *[normal] Passer en version normale
    }
plain-form = Le plus simple est d’écrire un cas par ligne, par exemple « { $case } : { $position } ».

mover-wins = Celui qui doit jouer gagne.
mover-loses = Celui qui doit jouer perd.
case-name = Cas { $number }
case-line = Cas { $number } : { $heaps }.
cases-headline = { $count } cas. Le premier joueur en gagne { $won }.
choose-a-case = Choisissez un cas pour voir ses coups et le raisonnement.
sum-of-heaps = La somme de Nim des tas vaut { $sum }.
sum-of-values = La somme de Nim des valeurs de Grundy vaut { $sum }.
sum-of-places = La valeur de Grundy est la somme de Nim des places des pièces côté face : { $sum }.
nim-reversed = Aucun tas n’a plus de 1 pierre, donc la version misère inverse le verdict.
nim-misere = Au moins un tas a plus de 1 pierre, donc le verdict est le même en version misère qu’en version normale. Mais un coup qui ne laisse aucun tas de ce genre doit laisser un nombre impair de pierres isolées.
values-reversed = Tous les sous-jeux sont inversants, comme l’est un tas de valeur 0 ou 1, donc la version misère inverse le verdict.
values-misere = Au moins un sous-jeu n’est pas inversant, donc le verdict est le même en version misère qu’en version normale. Un tas est inversant quand sa valeur est 0 ou 1.
row-reversed = Cette rangée est inversante, donc la version misère inverse le verdict.
row-misere = Cette rangée n’est pas inversante, donc le verdict est le même en version misère qu’en version normale. Un coup qui laisse une rangée inversante doit laisser la valeur 1.
won-without-a-move = Aucun coup n’est possible, et en version misère c’est une victoire.
winning-moves =
    { $count ->
        [0] Aucun coup gagnant
        [one] { $count } coup gagnant
       *[other] { $count } coups gagnants
    }
winning-moves-at-least =
    { $count ->
        [one] Au moins { $count } coup gagnant
       *[other] Au moins { $count } coups gagnants
    }
only-some-moves = Voici quelques-uns des coups gagnants : ils peuvent être trop nombreux pour être tous donnés.
take-leaving = Prendre { $count } dans le tas { $heap }, ce qui laisse { $left }
take-from-pile = Prendre { $count }, ce qui laisse { $left }
take-any-of = Prendre { $amounts } dans le tas { $heap }
take-splitting =
    { $count ->
        [0] Couper le tas { $heap } en { $first } et { $second }
       *[other] Prendre { $count } dans le tas { $heap }, en laissant { $first } et { $second }
    }
change-part = Faire passer le tas { $heap } de { $from } à { $to }
more-lines =
    { $count ->
        [one] … et { $count } autre ligne.
       *[other] … et { $count } autres lignes.
    }

the-working = Le raisonnement
sum-caption = Addition en binaire, sans retenue
how-moves-win = Un coup gagne si et seulement s’il ramène la somme de Nim à 0. Il remplace donc une valeur par la somme de Nim de toutes les autres.
why-no-move-wins = Tout coup change exactement une valeur, et rend donc la somme de Nim différente de 0. L’adversaire peut toujours la ramener à 0.
how-moves-win-in-misere-nim = En version misère, un coup gagne si et seulement s’il ramène la somme de Nim à 0 en laissant au moins un tas de 2 ou plus, ou s’il ne laisse que des pierres isolées, en nombre impair.
how-moves-win-in-misere = En version misère, un coup gagne si et seulement s’il ramène la somme de Nim à 0 en laissant au moins un sous-jeu non inversant, ou s’il la ramène à 1 sans en laisser aucun.
move-reason-in-nim = Le tas { $heap } passe de { $old } à { $new }.
move-reason = Le tas { $heap } passe de { $from }, de valeur { $old }, à { $left }, de valeur { $new }.
move-reason-split = Le tas { $heap } passe de { $from }, de valeur { $old }, à { $left }, de valeur { $first } ⊕ { $second } = { $new }.
row-reason = Un coup gagnant laisse { $row }, de valeur { $value }.
values-of = Les valeurs : { $game }
pattern-period = Les valeurs sont périodiques, de période { $length }, à partir de la taille { $start }.
pattern-proof-by-run = C’est démontré : un bloc de valeurs aussi long que la plus grande quantité se répète, et chaque valeur ne dépend que du bloc qui la précède.
pattern-proof-by-theorem = C’est démontré par le théorème de Guy et Smith, car la répétition dure assez longtemps.
pattern-lost =
    { $start ->
        [0] Un tas seul est perdant quand sa division par { $length } a pour reste { $remainders }.
       *[other] À partir de là, un tas seul est perdant quand sa division par { $length } a pour reste { $remainders }.
    }
pattern-never-lost = À partir de là, un tas seul n’est jamais perdant.
pattern-lost-before =
    { $heaps ->
        [1] En dessous de { $start }, seul le tas de { $heaps } est perdant.
       *[other] En dessous de { $start }, les tas perdants sont ceux de { $heaps }.
    }
pattern-not-found = Aucune période n’a été trouvée pour les tas jusqu’à { $most }.
pattern-not-stated = Aucune période n’est démontrée ici pour ce jeu : chaque valeur est donc calculée à partir des précédentes.
pattern-begins =
    { $heaps ->
        [1] Jusqu’ici, un tas seul n’est perdant que pour la taille { $heaps }.
       *[other] La liste des tas perdants à eux seuls commence par { $heaps }.
    }
pattern-lasker = La valeur d’un tas est sa taille, sauf que 4k + 3 et 4k + 4 échangent leurs valeurs.
same-by-period = Par périodicité, { $heap } a la même valeur que { $twin }.
by-laskers-rule = La division de { $heap } par 4 a pour reste { $remainder }, donc la valeur de ce tas est { $value }.
every-heap-caption = Issue et valeur de Grundy d’un tas seul, dix par ligne
every-pair-caption = Issue et valeur de Grundy, avec le tas 1 en ligne et le tas 2 en colonne
outcome-key = N : victoire du prochain joueur, celui qui doit jouer. P : victoire du joueur précédent.
pair-won = N{ "\u00A0" }{ $value }
pair-lost = P{ "\u00A0" }{ $value }
searched-why = Toutes les suites de coups ont été essayées.
searched-how = En version misère, les valeurs de Grundy ne suffisent pas pour ce jeu. En remontant depuis la fin, une position est gagnante si elle ne permet aucun coup ou si un coup laisse une position perdante ; sinon, elle est perdante.
searched-first = Le premier coup gagnant est détaillé ; les autres, s’il y en a, se vérifient de la même façon.
searched-lost = La position { $position } est perdante, car chaque coup a sa réponse :
searched-answer = À { $after }, on répond en laissant { $reply }.
searched-last-move = Ce qui reste : { $after }. C’est le dernier coup, et il perd.

wythoff-move =
    { $from ->
        [first] Prendre { $count } dans le tas 1, ce qui laisse { $first } et { $second }
        [second] Prendre { $count } dans le tas 2, ce qui laisse { $first } et { $second }
       *[both] Prendre { $count } dans chaque tas, ce qui laisse { $first } et { $second }
    }
wythoff-not-lost = Ce n’est pas une paire perdante.
wythoff-how = Pour chaque écart n, il y a une paire perdante : ⌊nφ⌋ et ⌊nφ⌋ + n, où φ est le nombre d’or. Un coup gagne quand il en laisse une.
wythoff-misere = En version misère, (0, 1) et (2, 2) sont perdantes à la place de (0, 0) et (1, 2).
wythoff-lost = La paire ({ $first }, { $second }) est perdante : son écart est n = { $difference }, et ⌊nφ⌋ = { $smaller }.
wythoff-reversed = La paire ({ $first }, { $second }) est l’une des deux qui ne sont perdantes qu’en version misère.

fibonacci-lost = { $heap } est un nombre de Fibonacci.
fibonacci-won = { $heap } n’est pas un nombre de Fibonacci : c’est la somme de { $terms }.
fibonacci-how = Écrivez le tas comme une somme de nombres de Fibonacci distincts et non consécutifs. Celui qui doit jouer gagne si et seulement s’il a le droit de prendre le plus petit d’entre eux ; or le premier coup ne peut pas prendre tout le tas.
fibonacci-reason = Prendre { $count } laisse { $left }, dont le plus petit terme est { $term }. L’adversaire ne peut pas prendre plus de { $reach }.
fibonacci-misere-how = En version misère, la plus petite prise gagnante a été calculée pour chaque tas, un par un, à partir de 1. Une prise gagne quand l’adversaire n’a pas le droit de prendre autant qu’il le faudrait.
fibonacci-least-caption = La plus petite prise gagnante en version misère, dix tas par ligne. Un tiret signifie qu’il n’y en a pas
fibonacci-misere-reason = Prendre { $count } laisse { $left }, où aucune prise de { $reach } ou moins ne gagne.
moore-why = Une position est perdante si et seulement si, dans chaque colonne binaire, le nombre de uns est divisible par { $divisor }.
moore-misere = En version misère, cela change quand aucun tas n’a plus de 1 pierre : la position est alors perdante quand le nombre de pierres isolées a pour reste 1 dans la division par { $divisor }.
moore-caption = Les tas en binaire
moore-move = Prendre { $takes }
moore-take = { $count } dans le tas { $heap }
moore-column = { $ones } dans la colonne des { $worth }
moore-counts = Nombre de uns pour les tas de { $heaps } : { $counts }.
moore-after = Après les coups gagnants :
staircase-why = La somme de Nim des marches impaires vaut { $sum }.
staircase-how = Seules les marches impaires comptent : les pièces descendues d’une marche paire peuvent aussitôt être descendues à nouveau. Un coup gagne quand il ramène à 0 la somme de Nim des marches impaires.
staircase-move =
    { $count ->
        [one] Descendre { $count } pièce depuis la marche { $step }
       *[other] Descendre { $count } pièces depuis la marche { $step }
    }
staircase-reason = La marche { $step } passe de { $old } à { $new }.
