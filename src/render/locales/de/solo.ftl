daily = Das Wort des Tages ({ $date })
daily-no-hints = Beim Wort des Tages gibt es keine Tipps.
daily-done = Du hast das Wort von heute schon gespielt. Das nächste kommt spätestens in { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }.
daily-streak = Tagesserie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } (Rekord: { $best }).
daily-share = { $game }: das Wort des Tages vom { $date } ({ $language })
daily-found = ✅ Gelöst { $misses ->
        [0] ohne Fehler
        [one] mit { $misses } Fehler
       *[other] mit { $misses } Fehlern
    }
daily-not-found = ❌ Nicht gelöst
daily-share-streak = 🔥 Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
daily-share-link = Probier es auch: { $link }
free-day-earned = Sieben Tage in Folge! Du darfst jetzt einen Tag auslassen, ohne dass deine Serie reißt.
free-days = Tage, die du auslassen darfst, ohne dass deine Serie reißt: { $days }
key-share = Teilen
key-remind-me = Täglich erinnern
reminder = Zeit für ein Wort?
reminder-streak = Bleib dran: Deine Serie läuft seit { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }!
reminder-off = /remind off schaltet die Erinnerungen aus.
reminder-last = Das ist meine letzte Erinnerung. Mit /remind schaltest du sie wieder ein.
chart = Wörter des Tages nach Fehlerzahl:
words-known = Wörter zum Wiederholen: { $known } gelernt, { $learning } noch zu lernen.
badges = Abzeichen: { $count } von { $all }
badges-next = Versuch als Nächstes:
badge-earned = Neues Abzeichen! { $badge }
badge = { $name ->
        [first] 🐣 Erstes Wort
        [flawless] 💎 Makellos
        [close] 😅 Das war knapp
        [long] 🦒 Langes Wort
        [leap] 🔮 Gedankenlesen
        [sharper] 🤖 Schlaukopf
        [evil] 😈 Gezähmt
        [five] 🔥 Es läuft
        [twenty] 🚀 Nicht zu stoppen
        [hundred] 💯 Volle Hundert
        [week] 📅 Ganze Woche
        [month] 🏆 Ganzer Monat
        [languages] 🌍 Weltreise
        [rival] 🤺 Rätselprofi
       *[known] 🌳 Fest verwurzelt
    }
badge-goal = { $name ->
        [first] Errate ein Wort
        [flawless] Gewinne ohne Fehler und ohne Hilfe
        [close] Gewinne mit dem letzten Versuch
        [long] Errate ohne Hilfe ein Wort ab 10 Buchstaben
        [leap] Nenne ein Wort, das noch halb verdeckt ist
        [sharper] Schlag den Computer
        [evil] Gewinne auf der Stufe „fies“
        [five] 5 Siege in Folge
        [twenty] 20 Siege in Folge
        [hundred] Errate 100 Wörter
        [week] eine Serie von 7 Tagen
        [month] eine Serie von 30 Tagen
        [languages] Gewinne in 3 Sprachen
        [rival] Löse ein Rätsel von Freunden
       *[known] Wiederhole ein Wort, bis es sitzt
    }
challenge-friend = Schick diesen Link an jemanden, der raten soll:
challenge-group = Oder spielt es in einer Gruppe:
challenge-ask =
    Wähle ein Wort zum Raten oder schreib dein eigenes, gern mit Umschreibung:
    Otter - schwimmt in Flüssen
challenge-word = Dein Wort ist { $word }.
challenge-invitation = Errätst du mein Wort?
challenged-back = Jetzt hat { $name } ein Rätsel für dich!
challenge-sent = Ich habe es an { $name } geschickt.
rivals = Du { $yours } : { $theirs } { $name }
key-challenge-back = Gegenrätsel
key-accept = Spielen
too-many-challenges = Mehr als { $limit } Rätsel am Tag gehen nicht. Versuch es morgen wieder.
word-refused = Dieses Wort geht nicht: { $reason }.
clue-too-long = Eine Umschreibung hat höchstens { $limit } Zeichen.
clue-has-link = Eine Umschreibung darf keine Links oder Erwähnungen enthalten.
link-dead = Dieser Link funktioniert nicht mehr. Frag nach einem neuen.
setter-cannot-play = Das Wort ist von dir, also kannst du nicht mitraten.
challenges-are-off = Die Admins dieser Gruppe haben Rätsel ausgeschaltet.
challenge-played = Dieses Rätsel wurde hier schon geöffnet.
set-by = Das Wort kommt von { $name }.
set-by-and-told = { $name } hat das Wort ausgesucht und erfährt das Ergebnis.
challenge-won = { $name } hat dein Wort { $word } erraten, mit { $misses ->
        [one] { $misses } Fehler
       *[other] { $misses } Fehlern
    }.
challenge-lost = { $name } hat dein Wort { $word } nicht erraten.
challenge-lost-group = Eine Gruppe hat dein Wort { $word } nicht erraten.
inline-random = { $game } mit einem zufälligen Wort
inline-own = Lass sie raten: { $word }
inline-expired = Dieses Spiel ist abgelaufen. Schick ein neues.
guessme-start = Denk dir ein Wort aus ({ $language }), und ich errate es!
guessme-length = Wie viele Buchstaben hat es?
guessme-guess = Ich rate: { $letter }
guessme-how = Tippe auf jede Stelle mit diesem Buchstaben, dann auf „Fertig“.
guessme-answered = Diese Antwort habe ich schon.
guessme-won = Ich hab’s: { $word }
guessme-lost = Du gewinnst! Ich habe keine Versuche mehr.
guessme-ask = Was war dein Wort?
guessme-fair = { $word }! Gut gespielt.
guessme-other-length = Hm, { $word } hat { $letters } Buchstaben, du hast aber { $said } gesagt.
guessme-not-there = Hm, du hast gesagt, dass { $letter } vorkommt, aber { $word } hat kein { $letter }.
guessme-is-there = Hm, das passt nicht zu deiner Antwort bei { $letter }. In { $word } steht es an Stelle { $places }.
key-done = Fertig
key-not-in-it = Kommt nicht vor
key-undo = Rückgängig
key-again = Noch einmal
badges-earned = Neue Abzeichen! { $badges }
challenge-unknown-word = Das Wort { $word } kenne ich nicht. Schick es so ab oder schreib es noch einmal.
key-send = Senden
league-how = Spiel es im privaten Chat. Trag dich einmal ein, dann kommen deine Ergebnisse von selbst. Nichts verraten!
table-week = Diese Woche (ein Punkt pro übrigem Versuch)
table-winner = 🏆 Sieg der letzten Woche: { $names }
key-leave-league = Austreten
league-joined = Du bist jetzt in der Liga dieser Gruppe. Deine Tagesergebnisse erscheinen hier von selbst, bis du auf Austreten tippst.
league-in-already = Du bist schon in der Liga. Dein Ergebnis steht hier, sobald du gespielt hast.
league-left = Deine Ergebnisse stehen nicht mehr hier.
too-many-leagues = Du kannst in höchstens { $limit } Ligen sein. Tritt zuerst aus einer anderen aus.
daily-better = Besser als { $percent } % der anderen
daily-equal = So wie { $percent } % der anderen
daily-not-yet = ⏳ Noch nicht gespielt
key-compare = Mit { $name } vergleichen
friend-asked = Ich habe { $name } gefragt. Bei einem Ja seht ihr eure Tagesergebnisse gegenseitig.
friend-asks = { $name } hat über deinen Link gespielt und möchte die Tagesergebnisse mit dir vergleichen.
key-accept-friend = Annehmen
key-decline-friend = Nein, danke
friend-accepted = Du und { $name } seht jetzt gegenseitig eure Tagesergebnisse.
key-stop-comparing = Nicht mehr vergleichen
friend-stop-whom = Mit wem möchtest du nicht mehr vergleichen?
friend-stopped = Du und { $name } seht eure Ergebnisse nicht mehr gegenseitig.
friend-is-full = { $name } hat gerade keinen Platz für weitere Freunde.
too-many-friends = Du kannst mit höchstens { $limit } Freunden vergleichen, offene Anfragen mitgezählt.
