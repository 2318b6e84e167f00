# The source of the other languages' files. The first two sections are fixed to the byte by the golden sessions.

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

console-title = == { $game } ==
# The game's name. The second goes with the snowman and the flower, and must not speak of hanging.
name-hangman = Hangman
name-gentle = Guess the Word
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

console-commands = At any prompt: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
# With the snowman or the flower.
console-greeting-gentle = Guess the word a letter at a time; { $misses ->
        [one] { $misses } wrong guess
       *[other] { $misses } wrong guesses
    } and you lose it.
keys-playing = letter: guess   ?: hint   !: clue   Enter: give up   Esc: quit
keys-over = Enter: next word   Esc: quit
keys-finished = That was the last word. Enter: see the score
keys-again = Press Enter again to give up.

## The board

# A player's name beside any sentence.
named = { $name }: { $sentence }
# A loss with the snowman or the flower.
out-of-guesses = Out of guesses - the word was { $word }.
word-topic = Topic: { $topic }
word-of = Word { $number }/{ $count }
word-language = Language: { $language }
asked-for-clue = { $name } asked for the clue.
hint-revealed = Hint: it has { $letter }.
hint-likeliest = Hint - { $letter } is the likeliest letter.
hint-last = Only one letter is left. That one is yours!
small-talk = No harm done! Try a letter or the whole word.
cannot-be = { $word } does not fit the letters so far, so that was free.
other-form = That is another form of it, so it was free. Try again.
solver-beaten = You beat the computer, which makes { $misses ->
        [one] { $misses } wrong guess
       *[other] { $misses } wrong guesses
    } on this word.
solver-matched = You did as well as the computer.
solver-better = The computer gets it with { $misses ->
        [0] no wrong guess
        [one] { $misses } wrong guess
       *[other] { $misses } wrong guesses
    }.
points-earned = +{ $points ->
        [one] { $points } point
       *[other] { $points } points
    } ({ $total } in all)
points-had-help = No points after a hint or clue.
points-none = No points for this word.
points-shared = Points: { $gains }
clue = Clue: { $clue }
no-clue = This word has no clue.
meaning = Meaning: { $clue }
part-of-speech = { $name ->
        [noun] noun
        [verb] verb
        [adjective] adjective
        [adverb] adverb
        [pronoun] pronoun
        [preposition] preposition
        [conjunction] conjunction
        [number] number
       *[phrase] phrase
    }
evil = Evil level: I keep changing my word to dodge your guesses.
evil-no-clue = No clue on the evil level: I have not picked a word yet.
# A clue says what the word means, and a hint gives a letter. Their labels must be easy to tell apart.
key-clue = Clue
key-hint = Hint
key-give-up = Give up
key-next = Next word
tap-again = Tap again to give up.
old-game = That game is over.
old-key = That button no longer works.
no-game = No word is running. Want a new one?
already-running = You have a word going. /new shows it.
finish-first = Finish this word first, then try again.
set-aside = Your word will wait for you.
is-aside = That word is waiting until this one is over.
back-to-word = Back to your word.

## Commands

welcome =
    Welcome to { $game }! Find the word: tap a letter, or type it.
    The menu has a daily word, games with friends and more.
welcome-group =
    Welcome to { $game }! Everyone guesses the same word.
    Tap a letter, or reply to the board.
help =
    Find the word before your guesses run out. Tap a letter, or type a letter or the whole word.
    Type @{ $bot } in any other chat to play there.
help-group =
    Find the word together. Tap a letter, or reply to the board.
    Each letter you reveal is 1 point, finishing adds 2, and a miss costs 1. Ask for a hint or clue, and the word earns you nothing.
help-line = /{ $name } - { $description }
help-more = /help all lists the rest.
unknown-command = I don't know that command. Try /menu or /help.
private-only = That works in a private chat with me: @{ $bot }
groups-only = That works in groups.
flooded = Slow down a little! I will listen again once I have caught up.
failed = Sorry, something went wrong, so that did not count. Please try again.
chat-restarted = Sorry, I could not read this chat's saved game. Its score and settings start afresh.
# A command's line in the menu and in /help.
command = { $name ->
        [menu] everything in one place
        [new] the next word
        [play] back to ordinary words
        [guess] guess a letter or the word
        [hint] help with a letter
        [clue] what the word means
        [giveup] give up and see the word
        [stop] leave what you are playing
        [daily] the word of the day
        [challenge] set a word for a friend
        [guessme] I guess your word
        [match] a match of several words
        [score] wins and losses
        [top] points and rankings
        [stats] your record and badges
        [learn] learn another language
        [review] practice your tricky words
        [mywords] your review words
        [homework] your homework
        [teach] for teachers
        [list] make a word list
        [lists] your word lists
        [class] make a class
        [classes] your classes
        [report] how your pupils are doing
        [settings] all settings
        [pack] the language of the words
        [lang] the language I speak
        [topic] words of one topic
        [level] easier or harder words
        [length] the length of the words
        [misses] the wrong guesses allowed
        [drawing] change the picture
        [remind] a daily reminder
        [timezone] when your day starts
        [seed] the same words in the same order
        [challenges] allow or forbid challenges
        [here] keep me to this topic
        [bench] shut someone out for a day
        [privacy] what I store
        [forget] erase all your data
        [bug] this game's id, for a bug report
       *[help] how to play
    }

## The menu

menu = What would you like to do?
# A button that does what a command does. Two stand side by side on a phone, so keep them short.
key-command = { $name ->
        [menu] Menu
        [new] New word
        [play] Play
        [daily] Daily word
        [challenge] Challenge
        [guessme] Guess my word
        [match] Match
        [top] Rankings
        [stats] Stats
        [learn] Learn a language
        [review] Review
        [mywords] My words
        [homework] Homework
        [teach] Teach
        [list] New list
        [lists] My lists
        [class] New class
        [classes] My classes
        [report] Report
        [settings] Settings
       *[help] Help
    }
learn = Which language do you want to learn? After each word I will tell you what it means.
# $language is a language's own name for itself, such as Deutsch. Word the sentence so that it needs no ending.
learning = Your words are now in { $language }. For beginners' words, choose level A1 in the settings.
teach = Make a list of words, and give it to a class as practice or as a test. I mark it for you.

## Settings. A value can be typed as it is shown here.

setting = { $name ->
        [pack] Words
        [lang] I speak
        [topic] Topic
        [level] Level
        [length] Length
        [misses] Misses allowed
        [drawing] Drawing
        [remind] Reminder
        [timezone] Time zone
        [seed] Word order
       *[challenges] Challenges
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] Which language should the words be in?
        [lang] Which language should I speak?
        [level] A1, A2 and B1 are for learners, and A1 comes first. On evil I dodge your guesses.
        [remind] When should I remind you? For another time, type it: /remind 18:30
        [timezone] Choose one, or tell me your time: /timezone 14:30
        [seed] /seed 7 gives the same words every time, and no points.
       *[other] Choose one.
    }
value = { $name ->
        [classic] classic
        [easy] easy
        [normal] normal
        [hard] hard
        [evil] evil
        [a1] A1
        [a2] A2
        [b1] B1
        [gallows] gallows
        [snowman] snowman
        [flower] flower
        [now] this time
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
bad-reminder = Type a time such as 19:00, or "off".
your-clock = I think it is { $time } for you now. If not, set /timezone.
bad-timezone = I don't know that one. Tell me your time (/timezone 14:30) or a big city near you.
no-topics = These words have no topics. /pack chooses others.
no-such-words = No word has that length, topic and level. Set one of the others to "any" first.
filter-cleared = No word here fits your length, topic and level, so I have reset them.
seed-random = Words now come in a random order.
from-next-word = This starts with the next word.
# After a change of time zone.
from-tomorrow = Your daily word follows it from tomorrow.

## Groups and rankings

admins-only = Only admins can do that here.
admin-unknown = I could not check who the admins are. Please try again.
not-yours-to-give-up = Others are playing this word. An admin can give it up, or anyone after five quiet minutes.
abandoned = This word has been idle for a while, so anyone may /giveup.
wait = You missed: wait { $seconds } s, or until someone else guesses.
sit-out = You have used your share of this word's lives. Let others guess, or wait for { $seconds } s of quiet.
win-streak = Wins in a row: { $streak } (best { $best }).
points = Points: { $points }.
top-week = This week
top-all-time = All time
top-both = This week and all time
top-line = { $rank }. { $name } - { $points }
top-empty = No points yet.
top-reset-ask = Delete this group's rankings? This cannot be undone.
top-reset = The rankings start again from zero.
greeting = Hello! I play { $game } with the whole group. Try one word together, or a match with a winner.
here-only = From now on I play only in this topic. /here off undoes that.
here-off = I play in every topic again.
other-topic = I play in another topic of this group.
bench-usage = Send /bench as a reply to the person that you want to shut out for a day.
benched = { $name } sits out for a day. Reply to them with /bench off to undo that.
unbenched = { $name } can play again.
you-are-benched = An admin has asked you to sit out for a day.
table-how = Play it in private, then add your result here. No spoilers!
table-daily = I will post the daily table every day at { $time }. /daily off stops that.
table-off = I will no longer post the daily table by myself.
table-play-first = Finish that day's word first: tap Play.
table-added = Your result is on the table.
key-add-result = Add my result

## Matches

# The options race, turns and together can be typed as `style` names them, and teams as `key-teams` does.
match-usage = Try /match 10 race 60s teams. It takes 2 to 30 words; race, turns or together; and 15s to 300s a word.
# One word each, as it can also be typed after /match.
style = { $name ->
        [turns] Turns
        [together] Together
       *[race] Race
    }
style-help = { $name ->
        [turns] Take turns on one board. A hit keeps your turn.
        [together] One board, and anyone can guess. Each letter you reveal is a point.
       *[race] Everyone gets the same word, and only you see your letters. Fewest misses wins.
    }
# $pace is match-time or match-turn-time.
match-summary = 🏁 { $style }: { $count ->
        [one] { $count } word
       *[other] { $count } words
    }, { $pace }
match-time = { $seconds } s each
match-turn-time = 20 s a turn
match-host = { $name } hosts, with the words of { $list }.
lobby-empty = Tap Join to play. You can also join later, just by guessing.
lobby-players = Playing: { $names }
and-more = and { $count } more
key-seconds = { $seconds }s
key-teams = Teams
key-my-board = My board
key-rematch = Rematch
team = { $number ->
        [0] 🦊 Foxes
       *[other] 🦉 Owls
    }
joined-match = You are in!
joined-team = You are in! Your team: { $team }
lobby-gone = That match is no longer open. /match sets up a new one.
lobby-is-open = A new match is being set up below. Join that one!
lobby-not-yours = Only whoever set up this match, or an admin, can change it.
host-only = Only { $name } can start a match on this list.
host-cannot-play = You are the host, so you cannot play.
needs-a-player = Someone has to join first.
word-in-play = Others are playing a word. Finish it first, or ask an admin to start.
match-is-on = A match is on. Guess a letter to join it!
match-anonymous = Join in your own name to play.
match-no-hints = A match has no hints. The clue comes by itself.
match-no-giving-up = A match's words cannot be given up. /stop ends the match.
not-yours-to-stop = Only whoever set up this match, or an admin, can stop it.
time-left = ⏱ { $seconds } s left
time-up = Time is up - the word was { $word }.
word-was = The word was { $word }.
next-word-soon = The next word is coming…
turn = Turn: { $name }
not-your-turn = Wait for your turn: { $name } is guessing.
turn-missed = { $name } ran out of time.
turn-dropped = { $name } is out until they tap again.
race-how = Tap letters. Only you see what you find.
race-by-keys = In a race, tap the letters. Typing would give the word away.
race-finished = ✅ Finished: { $names }
race-running = 🏃 Guessing: { $names }
race-out = ❌ Out of guesses: { $names }
race-won = You got it! +{ $points ->
        [one] { $points } point
       *[other] { $points } points
    }
race-lost = You are out of guesses. Wait for the next word.
your-board = Your board:
match-stopped = The match was stopped.
match-deserted = Nobody is guessing, so the match is over.
winner = 🏆 Winner: { $name }
no-winner = No winner this time.
won-on-time = With equal points, the faster one wins.

## The daily word

daily = The daily word for { $date }
daily-no-hints = The daily word has no hints.
daily-done = You have played today's word. The next one comes within { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }.
daily-streak = Daily streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    } (best { $best }).
daily-share = { $game }: the daily word for { $date } ({ $language })
daily-found = ✅ Solved with { $misses ->
        [one] { $misses } wrong guess
       *[other] { $misses } wrong guesses
    }
daily-not-found = ❌ Not solved
daily-share-streak = 🔥 Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
daily-share-link = Try it: { $link }
free-day-earned = Seven in a row! You can now miss a day and keep your streak.
free-days = Days you can miss and keep your streak: { $days }
key-share = Share
key-remind-me = Remind me every day
reminder = Time for a word?
reminder-streak = Keep your { $days }-day streak going!
# The command and the value stay as they are.
reminder-off = /remind off stops these.
reminder-last = This is my last reminder. /remind turns them back on.

## Statistics and badges

chart = Daily words by wrong guesses:
words-known = Review words: { $known } known, { $learning } still to learn.
badges = Badges: { $count } of { $all }
badges-next = Try next:
badge-earned = New badge! { $badge }
badge = { $name ->
        [first] 🐣 First word: win a word
        [flawless] 💎 Flawless: win with no miss and no help
        [close] 😅 Close call: win on your last guess
        [long] 🦒 Long word: win 10 letters or more with no help
        [leap] 🔮 Mind reader: name a word that is still half hidden
        [sharper] 🤖 Sharp: beat the computer
        [evil] 😈 Tamer: win on the evil level
        [five] 🔥 On a roll: 5 wins in a row
        [twenty] 🚀 Unstoppable: 20 wins in a row
        [hundred] 💯 Century: win 100 words
        [week] 📅 Full week: a daily streak of 7
        [month] 🏆 Full month: a daily streak of 30
        [languages] 🌍 Traveler: win in 3 languages
        [rival] 🤺 Challenger: solve a friend's word
       *[known] 🌳 Rooted: review a word until you know it
    }

## Challenges and inline games

challenge-friend = Send this link to a friend:
challenge-group = Or play it in a group:
challenge-ask =
    Which word should your friend guess? Add a clue if you like:
    otter - swims in rivers
challenge-word = Your word is { $word }.
challenge-invitation = Can you guess my word?
challenged-back = { $name } challenges you back!
challenge-sent = I have sent it to { $name }.
# The score between two friends: "You 2 : 1 Ann".
rivals = You { $yours } : { $theirs } { $name }
key-challenge-back = Challenge back
key-accept = Play
too-many-challenges = You have reached the limit of { $limit } challenges a day. Try again tomorrow.
word-refused = I can't play that word: { $reason }.
clue-too-long = A clue has at most { $limit } characters.
clue-has-link = A clue can't contain links or mentions.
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
inline-random = Play { $game } with a random word
inline-own = Let them guess: { $word }
inline-expired = This game has expired. Post a new one.

## Guess my word: the bot guesses

guessme-start = Think of a word ({ $language }), and I will guess it!
guessme-length = How many letters does it have?
guessme-guess = My guess: { $letter }
guessme-how = Tap each place that has it, then Done.
guessme-answered = I have that answer already.
guessme-won = I got it: { $word }
guessme-lost = You win! I am out of guesses.
guessme-ask = What was your word?
guessme-fair = { $word }! Well played.
guessme-other-length = Hmm, { $word } has { $letters ->
        [one] { $letters } letter
       *[other] { $letters } letters
    }, and you said { $said }.
guessme-not-there = Hmm, you said it has { $letter }, but { $word } does not.
guessme-is-there = Hmm, that does not match your answer for { $letter }. Its places in { $word }: { $places }.
key-done = Done
key-not-in-it = Not in it
key-undo = Undo
key-again = Play again

## Word lists: reading them

list-usage =
    Send me your words, one per line, each with a clue:

    otter - swims in rivers
    ice cream - cold and sweet

    Or send a .txt, .csv, .tsv or .xlsx file.
file-wrong-type = I read word lists from .txt, .csv, .tsv and .xlsx files. Please save it as one of those.
file-too-big = That is over the limit of { $limit } MiB.
# The limit in thousands: 5 makes 5,000.
file-too-many-words = That list is over the limit of { $thousands },000 words. Please split it.
file-not-utf8 = I cannot read that file's encoding. Please save it as UTF-8 (in Excel: "CSV UTF-8").
file-unpacks-too-big = That workbook holds far more than a word list needs. Please copy the words to a new one.
file-not-a-workbook = I cannot open that as an .xlsx workbook. Please save it again as .xlsx with no password, or as CSV.
file-not-a-list = That looks like a program's data, not a word list. Please send one word and its clue per line.
file-not-fetched = I could not download that file. Please send it again.
file-dropped = I could not get through that file. Please copy the words to a new one, or send them as text.
no-such-column = There is no column { $column }. Columns in this list: { $columns }.
too-many-lists = You have reached the limit of { $limit } lists. Delete one in /lists first.
lists-too-big = Your lists would be over the limit of { $limit } MiB in all. Delete one in /lists first.
list-empty = I found no word to play in that. Try again?
# $reason is one of reason-…, and $advice one of advice-….
skipped = Skipped line { $line } ({ $text }): { $reason }. { $advice }
joined = Line { $line } ({ $text }) repeats line { $first }, so I have joined them.
skipped-many = Lines skipped in all: { $count }.
unread-columns = I used one column for the word and one for the clue. You can choose others.
unread-sheets = I read only one sheet of the workbook.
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
results-dropped-many = At least { $count } results of your pupils would be lost.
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
list-add-played = Pupils have played this list, and new words count in their homework too. For a new week, make a new list.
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
key-delete = Delete
key-remove = Remove
key-more = More
key-back = Back
key-cancel = Cancel

## Classes: the teacher

class-name-ask = What is the class called?
class-made = { $class } is ready. Send your pupils this link. They join once, and get all their homework here:
class-share = Join { $class } for your word homework.
class-summary = { $class }: { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
class-link = The link to join:
no-classes = You have no classes yet.
your-classes = Your classes:
class-gone = That class no longer exists.
too-many-classes = You have reached the limit of { $limit } classes. Delete one in /classes first.
class-drawing = Your pupils see this drawing: { $drawing }
class-delete-ask = Delete { $class }, with its { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    } and its homework? This cannot be undone.
link-revoked = The old link no longer works. Pupils who have joined stay. The new one:
no-pupils = Nobody has joined yet.
pupils-choose = The pupils of { $class }. Tap one to rename or remove them.
pupil-page = { $name } has { $count ->
        [one] { $count } result
       *[other] { $count } results
    } here. Removing a pupil deletes their results. They can join again unless you revoke the link.
pupil-gone = That pupil is no longer here.
teacher-link = Whoever opens this link can teach { $class } with you, and see its results. Keep it from your pupils:
teacher-invitation = { $owner } invites you to teach { $class }. Its pupils will see your name.
co-teachers = Co-teachers: { $names }
too-many-teachers = That class has reached the limit of { $limit } co-teachers.
key-teachers = Co-teachers
key-drop-teachers = Remove all, and change the link
key-delete-class = Delete class
choose-list = Which list?
assign-class = Which class is { $list } for?
assign-kind =
    Practice is the game: words come back until they are won.
    In a test each word is typed once.
work-kind = { $name ->
        [test] Test
        [lenient] Test, accents optional
       *[practice] Practice
    }
assign-deadline = When is it due? You can also type a date, such as { $date }.
bad-date = Type a date within the next year, such as { $date }.
key-tomorrow = Tomorrow
key-in-a-week = In a week
key-no-deadline = No deadline
work-due = { $kind }, due { $date }
assigned = { $list } is set for { $class }.
assigned-and-told = I am telling { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }.
assigned-to-nobody = Nobody has joined yet. They will get it when they open this link:
assigned-already = You have just set that.
test-without-clues = Words with no clue: { $count }. Pupils cannot know them in a test, so add clues in /lists.
too-much-homework = This class has reached the limit of { $limit } pieces of homework. Remove an old one first.
class-homework = The homework of { $class }:
work-delete-ask = Delete the homework { $title }? The list itself stays.

## Reports

report-pupil = { $name }: { $right }/{ $count } first time
report-so-far = { $done } done so far
# $said is a pupil's name or report-pupil.
report-joined = { $said } (joined { $date })
report-not-started = Not started: { $names }
report-late = Late: { $names }
report-left = Pupils who have left: { $count }
report-most-missed = Most missed, to teach again:
report-word = • { $word } - missed by { $missed } of { $tried }
report-cut = The rest is in the report's files.
report-dropped = I could not finish that report. Try one class or list at a time: /report and its name.
report-not-found = I have nothing by that name. You have: { $names }.
deadline-passed = The deadline has passed.
gradebook-cut = only the first { $count } words are shown
# A heading in the CSV or the gradebook.
report-column = { $name ->
        [list] List
        [pupil] Pupil
        [words] Words in list
        [played] Words played
        [solved] Words solved
        [lost] Games lost
        [misses] Wrong guesses
        [first] Right first time
        [share] Score
        [class] Class
        [kind] Kind
        [due] Deadline
        [status] Status
        [joined] Joined
       *[seen] Last active
    }
work-status = { $name ->
        [new] not started
        [begun] not finished
        [late] late
       *[done] done
    }
# A cell of the gradebook: how a pupil's first try at a word went.
mark-right = right
mark-helped = with misses or a hint
mark-wrong = wrong

## Classes: the pupil

list-invitation = { $owner } invites you to play { $list } ({ $count ->
        [one] { $count } word
       *[other] { $count } words
    }).
class-invitation = { $owner } invites you to the class { $class }.
will-be-seen = If you join, { $teachers } will see your name and your results there, and nothing else.
key-join = Join
list-joined = You have joined { $list }. /stop takes a break, and keeps your progress.
class-joined = You have joined { $class }! Your homework will come here.
class-full = That class is full: it has { $limit } pupils.
key-leave = Leave a class
leave-choose = Which one do you want to leave? Its teacher will no longer see your results.
class-left = You have left { $class }.
your-homework = Your homework:
no-homework = There is no homework.
work-line = • { $title }: { $terms }. Done: { $done } of { $count }
work-set = New homework: { $title }, { $count ->
        [one] { $count } word
       *[other] { $count } words
    }.
work-reminder = Don't forget your homework: { $title }
key-start = Start
work-gone = That homework is no longer open.
practice-word = A word from your class list. /stop takes a break.
practice-progress = Solved so far: { $solved } of { $count }.
practice-done = You have solved the whole list! Well done.
test-intro = This is a test. Type each word once, with its accents. You will see the answers at the end.
test-intro-lenient = This is a test. Type each word once; accents do not count. You will see the answers at the end.
test-done = That was the last word!
test-score = You got { $right } of { $count } right.
answer-wrong = ❌ { $word } (you typed { $typed })
stopped = Stopped. Open it again to go on where you left off.
nothing-to-stop = There is nothing to stop. /giveup ends a word.

## Review

review-due = { $count ->
        [one] { $count } word is
       *[other] { $count } words are
    } due for review.
review-word = Review. /stop leaves it.
review-empty = Words that you lose or find hard will come back here.
# $when is in-hours or in-days.
review-next = The next one is due { $when }.
review-passed = It comes back { $when }.
review-failed = It comes back in a moment.
review-done = No more reviews for now.
in-hours = in { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }
in-days = in { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
type-the-word = Type the whole word: { $letters ->
        [one] { $letters } letter
       *[other] { $letters } letters
    }, one try.
whole-word = Type the whole word. You have not used your try.
one-try-no-hints = No hints here: type the word.
wrong-answer = Not { $typed } - the word was { $word }.
key-skip = Skip
my-words = Your words: { $new } new, { $learning } learning, { $known } known. Tap one to remove it.
word-new = 🌱 { $word } - new
word-learning = 🌿 { $word } - learning
word-known = 🌳 { $word } - known
removed = Removed.
key-previous = Previous

## Privacy

privacy =
    What I store, and for how long:
    • Each chat's settings, score and running games; your Telegram id, name and points in groups; your lists, classes, review words and scores against friends: until you erase them.
    • Moves: 14 days. Daily results shown in groups: 8 days.
    • Pupils' results: 12 months. Only their teachers see them.
    • Challenges: 90 days. The last file you sent: 1 day. Words typed for an inline game: 1 day, or 90 days once it is played.
    Other talk in a group is never stored. /forget erases all your data at once; backups made earlier are up to whoever runs this bot.
forget-ask = Erase all your data? Your games, points in every group, lists, classes and results will be gone for good.
forget-not-yours = That button is for whoever asked. Send /forget to get your own.
forget-anonymous = Send /forget in your own name, or in a private chat with me.
forgotten = Done. All your data is erased.
bug = This game's id is { $id }. Send it to whoever runs this bot, with what went wrong. Its moves are kept for 14 days.
bug-no-game = There is no game to report yet.
