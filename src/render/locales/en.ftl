# The source of the other eight files. The first two sections are fixed to the byte by the golden sessions.

## The game

opening = A word of { $letters } letters.
hit = Yes - { $letter } is in it { $times ->
        [one] { $times } time
       *[other] { $times } times
    }.
miss = No { $letter }.
wrong-word = Not { $word }.
# $letter is a letter or, in a group, a whole word.
repeated = You have tried { $letter } already.
wrong-length = The word has { $letters } letters - that guess costs nothing.
not-a-guess = Type a letter from { $first } to { $last }, the whole word, or ?.
won = You got it: { $word }, with { $misses ->
        [one] { $misses } wrong guess
       *[other] { $misses } wrong guesses
    }.
hanged = Hanged - the word was { $word }.
gave-up = You give up - the word was { $word }.
hint-one = Only one word in the list still fits.
hint-many = { $count } words in the list still fit. The letters in the most of them: { $letters }.
score = Won { $won }, lost { $lost }.
seed-set = Words now come from seed { $seed }.
bad-seed = Type a number from 0 to 999999999.
cancelled = Cancelled.
# The three labels stand in a block 32 columns wide: the first two at most 10 characters, the third 26.
label-word = Word:
label-missed = missed:
label-lives = wrong guesses left:
# After label-missed, when there is no missed letter.
none-missed = none

## The console

console-title = == Hangman ==
console-greeting = Guess the word a letter at a time; { $misses ->
        [1] one wrong guess
        [2] two wrong guesses
        [3] three wrong guesses
        [4] four wrong guesses
        [5] five wrong guesses
        [6] six wrong guesses
        [7] seven wrong guesses
        [8] eight wrong guesses
        [9] nine wrong guesses
        [10] ten wrong guesses
        [11] eleven wrong guesses
       *[other] twelve wrong guesses
    } and you are hanged.
console-menu = 1) new word  2) seed  3) score  4) quit
console-bad-choice = Pick a number from 1 to 4.
console-bye = Bye.
prompt-choice = choice>
prompt-seed = seed (0 to 999999999)>
prompt-guess = letter, the whole word, ? for a hint, or nothing to give up>

## The console, beyond the classic game

console-commands = At any prompt: /clue, /pack, /topic, /level, /length, /misses, /lang.
keys-playing = letter: guess   ?: hint   !: clue   Enter: give up   Esc: quit
keys-over = Enter: next word   Esc: quit
keys-again = Press Enter again to give up.

## The board

# A player's name beside any sentence.
named = { $name }: { $sentence }
clue = Clue: { $clue }
no-clue = This word has no clue.
translation = { $word } = { $translation }
meaning = Meaning: { $clue }
solver = Wrong guesses: you made { $yours }; the solver needs { $solver }.
evil = Evil level: I have not chosen a word, and will dodge for as long as I can.
evil-no-clue = No clue on the evil level: there is no word yet.
key-hint = Hint
key-give-up = Give up
key-next = Next word
key-new = New word
tap-again = Tap again to give up.
old-game = That game is over.
old-key = That key no longer works.
no-game = No word is running. Start one with /new.
already-running = A word is running already. /new shows its board.
finish-first = Finish the running word first, or /giveup. Then try again.
set-aside = Your word is set aside. It comes back afterwards.
is-aside = That word is waiting for you. Another one is running now.
back-to-word = Back to your word.

## Commands

welcome =
    Welcome to Hangman! Tap a letter, or type a letter or the whole word.
    /help shows the rest: nine languages, a daily word, challenges and word lists.
welcome-group =
    Welcome to Hangman! Everyone guesses the same word.
    Tap a letter, reply to the board, or use /guess. /help shows the rest.
help =
    Find the word before the drawing is complete. Tap a letter, or type a letter or the whole word; ? gives a hint.
    Type @{ $bot } in any other chat to play there.
help-group =
    Find the word together. Tap a letter, reply to the board, or use /guess.
    Each letter you reveal is 1 point, finishing adds 2, and a miss costs 1. After a hint or clue the word earns nothing.
help-line = /{ $name } - { $description }
unknown-command = I don't know that command. /help lists them all.
private-only = That works in a private chat with me: @{ $bot }
groups-only = That setting is for groups.
flooded = Too many replies are waiting for this chat. I will ignore it until they have gone out.
failed = Sorry, something went wrong on my side, so that did not count. Please try again.
chat-restarted = Sorry, I could not read what I had saved for this chat, so its game, score and settings start afresh.
# A command's line in the menu and in /help.
command = { $name ->
        [new] the next word
        [guess] guess a letter or the word
        [hint] the likeliest letters
        [clue] what the word means
        [giveup] give up and see the word
        [score] wins and losses
        [top] points and rankings
        [daily] the word of the day
        [challenge] set a word for a friend
        [review] practice the words you lost
        [list] make a word list for a class
        [lists] manage your lists
        [report] your pupils' progress
        [stop] leave a list or a review
        [settings] all settings
        [pack] the language of the words
        [topic] words of one topic
        [level] easy, normal, hard or evil
        [length] the length of the words
        [misses] the wrong guesses allowed
        [lang] the language I speak
        [timezone] when the day starts
        [seed] a repeatable order of words
        [challenges] allow or forbid challenges
        [privacy] what is stored
        [forget] erase all about you
        [bug] this game's id, for a bug report
       *[help] how to play
    }

## Settings. Typed values such as "random" or "any" are the same in every language.

setting = { $name ->
        [pack] Words
        [topic] Topic
        [level] Level
        [length] Length
        [misses] Misses allowed
        [lang] Language
        [timezone] Time zone
        [seed] Seed
       *[challenges] Challenges
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] Choose the language of the words. /lang sets the one I speak.
        [lang] Choose the language I speak. /pack sets that of the words.
        [level] Evil commits to no word, and dodges your guesses.
        [timezone] Choose one, or type yours: /timezone Lisbon or /timezone +3.
        [seed] /seed 7 gives a repeatable order of words, and no points. /seed random ends that.
       *[other] Choose one.
    }
value = { $name ->
        [classic] classic
        [easy] easy
        [normal] normal
        [hard] hard
        [evil] evil
        [random] random
        [fixed] fixed
        [on] on
        [off] off
        [animals] animals
        [plants] plants
        [nature] nature
        [body] body
        [health] health
        [food] food
        [home] home
        [clothes] clothes
        [tools] tools
        [city] city
        [travel] travel
        [people] people
        [jobs] jobs
        [school] school
        [sport] sport
        [arts] arts
        [science] science
        [time] time
        [feelings] feelings
        [actions] actions
        [qualities] qualities
       *[any] any
    }
one-of = Choose one of: { $values }.
bad-misses = Type a number from { $least } to { $most }.
bad-timezone = I don't know that time zone. Try a large city, such as Europe/Madrid, or an offset from -12 to +14.
no-topics = These words have no topics. /pack chooses others.
no-such-words = No word has that length, topic and level together. Set one of the others to "any" first.
filter-cleared = These words have none of your length and topic, so both are back to "any".
seed-random = Words now come in a random order.
from-next-word = This applies from the next word.
from-tomorrow = This applies from the next day.

## Groups and rankings

admins-only = Only admins can change this group's settings.
admin-unknown = I could not check who the admins are. Please try again.
not-yours-to-give-up = Only whoever started this word, or an admin, can give it up. After five idle minutes anyone can.
abandoned = This word has been idle for a while, so anyone may /giveup.
wait = You missed: wait { $seconds } s, or until someone else guesses.
win-streak = Wins in a row: { $streak } (best { $best }).
points = Points: { $points }.
top-week = This week
top-all-time = All time
top-line = { $rank }. { $name } - { $points }
top-empty = No points yet.

## The daily word

daily = The daily word for { $date }.
daily-no-hints = The daily word has no hints.
daily-done = You have played today's word. The next one comes within { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }.
daily-streak = Daily streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    } (best { $best }).
# $result is a date, a mark and colored squares.
daily-share = Hangman { $result } @{ $bot }

## Challenges and inline games

challenge-usage = Send your word, with a clue if you like: /challenge otter - swims in rivers
challenge-friend = Your challenge is ready. For a friend:
challenge-group = For a group:
too-many-challenges = You have reached the limit of { $limit } challenges a day. Try again tomorrow.
word-refused = That word cannot be played: { $reason }. /pack chooses the alphabet.
clue-too-long = A clue has at most { $limit } characters.
clue-has-link = A clue may hold no link or mention.
link-dead = That link no longer works. Ask for a new one.
setter-cannot-play = You set this word, so you cannot guess it.
challenges-are-off = This group's admins have turned challenges off.
challenge-played = This challenge has been opened here already.
set-by = Word set by { $name }.
set-by-and-told = Word set by { $name }, who will be told the result.
challenge-won = { $name } found your word { $word }, with { $misses ->
        [one] { $misses } wrong guess
       *[other] { $misses } wrong guesses
    }.
challenge-lost = { $name } did not find your word { $word }.
challenge-lost-group = A group did not find your word { $word }.
inline-random = Play Hangman with a random word
inline-own = Let them guess: { $word }
inline-expired = This game has expired. Post a new one.

## Word lists: reading them

list-usage =
    Send a .txt, .csv, .tsv or .xlsx file, or type a name with one word a line below it:

    /list Week 3
    otter - swims in rivers
    ice cream - cold and sweet
file-wrong-type = I read word lists from .txt, .csv, .tsv and .xlsx files. Please save it as one of those.
file-too-big = That file is over the limit of { $limit } MiB.
# The limit in thousands: 5 makes 5,000.
file-too-many-words = That list is over the limit of { $thousands },000 words. Please split it.
file-not-utf8 = I cannot read that file's encoding. Please save it as UTF-8 (in Excel: "CSV UTF-8").
file-unpacks-too-big = That workbook unpacks to far more than a word list needs. Please copy the words to a new one.
file-not-a-workbook = I cannot open that as an .xlsx workbook. Please save it again as .xlsx with no password, or as CSV.
file-not-fetched = I could not download that file. Please send it again.
file-dropped = I could not get through that file. Please copy the words to a new one, or send them as text.
too-many-lists = You have reached the limit of { $limit } lists. /lists replaces or deletes one.
lists-too-big = Your lists would be over the limit of { $limit } MiB in all. /lists replaces or deletes one.
list-empty = I found no word to play in that list.
skipped = Skipped line { $line } ({ $text }): { $reason }.
skipped-in-file = Lines skipped: { $count }. The file below has each one and why.
unread-columns = Only the columns of the word and the clue were read.
unread-sheets = Only one sheet of the workbook was read.
clues-first = The clues seem to come first, so the words were taken from the second column.
reason-title = it looks like a title
reason-header = it looks like a header
reason-no-word = it has no word
reason-too-short = a word needs at least 2 letters
reason-too-long = a word has at most { $limit } letters
reason-no-key = no key reveals "{ $character }"
reason-clue-too-long = a clue has at most { $limit } characters
reason-duplicate = it repeats line { $line }

## Word lists: the owner

list-summary = { $list }: { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
list-alphabet = Alphabet: { $alphabet }
list-link = The link for your class (/report shows their progress):
no-lists = You have no lists yet. /list makes one.
your-lists = Your lists:
list-gone = That list no longer exists.
list-replace = Send the new words for { $list } now, as a file or as a message with one word a line. The link and the pupils stay.
list-revoked = The old link no longer works. Pupils who have joined stay in the class.
list-delete-ask = Delete { $list }, with its link and all its pupils' results? This cannot be undone.
list-deleted = { $list } is deleted.
no-pupils = Nobody has joined yet.
pupils-choose = The pupils of { $list }. Tap one to remove them.
pupil-remove-ask = Remove { $name } and their results? They can join again unless you revoke the link.
pupil-removed = Removed.
key-replace = Replace words
key-revoke = Revoke link
key-pupils = Pupils
key-delete-list = Delete list
key-delete = Delete
key-remove = Remove
key-more = More
key-back = Back
key-cancel = Cancel
report-pupil = { $name }: { $solved }/{ $count } solved, { $losses } lost
report-most-missed = Most missed:
report-word = { $word } - lost: { $losses }, wrong guesses: { $misses }
report-cut = The rest is in the file below.
report-dropped = I could not finish that report. Try one list at a time: /report and its name.
# A heading in the CSV.
report-column = { $name ->
        [list] List
        [pupil] Pupil
        [words] Words in list
        [played] Words played
        [solved] Words solved
        [lost] Games lost
        [misses] Wrong guesses
       *[seen] Last active
    }

## Word lists: the pupil

class-invitation =
    { $owner } invites you to play { $list } ({ $count ->
        [one] { $count } word
       *[other] { $count } words
    }).
    If you join, { $owner } will see your name and your results on this list.
key-join = Join
class-joined = You have joined { $list }. /new gives the next word; /stop leaves, and keeps your progress.
class-word = A word from your class list. /stop leaves it.
class-progress = Solved so far: { $solved } of { $count }.
class-done = You have solved the whole list! Open its link to go round again.
class-gone = That list is no longer open to you.
stopped = Stopped, and your progress is kept. Open it again to go on where you left off.
nothing-to-stop = There is nothing to leave. /giveup ends an ordinary word.

## Review

review-due = { $count ->
        [one] { $count } word is
       *[other] { $count } words are
    } due for review.
review-word = A word that you lost before. /stop leaves the review.
review-empty = Words that you lose will come back here.
review-next = The next one is due within { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }.
review-passed = It comes back in { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
review-failed = It comes back in ten minutes.
review-learned = Learned! It will not come back.
review-done = That is all your reviews for now.

## Privacy

privacy =
    What I store, and for how long:
    • Each chat's settings, score and latest game; your Telegram id, name and points in groups; your lists and review words: until you erase them.
    • Moves: 14 days.
    • Pupils' results: 12 months. Only the list's owner sees them.
    • Challenges: 90 days. Words typed for an inline game: 1 day, or 90 days once it is played.
    Other talk in a group is never stored. /forget erases all about you at once; backups made earlier are up to whoever runs this bot.
forget-ask = Erase all about you? Your games, score, points in every group, lists, class results and challenges will be gone for good.
forget-not-yours = That key is for whoever asked. Send /forget to get your own.
forget-anonymous = Send /forget in your own name, or in a private chat with me.
forgotten = Done. All about you is erased.
bug = This game's id is { $id }. Send it to whoever runs this bot, with what went wrong. Its moves are kept for 14 days.
bug-no-game = There is no game to report yet.
