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
my-words = Twoje słowa – nowe: { $new }, w trakcie nauki: { $learning }, opanowane: { $known }. Naciśnij słowo, żeby je usunąć.
word-new = 🌱 { $word } – nowe
word-learning = 🌿 { $word } – w trakcie nauki
word-known = 🌳 { $word } – opanowane
learn = Jakiego języka chcesz się uczyć? Po każdym słowie powiem ci, co ono znaczy.
learning = Język twoich słów to teraz { $language }. Jeśli dopiero zaczynasz, wybierz w ustawieniach poziom A1.
