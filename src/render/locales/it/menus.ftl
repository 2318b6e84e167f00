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
        [here] fammi giocare solo in questo argomento
        [bench] metti qualcuno in panchina per un giorno
        [privacy] quali dati conservo
        [forget] cancella tutti i tuoi dati
        [bug] il codice della partita, per segnalare un problema
       *[help] come si gioca
    }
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
        [learn] Impara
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
teach = Crea una lista di parole e assegnala a una classe come esercizio o come test. La correggo io per te.
setting-pack = Parole
setting-pack-prompt = In che lingua vuoi le parole?
setting-pack-help = la lingua delle parole
setting-lang = Io parlo
setting-lang-prompt = Che lingua devo parlare?
setting-lang-help = la lingua che parlo
setting-topic = Tema
setting-topic-prompt = Scegli un’opzione.
setting-topic-help = parole di un solo tema
setting-level = Livello
setting-level-prompt = A1, A2 e B1 sono per chi impara la lingua: si parte da A1. Al livello diabolico schivo i tuoi tentativi.
setting-level-help = parole più facili o più difficili
setting-length = Lunghezza
setting-length-prompt = Scegli un’opzione.
setting-length-help = la lunghezza delle parole
setting-misses = Errori concessi
setting-misses-prompt = Scegli un’opzione.
setting-misses-help = gli errori concessi
setting-drawing = Disegno
setting-drawing-prompt = Scegline uno. «Nessuno» è per i lettori di schermo.
setting-drawing-help = cambia il disegno
setting-remind = Promemoria
setting-remind-prompt = A che ora vuoi il promemoria? Puoi anche scrivere un altro orario: 18:30
setting-remind-help = un promemoria ogni giorno
setting-timezone = Fuso orario
setting-timezone-prompt = Scegline uno, o dimmi che ore sono da te: /timezone 14:30
setting-timezone-help = quando inizia la tua giornata
setting-seed = Ordine parole
setting-seed-prompt = /seed 7 dà sempre le stesse parole, senza punti.
setting-seed-help = le stesse parole nello stesso ordine
setting-challenges = Sfide
setting-challenges-prompt = Scegli un’opzione.
setting-challenges-help = consenti o vieta le sfide
setting-is = { $setting }: { $value }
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
        [none] nessuno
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
        [talk] comunicazione
        [movement] movimento
        [money] denaro
        [numbers] numeri
        [colors] colori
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
and-more = e { $count ->
        [one] { $count } altra persona
       *[other] altre { $count } persone
    }
key-delete = Elimina
key-remove = Rimuovi
key-more = Altro
key-back = Indietro
key-cancel = Annulla
removed = Fatto, non c’è più.
key-previous = Precedenti
