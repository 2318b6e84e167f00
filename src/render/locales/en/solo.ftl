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
        [first] 🐣 First word
        [flawless] 💎 Flawless
        [close] 😅 Close call
        [long] 🦒 Long word
        [leap] 🔮 Mind reader
        [sharper] 🤖 Sharp
        [evil] 😈 Tamer
        [five] 🔥 On a roll
        [twenty] 🚀 Unstoppable
        [hundred] 💯 Century
        [week] 📅 Full week
        [month] 🏆 Full month
        [languages] 🌍 Traveler
        [rival] 🤺 Challenger
       *[known] 🌳 Rooted
    }
badge-goal = { $name ->
        [first] win a word
        [flawless] win with no miss and no help
        [close] win on your last guess
        [long] win 10 letters or more with no help
        [leap] name a word that is still half hidden
        [sharper] beat the computer
        [evil] win on the evil level
        [five] 5 wins in a row
        [twenty] 20 wins in a row
        [hundred] win 100 words
        [week] a daily streak of 7
        [month] a daily streak of 30
        [languages] win in 3 languages
        [rival] solve a friend's word
       *[known] review a word until you know it
    }

## Challenges and inline games

challenge-friend = Send this link to a friend:
challenge-group = Or play it in a group:
challenge-ask =
    Tap a word for your friend to guess, or type your own, with a clue if you like:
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
badges-earned = New badges! { $badges }
challenge-unknown-word = I don't know the word { $word }. Send it as it is, or type it again.
key-send = Send
league-how = Play it in private. Add your result once, and the next ones come by themselves. No spoilers!
table-week = This week (a point for each guess left)
table-winner = 🏆 Last week's winner: { $names }
key-leave-league = Leave
league-joined = You have joined this group's league. Your daily results will show here by themselves, until you tap Leave.
league-in-already = You are in the league already. Your result shows here once you have played.
league-left = Your results no longer show here.
too-many-leagues = You can be in { $limit } leagues at most. Leave another one first.
daily-better = Better than { $percent }% of players
daily-equal = The same as { $percent }% of players
daily-not-yet = ⏳ Not played yet
key-compare = Compare with { $name }
friend-asked = I have asked { $name }. If the answer is yes, you will see each other's daily results.
friend-asks = { $name } played from your link, and would like to compare daily results with you.
key-accept-friend = Accept
key-decline-friend = No, thanks
friend-accepted = You and { $name } now see each other's daily results.
key-stop-comparing = Stop comparing
friend-stop-whom = Stop comparing with whom?
friend-stopped = You and { $name } no longer see each other's results.
friend-is-full = { $name } has no room for more friends right now.
too-many-friends = You can compare with { $limit } friends at most, counting those you have asked.
