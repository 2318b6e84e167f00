review-due = { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    } à réviser.
review-word = 🔁 Révision
review-empty = Pas encore de mots. Ceux que tu apprends ou que tu rates reviendront ici.
review-next = Rien à réviser pour l’instant. Prochaine révision { $when }.
review-passed = Ce mot reviendra { $when }.
review-failed = Ce mot reviendra dans un instant.
review-done = Plus rien à réviser pour le moment.
in-days = dans { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
my-words = Tes mots. Touche un mot pour voir sa carte.
my-words-new = 🌱 Nouveaux
my-words-learning = 🌿 En cours
my-words-known = 🌳 Appris
learn = Quelle langue veux-tu apprendre ? Dix minutes par jour suffisent.
due-tomorrow = demain
my-words-shelf = { $name } – nouveaux : { $new }, en cours : { $learning }, appris : { $known }
other-words = Autres mots
export-how = Dans Anki, choisis Importer, puis ce fichier.
learn-level =
    { $language } : par où commencer ?
    A1 – je débute
    A2 – je connais les bases
    B1 – je peux tenir une conversation
lesson-today = Leçon du jour : { $name }
lesson-gone = Cette liste n’existe plus.
key-change-course = Changer de langue ou de niveau
card-new = Nouveau mot { $number }/{ $count }
card-example = Exemple : { $sentence }
card-how = Rien à deviner pour l’instant. Lis la carte, puis touche Suivant.
key-next-card = Suivant
key-i-know-it = Je le connais
key-flag = Signaler
word-flagged = Merci ! Le mot est signalé.
cards-done = Maintenant, jouons avec ces mots.
no-new-words = Tu as déjà vu tous les mots ici.
lesson-done = 🎉 C’est fini pour aujourd’hui !
lesson-progress = { $name } : { $done } sur { $count } mots
lesson-known = 🌳 Mots bien appris : { $count }
study-streak = 🔥 Série de leçons : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
key-five-more = Encore cinq
key-keep-word = Garder ce mot
word-kept = Ajouté à tes mots.
lesson-waits = Ta leçon du jour est prête.
key-listen = Écouter
speech-failed = Je ne peux pas envoyer le son pour l’instant. Réessaie plus tard.
word-held = Ce mot attendra un peu.
key-learn-a-language = Apprendre
