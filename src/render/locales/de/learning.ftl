review-due = { $count ->
        [one] { $count } Wort wartet
       *[other] { $count } Wörter warten
    } auf die Wiederholung.
review-word = Wiederholung. Mit /stop hörst du auf.
review-empty = Wörter, die du nicht errätst oder schwer findest, kommen hier wieder.
review-next = Das nächste ist { $when } dran.
review-passed = Es kommt { $when } wieder.
review-failed = Es kommt gleich wieder.
review-done = Für den Moment hast du alles wiederholt.
in-hours = in { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
in-days = in { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }
my-words = Deine Wörter: { $new } neu, { $learning } in Arbeit, { $known } gelernt. Tippe auf eins, um es zu entfernen.
word-new = 🌱 { $word } – neu
word-learning = 🌿 { $word } – in Arbeit
word-known = 🌳 { $word } – gelernt
learn = Welche Sprache möchtest du lernen? Nach jedem Wort sage ich dir, was es bedeutet.
learning = Die Sprache deiner Wörter ist jetzt: { $language }. Wähle für den Anfang in den Einstellungen die Stufe A1.
