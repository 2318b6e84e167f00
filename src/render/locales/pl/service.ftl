privacy =
    Co przechowuję i jak długo:
    • Ustawienia, wynik i trwające gry każdego czatu; twój identyfikator w Telegramie, imię i punkty w grupach; twoje listy, klasy, słowa do powtórki i wyniki gier ze znajomymi: dopóki ich nie usuniesz.
    • Ruchy: 14 dni. Wyniki słowa dnia: 8 dni. Punkty ligowe: 3 tygodnie.
    • Twoje ligi i znajomi, z którymi porównujesz wyniki: dopóki nie zrezygnujesz. Twoje imię przypisane do linku do słowa dnia: 12 miesięcy.
    • Wyniki uczniów: 12 miesięcy. Widzą je tylko ich nauczyciele.
    • Wyzwania: 90 dni. Ostatni plik od ciebie: 1 dzień. Słowa wpisane po @ i mojej nazwie do gry w innym czacie: 1 dzień, a jeśli ktoś zagra – 90 dni.
    Innych rozmów w grupie nigdy nie zapisuję. /forget od razu usuwa wszystkie twoje dane; za wcześniejsze kopie zapasowe odpowiada osoba, która prowadzi tego bota.
forget-ask = Usunąć wszystkie twoje dane? Twoje gry, punkty we wszystkich grupach, listy, klasy i wyniki znikną na zawsze.
forget-not-yours = Ten przycisk jest dla osoby, która o to poprosiła. Wyślij /forget, żeby dostać własny.
forget-anonymous = Wyślij /forget pod własnym imieniem albo w prywatnym czacie ze mną.
forgotten = Gotowe. Wszystkie twoje dane zostały usunięte.
bug = Identyfikator tej gry to { $id }. Wyślij go osobie, która prowadzi tego bota, i opisz, co poszło nie tak. Ruchy z gry przechowuję przez 14 dni.
bug-no-game = Nie ma jeszcze gry, którą można zgłosić.
flooded = Trochę wolniej! Znów zacznę słuchać, gdy nadrobię zaległości.
failed = Przepraszam, coś poszło nie tak, więc to się nie liczy. Spróbuj jeszcze raz.
chat-restarted = Przepraszam, nie udało mi się odczytać zapisanej gry z tego czatu. Wynik i ustawienia zostały zresetowane.
file-not-sent = Nie udało się wysłać pliku. Poproś o niego jeszcze raz.
summary-not-sent = Termin minął, ale nie udało się wysłać podsumowania. Wyniki pokaże /report.
too-many-inline-games = Wspólne gry rozpoczęte dzisiaj: { $limit }. To limit, spróbuj jutro.
