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
        [here] jogar só neste tópico
        [bench] deixar alguém um dia sem jogar
        [privacy] quais dados eu guardo
        [forget] apagar todos os seus dados
        [bug] o ID da partida, para relatar um problema
       *[help] como jogar
    }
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
        [learn] Aprender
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
teach = Crie uma lista de palavras e passe para uma turma como treino ou como prova. Eu corrijo para você.
setting-pack = Palavras
setting-pack-prompt = Em que idioma você quer as palavras?
setting-pack-help = o idioma das palavras
setting-lang = Eu falo
setting-lang-prompt = Em que idioma devo falar?
setting-lang-help = o idioma que eu falo
setting-topic = Tema
setting-topic-prompt = Escolha uma opção.
setting-topic-help = palavras de um só tema
setting-level = Nível
setting-level-prompt = A1, A2 e B1 são para quem está aprendendo o idioma, começando pelo A1. No nível malvado eu escapo dos seus palpites.
setting-level-help = palavras mais fáceis ou mais difíceis
setting-length = Tamanho
setting-length-prompt = Escolha uma opção.
setting-length-help = o tamanho das palavras
setting-misses = Erros permitidos
setting-misses-prompt = Escolha uma opção.
setting-misses-help = os erros permitidos
setting-drawing = Desenho
setting-drawing-prompt = Escolha um. "Nenhum" é para leitores de tela.
setting-drawing-help = trocar o desenho
setting-remind = Lembrete
setting-remind-prompt = A que horas quer o lembrete? Para outro horário, digite: 18:30
setting-remind-help = um lembrete diário
setting-timezone = Fuso horário
setting-timezone-prompt = Escolha um ou diga que horas são aí: /timezone 14:30
setting-timezone-help = quando o seu dia começa
setting-seed = Ordem
setting-seed-prompt = Com /seed 7 vêm sempre as mesmas palavras, sem valer pontos.
setting-seed-help = as mesmas palavras na mesma ordem
setting-challenges = Desafios
setting-challenges-prompt = Escolha uma opção.
setting-challenges-help = permitir ou proibir desafios
setting-is = { $setting }: { $value }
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
        [none] nenhum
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
        [talk] comunicação
        [movement] movimento
        [money] dinheiro
        [numbers] números
        [colors] cores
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
and-more = e mais { $count }
key-delete = Apagar
key-remove = Remover
key-more = Mais
key-back = Voltar
key-cancel = Cancelar
removed = Pronto, removi.
key-previous = Anterior
