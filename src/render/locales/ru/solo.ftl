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
chart = Слова дня по числу ошибок:
words-known = Слова для повторения: выучено { $known }, осталось выучить { $learning }.
badges = Награды: { $count } из { $all }
badges-next = Что дальше:
badge-earned = Новая награда! { $badge }
badge = { $name ->
        [first] 🐣 Первое слово
        [flawless] 💎 Безупречно
        [close] 😅 На волоске
        [long] 🦒 Длинное слово
        [leap] 🔮 Телепат
        [sharper] 🤖 Острый ум
        [evil] 😈 Укротитель
        [five] 🔥 В ударе
        [twenty] 🚀 Не остановить
        [hundred] 💯 Сотня
        [week] 📅 Целая неделя
        [month] 🏆 Целый месяц
        [languages] 🌍 Путешественник
        [rival] 🤺 Вызов принят
       *[known] 🌳 Крепкие корни
    }
badge-goal = { $name ->
        [first] угадай слово
        [flawless] победи без ошибок и помощи
        [close] победи с последней попытки
        [long] угадай слово от 10 букв без помощи
        [leap] назови слово, пока половина букв скрыта
        [sharper] обыграй компьютер
        [evil] победи на коварном уровне
        [five] 5 побед подряд
        [twenty] 20 побед подряд
        [hundred] угадай 100 слов
        [week] слово дня 7 дней подряд
        [month] слово дня 30 дней подряд
        [languages] победи на 3 языках
        [rival] угадай слово друга
       *[known] повторяй слово, пока не выучишь
    }
challenge-friend = Отправь эту ссылку другу:
challenge-group = Или загадай слово группе:
challenge-ask =
    Выбери слово для друга или напиши своё, можно с описанием:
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
badges-earned = Новые награды! { $badges }
challenge-unknown-word = Я не знаю слова { $word }. Отправь как есть или напиши заново.
key-send = Отправить
league-how = Сыграй в личном чате со мной. Внеси результат один раз, и следующие появятся сами. Только не выдавай слово!
table-week = За эту неделю (очко за оставшуюся попытку)
table-winner = 🏆 Победа на прошлой неделе: { $names }
key-leave-league = Выйти
league-joined = Теперь ты в лиге этой группы. Твои результаты будут появляться здесь сами, пока ты не нажмёшь «Выйти».
league-in-already = Ты уже в лиге. Результат появляется здесь сразу после игры.
league-left = Твоих результатов здесь больше нет.
too-many-leagues = Можно состоять не больше чем в { $limit } лигах. Сначала выйди из другой.
daily-better = Лучше, чем у { $percent }% игроков
daily-equal = Как у { $percent }% игроков
daily-not-yet = ⏳ Ещё не сыграно
key-compare = Сравнить: я и { $name }
friend-asked = Запрос отправлен. Если { $name } согласится, вы будете видеть результаты друг друга.
friend-asks = { $name } играет по твоей ссылке и предлагает каждый день сравнивать результаты.
key-accept-friend = Принять
key-decline-friend = Нет, спасибо
friend-accepted = Теперь ты и { $name } видите результаты друг друга.
key-stop-comparing = Больше не сравнивать
friend-stop-whom = С кем больше не сравнивать?
friend-stopped = Ты и { $name } больше не видите результаты друг друга.
friend-is-full = { $name } сейчас не может добавить больше друзей.
too-many-friends = Сравнивать можно не больше чем с { $limit } друзьями, считая отправленные запросы.
