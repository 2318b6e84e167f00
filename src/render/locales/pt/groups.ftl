admins-only = Aqui, só quem administra o grupo pode fazer isso.
admin-unknown = Não consegui verificar quem administra o grupo. Tente de novo.
not-yours-to-give-up = Tem mais gente jogando esta palavra. Quem administra o grupo pode desistir dela, ou qualquer pessoa após cinco minutos sem jogadas.
abandoned = Esta palavra está parada há um tempo, então qualquer pessoa pode usar /giveup.
wait = Você errou: espere { $seconds } s.
sit-out = Deixe os outros jogar ou espere { $seconds } s.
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
table-daily = Vou postar a tabela de resultados todo dia neste horário: { $time }. Para parar, /daily off.
table-off = Não vou mais postar a tabela do dia por conta própria.
key-add-result = Pôr na tabela
match-usage = Tente /match 10 race 60s teams. Dá para escolher de 2 a 30 palavras; corrida, turnos, juntos ou explicar; e de 15s a 300s por palavra.
style = { $name ->
        [turns] Turnos
        [together] Juntos
        [explain] Explicar
       *[race] Corrida
    }
style-help = { $name ->
        [turns] Um só tabuleiro, uma pessoa por vez. Quem acerta joga de novo.
        [together] Um só tabuleiro, e qualquer pessoa pode tentar. Cada letra que você revela vale um ponto.
        [explain] Uma pessoa por vez explica uma palavra no chat, e as outras adivinham.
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
not-your-turn = É a vez de { $name }.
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
race-lost = Sem chances.
your-board = Seu tabuleiro:
match-stopped = O torneio foi encerrado.
match-deserted = Ninguém está jogando, então o torneio acabou.
winner = 🏆 Primeiro lugar: { $name }
no-winner = Ninguém venceu desta vez.
won-on-time = Em caso de empate, vence quem foi mais rápido.
for-anonymous-admins = { $why } Admin anônimo? Digite { $command }
key-leave-match = Sair
left-match = Você saiu do torneio.
not-in-match = Você não está neste torneio.
start-not-yet = Mais gente ainda pode entrar. Quem criou o torneio ou um admin pode começar já; os outros, em { $seconds } s.
stop-vote = { $name } vota para parar o torneio. Votos até agora: { $votes }. Envie /stop se concordar.
turn-next = Depois: { $name }
explainer = Quem explica: { $name }
key-my-word = Minha palavra
my-word =
    Sua palavra: { $word }
    Explique no chat, sem dizê-la.
    { $meaning }
not-your-word = { $name } explica. Você adivinha!
explainer-cannot-guess = Você explica. Toque em Minha palavra.
explain-no-hints = Aqui não há ajuda. Pergunte a quem explica!
race-double = Acerte antes da dica e ganhe pontos em dobro.
team-words = { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }
won-by-best-player = Com empate em palavras, vence o time com os melhores jogadores.
evening-wins = Vitórias de hoje: { $wins }
host-results = Como foi o torneio com { $list }:
host-player = { $name }: { $found }/{ $count } certas, { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }
host-most-missed = As mais erradas:
host-word = • { $word } - acertada por { $found } de { $count }, { $misses ->
        [one] { $misses } erro
       *[other] { $misses } erros
    }
