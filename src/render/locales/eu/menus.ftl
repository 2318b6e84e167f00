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
        [here] jolastu hari honetan bakarrik
        [bench] utzi norbait egun batez jolastu gabe
        [privacy] zer gordetzen dudan
        [forget] ezabatu zure datu guztiak
        [bug] partidaren kodea, akatsen berri emateko
       *[help] nola jolastu
    }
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
        [learn] Ikasi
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
teach = Sortu hitz-zerrenda bat, eta eman ikasgela bati, ariketa edo azterketa gisa. Nik zuzenduko dizut.
setting-pack = Hitzak
setting-pack-prompt = Zer hizkuntzatan nahi dituzu hitzak?
setting-pack-help = hitzen hizkuntza
setting-lang = Nire hizkuntza
setting-lang-prompt = Zer hizkuntzatan hitz egingo dizut?
setting-lang-help = nire hizkuntza
setting-topic = Gaia
setting-topic-prompt = Aukeratu bat.
setting-topic-help = gai bateko hitzak
setting-level = Maila
setting-level-prompt = A1, A2 eta B1 hizkuntza ikasten ari direnentzat dira; A1 da lehena. Maila maltzurrean, zure saiakerei ihes egiten diet.
setting-level-help = hitz errazagoak edo zailagoak
setting-length = Luzera
setting-length-prompt = Aukeratu bat.
setting-length-help = hitzen luzera
setting-misses = Hutsen muga
setting-misses-prompt = Aukeratu bat.
setting-misses-help = zenbat huts egin daitezkeen
setting-drawing = Marrazkia
setting-drawing-prompt = Aukeratu bat. «Marrazkirik ez» pantaila-irakurgailuentzat da.
setting-drawing-help = aldatu marrazkia
setting-remind = Abisua
setting-remind-prompt = Noiz abisatuko dizut? Beste ordu bat nahi baduzu, idatzi: 18:30
setting-remind-help = eguneroko abisua
setting-timezone = Ordu-zona
setting-timezone-prompt = Aukeratu bat, edo esadazu zer ordu duzun: /timezone 14:30
setting-timezone-help = noiz hasten den zure eguna
setting-seed = Hitzen ordena
setting-seed-prompt = /seed 7 bidalita, beti hitz berak ateratzen dira, eta ez dago punturik.
setting-seed-help = hitz berak ordena berean
setting-challenges = Erronkak
setting-challenges-prompt = Aukeratu bat.
setting-challenges-help = baimendu edo debekatu erronkak
setting-is = { $setting }: { $value }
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
        [none] marrazkirik ez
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
        [talk] komunikazioa
        [movement] mugimendua
        [money] dirua
        [numbers] zenbakiak
        [colors] koloreak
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
and-more = eta beste { $count ->
        [one] bat
       *[other] { $count }
    }
key-delete = Ezabatu
key-remove = Kendu
key-more = Gehiago
key-back = Atzera
key-cancel = Utzi
removed = Kenduta.
key-previous = Aurrekoa
