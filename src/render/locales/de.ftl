# Model-written from en.ftl.

## The game

opening = Ein Wort mit { $letters } Buchstaben.
hit = Ja – { $letter } kommt { $times ->
        [one] einmal
       *[other] { $times }-mal
    } vor.
miss = Kein { $letter }.
wrong-word = { $word } ist es nicht.
repeated = { $letter } hast du schon probiert.
wrong-length = Das Wort hat { $letters } Buchstaben – der Versuch kostet nichts.
not-a-guess = Schreib einen Buchstaben von { $first } bis { $last }, das ganze Wort oder ?.
won = Erraten: { $word }, mit { $misses ->
        [one] { $misses } Fehler
       *[other] { $misses } Fehlern
    }.
hanged = Leider verloren – das Wort war { $word }.
gave-up = Du gibst auf – das Wort war { $word }.
hint-one = Nur noch ein Wort aus der Liste passt.
hint-many = { $count ->
        [one] Noch { $count } Wort aus der Liste passt.
       *[other] Noch { $count } Wörter aus der Liste passen.
    } Diese Buchstaben stecken in den meisten: { $letters }.
score = Gewonnen: { $won }, verloren: { $lost }.
seed-set = Die Wörter kommen jetzt in Reihenfolge Nr. { $seed }.
bad-seed = Gib eine Zahl von 0 bis 999999999 ein.
cancelled = Abgebrochen.
label-word = Wort:
label-missed = falsch:
label-lives = Fehler übrig:
none-missed = nichts

## The console

console-title = == { $game } ==
name-hangman = Galgenmännchen
name-gentle = Wörterraten
console-greeting = Errate das Wort Buchstabe für Buchstabe; nach { $misses ->
        [one] { $misses } Fehler
       *[other] { $misses } Fehlern
    } ist das Spiel verloren.
console-menu = 1) neues Wort  2) Reihenfolge  3) Spielstand  4) beenden
console-bad-choice = Wähle eine Zahl von 1 bis 4.
console-bye = Tschüss.
prompt-choice = Auswahl>
prompt-seed = Nummer der Reihenfolge (0 bis 999999999)>
prompt-guess = Buchstabe, ganzes Wort, ? für einen Tipp oder nichts zum Aufgeben>

## The console, beyond the classic game

console-commands = Das geht jederzeit: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Errate das Wort Buchstabe für Buchstabe; nach { $misses ->
        [one] { $misses } Fehler
       *[other] { $misses } Fehlern
    } ist das Spiel verloren.
keys-playing = Buchstabe: raten   ?: Tipp   !: Umschreibung   Enter: aufgeben   Esc: beenden
keys-over = Enter: nächstes Wort   Esc: beenden
keys-finished = Das war das letzte Wort. Enter: Spielstand ansehen
keys-again = Drück noch einmal Enter, um aufzugeben.

## The board

named = { $name }: { $sentence }
out-of-guesses = Keine Versuche mehr – das Wort war { $word }.
word-topic = Thema: { $topic }
word-of = Wort { $number }/{ $count }
word-language = Sprache: { $language }
asked-for-clue = { $name } hat nach der Umschreibung gefragt.
hint-revealed = Tipp: { $letter } kommt vor.
hint-likeliest = Tipp: Mit { $letter } hast du die besten Chancen.
hint-last = Es fehlt nur noch ein Buchstabe. Den schaffst du selbst!
small-talk = Nichts passiert! Probier einen Buchstaben oder das ganze Wort.
cannot-be = { $word } passt nicht zu den bisherigen Buchstaben. Das zählt nicht als Fehler.
other-form = Das ist eine andere Form des Wortes und zählt nicht als Fehler. Versuch es noch einmal.
solver-beaten = Du hast den Computer geschlagen: Er macht bei diesem Wort { $misses } Fehler.
solver-matched = Du warst genauso gut wie der Computer.
solver-better = Der Computer schafft es { $misses ->
        [0] ohne Fehler
        [one] mit { $misses } Fehler
       *[other] mit { $misses } Fehlern
    }.
points-earned = +{ $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } (insgesamt { $total })
points-had-help = Mit Tipp oder Umschreibung gibt es keine Punkte.
points-none = Für dieses Wort gibt es keine Punkte.
points-shared = Punkte: { $gains }
clue = Umschreibung: { $clue }
no-clue = Zu diesem Wort gibt es keine Umschreibung.
meaning = Bedeutung: { $clue }
part-of-speech = { $name ->
        [noun] Nomen
        [verb] Verb
        [adjective] Adjektiv
        [adverb] Adverb
        [pronoun] Pronomen
        [preposition] Präposition
        [conjunction] Konjunktion
        [number] Zahlwort
       *[phrase] Ausdruck
    }
evil = Stufe „fies“: Ich wechsle ständig mein Wort, um dir auszuweichen.
evil-no-clue = Auf der Stufe „fies“ gibt es keine Umschreibung: Das Wort steht noch nicht fest.
key-clue = Umschreibung
key-hint = Tipp
key-give-up = Aufgeben
key-next = Nächstes Wort
tap-again = Tippe noch einmal, um aufzugeben.
old-game = Dieses Spiel ist vorbei.
old-key = Dieser Button funktioniert nicht mehr.
no-game = Gerade läuft kein Spiel. Lust auf ein neues Wort?
already-running = Du rätst schon ein Wort. /new zeigt es dir.
finish-first = Spiel erst dieses Wort zu Ende und versuch es dann noch einmal.
set-aside = Dein Wort wartet auf dich.
is-aside = Das Wort ist wieder dran, wenn dieses hier vorbei ist.
back-to-word = Zurück zu deinem Wort.

## Commands

welcome =
    Willkommen bei { $game }! Finde das Wort: Tippe auf einen Buchstaben oder schreib ihn.
    Im Menü gibt es das Wort des Tages, Spiele mit Freunden und mehr.
welcome-group =
    Willkommen bei { $game }! Alle raten dasselbe Wort.
    Tippt auf einen Buchstaben oder antwortet auf das Spielfeld.
help =
    Finde das Wort, bevor dir die Versuche ausgehen. Tippe auf einen Buchstaben oder schreib einen Buchstaben oder das ganze Wort.
    Schreib @{ $bot } in einem anderen Chat, um dort zu spielen.
help-group =
    Findet das Wort gemeinsam. Tippt auf einen Buchstaben oder antwortet auf das Spielfeld.
    Jeder aufgedeckte Buchstabe bringt 1 Punkt, das Lösen 2 dazu, ein Fehler kostet 1. Wer sich einen Tipp oder die Umschreibung holt, bekommt für das Wort keine Punkte.
help-line = /{ $name } – { $description }
help-more = /help all zeigt den Rest.
unknown-command = Diesen Befehl kenne ich nicht. Probier /menu oder /help.
private-only = Das geht im privaten Chat mit mir: @{ $bot }
groups-only = Das geht nur in Gruppen.
flooded = Nicht so schnell! Ich höre wieder zu, sobald ich aufgeholt habe.
failed = Entschuldige, da ist etwas schiefgegangen. Das hat nicht gezählt. Versuch es bitte noch einmal.
chat-restarted = Entschuldige, ich konnte das gespeicherte Spiel dieses Chats nicht lesen. Spielstand und Einstellungen sind zurückgesetzt.
command = { $name ->
        [menu] alles auf einen Blick
        [new] das nächste Wort
        [play] zurück zu den normalen Wörtern
        [guess] einen Buchstaben oder das Wort raten
        [hint] ein Buchstabe als Tipp
        [clue] was das Wort bedeutet
        [giveup] aufgeben und das Wort sehen
        [stop] verlassen, was du gerade spielst
        [daily] das Wort des Tages
        [challenge] andere dein Wort raten lassen
        [guessme] ich errate dein Wort
        [match] ein Match mit mehreren Wörtern
        [score] Siege und Niederlagen
        [top] Punkte und Ranglisten
        [stats] deine Statistik und Abzeichen
        [learn] eine andere Sprache lernen
        [review] deine kniffligen Wörter üben
        [mywords] deine Wörter zum Wiederholen
        [homework] deine Hausaufgaben
        [teach] für Lehrkräfte
        [list] eine Wortliste erstellen
        [lists] deine Wortlisten
        [class] eine Klasse anlegen
        [classes] deine Klassen
        [report] der Fortschritt deiner Klassen
        [settings] alle Einstellungen
        [pack] die Sprache der Wörter
        [lang] die Sprache, die ich spreche
        [topic] Wörter zu einem Thema
        [level] leichtere oder schwerere Wörter
        [length] die Länge der Wörter
        [misses] wie viele Fehler erlaubt sind
        [drawing] das Bild ändern
        [remind] eine tägliche Erinnerung
        [timezone] wann dein Tag beginnt
        [seed] dieselben Wörter in derselben Reihenfolge
        [challenges] Rätsel erlauben oder verbieten
        [here] nur in diesem Gruppenthema spielen
        [bench] jemanden einen Tag aussetzen lassen
        [privacy] was ich speichere
        [forget] alle deine Daten löschen
        [bug] die Spiel-ID, um ein Problem zu melden
       *[help] so wird gespielt
    }

## The menu

menu = Was möchtest du machen?
key-command = { $name ->
        [menu] Menü
        [new] Neues Wort
        [play] Spielen
        [daily] Wort des Tages
        [challenge] Rätsel stellen
        [guessme] Errate mein Wort
        [match] Match
        [top] Rangliste
        [stats] Statistik
        [learn] Sprache lernen
        [review] Wiederholen
        [mywords] Meine Wörter
        [homework] Hausaufgaben
        [teach] Unterrichten
        [list] Neue Liste
        [lists] Meine Listen
        [class] Neue Klasse
        [classes] Meine Klassen
        [report] Bericht
        [settings] Einstellungen
       *[help] Hilfe
    }
learn = Welche Sprache möchtest du lernen? Nach jedem Wort sage ich dir, was es bedeutet.
learning = Die Sprache deiner Wörter ist jetzt: { $language }. Wähle für den Anfang in den Einstellungen die Stufe A1.
teach = Erstelle eine Wortliste und gib sie einer Klasse als Übung oder Test auf. Das Korrigieren übernehme ich.

## Settings. A value can be typed as it is shown here.

setting = { $name ->
        [pack] Wörter
        [lang] Ich spreche
        [topic] Thema
        [level] Stufe
        [length] Länge
        [misses] Erlaubte Fehler
        [drawing] Bild
        [remind] Erinnerung
        [timezone] Zeitzone
        [seed] Reihenfolge
       *[challenges] Rätsel
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] In welcher Sprache sollen die Wörter sein?
        [lang] Welche Sprache soll ich sprechen?
        [level] A1, A2 und B1 sind zum Sprachenlernen, mit A1 geht es los. Bei „fies“ weiche ich deinen Versuchen aus.
        [remind] Wann soll ich dich erinnern? Eine andere Uhrzeit schreibst du so: /remind 18:30
        [timezone] Wähle eine oder sag mir, wie spät es bei dir ist: /timezone 14:30
        [seed] /seed 7 bringt jedes Mal dieselben Wörter, aber keine Punkte.
       *[other] Wähle aus.
    }
value = { $name ->
        [classic] klassisch
        [easy] leicht
        [normal] normal
        [hard] schwer
        [evil] fies
        [a1] A1
        [a2] A2
        [b1] B1
        [gallows] Galgen
        [snowman] Schneemann
        [flower] Blume
        [now] um diese Zeit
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
bad-reminder = Schreib eine Uhrzeit wie 19:00 oder „off“ zum Ausschalten.
your-clock = Bei dir müsste es jetzt { $time } Uhr sein. Wenn nicht, ändere das mit /timezone.
bad-timezone = Diese Zeitzone kenne ich nicht. Nenn mir deine Uhrzeit (/timezone 14:30) oder eine große Stadt in deiner Nähe.
no-topics = Diese Wörter haben keine Themen. Mit /pack wählst du andere.
no-such-words = Kein Wort passt zugleich zu Länge, Thema und Stufe. Stell erst eine der anderen Einstellungen auf „beliebig“.
filter-cleared = Hier passt kein Wort zu Länge, Thema und Stufe, also habe ich sie zurückgesetzt.
seed-random = Die Wörter kommen jetzt in zufälliger Reihenfolge.
from-next-word = Das gilt ab dem nächsten Wort.
from-tomorrow = Für dein Wort des Tages gilt das ab morgen.

## Groups and rankings

admins-only = Das dürfen hier nur Admins.
admin-unknown = Ich konnte nicht prüfen, wer Admin ist. Bitte versuch es noch einmal.
not-yours-to-give-up = Andere raten noch mit. Aufgeben dürfen nur Admins, nach fünf Minuten ohne Zug dann alle.
abandoned = Hier hat länger niemand geraten, also dürfen alle mit /giveup aufgeben.
wait = Daneben: Warte { $seconds } s oder lass erst jemand anderen raten.
sit-out = Du hast deinen Anteil an Fehlern für dieses Wort verbraucht. Lass die anderen raten oder warte, bis { $seconds } s lang niemand rät.
win-streak = Siege in Folge: { $streak } (Rekord: { $best }).
points = Punkte: { $points }.
top-week = Diese Woche
top-all-time = Insgesamt
top-both = Diese Woche und insgesamt
top-line = { $rank }. { $name } – { $points }
top-empty = Noch keine Punkte.
top-reset-ask = Die Ranglisten dieser Gruppe löschen? Das lässt sich nicht rückgängig machen.
top-reset = Die Ranglisten starten wieder bei null.
greeting = Hallo! Ich spiele { $game } mit der ganzen Gruppe. Ratet zusammen ein Wort oder tretet in einem Match gegeneinander an.
here-only = Ab jetzt spiele ich nur in diesem Gruppenthema. /here off macht das rückgängig.
here-off = Ich spiele wieder in allen Gruppenthemen.
other-topic = Ich spiele in einem anderen Thema dieser Gruppe.
bench-usage = Antworte mit /bench auf eine Nachricht der Person, die einen Tag aussetzen soll.
benched = { $name } setzt einen Tag aus. Antworte der Person mit /bench off, um das aufzuheben.
unbenched = { $name } darf wieder mitspielen.
you-are-benched = Ein Admin lässt dich einen Tag aussetzen.
table-how = Spiel es im privaten Chat und trag dann hier dein Ergebnis ein. Nichts verraten!
table-daily = Ich schicke die Tagestabelle jeden Tag um { $time } Uhr. /daily off schaltet das aus.
table-off = Ich schicke die Tagestabelle nicht mehr von selbst.
table-play-first = Spiel erst das Wort dieses Tages zu Ende: Tippe auf „Spielen“.
table-added = Dein Ergebnis steht in der Tabelle.
key-add-result = Mich eintragen

## Matches

match-usage = Probier /match 10 race 60s teams. Möglich sind 2 bis 30 Wörter; Rennen (race), Reihum (turns) oder Gemeinsam (together); und 15s bis 300s pro Wort.
style = { $name ->
        [turns] Reihum
        [together] Gemeinsam
       *[race] Rennen
    }
style-help = { $name ->
        [turns] Ihr ratet abwechselnd auf einem Spielfeld. Wer trifft, bleibt dran.
        [together] Ein Spielfeld, und alle dürfen raten. Jeder aufgedeckte Buchstabe bringt einen Punkt.
       *[race] Alle bekommen dasselbe Wort, aber deine Buchstaben siehst nur du. Wer die wenigsten Fehler macht, gewinnt.
    }
match-summary = 🏁 { $style }: { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }, { $pace }
match-time = je { $seconds } s
match-turn-time = 20 s pro Zug
match-host = { $name } leitet das Match, mit Wörtern aus „{ $list }“.
lobby-empty = Tippe auf „Mitmachen“. Du kannst auch später einsteigen: Rate einfach mit.
lobby-players = Dabei: { $names }
and-more = und { $count } weitere
key-seconds = { $seconds } s
key-teams = Teams
key-my-board = Mein Spielfeld
key-rematch = Revanche
team = { $number ->
        [0] 🦊 Füchse
       *[other] 🦉 Eulen
    }
joined-match = Du bist dabei!
joined-team = Du bist dabei! Dein Team: { $team }
lobby-gone = Dieses Match ist nicht mehr offen. Mit /match erstellst du ein neues.
lobby-is-open = Weiter unten wird ein neues Match vorbereitet. Mach dort mit!
lobby-not-yours = Das Match ändern darf nur, wer es erstellt hat oder Admin ist.
host-only = Nur { $name } kann mit dieser Liste ein Match starten.
host-cannot-play = Du leitest das Match, also kannst du nicht mitspielen.
needs-a-player = Erst muss jemand mitmachen.
word-in-play = Andere raten gerade ein Wort. Spielt es erst zu Ende oder lasst einen Admin starten.
match-is-on = Es läuft ein Match. Rate einen Buchstaben, dann bist du dabei!
match-anonymous = Mitspielen kannst du nur unter deinem eigenen Namen.
match-no-hints = Im Match gibt es keine Tipps. Die Umschreibung kommt von selbst.
match-no-giving-up = Im Match kann man kein Wort aufgeben. /stop beendet das Match.
not-yours-to-stop = Das Match beenden darf nur, wer es erstellt hat oder Admin ist.
time-left = ⏱ Noch { $seconds } s
time-up = Die Zeit ist um – das Wort war { $word }.
word-was = Das Wort war { $word }.
next-word-soon = Gleich kommt das nächste Wort …
turn = Am Zug: { $name }
not-your-turn = Warte, bis du dran bist: Gerade rät { $name }.
turn-missed = Für { $name } ist die Zeit abgelaufen.
turn-dropped = { $name } setzt bis zum nächsten Antippen aus.
race-how = Tippe auf die Buchstaben. Nur du siehst, was du findest.
race-by-keys = Tippe beim Rennen auf die Buchstaben. Schreiben würde das Wort verraten.
race-finished = ✅ Geschafft: { $names }
race-running = 🏃 Noch am Raten: { $names }
race-out = ❌ Keine Versuche mehr: { $names }
race-won = Erraten! +{ $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
race-lost = Du hast keine Versuche mehr. Warte auf das nächste Wort.
your-board = Dein Spielfeld:
match-stopped = Das Match wurde beendet.
match-deserted = Niemand rät mehr, also ist das Match vorbei.
winner = 🏆 Sieg für { $name }
no-winner = Diesmal hat niemand gewonnen.
won-on-time = Bei gleicher Punktzahl gewinnt, wer schneller war.

## The daily word

daily = Das Wort des Tages ({ $date })
daily-no-hints = Beim Wort des Tages gibt es keine Tipps.
daily-done = Du hast das Wort von heute schon gespielt. Das nächste kommt spätestens in { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }.
daily-streak = Tagesserie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } (Rekord: { $best }).
daily-share = { $game }: das Wort des Tages vom { $date } ({ $language })
daily-found = ✅ Gelöst { $misses ->
        [0] ohne Fehler
        [one] mit { $misses } Fehler
       *[other] mit { $misses } Fehlern
    }
daily-not-found = ❌ Nicht gelöst
daily-share-streak = 🔥 Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
daily-share-link = Probier es auch: { $link }
free-day-earned = Sieben Tage in Folge! Du darfst jetzt einen Tag auslassen, ohne dass deine Serie reißt.
free-days = Tage, die du auslassen darfst, ohne dass deine Serie reißt: { $days }
key-share = Teilen
key-remind-me = Täglich erinnern
reminder = Zeit für ein Wort?
reminder-streak = Bleib dran: Deine Serie läuft seit { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }!
reminder-off = /remind off schaltet die Erinnerungen aus.
reminder-last = Das ist meine letzte Erinnerung. Mit /remind schaltest du sie wieder ein.

## Statistics and badges

chart = Wörter des Tages nach Fehlerzahl:
words-known = Wörter zum Wiederholen: { $known } gelernt, { $learning } noch zu lernen.
badges = Abzeichen: { $count } von { $all }
badges-next = Versuch als Nächstes:
badge-earned = Neues Abzeichen! { $badge }
badge = { $name ->
        [first] 🐣 Erstes Wort: Errate ein Wort
        [flawless] 💎 Makellos: Gewinne ohne Fehler und ohne Hilfe
        [close] 😅 Das war knapp: Gewinne mit dem letzten Versuch
        [long] 🦒 Langes Wort: Errate ohne Hilfe ein Wort ab 10 Buchstaben
        [leap] 🔮 Gedankenlesen: Nenne ein Wort, das noch halb verdeckt ist
        [sharper] 🤖 Schlaukopf: Schlag den Computer
        [evil] 😈 Gezähmt: Gewinne auf der Stufe „fies“
        [five] 🔥 Es läuft: 5 Siege in Folge
        [twenty] 🚀 Nicht zu stoppen: 20 Siege in Folge
        [hundred] 💯 Volle Hundert: Errate 100 Wörter
        [week] 📅 Ganze Woche: eine Serie von 7 Tagen
        [month] 🏆 Ganzer Monat: eine Serie von 30 Tagen
        [languages] 🌍 Weltreise: Gewinne in 3 Sprachen
        [rival] 🤺 Rätselprofi: Löse ein Rätsel von Freunden
       *[known] 🌳 Fest verwurzelt: Wiederhole ein Wort, bis es sitzt
    }

## Challenges and inline games

challenge-friend = Schick diesen Link an jemanden, der raten soll:
challenge-group = Oder spielt es in einer Gruppe:
challenge-ask =
    Welches Wort sollen die anderen raten? Gern mit Umschreibung:
    Otter - schwimmt in Flüssen
challenge-word = Dein Wort ist { $word }.
challenge-invitation = Errätst du mein Wort?
challenged-back = Jetzt hat { $name } ein Rätsel für dich!
challenge-sent = Ich habe es an { $name } geschickt.
rivals = Du { $yours } : { $theirs } { $name }
key-challenge-back = Gegenrätsel
key-accept = Spielen
too-many-challenges = Mehr als { $limit } Rätsel am Tag gehen nicht. Versuch es morgen wieder.
word-refused = Dieses Wort geht nicht: { $reason }.
clue-too-long = Eine Umschreibung hat höchstens { $limit } Zeichen.
clue-has-link = Eine Umschreibung darf keine Links oder Erwähnungen enthalten.
link-dead = Dieser Link funktioniert nicht mehr. Frag nach einem neuen.
setter-cannot-play = Das Wort ist von dir, also kannst du nicht mitraten.
challenges-are-off = Die Admins dieser Gruppe haben Rätsel ausgeschaltet.
challenge-played = Dieses Rätsel wurde hier schon geöffnet.
set-by = Das Wort kommt von { $name }.
set-by-and-told = { $name } hat das Wort ausgesucht und erfährt das Ergebnis.
challenge-won = { $name } hat dein Wort { $word } erraten, mit { $misses ->
        [one] { $misses } Fehler
       *[other] { $misses } Fehlern
    }.
challenge-lost = { $name } hat dein Wort { $word } nicht erraten.
challenge-lost-group = Eine Gruppe hat dein Wort { $word } nicht erraten.
inline-random = { $game } mit einem zufälligen Wort
inline-own = Lass sie raten: { $word }
inline-expired = Dieses Spiel ist abgelaufen. Schick ein neues.

## Guess my word: the bot guesses

guessme-start = Denk dir ein Wort aus ({ $language }), und ich errate es!
guessme-length = Wie viele Buchstaben hat es?
guessme-guess = Ich rate: { $letter }
guessme-how = Tippe auf jede Stelle mit diesem Buchstaben, dann auf „Fertig“.
guessme-answered = Diese Antwort habe ich schon.
guessme-won = Ich hab’s: { $word }
guessme-lost = Du gewinnst! Ich habe keine Versuche mehr.
guessme-ask = Was war dein Wort?
guessme-fair = { $word }! Gut gespielt.
guessme-other-length = Hm, { $word } hat { $letters } Buchstaben, du hast aber { $said } gesagt.
guessme-not-there = Hm, du hast gesagt, dass { $letter } vorkommt, aber { $word } hat kein { $letter }.
guessme-is-there = Hm, das passt nicht zu deiner Antwort bei { $letter }. In { $word } steht es an Stelle { $places }.
key-done = Fertig
key-not-in-it = Kommt nicht vor
key-undo = Rückgängig
key-again = Noch einmal

## Word lists: reading them

list-usage =
    Schick mir deine Wörter, eins pro Zeile und jedes mit einer Umschreibung:

    Otter - schwimmt in Flüssen
    heiße Schokolade - warm und süß

    Oder schick eine Datei: .txt, .csv, .tsv oder .xlsx.
file-wrong-type = Ich lese Wortlisten in den Formaten .txt, .csv, .tsv und .xlsx. Bitte speichere die Datei in einem davon.
file-too-big = Das ist größer als die erlaubten { $limit } MiB.
file-too-many-words = Die Liste hat mehr als die erlaubten { $thousands }.000 Wörter. Bitte teile sie auf.
file-not-utf8 = Ich kann die Kodierung der Datei nicht lesen. Bitte speichere sie als UTF-8 (in Excel: „CSV UTF-8“).
file-unpacks-too-big = In dieser Arbeitsmappe steckt viel mehr, als eine Wortliste braucht. Bitte kopiere die Wörter in eine neue.
file-not-a-workbook = Ich kann das nicht als Arbeitsmappe (.xlsx) öffnen. Bitte speichere es noch einmal als .xlsx ohne Passwort oder als CSV.
file-not-a-list = Das sieht nach Daten eines Programms aus, nicht nach einer Wortliste. Bitte schick pro Zeile ein Wort mit seiner Umschreibung.
file-not-fetched = Ich konnte die Datei nicht herunterladen. Bitte schick sie noch einmal.
file-dropped = Ich konnte diese Datei nicht zu Ende lesen. Kopiere die Wörter bitte in eine neue oder schick sie als Text.
no-such-column = Spalte { $column } gibt es nicht: Die Liste hat nur { $columns }.
too-many-lists = Du hast das Limit von { $limit ->
        [one] { $limit } Liste
       *[other] { $limit } Listen
    } erreicht. Lösche erst eine unter /lists.
lists-too-big = Deine Listen wären zusammen größer als die erlaubten { $limit } MiB. Lösche erst eine unter /lists.
list-empty = Ich habe darin kein Wort zum Spielen gefunden. Versuchst du es noch einmal?
skipped = Zeile { $line } ({ $text }) übersprungen: { $reason }. { $advice }
joined = Zeile { $line } ({ $text }) wiederholt Zeile { $first }, also habe ich beide zusammengelegt.
skipped-many = Übersprungene Zeilen insgesamt: { $count }.
unread-columns = Ich habe eine Spalte für das Wort und eine für die Umschreibung genommen. Du kannst andere wählen.
unread-sheets = Ich habe nur ein Blatt der Arbeitsmappe gelesen.
clues-first = Die Umschreibungen stehen wohl vorn, also habe ich die Wörter aus der nächsten Spalte genommen.
no-alphabet = Für die erste Spalte habe ich kein Alphabet, also nehme ich sie für die Umschreibungen.
maybe-swapped = Die Wörter sehen aus wie Umschreibungen. Wenn es welche sind, tippe auf „Tauschen“.
reason-heading = das sieht aus wie eine Überschrift
reason-no-word = da steht kein Wort
reason-too-short = ein Wort braucht mindestens 2 Buchstaben
reason-too-long = ein Wort hat höchstens { $limit } Buchstaben
reason-no-key = „{ $character }“ gehört nicht zum Alphabet
reason-clue-too-long = eine Umschreibung hat höchstens { $limit } Zeichen
advice-heading = Falls es ein Wort ist, füge es mit einer Umschreibung hinzu.
advice-fill = Trag eins ein oder wähle eine andere Spalte.
advice-character = Nimm das Zeichen heraus oder wechsle das Alphabet.
advice-mend = Ändere das und füge das Wort noch einmal hinzu.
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
results-dropped-many = Mindestens { $count } Ergebnisse deiner Schüler würden verloren gehen.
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

## Word lists: keeping them

list-summary = { $list }: { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
list-link = Alle mit diesem Link können die Liste üben:
no-lists = Du hast noch keine Listen.
your-lists = Deine Listen:
list-gone = Diese Liste gibt es nicht mehr.
list-add = Schick die Wörter, die zu „{ $list }“ dazukommen sollen, als Nachricht oder Datei.
list-add-played = Diese Liste wurde schon gespielt, und neue Wörter zählen auch in den Hausaufgaben. Mach für eine neue Woche eine neue Liste.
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
key-delete = Löschen
key-remove = Entfernen
key-more = Mehr
key-back = Zurück
key-cancel = Abbrechen

## Classes: the teacher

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

## Reports

report-pupil = { $name }: { $right }/{ $count } auf Anhieb
report-so-far = bisher { $done } erledigt
report-joined = { $said } (dabei seit { $date })
report-not-started = Nicht angefangen: { $names }
report-late = Verspätet: { $names }
report-left = Ausgetreten: { $count }
report-most-missed = Am häufigsten falsch, am besten noch einmal durchnehmen:
report-word = • { $word } – falsch bei { $missed } von { $tried }
report-cut = Der Rest steht in den Dateien zum Bericht.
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
       *[seen] Zuletzt aktiv
    }
work-status = { $name ->
        [new] nicht angefangen
        [begun] nicht fertig
        [late] verspätet
       *[done] erledigt
    }
mark-right = richtig
mark-helped = mit Fehlern oder Tipp
mark-wrong = falsch

## Classes: the pupil

list-invitation = { $owner } lädt dich ein, die Liste „{ $list }“ zu spielen ({ $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }).
class-invitation = { $owner } lädt dich in die Klasse „{ $class }“ ein.
will-be-seen = Wenn du mitmachst, sind dein Name und deine Ergebnisse dort für { $teachers } sichtbar, sonst nichts.
key-join = Mitmachen
list-joined = Du machst jetzt bei „{ $list }“ mit. Mit /stop machst du Pause, dein Fortschritt bleibt.
class-joined = Du bist jetzt in der Klasse „{ $class }“! Deine Hausaufgaben bekommst du hier.
class-full = Diese Klasse ist voll: Sie hat schon { $limit } Schüler.
key-leave = Klasse verlassen
leave-choose = Welche möchtest du verlassen? Die Lehrkraft sieht deine Ergebnisse dann nicht mehr.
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
test-intro = Das ist ein Test. Schreib jedes Wort einmal und achte auf Akzente und Umlaute. Die Lösungen siehst du am Ende.
test-intro-lenient = Das ist ein Test. Schreib jedes Wort einmal; Akzente zählen nicht. Die Lösungen siehst du am Ende.
test-done = Das war das letzte Wort!
test-score = Du hast { $right } von { $count } richtig.
answer-wrong = ❌ { $word } (deine Antwort: { $typed })
stopped = Angehalten. Öffne es wieder, um an derselben Stelle weiterzumachen.
nothing-to-stop = Es gibt nichts anzuhalten. /giveup beendet ein Wort.

## Review

review-due = { $count ->
        [one] { $count } Wort wartet
       *[other] { $count } Wörter warten
    } auf die Wiederholung.
review-word = Wiederholung. Mit /stop hörst du auf.
review-empty = Wörter, die du nicht errätst oder schwer findest, kommen hier wieder.
review-next = Das nächste ist { $when } dran.
review-passed = Es kommt { $when } wieder.
review-failed = Es kommt gleich wieder.
review-done = Für den Moment hast du alles wiederholt.
in-hours = in { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
in-days = in { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }
type-the-word = Schreib das ganze Wort: { $letters ->
        [one] { $letters } Buchstabe
       *[other] { $letters } Buchstaben
    }, ein Versuch.
whole-word = Schreib das ganze Wort. Deinen Versuch hast du noch.
one-try-no-hints = Hier gibt es keine Tipps: Schreib das Wort.
wrong-answer = { $typed } ist es nicht – das Wort war { $word }.
key-skip = Überspringen
my-words = Deine Wörter: { $new } neu, { $learning } in Arbeit, { $known } gelernt. Tippe auf eins, um es zu entfernen.
word-new = 🌱 { $word } – neu
word-learning = 🌿 { $word } – in Arbeit
word-known = 🌳 { $word } – gelernt
removed = Entfernt.
key-previous = Vorherige

## Privacy

privacy =
    Was ich speichere und wie lange:
    • Einstellungen, Spielstand und laufende Spiele jedes Chats; deine Telegram-ID, deinen Namen und deine Punkte in Gruppen; deine Listen, Klassen, Wörter zum Wiederholen und Spielstände gegen Freunde: bis du sie löschst.
    • Spielzüge: 14 Tage. In Gruppen gezeigte Ergebnisse beim Wort des Tages: 8 Tage.
    • Ergebnisse von Schülern: 12 Monate. Nur ihre Lehrkräfte sehen sie.
    • Rätsel: 90 Tage. Deine zuletzt geschickte Datei: 1 Tag. Wörter, die du mit @ und meinem Namen für ein Spiel in einem anderen Chat eingibst: 1 Tag, oder 90 Tage, sobald es gespielt wird.
    Andere Nachrichten in Gruppen speichere ich nie. /forget löscht sofort alle deine Daten; für ältere Sicherungskopien ist zuständig, wer diesen Bot betreibt.
forget-ask = Alle deine Daten löschen? Deine Spiele, deine Punkte in allen Gruppen, Listen, Klassen und Ergebnisse sind dann für immer weg.
forget-not-yours = Dieser Button ist für die Person, die gefragt hat. Mit /forget bekommst du deinen eigenen.
forget-anonymous = Schick /forget unter deinem eigenen Namen oder im privaten Chat mit mir.
forgotten = Erledigt. Alle deine Daten sind gelöscht.
bug = Die ID dieses Spiels ist { $id }. Schick sie an die Person, die diesen Bot betreibt, und schreib dazu, was schiefging. Die Spielzüge bleiben 14 Tage gespeichert.
bug-no-game = Es gibt noch kein Spiel, das du melden könntest.
