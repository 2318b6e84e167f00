list-usage =
    Schick mir deine Wörter, eins pro Zeile und jedes mit einer Umschreibung:

    Otter - schwimmt in Flüssen
    heiße Schokolade - warm und süß

    Oder schick eine Datei: .txt, .csv, .docx oder .xlsx.
file-not-fetched = Ich konnte die Datei nicht herunterladen. Bitte schick sie noch einmal.
file-dropped = Ich konnte diese Datei nicht zu Ende lesen. Kopiere die Wörter bitte in eine neue oder schick sie als Text.
too-many-lists = Du hast das Limit von { $limit ->
        [one] { $limit } Liste
       *[other] { $limit } Listen
    } erreicht. Lösche erst eine unter /lists.
lists-too-big = Deine Listen wären zusammen größer als die erlaubten { $limit } MiB. Lösche erst eine unter /lists.
list-empty = Ich habe darin kein Wort zum Spielen gefunden. Versuchst du es noch einmal?
skipped-many = Übersprungene Zeilen insgesamt: { $count }.
entry-legend = 🔤 das gesuchte Wort   💡 seine Umschreibung
list-alphabet = Alphabet: { $alphabet }
choose-columns = Tippe links auf die Spalte mit den Wörtern und rechts auf die mit den Umschreibungen.
choose-alphabet = Welches Alphabet soll auf den Buttons stehen?
draft-gone = Diese Vorschau ist nicht mehr aktuell. Ändere die Liste unter /lists oder schick sie noch einmal.
draft-no-words = Dann bliebe kein Wort zum Spielen übrig.
replace-ask = „{ $list }“ hätte dann { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    } und würde { $dropped } der bisherigen verlieren. Ersetzen?
results-dropped = { $count ->
        [one] { $count } Ergebnis deiner Schüler würde
       *[other] { $count } Ergebnisse deiner Schüler würden
    } verloren gehen.
key-swap = Tauschen
key-columns = Spalten
key-keep-first-row = Mit 1. Zeile
key-drop-first-row = Ohne 1. Zeile
key-alphabet = Alphabet
key-confirm-replace = Ersetzen
key-edit-list = Liste bearbeiten
key-from-topic = Fertiges Thema
pack-topics = Wähle ein Thema. Sprache der Wörter: { $language }. Mit /pack änderst du sie.
pack-levels = Wähle eine Stufe. Ich nehme bis zu { $count } ihrer häufigsten Wörter.
list-summary = { $list }: { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
list-link = Alle mit diesem Link können die Liste üben:
no-lists = Du hast noch keine Listen.
your-lists = Deine Listen:
list-gone = Diese Liste gibt es nicht mehr.
list-add = Schick die Wörter, die zu „{ $list }“ dazukommen sollen, als Nachricht oder Datei.
list-replace = Schick die neuen Wörter für „{ $list }“ als Nachricht oder Datei. Bevor ich etwas lösche, frage ich nach.
list-in-group = Öffne diesen Link und wähle deine Gruppe, um ein Match mit „{ $list }“ zu leiten:
list-delete-ask = „{ $list }“ mit { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörtern
    } und dem Link löschen? Das lässt sich nicht rückgängig machen.
name-ask = Schick einen neuen Namen für „{ $name }“.
deleted = „{ $name }“ ist gelöscht.
entries = „{ $list }“, Seite { $page } von { $pages }. Tippe auf ein Wort, um es zu ändern oder zu entfernen.
entry-ask = Schick es so, wie es sein soll: Wort - Umschreibung
entry-repeated = { $word } steht schon in der Liste.
entry-drop-ask = Das Wort { $word } löschen?
entry-last = Das ist das einzige Wort der Liste. Lösche stattdessen die Liste.
key-words = Wörter
key-add = Wörter ergänzen
key-replace = Wörter ersetzen
key-rename = Umbenennen
key-export = Exportieren
key-assign = Aufgabe stellen
key-in-group = Als Gruppenspiel
key-drawing = Bild
key-revoke = Link sperren
key-pupils = Schüler
key-delete-list = Liste löschen
key-another-reading = Anders lesen
upload-too-big = Die Datei ist zu groß. Ich lese bis zu { $text } MiB Text oder eine Tabelle oder ein Dokument mit bis zu { $document } MiB.
cells-too-big = Die Datei enthält mehr als { $limit } MiB Text. Bitte kopiere nur die Wörter und Umschreibungen in eine neue.
