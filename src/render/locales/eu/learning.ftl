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
my-words = Zure hitzak – berriak: { $new }, ikasten: { $learning }, ikasita: { $known }. Bat kentzeko, sakatu.
word-new = 🌱 { $word } – berria
word-learning = 🌿 { $word } – ikasten
word-known = 🌳 { $word } – ikasita
learn = Zer hizkuntza ikasi nahi duzu? Hitz bakoitzaren ondoren, zer esan nahi duen esango dizut.
learning = Zure hitzen hizkuntza orain: { $language }. Hasiberrientzako hitzak nahi badituzu, aukeratu A1 maila ezarpenetan.
