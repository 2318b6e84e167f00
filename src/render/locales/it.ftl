# Model-written from en.ftl.

## The game

opening = Una parola di { $letters ->
        [one] { $letters } lettera
       *[other] { $letters } lettere
    }.
hit = Sì, la lettera { $letter } c’è { $times ->
        [one] { $times } volta
       *[other] { $times } volte
    }.
miss = Nessuna { $letter }.
wrong-word = Non è { $word }.
repeated = Hai già provato { $letter }.
wrong-length = La parola ha { $letters ->
        [one] { $letters } lettera
       *[other] { $letters } lettere
    }: questo tentativo non ti costa nulla.
not-a-guess = Scrivi una lettera dalla { $first } alla { $last }, la parola intera oppure «?».
won = Hai indovinato: { $word }, con { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    }.
hanged = Hai perso: la parola era { $word }.
gave-up = Ti arrendi: la parola era { $word }.
hint-one = Nella lista resta una sola parola possibile.
hint-many = Nella lista { $count ->
        [one] resta { $count } parola possibile
       *[other] restano { $count } parole possibili
    }. Le lettere più frequenti: { $letters }.
score = Vittorie: { $won }, sconfitte: { $lost }.
seed-set = Ora le parole seguono l’ordine n. { $seed }.
bad-seed = Scrivi un numero da 0 a 999999999.
cancelled = Annullato.
label-word = Parola:
label-missed = errori:
label-lives = errori rimasti:
none-missed = nessuno

## The console

console-title = == { $game } ==
name-hangman = L’impiccato
name-gentle = Indovina la parola
console-greeting = Indovina la parola una lettera alla volta; con { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    } hai perso.
console-menu = 1) nuova parola  2) ordine delle parole  3) punteggio  4) esci
console-bad-choice = Scegli un numero da 1 a 4.
console-bye = Ciao.
prompt-choice = scelta>
prompt-seed = numero dell’ordine delle parole (da 0 a 999999999)>
prompt-guess = lettera, parola intera, ? per un jolly, o niente per arrenderti>

## The console, beyond the classic game

console-commands = In ogni momento: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Indovina la parola una lettera alla volta; con { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    } hai perso.
keys-playing = lettera: prova   ?: jolly   !: indizio   Invio: arrenditi   Esc: esci
keys-over = Invio: prossima parola   Esc: esci
keys-finished = Era l’ultima parola. Invio: vedi il punteggio
keys-again = Premi di nuovo Invio per arrenderti.

## The board

named = { $name }: { $sentence }
out-of-guesses = Tentativi finiti: la parola era { $word }.
word-topic = Tema: { $topic }
word-of = Parola { $number }/{ $count }
word-language = Lingua: { $language }
asked-for-clue = { $name } ha chiesto l’indizio.
hint-revealed = Jolly: c’è la lettera { $letter }.
hint-likeliest = Jolly: { $letter } è la lettera più probabile.
hint-last = Manca solo una lettera. Quella tocca a te!
small-talk = Nessun problema! Prova una lettera o la parola intera.
cannot-be = { $word } non va bene con le lettere già provate, quindi non ti costa nulla.
other-form = È un’altra forma della parola, quindi non ti costa nulla. Riprova.
solver-beaten = Hai battuto il computer, che con questa parola fa { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    }.
solver-matched = Hai pareggiato con il computer.
solver-better = Il computer la indovina { $misses ->
        [0] senza errori
        [one] con { $misses } errore
       *[other] con { $misses } errori
    }.
points-earned = +{ $points ->
        [one] { $points } punto
       *[other] { $points } punti
    } ({ $total } in tutto)
points-had-help = Niente punti dopo un jolly o un indizio.
points-none = Niente punti per questa parola.
points-shared = Punti: { $gains }
clue = Indizio: { $clue }
no-clue = Questa parola non ha un indizio.
meaning = Significato: { $clue }
part-of-speech = { $name ->
        [noun] nome
        [verb] verbo
        [adjective] aggettivo
        [adverb] avverbio
        [pronoun] pronome
        [preposition] preposizione
        [conjunction] congiunzione
        [number] numero
       *[phrase] espressione
    }
evil = Livello diabolico: cambio parola di continuo per schivare i tuoi tentativi.
evil-no-clue = Niente indizi al livello diabolico: non ho ancora scelto una parola.
key-clue = Indizio
key-hint = Jolly
key-give-up = Mi arrendo
key-next = Prossima parola
tap-again = Tocca di nuovo per arrenderti.
old-game = Quella partita è finita.
old-key = Quel pulsante non funziona più.
no-game = Nessuna parola in gioco. Ne vuoi una nuova?
already-running = Hai già una parola in gioco. /new te la mostra.
finish-first = Prima finisci questa parola, poi riprova.
set-aside = La tua parola ti aspetterà.
is-aside = Quella parola aspetta che tu finisca questa.
back-to-word = Torniamo alla tua parola.

## Commands

welcome =
    Ciao, questo è «{ $game }»! Trova la parola: tocca una lettera o scrivila.
    Nel menu ci sono la parola del giorno, i giochi con gli amici e altro ancora.
welcome-group =
    Ciao, questo è «{ $game }»! La parola da indovinare è la stessa per tutti.
    Toccate una lettera o rispondete al messaggio del gioco.
help =
    Trova la parola prima di finire i tentativi. Tocca una lettera, oppure scrivi una lettera o la parola intera.
    Scrivi @{ $bot } in qualsiasi altra chat per giocare lì.
help-group =
    Trovate la parola insieme. Toccate una lettera o rispondete al messaggio del gioco.
    Ogni lettera scoperta vale 1 punto, completare la parola ne aggiunge 2 e un errore ne toglie 1. Chi chiede un jolly o un indizio non fa punti con quella parola.
help-line = /{ $name } – { $description }
help-more = /help all mostra il resto.
unknown-command = Non conosco questo comando. Prova /menu o /help.
private-only = Funziona in una chat privata con me: @{ $bot }
groups-only = Funziona nei gruppi.
flooded = Vai un po’ più piano! Ti ascolto di nuovo appena mi rimetto in pari.
failed = Scusa, qualcosa è andato storto, quindi questa non conta. Riprova.
chat-restarted = Scusa, non ho potuto leggere la partita salvata di questa chat. Punteggio e impostazioni ripartono da zero.
command = { $name ->
        [menu] tutto in un solo posto
        [new] la prossima parola
        [play] torna alle parole normali
        [guess] prova una lettera o la parola
        [hint] un jolly per avere una lettera
        [clue] un indizio sul significato della parola
        [giveup] arrenditi e scopri la parola
        [stop] esci dal gioco in corso
        [daily] la parola del giorno
        [challenge] sfida qualcuno con una tua parola
        [guessme] indovino io la tua parola
        [match] un torneo con più parole
        [score] vittorie e sconfitte
        [top] punti e classifiche
        [stats] i tuoi risultati e le tue medaglie
        [learn] impara un’altra lingua
        [review] ripassa le parole difficili
        [mywords] le tue parole da ripassare
        [homework] i tuoi compiti
        [teach] per chi insegna
        [list] crea una lista di parole
        [lists] le tue liste di parole
        [class] crea una classe
        [classes] le tue classi
        [report] i progressi dei tuoi studenti
        [settings] tutte le impostazioni
        [pack] la lingua delle parole
        [lang] la lingua che parlo
        [topic] parole di un solo tema
        [level] parole più facili o più difficili
        [length] la lunghezza delle parole
        [misses] gli errori concessi
        [drawing] cambia il disegno
        [remind] un promemoria ogni giorno
        [timezone] quando inizia la tua giornata
        [seed] le stesse parole nello stesso ordine
        [challenges] consenti o vieta le sfide
        [here] fammi giocare solo in questo argomento
        [bench] metti qualcuno in panchina per un giorno
        [privacy] quali dati conservo
        [forget] cancella tutti i tuoi dati
        [bug] il codice della partita, per segnalare un problema
       *[help] come si gioca
    }

## The menu

menu = Che cosa vuoi fare?
key-command = { $name ->
        [menu] Menu
        [new] Nuova parola
        [play] Gioca
        [daily] Parola del giorno
        [challenge] Sfida
        [guessme] Indovina tu
        [match] Torneo
        [top] Classifiche
        [stats] Statistiche
        [learn] Impara le lingue
        [review] Ripasso
        [mywords] Le mie parole
        [homework] Compiti
        [teach] Insegna
        [list] Nuova lista
        [lists] Le mie liste
        [class] Nuova classe
        [classes] Le mie classi
        [report] Resoconto
        [settings] Impostazioni
       *[help] Aiuto
    }
learn = Quale lingua vuoi imparare? Dopo ogni parola ti dirò che cosa significa.
learning = Lingua delle tue parole: { $language }. Se sei all’inizio, scegli il livello A1 nelle impostazioni.
teach = Crea una lista di parole e assegnala a una classe come esercizio o come test. La correggo io per te.

## Settings. A value can be typed as it is shown here.

setting = { $name ->
        [pack] Parole
        [lang] Io parlo
        [topic] Tema
        [level] Livello
        [length] Lunghezza
        [misses] Errori concessi
        [drawing] Disegno
        [remind] Promemoria
        [timezone] Fuso orario
        [seed] Ordine parole
       *[challenges] Sfide
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] In che lingua vuoi le parole?
        [lang] Che lingua devo parlare?
        [level] A1, A2 e B1 sono per chi impara la lingua: si parte da A1. Al livello diabolico schivo i tuoi tentativi.
        [remind] A che ora vuoi il promemoria? Puoi anche scrivere un altro orario: /remind 18:30
        [timezone] Scegline uno, o dimmi che ore sono da te: /timezone 14:30
        [seed] /seed 7 dà sempre le stesse parole, senza punti.
       *[other] Scegli un’opzione.
    }
value = { $name ->
        [classic] classico
        [easy] facile
        [normal] normale
        [hard] difficile
        [evil] diabolico
        [a1] A1
        [a2] A2
        [b1] B1
        [gallows] impiccato
        [snowman] pupazzo di neve
        [flower] fiore
        [now] a quest’ora
        [random] casuale
        [fixed] fisso
        [on] sì
        [off] no
        [animals] animali
        [plants] piante
        [nature] natura
        [body] corpo
        [health] salute
        [food] cibo
        [home] casa
        [clothes] vestiti
        [tools] attrezzi
        [city] città
        [travel] viaggi
        [people] persone
        [jobs] mestieri
        [school] scuola
        [sport] sport
        [arts] arte
        [science] scienza
        [time] tempo
        [feelings] emozioni
        [actions] azioni
        [qualities] qualità
       *[any] qualsiasi
    }
one-of = Scegli tra: { $values }.
bad-misses = Scrivi un numero da { $least } a { $most }.
bad-reminder = Scrivi un orario, come 19:00, oppure «no».
your-clock = Credo che da te siano le { $time }. Se non è così, usa /timezone.
bad-timezone = Non conosco questo fuso orario. Dimmi che ore sono da te (/timezone 14:30) o una grande città vicina.
no-topics = Queste parole non hanno temi. Scegline altre con /pack.
no-such-words = Nessuna parola ha insieme questa lunghezza, questo tema e questo livello. Prima imposta uno degli altri su «qualsiasi».
filter-cleared = Qui nessuna parola ha la lunghezza, il tema e il livello che hai scelto, quindi li ho azzerati.
seed-random = Ora le parole arrivano in ordine casuale.
from-next-word = Vale dalla prossima parola.
from-tomorrow = Per la tua parola del giorno vale da domani.

## Groups and rankings

admins-only = Qui possono farlo solo gli amministratori.
admin-unknown = Non ho potuto controllare chi sono gli amministratori. Riprova.
not-yours-to-give-up = Altri stanno cercando questa parola. Può arrendersi chi amministra il gruppo, o chiunque dopo cinque minuti senza mosse.
abandoned = Questa parola è ferma da un po’, quindi chiunque può usare /giveup.
wait = Hai sbagliato: aspetta { $seconds } s o lascia provare qualcun altro.
sit-out = Hai usato la tua parte di errori per questa parola. Lascia provare gli altri, o aspetta che nessuno giochi per { $seconds } s.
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
table-how = Gioca in privato, poi aggiungi qui il tuo risultato. Niente spoiler!
table-daily = Pubblicherò la tabella dei risultati ogni giorno alle { $time }. /daily off per smettere.
table-off = Non pubblicherò più la tabella dei risultati in automatico.
table-play-first = Prima finisci la parola di quel giorno: tocca «Gioca».
table-added = Il tuo risultato è nella tabella.
key-add-result = Aggiungi il mio

## Matches

match-usage = Prova /match 10 race 60s teams. Puoi scegliere da 2 a 30 parole; gara, turni o insieme; e da 15s a 300s per parola.
style = { $name ->
        [turns] Turni
        [together] Insieme
       *[race] Gara
    }
style-help = { $name ->
        [turns] Si gioca a turno su un solo tabellone. Se indovini, tocca ancora a te.
        [together] Un solo tabellone, e chiunque può provare. Ogni lettera che scopri vale un punto.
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
and-more = e { $count ->
        [one] { $count } altra persona
       *[other] altre { $count } persone
    }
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
not-your-turn = Aspetta il tuo turno: tocca a { $name }.
turn-missed = { $name } non ha giocato in tempo.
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
race-lost = Hai finito i tentativi. Aspetta la prossima parola.
your-board = Il tuo tabellone:
match-stopped = Il torneo è stato fermato.
match-deserted = Non gioca più nessuno, quindi il torneo è finito.
winner = 🏆 Vittoria per { $name }
no-winner = Stavolta non vince nessuno.
won-on-time = A parità di punti vince chi è stato più veloce.

## The daily word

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

## Statistics and badges

chart = Parole del giorno, per numero di errori:
words-known = Parole del ripasso: { $known ->
        [one] { $known } imparata
       *[other] { $known } imparate
    }, { $learning } ancora da imparare.
badges = Medaglie: { $count } su { $all }
badges-next = Le prossime da conquistare:
badge-earned = Nuova medaglia! { $badge }
badge = { $name ->
        [first] 🐣 Prima parola: indovina una parola
        [flawless] 💎 Impeccabile: vinci senza errori e senza aiuti
        [close] 😅 Per un pelo: vinci all’ultimo tentativo
        [long] 🦒 Parola gigante: indovina senza aiuti una parola di almeno 10 lettere
        [leap] 🔮 Telepatia: indovina una parola ancora nascosta per metà
        [sharper] 🤖 Genio: batti il computer
        [evil] 😈 Senza paura: vinci al livello diabolico
        [five] 🔥 In forma: 5 vittorie di fila
        [twenty] 🚀 Inarrestabile: 20 vittorie di fila
        [hundred] 💯 Club dei 100: indovina 100 parole
        [week] 📅 Settimana piena: una serie di 7 giorni
        [month] 🏆 Mese pieno: una serie di 30 giorni
        [languages] 🌍 Giramondo: vinci in 3 lingue
        [rival] 🤺 Sfidante: indovina la parola di un’altra persona
       *[known] 🌳 Radici forti: ripassa una parola finché non la sai
    }

## Challenges and inline games

challenge-friend = Invia questo link a chi vuoi sfidare:
challenge-group = Oppure lancia la sfida in un gruppo:
challenge-ask =
    Quale parola vuoi far indovinare? Se vuoi, aggiungi un indizio:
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

## Guess my word: the bot guesses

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

## Word lists: reading them

list-usage =
    Inviami le tue parole, una per riga, ognuna con un indizio:

    lontra - nuota nei fiumi
    zucchero filato - dolce e soffice

    Oppure invia un file .txt, .csv, .tsv o .xlsx.
file-wrong-type = Leggo le liste di parole da file .txt, .csv, .tsv e .xlsx. Salva il file in uno di questi formati.
file-too-big = Supera il limite di { $limit } MiB.
file-too-many-words = Questa lista supera il limite di { $thousands }.000 parole. Dividila in più liste.
file-not-utf8 = Non riesco a leggere la codifica di questo file. Salvalo come UTF-8 (in Excel: «CSV UTF-8»).
file-unpacks-too-big = Questo file Excel è troppo grande per una lista di parole. Copia le parole in uno nuovo.
file-not-a-workbook = Non riesco ad aprirlo come file Excel .xlsx. Salvalo di nuovo come .xlsx senza password, o come CSV.
file-not-a-list = Sembrano i dati di un programma, non una lista di parole. Invia una parola e il suo indizio per riga.
file-not-fetched = Non ho potuto scaricare il file. Invialo di nuovo.
file-dropped = Non ho potuto leggere tutto il file. Copia le parole in uno nuovo, o inviale come testo.
no-such-column = La colonna { $column } non c’è: la lista ne ha { $columns }.
too-many-lists = Hai raggiunto il limite di { $limit ->
        [one] { $limit } lista
       *[other] { $limit } liste
    }. Prima eliminane una in /lists.
lists-too-big = Le tue liste supererebbero il limite di { $limit } MiB in tutto. Prima eliminane una in /lists.
list-empty = Non ho trovato parole con cui giocare. Vuoi riprovare?
skipped = Riga { $line } saltata ({ $text }): { $reason }. { $advice }
joined = La riga { $line } ({ $text }) ripete la riga { $first }, quindi le ho unite.
skipped-many = Righe saltate in tutto: { $count }.
unread-columns = Ho usato una colonna per le parole e una per gli indizi. Puoi sceglierne altre.
unread-sheets = Ho letto un solo foglio del file Excel.
clues-first = Sembra che gli indizi vengano prima, quindi ho preso le parole dalla colonna successiva.
no-alphabet = Non ho un alfabeto per la prima colonna, quindi la uso per gli indizi.
maybe-swapped = Le parole sembrano indizi. Se è così, tocca «Scambia».
reason-heading = sembra un titolo
reason-no-word = non contiene una parola
reason-too-short = una parola deve avere almeno 2 lettere
reason-too-long = una parola ha al massimo { $limit ->
        [one] { $limit } lettera
       *[other] { $limit } lettere
    }
reason-no-key = nell’alfabeto non c’è «{ $character }»
reason-clue-too-long = un indizio ha al massimo { $limit ->
        [one] { $limit } carattere
       *[other] { $limit } caratteri
    }
advice-heading = Se è una parola, aggiungila con un indizio.
advice-fill = Completa la riga, o scegli un’altra colonna.
advice-character = Togli quel carattere, o cambia alfabeto.
advice-mend = Correggi la riga e aggiungila di nuovo.
entry-legend = 🔤 la parola da indovinare   💡 il suo indizio
list-alphabet = Alfabeto: { $alphabet }
choose-columns = Tocca a sinistra la colonna delle parole, e a destra quella degli indizi.
choose-alphabet = Quale alfabeto vuoi sui pulsanti?
draft-gone = Questa anteprima non è più aggiornata. Modifica la lista in /lists, o inviala di nuovo.
draft-no-words = Così non resterebbe nessuna parola con cui giocare.
replace-ask = La lista { $list } avrebbe { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    } e perderebbe { $dropped } di quelle che ha ora. Vuoi sostituirle?
results-dropped = { $count ->
        [one] Andrebbe perso { $count } risultato
       *[other] Andrebbero persi { $count } risultati
    } dei tuoi studenti.
results-dropped-many = { $count ->
        [one] Andrebbe perso almeno { $count } risultato
       *[other] Andrebbero persi almeno { $count } risultati
    } dei tuoi studenti.
key-swap = Scambia
key-columns = Colonne
key-keep-first-row = Tieni prima riga
key-drop-first-row = Togli prima riga
key-alphabet = Alfabeto
key-confirm-replace = Sostituisci
key-edit-list = Modifica lista
key-from-topic = Tema già pronto
pack-topics = Scegli un tema. Lingua delle parole: { $language }; puoi cambiarla con /pack.
pack-levels = Scegli un livello. Prenderò le sue parole più comuni, al massimo { $count }.

## Word lists: keeping them

list-summary = { $list }: { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
list-link = Chiunque abbia questo link può esercitarsi con la lista:
no-lists = Non hai ancora liste.
your-lists = Le tue liste:
list-gone = Questa lista non esiste più.
list-add = Invia le parole da aggiungere alla lista { $list }, in un messaggio o in un file.
list-add-played = Gli alunni hanno già giocato questa lista, e le parole nuove contano anche nei loro compiti. Per un'altra settimana, crea un'altra lista.
list-replace = Invia le nuove parole per la lista { $list }, in un messaggio o in un file. Prima di togliere qualcosa te lo chiederò.
list-in-group = Apri questo link e scegli il tuo gruppo per condurre un torneo con la lista { $list }:
list-delete-ask = Eliminare la lista { $list } ({ $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }) e il suo link? Non si può annullare.
name-ask = Invia un nuovo nome per { $name }.
deleted = Ho eliminato { $name }.
entries = { $list }, pagina { $page } di { $pages }. Tocca una parola per correggerla o rimuoverla.
entry-ask = Invia la versione giusta: parola - indizio
entry-repeated = Nella lista c’è già { $word }.
entry-drop-ask = Eliminare la parola { $word }?
entry-last = È l’unica parola della lista. Elimina piuttosto la lista.
key-words = Parole
key-add = Aggiungi parole
key-replace = Cambia parole
key-rename = Rinomina
key-export = Esporta
key-assign = Assegna
key-in-group = Gioca in gruppo
key-drawing = Disegno
key-revoke = Cambia link
key-pupils = Studenti
key-delete-list = Elimina lista
key-delete = Elimina
key-remove = Rimuovi
key-more = Altro
key-back = Indietro
key-cancel = Annulla

## Classes: the teacher

class-name-ask = Come si chiama la classe?
class-made = La classe { $class } è pronta. Invia questo link ai tuoi studenti. Basta entrare una volta per ricevere qui tutti i compiti:
class-share = Entra nella classe { $class } per i tuoi compiti sulle parole.
class-summary = { $class }: { $count ->
        [one] { $count } studente
       *[other] { $count } studenti
    }
class-link = Il link per entrare:
no-classes = Non hai ancora classi.
your-classes = Le tue classi:
class-gone = Questa classe non esiste più.
too-many-classes = Hai raggiunto il limite di { $limit ->
        [one] { $limit } classe
       *[other] { $limit } classi
    }. Prima eliminane una in /classes.
class-drawing = I tuoi studenti vedono questo disegno: { $drawing }
class-delete-ask = Eliminare la classe { $class } ({ $count ->
        [one] { $count } studente
       *[other] { $count } studenti
    }) e i suoi compiti? Non si può annullare.
link-revoked = Il vecchio link non funziona più. Chi partecipa già resta. Ecco quello nuovo:
no-pupils = Non partecipa ancora nessuno.
pupils-choose = Gli studenti di { $class }. Tocca un nome per cambiarlo o per rimuovere quella persona.
pupil-page = { $name } qui ha { $count ->
        [one] { $count } risultato
       *[other] { $count } risultati
    }. Se rimuovi questa persona, elimini anche i suoi risultati. Potrà rientrare, a meno che tu non cambi il link.
pupil-gone = Questa persona non è più tra gli studenti.
teacher-link = Chi apre questo link può insegnare con te nella classe { $class } e vederne i risultati. Non mostrarlo ai tuoi studenti:
teacher-invitation = { $owner } ti invita a insegnare nella classe { $class }. Gli studenti vedranno il tuo nome.
co-teachers = Altri insegnanti: { $names }
too-many-teachers = Questa classe ha raggiunto il limite di { $limit ->
        [one] { $limit } insegnante
       *[other] { $limit } insegnanti
    } in più.
key-teachers = Altri insegnanti
key-drop-teachers = Rimuovi tutti e cambia link
key-delete-class = Elimina classe
choose-list = Quale lista?
assign-class = Per quale classe è la lista { $list }?
assign-kind =
    L’esercizio è il gioco: le parole tornano finché non vengono indovinate.
    Nel test ogni parola si scrive una volta sola.
work-kind = { $name ->
        [test] Test
        [lenient] Test, accenti liberi
       *[practice] Esercizio
    }
assign-deadline = Per quando è? Puoi anche scrivere una data, come { $date }.
bad-date = Scrivi una data entro i prossimi dodici mesi, come { $date }.
key-tomorrow = Domani
key-in-a-week = Tra una settimana
key-no-deadline = Senza scadenza
work-due = { $kind }, scadenza { $date }
assigned = La classe { $class } ha un nuovo compito: { $list }.
assigned-and-told = Sto avvisando { $count ->
        [one] { $count } studente
       *[other] { $count } studenti
    }.
assigned-to-nobody = Non partecipa ancora nessuno. Gli studenti riceveranno il compito aprendo questo link:
assigned-already = Hai appena assegnato questo compito.
test-without-clues = Parole senza indizio: { $count }. In un test gli studenti non possono indovinarle: aggiungi gli indizi in /lists.
too-much-homework = Questa classe ha raggiunto il limite di { $limit ->
        [one] { $limit } compito
       *[other] { $limit } compiti
    }. Prima rimuovine uno vecchio.
class-homework = I compiti della classe { $class }:
work-delete-ask = Eliminare il compito { $title }? La lista resta.

## Reports

report-pupil = { $name }: { $right }/{ $count } al primo colpo
report-so-far = { $done ->
        [one] { $done } parola fatta
       *[other] { $done } parole fatte
    } finora
report-joined = { $said } (iscrizione: { $date })
report-not-started = Non iniziato: { $names }
report-late = In ritardo: { $names }
report-left = Alunni usciti: { $count }
report-most-missed = Le parole più sbagliate, da rivedere:
report-word = • { $word } – sbagliata da { $missed } su { $tried }
report-cut = Il resto è nei file del resoconto.
report-dropped = Non ho potuto finire il resoconto. Prova una classe o una lista alla volta: /report e il suo nome.
report-not-found = Non ho niente con questo nome. Hai: { $names }.
deadline-passed = La scadenza è passata.
gradebook-cut = { $count ->
        [one] è mostrata solo { $count } parola
       *[other] sono mostrate solo le prime { $count } parole
    }
report-column = { $name ->
        [list] Lista
        [pupil] Studente
        [words] Parole nella lista
        [played] Parole giocate
        [solved] Parole indovinate
        [lost] Partite perse
        [misses] Errori
        [first] Al primo colpo
        [share] Punteggio
        [class] Classe
        [kind] Tipo
        [due] Scadenza
        [status] Stato
        [joined] Iscrizione
       *[seen] Ultima attività
    }
work-status = { $name ->
        [new] non iniziato
        [begun] non finito
        [late] in ritardo
       *[done] fatto
    }
mark-right = giusta
mark-helped = con errori o jolly
mark-wrong = sbagliata

## Classes: the pupil

list-invitation = { $owner } ti invita a giocare con la lista { $list } ({ $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }).
class-invitation = { $owner } ti invita nella classe { $class }.
will-be-seen = Se partecipi, mostrerò a { $teachers } il tuo nome e i risultati che ottieni lì, e nient’altro.
key-join = Partecipa
list-joined = Ora partecipi alla lista { $list }. Con /stop fai una pausa senza perdere i progressi.
class-joined = Ora fai parte della classe { $class }! I tuoi compiti arriveranno qui.
class-full = Questa classe è al completo: ha { $limit ->
        [one] { $limit } studente
       *[other] { $limit } studenti
    }.
key-leave = Lascia classe
leave-choose = Quale vuoi lasciare? Chi ci insegna non vedrà più i tuoi risultati.
class-left = Hai lasciato { $class }.
your-homework = I tuoi compiti:
no-homework = Non ci sono compiti.
work-line = • { $title }: { $terms }. Parole fatte: { $done } su { $count }
work-set = Nuovo compito: { $title }, { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }.
work-reminder = Non dimenticare il compito: { $title }
key-start = Inizia
work-gone = Questo compito non è più disponibile.
practice-word = Una parola dalla lista della tua classe. /stop per fare una pausa.
practice-progress = Parole indovinate finora: { $solved } su { $count }.
practice-done = Hai completato tutta la lista! Complimenti.
test-intro = Questo è un test. Scrivi ogni parola una volta sola, con i suoi accenti. Vedrai le risposte alla fine.
test-intro-lenient = Questo è un test. Scrivi ogni parola una volta sola; gli accenti non contano. Vedrai le risposte alla fine.
test-done = Era l’ultima parola!
test-score = Hai dato { $right ->
        [one] { $right } risposta giusta
       *[other] { $right } risposte giuste
    } su { $count }.
answer-wrong = ❌ { $word } (hai scritto { $typed })
stopped = Ci fermiamo qui. Torna quando vuoi per riprendere da dove eri.
nothing-to-stop = Non c’è niente da fermare. /giveup chiude una parola.

## Review

review-due = { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    } da ripassare.
review-word = Ripasso. /stop per uscire.
review-empty = Le parole che non indovini o che trovi difficili torneranno qui.
review-next = La prossima sarà da ripassare { $when }.
review-passed = Tornerà { $when }.
review-failed = Tornerà tra poco.
review-done = Per ora non c’è altro da ripassare.
in-hours = tra { $hours ->
        [one] { $hours } ora
       *[other] { $hours } ore
    }
in-days = tra { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
type-the-word = Scrivi la parola intera: { $letters ->
        [one] { $letters } lettera
       *[other] { $letters } lettere
    }, un solo tentativo.
whole-word = Scrivi la parola intera. Hai ancora il tuo tentativo.
one-try-no-hints = Qui niente jolly: scrivi la parola.
wrong-answer = Non è { $typed }: la parola era { $word }.
key-skip = Salta
my-words = Le tue parole: { $new ->
        [one] { $new } nuova
       *[other] { $new } nuove
    }, { $learning } in corso, { $known ->
        [one] { $known } imparata
       *[other] { $known } imparate
    }. Toccane una per rimuoverla.
word-new = 🌱 { $word } – nuova
word-learning = 🌿 { $word } – in corso
word-known = 🌳 { $word } – imparata
removed = Fatto, non c’è più.
key-previous = Precedenti

## Privacy

privacy =
    Cosa conservo, e per quanto tempo:
    • Impostazioni, punteggio e partite in corso di ogni chat; il tuo ID Telegram, il tuo nome e i tuoi punti nei gruppi; le tue liste, le classi, le parole da ripassare e i punteggi contro gli amici: finché non li cancelli.
    • Mosse: 14 giorni. Risultati della parola del giorno mostrati nei gruppi: 8 giorni.
    • Risultati degli studenti: 12 mesi. Li vedono solo i loro insegnanti.
    • Sfide: 90 giorni. L’ultimo file che hai inviato: 1 giorno. Parole scritte per una partita avviata con @ in un’altra chat: 1 giorno, o 90 giorni se viene giocata.
    Gli altri messaggi di un gruppo non vengono mai conservati. /forget cancella subito tutti i tuoi dati; le copie di sicurezza fatte prima dipendono da chi gestisce questo bot.
forget-ask = Cancellare tutti i tuoi dati? Partite, punti in ogni gruppo, liste, classi e risultati spariranno per sempre.
forget-not-yours = Questo pulsante è per chi l’ha chiesto. Invia /forget per avere il tuo.
forget-anonymous = Invia /forget a tuo nome, o in una chat privata con me.
forgotten = Fatto. Tutti i tuoi dati sono stati cancellati.
bug = Il codice di questa partita è { $id }. Invialo a chi gestisce questo bot, spiegando cosa è andato storto. Le mosse sono conservate per 14 giorni.
bug-no-game = Non c’è ancora una partita da segnalare.
