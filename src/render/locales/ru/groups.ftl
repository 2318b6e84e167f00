admins-only = Здесь это могут делать только администраторы.
admin-unknown = Не удалось проверить, кто здесь администратор. Попробуй ещё раз.
not-yours-to-give-up = Это слово угадывают другие. Сдаться может администратор, а после пяти минут без ходов — кто угодно.
abandoned = Ходов давно не было, так что сдаться может кто угодно: /giveup.
wait = Мимо! Подожди { $seconds } с.
sit-out = Уступи ход другим или подожди { $seconds } с.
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
table-daily = Я буду присылать таблицу дня каждый день в { $time }. Выключить: /daily off
table-off = Больше не буду присылать таблицу дня без просьбы.
key-add-result = Внести результат
match-usage = Попробуй так: /match 10 race 60s teams. Слов — от 2 до 30; режим — race (гонка), turns (поочерёдно), together (вместе) или explain (объясни); время на слово — от 15s до 300s.
style = { $name ->
        [turns] Поочерёдно
        [together] Вместе
        [explain] Объясни
       *[race] Гонка
    }
style-help = { $name ->
        [turns] Поле одно, ходите по очереди. Кто угадывает букву, ходит снова.
        [together] Поле одно, угадывать может любой. Каждая открытая буква — очко.
        [explain] По очереди объясняйте слово в чате, а остальные его угадывают.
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
not-your-turn = Сейчас ходит { $name }.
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
race-lost = Попыток больше нет.
your-board = Твоё поле:
match-stopped = Матч остановлен.
match-deserted = Никто не угадывает, поэтому матч окончен.
winner = 🏆 Победа: { $name }
no-winner = В этот раз без победителя.
won-on-time = При равных очках побеждает тот, кто быстрее.
for-anonymous-admins = { $why } Анонимный админ? Напиши { $command }
key-leave-match = Выйти
left-match = Ты больше не в матче.
not-in-match = Тебя нет в этом матче.
start-not-yet = Игроки ещё собираются. Автор матча или админ может начать сейчас, остальные — через { $seconds } с.
stop-vote = { $name } предлагает остановить матч. Голосов: { $votes }. Если ты тоже за, отправь /stop.
turn-next = Затем: { $name }
explainer = Объясняет: { $name }
key-my-word = Моё слово
my-word =
    Твоё слово: { $word }
    Объясни его в чате, не называя.
    { $meaning }
not-your-word = { $name } объясняет, а ты угадывай!
explainer-cannot-guess = Ты объясняешь. Нажми «Моё слово».
explain-no-hints = Здесь нет подсказок. Спроси того, кто объясняет!
race-double = Угадай до появления описания — и очки удвоятся.
team-words = { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слов
    }
won-by-best-player = Если слов поровну, побеждает команда с лучшими игроками.
evening-wins = Победы за вечер: { $wins }
host-results = Итоги матча по списку { $list }:
host-player = { $name }: угадано { $found }/{ $count }, { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
host-most-missed = Самые трудные:
host-word = • { $word } — угадали { $found } из { $count }, { $misses ->
        [one] { $misses } ошибка
        [few] { $misses } ошибки
       *[other] { $misses } ошибок
    }
