learn-introduction = Partidas cortas y rivales a los que vencer con ingenio. Los dos primeros capítulos te preparan para ganarle a una máquina que nunca se equivoca, y basta con saber contar.
path-title = De un montón al nivel Perfecto
the-path = El camino
chapter =
    { $key ->
        [two-heaps] Uno y dos montones
        [three-heaps] Tres montones
        [method] El método completo
        [misere] Cuando la última piedra pierde
        [larger] Tableros más grandes
       *[beyond] Más allá del Nim
    }
chapter-done = { $done } de { $count }
path-place = { $chapter }: paso { $number } de { $count }
path-finished = Has completado todo el camino.
next-step = Siguiente: { $title }
step-lesson = Lección
step-drill =
    { $rules ->
        [misere] Ejercicio: { $count } aciertos seguidos; la última piedra pierde
       *[normal] Ejercicio: { $count } aciertos seguidos
    }
no-such-step = No existe el paso «{ $text }». Elige uno del camino.
clear-path = Borrar tu progreso en el camino
learn-one-pile = ¿Vienes de un juego de un solo montón, como el del 21? Empieza aquí.
lesson-round = Partida { $number } de { $count }.
lesson-done = Hecho
next-game = Siguiente partida
lesson-waits = Empieza la máquina, cuando tú quieras.
lessons-loading = Cargando las lecciones…
lessons-failed = No se pudieron cargar las lecciones.
lessons-reload = Recargar las lecciones

slip-title = Esa no
slip-locked = Lee por qué e inténtalo otra vez.
slip-took-the-last = Esa era la última piedra, y aquí la última piedra pierde.
slip-leaves = Así dejas { $heaps }.
slip-reply-wins =
    { $shape ->
        [heap] La máquina quitaría { $what } del montón { $rows } y ganaría.
        [pile] La máquina quitaría { $what } y ganaría.
       *[other] La máquina ganaría en su siguiente jugada.
    }
slip-reply =
    { $shape ->
        [heap] La máquina quitaría { $what } del montón { $rows } y dejaría { $heaps }.
        [pile] La máquina quitaría { $what } y dejaría { $heaps }.
       *[other] La máquina dejaría { $heaps }.
    }
slip-then-last-stone = La última piedra te tocaría a ti.
slip-then-copies = Después copiaría cada jugada tuya.
slip-then-answers = Ahí tiene respuesta para todo lo que hagas.

drill-first-or-second = ¿Quién empieza?
drill-find-move = Encuentra una jugada ganadora
drill-ask-seat = Para asegurarte la victoria, ¿jugarías primero o segundo?
drill-ask-win = ¿Puedes ganar?
drill-no-move = No hay ninguna
drill-right = Correcto
drill-wrong = Esta vez no
drill-locked = Mira la explicación y sigue.
drill-next = Otra posición
drill-go-second = Ninguna jugada gana, así que juega segundo.
drill-none-wins = Aquí no gana ninguna jugada.
drill-some-win = Aquí se puede ganar.
drill-left = Tu jugada dejó { $heaps }.
drill-other-wins = Así que el rival puede ganar.
drill-typing-example = primero o segundo
drill-first-wins = Gana el primer jugador.
drill-what-wins = Se gana así:
streak = Racha: { $count }.
best-streak = Récord: { $count }.
drill-goal = Consigue { $count } aciertos seguidos.
drill-more = Una más
drill-in-a-row = ¡{ $count } aciertos seguidos!

drill-grundy-table = Una tabla de valores de Grundy
drill-sum-of-games = Gana una suma de juegos
step-values = Ejercicio: un juego sin errores
values-task =
    { $drill ->
        [grundy-table] Escribe el valor de cada montón. Enumera los montones que puede dejar una jugada y halla el mex de sus valores: el menor de los números 0, 1, 2, etcétera, que no esté entre ellos.
       *[sum-of-games] Halla el valor de Grundy de cada parte, en papel si quieres. Después, halla la suma nim de esos valores y una jugada que la deje en 0.
    }
values-table-rule = Hay un solo montón: { $rule }.
values-part = La parte { $number } es un montón de { $count }: { $rule }.
values-part-name = Parte { $number }
values-ask-heap = ¿Cuál es el valor de un montón de { $heap }?
values-ask-part = ¿Cuál es el valor de la parte { $number }?
values-ask-sum = ¿Cuál es la suma nim de los valores?
values-ask-move = Ahora encuentra una jugada que deje la suma nim en 0.
type-a-value = Escribe un valor
values-heap-is = Un montón de { $heap } tiene valor { $value }.
values-answer-is = La respuesta es { $value }.
values-from-zero = A partir del montón vacío, los valores son { $values }.
values-missed = (corregido)
values-left = Tu jugada deja los valores { $values } = { $sum }.
values-no-slip = Todo correcto, sin ningún error.
values-some-slips = Hubo algún error. Prueba con otro juego.
