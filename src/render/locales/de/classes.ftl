class-name-ask = Wie heißt die Klasse?
class-made = „{ $class }“ ist angelegt. Schick deinen Schülern diesen Link. Sie treten einmal bei und bekommen dann alle Hausaufgaben hier:
class-share = Tritt der Klasse „{ $class }“ bei, dort bekommst du deine Wörter als Hausaufgabe.
class-summary = { $class }: { $count } Schüler
class-link = Der Link zum Beitreten:
no-classes = Du hast noch keine Klassen.
your-classes = Deine Klassen:
class-gone = Diese Klasse gibt es nicht mehr.
too-many-classes = Du hast das Limit von { $limit ->
        [one] { $limit } Klasse
       *[other] { $limit } Klassen
    } erreicht. Lösche erst eine unter /classes.
class-drawing = Deine Klasse sieht dieses Bild: { $drawing }
class-delete-ask = „{ $class }“ mit { $count ->
        [one] { $count } Schüler
       *[other] { $count } Schülern
    } und allen Hausaufgaben löschen? Das lässt sich nicht rückgängig machen.
link-revoked = Der alte Link funktioniert nicht mehr. Wer schon beigetreten ist, bleibt dabei. Hier ist der neue:
no-pupils = Noch ist niemand beigetreten.
pupils-choose = Die Schüler in „{ $class }“. Tippe auf einen Namen, um ihn zu ändern oder die Person zu entfernen.
pupil-page = { $name } hat hier { $count ->
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }. Entfernst du die Person, werden ihre Ergebnisse gelöscht. Solange du den Link nicht sperrst, kann sie wieder beitreten.
pupil-gone = Diese Person ist nicht mehr dabei.
teacher-link = Wer diesen Link öffnet, kann „{ $class }“ mit dir unterrichten und die Ergebnisse sehen. Gib ihn nicht an die Klasse weiter:
teacher-invitation = { $owner } lädt dich ein, „{ $class }“ zu unterrichten. Die Klasse sieht dann deinen Namen.
co-teachers = Weitere Lehrkräfte: { $names }
too-many-teachers = Diese Klasse hat das Limit von { $limit ->
        [one] { $limit } weiteren Lehrkraft
       *[other] { $limit } weiteren Lehrkräften
    } erreicht.
key-teachers = Lehrkräfte
key-drop-teachers = Alle entfernen, Link ändern
key-delete-class = Klasse löschen
choose-list = Welche Liste?
assign-class = Für welche Klasse ist „{ $list }“?
assign-kind =
    Bei einer Übung wird gespielt: Die Wörter kommen wieder, bis sie erraten sind.
    Im Test wird jedes Wort einmal geschrieben.
work-kind = { $name ->
        [test] Test
        [lenient] Test, Akzente egal
        [dictation] Diktat
       *[practice] Übung
    }
assign-deadline = Bis wann? Du kannst auch ein Datum schreiben, zum Beispiel { $date }.
bad-date = Schreib ein Datum in den nächsten zwölf Monaten, zum Beispiel { $date }.
key-tomorrow = Morgen
key-in-a-week = In einer Woche
key-no-deadline = Ohne Frist
work-due = { $kind }, bis { $date }
assigned = „{ $list }“ ist jetzt Hausaufgabe für „{ $class }“.
assigned-and-told = Ich sage { $count ->
        [one] { $count } Schüler
       *[other] { $count } Schülern
    } Bescheid.
assigned-to-nobody = Noch ist niemand beigetreten. Wer diesen Link öffnet, bekommt die Aufgabe:
assigned-already = Diese Aufgabe hast du gerade schon gestellt.
test-without-clues = Wörter ohne Umschreibung: { $count }. Im Test kann niemand auf sie kommen, also ergänze die Umschreibungen unter /lists.
too-much-homework = Diese Klasse hat das Limit von { $limit ->
        [one] { $limit } Hausaufgabe
       *[other] { $limit } Hausaufgaben
    } erreicht. Entferne erst eine alte.
class-homework = Die Hausaufgaben für „{ $class }“:
work-delete-ask = Die Hausaufgabe „{ $title }“ löschen? Die Liste selbst bleibt.
report-pupil = { $name }: { $right }/{ $count } auf Anhieb
report-so-far = bisher { $done } erledigt
report-not-started = Nicht angefangen: { $names }
report-late = Verspätet: { $names }
report-most-missed = Am häufigsten falsch, am besten noch einmal durchnehmen:
report-word = • { $word } – falsch bei { $missed } von { $tried }
report-dropped = Ich konnte den Bericht nicht fertigstellen. Versuch es mit einer einzelnen Klasse oder Liste: /report und ihr Name.
report-not-found = Unter diesem Namen finde ich nichts. Du hast: { $names }.
deadline-passed = Die Frist ist abgelaufen.
gradebook-cut = nur die ersten { $count } Wörter werden gezeigt
report-column = { $name ->
        [list] Liste
        [pupil] Name
        [words] Wörter in der Liste
        [played] Gespielte Wörter
        [solved] Gelöste Wörter
        [lost] Verlorene Spiele
        [misses] Fehler
        [first] Auf Anhieb richtig
        [share] Ergebnis
        [class] Klasse
        [kind] Art
        [due] Frist
        [status] Status
        [joined] Dabei seit
        [finished] Fertig am
        [left] Ausgetreten
       *[seen] Zuletzt aktiv
    }
work-status = { $name ->
        [new] nicht angefangen
        [begun] nicht fertig
        [late] verspätet
        [begun-late] verspätet, nicht fertig
       *[done] erledigt
    }
mark-right = richtig
mark-helped = mit Fehlern oder Tipp
mark-wrong = falsch
list-invitation = { $owner } lädt dich ein, die Liste „{ $list }“ zu spielen ({ $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }).
class-invitation = { $owner } lädt dich in die Klasse „{ $class }“ ein.
will-be-seen = Wenn du mitmachst, sind dein Name und deine Ergebnisse dort für { $teachers } sichtbar und bleiben es, sonst nichts.
key-join = Mitmachen
list-joined = Du machst jetzt bei „{ $list }“ mit. Mit /stop machst du Pause, dein Fortschritt bleibt.
class-joined = Du bist jetzt in der Klasse „{ $class }“! Deine Hausaufgaben bekommst du hier.
class-full = Diese Klasse ist voll: Sie hat schon { $limit } Schüler.
key-leave = Klasse verlassen
leave-choose = Welche möchtest du verlassen? Die Lehrkraft behält deine bisherigen Ergebnisse.
class-left = Du hast „{ $class }“ verlassen.
your-homework = Deine Hausaufgaben:
no-homework = Es gibt keine Hausaufgaben.
work-line = • { $title }: { $terms }. Erledigt: { $done } von { $count }
work-set = Neue Hausaufgabe: { $title }, { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }.
work-reminder = Denk an deine Hausaufgabe: { $title }
key-start = Starten
work-gone = Diese Hausaufgabe ist nicht mehr offen.
practice-word = Ein Wort aus der Liste deiner Klasse. Mit /stop machst du Pause.
practice-progress = Bisher gelöst: { $solved } von { $count }.
practice-done = Du hast die ganze Liste gelöst! Gut gemacht.
test-intro = Das ist ein Test. Schreib jedes Wort einmal und achte auf Akzente und Umlaute. Dein Ergebnis siehst du am Ende.
test-intro-lenient = Das ist ein Test. Schreib jedes Wort einmal; Akzente und Umlaute zählen nicht. Dein Ergebnis siehst du am Ende.
test-done = Das war das letzte Wort!
test-score = Du hast { $right } von { $count } richtig.
answer-wrong = ❌ { $word } (deine Antwort: { $typed })
one-more-try = { $why } Du hast noch einen Versuch.
free-try = { $why } Das kostet nichts, versuch es noch mal.
near-form = Das ist eine andere Form des Wortes.
near-missing-article = Fast! Der Artikel fehlt.
near-added-article = Fast! Prüfe das kleine Wort davor.
near-gap = Fast! Prüfe Leerzeichen, Bindestriche und Apostrophe.
near-letter = Schreib das ganze Wort.
near-slip = Fast! Ein Buchstabe stimmt nicht.
near-given = Dieses Wort hattest du schon, und es gibt noch eins.
key-in-15-minutes = In 15 Minuten
work-due-soon = { $kind }, noch { $minutes } Min.
work-moved = Die Frist hat sich geändert: { $title }
deadline-everywhere = Ich kenne deine Zeitzone nicht und warte daher, bis die Frist überall abgelaufen ist.
key-set-zone = Zeitzone festlegen
key-check-answers = Antworten prüfen
key-show-answers = Lösungen zeigen
answers-shown = Wer mit { $title } fertig ist, bekommt jetzt die Lösungen.
check-answers = Diese Antworten gelten als falsch. Tippe eine an, um sie für alle gelten zu lassen, und noch einmal, um das zurückzunehmen.
no-wrong-answers = Niemand hat eine falsche Antwort geschrieben.
wrong-answer-key = { $typed } statt { $word } ×{ $count }
answers-later = Die Lösungen bekommst du, wenn der Test für alle vorbei ist.
answers-of = Hier sind die Lösungen zu { $title }.
finish-test-first = Diese Wörter kommen in deinem Test vor. Schreib ihn erst fertig.
key-back-to-test = Zurück zum Test
pupil-left = { $name } (ausgetreten)
report-pupil-test = { $name }: { $right }/{ $count }
report-erased = Jemand aus der Klasse hat am { $date } die eigenen Daten samt Ergebnissen gelöscht.
older-work-cut = Ältere Hausaufgaben fehlen. Frag nach einer Klasse oder Liste: /report und ihr Name.
mean-of-tests = Schnitt der Tests
class-mean = Ganze Klasse
overview-title = auf Anhieb richtige Wörter
mark-accepted = anerkannt
key-study = Lernen
