# Model-written from en.ftl.

## The game

opening = { $letters } letrako hitza.
hit = Bai, { $letter } letra { $times ->
        [one] behin
       *[other] { $times } aldiz
    } ageri da.
miss = Ez dago { $letter } letrarik.
wrong-word = Ez da { $word }.
repeated = Hau probatu duzu lehendik: { $letter }.
wrong-length = Hitzak { $letters } letra ditu; saiakera hori ez da hutsa.
not-a-guess = Idatzi letra bat ({ $first }-{ $last }), hitz osoa edo ?.
won = Asmatu duzu: { $word }, { $misses ->
        [0] hutsik egin gabe
        [one] huts bat eginda
       *[other] { $misses } huts eginda
    }.
hanged = Partida galdu duzu. Hitza { $word } zen.
gave-up = Amore eman duzu. Hitza { $word } zen.
hint-one = Zerrendako hitz bakarra izan daiteke.
hint-many = Zerrendako { $count } hitz izan daitezke oraindik. Hitz gehienetan dauden letrak: { $letters }.
score = Irabaziak: { $won }, galduak: { $lost }.
seed-set = Hitzak { $seed } zenbakiko ordenan datoz orain.
bad-seed = Idatzi 0 eta 999999999 arteko zenbaki bat.
cancelled = Bertan behera utzi da.
label-word = Hitza:
label-missed = hutsak:
label-lives = geratzen diren hutsak:
none-missed = bat ere ez

## The console

console-title = == { $game } ==
name-hangman = Urkatua
name-gentle = Asmatu Hitza
console-greeting = Asmatu hitza letraz letra; { $misses ->
        [one] huts bat
       *[other] { $misses } huts
    } eginez gero, partida galduko duzu.
console-menu = 1) hitz berria  2) hitzen ordena  3) markagailua  4) irten
console-bad-choice = Aukeratu 1 eta 4 arteko zenbaki bat.
console-bye = Agur.
prompt-choice = aukera>
prompt-seed = ordenaren zenbakia (0-999999999)>
prompt-guess = letra, hitz osoa, ? aholkua jasotzeko, edo ezer ez amore emateko>

## The console, beyond the classic game

console-commands = Edozein unetan: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Asmatu hitza letraz letra; { $misses ->
        [one] huts bat
       *[other] { $misses } huts
    } eginez gero, partida galduko duzu.
keys-playing = letra: probatu   ?: aholkua   !: pista   Enter: amore eman   Esc: irten
keys-over = Enter: hurrengo hitza   Esc: irten
keys-finished = Hori zen azken hitza. Enter: ikusi markagailua
keys-again = Sakatu Enter berriro amore emateko.

## The board

named = { $name }: { $sentence }
out-of-guesses = Saiakerak amaitu dira. Hitza { $word } zen.
word-topic = Gaia: { $topic }
word-of = Hitza: { $number }/{ $count }
word-language = Hizkuntza: { $language }
asked-for-clue = { $name } jokalariak pista eskatu du.
hint-revealed = Aholkua: { $letter } letra dauka.
hint-likeliest = Aholkua: { $letter } da aukera gehien dituen letra.
hint-last = Letra bakarra falta da. Hori zuretzat!
small-talk = Lasai, ez da ezer gertatu! Probatu letra bat edo hitz osoa.
cannot-be = { $word } ez dator bat orain arteko letrekin; beraz, ez da hutsa.
other-form = Hitz beraren beste forma bat da; beraz, ez da hutsa. Saiatu berriro.
solver-beaten = Ordenagailuari irabazi diozu: hark { $misses ->
        [one] huts bat egiten du
       *[other] { $misses } huts egiten ditu
    } hitz honetan.
solver-matched = Ordenagailuak bezain ondo egin duzu.
solver-better = Ordenagailuak { $misses ->
        [0] hutsik egin gabe
        [one] huts bat eginda
       *[other] { $misses } huts eginda
    } asmatzen du.
points-earned = +{ $points } puntu (guztira: { $total })
points-had-help = Aholku edo pista baten ondoren ez dago punturik.
points-none = Hitz honek ez du punturik ematen.
points-shared = Puntuak: { $gains }
clue = Pista: { $clue }
no-clue = Hitz honek ez du pistarik.
meaning = Esanahia: { $clue }
part-of-speech = { $name ->
        [noun] izena
        [verb] aditza
        [adjective] adjektiboa
        [adverb] adberbioa
        [pronoun] izenordaina
        [preposition] preposizioa
        [conjunction] juntagailua
        [number] zenbatzailea
       *[phrase] esapidea
    }
evil = Maila maltzurra: hitza aldatzen ibiltzen naiz, zure saiakerei ihes egiteko.
evil-no-clue = Maila maltzurrean ez dago pistarik: oraindik ez dut hitzik aukeratu.
key-clue = Pista
key-hint = Aholkua (letra)
key-give-up = Amore eman
key-next = Hurrengo hitza
tap-again = Sakatu berriro amore emateko.
old-game = Partida hori amaitu da.
old-key = Botoi hori jada ez dabil.
no-game = Ez dago hitzik jokoan. Berri bat nahi duzu?
already-running = Baduzu hitz bat jokoan. Ikusteko, bidali /new.
finish-first = Lehenik, amaitu hitz hau. Gero, saiatu berriro.
set-aside = Zure hitza zain geratuko da.
is-aside = Hitz hori zain dago, hau amaitu arte.
back-to-word = Itzul gaitezen zure hitzera.

## Commands

welcome =
    Ongi etorri { $game } jokora! Aurkitu hitza: sakatu letra bat, edo idatzi.
    Menuan dituzu eguneko hitza, lagunekin jolasteko jokoak eta gehiago.
welcome-group =
    Ongi etorri { $game } jokora! Denok hitz bera asmatu behar duzue.
    Sakatu letra bat, edo erantzun taularen mezuari.
help =
    Asmatu hitza saiakerak amaitu baino lehen. Sakatu letra bat, edo idatzi letra bat edo hitz osoa.
    Idatzi @{ $bot } beste edozein txatetan, han jolasteko.
help-group =
    Asmatu hitza denon artean. Sakatu letra bat, edo erantzun taularen mezuari.
    Agerian uzten duzun letra bakoitzak puntu bat ematen du, hitza osatzeak beste 2, eta huts bakoitzak bat kentzen du. Aholkua edo pista eskatzen baduzu, hitzak ez dizu punturik emango.
help-line = /{ $name } - { $description }
help-more = Gainerakoak ikusteko, /help all.
unknown-command = Ez dut komando hori ezagutzen. Probatu /menu edo /help.
private-only = Hori nirekiko txat pribatuan egin daiteke: @{ $bot }
groups-only = Hori taldeetan egin daiteke.
flooded = Poliki-poliki! Denari erantzun diodanean, berriro egingo dizut kasu.
failed = Barkatu, zerbaitek huts egin du, eta hori ez da kontatu. Saiatu berriro.
chat-restarted = Barkatu, ezin izan dut irakurri txat honetan gordetako partida. Markagailua eta ezarpenak hutsetik hasten dira.
command = { $name ->
        [menu] dena leku batean
        [new] hurrengo hitza
        [play] itzuli ohiko hitzetara
        [guess] probatu letra bat edo hitza
        [hint] aholkua: letra bat
        [clue] hitzaren esanahia
        [giveup] amore eman eta ikusi hitza
        [stop] irten uneko jokotik
        [daily] eguneko hitza
        [challenge] jarri hitz bat lagun bati
        [guessme] nik asmatuko dut zure hitza
        [match] hainbat hitzeko lehiaketa
        [score] garaipenak eta porrotak
        [top] puntuak eta sailkapenak
        [stats] zure emaitzak eta dominak
        [learn] ikasi beste hizkuntza bat
        [review] landu zail egiten zaizkizun hitzak
        [mywords] errepasoko zure hitzak
        [homework] zure etxeko lanak
        [teach] irakasleentzat
        [list] sortu hitz-zerrenda bat
        [lists] zure hitz-zerrendak
        [class] sortu ikasgela bat
        [classes] zure ikasgelak
        [report] zure ikasleen aurrerapena
        [settings] ezarpen guztiak
        [pack] hitzen hizkuntza
        [lang] nire hizkuntza
        [topic] gai bateko hitzak
        [level] hitz errazagoak edo zailagoak
        [length] hitzen luzera
        [misses] zenbat huts egin daitezkeen
        [drawing] aldatu marrazkia
        [remind] eguneroko abisua
        [timezone] noiz hasten den zure eguna
        [seed] hitz berak ordena berean
        [challenges] baimendu edo debekatu erronkak
        [here] jolastu hari honetan bakarrik
        [bench] utzi norbait egun batez jolastu gabe
        [privacy] zer gordetzen dudan
        [forget] ezabatu zure datu guztiak
        [bug] partidaren kodea, akatsen berri emateko
       *[help] nola jolastu
    }

## The menu

menu = Zer egin nahi duzu?
key-command = { $name ->
        [menu] Menua
        [new] Hitz berria
        [play] Jolastu
        [daily] Eguneko hitza
        [challenge] Erronka
        [guessme] Asmatu nirea
        [match] Lehiaketa
        [top] Sailkapena
        [stats] Estatistikak
        [learn] Ikasi hizkuntzak
        [review] Errepasoa
        [mywords] Nire hitzak
        [homework] Etxeko lanak
        [teach] Irakatsi
        [list] Zerrenda berria
        [lists] Nire zerrendak
        [class] Ikasgela berria
        [classes] Nire ikasgelak
        [report] Txostena
        [settings] Ezarpenak
       *[help] Laguntza
    }
learn = Zer hizkuntza ikasi nahi duzu? Hitz bakoitzaren ondoren, zer esan nahi duen esango dizut.
learning = Zure hitzen hizkuntza orain: { $language }. Hasiberrientzako hitzak nahi badituzu, aukeratu A1 maila ezarpenetan.
teach = Sortu hitz-zerrenda bat, eta eman ikasgela bati, ariketa edo azterketa gisa. Nik zuzenduko dizut.

## Settings. A value can be typed as it is shown here.

setting = { $name ->
        [pack] Hitzak
        [lang] Nire hizkuntza
        [topic] Gaia
        [level] Maila
        [length] Luzera
        [misses] Hutsen muga
        [drawing] Marrazkia
        [remind] Abisua
        [timezone] Ordu-zona
        [seed] Hitzen ordena
       *[challenges] Erronkak
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] Zer hizkuntzatan nahi dituzu hitzak?
        [lang] Zer hizkuntzatan hitz egingo dizut?
        [level] A1, A2 eta B1 hizkuntza ikasten ari direnentzat dira; A1 da lehena. Maila maltzurrean, zure saiakerei ihes egiten diet.
        [remind] Noiz abisatuko dizut? Beste ordu bat nahi baduzu, idatzi: /remind 18:30
        [timezone] Aukeratu bat, edo esadazu zer ordu duzun: /timezone 14:30
        [seed] /seed 7 bidalita, beti hitz berak ateratzen dira, eta ez dago punturik.
       *[other] Aukeratu bat.
    }
value = { $name ->
        [classic] klasikoa
        [easy] erraza
        [normal] arrunta
        [hard] zaila
        [evil] maltzurra
        [a1] A1
        [a2] A2
        [b1] B1
        [gallows] urkamendia
        [snowman] elur-panpina
        [flower] lorea
        [now] ordu honetan
        [random] ausazkoa
        [fixed] finkoa
        [on] bai
        [off] ez
        [animals] animaliak
        [plants] landareak
        [nature] natura
        [body] gorputza
        [health] osasuna
        [food] janaria
        [home] etxea
        [clothes] arropa
        [tools] tresnak
        [city] hiria
        [travel] bidaiak
        [people] jendea
        [jobs] lanbideak
        [school] eskola
        [sport] kirola
        [arts] artea
        [science] zientzia
        [time] denbora
        [feelings] sentimenduak
        [actions] ekintzak
        [qualities] ezaugarriak
       *[any] edozein
    }
one-of = Aukeratu hauetako bat: { $values }.
bad-misses = Idatzi { $least } eta { $most } arteko zenbaki bat.
bad-reminder = Idatzi ordu bat (adibidez, 19:00) edo «off» (kentzeko).
your-clock = Uste dut ordu hau duzula orain: { $time }. Hala ez bada, aldatu /timezone erabiliz.
bad-timezone = Ez dut hori ezagutzen. Esadazu zer ordu duzun (/timezone 14:30), edo zure inguruko hiri handi bat.
no-topics = Hitz hauek ez dute gairik. Aukeratu beste batzuk /pack erabiliz.
no-such-words = Ez dago luzera, gai eta maila horiek dituen hitzik. Lehenik, jarri «edozein» beste ezarpenetako batean.
filter-cleared = Hemen ez dago zure luzera, gaia eta maila dituen hitzik; beraz, hasieran bezala utzi ditut.
seed-random = Hitzak ausazko ordenan datoz orain.
from-next-word = Hurrengo hitzetik aurrera aplikatuko da.
from-tomorrow = Eguneko hitzari bihartik aurrera aplikatuko zaio.

## Groups and rankings

admins-only = Hemen, administratzaileek bakarrik egin dezakete hori.
admin-unknown = Ezin izan dut egiaztatu nor diren administratzaileak. Saiatu berriro.
not-yours-to-give-up = Beste batzuk hitz honekin ari dira. Administratzaile batek eman dezake amore; bost minutuz inork jokatzen ez badu, edonork.
abandoned = Hitz hau geldirik dago aspalditik; beraz, edonork erabil dezake /giveup.
wait = Huts egin duzu: itxaron { $seconds } s, edo utzi beste norbaiti saiatzen.
sit-out = Hitz honetan zegozkizun hutsak agortu dituzu. Utzi besteei saiatzen, edo itxaron { $seconds } segundoz inork jokatu gabe.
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
table-how = Jolastu txat pribatuan, eta gero gehitu zure emaitza hemen. Ez esan hitza!
table-daily = Eguneko emaitzen taula egunero bidaliko dut, ordu honetan: { $time }. Gelditzeko, /daily off.
table-off = Ez dut gehiago eguneko emaitzen taula nire kabuz bidaliko.
table-play-first = Lehenik, amaitu egun horretako hitza: sakatu «Jolastu».
table-added = Zure emaitza taulan dago.
key-add-result = Gehitu emaitza

## Matches

match-usage = Probatu /match 10 race 60s teams. Aukerak: 2-30 hitz; lasterketa (race), txandaka (turns) edo elkarrekin (together); eta 15s-300s hitz bakoitzeko.
style = { $name ->
        [turns] Txandaka
        [together] Elkarrekin
       *[race] Lasterketa
    }
style-help = { $name ->
        [turns] Txandaka, taula berean. Asmatzen baduzu, zure txandak jarraitzen du.
        [together] Taula bakarra, eta edonor saia daiteke. Agerian uzten duzun letra bakoitza puntu bat da.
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
and-more = eta beste { $count ->
        [one] bat
       *[other] { $count }
    }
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
not-your-turn = Itxaron zure txandari: { $name } ari da orain.
turn-missed = { $name } denborarik gabe geratu da.
turn-dropped = { $name } kanpoan dago, berriro sakatu arte.
race-how = Sakatu letrak. Zuk bakarrik ikusten duzu zer aurkitu duzun.
race-by-keys = Lasterketan, sakatu letrak. Idatziz gero, besteek hitza jakingo lukete.
race-finished = ✅ Amaituta: { $names }
race-running = 🏃 Jokoan: { $names }
race-out = ❌ Saiakerarik gabe: { $names }
race-won = Asmatu duzu! +{ $points } puntu
race-lost = Saiakerarik gabe geratu zara. Itxaron hurrengo hitzari.
your-board = Zure taula:
match-stopped = Lehiaketa gelditu da.
match-deserted = Inor ez da jokatzen ari; beraz, lehiaketa amaitu da.
winner = 🏆 Irabazlea: { $name }
no-winner = Oraingoan ez dago irabazlerik.
won-on-time = Puntu berdinekin, azkarrenak irabazten du.

## The daily word

daily = Eguneko hitza ({ $date })
daily-no-hints = Eguneko hitzak ez du aholkurik.
daily-done = Gaurko hitza jokatu duzu. Hurrengoa { $hours ->
        [one] ordubete
       *[other] { $hours } ordu
    } barru iritsiko da, beranduenez.
daily-streak = Eguneroko bolada: { $days ->
        [one] egun bat
       *[other] { $days } egun
    } (errekorra: { $best }).
daily-share = { $game }: eguneko hitza, { $date } ({ $language })
daily-found = ✅ Asmatuta, { $misses ->
        [0] hutsik egin gabe
        [one] huts bat eginda
       *[other] { $misses } huts eginda
    }
daily-not-found = ❌ Asmatu gabe
daily-share-streak = 🔥 Bolada: { $days ->
        [one] egun bat
       *[other] { $days } egun
    }
daily-share-link = Probatu zuk ere: { $link }
free-day-earned = Zazpi jarraian! Orain, egun batean jokatu ez arren, ez duzu bolada galduko.
free-days = Bolada galdu gabe har ditzakezun atseden-egunak: { $days }
key-share = Partekatu
key-remind-me = Abisatu egunero
reminder = Hitz bat asmatzeko gogorik?
reminder-streak = Eutsi { $days ->
        [one] egun bateko
       *[other] { $days } eguneko
    } boladari!
reminder-off = Abisuak kentzeko, /remind off.
reminder-last = Hau da nire azken abisua. Berriro jasotzeko, /remind.

## Statistics and badges

chart = Eguneko hitzak, huts kopuruaren arabera:
words-known = Errepasoko hitzak: { $known } ikasita, { $learning } ikasteko.
badges = Dominak: { $count }/{ $all }
badges-next = Saiatu hauekin:
badge-earned = Domina berria! { $badge }
badge = { $name ->
        [first] 🐣 Lehen hitza: asmatu hitz bat
        [flawless] 💎 Bikain: irabazi hutsik eta laguntzarik gabe
        [close] 😅 Ozta-ozta: irabazi azken saiakeran
        [long] 🦒 Hitz luzea: asmatu 10 letrako edo gehiagoko hitz bat, laguntzarik gabe
        [leap] 🔮 Igarlea: asmatu hitz bat erdia ezkutuan dagoela
        [sharper] 🤖 Buruargia: irabazi ordenagailuari
        [evil] 😈 Hezitzailea: irabazi maila maltzurrean
        [five] 🔥 Bolada onean: 5 garaipen jarraian
        [twenty] 🚀 Geldiezina: 20 garaipen jarraian
        [hundred] 💯 Ehunekoa: asmatu 100 hitz
        [week] 📅 Aste osoa: 7 eguneko bolada
        [month] 🏆 Hilabete osoa: 30 eguneko bolada
        [languages] 🌍 Bidaiaria: irabazi 3 hizkuntzatan
        [rival] 🤺 Aurkaria: asmatu lagun baten hitza
       *[known] 🌳 Errotuta: errepasatu hitz bat ikasi arte
    }

## Challenges and inline games

challenge-friend = Bidali esteka hau lagun bati:
challenge-group = Edo jolastu talde batean:
challenge-ask =
    Zer hitz asmatu behar du zure lagunak? Nahi baduzu, gehitu pista bat:
    igaraba - ibaietan igeri egiten du
challenge-word = Zure hitza { $word } da.
challenge-invitation = Asmatuko duzu nire hitza?
challenged-back = { $name } jokalariak erronka itzuli dizu!
challenge-sent = { $name } jokalariari bidali diot.
rivals = Zu { $yours } : { $theirs } { $name }
key-challenge-back = Itzuli erronka
key-accept = Jolastu
too-many-challenges = Eguneko { $limit } erronkako mugara iritsi zara. Saiatu bihar berriro.
word-refused = Hitz horrekin ezin da jolastu: { $reason }.
clue-too-long = Pista batek gehienez { $limit } karaktere izan ditzake.
clue-has-link = Pistak ezin du estekarik edo aipamenik izan.
link-dead = Esteka hori jada ez dabil. Eskatu berri bat.
setter-cannot-play = Hitz hau zuk jarri duzu; beraz, ezin duzu jokatu.
challenges-are-off = Talde honetako administratzaileek erronkak desaktibatu dituzte.
challenge-played = Erronka hau lehendik ireki da hemen.
set-by = Hitza jarri duena: { $name }.
set-by-and-told = Hitza jarri duena: { $name }. Emaitzaren berri emango diot.
challenge-won = { $name } jokalariak zure hitza ({ $word }) asmatu du, { $misses ->
        [0] hutsik egin gabe
        [one] huts bat eginda
       *[other] { $misses } huts eginda
    }.
challenge-lost = { $name } jokalariak ez du zure hitza ({ $word }) asmatu.
challenge-lost-group = Talde batek ez du zure hitza ({ $word }) asmatu.
inline-random = Jolastu { $game } jokoan ausazko hitz batekin
inline-own = Asma dezatela: { $word }
inline-expired = Partida hau iraungi da. Bidali berri bat.

## Guess my word: the bot guesses

guessme-start = Pentsatu hitz bat ({ $language }), eta nik asmatuko dut!
guessme-length = Zenbat letra ditu?
guessme-guess = Nire saiakera: { $letter }
guessme-how = Sakatu letra hori dagoen leku guztiak, eta gero «Eginda».
guessme-answered = Erantzun hori badut lehendik.
guessme-won = Asmatu dut: { $word }
guessme-lost = Irabazi duzu! Saiakerarik gabe geratu naiz.
guessme-ask = Zein zen zure hitza?
guessme-fair = { $word }! Ederki jokatu duzu.
guessme-other-length = Hara, { $word } hitzak { $letters ->
        [one] letra bat du
       *[other] { $letters } letra ditu
    }, eta zuk { $said } esan duzu.
guessme-not-there = Hara, { $letter } letra duela esan duzu, baina { $word } hitzak ez du.
guessme-is-there = Hara, hori ez dator bat { $letter } letrari buruz erantzun duzunarekin. Letraren lekuak { $word } hitzean: { $places }.
key-done = Eginda
key-not-in-it = Ez dago
key-undo = Desegin
key-again = Jolastu berriro

## Word lists: reading them

list-usage =
    Bidali zure hitzak, lerro bakoitzean bat, bakoitza bere pistarekin:

    igaraba - ibaietan igeri egiten du
    laranja zukua - freskoa eta gozoa

    Edo bidali .txt, .csv, .tsv edo .xlsx fitxategi bat.
file-wrong-type = Hitz-zerrendak .txt, .csv, .tsv eta .xlsx fitxategietatik irakurtzen ditut. Gorde formatu horietako batean.
file-too-big = Horrek muga gainditzen du ({ $limit } MiB).
file-too-many-words = Zerrenda horrek { $thousands }.000 hitzeko muga gainditzen du. Zatitu, mesedez.
file-not-utf8 = Ezin dut fitxategi horren kodeketa irakurri. Gorde UTF-8 gisa (Excel programan: «CSV UTF-8»).
file-unpacks-too-big = Lan-liburu hori handiegia da hitz-zerrenda baterako. Kopiatu hitzak berri batera.
file-not-a-workbook = Ezin dut hori .xlsx lan-liburu gisa ireki. Gorde berriro .xlsx gisa, pasahitzik gabe, edo CSV gisa.
file-not-a-list = Programa baten datuak dirudite, ez hitz-zerrenda bat. Bidali hitz bat eta haren pista lerro bakoitzean.
file-not-fetched = Ezin izan dut fitxategi hori deskargatu. Bidali berriro.
file-dropped = Ezin izan dut fitxategi hori osorik irakurri. Kopiatu hitzak fitxategi berri batera, edo bidali testu gisa.
no-such-column = Ez dago { $column }. zutaberik: zerrendak { $columns ->
        [one] bakarra du
       *[other] { $columns } ditu
    }.
too-many-lists = Zerrenden mugara iritsi zara ({ $limit }). Lehenik, ezabatu bat /lists erabiliz.
lists-too-big = Zure zerrendek, guztira, muga gaindituko lukete ({ $limit } MiB). Lehenik, ezabatu bat /lists erabiliz.
list-empty = Ez dut jolasteko hitzik aurkitu hor. Berriro saiatuko zara?
skipped = { $line }. lerroa ({ $text }) baztertu dut: { $reason }. { $advice }
joined = { $line }. lerroak ({ $text }) { $first }. lerroa errepikatzen du; beraz, elkartu egin ditut.
skipped-many = Baztertutako lerroak, guztira: { $count }.
unread-columns = Zutabe bat erabili dut hitzerako, eta beste bat pistarako. Beste batzuk aukera ditzakezu.
unread-sheets = Lan-liburuko orri bakarra irakurri dut.
clues-first = Badirudi pistak lehenengo daudela; beraz, hitzak hurrengo zutabetik hartu ditut.
no-alphabet = Ez dut lehen zutaberako alfabetorik; beraz, pistak hortik hartu ditut.
maybe-swapped = Hitzek pistak dirudite. Hala badira, trukatu.
reason-heading = izenburua dirudi
reason-no-word = ez du hitzik
reason-too-short = hitz batek gutxienez 2 letra behar ditu
reason-too-long = hitz batek gehienez { $limit } letra izan ditzake
reason-no-key = «{ $character }» ez dago alfabetoan
reason-clue-too-long = pista batek gehienez { $limit } karaktere izan ditzake
advice-heading = Hitza bada, gehitu pista batekin.
advice-fill = Bete ezazu, edo aukeratu beste zutabe bat.
advice-character = Kendu hori, edo aldatu alfabetoa.
advice-mend = Aldatu eta gehitu berriro.
entry-legend = 🔤 asmatu beharreko hitza   💡 haren pista
list-alphabet = Alfabetoa: { $alphabet }
choose-columns = Sakatu hitzen zutabea ezkerrean, eta pistena eskuinean.
choose-alphabet = Zer alfabeto izango dute botoiek?
draft-gone = Aurrebista hori zaharkituta dago. Aldatu zerrenda /lists erabiliz, edo bidali berriro.
draft-no-words = Horrela ez litzateke jolasteko hitzik geratuko.
replace-ask = «{ $list }» zerrendak { $count ->
        [one] hitz bat izango luke
       *[other] { $count } hitz izango lituzke
    }, eta oraingoetatik { $dropped ->
        [one] bat galduko luke
       *[other] { $dropped } galduko lituzke
    }. Ordeztu nahi dituzu?
results-dropped = Zure ikasleen { $count ->
        [one] emaitza bat galduko litzateke
       *[other] { $count } emaitza galduko lirateke
    }.
results-dropped-many = Zure ikasleen { $count } emaitza galduko lirateke, gutxienez.
key-swap = Trukatu
key-columns = Zutabeak
key-keep-first-row = Gorde 1. lerroa
key-drop-first-row = Kendu 1. lerroa
key-alphabet = Alfabetoa
key-confirm-replace = Ordeztu
key-edit-list = Editatu zerrenda
key-from-topic = Erabili gai bat
pack-topics = Aukeratu gai bat. Hitzen hizkuntza: { $language }. Aldatzeko, /pack.
pack-levels = Aukeratu maila bat. Maila horretako hitz ohikoenak hartuko ditut, { $count } gehienez.

## Word lists: keeping them

list-summary = { $list }: { $count ->
        [one] hitz bat
       *[other] { $count } hitz
    }
list-link = Esteka hau duen edonork landu dezake zerrenda:
no-lists = Oraindik ez duzu zerrendarik.
your-lists = Zure zerrendak:
list-gone = Zerrenda hori jada ez dago.
list-add = Bidali «{ $list }» zerrendari gehitu nahi dizkiozun hitzak, mezu batean edo fitxategi batean.
list-add-played = Ikasleek jolastu dute zerrenda honekin, eta hitz berriak haien etxeko lanetan ere sartuko dira. Aste berri baterako, egin zerrenda berri bat.
list-replace = Bidali «{ $list }» zerrendako hitz berriak, mezu batean edo fitxategi batean. Ezer kendu aurretik, galdetu egingo dizut.
list-in-group = «{ $list }» zerrendarekin lehiaketa bat antolatzeko, ireki esteka hau eta aukeratu zure taldea:
list-delete-ask = «{ $list }» zerrenda ({ $count ->
        [one] hitz bat
       *[other] { $count } hitz
    }) ezabatu nahi duzu, estekarekin batera? Ezin da desegin.
name-ask = Bidali izen berria. Oraingoa: «{ $name }».
deleted = «{ $name }» ezabatu da.
entries = { $list }, { $page }/{ $pages } orria. Sakatu hitz bat, zuzentzeko edo kentzeko.
entry-ask = Bidali behar bezala idatzita: hitza - pista
entry-repeated = { $word } zerrendan dago lehendik.
entry-drop-ask = { $word } hitza ezabatu nahi duzu?
entry-last = Zerrendako hitz bakarra da. Horren ordez, ezabatu zerrenda.
key-words = Hitzak
key-add = Gehitu hitzak
key-replace = Ordeztu hitzak
key-rename = Aldatu izena
key-export = Esportatu
key-assign = Agindu lana
key-in-group = Jolastu taldean
key-drawing = Marrazkia
key-revoke = Berritu esteka
key-pupils = Ikasleak
key-delete-list = Ezabatu zerrenda
key-delete = Ezabatu
key-remove = Kendu
key-more = Gehiago
key-back = Atzera
key-cancel = Utzi

## Classes: the teacher

class-name-ask = Zer izen du ikasgelak?
class-made = «{ $class }» prest dago. Bidali esteka hau zure ikasleei. Behin sartuta, etxeko lan guztiak hemen jasoko dituzte:
class-share = Sartu «{ $class }» ikasgelan, hitzen etxeko lanak jasotzeko.
class-summary = { $class }: { $count ->
        [one] ikasle bat
       *[other] { $count } ikasle
    }
class-link = Sartzeko esteka:
no-classes = Oraindik ez duzu ikasgelarik.
your-classes = Zure ikasgelak:
class-gone = Ikasgela hori jada ez dago.
too-many-classes = Ikasgelen mugara iritsi zara ({ $limit }). Lehenik, ezabatu bat /classes erabiliz.
class-drawing = Zure ikasleek marrazki hau ikusten dute: { $drawing }
class-delete-ask = «{ $class }» ikasgela ({ $count ->
        [one] ikasle bat
       *[other] { $count } ikasle
    }) ezabatu nahi duzu, etxeko lanekin batera? Ezin da desegin.
link-revoked = Esteka zaharra jada ez dabil. Lehendik sartutako ikasleek barruan jarraitzen dute. Hau da berria:
no-pupils = Oraindik ez da inor sartu.
pupils-choose = «{ $class }»: ikasleak. Sakatu bat, izena aldatzeko edo kentzeko.
pupil-page = { $name } ikasleak { $count ->
        [one] emaitza bat du
       *[other] { $count } emaitza ditu
    } hemen. Ikasle bat kenduz gero, haren emaitzak ezabatzen dira. Berriro sartu ahal izango da, esteka berritzen ez baduzu.
pupil-gone = Ikasle hori jada ez dago hemen.
teacher-link = Esteka hau irekitzen duenak «{ $class }» ikasgelan irakatsi ahal izango du zurekin, eta emaitzak ikusi. Ez eman ikasleei:
teacher-invitation = { $owner } erabiltzaileak «{ $class }» ikasgelan irakastera gonbidatu zaitu. Ikasleek zure izena ikusiko dute.
co-teachers = Beste irakasleak: { $names }
too-many-teachers = Ikasgela hori irakasle gonbidatuen mugara iritsi da ({ $limit }).
key-teachers = Irakasleak
key-drop-teachers = Kendu denak eta berritu esteka
key-delete-class = Ezabatu ikasgela
choose-list = Zein zerrenda?
assign-class = Zein ikasgelatarako da «{ $list }» zerrenda?
assign-kind =
    Ariketa jokoa bera da: hitzak behin eta berriz ateratzen dira, asmatu arte.
    Azterketan, hitz bakoitza behin idazten da.
work-kind = { $name ->
        [test] Azterketa
        [lenient] Azterketa, azentuak aukeran
       *[practice] Ariketa
    }
assign-deadline = Noizko egin behar da? Data bat ere idatz dezakezu; adibidez, { $date }.
bad-date = Idatzi hemendik urtebetera arteko data bat; adibidez, { $date }.
key-tomorrow = Bihar
key-in-a-week = Astebete barru
key-no-deadline = Eperik gabe
work-due = { $kind } (azken eguna: { $date })
assigned = «{ $list }» zerrenda «{ $class }» ikasgelari agindu diozu.
assigned-and-told = { $count ->
        [one] Ikasle bati
       *[other] { $count } ikasleri
    } abisatzen ari naiz.
assigned-to-nobody = Oraindik ez da inor sartu. Esteka hau irekitzean jasoko dute:
assigned-already = Oraintxe agindu duzu hori.
test-without-clues = Pistarik gabeko hitzak: { $count }. Azterketan ikasleek ezin dute jakin zein diren; beraz, gehitu pistak /lists erabiliz.
too-much-homework = Ikasgela hau etxeko lanen mugara iritsi da ({ $limit }). Lehenik, kendu zahar bat.
class-homework = «{ $class }» ikasgelako etxeko lanak:
work-delete-ask = «{ $title }» etxeko lana ezabatu nahi duzu? Zerrenda ez da ezabatuko.

## Reports

report-pupil = { $name }: { $right }/{ $count } lehen saiakeran
report-so-far = orain arte { $done } eginda
report-joined = { $said } (sartze-data: { $date })
report-not-started = Hasi gabe: { $names }
report-late = Berandu: { $names }
report-left = Alde egin duten ikasleak: { $count }
report-most-missed = Gehien huts egindakoak, berriro lantzeko:
report-word = • { $word } – huts egin duten ikasleak: { $missed }/{ $tried }
report-cut = Gainerakoa txostenaren fitxategietan dago.
report-dropped = Ezin izan dut txostena amaitu. Saiatu ikasgela edo zerrenda bakarrarekin: /report eta haren izena.
report-not-found = Ez dut izen hori duen ezer. Hauek dituzu: { $names }.
deadline-passed = Epea amaitu da.
gradebook-cut = lehen { $count } hitzak bakarrik ageri dira
report-column = { $name ->
        [list] Zerrenda
        [pupil] Ikaslea
        [words] Zerrendako hitzak
        [played] Jokatutako hitzak
        [solved] Asmatutako hitzak
        [lost] Galdutako partidak
        [misses] Hutsak
        [first] Lehen saiakeran zuzen
        [share] Emaitza
        [class] Ikasgela
        [kind] Mota
        [due] Azken eguna
        [status] Egoera
        [joined] Sartze-data
       *[seen] Azken jarduera
    }
work-status = { $name ->
        [new] hasi gabe
        [begun] amaitu gabe
        [late] berandu
       *[done] eginda
    }
mark-right = zuzen
mark-helped = hutsekin edo aholkuarekin
mark-wrong = oker

## Classes: the pupil

list-invitation = { $owner } erabiltzaileak «{ $list }» zerrendarekin jolastera gonbidatu zaitu ({ $count ->
        [one] hitz bat
       *[other] { $count } hitz
    }).
class-invitation = { $owner } erabiltzaileak «{ $class }» ikasgelara gonbidatu zaitu.
will-be-seen = Sartzen bazara, zure izena eta hango emaitzak ikusi ahal izango dira, eta beste ezer ez. Nork ikusiko dituen: { $teachers }.
key-join = Sartu
list-joined = «{ $list }» zerrendan sartu zara. Aurrerapena galdu gabe atseden hartzeko, /stop.
class-joined = «{ $class }» ikasgelan sartu zara! Etxeko lanak hona iritsiko zaizkizu.
class-full = Ikasgela hori beteta dago: { $limit } ikasle ditu.
key-leave = Utzi ikasgela bat
leave-choose = Zein utzi nahi duzu? Hango irakasleak ez ditu gehiago zure emaitzak ikusiko.
class-left = «{ $class }» utzi duzu.
your-homework = Zure etxeko lanak:
no-homework = Ez dago etxeko lanik.
work-line = • { $title }: { $terms }. Eginda: { $done }/{ $count }
work-set = Etxeko lan berria: { $title }, { $count ->
        [one] hitz bat
       *[other] { $count } hitz
    }.
work-reminder = Ez ahaztu etxeko lana: { $title }
key-start = Hasi
work-gone = Etxeko lan hori jada ez dago irekita.
practice-word = Zure ikasgelako zerrendako hitz bat. Atseden hartzeko, /stop.
practice-progress = Orain arte asmatuak: { $solved }/{ $count }.
practice-done = Zerrenda osoa asmatu duzu! Oso ondo.
test-intro = Hau azterketa bat da. Idatzi hitz bakoitza behin, azentu eta guzti. Erantzunak amaieran ikusiko dituzu.
test-intro-lenient = Hau azterketa bat da. Idatzi hitz bakoitza behin; azentuak ez dira kontuan hartzen. Erantzunak amaieran ikusiko dituzu.
test-done = Hori zen azken hitza!
test-score = Erantzun zuzenak: { $right }/{ $count }.
answer-wrong = ❌ { $word } (zuk idatzia: { $typed })
stopped = Geldituta. Ireki berriro, utzi zenuen tokitik jarraitzeko.
nothing-to-stop = Ez dago ezer gelditzeko. Hitz bat amaitzeko, /giveup.

## Review

review-due = { $count ->
        [one] Hitz bat duzu
       *[other] { $count } hitz dituzu
    } errepasatzeko.
review-word = Errepasoa. Irteteko, /stop.
review-empty = Asmatzen ez dituzun edo zail egiten zaizkizun hitzak hona itzuliko dira.
review-next = Hurrengoa { $when } egongo da prest.
review-passed = Hitza { $when } itzuliko da.
review-failed = Laster itzuliko da.
review-done = Oraingoz ez duzu ezer gehiago errepasatzeko.
in-hours = { $hours ->
        [one] ordubete
       *[other] { $hours } ordu
    } barru
in-days = { $days ->
        [one] egun bat
       *[other] { $days } egun
    } barru
type-the-word = Idatzi hitz osoa: { $letters ->
        [one] letra bat
       *[other] { $letters } letra
    }, saiakera bakarra.
whole-word = Idatzi hitz osoa. Oraindik ez duzu saiakera erabili.
one-try-no-hints = Hemen ez dago aholkurik: idatzi hitza.
wrong-answer = Ez da { $typed }. Hitza { $word } zen.
key-skip = Saltatu
my-words = Zure hitzak – berriak: { $new }, ikasten: { $learning }, ikasita: { $known }. Bat kentzeko, sakatu.
word-new = 🌱 { $word } – berria
word-learning = 🌿 { $word } – ikasten
word-known = 🌳 { $word } – ikasita
removed = Kenduta.
key-previous = Aurrekoa

## Privacy

privacy =
    Zer gordetzen dudan, eta noiz arte:
    • Txat bakoitzaren ezarpenak, markagailua eta jokoan dauden partidak; zure Telegram identifikatzailea, izena eta taldeetako puntuak; zure zerrendak, ikasgelak, errepasoko hitzak eta lagunen aurkako emaitzak: zuk ezabatu arte.
    • Jokaldiak: 14 egun. Taldeetan erakutsitako eguneko emaitzak: 8 egun.
    • Ikasleen emaitzak: 12 hilabete. Haien irakasleek bakarrik ikusten dituzte.
    • Erronkak: 90 egun. Bidali duzun azken fitxategia: egun bat. Beste txat batean jolasteko idatzitako hitzak: egun bat, edo 90 egun partida jokatuz gero.
    Taldeetako gainerako mezuak ez ditut inoiz gordetzen. /forget komandoak zure datu guztiak ezabatzen ditu berehala; lehenago egindako babeskopiak bot honen arduradunaren esku daude.
forget-ask = Zure datu guztiak ezabatu nahi dituzu? Zure partidak, talde guztietako puntuak, zerrendak, ikasgelak eta emaitzak betiko galduko dira.
forget-not-yours = Botoi hori eskatu duenarentzat da. Zurea lortzeko, bidali /forget.
forget-anonymous = Bidali /forget zure izenean, edo nirekiko txat pribatuan.
forgotten = Eginda. Zure datu guztiak ezabatu dira.
bug = Partida honen kodea: { $id }. Bidali bot honen arduradunari, eta azaldu zer gertatu den. Jokaldiak 14 egunez gordetzen dira.
bug-no-game = Oraindik ez dago partidarik, haren berri emateko.
