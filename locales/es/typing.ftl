type-a-move = Tu jugada
typing-example =
    { $board ->
        [coins] moneda: { $number }
        [heap] cantidad: { $number }
        [track] cuánto sumar: { $number }
        [mixed] fila, número: { $row } { $number }
       *[heaps] montón, cantidad: { $row } { $number }
    }
typing-help =
    { $board ->
        [coins] Escribe una o dos monedas; por ejemplo, «{ $number }».
        [heap] Escribe cuánto quitas; por ejemplo, «{ $number }».
        [track] Escribe cuánto sumas; por ejemplo, «{ $number }».
        [mixed] Escribe la fila y luego cuántas piedras o qué moneda; por ejemplo, «{ $row } { $number }».
       *[heaps] Escribe el montón y luego la cantidad; por ejemplo, «{ $row } { $number }».
    }
typing-both =
    { $heaps ->
        [2] Para quitar de los dos montones, escribe «ambos { $count }».
       *[other] Para quitar de los dos montones de un par, escribe «{ $count } de los montones { $first } y { $second }».
    }
typing-two-coins =
    { $rows ->
        [1] Para dos monedas, escribe «{ $first } { $second }».
       *[other] Para dos monedas, escribe «{ $row } { $first } { $second }».
    }
typing-total = Si prefieres dar el total, escribe «digo { $total }».
typing-commands =
    { $hints ->
        [off] También puedes escribir posición, última, deshacer, rehacer o ayuda.
       *[on] También puedes escribir posición, última, deshacer, rehacer, pista, explicar o ayuda.
    }
not-part-of-a-move = «{ $text }» no forma parte de una jugada.

words-numbers =
    cero, uno/una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce,
    trece, catorce, quince, dieciséis/dieciseis, diecisiete, dieciocho, diecinueve, veinte,
    veintiuno/veintiuna/veintiún/veintiun, veintidós/veintidos, veintitrés/veintitres, veinticuatro, veinticinco,
    veintiséis/veintiseis, veintisiete, veintiocho, veintinueve, treinta, treinta y uno/treinta y una/treinta y un
words-tens = treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa
words-ordinals = primero/primera/primer, segundo/segunda, tercero/tercera/tercer, cuarto/cuarta, quinto/quinta, sexto/sexta, séptimo/séptima/septimo/septima, octavo/octava, noveno/novena, décimo/décima/decimo/decima
words-ordinal-endings = º, ª, °, o, a, er, ero, era, ro, ra, do, da, to, ta, mo, ma, vo, va, no, na
words-article = un, una
words-all = todo, toda, todos, todas, entero, entera, vacío, vacio, vacía, vacia, vaciar
words-both =
    ambos, ambas, a ambos, a ambas, cada, cada uno, cada una, a cada, a cada uno, a cada una,
    de los dos, de las dos, en los dos, en las dos, a los dos, a las dos,
    los dos montones, las dos filas, los 2 montones, las 2 filas, de los 2, de las 2, en los 2, en las 2
words-and = y, e, y a la
words-or = o, u, ó
words-to = a, al, hasta
words-from = de, del, desde, en
words-heap = montón, monton, montones, fila, filas, pila, pilas, hilera, hileras, línea, linea, líneas, lineas, m, f, al montón, al monton, a la fila, a la pila
words-take =
    quita, quitar, quito, quite, quitá, quitas, quitan, quitando, quítale, quitale,
    saca, sacar, saco, saque, sacá, sacas, sacan,
    toma, tomar, tomo, tome, tomá, tomas, toman,
    retira, retirar, retiro, retire, retirá, retiras, retiran,
    coge, coger, cojo, coja, coges, cogen,
    agarra, agarrar, agarro, agarrá, elimina, eliminar, elimino,
    resta, restar, resto, llevo, llevar, q,
    quitamos, sacamos, tomamos, retiramos, extrae, extraer, extraigo, remueve, remover, remuevo,
    tacha, tachar, tacho, le quito, le saco
words-flip =
    voltea, voltear, volteo, voltee, volteá, gira, girar, giro, gire, girá,
    cambia, cambiar, cambio, cambiá, vuelta,
    da vuelta, dar vuelta, doy vuelta, da vuelta a, dar vuelta a, doy vuelta a, dale vuelta a,
    da la vuelta a, dar la vuelta a, doy la vuelta a, dale la vuelta a, darle la vuelta a
words-add =
    suma, sumar, sumo, sume, sumá, añade, añadir, añado, añada, añadí, anade, anadir, anado, agrega, agregar,
    agrego, agregue, agregá, avanza, avanzar, avanzo, más, mas, +
words-say =
    di, decir, digo, diga, decí, deci, llega, llegar, llego, llegue, llegá,
    cuenta, contar, cuento, cuente, contá, conta, alcanza, alcanzar, alcanzo
words-stones =
    piedra, piedras, piedrita, piedritas, piedrecita, piedrecitas, ficha, fichas, pieza, piezas,
    fósforo, fósforos, fosforo, fosforos, cerilla, cerillas, cerillo, cerillos,
    palillo, palillos, palito, palitos, palo, palos, bolo, bolos, canica, canicas,
    frijol, frijoles, poroto, porotos, garbanzo, garbanzos, objeto, objetos
words-coins = moneda, monedas, tortuga, tortugas
words-heads = cara, caras, águila, águilas, aguila, aguilas
words-tails = cruz, cruces, sello, sellos, ceca, cecas, sol, soles
words-head-letters = h, c
words-tail-letters = t, x, s
words-the = el, la, los, las
words-opening = yo, le, me, quiero, voy a
words-please = por favor, porfa
words-particle = al total
words-numbered = número, numero, núm, num, nro, no, n.º, nº, n°, n, #

words-squares = cuadrados, cuadrado, números cuadrados, numeros cuadrados, cuadrados perfectos
words-primes = primos, primo, números primos, numeros primos
words-powers = potencias de dos, potencias de 2, potencias

words-position = p, posición, posicion, montones
words-last = l, última, ultima, último, ultimo, última jugada, ultima jugada
words-undo = u, deshacer, deshaz, deshago, deshacé, atrás, atras
words-redo = r, rehacer, rehaz, rehago, rehacé
words-hint = pista
words-explain = por qué, por que, porqué, porque, explicar, explica, explicá
words-keys = ?, ayuda, teclas
words-go-first = primero, primera, juego primero, jugar primero, juega primero, voy primero, ir primero, empiezo, empezar
words-go-second = segundo, segunda, juego segundo, jugar segundo, juega segundo, voy segundo, ir segundo, ninguna, no hay, no hay ninguna

not-a-number = «{ $text }» no es un número.
not-digits = «{ $text }» debe escribirse solo con cifras.
negative = «{ $text }» es negativo.
fraction = «{ $text }» no es un número entero.
too-large = «{ $text }» supera el límite de { $most }.
not-one-number = Indica un solo número.
two-readings = «{ $text }» podría ser un número o varios. Escribe cada número solo con cifras, como 1000, y sepáralos con espacios.
range-or-pair = ¿Quieres decir todas las cantidades de { $from } a { $to }, o solo esas dos? Escribe «{ $from } a { $to }» o «{ $from }, { $to }».
not-a-range = «{ $text }» no es un intervalo como «1 a 10» o «1, 3, …, 9».
not-coins = «{ $text }» no es una fila de letras C y X.
not-a-part = «{ $text }» no es una parte como n5, s7x1x3, w3x5 o cHTH.
not-a-pair = El juego de Wythoff tiene 2 montones, no { $count }.
not-a-choice = En vez de «{ $text }» debe decir { $choices }.
too-many-heaps = Hay { $count } montones, y el máximo es { $most }.
too-many-parts = Hay { $count } partes, y el máximo es { $most }.
too-many-cases = Hay { $count } casos, y el máximo es { $most }.
no-heaps = No hay montones.
no-amounts = No hay cantidades.
no-legal-move = Esa posición inicial no tiene ninguna jugada válida.
zero-amount = 0 no es una cantidad que se pueda quitar.
bad-amount = Cada cantidad debe ser de 1 a { $most }, no { $amount }.
not-one-target = Una carrera tiene una sola meta.
bad-target = La meta debe ser un número de { $least } a { $most }, no { $target }.
coin-count = Una fila tiene de 1 a { $most } monedas, no { $count }.
given-twice = Aparece dos veces.

link-fault = Hay un problema con «{ $name }» en el enlace. { $fault } Se usa { $used }.
link-stray = Se omitió «{ $name }» del enlace: no se usa en «{ $game }».
link-unknown = Se omitió el parámetro «{ $name }» del enlace: aquí no significa nada.
link-no-game = Al enlace le falta el parámetro «{ $name }». Se usa { $used }.
link-too-many-games = El enlace tiene más de { $most } juegos, el máximo que admite una suma. Se omitieron los demás.
link-hides-view = Este enlace oculta las respuestas, así que no abre «{ $view }».
link-moves-from-random = Se omitió «moves» del enlace: la posición inicial es al azar.
link-illegal-move = Hay un problema con «moves» en el enlace: la jugada { $number }, «{ $text }», no es válida. La partida se detiene justo antes.
