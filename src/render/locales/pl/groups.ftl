admins-only = Tutaj mogą to zrobić tylko administratorzy.
admin-unknown = Nie udało mi się sprawdzić, kto jest administratorem. Spróbuj jeszcze raz.
not-yours-to-give-up = Inni zgadują to słowo. Poddać grę może administrator, a po pięciu minutach ciszy – każdy.
abandoned = Od dłuższej chwili nikt nie zgaduje, więc każdy może użyć /giveup.
wait = Pudło: odczekaj { $seconds } s.
sit-out = Daj zagrać innym lub odczekaj { $seconds } s.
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
table-daily = Będę wysyłać tabelę dnia codziennie o { $time }. /daily off to wyłącza.
table-off = Nie będę już automatycznie wysyłać tabeli dnia.
key-add-result = Dodaj mój wynik
match-usage = Spróbuj tak: /match 10 race 60s teams. Do wyboru: od 2 do 30 słów; wyścig (race), tury (turns), razem (together) albo kalambury (explain); od 15s do 300s na słowo.
style = { $name ->
        [turns] Tury
        [together] Razem
        [explain] Kalambury
       *[race] Wyścig
    }
style-help = { $name ->
        [turns] Zgadujecie po kolei na jednej planszy. Kto trafi, zgaduje dalej.
        [together] Jedna plansza i każdy może zgadywać. Każda odkryta litera to punkt.
        [explain] Po kolei objaśniacie słowo na czacie, a reszta je zgaduje.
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
not-your-turn = Teraz zgaduje { $name }.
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
race-lost = Koniec prób.
your-board = Twoja plansza:
match-stopped = Mecz został przerwany.
match-deserted = Nikt nie zgaduje, więc to koniec meczu.
winner = 🏆 Pierwsze miejsce: { $name }
no-winner = Tym razem nikt nie wygrał.
won-on-time = Przy równej liczbie punktów wygrywa szybszy.
for-anonymous-admins = { $why } Anonimowy admin? Wpisz { $command }
key-leave-match = Wyjdź
left-match = Już nie grasz w tym meczu.
not-in-match = Nie grasz w tym meczu.
start-not-yet = Gracze jeszcze się zbierają. Autor meczu lub admin może zacząć teraz, reszta za { $seconds } s.
stop-vote = { $name } chce przerwać mecz. Głosy: { $votes }. Jeśli się zgadzasz, wyślij /stop.
turn-next = Potem: { $name }
explainer = Objaśnia: { $name }
key-my-word = Moje słowo
my-word =
    Twoje słowo: { $word }
    Objaśnij je na czacie, nie używając go.
    { $meaning }
not-your-word = { $name } objaśnia, ty zgadujesz!
explainer-cannot-guess = Ty objaśniasz. Dotknij Moje słowo.
explain-no-hints = Tu nie ma podpowiedzi. Zapytaj osobę, która objaśnia!
race-double = Zgadnij, zanim pojawi się opis, a punkty liczą się podwójnie.
team-words = { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[other] { $count } słów
    }
won-by-best-player = Przy równej liczbie słów wygrywa drużyna z najlepszymi graczami.
evening-wins = Dzisiejsze wygrane: { $wins }
host-results = Wyniki meczu z listą { $list }:
host-player = { $name }: odgadnięte { $found }/{ $count }, { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[other] { $points } punktów
    }
host-most-missed = Najtrudniejsze:
host-word = • { $word } - odgadnięte przez { $found } z { $count }, { $misses ->
        [one] { $misses } błąd
        [few] { $misses } błędy
       *[other] { $misses } błędów
    }
