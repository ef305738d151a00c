words-plain =
    le, la, les, l, il, y, a, de, d, du, des, avec, dans, en, sur, pour, sont, est, ont, ce, cette, ces, suivant,
    suivants, suivante, suivantes, soit, soient, on, considère, considérons, contient, contiennent, contenant,
    comporte, comportent, comportant, respectivement, qui, quel, quels, gagne, résoudre, résolvez, trouver,
    trouvez, trouve, tous, coup gagnant, coups gagnants, vous, tu, je, j, ai, nous, mon, mes, commence,
    commences, commencez, départ, joue, jouer, premier joueur
words-heaps = piles, paquets, rangées, rangees, lignes
words-size = taille, tailles, effectif, effectifs, longueur, hauteur, nombre, nombre de, nombre d
words-case =
    cas, problème, problèmes, probleme, exercice, exercices, ex, exemple, exemples, question, position,
    positions, énigme, test, manche, partie, parties, semaine, feuille, fiche, devoir, devoirs, page, tableau
words-game = jeu, jeux
words-index = no, n°, nº, id, index, indice, numéro, numero, nom
words-input = entrée, entree, exemple d'entrée, données, input, sample input, stdin
words-output =
    sortie, exemple de sortie, sortie attendue, résultat, resultat, résultats, résultat attendu, réponse,
    reponse, réponses, reponses, solution, explication, corrigé, corrige, gagnant, output, sample output,
    expected output, answer, answers, explanation
words-total = total, somme, en tout, somme de nim, xor, valeur de grundy
words-normal = normal, normale, version normale, jeu normal
words-misere = misère, misere, version misère, jeu misère, qui perd gagne, le dernier perd
words-rules =
    dernier*, dernièr*, perd*, celui, celle, peut, peuvent, pouvez, doit, doivent, devez, seul*, uniquement, ne,
    pas, jamais, sauf, si, mais, ou, moins, maxim*, min, minim*, limit*, exactement, règle*, regle*, varia*,
    version, invers*, anti, contraire, autoris*, permis*, interdit*, coup, coups, tour, tours, par, prise*,
    retrait*, soustra*, divis*, sépar*, couper, passer, sol, adjacent*, pair, pairs, impair*, moitié, double*,
    fois, joueurs, quantités, quantites, nombre de tas, dizaine*, douzaine*, vingtaine*, cent, cents, centaine*,
    mille, millier*, million*, milliard*, plusieurs, beaucoup, quelques, environ, vide, manquant*, inconnu*,
    néant, neant, nd, na, erreur, binaire*, hexa*, base
words-amounts = s, prendre, prise, prises, retirer, retraits, quantités, quantites, coups, ensemble
