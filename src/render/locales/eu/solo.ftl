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
chart = Eguneko hitzak, huts kopuruaren arabera:
words-known = Errepasoko hitzak: { $known } ikasita, { $learning } ikasteko.
badges = Dominak: { $count }/{ $all }
badges-next = Saiatu hauekin:
badge-earned = Domina berria! { $badge }
badge = { $name ->
        [first] 🐣 Lehen hitza
        [flawless] 💎 Bikain
        [close] 😅 Ozta-ozta
        [long] 🦒 Hitz luzea
        [leap] 🔮 Igarlea
        [sharper] 🤖 Buruargia
        [evil] 😈 Hezitzailea
        [five] 🔥 Bolada onean
        [twenty] 🚀 Geldiezina
        [hundred] 💯 Ehunekoa
        [week] 📅 Aste osoa
        [month] 🏆 Hilabete osoa
        [languages] 🌍 Bidaiaria
        [rival] 🤺 Aurkaria
       *[known] 🌳 Errotuta
    }
badge-goal = { $name ->
        [first] asmatu hitz bat
        [flawless] irabazi hutsik eta laguntzarik gabe
        [close] irabazi azken saiakeran
        [long] asmatu 10 letrako edo gehiagoko hitz bat, laguntzarik gabe
        [leap] asmatu hitz bat erdia ezkutuan dagoela
        [sharper] irabazi ordenagailuari
        [evil] irabazi maila maltzurrean
        [five] 5 garaipen jarraian
        [twenty] 20 garaipen jarraian
        [hundred] asmatu 100 hitz
        [week] 7 eguneko bolada
        [month] 30 eguneko bolada
        [languages] irabazi 3 hizkuntzatan
        [rival] asmatu lagun baten hitza
       *[known] errepasatu hitz bat ikasi arte
    }
challenge-friend = Bidali esteka hau lagun bati:
challenge-group = Edo jolastu talde batean:
challenge-ask =
    Aukeratu hitz bat lagunarentzat, edo idatzi zurea, nahi baduzu pista batekin:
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
badges-earned = Domina berriak! { $badges }
challenge-unknown-word = Ez dut { $word } hitza ezagutzen. Bidali horrela, edo idatzi berriro.
key-send = Bidali
league-how = Jolastu txat pribatuan. Gehitu emaitza behin, eta hurrengoak berez etorriko dira. Ez esan hitza!
table-week = Aste honetan (puntu bat soberako saiakera bakoitzeko)
table-winner = 🏆 Joan den asteko irabazlea: { $names }
key-leave-league = Irten
league-joined = Talde honen ligan sartu zara. Zure eguneko emaitzak berez agertuko dira hemen, Irten sakatu arte.
league-in-already = Ligan zaude jada. Jolastu bezain laster agertzen da zure emaitza hemen.
league-left = Zure emaitzak ez dira hemen agertuko.
too-many-leagues = Gehienez { $limit } ligatan egon zaitezke. Irten beste batetik lehenik.
daily-better = Jokalarien % { $percent } baino hobeto
daily-equal = Jokalarien % { $percent } bezala
daily-not-yet = ⏳ Oraindik jolastu gabe
key-compare = Alderatu: ni eta { $name }
friend-asked = Eskaera bidali dut. { $name } ados badago, elkarren eguneko emaitzak ikusiko dituzue.
friend-asks = { $name } zure estekatik aritu da, eta eguneko emaitzak zurekin alderatu nahi ditu.
key-accept-friend = Onartu
key-decline-friend = Ez, eskerrik asko
friend-accepted = Orain zuk eta lagunak ({ $name }) elkarren eguneko emaitzak ikusten dituzue.
key-stop-comparing = Utzi alderatzeari
friend-stop-whom = Norekin utzi nahi diozu alderatzeari?
friend-stopped = Zuk eta lagunak ({ $name }) ez dituzue jada elkarren emaitzak ikusten.
friend-is-full = { $name }: ez du lagun gehiagorentzako lekurik oraingoz.
too-many-friends = Gehienez { $limit } lagunekin aldera zaitezke, bidalitako eskaerak barne.
