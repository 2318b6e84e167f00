## A teacher's table and grid, and the charts, in a browser

table-word = Palavra
table-clue = Dica
table-new-word = Nova palavra
table-add = Adicionar a palavra
table-save = Salvar
table-saved = Salvo: { $word }
table-remove = Remover { $word }
table-played-as = joga-se { $word }
table-rows = { $first }–{ $last } de { $count }
table-file-adds = As palavras dele entram nesta lista.
table-reading = Li direito?
table-all-remarks = Todos os avisos
grid-refresh = Atualizar
grid-words-cut = Palavras mostradas aqui: { $count }. No arquivo do Excel cabem mais.
grid-homework-cut = Aqui estão as tarefas mais recentes ({ $count }). No arquivo do Excel cabem mais.
chart-won = Vitórias: { $percent }%
chart-misses = Erros: { $misses }. Palavras: { $count }.
chart-losses = Palavras perdidas: { $count }.
table-word-missing = Digite a palavra primeiro.
table-changed = Essa palavra mudou nesse meio-tempo. Abra a lista de novo.
