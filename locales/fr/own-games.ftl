game-own = Votre propre règle
own-solve-help = Donnez les tas, chacun jusqu’à 2000. Un coup consiste à prendre k dans un seul tas de n, où k va de 1 à n et vérifie la règle.
field-when = Coup permis si
rule-examples = Exemples :
example-half = Au plus la moitié
example-even = Un nombre pair
example-divisor = Un diviseur
example-proper-divisor = Un diviseur, mais pas tout
example-parity = Pair mais pas tout, ou tout si impair
board-lacks-own-games = On ne peut pas jouer sur le plateau à un jeu de votre invention.
part-of-sum = { $game } : { $heaps }

# A bare "inférieur à", "supérieur à", "plus petit que" or "plus grand que" may be strict or not, so none is listed.
# "est non" comes first because the first phrase loses its apostrophe. What may follow it comes first
# without its article, as in "k est non multiple de 3".
words-keyword =
    { $word ->
        [and] et
        [or] ou
        [not] non, pas
        [is]
            est, vaut, égale, est égal à, est égale à, égal à, égale à, est égal a, est égale a, égal a, égale a,
            egale, est egal a, est egale a, egal a, egale a
        [is-not]
            est non, n’est pas, est pas, ne vaut pas, n’égale pas, n’est pas égal à, n’est pas égale à, non égal à,
            est différent de, est différente de, différent de, différente de, n’est pas égal a, n’est pas égale a,
            non égal a, n’egale pas, n’est pas egal a, n’est pas egale a, non egal a, est different de,
            est differente de, different de, differente de
        [divides] divise, est un diviseur de, est diviseur de, diviseur de
        [does-not-divide]
            ne divise pas, divise pas, n’est pas un diviseur de, n’est pas diviseur de, non diviseur de
        [a-multiple-of] multiple de, un multiple de, divisible par
        [even] pair, paire, un nombre pair, un entier pair
        [odd] impair, impaire, un nombre impair, un entier impair
        [prime] premier, première, un nombre premier, nombre premier, un entier premier, premiere
        [square]
            carré, un carré, un carré parfait, carré parfait, un nombre carré, un carre, carre, un carre parfait,
            carre parfait, un nombre carre
        [a-power-of-two] puissance de deux, puissance de 2, une puissance de deux, une puissance de 2
        [mod] mod, modulo
        [at-most]
            au plus, au maximum, au plus égal à, au plus égale à, inférieur ou égal à, inférieure ou égale à,
            plus petit ou égal à, plus petite ou égale à, au plus égal a, au plus égale a, inférieur ou égal a,
            inférieure ou égale a, plus petit ou égal a, plus petite ou égale a, au plus egal a, au plus egale a,
            inferieur ou egal a, inferieure ou egale a, plus petit ou egal a, plus petite ou egale a
        [at-least]
            au moins, au minimum, au moins égal à, au moins égale à, supérieur ou égal à, supérieure ou égale à,
            plus grand ou égal à, plus grande ou égale à, au moins égal a, au moins égale a, supérieur ou égal a,
            supérieure ou égale a, plus grand ou égal a, plus grande ou égale a, au moins egal a, au moins egale a,
            superieur ou egal a, superieure ou egale a, plus grand ou egal a, plus grande ou egale a
        [less-than]
            strictement inférieur à, strictement inférieure à, strictement plus petit que,
            strictement plus petite que, strictement moins de, moins de, strictement inférieur a,
            strictement inférieure a, strictement inferieur a, strictement inferieure a
       *[greater-than]
            strictement supérieur à, strictement supérieure à, strictement plus grand que,
            strictement plus grande que, strictement plus de, plus de, strictement supérieur a,
            strictement supérieure a, strictement superieur a, strictement superieure a
    }

rule-said = On peut prendre k dans un tas de n quand { $condition }.
rule-allows = Dans un tas de { $heap }, on peut prendre { $amounts }.
rule-allows-nothing = Dans un tas de { $heap }, aucun coup n’est possible.
claim-compare =
    { $how ->
        [less] { $left } est strictement inférieur à { $right }
        [at-most] { $left } est inférieur ou égal à { $right }
        [equal] { $left } est égal à { $right }
        [unequal] { $left } est différent de { $right }
        [at-least] { $left } est supérieur ou égal à { $right }
       *[greater] { $left } est strictement supérieur à { $right }
    }
claim-divides = { $left } divise { $right }
claim-does-not-divide = { $left } ne divise pas { $right }
claim-is =
    { $property ->
        [even] { $term } est pair
        [odd] { $term } est impair
        [prime] { $term } est premier
        [square] { $term } est un carré
       *[power] { $term } est une puissance de deux
    }
claim-is-not =
    { $property ->
        [even] { $term } n’est pas pair
        [odd] { $term } n’est pas impair
        [prime] { $term } n’est pas premier
        [square] { $term } n’est pas un carré
       *[power] { $term } n’est pas une puissance de deux
    }
claim-not = la condition ({ $claim }) est fausse
claim-and = { $left } et { $right }
claim-or = { $left } ou { $right }
claim-bracketed = ({ $claim })

rule-mistake = Vérifiez « { $text } », après « { $before } ».
rule-mistake-at-start = Vérifiez « { $text } », au début de la règle.
rule-empty = Tapez une règle, ou choisissez un exemple.
rule-unknown-word = Ce mot n’est pas reconnu dans une règle. Notez k la quantité et n la taille du tas, comme dans « k divise n ». Pour comparer, utilisez <, <=, > ou >=.
rule-unknown-sign = Ce signe n’est pas reconnu dans une règle. Les signes permis sont + - * / % ^ ( ) < <= = != >= >.
rule-misplaced = Cela ne peut pas figurer ici. Chaque partie d’une règle doit être vraie ou fausse à elle seule, comme dans « k = 1 ou k est pair ».
rule-unfinished = La règle s’arrête trop tôt. Chaque partie doit être vraie ou fausse à elle seule, comme dans « k = 1 ou k est pair ».
rule-not-opened = Cette parenthèse n’a pas été ouverte.
rule-not-closed = Cette parenthèse n’est pas refermée.
rule-decimal = Les nombres doivent être entiers. Écrivez une fraction comme une division, par exemple « k <= 3*n/4 ».
rule-unclear-product = Cela peut se lire de deux façons. Ajoutez des parenthèses, comme dans « k <= n/(2*k) ».
rule-unclear-mod = Ici, cela peut se lire de deux façons. Écrivez « (n - k) mod 3 = 1 », ou « k = 1 (mod 3) ».
rule-too-long = Une règle peut compter au plus { $most } nombres, signes et mots.
rule-too-deep = Les parenthèses peuvent s’imbriquer sur { $most } niveaux au plus.
rule-never-allows = Cette règle ne permet aucun coup, dans aucun tas jusqu’à { $most }. Pour permettre plusieurs quantités, écrivez « k = 1 ou k = 3 », ou « 1 <= k <= 3 ».
rule-divides-by-zero = Pour k = { $amount } et n = { $heap }, la règle fait une division par zéro.
rule-overflows = Pour k = { $amount } et n = { $heap }, un nombre de la règle est trop grand : la limite est d’environ 9 × 10^18.
rule-fractional-power = Pour k = { $amount } et n = { $heap }, la règle contient un exposant qui n’est pas entier.
rule-prime-too-large = Pour k = { $amount } et n = { $heap }, la règle demande si un nombre est premier alors qu’il dépasse la limite de { $most }.

game-graph = Un graphe de coups
graph-solve-help = Dans « Coups », écrivez une ligne par position, comme a -> b, c. Une position sans ligne ne permet aucun coup. Dans « Position », indiquez où se trouve chaque jeton, comme a, b. Un coup déplace un seul jeton.
field-moves = Coups
field-probe-position = Expliquer la valeur de
# The English words are here too, so that a pasted graph does not take them for positions.
words-no-move = aucun, aucune, rien, néant, neant, aucun coup, pas de coup, pas de coups, aucune option, none, nothing, no move, no moves
words-ending = fin, final, finale, terminal, terminale, puits, vide, arrêt, arret, stop, nul, end, sink, empty, null, nil
read-tokens =
    { $count ->
        [one] { $count } jeton lu, sur { $names }.
       *[other] { $count } jetons lus, sur { $names }.
    }
graph-said = Positions du graphe : { $positions }. Coups : { $moves }.
graph-ends = Positions sans coup possible : { $names }.
graph-empty = Tapez les coups, par exemple a -> b, c.
graph-line-fault = Coups, ligne { $number }. { $fault }
graph-no-arrow = « { $text } » ne contient pas de flèche. Écrivez une position, une flèche et les positions où elle mène, comme a -> b, c. S’il n’y a aucun coup, ne mettez rien après la flèche.
graph-bad-name = « { $text } » n’est pas le nom d’une seule position. Un nom compte au plus { $most } lettres et chiffres, sans espace, et il n’y en a qu’un devant une flèche.
graph-use-commas = « { $text } » peut se lire de deux façons. Nommez chaque position en un seul mot, et séparez les noms par des virgules. S’il n’y a aucun coup, ne mettez rien après la flèche.
graph-unclear-end = « { $name } » peut être une position, ou signifier qu’il n’y a aucun coup. Si c’est une position, ajoutez la ligne « { $name } -> ». Sinon, ne mettez rien après la flèche.
graph-two-spellings = « { $first } » et « { $second } » ne diffèrent que par les majuscules. Écrivez-les de la même façon s’il s’agit de la même position ; sinon, changez l’un des noms.
graph-cycle = Les coups forment un circuit, donc la partie pourrait ne jamais finir : { $cycle }.
graph-no-such-position = Le graphe n’a pas de position « { $name } ».
graph-too-many-positions = Un graphe peut avoir au plus { $most } positions.
graph-too-many-moves = Un graphe peut avoir au plus { $most } coups.
graph-too-many-tokens = Il peut y avoir au plus { $most } jetons en tout.
move-token = Déplacer le jeton { $number } de { $from } vers { $to }
move-reason-token = Le jeton { $number } passe de { $from }, de valeur { $old }, à { $left }, de valeur { $new }.

mex-table-caption = Chaque valeur de Grundy est le mex des valeurs des options : le plus petit des entiers 0, 1, 2, etc. qui n’y figure pas
misere-table-caption = Un tas seul ou un jeton seul, en version misère. La position est P quand elle a des options et que toutes sont N
column-options = Options
column-option-values = Leurs valeurs
column-mex = Issue, mex
no-options = aucune
graph-table-cut = Sur les { $count } positions du graphe, le tableau donne les { $shown } plus proches des jetons.
pattern-observed = Observé, mais non démontré : pour les tas jusqu’à { $most }, les valeurs sont périodiques, de période { $length }, à partir de la taille { $start }.
misere-too-long = En version misère, les valeurs ne suffisent pas pour ce jeu : le Solveur essaie donc toutes les suites de coups. Il le fait jusqu’à { $pieces } tas ou jetons, si la partie dure au plus { $moves } coups, et ne connaît pas la réponse au-delà.
