review-due = { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    } à réviser.
review-word = Révision. /stop pour la quitter.
review-empty = Les mots que tu rates ou que tu trouves difficiles reviendront ici.
review-next = Le prochain sera à réviser { $when }.
review-passed = Ce mot reviendra { $when }.
review-failed = Ce mot reviendra dans un instant.
review-done = Plus rien à réviser pour le moment.
in-hours = dans { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    }
in-days = dans { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
my-words = Tes mots : { $new ->
        [one] { $new } nouveau
       *[other] { $new } nouveaux
    }, { $learning } en cours, { $known } appris. Appuie sur un mot pour le retirer.
word-new = 🌱 { $word } – nouveau
word-learning = 🌿 { $word } – en cours
word-known = 🌳 { $word } – appris
learn = Quelle langue veux-tu apprendre ? Après chaque mot, je te dirai ce qu’il veut dire.
learning = Langue de tes mots : { $language }. Si tu débutes, choisis le niveau A1 dans les réglages.
