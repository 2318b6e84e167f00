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
learn = Quale lingua vuoi imparare? Dopo ogni parola ti dirò che cosa significa.
learning = Lingua delle tue parole: { $language }. Se sei all’inizio, scegli il livello A1 nelle impostazioni.
