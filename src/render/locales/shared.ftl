# The same in every language.

hint-letter = { $letter } ({ $count })
more-entries = …
key-cross = ✕ { $name }
key-ticked = ✓{ $label }
gain = { $name } +{ $points }
chart-row = { $label } { $bar } { $count }
chart-lost = ✗
entry = 🔤 { $word }
entry-clue = 💡 { $clue }
entry-with-clue = { $word }   { $clue }
answer-right = ✅ { $word }
answer-skipped = ❌ { $word }
work-line-done = ✅ { $title }: { $kind }
podium-line = { $rank ->
        [1] 🥇
        [2] 🥈
       *[other] 🥉
    } { $name } - { $points }
in-team = { $name } { $number ->
        [0] 🦊
       *[other] 🦉
    }
race-progress = { $name } { $found }/{ $letters }
with-note = { $label } ({ $note })
translation = { $word } = { $translation }
senses = { $first }; { $next }
one-line = { $first } · { $next }
