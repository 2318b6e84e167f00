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
learn = Qual idioma você quer aprender? Depois de cada palavra, eu conto o que ela significa.
learning = Agora suas palavras estão neste idioma: { $language }. Se está começando, escolha o nível A1 em Configurações.
