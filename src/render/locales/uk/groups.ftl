admins-only = Тут це можуть робити лише адміністратори.
admin-unknown = Не вдалося перевірити, хто тут адміністратор. Спробуй ще раз.
not-yours-to-give-up = Це слово відгадують інші. Здатися може адміністратор, а після п’яти хвилин без ходів — будь-хто.
abandoned = Ходів давно не було, тож здатися може будь-хто: /giveup.
wait = Не вгадано! Зачекай { $seconds } с.
sit-out = Дай хід іншим або зачекай { $seconds } с.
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
table-daily = Я надсилатиму таблицю дня щодня о { $time }. Вимкнути: /daily off
table-off = Більше не надсилатиму таблицю дня без прохання.
key-add-result = Додати результат
match-usage = Спробуй так: /match 10 race 60s teams. Слів — від 2 до 30; режим — race (перегони), turns (почергово), together (разом) або explain (поясни); час на слово — від 15s до 300s.
style = { $name ->
        [turns] Почергово
        [together] Разом
        [explain] Поясни
       *[race] Перегони
    }
style-help = { $name ->
        [turns] Поле одне, ходіть по черзі. Хто відгадує літеру, ходить знову.
        [together] Поле одне, відгадувати може будь-хто. Кожна відкрита літера — бал.
        [explain] По черзі пояснюйте слово в чаті, а решта його відгадує.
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
not-your-turn = Зараз ходить { $name }.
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
race-lost = Спроб більше немає.
your-board = Твоє поле:
match-stopped = Матч зупинено.
match-deserted = Ніхто не відгадує, тому матч закінчено.
winner = 🏆 Перемога: { $name }
no-winner = Цього разу без переможця.
won-on-time = За рівних очок перемагає той, хто швидший.
for-anonymous-admins = { $why } Анонімний адмін? Напиши { $command }
key-leave-match = Вийти
left-match = Ти більше не в матчі.
not-in-match = Тебе немає в цьому матчі.
start-not-yet = Гравці ще збираються. Автор матчу або адмін може почати зараз, решта — через { $seconds } с.
stop-vote = { $name } пропонує зупинити матч. Голосів: { $votes }. Якщо ти теж за, надішли /stop.
turn-next = Далі: { $name }
explainer = Пояснює: { $name }
key-my-word = Моє слово
my-word =
    Твоє слово: { $word }
    Поясни його в чаті, не називаючи.
    { $meaning }
not-your-word = { $name } пояснює, а ти відгадуй!
explainer-cannot-guess = Ти пояснюєш. Натисни «Моє слово».
explain-no-hints = Тут немає підказок. Запитай того, хто пояснює!
race-double = Відгадай до появи опису — і бали подвояться.
team-words = { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слів
    }
won-by-best-player = Якщо слів порівну, перемагає команда з найкращими гравцями.
evening-wins = Перемоги за вечір: { $wins }
host-results = Підсумки матчу за списком { $list }:
host-player = { $name }: відгадано { $found }/{ $count }, { $points ->
        [one] { $points } бал
        [few] { $points } бали
       *[other] { $points } балів
    }
host-most-missed = Найважчі:
host-word = • { $word } — відгадали { $found } з { $count }, { $misses ->
        [one] { $misses } помилка
        [few] { $misses } помилки
       *[other] { $misses } помилок
    }
