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
        [dictation] Dictation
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
report-not-started = Not started: { $names }
report-late = Late: { $names }
report-most-missed = Most missed, to teach again:
report-word = • { $word } - missed by { $missed } of { $tried }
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
        [finished] Finished
        [left] Left the class
       *[seen] Last active
    }
work-status = { $name ->
        [new] not started
        [begun] not finished
        [late] late
        [begun-late] late, not finished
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
will-be-seen = If you join, { $teachers } will see and keep your name and your results there, and nothing else.
key-join = Join
list-joined = You have joined { $list }. /stop takes a break, and keeps your progress.
class-joined = You have joined { $class }! Your homework will come here.
class-full = That class is full: it has { $limit } pupils.
key-leave = Leave a class
leave-choose = Which one do you want to leave? Its teacher keeps your results so far.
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
test-intro = This is a test. Type each word once, with its accents. You will see your score at the end.
test-intro-lenient = This is a test. Type each word once; accents do not count. You will see your score at the end.
test-done = That was the last word!
test-score = You got { $right } of { $count } right.
answer-wrong = ❌ { $word } (you typed { $typed })
one-more-try = { $why } You have one more try.
free-try = { $why } It was free, so try again.
near-form = That is another form of it.
near-missing-article = Nearly! Add its article.
near-added-article = Nearly! Check the small word in front.
near-gap = Nearly! Check spaces, hyphens and apostrophes.
near-letter = Type the whole word.
near-slip = Nearly! One letter is off.
near-given = You have used that word already, and there is another.
key-in-15-minutes = In 15 minutes
work-due-soon = { $kind }, due in { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
work-moved = The deadline has changed: { $title }
deadline-everywhere = I don't know your time zone, so I wait until that time has passed everywhere.
key-set-zone = Set my time zone
key-check-answers = Check answers
key-show-answers = Show answers
answers-shown = Whoever has finished { $title } now gets the answers.
check-answers = These were marked wrong. Tap one to accept it for everyone, and again to take that back.
no-wrong-answers = Nobody has typed a wrong answer.
wrong-answer-key = { $typed } for { $word } ×{ $count }
answers-later = You will get the answers when the test is over for everyone.
answers-of = Here are the answers to { $title }.
finish-test-first = These words are in your test. Finish that first.
key-back-to-test = Back to the test
pupil-left = { $name } (left)
report-pupil-test = { $name }: { $right }/{ $count }
report-erased = A pupil erased their data on { $date }, and their marks with it.
older-work-cut = Older homework is left out. Ask for one class or list: /report and its name.
mean-of-tests = Mean of the tests
class-mean = Whole class
overview-title = words right first time
mark-accepted = accepted
key-study = Study
