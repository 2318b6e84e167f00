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
        [here] me garder dans ce sujet
        [bench] exclure quelqu’un du jeu pour un jour
        [privacy] ce que je conserve
        [forget] effacer toutes tes données
        [bug] le code de la partie, pour signaler un problème
       *[help] comment jouer
    }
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
teach = Crée une liste de mots et donne-la à une classe, en entraînement ou en test. Je corrige pour toi.
setting-pack = Mots
setting-pack-prompt = Dans quelle langue veux-tu les mots ?
setting-pack-help = la langue des mots
setting-lang = Je parle
setting-lang-prompt = Quelle langue dois-je parler ?
setting-lang-help = la langue que je parle
setting-topic = Thème
setting-topic-prompt = Fais ton choix.
setting-topic-help = les mots d’un seul thème
setting-level = Niveau
setting-level-prompt = A1, A2 et B1 servent à apprendre la langue : commence par A1. Au niveau diabolique, j’esquive tes essais.
setting-level-help = des mots plus faciles ou plus durs
setting-length = Longueur
setting-length-prompt = Fais ton choix.
setting-length-help = la longueur des mots
setting-misses = Erreurs permises
setting-misses-prompt = Fais ton choix.
setting-misses-help = le nombre d’erreurs permises
setting-drawing = Dessin
setting-drawing-prompt = Choisis-en un. « Aucun » est fait pour les lecteurs d’écran.
setting-drawing-help = changer de dessin
setting-remind = Rappel
setting-remind-prompt = À quelle heure veux-tu ton rappel ? Tu peux aussi en taper une autre : 18:30
setting-remind-help = un rappel chaque jour
setting-timezone = Fuseau horaire
setting-timezone-prompt = Choisis un fuseau, ou dis-moi l’heure qu’il est chez toi : /timezone 14:30
setting-timezone-help = quand commence ta journée
setting-seed = Ordre des mots
setting-seed-prompt = /seed 7 donne toujours les mêmes mots, sans points.
setting-seed-help = les mêmes mots dans le même ordre
setting-challenges = Défis
setting-challenges-prompt = Fais ton choix.
setting-challenges-help = autoriser ou interdire les défis
setting-is = { $setting } : { $value }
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
        [none] aucun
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
        [talk] communication
        [movement] mouvement
        [money] argent
        [numbers] nombres
        [colors] couleurs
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
and-more = et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
key-delete = Supprimer
key-remove = Retirer
key-more = Plus
key-back = Retour
key-cancel = Annuler
removed = C’est retiré.
key-previous = Précédent
