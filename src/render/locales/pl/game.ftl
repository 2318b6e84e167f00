opening = Słowo ma { $letters ->
        [one] { $letters } literę
        [few] { $letters } litery
        [many] { $letters } liter
       *[other] { $letters } liter
    }.
hit = Tak – { $letter } występuje { $times ->
        [one] { $times } raz
        [few] { $times } razy
        [many] { $times } razy
       *[other] { $times } razy
    }.
miss = Nie ma litery { $letter }.
wrong-word = To nie { $word }.
repeated = { $letter } – to już było.
wrong-length = Słowo ma { $letters ->
        [one] { $letters } literę
        [few] { $letters } litery
        [many] { $letters } liter
       *[other] { $letters } liter
    } – ta próba nic nie kosztuje.
not-a-guess = Wpisz literę od { $first } do { $last }, całe słowo albo ?.
won = Udało się: { $word }, { $misses ->
        [0] bez błędu
        [one] z { $misses } błędem
        [few] z { $misses } błędami
        [many] z { $misses } błędami
       *[other] z { $misses } błędami
    }.
hanged = Tym razem przegrana – szukane słowo to { $word }.
gave-up = Poddajesz się – szukane słowo to { $word }.
hint-one = Pasuje już tylko jedno słowo z listy.
hint-many = { $count ->
        [one] Pasuje jeszcze { $count } słowo
        [few] Pasują jeszcze { $count } słowa
        [many] Pasuje jeszcze { $count } słów
       *[other] Pasuje jeszcze { $count } słów
    } z listy. Najczęstsze litery: { $letters }.
score = Wygrane: { $won }, przegrane: { $lost }.
seed-set = Wybrano kolejność słów nr { $seed }.
bad-seed = Wpisz liczbę od 0 do 999999999.
cancelled = Anulowano.
label-word = Słowo:
label-missed = błędy:
label-lives = pozostało błędów:
none-missed = brak
console-title = == { $game } ==
name-hangman = Wisielec
name-gentle = Zgadnij słowo
console-greeting = Odgadnij słowo litera po literze; po { $misses ->
        [one] { $misses } błędzie
        [few] { $misses } błędach
        [many] { $misses } błędach
       *[other] { $misses } błędach
    } gra jest przegrana.
console-menu = 1) nowe słowo  2) kolejność słów  3) wynik  4) koniec
console-bad-choice = Wybierz liczbę od 1 do 4.
console-bye = Do zobaczenia.
prompt-choice = wybór>
prompt-seed = numer kolejności (od 0 do 999999999)>
prompt-guess = litera, całe słowo, ? (podpowiedź) albo nic, żeby się poddać>
console-commands = W każdej chwili: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Odgadnij słowo litera po literze; po { $misses ->
        [one] { $misses } błędzie
        [few] { $misses } błędach
        [many] { $misses } błędach
       *[other] { $misses } błędach
    } gra jest przegrana.
keys-playing = litera: zgaduj   ?: podpowiedź   !: opis   Enter: poddaj się   Esc: koniec
keys-over = Enter: następne słowo   Esc: koniec
keys-finished = To było ostatnie słowo. Enter: zobacz wynik
keys-again = Naciśnij Enter jeszcze raz, żeby się poddać.
named = { $name }: { $sentence }
out-of-guesses = Koniec prób – szukane słowo to { $word }.
word-topic = Temat: { $topic }
word-of = Słowo { $number }/{ $count }
word-language = Język: { $language }
asked-for-clue = { $name } prosi o opis.
hint-revealed = Podpowiedź: w słowie jest { $letter }.
hint-likeliest = Podpowiedź: spróbuj litery { $letter }.
hint-last = Została tylko jedna litera. Dasz radę!
small-talk = Nic się nie stało! Podaj literę albo całe słowo.
cannot-be = { $word } nie pasuje do dotychczasowych liter, więc nie liczę błędu.
solver-beaten = Wygrywasz z komputerem!
points-earned = +{ $points ->
        [one] { $points } punkt
        [few] { $points } punkty
        [many] { $points } punktów
       *[other] { $points } punktów
    } (razem { $total })
points-shared = Punkty: { $gains }
clue = Opis: { $clue }
no-clue = To słowo nie ma opisu.
meaning = Znaczenie: { $clue }
part-of-speech = { $name ->
        [noun] rzeczownik
        [verb] czasownik
        [adjective] przymiotnik
        [adverb] przysłówek
        [pronoun] zaimek
        [preposition] przyimek
        [conjunction] spójnik
       *[number] liczebnik
    }
evil = Poziom złośliwy: ciągle zmieniam słowo, żeby trudniej było trafić.
evil-no-clue = Na poziomie złośliwym nie ma opisu: słowo nie jest jeszcze wybrane.
key-clue = Opis słowa
key-hint = Podpowiedź
key-give-up = Poddaję się
key-next = Następne słowo
tap-again = Naciśnij jeszcze raz, żeby się poddać.
old-game = Ta gra już się skończyła.
old-key = Ten przycisk już nie działa.
no-game = Teraz nie trwa żadna gra. Chcesz nowe słowo?
already-running = Masz już zaczęte słowo: /new
finish-first = Najpierw dokończ to słowo, a potem spróbuj jeszcze raz.
set-aside = Twoje słowo na ciebie poczeka.
is-aside = Tamto słowo czeka, aż skończysz to.
back-to-word = Wracamy do twojego słowa.
stopped = Przerwa. Otwórz to ponownie, żeby wrócić w to samo miejsce.
nothing-to-stop = Nie ma czego przerywać. /giveup kończy słowo.
type-the-word = Wpisz całe słowo: { $letters ->
        [one] { $letters } litera
        [few] { $letters } litery
        [many] { $letters } liter
       *[other] { $letters } liter
    }, jedna próba.
whole-word = Wpisz całe słowo. Nadal masz swoją próbę.
one-try-no-hints = Tu nie ma podpowiedzi: wpisz słowo.
wrong-answer = To nie { $typed } – szukane słowo to { $word }.
key-skip = Pomiń
told-blank = luka
told-blanks = { $count ->
        [one] { $count } luka
        [few] { $count } luki
       *[other] { $count } luk
    }
told-space = spacja
told-hyphen = łącznik
