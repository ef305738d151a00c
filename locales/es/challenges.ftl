a-friend-elsewhere = Un amigo, por enlace
summary-link = { $start } · Amigo, por enlace
invite = Invitar
invite-remark = Juega con un amigo que está en otro lugar. Cada jugada se envía como un enlace.
send-your-move = Enviar tu jugada
send-invitation = Enviar la invitación
send-again = Reenviar
send-prompt = Envía tu jugada a tu amigo. Hasta entonces, puedes deshacerla.
move-then-send = Haz tu jugada y envíasela a un amigo. Cada jugada es un enlace.
invite-prompt = Empieza tu amigo. Envíale la invitación.
await-friend = Le toca a tu amigo, que responderá con otro enlace.
move-sent = Si el mensaje no se envió, reenvíalo o cópialo.
move-copied = Copiado. Pégalo en un mensaje para tu amigo.
copy-message = Copiar el mensaje
too-many-by-link = Tienes más de { $most } partidas por enlace sin terminar. ¿Cuáles sobran? Descártalas en «Tus partidas por enlace».
score-by-link = Tú: { $own }, tu amigo: { $other }
pending-heading = Tus partidas por enlace
pending-name = { $game }, jugada { $number }
pending-unsent = Sin enviar
clear-friends = Borrar partidas por enlace

letter-invites = Te reto a una partida: { $game }. { $ending }.
named-start = { $name } ({ $start })
letter-your-turn = Te toca:
letter-sender-wins = ¡Gané! Mira cómo fue o pídeme la revancha:
letter-receiver-wins = ¡Ganaste! Mira cómo fue o dame la revancha:

letter-own = Este es el enlace que enviaste tú. La partida se muestra tal como está ahora.
letter-older = Este es un enlace antiguo. La partida se muestra tal como está ahora.
letter-unseen = Este enlace tiene jugadas tuyas que no se hicieron en este navegador.
letter-contradicts = Este enlace no coincide con la partida que vio este navegador, que es la que se muestra.
letter-accept = Usar la del enlace
letter-cut = Este enlace está cortado o dañado, así que pueden faltar jugadas.
letter-cut-known = Este enlace está cortado o dañado. La partida se muestra como la vio este navegador por última vez: pídele a tu amigo que reenvíe el enlace.
letter-ask-again = Pídele a tu amigo que reenvíe el enlace.
letter-cut-title = Enlace dañado
which-player = ¿Qué jugador eres?
which-player-prompt = Esta dirección no lo dice. El primer jugador es quien abre la partida.
i-am-first = Primer jugador
i-am-second = Segundo jugador

daily = Retos de hoy
daily-summary =
    { $left ->
        [0] Listo por hoy.
        [one] { $left } posición por resolver.
       *[other] { $left } posiciones por resolver.
    }
daily-streak =
    { $days ->
        [0] { "" }
        [one] Racha: { $days } día.
       *[other] Racha: { $days } días.
    }
daily-task = Encuentra la jugada ganadora. Tienes un intento por reto.
daily-puzzle = Reto { $number } de { $count }
daily-locked = Verás las respuestas al final.
daily-next = Siguiente reto
daily-result = Ver el resultado
daily-score =
    { $right ->
        [one] { $right } acierto de { $count }
       *[other] { $right } aciertos de { $count }
    }
daily-answers = Las respuestas:
daily-missed = Incorrecto
daily-answer = { $mark } · { $heaps } · { $order }
daily-why = Ver por qué
daily-share = Compartir resultado
daily-shared = Retos de Nim, { $date }: { $score }
daily-yesterday = Terminar los de ayer
daily-new = Ya están los de hoy
clear-daily = Borrar retos anteriores y racha
