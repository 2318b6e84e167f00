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
        [here] nur in diesem Gruppenthema spielen
        [bench] jemanden einen Tag aussetzen lassen
        [privacy] was ich speichere
        [forget] alle deine Daten löschen
        [bug] die Spiel-ID, um ein Problem zu melden
       *[help] so wird gespielt
    }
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
        [learn] Lernen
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
teach = Erstelle eine Wortliste und gib sie einer Klasse als Übung oder Test auf. Das Korrigieren übernehme ich.
setting-pack = Wörter
setting-pack-prompt = In welcher Sprache sollen die Wörter sein?
setting-pack-help = die Sprache der Wörter
setting-lang = Ich spreche
setting-lang-prompt = Welche Sprache soll ich sprechen?
setting-lang-help = die Sprache, die ich spreche
setting-topic = Thema
setting-topic-prompt = Wähle aus.
setting-topic-help = Wörter zu einem Thema
setting-level = Stufe
setting-level-prompt = A1, A2 und B1 sind zum Sprachenlernen, mit A1 geht es los. Bei „fies“ weiche ich deinen Versuchen aus.
setting-level-help = leichtere oder schwerere Wörter
setting-length = Länge
setting-length-prompt = Wähle aus.
setting-length-help = die Länge der Wörter
setting-misses = Erlaubte Fehler
setting-misses-prompt = Wähle aus.
setting-misses-help = wie viele Fehler erlaubt sind
setting-drawing = Bild
setting-drawing-prompt = Wähle eins. „Kein Bild“ ist für Screenreader.
setting-drawing-help = das Bild ändern
setting-remind = Erinnerung
setting-remind-prompt = Wann soll ich dich erinnern? Eine andere Uhrzeit schreibst du so: 18:30
setting-remind-help = eine tägliche Erinnerung
setting-timezone = Zeitzone
setting-timezone-prompt = Wähle eine oder sag mir, wie spät es bei dir ist: /timezone 14:30
setting-timezone-help = wann dein Tag beginnt
setting-seed = Reihenfolge
setting-seed-prompt = /seed 7 bringt jedes Mal dieselben Wörter, aber keine Punkte.
setting-seed-help = dieselben Wörter in derselben Reihenfolge
setting-challenges = Rätsel
setting-challenges-prompt = Wähle aus.
setting-challenges-help = Rätsel erlauben oder verbieten
setting-is = { $setting }: { $value }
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
        [none] kein Bild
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
        [talk] Sprechen
        [movement] Bewegung
        [money] Geld
        [numbers] Zahlen
        [colors] Farben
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
and-more = und { $count } weitere
key-delete = Löschen
key-remove = Entfernen
key-more = Mehr
key-back = Zurück
key-cancel = Abbrechen
removed = Entfernt.
key-previous = Vorherige
