rules-normal = normal
rules-misere = misère
stones = Piedras
matches = Fósforos
ending-normal =
    { $last ->
        [stones] La última piedra gana
        [matches] El último fósforo gana
        [number] Gana quien dice { $last }
       *[move] La última jugada gana
    }
ending-misere =
    { $last ->
        [stones] La última piedra pierde
        [matches] El último fósforo pierde
        [number] Pierde quien dice { $last }
       *[move] La última jugada pierde
    }
ending-misere-named =
    { $last ->
        [stones] La última pierde (misère)
        [matches] El último pierde (misère)
        [number] Pierde quien dice { $last } (misère)
       *[move] Última jugada pierde (misère)
    }
heaps-help = Hasta 10 montones de 31; por ejemplo, 2, 6, 7.
heap-reversal = Se invierte cuando su valor es 0 o 1.
values-caption = Valores de Grundy en binario

game-nim = Nim
nim-classic = Clásico: 3, 4, 5
nim-four-heaps = Cuatro montones: 1, 3, 5, 7
nim-five-heaps = Cinco montones: de 1 a 5
nim-odd-heaps = Tres impares: 3, 5, 7
nim-rule =
    { $heaps ->
        [1] Quita lo que quieras.
       *[other] Quita lo que quieras de un montón.
    }
nim-intro =
    { $heaps ->
        [1] En el Nim, quita lo que quieras.
       *[other] En el Nim, quita lo que quieras de un montón.
    }
nim-goal =
    { $rules ->
        [misere] Pierde quien vacía la mesa.
       *[normal] Gana quien vacía la mesa.
    }
nim-part-rule = quita lo que quieras
nim-objection = En cada jugada se quita de un solo montón, una sola vez.
nim-caption = La suma nim es el XOR de los montones: un 1 bajo cada columna con un número impar de unos.
nim-solve-help = Se quita cualquier cantidad de un solo montón. Por ejemplo, 3{ "\u00A0" }4{ "\u00A0" }5: hasta 1000 montones de 10^18. También puedes pegar una lista de problemas.

game-subtraction = Sustracción
game-one-pile = Un montón, o sustracción
subtraction-one-heap = 21, quitando 1, 2 o 3
subtraction-three-heaps = 5, 6, 7, quitando 1, 3 o 4
subtraction-rule =
    { $amounts ->
        [1] Quita exactamente { $amounts }
       *[other] { $pieces ->
            [matches] Quita { $amounts } fósforos
           *[stones] Quita { $amounts } piedras
        }
    }{ $heaps ->
        [1] { "." }
       *[other] { " " }de un montón.
    }
subtraction-part-rule = quita { $amounts }
subtraction-objection = Solo puedes quitar { $amounts }.
subtraction-solve-help = Por ejemplo, 21. Las cantidades pueden ser una lista, un intervalo como «1 a 10», cuadrados, primos o potencias de dos. Los montones llegan a 10^18 si se encuentra un periodo.

game-race = Carrera
race-help = Un número de 2 a 100.
race-short = Al 21, sumando 1, 2 o 3
race-middle = Al 23, sumando de 1 a 4
race-long = Al 100, sumando de 1 a 10
race-rule = En tu turno, suma { $amounts } al total.
race-objection = Solo puedes sumar { $amounts }.

game-wythoff = Juego de Wythoff
wythoff-help = Dos montones de hasta 31; por ejemplo, 8, 12.
wythoff-small = Pequeños: 5, 7
wythoff-medium = Medianos: 9, 14
wythoff-large = Grandes: 20, 31
wythoff-rule = Quita lo que quieras de un montón, o lo mismo de ambos.
wythoff-part-rule = quita de uno, o igual de ambos
wythoff-objection = Quita de un solo montón, o la misma cantidad de ambos.
wythoff-reversal = Se invierte con 0 y 0, con 0 y 1, con 1 y 2, y con 2 y 2.
wythoff-solve-help = Se quita de un solo montón, o la misma cantidad de ambos. Por ejemplo, 10 17: dos montones de hasta 10^18.

game-turtles = Voltear tortugas
turtles-help = Hasta 15 monedas, como CXXC (C es cara y X es cruz).
turtles-seven = Siete monedas
turtles-eleven = Once monedas
turtles-fifteen = Quince monedas
turtles-rule = Voltea una cara y, si quieres, una moneda cualquiera a su izquierda.
turtles-part-rule = voltea una cara y quizá una anterior
turtles-objection = Voltea una o dos monedas. La que esté más a la derecha debe mostrar cara.
turtles-reversal = Se invierte cuando coinciden las monedas 2 y 3, la 4 y la 5, y así sucesivamente.
turtles-solve-help = Por ejemplo, CXXC (C es cara y X es cruz). Hasta 15 monedas, de izquierda a derecha.

game-mixed = Mixto
mixed-help = Hasta 6 partes, como n5-s7x1x3-w3x5-cHTH. La Guía las explica.
mixed-one-of-each = Uno de cada tipo
mixed-nim-and-coins = Nim y monedas
mixed-larger = Uno de cada, más grandes
mixed-rule = Juega en una sola parte, según su regla.
mixed-caption = Cada parte equivale a un montón de Nim tan grande como su valor de Grundy
mixed-misere-caption = El valor de cada parte, y si se invierte o no
