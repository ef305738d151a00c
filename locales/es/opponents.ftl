ladder = La escalera
rung-title = Peldaño { $number }
rung-remark =
    { $heaps ->
        [one] Una prueba con un montón
       *[other] Una prueba con { $heaps } montones de hasta { $most } piedras
    }{ $rules ->
        [misere] , y la última piedra pierde
       *[normal] { "" }
    }
ladder-task = Una prueba, sin pistas. La máquina aprovecha cualquier error.
ladder-ask-seat = ¿Juegas primero o segundo? Una de las dos opciones gana.
ladder-climbed = Peldaño { $number } superado.
ladder-right-seat = Elegiste bien quién empezaba, pero luego te equivocaste.
ladder-wrong-seat =
    { $seat ->
        [second] { $heaps } es una trampa: había que jugar segundo.
       *[first] { $heaps } no es una trampa: había que jugar primero.
    }
ladder-offer = Hay una lección corta que lo explica.
ladder-lesson = Ir a la lección

fox = Zorro
heron = Garza
badger = Tejón
owl = Búho
rival-title =
    { $who ->
        [fox] El Zorro
        [heron] La Garza
        [badger] El Tejón
       *[owl] El Búho
    }
rival-remark = Tiene una manía. Descúbrela.
rival-run = Victorias seguidas: { $wins } de { $needed }.
rival-task = Desde aquí tu rival ganaría siempre, si no fuera por una manía. Descúbrela y aprovéchala.
rival-once = ¿Suerte, o has descubierto su manía? Gana otra vez para demostrarlo.
rival-missed = Su manía te dio una oportunidad. Revisa la partida para ver dónde.
rival-beaten = Ya van dos seguidas.
rival-its-habit = Su manía:
rival-habit =
    { $who ->
        [fox] Quita una sola piedra mientras quedan dos montones o más.
        [heron] Vacía el montón más grande mientras quedan tres montones o más.
        [badger] Quita tantas como acabas de quitar tú, pero de otro montón, si puede y quedan dos montones o más.
       *[owl] Iguala dos montones, sin vaciarlos, siempre que puede.
    }
ask-clue = Probar con pista
rival-clue =
    { $who ->
        [fox] Pista: cuenta cuántas piedras quita cada vez.
        [heron] Pista: fíjate en qué montón elige mientras hay tres.
        [badger] Pista: compara cada jugada suya con la que hiciste justo antes.
       *[owl] Pista: tras cada jugada suya, compara los montones entre sí.
    }
rival-challenge =
    Le gané { $who ->
        [fox] al Zorro
        [heron] a la Garza
        [badger] al Tejón
       *[owl] al Búho
    } dos partidas seguidas de Nim. Juega a la perfección, salvo por una manía. ¿Puedes descubrirla?

perfect-title = Vence al nivel Perfecto
perfect-remark = La partida clásica, sin ayuda
perfect-task = La partida clásica, contra una máquina que nunca se equivoca. Empiezas tú y puedes ganar.
perfect-clue = Imagina los grupos y déjalos todos emparejados.
perfect-beaten = ¡Has vencido al nivel Perfecto! Ninguna máquina juega mejor al Nim. El resto del camino te enseña a ganar en otros tableros.
perfect-missed = Podías ganar. Revisa la partida para ver dónde se te escapó la victoria.
perfect-challenge = { $game }: le gané a una máquina que nunca se equivoca.
