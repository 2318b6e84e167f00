review-due = Na powtórkę { $count ->
        [one] czeka { $count } słowo
        [few] czekają { $count } słowa
        [many] czeka { $count } słów
       *[other] czeka { $count } słów
    }.
review-word = 🔁 Powtórka
review-empty = Nie ma jeszcze słów. Wrócą tu te, które poznasz lub których nie odgadniesz.
review-next = Teraz nie ma nic do powtórki. Następna będzie { $when }.
review-passed = To słowo wróci { $when }.
review-failed = To słowo wróci za chwilę.
review-done = Na razie koniec powtórek.
in-days = za { $days ->
        [one] { $days } dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dni
    }
my-words = Twoje słowa. Naciśnij słowo, żeby zobaczyć jego kartę.
my-words-new = 🌱 Nowe
my-words-learning = 🌿 W trakcie nauki
my-words-known = 🌳 Opanowane
learn = Którego języka chcesz się uczyć? Wystarczy dziesięć minut dziennie.
due-tomorrow = jutro
my-words-shelf = { $name } – nowe: { $new }, w trakcie nauki: { $learning }, opanowane: { $known }
other-words = Inne słowa
export-how = W Anki wybierz Importuj i wskaż ten plik.
learn-level =
    { $language }: od czego zaczynamy?
    A1 – zaczynam od zera
    A2 – znam podstawy
    B1 – potrafię rozmawiać
lesson-today = Dzisiejsza lekcja: { $name }
lesson-gone = Tej listy już nie ma.
key-change-course = Zmień język lub poziom
card-new = Nowe słowo { $number }/{ $count }
card-example = Przykład: { $sentence }
card-how = Jeszcze nie ma czego zgadywać. Przeczytaj kartę i naciśnij Dalej.
key-next-card = Dalej
key-i-know-it = Już znam
key-flag = Zgłoś błąd
word-flagged = Dzięki! Słowo zgłoszone.
cards-done = A teraz zagrajmy tymi słowami.
no-new-words = Znasz już wszystkie słowa stąd.
lesson-done = 🎉 Na dziś to wszystko!
lesson-progress = { $name }: { $done } z { $count }
lesson-known = 🌳 Opanowane słowa: { $count }
study-streak = 🔥 Seria nauki: { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[other] { $days } dni
    }
key-five-more = Jeszcze pięć
key-keep-word = Zachowaj słowo
word-kept = Jest już wśród twoich słów.
lesson-waits = Dzisiejsza lekcja już czeka.
key-listen = Posłuchaj
speech-failed = Nie mogę teraz wysłać nagrania. Spróbuj później.
word-held = To słowo zostawimy na później.
key-learn-a-language = Nauka języka
