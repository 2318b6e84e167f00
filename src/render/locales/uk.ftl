# Model-written from en.ftl.

## The game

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

## The console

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

## The console, beyond the classic game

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

## The board

named = { $name }: { $sentence }
out-of-guesses = Спроби закінчилися. Було загадано слово { $word }.
word-topic = Тема: { $topic }
word-of = Слово { $number }/{ $count }
word-language = Мова: { $language }
asked-for-clue = { $name } відкриває опис.
hint-revealed = Підказка: у слові є літера { $letter }.
hint-likeliest = Підказка: найімовірніше, є літера { $letter }.
hint-last = Лишилася тільки одна літера. Вона за тобою!
small-talk = Нічого страшного! Назви літеру або все слово.
cannot-be = Слово { $word } не підходить за літерами, тож ця спроба не рахується.
other-form = Це інша форма того самого слова, спроба не рахується. Спробуй ще.
solver-beaten = Комп’ютер переможено! Він робить у цьому слові { $misses ->
        [one] { $misses } помилку
        [few] { $misses } помилки
        [many] { $misses } помилок
       *[other] { $misses } помилок
    }.
solver-matched = У тебе нічия з комп’ютером.
solver-better = Комп’ютер відгадує це слово { $misses ->
        [0] без помилок
        [one] з { $misses } помилкою
        [few] з { $misses } помилками
        [many] з { $misses } помилками
       *[other] з { $misses } помилками
    }.
points-earned = +{ $points ->
        [one] { $points } бал
        [few] { $points } бали
        [many] { $points } балів
       *[other] { $points } балів
    } (усього { $total })
points-had-help = Після підказки чи опису балів немає.
points-none = За це слово балів немає.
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
        [number] числівник
       *[phrase] вислів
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
already-running = У тебе вже є слово. /new покаже його.
finish-first = Спершу дограй це слово, а потім спробуй знову.
set-aside = Твоє слово на тебе зачекає.
is-aside = Те слово чекає, доки ти дограєш це.
back-to-word = Повертаємося до твого слова.

## Commands

welcome =
    Привіт, це «{ $game }»! Натискай на літери або пиши їх, щоб знайти слово.
    У меню — слово дня, ігри з друзями та багато іншого.
welcome-group =
    Привіт, це «{ $game }»! Усі відгадують те саме слово.
    Натискайте на літери або відповідайте на повідомлення з грою.
help =
    Відгадай слово, поки не закінчилися спроби. Натисни на літеру або напиши літеру чи все слово.
    Напиши @{ $bot } у будь-якому іншому чаті, щоб зіграти там.
help-group =
    Відгадуйте слово разом. Натискайте на літери або відповідайте на повідомлення з грою.
    Кожна відкрита літера — 1 бал, переможний хід — ще 2, помилка — мінус 1. Хто бере підказку чи опис, не отримує балів за це слово.
help-line = /{ $name } — { $description }
help-more = Решта команд: /help all
unknown-command = Я не знаю такої команди. Спробуй /menu або /help.
private-only = Це працює в особистому чаті зі мною: @{ $bot }
groups-only = Це працює в групах.
flooded = Трохи повільніше! Упораюся з тим, що назбиралося, і знову слухатиму.
failed = Вибач, щось пішло не так, і це не зарахувалося. Спробуй ще раз.
chat-restarted = Вибач, не вдалося прочитати збережену гру цього чату. Рахунок і налаштування скинуто.
command = { $name ->
        [menu] усе в одному місці
        [new] наступне слово
        [play] повернутися до звичайних слів
        [guess] назвати літеру або слово
        [hint] підказати літеру
        [clue] що означає слово
        [giveup] здатися й побачити слово
        [stop] вийти з поточної гри
        [daily] слово дня
        [challenge] загадати слово другові
        [guessme] я відгадаю твоє слово
        [match] матч із кількох слів
        [score] перемоги та поразки
        [top] бали та рейтинг
        [stats] твої успіхи й нагороди
        [learn] вчити іншу мову
        [review] повторити складні слова
        [mywords] твої слова для повторення
        [homework] твої домашні завдання
        [teach] для вчителів
        [list] створити список слів
        [lists] твої списки слів
        [class] створити клас
        [classes] твої класи
        [report] успіхи твоїх учнів
        [settings] усі налаштування
        [pack] мова слів
        [lang] мова, якою я розмовляю
        [topic] слова на одну тему
        [level] легші чи важчі слова
        [length] довжина слів
        [misses] скільки разів можна помилитися
        [drawing] змінити малюнок
        [remind] щоденне нагадування
        [timezone] коли починається твій день
        [seed] ті самі слова в тому самому порядку
        [challenges] дозволити або заборонити загадки
        [here] грати лише в цій гілці
        [bench] відсторонити гравця на день
        [privacy] які дані я зберігаю
        [forget] стерти всі твої дані
        [bug] код гри, щоб повідомити про збій
       *[help] як грати
    }

## The menu

menu = Що робитимемо?
key-command = { $name ->
        [menu] Меню
        [new] Нове слово
        [play] Грати
        [daily] Слово дня
        [challenge] Загадати другові
        [guessme] Загадати ботові
        [match] Матч
        [top] Рейтинг
        [stats] Статистика
        [learn] Вчити мову
        [review] Повторення
        [mywords] Мої слова
        [homework] Завдання
        [teach] Учителям
        [list] Новий список
        [lists] Мої списки
        [class] Новий клас
        [classes] Мої класи
        [report] Звіт
        [settings] Налаштування
       *[help] Допомога
    }
learn = Яку мову хочеш вчити? Після кожного слова я розповім, що воно означає.
learning = Тепер мова слів — { $language }. Якщо тільки починаєш, вибери в налаштуваннях рівень A1.
teach = Створи список слів і задай його класу як тренування або тест. Я все перевірю за тебе.

## Settings. A value can be typed as it is shown here.

setting = { $name ->
        [pack] Слова
        [lang] Мова бота
        [topic] Тема
        [level] Рівень
        [length] Довжина
        [misses] Ліміт помилок
        [drawing] Малюнок
        [remind] Нагадування
        [timezone] Часовий пояс
        [seed] Порядок слів
       *[challenges] Загадки
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] Якою мовою загадувати слова?
        [lang] Якою мовою мені розмовляти?
        [level] A1, A2 і B1 — для тих, хто вчить мову; почни з A1. На підступному рівні я змінюю слово, щоб тебе заплутати.
        [remind] Коли тобі нагадувати? Можна написати свій час: /remind 18:30
        [timezone] Вибери пояс або напиши, котра в тебе година: /timezone 14:30
        [seed] /seed 7 щоразу дає ті самі слова, але без балів.
       *[other] Вибери варіант.
    }
value = { $name ->
        [classic] класичні
        [easy] легкий
        [normal] звичайний
        [hard] важкий
        [evil] підступний
        [a1] A1
        [a2] A2
        [b1] B1
        [gallows] шибениця
        [snowman] сніговик
        [flower] квітка
        [now] у цей час
        [random] випадковий
        [fixed] заданий
        [on] увімкнено
        [off] вимкнено
        [animals] тварини
        [plants] рослини
        [nature] природа
        [body] тіло
        [health] здоров’я
        [food] їжа
        [home] дім
        [clothes] одяг
        [tools] інструменти
        [city] місто
        [travel] подорожі
        [people] люди
        [jobs] професії
        [school] школа
        [sport] спорт
        [arts] мистецтво
        [science] наука
        [time] час
        [feelings] почуття
        [actions] дії
        [qualities] якості
       *[any] неважливо
    }
one-of = Вибери один із варіантів: { $values }.
bad-misses = Введи число від { $least } до { $most }.
bad-reminder = Напиши час, наприклад 19:00, або «вимкнено».
your-clock = Здається, у тебе зараз { $time }. Якщо ні, налаштуй часовий пояс: /timezone.
bad-timezone = Такого поясу я не знаю. Напиши, котра в тебе година (/timezone 14:30), або велике місто поруч, латинськими літерами.
no-topics = Ці слова не мають тем. Вибери інші через /pack.
no-such-words = Немає слів із такою довжиною, темою та рівнем. Спершу вибери «неважливо» в одному з двох інших налаштувань.
filter-cleared = Тут немає слів із твоєю довжиною, темою та рівнем, тому ці налаштування скинуто.
seed-random = Тепер слова йдуть у випадковому порядку.
from-next-word = Це діятиме з наступного слова.
from-tomorrow = Для слова дня це діятиме із завтрашнього дня.

## Groups and rankings

admins-only = Тут це можуть робити лише адміністратори.
admin-unknown = Не вдалося перевірити, хто тут адміністратор. Спробуй ще раз.
not-yours-to-give-up = Це слово відгадують інші. Здатися може адміністратор, а після п’яти хвилин без ходів — будь-хто.
abandoned = Ходів давно не було, тож здатися може будь-хто: /giveup.
wait = Не вгадано! Зачекай { $seconds } с або дочекайся чужого ходу.
sit-out = Твій запас помилок на це слово вичерпано. Дай відгадувати іншим або дочекайся паузи на { $seconds } с.
win-streak = Перемог поспіль: { $streak } (рекорд: { $best }).
points = Бали: { $points }.
top-week = За цей тиждень
top-all-time = За весь час
top-both = За цей тиждень і за весь час
top-line = { $rank }. { $name } — { $points }
top-empty = Балів поки немає.
top-reset-ask = Видалити рейтинг цієї групи? Скасувати це буде неможливо.
top-reset = Рейтинг починається з нуля.
greeting = Привіт! Зі мною вся група може грати у гру «{ $game }». Відгадайте слово разом або влаштуйте матч і дізнайтеся, хто переможе.
here-only = Відтепер я граю лише в цій гілці. Скасувати: /here off
here-off = Я знову граю в усіх гілках.
other-topic = Я граю в іншій гілці цієї групи.
bench-usage = Надішли /bench у відповідь на повідомлення того, кого хочеш відсторонити на день.
benched = { $name } не грає один день. Щоб скасувати, надішли /bench off у відповідь на повідомлення цього гравця.
unbenched = { $name } знову може грати.
you-are-benched = Адміністратор просить тебе один день не грати.
table-how = Зіграй в особистому чаті зі мною, а потім додай сюди свій результат. Тільки не видавай слова!
table-daily = Я надсилатиму таблицю дня щодня о { $time }. Вимкнути: /daily off
table-off = Більше не надсилатиму таблицю дня без прохання.
table-play-first = Спершу дограй слово того дня: натисни «Грати».
table-added = Твій результат у таблиці.
key-add-result = Додати результат

## Matches

match-usage = Спробуй так: /match 10 race 60s teams. Слів — від 2 до 30; режим — race (перегони), turns (почергово) або together (разом); час на слово — від 15s до 300s.
style = { $name ->
        [turns] Почергово
        [together] Разом
       *[race] Перегони
    }
style-help = { $name ->
        [turns] Поле одне, ходіть по черзі. Хто відгадує літеру, ходить знову.
        [together] Поле одне, відгадувати може будь-хто. Кожна відкрита літера — бал.
       *[race] Слово в усіх одне, але твої літери бачиш лише ти. Перемагає той, у кого найменше помилок.
    }
match-summary = 🏁 { $style }: { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слів
       *[other] { $count } слів
    }, { $pace }
match-time = { $seconds } с на слово
match-turn-time = 20 с на хід
match-host = Матч веде { $name }, слова — зі списку «{ $list }».
lobby-empty = Натисни «Приєднатися», щоб грати. Можна й пізніше: просто зроби хід.
lobby-players = Грають: { $names }
and-more = і ще { $count }
key-seconds = { $seconds } с
key-teams = Команди
key-my-board = Моє поле
key-rematch = Реванш
team = { $number ->
        [0] 🦊 Лисиці
       *[other] 🦉 Сови
    }
joined-match = Ти у грі!
joined-team = Ти у грі! Твоя команда: { $team }
lobby-gone = Набір на цей матч закрито. Створити новий: /match
lobby-is-open = Нижче триває набір на новий матч. Приєднуйся до нього!
lobby-not-yours = Змінити матч може лише його організатор або адміністратор.
host-only = Почати матч за цим списком може лише { $name }.
host-cannot-play = Ти ведеш цей матч, тому грати тобі не можна.
needs-a-player = Спершу хтось має приєднатися.
word-in-play = Інші зараз відгадують слово. Дограйте його або попросіть адміністратора почати матч.
match-is-on = Триває матч. Назви літеру, щоб приєднатися!
match-anonymous = Щоб грати, приєднайся від свого імені.
match-no-hints = У матчі немає підказок. Опис з’явиться сам.
match-no-giving-up = У матчі не можна здатися. Завершити матч: /stop
not-yours-to-stop = Зупинити матч може лише його організатор або адміністратор.
time-left = ⏱ Лишилося { $seconds } с
time-up = Час вичерпано. Було загадано слово { $word }.
word-was = Було загадано слово { $word }.
next-word-soon = Зараз буде наступне слово…
turn = Ходить { $name }
not-your-turn = Дочекайся своєї черги: зараз ходить { $name }.
turn-missed = { $name }: час на хід вичерпано.
turn-dropped = { $name } поза грою, доки знову не натисне на літеру.
race-how = Натискай на літери. Свої знахідки бачиш лише ти.
race-by-keys = У перегонах натискай на літери. Якщо писатимеш у чат, видаси слово іншим.
race-finished = ✅ На фініші: { $names }
race-running = 🏃 Відгадують: { $names }
race-out = ❌ Спроби закінчилися: { $names }
race-won = Відгадано! +{ $points ->
        [one] { $points } бал
        [few] { $points } бали
        [many] { $points } балів
       *[other] { $points } балів
    }
race-lost = Твої спроби закінчилися. Дочекайся наступного слова.
your-board = Твоє поле:
match-stopped = Матч зупинено.
match-deserted = Ніхто не відгадує, тому матч закінчено.
winner = 🏆 Перемога: { $name }
no-winner = Цього разу без переможця.
won-on-time = За рівних очок перемагає той, хто швидший.

## The daily word

daily = Слово дня на { $date }
daily-no-hints = Слово дня не має підказок.
daily-done = Сьогоднішнє слово вже зіграно. Наступне з’явиться протягом { $hours ->
        [one] { $hours } години
        [few] { $hours } годин
        [many] { $hours } годин
       *[other] { $hours } годин
    }.
daily-streak = Серія: { $days ->
        [one] { $days } день
        [few] { $days } дні
        [many] { $days } днів
       *[other] { $days } днів
    } поспіль (рекорд: { $best }).
daily-share = { $game }: слово дня на { $date } ({ $language })
daily-found = ✅ Відгадано, помилок: { $misses }
daily-not-found = ❌ Не відгадано
daily-share-streak = 🔥 Серія: { $days ->
        [one] { $days } день
        [few] { $days } дні
        [many] { $days } днів
       *[other] { $days } днів
    }
daily-share-link = Спробуй і ти: { $link }
free-day-earned = Сім днів поспіль! Тепер можна пропустити день, і серія не перерветься.
free-days = Скільки днів можна пропустити, не перервавши серії: { $days }
key-share = Поділитися
key-remind-me = Нагадувати щодня
reminder = Відгадаємо слово?
reminder-streak = Твоя серія — уже { $days ->
        [one] { $days } день
        [few] { $days } дні
        [many] { $days } днів
       *[other] { $days } днів
    }. Не переривай її!
reminder-off = Вимкнути нагадування: /remind off
reminder-last = Це моє останнє нагадування. Увімкнути їх знову: /remind

## Statistics and badges

chart = Слова дня за кількістю помилок:
words-known = Слова для повторення: вивчено { $known }, лишилося вивчити { $learning }.
badges = Нагороди: { $count } із { $all }
badges-next = Що далі:
badge-earned = Нова нагорода! { $badge }
badge = { $name ->
        [first] 🐣 Перше слово: відгадай слово
        [flawless] 💎 Бездоганно: переможи без помилок і допомоги
        [close] 😅 На волосинці: переможи з останньої спроби
        [long] 🦒 Довге слово: відгадай слово від 10 літер без допомоги
        [leap] 🔮 Телепат: назви слово, поки половину літер приховано
        [sharper] 🤖 Гострий розум: переможи комп’ютер
        [evil] 😈 Приборкувач: переможи на підступному рівні
        [five] 🔥 На хвилі: 5 перемог поспіль
        [twenty] 🚀 Не спинити: 20 перемог поспіль
        [hundred] 💯 Сотня: відгадай 100 слів
        [week] 📅 Цілий тиждень: слово дня 7 днів поспіль
        [month] 🏆 Цілий місяць: слово дня 30 днів поспіль
        [languages] 🌍 Мандрівник: відгадай слова 3 мовами
        [rival] 🤺 Виклик прийнято: відгадай слово друга
       *[known] 🌳 Міцне коріння: повторюй слово, доки не вивчиш
    }

## Challenges and inline games

challenge-friend = Надішли це посилання другові:
challenge-group = Або загадай слово групі:
challenge-ask =
    Яке слово загадаємо другові? Якщо хочеш, додай опис:
    видра - плаває в річках
challenge-word = Твоє слово: { $word }.
challenge-invitation = Відгадаєш моє слово?
challenged-back = { $name } загадує тобі слово у відповідь!
challenge-sent = Загадку надіслано, її отримає { $name }.
rivals = Ти { $yours } : { $theirs } { $name }
key-challenge-back = Загадати своє
key-accept = Грати
too-many-challenges = На день можна щонайбільше { $limit ->
        [one] { $limit } загадку
        [few] { $limit } загадки
        [many] { $limit } загадок
       *[other] { $limit } загадок
    }. Спробуй завтра.
word-refused = Це слово не підходить: { $reason }.
clue-too-long = Опис може мати щонайбільше { $limit ->
        [one] { $limit } символ
        [few] { $limit } символи
        [many] { $limit } символів
       *[other] { $limit } символів
    }.
clue-has-link = В описі не має бути посилань і згадок.
link-dead = Це посилання більше не працює. Попроси нове.
setter-cannot-play = Це твоя загадка, тому відгадувати тобі не можна.
challenges-are-off = Адміністратори цієї групи вимкнули загадки.
challenge-played = Цю загадку тут уже відкривали.
set-by = Слово загадує { $name }.
set-by-and-told = Слово загадує { $name }. Я повідомлю авторові результат.
challenge-won = { $name }: твоє слово { $word } відгадано, помилок: { $misses }.
challenge-lost = { $name }: твоє слово { $word } відгадати не вдалося.
challenge-lost-group = Група не відгадала твоє слово { $word }.
inline-random = Зіграти у гру «{ $game }» з випадковим словом
inline-own = Загадати слово: { $word }
inline-expired = Час цієї гри минув. Надішли нову.

## Guess my word: the bot guesses

guessme-start = Задумай слово ({ $language }), а я його відгадаю!
guessme-length = Скільки в ньому літер?
guessme-guess = Моя літера: { $letter }
guessme-how = Познач усі місця, де вона стоїть, і натисни «Готово».
guessme-answered = Ця відповідь у мене вже є.
guessme-won = Відгадано: { $word }
guessme-lost = Перемога твоя! У мене закінчилися спроби.
guessme-ask = Яке слово було задумано?
guessme-fair = { $word }! Чудова гра.
guessme-other-length = Гм, у слові { $word } { $letters ->
        [one] { $letters } літера
        [few] { $letters } літери
        [many] { $letters } літер
       *[other] { $letters } літер
    }, а за твоїми словами — { $said }.
guessme-not-there = Гм, за твоїми словами, літера { $letter } є, але в слові { $word } її немає.
guessme-is-there = Гм, це не збігається з твоєю відповіддю про літеру { $letter }. Її місця в слові { $word }: { $places }.
key-done = Готово
key-not-in-it = Такої немає
key-undo = Крок назад
key-again = Зіграти ще

## Word lists: reading them

list-usage =
    Надішли слова з описами, по одному в рядку:

    видра - плаває в річках
    цукрова вата - солодка й пухнаста

    Або надішли файл .txt, .csv, .tsv чи .xlsx.
file-wrong-type = Я читаю списки слів із файлів .txt, .csv, .tsv і .xlsx. Збережи список в одному з цих форматів.
file-too-big = Забагато: можна щонайбільше { $limit } MiB.
file-too-many-words = У списку понад { $thousands } 000 слів, а це межа. Поділи його на частини.
file-not-utf8 = Не можу прочитати файл у цьому кодуванні. Збережи його в UTF-8 (в Excel: «CSV UTF-8»).
file-unpacks-too-big = Ця таблиця завелика для списку слів. Скопіюй слова в нову.
file-not-a-workbook = Не можу відкрити це як таблицю .xlsx. Збережи її знову в .xlsx без пароля або в .csv.
file-not-a-list = Це схоже на дані програми, а не на список слів. Надішли по одному слову з описом у рядку.
file-not-fetched = Не вдалося завантажити файл. Надішли його ще раз.
file-dropped = Не вдалося дочитати цей файл. Скопіюй слова в новий файл або надішли їх текстом.
no-such-column = Стовпця { $column } немає: у списку їх лише { $columns }.
too-many-lists = У тебе вже { $limit ->
        [one] { $limit } список
        [few] { $limit } списки
        [many] { $limit } списків
       *[other] { $limit } списків
    }, а це межа. Спершу видали один у /lists.
lists-too-big = Твої списки разом перевищать ліміт у { $limit } MiB. Спершу видали один у /lists.
list-empty = Тут не знайшлося слів для гри. Спробуєш ще раз?
skipped = Пропущено рядок { $line } ({ $text }): { $reason }. { $advice }
joined = Рядок { $line } ({ $text }) повторює рядок { $first }, тому їх об’єднано.
skipped-many = Усього пропущено рядків: { $count }.
unread-columns = Слова взято з одного стовпця, описи — з іншого. Можна вибрати інші стовпці.
unread-sheets = Прочитано лише один аркуш таблиці.
clues-first = Схоже, спочатку йдуть описи, тому слова взято з наступного стовпця.
no-alphabet = Для першого стовпця я не маю абетки, тому з нього взято описи.
maybe-swapped = Слова схожі на описи. Якщо так і є, поміняй їх місцями.
reason-heading = схоже на заголовок
reason-no-word = тут немає слова
reason-too-short = слово повинно мати щонайменше 2 літери
reason-too-long = слово може мати щонайбільше { $limit ->
        [one] { $limit } літеру
        [few] { $limit } літери
        [many] { $limit } літер
       *[other] { $limit } літер
    }
reason-no-key = в абетці немає символу «{ $character }»
reason-clue-too-long = опис може мати щонайбільше { $limit ->
        [one] { $limit } символ
        [few] { $limit } символи
        [many] { $limit } символів
       *[other] { $limit } символів
    }
advice-heading = Якщо це слово, додай його з описом.
advice-fill = Впиши слово або вибери інший стовпець.
advice-character = Прибери цей символ або зміни абетку.
advice-mend = Виправ і додай знову.
entry-legend = 🔤 загадане слово   💡 його опис
list-alphabet = Абетка: { $alphabet }
choose-columns = Ліворуч вибери стовпець зі словами, праворуч — з описами.
choose-alphabet = Яка абетка буде на кнопках?
draft-gone = Ця чернетка застаріла. Зміни список у /lists або надішли його знову.
draft-no-words = Тоді не лишиться слів для гри.
replace-ask = У списку «{ $list }» буде { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слів
       *[other] { $count } слів
    }, а з теперішніх зникне { $dropped }. Замінити слова?
results-dropped = Ти втратиш { $count ->
        [one] { $count } результат
        [few] { $count } результати
        [many] { $count } результатів
       *[other] { $count } результатів
    } своїх учнів.
results-dropped-many = Ти втратиш щонайменше { $count ->
        [one] { $count } результат
        [few] { $count } результати
        [many] { $count } результатів
       *[other] { $count } результатів
    } своїх учнів.
key-swap = Поміняти місцями
key-columns = Стовпці
key-keep-first-row = З 1-м рядком
key-drop-first-row = Без 1-го рядка
key-alphabet = Абетка
key-confirm-replace = Замінити
key-edit-list = Змінити список
key-from-topic = Готова тема
pack-topics = Вибери тему. Мова слів — { $language }; змінити її можна в /pack.
pack-levels = Вибери рівень. Я візьму його найуживаніші слова, щонайбільше { $count }.

## Word lists: keeping them

list-summary = { $list }: { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слів
       *[other] { $count } слів
    }
list-link = За цим посиланням тренуватися може будь-хто:
no-lists = У тебе поки немає списків.
your-lists = Твої списки:
list-gone = Цього списку більше немає.
list-add = Надішли слова, які треба додати до списку «{ $list }»: повідомленням або файлом.
list-add-played = Учні вже грали за цим списком, і нові слова теж увійдуть до їхнього завдання. Для нового тижня створи новий список.
list-replace = Надішли нові слова для списку «{ $list }»: повідомленням або файлом. Без твоєї згоди я нічого не видалю.
list-in-group = Відкрий посилання й вибери групу, щоб провести матч за списком «{ $list }»:
list-delete-ask = Видалити список «{ $list }» ({ $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слів
       *[other] { $count } слів
    }) разом із посиланням? Скасувати це буде неможливо.
name-ask = Надішли нову назву чи ім’я замість «{ $name }».
deleted = Видалено: «{ $name }».
entries = «{ $list }», сторінка { $page } із { $pages }. Натисни на слово, щоб виправити або вилучити його.
entry-ask = Надішли правильний варіант: слово - опис
entry-repeated = Слово { $word } уже є в списку.
entry-drop-ask = Видалити слово { $word }?
entry-last = Це єдине слово в списку. Краще видали сам список.
key-words = Слова
key-add = Додати слова
key-replace = Замінити слова
key-rename = Перейменувати
key-export = Зберегти у файл
key-assign = Задати класу
key-in-group = Грати в групі
key-drawing = Малюнок
key-revoke = Заміна посилання
key-pupils = Учні
key-delete-list = Видалити список
key-delete = Видалити
key-remove = Вилучити
key-more = Ще
key-back = Назад
key-cancel = Скасувати

## Classes: the teacher

class-name-ask = Як назвемо клас?
class-made = Клас «{ $class }» готовий. Надішли учням це посилання. Досить приєднатися один раз, і всі завдання надходитимуть їм сюди:
class-share = Приєднуйся до класу «{ $class }», щоб отримувати завдання зі словами.
class-summary = { $class }: { $count ->
        [one] { $count } учень
        [few] { $count } учні
        [many] { $count } учнів
       *[other] { $count } учнів
    }
class-link = Посилання для учнів:
no-classes = У тебе поки немає класів.
your-classes = Твої класи:
class-gone = Цього класу більше немає.
too-many-classes = У тебе вже { $limit ->
        [one] { $limit } клас
        [few] { $limit } класи
        [many] { $limit } класів
       *[other] { $limit } класів
    }, а це межа. Спершу видали один у /classes.
class-drawing = Твої учні бачать цей малюнок: { $drawing }
class-delete-ask = Видалити клас «{ $class }» ({ $count ->
        [one] { $count } учень
        [few] { $count } учні
        [many] { $count } учнів
       *[other] { $count } учнів
    }) разом із завданнями? Скасувати це буде неможливо.
link-revoked = Старе посилання більше не працює. Учні, які вже приєдналися, залишаються. Ось нове:
no-pupils = Поки ніхто не приєднався.
pupils-choose = Учні класу «{ $class }». Натисни на ім’я, щоб змінити його або вилучити учня.
pupil-page = { $name }: тут { $count ->
        [one] { $count } результат
        [few] { $count } результати
        [many] { $count } результатів
       *[other] { $count } результатів
    }. Якщо вилучити учня, його результати буде видалено. Він зможе приєднатися знову, доки ти не заміниш посилання.
pupil-gone = Цього учня тут більше немає.
teacher-link = Кожен, хто відкриє це посилання, зможе вести клас «{ $class }» разом із тобою й бачити результати. Не показуй його учням:
teacher-invitation = { $owner } запрошує тебе вести клас «{ $class }». Учні бачитимуть твоє ім’я.
co-teachers = Інші вчителі: { $names }
too-many-teachers = У цього класу вже { $limit ->
        [one] { $limit } додатковий учитель
        [few] { $limit } додаткові вчителі
        [many] { $limit } додаткових учителів
       *[other] { $limit } додаткових учителів
    }, а це межа.
key-teachers = Інші вчителі
key-drop-teachers = Вилучити всіх, замінити посилання
key-delete-class = Видалити клас
choose-list = Який список?
assign-class = Якому класу задати список «{ $list }»?
assign-kind =
    Тренування — це гра: слова повертаються, доки їх не відгадають.
    У тесті кожне слово пишуть один раз.
work-kind = { $name ->
        [test] Тест
        [lenient] Тест (é = e)
       *[practice] Тренування
    }
assign-deadline = Коли здавати? Можна й написати дату, наприклад { $date }.
bad-date = Напиши дату не далі ніж на рік уперед, наприклад { $date }.
key-tomorrow = Завтра
key-in-a-week = Через тиждень
key-no-deadline = Без терміну
work-due = { $kind }, термін — { $date }
assigned = Список «{ $list }» задано класу «{ $class }».
assigned-and-told = Повідомляю про це { $count ->
        [one] { $count } учневі
        [few] { $count } учням
        [many] { $count } учням
       *[other] { $count } учням
    }.
assigned-to-nobody = Поки ніхто не приєднався. Учні отримають завдання, коли відкриють це посилання:
assigned-already = Це щойно було задано.
test-without-clues = Слів без опису: { $count }. У тесті учні не зрозуміють, що писати, тому додай описи в /lists.
too-much-homework = У цього класу вже { $limit ->
        [one] { $limit } завдання
        [few] { $limit } завдання
        [many] { $limit } завдань
       *[other] { $limit } завдань
    }, а це межа. Спершу вилучи одне зі старих.
class-homework = Завдання класу «{ $class }»:
work-delete-ask = Видалити завдання «{ $title }»? Сам список залишиться.

## Reports

report-pupil = { $name }: { $right }/{ $count } з першого разу
report-so-far = поки зроблено { $done }
report-joined = { $said } (у класі з { $date })
report-not-started = Не почали: { $names }
report-late = Із запізненням: { $names }
report-left = Вийшло учнів: { $count }
report-most-missed = Найважчі слова, їх варто повторити:
report-word = • { $word } — з помилкою в { $missed } із { $tried }
report-cut = Решта — у файлах звіту.
report-dropped = Не вдалося закінчити звіт. Спробуй по одному класу чи списку: /report і його назва.
report-not-found = Із такою назвою нічого немає. У тебе є: { $names }.
deadline-passed = Термін виконання минув.
gradebook-cut = показано лише { $count ->
        [one] перше { $count } слово
        [few] перші { $count } слова
        [many] перші { $count } слів
       *[other] перші { $count } слів
    }
report-column = { $name ->
        [list] Список
        [pupil] Учень
        [words] Слів у списку
        [played] Зіграно слів
        [solved] Відгадано слів
        [lost] Поразок
        [misses] Помилок
        [first] Правильно з першого разу
        [share] Результат
        [class] Клас
        [kind] Вид завдання
        [due] Термін
        [status] Стан
        [joined] У класі з
       *[seen] Остання активність
    }
work-status = { $name ->
        [new] не почато
        [begun] не закінчено
        [late] із запізненням
       *[done] зроблено
    }
mark-right = правильно
mark-helped = з помилками чи підказкою
mark-wrong = неправильно

## Classes: the pupil

list-invitation = { $owner } запрошує тебе пограти за списком «{ $list }» ({ $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слів
       *[other] { $count } слів
    }).
class-invitation = { $owner } запрошує тебе до класу «{ $class }».
will-be-seen = Якщо приєднаєшся, учителі ({ $teachers }) бачитимуть твоє ім’я і твої результати в їхніх завданнях — і більше нічого.
key-join = Приєднатися
list-joined = Тепер ти граєш за списком «{ $list }». /stop — зробити перерву, прогрес збережеться.
class-joined = Тепер ти в класі «{ $class }»! Завдання надходитимуть сюди.
class-full = У цьому класі немає місць: у ньому вже { $limit ->
        [one] { $limit } учень
        [few] { $limit } учні
        [many] { $limit } учнів
       *[other] { $limit } учнів
    }.
key-leave = Вийти з класу
leave-choose = З якого класу хочеш вийти? Його вчитель більше не бачитиме твоїх результатів.
class-left = Ти більше не в класі «{ $class }».
your-homework = Твої домашні завдання:
no-homework = Домашніх завдань немає.
work-line = • { $title }: { $terms }. Зроблено: { $done } із { $count }
work-set = Нове завдання: { $title }, { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слів
       *[other] { $count } слів
    }.
work-reminder = Не забудь про домашнє завдання: { $title }
key-start = Почати
work-gone = Це завдання вже закрито.
practice-word = Слово зі списку твого класу. /stop — зробити перерву.
practice-progress = Уже відгадано: { $solved } із { $count }.
practice-done = Увесь список відгадано! Молодець!
test-intro = Це тест. Напиши кожне слово один раз, з усіма значками біля літер (як в é чи ü). Відповіді побачиш наприкінці.
test-intro-lenient = Це тест. Напиши кожне слово один раз; значки біля літер (як в é чи ü) можна не ставити. Відповіді побачиш наприкінці.
test-done = Це було останнє слово!
test-score = Правильних відповідей: { $right } із { $count }.
answer-wrong = ❌ { $word } (твоя відповідь: { $typed })
stopped = Прогрес збережено. Відкрий знову, щоб продовжити з того самого місця.
nothing-to-stop = Немає чого зупиняти. Щоб здатися, надішли /giveup.

## Review

review-due = Час повторити { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слів
       *[other] { $count } слів
    }.
review-word = Повторення. /stop — вийти.
review-empty = Сюди повертатимуться слова, яких ти не відгадаєш або які дадуться тобі важко.
review-next = Наступне повторення — { $when }.
review-passed = Слово повернеться { $when }.
review-failed = Слово скоро повернеться.
review-done = Поки що повторювати більше нічого.
in-hours = через { $hours ->
        [one] { $hours } годину
        [few] { $hours } години
        [many] { $hours } годин
       *[other] { $hours } годин
    }
in-days = через { $days ->
        [one] { $days } день
        [few] { $days } дні
        [many] { $days } днів
       *[other] { $days } днів
    }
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
my-words = Твої слова: нових — { $new }, вчиш — { $learning }, вивчено — { $known }. Натисни на слово, щоб вилучити його.
word-new = 🌱 { $word } — нове
word-learning = 🌿 { $word } — вчиш
word-known = 🌳 { $word } — вивчено
removed = Вилучено.
key-previous = Попередні

## Privacy

privacy =
    Що я зберігаю і як довго:
    • Налаштування, рахунок і поточні ігри кожного чату; твій ID у Telegram, ім’я та бали в групах; твої списки, класи, слова для повторення й рахунок в іграх із друзями: доки ти їх не зітреш.
    • Ходи: 14 днів. Результати слова дня, показані в групах: 8 днів.
    • Результати учнів: 12 місяців. Їх бачать лише їхні вчителі.
    • Загадки: 90 днів. Останній надісланий тобою файл: 1 день. Слова, набрані для гри в іншому чаті через @ім’я бота: 1 день, а якщо гра почалася — 90 днів.
    Інших розмов у групі я ніколи не зберігаю. /forget одразу стирає всі твої дані; за зроблені раніше резервні копії відповідає власник бота.
forget-ask = Стерти всі твої дані? Твої ігри, бали в усіх групах, списки, класи й результати зникнуть назавжди.
forget-not-yours = Ця кнопка для того, хто її попросив. Надішли /forget, щоб отримати свою.
forget-anonymous = Надішли /forget від свого імені або в особистому чаті зі мною.
forgotten = Готово. Усі твої дані стерто.
bug = Код цієї гри: { $id }. Надішли його власникові бота й розкажи, що пішло не так. Ходи зберігаються 14 днів.
bug-no-game = Поки немає гри, про яку можна повідомити.
