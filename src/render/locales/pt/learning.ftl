review-due = Você tem { $count ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    } para revisar.
review-word = 🔁 Revisão
review-empty = Ainda não há palavras. As que você aprender ou errar vão voltar aqui.
review-next = Nada para revisar agora. A próxima revisão é { $when }.
review-passed = Ela volta { $when }.
review-failed = Ela volta daqui a pouco.
review-done = Por enquanto, não há mais nada para revisar.
in-days = daqui a { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
my-words = Suas palavras. Toque em uma para ver o cartão.
my-words-new = 🌱 Novas
my-words-learning = 🌿 Em estudo
my-words-known = 🌳 Aprendidas
learn = Qual idioma você quer aprender? São dez minutos por dia.
due-tomorrow = amanhã
my-words-shelf = { $name } – novas: { $new }, em estudo: { $learning }, aprendidas: { $known }
other-words = Outras palavras
export-how = No Anki, escolha Importar e abra este arquivo.
learn-level =
    { $language }: por onde começamos?
    A1 – começo do zero
    A2 – sei o básico
    B1 – consigo conversar
lesson-today = Lição de hoje: { $name }
lesson-gone = Essa lista não existe mais.
key-change-course = Mudar idioma ou nível
card-new = Palavra nova { $number }/{ $count }
card-example = Exemplo: { $sentence }
card-how = Ainda não há o que adivinhar. Leia o cartão e toque em Avançar.
key-next-card = Avançar
key-i-know-it = Já sei
key-flag = Avisar de erro
word-flagged = Obrigado! Aviso enviado.
cards-done = Agora vamos jogar com essas palavras.
no-new-words = Você já viu todas as palavras daqui.
lesson-done = 🎉 Por hoje é só!
lesson-progress = { $name }: { $done } de { $count } palavras
lesson-known = 🌳 Palavras que você já domina: { $count }
study-streak = 🔥 Sequência de estudo: { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
key-five-more = Mais cinco
key-keep-word = Guardar palavra
word-kept = Agora está nas suas palavras.
lesson-waits = Sua lição de hoje está pronta.
key-listen = Ouvir
speech-failed = Não consigo enviar o áudio agora. Tente mais tarde.
word-held = Esta palavra fica para depois.
key-learn-a-language = Aprender idioma
