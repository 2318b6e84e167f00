privacy =
    Ce que je conserve, et combien de temps :
    • Les réglages, le score et les parties en cours de chaque discussion ; ton identifiant Telegram, ton nom et tes points dans les groupes ; tes listes, tes classes, tes mots à réviser et tes scores contre tes amis : jusqu’à ce que tu les effaces.
    • Les coups joués : 14 jours. Les résultats du mot du jour : 8 jours. Les points de ligue : 3 semaines.
    • Tes ligues et les amis avec qui tu compares : jusqu’à ce que tu arrêtes. Ton nom lié au lien du jour que tu peux partager : 12 mois.
    • Les résultats des élèves : 12 mois. Seuls leurs profs les voient.
    • Les défis : 90 jours. Le dernier fichier que tu as envoyé : 1 jour. Les mots tapés pour une partie lancée avec @ dans une autre discussion : 1 jour, ou 90 jours une fois la partie jouée.
    Les autres messages d’un groupe ne sont jamais conservés. /forget efface aussitôt toutes tes données ; les sauvegardes déjà faites dépendent de la personne qui gère ce bot.
forget-ask = Effacer toutes tes données ? Tes parties, tes points dans tous les groupes, tes listes, tes classes et tes résultats disparaîtront pour de bon.
forget-not-yours = Ce bouton est pour la personne qui l’a demandé. Envoie /forget pour avoir le tien.
forget-anonymous = Envoie /forget en ton nom, ou en privé avec moi.
forgotten = C’est fait. Toutes tes données sont effacées.
bug = Le code de cette partie est { $id }. Envoie-le à la personne qui gère ce bot, en expliquant le problème. Les coups joués sont conservés 14 jours.
bug-no-game = Il n’y a pas encore de partie à signaler.
flooded = Doucement ! Je t’écouterai de nouveau quand j’aurai rattrapé mon retard.
failed = Désolé, il y a eu un problème et ça n’a pas compté. Réessaie.
chat-restarted = Désolé, je n’ai pas pu lire la partie enregistrée dans cette discussion. Le score et les réglages repartent de zéro.
file-not-sent = Désolé, je n’ai pas pu envoyer le fichier. Demande-le à nouveau.
summary-not-sent = Une date limite est passée, mais je n’ai pas pu envoyer le bilan. Vois les résultats avec /report.
too-many-inline-games = Tu as lancé { $limit } parties partagées aujourd’hui, c'est la limite. Réessaie demain.
