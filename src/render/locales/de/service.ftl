privacy =
    Was ich speichere und wie lange:
    • Einstellungen, Spielstand und laufende Spiele jedes Chats; deine Telegram-ID, deinen Namen und deine Punkte in Gruppen; deine Listen, Klassen, Wörter zum Wiederholen und Spielstände gegen Freunde: bis du sie löschst.
    • Spielzüge: 14 Tage. Ergebnisse beim Wort des Tages: 8 Tage. Ligapunkte: 3 Wochen.
    • Deine Ligen und die Freunde, mit denen du vergleichst: bis du aufhörst. Dein Name hinter dem Link zum Teilen: 12 Monate.
    • Ergebnisse von Schülern: 12 Monate. Nur ihre Lehrkräfte sehen sie.
    • Rätsel: 90 Tage. Deine zuletzt geschickte Datei: 1 Tag. Wörter, die du mit @ und meinem Namen für ein Spiel in einem anderen Chat eingibst: 1 Tag, oder 90 Tage, sobald es gespielt wird.
    Andere Nachrichten in Gruppen speichere ich nie. /forget löscht sofort alle deine Daten; für ältere Sicherungskopien ist zuständig, wer diesen Bot betreibt.
forget-ask = Alle deine Daten löschen? Deine Spiele, deine Punkte in allen Gruppen, Listen, Klassen und Ergebnisse sind dann für immer weg.
forget-not-yours = Dieser Button ist für die Person, die gefragt hat. Mit /forget bekommst du deinen eigenen.
forget-anonymous = Schick /forget unter deinem eigenen Namen oder im privaten Chat mit mir.
forgotten = Erledigt. Alle deine Daten sind gelöscht.
bug = Die ID dieses Spiels ist { $id }. Schick sie an die Person, die diesen Bot betreibt, und schreib dazu, was schiefging. Die Spielzüge bleiben 14 Tage gespeichert.
bug-no-game = Es gibt noch kein Spiel, das du melden könntest.
flooded = Nicht so schnell! Ich höre wieder zu, sobald ich aufgeholt habe.
failed = Entschuldige, da ist etwas schiefgegangen. Das hat nicht gezählt. Versuch es bitte noch einmal.
chat-restarted = Entschuldige, ich konnte das gespeicherte Spiel dieses Chats nicht lesen. Spielstand und Einstellungen sind zurückgesetzt.
file-not-sent = Ich konnte die Datei leider nicht senden. Bitte fordere sie noch einmal an.
summary-not-sent = Eine Frist ist abgelaufen, aber ich konnte die Übersicht nicht senden. Die Ergebnisse zeigt /report.
too-many-inline-games = Du hast heute { $limit } geteilte Spiele begonnen, mehr geht nicht. Versuch es morgen wieder.
