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
        [dictation] Diktaketa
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
report-pupil = { $name }: { $right }/{ $count } lehen saiakeran
report-so-far = orain arte { $done } eginda
report-not-started = Hasi gabe: { $names }
report-late = Berandu: { $names }
report-most-missed = Gehien huts egindakoak, berriro lantzeko:
report-word = • { $word } – huts egin duten ikasleak: { $missed }/{ $tried }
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
        [finished] Amaiera
        [left] Gela utzi zuen
       *[seen] Azken jarduera
    }
work-status = { $name ->
        [new] hasi gabe
        [begun] amaitu gabe
        [late] berandu
        [begun-late] berandu, amaitu gabe
       *[done] eginda
    }
mark-right = zuzen
mark-helped = hutsekin edo aholkuarekin
mark-wrong = oker
list-invitation = { $owner } erabiltzaileak «{ $list }» zerrendarekin jolastera gonbidatu zaitu ({ $count ->
        [one] hitz bat
       *[other] { $count } hitz
    }).
class-invitation = { $owner } erabiltzaileak «{ $class }» ikasgelara gonbidatu zaitu.
will-be-seen = Sartzen bazara, zure izena eta hango emaitzak ikusi eta gordeko dira, eta beste ezer ez. Nork: { $teachers }.
key-join = Sartu
list-joined = «{ $list }» zerrendan sartu zara. Aurrerapena galdu gabe atseden hartzeko, /stop.
class-joined = «{ $class }» ikasgelan sartu zara! Etxeko lanak hona iritsiko zaizkizu.
class-full = Ikasgela hori beteta dago: { $limit } ikasle ditu.
key-leave = Utzi ikasgela bat
leave-choose = Zein utzi nahi duzu? Irakasleak orain arteko emaitzak gordeko ditu.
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
test-intro = Hau azterketa bat da. Idatzi hitz bakoitza behin, azentu eta guzti. Emaitza amaieran ikusiko duzu.
test-intro-lenient = Hau azterketa bat da. Idatzi hitz bakoitza behin; azentuek ez dute axola. Emaitza amaieran ikusiko duzu.
test-done = Hori zen azken hitza!
test-score = Erantzun zuzenak: { $right }/{ $count }.
answer-wrong = ❌ { $word } (zuk idatzia: { $typed })
one-more-try = { $why } Beste saiakera bat duzu.
free-try = { $why } Ez da akatsa, saiatu berriro.
near-form = Hitzaren beste forma bat da hori.
near-missing-article = Ia! Gehitu artikulua.
near-added-article = Ia! Begiratu aurreko hitz laburra.
near-gap = Ia! Begiratu tarteak, marratxoak eta apostrofoak.
near-letter = Idatzi hitz osoa.
near-slip = Ia! Letra bat gaizki dago.
near-given = Hitz hori erabili duzu jada, eta badago beste bat.
key-in-15-minutes = 15 minutu barru
work-due-soon = { $kind } ({ $minutes } minutu barru)
work-moved = Epea aldatu da: { $title }
deadline-everywhere = Ez dakit zure ordu-zona; beraz, une hori leku guztietan igaro arte itxarongo dut.
key-set-zone = Aukeratu ordu-zona
key-check-answers = Berrikusi erantzunak
key-show-answers = Erakutsi soluzioak
answers-shown = { $title }: amaitu dutenek orain jasoko dituzte soluzioak.
check-answers = Erantzun hauek okertzat jo dira. Sakatu bat denentzat onartzeko, eta berriro atzera egiteko.
no-wrong-answers = Inork ez du erantzun okerrik idatzi.
wrong-answer-key = { $word } ordez { $typed } ×{ $count }
answers-later = Azterketa denentzat amaitzean jasoko dituzu soluzioak.
answers-of = Hona soluzioak: { $title }.
finish-test-first = Hitz hauek zure azterketan daude. Amaitu hura lehenik.
key-back-to-test = Itzuli azterketara
pupil-left = { $name } (utzi du)
report-pupil-test = { $name }: { $right }/{ $count }
report-erased = Ikasle batek bere datuak eta emaitzak ezabatu zituen ({ $date }).
older-work-cut = Etxeko lan zaharrak falta dira. Eskatu gela edo zerrenda bat: /report eta haren izena.
mean-of-tests = Azterketen batezbestekoa
class-mean = Gela osoa
overview-title = lehen saiakeran asmatutako hitzak
mark-accepted = onartua
key-study = Ikasi
