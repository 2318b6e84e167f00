## A teacher's table and grid, and the charts, in a browser

table-word = Palabra
table-clue = Pista
table-new-word = Otra palabra
table-add = Añadir la palabra
table-save = Guardar
table-saved = Guardado: { $word }
table-remove = Quitar { $word }
table-played-as = se juega { $word }
table-rows = { $first }–{ $last } de { $count }
table-file-adds = Sus palabras se añaden a esta lista.
table-reading = ¿Lo he leído bien?
table-all-remarks = Todos los avisos
grid-refresh = Actualizar
grid-words-cut = Palabras que se ven aquí: { $count }. En el archivo de Excel caben más.
grid-homework-cut = Aquí se ven las tareas más recientes ({ $count }). En el archivo de Excel caben más.
chart-won = Ganadas: { $percent } %
chart-misses = Fallos: { $misses }. Palabras: { $count }.
chart-losses = Palabras perdidas: { $count }.
table-word-missing = Escribe primero la palabra.
table-changed = Esa palabra ha cambiado mientras tanto. Abre la lista otra vez.
