list-usage =
    Envie suas palavras, uma por linha, cada uma com uma dica:

    lontra - nada nos rios
    pão de queijo - redondo e quentinho

    Ou envie um arquivo .txt, .csv, .docx ou .xlsx.
file-not-fetched = Não consegui baixar esse arquivo. Envie de novo.
file-dropped = Não consegui ler esse arquivo até o fim. Copie as palavras para um novo ou envie como texto.
too-many-lists = Você chegou ao limite de { $limit ->
        [one] { $limit } lista
       *[other] { $limit } listas
    }. Antes, apague uma em /lists.
lists-too-big = Suas listas passariam do limite de { $limit } MiB no total. Antes, apague uma em /lists.
list-empty = Não encontrei nenhuma palavra para jogar aí. Quer tentar de novo?
skipped-many = Total de linhas puladas: { $count }.
entry-legend = 🔤 a palavra para adivinhar   💡 a dica dela
list-alphabet = Alfabeto: { $alphabet }
choose-columns = Toque na coluna das palavras à esquerda e na das dicas à direita.
choose-alphabet = Qual alfabeto os botões devem ter?
draft-gone = Essa prévia não vale mais. Mude a lista em /lists ou envie de novo.
draft-no-words = Assim não sobraria nenhuma palavra para jogar.
replace-ask = A lista “{ $list }” ficaria com { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    } e perderia { $dropped } das que tem agora. Substituir?
results-dropped = { $count ->
        [one] { $count } resultado dos seus alunos seria perdido
       *[other] { $count } resultados dos seus alunos seriam perdidos
    }.
key-swap = Inverter
key-columns = Colunas
key-keep-first-row = Manter 1ª linha
key-drop-first-row = Tirar 1ª linha
key-alphabet = Alfabeto
key-confirm-replace = Substituir
key-edit-list = Editar lista
key-from-topic = Usar tema pronto
pack-topics = Escolha um tema. Idioma das palavras: { $language }; para mudar, use /pack.
pack-levels = Escolha um nível. Vou pegar até { $count } das palavras mais comuns dele.
list-summary = { $list }: { $count ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    }
list-link = Qualquer pessoa com este link pode treinar com a lista:
no-lists = Você ainda não tem listas.
your-lists = Suas listas:
list-gone = Essa lista não existe mais.
list-add = Envie as palavras que quer adicionar a “{ $list }”, em uma mensagem ou em um arquivo.
list-replace = Envie as novas palavras de “{ $list }”, em uma mensagem ou em um arquivo. Eu pergunto antes de tirar qualquer coisa.
list-in-group = Abra este link e escolha seu grupo para organizar um torneio com “{ $list }”:
list-delete-ask = Apagar a lista “{ $list }”, com { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }, e o link dela? Não dá para desfazer.
name-ask = Envie um novo nome para “{ $name }”.
deleted = Apaguei “{ $name }”.
entries = { $list }, página { $page } de { $pages }. Toque em uma palavra para corrigir ou remover.
entry-ask = Envie como deve ficar: palavra - dica
entry-repeated = { $word } já está na lista.
entry-drop-ask = Apagar a palavra { $word }?
entry-last = Essa é a única palavra da lista. Nesse caso, apague a lista.
key-words = Palavras
key-add = Incluir palavras
key-replace = Trocar palavras
key-rename = Renomear
key-export = Exportar
key-assign = Passar tarefa
key-in-group = Jogar em grupo
key-drawing = Desenho
key-revoke = Desativar link
key-pupils = Alunos
key-delete-list = Apagar lista
key-another-reading = Ler de outra forma
upload-too-big = Esse arquivo é grande demais. Leio até { $text } MiB de texto, ou uma planilha ou documento de até { $document } MiB.
cells-too-big = Esse arquivo tem mais de { $limit } MiB de texto. Copie só as palavras e as pistas para um novo.
