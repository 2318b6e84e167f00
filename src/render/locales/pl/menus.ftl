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
        [here] gra tylko w tym wątku
        [bench] wyklucz kogoś z gry na dobę
        [privacy] co przechowuję
        [forget] usuń wszystkie swoje dane
        [bug] identyfikator gry do zgłoszenia problemu
       *[help] jak grać
    }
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
        [learn] Nauka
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
teach = Utwórz listę słów i zadaj ją klasie jako ćwiczenie albo test. Sprawdzanie biorę na siebie.
setting-pack = Język słów
setting-pack-prompt = W jakim języku mają być słowa?
setting-pack-help = język słów
setting-lang = Język bota
setting-lang-prompt = W jakim języku mam mówić?
setting-lang-help = język, w którym mówię
setting-topic = Temat
setting-topic-prompt = Wybierz jedną z opcji.
setting-topic-help = słowa z jednego tematu
setting-level = Poziom
setting-level-prompt = A1, A2 i B1 są do nauki języka, a zaczyna się od A1. Na poziomie złośliwym zmieniam słowo, żeby trudniej było trafić.
setting-level-help = łatwiejsze lub trudniejsze słowa
setting-length = Długość
setting-length-prompt = Wybierz jedną z opcji.
setting-length-help = długość słów
setting-misses = Limit błędów
setting-misses-prompt = Wybierz jedną z opcji.
setting-misses-help = ile błędów wolno zrobić
setting-drawing = Obrazek
setting-drawing-prompt = Wybierz jeden. „Bez rysunku” jest dla czytników ekranu.
setting-drawing-help = zmień obrazek
setting-remind = Przypomnienie
setting-remind-prompt = Kiedy mam ci przypominać? Inną godzinę wpisz tak: 18:30
setting-remind-help = codzienne przypomnienie
setting-timezone = Strefa czasowa
setting-timezone-prompt = Wybierz strefę albo napisz, która jest u ciebie godzina: /timezone 14:30
setting-timezone-help = kiedy zaczyna się twój dzień
setting-seed = Kolejność słów
setting-seed-prompt = /seed 7 daje za każdym razem te same słowa, ale bez punktów.
setting-seed-help = te same słowa w tej samej kolejności
setting-challenges = Wyzwania
setting-challenges-prompt = Wybierz jedną z opcji.
setting-challenges-help = włącz lub wyłącz wyzwania
setting-is = { $setting }: { $value }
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
        [none] bez rysunku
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
        [talk] rozmowa
        [movement] ruch
        [money] pieniądze
        [numbers] liczby
        [colors] kolory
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
and-more = i jeszcze { $count }
key-delete = Usuń
key-remove = Usuń
key-more = Więcej
key-back = Wróć
key-cancel = Anuluj
removed = Usunięto.
key-previous = Poprzednie
