daily = Le mot du jour ({ $date })
daily-no-hints = Pas de joker pour le mot du jour.
daily-done = Tu as déjà joué le mot du jour. Le prochain arrive d’ici { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    }.
daily-streak = Série quotidienne : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } (record : { $best }).
daily-share = { $game } : le mot du jour, { $date } ({ $language })
daily-found = ✅ Trouvé avec { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }
daily-not-found = ❌ Pas trouvé
daily-share-streak = 🔥 Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-share-link = À toi d’essayer : { $link }
free-day-earned = Sept jours d’affilée ! Tu peux maintenant sauter un jour sans perdre ta série.
free-days = Jours que tu peux sauter sans perdre ta série : { $days }
key-share = Partager
key-remind-me = Rappel quotidien
reminder = Envie de deviner un mot ?
reminder-streak = Continue ta série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } !
reminder-off = /remind off arrête ces rappels.
reminder-last = C’est mon dernier rappel. /remind les réactive.
chart = Tes mots du jour, par nombre d’erreurs :
words-known = Mots à réviser : { $known } appris, encore { $learning } à apprendre.
badges = Badges : { $count } sur { $all }
badges-next = À tenter ensuite :
badge-earned = Nouveau badge ! { $badge }
badge = { $name ->
        [first] 🐣 Premier mot
        [flawless] 💎 Sans faute
        [close] 😅 De justesse
        [long] 🦒 Mot géant
        [leap] 🔮 Télépathe
        [sharper] 🤖 Cerveau
        [evil] 😈 Même pas peur
        [five] 🔥 En forme
        [twenty] 🚀 Invincible
        [hundred] 💯 Club des 100
        [week] 📅 Semaine complète
        [month] 🏆 Mois complet
        [languages] 🌍 Polyglotte
        [rival] 🤺 Défi relevé
       *[known] 🌳 Bien ancré
    }
badge-goal = { $name ->
        [first] trouver un mot
        [flawless] gagner sans erreur et sans aide
        [close] gagner au dernier essai
        [long] trouver sans aide un mot de 10 lettres ou plus
        [leap] deviner un mot encore à moitié caché
        [sharper] battre l’ordinateur
        [evil] gagner au niveau diabolique
        [five] 5 victoires d’affilée
        [twenty] 20 victoires d’affilée
        [hundred] trouver 100 mots
        [week] une série de 7 jours
        [month] une série de 30 jours
        [languages] gagner dans 3 langues
        [rival] trouver le mot de quelqu’un d’autre
       *[known] réviser un mot jusqu’à le connaître
    }
challenge-friend = Envoie ce lien à la personne que tu veux défier :
challenge-group = Ou lance le défi dans un groupe :
challenge-ask =
    Choisis un mot à faire deviner, ou tape le tien, avec un indice si tu veux :
    loutre - nage dans les rivières
challenge-word = Ton mot est { $word }.
challenge-invitation = Sauras-tu deviner mon mot ?
challenged-back = { $name } te défie à son tour !
challenge-sent = Je l’ai envoyé à { $name }.
rivals = Toi { $yours } – { $theirs } { $name }
key-challenge-back = Défier en retour
key-accept = Jouer
too-many-challenges = Tu as atteint la limite de { $limit ->
        [one] { $limit } défi
       *[other] { $limit } défis
    } par jour. Réessaie demain.
word-refused = Je ne peux pas jouer avec ce mot : { $reason }.
clue-too-long = Un indice a au plus { $limit ->
        [one] { $limit } caractère
       *[other] { $limit } caractères
    }.
clue-has-link = Un indice ne peut contenir ni lien ni mention.
link-dead = Ce lien ne marche plus. Demandes-en un nouveau.
setter-cannot-play = Tu as choisi ce mot, tu ne peux donc pas le deviner.
challenges-are-off = Les admins de ce groupe ont désactivé les défis.
challenge-played = Ce défi a déjà été ouvert ici.
set-by = Mot choisi par { $name }.
set-by-and-told = Mot choisi par { $name }, qui recevra le résultat.
challenge-won = { $name } a trouvé ton mot { $word }, avec { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }.
challenge-lost = { $name } n’a pas trouvé ton mot { $word }.
challenge-lost-group = Un groupe n’a pas trouvé ton mot { $word }.
inline-random = { $game } : jouer avec un mot au hasard
inline-own = Faire deviner : { $word }
inline-expired = Cette partie a expiré. Envoies-en une nouvelle.
guessme-start = Pense à un mot ({ $language }), et je vais le deviner !
guessme-length = Combien de lettres a-t-il ?
guessme-guess = Je propose : { $letter }
guessme-how = Appuie sur chaque case où se trouve cette lettre, puis sur « Terminé ».
guessme-answered = J’ai déjà cette réponse.
guessme-won = J’ai trouvé : { $word }
guessme-lost = Tu as gagné ! Je n’ai plus d’essais.
guessme-ask = Quel était ton mot ?
guessme-fair = { $word } ! Bien joué.
guessme-other-length = Hum, { $word } a { $letters ->
        [one] { $letters } lettre
       *[other] { $letters } lettres
    }, et tu avais dit { $said }.
guessme-not-there = Hum, tu as dit qu’il y avait la lettre { $letter }, mais elle n’est pas dans { $word }.
guessme-is-there = Hum, ça ne correspond pas à ta réponse pour la lettre { $letter }. Ses cases dans { $word } : { $places }.
key-done = Terminé
key-not-in-it = Absente
key-undo = Corriger
key-again = Rejouer
badges-earned = Nouveaux badges ! { $badges }
challenge-unknown-word = Je ne connais pas le mot { $word }. Envoie-le tel quel, ou retape-le.
key-send = Envoyer
league-how = Joue en privé. Ajoute ton résultat une fois, et les suivants viendront tout seuls. Ne dévoile pas le mot !
table-week = Cette semaine (un point par essai restant)
table-winner = 🏆 Victoire de la semaine dernière : { $names }
key-leave-league = Quitter
league-joined = Tu fais partie de la ligue de ce groupe. Tes résultats du jour s’afficheront ici tout seuls, sauf si tu touches Quitter.
league-in-already = Tu es déjà dans la ligue. Ton résultat s’affiche ici dès que tu as joué.
league-left = Tes résultats ne s’affichent plus ici.
too-many-leagues = Tu peux être dans { $limit } ligues au plus. Quittes-en une d’abord.
daily-better = Mieux que { $percent } % des joueurs
daily-equal = Comme { $percent } % des joueurs
daily-not-yet = ⏳ Pas encore joué
key-compare = Comparer avec { $name }
friend-asked = J’ai demandé à { $name }. Si c’est oui, vous verrez chaque jour le résultat de l’autre.
friend-asks = { $name } a joué avec ton lien et aimerait comparer vos résultats chaque jour.
key-accept-friend = Accepter
key-decline-friend = Non merci
friend-accepted = { $name } et toi voyez maintenant vos résultats chaque jour.
key-stop-comparing = Ne plus comparer
friend-stop-whom = Avec qui ne veux-tu plus comparer ?
friend-stopped = { $name } et toi ne voyez plus vos résultats.
friend-is-full = { $name } n’a plus de place pour d’autres amis en ce moment.
too-many-friends = Tu peux comparer avec { $limit } amis au plus, demandes en attente comprises.
