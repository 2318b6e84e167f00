## A teacher's table and grid, and the charts, in a browser

table-word = Parola
table-clue = Indizio
table-new-word = Altra parola
table-add = Aggiungi la parola
table-save = Salva
table-saved = Salvato: { $word }
table-remove = Rimuovi { $word }
table-played-as = si gioca { $word }
table-rows = { $first }–{ $last } di { $count }
table-file-adds = Le sue parole si aggiungono a questa lista.
table-reading = Ho letto bene?
table-all-remarks = Tutte le note
grid-refresh = Aggiorna
grid-words-cut = Parole mostrate qui: { $count }. Il file Excel ne contiene di più.
grid-homework-cut = Qui ci sono i compiti più recenti ({ $count }). Il file Excel ne contiene di più.
chart-won = Vinte: { $percent }%
chart-misses = Errori: { $misses }. Parole: { $count }.
chart-losses = Parole perse: { $count }.
table-word-missing = Scrivi prima la parola.
table-changed = Quella parola è cambiata nel frattempo. Riapri la lista.
