review-due = Tienes { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    } para repasar.
review-word = 🔁 Repaso
review-empty = Aún no hay palabras. Las que aprendas o falles volverán aquí.
review-next = Ahora no toca nada. El próximo repaso es { $when }.
review-passed = Volverá { $when }.
review-failed = Volverá dentro de un momento.
review-done = No hay nada más que repasar por ahora.
in-days = dentro de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
my-words = Tus palabras. Toca una para ver su tarjeta.
my-words-new = 🌱 Nuevas
my-words-learning = 🌿 En marcha
my-words-known = 🌳 Aprendidas
learn = ¿Qué idioma quieres aprender? Son diez minutos al día.
due-tomorrow = mañana
my-words-shelf = { $name }. Nuevas: { $new }, en marcha: { $learning }, aprendidas: { $known }
other-words = Otras palabras
export-how = En Anki, elige Importar y abre este archivo.
learn-level =
    { $language }: ¿por dónde empezamos?
    A1: empiezo de cero
    A2: sé lo básico
    B1: puedo conversar
lesson-today = Lección de hoy: { $name }
lesson-gone = Esa lista ya no existe.
key-change-course = Cambiar idioma o nivel
card-new = Palabra nueva { $number }/{ $count }
card-example = Ejemplo: { $sentence }
card-how = Aún no hay nada que adivinar. Lee la tarjeta y toca Siguiente.
key-next-card = Siguiente
key-i-know-it = Ya la sé
key-flag = Avisar de un error
word-flagged = ¡Gracias! Aviso enviado.
cards-done = Ahora, a jugar con estas palabras.
no-new-words = Ya has visto todas las palabras de aquí.
lesson-done = 🎉 ¡Listo por hoy!
lesson-progress = { $name }: { $done } de { $count } palabras
lesson-known = 🌳 Palabras que ya dominas: { $count }
study-streak = 🔥 Racha de estudio: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
key-five-more = Cinco más
key-keep-word = Guardar palabra
word-kept = Ya está en tus palabras.
lesson-waits = Tu lección de hoy está lista.
key-listen = Escuchar
speech-failed = Ahora no puedo enviar el audio. Prueba más tarde.
word-held = Esta palabra queda para más tarde.
key-learn-a-language = Aprender idiomas
