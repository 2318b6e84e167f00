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
        [first] 🐣 Primeira palavra
        [flawless] 💎 Impecável
        [close] 😅 Por um triz
        [long] 🦒 Palavra comprida
        [leap] 🔮 Telepatia
        [sharper] 🤖 Craque
        [evil] 😈 Fera domada
        [five] 🔥 No embalo
        [twenty] 🚀 Ninguém segura
        [hundred] 💯 Clube das cem
        [week] 📅 Semana completa
        [month] 🏆 Mês completo
        [languages] 🌍 Viajante
        [rival] 🤺 Desafio vencido
       *[known] 🌳 Criou raízes
    }
badge-goal = { $name ->
        [first] acerte uma palavra
        [flawless] vença sem erros e sem ajuda
        [close] vença na última chance
        [long] acerte uma de 10 letras ou mais sem ajuda
        [leap] adivinhe uma palavra com metade ainda escondida
        [sharper] ganhe do computador
        [evil] vença no nível malvado
        [five] 5 vitórias seguidas
        [twenty] 20 vitórias seguidas
        [hundred] acerte 100 palavras
        [week] uma sequência de 7 dias
        [month] uma sequência de 30 dias
        [languages] vença em 3 idiomas
        [rival] acerte a palavra de outra pessoa
       *[known] revise uma palavra até aprender
    }
challenge-friend = Envie este link para quem você quer desafiar:
challenge-group = Ou jogue em um grupo:
challenge-ask =
    Toque numa palavra para alguém adivinhar ou digite a sua, com uma dica se quiser:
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
badges-earned = Novas medalhas! { $badges }
challenge-unknown-word = Não conheço a palavra { $word }. Envie assim mesmo ou digite de novo.
key-send = Enviar
league-how = Jogue no privado. Ponha seu resultado uma vez, e os próximos vêm sozinhos. Não vale contar a palavra!
table-week = Esta semana (um ponto por chance que sobra)
table-winner = 🏆 Vitória da semana passada: { $names }
key-leave-league = Sair
league-joined = Você entrou na liga deste grupo. Seus resultados do dia vão aparecer aqui sozinhos, até você tocar em Sair.
league-in-already = Você já está na liga. Seu resultado aparece aqui assim que você joga.
league-left = Seus resultados não aparecem mais aqui.
too-many-leagues = Você pode estar em no máximo { $limit } ligas. Saia de outra primeiro.
daily-better = Melhor que { $percent }% dos jogadores
daily-equal = Igual a { $percent }% dos jogadores
daily-not-yet = ⏳ Ainda não jogou
key-compare = Comparar com { $name }
friend-asked = Perguntei a { $name }. Se aceitar, vocês vão ver o resultado do dia um do outro.
friend-asks = { $name } jogou pelo seu link e quer comparar os resultados do dia com você.
key-accept-friend = Aceitar
key-decline-friend = Agora não
friend-accepted = Agora você e { $name } veem o resultado do dia um do outro.
key-stop-comparing = Parar de comparar
friend-stop-whom = Parar de comparar com quem?
friend-stopped = Você e { $name } não veem mais o resultado um do outro.
friend-is-full = { $name } não tem vaga para mais amigos agora.
too-many-friends = Você pode comparar com no máximo { $limit } amigos, contando os pedidos em espera.
