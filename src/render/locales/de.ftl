# Model-written from en.ftl.

## The game

opening = Ein Wort mit { $letters } Buchstaben.
hit = Ja - { $letter } kommt { $times ->
        [one] einmal
       *[other] { $times }-mal
    } vor.
miss = Kein { $letter }.
wrong-word = { $word } ist es nicht.
repeated = { $letter } hast du schon probiert.
wrong-length = Das Wort hat { $letters } Buchstaben - der Versuch kostet nichts.
not-a-guess = Schreib einen Buchstaben von { $first } bis { $last }, das ganze Wort oder ?.
won = Erraten: { $word }, mit { $misses ->
        [one] { $misses } Fehler
       *[other] { $misses } Fehlern
    }.
hanged = Gehängt - das Wort war { $word }.
gave-up = Du gibst auf - das Wort war { $word }.
hint-one = Nur noch ein Wort aus der Liste passt.
hint-many = { $count ->
        [one] Noch { $count } Wort aus der Liste passt.
       *[other] Noch { $count } Wörter aus der Liste passen.
    } Diese Buchstaben stecken in den meisten: { $letters }.
score = Gewonnen: { $won }, verloren: { $lost }.
seed-set = Die Wörter folgen jetzt dem Startwert { $seed }.
bad-seed = Gib eine Zahl von 0 bis 999999999 ein.
cancelled = Abgebrochen.
label-word = Wort:
label-missed = falsch:
label-lives = Fehler übrig:
none-missed = nichts

## The console

console-title = == Galgenmännchen ==
console-greeting = Errate das Wort Buchstabe für Buchstabe; nach { $misses ->
        [one] { $misses } Fehler
       *[other] { $misses } Fehlern
    } hängst du am Galgen.
console-menu = 1) neues Wort  2) Startwert  3) Spielstand  4) beenden
console-bad-choice = Wähle eine Zahl von 1 bis 4.
console-bye = Tschüss.
prompt-choice = Auswahl>
prompt-seed = Startwert (0 bis 999999999)>
prompt-guess = Buchstabe, ganzes Wort, ? für einen Tipp oder nichts zum Aufgeben>

## The console, beyond the classic game

console-commands = Bei jeder Eingabe: /clue, /pack, /topic, /level, /length, /misses, /lang.
keys-playing = Buchstabe: raten   ?: Tipp   !: Hinweis   Enter: aufgeben   Esc: beenden
keys-over = Enter: nächstes Wort   Esc: beenden
keys-again = Drück noch einmal Enter, um aufzugeben.

## The board

named = { $name }: { $sentence }
clue = Hinweis: { $clue }
no-clue = Zu diesem Wort gibt es keinen Hinweis.
translation = { $word } = { $translation }
meaning = Bedeutung: { $clue }
solver = Fehler: du { $yours }, der Computer { $solver }.
evil = Stufe „fies“: Ich habe kein Wort gewählt und weiche aus, solange ich kann.
evil-no-clue = Auf der Stufe „fies“ gibt es keinen Hinweis: Das Wort steht noch nicht fest.
key-hint = Tipp
key-give-up = Aufgeben
key-next = Nächstes Wort
key-new = Neues Wort
tap-again = Tippe noch einmal, um aufzugeben.
old-game = Dieses Spiel ist vorbei.
old-key = Diese Taste funktioniert nicht mehr.
no-game = Gerade läuft kein Spiel. Starte eins mit /new.
already-running = Es läuft schon ein Spiel. /new zeigt das Spielfeld.
finish-first = Spiel erst das Wort zu Ende oder gib mit /giveup auf. Versuch es dann noch einmal.
set-aside = Dein Wort macht Pause. Danach kommt es wieder.
is-aside = Dieses Wort wartet auf dich. Gerade läuft ein anderes.
back-to-word = Zurück zu deinem Wort.

## Commands

welcome =
    Willkommen bei Galgenmännchen! Tippe auf einen Buchstaben oder schreib einen Buchstaben oder das ganze Wort.
    /help zeigt den Rest: neun Sprachen, ein Wort des Tages, Duelle und Wortlisten.
welcome-group =
    Willkommen bei Galgenmännchen! Alle raten dasselbe Wort.
    Tippt auf einen Buchstaben, antwortet auf das Spielfeld oder nutzt /guess. /help zeigt den Rest.
help =
    Finde das Wort, bevor die Zeichnung fertig ist. Tippe auf einen Buchstaben oder schreib einen Buchstaben oder das ganze Wort; ? gibt dir einen Tipp.
    Schreib @{ $bot } in einem anderen Chat, um dort zu spielen.
help-group =
    Findet das Wort gemeinsam. Tippt auf einen Buchstaben, antwortet auf das Spielfeld oder nutzt /guess.
    Jeder aufgedeckte Buchstabe bringt 1 Punkt, das Lösen 2 dazu, ein Fehler kostet 1. Nach einem Tipp oder Hinweis bringt das Wort keine Punkte.
help-line = /{ $name } - { $description }
unknown-command = Diesen Befehl kenne ich nicht. /help zeigt alle.
private-only = Das geht im privaten Chat mit mir: @{ $bot }
groups-only = Diese Einstellung ist für Gruppen.
flooded = Für diesen Chat warten zu viele Antworten. Ich reagiere hier erst wieder, wenn sie verschickt sind.
failed = Entschuldige, bei mir ist etwas schiefgegangen, das hat nicht gezählt. Versuch es bitte noch einmal.
chat-restarted = Entschuldige, ich konnte den gespeicherten Stand dieses Chats nicht lesen. Spiel, Punktestand und Einstellungen beginnen von vorn.
command = { $name ->
        [new] das nächste Wort
        [guess] einen Buchstaben oder das Wort raten
        [hint] die wahrscheinlichsten Buchstaben
        [clue] was das Wort bedeutet
        [giveup] aufgeben und das Wort sehen
        [score] Siege und Niederlagen
        [top] Punkte und Ranglisten
        [daily] das Wort des Tages
        [challenge] andere dein Wort raten lassen
        [review] nicht erratene Wörter üben
        [list] Wortliste für eine Klasse erstellen
        [lists] deine Listen verwalten
        [report] der Fortschritt deiner Klasse
        [stop] Liste oder Wiederholung verlassen
        [settings] alle Einstellungen
        [pack] die Sprache der Wörter
        [topic] Wörter zu einem Thema
        [level] leicht, normal, schwer oder fies
        [length] die Länge der Wörter
        [misses] wie viele Fehler erlaubt sind
        [lang] die Sprache, die ich spreche
        [timezone] wann der Tag beginnt
        [seed] eine wiederholbare Wortreihenfolge
        [challenges] Duelle erlauben oder verbieten
        [privacy] was gespeichert wird
        [forget] alle deine Daten löschen
        [bug] die Spiel-ID, um ein Problem zu melden
       *[help] so wird gespielt
    }

## Settings. Typed values such as "random" or "any" are the same in every language.

setting = { $name ->
        [pack] Wörter
        [topic] Thema
        [level] Stufe
        [length] Länge
        [misses] Erlaubte Fehler
        [lang] Sprache
        [timezone] Zeitzone
        [seed] Startwert
       *[challenges] Duelle
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] Wähle die Sprache der Wörter. Mit /lang wählst du, welche ich spreche.
        [lang] Wähle die Sprache, die ich spreche. Mit /pack wählst du die der Wörter.
        [level] Bei „fies“ lege ich mich auf kein Wort fest und weiche deinen Versuchen aus.
        [timezone] Wähle eine oder schreib deine: /timezone Berlin oder /timezone +3.
        [seed] /seed 7 gibt dir eine wiederholbare Wortreihenfolge, aber keine Punkte. /seed random beendet das.
       *[other] Wähle aus.
    }
value = { $name ->
        [classic] klassisch
        [easy] leicht
        [normal] normal
        [hard] schwer
        [evil] fies
        [random] zufällig
        [fixed] fest
        [on] an
        [off] aus
        [animals] Tiere
        [plants] Pflanzen
        [nature] Natur
        [body] Körper
        [health] Gesundheit
        [food] Essen
        [home] Zuhause
        [clothes] Kleidung
        [tools] Werkzeuge
        [city] Stadt
        [travel] Reisen
        [people] Menschen
        [jobs] Berufe
        [school] Schule
        [sport] Sport
        [arts] Kunst
        [science] Wissenschaft
        [time] Zeit
        [feelings] Gefühle
        [actions] Tätigkeiten
        [qualities] Eigenschaften
       *[any] beliebig
    }
one-of = Zur Wahl stehen: { $values }.
bad-misses = Gib eine Zahl von { $least } bis { $most } ein.
bad-timezone = Diese Zeitzone kenne ich nicht. Probier eine große Stadt wie Europe/Madrid oder eine Zeitverschiebung von -12 bis +14.
no-topics = Diese Wörter haben keine Themen. Mit /pack wählst du andere.
no-such-words = Kein Wort passt zugleich zu Länge, Thema und Stufe. Stell erst eine der anderen Einstellungen auf „any“ (beliebig).
filter-cleared = Keins dieser Wörter passt zu deiner Länge und deinem Thema. Beides steht wieder auf „any“ (beliebig).
seed-random = Die Wörter kommen jetzt in zufälliger Reihenfolge.
from-next-word = Das gilt ab dem nächsten Wort.
from-tomorrow = Das gilt ab dem nächsten Tag.

## Groups and rankings

admins-only = Nur Admins können die Einstellungen dieser Gruppe ändern.
admin-unknown = Ich konnte nicht prüfen, wer Admin ist. Bitte versuch es noch einmal.
not-yours-to-give-up = Aufgeben darf nur, wer das Wort gestartet hat oder Admin ist. Nach fünf Minuten ohne Zug dürfen es alle.
abandoned = Hier hat länger niemand geraten, also dürfen alle mit /giveup aufgeben.
wait = Daneben: Warte { $seconds } s oder bis jemand anderes rät.
win-streak = Siege in Folge: { $streak } (Rekord: { $best }).
points = Punkte: { $points }.
top-week = Diese Woche
top-all-time = Insgesamt
top-line = { $rank }. { $name } - { $points }
top-empty = Noch keine Punkte.

## The daily word

daily = Das Wort des Tages ({ $date }).
daily-no-hints = Beim Wort des Tages gibt es keine Tipps.
daily-done = Du hast das Wort von heute schon gespielt. Das nächste kommt spätestens in { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }.
daily-streak = Tagesserie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } (Rekord: { $best }).
daily-share = Galgenmännchen { $result } @{ $bot }

## Challenges and inline games

challenge-usage = Schick dein Wort, gern mit Hinweis: /challenge Otter - schwimmt in Flüssen
challenge-friend = Dein Duell ist bereit. Für eine Person:
challenge-group = Für eine Gruppe:
too-many-challenges = Du hast das Limit von { $limit } Duellen am Tag erreicht. Versuch es morgen wieder.
word-refused = Dieses Wort geht nicht: { $reason }. Mit /pack wählst du das Alphabet.
clue-too-long = Ein Hinweis hat höchstens { $limit } Zeichen.
clue-has-link = Ein Hinweis darf keine Links oder Erwähnungen enthalten.
link-dead = Dieser Link funktioniert nicht mehr. Frag nach einem neuen.
setter-cannot-play = Das Wort ist von dir, also kannst du nicht mitraten.
challenges-are-off = Die Admins dieser Gruppe haben Duelle ausgeschaltet.
challenge-played = Dieses Duell wurde hier schon geöffnet.
set-by = Das Wort kommt von { $name }.
set-by-and-told = Das Wort kommt von { $name }. Diese Person erfährt das Ergebnis.
challenge-won = { $name } hat dein Wort { $word } erraten, mit { $misses ->
        [one] { $misses } Fehler
       *[other] { $misses } Fehlern
    }.
challenge-lost = { $name } hat dein Wort { $word } nicht erraten.
challenge-lost-group = Eine Gruppe hat dein Wort { $word } nicht erraten.
inline-random = Galgenmännchen mit einem zufälligen Wort
inline-own = Lass sie raten: { $word }
inline-expired = Dieses Spiel ist abgelaufen. Schick ein neues.

## Word lists: reading them

list-usage =
    Schick eine Datei (.txt, .csv, .tsv oder .xlsx) oder schreib einen Namen und darunter ein Wort pro Zeile:

    /list Woche 3
    Otter - schwimmt in Flüssen
    heiße Schokolade - warm und süß
file-wrong-type = Ich lese Wortlisten in den Formaten .txt, .csv, .tsv und .xlsx. Bitte speichere die Datei in einem davon.
file-too-big = Die Datei ist größer als die erlaubten { $limit } MiB.
file-too-many-words = Die Liste hat mehr als die erlaubten { $thousands }.000 Wörter. Bitte teile sie auf.
file-not-utf8 = Ich kann die Kodierung der Datei nicht lesen. Bitte speichere sie als UTF-8 (in Excel: „CSV UTF-8“).
file-unpacks-too-big = Entpackt ist die Arbeitsmappe viel zu groß für eine Wortliste. Bitte kopiere die Wörter in eine neue.
file-not-a-workbook = Ich kann das nicht als Arbeitsmappe (.xlsx) öffnen. Bitte speichere es noch einmal als .xlsx ohne Passwort oder als CSV.
file-not-fetched = Ich konnte die Datei nicht herunterladen. Bitte schick sie noch einmal.
file-dropped = Ich konnte diese Datei nicht zu Ende lesen. Kopiere die Wörter bitte in eine neue oder schick sie als Text.
too-many-lists = Du hast das Limit von { $limit ->
        [one] { $limit } Liste
       *[other] { $limit } Listen
    } erreicht. Mit /lists kannst du eine ersetzen oder löschen.
lists-too-big = Deine Listen wären zusammen größer als die erlaubten { $limit } MiB. Mit /lists ersetzt oder löschst du eine.
list-empty = Ich habe in der Liste kein spielbares Wort gefunden.
skipped = Zeile { $line } ({ $text }) übersprungen: { $reason }.
skipped-in-file = Übersprungene Zeilen: { $count }. In der Datei unten steht jede mit ihrem Grund.
unread-columns = Nur die Spalten mit Wort und Hinweis wurden gelesen.
unread-sheets = Nur ein Blatt der Arbeitsmappe wurde gelesen.
clues-first = Die Hinweise stehen wohl vorn, daher kommen die Wörter aus der zweiten Spalte.
reason-title = sieht aus wie ein Titel
reason-header = sieht aus wie eine Kopfzeile
reason-no-word = da steht kein Wort
reason-too-short = ein Wort braucht mindestens 2 Buchstaben
reason-too-long = ein Wort hat höchstens { $limit } Buchstaben
reason-no-key = für „{ $character }“ gibt es keine Taste
reason-clue-too-long = ein Hinweis hat höchstens { $limit } Zeichen
reason-duplicate = steht schon in Zeile { $line }

## Word lists: the owner

list-summary = { $list }: { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
list-alphabet = Alphabet: { $alphabet }
list-link = Der Link für deine Klasse (/report zeigt ihren Fortschritt):
no-lists = Du hast noch keine Listen. Mit /list erstellst du eine.
your-lists = Deine Listen:
list-gone = Diese Liste gibt es nicht mehr.
list-replace = Schick jetzt die neuen Wörter für „{ $list }“, als Datei oder als Nachricht mit einem Wort pro Zeile. Der Link und die Klasse bleiben.
list-revoked = Der alte Link funktioniert nicht mehr. Wer schon beigetreten ist, bleibt in der Klasse.
list-delete-ask = „{ $list }“ mit dem Link und allen Ergebnissen der Klasse löschen? Das lässt sich nicht rückgängig machen.
list-deleted = „{ $list }“ ist gelöscht.
no-pupils = Noch ist niemand beigetreten.
pupils-choose = Die Klasse zur Liste „{ $list }“. Tippe auf einen Namen, um die Person zu entfernen.
pupil-remove-ask = { $name } samt Ergebnissen entfernen? Solange du den Link nicht sperrst, kann die Person wieder beitreten.
pupil-removed = Entfernt.
key-replace = Wörter ersetzen
key-revoke = Link sperren
key-pupils = Klasse
key-delete-list = Liste löschen
key-delete = Löschen
key-remove = Entfernen
key-more = Mehr
key-back = Zurück
key-cancel = Abbrechen
report-pupil = { $name }: { $solved }/{ $count } gelöst, { $losses } verloren
report-most-missed = Am häufigsten nicht erraten:
report-word = { $word } - verloren: { $losses }, Fehler: { $misses }
report-cut = Der Rest steht in der Datei unten.
report-dropped = Ich konnte den Bericht nicht fertigstellen. Versuch es Liste für Liste: /report und ihr Name.
report-column = { $name ->
        [list] Liste
        [pupil] Name
        [words] Wörter in der Liste
        [played] Gespielte Wörter
        [solved] Gelöste Wörter
        [lost] Verlorene Spiele
        [misses] Fehler
       *[seen] Zuletzt aktiv
    }

## Word lists: the pupil

class-invitation =
    { $owner } lädt dich ein, die Liste „{ $list }“ zu spielen ({ $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }).
    Wenn du mitmachst, sieht { $owner } deinen Namen und deine Ergebnisse bei dieser Liste.
key-join = Mitmachen
class-joined = Du machst jetzt bei „{ $list }“ mit. /new bringt das nächste Wort; mit /stop hörst du auf, dein Fortschritt bleibt.
class-word = Ein Wort aus der Liste deiner Klasse. Mit /stop verlässt du sie.
class-progress = Bisher gelöst: { $solved } von { $count }.
class-done = Du hast die ganze Liste gelöst! Öffne ihren Link für eine neue Runde.
class-gone = Auf diese Liste hast du keinen Zugriff mehr.
stopped = Angehalten, dein Fortschritt bleibt erhalten. Öffne es wieder, um an derselben Stelle weiterzumachen.
nothing-to-stop = Es gibt nichts zu verlassen. /giveup beendet ein normales Wort.

## Review

review-due = { $count ->
        [one] { $count } Wort wartet
       *[other] { $count } Wörter warten
    } auf die Wiederholung.
review-word = Ein Wort, das du früher nicht erraten hast. /stop beendet die Wiederholung.
review-empty = Wörter, die du nicht errätst, kommen hier wieder.
review-next = Das nächste ist spätestens in { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    } dran.
review-passed = Es kommt in { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } wieder.
review-failed = Es kommt in zehn Minuten wieder.
review-learned = Gelernt! Es kommt nicht wieder.
review-done = Für den Moment hast du alles wiederholt.

## Privacy

privacy =
    Was ich speichere und wie lange:
    • Einstellungen, Spielstand und letztes Spiel jedes Chats; deine Telegram-ID, deinen Namen und deine Punkte in Gruppen; deine Listen und Wörter zum Wiederholen: bis du sie löschst.
    • Spielzüge: 14 Tage.
    • Ergebnisse der Klasse: 12 Monate. Nur die Person, der die Liste gehört, sieht sie.
    • Duelle: 90 Tage. Wörter, die für ein Inline-Spiel eingegeben wurden: 1 Tag, oder 90 Tage, sobald es gespielt wird.
    Andere Nachrichten in Gruppen speichere ich nie. /forget löscht sofort alle deine Daten; für ältere Sicherungskopien ist zuständig, wer diesen Bot betreibt.
forget-ask = Alle deine Daten löschen? Deine Spiele, dein Spielstand, deine Punkte in allen Gruppen, Listen, Ergebnisse in Klassen und Duelle sind dann für immer weg.
forget-not-yours = Diese Taste ist für die Person, die gefragt hat. Mit /forget bekommst du deine eigene.
forget-anonymous = Schick /forget unter deinem eigenen Namen oder im privaten Chat mit mir.
forgotten = Erledigt. Alle deine Daten sind gelöscht.
bug = Die ID dieses Spiels ist { $id }. Schick sie an die Person, die diesen Bot betreibt, und schreib dazu, was schiefging. Die Spielzüge bleiben 14 Tage gespeichert.
bug-no-game = Es gibt noch kein Spiel, das du melden könntest.
