## A teacher's table and grid, and the charts, in a browser

table-word = Hitza
table-clue = Pista
table-new-word = Hitz berria
table-add = Gehitu hitza
table-save = Gorde
table-saved = Gordeta: { $word }
table-remove = Kendu: { $word }
table-played-as = jokoan: { $word }
table-rows = { $first }–{ $last } / { $count }
table-file-adds = Bere hitzak zerrenda honi gehituko zaizkio.
table-reading = Ondo irakurri al dut?
table-all-remarks = Ohar guztiak
grid-refresh = Eguneratu
grid-words-cut = Hemen ageri diren hitzak: { $count }. Excel fitxategian gehiago daude.
grid-homework-cut = Hemen etxeko lan berrienak daude ({ $count }). Excel fitxategian gehiago daude.
chart-won = Irabaziak: % { $percent }
chart-misses = Hutsak: { $misses }. Hitzak: { $count }.
chart-losses = Galdutako hitzak: { $count }.
table-word-missing = Idatzi lehenik hitza.
table-changed = Hitz hori aldatu egin da bitartean. Ireki berriro zerrenda.
