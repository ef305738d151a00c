words-plain =
    el, la, los, las, hay, de, del, con, en, para, desde, son, es, tiene, tienen, tengo, tenemos, este, esta,
    estos, estas, siguiente, siguientes, dado, dados, dada, dadas, considera, supón, contiene, contienen, que,
    respectivamente, quién, quien, qué, cuál, gana, resuelve, resolver, encuentra, encontrar, halla, todas,
    jugada ganadora, jugadas ganadoras, tú, yo, mi, mis, se, empieza, empiezas, empiezo, inicial, juega, jugar,
    primer jugador
words-heaps = montones, pilas, filas, hileras
words-size = tamaño, tamaños, tamano, tamanos, cantidad, longitud, altura, número de, numero de
words-case =
    caso, casos, problema, problemas, ejercicio, ejercicios, ej, ejemplo, ejemplos, pregunta, posición, posicion,
    posiciones, reto, prueba, ronda, partida, partidas, semana, hoja, tarea, deberes, práctica, página, tabla
words-game = juego, juegos
words-index = no, nº, nro, núm, num, id, índice, indice, número, numero, nombre
words-input = entrada, entrada de ejemplo, ejemplo de entrada, input, sample input, stdin
words-output =
    salida, salida de ejemplo, ejemplo de salida, salida esperada, respuesta, respuestas, solución, solucion,
    soluciones, resultado, resultados, ganador, explicación, explicacion, output, sample output, expected output,
    answer, answers, explanation
words-total = total, suma, en total, suma nim, xor, valor de grundy
words-normal = normal, juego normal
words-misere = misère, misere, miseria, juego misère, el último pierde
words-rules =
    últim*, ultim*, pierd*, perde*, perdid*, pued*, debe*, solo, sólo, solamente, nunca, salvo, excepto, si,
    pero, o, menos, máx*, maxim*, mín*, minim*, límit*, limit*, como mucho, exactamente, regla*, varia*, versión,
    invers*, invert*, revés, anti, contrari*, permit*, prohib*, jugada, jugadas, movimiento*, turno*, por,
    sustra*, divid*, separ*, pasar, suelo, piso, adyacente*, par, pares, impar*, mitad, doble*, veces, jugadores,
    cantidades, número de montones, decena*, docena*, cien, ciento*, doscient*, trescient*, quinient*, mil,
    miles, millón, millon*, varios, varias, muchos, muchas, pocos, pocas, unos, unas, aprox*, vacío, vacio,
    falta, desconocid*, nulo, ninguno, nd, na, error, binari*, hexa*, base
words-amounts = s, cantidades, jugadas, movimientos, conjunto, quita, quitar, quitando, sacar, retirar, restar, tomar
