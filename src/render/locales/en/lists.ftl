## Word lists: reading them

list-usage =
    Send me your words, one per line, each with a clue:

    otter - swims in rivers
    ice cream - cold and sweet

    Or send a .txt, .csv, .docx or .xlsx file.
file-not-fetched = I could not download that file. Please send it again.
file-dropped = I could not get through that file. Please copy the words to a new one, or send them as text.
too-many-lists = You have reached the limit of { $limit } lists. Delete one in /lists first.
lists-too-big = Your lists would be over the limit of { $limit } MiB in all. Delete one in /lists first.
list-empty = I found no word to play in that. Try again?
skipped-many = Lines skipped in all: { $count }.
entry-legend = 🔤 the word to guess   💡 its clue
list-alphabet = Alphabet: { $alphabet }
choose-columns = Tap the column of the words on the left, and of the clues on the right.
choose-alphabet = Which alphabet should the buttons have?
draft-gone = That preview is out of date. Change the list in /lists, or send it again.
draft-no-words = That would leave no word to play.
replace-ask = { $list } would have { $count ->
        [one] { $count } word
       *[other] { $count } words
    }, and lose { $dropped } of those it has now. Replace them?
results-dropped = { $count ->
        [one] { $count } result of your pupils
       *[other] { $count } results of your pupils
    } would be lost.
key-swap = Swap
key-columns = Columns
key-keep-first-row = Keep first row
key-drop-first-row = Drop first row
key-alphabet = Alphabet
key-confirm-replace = Replace
key-edit-list = Edit list
key-from-topic = Use a ready topic
pack-topics = Choose a topic. The words are in { $language }; /pack changes that.
pack-levels = Choose a level. I will take up to { $count } of its commonest words.

## Word lists: keeping them

list-summary = { $list }: { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
list-link = Anyone with this link can practice it:
no-lists = You have no lists yet.
your-lists = Your lists:
list-gone = That list no longer exists.
list-add = Send the words to add to { $list }, as a message or a file.
list-replace = Send the new words for { $list }, as a message or a file. I will ask before I drop anything.
list-in-group = Open this link and choose your group, to host a match on { $list }:
list-delete-ask = Delete { $list }, with its { $count ->
        [one] { $count } word
       *[other] { $count } words
    } and its link? This cannot be undone.
name-ask = Send a new name for { $name }.
deleted = { $name } is deleted.
entries = { $list }, page { $page } of { $pages }. Tap a word to fix or remove it.
entry-ask = Send it as it should be: word - clue
entry-repeated = The list has { $word } already.
entry-drop-ask = Delete the word { $word }?
entry-last = That is the list's only word. Delete the list instead.
key-words = Words
key-add = Add words
key-replace = Replace words
key-rename = Rename
key-export = Export
key-assign = Assign
key-in-group = Play in a group
key-drawing = Drawing
key-revoke = Revoke link
key-pupils = Pupils
key-delete-list = Delete list
key-another-reading = Read another way
upload-too-big = That file is too big. I read up to { $text } MiB of text, or a spreadsheet or document of up to { $document } MiB.
cells-too-big = That file holds more than { $limit } MiB of text. Please copy just the words and clues to a new one.
