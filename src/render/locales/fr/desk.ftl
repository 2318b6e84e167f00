## A teacher's table and grid, and the charts, in a browser

table-word = Mot
table-clue = Indice
table-new-word = Autre mot
table-add = Ajouter le mot
table-save = Enregistrer
table-saved = Enregistré : { $word }
table-remove = Retirer { $word }
table-played-as = à deviner : { $word }
table-rows = { $first }–{ $last } sur { $count }
table-file-adds = Ses mots s'ajoutent à cette liste.
table-reading = Ai-je bien lu ?
table-all-remarks = Toutes les remarques
grid-refresh = Actualiser
grid-words-cut = Mots affichés ici : { $count }. Le fichier Excel en contient davantage.
grid-homework-cut = Seuls les devoirs les plus récents sont affichés ({ $count }). Le fichier Excel en contient davantage.
chart-won = Gagnées : { $percent } %
chart-misses = Erreurs : { $misses }. Mots : { $count }.
chart-losses = Mots perdus : { $count }.
table-word-missing = Écris d'abord le mot.
table-changed = Ce mot a changé entre-temps. Rouvre la liste.
