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
        [here] jugar solo en este tema del grupo
        [bench] dejar a alguien un día sin jugar
        [privacy] qué datos guardo
        [forget] borrar todos tus datos
        [bug] el ID de la partida, para avisar de errores
       *[help] cómo jugar
    }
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
        [learn] Aprender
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
teach = Crea una lista de palabras y mándasela a una clase como práctica o como examen. Yo me encargo de corregir.
setting-pack = Palabras
setting-pack-prompt = ¿En qué idioma quieres las palabras?
setting-pack-help = el idioma de las palabras
setting-lang = Hablo en
setting-lang-prompt = ¿En qué idioma quieres que hable?
setting-lang-help = el idioma en que hablo
setting-topic = Tema
setting-topic-prompt = Elige una opción.
setting-topic-help = palabras de un solo tema
setting-level = Nivel
setting-level-prompt = A1, A2 y B1 son para quien aprende el idioma; se empieza por A1. En el nivel malvado esquivo tus intentos.
setting-level-help = palabras más fáciles o más difíciles
setting-length = Longitud
setting-length-prompt = Elige una opción.
setting-length-help = la longitud de las palabras
setting-misses = Máx. de fallos
setting-misses-prompt = Elige una opción.
setting-misses-help = los fallos permitidos
setting-drawing = Dibujo
setting-drawing-prompt = Elige uno. «Ninguno» es para lectores de pantalla.
setting-drawing-help = cambiar el dibujo
setting-remind = Aviso diario
setting-remind-prompt = ¿A qué hora te aviso? Si prefieres otra, escríbela: 18:30
setting-remind-help = un aviso diario
setting-timezone = Zona horaria
setting-timezone-prompt = Elige una o dime qué hora tienes: /timezone 14:30
setting-timezone-help = cuándo empieza tu día
setting-seed = Orden
setting-seed-prompt = Con /seed 7 salen siempre las mismas palabras, y no dan puntos.
setting-seed-help = las mismas palabras en el mismo orden
setting-challenges = Retos
setting-challenges-prompt = Elige una opción.
setting-challenges-help = permitir o prohibir los retos
setting-is = { $setting }: { $value }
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
        [none] ninguno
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
        [talk] comunicación
        [movement] movimiento
        [money] dinero
        [numbers] números
        [colors] colores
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
and-more = y { $count } más
key-delete = Borrar
key-remove = Quitar
key-more = Más
key-back = Atrás
key-cancel = Cancelar
removed = Hecho.
key-previous = Anterior
