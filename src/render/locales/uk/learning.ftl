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
my-words = Твої слова: нових — { $new }, вчиш — { $learning }, вивчено — { $known }. Натисни на слово, щоб вилучити його.
word-new = 🌱 { $word } — нове
word-learning = 🌿 { $word } — вчиш
word-known = 🌳 { $word } — вивчено
learn = Яку мову хочеш вчити? Після кожного слова я розповім, що воно означає.
learning = Тепер мова слів — { $language }. Якщо тільки починаєш, вибери в налаштуваннях рівень A1.
