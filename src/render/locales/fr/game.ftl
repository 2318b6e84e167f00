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
console-commands = À tout moment : /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Devine le mot lettre par lettre ; au bout de { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }, c’est perdu.
keys-playing = lettre : jouer  ? : conseil  ! : indice  Entrée : abandon  Échap : quitter
keys-over = Entrée : mot suivant   Échap : quitter
keys-finished = C’était le dernier mot. Entrée : voir le score
keys-again = Appuie encore sur Entrée pour abandonner.
named = { $name } : { $sentence }
out-of-guesses = Tu n’as plus d’essais : le mot était { $word }.
word-topic = Thème : { $topic }
word-of = Mot { $number }/{ $count }
word-language = Langue : { $language }
asked-for-clue = { $name } a demandé l’indice.
hint-revealed = Joker : il y a la lettre { $letter }.
hint-likeliest = Joker : { $letter } est la plus probable.
hint-last = Il ne reste qu’une lettre. À toi de la trouver !
small-talk = Pas de souci ! Essaie une lettre ou le mot entier.
cannot-be = { $word } ne va pas avec les lettres déjà jouées : cet essai ne te coûte rien.
solver-beaten = Tu as battu l’ordinateur !
points-earned = +{ $points ->
        [one] { $points } point
       *[other] { $points } points
    } ({ $total } en tout)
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
       *[number] nombre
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
already-running = Tu as déjà un mot en cours : /new
finish-first = Finis d’abord ce mot, puis réessaie.
set-aside = Ton mot va t’attendre.
is-aside = Ce mot attend que tu aies fini celui en cours.
back-to-word = Retour à ton mot.
stopped = On s’arrête là. Reviens quand tu veux pour reprendre où tu en étais.
nothing-to-stop = Il n’y a rien à arrêter. /giveup termine un mot.
type-the-word = Tape le mot entier : { $letters ->
        [one] { $letters } lettre
       *[other] { $letters } lettres
    }, un seul essai.
whole-word = Tape le mot entier. Tu as toujours ton essai.
one-try-no-hints = Pas de joker ici : tape le mot.
wrong-answer = Ce n’est pas { $typed } : le mot était { $word }.
key-skip = Passer
told-blank = trou
told-blanks = { $count } trous
told-space = espace
told-hyphen = tiret
