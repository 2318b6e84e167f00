list-usage =
    Bidali zure hitzak, lerro bakoitzean bat, bakoitza bere pistarekin:

    igaraba - ibaietan igeri egiten du
    laranja zukua - freskoa eta gozoa

    Edo bidali .txt, .csv, .docx edo .xlsx fitxategi bat.
file-not-fetched = Ezin izan dut fitxategi hori deskargatu. Bidali berriro.
file-dropped = Ezin izan dut fitxategi hori osorik irakurri. Kopiatu hitzak fitxategi berri batera, edo bidali testu gisa.
too-many-lists = Zerrenden mugara iritsi zara ({ $limit }). Lehenik, ezabatu bat /lists erabiliz.
lists-too-big = Zure zerrendek, guztira, muga gaindituko lukete ({ $limit } MiB). Lehenik, ezabatu bat /lists erabiliz.
list-empty = Ez dut jolasteko hitzik aurkitu hor. Berriro saiatuko zara?
skipped-many = Baztertutako lerroak, guztira: { $count }.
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
list-summary = { $list }: { $count ->
        [one] hitz bat
       *[other] { $count } hitz
    }
list-link = Esteka hau duen edonork landu dezake zerrenda:
no-lists = Oraindik ez duzu zerrendarik.
your-lists = Zure zerrendak:
list-gone = Zerrenda hori jada ez dago.
list-add = Bidali «{ $list }» zerrendari gehitu nahi dizkiozun hitzak, mezu batean edo fitxategi batean.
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
key-another-reading = Irakurri beste era batera
upload-too-big = Fitxategia handiegia da. Gehienez { $text } MiB testu irakurtzen dut, edo { $document } MiB-ko kalkulu-orri edo dokumentu bat.
cells-too-big = Fitxategiak { $limit } MiB testu baino gehiago ditu. Kopiatu hitzak eta pistak bakarrik fitxategi berri batera.
