view-class = Séance en classe
class-place = Étape { $number } sur { $count }
class-previous = Précédent
class-next = Suivant
no-previous-step = C’est la première étape.
no-next-step = C’est la dernière étape.
class-starts = Départs au choix
play-again = Rejouer
teachers-note = Note de l’enseignant
no-note = Cette étape n’a pas de note.
class-traps = Pièges
trap-list = Les pièges : { $traps }.
class-sheet = Fiche à imprimer
pupils-link = Lien élèves
leave-lesson = Quitter
senders-words = Texte de l’auteur du lien, et non de ce site :
start-lesson = Lancer cette séance
edit-lesson = Adapter cette séance
plan-with-answers = Le déroulé, avec les réponses
plan-step = { $name } ({ $minutes } min)
start-joined = { $first } · { $second }
start-after-moves = { $start }, après le coup { $count }
start-amounts = Quantités : { $amounts }
start-computer =
    { $seat ->
        [second] Ordinateur ({ $level }), qui commence
       *[first] Ordinateur ({ $level })
    }
start-two-players = Deux joueurs
no-such-class-lesson = La séance « { $text } » n’existe pas. Choisissez-en une ci-dessous.
no-such-class-step = L’étape « { $text } » n’existe pas : voici la première. La dernière est l’étape { $count }.
lesson-link-empty = Ce lien a été coupé avant sa première étape. Demandez le lien entier.
lesson-link-cut = Ce lien a été coupé à l’étape { $number } sur { $count }. Demandez le lien entier.
lesson-steps-broken =
    { $steps ->
        [1] L’étape { $steps } de ce lien est illisible.
       *[other] Les étapes { $steps } de ce lien sont illisibles.
    }
lesson-title-broken = Le titre de ce lien est illisible.
step-is-lost = Cette étape manque dans le lien.
lesson-too-long-for-qr = Le lien élèves ne tient plus dans un QR code à partir de l’étape { $number }. Raccourcissez les questions, ou copiez le lien et envoyez-le.
lesson-link-is-long = Le lien élèves est trop long pour être tapé. Montrez son QR code, ou copiez-le et envoyez-le.
lesson-qr-is-dense = Ce code est dense : les élèves devront peut-être s’approcher pour le scanner.
view-editor = Éditeur de séance
editor-help = Une étape, c’est un jeu, une question pour la classe et une note pour vous. Préparez la partie sur la page Jouer, contre un ami si les élèves jouent en binômes. Appuyez sur Partager puis sur Copier le lien, et collez-le ici. Une séance compte au plus { $most } étapes, et votre brouillon reste dans ce navigateur.
draft-start-from = Partir de
draft-nothing = Une page blanche
draft-from-link = Ou partir du lien d’une de vos séances
draft-open = Ouvrir
not-a-lesson-link = Ce n’est pas le lien d’une séance. Le lien d’un jeu se colle dans une étape.
draft-replace-question = Cela remplacerait votre brouillon. Pour le garder, terminez-le d’abord et copiez votre lien, en bas de la page.
draft-keep = Garder mon brouillon
draft-replace = Le remplacer
draft-begun = Nouveau brouillon. Étapes : { $count }.
draft-title = Titre
draft-step-name = Étape { $number }
draft-links = Liens de la page Jouer, d’une fiche, d’un arbre du jeu ou d’une machine
draft-question = Question pour la classe
draft-note = Note pour vous
draft-grouped = Au Nim, montrer les pierres en groupes
draft-up = Monter
draft-down = Descendre
draft-remove = Retirer
draft-add = Ajouter une étape
draft-put-back = Rétablir l’étape { $number }
draft-step-moved = L’étape { $from } devient l’étape { $to }.
draft-step-removed = Étape { $number } retirée.
draft-links-heading = Mener la séance
copy-teachers-link = Copier votre lien
copy-pupils-link = Copier le lien élèves
draft-links-help = Votre lien contient toute la séance, notes comprises : conservez-le pour la mener ou la modifier plus tard. Le lien élèves ne contient aucune note. Les deux changent à chaque modification.
draft-step-fault = L’étape { $number } n’est pas prête. { $fault }
draft-needs-step = Une séance doit compter au moins une étape.
too-many-steps = Une séance compte au plus { $most } étapes.
step-needs-game = Il lui faut un lien copié depuis la page Jouer.
too-many-starts = Cela fait { $count } jeux, et une étape en compte au plus { $most }.
too-many-sheets = Une étape compte au plus une fiche.
too-many-pages = Une étape compte au plus un lien vers l’arbre du jeu ou la machine.
not-a-game-link = « { $text } » n’est pas un lien vers un jeu, une fiche, un arbre du jeu ou une machine. Ne collez que les liens.
game-link-fault = Le lien contenant « { $text } » est à corriger, car la page Jouer en dit ceci : { $fault }
start-is-over = Cette partie est terminée. Partagez-la sans les coups.
words-too-long =
    { $what ->
        [title] Le titre
        [question] La question
       *[note] La note
    } compte { $count } caractères, pour un maximum de { $most }.
