admins-only = Qui possono farlo solo gli amministratori.
admin-unknown = Non ho potuto controllare chi sono gli amministratori. Riprova.
not-yours-to-give-up = Altri stanno cercando questa parola. Può arrendersi chi amministra il gruppo, o chiunque dopo cinque minuti senza mosse.
abandoned = Questa parola è ferma da un po’, quindi chiunque può usare /giveup.
wait = Hai sbagliato: aspetta { $seconds } s.
sit-out = Fai provare gli altri o aspetta { $seconds } s.
win-streak = Vittorie di fila: { $streak } (record: { $best }).
points = Punti: { $points }.
top-week = Questa settimana
top-all-time = Di sempre
top-both = Questa settimana e di sempre
top-line = { $rank }. { $name } – { $points }
top-empty = Ancora nessun punto.
top-reset-ask = Eliminare le classifiche di questo gruppo? Non si può annullare.
top-reset = Le classifiche ripartono da zero.
greeting = Ciao! Gioco a «{ $game }» con tutto il gruppo. Provate una parola insieme, o fate un torneo per vedere chi vince.
here-only = D’ora in poi gioco solo in questo argomento. /here off per annullare.
here-off = Gioco di nuovo in tutti gli argomenti.
other-topic = Gioco in un altro argomento di questo gruppo.
bench-usage = Invia /bench in risposta alla persona che vuoi mettere in panchina per un giorno.
benched = { $name } resta in panchina per un giorno. Per annullare, rispondi a un suo messaggio con /bench off.
unbenched = { $name } può giocare di nuovo.
you-are-benched = Chi amministra il gruppo ti ha chiesto di restare in panchina per un giorno.
table-daily = Pubblicherò la tabella dei risultati ogni giorno alle { $time }. /daily off per smettere.
table-off = Non pubblicherò più la tabella dei risultati in automatico.
key-add-result = Aggiungi il mio
match-usage = Prova /match 10 race 60s teams. Puoi scegliere da 2 a 30 parole; gara, turni, insieme o spiega; e da 15s a 300s per parola.
style = { $name ->
        [turns] Turni
        [together] Insieme
        [explain] Spiega
       *[race] Gara
    }
style-help = { $name ->
        [turns] Si gioca a turno su un solo tabellone. Se indovini, tocca ancora a te.
        [together] Un solo tabellone, e chiunque può provare. Ogni lettera che scopri vale un punto.
        [explain] A turno, qualcuno spiega una parola in chat e gli altri la indovinano.
       *[race] La parola è la stessa per tutti, e solo tu vedi le tue lettere. Vince chi fa meno errori.
    }
match-summary = 🏁 { $style }: { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }, { $pace }
match-time = { $seconds } s a parola
match-turn-time = 20 s a turno
match-host = Conduce { $name }, con le parole della lista { $list }.
lobby-empty = Tocca «Partecipa» per giocare. Puoi entrare anche dopo: basta provare una lettera.
lobby-players = In gioco: { $names }
key-seconds = { $seconds } s
key-teams = Squadre
key-my-board = Il mio tabellone
key-rematch = Rivincita
team = { $number ->
        [0] 🦊 Volpi
       *[other] 🦉 Gufi
    }
joined-match = Sei in gioco!
joined-team = Sei in gioco! La tua squadra: { $team }
lobby-gone = Quel torneo non è più aperto. /match ne crea uno nuovo.
lobby-is-open = Qui sotto si sta preparando un nuovo torneo. Partecipa a quello!
lobby-not-yours = Può modificare il torneo solo chi l’ha creato o chi amministra il gruppo.
host-only = Solo { $name } può avviare un torneo con questa lista.
host-cannot-play = Conduci tu il torneo, quindi non puoi giocare.
needs-a-player = Prima serve almeno una persona che partecipi.
word-in-play = Altri stanno cercando una parola. Prima finiscila con loro, o chiedi a chi amministra il gruppo di avviare il torneo.
match-is-on = C’è un torneo in corso. Prova una lettera per partecipare!
match-anonymous = Per giocare, partecipa a tuo nome.
match-no-hints = Nei tornei non ci sono jolly. L’indizio arriva da solo.
match-no-giving-up = In un torneo non ci si può arrendere su una parola. /stop chiude il torneo.
not-yours-to-stop = Può fermare il torneo solo chi l’ha creato o chi amministra il gruppo.
time-left = ⏱ Ancora { $seconds } s
time-up = Tempo scaduto: la parola era { $word }.
word-was = La parola era { $word }.
next-word-soon = Arriva la prossima parola…
turn = Tocca a { $name }
not-your-turn = Tocca a { $name }.
turn-dropped = { $name } resta fuori finché non tocca di nuovo una lettera.
race-how = Tocca le lettere. Solo tu vedi quello che trovi.
race-by-keys = In una gara tocca le lettere. Se scrivi, sveli la parola agli altri.
race-finished = ✅ Al traguardo: { $names }
race-running = 🏃 In gara: { $names }
race-out = ❌ Tentativi finiti: { $names }
race-won = Hai indovinato! +{ $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
race-lost = Tentativi finiti.
your-board = Il tuo tabellone:
match-stopped = Il torneo è stato fermato.
match-deserted = Non gioca più nessuno, quindi il torneo è finito.
winner = 🏆 Vittoria per { $name }
no-winner = Stavolta non vince nessuno.
won-on-time = A parità di punti vince chi è stato più veloce.
for-anonymous-admins = { $why } Admin anonimo? Scrivi { $command }
key-leave-match = Esci
left-match = Hai lasciato il torneo.
not-in-match = Non sei in questo torneo.
start-not-yet = Può ancora unirsi qualcuno. Chi l’ha creato o un admin può iniziare ora; gli altri tra { $seconds } s.
stop-vote = { $name } vota per fermare il torneo. Voti finora: { $votes }. Invia /stop se sei d’accordo.
turn-next = Poi: { $name }
explainer = Spiega: { $name }
key-my-word = La mia parola
my-word =
    La tua parola: { $word }
    Spiegala in chat, senza dirla.
    { $meaning }
not-your-word = Spiega { $name }. Tu indovini!
explainer-cannot-guess = Spieghi tu. Tocca La mia parola.
explain-no-hints = Qui niente aiuti. Chiedi a chi spiega!
race-double = Indovina prima dell’indizio e i punti raddoppiano.
team-words = { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
won-by-best-player = A parità di parole vince la squadra con i giocatori migliori.
evening-wins = Vittorie di oggi: { $wins }
host-results = Com’è andato il torneo su { $list }:
host-player = { $name }: { $found }/{ $count } indovinate, { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
host-most-missed = Le più sbagliate:
host-word = • { $word } - indovinata da { $found } su { $count }, { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    }
