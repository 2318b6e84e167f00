file-too-big = Забагато: можна щонайбільше { $limit } MiB.
file-too-many-words = У списку понад { $thousands } 000 слів, а це межа. Поділи його на частини.
file-not-utf8 = Не можу прочитати файл у цьому кодуванні. Збережи його в UTF-8 (в Excel: «CSV UTF-8»).
file-unpacks-too-big = Ця таблиця завелика для списку слів. Скопіюй слова в нову.
file-not-a-workbook = Не можу відкрити це як таблицю .xlsx. Збережи її знову в .xlsx без пароля або в .csv.
file-not-a-list = Це схоже на дані програми, а не на список слів. Надішли по одному слову з описом у рядку.
no-such-column = Стовпця { $column } немає: у списку їх лише { $columns }.
skipped = Пропущено рядок { $line } ({ $text }): { $reason }. { $advice }
joined = Рядок { $line } ({ $text }) повторює рядок { $first }, тому їх об’єднано.
unread-columns = Слова взято з одного стовпця, описи — з іншого. Можна вибрати інші стовпці.
unread-sheets = Прочитано лише один аркуш таблиці.
clues-first = Схоже, спочатку йдуть описи, тому слова взято з наступного стовпця.
no-alphabet = Для першого стовпця я не маю абетки, тому з нього взято описи.
maybe-swapped = Слова схожі на описи. Якщо так і є, поміняй їх місцями.
reason-heading = схоже на заголовок
reason-no-word = тут немає слова
reason-too-short = слово повинно мати щонайменше 2 літери
reason-too-long = слово може мати щонайбільше { $limit ->
        [one] { $limit } літеру
        [few] { $limit } літери
        [many] { $limit } літер
       *[other] { $limit } літер
    }
reason-no-key = в абетці немає символу «{ $character }»
reason-clue-too-long = опис може мати щонайбільше { $limit ->
        [one] { $limit } символ
        [few] { $limit } символи
        [many] { $limit } символів
       *[other] { $limit } символів
    }
advice-heading = Якщо це слово, додай його з описом.
advice-fill = Впиши слово або вибери інший стовпець.
advice-character = Прибери цей символ або зміни абетку.
advice-mend = Виправ і додай знову.
