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
console-commands = Edozein unetan: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Asmatu hitza letraz letra; { $misses ->
        [one] huts bat
       *[other] { $misses } huts
    } eginez gero, partida galduko duzu.
keys-playing = letra: probatu   ?: aholkua   !: pista   Enter: amore eman   Esc: irten
keys-over = Enter: hurrengo hitza   Esc: irten
keys-finished = Hori zen azken hitza. Enter: ikusi markagailua
keys-again = Sakatu Enter berriro amore emateko.
named = { $name }: { $sentence }
out-of-guesses = Saiakerak amaitu dira. Hitza { $word } zen.
word-topic = Gaia: { $topic }
word-of = Hitza: { $number }/{ $count }
word-language = Hizkuntza: { $language }
asked-for-clue = { $name } jokalariak pista eskatu du.
hint-revealed = Aholkua: { $letter } letra dauka.
hint-likeliest = Aholkua: saiatu { $letter } letrarekin.
hint-last = Letra bakarra falta da. Hori zuretzat!
small-talk = Lasai, ez da ezer gertatu! Probatu letra bat edo hitz osoa.
cannot-be = { $word } ez dator bat orain arteko letrekin; beraz, ez da hutsa.
solver-beaten = Ordenagailuari irabazi diozu!
points-earned = +{ $points } puntu (guztira: { $total })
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
       *[number] zenbatzailea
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
already-running = Baduzu hitz bat jokoan: /new
finish-first = Lehenik, amaitu hitz hau. Gero, saiatu berriro.
set-aside = Zure hitza zain geratuko da.
is-aside = Hitz hori zain dago, hau amaitu arte.
back-to-word = Itzul gaitezen zure hitzera.
stopped = Geldituta. Ireki berriro, utzi zenuen tokitik jarraitzeko.
nothing-to-stop = Ez dago ezer gelditzeko. Hitz bat amaitzeko, /giveup.
type-the-word = Idatzi hitz osoa: { $letters ->
        [one] letra bat
       *[other] { $letters } letra
    }, saiakera bakarra.
whole-word = Idatzi hitz osoa. Oraindik ez duzu saiakera erabili.
one-try-no-hints = Hemen ez dago aholkurik: idatzi hitza.
wrong-answer = Ez da { $typed }. Hitza { $word } zen.
key-skip = Saltatu
told-blank = hutsunea
told-blanks = { $count } hutsune
told-space = tartea
told-hyphen = marratxoa
