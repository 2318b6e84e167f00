privacy =
    O que eu guardo e por quanto tempo:
    • As configurações, o placar e as partidas em andamento de cada conversa; seu ID do Telegram, nome e pontos nos grupos; suas listas, turmas, palavras de revisão e placares contra amigos: até você apagar.
    • Jogadas: 14 dias. Resultados da palavra do dia: 8 dias. Pontos das ligas: 3 semanas.
    • Suas ligas e os amigos com quem você compara: até você parar. Seu nome ligado ao link para compartilhar: 12 meses.
    • Resultados de alunos: 12 meses. Só os professores deles podem ver.
    • Desafios: 90 dias. O último arquivo que você enviou: 1 dia. Palavras digitadas depois do meu @nome para jogar em outra conversa: 1 dia, ou 90 dias se a partida for jogada.
    As outras mensagens de um grupo nunca são guardadas. /forget apaga todos os seus dados na hora; cópias de segurança feitas antes dependem de quem mantém este bot.
forget-ask = Apagar todos os seus dados? Suas partidas, pontos em todos os grupos, listas, turmas e resultados vão sumir para sempre.
forget-not-yours = Esse botão é de quem pediu. Envie /forget para receber o seu.
forget-anonymous = Envie /forget em seu próprio nome ou em uma conversa privada comigo.
forgotten = Pronto. Todos os seus dados foram apagados.
bug = O ID desta partida é { $id }. Envie para quem mantém este bot, contando o que deu errado. As jogadas ficam guardadas por 14 dias.
bug-no-game = Ainda não há partida para relatar.
flooded = Um pouco mais devagar! Volto a ouvir assim que der conta de tudo.
failed = Desculpe, algo deu errado e isso não contou. Tente de novo.
chat-restarted = Desculpe, não consegui ler o jogo salvo desta conversa. O placar e as configurações começam do zero.
file-not-sent = Desculpe, não consegui enviar o arquivo. Peça de novo.
summary-not-sent = Um prazo terminou, mas não consegui enviar o resumo. Veja os resultados com /report.
too-many-inline-games = Hoje você começou { $limit } jogos compartilhados, que é o limite. Tente amanhã.
