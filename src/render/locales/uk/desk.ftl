## A teacher's table and grid, and the charts, in a browser

table-word = Слово
table-clue = Опис
table-new-word = Ще слово
table-add = Додати слово
table-save = Зберегти
table-saved = Збережено: { $word }
table-remove = Прибрати: { $word }
table-played-as = у грі: { $word }
table-rows = { $first }–{ $last } із { $count }
table-file-adds = Слова з нього додадуться до цього списку.
table-reading = Усе прочитано правильно?
table-all-remarks = Усі зауваження
grid-refresh = Оновити
grid-words-cut = Тут показано слів: { $count }. У файлі Excel їх більше.
grid-homework-cut = Тут показано останні завдання ({ $count }). У файлі Excel їх більше.
chart-won = Перемог: { $percent }%
chart-misses = Помилок: { $misses }. Слів: { $count }.
chart-losses = Не вгадано слів: { $count }.
table-word-missing = Спершу введи слово.
table-changed = Це слово вже змінили. Відкрий список знову.
