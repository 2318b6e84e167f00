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
chart = Palabras del día, por número de fallos:
words-known = Palabras de repaso: { $known ->
        [one] { $known } aprendida
       *[other] { $known } aprendidas
    }, { $learning } por aprender.
badges = Insignias: { $count } de { $all }
badges-next = Ve a por estas:
badge-earned = ¡Nueva insignia! { $badge }
badge = { $name ->
        [first] 🐣 Primera palabra
        [flawless] 💎 Impecable
        [close] 😅 Por los pelos
        [long] 🦒 Palabra larga
        [leap] 🔮 Telepatía
        [sharper] 🤖 Lince
        [evil] 😈 Fiera domada
        [five] 🔥 En racha
        [twenty] 🚀 Imparable
        [hundred] 💯 Club de las cien
        [week] 📅 Semana completa
        [month] 🏆 Mes completo
        [languages] 🌍 Trotamundos
        [rival] 🤺 Reto superado
       *[known] 🌳 Con raíces
    }
badge-goal = { $name ->
        [first] acierta una palabra
        [flawless] gana sin fallos ni ayudas
        [close] gana en tu último intento
        [long] acierta una de 10 letras o más sin ayudas
        [leap] adivina una palabra con la mitad aún oculta
        [sharper] gana al ordenador
        [evil] gana en el nivel malvado
        [five] 5 victorias seguidas
        [twenty] 20 victorias seguidas
        [hundred] acierta 100 palabras
        [week] una racha de 7 días
        [month] una racha de 30 días
        [languages] gana en 3 idiomas
        [rival] acierta la palabra de otra persona
       *[known] repasa una palabra hasta aprenderla
    }
challenge-friend = Envía este enlace a quien quieras retar:
challenge-group = O juega en un grupo:
challenge-ask =
    Toca una palabra para tu rival o escribe la tuya, con una pista si quieres:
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
badges-earned = ¡Nuevas insignias! { $badges }
challenge-unknown-word = No conozco la palabra { $word }. Envíala así o escríbela de nuevo.
key-send = Enviar
league-how = Juégala en privado. Añade tu resultado una vez y los siguientes llegarán solos. ¡No te chives!
table-week = Esta semana (un punto por intento que sobra)
table-winner = 🏆 Victoria de la semana pasada: { $names }
key-leave-league = Salir
league-joined = Ya estás en la liga de este grupo. Tus resultados diarios saldrán aquí solos hasta que toques Salir.
league-in-already = Ya estás en la liga. Tu resultado sale aquí en cuanto juegas.
league-left = Tus resultados ya no salen aquí.
too-many-leagues = Puedes estar en { $limit } ligas como máximo. Sal antes de otra.
daily-better = Mejor que el { $percent } % de quienes jugaron
daily-equal = Igual que el { $percent } % de quienes jugaron
daily-not-yet = ⏳ Aún sin jugar
key-compare = Comparar con { $name }
friend-asked = Se lo he preguntado a { $name }. Si acepta, cada cual verá el resultado diario de la otra persona.
friend-asks = { $name } ha jugado desde tu enlace y quiere comparar contigo los resultados diarios.
key-accept-friend = Aceptar
key-decline-friend = No, gracias
friend-accepted = Desde ahora, { $name } ve tus resultados diarios y tú ves los suyos.
key-stop-comparing = Dejar de comparar
friend-stop-whom = ¿Con quién quieres dejar de comparar?
friend-stopped = { $name } ya no ve tus resultados, ni tú los suyos.
friend-is-full = { $name } no tiene sitio para más amistades por ahora.
too-many-friends = Puedes comparar con { $limit } personas como máximo, contando a quienes se lo has pedido.
