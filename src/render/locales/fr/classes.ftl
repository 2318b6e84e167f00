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
        [dictation] Dictée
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
report-pupil = { $name } : { $right }/{ $count } du premier coup
report-so-far = { $done ->
        [one] { $done } mot fait
       *[other] { $done } mots faits
    } pour l’instant
report-not-started = Pas commencé : { $names }
report-late = En retard : { $names }
report-most-missed = Les mots les plus ratés, à revoir :
report-word = • { $word } – raté par { $missed ->
        [one] { $missed } élève
       *[other] { $missed } élèves
    } sur { $tried }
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
        [finished] Terminé le
        [left] A quitté la classe
       *[seen] Dernière activité
    }
work-status = { $name ->
        [new] pas commencé
        [begun] pas fini
        [late] en retard
        [begun-late] en retard, pas fini
       *[done] fait
    }
mark-right = juste
mark-helped = avec erreurs ou joker
mark-wrong = faux
list-invitation = { $owner } t’invite à jouer avec la liste { $list } ({ $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }).
class-invitation = { $owner } t’invite dans la classe { $class }.
will-be-seen = Si tu acceptes, je montrerai à { $teachers } ton nom et tes résultats, et rien d’autre. Ces résultats seront conservés.
key-join = Rejoindre
list-joined = Tu as rejoint la liste { $list }. /stop fait une pause et garde ta progression.
class-joined = Tu as rejoint la classe { $class } ! Tes devoirs arriveront ici.
class-full = Cette classe est complète : elle a { $limit ->
        [one] { $limit } élève
       *[other] { $limit } élèves
    }.
key-leave = Quitter la classe
leave-choose = Laquelle veux-tu quitter ? Ses profs gardent les résultats que tu as déjà.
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
test-intro = C’est un test. Tape chaque mot une seule fois, avec ses accents. Tu verras ton score à la fin.
test-intro-lenient = C’est un test. Tape chaque mot une seule fois ; les accents ne comptent pas. Tu verras ton score à la fin.
test-done = C’était le dernier mot !
test-score = Tu as { $right ->
        [one] { $right } bonne réponse
       *[other] { $right } bonnes réponses
    } sur { $count }.
answer-wrong = ❌ { $word } (tu as tapé { $typed })
one-more-try = { $why } Il te reste un essai.
free-try = { $why } Ça ne coûte rien, réessaie.
near-form = C’est une autre forme du mot.
near-missing-article = Presque ! Ajoute l’article.
near-added-article = Presque ! Vérifie le petit mot devant.
near-gap = Presque ! Vérifie espaces, traits d’union et apostrophes.
near-letter = Tape le mot entier.
near-slip = Presque ! À une lettre près.
near-given = Tu as déjà donné ce mot, et il y en a un autre.
key-in-15-minutes = Dans 15 minutes
work-due-soon = { $kind }, à rendre dans { $minutes } min
work-moved = La date limite a changé : { $title }
deadline-everywhere = Je ne connais pas ton fuseau horaire, donc j’attends que ce moment soit passé partout.
key-set-zone = Choisir mon fuseau horaire
key-check-answers = Vérifier les réponses
key-show-answers = Montrer le corrigé
answers-shown = Les élèves qui ont fini { $title } reçoivent maintenant le corrigé.
check-answers = Ces réponses sont comptées fausses. Touches-en une pour l’accepter pour tous, et encore pour annuler.
no-wrong-answers = Personne n’a tapé de mauvaise réponse.
wrong-answer-key = { $typed } pour { $word } ×{ $count }
answers-later = Tu recevras le corrigé quand le test sera fini pour tout le monde.
answers-of = Voici le corrigé de { $title }.
finish-test-first = Ces mots sont dans ton test. Termine-le d’abord.
key-back-to-test = Retour au test
pupil-left = { $name } (a quitté la classe)
report-pupil-test = { $name } : { $right }/{ $count }
report-erased = Un élève a effacé ses données le { $date }, et ses notes avec.
older-work-cut = Les devoirs plus anciens manquent. Demande une classe ou une liste : /report et son nom.
mean-of-tests = Moyenne des tests
class-mean = Toute la classe
overview-title = mots justes du premier coup
mark-accepted = acceptée
key-study = Étudier
