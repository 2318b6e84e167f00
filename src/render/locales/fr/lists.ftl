list-usage =
    Envoie-moi tes mots, un par ligne, chacun avec un indice :

    loutre - nage dans les rivières
    crème glacée - froide et sucrée

    Ou envoie un fichier .txt, .csv, .docx ou .xlsx.
file-not-fetched = Je n’ai pas pu télécharger ce fichier. Renvoie-le.
file-dropped = Je n’ai pas pu lire ce fichier jusqu’au bout. Copie les mots dans un nouveau fichier, ou envoie-les en texte.
too-many-lists = Tu as atteint la limite de { $limit ->
        [one] { $limit } liste
       *[other] { $limit } listes
    }. Supprimes-en d’abord une dans /lists.
lists-too-big = Tes listes dépasseraient la limite de { $limit } MiB en tout. Supprimes-en d’abord une dans /lists.
list-empty = Je n’y ai trouvé aucun mot jouable. Tu réessaies ?
skipped-many = Lignes ignorées en tout : { $count }.
entry-legend = 🔤 le mot à deviner   💡 son indice
list-alphabet = Alphabet : { $alphabet }
choose-columns = Choisis à gauche la colonne des mots, et à droite celle des indices.
choose-alphabet = Quel alphabet veux-tu sur les boutons ?
draft-gone = Cet aperçu n’est plus à jour. Modifie la liste dans /lists, ou renvoie-la.
draft-no-words = Il ne resterait aucun mot à deviner.
replace-ask = La liste { $list } aurait { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    } et perdrait { $dropped } de ses mots actuels. Remplacer les mots ?
results-dropped = { $count ->
        [one] { $count } résultat de tes élèves serait perdu
       *[other] { $count } résultats de tes élèves seraient perdus
    }.
key-swap = Inverser
key-columns = Colonnes
key-keep-first-row = Garder ligne 1
key-drop-first-row = Enlever ligne 1
key-alphabet = Alphabet
key-confirm-replace = Remplacer
key-edit-list = Modifier la liste
key-from-topic = Thème tout prêt
pack-topics = Choisis un thème. Langue des mots : { $language } ; /pack permet d’en changer.
pack-levels = Choisis un niveau. Je prendrai ses mots les plus courants, { $count } au maximum.
list-summary = { $list } : { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
list-link = Avec ce lien, tout le monde peut s’entraîner sur cette liste :
no-lists = Tu n’as pas encore de liste.
your-lists = Tes listes :
list-gone = Cette liste n’existe plus.
list-add = Envoie les mots à ajouter à la liste { $list }, dans un message ou un fichier.
list-replace = Envoie les nouveaux mots de la liste { $list }, dans un message ou un fichier. Je te demanderai avant de supprimer quoi que ce soit.
list-in-group = Ouvre ce lien et choisis ton groupe pour animer un match avec la liste { $list } :
list-delete-ask = Supprimer la liste { $list } ({ $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }) et son lien ? C’est définitif.
name-ask = Envoie un nouveau nom pour { $name }.
deleted = J’ai supprimé { $name }.
entries = { $list }, page { $page } sur { $pages }. Appuie sur un mot pour le corriger ou le retirer.
entry-ask = Envoie la bonne version : mot - indice
entry-repeated = La liste contient déjà { $word }.
entry-drop-ask = Supprimer le mot { $word } ?
entry-last = C’est le seul mot de la liste. Supprime plutôt la liste.
key-words = Mots
key-add = Ajouter des mots
key-replace = Changer les mots
key-rename = Renommer
key-export = Exporter
key-assign = Donner en devoir
key-in-group = Jouer en groupe
key-drawing = Dessin
key-revoke = Changer le lien
key-pupils = Élèves
key-delete-list = Effacer la liste
key-another-reading = Lire autrement
upload-too-big = Ce fichier est trop gros. Je lis jusqu’à { $text } MiB de texte, ou un tableur ou un document de { $document } MiB au plus.
cells-too-big = Ce fichier contient plus de { $limit } MiB de texte. Copie seulement les mots et les indices dans un nouveau.
