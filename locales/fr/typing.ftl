type-a-move = Taper un coup
typing-example =
    { $board ->
        [coins] pièce : { $number }
        [heap] combien : { $number }
        [track] combien ajouter : { $number }
        [mixed] rangée, nombre : { $row } { $number }
       *[heaps] tas, nombre : { $row } { $number }
    }
typing-help =
    { $board ->
        [coins] Tapez le numéro d’une ou deux pièces, par exemple « { $number } ».
        [heap] Tapez combien vous en prenez, par exemple « { $number } ».
        [track] Tapez combien vous ajoutez, par exemple « { $number } ».
        [mixed] Tapez la rangée, puis le nombre de pierres ou le numéro de la pièce, par exemple « { $row } { $number } ».
       *[heaps] Tapez le tas, puis combien vous en prenez, par exemple « { $row } { $number } ».
    }
typing-both =
    { $heaps ->
        [2] Pour prendre dans les deux tas, tapez « { $count } dans chaque tas ».
       *[other] Pour prendre dans les deux tas d’une paire, tapez « { $count } dans les tas { $first } et { $second } ».
    }
typing-two-coins =
    { $rows ->
        [1] Pour deux pièces, tapez « { $first } { $second } ».
       *[other] Pour deux pièces, tapez « { $row } { $first } { $second } ».
    }
typing-total = Pour donner plutôt le total, tapez « dire { $total } ».
typing-commands =
    { $hints ->
        [off] Vous pouvez aussi taper position, dernier, annuler, rétablir ou aide.
       *[on] Vous pouvez aussi taper position, dernier, annuler, rétablir, indice, pourquoi ou aide.
    }
not-part-of-a-move = « { $text } » ne fait pas partie d’un coup.

words-numbers =
    zéro/zero, un/une/un seul/une seule, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze,
    treize, quatorze, quinze, seize, dix-sept, dix-huit, dix-neuf, vingt
words-tens = trente, quarante, cinquante, soixante, soixante-dix/septante, quatre-vingts/quatre-vingt/huitante, quatre-vingt-dix/nonante
words-ordinals = premier/première/premiere, deuxième/deuxieme/second/seconde, troisième/troisieme, quatrième/quatrieme, cinquième/cinquieme, sixième/sixieme, septième/septieme, huitième/huitieme, neuvième/neuvieme, dixième/dixieme
words-ordinal-endings = er, re, ère, ere, e, è, ème, eme, ième, ieme, nd, nde, ᵉ, ᵉʳ, ʳᵉ
words-article = un, une, un seul, une seule
words-all = tout, toute, tous, toutes, en entier, vider, vide, videz
words-both =
    chaque, chacun, chacune, les deux, des deux, aux deux, les 2 tas, des 2 tas, aux 2 tas, chaque côté,
    chaque cote, partout, chacun des tas, chacun des deux tas, chacun des 2 tas, des deux côtés, des deux cotes,
    à chaque, a chaque
words-and = et
words-or = ou
words-to = à, a, jusqu'à, jusqu'a
words-from = dans, de, d, du, des, sur, depuis, au
words-heap =
    tas, rangée, rangées, rangee, rangees, rang, rangs, ligne, lignes, paquet, paquets, la pile, piles, t, r,
    à la rangée, à la ligne
words-take =
    prendre, prends, prend, prenez, pris, retirer, retire, retires, retirez, enlever, enlève, enleve, enlèves,
    enleves, enlevez, ôter, oter, ôte, ote, ôtez, otez, retiré, enlevé, ôté, supprimer, supprime, supprimez,
    vais prendre, vais retirer, vais enlever, p, prends en, retires en, enlèves en, prenez en, retirez en,
    enlevez en, enleves en, vais en prendre, vais en retirer, vais en enlever, j'en prends, j'en retire,
    j'en enlève, j'enlève, j'enleve, je prends, je retire
words-flip = retourner, retourne, retournes, retournez, tourner, tourne, tournez, retourné, vais retourner
words-add =
    ajouter, ajoute, ajoutes, ajoutez, rajouter, rajoute, rajoutez, ajouté, vais ajouter, avancer de, avance de,
    avancez de, plus, +, monter de, monte de, montez de
words-say = dire, dis, dit, dites, atteindre, atteins, atteignez, compter, compte, comptez, aller, vais, va, allez, monter à, monte à, montez à, monter a, monte a, montez a
words-stones = pierre, pierres, caillou, cailloux, allumette, allumettes, bâtonnet, bâtonnets, batonnet, batonnets, bâton, bâtons, baton, batons, jeton, jetons, pion, pions, bille, billes, graine, graines, quille, quilles, objet, objets
words-coins = pièce, pièces, piece, pieces, tortue, tortues
words-heads = face, faces
words-tails = pile
words-head-letters = f
words-tail-letters = p
words-the = le, la, les, l
words-opening = je, j, on, en, ai, veux, voudrais
words-please = merci, svp, stp, s'il vous plaît, s'il vous plait, s'il te plaît, s'il te plait
words-particle = côté pile
words-numbered = numéro, numero, numéros, numeros, n°, nº, no, #

words-squares = carrés, carres, carré, carre, les carrés, les carres, nombres carrés, nombres carres, carrés parfaits, carres parfaits
words-primes = nombres premiers, nombre premier, les nombres premiers, premiers
words-powers = puissances de deux, puissances de 2, puissance de deux, puissance de 2, les puissances de deux, les puissances de 2, puissances

words-position = p, position, tas
words-last = l, dernier, dernier coup
words-undo = u, annuler, annule, annulez
words-redo = r, rétablir, retablir, rétablis, retablis, rétablissez, retablissez, refaire
words-hint = indice
words-explain = pourquoi, expliquer, explication
words-keys = ?, aide, touches
words-go-first = premier, première, premiere, en premier, jouer en premier, je commence, commencer
words-go-second = second, seconde, deuxième, deuxieme, en second, en deuxième, en deuxieme, jouer en second, aucun, aucun coup, aucun coup gagnant, aucun ne gagne

not-a-number = « { $text } » n’est pas un nombre.
not-digits = « { $text } » doit s’écrire uniquement en chiffres.
negative = « { $text } » est négatif.
fraction = « { $text } » n’est pas un nombre entier.
too-large = « { $text } » dépasse la limite de { $most }.
not-one-number = Il faut un seul nombre.
two-readings = « { $text } » peut se lire comme un seul nombre ou comme plusieurs. Écrivez chaque nombre d’un seul tenant, comme 1000, et séparez les nombres par une espace.
range-or-pair = Voulez-vous dire toutes les quantités de { $from } à { $to }, ou seulement ces deux-là ? Tapez « { $from } à { $to } » ou « { $from }, { $to } ».
not-a-range = « { $text } » n’est pas un intervalle comme 1 à 10, ou 1, 3, …, 9.
not-coins = « { $text } » n’est pas une rangée de F (face) et de P (pile).
not-a-part = « { $text } » n’est pas un sous-jeu comme n5, s7x1x3, w3x5 ou cHTH.
not-a-pair = Le jeu de Wythoff se joue avec 2 tas, pas { $count }.
not-a-choice = « { $text } » ne convient pas : il faut { $choices }.
too-many-heaps = Il y a { $count } tas, et le maximum est de { $most }.
too-many-parts = Il y a { $count } sous-jeux, et le maximum est de { $most }.
too-many-cases = Il y a { $count } cas, et le maximum est de { $most }.
no-heaps = Il n’y a aucun tas.
no-amounts = Il n’y a aucune quantité.
no-legal-move = Ce départ ne permet aucun coup.
zero-amount = 0 n’est pas une quantité que l’on peut prendre.
bad-amount = Une quantité doit être comprise entre 1 et { $most } ; { $amount } ne convient pas.
not-one-target = Une course n’a qu’une cible.
bad-target = La cible doit être comprise entre { $least } et { $most } ; { $target } ne convient pas.
coin-count = Une rangée compte de 1 à { $most } pièces, pas { $count }.
given-twice = Il est donné deux fois.

link-fault = Le paramètre « { $name } » du lien pose problème. { $fault } Valeur retenue : { $used }.
link-stray = Le paramètre « { $name } » du lien a été ignoré : il ne s’applique pas à ce jeu ({ $game }).
link-unknown = Le paramètre « { $name } » du lien a été ignoré : il n’a pas de sens ici.
link-no-game = Le lien n’a pas de paramètre « { $name } ». Valeur retenue : { $used }.
link-too-many-games = Le lien contient plus de { $most } jeux, le maximum pour une somme. Les autres ont été ignorés.
link-hides-view = Ce lien masque les réponses ; il n’ouvre donc pas la page « { $view } ».
link-moves-from-random = Le paramètre « moves » du lien a été ignoré : le départ est tiré au hasard.
link-illegal-move = Paramètre « moves » du lien : le coup { $number }, « { $text } », n’est pas permis. La partie s’arrête juste avant.
