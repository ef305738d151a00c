### French glossary. The player is "vous"; chat messages to a friend and worksheets use "tu".
### Texts shared by the screen and a worksheet (the rules, drill-ask-seat) are impersonal.
### heap, pile: tas · row: rangée · stone: pierre · match: allumette · board: plateau
### coin: pièce · heads: face (F) · tails: pile (P) · flip: retourner
### move: coup · a game played: partie · a kind of game: jeu · part: sous-jeu · round: échange
### take: prendre · pick: choisir · amounts: quantités · target: cible · slip: erreur
### trap: piège · won, lost position: gagnante, perdante · trick: astuce · hint: indice
### paired: apparié · unpaired: sans paire · single stone: pierre isolée
### nim-sum: somme de Nim · Grundy value: valeur de Grundy · reversing: inversant
### Play, Games, Learn, Solve: Jouer, Jeux, Leçons, Solveur · Explain: Explication
### Review: Analyse · Present: Projection · worksheet: fiche · key: corrigé
### path: parcours · chapter: chapitre · step: étape · drill: entraînement · in a row: d’affilée
### habit: manie · clue (to a habit, unlike a hint): piste
### Fox, Heron, Badger, Owl: Renard, Héron, Blaireau, Hibou, with "le" in a sentence
### ladder: échelle · rung: échelon · puzzle: énigme · Turning Turtles: jeu des tortues
### option: option · mex: le mex · P-position, N-position: P-position, N-position · outcome: issue
### normal, misère play: version normale, version misère · induction: récurrence · proof: démonstration
### fact: fait · large heap: grand tas · sum of games: somme de jeux · graph: graphe · token: jeton
### less, greater than: strictement inférieur, supérieur à (never bare) · exactly when: si et seulement si
### game tree: arbre du jeu · mark: marquer · join: fusionner · cup: gobelet · bead: perle · draw (a bead): tirer

sentence = { $text }.
list-comma = { ", " }
list-semicolon = { " ; " }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
list-range = { $from } à { $to }

site-name = Nim
site-title = Jeu de Nim : jouez, puis comprenez comment gagner
page-title = { $view } · Nim
site-description = Prenez des pierres et tâchez d’avoir la dernière. Jouez au jeu de Nim contre un ami ou un ordinateur parfait, voyez pourquoi un coup gagne et apprenez à gagner sans aide.
app-description = Jouez au jeu de Nim contre un ami ou un ordinateur parfait, et comprenez pourquoi un coup gagne.
preview-title = Jeu de Nim : saurez-vous prendre la dernière pierre ?
preview-picture = Des rangées de pierres claires sur un tapis vert
views = Rubriques
view-play = Jouer
view-games = Jeux
view-learn = Leçons
view-solve = Solveur
view-guide = Guide
footer = Logiciel libre sous licence MIT, sans garantie. Rien de ce que vous faites ici ne sort de votre navigateur.
source-code = Code source

languages = Langue
language-name = Français
language-offer = Jouer en français
language-direction = ltr
translation-note = Cette traduction a été faite par un modèle d’IA, et aucune personne de langue maternelle française ne l’a vérifiée.

loading = Mise en place des pierres…
loading-heard = C’est noté. Le jeu est presque prêt…
needs-script = Le jeu a besoin de JavaScript et de WebAssembly, or JavaScript est désactivé.
too-old = Ce navigateur est trop ancien : le jeu demande Safari 16.4, Chrome 109, Firefox 115 ou une version plus récente.
needs-wasm = Ce navigateur n’a pas WebAssembly, dont le jeu a besoin.
read-the-guide = Vous pouvez tout de même lire le Guide.
load-failed = Impossible de charger le jeu.
cause-offline = Vérifiez votre connexion.
cause-host = Le serveur a répondu par une erreur. Réessayez dans un instant.
cause-damaged = Les fichiers sont arrivés incomplets.
load-slow = Le jeu met du temps à se charger. Vous pouvez attendre ou réessayer.
page-altered = Le jeu ne peut pas fonctionner sur cette page. Une extension du navigateur ou le serveur l’a peut-être modifiée.
not-found = Il n’y a pas de page à cette adresse.
language-offline = Cette page n’est pas encore enregistrée sur cet appareil. Il faut une connexion la première fois que vous choisissez une langue.
go-back = Retour
retry = Réessayer
site-outdated = Le site a changé depuis l’ouverture de cette page. Rechargez-la pour continuer ; votre partie est conservée.
reload = Recharger la page

share = Partager
share-dialog = Partager cette partie
share-link = Lien
send-link = Envoyer…
copy-link = Copier le lien
copy-result = Copier le résultat
link-copied = Lien copié.
result-copied = Résultat copié.
copy-refused = Le navigateur a refusé la copie. Le texte est déjà sélectionné.
text-to-copy = Texte à copier
include-moves = Inclure les coups déjà joués
hide-answers = Masquer les réponses dans ce lien
qr-code = QR code
qr-code-dialog = QR code du lien
qr-code-picture = QR code du lien ci-dessous
qr-code-drawing = Création du code…
qr-code-failed = Impossible de charger le QR code.
qr-code-too-long = Ce lien est trop long pour un QR code.
not-sent = Rien n’a été envoyé. Réessayez, ou copiez plutôt le texte.
shared-win-by-seat =
    { $seat ->
        [first] Le premier joueur
       *[second] Le second joueur
    } a gagné en { $moves } { $moves ->
        [one] coup
       *[other] coups
    }.
close = Fermer
shared-win =
    { $who ->
        [you] J’ai
        [computer] L’ordinateur a
        [friend] Mon adversaire a
       *[other] { $who } a
    } gagné en { $moves } { $moves ->
        [one] coup
       *[other] coups
    }.
shared-still-playing =
    { $moves ->
        [one] Partie en cours, après { $moves } coup.
       *[other] Partie en cours, après { $moves } coups.
    }
shared-start = { $game } : { $heaps }.
shared-start-with-amounts = { $game } : { $heaps } (quantités permises : { $amounts }).
shared-against =
    { $seat ->
        [first] { $ending }. Contre le niveau { $level }, en jouant en premier.
       *[second] { $ending }. Contre le niveau { $level }, en jouant en second.
    }
shared-between-friends = { $ending }. Partie entre amis.
shared-score = Cette session : { $score }.

storage-refused =
    { $what ->
        [wins] Vos victoires ne sont pas enregistrées : le stockage de ce navigateur est bloqué ou plein.
        [ladder] Les échelons gravis ne sont pas enregistrés : le stockage de ce navigateur est bloqué ou plein.
        [daily] Vos énigmes et votre série ne sont pas enregistrées : le stockage de ce navigateur est bloqué ou plein.
        [friends] Vos parties par lien ne sont pas enregistrées : le stockage de ce navigateur est bloqué ou plein.
        [unfinished] Vos parties inachevées ne sont pas enregistrées : le stockage de ce navigateur est bloqué ou plein.
        [places] Votre avancement n’est pas enregistré : le stockage de ce navigateur est bloqué ou plein.
        [draft] Votre brouillon n’est pas enregistré : le stockage de ce navigateur est bloqué ou plein. Copiez votre lien avant de quitter la page.
       *[lessons] Vos étapes du parcours ne sont pas enregistrées : le stockage de ce navigateur est bloqué ou plein.
    }
storage-unreadable =
    { $what ->
        [wins] Impossible de lire vos victoires enregistrées : le compte repart de zéro.
        [ladder] Impossible de lire les échelons gravis : vous repartez du bas de l’échelle.
        [daily] Impossible de lire vos énigmes passées : la série repart de zéro.
        [friends] Impossible de lire vos parties par lien. Chacune s’ouvre encore avec son dernier lien.
        [unfinished] Impossible de lire vos parties inachevées.
        [places] Impossible de lire votre avancement dans chaque étape du parcours.
        [draft] Impossible de lire votre brouillon.
       *[lessons] Impossible de lire les étapes terminées du parcours : le compte repart de zéro.
    } L’ancien texte n’est pas perdu : il est déplacé sous « { $key }.copy » dans le stockage de ce navigateur.
game-not-saved = Recharger la page effacerait la partie en cours : cet onglet ne peut pas l’enregistrer.
clear-wins = Effacer les victoires
clear-cancel = Les garder
clear-confirm = Oui, les effacer pour de bon
cleared = C’est effacé.
clear-refused = Le navigateur a refusé : rien n’a été effacé.

backup-link = Garder une copie de votre progression
backup-heading = Votre progression
backup-help = Vos victoires, étapes du parcours, énigmes du jour et parties par lien ne sont conservés que dans ce navigateur. Une sauvegarde est un fichier qui permet de les transférer vers un autre appareil, ou vers l’appli ajoutée à l’écran d’accueil d’un iPhone, qui démarre vide. La restauration les ajoute aux données déjà présentes.
back-up = Sauvegarder
restore = Restaurer
backed-up = Cherchez { $name } dans vos téléchargements.
restored = Restauration terminée. La sauvegarde a été fusionnée avec les données déjà présentes.
restore-nothing-new = Ce navigateur a déjà tout ce que contient la sauvegarde.
restore-unsaved = La sauvegarde n’a pas pu être entièrement enregistrée : le stockage de ce navigateur est bloqué ou plein. Gardez le fichier et relancez la restauration plus tard.
backup-too-large = Ce fichier dépasse { $megabytes } Mo : ce n’est pas une sauvegarde.
backup-unopened = Le navigateur n’a pas pu ouvrir ce fichier.
backup-other-file = Ce fichier n’est pas une sauvegarde de ce site.
backup-damaged = Cette sauvegarde est abîmée ou incomplète.
backup-later = Cette sauvegarde vient d’une version plus récente du site. Rechargez la page une fois en ligne, puis réessayez.
backup-unchanged = Rien n’a été modifié.
