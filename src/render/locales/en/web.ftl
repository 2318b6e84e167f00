## The page in a browser

web-come-by-telegram = To play, open the bot in Telegram and tap the button beside the message box.
web-come-by-link = To play, open the whole link that "hangman web" has printed.
web-needs-script = Turn on JavaScript to play.
web-stale = This page has been open too long. Close it, and open it again from Telegram.
web-blocked = You cannot play here.
web-too-large = That is too large. A list takes 1 MiB of text, or a document of 10 MiB.
web-too-fast = Slow down a little, and try again.
web-lost = No connection. Trying again…
web-found = Connected again.
web-go-on = Continue
web-to-the-game = Back to the game
web-letters = Letters
web-hit = in the word
web-miss = not in the word
web-whole-word = Type the whole word
web-your-answer = Type here
web-command = Or type a command
web-send = Send
web-words = word - clue
web-choose-file = Choose or drop a file
web-file = Get the file
web-file-of-kind = { $kind } file
web-file-sent = I am sending it to our chat.
web-no-links = (Links work only with the bot in Telegram.)
