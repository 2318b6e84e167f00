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
not-a-guess = Escribe una letra de la { $first } a la { $last }, la palabra entera o el signo «?».
won = ¡Acertaste! Era { $word }, con { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }.
hanged = Has perdido: la palabra era { $word }.
gave-up = Te rindes: la palabra era { $word }.
hint-one = Solo queda una palabra de la lista que encaje.
hint-many = { $count ->
        [one] Aún encaja { $count } palabra
       *[other] Aún encajan { $count } palabras
    } de la lista. Las letras que salen en más palabras: { $letters }.
score = Ganadas: { $won }, perdidas: { $lost }.
seed-set = Ahora las palabras siguen el orden n.º { $seed }.
bad-seed = Escribe un número del 0 al 999999999.
cancelled = Cancelado.
label-word = Palabra:
label-missed = fallos:
label-lives = fallos que te quedan:
none-missed = ninguno

## The console

console-title = == { $game } ==
name-hangman = El ahorcado
name-gentle = Adivina la palabra
console-greeting = Adivina la palabra letra a letra; con { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    } pierdes la partida.
console-menu = 1) nueva palabra  2) orden de palabras  3) marcador  4) salir
console-bad-choice = Elige un número del 1 al 4.
console-bye = Adiós.
prompt-choice = opción>
prompt-seed = n.º de orden (de 0 a 999999999)>
prompt-guess = letra, palabra entera, ? para pedir letra o nada para rendirte>

## The console, beyond the classic game

console-commands = En cualquier momento: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Adivina la palabra letra a letra; con { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    } pierdes la partida.
keys-playing = letra: probar   ?: pedir letra   !: pista   Enter: rendirse   Esc: salir
keys-over = Enter: otra palabra   Esc: salir
keys-finished = Era la última palabra. Enter: ver el marcador
keys-again = Pulsa Enter otra vez para rendirte.

## The board

named = { $name }: { $sentence }
out-of-guesses = No quedan intentos: la palabra era { $word }.
word-topic = Tema: { $topic }
word-of = Palabra { $number }/{ $count }
word-language = Idioma: { $language }
asked-for-clue = { $name } ha pedido la pista.
hint-revealed = Te regalo una letra: la { $letter }.
hint-likeliest = Prueba con la { $letter }: es la letra más probable.
hint-last = Solo falta una letra. ¡Esa te toca a ti!
small-talk = ¡No pasa nada! Prueba con una letra o con la palabra entera.
cannot-be = { $word } no encaja con las letras que han salido, así que no cuenta como fallo.
other-form = Es otra forma de la misma palabra, así que no cuenta como fallo. Prueba otra vez.
solver-beaten = Has ganado al ordenador, que comete { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    } con esta palabra.
solver-matched = Lo has hecho tan bien como el ordenador.
solver-better = El ordenador la acierta { $misses ->
        [0] sin fallos
        [one] con { $misses } fallo
       *[other] con { $misses } fallos
    }.
points-earned = +{ $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } ({ $total } en total)
points-had-help = Si pides letra o pista, no hay puntos.
points-none = Esta palabra no da puntos.
points-shared = Puntos: { $gains }
clue = Pista: { $clue }
no-clue = Esta palabra no tiene pista.
meaning = Significado: { $clue }
part-of-speech = { $name ->
        [noun] sustantivo
        [verb] verbo
        [adjective] adjetivo
        [adverb] adverbio
        [pronoun] pronombre
        [preposition] preposición
        [conjunction] conjunción
        [number] numeral
       *[phrase] expresión
    }
evil = Nivel malvado: voy cambiando de palabra para esquivar tus intentos.
evil-no-clue = En el nivel malvado no hay pista: todavía no he elegido palabra.
key-clue = Pista
key-hint = Pedir letra
key-give-up = Me rindo
key-next = Otra palabra
tap-again = Toca otra vez para rendirte.
old-game = Esa partida ya ha terminado.
old-key = Ese botón ya no funciona.
no-game = No hay ninguna palabra en juego. ¿Quieres una nueva?
already-running = Ya tienes una palabra en juego. Puedes verla con /new.
finish-first = Termina primero esta palabra y vuelve a intentarlo.
set-aside = Tu palabra te estará esperando.
is-aside = Esa palabra está en pausa hasta que termine esta.
back-to-word = Volvemos a tu palabra.

## Commands

welcome =
    ¡Vamos a jugar a «{ $game }»! Descubre la palabra: toca una letra o escríbela.
    En el menú tienes la palabra del día, juegos con amigos y mucho más.
welcome-group =
    ¡Vamos a jugar a «{ $game }»! Todo el grupo busca la misma palabra.
    Toca una letra o responde al tablero.
help =
    Adivina la palabra antes de quedarte sin intentos. Toca una letra, o escribe una letra o la palabra entera.
    Escribe @{ $bot } en cualquier otro chat para jugar allí.
help-group =
    Adivina la palabra con tu grupo. Toca una letra o responde al tablero.
    Cada letra que descubres vale 1 punto, completar la palabra suma 2 y un fallo resta 1. Si pides letra o pista, esa palabra no te da puntos.
help-line = /{ $name } – { $description }
help-more = /help all muestra los demás.
unknown-command = No conozco ese comando. Prueba con /menu o /help.
private-only = Eso funciona en un chat privado conmigo: @{ $bot }
groups-only = Eso funciona en los grupos.
flooded = ¡Un poco más despacio! Volveré a escuchar en cuanto me ponga al día.
failed = Lo siento, algo ha salido mal y eso no ha contado. Inténtalo de nuevo.
chat-restarted = Lo siento, no he podido leer la partida guardada de este chat. El marcador y los ajustes empiezan de cero.
command = { $name ->
        [menu] todo en un solo sitio
        [new] la siguiente palabra
        [play] volver a las palabras normales
        [guess] probar una letra o la palabra
        [hint] pedir una letra
        [clue] qué significa la palabra
        [giveup] rendirse y ver la palabra
        [stop] salir de lo que estás jugando
        [daily] la palabra del día
        [challenge] retar a alguien con una palabra
        [guessme] yo adivino tu palabra
        [match] un torneo de varias palabras
        [score] victorias y derrotas
        [top] puntos y clasificaciones
        [stats] tus resultados e insignias
        [learn] aprender otro idioma
        [review] practicar las palabras que te cuestan
        [mywords] tus palabras de repaso
        [homework] tus deberes
        [teach] para profes
        [list] crear una lista de palabras
        [lists] tus listas de palabras
        [class] crear una clase
        [classes] tus clases
        [report] cómo van tus estudiantes
        [settings] todos los ajustes
        [pack] el idioma de las palabras
        [lang] el idioma en que hablo
        [topic] palabras de un solo tema
        [level] palabras más fáciles o más difíciles
        [length] la longitud de las palabras
        [misses] los fallos permitidos
        [drawing] cambiar el dibujo
        [remind] un aviso diario
        [timezone] cuándo empieza tu día
        [seed] las mismas palabras en el mismo orden
        [challenges] permitir o prohibir los retos
        [here] jugar solo en este tema del grupo
        [bench] dejar a alguien un día sin jugar
        [privacy] qué datos guardo
        [forget] borrar todos tus datos
        [bug] el ID de la partida, para avisar de errores
       *[help] cómo jugar
    }

## The menu

menu = ¿Qué te apetece hacer?
key-command = { $name ->
        [menu] Menú
        [new] Nueva palabra
        [play] Jugar
        [daily] Palabra del día
        [challenge] Retar
        [guessme] Adivina la mía
        [match] Torneo
        [top] Clasificación
        [stats] Estadísticas
        [learn] Aprender idiomas
        [review] Repasar
        [mywords] Mis palabras
        [homework] Deberes
        [teach] Para profes
        [list] Nueva lista
        [lists] Mis listas
        [class] Nueva clase
        [classes] Mis clases
        [report] Informe
        [settings] Ajustes
       *[help] Ayuda
    }
learn = ¿Qué idioma quieres aprender? Después de cada palabra te diré qué significa.
learning = Ahora tus palabras están en este idioma: { $language }. Si estás empezando, elige el nivel A1 en Ajustes.
teach = Crea una lista de palabras y mándasela a una clase como práctica o como examen. Yo me encargo de corregir.

## Settings. A value can be typed as it is shown here.

setting = { $name ->
        [pack] Palabras
        [lang] Hablo en
        [topic] Tema
        [level] Nivel
        [length] Longitud
        [misses] Máx. de fallos
        [drawing] Dibujo
        [remind] Aviso diario
        [timezone] Zona horaria
        [seed] Orden
       *[challenges] Retos
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] ¿En qué idioma quieres las palabras?
        [lang] ¿En qué idioma quieres que hable?
        [level] A1, A2 y B1 son para quien aprende el idioma; se empieza por A1. En el nivel malvado esquivo tus intentos.
        [remind] ¿A qué hora te aviso? Si prefieres otra, escríbela: /remind 18:30
        [timezone] Elige una o dime qué hora tienes: /timezone 14:30
        [seed] Con /seed 7 salen siempre las mismas palabras, y no dan puntos.
       *[other] Elige una opción.
    }
value = { $name ->
        [classic] clásicas
        [easy] fácil
        [normal] normal
        [hard] difícil
        [evil] malvado
        [a1] A1
        [a2] A2
        [b1] B1
        [gallows] horca
        [snowman] muñeco de nieve
        [flower] flor
        [now] a esta hora
        [random] al azar
        [fixed] fijo
        [on] sí
        [off] no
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
bad-reminder = Escribe una hora, como 19:00, o bien «off» para quitar el aviso.
your-clock = Creo que tu reloj marca ahora { $time }. Si no es así, usa /timezone.
bad-timezone = Esa no la conozco. Dime qué hora tienes (/timezone 14:30) o una ciudad grande cerca de ti.
no-topics = Estas palabras no tienen temas. Elige otras con /pack.
no-such-words = No hay palabras con esa longitud, ese tema y ese nivel. Pon antes uno de los otros ajustes en «cualquiera».
filter-cleared = Aquí no hay palabras con tu longitud, tu tema y tu nivel, así que he quitado esos ajustes.
seed-random = Ahora las palabras salen al azar.
from-next-word = Se aplica a partir de la próxima palabra.
from-tomorrow = Tu palabra del día seguirá este horario a partir de mañana.

## Groups and rankings

admins-only = Aquí solo puede hacer eso quien administra el grupo.
admin-unknown = No he podido comprobar quién administra el grupo. Inténtalo de nuevo.
not-yours-to-give-up = Hay más gente jugando esta palabra. Puede rendirse quien administra el grupo, o cualquiera tras cinco minutos sin jugadas.
abandoned = Esta palabra lleva un rato sin jugadas, así que cualquiera puede usar /giveup.
wait = Has fallado: espera { $seconds } s o a que juegue otra persona.
sit-out = Ya has gastado tu parte de los fallos de esta palabra. Deja jugar al resto o espera a que pasen { $seconds } s sin jugadas.
win-streak = Victorias seguidas: { $streak } (récord: { $best }).
points = Puntos: { $points }.
top-week = Esta semana
top-all-time = Desde siempre
top-both = Esta semana y desde siempre
top-line = { $rank }. { $name } – { $points }
top-empty = Todavía no hay puntos.
top-reset-ask = ¿Borrar la clasificación de este grupo? No se puede deshacer.
top-reset = La clasificación vuelve a empezar de cero.
greeting = ¡Hola! Juego a «{ $game }» con todo el grupo. Probad con una palabra en común o con un torneo, a ver quién gana.
here-only = A partir de ahora solo juego en este tema del grupo. Para deshacerlo, /here off.
here-off = Vuelvo a jugar en todos los temas del grupo.
other-topic = Juego en otro tema de este grupo.
bench-usage = Responde con /bench a la persona que quieras dejar un día sin jugar.
benched = { $name } se queda un día sin jugar. Para deshacerlo, respóndele con /bench off.
unbenched = { $name } ya puede volver a jugar.
you-are-benched = Quien administra el grupo te ha dejado un día sin jugar.
table-how = Juégala en privado y luego añade aquí tu resultado. ¡No te chives!
table-daily = Publicaré la tabla de resultados cada día a esta hora: { $time }. Para que pare, /daily off.
table-off = Ya no publicaré la tabla del día por mi cuenta.
table-play-first = Termina primero la palabra de ese día: toca «Jugar».
table-added = Tu resultado ya está en la tabla.
key-add-result = Añadir resultado

## Matches

match-usage = Prueba con /match 10 race 60s teams. Puedes elegir de 2 a 30 palabras; carrera, turnos o juntos; y de 15s a 300s por palabra.
style = { $name ->
        [turns] Turnos
        [together] Juntos
       *[race] Carrera
    }
style-help = { $name ->
        [turns] Un solo tablero, por turnos. Si aciertas, sigues tú.
        [together] Un solo tablero, y cualquiera puede probar. Cada letra que descubres vale un punto.
       *[race] Todo el mundo tiene la misma palabra, y solo tú ves tus letras. Gana quien menos falle.
    }
match-summary = 🏁 { $style }: { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }, { $pace }
match-time = { $seconds } s por palabra
match-turn-time = 20 s por turno
match-host = Organiza { $name }, con las palabras de «{ $list }».
lobby-empty = Toca «Unirme» para jugar. También puedes entrar más tarde: basta con probar una letra.
lobby-players = Juegan: { $names }
and-more = y { $count } más
key-seconds = { $seconds } s
key-teams = Equipos
key-my-board = Mi tablero
key-rematch = Revancha
team = { $number ->
        [0] 🦊 Zorros
       *[other] 🦉 Búhos
    }
joined-match = ¡Ya estás dentro!
joined-team = ¡Ya estás dentro! Tu equipo: { $team }
lobby-gone = Ese torneo ya no está abierto. Crea otro con /match.
lobby-is-open = Más abajo se está preparando otro torneo. ¡Únete a ese!
lobby-not-yours = Solo puede cambiar este torneo quien lo creó o quien administra el grupo.
host-only = Solo { $name } puede empezar un torneo con esta lista.
host-cannot-play = Tú organizas el torneo, así que no puedes jugar.
needs-a-player = Antes tiene que unirse alguien.
word-in-play = Hay gente jugando una palabra. Terminadla primero, o pide a quien administra el grupo que empiece el torneo.
match-is-on = Hay un torneo en marcha. ¡Prueba una letra para unirte!
match-anonymous = Para jugar, únete con tu propio nombre.
match-no-hints = En un torneo no se pueden pedir letras. La pista sale sola.
match-no-giving-up = En un torneo no puedes rendirte. /stop termina el torneo.
not-yours-to-stop = Solo puede parar este torneo quien lo creó o quien administra el grupo.
time-left = ⏱ { $seconds ->
        [one] Queda { $seconds } s
       *[other] Quedan { $seconds } s
    }
time-up = Se acabó el tiempo: la palabra era { $word }.
word-was = La palabra era { $word }.
next-word-soon = Ya llega la siguiente palabra…
turn = Turno: { $name }
not-your-turn = Espera tu turno: le toca a { $name }.
turn-missed = A { $name } se le ha acabado el tiempo.
turn-dropped = { $name } se queda fuera hasta que vuelva a tocar una letra.
race-how = Toca las letras. Solo tú ves lo que descubres.
race-by-keys = En una carrera, toca las letras. Si escribes, el resto verá la palabra.
race-finished = ✅ Ya la tienen: { $names }
race-running = 🏃 Siguen jugando: { $names }
race-out = ❌ Sin intentos: { $names }
race-won = ¡Acertaste! +{ $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
race-lost = No te quedan intentos. Espera a la siguiente palabra.
your-board = Tu tablero:
match-stopped = Se ha parado el torneo.
match-deserted = Nadie está jugando, así que se acaba el torneo.
winner = 🏆 Primer puesto: { $name }
no-winner = Esta vez no gana nadie.
won-on-time = A igualdad de puntos, gana quien fue más rápido.

## The daily word

daily = Palabra del día { $date }
daily-no-hints = En la palabra del día no se pueden pedir letras.
daily-done = Ya has jugado la palabra de hoy. La próxima llega en { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    } o menos.
daily-streak = Racha diaria: { $days ->
        [one] { $days } día
       *[other] { $days } días
    } (récord: { $best }).
daily-share = { $game }: palabra del día { $date } ({ $language })
daily-found = ✅ Resuelta con { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }
daily-not-found = ❌ Sin resolver
daily-share-streak = 🔥 Racha: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
daily-share-link = Prueba tú: { $link }
free-day-earned = ¡Siete días seguidos! Ahora puedes saltarte uno sin perder la racha.
free-days = Días que puedes saltarte sin perder la racha: { $days }
key-share = Compartir
key-remind-me = Avísame cada día
reminder = ¿Jugamos una palabra?
reminder-streak = ¡No pierdas tu racha de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }!
reminder-off = Para quitar estos avisos, /remind off.
reminder-last = Este es mi último aviso. Puedes volver a activarlos con /remind.

## Statistics and badges

chart = Palabras del día, por número de fallos:
words-known = Palabras de repaso: { $known ->
        [one] { $known } aprendida
       *[other] { $known } aprendidas
    }, { $learning } por aprender.
badges = Insignias: { $count } de { $all }
badges-next = Ve a por estas:
badge-earned = ¡Nueva insignia! { $badge }
badge = { $name ->
        [first] 🐣 Primera palabra: acierta una palabra
        [flawless] 💎 Impecable: gana sin fallos ni ayudas
        [close] 😅 Por los pelos: gana en tu último intento
        [long] 🦒 Palabra larga: acierta una de 10 letras o más sin ayudas
        [leap] 🔮 Telepatía: adivina una palabra con la mitad aún oculta
        [sharper] 🤖 Lince: gana al ordenador
        [evil] 😈 Fiera domada: gana en el nivel malvado
        [five] 🔥 En racha: 5 victorias seguidas
        [twenty] 🚀 Imparable: 20 victorias seguidas
        [hundred] 💯 Club de las cien: acierta 100 palabras
        [week] 📅 Semana completa: una racha de 7 días
        [month] 🏆 Mes completo: una racha de 30 días
        [languages] 🌍 Trotamundos: gana en 3 idiomas
        [rival] 🤺 Reto superado: acierta la palabra de otra persona
       *[known] 🌳 Con raíces: repasa una palabra hasta aprenderla
    }

## Challenges and inline games

challenge-friend = Envía este enlace a quien quieras retar:
challenge-group = O juega en un grupo:
challenge-ask =
    ¿Qué palabra tendrá que adivinar tu rival? Añade una pista si quieres:
    nutria - nada en los ríos
challenge-word = Tu palabra es { $word }.
challenge-invitation = ¿A que no adivinas mi palabra?
challenged-back = ¡{ $name } te devuelve el reto!
challenge-sent = Se lo he enviado a { $name }.
rivals = Tú { $yours } : { $theirs } { $name }
key-challenge-back = Devolver el reto
key-accept = Jugar
too-many-challenges = Has llegado al límite de { $limit ->
        [one] { $limit } reto
       *[other] { $limit } retos
    } al día. Vuelve a intentarlo mañana.
word-refused = No puedo jugar con esa palabra: { $reason }.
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
challenge-won = { $name } ha adivinado tu palabra { $word }, con { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }.
challenge-lost = { $name } no ha adivinado tu palabra { $word }.
challenge-lost-group = Un grupo no ha adivinado tu palabra { $word }.
inline-random = Jugar a «{ $game }» con una palabra al azar
inline-own = Que adivinen: { $word }
inline-expired = Esta partida ha caducado. Envía una nueva.

## Guess my word: the bot guesses

guessme-start = ¡Piensa una palabra ({ $language }) y yo la adivino!
guessme-length = ¿Cuántas letras tiene?
guessme-guess = Pruebo con: { $letter }
guessme-how = Toca cada casilla donde esté y luego «Listo».
guessme-answered = Ya tengo esa respuesta.
guessme-won = La tengo: { $word }
guessme-lost = ¡Ganas tú! No me quedan intentos.
guessme-ask = ¿Cuál era tu palabra?
guessme-fair = ¡{ $word }! Bien jugado.
guessme-other-length = Mmm, { $word } tiene { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }, y me has dicho { $said }.
guessme-not-there = Mmm, me has dicho que lleva la { $letter }, pero { $word } no la lleva.
guessme-is-there = Mmm, eso no cuadra con tu respuesta sobre la { $letter }. Sus posiciones en { $word }: { $places }.
key-done = Listo
key-not-in-it = No está
key-undo = Deshacer
key-again = Jugar otra vez

## Word lists: reading them

list-usage =
    Envíame tus palabras, una por línea y cada una con su pista:

    nutria - nada en los ríos
    oso polar - vive en el hielo

    O envía un archivo .txt, .csv, .tsv o .xlsx.
file-wrong-type = Leo listas de palabras en archivos .txt, .csv, .tsv y .xlsx. Guarda la tuya en uno de esos formatos.
file-too-big = Eso supera el límite de { $limit } MiB.
file-too-many-words = Esa lista supera el límite de { $thousands } 000 palabras. Divídela en partes.
file-not-utf8 = No puedo leer la codificación de ese archivo. Guárdalo como UTF-8 (en Excel: «CSV UTF-8»).
file-unpacks-too-big = Ese libro de Excel contiene mucho más de lo que necesita una lista. Copia las palabras en uno nuevo.
file-not-a-workbook = No puedo abrir eso como libro .xlsx. Guárdalo de nuevo como .xlsx sin contraseña, o como CSV.
file-not-a-list = Eso parecen datos de un programa, no una lista de palabras. Envía una palabra y su pista en cada línea.
file-not-fetched = No he podido descargar ese archivo. Envíalo otra vez.
file-dropped = No he podido leer ese archivo entero. Copia las palabras a uno nuevo o envíalas como texto.
no-such-column = No existe la columna { $column }: la lista tiene { $columns }.
too-many-lists = Has llegado al límite de { $limit ->
        [one] { $limit } lista
       *[other] { $limit } listas
    }. Borra antes una en /lists.
lists-too-big = Tus listas superarían el límite de { $limit } MiB en total. Borra antes una en /lists.
list-empty = Ahí no he encontrado ninguna palabra para jugar. ¿Pruebas otra vez?
skipped = Me he saltado la línea { $line } ({ $text }): { $reason }. { $advice }
joined = La línea { $line } ({ $text }) repite la línea { $first }, así que las he unido.
skipped-many = Líneas que me he saltado en total: { $count }.
unread-columns = He usado una columna para la palabra y otra para la pista. Puedes elegir otras.
unread-sheets = Solo he leído una hoja del libro.
clues-first = Parece que las pistas van primero, así que he tomado las palabras de la columna siguiente.
no-alphabet = No tengo un alfabeto para la primera columna, así que la uso para las pistas.
maybe-swapped = Las palabras parecen pistas. Si lo son, toca «Intercambiar».
reason-heading = parece un encabezado
reason-no-word = no contiene ninguna palabra
reason-too-short = una palabra necesita al menos 2 letras
reason-too-long = una palabra tiene como máximo { $limit ->
        [one] { $limit } letra
       *[other] { $limit } letras
    }
reason-no-key = el alfabeto no tiene «{ $character }»
reason-clue-too-long = una pista tiene como máximo { $limit ->
        [one] { $limit } carácter
       *[other] { $limit } caracteres
    }
advice-heading = Si es una palabra, añádela con una pista.
advice-fill = Complétala o elige otra columna.
advice-character = Quita ese carácter o cambia de alfabeto.
advice-mend = Cámbiala y vuelve a añadirla.
entry-legend = 🔤 la palabra que hay que adivinar   💡 su pista
list-alphabet = Alfabeto: { $alphabet }
choose-columns = Toca a la izquierda la columna de las palabras y a la derecha la de las pistas.
choose-alphabet = ¿Qué alfabeto quieres en los botones?
draft-gone = Esa vista previa ha caducado. Cambia la lista en /lists o envíala otra vez.
draft-no-words = Así no quedaría ninguna palabra para jugar.
replace-ask = La lista «{ $list }» tendría { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    } y perdería { $dropped } de las que tiene ahora. ¿Las sustituyo?
results-dropped = { $count ->
        [one] Se perdería { $count } resultado
       *[other] Se perderían { $count } resultados
    } de tus estudiantes.
results-dropped-many = { $count ->
        [one] Se perdería al menos { $count } resultado
       *[other] Se perderían al menos { $count } resultados
    } de tus estudiantes.
key-swap = Intercambiar
key-columns = Columnas
key-keep-first-row = Usar 1.ª fila
key-drop-first-row = Quitar 1.ª fila
key-alphabet = Alfabeto
key-confirm-replace = Sustituir
key-edit-list = Editar lista
key-from-topic = Elegir un tema
pack-topics = Elige un tema. Idioma de las palabras: { $language }; puedes cambiarlo con /pack.
pack-levels = Elige un nivel. Tomaré hasta { $count } de sus palabras más comunes.

## Word lists: keeping them

list-summary = { $list }: { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
list-link = Cualquiera que tenga este enlace puede practicarla:
no-lists = Todavía no tienes listas.
your-lists = Tus listas:
list-gone = Esa lista ya no existe.
list-add = Envía las palabras que quieras añadir a «{ $list }», en un mensaje o en un archivo.
list-add-played = Tus alumnos ya han jugado esta lista, y las palabras nuevas también cuentan en sus deberes. Para otra semana, crea otra lista.
list-replace = Envía las nuevas palabras para «{ $list }», en un mensaje o en un archivo. Te preguntaré antes de quitar nada.
list-in-group = Abre este enlace y elige tu grupo para organizar un torneo con «{ $list }»:
list-delete-ask = ¿Borrar la lista «{ $list }», con { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }, y su enlace? No se puede deshacer.
name-ask = Envía un nombre nuevo para «{ $name }».
deleted = He borrado «{ $name }».
entries = { $list }, página { $page } de { $pages }. Toca una palabra para corregirla o quitarla.
entry-ask = Envíala como debe quedar: palabra - pista
entry-repeated = { $word } ya está en la lista.
entry-drop-ask = ¿Borrar la palabra { $word }?
entry-last = Es la única palabra de la lista. Si no la quieres, borra la lista.
key-words = Palabras
key-add = Añadir palabras
key-replace = Cambiar palabras
key-rename = Cambiar nombre
key-export = Exportar
key-assign = Mandar deberes
key-in-group = Jugar en grupo
key-drawing = Dibujo
key-revoke = Anular enlace
key-pupils = Estudiantes
key-delete-list = Borrar lista
key-delete = Borrar
key-remove = Quitar
key-more = Más
key-back = Atrás
key-cancel = Cancelar

## Classes: the teacher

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

## Reports

report-pupil = { $name }: { $right }/{ $count } a la primera
report-so-far = lleva { $done ->
        [one] { $done } hecha
       *[other] { $done } hechas
    }
report-joined = { $said } (se unió el { $date })
report-not-started = Sin empezar: { $names }
report-late = Con retraso: { $names }
report-left = Alumnos que se han ido: { $count }
report-most-missed = Las más falladas, para repasar en clase:
report-word = • { $word }: { $missed ->
        [one] la ha fallado { $missed }
       *[other] la han fallado { $missed }
    } de { $tried }
report-cut = El resto está en los archivos del informe.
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
       *[seen] Última actividad
    }
work-status = { $name ->
        [new] sin empezar
        [begun] sin terminar
        [late] con retraso
       *[done] terminada
    }
mark-right = bien
mark-helped = con fallos o pidiendo letra
mark-wrong = mal

## Classes: the pupil

list-invitation = { $owner } te invita a jugar con la lista «{ $list }» ({ $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }).
class-invitation = { $owner } te invita a la clase «{ $class }».
will-be-seen = Si te unes, mostraré a { $teachers } tu nombre y tus resultados de ahí, y nada más.
key-join = Unirme
list-joined = Te has unido a «{ $list }». Con /stop haces una pausa sin perder tu progreso.
class-joined = ¡Te has unido a «{ $class }»! Tus deberes llegarán aquí.
class-full = Esa clase está llena: tiene { $limit ->
        [one] { $limit } estudiante
       *[other] { $limit } estudiantes
    }.
key-leave = Dejar una clase
leave-choose = ¿Cuál quieres dejar? Su profe ya no verá tus resultados.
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
test-intro = Esto es un examen. Escribe cada palabra una sola vez, con sus tildes. Verás las respuestas al final.
test-intro-lenient = Esto es un examen. Escribe cada palabra una sola vez; las tildes no cuentan. Verás las respuestas al final.
test-done = ¡Esa era la última palabra!
test-score = Has acertado { $right } de { $count }.
answer-wrong = ❌ { $word } (has escrito { $typed })
stopped = Lo dejamos aquí. Vuelve a abrirlo para seguir por donde ibas.
nothing-to-stop = No hay nada que parar. Para dejar una palabra, usa /giveup.

## Review

review-due = Tienes { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    } para repasar.
review-word = Repaso. Para salir, /stop.
review-empty = Las palabras que no aciertes o que te cuesten volverán aquí.
review-next = La próxima toca { $when }.
review-passed = Volverá { $when }.
review-failed = Volverá dentro de un momento.
review-done = No hay nada más que repasar por ahora.
in-hours = dentro de { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }
in-days = dentro de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
type-the-word = Escribe la palabra entera: { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }, un solo intento.
whole-word = Escribe la palabra entera. No has gastado tu intento.
one-try-no-hints = Aquí no se pueden pedir letras: escribe la palabra.
wrong-answer = No es { $typed }: la palabra era { $word }.
key-skip = Saltar
my-words = Tus palabras: { $new ->
        [one] { $new } nueva
       *[other] { $new } nuevas
    }, { $learning } en marcha, { $known ->
        [one] { $known } aprendida
       *[other] { $known } aprendidas
    }. Toca una para quitarla.
word-new = 🌱 { $word }: nueva
word-learning = 🌿 { $word }: en marcha
word-known = 🌳 { $word }: aprendida
removed = Hecho.
key-previous = Anterior

## Privacy

privacy =
    Qué guardo y durante cuánto tiempo:
    • Los ajustes, el marcador y las partidas en curso de cada chat; tu ID de Telegram, tu nombre y tus puntos en los grupos; tus listas, clases, palabras de repaso y marcadores contra tus amigos: hasta que los borres.
    • Jugadas: 14 días. Resultados de la palabra del día mostrados en grupos: 8 días.
    • Resultados de estudiantes: 12 meses. Solo los ven sus profes.
    • Retos: 90 días. El último archivo que enviaste: 1 día. Palabras escritas tras mi @nombre para jugar en otro chat: 1 día, o 90 días si se llega a jugar.
    El resto de la conversación de un grupo nunca se guarda. /forget borra todos tus datos al instante; las copias de seguridad anteriores dependen de quien gestiona este bot.
forget-ask = ¿Borrar todos tus datos? Tus partidas, puntos en todos los grupos, listas, clases y resultados desaparecerán para siempre.
forget-not-yours = Ese botón es para quien lo pidió. Envía /forget para tener el tuyo.
forget-anonymous = Envía /forget con tu propio nombre o en un chat privado conmigo.
forgotten = Hecho. Todos tus datos se han borrado.
bug = El ID de esta partida es { $id }. Envíalo a quien gestiona este bot y cuéntale qué salió mal. Las jugadas se guardan 14 días.
bug-no-game = Todavía no hay ninguna partida de la que informar.
