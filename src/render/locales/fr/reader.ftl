file-too-big = Cela dépasse la limite : { $limit } MiB de texte, ou { $file } MiB pour un classeur ou un document.
file-too-many-words = Cette liste dépasse la limite de { $thousands } 000 mots. Découpe-la en plusieurs listes.
file-not-utf8 = Je ne sais pas lire l’encodage de ce fichier. Enregistre-le en UTF-8 (dans Excel : « CSV UTF-8 »).
file-unpacks-too-big = Ce fichier est bien trop gros pour une liste de mots. Copie les mots dans un nouveau fichier.
file-not-a-workbook = Je n’arrive pas à ouvrir ce classeur ou document. Enregistre-le à nouveau en .xlsx ou .docx sans mot de passe, ou en CSV.
file-not-a-list = On dirait les données d’un programme, pas une liste de mots. Envoie un mot et son indice par ligne.
no-such-column = Il n’y a pas de colonne { $column } : la liste en a { $columns }.
skipped = Ligne { $line } ignorée ({ $text }) : { $reason }. { $advice }
joined = La ligne { $line } ({ $text }) répète la ligne { $first }, alors je les ai réunies.
unread-columns = J’ai pris une colonne pour les mots et une pour les indices. Tu peux en choisir d’autres.
clues-first = Les indices semblent venir en premier, alors j’ai pris les mots dans la colonne suivante.
no-alphabet = Je n’ai pas d’alphabet pour la première colonne, alors elle sert pour les indices.
maybe-swapped = Les mots ressemblent à des indices. Si c’est le cas, appuie sur « Inverser ».
reason-heading = on dirait un titre
reason-no-word = il n’y a pas de mot
reason-too-short = un mot doit avoir au moins 2 lettres
reason-too-long = un mot a au plus { $limit ->
        [one] { $limit } lettre
       *[other] { $limit } lettres
    }
reason-no-key = l’alphabet n’a pas de « { $character } »
reason-clue-too-long = un indice a au plus { $limit ->
        [one] { $limit } caractère
       *[other] { $limit } caractères
    }
advice-heading = Si c’est un mot, ajoute-le avec un indice.
advice-fill = Complète la ligne, ou choisis une autre colonne.
advice-character = Enlève ce caractère, ou change d’alphabet.
advice-mend = Corrige la ligne et ajoute-la de nouveau.
file-other-format = Je ne sais pas lire les fichiers { $format }. Enregistre les mots en .docx, .xlsx ou texte, ou colle-les.
guessed = La ligne { $line } ({ $text }) se joue comme « { $word } ».
played-whole = La ligne { $line } ({ $text }) se joue en entier.
left-out = Ligne { $line } ignorée ({ $text }), avec le texte qui l’accompagne : cela ne semble pas faire partie de la liste.
unsure-reading = Cette liste pourrait aussi se lire autrement. Vérifie les mots.
