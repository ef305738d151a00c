view-class = Clase guiada
class-place = Paso { $number } de { $count }
class-previous = Anterior
class-next = Siguiente
no-previous-step = Este es el primer paso.
no-next-step = Este es el último paso.
class-starts = Inicios para elegir
play-again = Jugar otra vez
teachers-note = Nota docente
no-note = Este paso no tiene nota.
class-traps = Trampas
trap-list = Las trampas: { $traps }.
class-sheet = Hoja para imprimir
pupils-link = Enlace para alumnos
leave-lesson = Salir
senders-words = Escrito por quien envió el enlace, no por este sitio:
start-lesson = Empezar esta clase
edit-lesson = Adaptarla a tu gusto
plan-with-answers = El plan, con las respuestas
plan-step = { $name } ({ $minutes } min)
start-joined = { $first } · { $second }
start-after-moves = { $start }, tras la jugada { $count }
start-amounts = Cantidades: { $amounts }
start-computer =
    { $seat ->
        [second] Máquina, nivel { $level }, juega primero
       *[first] Máquina, nivel { $level }
    }
start-two-players = Dos jugadores
no-such-class-lesson = No hay ninguna clase «{ $text }». Elige una de estas.
no-such-class-step = No hay ningún paso «{ $text }», así que se muestra el primero. El último es el paso { $count }.
lesson-link-empty = Este enlace se cortó antes del primer paso. Pide el enlace completo.
lesson-link-cut = Este enlace se cortó en el paso { $number } de { $count }. Pide el enlace completo.
lesson-steps-broken =
    { $steps ->
        [1] No se puede leer el paso { $steps } de este enlace.
       *[other] No se pueden leer los pasos { $steps } de este enlace.
    }
lesson-title-broken = No se puede leer el título de este enlace.
step-is-lost = Este paso no llegó con el enlace.
lesson-too-long-for-qr = A partir del paso { $number }, el enlace para alumnos ya no cabe en un código QR. Acorta las preguntas, o copia el enlace y envíalo.
lesson-link-is-long = El enlace para alumnos es demasiado largo para teclearlo. Muestra su código QR, o copia el enlace y envíalo.
lesson-qr-is-dense = Este código es muy denso, así que quizá los alumnos tengan que acercarse para escanearlo.
view-editor = Editor de clases
editor-help = Cada paso consta de un juego, una pregunta para la clase y una nota para ti. Prepara la partida en Jugar, con «Un amigo» como rival si los alumnos van a jugar por parejas. Pulsa Compartir y luego Copiar enlace, y pega el enlace aquí. Una clase puede tener hasta { $most } pasos, y tu borrador se queda en este navegador.
draft-start-from = Empezar con
draft-nothing = Una página en blanco
draft-from-link = O con el enlace de una clase que ya hayas creado
draft-open = Abrir
not-a-lesson-link = Ese enlace no es de una clase. Si es de un juego, pégalo en un paso.
draft-replace-question = Eso sustituiría tu borrador. Para conservarlo, primero termínalo y copia tu enlace, que está al pie de la página.
draft-keep = Conservar mi borrador
draft-replace = Sustituirlo
draft-begun = Borrador nuevo. Pasos: { $count }.
draft-title = Título
draft-step-name = Paso { $number }
draft-links = Enlaces de Jugar, de una hoja de trabajo, de un árbol del juego o de una máquina que aprende
draft-question = Pregunta para la clase
draft-note = Nota para ti
draft-grouped = Mostrar las piedras del Nim en grupos
draft-up = Subir
draft-down = Bajar
draft-remove = Eliminar
draft-add = Añadir un paso
draft-put-back = Recuperar el paso { $number }
draft-step-moved = El paso { $from } es ahora el paso { $to }.
draft-step-removed = Se eliminó el paso { $number }.
draft-links-heading = Dar la clase
copy-teachers-link = Copiar tu enlace
copy-pupils-link = Copiar el enlace para alumnos
draft-links-help = Tu enlace contiene toda la clase, con las notas: guárdalo para darla o cambiarla más adelante. El enlace para alumnos no contiene notas. Los dos cambian cada vez que editas algo.
draft-step-fault = El paso { $number } no está listo. { $fault }
draft-needs-step = Una clase necesita al menos un paso.
too-many-steps = Una clase admite como máximo { $most } pasos.
step-needs-game = Necesita un enlace de Jugar.
too-many-starts = Hay { $count } juegos, y un paso admite como máximo { $most }.
too-many-sheets = Un paso admite como máximo una hoja.
too-many-pages = Un paso admite como máximo un enlace al árbol del juego o a la máquina que aprende.
not-a-game-link = «{ $text }» no es un enlace a un juego, a una hoja de trabajo, a un árbol del juego ni a una máquina que aprende. Pega solo los enlaces.
game-link-fault = Hay que corregir el enlace que contiene «{ $text }», porque en Jugar da este aviso: { $fault }
start-is-over = La partida del enlace ya terminó. Compártela sin las jugadas.
words-too-long =
    { $what ->
        [title] El título
        [question] La pregunta
       *[note] La nota
    } tiene { $count } caracteres, y el máximo es { $most }.
