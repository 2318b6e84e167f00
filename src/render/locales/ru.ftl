# Model-written from en.ftl.

## The game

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

## The console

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

## The console, beyond the classic game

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

## The board

named = { $name }: { $sentence }
out-of-guesses = Попытки закончились. Было загадано слово { $word }.
word-topic = Тема: { $topic }
word-of = Слово { $number }/{ $count }
word-language = Язык: { $language }
asked-for-clue = { $name } открывает описание.
hint-revealed = Подсказка: в слове есть буква { $letter }.
hint-likeliest = Подсказка: скорее всего, есть буква { $letter }.
hint-last = Осталась всего одна буква. Она за тобой!
small-talk = Ничего страшного! Назови букву или всё слово.
cannot-be = Слово { $word } не подходит по буквам, так что эта попытка не в счёт.
other-form = Это другая форма того же слова, попытка не в счёт. Попробуй ещё.
solver-beaten = Компьютер побеждён! Он делает в этом слове { $misses ->
        [one] { $misses } ошибку
        [few] { $misses } ошибки
        [many] { $misses } ошибок
       *[other] { $misses } ошибок
    }.
solver-matched = У тебя ничья с компьютером.
solver-better = Компьютер угадывает это слово { $misses ->
        [0] без ошибок
        [one] с { $misses } ошибкой
        [few] с { $misses } ошибками
        [many] с { $misses } ошибками
       *[other] с { $misses } ошибками
    }.
points-earned = +{ $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очков
    } (всего { $total })
points-had-help = После подсказки или описания очков нет.
points-none = За это слово очков нет.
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
        [number] числительное
       *[phrase] выражение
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
already-running = У тебя уже есть слово. /new покажет его.
finish-first = Сначала доиграй это слово, потом попробуй снова.
set-aside = Твоё слово тебя подождёт.
is-aside = То слово ждёт, пока ты доиграешь это.
back-to-word = Возвращаемся к твоему слову.

## Commands

welcome =
    Привет, это «{ $game }»! Нажимай на буквы или пиши их, чтобы найти слово.
    В меню — слово дня, игры с друзьями и многое другое.
welcome-group =
    Привет, это «{ $game }»! Все угадывают одно и то же слово.
    Нажимайте на буквы или отвечайте на сообщение с игрой.
help =
    Угадай слово, пока не закончились попытки. Нажми на букву или напиши букву либо всё слово.
    Напиши @{ $bot } в любом другом чате, чтобы сыграть там.
help-group =
    Угадывайте слово вместе. Нажимайте на буквы или отвечайте на сообщение с игрой.
    Каждая открытая буква — 1 очко, победный ход — ещё 2, ошибка — минус 1. Кто берёт подсказку или описание, не получает очков за это слово.
help-line = /{ $name } — { $description }
help-more = Остальные команды: /help all
unknown-command = Я не знаю такой команды. Попробуй /menu или /help.
private-only = Это работает в личном чате со мной: @{ $bot }
groups-only = Это работает в группах.
flooded = Чуть помедленнее! Разберусь с тем, что накопилось, и снова буду слушать.
failed = Извини, что-то пошло не так, и это не в счёт. Попробуй ещё раз.
chat-restarted = Извини, не удалось прочитать сохранённую игру этого чата. Счёт и настройки сброшены.
command = { $name ->
        [menu] всё в одном месте
        [new] следующее слово
        [play] вернуться к обычным словам
        [guess] назвать букву или слово
        [hint] подсказать букву
        [clue] что значит слово
        [giveup] сдаться и увидеть слово
        [stop] выйти из текущей игры
        [daily] слово дня
        [challenge] загадать слово другу
        [guessme] я угадаю твоё слово
        [match] матч из нескольких слов
        [score] победы и поражения
        [top] очки и рейтинг
        [stats] твои успехи и награды
        [learn] учить другой язык
        [review] повторить трудные слова
        [mywords] твои слова для повторения
        [homework] твои домашние задания
        [teach] для учителей
        [list] создать список слов
        [lists] твои списки слов
        [class] создать класс
        [classes] твои классы
        [report] успехи твоих учеников
        [settings] все настройки
        [pack] язык слов
        [lang] язык, на котором я говорю
        [topic] слова на одну тему
        [level] слова полегче или потруднее
        [length] длина слов
        [misses] сколько раз можно ошибиться
        [drawing] сменить рисунок
        [remind] ежедневное напоминание
        [timezone] когда начинается твой день
        [seed] те же слова в том же порядке
        [challenges] разрешить или запретить загадки
        [here] играть только в этой теме
        [bench] отстранить игрока на день
        [privacy] какие данные я храню
        [forget] стереть все твои данные
        [bug] код игры, чтобы сообщить о сбое
       *[help] как играть
    }

## The menu

menu = Чем займёмся?
key-command = { $name ->
        [menu] Меню
        [new] Новое слово
        [play] Играть
        [daily] Слово дня
        [challenge] Загадать другу
        [guessme] Загадать боту
        [match] Матч
        [top] Рейтинг
        [stats] Статистика
        [learn] Учить язык
        [review] Повторение
        [mywords] Мои слова
        [homework] Задания
        [teach] Учителям
        [list] Новый список
        [lists] Мои списки
        [class] Новый класс
        [classes] Мои классы
        [report] Отчёт
        [settings] Настройки
       *[help] Помощь
    }
learn = Какой язык хочешь учить? После каждого слова я расскажу, что оно значит.
learning = Теперь язык слов — { $language }. Если только начинаешь, выбери в настройках уровень A1.
teach = Создай список слов и задай его классу как тренировку или тест. Я всё проверю за тебя.

## Settings. A value can be typed as it is shown here.

setting = { $name ->
        [pack] Слова
        [lang] Язык бота
        [topic] Тема
        [level] Уровень
        [length] Длина
        [misses] Лимит ошибок
        [drawing] Рисунок
        [remind] Напоминание
        [timezone] Часовой пояс
        [seed] Порядок слов
       *[challenges] Загадки
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] На каком языке загадывать слова?
        [lang] На каком языке мне говорить?
        [level] A1, A2 и B1 — для тех, кто учит язык; начни с A1. На коварном уровне я меняю слово, чтобы тебя запутать.
        [remind] Когда тебе напоминать? Можно написать своё время: /remind 18:30
        [timezone] Выбери пояс или напиши, который у тебя час: /timezone 14:30
        [seed] /seed 7 каждый раз даёт одни и те же слова, но без очков.
       *[other] Выбери вариант.
    }
value = { $name ->
        [classic] классические
        [easy] лёгкий
        [normal] обычный
        [hard] трудный
        [evil] коварный
        [a1] A1
        [a2] A2
        [b1] B1
        [gallows] виселица
        [snowman] снеговик
        [flower] цветок
        [now] в это время
        [random] случайный
        [fixed] заданный
        [on] вкл
        [off] выкл
        [animals] животные
        [plants] растения
        [nature] природа
        [body] тело
        [health] здоровье
        [food] еда
        [home] дом
        [clothes] одежда
        [tools] инструменты
        [city] город
        [travel] путешествия
        [people] люди
        [jobs] профессии
        [school] школа
        [sport] спорт
        [arts] искусство
        [science] наука
        [time] время
        [feelings] чувства
        [actions] действия
        [qualities] качества
       *[any] неважно
    }
one-of = Выбери один из вариантов: { $values }.
bad-misses = Введи число от { $least } до { $most }.
bad-reminder = Напиши время, например 19:00, или «выкл».
your-clock = По-моему, у тебя сейчас { $time }. Если нет, настрой часовой пояс: /timezone.
bad-timezone = Такого пояса я не знаю. Напиши, который у тебя час (/timezone 14:30), или большой город рядом, латинскими буквами.
no-topics = У этих слов нет тем. Выбери другие через /pack.
no-such-words = Нет слов с такой длиной, темой и уровнем. Сначала выбери «неважно» в одной из двух других настроек.
filter-cleared = Здесь нет слов с твоей длиной, темой и уровнем, поэтому эти настройки сброшены.
seed-random = Теперь слова идут в случайном порядке.
from-next-word = Это заработает со следующего слова.
from-tomorrow = Для слова дня это заработает с завтрашнего дня.

## Groups and rankings

admins-only = Здесь это могут делать только администраторы.
admin-unknown = Не удалось проверить, кто здесь администратор. Попробуй ещё раз.
not-yours-to-give-up = Это слово угадывают другие. Сдаться может администратор, а после пяти минут без ходов — кто угодно.
abandoned = Ходов давно не было, так что сдаться может кто угодно: /giveup.
wait = Мимо! Подожди { $seconds } с или дождись чужого хода.
sit-out = Твой запас ошибок на это слово закончился. Уступи ход другим или дождись паузы в { $seconds } с.
win-streak = Побед подряд: { $streak } (рекорд: { $best }).
points = Очки: { $points }.
top-week = За эту неделю
top-all-time = За всё время
top-both = За эту неделю и за всё время
top-line = { $rank }. { $name } — { $points }
top-empty = Очков пока нет.
top-reset-ask = Удалить рейтинг этой группы? Отменить это будет нельзя.
top-reset = Рейтинг начинается с нуля.
greeting = Привет! Со мной вся группа может играть в игру «{ $game }». Угадайте слово вместе или устройте матч и узнайте, кто победит.
here-only = Теперь я играю только в этой теме. Отменить: /here off
here-off = Я снова играю во всех темах.
other-topic = Я играю в другой теме этой группы.
bench-usage = Отправь /bench в ответ на сообщение того, кого хочешь отстранить на день.
benched = { $name } не играет один день. Чтобы отменить, отправь /bench off в ответ на сообщение этого игрока.
unbenched = { $name } снова может играть.
you-are-benched = Администратор просит тебя один день не играть.
table-how = Сыграй в личном чате со мной, а потом добавь сюда свой результат. Только не выдавай слово!
table-daily = Я буду присылать таблицу дня каждый день в { $time }. Выключить: /daily off
table-off = Больше не буду присылать таблицу дня без просьбы.
table-play-first = Сначала доиграй слово того дня: нажми «Играть».
table-added = Твой результат в таблице.
key-add-result = Внести результат

## Matches

match-usage = Попробуй так: /match 10 race 60s teams. Слов — от 2 до 30; режим — race (гонка), turns (поочерёдно) или together (вместе); время на слово — от 15s до 300s.
style = { $name ->
        [turns] Поочерёдно
        [together] Вместе
       *[race] Гонка
    }
style-help = { $name ->
        [turns] Поле одно, ходите по очереди. Кто угадывает букву, ходит снова.
        [together] Поле одно, угадывать может любой. Каждая открытая буква — очко.
       *[race] Слово у всех одно, но твои буквы видишь только ты. Побеждает тот, у кого меньше всего ошибок.
    }
match-summary = 🏁 { $style }: { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слов
    }, { $pace }
match-time = { $seconds } с на слово
match-turn-time = 20 с на ход
match-host = Матч ведёт { $name }, слова — из списка «{ $list }».
lobby-empty = Нажми «Присоединиться», чтобы играть. Можно и позже: просто сделай ход.
lobby-players = Играют: { $names }
and-more = и ещё { $count }
key-seconds = { $seconds } с
key-teams = Команды
key-my-board = Моё поле
key-rematch = Реванш
team = { $number ->
        [0] 🦊 Лисы
       *[other] 🦉 Совы
    }
joined-match = Ты в игре!
joined-team = Ты в игре! Твоя команда: { $team }
lobby-gone = Набор в этот матч закрыт. Создать новый: /match
lobby-is-open = Ниже идёт набор в новый матч. Присоединяйся к нему!
lobby-not-yours = Изменить матч может только его создатель или администратор.
host-only = Начать матч по этому списку может только { $name }.
host-cannot-play = Ты ведёшь этот матч, поэтому играть тебе нельзя.
needs-a-player = Сначала кто-нибудь должен присоединиться.
word-in-play = Другие сейчас угадывают слово. Доиграйте его или попросите администратора начать матч.
match-is-on = Идёт матч. Назови букву, чтобы присоединиться!
match-anonymous = Чтобы играть, присоединись от своего имени.
match-no-hints = В матче нет подсказок. Описание появится само.
match-no-giving-up = В матче нельзя сдаться. Закончить матч: /stop
not-yours-to-stop = Остановить матч может только его создатель или администратор.
time-left = ⏱ Осталось { $seconds } с
time-up = Время вышло. Было загадано слово { $word }.
word-was = Было загадано слово { $word }.
next-word-soon = Сейчас будет следующее слово…
turn = Ходит { $name }
not-your-turn = Дождись своей очереди: сейчас ходит { $name }.
turn-missed = { $name }: время на ход вышло.
turn-dropped = { $name } вне игры, пока снова не нажмёт на букву.
race-how = Нажимай на буквы. Свои находки видишь только ты.
race-by-keys = В гонке нажимай на буквы. Если писать в чат, выдашь слово остальным.
race-finished = ✅ На финише: { $names }
race-running = 🏃 Угадывают: { $names }
race-out = ❌ Попытки закончились: { $names }
race-won = Угадано! +{ $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очков
    }
race-lost = Твои попытки закончились. Дождись следующего слова.
your-board = Твоё поле:
match-stopped = Матч остановлен.
match-deserted = Никто не угадывает, поэтому матч окончен.
winner = 🏆 Победа: { $name }
no-winner = В этот раз без победителя.
won-on-time = При равных очках побеждает тот, кто быстрее.

## The daily word

daily = Слово дня на { $date }
daily-no-hints = У слова дня нет подсказок.
daily-done = Сегодняшнее слово уже сыграно. Следующее появится в течение { $hours ->
        [one] { $hours } часа
        [few] { $hours } часов
        [many] { $hours } часов
       *[other] { $hours } часов
    }.
daily-streak = Серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    } подряд (рекорд: { $best }).
daily-share = { $game }: слово дня на { $date } ({ $language })
daily-found = ✅ Угадано, ошибок: { $misses }
daily-not-found = ❌ Не угадано
daily-share-streak = 🔥 Серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }
daily-share-link = Попробуй и ты: { $link }
free-day-earned = Семь дней подряд! Теперь можно пропустить день, и серия не прервётся.
free-days = Сколько дней можно пропустить, не прервав серию: { $days }
key-share = Поделиться
key-remind-me = Напоминать мне
reminder = Угадаем слово?
reminder-streak = Твоя серия — уже { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }. Не прерывай её!
reminder-off = Выключить напоминания: /remind off
reminder-last = Это моё последнее напоминание. Включить их снова: /remind

## Statistics and badges

chart = Слова дня по числу ошибок:
words-known = Слова для повторения: выучено { $known }, осталось выучить { $learning }.
badges = Награды: { $count } из { $all }
badges-next = Что дальше:
badge-earned = Новая награда! { $badge }
badge = { $name ->
        [first] 🐣 Первое слово: угадай слово
        [flawless] 💎 Безупречно: победи без ошибок и помощи
        [close] 😅 На волоске: победи с последней попытки
        [long] 🦒 Длинное слово: угадай слово от 10 букв без помощи
        [leap] 🔮 Телепат: назови слово, пока половина букв скрыта
        [sharper] 🤖 Острый ум: обыграй компьютер
        [evil] 😈 Укротитель: победи на коварном уровне
        [five] 🔥 В ударе: 5 побед подряд
        [twenty] 🚀 Не остановить: 20 побед подряд
        [hundred] 💯 Сотня: угадай 100 слов
        [week] 📅 Целая неделя: слово дня 7 дней подряд
        [month] 🏆 Целый месяц: слово дня 30 дней подряд
        [languages] 🌍 Путешественник: победи на 3 языках
        [rival] 🤺 Вызов принят: угадай слово друга
       *[known] 🌳 Крепкие корни: повторяй слово, пока не выучишь
    }

## Challenges and inline games

challenge-friend = Отправь эту ссылку другу:
challenge-group = Или загадай слово группе:
challenge-ask =
    Какое слово загадаем другу? Если хочешь, добавь описание:
    выдра - плавает в реках
challenge-word = Твоё слово: { $word }.
challenge-invitation = Угадаешь моё слово?
challenged-back = { $name } загадывает тебе слово в ответ!
challenge-sent = Загадка отправлена, её получит { $name }.
rivals = Ты { $yours } : { $theirs } { $name }
key-challenge-back = Загадать в ответ
key-accept = Играть
too-many-challenges = В день можно не больше { $limit ->
        [one] { $limit } загадки
        [few] { $limit } загадок
        [many] { $limit } загадок
       *[other] { $limit } загадок
    }. Попробуй завтра.
word-refused = Это слово не подходит: { $reason }.
clue-too-long = В описании может быть не больше { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
        [many] { $limit } символов
       *[other] { $limit } символов
    }.
clue-has-link = В описании не должно быть ссылок и упоминаний.
link-dead = Эта ссылка больше не работает. Попроси новую.
setter-cannot-play = Это твоя загадка, поэтому угадывать тебе нельзя.
challenges-are-off = Администраторы этой группы выключили загадки.
challenge-played = Эту загадку здесь уже открывали.
set-by = Слово загадывает { $name }.
set-by-and-told = Слово загадывает { $name }. Я сообщу автору результат.
challenge-won = { $name }: твоё слово { $word } угадано, ошибок: { $misses }.
challenge-lost = { $name }: твоё слово { $word } угадать не удалось.
challenge-lost-group = Группа не угадала твоё слово { $word }.
inline-random = Сыграть в игру «{ $game }» со случайным словом
inline-own = Загадать слово: { $word }
inline-expired = Время этой игры вышло. Отправь новую.

## Guess my word: the bot guesses

guessme-start = Задумай слово ({ $language }), а я его угадаю!
guessme-length = Сколько в нём букв?
guessme-guess = Моя буква: { $letter }
guessme-how = Отметь все места, где она стоит, и нажми «Готово».
guessme-answered = Этот ответ у меня уже есть.
guessme-won = Угадано: { $word }
guessme-lost = Победа за тобой! У меня закончились попытки.
guessme-ask = Какое слово было задумано?
guessme-fair = { $word }! Отличная игра.
guessme-other-length = Хм, в слове { $word } { $letters ->
        [one] { $letters } буква
        [few] { $letters } буквы
        [many] { $letters } букв
       *[other] { $letters } букв
    }, а по твоим словам — { $said }.
guessme-not-there = Хм, по твоим словам, буква { $letter } есть, но в слове { $word } её нет.
guessme-is-there = Хм, это не сходится с твоим ответом про букву { $letter }. Её места в слове { $word }: { $places }.
key-done = Готово
key-not-in-it = Такой буквы нет
key-undo = Шаг назад
key-again = Сыграть ещё

## Word lists: reading them

list-usage =
    Пришли слова с описаниями, по одному в строке:

    выдра - плавает в реках
    сахарная вата - сладкая и воздушная

    Или пришли файл .txt, .csv, .tsv или .xlsx.
file-wrong-type = Я читаю списки слов из файлов .txt, .csv, .tsv и .xlsx. Сохрани список в одном из этих форматов.
file-too-big = Слишком много: можно не больше { $limit } MiB.
file-too-many-words = В списке больше { $thousands } 000 слов, а это предел. Раздели его на части.
file-not-utf8 = Не могу прочитать файл в этой кодировке. Сохрани его в UTF-8 (в Excel: «CSV UTF-8»).
file-unpacks-too-big = Эта таблица слишком велика для списка слов. Скопируй слова в новую.
file-not-a-workbook = Не могу открыть это как таблицу .xlsx. Сохрани её заново в .xlsx без пароля или в .csv.
file-not-a-list = Это похоже на данные программы, а не на список слов. Пришли по одному слову с описанием в строке.
file-not-fetched = Не удалось скачать файл. Пришли его ещё раз.
file-dropped = Не удалось дочитать этот файл. Скопируй слова в новый файл или пришли их текстом.
no-such-column = Столбца { $column } нет: в списке их всего { $columns }.
too-many-lists = У тебя уже { $limit ->
        [one] { $limit } список
        [few] { $limit } списка
        [many] { $limit } списков
       *[other] { $limit } списков
    }, а это предел. Сначала удали один в /lists.
lists-too-big = Твои списки вместе превысят лимит в { $limit } MiB. Сначала удали один в /lists.
list-empty = Здесь не нашлось слов для игры. Попробуешь ещё раз?
skipped = Пропущена строка { $line } ({ $text }): { $reason }. { $advice }
joined = Строка { $line } ({ $text }) повторяет строку { $first }, поэтому они объединены.
skipped-many = Всего пропущено строк: { $count }.
unread-columns = Слова взяты из одного столбца, описания — из другого. Можно выбрать другие столбцы.
unread-sheets = Прочитан только один лист таблицы.
clues-first = Похоже, сначала идут описания, поэтому слова взяты из следующего столбца.
no-alphabet = Для первого столбца у меня нет алфавита, поэтому из него взяты описания.
maybe-swapped = Слова похожи на описания. Если так и есть, поменяй их местами.
reason-heading = похоже на заголовок
reason-no-word = здесь нет слова
reason-too-short = в слове должно быть хотя бы 2 буквы
reason-too-long = в слове может быть не больше { $limit ->
        [one] { $limit } буквы
        [few] { $limit } букв
        [many] { $limit } букв
       *[other] { $limit } букв
    }
reason-no-key = в алфавите нет символа «{ $character }»
reason-clue-too-long = в описании может быть не больше { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
        [many] { $limit } символов
       *[other] { $limit } символов
    }
advice-heading = Если это слово, добавь его с описанием.
advice-fill = Впиши слово или выбери другой столбец.
advice-character = Убери этот символ или смени алфавит.
advice-mend = Исправь и добавь снова.
entry-legend = 🔤 загаданное слово   💡 его описание
list-alphabet = Алфавит: { $alphabet }
choose-columns = Слева выбери столбец со словами, справа — с описаниями.
choose-alphabet = Какой алфавит будет на кнопках?
draft-gone = Этот черновик устарел. Измени список в /lists или пришли его снова.
draft-no-words = Тогда не останется слов для игры.
replace-ask = В списке «{ $list }» будет { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слов
    }, а из нынешних пропадёт { $dropped }. Заменить слова?
results-dropped = Ты потеряешь { $count ->
        [one] { $count } результат
        [few] { $count } результата
        [many] { $count } результатов
       *[other] { $count } результатов
    } своих учеников.
results-dropped-many = Ты потеряешь как минимум { $count ->
        [one] { $count } результат
        [few] { $count } результата
        [many] { $count } результатов
       *[other] { $count } результатов
    } своих учеников.
key-swap = Поменять местами
key-columns = Столбцы
key-keep-first-row = С 1-й строкой
key-drop-first-row = Без 1-й строки
key-alphabet = Алфавит
key-confirm-replace = Заменить
key-edit-list = Изменить список
key-from-topic = Готовая тема
pack-topics = Выбери тему. Язык слов — { $language }; сменить его можно в /pack.
pack-levels = Выбери уровень. Я возьму его самые частые слова, не больше { $count }.

## Word lists: keeping them

list-summary = { $list }: { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слов
    }
list-link = По этой ссылке тренироваться может любой:
no-lists = У тебя пока нет списков.
your-lists = Твои списки:
list-gone = Этого списка больше нет.
list-add = Пришли слова, которые нужно добавить в список «{ $list }»: сообщением или файлом.
list-add-played = Ученики уже играли по этому списку, и новые слова тоже войдут в их задание. Для новой недели создай новый список.
list-replace = Пришли новые слова для списка «{ $list }»: сообщением или файлом. Без спроса я ничего не удалю.
list-in-group = Открой ссылку и выбери группу, чтобы провести матч по списку «{ $list }»:
list-delete-ask = Удалить список «{ $list }» ({ $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слов
    }) вместе со ссылкой? Отменить это будет нельзя.
name-ask = Пришли новое название или имя вместо «{ $name }».
deleted = Удалено: «{ $name }».
entries = «{ $list }», страница { $page } из { $pages }. Нажми на слово, чтобы исправить или убрать его.
entry-ask = Пришли правильный вариант: слово - описание
entry-repeated = Слово { $word } уже есть в списке.
entry-drop-ask = Удалить слово { $word }?
entry-last = Это единственное слово в списке. Лучше удали сам список.
key-words = Слова
key-add = Добавить слова
key-replace = Заменить слова
key-rename = Переименовать
key-export = Скачать
key-assign = Задать классу
key-in-group = Играть в группе
key-drawing = Рисунок
key-revoke = Сменить ссылку
key-pupils = Ученики
key-delete-list = Удалить список
key-delete = Удалить
key-remove = Убрать
key-more = Ещё
key-back = Назад
key-cancel = Отмена

## Classes: the teacher

class-name-ask = Как назовём класс?
class-made = Класс «{ $class }» готов. Отправь ученикам эту ссылку. Достаточно присоединиться один раз, и все задания будут приходить им сюда:
class-share = Присоединяйся к классу «{ $class }», чтобы получать задания со словами.
class-summary = { $class }: { $count ->
        [one] { $count } ученик
        [few] { $count } ученика
        [many] { $count } учеников
       *[other] { $count } учеников
    }
class-link = Ссылка для учеников:
no-classes = У тебя пока нет классов.
your-classes = Твои классы:
class-gone = Этого класса больше нет.
too-many-classes = У тебя уже { $limit ->
        [one] { $limit } класс
        [few] { $limit } класса
        [many] { $limit } классов
       *[other] { $limit } классов
    }, а это предел. Сначала удали один в /classes.
class-drawing = Твои ученики видят этот рисунок: { $drawing }
class-delete-ask = Удалить класс «{ $class }» ({ $count ->
        [one] { $count } ученик
        [few] { $count } ученика
        [many] { $count } учеников
       *[other] { $count } учеников
    }) вместе с заданиями? Отменить это будет нельзя.
link-revoked = Старая ссылка больше не работает. Ученики, которые уже присоединились, остаются. Вот новая:
no-pupils = Пока никто не присоединился.
pupils-choose = Ученики класса «{ $class }». Нажми на имя, чтобы изменить его или убрать ученика.
pupil-page = { $name }: здесь { $count ->
        [one] { $count } результат
        [few] { $count } результата
        [many] { $count } результатов
       *[other] { $count } результатов
    }. Если убрать ученика, его результаты удалятся. Он сможет присоединиться снова, пока ты не сменишь ссылку.
pupil-gone = Этого ученика здесь больше нет.
teacher-link = Любой, кто откроет эту ссылку, сможет вести класс «{ $class }» вместе с тобой и видеть результаты. Не показывай её ученикам:
teacher-invitation = { $owner } приглашает тебя вести класс «{ $class }». Ученики увидят твоё имя.
co-teachers = Другие учителя: { $names }
too-many-teachers = У этого класса уже { $limit ->
        [one] { $limit } дополнительный учитель
        [few] { $limit } дополнительных учителя
        [many] { $limit } дополнительных учителей
       *[other] { $limit } дополнительных учителей
    }, а это предел.
key-teachers = Другие учителя
key-drop-teachers = Убрать всех и сменить ссылку
key-delete-class = Удалить класс
choose-list = Какой список?
assign-class = Какому классу задать список «{ $list }»?
assign-kind =
    Тренировка — это игра: слова возвращаются, пока их не угадают.
    В тесте каждое слово пишут один раз.
work-kind = { $name ->
        [test] Тест
        [lenient] Тест (é = e)
       *[practice] Тренировка
    }
assign-deadline = Когда сдавать? Можно и написать дату, например { $date }.
bad-date = Напиши дату не дальше чем на год вперёд, например { $date }.
key-tomorrow = Завтра
key-in-a-week = Через неделю
key-no-deadline = Без срока
work-due = { $kind }, срок — { $date }
assigned = Список «{ $list }» задан классу «{ $class }».
assigned-and-told = Сообщаю об этом { $count ->
        [one] { $count } ученику
        [few] { $count } ученикам
        [many] { $count } ученикам
       *[other] { $count } ученикам
    }.
assigned-to-nobody = Пока никто не присоединился. Ученики получат задание, когда откроют эту ссылку:
assigned-already = Это только что было задано.
test-without-clues = Слов без описания: { $count }. В тесте ученики не поймут, что писать, поэтому добавь описания в /lists.
too-much-homework = У этого класса уже { $limit ->
        [one] { $limit } задание
        [few] { $limit } задания
        [many] { $limit } заданий
       *[other] { $limit } заданий
    }, а это предел. Сначала убери одно из старых.
class-homework = Задания класса «{ $class }»:
work-delete-ask = Удалить задание «{ $title }»? Сам список останется.

## Reports

report-pupil = { $name }: { $right }/{ $count } с первого раза
report-so-far = пока сделано { $done }
report-joined = { $said } (в классе с { $date })
report-not-started = Не начали: { $names }
report-late = С опозданием: { $names }
report-left = Вышло учеников: { $count }
report-most-missed = Самые трудные слова, их стоит повторить:
report-word = • { $word } — с ошибкой у { $missed } из { $tried }
report-cut = Остальное — в файлах отчёта.
report-dropped = Не удалось закончить отчёт. Попробуй по одному классу или списку: /report и его название.
report-not-found = С таким названием ничего нет. У тебя есть: { $names }.
deadline-passed = Срок сдачи прошёл.
gradebook-cut = { $count ->
        [one] показано только первое { $count } слово
        [few] показаны только первые { $count } слова
        [many] показаны только первые { $count } слов
       *[other] показаны только первые { $count } слов
    }
report-column = { $name ->
        [list] Список
        [pupil] Ученик
        [words] Слов в списке
        [played] Сыграно слов
        [solved] Угадано слов
        [lost] Поражений
        [misses] Ошибок
        [first] Верно с первого раза
        [share] Результат
        [class] Класс
        [kind] Вид задания
        [due] Срок
        [status] Статус
        [joined] В классе с
       *[seen] Последняя активность
    }
work-status = { $name ->
        [new] не начато
        [begun] не закончено
        [late] с опозданием
       *[done] сделано
    }
mark-right = верно
mark-helped = с ошибками или подсказкой
mark-wrong = неверно

## Classes: the pupil

list-invitation = { $owner } приглашает тебя поиграть со словами из списка «{ $list }» ({ $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слов
    }).
class-invitation = { $owner } приглашает тебя в класс «{ $class }».
will-be-seen = Если присоединишься, учителя ({ $teachers }) увидят твоё имя и твои результаты в их заданиях — и больше ничего.
key-join = Присоединиться
list-joined = Теперь ты играешь по списку «{ $list }». /stop — сделать перерыв, прогресс сохранится.
class-joined = Теперь ты в классе «{ $class }»! Задания будут приходить сюда.
class-full = В этом классе нет мест: в нём уже { $limit ->
        [one] { $limit } ученик
        [few] { $limit } ученика
        [many] { $limit } учеников
       *[other] { $limit } учеников
    }.
key-leave = Выйти из класса
leave-choose = Из какого класса хочешь выйти? Его учитель больше не увидит твоих результатов.
class-left = Ты больше не в классе «{ $class }».
your-homework = Твои домашние задания:
no-homework = Домашних заданий нет.
work-line = • { $title }: { $terms }. Сделано: { $done } из { $count }
work-set = Новое задание: { $title }, { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слов
    }.
work-reminder = Не забудь про домашнее задание: { $title }
key-start = Начать
work-gone = Это задание уже закрыто.
practice-word = Слово из списка твоего класса. /stop — сделать перерыв.
practice-progress = Уже угадано: { $solved } из { $count }.
practice-done = Весь список угадан! Молодец!
test-intro = Это тест. Напиши каждое слово один раз, со всеми значками у букв (как в é или ü). Ответы увидишь в конце.
test-intro-lenient = Это тест. Напиши каждое слово один раз; значки у букв (как в é или ü) можно не ставить. Ответы увидишь в конце.
test-done = Это было последнее слово!
test-score = Верных ответов: { $right } из { $count }.
answer-wrong = ❌ { $word } (твой ответ: { $typed })
stopped = Прогресс сохранён. Открой снова, чтобы продолжить с того же места.
nothing-to-stop = Останавливать нечего. Чтобы сдаться, отправь /giveup.

## Review

review-due = Пора повторить { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слов
    }.
review-word = Повторение. /stop — выйти.
review-empty = Сюда будут возвращаться слова, которые ты не угадаешь или угадаешь с трудом.
review-next = Следующее повторение — { $when }.
review-passed = Слово вернётся { $when }.
review-failed = Слово скоро вернётся.
review-done = Пока повторять больше нечего.
in-hours = через { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
        [many] { $hours } часов
       *[other] { $hours } часов
    }
in-days = через { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }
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
my-words = Твои слова: новых — { $new }, учишь — { $learning }, выучено — { $known }. Нажми на слово, чтобы убрать его.
word-new = 🌱 { $word } — новое
word-learning = 🌿 { $word } — учишь
word-known = 🌳 { $word } — выучено
removed = Убрано.
key-previous = Предыдущие

## Privacy

privacy =
    Что я храню и как долго:
    • Настройки, счёт и текущие игры каждого чата; твой ID в Telegram, имя и очки в группах; твои списки, классы, слова для повторения и счёт в играх с друзьями: пока ты их не сотрёшь.
    • Ходы: 14 дней. Результаты слова дня, показанные в группах: 8 дней.
    • Результаты учеников: 12 месяцев. Их видят только их учителя.
    • Загадки: 90 дней. Последний присланный тобой файл: 1 день. Слова, набранные для игры в другом чате через @имя бота: 1 день, а если игра началась — 90 дней.
    Остальную переписку в группе я никогда не храню. /forget сразу стирает все твои данные; за сделанные раньше резервные копии отвечает владелец бота.
forget-ask = Стереть все твои данные? Твои игры, очки во всех группах, списки, классы и результаты пропадут навсегда.
forget-not-yours = Эта кнопка для того, кто её запросил. Отправь /forget, чтобы получить свою.
forget-anonymous = Отправь /forget от своего имени или в личном чате со мной.
forgotten = Готово. Все твои данные стёрты.
bug = Код этой игры: { $id }. Отправь его владельцу бота и расскажи, что пошло не так. Ходы хранятся 14 дней.
bug-no-game = Пока нет игры, о которой можно сообщить.
