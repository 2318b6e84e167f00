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
console-commands = A qualquer momento: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Adivinhe a palavra letra por letra; com { $misses ->
        [one] { $misses } erro
       *[other] { $misses } erros
    } você perde a partida.
keys-playing = letra: palpite   ?: sugestão   !: dica   Enter: desistir   Esc: sair
keys-over = Enter: próxima palavra   Esc: sair
keys-finished = Essa foi a última palavra. Enter: ver o placar
keys-again = Aperte Enter de novo para desistir.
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
solver-beaten = Você ganhou do computador!
points-earned = +{ $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    } ({ $total } no total)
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
       *[number] numeral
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
already-running = Você já tem uma palavra em jogo: /new
finish-first = Termine esta palavra primeiro e depois tente de novo.
set-aside = Sua palavra fica esperando por você.
is-aside = Essa palavra está em pausa até a atual terminar.
back-to-word = De volta à sua palavra.
stopped = Paramos por aqui. Abra de novo para continuar de onde parou.
nothing-to-stop = Não há nada para parar. Para desistir de uma palavra, use /giveup.
type-the-word = Digite a palavra inteira: { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }, uma só tentativa.
whole-word = Digite a palavra inteira. Você não gastou sua tentativa.
one-try-no-hints = Aqui não dá para pedir letra: digite a palavra.
wrong-answer = Não é { $typed }: a palavra era { $word }.
key-skip = Pular
told-blank = lacuna
told-blanks = { $count } lacunas
told-space = espaço
told-hyphen = hífen
