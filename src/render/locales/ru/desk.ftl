## A teacher's table and grid, and the charts, in a browser

table-word = Слово
table-clue = Описание
table-new-word = Ещё слово
table-add = Добавить слово
table-save = Сохранить
table-saved = Сохранено: { $word }
table-remove = Убрать: { $word }
table-played-as = в игре: { $word }
table-rows = { $first }–{ $last } из { $count }
table-file-adds = Слова из него добавятся в этот список.
table-reading = Всё прочитано верно?
table-all-remarks = Все замечания
grid-refresh = Обновить
grid-words-cut = Здесь показано слов: { $count }. В файле Excel их больше.
grid-homework-cut = Здесь показаны последние задания ({ $count }). В файле Excel их больше.
chart-won = Побед: { $percent }%
chart-misses = Ошибок: { $misses }. Слов: { $count }.
chart-losses = Не угадано слов: { $count }.
table-word-missing = Сначала введи слово.
table-changed = Это слово уже изменили. Открой список заново.
