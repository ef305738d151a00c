rules-normal = normale
rules-misere = misère
stones = Pierres
matches = Allumettes
ending-normal =
    { $last ->
        [stones] La dernière pierre gagne
        [matches] La dernière allumette gagne
        [number] Qui dit { $last } gagne
       *[move] Le dernier coup gagne
    }
ending-misere =
    { $last ->
        [stones] La dernière pierre perd
        [matches] La dernière allumette perd
        [number] Qui dit { $last } perd
       *[move] Le dernier coup perd
    }
ending-misere-named =
    { $last ->
        [stones] La dernière perd (misère)
        [matches] La dernière perd (misère)
        [number] Qui dit { $last } perd (misère)
       *[move] Le dernier coup perd (misère)
    }
heaps-help = Jusqu’à 10 tas de 31, par exemple 2, 6, 7.
heap-reversal = Un tas est inversant quand sa valeur est 0 ou 1.
values-caption = Valeurs de Grundy en binaire

game-nim = Nim
nim-classic = Classique : 3, 4, 5
nim-four-heaps = Quatre tas : 1, 3, 5, 7
nim-five-heaps = Cinq tas : de 1 à 5
nim-odd-heaps = Trois tas impairs : 3, 5, 7
nim-rule =
    { $heaps ->
        [1] On en prend autant qu’on veut.
       *[other] On prend à volonté dans un seul tas.
    }
nim-intro =
    { $heaps ->
        [1] Au Nim, on en prend autant qu’on veut.
       *[other] Au Nim, on prend à volonté dans un tas.
    }
nim-goal =
    { $rules ->
        [misere] Qui prend la dernière perd.
       *[normal] Qui prend la dernière gagne.
    }
nim-part-rule = prendre à volonté
nim-objection = On ne prend que dans un tas, une fois par coup.
nim-caption = La somme de Nim est le XOR des tas : 1 sous chaque colonne qui a un nombre impair de uns.
nim-solve-help = On prend à volonté dans un seul tas. Par exemple 3{ "\u00A0" }4{ "\u00A0" }5 : jusqu’à 1000 tas de 10^18. Vous pouvez aussi coller une liste de problèmes.

game-subtraction = Soustraction
game-one-pile = Un seul tas, ou soustraction
subtraction-one-heap = 21, en prenant 1, 2 ou 3
subtraction-three-heaps = 5, 6, 7, en prenant 1, 3 ou 4
subtraction-rule =
    { $amounts ->
        [1] { $heaps ->
            [1] On en prend { $amounts } à la fois.
           *[other] On en prend { $amounts } dans un seul tas.
        }
       *[other] { $pieces ->
            [matches] { $heaps ->
                [1] On prend { $amounts } allumettes.
               *[other] On prend { $amounts } allumettes d’un même tas.
            }
           *[stones] { $heaps ->
                [1] On prend { $amounts } pierres.
               *[other] On prend { $amounts } pierres d’un même tas.
            }
        }
    }
subtraction-part-rule = prendre { $amounts }
subtraction-objection = Vous ne pouvez en prendre que { $amounts }.
subtraction-solve-help = Par exemple 21. Les quantités peuvent être une liste, un intervalle comme 1 à 10, ou encore : carrés, nombres premiers, puissances de deux. Les tas vont jusqu’à 10^18 si une période est trouvée.

game-race = Course
race-help = Un nombre de 2 à 100.
race-short = À 21, en ajoutant 1, 2 ou 3
race-middle = À 23, en ajoutant de 1 à 4
race-long = À 100, en ajoutant de 1 à 10
race-rule = On ajoute un nombre ({ $amounts }) au total.
race-objection = Vous ne pouvez ajouter que { $amounts }.

game-wythoff = Jeu de Wythoff
wythoff-help = Deux tas de 31 au plus, par exemple 8, 12.
wythoff-small = Petit : 5, 7
wythoff-medium = Moyen : 9, 14
wythoff-large = Grand : 20, 31
wythoff-rule = On prend à volonté dans un tas, ou le même nombre dans les deux.
wythoff-part-rule = dans un tas, ou autant dans les deux
wythoff-objection = Prenez dans un seul tas, ou le même nombre dans les deux.
wythoff-reversal = Les paires inversantes sont 0 et 0, 0 et 1, 1 et 2, 2 et 2.
wythoff-solve-help = On prend dans un seul tas, ou le même nombre dans les deux. Par exemple 10 17 : deux tas de 10^18 au plus.

game-turtles = Jeu des tortues
turtles-help = Jusqu’à 15 pièces, par exemple FPPF (F pour face, P pour pile).
turtles-seven = Sept pièces
turtles-eleven = Onze pièces
turtles-fifteen = Quinze pièces
turtles-rule = On retourne une pièce côté face et, si l’on veut, une autre plus à gauche.
turtles-part-rule = une face, voire une pièce à gauche
turtles-objection = Retournez une ou deux pièces ; la plus à droite doit être côté face.
turtles-reversal = Une rangée est inversante quand les pièces 2 et 3 montrent le même côté, 4 et 5 aussi, et ainsi de suite.
turtles-solve-help = Par exemple FPPF (F pour face, P pour pile). Jusqu’à 15 pièces, en partant de la gauche.

game-mixed = Mixte
mixed-help = Jusqu’à 6 sous-jeux, par exemple n5-s7x1x3-w3x5-cHTH (H pour face, T pour pile). Le Guide les explique.
mixed-one-of-each = Un de chaque
mixed-nim-and-coins = Nim et pièces
mixed-larger = Un de chaque, en plus grand
mixed-rule = On joue dans un seul sous-jeu, selon sa règle.
mixed-caption = Chaque sous-jeu équivaut à un tas de Nim dont la taille est sa valeur de Grundy
mixed-misere-caption = La valeur de chaque sous-jeu, et s’il est inversant
