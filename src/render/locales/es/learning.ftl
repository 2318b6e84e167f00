review-due = Tienes { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    } para repasar.
review-word = Repaso. Para salir, /stop.
review-empty = Las palabras que no aciertes o que te cuesten volverán aquí.
review-next = La próxima toca { $when }.
review-passed = Volverá { $when }.
review-failed = Volverá dentro de un momento.
review-done = No hay nada más que repasar por ahora.
in-hours = dentro de { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }
in-days = dentro de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
my-words = Tus palabras: { $new ->
        [one] { $new } nueva
       *[other] { $new } nuevas
    }, { $learning } en marcha, { $known ->
        [one] { $known } aprendida
       *[other] { $known } aprendidas
    }. Toca una para quitarla.
word-new = 🌱 { $word }: nueva
word-learning = 🌿 { $word }: en marcha
word-known = 🌳 { $word }: aprendida
learn = ¿Qué idioma quieres aprender? Después de cada palabra te diré qué significa.
learning = Ahora tus palabras están en este idioma: { $language }. Si estás empezando, elige el nivel A1 en Ajustes.
