file-too-big = Supera il limite: { $limit } MiB di testo, o { $file } MiB per un foglio di calcolo o un documento.
file-too-many-words = Questa lista supera il limite di { $thousands }.000 parole. Dividila in più liste.
file-not-utf8 = Non riesco a leggere la codifica di questo file. Salvalo come UTF-8 (in Excel: «CSV UTF-8»).
file-unpacks-too-big = Questo file è troppo grande per una lista di parole. Copia le parole in uno nuovo.
file-not-a-workbook = Non riesco ad aprirlo come foglio di calcolo o documento. Salvalo di nuovo come .xlsx o .docx senza password, o come CSV.
file-not-a-list = Sembrano i dati di un programma, non una lista di parole. Invia una parola e il suo indizio per riga.
no-such-column = La colonna { $column } non c’è: la lista ne ha { $columns }.
skipped = Riga { $line } saltata ({ $text }): { $reason }. { $advice }
joined = La riga { $line } ({ $text }) ripete la riga { $first }, quindi le ho unite.
unread-columns = Ho usato una colonna per le parole e una per gli indizi. Puoi sceglierne altre.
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
file-other-format = Non so leggere i file { $format }. Salva le parole come .docx, .xlsx o testo, oppure incollale.
guessed = La riga { $line } ({ $text }) si gioca come «{ $word }».
played-whole = La riga { $line } ({ $text }) si gioca per intero.
left-out = Riga { $line } saltata ({ $text }), con il testo che l’accompagna: non sembra parte della lista.
unsure-reading = Questa lista si potrebbe leggere anche in un altro modo. Controlla le parole.
