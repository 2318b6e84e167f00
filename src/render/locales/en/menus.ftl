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
        [learn] Learn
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
teach = Make a list of words, and give it to a class as practice or as a test. I mark it for you.

## Settings. A value can be typed as it is shown here.

# Each setting has its name, what its page asks, and its line in /help.
setting-pack = Words
setting-pack-prompt = Which language should the words be in?
setting-pack-help = the language of the words
setting-lang = I speak
setting-lang-prompt = Which language should I speak?
setting-lang-help = the language I speak
setting-topic = Topic
setting-topic-prompt = Choose one.
setting-topic-help = words of one topic
setting-level = Level
setting-level-prompt = A1, A2 and B1 are for learners, and A1 comes first. On evil I dodge your guesses.
setting-level-help = easier or harder words
setting-length = Length
setting-length-prompt = Choose one.
setting-length-help = the length of the words
setting-misses = Misses allowed
setting-misses-prompt = Choose one.
setting-misses-help = the wrong guesses allowed
setting-drawing = Drawing
setting-drawing-prompt = Choose one. "None" is for screen readers.
setting-drawing-help = change the picture
setting-remind = Reminder
setting-remind-prompt = When should I remind you? For another time, type it: 18:30
setting-remind-help = a daily reminder
setting-timezone = Time zone
setting-timezone-prompt = Choose one, or tell me your time: /timezone 14:30
setting-timezone-help = when your day starts
setting-seed = Word order
setting-seed-prompt = /seed 7 gives the same words every time, and no points.
setting-seed-help = the same words in the same order
setting-challenges = Challenges
setting-challenges-prompt = Choose one.
setting-challenges-help = allow or forbid challenges
setting-is = { $setting }: { $value }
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
        [none] none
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
        [talk] talk
        [movement] movement
        [money] money
        [numbers] numbers
        [colors] colors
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
and-more = and { $count } more
key-delete = Delete
key-remove = Remove
key-more = More
key-back = Back
key-cancel = Cancel
removed = Removed.
key-previous = Previous
