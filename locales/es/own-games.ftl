game-own = Tu propia regla
own-solve-help = Indica los montones, cada uno de hasta 2000. Una jugada quita k de un solo montón de n, con k de 1 a n, siempre que se cumpla la regla.
field-when = Se permite si
rule-examples = Ejemplos:
example-half = Como máximo la mitad
example-even = Un número par
example-divisor = Un divisor
example-proper-divisor = Un divisor, pero no todo
example-parity = Par, pero no todo; o todo si es impar
board-lacks-own-games = En el tablero no se puede jugar a un juego propio.
part-of-sum = { $game }: { $heaps }

# "más que" is left out, and "menos que" with it: "k no es más que 3" may mean that k is just 3.
words-keyword =
    { $word ->
        [and] y
        [or] o, ó
        [not] no
        [is] es, vale, es igual a, es igual que, igual a, igual que
        [is-not]
            no es, no vale, no es igual a, no es igual que, es distinto de, es distinta de, distinto de,
            distinta de, es distinto a, distinto a, es diferente de, diferente de, es diferente a, diferente a
        [divides] divide a, divide, es divisor de, es un divisor de, divisor de, es factor de, es un factor de
        [does-not-divide]
            no divide a, no divide, no es divisor de, no es un divisor de, no es factor de, no es un factor de
        [a-multiple-of] múltiplo de, un múltiplo de, divisible por, divisible entre, multiplo de, un multiplo de
        [even] par, un número par, número par, un numero par, numero par
        [odd] impar, un número impar, número impar, un numero impar, numero impar
        [prime] primo, prima, un primo, un número primo, número primo, un numero primo, numero primo
        [square]
            un cuadrado, cuadrado, un cuadrado perfecto, cuadrado perfecto, un número cuadrado, un numero cuadrado
        [a-power-of-two] una potencia de dos, una potencia de 2, potencia de dos, potencia de 2
        [mod] mod, mód, módulo, modulo
        [at-most]
            menor o igual que, menor o igual a, menor que o igual a, igual o menor que, inferior o igual a,
            igual o inferior a, como máximo, como mucho, a lo sumo, a lo más, no mayor que, no más de, como maximo,
            a lo mas, no mas de
        [at-least]
            mayor o igual que, mayor o igual a, mayor que o igual a, igual o mayor que, superior o igual a,
            igual o superior a, como mínimo, al menos, por lo menos, no menor que, no menos de, como minimo
        [less-than]
            menor que, menor a, estrictamente menor que, inferior a, más pequeño que, más pequeña que, menos de,
            mas pequeño que, mas pequeña que, mas pequeno que, mas pequena que
       *[greater-than]
            mayor que, mayor a, estrictamente mayor que, superior a, más grande que, más de,
            mas grande que, mas de
    }

rule-said = Puedes quitar k de un montón de n cuando { $condition }.
rule-allows = De un montón de { $heap } puedes quitar { $amounts }.
rule-allows-nothing = Con un montón de { $heap } no hay ninguna jugada.
claim-compare =
    { $how ->
        [less] { $left } es menor que { $right }
        [at-most] { $left } es menor o igual que { $right }
        [equal] { $left } es igual a { $right }
        [unequal] { $left } es distinto de { $right }
        [at-least] { $left } es mayor o igual que { $right }
       *[greater] { $left } es mayor que { $right }
    }
claim-divides = { $left } divide a { $right }
claim-does-not-divide = { $left } no divide a { $right }
claim-is =
    { $property ->
        [even] { $term } es par
        [odd] { $term } es impar
        [prime] { $term } es primo
        [square] { $term } es un cuadrado
       *[power] { $term } es una potencia de dos
    }
claim-is-not =
    { $property ->
        [even] { $term } no es par
        [odd] { $term } no es impar
        [prime] { $term } no es primo
        [square] { $term } no es un cuadrado
       *[power] { $term } no es una potencia de dos
    }
claim-not = no se cumple que ({ $claim })
claim-and = { $left } y { $right }
claim-or = { $left } o { $right }
claim-bracketed = ({ $claim })

rule-mistake = Revisa «{ $text }», después de «{ $before }».
rule-mistake-at-start = Revisa «{ $text }», al principio de la regla.
rule-empty = Escribe una regla o elige un ejemplo.
rule-unknown-word = Esa palabra no se admite en una regla. Llama k a la cantidad y n al montón, como en «k divide a n».
rule-unknown-sign = Ese signo no se admite en una regla. Se admiten + - * / % ^ ( ) < <= = != >= >.
rule-misplaced = Eso no puede ir aquí. Cada parte de una regla debe ser verdadera o falsa por sí sola, como en «k = 1 o k es par».
rule-unfinished = La regla está incompleta. Cada parte debe ser verdadera o falsa por sí sola, como en «k = 1 o k es par».
rule-not-opened = Ese paréntesis se cierra sin haberse abierto.
rule-not-closed = Ese paréntesis no se cierra.
rule-decimal = Los números deben ser enteros. Para escribir una fracción, usa una división, como en «k <= 3*n/4».
rule-unclear-product = Eso se puede leer de dos formas. Añade paréntesis, como en «k <= n/(2*k)».
rule-unclear-mod = Aquí eso se puede leer de dos formas. Escribe «(n - k) mod 3 = 1» o «k = 1 (mod 3)».
rule-too-long = Una regla puede tener, en total, hasta { $most } números, signos y palabras.
rule-too-deep = Puede haber hasta { $most } niveles de paréntesis.
rule-never-allows = Esta regla no permite ninguna jugada en ningún montón de hasta { $most }. Para indicar varias cantidades, escribe «k = 1 o k = 3», o bien «1 <= k <= 3».
rule-divides-by-zero = Con k = { $amount } y n = { $heap }, la regla divide entre cero.
rule-overflows = Con k = { $amount } y n = { $heap }, un número de la regla es demasiado grande: el límite es aproximadamente 9 × 10^18.
rule-fractional-power = Con k = { $amount } y n = { $heap }, la regla tiene un exponente que no es entero.
rule-prime-too-large = Con k = { $amount } y n = { $heap }, la regla pregunta si es primo un número que supera el límite de { $most }.

game-graph = Un grafo de jugadas
graph-solve-help = En «Jugadas», escribe una línea por posición, como en «a -> b, c». Una posición sin línea no tiene jugadas. En «Posición», indica dónde está cada ficha, como en «a, b». Cada jugada mueve una sola ficha.
field-moves = Jugadas
field-probe-position = Explicar el valor de
# The English words are here too, so that a pasted graph does not take them for positions.
words-no-move = ninguna, ninguno, nada, ninguna jugada, sin jugada, sin jugadas, no hay jugadas, sin movimientos, ningún movimiento, ningun movimiento, none, nothing, no move, no moves
words-ending = fin, final, terminal, sumidero, pozo, vacío, vacio, vacía, vacia, nulo, nula, stop, end, sink, empty, null, nil
read-tokens =
    { $count ->
        [one] Se leyó { $count } ficha, en { $names }.
       *[other] Se leyeron { $count } fichas, en { $names }.
    }
graph-said = Posiciones del grafo: { $positions }. Jugadas: { $moves }.
graph-ends = Posiciones sin jugadas: { $names }.
graph-empty = Escribe las jugadas, como en «a -> b, c».
graph-line-fault = Jugadas, línea { $number }. { $fault }
graph-no-arrow = «{ $text }» no tiene flecha. Escribe una posición, una flecha y adónde lleva, como en «a -> b, c». Si no hay ninguna jugada, no pongas nada tras la flecha.
graph-bad-name = «{ $text }» no es el nombre de una sola posición. Un nombre tiene hasta { $most } letras y cifras, sin espacios, y delante de una flecha va solo uno.
graph-use-commas = «{ $text }» se puede leer de dos formas. Usa una sola palabra para cada posición, con comas entre ellas. Si no hay ninguna jugada, no pongas nada tras la flecha.
graph-unclear-end = «{ $name }» puede ser una posición o indicar que no hay jugadas. Si es una posición, añade la línea «{ $name } ->». Si no hay jugadas, no pongas nada tras la flecha.
graph-two-spellings = «{ $first }» y «{ $second }» solo se diferencian en las mayúsculas. Si son la misma posición, escríbelas igual; si no, cambia el nombre de una.
graph-cycle = Las jugadas forman un ciclo, así que la partida podría no terminar nunca: { $cycle }.
graph-no-such-position = El grafo no tiene ninguna posición «{ $name }».
graph-too-many-positions = Un grafo puede tener hasta { $most } posiciones.
graph-too-many-moves = Un grafo puede tener hasta { $most } jugadas.
graph-too-many-tokens = Puede haber hasta { $most } fichas en total.
move-token = Mueve la ficha { $number } desde { $from } hasta { $to }
move-reason-token = La ficha { $number } va desde { $from }, con valor { $old }, hasta { $left }, con valor { $new }.

mex-table-caption = Cada valor de Grundy es el mex de los valores de las opciones: el menor de los números 0, 1, 2, etcétera, que no está entre ellos
misere-table-caption = Un solo montón o una sola ficha, en misère. Una posición es P cuando tiene opciones y todas son N
column-options = Opciones
column-option-values = Sus valores
column-mex = Resultado, mex
no-options = no hay
graph-table-cut = De las { $count } posiciones del grafo, la tabla muestra las { $shown } más cercanas a las fichas.
pattern-observed = Observado, pero no demostrado: en los montones de hasta { $most }, los valores tienen periodo { $length } a partir del montón de tamaño { $start }.
misere-too-long = En misère, los valores no deciden este juego, así que Resolver prueba todas las partidas posibles. Lo hace con hasta { $pieces } montones o fichas, si la partida dura como máximo { $moves } jugadas; con más, aquí no se conoce la respuesta.
