list-usage =
    Envíame tus palabras, una por línea y cada una con su pista:

    nutria - nada en los ríos
    oso polar - vive en el hielo

    O envía un archivo .txt, .csv, .docx o .xlsx.
file-not-fetched = No he podido descargar ese archivo. Envíalo otra vez.
file-dropped = No he podido leer ese archivo entero. Copia las palabras a uno nuevo o envíalas como texto.
too-many-lists = Has llegado al límite de { $limit ->
        [one] { $limit } lista
       *[other] { $limit } listas
    }. Borra antes una en /lists.
lists-too-big = Tus listas superarían el límite de { $limit } MiB en total. Borra antes una en /lists.
list-empty = Ahí no he encontrado ninguna palabra para jugar. ¿Pruebas otra vez?
skipped-many = Líneas que me he saltado en total: { $count }.
entry-legend = 🔤 la palabra que hay que adivinar   💡 su pista
list-alphabet = Alfabeto: { $alphabet }
choose-columns = Toca a la izquierda la columna de las palabras y a la derecha la de las pistas.
choose-alphabet = ¿Qué alfabeto quieres en los botones?
draft-gone = Esa vista previa ha caducado. Cambia la lista en /lists o envíala otra vez.
draft-no-words = Así no quedaría ninguna palabra para jugar.
replace-ask = La lista «{ $list }» tendría { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    } y perdería { $dropped } de las que tiene ahora. ¿Las sustituyo?
results-dropped = { $count ->
        [one] Se perdería { $count } resultado
       *[other] Se perderían { $count } resultados
    } de tus estudiantes.
key-swap = Intercambiar
key-columns = Columnas
key-keep-first-row = Usar 1.ª fila
key-drop-first-row = Quitar 1.ª fila
key-alphabet = Alfabeto
key-confirm-replace = Sustituir
key-edit-list = Editar lista
key-from-topic = Elegir un tema
pack-topics = Elige un tema. Idioma de las palabras: { $language }; puedes cambiarlo con /pack.
pack-levels = Elige un nivel. Tomaré hasta { $count } de sus palabras más comunes.
list-summary = { $list }: { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
list-link = Cualquiera que tenga este enlace puede practicarla:
no-lists = Todavía no tienes listas.
your-lists = Tus listas:
list-gone = Esa lista ya no existe.
list-add = Envía las palabras que quieras añadir a «{ $list }», en un mensaje o en un archivo.
list-replace = Envía las nuevas palabras para «{ $list }», en un mensaje o en un archivo. Te preguntaré antes de quitar nada.
list-in-group = Abre este enlace y elige tu grupo para organizar un torneo con «{ $list }»:
list-delete-ask = ¿Borrar la lista «{ $list }», con { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }, y su enlace? No se puede deshacer.
name-ask = Envía un nombre nuevo para «{ $name }».
deleted = He borrado «{ $name }».
entries = { $list }, página { $page } de { $pages }. Toca una palabra para corregirla o quitarla.
entry-ask = Envíala como debe quedar: palabra - pista
entry-repeated = { $word } ya está en la lista.
entry-drop-ask = ¿Borrar la palabra { $word }?
entry-last = Es la única palabra de la lista. Si no la quieres, borra la lista.
key-words = Palabras
key-add = Añadir palabras
key-replace = Cambiar palabras
key-rename = Cambiar nombre
key-export = Exportar
key-assign = Mandar deberes
key-in-group = Jugar en grupo
key-drawing = Dibujo
key-revoke = Anular enlace
key-pupils = Estudiantes
key-delete-list = Borrar lista
key-another-reading = Leer de otra forma
upload-too-big = Ese archivo es demasiado grande. Leo hasta { $text } MiB de texto, o una hoja de cálculo o un documento de hasta { $document } MiB.
cells-too-big = Ese archivo contiene más de { $limit } MiB de texto. Copia solo las palabras y las pistas a uno nuevo.
