list-usage =
    Inviami le tue parole, una per riga, ognuna con un indizio:

    lontra - nuota nei fiumi
    zucchero filato - dolce e soffice

    Oppure invia un file .txt, .csv, .docx o .xlsx.
file-not-fetched = Non ho potuto scaricare il file. Invialo di nuovo.
file-dropped = Non ho potuto leggere tutto il file. Copia le parole in uno nuovo, o inviale come testo.
too-many-lists = Hai raggiunto il limite di { $limit ->
        [one] { $limit } lista
       *[other] { $limit } liste
    }. Prima eliminane una in /lists.
lists-too-big = Le tue liste supererebbero il limite di { $limit } MiB in tutto. Prima eliminane una in /lists.
list-empty = Non ho trovato parole con cui giocare. Vuoi riprovare?
skipped-many = Righe saltate in tutto: { $count }.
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
list-summary = { $list }: { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
list-link = Chiunque abbia questo link può esercitarsi con la lista:
no-lists = Non hai ancora liste.
your-lists = Le tue liste:
list-gone = Questa lista non esiste più.
list-add = Invia le parole da aggiungere alla lista { $list }, in un messaggio o in un file.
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
key-another-reading = Leggi in altro modo
upload-too-big = Il file è troppo grande. Leggo fino a { $text } MiB di testo, oppure un foglio di calcolo o un documento fino a { $document } MiB.
cells-too-big = Il file contiene più di { $limit } MiB di testo. Copia solo le parole e gli indizi in uno nuovo.
