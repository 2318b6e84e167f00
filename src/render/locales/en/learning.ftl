## Review

review-due = { $count ->
        [one] { $count } word is
       *[other] { $count } words are
    } due for review.
review-word = 🔁 Review
review-empty = No words yet. Those that you learn or lose will come back here.
# $when is due-tomorrow or in-days.
review-next = Nothing is due now. The next review is { $when }.
review-passed = It comes back { $when }.
review-failed = It comes back in a moment.
review-done = No more reviews for now.
in-days = in { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
my-words = Your words. Tap one to see its card.
my-words-new = 🌱 New
my-words-learning = 🌿 Learning
my-words-known = 🌳 Known
learn = Which language do you want to learn? A lesson takes ten minutes a day.
due-tomorrow = tomorrow
my-words-shelf = { $name }: { $new } new, { $learning } learning, { $known } known
other-words = Other words
export-how = In Anki, choose Import and pick this file.
learn-level =
    { $language }: where shall we start?
    A1 - I am new to it
    A2 - I know the basics
    B1 - I can hold a conversation
lesson-today = Today's lesson: { $name }
lesson-gone = That list is gone.
key-change-course = Change language or level
card-new = New word { $number }/{ $count }
card-example = Example: { $sentence }
card-how = Nothing to guess yet. Read the card, then tap Next.
key-next-card = Next
key-i-know-it = I know it
key-flag = Flag
word-flagged = Thanks! Flagged as wrong or unfit.
cards-done = Now let's play these words.
no-new-words = You have met every word here.
lesson-done = 🎉 Done for today!
lesson-progress = { $name }: { $done } of { $count } words
lesson-known = 🌳 Words you know well: { $count }
study-streak = 🔥 Study streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
key-five-more = Five more
key-keep-word = Keep this word
word-kept = It is in your words now.
lesson-waits = Today's lesson is ready.
key-listen = Listen
speech-failed = I can't send the sound right now. Try again later.
word-held = This word can wait until later.
key-learn-a-language = Learn a language
