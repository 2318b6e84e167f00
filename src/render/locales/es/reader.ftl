file-too-big = Eso supera el límite: { $limit } MiB de texto, o { $file } MiB para una hoja de cálculo o un documento.
file-too-many-words = Esa lista supera el límite de { $thousands } 000 palabras. Divídela en partes.
file-not-utf8 = No puedo leer la codificación de ese archivo. Guárdalo como UTF-8 (en Excel: «CSV UTF-8»).
file-unpacks-too-big = Ese archivo contiene mucho más de lo que necesita una lista. Copia las palabras en uno nuevo.
file-not-a-workbook = No puedo abrir eso como hoja de cálculo ni documento. Guárdalo de nuevo como .xlsx o .docx sin contraseña, o como CSV.
file-not-a-list = Eso parecen datos de un programa, no una lista de palabras. Envía una palabra y su pista en cada línea.
no-such-column = No existe la columna { $column }: la lista tiene { $columns }.
skipped = Me he saltado la línea { $line } ({ $text }): { $reason }. { $advice }
joined = La línea { $line } ({ $text }) repite la línea { $first }, así que las he unido.
unread-columns = He usado una columna para la palabra y otra para la pista. Puedes elegir otras.
clues-first = Parece que las pistas van primero, así que he tomado las palabras de la columna siguiente.
no-alphabet = No tengo un alfabeto para la primera columna, así que la uso para las pistas.
maybe-swapped = Las palabras parecen pistas. Si lo son, toca «Intercambiar».
reason-heading = parece un encabezado
reason-no-word = no contiene ninguna palabra
reason-too-short = una palabra necesita al menos 2 letras
reason-too-long = una palabra tiene como máximo { $limit ->
        [one] { $limit } letra
       *[other] { $limit } letras
    }
reason-no-key = el alfabeto no tiene «{ $character }»
reason-clue-too-long = una pista tiene como máximo { $limit ->
        [one] { $limit } carácter
       *[other] { $limit } caracteres
    }
advice-heading = Si es una palabra, añádela con una pista.
advice-fill = Complétala o elige otra columna.
advice-character = Quita ese carácter o cambia de alfabeto.
advice-mend = Cámbiala y vuelve a añadirla.
file-other-format = No puedo leer archivos { $format }. Guarda las palabras como .docx, .xlsx o texto, o pégalas.
guessed = La línea { $line } ({ $text }) se juega como «{ $word }».
played-whole = La línea { $line } ({ $text }) se juega entera.
left-out = Me he saltado la línea { $line } ({ $text }) y el texto que la acompaña: no parece parte de la lista.
unsure-reading = Esta lista también podría leerse de otra forma. Revisa las palabras.
