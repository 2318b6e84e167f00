admins-only = Das dürfen hier nur Admins.
admin-unknown = Ich konnte nicht prüfen, wer Admin ist. Bitte versuch es noch einmal.
not-yours-to-give-up = Andere raten noch mit. Aufgeben dürfen nur Admins, nach fünf Minuten ohne Zug dann alle.
abandoned = Hier hat länger niemand geraten, also dürfen alle mit /giveup aufgeben.
wait = Daneben: Warte { $seconds } s.
sit-out = Lass die anderen ran oder warte { $seconds } s.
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
table-daily = Ich schicke die Tagestabelle jeden Tag um { $time } Uhr. /daily off schaltet das aus.
table-off = Ich schicke die Tagestabelle nicht mehr von selbst.
key-add-result = Mich eintragen
match-usage = Probier /match 10 race 60s teams. Möglich sind 2 bis 30 Wörter; Rennen (race), Reihum (turns), Gemeinsam (together) oder Erklären (explain); und 15s bis 300s pro Wort.
style = { $name ->
        [turns] Reihum
        [together] Gemeinsam
        [explain] Erklären
       *[race] Rennen
    }
style-help = { $name ->
        [turns] Ihr ratet abwechselnd auf einem Spielfeld. Wer trifft, bleibt dran.
        [together] Ein Spielfeld, und alle dürfen raten. Jeder aufgedeckte Buchstabe bringt einen Punkt.
        [explain] Ihr erklärt abwechselnd ein Wort im Chat, und die anderen raten es.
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
not-your-turn = { $name } ist dran.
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
race-lost = Keine Versuche mehr.
your-board = Dein Spielfeld:
match-stopped = Das Match wurde beendet.
match-deserted = Niemand rät mehr, also ist das Match vorbei.
winner = 🏆 Sieg für { $name }
no-winner = Diesmal hat niemand gewonnen.
won-on-time = Bei gleicher Punktzahl gewinnt, wer schneller war.
for-anonymous-admins = { $why } Anonymer Admin? Schreib { $command }
key-leave-match = Aussteigen
left-match = Du bist ausgestiegen.
not-in-match = Du spielst hier nicht mit.
start-not-yet = Vielleicht kommt noch jemand. Wer das Match angelegt hat, oder ein Admin, kann jetzt starten, alle anderen in { $seconds } s.
stop-vote = { $name } möchte das Match beenden. Stimmen bisher: { $votes }. Schick /stop, wenn du auch dafür bist.
turn-next = Danach: { $name }
explainer = Es erklärt: { $name }
key-my-word = Mein Wort
my-word =
    Dein Wort: { $word }
    Erklär es im Chat, ohne es zu nennen.
    { $meaning }
not-your-word = { $name } erklärt. Du rätst!
explainer-cannot-guess = Du erklärst. Tipp auf Mein Wort.
explain-no-hints = Hier gibt es keine Tipps. Frag, wer gerade erklärt!
race-double = Wer vor der Umschreibung löst, bekommt doppelte Punkte.
team-words = { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
won-by-best-player = Bei gleich vielen Wörtern gewinnt das Team mit den besten Einzelergebnissen.
evening-wins = Siege heute: { $wins }
host-results = So lief das Match mit { $list }:
host-player = { $name }: { $found }/{ $count } erraten, { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
host-most-missed = Am häufigsten verfehlt:
host-word = • { $word } - von { $found } der { $count } erraten, { $misses } Fehler
