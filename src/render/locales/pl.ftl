# Model-written from en.ftl.

## The game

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

## The console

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

## The console, beyond the classic game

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

## The board

named = { $name }: { $sentence }
out-of-guesses = Koniec prób – szukane słowo to { $word }.
word-topic = Temat: { $topic }
word-of = Słowo { $number }/{ $count }
word-language = Język: { $language }
asked-for-clue = { $name } prosi o opis.
hint-revealed = Podpowiedź: w słowie jest { $letter }.
hint-likeliest = Podpowiedź: największe szanse ma litera { $letter }.
hint-last = Została tylko jedna litera. Dasz radę!
small-talk = Nic się nie stało! Podaj literę albo całe słowo.
cannot-be = { $word } nie pasuje do dotychczasowych liter, więc nie liczę błędu.
other-form = To inna forma tego słowa, więc nie liczę błędu. Spróbuj jeszcze raz.
solver-beaten = Wygrywasz z komputerem, który przy tym słowie robi { $misses ->
        [one] { $misses } błąd
        [few] { $misses } błędy
        [many] { $misses } błędów
       *[other] { $misses } błędów
    }.
solver-matched = Poszło ci tak samo dobrze jak komputerowi.
solver-better = Komputer odgaduje je { $misses ->
        [0] bez błędu
        [one] z { $misses } błędem
        [few] z { $misses } błędami
        [many] z { $misses } błędami
       *[other] z { $misses } błędami
    }.
points-earned = +{ $points ->
        [one] { $points } punkt
        [few] { $points } punkty
        [many] { $points } punktów
       *[other] { $points } punktów
    } (razem { $total })
points-had-help = Po podpowiedzi lub opisie nie ma punktów.
points-none = Za to słowo nie ma punktów.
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
        [number] liczebnik
       *[phrase] wyrażenie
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
already-running = Masz już zaczęte słowo. /new je pokaże.
finish-first = Najpierw dokończ to słowo, a potem spróbuj jeszcze raz.
set-aside = Twoje słowo na ciebie poczeka.
is-aside = Tamto słowo czeka, aż skończysz to.
back-to-word = Wracamy do twojego słowa.

## Commands

welcome =
    Witaj w grze „{ $game }”! Odgadnij słowo: naciśnij literę albo ją wpisz.
    W menu znajdziesz słowo dnia, gry ze znajomymi i nie tylko.
welcome-group =
    Witajcie w grze „{ $game }”! Wszyscy zgadują to samo słowo.
    Naciskajcie litery albo odpowiadajcie na wiadomość z planszą.
help =
    Odgadnij słowo, zanim skończą ci się próby. Naciśnij literę albo wpisz literę lub całe słowo.
    Wpisz @{ $bot } w dowolnym innym czacie, żeby tam zagrać.
help-group =
    Odgadnijcie słowo razem. Naciskajcie litery albo odpowiadajcie na wiadomość z planszą.
    Każda odkryta litera to 1 punkt, dokończenie słowa daje jeszcze 2, a błąd kosztuje 1. Kto poprosi o podpowiedź lub opis, nie dostaje punktów za to słowo.
help-line = /{ $name } – { $description }
help-more = /help all pokaże resztę.
unknown-command = Nie znam tej komendy. Spróbuj /menu albo /help.
private-only = To działa w prywatnym czacie ze mną: @{ $bot }
groups-only = To działa tylko w grupach.
flooded = Trochę wolniej! Znów zacznę słuchać, gdy nadrobię zaległości.
failed = Przepraszam, coś poszło nie tak, więc to się nie liczy. Spróbuj jeszcze raz.
chat-restarted = Przepraszam, nie udało mi się odczytać zapisanej gry z tego czatu. Wynik i ustawienia zostały zresetowane.
command = { $name ->
        [menu] wszystko w jednym miejscu
        [new] następne słowo
        [play] powrót do zwykłych słów
        [guess] zgadnij literę lub słowo
        [hint] podpowiedź z jedną literą
        [clue] co znaczy to słowo
        [giveup] poddaj się i zobacz słowo
        [stop] wyjdź z tego, w co grasz
        [daily] słowo dnia
        [challenge] wymyśl słowo dla znajomych
        [guessme] ja zgaduję twoje słowo
        [match] mecz na kilka słów
        [score] wygrane i przegrane
        [top] punkty i rankingi
        [stats] twoje wyniki i odznaki
        [learn] ucz się innego języka
        [review] poćwicz trudne słowa
        [mywords] twoje słowa do powtórki
        [homework] twoje zadania domowe
        [teach] dla nauczycieli
        [list] utwórz listę słów
        [lists] twoje listy słów
        [class] utwórz klasę
        [classes] twoje klasy
        [report] jak idzie twoim uczniom
        [settings] wszystkie ustawienia
        [pack] język słów
        [lang] język, w którym mówię
        [topic] słowa z jednego tematu
        [level] łatwiejsze lub trudniejsze słowa
        [length] długość słów
        [misses] ile błędów wolno zrobić
        [drawing] zmień obrazek
        [remind] codzienne przypomnienie
        [timezone] kiedy zaczyna się twój dzień
        [seed] te same słowa w tej samej kolejności
        [challenges] włącz lub wyłącz wyzwania
        [here] gra tylko w tym wątku
        [bench] wyklucz kogoś z gry na dobę
        [privacy] co przechowuję
        [forget] usuń wszystkie swoje dane
        [bug] identyfikator gry do zgłoszenia problemu
       *[help] jak grać
    }

## The menu

menu = Co chcesz zrobić?
key-command = { $name ->
        [menu] Menu
        [new] Nowe słowo
        [play] Graj
        [daily] Słowo dnia
        [challenge] Rzuć wyzwanie
        [guessme] Zgaduje bot
        [match] Mecz
        [top] Ranking
        [stats] Statystyki
        [learn] Nauka języka
        [review] Powtórka
        [mywords] Moje słowa
        [homework] Zadania domowe
        [teach] Dla nauczycieli
        [list] Nowa lista
        [lists] Moje listy
        [class] Nowa klasa
        [classes] Moje klasy
        [report] Raport
        [settings] Ustawienia
       *[help] Pomoc
    }
learn = Jakiego języka chcesz się uczyć? Po każdym słowie powiem ci, co ono znaczy.
learning = Język twoich słów to teraz { $language }. Jeśli dopiero zaczynasz, wybierz w ustawieniach poziom A1.
teach = Utwórz listę słów i zadaj ją klasie jako ćwiczenie albo test. Sprawdzanie biorę na siebie.

## Settings. A value can be typed as it is shown here.

setting = { $name ->
        [pack] Język słów
        [lang] Język bota
        [topic] Temat
        [level] Poziom
        [length] Długość
        [misses] Limit błędów
        [drawing] Obrazek
        [remind] Przypomnienie
        [timezone] Strefa czasowa
        [seed] Kolejność słów
       *[challenges] Wyzwania
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] W jakim języku mają być słowa?
        [lang] W jakim języku mam mówić?
        [level] A1, A2 i B1 są do nauki języka, a zaczyna się od A1. Na poziomie złośliwym zmieniam słowo, żeby trudniej było trafić.
        [remind] Kiedy mam ci przypominać? Inną godzinę wpisz tak: /remind 18:30
        [timezone] Wybierz strefę albo napisz, która jest u ciebie godzina: /timezone 14:30
        [seed] /seed 7 daje za każdym razem te same słowa, ale bez punktów.
       *[other] Wybierz jedną z opcji.
    }
value = { $name ->
        [classic] klasyczny
        [easy] łatwy
        [normal] średni
        [hard] trudny
        [evil] złośliwy
        [a1] A1
        [a2] A2
        [b1] B1
        [gallows] szubienica
        [snowman] bałwan
        [flower] kwiatek
        [now] o tej porze
        [random] losowa
        [fixed] stała
        [on] włączone
        [off] wyłączone
        [animals] zwierzęta
        [plants] rośliny
        [nature] przyroda
        [body] ciało
        [health] zdrowie
        [food] jedzenie
        [home] dom
        [clothes] ubrania
        [tools] narzędzia
        [city] miasto
        [travel] podróże
        [people] ludzie
        [jobs] zawody
        [school] szkoła
        [sport] sport
        [arts] sztuka
        [science] nauka
        [time] czas
        [feelings] uczucia
        [actions] czynności
        [qualities] cechy
       *[any] dowolnie
    }
one-of = Do wyboru: { $values }.
bad-misses = Wpisz liczbę od { $least } do { $most }.
bad-reminder = Wpisz godzinę, np. 19:00, albo „off”, żeby wyłączyć.
your-clock = U ciebie jest teraz chyba { $time }. Jeśli nie, ustaw /timezone.
bad-timezone = Nie znam takiej strefy. Podaj swoją godzinę (/timezone 14:30) albo duże miasto w pobliżu.
no-topics = Te słowa nie mają tematów. Inne wybierzesz przez /pack.
no-such-words = Żadne słowo nie pasuje naraz do tej długości, tematu i poziomu. Najpierw zmień jedno z pozostałych ustawień na „dowolnie”.
filter-cleared = Żadne z tych słów nie pasuje do wybranej długości, tematu i poziomu, więc resetuję te ustawienia.
seed-random = Słowa pojawiają się teraz w losowej kolejności.
from-next-word = To zadziała od następnego słowa.
from-tomorrow = Dla słowa dnia zmiana zadziała od jutra.

## Groups and rankings

admins-only = Tutaj mogą to zrobić tylko administratorzy.
admin-unknown = Nie udało mi się sprawdzić, kto jest administratorem. Spróbuj jeszcze raz.
not-yours-to-give-up = Inni zgadują to słowo. Poddać grę może administrator, a po pięciu minutach ciszy – każdy.
abandoned = Od dłuższej chwili nikt nie zgaduje, więc każdy może użyć /giveup.
wait = Pudło: odczekaj { $seconds } s albo poczekaj na ruch kogoś innego.
sit-out = Twój limit błędów w tym słowie się wyczerpał. Daj zgadywać innym albo poczekaj na { $seconds } s ciszy.
win-streak = Wygrane z rzędu: { $streak } (rekord: { $best }).
points = Punkty: { $points }.
top-week = W tym tygodniu
top-all-time = Od początku
top-both = W tym tygodniu i od początku
top-line = { $rank }. { $name } – { $points }
top-empty = Nie ma jeszcze punktów.
top-reset-ask = Usunąć rankingi tej grupy? Tego nie da się cofnąć.
top-reset = Rankingi ruszają od zera.
greeting = Cześć! Prowadzę grę „{ $game }” dla całej grupy. Odgadnijcie razem jedno słowo albo zmierzcie się w meczu.
here-only = Od teraz gram tylko w tym wątku. /here off to cofa.
here-off = Znów gram we wszystkich wątkach.
other-topic = Gram w innym wątku tej grupy.
bench-usage = Wyślij /bench w odpowiedzi na wiadomość osoby, którą chcesz wykluczyć z gry na dobę.
benched = { $name } pauzuje przez dobę. Żeby to cofnąć, odpowiedz tej osobie: /bench off
unbenched = { $name } może znowu grać.
you-are-benched = Decyzją administratora pauzujesz przez dobę.
table-how = Zagraj w prywatnym czacie, a potem dodaj tu swój wynik. Nie zdradzaj słowa!
table-daily = Będę wysyłać tabelę dnia codziennie o { $time }. /daily off to wyłącza.
table-off = Nie będę już automatycznie wysyłać tabeli dnia.
table-play-first = Najpierw dokończ słowo z tego dnia: naciśnij „Graj”.
table-added = Twój wynik jest w tabeli.
key-add-result = Dodaj mój wynik

## Matches

match-usage = Spróbuj tak: /match 10 race 60s teams. Do wyboru: od 2 do 30 słów; wyścig (race), tury (turns) albo razem (together); od 15s do 300s na słowo.
style = { $name ->
        [turns] Tury
        [together] Razem
       *[race] Wyścig
    }
style-help = { $name ->
        [turns] Zgadujecie po kolei na jednej planszy. Kto trafi, zgaduje dalej.
        [together] Jedna plansza i każdy może zgadywać. Każda odkryta litera to punkt.
       *[race] Wszyscy dostają to samo słowo, ale swoje litery widzisz tylko ty. Wygrywa ten, kto zrobi najmniej błędów.
    }
match-summary = 🏁 { $style }: { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
        [many] { $count } słów
       *[other] { $count } słów
    }, { $pace }
match-time = { $seconds } s na słowo
match-turn-time = 20 s na ruch
match-host = { $name } prowadzi mecz ze słowami z listy „{ $list }”.
lobby-empty = Naciśnij „Dołącz”, żeby zagrać. Możesz też dołączyć później: po prostu zacznij zgadywać.
lobby-players = W grze: { $names }
and-more = i jeszcze { $count }
key-seconds = { $seconds } s
key-teams = Drużyny
key-my-board = Moja plansza
key-rematch = Rewanż
team = { $number ->
        [0] 🦊 Lisy
       *[other] 🦉 Sowy
    }
joined-match = Jesteś w grze!
joined-team = Jesteś w grze! Twoja drużyna: { $team }
lobby-gone = Do tego meczu nie można już dołączyć. /match tworzy nowy.
lobby-is-open = Niżej szykuje się nowy mecz. Dołącz do niego!
lobby-not-yours = Ten mecz może zmienić tylko osoba, która go utworzyła, albo administrator.
host-only = Tylko { $name } może zacząć mecz z tą listą.
host-cannot-play = Prowadzisz ten mecz, więc nie możesz grać.
needs-a-player = Najpierw ktoś musi dołączyć.
word-in-play = Inni właśnie zgadują słowo. Dokończcie je albo poproś administratora, żeby zaczął mecz.
match-is-on = Trwa mecz. Zgadnij literę, żeby dołączyć!
match-anonymous = Żeby zagrać, dołącz pod własnym imieniem.
match-no-hints = W meczu nie ma podpowiedzi. Opis pojawi się sam.
match-no-giving-up = W meczu nie można się poddać. /stop kończy mecz.
not-yours-to-stop = Ten mecz może przerwać tylko osoba, która go utworzyła, albo administrator.
time-left = ⏱ Jeszcze { $seconds } s
time-up = Czas minął – szukane słowo to { $word }.
word-was = Szukane słowo to { $word }.
next-word-soon = Zaraz następne słowo…
turn = Teraz zgaduje: { $name }
not-your-turn = Poczekaj na swoją kolej: teraz zgaduje { $name }.
turn-missed = { $name } traci kolejkę: czas minął.
turn-dropped = { $name } pauzuje, dopóki znów czegoś nie naciśnie.
race-how = Naciskaj litery. Tylko ty widzisz, co odkrywasz.
race-by-keys = W wyścigu naciskaj przyciski z literami. Pisanie zdradziłoby słowo.
race-finished = ✅ Na mecie: { $names }
race-running = 🏃 W trakcie: { $names }
race-out = ❌ Koniec prób: { $names }
race-won = Udało się! +{ $points ->
        [one] { $points } punkt
        [few] { $points } punkty
        [many] { $points } punktów
       *[other] { $points } punktów
    }
race-lost = Nie masz już prób. Poczekaj na następne słowo.
your-board = Twoja plansza:
match-stopped = Mecz został przerwany.
match-deserted = Nikt nie zgaduje, więc to koniec meczu.
winner = 🏆 Pierwsze miejsce: { $name }
no-winner = Tym razem nikt nie wygrał.
won-on-time = Przy równej liczbie punktów wygrywa szybszy.

## The daily word

daily = Słowo dnia ({ $date })
daily-no-hints = Przy słowie dnia nie ma podpowiedzi.
daily-done = Dzisiejsze słowo masz już za sobą. Następne pojawi się w ciągu { $hours ->
        [one] { $hours } godziny
        [few] { $hours } godzin
        [many] { $hours } godzin
       *[other] { $hours } godzin
    }.
daily-streak = Seria: { $days ->
        [one] { $days } dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dni
    } (rekord: { $best }).
daily-share = { $game }: słowo dnia { $date } ({ $language })
daily-found = ✅ Odgadnięte { $misses ->
        [0] bez błędu
        [one] z { $misses } błędem
        [few] z { $misses } błędami
        [many] z { $misses } błędami
       *[other] z { $misses } błędami
    }
daily-not-found = ❌ Nieodgadnięte
daily-share-streak = 🔥 Seria: { $days ->
        [one] { $days } dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dni
    }
daily-share-link = Spróbuj i ty: { $link }
free-day-earned = Siedem dni z rzędu! Możesz teraz opuścić jeden dzień i nie stracisz serii.
free-days = Dni, które możesz opuścić bez utraty serii: { $days }
key-share = Udostępnij
key-remind-me = Przypominaj mi
reminder = Masz chwilę na słówko?
reminder-streak = Twoja seria trwa już { $days ->
        [one] { $days } dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dni
    }. Nie przerywaj jej!
reminder-off = /remind off wyłącza przypomnienia.
reminder-last = To moje ostatnie przypomnienie. /remind włączy je z powrotem.

## Statistics and badges

chart = Słowa dnia według liczby błędów:
words-known = Słowa do powtórki: umiesz już { $known }, do nauki jeszcze { $learning }.
badges = Odznaki: { $count } z { $all }
badges-next = Do zdobycia:
badge-earned = Nowa odznaka! { $badge }
badge = { $name ->
        [first] 🐣 Pierwsze słowo: odgadnij słowo
        [flawless] 💎 Bezbłędnie: wygraj bez błędu i bez pomocy
        [close] 😅 O włos: wygraj w ostatniej próbie
        [long] 🦒 Długie słowo: odgadnij bez pomocy słowo na co najmniej 10 liter
        [leap] 🔮 Telepatia: podaj słowo, gdy jest jeszcze w połowie zakryte
        [sharper] 🤖 Tęga głowa: pokonaj komputer
        [evil] 😈 Diabeł oswojony: wygraj na poziomie złośliwym
        [five] 🔥 Dobra passa: 5 wygranych z rzędu
        [twenty] 🚀 Nie do zatrzymania: 20 wygranych z rzędu
        [hundred] 💯 Setka: odgadnij 100 słów
        [week] 📅 Cały tydzień: słowo dnia przez 7 dni z rzędu
        [month] 🏆 Cały miesiąc: słowo dnia przez 30 dni z rzędu
        [languages] 🌍 Dookoła świata: wygraj w 3 językach
        [rival] 🤺 Wyzwanie przyjęte: odgadnij słowo od znajomych
       *[known] 🌳 Mocne korzenie: powtarzaj słowo, aż je zapamiętasz
    }

## Challenges and inline games

challenge-friend = Wyślij ten link koledze lub koleżance:
challenge-group = Albo zagrajcie w grupie:
challenge-ask =
    Jakie słowo ma odgadnąć druga osoba? Jeśli chcesz, dodaj opis:
    wydra - pływa w rzekach
challenge-word = Twoje słowo to { $word }.
challenge-invitation = Odgadniesz moje słowo?
challenged-back = Teraz { $name } rzuca ci wyzwanie!
challenge-sent = Wysłane! { $name } dostanie twoje wyzwanie.
rivals = Ty { $yours } : { $theirs } { $name }
key-challenge-back = Zrewanżuj się
key-accept = Graj
too-many-challenges = Dzienny limit to { $limit ->
        [one] { $limit } wyzwanie
        [few] { $limit } wyzwania
        [many] { $limit } wyzwań
       *[other] { $limit } wyzwań
    }. Spróbuj znowu jutro.
word-refused = Nie mogę użyć tego słowa: { $reason }.
clue-too-long = Opis może mieć najwyżej { $limit ->
        [one] { $limit } znak
        [few] { $limit } znaki
        [many] { $limit } znaków
       *[other] { $limit } znaków
    }.
clue-has-link = W opisie nie może być linków ani oznaczeń osób.
link-dead = Ten link już nie działa. Poproś o nowy.
setter-cannot-play = To twoje słowo, więc nie możesz go zgadywać.
challenges-are-off = Administratorzy tej grupy wyłączyli wyzwania.
challenge-played = To wyzwanie zostało tu już otwarte.
set-by = Słowo zadaje { $name }.
set-by-and-told = { $name } zadaje to słowo i pozna wynik.
challenge-won = { $name }: twoje słowo { $word } odgadnięte { $misses ->
        [0] bez błędu
        [one] z { $misses } błędem
        [few] z { $misses } błędami
        [many] z { $misses } błędami
       *[other] z { $misses } błędami
    }.
challenge-lost = { $name }: nie udało się odgadnąć twojego słowa { $word }.
challenge-lost-group = Grupa nie odgadła twojego słowa { $word }.
inline-random = { $game }: zagraj z losowym słowem
inline-own = Niech zgadują: { $word }
inline-expired = Ta gra wygasła. Wyślij nową.

## Guess my word: the bot guesses

guessme-start = Wymyśl słowo ({ $language }), a ja je odgadnę!
guessme-length = Ile ma liter?
guessme-guess = Zgaduję: { $letter }
guessme-how = Naciśnij każde miejsce z tą literą, a potem „Gotowe”.
guessme-answered = Tę odpowiedź już mam.
guessme-won = Mam! To { $word }
guessme-lost = Wygrywasz! Skończyły mi się próby.
guessme-ask = Jakie to było słowo?
guessme-fair = { $word }! Dobra gra.
guessme-other-length = Hm, { $word } ma { $letters ->
        [one] { $letters } literę
        [few] { $letters } litery
        [many] { $letters } liter
       *[other] { $letters } liter
    }, a twoja odpowiedź to { $said }.
guessme-not-there = Hm, miała być litera { $letter }, a w słowie { $word } jej nie ma.
guessme-is-there = Hm, to nie zgadza się z twoją odpowiedzią o literze { $letter }. Jej miejsca w słowie { $word }: { $places }.
key-done = Gotowe
key-not-in-it = Nie ma jej
key-undo = Cofnij
key-again = Jeszcze raz

## Word lists: reading them

list-usage =
    Wyślij mi słowa, po jednym w wierszu, każde z opisem:

    wydra - pływa w rzekach
    wata cukrowa - słodka i puszysta

    Albo wyślij plik .txt, .csv, .tsv lub .xlsx.
file-wrong-type = Czytam listy słów z plików .txt, .csv, .tsv i .xlsx. Zapisz plik w jednym z tych formatów.
file-too-big = To więcej niż dozwolone { $limit } MiB.
file-too-many-words = Ta lista przekracza limit { $thousands } tys. słów. Podziel ją na części.
file-not-utf8 = Nie umiem odczytać kodowania tego pliku. Zapisz go jako UTF-8 (w Excelu: „CSV UTF-8”).
file-unpacks-too-big = W tym skoroszycie jest dużo więcej danych, niż potrzeba na listę słów. Skopiuj słowa do nowego.
file-not-a-workbook = Nie mogę otworzyć tego pliku jako skoroszytu .xlsx. Zapisz go jeszcze raz jako .xlsx bez hasła albo jako CSV.
file-not-a-list = To wygląda na dane jakiegoś programu, a nie na listę słów. Wyślij po jednym słowie z opisem w każdym wierszu.
file-not-fetched = Nie udało mi się pobrać tego pliku. Wyślij go jeszcze raz.
file-dropped = Nie udało mi się przeczytać tego pliku do końca. Skopiuj słowa do nowego albo wyślij je jako tekst.
no-such-column = Nie ma kolumny nr { $column }: lista ma { $columns ->
        [one] { $columns } kolumnę
        [few] { $columns } kolumny
        [many] { $columns } kolumn
       *[other] { $columns } kolumn
    }.
too-many-lists = Możesz mieć najwyżej { $limit ->
        [one] { $limit } listę
        [few] { $limit } listy
        [many] { $limit } list
       *[other] { $limit } list
    }. Najpierw usuń jedną w /lists.
lists-too-big = Twoje listy przekroczyłyby razem limit { $limit } MiB. Najpierw usuń jedną w /lists.
list-empty = Nie widzę tu żadnego słowa do gry. Spróbujesz jeszcze raz?
skipped = Pomijam wiersz { $line } ({ $text }): { $reason }. { $advice }
joined = Wiersz { $line } ({ $text }) powtarza wiersz { $first }, więc łączę je w jeden.
skipped-many = Pominięte wiersze łącznie: { $count }.
unread-columns = Z jednej kolumny biorę słowa, a z drugiej opisy. Możesz wybrać inne.
unread-sheets = Czytam tylko jeden arkusz tego skoroszytu.
clues-first = Opisy są chyba na początku, więc słowa biorę z następnej kolumny.
no-alphabet = Nie mam alfabetu dla pierwszej kolumny, więc biorę z niej opisy.
maybe-swapped = Słowa wyglądają jak opisy. Jeśli nimi są, naciśnij „Zamień kolumny”.
reason-heading = wygląda na nagłówek
reason-no-word = brakuje słowa
reason-too-short = słowo musi mieć co najmniej 2 litery
reason-too-long = słowo może mieć najwyżej { $limit ->
        [one] { $limit } literę
        [few] { $limit } litery
        [many] { $limit } liter
       *[other] { $limit } liter
    }
reason-no-key = w alfabecie nie ma znaku „{ $character }”
reason-clue-too-long = opis może mieć najwyżej { $limit ->
        [one] { $limit } znak
        [few] { $limit } znaki
        [many] { $limit } znaków
       *[other] { $limit } znaków
    }
advice-heading = Jeśli to słowo, dodaj je z opisem.
advice-fill = Wpisz je albo wybierz inną kolumnę.
advice-character = Usuń ten znak albo zmień alfabet.
advice-mend = Popraw to i dodaj jeszcze raz.
entry-legend = 🔤 słowo do odgadnięcia   💡 jego opis
list-alphabet = Alfabet: { $alphabet }
choose-columns = Po lewej wybierz kolumnę ze słowami, a po prawej – z opisami.
choose-alphabet = Jaki alfabet ma być na przyciskach?
draft-gone = Ten podgląd jest nieaktualny. Zmień listę w /lists albo wyślij ją jeszcze raz.
draft-no-words = Wtedy nie zostałoby żadne słowo do gry.
replace-ask = Lista „{ $list }” będzie mieć { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
        [many] { $count } słów
       *[other] { $count } słów
    }, a z obecnych straci { $dropped }. Zastąpić słowa?
results-dropped = { $count ->
        [one] Przepadnie { $count } wynik
        [few] Przepadną { $count } wyniki
        [many] Przepadnie { $count } wyników
       *[other] Przepadnie { $count } wyników
    } twoich uczniów.
results-dropped-many = Stracisz co najmniej { $count ->
        [one] { $count } wynik
        [few] { $count } wyniki
        [many] { $count } wyników
       *[other] { $count } wyników
    } swoich uczniów.
key-swap = Zamień kolumny
key-columns = Kolumny
key-keep-first-row = Zostaw 1. wiersz
key-drop-first-row = Pomiń 1. wiersz
key-alphabet = Alfabet
key-confirm-replace = Zastąp
key-edit-list = Edytuj listę
key-from-topic = Gotowy temat
pack-topics = Wybierz temat. Język słów: { $language }; zmienisz go przez /pack.
pack-levels = Wybierz poziom. Wezmę z niego najwyżej { $count ->
        [one] { $count } najczęstsze słowo
        [few] { $count } najczęstsze słowa
        [many] { $count } najczęstszych słów
       *[other] { $count } najczęstszych słów
    }.

## Word lists: keeping them

list-summary = { $list }: { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
        [many] { $count } słów
       *[other] { $count } słów
    }
list-link = Każdy, kto ma ten link, może ćwiczyć te słowa:
no-lists = Nie masz jeszcze żadnej listy.
your-lists = Twoje listy:
list-gone = Tej listy już nie ma.
list-add = Wyślij słowa, które mam dodać do listy „{ $list }”, w wiadomości albo w pliku.
list-add-played = Uczniowie już grali z tą listą, a nowe słowa liczą się też w ich zadaniu. Na nowy tydzień zrób nową listę.
list-replace = Wyślij nowe słowa do listy „{ $list }” w wiadomości albo w pliku. Zapytam, zanim cokolwiek usunę.
list-in-group = Otwórz ten link i wybierz grupę, żeby poprowadzić mecz z listą „{ $list }”:
list-delete-ask = Usunąć listę „{ $list }” ({ $count ->
        [one] { $count } słowo
        [few] { $count } słowa
        [many] { $count } słów
       *[other] { $count } słów
    }) razem z linkiem? Tego nie da się cofnąć.
name-ask = Wyślij nową nazwę zamiast „{ $name }”.
deleted = Usunięto: { $name }.
entries = „{ $list }”, strona { $page } z { $pages }. Naciśnij słowo, żeby je poprawić lub usunąć.
entry-ask = Wyślij poprawną wersję: słowo - opis
entry-repeated = Słowo { $word } już jest na liście.
entry-drop-ask = Usunąć słowo { $word }?
entry-last = To jedyne słowo na tej liście. Zamiast niego usuń całą listę.
key-words = Słowa
key-add = Dodaj słowa
key-replace = Zastąp słowa
key-rename = Zmień nazwę
key-export = Eksportuj
key-assign = Zadaj klasie
key-in-group = Graj w grupie
key-drawing = Obrazek
key-revoke = Unieważnij link
key-pupils = Uczniowie
key-delete-list = Usuń listę
key-delete = Usuń
key-remove = Usuń
key-more = Więcej
key-back = Wróć
key-cancel = Anuluj

## Classes: the teacher

class-name-ask = Jak nazywa się klasa?
class-made = Klasa „{ $class }” jest gotowa. Wyślij uczniom ten link. Dołączą raz i będą tu dostawać wszystkie zadania domowe:
class-share = Dołącz do klasy „{ $class }”, żeby dostawać zadania domowe ze słówek.
class-summary = { $class }: { $count ->
        [one] { $count } uczeń
        [few] { $count } uczniów
        [many] { $count } uczniów
       *[other] { $count } uczniów
    }
class-link = Link do dołączenia:
no-classes = Nie masz jeszcze żadnej klasy.
your-classes = Twoje klasy:
class-gone = Tej klasy już nie ma.
too-many-classes = Możesz mieć najwyżej { $limit ->
        [one] { $limit } klasę
        [few] { $limit } klasy
        [many] { $limit } klas
       *[other] { $limit } klas
    }. Najpierw usuń jedną w /classes.
class-drawing = Twoi uczniowie widzą ten obrazek: { $drawing }
class-delete-ask = Usunąć klasę „{ $class }” ({ $count ->
        [one] { $count } uczeń
        [few] { $count } uczniów
        [many] { $count } uczniów
       *[other] { $count } uczniów
    }) razem z zadaniami domowymi? Tego nie da się cofnąć.
link-revoked = Stary link już nie działa. Uczniowie, którzy dołączyli, zostają. Oto nowy link:
no-pupils = Nikt jeszcze nie dołączył.
pupils-choose = Uczniowie klasy „{ $class }”. Wybierz osobę, żeby zmienić jej nazwę albo ją usunąć.
pupil-page = { $name } ma tu { $count ->
        [one] { $count } wynik
        [few] { $count } wyniki
        [many] { $count } wyników
       *[other] { $count } wyników
    }. Jeśli usuniesz tę osobę, znikną też jej wyniki. Będzie mogła dołączyć ponownie, chyba że unieważnisz link.
pupil-gone = Tej osoby już tu nie ma.
teacher-link = Kto otworzy ten link, może uczyć z tobą klasę „{ $class }” i widzieć jej wyniki. Nie pokazuj go uczniom:
teacher-invitation = { $owner } zaprasza cię do prowadzenia klasy „{ $class }”. Uczniowie zobaczą twoje imię.
co-teachers = Pozostali nauczyciele: { $names }
too-many-teachers = Ta klasa może mieć najwyżej { $limit ->
        [one] { $limit } dodatkowego nauczyciela
        [few] { $limit } dodatkowych nauczycieli
        [many] { $limit } dodatkowych nauczycieli
       *[other] { $limit } dodatkowych nauczycieli
    }.
key-teachers = Nauczyciele
key-drop-teachers = Usuń wszystkich i zmień link
key-delete-class = Usuń klasę
choose-list = Która lista?
assign-class = Dla której klasy jest lista „{ $list }”?
assign-kind =
    Ćwiczenie to gra: słowa wracają, dopóki nie zostaną odgadnięte.
    W teście każde słowo wpisuje się raz.
work-kind = { $name ->
        [test] Test
        [lenient] Test bez ogonków
       *[practice] Ćwiczenie
    }
assign-deadline = Na kiedy? Możesz też wpisać datę, np. { $date }.
bad-date = Wpisz datę z najbliższych dwunastu miesięcy, np. { $date }.
key-tomorrow = Na jutro
key-in-a-week = Za tydzień
key-no-deadline = Bez terminu
work-due = { $kind }, termin: { $date }
assigned = Lista „{ $list }” została zadana klasie „{ $class }”.
assigned-and-told = Powiadamiam { $count ->
        [one] { $count } ucznia
        [few] { $count } uczniów
        [many] { $count } uczniów
       *[other] { $count } uczniów
    }.
assigned-to-nobody = Nikt jeszcze nie dołączył. Uczniowie dostaną zadanie, gdy otworzą ten link:
assigned-already = To zostało przed chwilą zadane.
test-without-clues = Słowa bez opisu: { $count }. W teście uczniowie nie będą wiedzieć, o co chodzi, więc dodaj opisy w /lists.
too-much-homework = Ta klasa może mieć najwyżej { $limit ->
        [one] { $limit } zadanie domowe
        [few] { $limit } zadania domowe
        [many] { $limit } zadań domowych
       *[other] { $limit } zadań domowych
    }. Najpierw usuń któreś ze starych.
class-homework = Zadania domowe klasy „{ $class }”:
work-delete-ask = Usunąć zadanie domowe „{ $title }”? Sama lista zostanie.

## Reports

report-pupil = { $name }: { $right }/{ $count } za pierwszym razem
report-so-far = dotąd zrobione: { $done }
report-joined = { $said } (w klasie od { $date })
report-not-started = Jeszcze nie zaczęli: { $names }
report-late = Po terminie: { $names }
report-left = Uczniowie, którzy odeszli: { $count }
report-most-missed = Najwięcej błędów, warto powtórzyć:
report-word = • { $word } – błąd u { $missed } z { $tried }
report-cut = Reszta jest w plikach raportu.
report-dropped = Nie udało mi się dokończyć raportu. Spróbuj z jedną klasą lub listą naraz: /report i jej nazwa.
report-not-found = Nie widzę niczego o tej nazwie. Masz: { $names }.
deadline-passed = Termin minął.
gradebook-cut = widać tylko { $count ->
        [one] { $count } pierwsze słowo
        [few] { $count } pierwsze słowa
        [many] { $count } pierwszych słów
       *[other] { $count } pierwszych słów
    }
report-column = { $name ->
        [list] Lista
        [pupil] Uczeń
        [words] Słowa na liście
        [played] Rozegrane słowa
        [solved] Odgadnięte słowa
        [lost] Przegrane gry
        [misses] Błędy
        [first] Dobrze za pierwszym razem
        [share] Wynik
        [class] Klasa
        [kind] Rodzaj
        [due] Termin
        [status] Status
        [joined] Data dołączenia
       *[seen] Ostatnia aktywność
    }
work-status = { $name ->
        [new] nierozpoczęte
        [begun] niedokończone
        [late] po terminie
       *[done] zrobione
    }
mark-right = dobrze
mark-helped = z błędami lub podpowiedzią
mark-wrong = źle

## Classes: the pupil

list-invitation = { $owner } zaprasza cię do gry z listą „{ $list }” ({ $count ->
        [one] { $count } słowo
        [few] { $count } słowa
        [many] { $count } słów
       *[other] { $count } słów
    }).
class-invitation = { $owner } zaprasza cię do klasy „{ $class }”.
will-be-seen = Jeśli dołączysz, twoje imię i wyniki z tych zadań (i nic więcej) zobaczą te osoby: { $teachers }.
key-join = Dołącz
list-joined = Ćwiczysz teraz listę „{ $list }”. /stop robi przerwę i zachowuje twoje postępy.
class-joined = Jesteś już w klasie „{ $class }”! Zadania domowe będą przychodzić tutaj.
class-full = Ta klasa jest pełna: ma już { $limit ->
        [one] { $limit } ucznia
        [few] { $limit } uczniów
        [many] { $limit } uczniów
       *[other] { $limit } uczniów
    }.
key-leave = Opuść klasę
leave-choose = Którą klasę chcesz opuścić? Jej nauczyciel nie będzie już widzieć twoich wyników.
class-left = Nie jesteś już w klasie „{ $class }”.
your-homework = Twoje zadania domowe:
no-homework = Nie ma zadań domowych.
work-line = • { $title }: { $terms }. Zrobione: { $done } z { $count }
work-set = Nowe zadanie domowe: { $title }, { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
        [many] { $count } słów
       *[other] { $count } słów
    }.
work-reminder = Pamiętaj o zadaniu domowym: { $title }
key-start = Zacznij
work-gone = To zadanie domowe nie jest już dostępne.
practice-word = Słowo z listy twojej klasy. /stop robi przerwę.
practice-progress = Odgadnięte do tej pory: { $solved } z { $count }.
practice-done = Cała lista odgadnięta! Brawo.
test-intro = To jest test. Wpisz każde słowo raz, pamiętając o ogonkach i akcentach. Odpowiedzi zobaczysz na końcu.
test-intro-lenient = To jest test. Wpisz każde słowo raz; ogonki i akcenty się nie liczą. Odpowiedzi zobaczysz na końcu.
test-done = To było ostatnie słowo!
test-score = Dobre odpowiedzi: { $right } z { $count }.
answer-wrong = ❌ { $word } (twoja odpowiedź: { $typed })
stopped = Przerwa. Otwórz to ponownie, żeby wrócić w to samo miejsce.
nothing-to-stop = Nie ma czego przerywać. /giveup kończy słowo.

## Review

review-due = Na powtórkę { $count ->
        [one] czeka { $count } słowo
        [few] czekają { $count } słowa
        [many] czeka { $count } słów
       *[other] czeka { $count } słów
    }.
review-word = Powtórka. /stop ją kończy.
review-empty = Tu wrócą słowa, których nie odgadniesz albo które sprawią ci kłopot.
review-next = Następna powtórka { $when }.
review-passed = To słowo wróci { $when }.
review-failed = To słowo wróci za chwilę.
review-done = Na razie koniec powtórek.
in-hours = za { $hours ->
        [one] { $hours } godzinę
        [few] { $hours } godziny
        [many] { $hours } godzin
       *[other] { $hours } godzin
    }
in-days = za { $days ->
        [one] { $days } dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dni
    }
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
my-words = Twoje słowa – nowe: { $new }, w trakcie nauki: { $learning }, opanowane: { $known }. Naciśnij słowo, żeby je usunąć.
word-new = 🌱 { $word } – nowe
word-learning = 🌿 { $word } – w trakcie nauki
word-known = 🌳 { $word } – opanowane
removed = Usunięto.
key-previous = Poprzednie

## Privacy

privacy =
    Co przechowuję i jak długo:
    • Ustawienia, wynik i trwające gry każdego czatu; twój identyfikator w Telegramie, imię i punkty w grupach; twoje listy, klasy, słowa do powtórki i wyniki gier ze znajomymi: dopóki ich nie usuniesz.
    • Ruchy: 14 dni. Wyniki słowa dnia pokazane w grupach: 8 dni.
    • Wyniki uczniów: 12 miesięcy. Widzą je tylko ich nauczyciele.
    • Wyzwania: 90 dni. Ostatni plik od ciebie: 1 dzień. Słowa wpisane po @ i mojej nazwie do gry w innym czacie: 1 dzień, a jeśli ktoś zagra – 90 dni.
    Innych rozmów w grupie nigdy nie zapisuję. /forget od razu usuwa wszystkie twoje dane; za wcześniejsze kopie zapasowe odpowiada osoba, która prowadzi tego bota.
forget-ask = Usunąć wszystkie twoje dane? Twoje gry, punkty we wszystkich grupach, listy, klasy i wyniki znikną na zawsze.
forget-not-yours = Ten przycisk jest dla osoby, która o to poprosiła. Wyślij /forget, żeby dostać własny.
forget-anonymous = Wyślij /forget pod własnym imieniem albo w prywatnym czacie ze mną.
forgotten = Gotowe. Wszystkie twoje dane zostały usunięte.
bug = Identyfikator tej gry to { $id }. Wyślij go osobie, która prowadzi tego bota, i opisz, co poszło nie tak. Ruchy z gry przechowuję przez 14 dni.
bug-no-game = Nie ma jeszcze gry, którą można zgłosić.
