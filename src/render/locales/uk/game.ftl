opening = У слові { $letters ->
        [one] { $letters } літера
        [few] { $letters } літери
        [many] { $letters } літер
       *[other] { $letters } літер
    }.
hit = Так, літера { $letter } трапляється { $times ->
        [one] { $times } раз
        [few] { $times } рази
        [many] { $times } разів
       *[other] { $times } разів
    }.
miss = Літери { $letter } немає.
wrong-word = Ні, це не { $word }.
repeated = Уже було: { $letter }.
wrong-length = У слові { $letters ->
        [one] { $letters } літера
        [few] { $letters } літери
        [many] { $letters } літер
       *[other] { $letters } літер
    } — ця спроба не рахується.
not-a-guess = Введи літеру від «{ $first }» до «{ $last }», усе слово або ?.
won = Відгадано: { $word }! Помилок: { $misses }.
hanged = Гру програно. Було загадано слово { $word }.
gave-up = Ти здаєшся. Було загадано слово { $word }.
hint-one = У списку лишилося тільки одне можливе слово.
hint-many = У списку ще { $count ->
        [one] { $count } можливе слово
        [few] { $count } можливі слова
        [many] { $count } можливих слів
       *[other] { $count } можливих слів
    }. Найчастіше в них є літери: { $letters }.
score = Перемог: { $won }, поразок: { $lost }.
seed-set = Вибрано порядок слів № { $seed }.
bad-seed = Введи число від 0 до 999999999.
cancelled = Скасовано.
label-word = Слово:
label-missed = помилки:
label-lives = лишилося помилок:
none-missed = немає
console-title = == { $game } ==
name-hangman = Шибениця
name-gentle = Відгадай слово
console-greeting = Відгадай слово по літерах; { $misses ->
        [one] { $misses } помилка
        [few] { $misses } помилки
        [many] { $misses } помилок
       *[other] { $misses } помилок
    } — і гру програно.
console-menu = 1) нове слово  2) порядок слів  3) рахунок  4) вихід
console-bad-choice = Вибери число від 1 до 4.
console-bye = Бувай!
prompt-choice = вибір>
prompt-seed = номер порядку (від 0 до 999999999)>
prompt-guess = літера, усе слово, ? — підказка, порожній рядок — здатися>
console-commands = Будь-якої миті: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Відгадай слово по літерах; { $misses ->
        [one] { $misses } помилка
        [few] { $misses } помилки
        [many] { $misses } помилок
       *[other] { $misses } помилок
    } — і гру закінчено.
keys-playing = літера: хід   ?: підказка   !: опис   Enter: здатися   Esc: вихід
keys-over = Enter: наступне слово   Esc: вихід
keys-finished = Це було останнє слово. Enter: показати рахунок
keys-again = Натисни Enter ще раз, щоб здатися.
named = { $name }: { $sentence }
out-of-guesses = Спроби закінчилися. Було загадано слово { $word }.
word-topic = Тема: { $topic }
word-of = Слово { $number }/{ $count }
word-language = Мова: { $language }
asked-for-clue = { $name } відкриває опис.
hint-revealed = Підказка: у слові є літера { $letter }.
hint-likeliest = Найімовірніше, є літера { $letter }.
hint-last = Лишилася тільки одна літера. Вона за тобою!
small-talk = Нічого страшного! Назви літеру або все слово.
cannot-be = Слово { $word } не підходить за літерами, тож ця спроба не рахується.
solver-beaten = Комп’ютер переможено!
points-earned = +{ $points ->
        [one] { $points } бал
        [few] { $points } бали
        [many] { $points } балів
       *[other] { $points } балів
    } (усього { $total })
points-shared = Бали: { $gains }
clue = Опис: { $clue }
no-clue = Це слово не має опису.
meaning = Значення: { $clue }
part-of-speech = { $name ->
        [noun] іменник
        [verb] дієслово
        [adjective] прикметник
        [adverb] прислівник
        [pronoun] займенник
        [preposition] прийменник
        [conjunction] сполучник
       *[number] числівник
    }
evil = Підступний рівень: я весь час змінюю слово, щоб тебе заплутати.
evil-no-clue = На підступному рівні опису немає: слово ще не вибрано.
key-clue = Опис
key-hint = Підказка
key-give-up = Здатися
key-next = Наступне слово
tap-again = Натисни ще раз, щоб здатися.
old-game = Ця гра вже закінчилася.
old-key = Ця кнопка більше не працює.
no-game = Зараз гри немає. Хочеш нове слово?
already-running = У тебе вже є слово: /new
finish-first = Спершу дограй це слово, а потім спробуй знову.
set-aside = Твоє слово на тебе зачекає.
is-aside = Те слово чекає, доки ти дограєш це.
back-to-word = Повертаємося до твого слова.
stopped = Прогрес збережено. Відкрий знову, щоб продовжити з того самого місця.
nothing-to-stop = Немає чого зупиняти. Щоб здатися, надішли /giveup.
type-the-word = Напиши все слово: { $letters ->
        [one] { $letters } літера
        [few] { $letters } літери
        [many] { $letters } літер
       *[other] { $letters } літер
    }, одна спроба.
whole-word = Напиши слово повністю. Спроба в тебе ще є.
one-try-no-hints = Тут без підказок: напиши слово.
wrong-answer = Ні, не { $typed }. Правильна відповідь: { $word }.
key-skip = Пропустити
told-blank = пропуск
told-blanks = { $count ->
        [one] { $count } пропуск
        [few] { $count } пропуски
       *[other] { $count } пропусків
    }
told-space = пробіл
told-hyphen = дефіс
