file-too-big = Muga gainditzen du: { $limit } MiB testurako, edo { $file } MiB lan-liburu edo dokumentu baterako.
file-too-many-words = Zerrenda horrek { $thousands }.000 hitzeko muga gainditzen du. Zatitu, mesedez.
file-not-utf8 = Ezin dut fitxategi horren kodeketa irakurri. Gorde UTF-8 gisa (Excel programan: «CSV UTF-8»).
file-unpacks-too-big = Fitxategi hori handiegia da hitz-zerrenda baterako. Kopiatu hitzak berri batera.
file-not-a-workbook = Ezin dut hori lan-liburu edo dokumentu gisa ireki. Gorde berriro .xlsx edo .docx gisa, pasahitzik gabe, edo CSV gisa.
file-not-a-list = Programa baten datuak dirudite, ez hitz-zerrenda bat. Bidali hitz bat eta haren pista lerro bakoitzean.
no-such-column = Ez dago { $column }. zutaberik: zerrendak { $columns ->
        [one] bakarra du
       *[other] { $columns } ditu
    }.
skipped = { $line }. lerroa ({ $text }) baztertu dut: { $reason }. { $advice }
joined = { $line }. lerroak ({ $text }) { $first }. lerroa errepikatzen du; beraz, elkartu egin ditut.
unread-columns = Zutabe bat erabili dut hitzerako, eta beste bat pistarako. Beste batzuk aukera ditzakezu.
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
file-other-format = Ezin ditut { $format } fitxategiak irakurri. Gorde hitzak .docx, .xlsx edo testu gisa, edo itsatsi.
guessed = { $line }. lerroa ({ $text }) «{ $word }» gisa jokatzen da.
played-whole = { $line }. lerroa ({ $text }) osorik jokatzen da.
left-out = { $line }. lerroa ({ $text }) eta harekin doan testua baztertu ditut: ez dirudi zerrendakoa denik.
unsure-reading = Zerrenda hau beste era batera ere irakur liteke. Begiratu hitzak.
