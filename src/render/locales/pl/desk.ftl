## A teacher's table and grid, and the charts, in a browser

table-word = Słowo
table-clue = Opis
table-new-word = Nowe słowo
table-add = Dodaj słowo
table-save = Zapisz
table-saved = Zapisano: { $word }
table-remove = Usuń: { $word }
table-played-as = w grze: { $word }
table-rows = { $first }–{ $last } z { $count }
table-file-adds = Słowa z pliku trafią na tę listę.
table-reading = Czy dobrze odczytano?
table-all-remarks = Wszystkie uwagi
grid-refresh = Odśwież
grid-words-cut = Pokazane słowa: { $count }. Plik Excela mieści więcej.
grid-homework-cut = Tu są najnowsze zadania ({ $count }). Plik Excela mieści więcej.
chart-won = Wygrane: { $percent }%
chart-misses = Błędy: { $misses }. Słowa: { $count }.
chart-losses = Nieodgadnięte słowa: { $count }.
table-word-missing = Najpierw wpisz słowo.
table-changed = To słowo zostało już zmienione. Otwórz listę ponownie.
