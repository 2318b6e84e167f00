## A teacher's table and grid, and the charts, in a browser

table-word = Word
table-clue = Clue
table-new-word = New word
table-add = Add the word
table-save = Save
table-saved = Saved: { $word }
table-remove = Remove { $word }
table-played-as = played as { $word }
table-rows = { $first }–{ $last } of { $count }
table-file-adds = Its words are added to this list.
table-reading = Did I read it right?
table-all-remarks = All remarks
grid-refresh = Refresh
grid-words-cut = Words shown here: { $count }. The Excel file has room for more.
grid-homework-cut = The newest homework is shown here ({ $count }). The Excel file has room for more.
chart-won = Won: { $percent }%
chart-misses = Wrong guesses: { $misses }. Words: { $count }.
chart-losses = Words lost: { $count }.
table-word-missing = Type the word first.
table-changed = That word was changed meanwhile. Open the list again.
