review-due = Час повторити { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слів
       *[other] { $count } слів
    }.
review-word = 🔁 Повторення
review-empty = Слів поки немає. Тут з’являться ті, які ти вчиш або не вгадаєш.
review-next = Зараз повторювати нічого. Наступне повторення — { $when }.
review-passed = Слово повернеться { $when }.
review-failed = Слово скоро повернеться.
review-done = Поки що повторювати більше нічого.
in-days = через { $days ->
        [one] { $days } день
        [few] { $days } дні
        [many] { $days } днів
       *[other] { $days } днів
    }
my-words = Твої слова. Натисни на слово, щоб відкрити картку.
my-words-new = 🌱 Нові
my-words-learning = 🌿 Вчиш
my-words-known = 🌳 Вивчені
learn = Яку мову хочеш вчити? Урок триває десять хвилин на день.
due-tomorrow = завтра
my-words-shelf = { $name }: нових — { $new }, вчиш — { $learning }, вивчено — { $known }
other-words = Інші слова
export-how = В Anki натисни «Імпорт» і вибери цей файл.
learn-level =
    { $language }: з чого почнемо?
    A1 — починаю з нуля
    A2 — знаю основи
    B1 — можу підтримати розмову
lesson-today = Урок на сьогодні: { $name }
lesson-gone = Цього списку вже немає.
key-change-course = Змінити мову чи рівень
card-new = Нове слово { $number }/{ $count }
card-example = Приклад: { $sentence }
card-how = Вгадувати поки нічого. Прочитай картку й натисни «Далі».
key-next-card = Далі
key-i-know-it = Уже знаю
key-flag = Тут помилка
word-flagged = Дякую! Слово позначено.
cards-done = А тепер зіграймо з цими словами.
no-new-words = Усі слова тут уже пройдено.
lesson-done = 🎉 На сьогодні все!
lesson-progress = { $name }: { $done } із { $count }
lesson-known = 🌳 Вивчено слів: { $count }
study-streak = 🔥 Навчання без пропусків: { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[other] { $days } днів
    }
key-five-more = Ще п’ять
key-keep-word = Зберегти слово
word-kept = Тепер воно серед твоїх слів.
lesson-waits = Урок на сьогодні готовий.
key-listen = Послухати
speech-failed = Зараз не вдається надіслати звук. Спробуй пізніше.
word-held = Це слово відкладемо на потім.
key-learn-a-language = Вчити мову
