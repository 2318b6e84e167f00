# Model-written from en.ftl.

## The game

opening = Uma palavra de { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }.
hit = Sim! A letra { $letter } aparece { $times ->
        [one] { $times } vez
       *[other] { $times } vezes
    }.
miss = Não tem { $letter }.
wrong-word = Não é { $word }.
repeated = Você já tentou { $letter }.
wrong-length = A palavra tem { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }: esse palpite não conta.
not-a-guess = Digite uma letra de { $first } até { $last }, a palavra inteira ou o sinal ?.
won = Você acertou: { $word }, com { $misses ->
        [0] { $misses } erros
        [one] { $misses } erro
       *[other] { $misses } erros
    }.
hanged = Deu forca! A palavra era { $word }.
gave-up = Você desistiu: a palavra era { $word }.
hint-one = Só uma palavra da lista ainda se encaixa.
hint-many = { $count ->
        [0] { $count } palavras da lista ainda se encaixam
        [one] { $count } palavra da lista ainda se encaixa
       *[other] { $count } palavras da lista ainda se encaixam
    }. As letras que aparecem em mais palavras: { $letters }.
score = Vitórias: { $won }, derrotas: { $lost }.
seed-set = Agora as palavras vêm da semente { $seed }.
bad-seed = Digite um número de 0 a 999999999.
cancelled = Cancelado.
label-word = Palavra:
label-missed = erros:
label-lives = erros restantes:
none-missed = nenhum

## The console

console-title = == Jogo da Forca ==
console-greeting = Adivinhe a palavra letra por letra; com { $misses ->
        [one] { $misses } erro
       *[other] { $misses } erros
    } você vai para a forca.
console-menu = 1) nova palavra  2) semente  3) placar  4) sair
console-bad-choice = Escolha um número de 1 a 4.
console-bye = Tchau.
prompt-choice = opção>
prompt-seed = semente (0 a 999999999)>
prompt-guess = letra, palavra inteira, ? para uma ajuda ou nada para desistir>

## The console, beyond the classic game

console-commands = A qualquer momento: /clue, /pack, /topic, /level, /length, /misses, /lang.
keys-playing = letra: palpite   ?: ajuda   !: dica   Enter: desistir   Esc: sair
keys-over = Enter: próxima palavra   Esc: sair
keys-again = Aperte Enter de novo para desistir.

## The board

named = { $name }: { $sentence }
clue = Dica: { $clue }
no-clue = Esta palavra não tem dica.
translation = { $word } = { $translation }
meaning = Significado: { $clue }
solver = Erros: você { $yours }, o computador { $solver }.
evil = Nível malvado: não escolhi nenhuma palavra e vou escapar enquanto puder.
evil-no-clue = Não há dica no nível malvado: ainda não existe palavra.
key-hint = Ajuda
key-give-up = Desistir
key-next = Próxima palavra
key-new = Nova palavra
tap-again = Toque de novo para desistir.
old-game = Essa partida já acabou.
old-key = Esse botão não funciona mais.
no-game = Não há palavra em jogo. Comece uma com /new.
already-running = Já há uma palavra em jogo. /new mostra o tabuleiro.
finish-first = Primeiro termine a palavra em jogo ou desista com /giveup. Depois tente de novo.
set-aside = Sua palavra ficou em pausa. Ela volta depois.
is-aside = Essa palavra está esperando por você. Agora há outra em jogo.
back-to-word = De volta à sua palavra.

## Commands

welcome =
    Boas-vindas ao Jogo da Forca! Toque em uma letra, ou digite uma letra ou a palavra inteira.
    /help mostra o resto: nove idiomas, palavra do dia, desafios e listas de palavras.
welcome-group =
    Boas-vindas ao Jogo da Forca! Todo mundo tenta adivinhar a mesma palavra.
    Toque em uma letra, responda ao tabuleiro ou use /guess. /help mostra o resto.
help =
    Descubra a palavra antes que o desenho fique completo. Toque em uma letra, ou digite uma letra ou a palavra inteira; ? dá uma ajuda.
    Digite @{ $bot } em qualquer outra conversa para jogar lá.
help-group =
    Descubra a palavra com o grupo. Toque em uma letra, responda ao tabuleiro ou use /guess.
    Cada letra que você revela vale 1 ponto, completar a palavra dá mais 2 e um erro tira 1. Depois de uma ajuda ou dica, a palavra não vale pontos.
help-line = /{ $name } - { $description }
unknown-command = Não conheço esse comando. /help mostra todos.
private-only = Isso funciona em uma conversa privada comigo: @{ $bot }
groups-only = Essa configuração é para grupos.
flooded = Há respostas demais na fila desta conversa. Vou ignorá-la até que sejam enviadas.
failed = Desculpe, algo deu errado do meu lado e isso não contou. Tente de novo.
chat-restarted = Desculpe, não consegui ler o que tinha guardado deste chat: o jogo, o placar e as configurações começam do zero.
command = { $name ->
        [new] a próxima palavra
        [guess] tentar uma letra ou a palavra
        [hint] as letras mais prováveis
        [clue] o que a palavra significa
        [giveup] desistir e ver a palavra
        [score] vitórias e derrotas
        [top] pontos e classificações
        [daily] a palavra do dia
        [challenge] desafiar alguém com uma palavra
        [review] revisar as palavras que você errou
        [list] criar uma lista para uma turma
        [lists] gerenciar suas listas
        [report] o progresso da sua turma
        [stop] sair de uma lista ou revisão
        [settings] todas as configurações
        [pack] o idioma das palavras
        [topic] palavras de um só tema
        [level] fácil, normal, difícil ou malvado
        [length] o tamanho das palavras
        [misses] os erros permitidos
        [lang] o idioma que eu falo
        [timezone] quando o dia começa
        [seed] uma ordem de palavras que se repete
        [challenges] permitir ou proibir desafios
        [privacy] quais dados são guardados
        [forget] apagar todos os seus dados
        [bug] ID da partida, para relatar um problema
       *[help] como jogar
    }

## Settings. Typed values such as "random" or "any" are the same in every language.

setting = { $name ->
        [pack] Palavras
        [topic] Tema
        [level] Nível
        [length] Tamanho
        [misses] Erros permitidos
        [lang] Idioma
        [timezone] Fuso horário
        [seed] Semente
       *[challenges] Desafios
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] Escolha o idioma das palavras. /lang muda o idioma que eu falo.
        [lang] Escolha o idioma que eu falo. /pack muda o das palavras.
        [level] O nível malvado não fixa nenhuma palavra e escapa dos seus palpites.
        [timezone] Escolha um ou digite o seu: /timezone Lisbon ou /timezone +3.
        [seed] /seed 7 dá uma ordem de palavras que pode ser repetida, sem pontos. /seed random desativa isso.
       *[other] Escolha uma opção.
    }
value = { $name ->
        [classic] clássicas
        [easy] fácil
        [normal] normal
        [hard] difícil
        [evil] malvado
        [random] aleatória
        [fixed] fixa
        [on] ativados
        [off] desativados
        [animals] animais
        [plants] plantas
        [nature] natureza
        [body] corpo
        [health] saúde
        [food] comida
        [home] casa
        [clothes] roupas
        [tools] ferramentas
        [city] cidade
        [travel] viagens
        [people] pessoas
        [jobs] profissões
        [school] escola
        [sport] esporte
        [arts] artes
        [science] ciência
        [time] tempo
        [feelings] sentimentos
        [actions] ações
        [qualities] qualidades
       *[any] qualquer
    }
one-of = Escolha entre: { $values }.
bad-misses = Digite um número de { $least } a { $most }.
bad-timezone = Não conheço esse fuso horário. Tente uma cidade grande, como Europe/Madrid, ou uma diferença de horas de -12 a +14.
no-topics = Estas palavras não têm temas. Escolha outras com /pack.
no-such-words = Nenhuma palavra tem esse tamanho, tema e nível ao mesmo tempo. Antes, mude um dos outros para "any" (qualquer).
filter-cleared = Aqui não há palavras com o tamanho e o tema escolhidos, então os dois voltaram para "any" (qualquer).
seed-random = Agora as palavras vêm em ordem aleatória.
from-next-word = Isso vale a partir da próxima palavra.
from-tomorrow = Isso vale a partir do dia seguinte.

## Groups and rankings

admins-only = Só quem administra o grupo pode mudar as configurações dele.
admin-unknown = Não consegui verificar quem administra o grupo. Tente de novo.
not-yours-to-give-up = Só quem começou esta palavra ou administra o grupo pode desistir dela. Após cinco minutos sem jogadas, qualquer pessoa pode.
abandoned = Esta palavra está parada há um tempo, então qualquer pessoa pode usar /giveup.
wait = Você errou: espere { $seconds } s ou até outra pessoa jogar.
win-streak = Vitórias seguidas: { $streak } (recorde: { $best }).
points = Pontos: { $points }.
top-week = Esta semana
top-all-time = Desde o início
top-line = { $rank }. { $name } - { $points }
top-empty = Ainda não há pontos.

## The daily word

daily = Palavra do dia: { $date }.
daily-no-hints = A palavra do dia não tem ajuda.
daily-done = Você já jogou a palavra de hoje. A próxima chega em até { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }.
daily-streak = Sequência diária: { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    } (recorde: { $best }).
daily-share = Jogo da Forca { $result } @{ $bot }

## Challenges and inline games

challenge-usage = Envie sua palavra, com uma dica se quiser: /challenge lontra - nada nos rios
challenge-friend = Seu desafio está pronto. Para uma pessoa:
challenge-group = Para um grupo:
too-many-challenges = Você chegou ao limite de { $limit } desafios por dia. Tente de novo amanhã.
word-refused = Não dá para jogar com essa palavra: { $reason }. /pack escolhe o alfabeto.
clue-too-long = Uma dica tem no máximo { $limit ->
        [one] { $limit } caractere
       *[other] { $limit } caracteres
    }.
clue-has-link = Uma dica não pode ter links nem menções.
link-dead = Esse link não funciona mais. Peça um novo.
setter-cannot-play = Você escolheu esta palavra, então não pode dar palpites.
challenges-are-off = Quem administra este grupo desativou os desafios.
challenge-played = Este desafio já foi aberto aqui.
set-by = Palavra escolhida por { $name }.
set-by-and-told = Palavra escolhida por { $name }, que vai receber o resultado.
challenge-won = { $name } acertou sua palavra { $word }, com { $misses ->
        [0] { $misses } erros
        [one] { $misses } erro
       *[other] { $misses } erros
    }.
challenge-lost = { $name } não acertou sua palavra { $word }.
challenge-lost-group = Um grupo não acertou sua palavra { $word }.
inline-random = Jogar forca com uma palavra aleatória
inline-own = Desafiar com a palavra: { $word }
inline-expired = Esta partida expirou. Envie uma nova.

## Word lists: reading them

list-usage =
    Envie um arquivo .txt, .csv, .tsv ou .xlsx, ou digite um nome e, abaixo dele, uma palavra por linha:

    /list Semana 3
    lontra - nada nos rios
    pão de queijo - redondo e quentinho
file-wrong-type = Eu leio listas de palavras em arquivos .txt, .csv, .tsv e .xlsx. Salve em um desses formatos.
file-too-big = Esse arquivo passa do limite de { $limit } MiB.
file-too-many-words = Essa lista passa do limite de { $thousands }.000 palavras. Divida em partes menores.
file-not-utf8 = Não consigo ler a codificação desse arquivo. Salve como UTF-8 (no Excel: "CSV UTF-8").
file-unpacks-too-big = Descompactada, essa planilha fica grande demais para uma lista de palavras. Copie as palavras para uma nova.
file-not-a-workbook = Não consigo abrir isso como planilha .xlsx. Salve de novo como .xlsx sem senha, ou como CSV.
file-not-fetched = Não consegui baixar esse arquivo. Envie de novo.
file-dropped = Não consegui ler esse arquivo até o fim. Copie as palavras para um novo ou envie como texto.
too-many-lists = Você chegou ao limite de { $limit ->
        [one] { $limit } lista
       *[other] { $limit } listas
    }. Use /lists para substituir ou apagar uma.
lists-too-big = Suas listas passariam do limite de { $limit } MiB no total. Com /lists você substitui ou apaga uma.
list-empty = Não encontrei nenhuma palavra para jogar nessa lista.
skipped = Linha { $line } ignorada ({ $text }): { $reason }.
skipped-in-file = Linhas ignoradas: { $count }. O arquivo abaixo mostra cada uma e o motivo.
unread-columns = Só li as colunas da palavra e da dica.
unread-sheets = Só uma planilha do arquivo foi lida.
clues-first = Parece que as dicas vêm primeiro, então as palavras foram tiradas da segunda coluna.
reason-title = parece um título
reason-header = parece um cabeçalho
reason-no-word = não contém nenhuma palavra
reason-too-short = uma palavra precisa de pelo menos 2 letras
reason-too-long = uma palavra tem no máximo { $limit ->
        [one] { $limit } letra
       *[other] { $limit } letras
    }
reason-no-key = nenhuma tecla revela "{ $character }"
reason-clue-too-long = uma dica tem no máximo { $limit ->
        [one] { $limit } caractere
       *[other] { $limit } caracteres
    }
reason-duplicate = repete a linha { $line }

## Word lists: the owner

list-summary = { $list }: { $count ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    }
list-alphabet = Alfabeto: { $alphabet }
list-link = O link para a sua turma (/report mostra o progresso dela):
no-lists = Você ainda não tem listas. Crie uma com /list.
your-lists = Suas listas:
list-gone = Essa lista não existe mais.
list-replace = Envie agora as novas palavras para { $list }, em um arquivo ou em uma mensagem com uma palavra por linha. O link e a turma continuam os mesmos.
list-revoked = O link antigo não funciona mais. Quem já entrou continua na turma.
list-delete-ask = Apagar a lista { $list }, com o link e todos os resultados da turma? Não dá para desfazer.
list-deleted = A lista { $list } foi apagada.
no-pupils = Ninguém entrou ainda.
pupils-choose = Estudantes da lista { $list }. Toque em um nome para remover.
pupil-remove-ask = Remover { $name } e seus resultados? Essa pessoa pode entrar de novo, a menos que você revogue o link.
pupil-removed = Pessoa removida da turma.
key-replace = Trocar palavras
key-revoke = Revogar link
key-pupils = Estudantes
key-delete-list = Apagar lista
key-delete = Apagar
key-remove = Remover
key-more = Mais
key-back = Voltar
key-cancel = Cancelar
report-pupil = { $name }: { $solved }/{ $count } resolvidas, { $losses ->
        [0] { $losses } derrotas
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
report-most-missed = Palavras com mais erros:
report-word = { $word } - derrotas: { $losses }, erros: { $misses }
report-cut = O resto está no arquivo abaixo.
report-dropped = Não consegui terminar esse relatório. Tente uma lista por vez: /report e o nome dela.
report-column = { $name ->
        [list] Lista
        [pupil] Estudante
        [words] Palavras na lista
        [played] Palavras jogadas
        [solved] Palavras resolvidas
        [lost] Partidas perdidas
        [misses] Erros
       *[seen] Última atividade
    }

## Word lists: the pupil

class-invitation =
    { $owner } convida você para jogar a lista { $list } ({ $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }).
    Se você entrar, { $owner } vai ver seu nome e seus resultados nesta lista.
key-join = Entrar
class-joined = Você entrou na lista { $list }. /new traz a próxima palavra; com /stop você sai sem perder seu progresso.
class-word = Uma palavra da lista da sua turma. Para sair, /stop.
class-progress = Resolvidas até agora: { $solved } de { $count }.
class-done = Você resolveu a lista inteira! Abra o link dela para jogar de novo.
class-gone = Você não tem mais acesso a essa lista.
stopped = Parado, e seu progresso fica guardado. Abra de novo para continuar de onde parou.
nothing-to-stop = Não há do que sair. /giveup encerra uma palavra comum.

## Review

review-due = Você tem { $count ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    } para revisar.
review-word = Uma palavra que você errou antes. Para sair da revisão, /stop.
review-empty = As palavras que você não acertar vão voltar aqui.
review-next = A próxima revisão será em até { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }.
review-passed = Ela volta daqui a { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }.
review-failed = Ela volta daqui a dez minutos.
review-learned = Aprendeu! Ela não volta mais.
review-done = Por enquanto, não há mais nada para revisar.

## Privacy

privacy =
    O que eu guardo e por quanto tempo:
    • As configurações, o placar e a última partida de cada conversa; seu ID do Telegram, nome e pontos nos grupos; suas listas e palavras de revisão: até você apagar.
    • Jogadas: 14 dias.
    • Resultados de estudantes: 12 meses. Só quem criou a lista pode ver.
    • Desafios: 90 dias. Palavras digitadas para uma partida integrada em outra conversa: 1 dia, ou 90 dias se ela for jogada.
    As outras mensagens de um grupo nunca são guardadas. /forget apaga todos os seus dados na hora; cópias de segurança feitas antes dependem de quem mantém este bot.
forget-ask = Apagar todos os seus dados? Suas partidas, placar, pontos em todos os grupos, listas, resultados nas turmas e desafios vão sumir para sempre.
forget-not-yours = Esse botão é de quem pediu. Envie /forget para receber o seu.
forget-anonymous = Envie /forget em seu próprio nome ou em uma conversa privada comigo.
forgotten = Pronto. Todos os seus dados foram apagados.
bug = O ID desta partida é { $id }. Envie para quem mantém este bot, contando o que deu errado. As jogadas ficam guardadas por 14 dias.
bug-no-game = Ainda não há partida para relatar.
