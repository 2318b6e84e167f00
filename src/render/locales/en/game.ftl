# The first two sections are fixed to the byte by the golden sessions.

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
solver-beaten = You beat the computer!
points-earned = +{ $points ->
        [one] { $points } point
       *[other] { $points } points
    } ({ $total } in all)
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
       *[number] number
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
stopped = Stopped. Open it again to go on where you left off.
nothing-to-stop = There is nothing to stop. /giveup ends a word.
type-the-word = Type the whole word: { $letters ->
        [one] { $letters } letter
       *[other] { $letters } letters
    }, one try.
whole-word = Type the whole word. You have not used your try.
one-try-no-hints = No hints here: type the word.
wrong-answer = Not { $typed } - the word was { $word }.
key-skip = Skip
told-blank = blank
told-blanks = { $count } blanks
told-space = space
told-hyphen = hyphen
