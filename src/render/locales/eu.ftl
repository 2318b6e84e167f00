# Model-written from en.ftl.

## The game

opening = { $letters } letrako hitza.
hit = Bai - { $letter } letra { $times ->
        [one] behin
       *[other] { $times } aldiz
    } ageri da.
miss = Ez dago { $letter } letrarik.
wrong-word = Ez da { $word }.
repeated = Hau probatu duzu lehendik: { $letter }.
wrong-length = Hitzak { $letters } letra ditu - saiakera hori ez da hutsa.
not-a-guess = Idatzi letra bat ({ $first }-{ $last }), hitz osoa edo ?.
won = Asmatu duzu: { $word }, { $misses ->
        [one] huts bat
       *[other] { $misses } huts
    } eginda.
hanged = Urkatuta - hitza { $word } zen.
gave-up = Amore eman duzu - hitza { $word } zen.
hint-one = Zerrendako hitz bakarra izan daiteke.
hint-many = Zerrendako { $count } hitz izan daitezke oraindik. Hitz gehienetan dauden letrak: { $letters }.
score = Irabaziak: { $won }, galduak: { $lost }.
seed-set = Hitzak hazi honetatik datoz orain: { $seed }.
bad-seed = Idatzi 0 eta 999999999 arteko zenbaki bat.
cancelled = Bertan behera utzi da.
label-word = Hitza:
label-missed = hutsak:
label-lives = geratzen diren hutsak:
none-missed = bat ere ez

## The console

console-title = == Urkatua ==
console-greeting = Asmatu hitza letraz letra; { $misses ->
        [one] huts bat
       *[other] { $misses } huts
    } eginez gero, urkatu egingo zaituzte.
console-menu = 1) hitz berria  2) hazia  3) markagailua  4) irten
console-bad-choice = Aukeratu 1 eta 4 arteko zenbaki bat.
console-bye = Agur.
prompt-choice = aukera>
prompt-seed = hazia (0-999999999)>
prompt-guess = letra, hitz osoa, ? aholkua jasotzeko, edo ezer ez amore emateko>

## The console, beyond the classic game

console-commands = Edozein unetan: /clue, /pack, /topic, /level, /length, /misses, /lang.
keys-playing = letra: probatu   ?: aholkua   !: pista   Enter: amore eman   Esc: irten
keys-over = Enter: hurrengo hitza   Esc: irten
keys-again = Sakatu Enter berriro amore emateko.

## The board

named = { $name }: { $sentence }
clue = Pista: { $clue }
no-clue = Hitz honek ez du pistarik.
translation = { $word } = { $translation }
meaning = Esanahia: { $clue }
solver = Hutsak: zuk { $yours }, ordenagailuak { $solver }.
evil = Maila maltzurra: ez dut hitzik aukeratu, eta ahal dudan bitartean ihes egingo dizut.
evil-no-clue = Maila maltzurrean ez dago pistarik: oraindik ez dago hitzik.
key-hint = Aholkua
key-give-up = Amore eman
key-next = Hurrengo hitza
key-new = Hitz berria
tap-again = Sakatu berriro amore emateko.
old-game = Partida hori amaitu da.
old-key = Botoi hori jada ez dabil.
no-game = Ez dago hitzik jokoan. Hasteko, bidali /new.
already-running = Badago hitz bat jokoan. Taula ikusteko, bidali /new.
finish-first = Lehenik, amaitu jokoan dagoen hitza edo bidali /giveup. Gero, saiatu berriro.
set-aside = Zure hitza zain geratu da. Gero itzuliko da.
is-aside = Hitz hori zure zain dago. Orain beste bat dago jokoan.
back-to-word = Itzul gaitezen zure hitzera.

## Commands

welcome =
    Ongi etorri Urkatua jokora! Sakatu letra bat, edo idatzi letra bat edo hitz osoa.
    Gainerakoa ikusteko, /help: bederatzi hizkuntza, eguneko hitza, erronkak eta hitz-zerrendak.
welcome-group =
    Ongi etorri Urkatua jokora! Denok hitz bera asmatu behar duzue.
    Sakatu letra bat, erantzun taulari edo erabili /guess. Gainerakoa ikusteko, /help.
help =
    Asmatu hitza marrazkia osatu baino lehen. Sakatu letra bat, edo idatzi letra bat edo hitz osoa; ? ikurrak aholku bat ematen dizu.
    Idatzi @{ $bot } beste edozein txatetan, han jolasteko.
help-group =
    Asmatu hitza denon artean. Sakatu letra bat, erantzun taulari edo erabili /guess.
    Agerian uzten duzun letra bakoitzak puntu bat ematen du, hitza osatzeak beste 2, eta huts bakoitzak bat kentzen du. Aholku edo pista baten ondoren, hitzak ez du punturik ematen.
help-line = /{ $name } - { $description }
unknown-command = Ez dut komando hori ezagutzen. Guztiak ikusteko, /help.
private-only = Hori nirekiko txat pribatuan egin daiteke: @{ $bot }
groups-only = Ezarpen hori taldeetarako da.
flooded = Erantzun gehiegi daude zain txat honetarako. Guztiak bidali arte ez diot kasurik egingo.
failed = Barkatu, zerbaitek huts egin dit, eta hori ez da kontatu. Saiatu berriro.
chat-restarted = Barkatu, ezin izan dut irakurri txat honetaz gordeta nuena: jokoa, markagailua eta ezarpenak hutsetik hasten dira.
command = { $name ->
        [new] hurrengo hitza
        [guess] probatu letra bat edo hitza
        [hint] aukera gehien dituzten letrak
        [clue] hitzaren esanahia
        [giveup] amore eman eta ikusi hitza
        [score] garaipenak eta porrotak
        [top] puntuak eta sailkapenak
        [daily] eguneko hitza
        [challenge] jarri hitz bat lagun bati
        [review] landu asmatu ez dituzun hitzak
        [list] sortu hitz-zerrenda ikasgela baterako
        [lists] kudeatu zure zerrendak
        [report] zure ikasleen aurrerapena
        [stop] irten zerrendatik edo errepasotik
        [settings] ezarpen guztiak
        [pack] hitzen hizkuntza
        [topic] gai bateko hitzak
        [level] erraza, arrunta, zaila edo maltzurra
        [length] hitzen luzera
        [misses] zenbat huts egin daitezkeen
        [lang] nire hizkuntza
        [timezone] noiz hasten den eguna
        [seed] hitzen ordena errepikagarria
        [challenges] baimendu edo debekatu erronkak
        [privacy] zer gordetzen den
        [forget] ezabatu zure datu guztiak
        [bug] partidaren kodea, akatsen berri emateko
       *[help] nola jolastu
    }

## Settings. Typed values such as "random" or "any" are the same in every language.

setting = { $name ->
        [pack] Hitzak
        [topic] Gaia
        [level] Maila
        [length] Luzera
        [misses] Hutsen muga
        [lang] Hizkuntza
        [timezone] Ordu-zona
        [seed] Hazia
       *[challenges] Erronkak
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] Aukeratu hitzen hizkuntza. Nirea aldatzeko, /lang.
        [lang] Aukeratu zer hizkuntzatan hitz egingo dudan. Hitzena aldatzeko, /pack.
        [level] Maila maltzurrean ez dut hitzik finkatzen, eta zure saiakerei ihes egiten diet.
        [timezone] Aukeratu bat, edo idatzi zurea: /timezone Paris edo /timezone +3.
        [seed] /seed 7 bidalita, hitzen ordena errepikagarria da, eta ez dago punturik. Hori amaitzeko, /seed random.
       *[other] Aukeratu bat.
    }
value = { $name ->
        [classic] klasikoa
        [easy] erraza
        [normal] arrunta
        [hard] zaila
        [evil] maltzurra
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
bad-timezone = Ez dut ordu-zona hori ezagutzen. Probatu hiri handi bat (adibidez, Europe/Madrid) edo -12 eta +14 arteko ordu-diferentzia bat.
no-topics = Hitz hauek ez dute gairik. Aukeratu beste batzuk /pack erabiliz.
no-such-words = Ez dago luzera, gai eta maila horiek batera dituen hitzik. Lehenik, jarri "any" (edozein) beste ezarpenetako batean.
filter-cleared = Hitz hauetan ez dago zure luzera eta gaia dituenik; beraz, biak "any" (edozein) dira berriro.
seed-random = Hitzak ausazko ordenan datoz orain.
from-next-word = Hurrengo hitzetik aurrera aplikatuko da.
from-tomorrow = Hurrengo egunetik aurrera aplikatuko da.

## Groups and rankings

admins-only = Administratzaileek bakarrik alda ditzakete talde honen ezarpenak.
admin-unknown = Ezin izan dut egiaztatu nor diren administratzaileak. Saiatu berriro.
not-yours-to-give-up = Hitza hasi duenak edo administratzaile batek bakarrik eman dezake amore. Bost minutuz inork jokatzen ez badu, edonork.
abandoned = Hitz hau geldirik dago aspalditik; beraz, edonork erabil dezake /giveup.
wait = Huts egin duzu: itxaron { $seconds } s, edo beste norbait saiatu arte.
win-streak = Garaipenak jarraian: { $streak } (errekorra: { $best }).
points = Puntuak: { $points }.
top-week = Aste honetan
top-all-time = Hasieratik
top-line = { $rank }. { $name } - { $points }
top-empty = Oraindik ez dago punturik.

## The daily word

daily = Eguneko hitza ({ $date }).
daily-no-hints = Eguneko hitzak ez du aholkurik.
daily-done = Gaurko hitza jokatu duzu. Hurrengoa { $hours ->
        [one] ordubete
       *[other] { $hours } ordu
    } barru iritsiko da, beranduenez.
daily-streak = Eguneroko bolada: { $days ->
        [one] egun bat
       *[other] { $days } egun
    } (errekorra: { $best }).
daily-share = Urkatua { $result } @{ $bot }

## Challenges and inline games

challenge-usage = Bidali zure hitza, nahi baduzu pista batekin: /challenge igaraba - ibaietan igeri egiten du
challenge-friend = Zure erronka prest dago. Lagun batentzat:
challenge-group = Talde batentzat:
too-many-challenges = Eguneko { $limit } erronkako mugara iritsi zara. Saiatu bihar berriro.
word-refused = Hitz horrekin ezin da jolastu: { $reason }. Alfabetoa aukeratzeko, /pack.
clue-too-long = Pista batek gehienez { $limit } karaktere izan ditzake.
clue-has-link = Pistak ezin du estekarik edo aipamenik izan.
link-dead = Esteka hori jada ez dabil. Eskatu berri bat.
setter-cannot-play = Hitz hau zuk jarri duzu; beraz, ezin duzu jokatu.
challenges-are-off = Talde honetako administratzaileek erronkak desaktibatu dituzte.
challenge-played = Erronka hau lehendik ireki da hemen.
set-by = Hitza jarri duena: { $name }.
set-by-and-told = Hitza jarri duena: { $name }. Emaitzaren berri emango diot.
challenge-won = { $name } jokalariak zure hitza ({ $word }) asmatu du, { $misses ->
        [one] huts bat
       *[other] { $misses } huts
    } eginda.
challenge-lost = { $name } jokalariak ez du zure hitza ({ $word }) asmatu.
challenge-lost-group = Talde batek ez du zure hitza ({ $word }) asmatu.
inline-random = Jolastu Urkatua jokoan ausazko hitz batekin
inline-own = Asma dezatela: { $word }
inline-expired = Partida hau iraungi da. Bidali berri bat.

## Word lists: reading them

list-usage =
    Bidali .txt, .csv, .tsv edo .xlsx fitxategi bat, edo idatzi izen bat eta, azpian, hitz bat lerro bakoitzean:

    /list 3. astea
    igaraba - ibaietan igeri egiten du
    laranja zukua - freskoa eta gozoa
file-wrong-type = Hitz-zerrendak .txt, .csv, .tsv eta .xlsx fitxategietatik irakurtzen ditut. Gorde formatu horietako batean.
file-too-big = Fitxategi horrek muga gainditzen du ({ $limit } MiB).
file-too-many-words = Zerrenda horrek { $thousands }.000 hitzeko muga gainditzen du. Zatitu, mesedez.
file-not-utf8 = Ezin dut fitxategi horren kodeketa irakurri. Gorde UTF-8 gisa (Excel programan: "CSV UTF-8").
file-unpacks-too-big = Deskonprimituta, lan-liburu hori handiegia da hitz-zerrenda baterako. Kopiatu hitzak berri batera.
file-not-a-workbook = Ezin dut hori .xlsx lan-liburu gisa ireki. Gorde berriro .xlsx gisa, pasahitzik gabe, edo CSV gisa.
file-not-fetched = Ezin izan dut fitxategi hori deskargatu. Bidali berriro.
file-dropped = Ezin izan dut fitxategi hori osorik irakurri. Kopiatu hitzak fitxategi berri batera, edo bidali testu gisa.
too-many-lists = Zerrenden mugara iritsi zara ({ $limit }). Bat ordezteko edo ezabatzeko, /lists.
lists-too-big = Zure zerrendek guztira { $limit } MiB-eko muga gaindituko lukete. /lists komandoarekin bat ordeztu edo ezaba dezakezu.
list-empty = Ez dut jolasteko hitzik aurkitu zerrenda horretan.
skipped = { $line }. lerroa ({ $text }) baztertu dut: { $reason }.
skipped-in-file = Baztertutako lerroak: { $count }. Beheko fitxategian daude, bakoitza bere arrazoiarekin.
unread-columns = Hitzaren eta pistaren zutabeak bakarrik irakurri ditut.
unread-sheets = Lan-liburuko orri bakarra irakurri da.
clues-first = Badirudi pistak lehenengo daudela; beraz, hitzak bigarren zutabetik hartu dira.
reason-title = izenburua dirudi
reason-header = goiburua dirudi
reason-no-word = ez du hitzik
reason-too-short = hitz batek gutxienez 2 letra behar ditu
reason-too-long = hitz batek gehienez { $limit } letra izan ditzake
reason-no-key = "{ $character }" karaktereak ez du teklarik
reason-clue-too-long = pista batek gehienez { $limit } karaktere izan ditzake
reason-duplicate = { $line }. lerroa errepikatzen du

## Word lists: the owner

list-summary = { $list }: { $count ->
        [one] hitz bat
       *[other] { $count } hitz
    }
list-alphabet = Alfabetoa: { $alphabet }
list-link = Zure ikasleentzako esteka (haien aurrerapena ikusteko, /report):
no-lists = Oraindik ez duzu zerrendarik. Bat sortzeko, /list.
your-lists = Zure zerrendak:
list-gone = Zerrenda hori jada ez dago.
list-replace = Bidali orain "{ $list }" zerrendako hitz berriak, fitxategi batean edo mezu batean, hitz bat lerro bakoitzean. Esteka eta ikasleak ez dira aldatuko.
list-revoked = Esteka zaharra jada ez dabil. Lehendik sartutako ikasleek ikasgelan jarraitzen dute.
list-delete-ask = "{ $list }" zerrenda ezabatu nahi duzu, estekarekin eta ikasle guztien emaitzekin batera? Ezin da desegin.
list-deleted = "{ $list }" zerrenda ezabatu da.
no-pupils = Oraindik ez da inor sartu.
pupils-choose = "{ $list }" zerrendako ikasleak. Norbait kentzeko, sakatu haren izena.
pupil-remove-ask = { $name } eta haren emaitzak kendu nahi dituzu? Berriro sartu ahal izango da, esteka berritzen ez baduzu.
pupil-removed = Kenduta.
key-replace = Ordeztu hitzak
key-revoke = Berritu esteka
key-pupils = Ikasleak
key-delete-list = Ezabatu zerrenda
key-delete = Ezabatu
key-remove = Kendu
key-more = Gehiago
key-back = Atzera
key-cancel = Utzi
report-pupil = { $name }: { $solved }/{ $count } asmatuta, { $losses } galduta
report-most-missed = Gehien huts egindakoak:
report-word = { $word } - galduak: { $losses }, hutsak: { $misses }
report-cut = Gainerakoa beheko fitxategian dago.
report-dropped = Ezin izan dut txostena amaitu. Saiatu zerrendaz zerrenda: /report eta haren izena.
report-column = { $name ->
        [list] Zerrenda
        [pupil] Ikaslea
        [words] Zerrendako hitzak
        [played] Jokatutako hitzak
        [solved] Asmatutako hitzak
        [lost] Galdutako partidak
        [misses] Hutsak
       *[seen] Azken jarduera
    }

## Word lists: the pupil

class-invitation =
    { $owner } erabiltzaileak "{ $list }" zerrendarekin jolastera gonbidatu zaitu ({ $count ->
        [one] hitz bat
       *[other] { $count } hitz
    }).
    Sartzen bazara, { $owner } erabiltzaileak zure izena eta zerrenda honetako zure emaitzak ikusiko ditu.
key-join = Sartu
class-joined = "{ $list }" zerrendan sartu zara. Hurrengo hitzerako, /new; aurrerapena galdu gabe irteteko, /stop.
class-word = Zure ikasgelako zerrendako hitz bat. Irteteko, /stop.
class-progress = Orain arte asmatuak: { $solved }/{ $count }.
class-done = Zerrenda osoa asmatu duzu! Berriro hasteko, ireki haren esteka.
class-gone = Zerrenda hori jada ez dago zuretzat irekita.
stopped = Geldituta; zure aurrerapena gordeta dago. Ireki berriro utzi zenuen tokitik jarraitzeko.
nothing-to-stop = Ez dago ezer uzteko. /giveup komandoak hitz arrunt bat amaitzen du.

## Review

review-due = { $count ->
        [one] Hitz bat duzu
       *[other] { $count } hitz dituzu
    } errepasatzeko.
review-word = Lehen asmatu ez zenuen hitz bat. Errepasotik irteteko, /stop.
review-empty = Asmatzen ez dituzun hitzak hona itzuliko dira.
review-next = Hurrengoa { $hours ->
        [one] ordubete
       *[other] { $hours } ordu
    } barru egongo da prest, beranduenez.
review-passed = { $days ->
        [one] Egun bat
       *[other] { $days } egun
    } barru itzuliko da.
review-failed = Hamar minutu barru itzuliko da.
review-learned = Ikasita! Ez da itzuliko.
review-done = Oraingoz ez duzu ezer gehiago errepasatzeko.

## Privacy

privacy =
    Zer gordetzen dudan, eta noiz arte:
    • Txat bakoitzaren ezarpenak, markagailua eta azken partida; zure Telegram identifikatzailea, izena eta taldeetako puntuak; zure zerrendak eta errepasoko hitzak: zuk ezabatu arte.
    • Jokaldiak: 14 egun.
    • Ikasleen emaitzak: 12 hilabete. Zerrendaren jabeak bakarrik ikusten ditu.
    • Erronkak: 90 egun. Beste txat batean jolasteko idatzitako hitzak: egun bat, edo 90 egun partida jokatuz gero.
    Taldeetako gainerako mezuak ez ditut inoiz gordetzen. /forget komandoak zure datu guztiak ezabatzen ditu berehala; lehenago egindako babeskopiak bot honen arduradunaren esku daude.
forget-ask = Zure datu guztiak ezabatu nahi dituzu? Zure partidak, markagailua, talde guztietako puntuak, zerrendak, ikasgelako emaitzak eta erronkak betiko galduko dira.
forget-not-yours = Botoi hori eskatu duenarentzat da. Zurea lortzeko, bidali /forget.
forget-anonymous = Bidali /forget zure izenean, edo nirekiko txat pribatuan.
forgotten = Eginda. Zure datu guztiak ezabatu dira.
bug = Partida honen kodea: { $id }. Bidali bot honen arduradunari, eta azaldu zer gertatu den. Jokaldiak 14 egunez gordetzen dira.
bug-no-game = Oraindik ez dago partidarik, haren berri emateko.
