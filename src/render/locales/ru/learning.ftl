review-due = Пора повторить { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слов
    }.
review-word = 🔁 Повторение
review-empty = Слов пока нет. Здесь появятся те, что ты учишь или не угадаешь.
review-next = Сейчас повторять нечего. Следующее повторение — { $when }.
review-passed = Слово вернётся { $when }.
review-failed = Слово скоро вернётся.
review-done = Пока повторять больше нечего.
in-days = через { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }
my-words = Твои слова. Нажми на слово, чтобы открыть карточку.
my-words-new = 🌱 Новые
my-words-learning = 🌿 Учишь
my-words-known = 🌳 Выученные
learn = Какой язык хочешь учить? Урок занимает десять минут в день.
due-tomorrow = завтра
my-words-shelf = { $name }: новых — { $new }, учишь — { $learning }, выучено — { $known }
other-words = Другие слова
export-how = В Anki нажми «Импорт» и выбери этот файл.
learn-level =
    { $language }: с чего начнём?
    A1 — начинаю с нуля
    A2 — знаю основы
    B1 — могу поддержать разговор
lesson-today = Урок на сегодня: { $name }
lesson-gone = Этого списка больше нет.
key-change-course = Сменить язык или уровень
card-new = Новое слово { $number }/{ $count }
card-example = Пример: { $sentence }
card-how = Угадывать пока нечего. Прочитай карточку и нажми «Дальше».
key-next-card = Дальше
key-i-know-it = Уже знаю
key-flag = Здесь ошибка
word-flagged = Спасибо! Слово отмечено.
cards-done = А теперь сыграем с этими словами.
no-new-words = Все слова здесь уже пройдены.
lesson-done = 🎉 На сегодня всё!
lesson-progress = { $name }: { $done } из { $count }
lesson-known = 🌳 Выучено слов: { $count }
study-streak = 🔥 Учёба без пропусков: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
key-five-more = Ещё пять
key-keep-word = Сохранить слово
word-kept = Теперь оно среди твоих слов.
lesson-waits = Урок на сегодня готов.
key-listen = Послушать
speech-failed = Сейчас не получается отправить звук. Попробуй позже.
word-held = Это слово отложим на потом.
key-learn-a-language = Учить язык
