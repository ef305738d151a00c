explain = Explicar
group-the-stones =
    { $pieces ->
        [matches] Agrupar los fósforos
       *[stones] Agrupar las piedras
    }
can-win =
    { $who ->
        [you] Puedes
        [player] El { $who } puede
       *[other] { $who } puede
    } ganar desde aquí.
preview-leaves-lost =
    Esta jugada { $who ->
        [you] te deja
        [computer] deja a la máquina
        [friend] deja a tu amigo
        [rival] deja a { $who }
       *[other] deja al { $who }
    } en posición perdedora.
preview-leaves-a-win =
    Tras esta jugada, { $who ->
        [you] puedes
        [computer] la máquina puede
        [friend] tu amigo puede
        [rival] { $who } puede
       *[other] el { $who } puede
    } ganar.
preview-wins = Esta jugada termina la partida con una victoria.
preview-loses = Esta jugada termina la partida con una derrota.
sum-stands = { $name }: { $now }.
sum-changes = { $name }: de { $now } a { $next }.
sum-in-endgame = (fase final)
sum-is-xor = (XOR de montones)
why = ¿Por qué?

why-can-leave-value-one =
    { $parts ->
        [1] Hay una jugada que deja una posición de valor 1 que se invierte, y ahí pierde quien tiene que jugar.
       *[other] Hay una jugada tras la cual la suma nim es 1 y todas las partes se invierten; ahí pierde quien tiene que jugar.
    }
why-value-one =
    { $parts ->
        [1] Esta posición tiene valor 1 y se invierte, así que pierde quien tiene que jugar.
       *[other] La suma nim es 1 y todas las partes se invierten, así que pierde quien tiene que jugar.
    }
why-can-leave-singles =
    { $pieces ->
        [matches] Hay una jugada que deja solo fósforos sueltos, en número impar.
       *[stones] Hay una jugada que deja solo piedras sueltas, en número impar.
    }
why-singles =
    { $pieces ->
        [matches] Solo quedan fósforos sueltos, en número impar.
       *[stones] Solo quedan piedras sueltas, en número impar.
    }
why-number-wins = Quien tiene que jugar desde { $number } puede ganar.
why-number-loses = { $number } es una trampa: ahí pierde quien tiene que jugar.
why-value-zero = El valor de Grundy es 0.
why-value-not-zero = El valor de Grundy no es 0.
why-values-paired = Los valores de Grundy se emparejan.
why-values-unpaired =
    { $columns ->
        [1] Los valores de Grundy dejan sin emparejar la columna del { $columns }.
       *[other] Los valores de Grundy dejan sin emparejar las columnas que valen { $columns }.
    }
why-columns-even = Todas las columnas tienen un número par de unos.
why-columns-odd =
    { $columns ->
        [1] La columna del { $columns } tiene un número impar de unos.
       *[other] Las columnas que valen { $columns } tienen un número impar de unos.
    }
why-groups-paired = Todos los grupos tienen pareja.
why-groups-unpaired =
    { $sizes ->
        [1] Hay un grupo de { $sizes } sin pareja.
       *[other] Hay grupos de { $sizes } sin pareja.
    }

so-reversed = «Se invierte» quiere decir que en misère el resultado es el contrario al del juego normal.
so-endgame = Al final de la partida gana quien deja eso: la última pieza le toca al rival.
so-any-move-changes-it = Cualquier jugada cambia eso y le permite ganar al rival.
so-move-to-zero = Una jugada que deje valor 0 no tiene buena respuesta.
so-move-to-zero-in-misere =
    { $parts ->
        [1] Una jugada que deje valor 0 gana, salvo que la nueva posición se invierta.
       *[other] Una jugada que deje pares todas las columnas gana, salvo que entonces todas las partes se inviertan.
    }
so-any-move-unpairs = Cualquier jugada deja una suma nim mayor que 0 y le permite ganar al rival.
so-make-columns-even = Una jugada que deje pares todas las columnas no tiene buena respuesta.
numbers-to-leave =
    { $way ->
        [up] Llega a { $numbers }.
       *[down] Deja { $numbers }.
    }
numbers-after-a-slip =
    { $way ->
        [up] Si el rival se equivoca, llega a { $numbers }.
       *[down] Si el rival se equivoca, deja { $numbers }.
    }
so-numbers-lose = Quien tiene que jugar desde ahí no puede forzar la victoria.
so-rounds-add-up = Para pasar de un número al siguiente, haz que cada ronda sume { $sum }.

hint-no-win = No hay jugada ganadora.
hint-can-win = Puedes ganar.
hint-both-heaps = Fíjate en los montones { $first } y { $second } a la vez.
hint-head = Empieza por la cara del lugar { $place }.
hint-leave = Pierde quien tiene que jugar con { $sizes } en el montón. ¿Puedes dejarlo así?
hint-play-on = Sigue jugando y pide otra pista tras cada respuesta, por si tu rival se equivoca.
hint-undo =
    { $count ->
        [1] La última vez que tuviste una fue en la jugada { $number }. Pulsa Deshacer una vez para volver ahí.
       *[other] La última vez que tuviste una fue en la jugada { $number }. Pulsa Deshacer { $count } veces para volver ahí.
    }
hint-go-second = Juega segundo y tendrás una. Puedes elegir el turno en «Cambiar».
hint-other-seat = Esta posición inicial se gana con los turnos cambiados.
hint-heap = Fíjate en el montón { $heap }.
hint-row = Fíjate en la fila { $row }.
hint-one-move = Basta una jugada.
hint-work-back = Piensa desde el final: ¿qué números pierden?
tactic-last-heap = Quita todo el montón que queda.
tactic-all-but-one =
    { $pieces ->
        [matches] Quita todos los fósforos menos uno.
       *[stones] Quita todas las piedras menos una.
    }
tactic-make-equal = Iguala los dos montones.
tactic-leave-pairs =
    { $pairs ->
        [1] Deja solo dos montones iguales.
       *[other] Deja solo parejas de montones iguales.
    }
tactic-then-copy = Luego copia cada jugada.
tactic-copy = Copia la última jugada en otro montón que tenía la misma cantidad.
tactic-paired =
    { $pairs ->
        [1] Los dos montones son iguales.
       *[other] Solo hay parejas de montones iguales.
    }
tactic-copied = Cualquier jugada se puede copiar.

column-heap = Montón
column-heaps = Montones
column-row = Fila
column-part = Parte
column-head = Cara
column-place = Lugar
column-coins = Monedas
column-holds = Tiene
column-value = Valor de Grundy
column-binary = Binario
column-reverses = Se invierte
column-step = Escalón
column-worth = { $worth }
nim-sum = Suma nim
all = todas
not-all = no todas

derivations = Cómo sale cada valor de las jugadas posibles
options-none = Desde { $from } no hay ninguna jugada.
options-few = Desde { $from } se puede pasar a { $options }.
options-many = Desde { $from }, las { $count } jugadas llevan a estos valores: { $values }.
option-with-value = { $to } (valor { $value })
least-missing = El menor valor que falta (el mex) es { $value }.

plot-across = Montón 1
plot-up = Montón 2
plot-pair = ({ $first }, { $second })
plot-caption = Los puntos son los pares en los que pierde quien tiene que jugar, en cualquier orden: { $pairs }. El aro es esta posición.
