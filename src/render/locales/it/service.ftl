privacy =
    Cosa conservo, e per quanto tempo:
    • Impostazioni, punteggio e partite in corso di ogni chat; il tuo ID Telegram, il tuo nome e i tuoi punti nei gruppi; le tue liste, le classi, le parole da ripassare e i punteggi contro gli amici: finché non li cancelli.
    • Mosse: 14 giorni. Risultati della parola del giorno: 8 giorni. Punti dei campionati: 3 settimane.
    • I tuoi campionati e gli amici con cui ti confronti: finché non smetti. Il tuo nome legato al link da condividere: 12 mesi.
    • Risultati degli studenti: 12 mesi. Li vedono solo i loro insegnanti.
    • Sfide: 90 giorni. L’ultimo file che hai inviato: 1 giorno. Parole scritte per una partita avviata con @ in un’altra chat: 1 giorno, o 90 giorni se viene giocata.
    Gli altri messaggi di un gruppo non vengono mai conservati. /forget cancella subito tutti i tuoi dati; le copie di sicurezza fatte prima dipendono da chi gestisce questo bot.
forget-ask = Cancellare tutti i tuoi dati? Partite, punti in ogni gruppo, liste, classi e risultati spariranno per sempre.
forget-not-yours = Questo pulsante è per chi l’ha chiesto. Invia /forget per avere il tuo.
forget-anonymous = Invia /forget a tuo nome, o in una chat privata con me.
forgotten = Fatto. Tutti i tuoi dati sono stati cancellati.
bug = Il codice di questa partita è { $id }. Invialo a chi gestisce questo bot, spiegando cosa è andato storto. Le mosse sono conservate per 14 giorni.
bug-no-game = Non c’è ancora una partita da segnalare.
flooded = Vai un po’ più piano! Ti ascolto di nuovo appena mi rimetto in pari.
failed = Scusa, qualcosa è andato storto, quindi questa non conta. Riprova.
chat-restarted = Scusa, non ho potuto leggere la partita salvata di questa chat. Punteggio e impostazioni ripartono da zero.
file-not-sent = Mi dispiace, non ho potuto inviare il file. Chiedilo di nuovo.
summary-not-sent = Una scadenza è passata, ma non ho potuto inviare il riepilogo. Vedi i risultati con /report.
too-many-inline-games = Oggi hai iniziato { $limit } partite condivise, che è il limite. Riprova domani.
