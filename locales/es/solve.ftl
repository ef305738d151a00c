solve-introduction = Escribe o pega una posición para ver quién gana, cómo y por qué.
field-position = Posición
field-code = Código
field-most-heaps = Máximo de montones
field-first = El primer número es
first-step = El escalón 1
first-floor = El suelo
field-probe = Explicar el valor de un montón de
field-numbered = { $label } { $number }
add-a-game = Añadir otro juego
remove-game = Eliminar el juego { $number }
play-this = Jugar esto
show-every-line = Ver todas las líneas
solver-working = Calculando…
solver-failed = No se pudo cargar el programa de cálculo.
solve-link-cut = Puede que este enlace esté cortado, porque no termina con sus reglas. Comprueba el último montón y las reglas.
solve-anyway = Resolver tal cual
and-so-on = { $list }, etcétera

game-kayles = Kayles
kayles-solve-help = Se derriba un bolo, o dos contiguos, lo que puede partir una fila. Indica la longitud de cada fila, hasta 10^18; por ejemplo, 1{ "\u00A0" }11.
game-dawson = Ajedrez de Dawson
dawson-solve-help = Se quita un montón entero de 1 o 2; o se quitan 2 de un montón mayor; o se quitan 3 y, si se quiere, se divide lo que queda. Los montones llegan a 10^18.
game-grundy = Juego de Grundy
grundy-solve-help = Se divide un montón en dos montones desiguales. Por ejemplo, 5 8 13, cada uno de hasta 10^4.
game-lasker = Nim de Lasker
lasker-solve-help = Se quita cualquier cantidad de un montón, o se divide en dos. Los montones llegan a 10^18.
game-octal = Juego octal
octal-solve-help = Indica un código, como 0.137, y los montones: hasta 10^4, o hasta 10^18 si se encuentra un periodo.
game-fibonacci = Nim de Fibonacci
fibonacci-solve-help = Un montón de hasta 10^18. Primero se quita cualquier cantidad, pero no todo; después, como máximo el doble que en la jugada anterior.
game-moore = Nim de Moore
moore-solve-help = Se quitan las cantidades que se quiera de al menos un montón y, como máximo, de tantos como indiques. Los montones llegan a 10^18.
game-staircase = Nim de la escalera
staircase-solve-help = Se baja cualquier cantidad de monedas de un escalón al siguiente; las que bajan del escalón 1 salen del juego. Indica las monedas de cada escalón, del 1 hacia arriba.

amounts-fault = Revisa las cantidades. { $fault }
line-fault = Juego { $number }. { $fault }
case-fault = Caso { $number }. { $fault }
line-empty = Su posición está vacía. Escribe una o elimina el juego.
text-too-long = El texto pasa de { $most } caracteres, que es lo máximo que lee Resolver.
bad-code = «{ $text }» no es un código octal como 0.137, con hasta { $most } cifras de 0 a 7 tras el punto.
bad-most-heaps = El máximo de montones por jugada debe ser un número de 1 a { $most }.
not-one-heap = El Nim de Fibonacci tiene un solo montón, no { $count }.
not-in-sums = Aquí no se puede sumar «{ $game }» a otros juegos.
one-position-in-sums = En una suma, cada juego lleva una sola posición, escrita en una línea.
pair-too-large-for-sums = En una suma, los montones del juego de Wythoff llegan a { $most }: no hay fórmula para los valores de montones mayores.
no-period-limit = { $heap } supera el límite de { $most }, que se aplica cuando no hay un periodo demostrado.
misere-too-large = En misère, los valores no deciden este juego, así que Resolver prueba todas las partidas posibles. Lo hace con hasta { $most } piedras en total; con más, aquí no se conoce la respuesta.
misere-too-many = En misère, los valores no deciden esta suma, y tiene más de { $most } posiciones o más de { $moves } jugadas, que es lo máximo que explora Resolver.
misere-heap-too-large = En misère, Resolver calcula este juego con montones de hasta { $most }; con más, aquí no se conoce la respuesta.
no-misere = Aquí no se conoce una respuesta exacta para este juego en misère.

board-has-no-sums = Desde aquí no se puede llevar una suma al tablero. El tablero tiene sus propias sumas en Jugar, con el juego Mixto.
board-lacks-game = «{ $game }» solo está en Resolver, así que no se puede jugar en el tablero.
board-lacks-amounts = El tablero necesita una lista de cantidades, así que ahí no se puede jugar esto.
board-refuses = Esto no se puede jugar en el tablero. { $fault }

read-heaps =
    { $count ->
        [one] Se leyó { $count } montón: { $heaps }.
       *[other] Se leyeron { $count } montones: { $heaps }.
    }
read-coins =
    { $count ->
        [one] Se leyó { $count } moneda: { $coins }.
       *[other] Se leyeron { $count } monedas: { $coins }.
    }
read-cases = Se leyeron { $count } casos.
read-line = { $game }. { $read }
read-amounts = Cada jugada quita { $amounts }.
read-squares = Cada jugada quita 1, 4, 9 o cualquier otro cuadrado.
read-primes = Cada jugada quita 2, 3, 5 o cualquier otro primo.
read-powers = Cada jugada quita 1, 2, 4 o cualquier otra potencia de dos.
code-splits = Un montón se puede dividir en dos sin quitar nada.
code-takes =
    { $digit ->
        [1] Puedes quitar { $count } si es todo el montón.
        [2] Puedes quitar { $count } si queda algo, en un solo montón.
        [3] Puedes quitar { $count } y dejar el resto, si lo hay, en un solo montón.
        [4] Puedes quitar { $count } si divides el resto en dos montones.
        [5] Puedes quitar { $count } si es todo el montón o si divides el resto en dos montones.
        [6] Puedes quitar { $count } si queda algo, en uno o dos montones.
       *[7] Puedes quitar { $count } y dejar el resto, si lo hay, en uno o dos montones.
    }
amounts-from-text = Las cantidades salen del texto, no del campo.
skipped-heading = Se omitió el encabezado «{ $text }».
skipped-labels = Se omitieron las etiquetas.
skipped-numbering = Se omitió la numeración.
skipped-closing-zero = Se omitió el 0 final.
skipped-case-count = El primer número indica cuántos casos hay.
skipped-heap-counts = Cada caso empieza por su número de montones.
skipped-first-numbers = El primer número de cada caso es parte de su nombre.
skipped-total = Se omitió el total.
skipped-answers = Se omitieron las respuestas.
layout-each = Cada lista es un caso.
layout-columns = Solo se usan estas columnas: { $names }.
spelt-in-thousands = Los números llevan separador de miles.
spelt-in-binary = Los números están en binario.
spelt-as-range = Un intervalo equivale a todos los números que contiene.
first-is-step = El primer número es el escalón 1.
first-is-floor = El primer número es el suelo, donde las monedas ya no se mueven. El segundo es el escalón 1.
which-reading = Esto se puede leer de más de una forma. ¿Cuál es la correcta?
reading-offer = { $count } casos: { $cases }.
check-reading = ¿Es esto lo que querías decir?
not-used = Sin usar: { $words }.
quoted = «{ $text }»
solve-this = Resolver esto
switch-to-game = Cambiar a «{ $game }»
switch-to-rules =
    { $rules ->
        [misere] Cambiar a misère
       *[normal] Cambiar al juego normal
    }
plain-form = Lo más sencillo es escribir un caso por línea; por ejemplo, «{ $case }: { $position }».

mover-wins = Gana quien tiene el turno.
mover-loses = Pierde quien tiene el turno.
case-name = Caso { $number }
case-line = Caso { $number }: { $heaps }.
cases-headline = { $count } casos. El primer jugador gana en { $won }.
choose-a-case = Elige un caso para ver sus jugadas y su desarrollo.
sum-of-heaps = La suma nim de los montones es { $sum }.
sum-of-values = La suma nim de los valores de Grundy es { $sum }.
sum-of-places = El valor de Grundy es la suma nim de los lugares que ocupan las caras: { $sum }.
nim-reversed = Ningún montón tiene más de 1 piedra, así que en misère el resultado se invierte.
nim-misere = Algún montón tiene más de 1 piedra, así que en misère el resultado es el del juego normal. Pero una jugada que no deje ningún montón así debe dejar un número impar de piedras sueltas.
values-reversed = Todas las partes se invierten, como les pasa a los montones de valor 0 o 1, así que en misère el resultado es el contrario.
values-misere = Alguna parte no se invierte, así que en misère el resultado es el del juego normal. Un montón se invierte cuando su valor es 0 o 1.
row-reversed = Esta fila se invierte, así que en misère el resultado es el contrario.
row-misere = Esta fila no se invierte, así que en misère el resultado es el del juego normal. Si una jugada deja una fila que se invierte, debe dejarla con valor 1.
won-without-a-move = No hay ninguna jugada posible, y en misère eso es ganar.
winning-moves =
    { $count ->
        [0] Ninguna jugada ganadora
        [one] { $count } jugada ganadora
       *[other] { $count } jugadas ganadoras
    }
winning-moves-at-least =
    { $count ->
        [one] Al menos { $count } jugada ganadora
       *[other] Al menos { $count } jugadas ganadoras
    }
only-some-moves = Estas son algunas de las jugadas ganadoras: puede haber demasiadas para mostrarlas todas.
take-leaving = Quita { $count } del montón { $heap } y deja { $left }
take-from-pile = Quita { $count } y deja { $left }
take-any-of = Quita { $amounts } del montón { $heap }
take-splitting =
    { $count ->
        [0] Divide el montón { $heap } en { $first } y { $second }
       *[other] Quita { $count } del montón { $heap } y deja { $first } y { $second }
    }
change-part = Cambia el montón { $heap } de { $from } a { $to }
more-lines =
    { $count ->
        [one] … y { $count } línea más.
       *[other] … y { $count } líneas más.
    }

the-working = El desarrollo
sum-caption = Suma en binario, sin acarreo
how-moves-win = Una jugada gana si y solo si deja la suma nim en 0. Por tanto, convierte un valor en la suma nim de todos los demás.
why-no-move-wins = Toda jugada cambia exactamente un valor, así que deja una suma nim mayor que 0. El rival siempre puede devolverla a 0.
how-moves-win-in-misere-nim = En misère, una jugada gana si y solo si deja suma nim 0 con algún montón de 2 o más, o bien deja únicamente piedras sueltas, en número impar.
how-moves-win-in-misere = En misère, una jugada gana si y solo si, tras ella, la suma nim es 0 y alguna parte no se invierte, o bien es 1 y todas se invierten.
move-reason-in-nim = El montón { $heap } pasa de { $old } a { $new }.
move-reason = El montón { $heap } pasa de { $from }, con valor { $old }, a { $left }, con valor { $new }.
move-reason-split = El montón { $heap } pasa de { $from }, con valor { $old }, a { $left }, con valor { $first } ⊕ { $second } = { $new }.
row-reason = Una jugada ganadora deja { $row }, con valor { $value }.
values-of = Los valores: { $game }
pattern-period = Los valores tienen periodo { $length } a partir del montón de tamaño { $start }.
pattern-proof-by-run = Está demostrado: se repite un tramo de valores tan largo como la mayor cantidad, y cada valor depende solo del tramo anterior.
pattern-proof-by-theorem = Lo demuestra el teorema de Guy y Smith, porque la repetición se ha mantenido lo suficiente.
pattern-lost =
    { $start ->
        [0] Un montón por sí solo es perdedor cuando da resto { $remainders } al dividirlo entre { $length }.
       *[other] Desde ahí, un montón por sí solo es perdedor cuando da resto { $remainders } al dividirlo entre { $length }.
    }
pattern-never-lost = Desde ahí, un montón por sí solo nunca es perdedor.
pattern-lost-before =
    { $heaps ->
        [1] Por debajo de { $start }, solo es perdedor el montón de { $heaps }.
       *[other] Por debajo de { $start }, los montones perdedores son los de { $heaps }.
    }
pattern-not-found = No se encontró ningún periodo en los montones de hasta { $most }.
pattern-not-stated = Aquí no hay un periodo demostrado para este juego, así que cada valor se calcula a partir de los anteriores.
pattern-begins =
    { $heaps ->
        [1] Hasta aquí, el único montón perdedor por sí solo es el de { $heaps }.
       *[other] Los primeros montones perdedores por sí solos son los de { $heaps }.
    }
pattern-lasker = El valor de un montón es su tamaño, salvo que 4k + 3 y 4k + 4 intercambian sus valores.
same-by-period = Por el periodo, { $heap } tiene el mismo valor que { $twin }.
by-laskers-rule = { $heap } da resto { $remainder } al dividirlo entre 4, así que su valor es { $value }.
every-heap-caption = Resultado y valor de Grundy de un solo montón, diez por fila
every-pair-caption = Resultado y valor de Grundy, con el montón 1 en las filas y el montón 2 en las columnas
outcome-key = N indica que gana el jugador siguiente, el que tiene el turno. P indica que gana el jugador previo.
pair-won = N{ "\u00A0" }{ $value }
pair-lost = P{ "\u00A0" }{ $value }
searched-why = Se probaron todas las partidas posibles.
searched-how = En misère, los valores de Grundy no deciden este juego. Razonando desde el final, una posición es ganadora si no tiene jugadas o si alguna deja una posición perdedora; si no, es perdedora.
searched-first = La primera jugada ganadora se muestra en detalle; si hay otras, se comprueban igual.
searched-lost = La posición { $position } es perdedora, porque todas sus jugadas tienen respuesta:
searched-answer = A { $after } se responde dejando { $reply }.
searched-last-move = La jugada que deja { $after } es la última, y pierde.

wythoff-move =
    { $from ->
        [first] Quita { $count } del montón 1 y deja { $first } y { $second }
        [second] Quita { $count } del montón 2 y deja { $first } y { $second }
       *[both] Quita { $count } de ambos montones y deja { $first } y { $second }
    }
wythoff-not-lost = Este no es uno de los pares perdedores.
wythoff-how = Para cada diferencia n hay un par perdedor: ⌊nφ⌋ y ⌊nφ⌋ + n, donde φ es el número áureo. Una jugada gana cuando deja uno de esos pares.
wythoff-misere = En misère, son perdedores (0, 1) y (2, 2) en lugar de (0, 0) y (1, 2).
wythoff-lost = El par ({ $first }, { $second }) es perdedor: su diferencia es n = { $difference }, y ⌊nφ⌋ = { $smaller }.
wythoff-reversed = El par ({ $first }, { $second }) es uno de los dos que solo son perdedores en misère.

fibonacci-lost = { $heap } es un número de Fibonacci.
fibonacci-won = { $heap } no es un número de Fibonacci: es la suma de { $terms }.
fibonacci-how = Escribe el montón como suma de números de Fibonacci sin que haya dos consecutivos. Quien tiene el turno gana si y solo si puede quitar el menor de ellos, y la primera jugada no puede quitar todo el montón.
fibonacci-reason = Quitar { $count } deja { $left }, cuyo menor sumando es { $term }. El rival puede quitar como máximo { $reach }.
fibonacci-misere-how = En misère, se calculó la menor cantidad ganadora de cada montón, por orden y desde 1. Una cantidad gana cuando el rival no puede quitar tanto como necesitaría.
fibonacci-least-caption = La menor cantidad que gana en misère, diez montones por fila. Una raya indica que no hay ninguna
fibonacci-misere-reason = Quitar { $count } deja { $left }, y ahí no gana ninguna cantidad de hasta { $reach }.
moore-why = Una posición es perdedora si y solo si el número de unos de cada columna binaria es divisible por { $divisor }.
moore-misere = En misère eso cambia si ningún montón tiene más de 1 piedra: entonces es perdedora cuando el número de piedras sueltas da resto 1 al dividirlo entre { $divisor }.
moore-caption = Los montones en binario
moore-move = Quita { $takes }
moore-take = { $count } del montón { $heap }
moore-column = { $ones } en la columna del { $worth }
moore-counts = Número de unos de los montones de { $heaps }: { $counts }.
moore-after = Tras las jugadas ganadoras:
staircase-why = La suma nim de los escalones impares es { $sum }.
staircase-how = Solo importan los escalones impares: las monedas que bajan de un escalón par se pueden volver a bajar enseguida. Una jugada gana cuando deja en 0 la suma nim de los impares.
staircase-move = Baja { $count } del escalón { $step }
staircase-reason = El escalón { $step } pasa de { $old } a { $new }.
