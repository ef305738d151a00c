### Spanish for Spain and Latin America. The player is "tú"; "coger" is understood but never shown.
### heap, pile: montón · row: fila · stone: piedra · match: fósforo · stick: palillo
### take: quitar · add: sumar · pick: elegir · flip: voltear · heads, tails: cara, cruz
### move: jugada · a game played: partida · start: inicio, posición inicial · slip: error, equivocarse
### computer: la máquina · opponent: rival · race: carrera · target: meta · amounts: cantidades
### trap: trampa · won, lost (for the mover): ganadora, perdedora · unpaired: sin pareja
### single stones: piedras sueltas · nim-sum: suma nim · Grundy value: valor de Grundy
### misère: misère · reverses: se invierte · hint: pista · rung: peldaño · step (of a staircase): escalón
### puzzle: reto · drill: ejercicio · worksheet: hoja de trabajo · Present: Proyectar
### path: camino · step (of the path): paso · chapter: capítulo · progress: progreso · habit: manía · clue: pista
### Fox, Heron, Badger, Owl: Zorro, Garza, Tejón, Búho, with no article at the board ([rival])
### option: opción · mex: el mex · P-position, N-position: posición P, posición N · outcome: resultado
### next, previous player: jugador siguiente, previo · normal play: juego normal · induction: inducción
### proof: demostración · fact: observación · large heap: montón grande · exactly when: si y solo si
### sum of games: suma de juegos · part: parte · graph: grafo · token: ficha
### game tree: árbol del juego · join: unir · cup: vaso · bead: bolita · draw (a bead): sacar
### won, lost on a node of the tree, where room is short: gana, pierde · reward, punishment: premio, castigo
### the machine of cups, where "la máquina" could be the computer: la máquina que aprende, de vasos

sentence = { $text }.
list-comma = { ", " }
list-semicolon = { "; " }
list-and = { $first } y { $last }
list-or =
    { $first } { $last ->
        [8] u
        [11] u
        [80] u
        [81] u
        [82] u
        [83] u
        [84] u
        [85] u
        [86] u
        [87] u
        [88] u
        [89] u
       *[other] o
    } { $last }
list-range = de { $from } a { $to }

site-name = Nim
site-title = El juego del Nim: juega y descubre cómo ganar
page-title = { $view } · Nim
site-description = Quita piedras e intenta llevarte la última. Juega al Nim con un amigo o contra una máquina perfecta, descubre por qué gana una jugada y aprende a ganar sin ayuda.
app-description = Juega al Nim con un amigo o contra una máquina perfecta y descubre por qué gana una jugada.
preview-title = Nim: ¿puedes llevarte la última piedra?
preview-picture = Filas de piedras claras sobre un tapete verde
views = Secciones
view-play = Jugar
view-games = Juegos
view-learn = Aprender
view-solve = Resolver
view-guide = Guía
footer = Software libre con licencia MIT, sin garantía. Nada de lo que hagas aquí sale de tu navegador.
source-code = Código fuente

languages = Idioma
language-name = Español
language-offer = Jugar en español
language-direction = ltr
translation-note = Esta traducción la hizo un modelo de inteligencia artificial y ningún hablante nativo la ha revisado.

loading = Colocando las piedras…
loading-heard = Un momento. El juego está casi listo…
needs-script = El juego necesita JavaScript y WebAssembly, y JavaScript está desactivado.
too-old = Este navegador es demasiado antiguo. El juego necesita Safari 16.4, Chrome 109, Firefox 115 o versiones posteriores.
needs-wasm = Este navegador no tiene WebAssembly, y el juego lo necesita.
read-the-guide = Aun así, puedes leer la Guía.
load-failed = No se pudo cargar el juego.
cause-offline = Comprueba tu conexión.
cause-host = El servidor respondió con un error. Inténtalo de nuevo en un momento.
cause-damaged = Los archivos no llegaron completos.
load-slow = El juego está tardando mucho en cargarse. Puedes esperar o volver a intentarlo.
page-altered = El juego no puede funcionar en esta página. Puede que la haya modificado el servidor o una extensión del navegador.
not-found = No hay ninguna página en esta dirección.
language-offline = Esta página aún no está guardada en este dispositivo. Hace falta conexión para abrir un idioma por primera vez.
go-back = Volver
retry = Reintentar
site-outdated = El sitio ha cambiado desde que abriste esta página. Recárgala para seguir; tu partida se conserva.
reload = Recargar la página

share = Compartir
share-dialog = Compartir esta partida
share-link = Enlace
send-link = Enviar…
copy-link = Copiar enlace
copy-result = Copiar resultado
link-copied = Enlace copiado.
result-copied = Resultado copiado.
copy-refused = El navegador no permitió copiar. El texto ya está seleccionado para que lo copies tú.
text-to-copy = Texto para copiar
include-moves = Incluir las jugadas hechas
hide-answers = Ocultar las respuestas en este enlace
qr-code = Código QR
qr-code-dialog = Código QR del enlace
qr-code-picture = Código QR del enlace de abajo
qr-code-drawing = Dibujando el código…
qr-code-failed = No se pudo cargar el código QR.
qr-code-too-long = Este enlace es demasiado largo para un código QR.
not-sent = No se envió nada. Inténtalo de nuevo o copia el texto.
shared-win-by-seat =
    { $seat ->
        [first] Quien empezó
       *[second] Quien jugó en segundo lugar
    } ganó en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }.
close = Cerrar
shared-win =
    { $who ->
        [you] Gané
        [player] El { $who } ganó
       *[other] { $who } ganó
    } en { $moves ->
        [one] { $moves } jugada.
       *[other] { $moves } jugadas.
    }
shared-still-playing =
    { $moves ->
        [one] La partida sigue tras { $moves } jugada.
       *[other] La partida sigue tras { $moves } jugadas.
    }
shared-start = { $game }: { $heaps }.
shared-start-with-amounts = { $game }: { $heaps } (quitando { $amounts }).
shared-against =
    { $seat ->
        [first] { $ending }. Contra el nivel { $level }, jugando primero.
       *[second] { $ending }. Contra el nivel { $level }, jugando segundo.
    }
shared-between-friends = { $ending }. Entre amigos.
shared-score = Esta sesión: { $score }.

storage-refused =
    { $what ->
        [wins] Tus victorias no se están guardando: el almacenamiento de este navegador está bloqueado o lleno.
        [ladder] Los peldaños que subes no se están guardando: el almacenamiento de este navegador está bloqueado o lleno.
        [daily] Tus retos y tu racha no se están guardando: el almacenamiento de este navegador está bloqueado o lleno.
        [friends] Tus partidas por enlace no se están guardando: el almacenamiento de este navegador está bloqueado o lleno.
        [unfinished] Tus partidas sin terminar no se están guardando: el almacenamiento de este navegador está bloqueado o lleno.
        [places] No se está guardando por dónde vas: el almacenamiento de este navegador está bloqueado o lleno.
        [draft] Tu borrador no se está guardando, así que copia tu enlace antes de salir: el almacenamiento de este navegador está bloqueado o lleno.
       *[lessons] Tus pasos en el camino no se están guardando: el almacenamiento de este navegador está bloqueado o lleno.
    }
storage-unreadable =
    { $what ->
        [wins] No se pudieron leer tus victorias guardadas, así que la cuenta empieza de nuevo.
        [ladder] No se pudieron leer los peldaños que subiste, así que la escalera empieza de nuevo.
        [daily] No se pudieron leer tus retos anteriores, así que la racha empieza de nuevo.
        [friends] No se pudieron leer tus partidas por enlace. Aún puedes abrir cada una con su último enlace.
        [unfinished] No se pudieron leer tus partidas sin terminar.
        [places] No se pudo leer por dónde ibas en cada paso del camino.
        [draft] No se pudo leer tu borrador.
       *[lessons] No se pudieron leer los pasos del camino que completaste, así que la cuenta empieza de nuevo.
    } El texto antiguo no se pierde: pasa a «{ $key }.copy» en el almacenamiento de este navegador.
game-not-saved = Si recargas, se borrará la partida en curso: esta pestaña no puede guardarla.
clear-wins = Borrar las victorias
clear-cancel = No borrar
clear-confirm = Sí, borrar para siempre
cleared = Datos borrados.
clear-refused = El navegador no lo permitió, así que no se borró nada.

backup-link = Guardar una copia de tu progreso
backup-heading = Tu progreso
backup-help = Tus victorias, pasos del camino, retos y partidas por enlace solo están en este navegador. Una copia de seguridad es un archivo que los lleva a otro dispositivo, o a la aplicación añadida a la pantalla de inicio de un iPhone, que empieza vacía. Al restaurarla, su contenido se añade a lo que ya hay aquí.
back-up = Guardar una copia
restore = Restaurar
backed-up = Busca { $name } en tus descargas.
restored = Copia restaurada. Se ha combinado con lo que había aquí.
restore-nothing-new = Este navegador ya tiene todo lo que contiene la copia.
restore-unsaved = No se pudo guardar toda la copia: el almacenamiento de este navegador está bloqueado o lleno. Conserva el archivo y vuelve a restaurarlo más tarde.
backup-too-large = Ese archivo ocupa más de { $megabytes } MB, así que no es una copia de seguridad.
backup-unopened = El navegador no pudo abrir ese archivo.
backup-other-file = Ese archivo no es una copia de seguridad de este sitio.
backup-damaged = Esa copia está dañada o incompleta.
backup-later = Esa copia es de una versión posterior de este sitio. Recarga la página cuando tengas conexión y vuelve a intentarlo.
backup-unchanged = No se cambió nada.
