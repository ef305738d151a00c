board = Tablero
board-scrolls = Desplázate para ver más
heap-name = Montón { $heap }
row-name = Fila { $row }
coins-name = Monedas
track-name = Números
holds-stones =
    { $pieces ->
        [matches] { $count ->
            [one] { $count } fósforo
           *[other] { $count } fósforos
        }
       *[stones] { $count ->
            [one] { $count } piedra
           *[other] { $count } piedras
        }
    }
holds-total = en el { $total }
holds-heads =
    { $count ->
        [one] { $count } cara
       *[other] { $count } caras
    }
groups = , { $groups }
group-paired = grupo de { $size } con pareja
group-unpaired = grupo de { $size } sin pareja
group-plain = grupo de { $size }
stone-name =
    { $pieces ->
        [matches] Montón { $heap }, fósforo { $place } de { $count }
       *[stones] Montón { $heap }, piedra { $place } de { $count }
    }
number-name = Número { $place } de { $count }
coin-name =
    { $face ->
        [heads] Moneda { $place } de { $count }, cara
       *[tails] Moneda { $place } de { $count }, cruz
    }
coin-in-row-name =
    { $face ->
        [heads] Fila { $row }, moneda { $place } de { $count }, cara
       *[tails] Fila { $row }, moneda { $place } de { $count }, cruz
    }
coin-letter =
    { $face ->
        [heads] C
       *[tails] X
    }
takes = Quita { $count }
adds = Suma { $count }
turns-to-tails = Pasa a cruz
turns-to-heads = Pasa a cara
cannot-be-picked = No se puede elegir
legend-unpaired = Sin pareja
legend-heads = Cara
legend-tails = Cruz
legend-picked = Selección
legend-taken =
    Lo que { $who ->
        [you] quitaste tú
        [computer] quitó la máquina
        [friend] quitó tu amigo
        [rival] quitó { $who }
       *[other] quitó el { $who }
    }
legend-said =
    Lo que { $who ->
        [you] dijiste tú
        [computer] dijo la máquina
        [friend] dijo tu amigo
       *[other] dijo el { $who }
    }
legend-last = Última jugada

position-heaps = Montones: { $heaps }.
position-one-heap =
    { $pieces ->
        [matches] { $count ->
            [one] Queda { $count } fósforo.
           *[other] Quedan { $count } fósforos.
        }
       *[stones] { $count ->
            [one] Queda { $count } piedra.
           *[other] Quedan { $count } piedras.
        }
    }
position-total = El total es { $total }.
count-name =
    { $way ->
        [up] en total
       *[down] en juego
    }
position-coins =
    { $places ->
        [0] No hay caras.
        [1] Cara en el lugar { $places }.
       *[other] Caras en los lugares { $places }.
    }
position-heap =
    { $pieces ->
        [matches] { $count ->
            [one] El montón { $heap } tiene { $count } fósforo.
           *[other] El montón { $heap } tiene { $count } fósforos.
        }
       *[stones] { $count ->
            [one] El montón { $heap } tiene { $count } piedra.
           *[other] El montón { $heap } tiene { $count } piedras.
        }
    }
position-row =
    { $places ->
        [0] La fila { $row } no tiene caras.
        [1] La fila { $row } tiene una cara en el lugar { $places }.
       *[other] La fila { $row } tiene caras en los lugares { $places }.
    }

take = Quitar
add = Sumar
flip = Voltear
try-again = Reintentar
choose-an-amount =
    { $way ->
        [up] ¿Cuánto sumas?
       *[down] ¿Cuánto quitas?
    }
pick-a-number = Elige hasta qué número contar.
pick-a-stone =
    { $pieces ->
        [matches] Elige un fósforo: quitas de ahí al final.
       *[stones] Elige una piedra: quitas de ahí al final.
    }
pick-a-bright-stone =
    { $pieces ->
        [matches] Elige un fósforo claro: quitas de ahí al final.
       *[stones] Elige una piedra clara: quitas de ahí al final.
    }
pick-a-head = Elige una moneda que muestre cara (C).
pick-a-stone-or-head =
    { $pieces ->
        [matches] Elige un fósforo claro o una cara (C).
       *[stones] Elige una piedra clara o una cara (C).
    }
pick-a-head-to-the-right = Ahora elige una cara a su derecha.
take-or-pick-again = Pulsa Quitar o repite tu elección.
add-or-pick-again = Pulsa Sumar o elige otra vez ese número.
flip-or-pick-again = Pulsa Voltear o repite tu elección.
flip-or-pick-second-coin = Pulsa Voltear o elige una moneda más.
take-or-pick-other-heap = Pulsa Quitar o elige lo mismo en el otro montón.
take-both = Pulsa Quitar para jugar ambas. Repite una para anularla.
flip-both = Pulsa Voltear para jugar ambas. Repite una para anularla.
computer-thinks = La máquina está pensando…
pick-cleared = Selección anulada.
undone = Jugada deshecha.
redone = Jugada rehecha.

no-move-yet = Aún no hay jugadas.
nothing-to-undo = No hay nada que deshacer.
nothing-to-redo = No hay nada que rehacer.
game-is-over = La partida ha terminado.
wait-for-computer = Espera a que juegue la máquina.
pick-first = Primero elige una jugada.
no-hints-here = Aquí no hay pistas.
one-heap-only = En cada jugada se quita de un solo montón.
only-one-heap = Solo hay un montón.
no-such-heap = No existe el montón { $heap }.
heaps-run = Los montones van del 1 al { $heaps }.
coins-run = Las monedas van de la 1 a la { $count }.
heap-empty = El montón { $heap } está vacío.
take-at-least-one =
    { $pieces ->
        [matches] Quita al menos 1 fósforo.
       *[stones] Quita al menos 1 piedra.
    }
add-at-least-one = Suma al menos 1.
passes-target = Así te pasarías de { $target }.
pile-has-only =
    { $count ->
        [one] Solo queda { $count }.
       *[other] Solo quedan { $count }.
    }
heap-has-only =
    { $pieces ->
        [matches] { $count ->
            [one] El montón { $heap } solo tiene { $count } fósforo.
           *[other] El montón { $heap } solo tiene { $count } fósforos.
        }
       *[stones] { $count ->
            [one] El montón { $heap } solo tiene { $count } piedra.
           *[other] El montón { $heap } solo tiene { $count } piedras.
        }
    }

key-arrows = Flechas: moverse por el tablero
key-ends = Inicio, Fin: ir a un extremo del montón
key-enter = Enter, Espacio: elegir y, al repetir, quitar
key-escape = Escape o Retroceso: anular la selección
key-digit = Un dígito: ir a ese montón
key-digit-in-pile = Un dígito: ir a la jugada de esa cantidad
key-position = P: leer la posición
key-last = L: leer la última jugada
key-explain = E: explicar la selección o, si no hay, la posición
key-undo = U: deshacer
key-redo = R: rehacer
key-list = Signo de interrogación: ocultar esta lista
keys-hidden = Lista de teclas oculta.
keys-work = También puedes usar el teclado: ve al tablero con Tab y pulsa «?» para ver las teclas.
