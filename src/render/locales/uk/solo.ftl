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
chart = Слова дня за кількістю помилок:
words-known = Слова для повторення: вивчено { $known }, лишилося вивчити { $learning }.
badges = Нагороди: { $count } із { $all }
badges-next = Що далі:
badge-earned = Нова нагорода! { $badge }
badge = { $name ->
        [first] 🐣 Перше слово
        [flawless] 💎 Бездоганно
        [close] 😅 На волосинці
        [long] 🦒 Довге слово
        [leap] 🔮 Телепат
        [sharper] 🤖 Гострий розум
        [evil] 😈 Приборкувач
        [five] 🔥 На хвилі
        [twenty] 🚀 Не спинити
        [hundred] 💯 Сотня
        [week] 📅 Цілий тиждень
        [month] 🏆 Цілий місяць
        [languages] 🌍 Мандрівник
        [rival] 🤺 Виклик прийнято
       *[known] 🌳 Міцне коріння
    }
badge-goal = { $name ->
        [first] відгадай слово
        [flawless] переможи без помилок і допомоги
        [close] переможи з останньої спроби
        [long] відгадай слово від 10 літер без допомоги
        [leap] назви слово, поки половину літер приховано
        [sharper] переможи комп’ютер
        [evil] переможи на підступному рівні
        [five] 5 перемог поспіль
        [twenty] 20 перемог поспіль
        [hundred] відгадай 100 слів
        [week] слово дня 7 днів поспіль
        [month] слово дня 30 днів поспіль
        [languages] відгадай слова 3 мовами
        [rival] відгадай слово друга
       *[known] повторюй слово, доки не вивчиш
    }
challenge-friend = Надішли це посилання другові:
challenge-group = Або загадай слово групі:
challenge-ask =
    Вибери слово для друга або напиши своє, можна з описом:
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
badges-earned = Нові нагороди! { $badges }
challenge-unknown-word = Я не знаю слова { $word }. Надішли як є або напиши ще раз.
key-send = Надіслати
league-how = Зіграй в особистому чаті зі мною. Додай результат один раз, і наступні з’являться самі. Тільки не видавай слова!
table-week = За цей тиждень (бал за невитрачену спробу)
table-winner = 🏆 Перемога минулого тижня: { $names }
key-leave-league = Вийти
league-joined = Тепер ти в лізі цієї групи. Твої результати з’являтимуться тут самі, доки ти не натиснеш «Вийти».
league-in-already = Ти вже в лізі. Результат з’являється тут одразу після гри.
league-left = Твоїх результатів тут більше немає.
too-many-leagues = Можна бути щонайбільше в { $limit } лігах. Спершу вийди з іншої.
daily-better = Краще, ніж у { $percent }% гравців
daily-equal = Як у { $percent }% гравців
daily-not-yet = ⏳ Ще не зіграно
key-compare = Порівняти: я і { $name }
friend-asked = Запит надіслано. Якщо { $name } погодиться, ви бачитимете результати одне одного.
friend-asks = { $name } грає за твоїм посиланням і пропонує щодня порівнювати результати.
key-accept-friend = Прийняти
key-decline-friend = Ні, дякую
friend-accepted = Тепер ти і { $name } бачите результати одне одного.
key-stop-comparing = Більше не порівнювати
friend-stop-whom = З ким більше не порівнювати?
friend-stopped = Ти і { $name } більше не бачите результатів одне одного.
friend-is-full = { $name } зараз не може додати більше друзів.
too-many-friends = Порівнювати можна щонайбільше з { $limit } друзями, разом із надісланими запитами.
