list-usage =
    Wyślij mi słowa, po jednym w wierszu, każde z opisem:

    wydra - pływa w rzekach
    wata cukrowa - słodka i puszysta

    Albo wyślij plik .txt, .csv, .docx lub .xlsx.
file-not-fetched = Nie udało mi się pobrać tego pliku. Wyślij go jeszcze raz.
file-dropped = Nie udało mi się przeczytać tego pliku do końca. Skopiuj słowa do nowego albo wyślij je jako tekst.
too-many-lists = Możesz mieć najwyżej { $limit ->
        [one] { $limit } listę
        [few] { $limit } listy
        [many] { $limit } list
       *[other] { $limit } list
    }. Najpierw usuń jedną w /lists.
lists-too-big = Twoje listy przekroczyłyby razem limit { $limit } MiB. Najpierw usuń jedną w /lists.
list-empty = Nie widzę tu żadnego słowa do gry. Spróbujesz jeszcze raz?
skipped-many = Pominięte wiersze łącznie: { $count }.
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
key-another-reading = Odczytaj inaczej
upload-too-big = Ten plik jest za duży. Czytam do { $text } MiB tekstu albo arkusz lub dokument do { $document } MiB.
cells-too-big = W tym pliku jest ponad { $limit } MiB tekstu. Skopiuj same słowa i opisy do nowego.
