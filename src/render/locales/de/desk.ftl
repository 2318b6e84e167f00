## A teacher's table and grid, and the charts, in a browser

table-word = Wort
table-clue = Umschreibung
table-new-word = Neues Wort
table-add = Wort hinzufügen
table-save = Speichern
table-saved = Gespeichert: { $word }
table-remove = { $word } entfernen
table-played-as = gesucht: { $word }
table-rows = { $first }–{ $last } von { $count }
table-file-adds = Ihre Wörter kommen zu dieser Liste hinzu.
table-reading = Richtig gelesen?
table-all-remarks = Alle Anmerkungen
grid-refresh = Aktualisieren
grid-words-cut = Hier gezeigte Wörter: { $count }. Die Excel-Datei fasst mehr.
grid-homework-cut = Hier stehen die neuesten Hausaufgaben ({ $count }). Die Excel-Datei fasst mehr.
chart-won = Gewonnen: { $percent } %
chart-misses = Fehler: { $misses }. Wörter: { $count }.
chart-losses = Verlorene Wörter: { $count }.
table-word-missing = Schreib zuerst das Wort.
table-changed = Das Wort wurde inzwischen geändert. Öffne die Liste neu.
