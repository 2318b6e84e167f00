# The same in every language.

hint-letter = { $letter } ({ $count })
daily-result = { $date } { $won ->
        [1] ✅
       *[other] ❌
    } { $misses }/{ $allowed }{ $count ->
        [0] {""}
       *[other] {" "}{ $guesses }
    }
entry = • { $word }
entry-with-clue = • { $word } - { $clue }
more-entries = …
key-pupil = ✕ { $name }
alphabet = { $name ->
        [spanish] A–Z + Ñ
        [german] A–Z + ÄÖÜ
        [russian] А–Я (Русский)
        [ukrainian] А–Я (Українська)
       *[latin] A–Z
    }
