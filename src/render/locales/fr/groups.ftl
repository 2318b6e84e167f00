admins-only = Ici, seuls les admins peuvent faire ça.
admin-unknown = Je n’ai pas pu vérifier qui est admin. Réessaie.
not-yours-to-give-up = D’autres cherchent ce mot. Les admins peuvent l’abandonner ; après cinq minutes sans jouer, tout le monde le peut.
abandoned = Ce mot attend depuis un moment : tout le monde peut taper /giveup.
wait = Raté ! Attends { $seconds } s.
sit-out = Laisse jouer les autres ou attends { $seconds } s
win-streak = Victoires d’affilée : { $streak } (record : { $best }).
points = Points : { $points }.
top-week = Cette semaine
top-all-time = Depuis le début
top-both = Cette semaine et depuis le début
top-line = { $rank }. { $name } – { $points }
top-empty = Pas encore de points.
top-reset-ask = Supprimer les classements de ce groupe ? C’est définitif.
top-reset = Les classements repartent de zéro.
greeting = Salut ! J’anime le jeu « { $game } » pour tout le groupe. Cherchez un mot ensemble, ou faites un match pour voir qui gagne.
here-only = Désormais, je ne joue que dans ce sujet. /here off pour annuler.
here-off = Je joue de nouveau dans tous les sujets.
other-topic = Je joue dans un autre sujet de ce groupe.
bench-usage = Envoie /bench en réponse à la personne que tu veux exclure du jeu pour un jour.
benched = { $name } ne joue plus pendant un jour. Pour annuler, réponds-lui avec /bench off.
unbenched = { $name } peut de nouveau jouer.
you-are-benched = Les admins te demandent de faire une pause d’un jour.
table-daily = Je publierai le tableau du jour tous les jours à { $time }. /daily off pour arrêter.
table-off = Je ne publierai plus le tableau du jour automatiquement.
key-add-result = Ajouter le mien
match-usage = Essaie /match 10 race 60s teams. Tu peux choisir de 2 à 30 mots ; course, tours, ensemble ou expliquer ; et de 15s à 300s par mot.
style = { $name ->
        [turns] Tours
        [together] Ensemble
        [explain] Expliquer
       *[race] Course
    }
style-help = { $name ->
        [turns] On joue à tour de rôle sur le même plateau. Une bonne lettre, et tu rejoues.
        [together] Un seul plateau, et tout le monde peut jouer. Chaque lettre que tu révèles vaut un point.
        [explain] À tour de rôle, on explique un mot dans le groupe, et les autres le devinent.
       *[race] Tout le monde a le même mot, et personne ne voit tes lettres. Fais le moins d’erreurs pour gagner.
    }
match-summary = 🏁 { $style } : { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }, { $pace }
match-time = { $seconds } s par mot
match-turn-time = 20 s par tour
match-host = { $name } anime le match, avec les mots de la liste { $list }.
lobby-empty = Appuie sur « Rejoindre » pour jouer. Tu peux aussi arriver plus tard : il suffit de proposer une lettre.
lobby-players = Dans le match : { $names }
key-seconds = { $seconds } s
key-teams = Équipes
key-my-board = Mon plateau
key-rematch = Revanche
team = { $number ->
        [0] 🦊 Renards
       *[other] 🦉 Hiboux
    }
joined-match = Tu es dans le match !
joined-team = Tu es dans le match ! Ton équipe : { $team }
lobby-gone = Ce match n’est plus ouvert. /match en crée un nouveau.
lobby-is-open = Un nouveau match se prépare plus bas. Rejoins-le !
lobby-not-yours = Pour modifier ce match, il faut l’avoir créé ou être admin.
host-only = Avec cette liste, c’est à { $name } de lancer le match.
host-cannot-play = Tu animes le match, tu ne peux donc pas jouer.
needs-a-player = Il faut d’abord que quelqu’un rejoigne le match.
word-in-play = D’autres cherchent un mot. Finis-le d’abord avec eux, ou demande aux admins de lancer le match.
match-is-on = Un match est en cours. Propose une lettre pour le rejoindre !
match-anonymous = Pour jouer, rejoins le match en ton nom.
match-no-hints = Pas de joker pendant un match. L’indice arrive tout seul.
match-no-giving-up = On ne peut pas abandonner un mot pendant un match. /stop arrête le match.
not-yours-to-stop = Pour arrêter ce match, il faut l’avoir créé ou être admin.
time-left = ⏱ Encore { $seconds } s
time-up = Temps écoulé ! Le mot était { $word }.
word-was = Le mot était { $word }.
next-word-soon = Le mot suivant arrive…
turn = À toi, { $name } !
not-your-turn = C’est { $name } qui joue.
turn-dropped = { $name } ne joue plus, et peut revenir en appuyant sur une lettre.
race-how = Appuie sur les lettres. Personne d’autre ne voit ce que tu trouves.
race-by-keys = Pendant une course, appuie sur les lettres. Les écrire dévoilerait le mot.
race-finished = ✅ Terminé : { $names }
race-running = 🏃 En course : { $names }
race-out = ❌ À court d’essais : { $names }
race-won = Tu as trouvé ! +{ $points ->
        [one] { $points } point
       *[other] { $points } points
    }
race-lost = Plus d’essais.
your-board = Ton plateau :
match-stopped = Le match a été arrêté.
match-deserted = Plus personne ne joue, alors le match est fini.
winner = 🏆 Victoire : { $name }
no-winner = Personne ne gagne cette fois.
won-on-time = À égalité de points, le plus rapide gagne.
for-anonymous-admins = { $why } Admin anonyme ? Écris { $command }
key-leave-match = Quitter
left-match = Tu as quitté le match.
not-in-match = Tu n’es pas dans ce match.
start-not-yet = D’autres peuvent encore venir. Qui a créé le match, ou un admin, peut le lancer ; les autres dans { $seconds } s.
stop-vote = { $name } vote pour arrêter le match. Votes : { $votes }. Envoie /stop si tu es d’accord.
turn-next = Ensuite : { $name }
explainer = Qui explique : { $name }
key-my-word = Mon mot
my-word =
    Ton mot : { $word }
    Explique-le dans le groupe, sans le dire.
    { $meaning }
not-your-word = { $name } explique. À toi de deviner !
explainer-cannot-guess = À toi d’expliquer. Touche Mon mot.
explain-no-hints = Pas d’aide ici. Demande à qui explique !
race-double = Trouve avant l’indice pour doubler tes points.
team-words = { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
won-by-best-player = À égalité de mots, l’équipe qui a les meilleurs joueurs gagne.
evening-wins = Victoires de la soirée : { $wins }
host-results = Résultats du match sur { $list } :
host-player = { $name } : { $found }/{ $count } trouvés, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
host-most-missed = Les plus ratés :
host-word = • { $word } - trouvé par { $found } sur { $count }, { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }
