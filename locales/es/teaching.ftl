view-teachers = Para docentes
print = Imprimir

view-present = Proyectar
full-screen = Pantalla completa
stop-presenting = Salir
show-answers = Respuestas
class-link = Enlace de clase
earlier-games = Partidas previas
trails-help = Lo que dejó cada jugada; en negrita, las de quien ganó. Marca las posiciones que creas que son trampas: aquellas en las que pierde quien tiene que jugar.
trail-won =
    { $who ->
        [you] Ganaste tú
        [computer] Ganó la máquina
        [friend] Ganó tu amigo
        [rival] Ganó { $who }
       *[other] Ganó el { $who }
    }
trail-now = Esta partida
trail-unfinished = Sin terminar
stop-winners = Lo dejó quien ganó
stop-suspected = ¿trampa?
stop-trap = ✓ trampa
stop-no-trap = ✗ no es trampa
check-traps = Comprobar trampas
mark-first = Primero marca una posición.
is-a-trap = { $position } es una trampa.
is-no-trap = { $position } no es una trampa.

view-worksheet = Hoja de trabajo
field-difficulty = Nivel
difficulty-hard = Difícil
sheet-one-pile = Un montón
another-sheet = Otra hoja
sheet-made = Nueva hoja creada.
sheet-title = { $game } · { $difficulty }
sheet-name = Nombre
sheet-number = Hoja { $number }
second-edition = (segunda edición)
no-such-edition = «{ $text }» no es una edición de las hojas, así que se muestra la segunda.
sheet-turns = Es un juego para dos personas.
sheet-pile-rule = Las piedras de cada recuadro forman un solo montón.
sheet-heaps-rule = Cada fila es un montón; se numeran desde arriba.
sheet-race-rule = Empieza en 0 y no te pases del último número.
sheet-normal =
    { $way ->
        [up] Gana quien llega al último número.
       *[down] Gana quien quita la última piedra.
    }
sheet-misere =
    { $way ->
        [up] Pierde quien llega al último número.
       *[down] Pierde quien quita la última piedra.
    }
sheet-play = Juega
sheet-play-task = Juega cada tablero con otra persona. Se tacha por turnos, cada cual con su color.
sheet-play-blank = Ganó
sheet-judge-blank = ¿Primero o segundo?
sheet-find = Encuentra la jugada
sheet-find-task = Es tu turno y puedes ganar. Tacha para indicar tu jugada.
sheet-find-blank = Mi jugada
sheet-qr-code = Código QR del primer tablero, con las respuestas ocultas
sheet-qr-caption = Juega el tablero 1 en pantalla
key-title = Soluciones: { $title }
key-moves =
    { $moves ->
        [1] { $moves }
       *[other] Cualquiera de estas: { $moves }
    }
key-first = Juega primero. { $moves }.
key-second = Juega segundo.
sheet-why = Explica por qué
sheet-why-second = Elige un tablero en el que jugarías segundo. ¿Por qué ganas, haga lo que haga tu rival?
sheet-why-loses = Busca en el tablero { $number } una jugada que te haga perder. ¿Por qué pierdes?
model-board = Por ejemplo, el tablero { $number }.
model-traps = Es una trampa: pierde quien tiene que jugar. Las trampas siguientes son { $traps }. Ninguna jugada lleva de una trampa a otra, y desde cualquier otra posición hay una jugada que deja una trampa. Así que puedo dejar una en cada turno, hasta ganar.
model-round = Para pasar de una a la siguiente, hago que la jugada de mi rival y la mía sumen { $round }.
model-pairs = Divido cada montón en grupos de { $sizes }, sin repetir tamaño. Cada grupo tiene pareja. Una jugada solo cambia un montón, así que rompe alguna pareja, y siempre puedo volver a emparejarlo todo.
model-pairs-normal = El tablero vacío también está emparejado, así que soy yo quien lo vacía.
model-pairs-misere = Si así solo fueran a quedar piedras sueltas, dejo en cambio un número impar de ellas, y la última le toca a mi rival.
model-singles = Tiene un número impar de piedras sueltas. Cada jugada quita una, así que el primer jugador tiene que quitar la última.
model-slip = Por ejemplo, «{ $slip }». Mi rival responde «{ $reply }» y me deja en { $left }. Es una trampa: pierde quien tiene que jugar, pues toda jugada suya tiene respuesta.
