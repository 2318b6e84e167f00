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
not-a-guess = Digite uma letra de { $first } até { $last }, a palavra inteira ou o sinal “?”.
won = Você acertou: { $word }, com { $misses ->
        [0] { $misses } erros
        [one] { $misses } erro
       *[other] { $misses } erros
    }.
hanged = Não foi dessa vez: a palavra era { $word }.
gave-up = Você desistiu: a palavra era { $word }.
hint-one = Só uma palavra da lista ainda se encaixa.
hint-many = { $count ->
        [0] { $count } palavras da lista ainda se encaixam
        [one] { $count } palavra da lista ainda se encaixa
       *[other] { $count } palavras da lista ainda se encaixam
    }. As letras que aparecem em mais palavras: { $letters }.
score = Vitórias: { $won }, derrotas: { $lost }.
seed-set = Agora as palavras seguem a ordem nº { $seed }.
bad-seed = Digite um número de 0 a 999999999.
cancelled = Cancelado.
label-word = Palavra:
label-missed = erros:
label-lives = erros restantes:
none-missed = nenhum

## The console

console-title = == { $game } ==
name-hangman = Jogo da Forca
name-gentle = Adivinhe a Palavra
console-greeting = Adivinhe a palavra letra por letra; com { $misses ->
        [one] { $misses } erro
       *[other] { $misses } erros
    } você perde a partida.
console-menu = 1) nova palavra  2) ordem das palavras  3) placar  4) sair
console-bad-choice = Escolha um número de 1 a 4.
console-bye = Tchau.
prompt-choice = opção>
prompt-seed = nº da ordem (0 a 999999999)>
prompt-guess = letra, palavra inteira, ? para pedir letra ou nada para desistir>

## The console, beyond the classic game

console-commands = A qualquer momento: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Adivinhe a palavra letra por letra; com { $misses ->
        [one] { $misses } erro
       *[other] { $misses } erros
    } você perde a partida.
keys-playing = letra: palpite   ?: pedir letra   !: dica   Enter: desistir   Esc: sair
keys-over = Enter: próxima palavra   Esc: sair
keys-finished = Essa foi a última palavra. Enter: ver o placar
keys-again = Aperte Enter de novo para desistir.

## The board

named = { $name }: { $sentence }
out-of-guesses = Acabaram as chances: a palavra era { $word }.
word-topic = Tema: { $topic }
word-of = Palavra { $number }/{ $count }
word-language = Idioma: { $language }
asked-for-clue = { $name } pediu a dica.
hint-revealed = Uma letra de presente: { $letter }.
hint-likeliest = Tente { $letter }: é a letra mais provável.
hint-last = Só falta uma letra. Essa é com você!
small-talk = Sem problema! Tente uma letra ou a palavra inteira.
cannot-be = { $word } não combina com as letras que já saíram, então não conta como erro.
other-form = Essa é outra forma da mesma palavra, então não conta como erro. Tente de novo.
solver-beaten = Você ganhou do computador, que comete { $misses ->
        [one] { $misses } erro
       *[other] { $misses } erros
    } nesta palavra.
solver-matched = Você foi tão bem quanto o computador.
solver-better = O computador acerta { $misses ->
        [0] sem nenhum erro
        [one] com { $misses } erro
       *[other] com { $misses } erros
    }.
points-earned = +{ $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    } ({ $total } no total)
points-had-help = Quem pede letra ou dica não ganha pontos.
points-none = Esta palavra não vale pontos.
points-shared = Pontos: { $gains }
clue = Dica: { $clue }
no-clue = Esta palavra não tem dica.
meaning = Significado: { $clue }
part-of-speech = { $name ->
        [noun] substantivo
        [verb] verbo
        [adjective] adjetivo
        [adverb] advérbio
        [pronoun] pronome
        [preposition] preposição
        [conjunction] conjunção
        [number] numeral
       *[phrase] expressão
    }
evil = Nível malvado: fico trocando de palavra para escapar dos seus palpites.
evil-no-clue = Não tem dica no nível malvado: ainda não escolhi a palavra.
key-clue = Dica
key-hint = Pedir letra
key-give-up = Desistir
key-next = Próxima palavra
tap-again = Toque de novo para desistir.
old-game = Essa partida já acabou.
old-key = Esse botão não funciona mais.
no-game = Não há palavra em jogo. Quer uma nova?
already-running = Você já tem uma palavra em jogo. Veja com /new.
finish-first = Termine esta palavra primeiro e depois tente de novo.
set-aside = Sua palavra fica esperando por você.
is-aside = Essa palavra está em pausa até a atual terminar.
back-to-word = De volta à sua palavra.

## Commands

welcome =
    Vamos jogar “{ $game }”! Descubra a palavra: toque em uma letra ou digite.
    No menu tem a palavra do dia, jogos com amigos e muito mais.
welcome-group =
    Vamos jogar “{ $game }”! Todo mundo tenta descobrir a mesma palavra.
    Toque em uma letra ou responda ao tabuleiro.
help =
    Descubra a palavra antes que suas chances acabem. Toque em uma letra, ou digite uma letra ou a palavra inteira.
    Digite @{ $bot } em qualquer outra conversa para jogar lá.
help-group =
    Descubra a palavra com o grupo. Toque em uma letra ou responda ao tabuleiro.
    Cada letra que você revela vale 1 ponto, completar a palavra dá mais 2 e um erro tira 1. Se pedir letra ou dica, você não ganha pontos nessa palavra.
help-line = /{ $name } – { $description }
help-more = /help all mostra os outros.
unknown-command = Não conheço esse comando. Tente /menu ou /help.
private-only = Isso funciona em uma conversa privada comigo: @{ $bot }
groups-only = Isso funciona em grupos.
flooded = Um pouco mais devagar! Volto a ouvir assim que der conta de tudo.
failed = Desculpe, algo deu errado e isso não contou. Tente de novo.
chat-restarted = Desculpe, não consegui ler o jogo salvo desta conversa. O placar e as configurações começam do zero.
command = { $name ->
        [menu] tudo em um só lugar
        [new] a próxima palavra
        [play] voltar às palavras normais
        [guess] tentar uma letra ou a palavra
        [hint] pedir uma letra
        [clue] o que a palavra significa
        [giveup] desistir e ver a palavra
        [stop] sair do que você está jogando
        [daily] a palavra do dia
        [challenge] desafiar alguém com uma palavra
        [guessme] eu adivinho a sua palavra
        [match] um torneio de várias palavras
        [score] vitórias e derrotas
        [top] pontos e classificações
        [stats] seus resultados e medalhas
        [learn] aprender outro idioma
        [review] treinar as palavras difíceis para você
        [mywords] suas palavras de revisão
        [homework] suas tarefas
        [teach] para professores
        [list] criar uma lista de palavras
        [lists] suas listas de palavras
        [class] criar uma turma
        [classes] suas turmas
        [report] como vão seus alunos
        [settings] todas as configurações
        [pack] o idioma das palavras
        [lang] o idioma que eu falo
        [topic] palavras de um só tema
        [level] palavras mais fáceis ou mais difíceis
        [length] o tamanho das palavras
        [misses] os erros permitidos
        [drawing] trocar o desenho
        [remind] um lembrete diário
        [timezone] quando o seu dia começa
        [seed] as mesmas palavras na mesma ordem
        [challenges] permitir ou proibir desafios
        [here] jogar só neste tópico
        [bench] deixar alguém um dia sem jogar
        [privacy] quais dados eu guardo
        [forget] apagar todos os seus dados
        [bug] o ID da partida, para relatar um problema
       *[help] como jogar
    }

## The menu

menu = O que você quer fazer?
key-command = { $name ->
        [menu] Menu
        [new] Nova palavra
        [play] Jogar
        [daily] Palavra do dia
        [challenge] Desafiar
        [guessme] Adivinhe a minha
        [match] Torneio
        [top] Classificação
        [stats] Estatísticas
        [learn] Aprender idioma
        [review] Revisar
        [mywords] Minhas palavras
        [homework] Tarefas
        [teach] Ensinar
        [list] Nova lista
        [lists] Minhas listas
        [class] Nova turma
        [classes] Minhas turmas
        [report] Relatório
        [settings] Configurações
       *[help] Ajuda
    }
learn = Qual idioma você quer aprender? Depois de cada palavra, eu conto o que ela significa.
learning = Agora suas palavras estão neste idioma: { $language }. Se está começando, escolha o nível A1 em Configurações.
teach = Crie uma lista de palavras e passe para uma turma como treino ou como prova. Eu corrijo para você.

## Settings. A value can be typed as it is shown here.

setting = { $name ->
        [pack] Palavras
        [lang] Eu falo
        [topic] Tema
        [level] Nível
        [length] Tamanho
        [misses] Erros permitidos
        [drawing] Desenho
        [remind] Lembrete
        [timezone] Fuso horário
        [seed] Ordem
       *[challenges] Desafios
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] Em que idioma você quer as palavras?
        [lang] Em que idioma devo falar?
        [level] A1, A2 e B1 são para quem está aprendendo o idioma, começando pelo A1. No nível malvado eu escapo dos seus palpites.
        [remind] A que horas quer o lembrete? Para outro horário, digite: /remind 18:30
        [timezone] Escolha um ou diga que horas são aí: /timezone 14:30
        [seed] Com /seed 7 vêm sempre as mesmas palavras, sem valer pontos.
       *[other] Escolha uma opção.
    }
value = { $name ->
        [classic] clássicas
        [easy] fácil
        [normal] normal
        [hard] difícil
        [evil] malvado
        [a1] A1
        [a2] A2
        [b1] B1
        [gallows] forca
        [snowman] boneco de neve
        [flower] flor
        [now] neste horário
        [random] aleatória
        [fixed] fixa
        [on] sim
        [off] não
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
bad-reminder = Digite um horário, como 19:00, ou “off” para desligar.
your-clock = Acho que seu relógio marca { $time } agora. Se não for isso, use /timezone.
bad-timezone = Esse eu não conheço. Diga que horas são aí (/timezone 14:30) ou uma cidade grande perto de você.
no-topics = Estas palavras não têm temas. Escolha outras com /pack.
no-such-words = Nenhuma palavra tem esse tamanho, tema e nível. Antes, mude um dos outros para “qualquer”.
filter-cleared = Aqui não há palavras com o tamanho, o tema e o nível que você escolheu, então limpei essas opções.
seed-random = Agora as palavras vêm em ordem aleatória.
from-next-word = Isso vale a partir da próxima palavra.
from-tomorrow = Sua palavra do dia segue esse horário a partir de amanhã.

## Groups and rankings

admins-only = Aqui, só quem administra o grupo pode fazer isso.
admin-unknown = Não consegui verificar quem administra o grupo. Tente de novo.
not-yours-to-give-up = Tem mais gente jogando esta palavra. Quem administra o grupo pode desistir dela, ou qualquer pessoa após cinco minutos sem jogadas.
abandoned = Esta palavra está parada há um tempo, então qualquer pessoa pode usar /giveup.
wait = Você errou: espere { $seconds } s ou até outra pessoa jogar.
sit-out = Você já gastou a sua parte das chances desta palavra. Deixe os outros tentarem ou espere { $seconds } s sem jogadas.
win-streak = Vitórias seguidas: { $streak } (recorde: { $best }).
points = Pontos: { $points }.
top-week = Esta semana
top-all-time = Desde o início
top-both = Esta semana e desde o início
top-line = { $rank }. { $name } – { $points }
top-empty = Ainda não há pontos.
top-reset-ask = Apagar a classificação deste grupo? Não dá para desfazer.
top-reset = A classificação recomeça do zero.
greeting = Olá! Eu jogo “{ $game }” com o grupo todo. Tentem uma palavra em conjunto ou um torneio, para ver quem ganha.
here-only = De agora em diante, só jogo neste tópico. Para desfazer, /here off.
here-off = Voltei a jogar em todos os tópicos.
other-topic = Eu jogo em outro tópico deste grupo.
bench-usage = Responda com /bench à pessoa que você quer deixar um dia sem jogar.
benched = { $name } fica um dia sem jogar. Para desfazer, responda a essa pessoa com /bench off.
unbenched = { $name } já pode jogar de novo.
you-are-benched = Quem administra o grupo deixou você um dia sem jogar.
table-how = Jogue no privado e depois ponha seu resultado aqui. Não vale contar a palavra!
table-daily = Vou postar a tabela de resultados todo dia neste horário: { $time }. Para parar, /daily off.
table-off = Não vou mais postar a tabela do dia por conta própria.
table-play-first = Primeiro termine a palavra desse dia: toque em “Jogar”.
table-added = Seu resultado está na tabela.
key-add-result = Pôr na tabela

## Matches

match-usage = Tente /match 10 race 60s teams. Dá para escolher de 2 a 30 palavras; corrida, turnos ou juntos; e de 15s a 300s por palavra.
style = { $name ->
        [turns] Turnos
        [together] Juntos
       *[race] Corrida
    }
style-help = { $name ->
        [turns] Um só tabuleiro, uma pessoa por vez. Quem acerta joga de novo.
        [together] Um só tabuleiro, e qualquer pessoa pode tentar. Cada letra que você revela vale um ponto.
       *[race] Todo mundo recebe a mesma palavra, e só você vê as suas letras. Ganha quem errar menos.
    }
match-summary = 🏁 { $style }: { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }, { $pace }
match-time = { $seconds } s por palavra
match-turn-time = 20 s por jogada
match-host = { $name } organiza, com as palavras de “{ $list }”.
lobby-empty = Toque em “Entrar” para jogar. Também dá para entrar depois: é só dar um palpite.
lobby-players = Jogando: { $names }
and-more = e mais { $count }
key-seconds = { $seconds } s
key-teams = Equipes
key-my-board = Meu tabuleiro
key-rematch = Revanche
team = { $number ->
        [0] 🦊 Raposas
       *[other] 🦉 Corujas
    }
joined-match = Você entrou!
joined-team = Você entrou! Sua equipe: { $team }
lobby-gone = Esse torneio não está mais aberto. Crie outro com /match.
lobby-is-open = Um novo torneio está sendo montado aqui embaixo. Entre nele!
lobby-not-yours = Só quem criou este torneio ou administra o grupo pode mudá-lo.
host-only = Só { $name } pode começar um torneio com esta lista.
host-cannot-play = Você organiza o torneio, então não pode jogar.
needs-a-player = Alguém precisa entrar primeiro.
word-in-play = Tem gente jogando uma palavra. Terminem primeiro, ou peça para quem administra o grupo começar o torneio.
match-is-on = Tem um torneio acontecendo. Tente uma letra para entrar!
match-anonymous = Para jogar, entre com o seu próprio nome.
match-no-hints = No torneio não dá para pedir letra. A dica aparece sozinha.
match-no-giving-up = No torneio não dá para desistir de uma palavra. /stop encerra o torneio.
not-yours-to-stop = Só quem criou este torneio ou administra o grupo pode encerrá-lo.
time-left = ⏱ { $seconds ->
        [0] Faltam { $seconds } s
        [one] Falta { $seconds } s
       *[other] Faltam { $seconds } s
    }
time-up = Acabou o tempo: a palavra era { $word }.
word-was = A palavra era { $word }.
next-word-soon = A próxima palavra já vem…
turn = Vez de { $name }
not-your-turn = Espere a sua vez: { $name } está jogando.
turn-missed = O tempo de { $name } acabou.
turn-dropped = { $name } fica de fora até tocar em uma letra de novo.
race-how = Toque nas letras. Só você vê o que descobre.
race-by-keys = Na corrida, toque nas letras. Digitar entregaria a palavra.
race-finished = ✅ Já acertaram: { $names }
race-running = 🏃 Tentando: { $names }
race-out = ❌ Sem mais chances: { $names }
race-won = Você acertou! +{ $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
race-lost = Suas chances acabaram. Espere a próxima palavra.
your-board = Seu tabuleiro:
match-stopped = O torneio foi encerrado.
match-deserted = Ninguém está jogando, então o torneio acabou.
winner = 🏆 Primeiro lugar: { $name }
no-winner = Ninguém venceu desta vez.
won-on-time = Em caso de empate, vence quem foi mais rápido.

## The daily word

daily = Palavra do dia { $date }
daily-no-hints = Na palavra do dia não dá para pedir letra.
daily-done = Você já jogou a palavra de hoje. A próxima chega em até { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }.
daily-streak = Sequência diária: { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    } (recorde: { $best }).
daily-share = { $game }: palavra do dia { $date } ({ $language })
daily-found = ✅ Resolvida com { $misses ->
        [0] { $misses } erros
        [one] { $misses } erro
       *[other] { $misses } erros
    }
daily-not-found = ❌ Não resolvida
daily-share-streak = 🔥 Sequência: { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
daily-share-link = Tente você: { $link }
free-day-earned = Sete dias seguidos! Agora você pode pular um dia sem perder a sequência.
free-days = Dias que você pode pular sem perder a sequência: { $days }
key-share = Compartilhar
key-remind-me = Lembrar todo dia
reminder = Que tal uma palavra?
reminder-streak = Mantenha sua sequência de { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }!
reminder-off = Para desligar os lembretes, /remind off.
reminder-last = Este é meu último lembrete. Para ligar de novo, /remind.

## Statistics and badges

chart = Palavras do dia, por número de erros:
words-known = Palavras de revisão: { $known ->
        [0] { $known } aprendidas
        [one] { $known } aprendida
       *[other] { $known } aprendidas
    }, { $learning } para aprender.
badges = Medalhas: { $count } de { $all }
badges-next = Tente ganhar agora:
badge-earned = Nova medalha! { $badge }
badge = { $name ->
        [first] 🐣 Primeira palavra: acerte uma palavra
        [flawless] 💎 Impecável: vença sem erros e sem ajuda
        [close] 😅 Por um triz: vença na última chance
        [long] 🦒 Palavra comprida: acerte uma de 10 letras ou mais sem ajuda
        [leap] 🔮 Telepatia: adivinhe uma palavra com metade ainda escondida
        [sharper] 🤖 Craque: ganhe do computador
        [evil] 😈 Fera domada: vença no nível malvado
        [five] 🔥 No embalo: 5 vitórias seguidas
        [twenty] 🚀 Ninguém segura: 20 vitórias seguidas
        [hundred] 💯 Clube das cem: acerte 100 palavras
        [week] 📅 Semana completa: uma sequência de 7 dias
        [month] 🏆 Mês completo: uma sequência de 30 dias
        [languages] 🌍 Viajante: vença em 3 idiomas
        [rival] 🤺 Desafio vencido: acerte a palavra de outra pessoa
       *[known] 🌳 Criou raízes: revise uma palavra até aprender
    }

## Challenges and inline games

challenge-friend = Envie este link para quem você quer desafiar:
challenge-group = Ou jogue em um grupo:
challenge-ask =
    Qual palavra a outra pessoa vai ter que adivinhar? Ponha uma dica, se quiser:
    lontra - nada nos rios
challenge-word = Sua palavra é { $word }.
challenge-invitation = Consegue adivinhar minha palavra?
challenged-back = { $name } desafiou você de volta!
challenge-sent = Enviei para { $name }.
rivals = Você { $yours } × { $theirs } { $name }
key-challenge-back = Devolver desafio
key-accept = Jogar
too-many-challenges = Você chegou ao limite de { $limit ->
        [one] { $limit } desafio
       *[other] { $limit } desafios
    } por dia. Tente de novo amanhã.
word-refused = Não dá para jogar com essa palavra: { $reason }.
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
inline-random = Jogar “{ $game }” com uma palavra aleatória
inline-own = Desafiar com a palavra: { $word }
inline-expired = Esta partida expirou. Envie uma nova.

## Guess my word: the bot guesses

guessme-start = Pense em uma palavra ({ $language }), e eu adivinho!
guessme-length = Quantas letras ela tem?
guessme-guess = Meu palpite: { $letter }
guessme-how = Toque em cada lugar onde a letra aparece e depois em “Pronto”.
guessme-answered = Já tenho essa resposta.
guessme-won = Acertei: { $word }
guessme-lost = Você venceu! Minhas chances acabaram.
guessme-ask = Qual era a sua palavra?
guessme-fair = { $word }! Mandou bem.
guessme-other-length = Hum, { $word } tem { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }, e você disse { $said }.
guessme-not-there = Hum, você disse que tinha { $letter }, mas { $word } não tem.
guessme-is-there = Hum, isso não bate com a sua resposta para a letra { $letter }. As posições dela em { $word }: { $places }.
key-done = Pronto
key-not-in-it = Não tem
key-undo = Desfazer
key-again = Jogar de novo

## Word lists: reading them

list-usage =
    Envie suas palavras, uma por linha, cada uma com uma dica:

    lontra - nada nos rios
    pão de queijo - redondo e quentinho

    Ou envie um arquivo .txt, .csv, .tsv ou .xlsx.
file-wrong-type = Eu leio listas de palavras em arquivos .txt, .csv, .tsv e .xlsx. Salve em um desses formatos.
file-too-big = Isso passa do limite de { $limit } MiB.
file-too-many-words = Essa lista passa do limite de { $thousands }.000 palavras. Divida em partes menores.
file-not-utf8 = Não consigo ler a codificação desse arquivo. Salve como UTF-8 (no Excel: “CSV UTF-8”).
file-unpacks-too-big = Essa planilha tem muito mais do que uma lista de palavras precisa. Copie as palavras para uma nova.
file-not-a-workbook = Não consigo abrir isso como planilha .xlsx. Salve de novo como .xlsx sem senha, ou como CSV.
file-not-a-list = Isso parece um arquivo de dados de um programa, não uma lista de palavras. Envie uma palavra e sua dica por linha.
file-not-fetched = Não consegui baixar esse arquivo. Envie de novo.
file-dropped = Não consegui ler esse arquivo até o fim. Copie as palavras para um novo ou envie como texto.
no-such-column = Não existe a coluna { $column }: a lista tem { $columns }.
too-many-lists = Você chegou ao limite de { $limit ->
        [one] { $limit } lista
       *[other] { $limit } listas
    }. Antes, apague uma em /lists.
lists-too-big = Suas listas passariam do limite de { $limit } MiB no total. Antes, apague uma em /lists.
list-empty = Não encontrei nenhuma palavra para jogar aí. Quer tentar de novo?
skipped = Pulei a linha { $line } ({ $text }): { $reason }. { $advice }
joined = A linha { $line } ({ $text }) repete a linha { $first }, então juntei as duas.
skipped-many = Total de linhas puladas: { $count }.
unread-columns = Usei uma coluna para a palavra e outra para a dica. Você pode escolher outras.
unread-sheets = Só li uma aba da planilha.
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
results-dropped-many = Pelo menos { $count ->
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

## Word lists: keeping them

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
list-add-played = Alunos já jogaram esta lista, e as palavras novas também contam na tarefa deles. Para outra semana, crie outra lista.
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
key-delete = Apagar
key-remove = Remover
key-more = Mais
key-back = Voltar
key-cancel = Cancelar

## Classes: the teacher

class-name-ask = Qual é o nome da turma?
class-made = A turma “{ $class }” está pronta. Envie este link aos seus alunos. Eles entram uma vez só e recebem todas as tarefas aqui:
class-share = Entre na turma “{ $class }” para receber suas tarefas de vocabulário.
class-summary = { $class }: { $count ->
        [0] { $count } alunos
        [one] { $count } aluno
       *[other] { $count } alunos
    }
class-link = O link para entrar:
no-classes = Você ainda não tem turmas.
your-classes = Suas turmas:
class-gone = Essa turma não existe mais.
too-many-classes = Você chegou ao limite de { $limit ->
        [one] { $limit } turma
       *[other] { $limit } turmas
    }. Antes, apague uma em /classes.
class-drawing = Seus alunos veem este desenho: { $drawing }
class-delete-ask = Apagar a turma “{ $class }”, com { $count ->
        [0] { $count } alunos
        [one] { $count } aluno
       *[other] { $count } alunos
    }, e as tarefas dela? Não dá para desfazer.
link-revoked = O link antigo não funciona mais. Quem já entrou continua. O novo é:
no-pupils = Ninguém entrou ainda.
pupils-choose = Alunos de “{ $class }”. Toque em um nome para renomear ou remover.
pupil-page = { $name } tem { $count ->
        [0] { $count } resultados
        [one] { $count } resultado
       *[other] { $count } resultados
    } aqui. Remover alguém apaga os resultados dessa pessoa. Ela pode entrar de novo, a menos que você desative o link.
pupil-gone = Essa pessoa não está mais aqui.
teacher-link = Quem abrir este link pode dar aula com você para a turma “{ $class }” e ver os resultados dela. Não mostre aos seus alunos:
teacher-invitation = { $owner } convida você para dar aula para a turma “{ $class }”. Os alunos vão ver seu nome.
co-teachers = Outros professores: { $names }
too-many-teachers = Essa turma chegou ao limite de { $limit ->
        [one] { $limit } professor adicional
       *[other] { $limit } professores adicionais
    }.
key-teachers = Professores
key-drop-teachers = Remover todos e trocar o link
key-delete-class = Apagar turma
choose-list = Qual lista?
assign-class = Para qual turma é a lista “{ $list }”?
assign-kind =
    O treino é o jogo: as palavras voltam até a pessoa acertar.
    Na prova, cada palavra é digitada uma vez só.
work-kind = { $name ->
        [test] Prova
        [lenient] Prova sem acentos
       *[practice] Treino
    }
assign-deadline = Para quando é? Você também pode digitar uma data, como { $date }.
bad-date = Digite uma data nos próximos doze meses, como { $date }.
key-tomorrow = Amanhã
key-in-a-week = Em uma semana
key-no-deadline = Sem prazo
work-due = { $kind }, até { $date }
assigned = A lista “{ $list }” virou tarefa da turma “{ $class }”.
assigned-and-told = Estou avisando { $count ->
        [one] { $count } aluno
       *[other] { $count } alunos
    }.
assigned-to-nobody = Ninguém entrou ainda. Os alunos recebem a tarefa ao abrir este link:
assigned-already = Você acabou de passar essa tarefa.
test-without-clues = Palavras sem dica: { $count }. Na prova, os alunos não têm como saber quais são, então adicione dicas em /lists.
too-much-homework = Esta turma chegou ao limite de { $limit ->
        [one] { $limit } tarefa
       *[other] { $limit } tarefas
    }. Antes, remova uma antiga.
class-homework = Tarefas de “{ $class }”:
work-delete-ask = Apagar a tarefa “{ $title }”? A lista continua existindo.

## Reports

report-pupil = { $name }: { $right }/{ $count } de primeira
report-so-far = fez { $done } até agora
report-joined = { $said } (entrou em { $date })
report-not-started = Não começaram: { $names }
report-late = Com atraso: { $names }
report-left = Alunos que saíram: { $count }
report-most-missed = Palavras com mais erros, para rever em aula:
report-word = • { $word }: { $missed ->
        [0] { $missed } de { $tried } erraram
        [one] { $missed } de { $tried } errou
       *[other] { $missed } de { $tried } erraram
    }
report-cut = O resto está nos arquivos do relatório.
report-dropped = Não consegui terminar esse relatório. Tente uma turma ou lista por vez: /report e o nome dela.
report-not-found = Não encontrei nada com esse nome. Você tem: { $names }.
deadline-passed = O prazo terminou.
gradebook-cut = { $count ->
        [one] só aparece { $count } palavra
       *[other] só aparecem as primeiras { $count } palavras
    }
report-column = { $name ->
        [list] Lista
        [pupil] Aluno
        [words] Palavras na lista
        [played] Palavras jogadas
        [solved] Palavras resolvidas
        [lost] Partidas perdidas
        [misses] Erros
        [first] Acertos de primeira
        [share] Nota
        [class] Turma
        [kind] Tipo
        [due] Prazo
        [status] Situação
        [joined] Entrou em
       *[seen] Última atividade
    }
work-status = { $name ->
        [new] não começou
        [begun] não terminou
        [late] com atraso
       *[done] terminou
    }
mark-right = acertou
mark-helped = com erros ou pedindo letra
mark-wrong = errou

## Classes: the pupil

list-invitation = { $owner } convida você para jogar a lista “{ $list }” ({ $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }).
class-invitation = { $owner } convida você para a turma “{ $class }”.
will-be-seen = Se você entrar, vou mostrar para { $teachers } seu nome e seus resultados de lá, e mais nada.
key-join = Entrar
list-joined = Você entrou na lista “{ $list }”. Com /stop você faz uma pausa sem perder seu progresso.
class-joined = Você entrou na turma “{ $class }”! Suas tarefas vão chegar aqui.
class-full = Essa turma está cheia: tem { $limit ->
        [one] { $limit } aluno
       *[other] { $limit } alunos
    }.
key-leave = Sair da turma
leave-choose = De qual você quer sair? Quem dá aula nela não vai mais ver seus resultados.
class-left = Você saiu de “{ $class }”.
your-homework = Suas tarefas:
no-homework = Não há tarefas.
work-line = • { $title }: { $terms }. Você fez { $done } de { $count }
work-set = Nova tarefa: { $title }, { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }.
work-reminder = Não se esqueça da tarefa: { $title }
key-start = Começar
work-gone = Essa tarefa não está mais disponível.
practice-word = Uma palavra da lista da sua turma. Para fazer uma pausa, /stop.
practice-progress = Resolvidas até agora: { $solved } de { $count }.
practice-done = Você resolveu a lista inteira! Parabéns.
test-intro = Isto é uma prova. Digite cada palavra uma vez só, com os acentos. Você vê as respostas no final.
test-intro-lenient = Isto é uma prova. Digite cada palavra uma vez só; os acentos não contam. Você vê as respostas no final.
test-done = Essa foi a última palavra!
test-score = Você acertou { $right } de { $count }.
answer-wrong = ❌ { $word } (você digitou { $typed })
stopped = Paramos por aqui. Abra de novo para continuar de onde parou.
nothing-to-stop = Não há nada para parar. Para desistir de uma palavra, use /giveup.

## Review

review-due = Você tem { $count ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    } para revisar.
review-word = Revisão. Para sair, /stop.
review-empty = As palavras que você errar ou achar difíceis vão voltar aqui.
review-next = A próxima revisão é { $when }.
review-passed = Ela volta { $when }.
review-failed = Ela volta daqui a pouco.
review-done = Por enquanto, não há mais nada para revisar.
in-hours = daqui a { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }
in-days = daqui a { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
type-the-word = Digite a palavra inteira: { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }, uma só tentativa.
whole-word = Digite a palavra inteira. Você não gastou sua tentativa.
one-try-no-hints = Aqui não dá para pedir letra: digite a palavra.
wrong-answer = Não é { $typed }: a palavra era { $word }.
key-skip = Pular
my-words = Suas palavras: { $new ->
        [0] { $new } novas
        [one] { $new } nova
       *[other] { $new } novas
    }, { $learning } em estudo, { $known ->
        [0] { $known } aprendidas
        [one] { $known } aprendida
       *[other] { $known } aprendidas
    }. Toque em uma para remover.
word-new = 🌱 { $word }: nova
word-learning = 🌿 { $word }: em estudo
word-known = 🌳 { $word }: aprendida
removed = Pronto, removi.
key-previous = Anterior

## Privacy

privacy =
    O que eu guardo e por quanto tempo:
    • As configurações, o placar e as partidas em andamento de cada conversa; seu ID do Telegram, nome e pontos nos grupos; suas listas, turmas, palavras de revisão e placares contra amigos: até você apagar.
    • Jogadas: 14 dias. Resultados da palavra do dia mostrados em grupos: 8 dias.
    • Resultados de alunos: 12 meses. Só os professores deles podem ver.
    • Desafios: 90 dias. O último arquivo que você enviou: 1 dia. Palavras digitadas depois do meu @nome para jogar em outra conversa: 1 dia, ou 90 dias se a partida for jogada.
    As outras mensagens de um grupo nunca são guardadas. /forget apaga todos os seus dados na hora; cópias de segurança feitas antes dependem de quem mantém este bot.
forget-ask = Apagar todos os seus dados? Suas partidas, pontos em todos os grupos, listas, turmas e resultados vão sumir para sempre.
forget-not-yours = Esse botão é de quem pediu. Envie /forget para receber o seu.
forget-anonymous = Envie /forget em seu próprio nome ou em uma conversa privada comigo.
forgotten = Pronto. Todos os seus dados foram apagados.
bug = O ID desta partida é { $id }. Envie para quem mantém este bot, contando o que deu errado. As jogadas ficam guardadas por 14 dias.
bug-no-game = Ainda não há partida para relatar.
