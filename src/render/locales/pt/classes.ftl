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
        [dictation] Ditado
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
report-pupil = { $name }: { $right }/{ $count } de primeira
report-so-far = fez { $done } até agora
report-not-started = Não começaram: { $names }
report-late = Com atraso: { $names }
report-most-missed = Palavras com mais erros, para rever em aula:
report-word = • { $word }: { $missed ->
        [0] { $missed } de { $tried } erraram
        [one] { $missed } de { $tried } errou
       *[other] { $missed } de { $tried } erraram
    }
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
        [finished] Concluído em
        [left] Saiu da turma
       *[seen] Última atividade
    }
work-status = { $name ->
        [new] não começou
        [begun] não terminou
        [late] com atraso
        [begun-late] com atraso, não terminou
       *[done] terminou
    }
mark-right = acertou
mark-helped = com erros ou pedindo letra
mark-wrong = errou
list-invitation = { $owner } convida você para jogar a lista “{ $list }” ({ $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }).
class-invitation = { $owner } convida você para a turma “{ $class }”.
will-be-seen = Se você entrar, vou mostrar para { $teachers } seu nome e seus resultados de lá, e mais nada. Eles ficam guardados.
key-join = Entrar
list-joined = Você entrou na lista “{ $list }”. Com /stop você faz uma pausa sem perder seu progresso.
class-joined = Você entrou na turma “{ $class }”! Suas tarefas vão chegar aqui.
class-full = Essa turma está cheia: tem { $limit ->
        [one] { $limit } aluno
       *[other] { $limit } alunos
    }.
key-leave = Sair da turma
leave-choose = De qual você quer sair? Quem dá aula nela fica com seus resultados até agora.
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
test-intro = Isto é uma prova. Digite cada palavra uma vez só, com os acentos. Você vê sua nota no final.
test-intro-lenient = Isto é uma prova. Digite cada palavra uma vez só; os acentos não contam. Você vê sua nota no final.
test-done = Essa foi a última palavra!
test-score = Você acertou { $right } de { $count }.
answer-wrong = ❌ { $word } (você digitou { $typed })
one-more-try = { $why } Você tem mais uma tentativa.
free-try = { $why } Não custou nada, tente de novo.
near-form = Essa é outra forma da palavra.
near-missing-article = Quase! Falta o artigo.
near-added-article = Quase! Confira a palavrinha da frente.
near-gap = Quase! Confira espaços, hífens e apóstrofos.
near-letter = Digite a palavra inteira.
near-slip = Quase! Uma letra está errada.
near-given = Você já usou essa palavra, e há outra.
key-in-15-minutes = Em 15 minutos
work-due-soon = { $kind }, termina em { $minutes } min
work-moved = O prazo mudou: { $title }
deadline-everywhere = Não sei seu fuso horário, então espero esse momento passar no mundo todo.
key-set-zone = Definir meu fuso horário
key-check-answers = Revisar respostas
key-show-answers = Mostrar gabarito
answers-shown = Quem terminou { $title } recebe agora o gabarito.
check-answers = Estas respostas contaram como erro. Toque em uma para aceitá-la para todos, e de novo para desfazer.
no-wrong-answers = Ninguém digitou uma resposta errada.
wrong-answer-key = { $typed } por { $word } ×{ $count }
answers-later = Você recebe o gabarito quando a prova terminar para todos.
answers-of = Aqui está o gabarito de { $title }.
finish-test-first = Estas palavras estão na sua prova. Termine-a primeiro.
key-back-to-test = Voltar à prova
pupil-left = { $name } (saiu)
report-pupil-test = { $name }: { $right }/{ $count }
report-erased = Alguém da turma apagou os próprios dados em { $date }, com as notas.
older-work-cut = Faltam as tarefas mais antigas. Peça uma turma ou lista: /report e o nome dela.
mean-of-tests = Média das provas
class-mean = Turma toda
overview-title = palavras certas de primeira
mark-accepted = aceita
key-study = Estudar
