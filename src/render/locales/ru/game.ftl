opening = Слово из { $letters ->
        [one] { $letters } буквы
        [few] { $letters } букв
        [many] { $letters } букв
       *[other] { $letters } букв
    }.
hit = Да, буква { $letter } встречается { $times ->
        [one] { $times } раз
        [few] { $times } раза
        [many] { $times } раз
       *[other] { $times } раз
    }.
miss = Буквы { $letter } нет.
wrong-word = Нет, это не { $word }.
repeated = Уже было: { $letter }.
wrong-length = В слове { $letters ->
        [one] { $letters } буква
        [few] { $letters } буквы
        [many] { $letters } букв
       *[other] { $letters } букв
    } — эта попытка не в счёт.
not-a-guess = Введи букву от «{ $first }» до «{ $last }», всё слово или ?.
won = Угадано: { $word }! Ошибок: { $misses }.
hanged = Игра проиграна. Было загадано слово { $word }.
gave-up = Ты сдаёшься. Было загадано слово { $word }.
hint-one = В списке осталось только одно подходящее слово.
hint-many = В списке ещё { $count ->
        [one] { $count } подходящее слово
        [few] { $count } подходящих слова
        [many] { $count } подходящих слов
       *[other] { $count } подходящих слов
    }. Чаще всего в них есть буквы: { $letters }.
score = Побед: { $won }, поражений: { $lost }.
seed-set = Выбран порядок слов № { $seed }.
bad-seed = Введи число от 0 до 999999999.
cancelled = Отменено.
label-word = Слово:
label-missed = ошибки:
label-lives = осталось ошибок:
none-missed = нет
console-title = == { $game } ==
name-hangman = Виселица
name-gentle = Угадай слово
console-greeting = Угадай слово по буквам; { $misses ->
        [one] { $misses } ошибка
        [few] { $misses } ошибки
        [many] { $misses } ошибок
       *[other] { $misses } ошибок
    } — и игра проиграна.
console-menu = 1) новое слово  2) порядок слов  3) счёт  4) выход
console-bad-choice = Выбери число от 1 до 4.
console-bye = Пока!
prompt-choice = выбор>
prompt-seed = номер порядка (от 0 до 999999999)>
prompt-guess = буква, всё слово, ? — подсказка, пустая строка — сдаться>
console-commands = В любой момент: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Угадай слово по буквам; { $misses ->
        [one] { $misses } ошибка
        [few] { $misses } ошибки
        [many] { $misses } ошибок
       *[other] { $misses } ошибок
    } — и игра окончена.
keys-playing = буква: ход   ?: подсказка   !: описание   Enter: сдаться   Esc: выход
keys-over = Enter: следующее слово   Esc: выход
keys-finished = Это было последнее слово. Enter: показать счёт
keys-again = Нажми Enter ещё раз, чтобы сдаться.
named = { $name }: { $sentence }
out-of-guesses = Попытки закончились. Было загадано слово { $word }.
word-topic = Тема: { $topic }
word-of = Слово { $number }/{ $count }
word-language = Язык: { $language }
asked-for-clue = { $name } открывает описание.
hint-revealed = Подсказка: в слове есть буква { $letter }.
hint-likeliest = Скорее всего, есть буква { $letter }.
hint-last = Осталась всего одна буква. Она за тобой!
small-talk = Ничего страшного! Назови букву или всё слово.
cannot-be = Слово { $word } не подходит по буквам, так что эта попытка не в счёт.
solver-beaten = Компьютер побеждён!
points-earned = +{ $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очков
    } (всего { $total })
points-shared = Очки: { $gains }
clue = Описание: { $clue }
no-clue = У этого слова нет описания.
meaning = Значение: { $clue }
part-of-speech = { $name ->
        [noun] существительное
        [verb] глагол
        [adjective] прилагательное
        [adverb] наречие
        [pronoun] местоимение
        [preposition] предлог
        [conjunction] союз
       *[number] числительное
    }
evil = Коварный уровень: я всё время меняю слово, чтобы тебя запутать.
evil-no-clue = На коварном уровне описания нет: слово ещё не выбрано.
key-clue = Описание
key-hint = Подсказка
key-give-up = Сдаться
key-next = Следующее слово
tap-again = Нажми ещё раз, чтобы сдаться.
old-game = Эта игра уже закончилась.
old-key = Эта кнопка больше не работает.
no-game = Сейчас игра не идёт. Хочешь новое слово?
already-running = У тебя уже есть слово: /new
finish-first = Сначала доиграй это слово, потом попробуй снова.
set-aside = Твоё слово тебя подождёт.
is-aside = То слово ждёт, пока ты доиграешь это.
back-to-word = Возвращаемся к твоему слову.
stopped = Прогресс сохранён. Открой снова, чтобы продолжить с того же места.
nothing-to-stop = Останавливать нечего. Чтобы сдаться, отправь /giveup.
type-the-word = Напиши всё слово: { $letters ->
        [one] { $letters } буква
        [few] { $letters } буквы
        [many] { $letters } букв
       *[other] { $letters } букв
    }, одна попытка.
whole-word = Напиши слово целиком. Попытка у тебя ещё есть.
one-try-no-hints = Здесь без подсказок: напиши слово.
wrong-answer = Нет, не { $typed }. Правильный ответ: { $word }.
key-skip = Пропустить
told-blank = пропуск
told-blanks = { $count ->
        [one] { $count } пропуск
        [few] { $count } пропуска
       *[other] { $count } пропусков
    }
told-space = пробел
told-hyphen = дефис
