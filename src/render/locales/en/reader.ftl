file-too-big = That is over the limit: { $limit } MiB of text, or { $file } MiB for a workbook or document.
# The limit in thousands: 5 makes 5,000.
file-too-many-words = That list is over the limit of { $thousands ->
        [1000] 1,000
       *[other] { $thousands }
    },000 words. Please split it.
file-not-utf8 = I cannot read that file's encoding. Please save it as UTF-8 (in Excel: "CSV UTF-8").
file-unpacks-too-big = That file holds far more than a word list needs. Please copy the words to a new one.
file-not-a-workbook = I cannot open that as a workbook or document. Please save it again as .xlsx or .docx with no password, or as CSV.
file-not-a-list = That looks like a program's data, not a word list. Please send one word and its clue per line.
no-such-column = There is no column { $column }. Columns in this list: { $columns }.
# $reason is one of reason-…, and $advice one of advice-….
skipped = Skipped line { $line } ({ $text }): { $reason }. { $advice }
joined = Line { $line } ({ $text }) repeats line { $first }, so I have joined them.
unread-columns = I used one column for the word and one for the clue. You can choose others.
clues-first = The clues seem to come first, so I took the words from the next column.
no-alphabet = I have no alphabet for the first column, so it gives the clues.
maybe-swapped = The words look like clues. If they are, swap them.
reason-heading = it looks like a heading
reason-no-word = it has no word
reason-too-short = a word needs at least 2 letters
reason-too-long = a word has at most { $limit } letters
reason-no-key = the alphabet has no "{ $character }"
reason-clue-too-long = a clue has at most { $limit } characters
advice-heading = If it is a word, add it with a clue.
advice-fill = Fill it in, or choose another column.
advice-character = Take that out, or change the alphabet.
advice-mend = Change it and add it again.
file-other-format = I cannot read { $format } files. Please save the words as .docx, .xlsx or text, or paste them.
guessed = Line { $line } ({ $text }) is played as "{ $word }".
played-whole = Line { $line } ({ $text }) is played whole.
left-out = Skipped line { $line } ({ $text }) and the text that goes with it: it does not look like part of the list.
unsure-reading = This list could also be read another way. Please check the words.
