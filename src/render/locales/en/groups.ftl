## Groups and rankings

admins-only = Only admins can do that here.
admin-unknown = I could not check who the admins are. Please try again.
not-yours-to-give-up = Others are playing this word. An admin can give it up, or anyone after five quiet minutes.
abandoned = This word has been idle for a while, so anyone may /giveup.
# This and the next are toasts, of 40 characters at most.
wait = You missed: wait { $seconds } s.
sit-out = Let the others try, or wait { $seconds } s.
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
table-daily = I will post the daily table every day at { $time }. /daily off stops that.
table-off = I will no longer post the daily table by myself.
key-add-result = Add my result

## Matches

# The options race, turns and together can be typed as `style` names them, and teams as `key-teams` does.
match-usage = Try /match 10 race 60s teams. It takes 2 to 30 words; race, turns, together or explain; and 15s to 300s a word.
# One word each, as it can also be typed after /match.
style = { $name ->
        [turns] Turns
        [together] Together
        [explain] Explain
       *[race] Race
    }
style-help = { $name ->
        [turns] Take turns on one board. A hit keeps your turn.
        [together] One board, and anyone can guess. Each letter you reveal is a point.
        [explain] Take turns to explain a word in the chat, while the others guess it.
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
not-your-turn = It is { $name }'s turn.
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
race-lost = Out of guesses.
your-board = Your board:
match-stopped = The match was stopped.
match-deserted = Nobody is guessing, so the match is over.
winner = 🏆 Winner: { $name }
no-winner = No winner this time.
won-on-time = With equal points, the faster one wins.
# $why is a refusal, and $command what does the same as the button. Together they have 200 characters at most.
for-anonymous-admins = { $why } Anonymous admin? Type { $command }
key-leave-match = Leave
left-match = You have left the match.
not-in-match = You are not in this match.
start-not-yet = Others may still want to join. Whoever set this up, or an admin, can start now; anyone can in { $seconds } s.
stop-vote = { $name } votes to stop the match. Votes so far: { $votes }. Send /stop if you agree.
turn-next = Next: { $name }
explainer = Explainer: { $name }
key-my-word = My word
my-word =
    Your word: { $word }
    Explain it in the chat, without saying it.
    { $meaning }
not-your-word = { $name } explains. You guess!
explainer-cannot-guess = You explain this one. Tap My word.
explain-no-hints = No hints here. Ask whoever is explaining!
race-double = Solve it before the clue shows for double points.
team-words = { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
won-by-best-player = With equal words, the team with the best players wins.
evening-wins = Wins tonight: { $wins }
host-results = How the match on { $list } went:
host-player = { $name }: { $found }/{ $count } found, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
host-most-missed = Most missed:
host-word = • { $word } - found by { $found } of { $count }, { $misses ->
        [one] { $misses } wrong guess
       *[other] { $misses } wrong guesses
    }
