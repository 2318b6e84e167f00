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
    }. Le lettere presenti in più parole: { $letters }.
score = Vittorie: { $won }, sconfitte: { $lost }.
seed-set = Ora le parole sono estratte con il seme { $seed }.
bad-seed = Scrivi un numero da 0 a 999999999.
cancelled = Annullato.
label-word = Parola:
label-missed = errori:
label-lives = errori rimasti:
none-missed = nessuno

## The console

console-title = == L’impiccato ==
console-greeting = Indovina la parola una lettera alla volta; con { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    } hai perso.
console-menu = 1) nuova parola  2) seme  3) punteggio  4) esci
console-bad-choice = Scegli un numero da 1 a 4.
console-bye = Ciao.
prompt-choice = scelta>
prompt-seed = seme (da 0 a 999999999)>
prompt-guess = lettera, parola intera, ? per un aiuto, o niente per arrenderti>

## The console, beyond the classic game

console-commands = In ogni momento: /clue, /pack, /topic, /level, /length, /misses, /lang.
keys-playing = lettera: prova   ?: aiuto   !: indizio   Invio: arrenditi   Esc: esci
keys-over = Invio: prossima parola   Esc: esci
keys-again = Premi di nuovo Invio per arrenderti.

## The board

named = { $name }: { $sentence }
clue = Indizio: { $clue }
no-clue = Questa parola non ha un indizio.
translation = { $word } = { $translation }
meaning = Significato: { $clue }
solver = Errori: tu { $yours }, il computer { $solver }.
evil = Livello diabolico: non ho scelto una parola e ti sfuggirò finché posso.
evil-no-clue = Niente indizi al livello diabolico: la parola non c’è ancora.
key-hint = Aiuto
key-give-up = Mi arrendo
key-next = Prossima parola
key-new = Nuova parola
tap-again = Tocca di nuovo per arrenderti.
old-game = Quella partita è finita.
old-key = Quel tasto non funziona più.
no-game = Nessuna parola in gioco. Inizia con /new.
already-running = C’è già una parola in gioco. /new mostra il suo tabellone.
finish-first = Prima finisci la parola in gioco, o usa /giveup. Poi riprova.
set-aside = La tua parola è messa da parte. Tornerà dopo.
is-aside = Quella parola ti aspetta. Ora ce n'è un'altra in gioco.
back-to-word = Torniamo alla tua parola.

## Commands

welcome =
    Ciao, giochiamo all’impiccato! Tocca una lettera, oppure scrivi una lettera o la parola intera.
    /help mostra il resto: nove lingue, la parola del giorno, sfide e liste di parole.
welcome-group =
    Ciao, giochiamo all’impiccato! La parola da indovinare è la stessa per tutti.
    Toccate una lettera, rispondete al tabellone o usate /guess. /help mostra il resto.
help =
    Trova la parola prima che il disegno sia completo. Tocca una lettera, oppure scrivi una lettera o la parola intera; «?» ti dà un aiuto.
    Scrivi @{ $bot } in qualsiasi altra chat per giocare lì.
help-group =
    Trovate la parola insieme. Toccate una lettera, rispondete al tabellone o usate /guess.
    Ogni lettera scoperta vale 1 punto, completare la parola ne aggiunge 2 e un errore ne toglie 1. Dopo un aiuto o un indizio la parola non dà punti.
help-line = /{ $name } - { $description }
unknown-command = Non conosco questo comando. /help li elenca tutti.
private-only = Funziona in una chat privata con me: @{ $bot }
groups-only = Questa impostazione è per i gruppi.
flooded = Ci sono troppe risposte in attesa per questa chat. La ignorerò finché non saranno inviate.
failed = Scusa, qualcosa è andato storto da parte mia e non è stato contato. Riprova.
chat-restarted = Scusa, non sono riuscito a leggere i dati salvati di questa chat: partita, punteggio e impostazioni ripartono da zero.
command = { $name ->
        [new] la prossima parola
        [guess] prova una lettera o la parola
        [hint] le lettere più probabili
        [clue] il significato della parola
        [giveup] arrenditi e scopri la parola
        [score] vittorie e sconfitte
        [top] punti e classifiche
        [daily] la parola del giorno
        [challenge] sfida qualcuno con una tua parola
        [review] ripassa le parole non indovinate
        [list] crea una lista di parole per una classe
        [lists] gestisci le tue liste
        [report] i progressi dei tuoi studenti
        [stop] esci da una lista o da un ripasso
        [settings] tutte le impostazioni
        [pack] la lingua delle parole
        [topic] parole di un solo tema
        [level] facile, normale, difficile o diabolico
        [length] la lunghezza delle parole
        [misses] gli errori concessi
        [lang] la lingua che parlo
        [timezone] quando inizia il giorno
        [seed] un ordine ripetibile delle parole
        [challenges] consenti o vieta le sfide
        [privacy] quali dati conservo
        [forget] cancella tutti i tuoi dati
        [bug] l’id della partita, per segnalare un bug
       *[help] come si gioca
    }

## Settings. Typed values such as "random" or "any" are the same in every language.

setting = { $name ->
        [pack] Parole
        [topic] Tema
        [level] Livello
        [length] Lunghezza
        [misses] Errori concessi
        [lang] Lingua
        [timezone] Fuso orario
        [seed] Seme
       *[challenges] Sfide
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] Scegli la lingua delle parole. /lang imposta quella che parlo.
        [lang] Scegli la lingua che parlo. /pack imposta quella delle parole.
        [level] Il livello diabolico non fissa una parola e schiva i tuoi tentativi.
        [timezone] Scegline uno o scrivi il tuo: /timezone Lisbon o /timezone +3.
        [seed] /seed 7 dà un ordine ripetibile delle parole, senza punti. /seed random lo disattiva.
       *[other] Scegli un’opzione.
    }
value = { $name ->
        [classic] classico
        [easy] facile
        [normal] normale
        [hard] difficile
        [evil] diabolico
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
bad-timezone = Non conosco questo fuso orario. Prova con una grande città, come Europe/Madrid, o con una differenza da -12 a +14.
no-topics = Queste parole non hanno argomenti. Scegline altre con /pack.
no-such-words = Nessuna parola ha insieme questa lunghezza, questo tema e questo livello. Prima imposta uno degli altri su «any» (qualsiasi).
filter-cleared = Nessuna di queste parole ha la lunghezza e il tema che hai scelto, quindi entrambi tornano su «any» (qualsiasi).
seed-random = Ora le parole arrivano in ordine casuale.
from-next-word = Vale dalla prossima parola.
from-tomorrow = Vale da domani.

## Groups and rankings

admins-only = Solo gli amministratori possono cambiare le impostazioni di questo gruppo.
admin-unknown = Non ho potuto controllare chi sono gli amministratori. Riprova.
not-yours-to-give-up = Può arrendersi solo chi ha iniziato questa parola o chi amministra il gruppo. Dopo cinque minuti senza mosse può farlo chiunque.
abandoned = Questa parola è ferma da un po’, quindi chiunque può usare /giveup.
wait = Hai sbagliato: aspetta { $seconds } s, o che provi qualcun altro.
win-streak = Vittorie di fila: { $streak } (record: { $best }).
points = Punti: { $points }.
top-week = Questa settimana
top-all-time = Di sempre
top-line = { $rank }. { $name } - { $points }
top-empty = Ancora nessun punto.

## The daily word

daily = La parola del giorno ({ $date }).
daily-no-hints = La parola del giorno non ha aiuti.
daily-done = Hai già giocato la parola di oggi. La prossima arriva entro { $hours ->
        [one] { $hours } ora
       *[other] { $hours } ore
    }.
daily-streak = Serie giornaliera: { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    } (record: { $best }).
daily-share = L’impiccato { $result } @{ $bot }

## Challenges and inline games

challenge-usage = Invia la tua parola, con un indizio se vuoi: /challenge lontra - nuota nei fiumi
challenge-friend = La tua sfida è pronta. Per una persona:
challenge-group = Per un gruppo:
too-many-challenges = Hai raggiunto il limite di { $limit } sfide al giorno. Riprova domani.
word-refused = Non si può giocare con questa parola: { $reason }. /pack sceglie l’alfabeto.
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
inline-random = Gioca all’impiccato con una parola a caso
inline-own = Fai indovinare: { $word }
inline-expired = Questa partita è scaduta. Inviane una nuova.

## Word lists: reading them

list-usage =
    Invia un file .txt, .csv, .tsv o .xlsx, oppure scrivi un nome e, sotto, una parola per riga:

    /list Settimana 3
    lontra - nuota nei fiumi
    zucchero filato - dolce e soffice
file-wrong-type = Leggo le liste di parole da file .txt, .csv, .tsv e .xlsx. Salva il file in uno di questi formati.
file-too-big = Questo file supera il limite di { $limit } MiB.
file-too-many-words = Questa lista supera il limite di { $thousands }.000 parole. Dividila in più liste.
file-not-utf8 = Non riesco a leggere la codifica di questo file. Salvalo come UTF-8 (in Excel: «CSV UTF-8»).
file-unpacks-too-big = Una volta decompressa, questa cartella di lavoro è troppo grande per una lista di parole. Copia le parole in una nuova.
file-not-a-workbook = Non riesco ad aprire il file come cartella di lavoro .xlsx. Salvalo di nuovo come .xlsx senza password, o come CSV.
file-not-fetched = Non ho potuto scaricare il file. Invialo di nuovo.
file-dropped = Non sono riuscito a leggere tutto il file. Copia le parole in uno nuovo, o inviale come testo.
too-many-lists = Hai raggiunto il limite di { $limit ->
        [one] { $limit } lista
       *[other] { $limit } liste
    }. Con /lists puoi sostituirne o eliminarne una.
lists-too-big = Le tue liste supererebbero il limite di { $limit } MiB in tutto. Con /lists puoi sostituirne o eliminarne una.
list-empty = In questa lista non ho trovato parole con cui giocare.
skipped = Riga { $line } saltata ({ $text }): { $reason }.
skipped-in-file = Righe saltate: { $count }. Il file qui sotto le elenca tutte, con il motivo.
unread-columns = Ho letto solo le colonne della parola e dell’indizio.
unread-sheets = È stato letto un solo foglio della cartella di lavoro.
clues-first = Sembra che gli indizi vengano prima, quindi le parole sono state prese dalla seconda colonna.
reason-title = sembra un titolo
reason-header = sembra un’intestazione
reason-no-word = non contiene una parola
reason-too-short = una parola deve avere almeno 2 lettere
reason-too-long = una parola ha al massimo { $limit ->
        [one] { $limit } lettera
       *[other] { $limit } lettere
    }
reason-no-key = nessun tasto scopre «{ $character }»
reason-clue-too-long = un indizio ha al massimo { $limit ->
        [one] { $limit } carattere
       *[other] { $limit } caratteri
    }
reason-duplicate = ripete la riga { $line }

## Word lists: the owner

list-summary = { $list }: { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
list-alphabet = Alfabeto: { $alphabet }
list-link = Il link per la tua classe (/report ne mostra i progressi):
no-lists = Non hai ancora liste. /list ne crea una.
your-lists = Le tue liste:
list-gone = Questa lista non esiste più.
list-replace = Invia ora le nuove parole per la lista { $list }, in un file o in un messaggio con una parola per riga. Il link e gli studenti restano.
list-revoked = Il vecchio link non funziona più. Chi è già nella classe ci resta.
list-delete-ask = Eliminare la lista { $list }, con il suo link e tutti i risultati degli studenti? Non si può annullare.
list-deleted = La lista { $list } è stata eliminata.
no-pupils = Non partecipa ancora nessuno.
pupils-choose = Gli studenti della lista { $list }. Tocca un nome per rimuoverlo.
pupil-remove-ask = Rimuovere { $name } e i suoi risultati? Potrà rientrare, a meno che tu non revochi il link.
pupil-removed = Rimozione eseguita.
key-replace = Cambia parole
key-revoke = Revoca link
key-pupils = Studenti
key-delete-list = Elimina lista
key-delete = Elimina
key-remove = Rimuovi
key-more = Altro
key-back = Indietro
key-cancel = Annulla
report-pupil = { $name }: parole indovinate { $solved }/{ $count }, { $losses ->
        [one] { $losses } sconfitta
       *[other] { $losses } sconfitte
    }
report-most-missed = Le parole più sbagliate:
report-word = { $word } - sconfitte: { $losses }, errori: { $misses }
report-cut = Il resto è nel file qui sotto.
report-dropped = Non sono riuscito a finire il resoconto. Prova una lista alla volta: /report e il suo nome.
report-column = { $name ->
        [list] Lista
        [pupil] Studente
        [words] Parole nella lista
        [played] Parole giocate
        [solved] Parole indovinate
        [lost] Partite perse
        [misses] Errori
       *[seen] Ultima attività
    }

## Word lists: the pupil

class-invitation =
    { $owner } ti invita a giocare con la lista { $list } ({ $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }).
    Se partecipi, { $owner } vedrà il tuo nome e i tuoi risultati in questa lista.
key-join = Partecipa
class-joined = Ora partecipi alla lista { $list }. /new dà la prossima parola; con /stop esci senza perdere i progressi.
class-word = Una parola dalla lista della tua classe. /stop per uscire.
class-progress = Parole indovinate finora: { $solved } su { $count }.
class-done = Hai completato tutta la lista! Apri il suo link per fare un altro giro.
class-gone = Non hai più accesso a questa lista.
stopped = Fermato, e i tuoi progressi restano. Riaprilo per continuare da dove eri.
nothing-to-stop = Non c'è niente da cui uscire. /giveup chiude una parola normale.

## Review

review-due = { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    } da ripassare.
review-word = Una parola che non avevi indovinato. /stop per uscire dal ripasso.
review-empty = Le parole che non indovini torneranno qui.
review-next = La prossima sarà da ripassare entro { $hours ->
        [one] { $hours } ora
       *[other] { $hours } ore
    }.
review-passed = Tornerà tra { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }.
review-failed = Tornerà tra dieci minuti.
review-learned = Imparata! Non tornerà più.
review-done = Per ora non c’è altro da ripassare.

## Privacy

privacy =
    Cosa conservo, e per quanto tempo:
    • Impostazioni, punteggio e ultima partita di ogni chat; il tuo id Telegram, il tuo nome e i tuoi punti nei gruppi; le tue liste e le parole da ripassare: finché non li cancelli.
    • Mosse: 14 giorni.
    • Risultati degli studenti: 12 mesi. Li vede solo chi possiede la lista.
    • Sfide: 90 giorni. Parole scritte per una partita avviata con @ in un’altra chat: 1 giorno, o 90 giorni se viene giocata.
    Gli altri messaggi di un gruppo non vengono mai conservati. /forget cancella subito tutti i tuoi dati; i backup fatti prima dipendono da chi gestisce questo bot.
forget-ask = Cancellare tutti i tuoi dati? Partite, punteggio, punti in ogni gruppo, liste, risultati di classe e sfide spariranno per sempre.
forget-not-yours = Questo tasto è per chi l’ha chiesto. Invia /forget per avere il tuo.
forget-anonymous = Invia /forget a tuo nome, o in una chat privata con me.
forgotten = Fatto. Tutti i tuoi dati sono stati cancellati.
bug = L’id di questa partita è { $id }. Invialo a chi gestisce questo bot, spiegando cosa è andato storto. Le mosse sono conservate per 14 giorni.
bug-no-game = Non c’è ancora una partita da segnalare.
