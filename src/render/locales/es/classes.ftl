class-name-ask = ¿Cómo se llama la clase?
class-made = La clase «{ $class }» ya está creada. Envía este enlace a tus estudiantes. Se unen una sola vez y reciben aquí todos sus deberes:
class-share = Únete a «{ $class }» para recibir tus deberes de vocabulario.
class-summary = { $class }: { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
class-link = El enlace para unirse:
no-classes = Todavía no tienes clases.
your-classes = Tus clases:
class-gone = Esa clase ya no existe.
too-many-classes = Has llegado al límite de { $limit ->
        [one] { $limit } clase
       *[other] { $limit } clases
    }. Borra antes una en /classes.
class-drawing = Tus estudiantes ven este dibujo: { $drawing }
class-delete-ask = ¿Borrar la clase «{ $class }», con { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }, y sus deberes? No se puede deshacer.
link-revoked = El enlace anterior ya no funciona. Quienes ya se han unido se quedan. Este es el nuevo:
no-pupils = Todavía no se ha unido nadie.
pupils-choose = Estudiantes de «{ $class }». Toca un nombre para cambiarlo o quitar a esa persona.
pupil-page = { $name } tiene aquí { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }. Si quitas a alguien, se borran sus resultados. Podrá volver a unirse si no anulas el enlace.
pupil-gone = Esa persona ya no está aquí.
teacher-link = Quien abra este enlace podrá llevar contigo la clase «{ $class }» y ver sus resultados. No se lo des a tus estudiantes:
teacher-invitation = { $owner } te invita a ser profe de «{ $class }». Sus estudiantes verán tu nombre.
co-teachers = Otros profes: { $names }
too-many-teachers = Esa clase ha llegado al límite de { $limit ->
        [one] { $limit } profe adicional
       *[other] { $limit } profes adicionales
    }.
key-teachers = Otros profes
key-drop-teachers = Quitarlos y cambiar el enlace
key-delete-class = Borrar clase
choose-list = ¿Qué lista?
assign-class = ¿Para qué clase es «{ $list }»?
assign-kind =
    La práctica es el juego: las palabras vuelven hasta que se aciertan.
    En un examen, cada palabra se escribe una sola vez.
work-kind = { $name ->
        [test] Examen
        [lenient] Examen sin tildes
        [dictation] Dictado
       *[practice] Práctica
    }
assign-deadline = ¿Para cuándo es? También puedes escribir una fecha, como { $date }.
bad-date = Escribe una fecha de los próximos doce meses, como { $date }.
key-tomorrow = Mañana
key-in-a-week = En una semana
key-no-deadline = Sin fecha límite
work-due = { $kind }, para el { $date }
assigned = La clase «{ $class }» ya tiene «{ $list }» de deberes.
assigned-and-told = Estoy avisando a { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }.
assigned-to-nobody = Todavía no se ha unido nadie. Recibirán la tarea al abrir este enlace:
assigned-already = Acabas de mandar esa tarea.
test-without-clues = Palabras sin pista: { $count }. En un examen no hay forma de saber cuáles son, así que añade pistas en /lists.
too-much-homework = Esta clase ha llegado al límite de { $limit ->
        [one] { $limit } tarea
       *[other] { $limit } tareas
    }. Quita antes una antigua.
class-homework = Deberes de «{ $class }»:
work-delete-ask = ¿Borrar la tarea «{ $title }»? La lista se conserva.
report-pupil = { $name }: { $right }/{ $count } a la primera
report-so-far = lleva { $done ->
        [one] { $done } hecha
       *[other] { $done } hechas
    }
report-not-started = Sin empezar: { $names }
report-late = Con retraso: { $names }
report-most-missed = Las más falladas, para repasar en clase:
report-word = • { $word }: { $missed ->
        [one] la ha fallado { $missed }
       *[other] la han fallado { $missed }
    } de { $tried }
report-dropped = No he podido terminar ese informe. Prueba con una sola clase o lista: /report y su nombre.
report-not-found = No encuentro nada con ese nombre. Tienes: { $names }.
deadline-passed = La fecha límite ya ha pasado.
gradebook-cut = { $count ->
        [one] solo se muestra { $count } palabra
       *[other] solo se muestran las primeras { $count } palabras
    }
report-column = { $name ->
        [list] Lista
        [pupil] Estudiante
        [words] Palabras en la lista
        [played] Palabras jugadas
        [solved] Palabras resueltas
        [lost] Partidas perdidas
        [misses] Fallos
        [first] Aciertos a la primera
        [share] Nota
        [class] Clase
        [kind] Tipo
        [due] Fecha límite
        [status] Estado
        [joined] Se unió
        [finished] Terminado
        [left] Dejó la clase
       *[seen] Última actividad
    }
work-status = { $name ->
        [new] sin empezar
        [begun] sin terminar
        [late] con retraso
        [begun-late] con retraso, sin terminar
       *[done] terminada
    }
mark-right = bien
mark-helped = con fallos o pidiendo letra
mark-wrong = mal
list-invitation = { $owner } te invita a jugar con la lista «{ $list }» ({ $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }).
class-invitation = { $owner } te invita a la clase «{ $class }».
will-be-seen = Si te unes, mostraré a { $teachers } tu nombre y tus resultados de ahí, y nada más. Podrán conservarlos.
key-join = Unirme
list-joined = Te has unido a «{ $list }». Con /stop haces una pausa sin perder tu progreso.
class-joined = ¡Te has unido a «{ $class }»! Tus deberes llegarán aquí.
class-full = Esa clase está llena: tiene { $limit ->
        [one] { $limit } estudiante
       *[other] { $limit } estudiantes
    }.
key-leave = Dejar una clase
leave-choose = ¿Cuál quieres dejar? Su profe conserva tus resultados hasta ahora.
class-left = Has dejado «{ $class }».
your-homework = Tus deberes:
no-homework = No hay deberes.
work-line = • { $title }: { $terms }. Llevas { $done } de { $count }
work-set = Nuevos deberes: { $title }, { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }.
work-reminder = No te olvides de los deberes: { $title }
key-start = Empezar
work-gone = Esa tarea ya no está disponible.
practice-word = Una palabra de la lista de tu clase. Para hacer una pausa, /stop.
practice-progress = Resueltas hasta ahora: { $solved } de { $count }.
practice-done = ¡Has resuelto toda la lista! Muy bien.
test-intro = Esto es un examen. Escribe cada palabra una sola vez, con sus tildes. Verás tu nota al final.
test-intro-lenient = Esto es un examen. Escribe cada palabra una sola vez; las tildes no cuentan. Verás tu nota al final.
test-done = ¡Esa era la última palabra!
test-score = Has acertado { $right } de { $count }.
answer-wrong = ❌ { $word } (has escrito { $typed })
one-more-try = { $why } Te queda un intento.
free-try = { $why } No cuenta como fallo: prueba otra vez.
near-form = Esa es otra forma de la palabra.
near-missing-article = ¡Casi! Añade el artículo.
near-added-article = ¡Casi! Revisa la palabrita de delante.
near-gap = ¡Casi! Revisa espacios, guiones y apóstrofos.
near-letter = Escribe la palabra entera.
near-slip = ¡Casi! Falla una letra.
near-given = Ya has usado esa palabra, y hay otra.
key-in-15-minutes = En 15 minutos
work-due-soon = { $kind }, termina en { $minutes } min
work-moved = La fecha límite ha cambiado: { $title }
deadline-everywhere = No sé tu zona horaria, así que esperaré a que ese momento haya pasado en todo el mundo.
key-set-zone = Elegir mi zona horaria
key-check-answers = Revisar respuestas
key-show-answers = Mostrar soluciones
answers-shown = Quien haya terminado { $title } recibe ahora las soluciones.
check-answers = Estas respuestas cuentan como fallo. Toca una para aceptarla para todos, y otra vez para deshacerlo.
no-wrong-answers = Nadie ha escrito una respuesta incorrecta.
wrong-answer-key = { $typed } por { $word } ×{ $count }
answers-later = Recibirás las soluciones cuando el examen termine para todos.
answers-of = Aquí tienes las soluciones de { $title }.
finish-test-first = Estas palabras están en tu examen. Termínalo primero.
key-back-to-test = Volver al examen
pupil-left = { $name } (se fue)
report-pupil-test = { $name }: { $right }/{ $count }
report-erased = Alguien de la clase borró sus datos el { $date }, y con ellos sus notas.
older-work-cut = Faltan los deberes más antiguos. Pide una clase o una lista: /report y su nombre.
mean-of-tests = Media de los exámenes
class-mean = Toda la clase
overview-title = palabras acertadas a la primera
mark-accepted = aceptada
key-study = Estudiar
