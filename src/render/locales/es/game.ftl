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
console-commands = En cualquier momento: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Adivina la palabra letra a letra; con { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    } pierdes la partida.
keys-playing = letra: probar   ?: consejo   !: pista   Enter: rendirse   Esc: salir
keys-over = Enter: otra palabra   Esc: salir
keys-finished = Era la última palabra. Enter: ver el marcador
keys-again = Pulsa Enter otra vez para rendirte.
named = { $name }: { $sentence }
out-of-guesses = No quedan intentos: la palabra era { $word }.
word-topic = Tema: { $topic }
word-of = Palabra { $number }/{ $count }
word-language = Idioma: { $language }
asked-for-clue = { $name } ha pedido la pista.
hint-revealed = Te regalo una letra: la { $letter }.
hint-likeliest = La letra más probable es la { $letter }.
hint-last = Solo falta una letra. ¡Esa te toca a ti!
small-talk = ¡No pasa nada! Prueba con una letra o con la palabra entera.
cannot-be = { $word } no encaja con las letras que han salido, así que no cuenta como fallo.
solver-beaten = ¡Has ganado al ordenador!
points-earned = +{ $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } ({ $total } en total)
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
       *[number] numeral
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
already-running = Ya tienes una palabra en juego: /new
finish-first = Termina primero esta palabra y vuelve a intentarlo.
set-aside = Tu palabra te estará esperando.
is-aside = Esa palabra está en pausa hasta que termine esta.
back-to-word = Volvemos a tu palabra.
stopped = Lo dejamos aquí. Vuelve a abrirlo para seguir por donde ibas.
nothing-to-stop = No hay nada que parar. Para dejar una palabra, usa /giveup.
type-the-word = Escribe la palabra entera: { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }, un solo intento.
whole-word = Escribe la palabra entera. No has gastado tu intento.
one-try-no-hints = Aquí no se pueden pedir letras: escribe la palabra.
wrong-answer = No es { $typed }: la palabra era { $word }.
key-skip = Saltar
told-blank = hueco
told-blanks = { $count } huecos
told-space = espacio
told-hyphen = guion
