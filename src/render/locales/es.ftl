# Model-written from en.ftl.

## The game

opening = Una palabra de { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }.
hit = ¡Sí! La { $letter } aparece { $times ->
        [one] { $times } vez
       *[other] { $times } veces
    }.
miss = No hay ninguna { $letter }.
wrong-word = No es { $word }.
repeated = Ya has probado con { $letter }.
wrong-length = La palabra tiene { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }: este intento no cuenta.
not-a-guess = Escribe una letra de la { $first } a la { $last }, la palabra entera o el signo ?.
won = ¡Acertaste! Era { $word }, con { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }.
hanged = ¡A la horca! La palabra era { $word }.
gave-up = Te rindes: la palabra era { $word }.
hint-one = Solo queda una palabra de la lista que encaja.
hint-many = { $count ->
        [one] Aún encaja { $count } palabra
       *[other] Aún encajan { $count } palabras
    } de la lista. Las letras que salen en más palabras: { $letters }.
score = Ganadas: { $won }, perdidas: { $lost }.
seed-set = Ahora las palabras salen de la semilla { $seed }.
bad-seed = Escribe un número del 0 al 999999999.
cancelled = Cancelado.
label-word = Palabra:
label-missed = fallos:
label-lives = fallos que te quedan:
none-missed = ninguno

## The console

console-title = == El ahorcado ==
console-greeting = Adivina la palabra letra a letra; con { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    } vas a la horca.
console-menu = 1) nueva palabra  2) semilla  3) marcador  4) salir
console-bad-choice = Elige un número del 1 al 4.
console-bye = Adiós.
prompt-choice = opción>
prompt-seed = semilla (de 0 a 999999999)>
prompt-guess = letra, palabra entera, ? para una ayuda o nada para rendirte>

## The console, beyond the classic game

console-commands = En cualquier momento: /clue, /pack, /topic, /level, /length, /misses, /lang.
keys-playing = letra: probar   ?: ayuda   !: pista   Enter: rendirse   Esc: salir
keys-over = Enter: otra palabra   Esc: salir
keys-again = Pulsa Enter otra vez para rendirte.

## The board

named = { $name }: { $sentence }
clue = Pista: { $clue }
no-clue = Esta palabra no tiene pista.
translation = { $word } = { $translation }
meaning = Significado: { $clue }
solver = Fallos: tú { $yours }, la máquina { $solver }.
evil = Nivel malvado: no he elegido palabra y te esquivaré mientras pueda.
evil-no-clue = En el nivel malvado no hay pista: todavía no hay palabra.
key-hint = Ayuda
key-give-up = Me rindo
key-next = Otra palabra
key-new = Nueva palabra
tap-again = Toca otra vez para rendirte.
old-game = Esa partida ya terminó.
old-key = Ese botón ya no funciona.
no-game = No hay ninguna palabra en juego. Empieza una con /new.
already-running = Ya hay una palabra en juego. /new muestra su tablero.
finish-first = Termina primero la palabra en juego o ríndete con /giveup. Luego vuelve a intentarlo.
set-aside = Tu palabra queda en pausa. Volverá después.
is-aside = Esa palabra te está esperando. Ahora hay otra en juego.
back-to-word = Volvemos a tu palabra.

## Commands

welcome =
    ¡Vamos a jugar al ahorcado! Toca una letra, o escribe una letra o la palabra entera.
    /help muestra lo demás: nueve idiomas, palabra del día, retos y listas de palabras.
welcome-group =
    ¡Vamos a jugar al ahorcado! Todo el grupo adivina la misma palabra.
    Toca una letra, responde al tablero o usa /guess. /help muestra lo demás.
help =
    Adivina la palabra antes de que se complete el dibujo. Toca una letra, o escribe una letra o la palabra entera; con ? recibes una ayuda.
    Escribe @{ $bot } en cualquier otro chat para jugar allí.
help-group =
    Adivina la palabra con tu grupo. Toca una letra, responde al tablero o usa /guess.
    Cada letra que descubres vale 1 punto, completar la palabra suma 2 y un fallo resta 1. Tras una ayuda o una pista, la palabra ya no da puntos.
help-line = /{ $name } - { $description }
unknown-command = No conozco ese comando. /help los muestra todos.
private-only = Eso funciona en un chat privado conmigo: @{ $bot }
groups-only = Ese ajuste es para grupos.
flooded = Hay demasiadas respuestas pendientes para este chat. No lo atenderé hasta que se envíen.
failed = Lo siento, algo ha fallado por mi parte y eso no ha contado. Inténtalo de nuevo.
chat-restarted = Lo siento, no he podido leer lo que tenía guardado de este chat: su partida, su marcador y sus ajustes empiezan de cero.
command = { $name ->
        [new] la siguiente palabra
        [guess] probar una letra o la palabra
        [hint] las letras más probables
        [clue] qué significa la palabra
        [giveup] rendirse y ver la palabra
        [score] victorias y derrotas
        [top] puntos y clasificaciones
        [daily] la palabra del día
        [challenge] retar a alguien con una palabra
        [review] repasar las palabras que fallaste
        [list] crear una lista para una clase
        [lists] gestionar tus listas
        [report] el progreso de tus estudiantes
        [stop] salir de una lista o de un repaso
        [settings] todos los ajustes
        [pack] el idioma de las palabras
        [topic] palabras de un solo tema
        [level] fácil, normal, difícil o malvado
        [length] la longitud de las palabras
        [misses] los fallos permitidos
        [lang] el idioma en que hablo
        [timezone] cuándo empieza el día
        [seed] un orden de palabras repetible
        [challenges] permitir o prohibir los retos
        [privacy] qué datos se guardan
        [forget] borrar todos tus datos
        [bug] ID de la partida, para avisar de errores
       *[help] cómo jugar
    }

## Settings. Typed values such as "random" or "any" are the same in every language.

setting = { $name ->
        [pack] Palabras
        [topic] Tema
        [level] Nivel
        [length] Longitud
        [misses] Fallos permitidos
        [lang] Idioma
        [timezone] Zona horaria
        [seed] Semilla
       *[challenges] Retos
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] Elige el idioma de las palabras. /lang cambia el idioma en que hablo.
        [lang] Elige el idioma en que hablo. /pack cambia el de las palabras.
        [level] El nivel malvado no fija ninguna palabra y esquiva tus intentos.
        [timezone] Elige una o escribe la tuya: /timezone Lisbon o /timezone +3.
        [seed] /seed 7 da un orden de palabras repetible, sin puntos. /seed random lo desactiva.
       *[other] Elige una opción.
    }
value = { $name ->
        [classic] clásicas
        [easy] fácil
        [normal] normal
        [hard] difícil
        [evil] malvado
        [random] al azar
        [fixed] fija
        [on] activados
        [off] desactivados
        [animals] animales
        [plants] plantas
        [nature] naturaleza
        [body] cuerpo
        [health] salud
        [food] comida
        [home] hogar
        [clothes] ropa
        [tools] herramientas
        [city] ciudad
        [travel] viajes
        [people] personas
        [jobs] profesiones
        [school] escuela
        [sport] deporte
        [arts] artes
        [science] ciencia
        [time] tiempo
        [feelings] sentimientos
        [actions] acciones
        [qualities] cualidades
       *[any] cualquiera
    }
one-of = Elige entre: { $values }.
bad-misses = Escribe un número del { $least } al { $most }.
bad-timezone = No conozco esa zona horaria. Prueba con una ciudad grande, como Europe/Madrid, o con una diferencia horaria de -12 a +14.
no-topics = Estas palabras no tienen temas. Elige otras con /pack.
no-such-words = Ninguna palabra tiene a la vez esa longitud, ese tema y ese nivel. Pon antes uno de los otros ajustes en "any" (cualquiera).
filter-cleared = Aquí no hay palabras con tu longitud y tu tema, así que los dos vuelven a "any" (cualquiera).
seed-random = Ahora las palabras salen al azar.
from-next-word = Se aplica a partir de la próxima palabra.
from-tomorrow = Se aplica a partir del día siguiente.

## Groups and rankings

admins-only = Solo quienes administran el grupo pueden cambiar sus ajustes.
admin-unknown = No he podido comprobar quién administra el grupo. Inténtalo de nuevo.
not-yours-to-give-up = Solo puede rendirse quien empezó esta palabra o quien administra el grupo. Tras cinco minutos sin jugadas, cualquiera puede.
abandoned = Esta palabra lleva un rato sin jugadas, así que cualquiera puede usar /giveup.
wait = Has fallado: espera { $seconds } s o a que juegue otra persona.
win-streak = Victorias seguidas: { $streak } (récord: { $best }).
points = Puntos: { $points }.
top-week = Esta semana
top-all-time = Desde siempre
top-line = { $rank }. { $name } - { $points }
top-empty = Todavía no hay puntos.

## The daily word

daily = Palabra del día: { $date }.
daily-no-hints = La palabra del día no tiene ayudas.
daily-done = Ya has jugado la palabra de hoy. La próxima llega en { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    } o menos.
daily-streak = Racha diaria: { $days ->
        [one] { $days } día
       *[other] { $days } días
    } (récord: { $best }).
daily-share = El ahorcado { $result } @{ $bot }

## Challenges and inline games

challenge-usage = Envía tu palabra, con una pista si quieres: /challenge nutria - nada en los ríos
challenge-friend = Tu reto está listo. Para una persona:
challenge-group = Para un grupo:
too-many-challenges = Has llegado al límite de { $limit } retos al día. Vuelve a intentarlo mañana.
word-refused = No se puede jugar con esa palabra: { $reason }. /pack elige el alfabeto.
clue-too-long = Una pista tiene como máximo { $limit ->
        [one] { $limit } carácter
       *[other] { $limit } caracteres
    }.
clue-has-link = Una pista no puede llevar enlaces ni menciones.
link-dead = Ese enlace ya no funciona. Pide uno nuevo.
setter-cannot-play = Esta palabra la pusiste tú, así que no puedes adivinarla.
challenges-are-off = Quienes administran este grupo han desactivado los retos.
challenge-played = Este reto ya se ha abierto aquí.
set-by = Palabra propuesta por { $name }.
set-by-and-told = Palabra propuesta por { $name }, que recibirá el resultado.
challenge-won = { $name } adivinó tu palabra { $word }, con { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }.
challenge-lost = { $name } no adivinó tu palabra { $word }.
challenge-lost-group = Un grupo no adivinó tu palabra { $word }.
inline-random = Jugar al ahorcado con una palabra al azar
inline-own = Que adivinen: { $word }
inline-expired = Esta partida ha caducado. Envía una nueva.

## Word lists: reading them

list-usage =
    Envía un archivo .txt, .csv, .tsv o .xlsx, o escribe un nombre y, debajo, una palabra por línea:

    /list Semana 3
    nutria - nada en los ríos
    oso polar - vive en el hielo
file-wrong-type = Leo listas de palabras en archivos .txt, .csv, .tsv y .xlsx. Guárdala en uno de esos formatos.
file-too-big = Ese archivo supera el límite de { $limit } MiB.
file-too-many-words = Esa lista supera el límite de { $thousands } 000 palabras. Divídela en partes.
file-not-utf8 = No puedo leer la codificación de ese archivo. Guárdalo como UTF-8 (en Excel: "CSV UTF-8").
file-unpacks-too-big = Al descomprimirlo, ese libro de Excel ocupa mucho más de lo que necesita una lista. Copia las palabras en uno nuevo.
file-not-a-workbook = No puedo abrir eso como libro .xlsx. Guárdalo de nuevo como .xlsx sin contraseña, o como CSV.
file-not-fetched = No he podido descargar ese archivo. Envíalo otra vez.
file-dropped = No he podido leer ese archivo entero. Copia las palabras a uno nuevo o envíalas como texto.
too-many-lists = Has llegado al límite de { $limit ->
        [one] { $limit } lista
       *[other] { $limit } listas
    }. Con /lists puedes reemplazar o borrar una.
lists-too-big = Tus listas superarían el límite de { $limit } MiB en total. Con /lists puedes sustituir o borrar una.
list-empty = No he encontrado ninguna palabra para jugar en esa lista.
skipped = Línea { $line } omitida ({ $text }): { $reason }.
skipped-in-file = Líneas omitidas: { $count }. En el archivo de abajo está cada una con su motivo.
unread-columns = Solo he leído las columnas de la palabra y de la pista.
unread-sheets = Solo se leyó una hoja del libro.
clues-first = Parece que las pistas van primero, así que las palabras se tomaron de la segunda columna.
reason-title = parece un título
reason-header = parece un encabezado
reason-no-word = no contiene ninguna palabra
reason-too-short = una palabra necesita al menos 2 letras
reason-too-long = una palabra tiene como máximo { $limit ->
        [one] { $limit } letra
       *[other] { $limit } letras
    }
reason-no-key = ninguna tecla descubre "{ $character }"
reason-clue-too-long = una pista tiene como máximo { $limit ->
        [one] { $limit } carácter
       *[other] { $limit } caracteres
    }
reason-duplicate = repite la línea { $line }

## Word lists: the owner

list-summary = { $list }: { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
list-alphabet = Alfabeto: { $alphabet }
list-link = El enlace para tu clase (/report muestra su progreso):
no-lists = Todavía no tienes listas. Crea una con /list.
your-lists = Tus listas:
list-gone = Esa lista ya no existe.
list-replace = Envía ahora las nuevas palabras para { $list }, en un archivo o en un mensaje con una palabra por línea. El enlace y tus estudiantes se mantienen.
list-revoked = El enlace anterior ya no funciona. Quienes ya se unieron siguen en la clase.
list-delete-ask = ¿Borrar la lista { $list }, con su enlace y todos los resultados de sus estudiantes? No se puede deshacer.
list-deleted = Se ha borrado la lista { $list }.
no-pupils = Todavía no se ha unido nadie.
pupils-choose = Estudiantes de { $list }. Toca un nombre para quitarlo.
pupil-remove-ask = ¿Quitar a { $name } y borrar sus resultados? Podrá volver a unirse si no anulas el enlace.
pupil-removed = Ya no está en la clase.
key-replace = Cambiar palabras
key-revoke = Anular enlace
key-pupils = Estudiantes
key-delete-list = Borrar lista
key-delete = Borrar
key-remove = Quitar
key-more = Más
key-back = Atrás
key-cancel = Cancelar
report-pupil = { $name }: { $solved }/{ $count } resueltas, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
report-most-missed = Las más falladas:
report-word = { $word } - derrotas: { $losses }, fallos: { $misses }
report-cut = El resto está en el archivo de abajo.
report-dropped = No he podido terminar ese informe. Prueba lista por lista: /report y su nombre.
report-column = { $name ->
        [list] Lista
        [pupil] Estudiante
        [words] Palabras en la lista
        [played] Palabras jugadas
        [solved] Palabras resueltas
        [lost] Partidas perdidas
        [misses] Fallos
       *[seen] Última actividad
    }

## Word lists: the pupil

class-invitation =
    { $owner } te invita a jugar con la lista { $list } ({ $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }).
    Si te unes, { $owner } verá tu nombre y tus resultados en esta lista.
key-join = Unirme
class-joined = Te has unido a { $list }. /new da la siguiente palabra; con /stop sales sin perder tu progreso.
class-word = Una palabra de la lista de tu clase. Para salir, /stop.
class-progress = Resueltas hasta ahora: { $solved } de { $count }.
class-done = ¡Has resuelto toda la lista! Abre su enlace para jugarla otra vez.
class-gone = Ya no tienes acceso a esa lista.
stopped = Has salido y tu progreso se conserva. Ábrelo de nuevo para seguir donde lo dejaste.
nothing-to-stop = No hay nada de lo que salir. /giveup termina una palabra normal.

## Review

review-due = Tienes { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    } para repasar.
review-word = Una palabra que fallaste antes. Para salir del repaso, /stop.
review-empty = Las palabras que no adivines volverán aquí.
review-next = La próxima toca en { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    } o menos.
review-passed = Volverá dentro de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
review-failed = Volverá dentro de diez minutos.
review-learned = ¡Aprendida! Ya no volverá.
review-done = No hay nada más que repasar por ahora.

## Privacy

privacy =
    Qué guardo y durante cuánto tiempo:
    • Los ajustes, el marcador y la última partida de cada chat; tu ID de Telegram, tu nombre y tus puntos en los grupos; tus listas y palabras de repaso: hasta que los borres.
    • Jugadas: 14 días.
    • Resultados de estudiantes: 12 meses. Solo los ve quien creó la lista.
    • Retos: 90 días. Palabras escritas para una partida integrada en otro chat: 1 día, o 90 días si se llega a jugar.
    El resto de la conversación de un grupo nunca se guarda. /forget borra todos tus datos al instante; las copias de seguridad anteriores dependen de quien gestiona este bot.
forget-ask = ¿Borrar todos tus datos? Tus partidas, marcador, puntos en todos los grupos, listas, resultados de clase y retos desaparecerán para siempre.
forget-not-yours = Ese botón es para quien lo pidió. Envía /forget para tener el tuyo.
forget-anonymous = Envía /forget con tu propio nombre o en un chat privado conmigo.
forgotten = Hecho. Todos tus datos se han borrado.
bug = El ID de esta partida es { $id }. Envíalo a quien gestiona este bot y cuéntale qué salió mal. Las jugadas se guardan 14 días.
bug-no-game = Todavía no hay ninguna partida de la que informar.
