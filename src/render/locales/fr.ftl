# Model-written from en.ftl.

## The game

opening = Un mot de { $letters ->
        [one] { $letters } lettre
       *[other] { $letters } lettres
    }.
hit = Oui, la lettre { $letter } y est { $times } fois.
miss = Pas de { $letter }.
wrong-word = Ce n’est pas { $word }.
repeated = Tu as déjà essayé { $letter }.
wrong-length = Le mot a { $letters ->
        [one] { $letters } lettre
       *[other] { $letters } lettres
    } : cet essai ne te coûte rien.
not-a-guess = Tape une lettre de { $first } à { $last }, le mot entier ou « ? ».
won = Tu as trouvé : { $word }, avec { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }.
hanged = Perdu ! Le mot était { $word }.
gave-up = Tu abandonnes : le mot était { $word }.
hint-one = Un seul mot de la liste convient encore.
hint-many = { $count ->
        [one] { $count } mot de la liste convient
       *[other] { $count } mots de la liste conviennent
    } encore. Lettres les plus fréquentes : { $letters }.
score = Victoires : { $won }, défaites : { $lost }.
seed-set = Les mots suivent maintenant l’ordre n° { $seed }.
bad-seed = Tape un nombre de 0 à 999999999.
cancelled = Annulé.
label-word = Mot :
label-missed = erreurs :
label-lives = erreurs restantes :
none-missed = aucune

## The console

console-title = == { $game } ==
name-hangman = Le pendu
name-gentle = Le mot mystère
console-greeting = Devine le mot lettre par lettre ; au bout de { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }, c’est perdu.
console-menu = 1) nouveau mot  2) ordre des mots  3) score  4) quitter
console-bad-choice = Choisis un nombre de 1 à 4.
console-bye = À bientôt.
prompt-choice = choix>
prompt-seed = numéro de l’ordre des mots (de 0 à 999999999)>
prompt-guess = lettre, mot entier, ? pour un joker, ou rien pour abandonner>

## The console, beyond the classic game

console-commands = À tout moment : /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Devine le mot lettre par lettre ; au bout de { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }, c’est perdu.
keys-playing = lettre : jouer  ? : joker  ! : indice  Entrée : abandon  Échap : quitter
keys-over = Entrée : mot suivant   Échap : quitter
keys-finished = C’était le dernier mot. Entrée : voir le score
keys-again = Appuie encore sur Entrée pour abandonner.

## The board

named = { $name } : { $sentence }
out-of-guesses = Tu n’as plus d’essais : le mot était { $word }.
word-topic = Thème : { $topic }
word-of = Mot { $number }/{ $count }
word-language = Langue : { $language }
asked-for-clue = { $name } a demandé l’indice.
hint-revealed = Joker : il y a la lettre { $letter }.
hint-likeliest = Joker : { $letter } est la lettre la plus probable.
hint-last = Il ne reste qu’une lettre. À toi de la trouver !
small-talk = Pas de souci ! Essaie une lettre ou le mot entier.
cannot-be = { $word } ne va pas avec les lettres déjà jouées : cet essai ne te coûte rien.
other-form = C’est une autre forme du mot : cet essai ne te coûte rien. Réessaie.
solver-beaten = Tu as battu l’ordinateur, qui fait { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    } sur ce mot.
solver-matched = Tu as fait aussi bien que l’ordinateur.
solver-better = L’ordinateur le trouve { $misses ->
        [0] sans erreur
        [one] avec { $misses } erreur
       *[other] avec { $misses } erreurs
    }.
points-earned = +{ $points ->
        [one] { $points } point
       *[other] { $points } points
    } ({ $total } en tout)
points-had-help = Pas de points après un joker ou un indice.
points-none = Pas de points pour ce mot.
points-shared = Points : { $gains }
clue = Indice : { $clue }
no-clue = Ce mot n’a pas d’indice.
meaning = Sens : { $clue }
part-of-speech = { $name ->
        [noun] nom
        [verb] verbe
        [adjective] adjectif
        [adverb] adverbe
        [pronoun] pronom
        [preposition] préposition
        [conjunction] conjonction
        [number] nombre
       *[phrase] expression
    }
evil = Niveau diabolique : je change de mot sans arrêt pour esquiver tes essais.
evil-no-clue = Pas d’indice au niveau diabolique : je n’ai pas encore choisi de mot.
key-clue = Indice
key-hint = Joker
key-give-up = Abandonner
key-next = Mot suivant
tap-again = Appuie encore pour abandonner.
old-game = Cette partie est finie.
old-key = Ce bouton ne marche plus.
no-game = Aucun mot en cours. Tu en veux un nouveau ?
already-running = Tu as déjà un mot en cours. /new l’affiche.
finish-first = Finis d’abord ce mot, puis réessaie.
set-aside = Ton mot va t’attendre.
is-aside = Ce mot attend que tu aies fini celui en cours.
back-to-word = Retour à ton mot.

## Commands

welcome =
    Bienvenue dans le jeu « { $game } » ! Trouve le mot : appuie sur une lettre ou tape-la.
    Dans le menu : le mot du jour, des parties entre amis et plus encore.
welcome-group =
    Bienvenue dans le jeu « { $game } » ! Tout le monde cherche le même mot.
    Appuyez sur une lettre ou répondez au message du jeu.
help =
    Trouve le mot avant d’avoir épuisé tes essais. Appuie sur une lettre, ou tape une lettre ou le mot entier.
    Tape @{ $bot } dans une autre discussion pour y jouer.
help-group =
    Trouvez le mot ensemble. Appuyez sur une lettre ou répondez au message du jeu.
    Chaque lettre révélée vaut 1 point, finir le mot en ajoute 2 et une erreur en coûte 1. Qui demande un joker ou un indice ne gagne rien sur ce mot.
help-line = /{ $name } – { $description }
help-more = /help all montre le reste.
unknown-command = Je ne connais pas cette commande. Essaie /menu ou /help.
private-only = Ça marche en privé avec moi : @{ $bot }
groups-only = Ça marche dans les groupes.
flooded = Doucement ! Je t’écouterai de nouveau quand j’aurai rattrapé mon retard.
failed = Désolé, il y a eu un problème et ça n’a pas compté. Réessaie.
chat-restarted = Désolé, je n’ai pas pu lire la partie enregistrée dans cette discussion. Le score et les réglages repartent de zéro.
command = { $name ->
        [menu] tout au même endroit
        [new] le mot suivant
        [play] revenir aux mots habituels
        [guess] proposer une lettre ou le mot
        [hint] un joker pour avoir une lettre
        [clue] un indice sur le sens du mot
        [giveup] abandonner et voir le mot
        [stop] quitter le jeu en cours
        [daily] le mot du jour
        [challenge] faire deviner un mot à quelqu’un
        [guessme] je devine ton mot
        [match] un match en plusieurs mots
        [score] victoires et défaites
        [top] points et classements
        [stats] tes résultats et tes badges
        [learn] apprendre une autre langue
        [review] réviser tes mots difficiles
        [mywords] tes mots à réviser
        [homework] tes devoirs
        [teach] pour les profs
        [list] créer une liste de mots
        [lists] tes listes de mots
        [class] créer une classe
        [classes] tes classes
        [report] les progrès de tes élèves
        [settings] tous les réglages
        [pack] la langue des mots
        [lang] la langue que je parle
        [topic] les mots d’un seul thème
        [level] des mots plus faciles ou plus durs
        [length] la longueur des mots
        [misses] le nombre d’erreurs permises
        [drawing] changer de dessin
        [remind] un rappel chaque jour
        [timezone] quand commence ta journée
        [seed] les mêmes mots dans le même ordre
        [challenges] autoriser ou interdire les défis
        [here] me garder dans ce sujet
        [bench] exclure quelqu’un du jeu pour un jour
        [privacy] ce que je conserve
        [forget] effacer toutes tes données
        [bug] le code de la partie, pour signaler un problème
       *[help] comment jouer
    }

## The menu

menu = Que veux-tu faire ?
key-command = { $name ->
        [menu] Menu
        [new] Nouveau mot
        [play] Jouer
        [daily] Mot du jour
        [challenge] Défi
        [guessme] Devine mon mot
        [match] Match
        [top] Classements
        [stats] Statistiques
        [learn] Apprendre
        [review] Réviser
        [mywords] Mes mots
        [homework] Devoirs
        [teach] Enseigner
        [list] Nouvelle liste
        [lists] Mes listes
        [class] Nouvelle classe
        [classes] Mes classes
        [report] Bilan
        [settings] Réglages
       *[help] Aide
    }
learn = Quelle langue veux-tu apprendre ? Après chaque mot, je te dirai ce qu’il veut dire.
learning = Langue de tes mots : { $language }. Si tu débutes, choisis le niveau A1 dans les réglages.
teach = Crée une liste de mots et donne-la à une classe, en entraînement ou en test. Je corrige pour toi.

## Settings. A value can be typed as it is shown here.

setting = { $name ->
        [pack] Mots
        [lang] Je parle
        [topic] Thème
        [level] Niveau
        [length] Longueur
        [misses] Erreurs permises
        [drawing] Dessin
        [remind] Rappel
        [timezone] Fuseau horaire
        [seed] Ordre des mots
       *[challenges] Défis
    }
setting-is = { $setting } : { $value }
setting-help = { $name ->
        [pack] Dans quelle langue veux-tu les mots ?
        [lang] Quelle langue dois-je parler ?
        [level] A1, A2 et B1 servent à apprendre la langue : commence par A1. Au niveau diabolique, j’esquive tes essais.
        [remind] À quelle heure veux-tu ton rappel ? Tu peux aussi en taper une autre : /remind 18:30
        [timezone] Choisis un fuseau, ou dis-moi l’heure qu’il est chez toi : /timezone 14:30
        [seed] /seed 7 donne toujours les mêmes mots, sans points.
       *[other] Fais ton choix.
    }
value = { $name ->
        [classic] classique
        [easy] facile
        [normal] normal
        [hard] difficile
        [evil] diabolique
        [a1] A1
        [a2] A2
        [b1] B1
        [gallows] pendu
        [snowman] bonhomme de neige
        [flower] fleur
        [now] à cette heure-ci
        [random] au hasard
        [fixed] fixe
        [on] oui
        [off] non
        [animals] animaux
        [plants] plantes
        [nature] nature
        [body] corps
        [health] santé
        [food] nourriture
        [home] maison
        [clothes] vêtements
        [tools] outils
        [city] ville
        [travel] voyages
        [people] personnes
        [jobs] métiers
        [school] école
        [sport] sport
        [arts] arts
        [science] sciences
        [time] temps
        [feelings] émotions
        [actions] actions
        [qualities] qualités
       *[any] peu importe
    }
one-of = Choisis parmi : { $values }.
bad-misses = Tape un nombre de { $least } à { $most }.
bad-reminder = Tape une heure, comme 19:00, ou « non ».
your-clock = Je pense qu’il est { $time } chez toi. Sinon, règle l’heure avec /timezone.
bad-timezone = Je ne connais pas ce fuseau. Dis-moi l’heure qu’il est chez toi (/timezone 14:30) ou une grande ville proche.
no-topics = Ces mots n’ont pas de thèmes. Choisis-en d’autres avec /pack.
no-such-words = Aucun mot n’a à la fois cette longueur, ce thème et ce niveau. Mets d’abord un des autres réglages sur « peu importe ».
filter-cleared = Aucun mot ici n’a la longueur, le thème et le niveau choisis, alors j’ai remis ces réglages à zéro.
seed-random = Les mots arrivent maintenant au hasard.
from-next-word = Ça commence au prochain mot.
from-tomorrow = Ton mot du jour en tiendra compte dès demain.

## Groups and rankings

admins-only = Ici, seuls les admins peuvent faire ça.
admin-unknown = Je n’ai pas pu vérifier qui est admin. Réessaie.
not-yours-to-give-up = D’autres cherchent ce mot. Les admins peuvent l’abandonner ; après cinq minutes sans jouer, tout le monde le peut.
abandoned = Ce mot attend depuis un moment : tout le monde peut taper /giveup.
wait = Raté ! Attends { $seconds } s ou laisse jouer quelqu’un d’autre.
sit-out = Tu as utilisé ta part d’erreurs pour ce mot. Laisse jouer les autres, ou attends que personne ne joue pendant { $seconds } s.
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
table-how = Joue en privé, puis ajoute ton résultat ici. Ne dévoile pas le mot !
table-daily = Je publierai le tableau du jour tous les jours à { $time }. /daily off pour arrêter.
table-off = Je ne publierai plus le tableau du jour automatiquement.
table-play-first = Finis d’abord le mot de ce jour-là : appuie sur « Jouer ».
table-added = Ton résultat est dans le tableau.
key-add-result = Ajouter le mien

## Matches

match-usage = Essaie /match 10 race 60s teams. Tu peux choisir de 2 à 30 mots ; course, tours ou ensemble ; et de 15s à 300s par mot.
style = { $name ->
        [turns] Tours
        [together] Ensemble
       *[race] Course
    }
style-help = { $name ->
        [turns] On joue à tour de rôle sur le même plateau. Une bonne lettre, et tu rejoues.
        [together] Un seul plateau, et tout le monde peut jouer. Chaque lettre que tu révèles vaut un point.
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
and-more = et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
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
not-your-turn = Attends ton tour : c’est { $name } qui joue.
turn-missed = { $name } n’a pas joué à temps.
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
race-lost = Tu n’as plus d’essais. Attends le mot suivant.
your-board = Ton plateau :
match-stopped = Le match a été arrêté.
match-deserted = Plus personne ne joue, alors le match est fini.
winner = 🏆 Victoire : { $name }
no-winner = Personne ne gagne cette fois.
won-on-time = À égalité de points, le plus rapide gagne.

## The daily word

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

## Statistics and badges

chart = Tes mots du jour, par nombre d’erreurs :
words-known = Mots à réviser : { $known } appris, encore { $learning } à apprendre.
badges = Badges : { $count } sur { $all }
badges-next = À tenter ensuite :
badge-earned = Nouveau badge ! { $badge }
badge = { $name ->
        [first] 🐣 Premier mot : trouver un mot
        [flawless] 💎 Sans faute : gagner sans erreur et sans aide
        [close] 😅 De justesse : gagner au dernier essai
        [long] 🦒 Mot géant : trouver sans aide un mot de 10 lettres ou plus
        [leap] 🔮 Télépathe : deviner un mot encore à moitié caché
        [sharper] 🤖 Cerveau : battre l’ordinateur
        [evil] 😈 Même pas peur : gagner au niveau diabolique
        [five] 🔥 En forme : 5 victoires d’affilée
        [twenty] 🚀 Invincible : 20 victoires d’affilée
        [hundred] 💯 Club des 100 : trouver 100 mots
        [week] 📅 Semaine complète : une série de 7 jours
        [month] 🏆 Mois complet : une série de 30 jours
        [languages] 🌍 Polyglotte : gagner dans 3 langues
        [rival] 🤺 Défi relevé : trouver le mot de quelqu’un d’autre
       *[known] 🌳 Bien ancré : réviser un mot jusqu’à le connaître
    }

## Challenges and inline games

challenge-friend = Envoie ce lien à la personne que tu veux défier :
challenge-group = Ou lance le défi dans un groupe :
challenge-ask =
    Quel mot veux-tu faire deviner ? Ajoute un indice si tu veux :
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

## Guess my word: the bot guesses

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

## Word lists: reading them

list-usage =
    Envoie-moi tes mots, un par ligne, chacun avec un indice :

    loutre - nage dans les rivières
    crème glacée - froide et sucrée

    Ou envoie un fichier .txt, .csv, .tsv ou .xlsx.
file-wrong-type = Je lis les listes de mots aux formats .txt, .csv, .tsv et .xlsx. Enregistre ton fichier dans l’un d’eux.
file-too-big = Ça dépasse la limite de { $limit } MiB.
file-too-many-words = Cette liste dépasse la limite de { $thousands } 000 mots. Découpe-la en plusieurs listes.
file-not-utf8 = Je ne sais pas lire l’encodage de ce fichier. Enregistre-le en UTF-8 (dans Excel : « CSV UTF-8 »).
file-unpacks-too-big = Ce classeur est bien trop gros pour une liste de mots. Copie les mots dans un nouveau classeur.
file-not-a-workbook = Je n’arrive pas à ouvrir ce fichier comme classeur .xlsx. Enregistre-le à nouveau en .xlsx sans mot de passe, ou en CSV.
file-not-a-list = On dirait les données d’un programme, pas une liste de mots. Envoie un mot et son indice par ligne.
file-not-fetched = Je n’ai pas pu télécharger ce fichier. Renvoie-le.
file-dropped = Je n’ai pas pu lire ce fichier jusqu’au bout. Copie les mots dans un nouveau fichier, ou envoie-les en texte.
no-such-column = Il n’y a pas de colonne { $column } : la liste en a { $columns }.
too-many-lists = Tu as atteint la limite de { $limit ->
        [one] { $limit } liste
       *[other] { $limit } listes
    }. Supprimes-en d’abord une dans /lists.
lists-too-big = Tes listes dépasseraient la limite de { $limit } MiB en tout. Supprimes-en d’abord une dans /lists.
list-empty = Je n’y ai trouvé aucun mot jouable. Tu réessaies ?
skipped = Ligne { $line } ignorée ({ $text }) : { $reason }. { $advice }
joined = La ligne { $line } ({ $text }) répète la ligne { $first }, alors je les ai réunies.
skipped-many = Lignes ignorées en tout : { $count }.
unread-columns = J’ai pris une colonne pour les mots et une pour les indices. Tu peux en choisir d’autres.
unread-sheets = Je n’ai lu qu’une feuille du classeur.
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
results-dropped-many = Au moins { $count ->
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

## Word lists: keeping them

list-summary = { $list } : { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
list-link = Avec ce lien, tout le monde peut s’entraîner sur cette liste :
no-lists = Tu n’as pas encore de liste.
your-lists = Tes listes :
list-gone = Cette liste n’existe plus.
list-add = Envoie les mots à ajouter à la liste { $list }, dans un message ou un fichier.
list-add-played = Des élèves ont déjà joué cette liste, et les nouveaux mots comptent aussi dans leurs devoirs. Pour une nouvelle semaine, mieux vaut une nouvelle liste.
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
key-delete = Supprimer
key-remove = Retirer
key-more = Plus
key-back = Retour
key-cancel = Annuler

## Classes: the teacher

class-name-ask = Comment s’appelle la classe ?
class-made = La classe { $class } est prête. Envoie ce lien à tes élèves. Il suffit de la rejoindre une fois pour recevoir tous les devoirs ici :
class-share = Rejoins la classe { $class } pour tes devoirs de vocabulaire.
class-summary = { $class } : { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
class-link = Le lien pour la rejoindre :
no-classes = Tu n’as pas encore de classe.
your-classes = Tes classes :
class-gone = Cette classe n’existe plus.
too-many-classes = Tu as atteint la limite de { $limit ->
        [one] { $limit } classe
       *[other] { $limit } classes
    }. Supprimes-en d’abord une dans /classes.
class-drawing = Tes élèves voient ce dessin : { $drawing }
class-delete-ask = Supprimer la classe { $class } ({ $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }) et ses devoirs ? C’est définitif.
link-revoked = L’ancien lien ne marche plus. Les élèves déjà là restent. Voici le nouveau :
no-pupils = Il n’y a pas encore d’élèves.
pupils-choose = { $class } : les élèves. Appuie sur un nom pour le changer ou pour retirer l’élève.
pupil-page = { $name } a { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    } ici. Retirer l’élève supprime ses résultats. L’élève pourra revenir, sauf si tu changes le lien.
pupil-gone = Cette personne ne fait plus partie des élèves.
teacher-link = Toute personne qui ouvre ce lien peut enseigner avec toi dans la classe { $class } et voir ses résultats. Ne le montre pas à tes élèves :
teacher-invitation = { $owner } t’invite à enseigner dans la classe { $class }. Les élèves verront ton nom.
co-teachers = Autres profs : { $names }
too-many-teachers = Cette classe a atteint la limite de { $limit ->
        [one] { $limit } autre prof
       *[other] { $limit } autres profs
    }.
key-teachers = Autres profs
key-drop-teachers = Les retirer et changer le lien
key-delete-class = Effacer la classe
choose-list = Quelle liste ?
assign-class = À quelle classe donner la liste { $list } ?
assign-kind =
    L’entraînement, c’est le jeu : les mots reviennent jusqu’à ce qu’ils soient trouvés.
    Dans un test, on tape chaque mot une seule fois.
work-kind = { $name ->
        [test] Test
        [lenient] Test, accents libres
       *[practice] Entraînement
    }
assign-deadline = C’est pour quand ? Tu peux aussi taper une date, comme { $date }.
bad-date = Tape une date dans les douze prochains mois, comme { $date }.
key-tomorrow = Demain
key-in-a-week = Dans une semaine
key-no-deadline = Sans date limite
work-due = { $kind }, pour le { $date }
assigned = La classe { $class } a un nouveau devoir : { $list }.
assigned-and-told = Je préviens { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }.
assigned-to-nobody = Il n’y a pas encore d’élèves. Le devoir leur arrivera à l’ouverture de ce lien :
assigned-already = Tu viens de donner ce devoir.
test-without-clues = Mots sans indice : { $count }. Les élèves ne peuvent pas les deviner dans un test : ajoute des indices dans /lists.
too-much-homework = Cette classe a atteint la limite de { $limit ->
        [one] { $limit } devoir
       *[other] { $limit } devoirs
    }. Retires-en d’abord un ancien.
class-homework = Les devoirs de la classe { $class } :
work-delete-ask = Supprimer le devoir { $title } ? La liste, elle, est conservée.

## Reports

report-pupil = { $name } : { $right }/{ $count } du premier coup
report-so-far = { $done ->
        [one] { $done } mot fait
       *[other] { $done } mots faits
    } pour l’instant
report-joined = { $said } (inscription le { $date })
report-not-started = Pas commencé : { $names }
report-late = En retard : { $names }
report-left = Élèves partis : { $count }
report-most-missed = Les mots les plus ratés, à revoir :
report-word = • { $word } – raté par { $missed ->
        [one] { $missed } élève
       *[other] { $missed } élèves
    } sur { $tried }
report-cut = La suite est dans les fichiers du bilan.
report-dropped = Je n’ai pas pu finir ce bilan. Essaie une classe ou une liste à la fois : /report suivi de son nom.
report-not-found = Je n’ai rien à ce nom. Tu as : { $names }.
deadline-passed = La date limite est passée.
gradebook-cut = { $count ->
        [one] seul { $count } mot est affiché
       *[other] seuls les { $count } premiers mots sont affichés
    }
report-column = { $name ->
        [list] Liste
        [pupil] Élève
        [words] Mots de la liste
        [played] Mots joués
        [solved] Mots trouvés
        [lost] Parties perdues
        [misses] Erreurs
        [first] Du premier coup
        [share] Score
        [class] Classe
        [kind] Type
        [due] Date limite
        [status] État
        [joined] Inscription
       *[seen] Dernière activité
    }
work-status = { $name ->
        [new] pas commencé
        [begun] pas fini
        [late] en retard
       *[done] fait
    }
mark-right = juste
mark-helped = avec erreurs ou joker
mark-wrong = faux

## Classes: the pupil

list-invitation = { $owner } t’invite à jouer avec la liste { $list } ({ $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }).
class-invitation = { $owner } t’invite dans la classe { $class }.
will-be-seen = Si tu acceptes, je montrerai à { $teachers } ton nom et les résultats que tu y obtiendras, et rien d’autre.
key-join = Rejoindre
list-joined = Tu as rejoint la liste { $list }. /stop fait une pause et garde ta progression.
class-joined = Tu as rejoint la classe { $class } ! Tes devoirs arriveront ici.
class-full = Cette classe est complète : elle a { $limit ->
        [one] { $limit } élève
       *[other] { $limit } élèves
    }.
key-leave = Quitter la classe
leave-choose = Laquelle veux-tu quitter ? Ses profs ne verront plus tes résultats.
class-left = Tu as quitté { $class }.
your-homework = Tes devoirs :
no-homework = Il n’y a pas de devoirs.
work-line = • { $title } : { $terms }. Fait : { $done } sur { $count }
work-set = Nouveau devoir : { $title }, { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }.
work-reminder = N’oublie pas ton devoir : { $title }
key-start = Commencer
work-gone = Ce devoir n’est plus disponible.
practice-word = Un mot de la liste de ta classe. /stop pour faire une pause.
practice-progress = Mots trouvés jusqu’ici : { $solved } sur { $count }.
practice-done = Tu as trouvé tous les mots de la liste ! Bravo.
test-intro = C’est un test. Tape chaque mot une seule fois, avec ses accents. Tu verras les réponses à la fin.
test-intro-lenient = C’est un test. Tape chaque mot une seule fois ; les accents ne comptent pas. Tu verras les réponses à la fin.
test-done = C’était le dernier mot !
test-score = Tu as { $right ->
        [one] { $right } bonne réponse
       *[other] { $right } bonnes réponses
    } sur { $count }.
answer-wrong = ❌ { $word } (tu as tapé { $typed })
stopped = On s’arrête là. Reviens quand tu veux pour reprendre où tu en étais.
nothing-to-stop = Il n’y a rien à arrêter. /giveup termine un mot.

## Review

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
type-the-word = Tape le mot entier : { $letters ->
        [one] { $letters } lettre
       *[other] { $letters } lettres
    }, un seul essai.
whole-word = Tape le mot entier. Tu as toujours ton essai.
one-try-no-hints = Pas de joker ici : tape le mot.
wrong-answer = Ce n’est pas { $typed } : le mot était { $word }.
key-skip = Passer
my-words = Tes mots : { $new ->
        [one] { $new } nouveau
       *[other] { $new } nouveaux
    }, { $learning } en cours, { $known } appris. Appuie sur un mot pour le retirer.
word-new = 🌱 { $word } – nouveau
word-learning = 🌿 { $word } – en cours
word-known = 🌳 { $word } – appris
removed = C’est retiré.
key-previous = Précédent

## Privacy

privacy =
    Ce que je conserve, et combien de temps :
    • Les réglages, le score et les parties en cours de chaque discussion ; ton identifiant Telegram, ton nom et tes points dans les groupes ; tes listes, tes classes, tes mots à réviser et tes scores contre tes amis : jusqu’à ce que tu les effaces.
    • Les coups joués : 14 jours. Les résultats du mot du jour affichés dans les groupes : 8 jours.
    • Les résultats des élèves : 12 mois. Seuls leurs profs les voient.
    • Les défis : 90 jours. Le dernier fichier que tu as envoyé : 1 jour. Les mots tapés pour une partie lancée avec @ dans une autre discussion : 1 jour, ou 90 jours une fois la partie jouée.
    Les autres messages d’un groupe ne sont jamais conservés. /forget efface aussitôt toutes tes données ; les sauvegardes déjà faites dépendent de la personne qui gère ce bot.
forget-ask = Effacer toutes tes données ? Tes parties, tes points dans tous les groupes, tes listes, tes classes et tes résultats disparaîtront pour de bon.
forget-not-yours = Ce bouton est pour la personne qui l’a demandé. Envoie /forget pour avoir le tien.
forget-anonymous = Envoie /forget en ton nom, ou en privé avec moi.
forgotten = C’est fait. Toutes tes données sont effacées.
bug = Le code de cette partie est { $id }. Envoie-le à la personne qui gère ce bot, en expliquant le problème. Les coups joués sont conservés 14 jours.
bug-no-game = Il n’y a pas encore de partie à signaler.
