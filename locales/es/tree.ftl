view-tree = El árbol del juego
tree-title = El árbol del juego del Nim: marca las posiciones ganadoras y perdedoras
tree-description = Descubre cómo un programa explora un juego. Marca el árbol del Nim empezando por las hojas, une las posiciones iguales en un grafo y lee la misma búsqueda en Python.
tree-task =
    { $marks ->
        [values] Dale a cada posición su valor de Grundy. Empieza por abajo.
       *[outcomes] Marca en cada posición si quien tiene que jugar gana o pierde. Empieza por abajo.
    }
tree-rules-heading = Cómo marcar
tree-rules =
    Una posición es ganadora si alguna jugada lleva a una perdedora. Es perdedora si todas las jugadas llevan a una ganadora. { $rules ->
        [misere] Si no tiene jugadas, es ganadora, porque el rival hizo la última.
       *[normal] Si no tiene jugadas, es perdedora.
    }
tree-value-rules = El valor de una posición es el menor de los números 0, 1, 2, etcétera, al que no lleva ninguna jugada: el mex. Las posiciones perdedoras son las de valor 0.
tree-keys =
    Teclas en el árbol: las flechas arriba y abajo recorren las posiciones. La flecha derecha abre una rama y la izquierda la cierra. { $marks ->
        [values] Pulsa una cifra para dar un valor. Si es mayor, escríbelo en el campo.
       *[outcomes] W marca una posición como ganadora, y L, como perdedora.
    }

answer-won = Ganadora
answer-lost = Perdedora
show-one = Mostrar una
mark-all = Marcar todas
clear-marks = Borrar marcas
join-positions = Unir posiciones iguales
back-to-tree = Volver al árbol
open-branch = Abrir su rama
close-branch = Cerrar su rama
field-marks = Marcas
marks-outcomes = Ganadora o perdedora
marks-values = Valores de Grundy

mark-won = gana
mark-lost = pierde
mark-value = valor { $value }
mark-none = sin marcar
tree-node = { $position } ({ $mark })
tree-leaf = Desde { $position } no hay ninguna jugada.
tree-leads-to = { $position } lleva a { $children }.
tree-leads-to-many = { $position } lleva a { $count } posiciones. Marcadas hasta ahora: { $marked }.
tree-closed =
    { $count ->
        [one] Desde { $position } hay { $count } jugada, que no está dibujada.
       *[other] Desde { $position } hay { $count } jugadas, que no están dibujadas.
    } Resuelve primero esa rama.

tree-right = Correcto.
tree-slip = No es así.
tree-is-won = La posición { $position } es ganadora.
tree-is-lost = La posición { $position } es perdedora.
tree-has-value = La posición { $position } tiene valor { $value }.
why-won = La jugada que lleva a { $child } deja al rival en posición perdedora.
why-lost = Todas las jugadas dejan al rival en posición ganadora: { $children }.
why-lost-many = Cada una de las { $count } jugadas deja al rival en posición ganadora.
why-ended =
    { $rules ->
        [misere] No hay ninguna jugada. El rival hizo la última, así que perdió.
       *[normal] No hay ninguna jugada. El rival hizo la última, así que ganó.
    }
why-no-values = No hay ninguna jugada, así que el menor valor que falta es 0.
why-mex =
    { $values ->
        [1] Las jugadas solo llevan al valor { $values }.
       *[other] Las jugadas llevan a los valores { $values }.
    } El menor valor que falta (el mex) es { $mex }.
why-value-taken = Una jugada lleva a { $child }, que tiene valor { $value }, así que ese valor no falta.
tree-first-wins = La posición inicial es ganadora: el primer jugador puede forzar la victoria.
tree-second-wins = La posición inicial es perdedora: el segundo jugador puede forzar la victoria.
tree-joined = Las posiciones iguales se han unido y forman un grafo. Posiciones dibujadas: { $count }.
tree-unjoined = Este es otra vez el árbol. Posiciones dibujadas: { $count }.

tree-too-large-to-open = Se dibujan como máximo { $most } posiciones a la vez. Cierra otra rama o elige una posición más pequeña.
tree-too-large-to-join = Hay más de { $most } posiciones distintas, demasiadas para dibujarlas. Elige una posición más pequeña.
tree-too-large-to-print = En papel, este dibujo quedaría demasiado pequeño o enredado para leerlo. Elige una posición más pequeña o muestra menos ramas.
tree-no-values-in-misere = En misère, los valores de Grundy no deciden quién gana, así que las posiciones se marcan como ganadoras o perdedoras.
tree-not-counted = Salvo en el Nim, las posiciones solo se cuentan si hay como máximo { $most } distintas. Aquí hay más.

tree-size-heading = ¿Qué tamaño tiene?
fact-tree-positions = Posiciones en el árbol
fact-different-positions = Posiciones distintas
tree-size-help = Cada posición aparece en el árbol tantas veces como formas hay de llegar a ella. Dos posiciones son iguales si tienen los mismos montones, en cualquier orden.
thousands-mark = { " " }

python-heading = La misma búsqueda en Python
python-own = El programa muestra True si la posición { $position } es ganadora, y False si es perdedora.
python-example = El programa usa la posición 1, 2 del Nim, porque la de arriba es demasiado grande para él o es de otro tipo de juego. Muestra True si la posición que usa es ganadora.
python-help = Lo que une las posiciones iguales es ordenar los montones y recordar cada respuesta con @cache.

tree-given-marks = Un borde doble indica una rama que no está dibujada. Su marca ya viene puesta.
tree-key-lines = Una línea gruesa indica una jugada ganadora.
