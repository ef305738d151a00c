a-friend-elsewhere = Un ami à distance, par lien
summary-link = { $start } · Un ami, par lien
invite = Inviter
invite-remark = Jouez avec un ami à distance. Chaque coup s’envoie sous forme de lien.
send-your-move = Envoyer le coup
send-invitation = Envoyer l’invitation
send-again = Renvoyer
send-prompt = Envoyez le coup à votre ami. D’ici là, vous pouvez l’annuler.
move-then-send = Jouez, puis envoyez votre coup à un ami. Chaque coup est un lien.
invite-prompt = Votre ami commence. Envoyez-lui l’invitation.
await-friend = C’est à votre ami de jouer. Il vous répondra par un lien.
move-sent = Si le message n’est pas parti, renvoyez-le ou copiez-le.
move-copied = Copié. Collez-le dans un message à votre ami.
copy-message = Copier le message
too-many-by-link = Vous avez plus de { $most } parties par lien inachevées. Lesquelles supprimer ? Faites le tri dans « Vos parties par lien ».
score-by-link = Vous : { $own }, votre ami : { $other }
pending-heading = Vos parties par lien
pending-name = { $game }, coup { $number }
pending-unsent = Pas encore envoyé
clear-friends = Effacer les parties par lien

letter-invites = Tu fais une partie avec moi ? { $game }. { $ending }.
named-start = { $name } ({ $start })
letter-your-turn = À toi :
letter-sender-wins = J’ai gagné ! Revois la partie, ou demande ta revanche :
letter-receiver-wins = Tu as gagné ! Revois la partie, ou accorde-moi une revanche :

letter-own = C’est le lien que vous avez envoyé. Voici où en est la partie.
letter-older = C’est un ancien lien. Voici où en est la partie.
letter-unseen = Ce lien contient des coups à vous qui n’ont pas été joués dans ce navigateur.
letter-contradicts = Ce lien ne correspond pas à la partie connue de ce navigateur, qui est affichée ici.
letter-accept = Garder la partie du lien
letter-cut = Ce lien est tronqué ou abîmé : il peut manquer des coups.
letter-cut-known = Ce lien est tronqué ou abîmé. Voici la partie telle que ce navigateur l’a vue en dernier : demandez à votre ami de renvoyer le lien.
letter-ask-again = Demandez à votre ami de renvoyer le lien.
letter-cut-title = Lien abîmé
which-player = Quel joueur êtes-vous ?
which-player-prompt = Cette adresse ne le dit pas. Le premier joueur est celui qui ouvre la partie.
i-am-first = Premier joueur
i-am-second = Second joueur

daily = Énigmes du jour
daily-summary =
    { $left ->
        [0] Terminé pour aujourd’hui.
        [one] { $left } position à tenter.
       *[other] { $left } positions à tenter.
    }
daily-streak =
    { $days ->
        [0] { "" }
        [one] Série : { $days } jour.
       *[other] Série : { $days } jours.
    }
daily-task = Trouvez le coup gagnant. Vous avez un seul essai par énigme.
daily-puzzle = Énigme { $number } sur { $count }
daily-locked = Les réponses viennent à la fin.
daily-next = Énigme suivante
daily-result = Voir le résultat
daily-score =
    { $right ->
        [one] { $right } bonne réponse sur { $count }
       *[other] { $right } bonnes réponses sur { $count }
    }
daily-answers = Les réponses :
daily-missed = Manqué
daily-answer = { $mark } · { $heaps } · { $order }
daily-why = Voir pourquoi
daily-share = Partager le score
daily-shared = Énigmes de Nim, { $date } : { $score }
daily-yesterday = Finir celles d’hier
daily-new = Celles du jour sont prêtes
clear-daily = Effacer les énigmes passées et la série
