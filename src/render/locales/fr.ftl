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
    } encore. Lettres présentes dans le plus de mots : { $letters }.
score = Victoires : { $won }, défaites : { $lost }.
seed-set = Les mots sont maintenant tirés avec la graine { $seed }.
bad-seed = Tape un nombre de 0 à 999999999.
cancelled = Annulé.
label-word = Mot :
label-missed = erreurs :
label-lives = erreurs restantes :
none-missed = aucune

## The console

console-title = == Le pendu ==
console-greeting = Devine le mot lettre par lettre ; au bout de { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }, c’est perdu.
console-menu = 1) nouveau mot  2) graine  3) score  4) quitter
console-bad-choice = Choisis un nombre de 1 à 4.
console-bye = À bientôt.
prompt-choice = choix>
prompt-seed = graine (de 0 à 999999999)>
prompt-guess = lettre, mot entier, ? pour une aide, ou rien pour abandonner>

## The console, beyond the classic game

console-commands = À tout moment : /clue, /pack, /topic, /level, /length, /misses, /lang.
keys-playing = lettre : jouer  ? : aide  ! : indice  Entrée : abandon  Échap : quitter
keys-over = Entrée : mot suivant   Échap : quitter
keys-again = Appuie encore sur Entrée pour abandonner.

## The board

named = { $name } : { $sentence }
clue = Indice : { $clue }
no-clue = Ce mot n’a pas d’indice.
translation = { $word } = { $translation }
meaning = Sens : { $clue }
solver = Erreurs : toi { $yours }, l’ordinateur { $solver }.
evil = Niveau diabolique : je n’ai pas choisi de mot, et j’esquiverai le plus longtemps possible.
evil-no-clue = Pas d’indice au niveau diabolique : il n’y a pas encore de mot.
key-hint = Aide
key-give-up = Abandonner
key-next = Mot suivant
key-new = Nouveau mot
tap-again = Appuie encore pour abandonner.
old-game = Cette partie est finie.
old-key = Ce bouton ne marche plus.
no-game = Aucun mot en cours. Lance une partie avec /new.
already-running = Un mot est déjà en cours. /new affiche son plateau.
finish-first = Finis d’abord le mot en cours, ou tape /giveup. Puis réessaie.
set-aside = Ton mot est mis de côté. Il reviendra ensuite.
is-aside = Ce mot t'attend. Un autre est en cours.
back-to-word = Retour à ton mot.

## Commands

welcome =
    Bienvenue au jeu du pendu ! Appuie sur une lettre, ou tape une lettre ou le mot entier.
    /help montre le reste : neuf langues, un mot du jour, des défis et des listes de mots.
welcome-group =
    Bienvenue au jeu du pendu ! Tout le monde cherche le même mot.
    Appuyez sur une lettre, répondez au plateau ou utilisez /guess. /help montre le reste.
help =
    Trouve le mot avant que le dessin soit fini. Appuie sur une lettre, ou tape une lettre ou le mot entier ; « ? » donne une aide.
    Tape @{ $bot } dans une autre discussion pour y jouer.
help-group =
    Trouvez le mot ensemble. Appuyez sur une lettre, répondez au plateau ou utilisez /guess.
    Chaque lettre révélée vaut 1 point, finir le mot en ajoute 2 et une erreur en coûte 1. Après une aide ou un indice, le mot ne rapporte rien.
help-line = /{ $name } - { $description }
unknown-command = Je ne connais pas cette commande. /help les montre toutes.
private-only = Ça marche en privé avec moi : @{ $bot }
groups-only = Ce réglage est réservé aux groupes.
flooded = Trop de réponses sont en attente pour cette discussion. Je l’ignore jusqu’à leur envoi.
failed = Désolé, j'ai eu un problème et cela n'a pas compté. Réessaie.
chat-restarted = Désolé, je n'ai pas pu lire ce que j'avais gardé pour cette discussion : sa partie, son score et ses réglages repartent de zéro.
command = { $name ->
        [new] le mot suivant
        [guess] proposer une lettre ou le mot
        [hint] les lettres les plus probables
        [clue] le sens du mot
        [giveup] abandonner et voir le mot
        [score] victoires et défaites
        [top] points et classements
        [daily] le mot du jour
        [challenge] faire deviner un mot à quelqu’un
        [review] réviser les mots ratés
        [list] créer une liste de mots pour une classe
        [lists] gérer tes listes
        [report] les progrès de tes élèves
        [stop] quitter une liste ou une révision
        [settings] tous les réglages
        [pack] la langue des mots
        [topic] les mots d’un seul thème
        [level] facile, normal, difficile ou diabolique
        [length] la longueur des mots
        [misses] le nombre d’erreurs permises
        [lang] la langue que je parle
        [timezone] quand commence la journée
        [seed] un ordre des mots reproductible
        [challenges] autoriser ou interdire les défis
        [privacy] ce qui est conservé
        [forget] effacer toutes tes données
        [bug] l’id de la partie, pour signaler un bug
       *[help] comment jouer
    }

## Settings. Typed values such as "random" or "any" are the same in every language.

setting = { $name ->
        [pack] Mots
        [topic] Thème
        [level] Niveau
        [length] Longueur
        [misses] Erreurs permises
        [lang] Langue
        [timezone] Fuseau horaire
        [seed] Graine
       *[challenges] Défis
    }
setting-is = { $setting } : { $value }
setting-help = { $name ->
        [pack] Choisis la langue des mots. /lang règle celle que je parle.
        [lang] Choisis la langue que je parle. /pack règle celle des mots.
        [level] Le niveau diabolique ne fixe aucun mot et esquive tes essais.
        [timezone] Choisis un fuseau ou tape le tien : /timezone Lisbon ou /timezone +3.
        [seed] /seed 7 donne un ordre des mots reproductible, sans points. /seed random y met fin.
       *[other] Fais ton choix.
    }
value = { $name ->
        [classic] classique
        [easy] facile
        [normal] normal
        [hard] difficile
        [evil] diabolique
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
bad-timezone = Je ne connais pas ce fuseau horaire. Essaie une grande ville, comme Europe/Madrid, ou un décalage de -12 à +14.
no-topics = Ces mots n'ont pas de thèmes. Choisis-en d'autres avec /pack.
no-such-words = Aucun mot n’a à la fois cette longueur, ce thème et ce niveau. Mets d’abord un des autres réglages sur « any » (peu importe).
filter-cleared = Aucun de ces mots n’a ta longueur et ton thème : les deux reviennent à « any » (peu importe).
seed-random = Les mots arrivent maintenant au hasard.
from-next-word = Cela s’applique dès le prochain mot.
from-tomorrow = Cela s’applique à partir de demain.

## Groups and rankings

admins-only = Seuls les admins peuvent changer les réglages de ce groupe.
admin-unknown = Je n’ai pas pu vérifier qui est admin. Réessaie.
not-yours-to-give-up = Pour abandonner ce mot, il faut l’avoir lancé ou être admin. Après cinq minutes sans jouer, tout le monde le peut.
abandoned = Ce mot attend depuis un moment : tout le monde peut taper /giveup.
wait = Raté : attends { $seconds } s, ou que quelqu’un d’autre joue.
win-streak = Victoires d’affilée : { $streak } (record : { $best }).
points = Points : { $points }.
top-week = Cette semaine
top-all-time = Depuis le début
top-line = { $rank }. { $name } - { $points }
top-empty = Pas encore de points.

## The daily word

daily = Le mot du jour ({ $date }).
daily-no-hints = Pas d’aide pour le mot du jour.
daily-done = Tu as déjà joué le mot du jour. Le prochain arrive d’ici { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    }.
daily-streak = Série quotidienne : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } (record : { $best }).
daily-share = Le pendu { $result } @{ $bot }

## Challenges and inline games

challenge-usage = Envoie ton mot, avec un indice si tu veux : /challenge loutre - nage dans les rivières
challenge-friend = Ton défi est prêt. Pour une personne :
challenge-group = Pour un groupe :
too-many-challenges = Tu as atteint la limite de { $limit } défis par jour. Réessaie demain.
word-refused = Ce mot n’est pas jouable : { $reason }. /pack choisit l’alphabet.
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
inline-random = Jouer au pendu avec un mot au hasard
inline-own = Faire deviner : { $word }
inline-expired = Cette partie a expiré. Envoies-en une nouvelle.

## Word lists: reading them

list-usage =
    Envoie un fichier .txt, .csv, .tsv ou .xlsx, ou tape un nom puis, en dessous, un mot par ligne :

    /list Semaine 3
    loutre - nage dans les rivières
    crème glacée - froide et sucrée
file-wrong-type = Je lis les listes de mots aux formats .txt, .csv, .tsv et .xlsx. Enregistre ton fichier dans l’un d’eux.
file-too-big = Ce fichier dépasse la limite de { $limit } Mio.
file-too-many-words = Cette liste dépasse la limite de { $thousands } 000 mots. Découpe-la en plusieurs listes.
file-not-utf8 = Je ne sais pas lire l’encodage de ce fichier. Enregistre-le en UTF-8 (dans Excel : « CSV UTF-8 »).
file-unpacks-too-big = Une fois décompressé, ce classeur est bien trop gros pour une liste de mots. Copie les mots dans un nouveau classeur.
file-not-a-workbook = Je n’arrive pas à ouvrir ce fichier comme classeur .xlsx. Enregistre-le à nouveau en .xlsx sans mot de passe, ou en CSV.
file-not-fetched = Je n’ai pas pu télécharger ce fichier. Renvoie-le.
file-dropped = Je n'ai pas pu lire ce fichier jusqu'au bout. Copie les mots dans un nouveau fichier, ou envoie-les en texte.
too-many-lists = Tu as atteint la limite de { $limit ->
        [one] { $limit } liste
       *[other] { $limit } listes
    }. /lists permet d’en remplacer ou d’en supprimer une.
lists-too-big = Tes listes dépasseraient la limite de { $limit } Mio en tout. /lists permet d'en remplacer ou d'en supprimer une.
list-empty = Je n’ai trouvé aucun mot jouable dans cette liste.
skipped = Ligne { $line } ignorée ({ $text }) : { $reason }.
skipped-in-file = Lignes ignorées : { $count }. Le fichier ci-dessous donne chaque ligne et la raison.
unread-columns = Seules les colonnes du mot et de l’indice ont été lues.
unread-sheets = Une seule feuille du classeur a été lue.
clues-first = Les définitions semblent venir en premier, donc les mots ont été pris dans la deuxième colonne.
reason-title = on dirait un titre
reason-header = on dirait un en-tête
reason-no-word = il n’y a pas de mot
reason-too-short = un mot doit avoir au moins 2 lettres
reason-too-long = un mot a au plus { $limit ->
        [one] { $limit } lettre
       *[other] { $limit } lettres
    }
reason-no-key = aucune touche ne révèle « { $character } »
reason-clue-too-long = un indice a au plus { $limit ->
        [one] { $limit } caractère
       *[other] { $limit } caractères
    }
reason-duplicate = c’est un doublon de la ligne { $line }

## Word lists: the owner

list-summary = { $list } : { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
list-alphabet = Alphabet : { $alphabet }
list-link = Le lien pour ta classe (/report montre ses progrès) :
no-lists = Tu n’as pas encore de liste. /list en crée une.
your-lists = Tes listes :
list-gone = Cette liste n’existe plus.
list-replace = Envoie maintenant les nouveaux mots de la liste { $list }, dans un fichier ou un message avec un mot par ligne. Le lien et les élèves restent.
list-revoked = L’ancien lien ne marche plus. Les élèves qui ont déjà rejoint la classe y restent.
list-delete-ask = Supprimer la liste { $list }, avec son lien et tous les résultats de ses élèves ? C’est définitif.
list-deleted = La liste { $list } est supprimée.
no-pupils = Personne n’a encore rejoint la classe.
pupils-choose = Les élèves de la liste { $list }. Appuie sur un nom pour le retirer.
pupil-remove-ask = Retirer { $name } et ses résultats ? L’élève pourra revenir, sauf si tu révoques le lien.
pupil-removed = Retrait effectué.
key-replace = Changer les mots
key-revoke = Révoquer le lien
key-pupils = Élèves
key-delete-list = Effacer la liste
key-delete = Supprimer
key-remove = Retirer
key-more = Plus
key-back = Retour
key-cancel = Annuler
report-pupil = { $name } : mots trouvés { $solved }/{ $count }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
report-most-missed = Les mots les plus ratés :
report-word = { $word } - défaites : { $losses }, erreurs : { $misses }
report-cut = La suite est dans le fichier ci-dessous.
report-dropped = Je n'ai pas pu finir ce rapport. Essaie une liste à la fois : /report suivi de son nom.
report-column = { $name ->
        [list] Liste
        [pupil] Élève
        [words] Mots de la liste
        [played] Mots joués
        [solved] Mots trouvés
        [lost] Parties perdues
        [misses] Erreurs
       *[seen] Dernière activité
    }

## Word lists: the pupil

class-invitation =
    { $owner } t’invite à jouer avec la liste { $list } ({ $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }).
    Si tu acceptes, { $owner } verra ton nom et tes résultats sur cette liste.
key-join = Rejoindre
class-joined = Tu as rejoint la liste { $list }. /new donne le mot suivant ; /stop permet de quitter en gardant ta progression.
class-word = Un mot de la liste de ta classe. /stop pour la quitter.
class-progress = Mots trouvés jusqu’ici : { $solved } sur { $count }.
class-done = Tu as trouvé tous les mots de la liste ! Ouvre son lien pour refaire un tour.
class-gone = Tu n’as plus accès à cette liste.
stopped = C'est arrêté, et ta progression est gardée. Rouvre-le pour reprendre où tu en étais.
nothing-to-stop = Il n'y a rien à quitter. /giveup termine un mot ordinaire.

## Review

review-due = { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    } à réviser.
review-word = Un mot que tu as déjà raté. /stop pour quitter la révision.
review-empty = Les mots que tu rates reviendront ici.
review-next = Le prochain sera à réviser d’ici { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    }.
review-passed = Il reviendra dans { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
review-failed = Il reviendra dans dix minutes.
review-learned = Mot appris ! Il ne reviendra plus.
review-done = Plus rien à réviser pour le moment.

## Privacy

privacy =
    Ce que je conserve, et combien de temps :
    • Les réglages, le score et la dernière partie de chaque discussion ; ton identifiant Telegram, ton nom et tes points dans les groupes ; tes listes et tes mots à réviser : jusqu’à ce que tu les effaces.
    • Les coups joués : 14 jours.
    • Les résultats des élèves : 12 mois. Seule la personne qui possède la liste les voit.
    • Les défis : 90 jours. Les mots tapés pour une partie lancée avec @ dans une autre discussion : 1 jour, ou 90 jours une fois la partie jouée.
    Les autres messages d’un groupe ne sont jamais conservés. /forget efface aussitôt toutes tes données ; les sauvegardes déjà faites dépendent de la personne qui gère ce bot.
forget-ask = Effacer toutes tes données ? Tes parties, ton score, tes points dans tous les groupes, tes listes, tes résultats de classe et tes défis disparaîtront pour de bon.
forget-not-yours = Ce bouton est pour la personne qui l’a demandé. Envoie /forget pour avoir le tien.
forget-anonymous = Envoie /forget en ton nom, ou en privé avec moi.
forgotten = C’est fait. Toutes tes données sont effacées.
bug = L’identifiant de cette partie est { $id }. Envoie-le à la personne qui gère ce bot, en expliquant le problème. Les coups joués sont conservés 14 jours.
bug-no-game = Il n’y a pas encore de partie à signaler.
