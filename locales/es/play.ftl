new-game = Nueva partida
undo = Deshacer
redo = Rehacer
hint = Pista
show-move = Ver la jugada ganadora
resume-last = Retomar la anterior
computer-starts = Que empiece la máquina
unfinished-games = Partidas sin terminar ({ $count })
against-computer = Máquina, { $level }
too-many-unfinished = Tienes más de { $most } partidas sin terminar. ¿Cuáles sobran? Descártalas en «Partidas sin terminar».
drop = Descartar
drop-named = Descartar: { $name } { $time }
drop-all = Descartar todas
dropped = Hecho.
back-to-board = Volver a la partida

summary-start = { $game } { $heaps }
summary-race = Carrera al { $target }
summary-random = { $game }, al azar
summary-computer = { $start } · Máquina, { $level }
summary-friend = { $start } · Un amigo
setup-open = Cambiar
setup-close = Listo
field-game = Juego
field-start =
    { $field ->
       *[heaps] Montones
        [coins] Monedas
        [parts] Partes
        [to] Meta
    }
field-custom =
    { $field ->
       *[heaps] Tus montones
        [coins] Tus monedas
        [parts] Tus partes
        [to] Tu meta
    }
field-amounts = Cantidades
field-pieces = Piezas
field-rules = Reglas
field-opponent = Rival
field-level = Nivel
field-seat = Juegas
set = Usar
start-random = Al azar
start-custom = A medida
a-friend = Un amigo
level-easy = Fácil
level-medium = Medio
level-perfect = Perfecto
seat-first = Primero
seat-second = Segundo
help-on = Respuestas visibles
help-off = Respuestas ocultas
game-unchanged = La partida sigue igual.

fact-turn = Turno
fact-move = Jugada
fact-stones-left =
    { $pieces ->
        [matches] Fósforos restantes
       *[stones] Piedras restantes
    }
fact-to-go = Para la meta
fact-total = Total
fact-heaps = Montones
fact-session = Esta sesión
fact-saved-wins = Victorias guardadas
fact-counts = Esta partida cuenta
yes = sí
no = no
does-not-count =
    { $why ->
        [hinted] no, se usó una pista
        [undone] no, se usó Deshacer
        [retried] no, es un nuevo intento
        [unplayed] no, no llegaste a jugar
        [linked] no, sus jugadas vienen de un enlace
        [by-link] no, se juega por enlace
       *[recorded] no, su resultado ya está anotado
    }
stones-and-heads =
    { $heads ->
        [one] { $stones }, y { $heads } cara
       *[other] { $stones }, y { $heads } caras
    }
score-against-computer =
    { $won ->
        [one] { $won } ganada
       *[other] { $won } ganadas
    }, { $lost ->
        [one] { $lost } perdida
       *[other] { $lost } perdidas
    }
score-between-friends = Jugador 1: { $first }, Jugador 2: { $second }
wins-not-kept = entre amigos no se guardan
wins-in-all = { $here } ({ $all } en total)
all-saved-wins = Todas las victorias guardadas
no-saved-wins = Aún no hay ninguna. Gánale a la máquina sin pistas y sin Deshacer.
saved-wins-line = { $game }, { $rules }, { $level }: { $count }
saved-wins-unknown = { $key }: { $count }

result-unsaved = Esta partida cuenta, pero solo hasta que se cierre la página.
result-decided = En la jugada { $number } se escapó la victoria y se decidió la partida.
uncounted =
    { $why ->
        [hinted] No cuenta: se usó una pista.
        [undone] No cuenta: se usó Deshacer.
        [retried] No cuenta: es un nuevo intento.
        [unplayed] No cuenta: terminó antes del primer turno del jugador.
        [linked] No cuenta: sus jugadas vienen de un enlace.
        [by-link] No cuenta: se jugó por enlace.
       *[recorded] No cuenta: su resultado ya está anotado.
    }
result-winning-until = Ibas ganando hasta la jugada { $number }.
result-lost-start = Con ese orden de turnos, la partida estaba perdida desde el inicio.
result-learn = Aprender el truco
result-path = ¿{ $lost } derrotas? Aprende a ganar, partida a partida
result-trick = Ver el truco
next-level = Siguiente: nivel { $level }
next-start = Siguiente: otra posición
next-slip = Siguiente: corregir el error
next-seat =
    { $seat ->
        [first] Siguiente: jugar primero
       *[second] Siguiente: jugar segundo
    }
next-swap = Siguiente: cambiar los turnos
next-rematch = Siguiente: la revancha
retry-slip = Aquí, con «{ $slip }» se escapó la victoria. Busca una jugada mejor.
challenge-a-friend = Retar a un amigo
challenge-won =
    { $game }: le gané a la máquina en el nivel { $level }, en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }.
challenge-lost =
    { $game }: la máquina me ganó en el nivel { $level }, en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }.
challenge-helped = Tuve algo de ayuda.
challenge-match-it = ¿Puedes ganar tú también?
challenge-do-better = ¿Puedes hacerlo mejor?
challenge-copied = Copiado. Pégalo en un mensaje para un amigo.

review = Revisar
review-title = Jugada { $number } de { $count }
review-at = Jugada { $number }.
review-previous = Anterior
review-next = Siguiente
review-close = Cerrar la revisión
review-picked = Aquí se hizo la jugada marcada.
review-locked = Pulsa Reintentar para probar otra.
review-last-move = Fue la última jugada.
review-left =
    { $way ->
        [up] Esa jugada llegó a { $heaps }.
       *[down] Esa jugada dejó { $heaps }.
    }
review-numbers =
    { $way ->
        [up] Para seguir ganando: llega a { $numbers }.
       *[down] Para seguir ganando: deja { $numbers }.
    }
review-decided = Ahí se escapó la victoria y se decidió la partida.
review-slipped = Ahí se escapó la victoria.
review-kept = Así la victoria seguía asegurada.
review-hopeless = No había jugada ganadora.
review-would-have-won = Se ganaba así:
review-never-had-a-win =
    { $who ->
        [you] Nunca tuviste
        [player] El { $who } nunca tuvo
       *[other] { $who } nunca tuvo
    } una jugada ganadora.
review-lost-start = Con ese orden de turnos, la partida estaba perdida desde el inicio, y quien ganó no se equivocó nunca.
review-habit = Ahí cayó en su manía y te dio una oportunidad.
review-no-habit = Esta vez su manía no te dio ninguna oportunidad. Tu rival elige al azar entre las jugadas que encajan con esa manía, pero hay un plan que gana contra todas.
moves = Jugadas
move-left =
    { $way ->
        [up] llegando a { $heaps }
       *[down] dejando { $heaps }
    }
mark-slip = Error.
mark-leader =
    { $who ->
        [you] Vas ganando
        [computer] Va ganando la máquina
        [friend] Va ganando tu amigo
        [rival] Va ganando { $who }
       *[other] Va ganando el { $who }
    }
offer-swap = Repetir con los turnos cambiados
offer-second = Repetir jugando segundo
offer-first = Repetir jugando primero
