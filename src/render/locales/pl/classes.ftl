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
        [dictation] Dyktando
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
report-pupil = { $name }: { $right }/{ $count } za pierwszym razem
report-so-far = dotąd zrobione: { $done }
report-not-started = Jeszcze nie zaczęli: { $names }
report-late = Po terminie: { $names }
report-most-missed = Najwięcej błędów, warto powtórzyć:
report-word = • { $word } – błąd u { $missed } z { $tried }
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
        [finished] Ukończono
        [left] Odejście z klasy
       *[seen] Ostatnia aktywność
    }
work-status = { $name ->
        [new] nierozpoczęte
        [begun] niedokończone
        [late] po terminie
        [begun-late] po terminie, niedokończone
       *[done] zrobione
    }
mark-right = dobrze
mark-helped = z błędami lub podpowiedzią
mark-wrong = źle
list-invitation = { $owner } zaprasza cię do gry z listą „{ $list }” ({ $count ->
        [one] { $count } słowo
        [few] { $count } słowa
        [many] { $count } słów
       *[other] { $count } słów
    }).
class-invitation = { $owner } zaprasza cię do klasy „{ $class }”.
will-be-seen = Jeśli dołączysz, twoje imię i wyniki z tych zadań (i nic więcej) zobaczą i zachowają te osoby: { $teachers }.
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
leave-choose = Którą klasę chcesz opuścić? Nauczyciel zachowa twoje dotychczasowe wyniki.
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
test-intro = To jest test. Wpisz każde słowo raz, pamiętając o ogonkach i akcentach. Wynik zobaczysz na końcu.
test-intro-lenient = To jest test. Wpisz każde słowo raz; ogonki i akcenty się nie liczą. Wynik zobaczysz na końcu.
test-done = To było ostatnie słowo!
test-score = Dobre odpowiedzi: { $right } z { $count }.
answer-wrong = ❌ { $word } (twoja odpowiedź: { $typed })
one-more-try = { $why } Masz jeszcze jedną próbę.
free-try = { $why } To nic nie kosztuje, spróbuj jeszcze raz.
near-form = To inna forma tego słowa.
near-missing-article = Prawie! Dodaj rodzajnik.
near-added-article = Prawie! Sprawdź krótkie słowo na początku.
near-gap = Prawie! Sprawdź spacje, łączniki i apostrofy.
near-letter = Wpisz całe słowo.
near-slip = Prawie! Jedna litera się nie zgadza.
near-given = To słowo już było, a jest jeszcze inne.
key-in-15-minutes = Za 15 minut
work-due-soon = { $kind }, termin za { $minutes } min
work-moved = Termin się zmienił: { $title }
deadline-everywhere = Nie znam twojej strefy czasowej, więc poczekam, aż ten termin minie wszędzie.
key-set-zone = Ustaw strefę czasową
key-check-answers = Sprawdź odpowiedzi
key-show-answers = Pokaż rozwiązania
answers-shown = { $title }: kto skończył, dostanie teraz rozwiązania.
check-answers = Te odpowiedzi uznano za błędne. Dotknij jednej, by zaliczyć ją wszystkim, i ponownie, by to cofnąć.
no-wrong-answers = Nikt nie wpisał błędnej odpowiedzi.
wrong-answer-key = { $typed } zamiast { $word } ×{ $count }
answers-later = Rozwiązania dostaniesz, gdy test skończy się dla wszystkich.
answers-of = Oto rozwiązania: { $title }.
finish-test-first = Te słowa są w twoim teście. Najpierw go dokończ.
key-back-to-test = Wróć do testu
pupil-left = { $name } (już nie w klasie)
report-pupil-test = { $name }: { $right }/{ $count }
report-erased = { $date } ktoś z klasy usunął swoje dane razem z wynikami.
older-work-cut = Pominięto starsze zadania. Poproś o jedną klasę lub listę: /report i jej nazwa.
mean-of-tests = Średnia z testów
class-mean = Cała klasa
overview-title = słowa poprawne za pierwszym razem
mark-accepted = zaliczone
key-study = Poucz się
