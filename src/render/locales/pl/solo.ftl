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
chart = Słowa dnia według liczby błędów:
words-known = Słowa do powtórki: umiesz już { $known }, do nauki jeszcze { $learning }.
badges = Odznaki: { $count } z { $all }
badges-next = Do zdobycia:
badge-earned = Nowa odznaka! { $badge }
badge = { $name ->
        [first] 🐣 Pierwsze słowo
        [flawless] 💎 Bezbłędnie
        [close] 😅 O włos
        [long] 🦒 Długie słowo
        [leap] 🔮 Telepatia
        [sharper] 🤖 Tęga głowa
        [evil] 😈 Diabeł oswojony
        [five] 🔥 Dobra passa
        [twenty] 🚀 Nie do zatrzymania
        [hundred] 💯 Setka
        [week] 📅 Cały tydzień
        [month] 🏆 Cały miesiąc
        [languages] 🌍 Dookoła świata
        [rival] 🤺 Wyzwanie przyjęte
       *[known] 🌳 Mocne korzenie
    }
badge-goal = { $name ->
        [first] odgadnij słowo
        [flawless] wygraj bez błędu i bez pomocy
        [close] wygraj w ostatniej próbie
        [long] odgadnij bez pomocy słowo na co najmniej 10 liter
        [leap] podaj słowo, gdy jest jeszcze w połowie zakryte
        [sharper] pokonaj komputer
        [evil] wygraj na poziomie złośliwym
        [five] 5 wygranych z rzędu
        [twenty] 20 wygranych z rzędu
        [hundred] odgadnij 100 słów
        [week] słowo dnia przez 7 dni z rzędu
        [month] słowo dnia przez 30 dni z rzędu
        [languages] wygraj w 3 językach
        [rival] odgadnij słowo od znajomych
       *[known] powtarzaj słowo, aż je zapamiętasz
    }
challenge-friend = Wyślij ten link koledze lub koleżance:
challenge-group = Albo zagrajcie w grupie:
challenge-ask =
    Wybierz słowo do odgadnięcia albo wpisz własne, jeśli chcesz - z opisem:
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
badges-earned = Nowe odznaki! { $badges }
challenge-unknown-word = Nie znam słowa { $word }. Wyślij je tak, jak jest, albo wpisz jeszcze raz.
key-send = Wyślij
league-how = Zagraj w prywatnym czacie. Dodaj wynik raz, a następne pojawią się same. Nie zdradzaj słowa!
table-week = W tym tygodniu (punkt za pozostałą próbę)
table-winner = 🏆 Zwycięstwo w zeszłym tygodniu: { $names }
key-leave-league = Opuść
league-joined = Jesteś w lidze tej grupy. Twoje wyniki będą się tu pojawiać same, dopóki nie dotkniesz Opuść.
league-in-already = Już jesteś w lidze. Twój wynik pojawia się tu zaraz po grze.
league-left = Twoich wyników już tu nie widać.
too-many-leagues = Możesz być najwyżej w { $limit } ligach. Najpierw opuść inną.
daily-better = Lepiej niż { $percent }% graczy
daily-equal = Tak samo jak { $percent }% graczy
daily-not-yet = ⏳ Jeszcze bez wyniku
key-compare = Porównaj: ja i { $name }
friend-asked = Prośba wysłana. Jeśli { $name } się zgodzi, będziecie widzieć nawzajem swoje wyniki.
friend-asks = { $name } gra z twojego linku i chce codziennie porównywać z tobą wyniki.
key-accept-friend = Zgoda
key-decline-friend = Nie, dziękuję
friend-accepted = Od teraz ty i { $name } widzicie nawzajem swoje wyniki.
key-stop-comparing = Przestań porównywać
friend-stop-whom = Z kim przestać porównywać?
friend-stopped = Ty i { $name } nie widzicie już nawzajem swoich wyników.
friend-is-full = { $name } nie ma teraz miejsca na więcej znajomych.
too-many-friends = Możesz porównywać wyniki najwyżej z { $limit } osobami, licząc wysłane prośby.
