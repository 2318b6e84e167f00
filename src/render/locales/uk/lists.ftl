list-usage =
    Надішли слова з описами, по одному в рядку:

    видра - плаває в річках
    цукрова вата - солодка й пухнаста

    Або надішли файл .txt, .csv, .docx чи .xlsx.
file-not-fetched = Не вдалося завантажити файл. Надішли його ще раз.
file-dropped = Не вдалося дочитати цей файл. Скопіюй слова в новий файл або надішли їх текстом.
too-many-lists = У тебе вже { $limit ->
        [one] { $limit } список
        [few] { $limit } списки
        [many] { $limit } списків
       *[other] { $limit } списків
    }, а це межа. Спершу видали один у /lists.
lists-too-big = Твої списки разом перевищать ліміт у { $limit } MiB. Спершу видали один у /lists.
list-empty = Тут не знайшлося слів для гри. Спробуєш ще раз?
skipped-many = Усього пропущено рядків: { $count }.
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
key-another-reading = Прочитати інакше
upload-too-big = Файл завеликий. Я читаю до { $text } MiB тексту, а таблиці й документи — до { $document } MiB.
cells-too-big = У файлі понад { $limit } MiB тексту. Скопіюй в новий файл лише слова й описи.
