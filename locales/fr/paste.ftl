words-plain =
    le, la, les, l, il, y, a, de, d, du, des, avec, dans, en, sur, pour, sont, est, ont, ce, cette, ces, suivant,
    suivants, suivante, suivantes, soit, soient, on, considère, considérons, contient, contiennent, contenant,
    comporte, comportent, comportant, respectivement, qui, quel, quels, gagne, résoudre, résolvez, trouver, trouvez,
    trouve, tous les coups gagnants, coup gagnant, coups gagnants, vous, tu, je, j, ai, nous, mon, mes, commence,
    commences, commencez, départ, joue, jouer, premier joueur, voici, dispose, disposons, disposez, avons, avez,
    considérez, considere, resoudre, résous, quelle, initial, initiale, initiaux, initiales, initialement,
    au départ, au début, depart, est-elle gagnante, est-elle perdante, a-t-il, une stratégie gagnante,
    stratégie gagnante
words-heaps = piles, paquets, rangées, rangees, lignes
words-size =
    taille, tailles, effectif, effectifs, longueur, hauteur, nombre, nombre de, nombre d, nb, nb de, nb d, nbre,
    nbre de, nbre d
words-case =
    cas, problème, problèmes, probleme, exercice, exercices, ex, exemple, exemples, question, position, positions,
    énigme, test, manche, partie, parties, semaine, feuille, fiche, devoir, devoirs, page, tableau, exo, exos,
    questions, situation, situations, configuration, configurations, enigme, énigmes, défi, activité, séance, td,
    tp, dm
words-game = jeu, jeux
words-index =
    no, n°, nº, id, index, indice, numéro, numero, nom, num, prénom, prenom, élève, eleve, élèves, équipe,
    equipe, binôme
words-input = entrée, entree, exemple d'entrée, données, input, sample input, stdin
words-output =
    sortie, exemple de sortie, sortie attendue, résultat, resultat, résultats, résultat attendu, réponse,
    reponse, réponses, reponses, solution, explication, corrigé, corrige, gagnant, output, sample output,
    expected output, answer, answers, explanation
words-total = total, somme, en tout, somme de nim, xor, valeur de grundy
words-normal = normal, normale, version normale, jeu normal
words-misere =
    misère, misere, version misère, jeu misère, qui perd gagne, le dernier perd, à qui perd gagne, qui gagne perd,
    version misere, mode misère, variante misère
words-rules =
    dernier*, dernièr*, perd*, celui, celle, peut, peuvent, pouvez, doit, doivent, devez, seul*, ne, pas, jamais,
    sauf, si, mais, ou, moins, maxim*, min, minim*, limit*, exactement, règle*, regle*, varia*, version, invers*,
    anti, contraire, autoris*, permis*, coup, coups, tour, tours, par, prise*, retrait*, soustra*, divis*, sépar*,
    passer, sol, adjacent*, pair, pairs, impair*, moitié, fois, joueurs, quantités, quantites, nombre de tas,
    dizaine*, douzaine*, vingtaine*, cent, cents, centaine*, mille, millier*, million*, milliard*, plusieurs,
    beaucoup, quelques, environ, vide, manquant*, inconnu*, néant, neant, nd, na, erreur, binaire*, hexa*, base,
    derniere*, ultime*, final*, fini*, termin*, défaite*, defaite*, fatal*, empoisonn*, envers, renvers*, rebours,
    opposé*, boyard, fouras, max, au plus, jusqu*, plafon*, borné*, unique*, sans, interdi*, défense, défendu*,
    oblig*, contrainte*, impos*, permet*, consigne*, prenant, retirant, enlevant, prélev*, prélèv*, prelev*, pioch*,
    partag*, scind*, separ*, coupe*, coupé*, découp*, fusion*, déplac*, deplac*, passe, voisin*, consécuti*,
    consecuti*, contigu*, paire, paires, demi*, moitie, tiers, quart, doubl*, tripl*, multipl*, circulaire*, cercle,
    glouton*, poker, course, huitaine*, quinzaine*, trentaine*, quarantaine*, cinquantaine*, soixantaine*, vides,
    idem, octal*, nombre de piles, nombre de rangées, nombre de lignes, nombre de paquets, nb de tas, nb tas,
    nbre de tas, jeu de quilles, jeu des quilles
words-amounts = s, prendre, prise, prises, retirer, retraits, quantités, quantites, coups, ensemble
