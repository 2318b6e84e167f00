admins-only = Hemen, administratzaileek bakarrik egin dezakete hori.
admin-unknown = Ezin izan dut egiaztatu nor diren administratzaileak. Saiatu berriro.
not-yours-to-give-up = Beste batzuk hitz honekin ari dira. Administratzaile batek eman dezake amore; bost minutuz inork jokatzen ez badu, edonork.
abandoned = Hitz hau geldirik dago aspalditik; beraz, edonork erabil dezake /giveup.
wait = Huts egin duzu: itxaron { $seconds } s.
sit-out = Utzi besteei, edo itxaron { $seconds } s.
win-streak = Garaipenak jarraian: { $streak } (errekorra: { $best }).
points = Puntuak: { $points }.
top-week = Aste honetan
top-all-time = Hasieratik
top-both = Aste honetan eta hasieratik
top-line = { $rank }. { $name } – { $points }
top-empty = Oraindik ez dago punturik.
top-reset-ask = Talde honetako sailkapenak ezabatu nahi dituzu? Ezin da desegin.
top-reset = Sailkapenak hutsetik hasten dira berriro.
greeting = Kaixo! { $game } jokoan aritzen naiz talde osoarekin. Probatu hitz bat denon artean, edo egin lehiaketa bat, ea nork irabazten duen.
here-only = Hemendik aurrera, hari honetan bakarrik jolastuko dut. Desegiteko, /here off.
here-off = Hari guztietan jolasten dut berriro.
other-topic = Talde honetako beste hari batean jolasten dut.
bench-usage = Norbait egun batez jolastu gabe uzteko, erantzun haren mezu bati /bench idatzita.
benched = { $name } egun batez jolastu gabe geratuko da. Desegiteko, erantzun haren mezu bati /bench off idatzita.
unbenched = { $name } berriro sar daiteke jokoan.
you-are-benched = Administratzaile batek egun batez ez jolasteko eskatu dizu.
table-daily = Eguneko emaitzen taula egunero bidaliko dut, ordu honetan: { $time }. Gelditzeko, /daily off.
table-off = Ez dut gehiago eguneko emaitzen taula nire kabuz bidaliko.
key-add-result = Gehitu emaitza
match-usage = Probatu /match 10 race 60s teams. Aukerak: 2-30 hitz; lasterketa (race), txandaka (turns), elkarrekin (together) edo azaldu (explain); eta 15s-300s hitz bakoitzeko.
style = { $name ->
        [turns] Txandaka
        [together] Elkarrekin
        [explain] Azaldu
       *[race] Lasterketa
    }
style-help = { $name ->
        [turns] Txandaka, taula berean. Asmatzen baduzu, zure txandak jarraitzen du.
        [together] Taula bakarra, eta edonor saia daiteke. Agerian uzten duzun letra bakoitza puntu bat da.
        [explain] Txandaka, batek hitz bat azaltzen du txatean, eta besteek asmatu egiten dute.
       *[race] Denek hitz bera dute, eta zuk bakarrik ikusten dituzu zure letrak. Huts gutxien egiten dituenak irabazten du.
    }
match-summary = 🏁 { $style }: { $count ->
        [one] hitz bat
       *[other] { $count } hitz
    }, { $pace }
match-time = { $seconds } s hitz bakoitzeko
match-turn-time = 20 s txanda bakoitzeko
match-host = { $name } da antolatzailea, «{ $list }» zerrendako hitzekin.
lobby-empty = Jolasteko, sakatu «Sartu». Geroago ere sar zaitezke, letra bat probatuta.
lobby-players = Jokalariak: { $names }
key-seconds = { $seconds } s
key-teams = Taldeka
key-my-board = Nire taula
key-rematch = Errebantxa
team = { $number ->
        [0] 🦊 Azeriak
       *[other] 🦉 Hontzak
    }
joined-match = Barruan zaude!
joined-team = Barruan zaude! Zure taldea: { $team }
lobby-gone = Lehiaketa hori jada ez dago irekita. Berri bat prestatzeko, /match.
lobby-is-open = Lehiaketa berri bat prestatzen ari dira behean. Sartu horretan!
lobby-not-yours = Lehiaketa prestatu duenak edo administratzaile batek bakarrik alda dezake.
host-only = { $name } da zerrenda honekin lehiaketa has dezakeen bakarra.
host-cannot-play = Zu zara antolatzailea; beraz, ezin duzu jokatu.
needs-a-player = Lehenik, norbaitek sartu behar du.
word-in-play = Beste batzuk hitz batekin ari dira. Amaitu hura lehenik, edo eskatu administratzaile bati lehiaketa hasteko.
match-is-on = Lehiaketa bat martxan dago. Probatu letra bat sartzeko!
match-anonymous = Jolasteko, sartu zure izenean.
match-no-hints = Lehiaketetan ez dago aholkurik. Pista berez agertzen da.
match-no-giving-up = Lehiaketako hitzetan ezin da amore eman. Lehiaketa amaitzeko, /stop.
not-yours-to-stop = Lehiaketa prestatu duenak edo administratzaile batek bakarrik geldi dezake.
time-left = ⏱ { $seconds } s falta
time-up = Denbora amaitu da. Hitza { $word } zen.
word-was = Hitza { $word } zen.
next-word-soon = Badator hurrengo hitza…
turn = Txanda: { $name }
not-your-turn = { $name } ari da orain.
turn-dropped = { $name } kanpoan dago, berriro sakatu arte.
race-how = Sakatu letrak. Zuk bakarrik ikusten duzu zer aurkitu duzun.
race-by-keys = Lasterketan, sakatu letrak. Idatziz gero, besteek hitza jakingo lukete.
race-finished = ✅ Amaituta: { $names }
race-running = 🏃 Jokoan: { $names }
race-out = ❌ Saiakerarik gabe: { $names }
race-won = Asmatu duzu! +{ $points } puntu
race-lost = Saiakerarik ez.
your-board = Zure taula:
match-stopped = Lehiaketa gelditu da.
match-deserted = Inor ez da jokatzen ari; beraz, lehiaketa amaitu da.
winner = 🏆 Irabazlea: { $name }
no-winner = Oraingoan ez dago irabazlerik.
won-on-time = Puntu berdinekin, azkarrenak irabazten du.
for-anonymous-admins = { $why } Anonimoa zara? Idatzi { $command }
key-leave-match = Irten
left-match = Lehiaketatik irten zara.
not-in-match = Ez zaude lehiaketa honetan.
start-not-yet = Jende gehiago sar daiteke oraindik. Sortzaileak edo admin batek orain has dezake; besteek, { $seconds } s barru.
stop-vote = { $name }: lehiaketa gelditzearen alde. Botoak: { $votes }. Ados bazaude, bidali /stop.
turn-next = Hurrengoa: { $name }
explainer = Azaltzailea: { $name }
key-my-word = Nire hitza
my-word =
    Zure hitza: { $word }
    Azaldu txatean, hitza esan gabe.
    { $meaning }
not-your-word = { $name } ari da azaltzen. Asmatu!
explainer-cannot-guess = Zuk azaldu. Sakatu Nire hitza.
explain-no-hints = Hemen ez dago laguntzarik. Galdetu azaltzaileari!
race-double = Asmatu pista agertu aurretik, eta puntuak bikoiztu.
team-words = { $count ->
        [one] hitz { $count }
       *[other] { $count } hitz
    }
won-by-best-player = Hitz kopuru berarekin, jokalari onenak dituen taldeak irabazten du.
evening-wins = Gaurko garaipenak: { $wins }
host-results = Lehiaketaren emaitzak, { $list } zerrendarekin:
host-player = { $name }: { $found }/{ $count } asmatuta, { $points ->
        [one] puntu { $points }
       *[other] { $points } puntu
    }
host-most-missed = Gehien huts egindakoak:
host-word = • { $word } - asmatu dutenak: { $found }/{ $count }, hutsak: { $misses }
