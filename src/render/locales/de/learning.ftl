review-due = { $count ->
        [one] { $count } Wort wartet
       *[other] { $count } Wörter warten
    } auf die Wiederholung.
review-word = 🔁 Wiederholung
review-empty = Noch keine Wörter. Was du lernst oder nicht errätst, kommt hier wieder.
review-next = Gerade ist nichts dran. Die nächste Wiederholung ist { $when }.
review-passed = Es kommt { $when } wieder.
review-failed = Es kommt gleich wieder.
review-done = Für den Moment hast du alles wiederholt.
in-days = in { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }
my-words = Deine Wörter. Tippe auf eins, um seine Karte zu sehen.
my-words-new = 🌱 Neu
my-words-learning = 🌿 In Arbeit
my-words-known = 🌳 Gelernt
learn = Welche Sprache möchtest du lernen? Zehn Minuten am Tag genügen.
due-tomorrow = morgen
my-words-shelf = { $name }: { $new } neu, { $learning } in Arbeit, { $known } gelernt
other-words = Andere Wörter
export-how = Wähle in Anki „Importieren“ und dann diese Datei.
learn-level =
    { $language }: Wo fangen wir an?
    A1 – ich fange neu an
    A2 – ich kenne die Grundlagen
    B1 – ich kann mich unterhalten
lesson-today = Die heutige Lektion: { $name }
lesson-gone = Diese Liste gibt es nicht mehr.
key-change-course = Sprache oder Stufe ändern
card-new = Neues Wort { $number }/{ $count }
card-example = Beispiel: { $sentence }
card-how = Noch gibt es nichts zu raten. Lies die Karte und tippe auf Weiter.
key-next-card = Weiter
key-i-know-it = Kenne ich
key-flag = Melden
word-flagged = Danke! Das Wort ist gemeldet.
cards-done = Jetzt spielen wir mit diesen Wörtern.
no-new-words = Du hast hier schon alle Wörter gesehen.
lesson-done = 🎉 Für heute geschafft!
lesson-progress = { $name }: { $done } von { $count } Wörtern
lesson-known = 🌳 Wörter, die du gut kannst: { $count }
study-streak = 🔥 Lernserie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
key-five-more = Noch fünf
key-keep-word = Wort merken
word-kept = Es steht jetzt bei deinen Wörtern.
lesson-waits = Deine heutige Lektion ist bereit.
key-listen = Anhören
speech-failed = Ich kann den Ton gerade nicht senden. Versuch es später noch einmal.
word-held = Dieses Wort kommt später dran.
key-learn-a-language = Sprache lernen
