# The same in every language.

hint-letter = { $letter } ({ $count })
entry = • { $word }
entry-with-clue = • { $word } - { $clue }
more-entries = …
alphabet = { $name ->
        [spanish] A–Z + Ñ
        [german] A–Z + ÄÖÜ
        [russian] А–Я (Русский)
        [ukrainian] А–Я (Українська)
       *[latin] A–Z
    }
key-cross = ✕ { $name }
key-ticked = ✓{ $label }
with-count = { $label } ({ $count })
gain = { $name } +{ $points }
chart-row = { $label } { $bar } { $count }
chart-lost = ✗
