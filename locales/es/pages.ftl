gallery-heading = ¿En qué juego te ganaron?
gallery-more = Más para jugar
gallery-race = 0 → { $target }
traps-numbers =
    { $way ->
        [up] Los números a los que hay que llegar
       *[down] Los números que hay que dejar
    }
traps-positions = Las posiciones que hay que dejar
nothing-left = nada
empty-board = el tablero vacío
how-to-win = Cómo ganar
try-the-trick = Pruébalo desde el inicio
from-a-lost-start = Si empiezas en una posición perdedora
why-it-works = Por qué funciona
way-into-learn = Descúbrelo por tu cuenta en Aprender
all-games = Todos los juegos
page-picture = El tablero al inicio de este juego: { $name }
gallery-picture = Juegos de piedras, fósforos, monedas y números, cada uno sobre un tapete verde

view-theory = Teoría
read-the-theory = La teoría y sus demostraciones
column-outcome = Resultado
outcome-won = N
outcome-lost = P
