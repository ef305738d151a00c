a-friend-elsewhere = Ein Freund, per Link
summary-link = { $start } · Freund, per Link
invite = Einladen
invite-remark = Spiele gegen einen Freund, der woanders ist. Jeden Zug sendest du als Link.
send-your-move = Zug senden
send-invitation = Einladung senden
send-again = Erneut senden
send-prompt = Sende deinem Freund den Zug. Bis dahin kannst du ihn zurücknehmen.
move-then-send = Mach deinen Zug und sende ihn einem Freund. Jeder Zug ist ein Link.
invite-prompt = Dein Freund fängt an. Sende ihm die Einladung.
await-friend = Dein Freund ist dran und antwortet mit einem eigenen Link.
move-sent = Falls die Nachricht nicht verschickt wurde, sende sie noch einmal oder kopiere sie.
move-copied = Kopiert. Füge es in eine Nachricht an deinen Freund ein.
copy-message = Nachricht kopieren
too-many-by-link = Du hast mehr als { $most } offene Partien per Link. Welche können weg? Verwirf sie unter „Deine Partien per Link“.
score-by-link = Du: { $own }, dein Freund: { $other }
pending-heading = Deine Partien per Link
pending-name = { $game }, Zug { $number }
pending-unsent = Noch nicht gesendet
clear-friends = Partien per Link löschen

letter-invites = Spielst du „{ $game }“ gegen mich? { $ending }.
named-start = { $name } ({ $start })
letter-your-turn = Du bist dran:
letter-sender-wins = Ich habe gewonnen! Sieh dir die Partie an oder fordere Revanche:
letter-receiver-wins = Du hast gewonnen! Sieh dir die Partie an oder gib mir Revanche:

letter-own = Diesen Link hast du selbst gesendet. Du siehst den aktuellen Stand der Partie.
letter-older = Das ist ein älterer Link. Du siehst den aktuellen Stand der Partie.
letter-unseen = Dieser Link enthält Züge von dir, die nicht in diesem Browser gemacht wurden.
letter-contradicts = Dieser Link passt nicht zu der Partie, die dieser Browser kennt und hier zeigt.
letter-accept = Partie aus dem Link nehmen
letter-cut = Dieser Link ist abgeschnitten oder beschädigt. Es können also Züge fehlen.
letter-cut-known = Dieser Link ist abgeschnitten oder beschädigt. Du siehst den letzten Stand, den dieser Browser kennt. Bitte deinen Freund, den Link noch einmal zu senden.
letter-ask-again = Bitte deinen Freund, den Link noch einmal zu senden.
letter-cut-title = Beschädigter Link
which-player = Welcher Spieler bist du?
which-player-prompt = Diese Adresse sagt es nicht. Der erste Spieler ist, wer die Partie eröffnet.
i-am-first = Erster Spieler
i-am-second = Zweiter Spieler

daily = Tagesrätsel
daily-summary =
    { $left ->
        [0] Für heute geschafft.
        [one] { $left } Stellung wartet auf dich.
       *[other] { $left } Stellungen warten auf dich.
    }
daily-streak =
    { $days ->
        [0] { "" }
        [one] Serie: { $days } Tag.
       *[other] Serie: { $days } Tage.
    }
daily-task = Finde den Gewinnzug. Du hast jeweils einen Versuch.
daily-puzzle = Rätsel { $number } von { $count }
daily-locked = Die Lösungen kommen am Ende.
daily-next = Nächstes Rätsel
daily-result = Zum Ergebnis
daily-score = { $right } von { $count } richtig
daily-answers = Die Lösungen:
daily-missed = Daneben
daily-answer = { $mark } · { $heaps } · { $order }
daily-why = Warum?
daily-share = Ergebnis teilen
daily-shared = Nim-Rätsel, { $date }: { $score }
daily-yesterday = Die von gestern beenden
daily-new = Neue Rätsel sind da
clear-daily = Frühere Rätsel und Serie löschen
