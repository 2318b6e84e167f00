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
console-commands = Das geht jederzeit: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Errate das Wort Buchstabe für Buchstabe; nach { $misses ->
        [one] { $misses } Fehler
       *[other] { $misses } Fehlern
    } ist das Spiel verloren.
keys-playing = Buchstabe: raten   ?: Tipp   !: Umschreibung   Enter: aufgeben   Esc: beenden
keys-over = Enter: nächstes Wort   Esc: beenden
keys-finished = Das war das letzte Wort. Enter: Spielstand ansehen
keys-again = Drück noch einmal Enter, um aufzugeben.
named = { $name }: { $sentence }
out-of-guesses = Keine Versuche mehr – das Wort war { $word }.
word-topic = Thema: { $topic }
word-of = Wort { $number }/{ $count }
word-language = Sprache: { $language }
asked-for-clue = { $name } hat nach der Umschreibung gefragt.
hint-revealed = Tipp: { $letter } kommt vor.
hint-likeliest = Tipp: Versuch es mit { $letter }.
hint-last = Es fehlt nur noch ein Buchstabe. Den schaffst du selbst!
small-talk = Nichts passiert! Probier einen Buchstaben oder das ganze Wort.
cannot-be = { $word } passt nicht zu den bisherigen Buchstaben. Das zählt nicht als Fehler.
solver-beaten = Du hast den Computer geschlagen!
points-earned = +{ $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } (insgesamt { $total })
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
       *[number] Zahlwort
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
already-running = Du rätst schon ein Wort: /new
finish-first = Spiel erst dieses Wort zu Ende und versuch es dann noch einmal.
set-aside = Dein Wort wartet auf dich.
is-aside = Das Wort ist wieder dran, wenn dieses hier vorbei ist.
back-to-word = Zurück zu deinem Wort.
stopped = Angehalten. Öffne es wieder, um an derselben Stelle weiterzumachen.
nothing-to-stop = Es gibt nichts anzuhalten. /giveup beendet ein Wort.
type-the-word = Schreib das ganze Wort: { $letters ->
        [one] { $letters } Buchstabe
       *[other] { $letters } Buchstaben
    }, ein Versuch.
whole-word = Schreib das ganze Wort. Deinen Versuch hast du noch.
one-try-no-hints = Hier gibt es keine Tipps: Schreib das Wort.
wrong-answer = { $typed } ist es nicht – das Wort war { $word }.
key-skip = Überspringen
told-blank = Lücke
told-blanks = { $count } Lücken
told-space = Leerzeichen
told-hyphen = Bindestrich
