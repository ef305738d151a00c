words-plain =
    el, la, los, las, hay, de, del, con, en, para, desde, son, es, tiene, tienen, tengo, tenemos, este, esta,
    estos, estas, siguiente, siguientes, dado, dados, dada, dadas, considera, supón, contiene, contienen, que,
    respectivamente, quién, quien, qué, cuál, gana, resuelve, resolver, encuentra, encontrar, halla, todas,
    jugada ganadora, jugadas ganadoras, tú, yo, mi, mis, se, empieza, empiezas, empiezo, inicial, juega, jugar,
    primer jugador, tienes, sean, sea, calcula, determina, analiza, cuáles, cual, ganará, comienza, iniciales,
    me toca, te toca, sobre la mesa, en la mesa, estrategia ganadora, movimiento ganador, movimientos ganadores
words-heaps = montones, pilas, filas, hileras
words-size =
    tamaño, tamaños, tamano, tamanos, cantidad, longitud, altura, número de, numero de, piedras por montón,
    piedras por fila, fichas por montón, fichas por fila, monedas por montón, monedas por escalón,
    palillos por fila, cerillas por fila, cerillos por fila, fósforos por fila
words-case =
    caso, casos, problema, problemas, ejercicio, ejercicios, ej, ejemplo, ejemplos, pregunta, posición, posicion,
    posiciones, reto, prueba, ronda, partida, partidas, semana, hoja, tarea, deberes, práctica, página, tabla,
    actividad, actividades, apartado, inciso, cuestión, cuestion, preguntas, configuración, configuracion,
    situación, situacion, practica, pagina, pág, taller
words-game = juego, juegos
words-index =
    nº, nro, núm, num, id, índice, indice, número, numero, nombre, n°, ítem, item, grupo, equipo, alumno, alumna,
    estudiante, no, lista, nivel, jugador, º
words-input = entrada, entrada de ejemplo, ejemplo de entrada, input, sample input, stdin
words-output =
    salida, salida de ejemplo, ejemplo de salida, salida esperada, respuesta, respuestas, solución, solucion,
    soluciones, resultado, resultados, ganador, explicación, explicacion, output, sample output, expected output,
    answer, answers, explanation
words-total = total, suma, en total, suma nim, xor, valor de grundy
words-normal = normal, juego normal
words-misere =
    misère, misere, miseria, juego misère, el último pierde, el ultimo pierde, pierde el último, pierde el ultimo,
    ganapierde
words-rules =
    últim*, ultim*, pierd*, perde*, perdid*, pued*, debe*, solo, sólo, solamente, nunca, salvo, excepto, si, pero,
    o, menos, máx*, maxim*, mín*, minim*, límit*, limit*, como mucho, exactamente, regla*, varia*, versión,
    invers*, invert*, revés, anti, contrari*, permit*, prohib*, jugada, jugadas, movimiento*, turno*, por,
    sustra*, divid*, separ*, pasar, suelo, piso, adyacente*, par, pares, impar*, mitad, doble*, veces, jugadores,
    cantidades, número de montones, decena*, docena*, cien, ciento*, doscient*, trescient*, quinient*, mil, miles,
    millón, millon*, varios, varias, muchos, muchas, pocos, pocas, unos, unas, aprox*, vacío, vacio, falta,
    desconocid*, nulo, ninguno, nd, na, error, binari*, hexa*, base, ni, sin, norma, normas, modo, modalidad*,
    modific*, restri*, acota*, tope, obliga*, evit*, vale, final, reves, opuest*, míser*, miser*, pobre, suicida,
    a lo sumo, tirada*, pase, pases, parte en, partir, partiendo, repart*, romp*, divis*, junt*, fusion*, quit*,
    sacand*, sacad*, retir*, tomand*, tomad*, cogi*, extra*, elimin*, remov*, remuev*, restas, restand*, mover,
    muev*, dejar, deja, dejando, vaciar, vacía, vacia, vacíos, vacías, repet*, igual*, mism*, consecutiv*,
    contigu*, seguidas, seguidos, extremo*, circular*, círculo, circulo, voraz, póker, póquer, poker, arriba,
    abajo, descendente, triple*, tercio*, centena*, cuatrocient*, seiscient*, setecient*, ochocient*, novecient*,
    billón, billon*, casi, alrededor, algunos, algunas, cuarenta y un, cincuenta y un, sesenta y un, setenta y un,
    ochenta y un, noventa y un, veinte y un, numero de montones, nº de montones, n.º de montones, n° de montones,
    cantidad de montones, número de filas, numero de filas, cantidad de filas, número de pilas, numero de pilas,
    cantidad de pilas, que no, quien no, no juega, no jugar, no gana, no se, no es, no son, no hay, no tiene,
    no empieza, no empiezo, código, codigo
words-amounts =
    s, cantidades, jugadas, movimientos, conjunto, quita, quitar, quitando, sacar, retirar, restar, tomar
