daily = La parola del giorno ({ $date })
daily-no-hints = Niente jolly per la parola del giorno.
daily-done = Hai già giocato la parola di oggi. La prossima arriva entro { $hours ->
        [one] { $hours } ora
       *[other] { $hours } ore
    }.
daily-streak = Serie giornaliera: { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    } (record: { $best }).
daily-share = { $game }: la parola del giorno, { $date } ({ $language })
daily-found = ✅ Indovinata con { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    }
daily-not-found = ❌ Non indovinata
daily-share-streak = 🔥 Serie: { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
daily-share-link = Prova anche tu: { $link }
free-day-earned = Sette di fila! Ora puoi saltare un giorno senza perdere la serie.
free-days = Giorni che puoi saltare senza perdere la serie: { $days }
key-share = Condividi
key-remind-me = Avviso quotidiano
reminder = Ti va una parola?
reminder-streak = Continua la tua serie di { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }!
reminder-off = /remind off disattiva questi promemoria.
reminder-last = Questo è il mio ultimo promemoria. /remind li riattiva.
chart = Parole del giorno, per numero di errori:
words-known = Parole del ripasso: { $known ->
        [one] { $known } imparata
       *[other] { $known } imparate
    }, { $learning } ancora da imparare.
badges = Medaglie: { $count } su { $all }
badges-next = Le prossime da conquistare:
badge-earned = Nuova medaglia! { $badge }
badge = { $name ->
        [first] 🐣 Prima parola
        [flawless] 💎 Impeccabile
        [close] 😅 Per un pelo
        [long] 🦒 Parola gigante
        [leap] 🔮 Telepatia
        [sharper] 🤖 Genio
        [evil] 😈 Senza paura
        [five] 🔥 In forma
        [twenty] 🚀 Inarrestabile
        [hundred] 💯 Club dei 100
        [week] 📅 Settimana piena
        [month] 🏆 Mese pieno
        [languages] 🌍 Giramondo
        [rival] 🤺 Sfidante
       *[known] 🌳 Radici forti
    }
badge-goal = { $name ->
        [first] indovina una parola
        [flawless] vinci senza errori e senza aiuti
        [close] vinci all’ultimo tentativo
        [long] indovina senza aiuti una parola di almeno 10 lettere
        [leap] indovina una parola ancora nascosta per metà
        [sharper] batti il computer
        [evil] vinci al livello diabolico
        [five] 5 vittorie di fila
        [twenty] 20 vittorie di fila
        [hundred] indovina 100 parole
        [week] una serie di 7 giorni
        [month] una serie di 30 giorni
        [languages] vinci in 3 lingue
        [rival] indovina la parola di un’altra persona
       *[known] ripassa una parola finché non la sai
    }
challenge-friend = Invia questo link a chi vuoi sfidare:
challenge-group = Oppure lancia la sfida in un gruppo:
challenge-ask =
    Tocca una parola da far indovinare o scrivi la tua, con un indizio se vuoi:
    lontra - nuota nei fiumi
challenge-word = La tua parola è { $word }.
challenge-invitation = Riesci a indovinare la mia parola?
challenged-back = { $name } ti sfida a sua volta!
challenge-sent = Ho inviato la sfida a { $name }.
rivals = Tu { $yours } – { $theirs } { $name }
key-challenge-back = Ricambia la sfida
key-accept = Gioca
too-many-challenges = Hai raggiunto il limite di { $limit ->
        [one] { $limit } sfida
       *[other] { $limit } sfide
    } al giorno. Riprova domani.
word-refused = Non posso usare questa parola: { $reason }.
clue-too-long = Un indizio ha al massimo { $limit ->
        [one] { $limit } carattere
       *[other] { $limit } caratteri
    }.
clue-has-link = Un indizio non può contenere link o menzioni.
link-dead = Questo link non funziona più. Chiedine uno nuovo.
setter-cannot-play = Hai scelto tu questa parola, quindi non puoi indovinarla.
challenges-are-off = Gli amministratori di questo gruppo hanno disattivato le sfide.
challenge-played = Questa sfida è già stata aperta qui.
set-by = Parola scelta da { $name }.
set-by-and-told = Parola scelta da { $name }, che riceverà il risultato.
challenge-won = { $name } ha indovinato la tua parola { $word }, con { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    }.
challenge-lost = { $name } non ha indovinato la tua parola { $word }.
challenge-lost-group = Un gruppo non ha indovinato la tua parola { $word }.
inline-random = { $game }: gioca con una parola a caso
inline-own = Fai indovinare: { $word }
inline-expired = Questa partita è scaduta. Inviane una nuova.
guessme-start = Pensa a una parola ({ $language }) e io la indovino!
guessme-length = Quante lettere ha?
guessme-guess = Io dico: { $letter }
guessme-how = Tocca ogni casella in cui c’è questa lettera, poi «Fatto».
guessme-answered = Ho già questa risposta.
guessme-won = Ho indovinato: { $word }
guessme-lost = Hai vinto! Ho finito i tentativi.
guessme-ask = Qual era la tua parola?
guessme-fair = { $word }! Bella partita.
guessme-other-length = Mmm, { $word } ha { $letters ->
        [one] { $letters } lettera
       *[other] { $letters } lettere
    }, ma tu avevi detto { $said }.
guessme-not-there = Mmm, hai detto che c’era la lettera { $letter }, ma in { $word } non c’è.
guessme-is-there = Mmm, la tua risposta per la lettera { $letter } non torna. Le sue caselle in { $word }: { $places }.
key-done = Fatto
key-not-in-it = Non c’è
key-undo = Correggi
key-again = Gioca ancora
badges-earned = Nuove medaglie! { $badges }
challenge-unknown-word = Non conosco la parola { $word }. Inviala così o riscrivila.
key-send = Invia
league-how = Gioca in privato. Aggiungi il tuo risultato una volta e i prossimi arriveranno da soli. Niente spoiler!
table-week = Questa settimana (un punto per tentativo rimasto)
table-winner = 🏆 Vittoria della settimana scorsa: { $names }
key-leave-league = Esci
league-joined = Ora sei nel campionato di questo gruppo. I tuoi risultati del giorno compariranno qui da soli, finché non tocchi Esci.
league-in-already = Sei già nel campionato. Il tuo risultato compare qui appena hai giocato.
league-left = I tuoi risultati non compaiono più qui.
too-many-leagues = Puoi stare al massimo in { $limit } campionati. Prima esci da un altro.
daily-better = Meglio del { $percent }% dei giocatori
daily-equal = Come il { $percent }% dei giocatori
daily-not-yet = ⏳ Non ha ancora giocato
key-compare = Confronta con { $name }
friend-asked = L’ho chiesto a { $name }. Se accetta, vedrete a vicenda i vostri risultati del giorno.
friend-asks = { $name } ha giocato dal tuo link e vorrebbe confrontare con te i risultati del giorno.
key-accept-friend = Accetta
key-decline-friend = No, grazie
friend-accepted = Ora tu e { $name } vedete a vicenda i risultati del giorno.
key-stop-comparing = Non confrontare più
friend-stop-whom = Con chi non vuoi più confrontarti?
friend-stopped = Tu e { $name } non vedete più i rispettivi risultati.
friend-is-full = { $name } per ora non ha posto per altri amici.
too-many-friends = Puoi confrontarti al massimo con { $limit } amici, comprese le richieste in attesa.
