list-usage =
    Пришли слова с описаниями, по одному в строке:

    выдра - плавает в реках
    сахарная вата - сладкая и воздушная

    Или пришли файл .txt, .csv, .docx или .xlsx.
file-not-fetched = Не удалось скачать файл. Пришли его ещё раз.
file-dropped = Не удалось дочитать этот файл. Скопируй слова в новый файл или пришли их текстом.
too-many-lists = У тебя уже { $limit ->
        [one] { $limit } список
        [few] { $limit } списка
        [many] { $limit } списков
       *[other] { $limit } списков
    }, а это предел. Сначала удали один в /lists.
lists-too-big = Твои списки вместе превысят лимит в { $limit } MiB. Сначала удали один в /lists.
list-empty = Здесь не нашлось слов для игры. Попробуешь ещё раз?
skipped-many = Всего пропущено строк: { $count }.
entry-legend = 🔤 загаданное слово   💡 его описание
list-alphabet = Алфавит: { $alphabet }
choose-columns = Слева выбери столбец со словами, справа — с описаниями.
choose-alphabet = Какой алфавит будет на кнопках?
draft-gone = Этот черновик устарел. Измени список в /lists или пришли его снова.
draft-no-words = Тогда не останется слов для игры.
replace-ask = В списке «{ $list }» будет { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слов
    }, а из нынешних пропадёт { $dropped }. Заменить слова?
results-dropped = Ты потеряешь { $count ->
        [one] { $count } результат
        [few] { $count } результата
        [many] { $count } результатов
       *[other] { $count } результатов
    } своих учеников.
key-swap = Поменять местами
key-columns = Столбцы
key-keep-first-row = С 1-й строкой
key-drop-first-row = Без 1-й строки
key-alphabet = Алфавит
key-confirm-replace = Заменить
key-edit-list = Изменить список
key-from-topic = Готовая тема
pack-topics = Выбери тему. Язык слов — { $language }; сменить его можно в /pack.
pack-levels = Выбери уровень. Я возьму его самые частые слова, не больше { $count }.
list-summary = { $list }: { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слов
    }
list-link = По этой ссылке тренироваться может любой:
no-lists = У тебя пока нет списков.
your-lists = Твои списки:
list-gone = Этого списка больше нет.
list-add = Пришли слова, которые нужно добавить в список «{ $list }»: сообщением или файлом.
list-replace = Пришли новые слова для списка «{ $list }»: сообщением или файлом. Без спроса я ничего не удалю.
list-in-group = Открой ссылку и выбери группу, чтобы провести матч по списку «{ $list }»:
list-delete-ask = Удалить список «{ $list }» ({ $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слов
    }) вместе со ссылкой? Отменить это будет нельзя.
name-ask = Пришли новое название или имя вместо «{ $name }».
deleted = Удалено: «{ $name }».
entries = «{ $list }», страница { $page } из { $pages }. Нажми на слово, чтобы исправить или убрать его.
entry-ask = Пришли правильный вариант: слово - описание
entry-repeated = Слово { $word } уже есть в списке.
entry-drop-ask = Удалить слово { $word }?
entry-last = Это единственное слово в списке. Лучше удали сам список.
key-words = Слова
key-add = Добавить слова
key-replace = Заменить слова
key-rename = Переименовать
key-export = Скачать
key-assign = Задать классу
key-in-group = Играть в группе
key-drawing = Рисунок
key-revoke = Сменить ссылку
key-pupils = Ученики
key-delete-list = Удалить список
key-another-reading = Прочитать иначе
upload-too-big = Файл слишком большой. Я читаю до { $text } MiB текста, а таблицы и документы — до { $document } MiB.
cells-too-big = В файле больше { $limit } MiB текста. Скопируй в новый файл только слова и описания.
