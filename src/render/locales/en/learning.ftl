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
my-words = Your words: { $new } new, { $learning } learning, { $known } known. Tap one to remove it.
word-new = 🌱 { $word } - new
word-learning = 🌿 { $word } - learning
word-known = 🌳 { $word } - known
learn = Which language do you want to learn? After each word I will tell you what it means.
# $language is a language's own name for itself, such as Deutsch. Word the sentence so that it needs no ending.
learning = Your words are now in { $language }. For beginners' words, choose level A1 in the settings.
