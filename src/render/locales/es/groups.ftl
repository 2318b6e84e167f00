admins-only = Aquí solo puede hacer eso quien administra el grupo.
admin-unknown = No he podido comprobar quién administra el grupo. Inténtalo de nuevo.
not-yours-to-give-up = Hay más gente jugando esta palabra. Puede rendirse quien administra el grupo, o cualquiera tras cinco minutos sin jugadas.
abandoned = Esta palabra lleva un rato sin jugadas, así que cualquiera puede usar /giveup.
wait = Has fallado: espera { $seconds } s.
sit-out = Deja jugar al resto o espera { $seconds } s.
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
table-daily = Publicaré la tabla de resultados cada día a esta hora: { $time }. Para que pare, /daily off.
table-off = Ya no publicaré la tabla del día por mi cuenta.
key-add-result = Añadir resultado
match-usage = Prueba con /match 10 race 60s teams. Puedes elegir de 2 a 30 palabras; carrera, turnos, juntos o explicar; y de 15s a 300s por palabra.
style = { $name ->
        [turns] Turnos
        [together] Juntos
        [explain] Explicar
       *[race] Carrera
    }
style-help = { $name ->
        [turns] Un solo tablero, por turnos. Si aciertas, sigues tú.
        [together] Un solo tablero, y cualquiera puede probar. Cada letra que descubres vale un punto.
        [explain] Por turnos, alguien explica una palabra en el chat y el resto la adivina.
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
not-your-turn = Le toca a { $name }.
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
race-lost = Sin intentos.
your-board = Tu tablero:
match-stopped = Se ha parado el torneo.
match-deserted = Nadie está jugando, así que se acaba el torneo.
winner = 🏆 Primer puesto: { $name }
no-winner = Esta vez no gana nadie.
won-on-time = A igualdad de puntos, gana quien fue más rápido.
for-anonymous-admins = { $why } ¿Admin anónimo? Escribe { $command }
key-leave-match = Salir
left-match = Has salido del torneo.
not-in-match = No estás en este torneo.
start-not-yet = Aún puede unirse más gente. Quien lo preparó o un admin puede empezar ya; los demás, en { $seconds } s.
stop-vote = { $name } vota por parar el torneo. Votos: { $votes }. Envía /stop si estás de acuerdo.
turn-next = Después: { $name }
explainer = Explica: { $name }
key-my-word = Mi palabra
my-word =
    Tu palabra: { $word }
    Explícala en el chat, sin decirla.
    { $meaning }
not-your-word = Explica { $name }. ¡Tú adivinas!
explainer-cannot-guess = Te toca explicar. Toca Mi palabra.
explain-no-hints = Aquí no hay ayudas. ¡Pregunta a quien explica!
race-double = Acierta antes de que salga la pista y puntúas doble.
team-words = { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
won-by-best-player = A igualdad de palabras, gana el equipo con los mejores jugadores.
evening-wins = Victorias de hoy: { $wins }
host-results = Así fue el torneo con { $list }:
host-player = { $name }: { $found }/{ $count } acertadas, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
host-most-missed = Las más falladas:
host-word = • { $word } - acertada por { $found } de { $count }, { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }
