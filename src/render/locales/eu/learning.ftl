review-due = { $count ->
        [one] Hitz bat duzu
       *[other] { $count } hitz dituzu
    } errepasatzeko.
review-word = 🔁 Errepasoa
review-empty = Oraindik ez dago hitzik. Ikasten edo huts egiten dituzunak hemen itzuliko dira.
review-next = Orain ez dago ezer errepasatzeko. Hurrengo errepasoa { $when } izango da.
review-passed = Hitza { $when } itzuliko da.
review-failed = Laster itzuliko da.
review-done = Oraingoz ez duzu ezer gehiago errepasatzeko.
in-days = { $days ->
        [one] egun bat
       *[other] { $days } egun
    } barru
my-words = Zure hitzak. Sakatu bat haren txartela ikusteko.
my-words-new = 🌱 Berriak
my-words-learning = 🌿 Ikasten
my-words-known = 🌳 Ikasita
learn = Zein hizkuntza ikasi nahi duzu? Nahikoa da egunean hamar minutu.
due-tomorrow = bihar
my-words-shelf = { $name } – berriak: { $new }, ikasten: { $learning }, ikasita: { $known }
other-words = Beste hitz batzuk
export-how = Ankin, aukeratu Inportatu eta ireki fitxategi hau.
learn-level =
    { $language }: nondik hasiko gara?
    A1 – hutsetik hasten naiz
    A2 – oinarrizkoa badakit
    B1 – hitz egiteko gai naiz
lesson-today = Gaurko ikasgaia: { $name }
lesson-gone = Zerrenda hori jada ez dago.
key-change-course = Aldatu hizkuntza edo maila
card-new = Hitz berria { $number }/{ $count }
card-example = Adibidea: { $sentence }
card-how = Oraindik ez dago ezer asmatzeko. Irakurri txartela eta sakatu Aurrera.
key-next-card = Aurrera
key-i-know-it = Badakit
key-flag = Jakinarazi akatsa
word-flagged = Eskerrik asko! Jakinarazi da.
cards-done = Orain, jolas dezagun hitz hauekin.
no-new-words = Hemengo hitz guztiak ikusi dituzu.
lesson-done = 🎉 Gaurkoz amaitu da!
lesson-progress = { $name }: { $done }/{ $count } hitz
lesson-known = 🌳 Ondo dakizkizun hitzak: { $count }
study-streak = 🔥 Ikasten jarraian: { $days } egun
key-five-more = Beste bost
key-keep-word = Gorde hitza
word-kept = Zure hitzen artean dago orain.
lesson-waits = Gaurko ikasgaia prest dago.
key-listen = Entzun
speech-failed = Orain ezin dut audioa bidali. Saiatu geroago.
word-held = Hitz hau gerorako utziko dugu.
key-learn-a-language = Ikasi hizkuntzak
