ladder = La escalera
rung-title = Peldaño { $number }
rung-remark =
    { $heaps ->
        [one] Un montón, sin ayuda
       *[other] { $heaps } montones, sin ayuda
    }{ $rules ->
        [misere] , y la última piedra pierde
       *[normal] { "" }
    }
ladder-task = Gánale, sin pistas, a una máquina que nunca se equivoca.
ladder-ask-seat = ¿Juegas primero o segundo? Una de las dos opciones gana.
ladder-climbed = Peldaño { $number } superado.
ladder-right-seat = Elegiste bien quién empezaba, pero te equivocaste por el camino.
ladder-wrong-seat = Esa posición inicial se gana con los turnos cambiados.
ladder-offer = Hay una lección corta para esto.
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
rival-task = Empiezas en una trampa, y tu rival juega perfecto salvo por una manía. Descúbrela y aprovéchala.
rival-once = ¿Suerte, o has descubierto su manía? Gana otra vez para demostrarlo.
rival-missed = Su manía te dio una oportunidad. Revisa la partida para ver dónde.
rival-beaten = Ya van dos seguidas.
rival-its-habit = Su manía:
rival-habit =
    { $who ->
        [fox] Quita una sola piedra mientras queden dos montones o más.
        [heron] Vacía el montón más grande mientras queden tres o más.
        [badger] Quita tantas como tú, de otro montón, si puede y quedan dos o más.
       *[owl] Iguala dos montones, sin vaciarlos, siempre que puede.
    }
ask-clue = Con una pista
rival-clue =
    { $who ->
        [fox] Pista: cuenta cuántas quita cada vez.
        [heron] Pista: fíjate en qué montón elige mientras hay tres.
        [badger] Pista: compara cada jugada suya con la tuya anterior.
       *[owl] Pista: tras cada jugada suya, compara los montones entre sí.
    }
rival-challenge =
    Le gané al Nim { $who ->
        [fox] al Zorro
        [heron] a la Garza
        [badger] al Tejón
       *[owl] al Búho
    } dos veces seguidas. Juega perfecto salvo por una manía. ¿La descubres?

perfect-title = Vence al nivel Perfecto
perfect-remark = La partida clásica, sin ayuda
perfect-task = La partida clásica, y empiezas tú. Imagina los grupos y déjalos todos emparejados cada vez.
perfect-beaten = Has vencido, sin ayuda, a una máquina que nunca se equivoca.
perfect-missed = Podías ganar. Revisa la partida para ver dónde se escapó.
perfect-challenge = { $game }: le gané, sin ayuda, a una máquina que nunca se equivoca.
