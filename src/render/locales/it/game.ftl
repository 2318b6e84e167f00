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
console-commands = In ogni momento: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Indovina la parola una lettera alla volta; con { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    } hai perso.
keys-playing = lettera: prova   ?: consiglio   !: indizio   Invio: arrenditi   Esc: esci
keys-over = Invio: prossima parola   Esc: esci
keys-finished = Era l’ultima parola. Invio: vedi il punteggio
keys-again = Premi di nuovo Invio per arrenderti.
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
solver-beaten = Hai battuto il computer!
points-earned = +{ $points ->
        [one] { $points } punto
       *[other] { $points } punti
    } ({ $total } in tutto)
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
       *[number] numero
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
already-running = Hai già una parola in gioco: /new
finish-first = Prima finisci questa parola, poi riprova.
set-aside = La tua parola ti aspetterà.
is-aside = Quella parola aspetta che tu finisca questa.
back-to-word = Torniamo alla tua parola.
stopped = Ci fermiamo qui. Torna quando vuoi per riprendere da dove eri.
nothing-to-stop = Non c’è niente da fermare. /giveup chiude una parola.
type-the-word = Scrivi la parola intera: { $letters ->
        [one] { $letters } lettera
       *[other] { $letters } lettere
    }, un solo tentativo.
whole-word = Scrivi la parola intera. Hai ancora il tuo tentativo.
one-try-no-hints = Qui niente jolly: scrivi la parola.
wrong-answer = Non è { $typed }: la parola era { $word }.
key-skip = Salta
told-blank = vuoto
told-blanks = { $count } vuoti
told-space = spazio
told-hyphen = trattino
