review-due = { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    } da ripassare.
review-word = 🔁 Ripasso
review-empty = Ancora nessuna parola. Quelle che impari o sbagli torneranno qui.
review-next = Per ora niente da ripassare. Il prossimo ripasso è { $when }.
review-passed = Tornerà { $when }.
review-failed = Tornerà tra poco.
review-done = Per ora non c’è altro da ripassare.
in-days = tra { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
my-words = Le tue parole. Toccane una per vedere la sua scheda.
my-words-new = 🌱 Nuove
my-words-learning = 🌿 In corso
my-words-known = 🌳 Imparate
learn = Quale lingua vuoi imparare? Bastano dieci minuti al giorno.
due-tomorrow = domani
my-words-shelf = { $name } – nuove: { $new }, in corso: { $learning }, imparate: { $known }
other-words = Altre parole
export-how = In Anki, scegli Importa e apri questo file.
learn-level =
    { $language }: da dove cominciamo?
    A1 – parto da zero
    A2 – conosco le basi
    B1 – so fare conversazione
lesson-today = Lezione di oggi: { $name }
lesson-gone = Quella lista non c’è più.
key-change-course = Cambia lingua o livello
card-new = Parola nuova { $number }/{ $count }
card-example = Esempio: { $sentence }
card-how = Non c’è ancora niente da indovinare. Leggi la scheda e tocca Avanti.
key-next-card = Avanti
key-i-know-it = La so già
key-flag = Segnala
word-flagged = Grazie! Parola segnalata.
cards-done = Ora giochiamo con queste parole.
no-new-words = Qui hai già visto tutte le parole.
lesson-done = 🎉 Per oggi è fatta!
lesson-progress = { $name }: { $done } su { $count } parole
lesson-known = 🌳 Parole che sai bene: { $count }
study-streak = 🔥 Serie di studio: { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
key-five-more = Altre cinque
key-keep-word = Salva la parola
word-kept = Ora è tra le tue parole.
lesson-waits = La lezione di oggi è pronta.
key-listen = Ascolta
speech-failed = Ora non riesco a inviare l’audio. Riprova più tardi.
word-held = Questa parola può aspettare.
key-learn-a-language = Impara le lingue
