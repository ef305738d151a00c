view-machine = Una máquina que aprende
machine-title = Una máquina que aprende a jugar al Nim, con vasos y bolitas
machine-description = Juega contra una máquina hecha de vasos y bolitas, y mira cómo aprende el Nim con premios y castigos. Entrénala, sigue su curva e imprime un kit para construirla.
machine-rule =
    { $pile ->
        [one] { $pile } fósforo.
       *[other] { $pile } fósforos.
    } Quita { $amounts }.
machine-intro = Tiene un vaso para cada número de fósforos y juega sacando una bolita. Todavía no sabe nada.

play-machine = Jugar contra ella
train =
    +{ $games } { $games ->
        [one] partida
       *[other] partidas
    }
field-more-games = Más partidas
train-typed = Entrenar
bead-takes = Quitar { $amount }
give-up = Parar
start-again = Reiniciar
print-kit = Imprimir el kit
machine-summary =
    Montón de { $pile } · Victoria +{ $win } · Derrota −{ $lose } · { $vs ->
        [random] Contra un rival aleatorio
        [itself] Contra sí misma
       *[perfect] Contra el nivel Perfecto
    }
machine-form-help = Cualquier cambio reinicia la máquina. Con el botón Atrás del navegador vuelves a este entrenamiento.
field-beads = Bolitas por color
field-win = Premio por ganar
field-lose = Castigo por perder
field-trainer = Se entrena contra
trainer-random = Un rival aleatorio
trainer-itself = Sí misma
field-machine-seat = La máquina juega

cups-name = Vasos
cup-name = Vaso { $cup }: { $beads }
cup-beads =
    { $count ->
        [one] { $count } bolita para quitar { $amount }
       *[other] { $count } bolitas para quitar { $amount }
    }

machine-you-took = Quitaste { $amount }.
machine-draws = La máquina saca una bolita del vaso { $cup }…
machine-drew = Del vaso { $cup } sacó una bolita de «Quitar { $amount }».
machine-your-turn = Fósforos restantes: { $left }. Te toca.
machine-won = La máquina ganó la partida { $number }.
machine-lost = La máquina perdió la partida { $number }.
machine-played-itself = Jugó la partida { $number } contra sí misma.
machine-rewarded =
    { $cups ->
        [1] El color que salió del vaso { $cups } gana
       *[other] Cada color que salió de los vasos { $cups } gana
    } { $win } { $win ->
        [one] bolita
       *[other] bolitas
    }.
machine-punished =
    { $cups ->
        [1] El color que salió del vaso { $cups } pierde
       *[other] Cada color que salió de los vasos { $cups } pierde
    } { $lose ->
        [1] { $lose } bolita
       *[other] hasta { $lose } bolitas
    }.
machine-refilled =
    { $cups ->
        [1] El vaso { $cups } se quedó vacío y se volvió a llenar.
       *[other] Los vasos { $cups } se quedaron vacíos y se volvieron a llenar.
    }
machine-given-up = Partida interrumpida. La máquina no aprende nada de ella.
machine-started = Los vasos vuelven a estar como al principio.

machine-training = Entrenando: partida { $done } de { $games }.
training-name = Entrenamiento
machine-games-so-far = Partidas jugadas: { $games }.
machine-no-games = Todavía no ha jugado.
machine-form =
    { $games ->
        [1] Ganó { $won } de { $games } partida.
       *[other] Ganó { $won } de sus últimas { $games } partidas.
    }
machine-form-alone =
    { $seat ->
        [second] El bando que juega segundo
       *[first] El bando que juega primero
    } ganó { $won } de { $games ->
        [1] { $games } partida
       *[other] las últimas { $games } partidas
    }.
fact-games = Partidas
fact-games-won = Partidas ganadas
curve-name = Curva del porcentaje de partidas ganadas, desde la primera hasta la última. Sus cifras están en la tabla de abajo.
curve-end =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
curve-table = La curva en una tabla
column-share = Porcentaje
percent = { $number } %

stall-no-way-to-win =
    { $seat ->
        [second] Con un montón de { $pile }, quien juega segundo pierde, quite lo que quite cada bando.
       *[first] Con un montón de { $pile }, quien juega primero pierde, quite lo que quite cada bando.
    } Así que no hay nada que aprender. Cambia las cantidades.
stall-no-feedback = No puede mejorar, porque sus bolitas no cambian ni al ganar ni al perder.
stall-lost-start =
    { $seat ->
        [second] Con un montón de { $pile }, quien juega segundo pierde si el rival no se equivoca.
       *[first] Con un montón de { $pile }, quien juega primero pierde si el rival no se equivoca.
    } { $vs ->
        [random] Así que la máquina solo gana cuando el otro comete un error, y nunca tiene la victoria asegurada.
        [itself] Así que ese bando solo gana cuando el otro comete un error, algo menos frecuente cuanto más ha aprendido la máquina.
       *[perfect] Así que la máquina nunca podrá ganarle al nivel Perfecto, por mucho que se entrene.
    } Cambia el montón o quién empieza.
stall-long-game = Este juego es largo, así que la máquina aprende despacio. Contra el nivel Perfecto basta una bolita mala para perder, y una máquina nueva solo gana alrededor de 1 de cada { $odds } partidas. Con un montón más pequeño aprende antes.
stall-many-beads = Aprende despacio porque, si cada color empieza con { $beads } bolitas, una partida cambia muy poco. Prueba con menos bolitas.
stall-small-reward = Aprende despacio porque las bolitas buenas se pierden junto con las malas: una derrota quita { $lose } y una victoria solo añade { $win }. Prueba con un premio mayor.
stall-no-good-bead = Al vaso { $cup } no le queda ninguna bolita para una jugada que gane contra un rival perfecto. La máquina no podrá repetir esa jugada a menos que el vaso se vacíe y se vuelva a llenar.
stall-lucky-wins = Una bolita mala recibe premio cada vez que el otro bando se equivoca después, algo habitual en un juego largo. Por eso la máquina aprende despacio y puede acabar quedándose con jugadas equivocadas.

cups-question = ¿En qué vasos no sirve ninguna jugada?
cups-check = Comprobar
cups-tell = Ver la respuesta
cups-one-helps = El vaso { $cup } no: ahí se gana quitando { $amount }, incluso contra un rival perfecto.
cups-some-missing = Falta alguno. Busca los vasos en los que cualquier jugada deja ganar a un rival perfecto.
cups-answer =
    { $cups ->
        [1] El vaso { $cups }.
       *[other] Los vasos { $cups }.
    } Desde ahí todas las jugadas pierden contra un rival perfecto, así que ningún color es el correcto. Se gana dejándole al rival un número así.
cups-all-help = En ninguno: aquí todos los vasos tienen una jugada que gana incluso contra un rival perfecto.

too-many-amounts = Hay { $count } cantidades, y la máquina admite como máximo { $most } colores de bolitas.
no-beads = Cada vaso necesita al menos 1 bolita de cada color.
too-many-games = Se entrena con { $most } partidas como máximo, así que queda margen para { $left } más.
finish-game-first = Primero termina esta partida o pulsa Parar.
too-many-hand-games = Su enlace admite como máximo { $most } partidas jugadas a mano. Pulsa Reiniciar para jugar más.
link-bad-hand-game = De las partidas jugadas a mano que trae el enlace, no se puede reproducir la número { $number }. Se omitieron esa y las posteriores, si las había.

kit-needs = Fósforos: { $pile }. Vasos: { $cups }. Colores: { $colours }, con bastantes bolitas o papelitos de cada uno. Colorea cada figura, aquí y en las etiquetas:
kit-set-up =
    Pega una etiqueta en cada vaso. Por cada cantidad de la etiqueta, mete { $beads } { $beads ->
        [one] bolita
       *[other] bolitas
    } del color que le corresponde.
kit-play =
    Una persona juega lo mejor que pueda y otra maneja la máquina. { $seat ->
        [second] La máquina juega en segundo lugar.
       *[first] La máquina juega primero.
    }
kit-draw = Cuando le toque a la máquina, cuenta los fósforos y busca el vaso con ese número. Saca una bolita sin mirar y quita tantos fósforos como indique su color. Deja la bolita delante de su vaso.
kit-win = Si la máquina gana, devuelve a su vaso cada bolita que salió y añade a ese vaso { $win } más del mismo color.
kit-loss = Si pierde, devuelve a su vaso cada bolita que salió y luego retira de ese vaso { $lose } del mismo color, o las que haya. Si un vaso se queda vacío, llénalo como al principio.
kit-results = Resultados
kit-results-help = Marca cada partida que gane la máquina y cuenta las marcas de cada fila.
kit-labels = Etiquetas para los vasos
