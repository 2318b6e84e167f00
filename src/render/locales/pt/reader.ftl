file-too-big = Isso passa do limite: { $limit } MiB de texto, ou { $file } MiB para uma planilha ou um documento.
file-too-many-words = Essa lista passa do limite de { $thousands }.000 palavras. Divida em partes menores.
file-not-utf8 = Não consigo ler a codificação desse arquivo. Salve como UTF-8 (no Excel: “CSV UTF-8”).
file-unpacks-too-big = Esse arquivo tem muito mais do que uma lista de palavras precisa. Copie as palavras para um novo.
file-not-a-workbook = Não consigo abrir isso como planilha ou documento. Salve de novo como .xlsx ou .docx sem senha, ou como CSV.
file-not-a-list = Isso parece um arquivo de dados de um programa, não uma lista de palavras. Envie uma palavra e sua dica por linha.
no-such-column = Não existe a coluna { $column }: a lista tem { $columns }.
skipped = Pulei a linha { $line } ({ $text }): { $reason }. { $advice }
joined = A linha { $line } ({ $text }) repete a linha { $first }, então juntei as duas.
unread-columns = Usei uma coluna para a palavra e outra para a dica. Você pode escolher outras.
clues-first = Parece que as dicas vêm primeiro, então peguei as palavras da coluna seguinte.
no-alphabet = Não tenho um alfabeto para a primeira coluna, então ela fica com as dicas.
maybe-swapped = As palavras parecem dicas. Se forem, toque em “Inverter”.
reason-heading = parece um cabeçalho
reason-no-word = não contém nenhuma palavra
reason-too-short = uma palavra precisa de pelo menos 2 letras
reason-too-long = uma palavra tem no máximo { $limit ->
        [one] { $limit } letra
       *[other] { $limit } letras
    }
reason-no-key = o alfabeto não tem “{ $character }”
reason-clue-too-long = uma dica tem no máximo { $limit ->
        [one] { $limit } caractere
       *[other] { $limit } caracteres
    }
advice-heading = Se for uma palavra, adicione com uma dica.
advice-fill = Preencha a linha ou escolha outra coluna.
advice-character = Tire esse caractere ou troque o alfabeto.
advice-mend = Corrija e adicione de novo.
file-other-format = Não consigo ler arquivos { $format }. Salve as palavras como .docx, .xlsx ou texto, ou cole-as.
guessed = A linha { $line } ({ $text }) entra no jogo como “{ $word }”.
played-whole = A linha { $line } ({ $text }) entra no jogo inteira.
left-out = Pulei a linha { $line } ({ $text }) e o texto que a acompanha: não parece fazer parte da lista.
unsure-reading = Esta lista também poderia ser lida de outro jeito. Confira as palavras.
