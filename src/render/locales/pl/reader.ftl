file-too-big = To przekracza limit: { $limit } MiB tekstu albo { $file } MiB dla arkusza lub dokumentu.
file-too-many-words = Ta lista przekracza limit { $thousands } tys. słów. Podziel ją na części.
file-not-utf8 = Nie umiem odczytać kodowania tego pliku. Zapisz go jako UTF-8 (w Excelu: „CSV UTF-8”).
file-unpacks-too-big = W tym pliku jest dużo więcej danych, niż potrzeba na listę słów. Skopiuj słowa do nowego.
file-not-a-workbook = Nie mogę otworzyć tego jako arkusza ani dokumentu. Zapisz plik jeszcze raz jako .xlsx lub .docx bez hasła albo jako CSV.
file-not-a-list = To wygląda na dane jakiegoś programu, a nie na listę słów. Wyślij po jednym słowie z opisem w każdym wierszu.
no-such-column = Nie ma kolumny nr { $column }: lista ma { $columns ->
        [one] { $columns } kolumnę
        [few] { $columns } kolumny
        [many] { $columns } kolumn
       *[other] { $columns } kolumn
    }.
skipped = Pomijam wiersz { $line } ({ $text }): { $reason }. { $advice }
joined = Wiersz { $line } ({ $text }) powtarza wiersz { $first }, więc łączę je w jeden.
unread-columns = Z jednej kolumny biorę słowa, a z drugiej opisy. Możesz wybrać inne.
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
file-other-format = Nie czytam plików { $format }. Zapisz słowa jako .docx, .xlsx lub tekst albo je wklej.
guessed = Wiersz { $line } ({ $text }) trafia do gry jako „{ $word }”.
played-whole = Wiersz { $line } ({ $text }) trafia do gry w całości.
left-out = Pomijam wiersz { $line } ({ $text }) i tekst przy nim: to nie wygląda na część listy.
unsure-reading = Tę listę można też odczytać inaczej. Sprawdź słowa.
