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
        [dictation] Dettato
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
report-pupil = { $name }: { $right }/{ $count } al primo colpo
report-so-far = { $done ->
        [one] { $done } parola fatta
       *[other] { $done } parole fatte
    } finora
report-not-started = Non iniziato: { $names }
report-late = In ritardo: { $names }
report-most-missed = Le parole più sbagliate, da rivedere:
report-word = • { $word } – sbagliata da { $missed } su { $tried }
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
        [finished] Finito il
        [left] Ha lasciato la classe
       *[seen] Ultima attività
    }
work-status = { $name ->
        [new] non iniziato
        [begun] non finito
        [late] in ritardo
        [begun-late] in ritardo, non finito
       *[done] fatto
    }
mark-right = giusta
mark-helped = con errori o jolly
mark-wrong = sbagliata
list-invitation = { $owner } ti invita a giocare con la lista { $list } ({ $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }).
class-invitation = { $owner } ti invita nella classe { $class }.
will-be-seen = Se partecipi, mostrerò a { $teachers } il tuo nome e i tuoi risultati, e nient’altro. I risultati saranno conservati.
key-join = Partecipa
list-joined = Ora partecipi alla lista { $list }. Con /stop fai una pausa senza perdere i progressi.
class-joined = Ora fai parte della classe { $class }! I tuoi compiti arriveranno qui.
class-full = Questa classe è al completo: ha { $limit ->
        [one] { $limit } studente
       *[other] { $limit } studenti
    }.
key-leave = Lascia classe
leave-choose = Quale vuoi lasciare? Chi ci insegna conserva i tuoi risultati finora.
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
test-intro = Questo è un test. Scrivi ogni parola una volta sola, con i suoi accenti. Vedrai il punteggio alla fine.
test-intro-lenient = Questo è un test. Scrivi ogni parola una volta sola; gli accenti non contano. Vedrai il punteggio alla fine.
test-done = Era l’ultima parola!
test-score = Hai dato { $right ->
        [one] { $right } risposta giusta
       *[other] { $right } risposte giuste
    } su { $count }.
answer-wrong = ❌ { $word } (hai scritto { $typed })
one-more-try = { $why } Hai ancora un tentativo.
free-try = { $why } Non costa nulla, riprova.
near-form = È un’altra forma della parola.
near-missing-article = Quasi! Aggiungi l’articolo.
near-added-article = Quasi! Controlla la parolina davanti.
near-gap = Quasi! Controlla spazi, trattini e apostrofi.
near-letter = Scrivi la parola intera.
near-slip = Quasi! C’è una lettera sbagliata.
near-given = Hai già usato questa parola, e ce n’è un’altra.
key-in-15-minutes = Tra 15 minuti
work-due-soon = { $kind }, scade tra { $minutes } min
work-moved = La scadenza è cambiata: { $title }
deadline-everywhere = Non conosco il tuo fuso orario, quindi aspetto che quel momento sia passato ovunque.
key-set-zone = Imposta il fuso orario
key-check-answers = Controlla le risposte
key-show-answers = Mostra le soluzioni
answers-shown = Chi ha finito { $title } ora riceve le soluzioni.
check-answers = Queste risposte risultano sbagliate. Toccane una per accettarla per tutti, e di nuovo per annullare.
no-wrong-answers = Nessuno ha scritto una risposta sbagliata.
wrong-answer-key = { $typed } per { $word } ×{ $count }
answers-later = Riceverai le soluzioni quando il test sarà finito per tutti.
answers-of = Ecco le soluzioni di { $title }.
finish-test-first = Queste parole sono nel tuo test. Prima finiscilo.
key-back-to-test = Torna al test
pupil-left = { $name } (non più in classe)
report-pupil-test = { $name }: { $right }/{ $count }
report-erased = Qualcuno ha cancellato i propri dati il { $date }, voti compresi.
older-work-cut = Mancano i compiti più vecchi. Chiedi una classe o una lista: /report e il suo nome.
mean-of-tests = Media dei test
class-mean = Tutta la classe
overview-title = parole giuste al primo colpo
mark-accepted = accettata
key-study = Studia
