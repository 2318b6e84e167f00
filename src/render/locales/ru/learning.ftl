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
my-words = Твои слова: новых — { $new }, учишь — { $learning }, выучено — { $known }. Нажми на слово, чтобы убрать его.
word-new = 🌱 { $word } — новое
word-learning = 🌿 { $word } — учишь
word-known = 🌳 { $word } — выучено
learn = Какой язык хочешь учить? После каждого слова я расскажу, что оно значит.
learning = Теперь язык слов — { $language }. Если только начинаешь, выбери в настройках уровень A1.
