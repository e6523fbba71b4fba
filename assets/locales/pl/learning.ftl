## Komputer

thinking = { $player } myśli…
hint =
    Proponuję `{ $notation }`.{ $platform ->
        [matrix] { " " }Dotknij 👍 albo odpowiedz „tak”, by go zagrać.
       *[other] { "" }
    }
look-back =
    { $platform ->
        [discord] { "" }
       *[other] { $again ->
            [yes] `/rematch` to rewanż.
           *[no] { "" }
        }{ $played ->
            [yes] { " " }`/replay { $id }` pokazuje partię, a `/review { $id }` szuka punktów zwrotnych.
           *[no] { "" }
        }
    }
replay =
    { $count ->
        [one] 1 ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    } obu stron łącznie.
review =
    { $count ->
        [0] Nie widzę w tej partii poważnego błędu.
       *[other] Punkty zwrotne, każdy z lepszym ruchem na obrazku. `/review { $id } point:1` powiększa jeden.
    }
review-title = Kto stał lepiej
review-players = { $white } – { $black }
review-even = równo
review-caption = { $number }. Lepiej: { $notation }
move-number = ruch { $number }
turning-point = <b>{ $number }.</b> Ruch { $move_number }: { $player } gra `{ $played }` i szanse spadają z { $before }% do { $after }%. Lepsze było `{ $better }`.
refusal-hint-only-in-practice = Podpowiedzi są tylko w partiach z komputerem. Zacznij taką przez `/practice`.
refusal-live-position = Ta pozycja pochodzi z trwającej partii między ludźmi, więc nie pomogę w niej, dopóki się nie skończy.
computer-waits = Ta pozycja pochodzi z trwającej partii między ludźmi, więc nie wykonam ruchu do jej końca. Możesz poczekać albo użyć `/takeback` lub `/resign`.
refusal-nothing-to-review = Partia #{ $id } jest za krótka na analizę.

## Lekcje i zadania

rules-learn =
    { $platform ->
        [discord] { "" }
       *[other] `/learn { $family }` uczy tego ruch po ruchu.
    }
lesson = <b>{ $title }, krok { $number } z { $count }</b>
lesson-next =
    { $platform ->
        [discord] { "" }
       *[other] `/learn` prowadzi dalej.
    }
lesson-last = To już cała gra { $title }. Teraz spróbuj `/practice { $kind } 1`.
puzzle =
    <b>{ $daily ->
        [yes] Zadanie dnia: { $title }
       *[no] { $title }, zadanie
    } { $number }</b>
puzzle-task =
    { $side ->
        [white] Białe
        [red] Czerwone
        [cho] Cho
        [han] Han
        [sente] Sente
        [gote] Gote
       *[black] Czarne
    } zaczynają i wygrywają w { $moves } ruchach przy każdej obronie. Prowadzi do tego tylko jeden pierwszy ruch.
puzzle-daily-how =
    { $platform ->
        [discord] { "" }
       *[other] Odpowiedz ruchem albo otwórz je przez `/puzzle { $kind } { $number }`.
    }
puzzle-sequel = Dalej może być { $line }.
puzzle-next =
    { $platform ->
        [discord] { "" }
       *[other] `/puzzle` daje następne.
    }
exercise-how =
    { $platform ->
        [discord] Wybierz poniżej albo użyj `/answer`.
        [console] Wpisz swój ruch albo `answer`, by zobaczyć odpowiedź.
       *[other] { $chosen ->
            [yes] { "" }
           *[no] Odpowiedz ruchem albo polem pionka, by zobaczyć jego ruchy. Rozwiązanie pokazuje `/answer`.
        }
    }
exercise-missed = `{ $notation }` jest dozwolone, ale to nie ten ruch. Spróbuj jeszcze raz.
exercise-done =
    { $solved ->
        [yes] <b>Tak</b>, `{ $notation }`.
       *[no] Odpowiedź to `{ $notation }`.
    }
refusal-no-lessons = Gra { $title } nie ma lekcji ani zadań, ale objaśnia ją `/rules { $kind }`. Mają je: { $known }.
refusal-no-exercise = Nie masz otwartej lekcji ani zadania. Zacznij przez `/learn` albo `/puzzle`.
refusal-game-or-exercise = Czy to ruch w lekcji lub zadaniu, czy w partii #{ $id }? W pierwszym wypadku użyj `/answer`, w drugim dodaj `id:{ $id }`.

## Każda lekcja ma tytuł, polecenie i wniosek

lesson-atoms-drop-title = Dotknij jednego atomu
lesson-atoms-drop = Gracze na zmianę kładą atomy. Połóż swój na polu, które dotyka dokładnie jednego atomu dowolnego koloru.
lesson-atoms-drop-moral = I tak dalej, aż każda strona położy 11. Liczba na atomie to wartościowość: ilu atomów dotyka.
lesson-atoms-valence-title = Ta sama wartościowość
lesson-atoms-valence = Gdy leżą już wszystkie, atomy się ruszają. Twój dotyka dwóch. Przesuń go na sąsiednie pole, na którym też dotyka dwóch.
lesson-atoms-valence-moral = Atom, który nie ma takiego pola, w ogóle nie może się ruszyć.
lesson-atoms-decay-title = Samotny się rozpada
lesson-atoms-decay = Atom, który nie dotyka przeciwnika, się rozpada. Czarny atom na c5 trzyma się tylko dzięki d4: odejdź od niego.
lesson-atoms-decay-moral = Twoje atomy rozpadają się tak samo, więc trzymaj każdy przy przeciwniku.
lesson-atoms-double-title = Dwa naraz
lesson-atoms-double = Jednym ruchem doprowadź do rozpadu dwóch czarnych atomów.
lesson-atoms-double-moral = Mniej atomów to mniej ruchów, a o ruchy toczy się ta gra.
lesson-atoms-win-title = Brak ruchu przegrywa
lesson-atoms-win = Gracz bez dozwolonego ruchu przegrywa. Zostaw czarne bez ruchu.
lesson-atoms-win-moral = Czarne nie mają obok pola o tej samej wartościowości.
lesson-atoms-early-win-title = Wygrana przy układaniu
lesson-atoms-early-win = Grasz czarnymi. Połóż atom tak, by żadne puste pole nie dotykało dokładnie jednego.
lesson-atoms-early-win-moral = Białe nie mają gdzie położyć atomu i przegrywają, zanim którykolwiek się ruszył.

lesson-byte-merge-title = Łączenie
lesson-byte-merge = Pionki stykające się po skosie układa się w stosy. Połóż swój na czarnym.
lesson-byte-merge-moral = W stosach mieszają się kolory i niczego się nie zbija.
lesson-byte-higher-title = Zawsze w górę
lesson-byte-higher = Twój pionek musi trafić wyżej, niż był. Na d4 jest na poziomie 2: przenieś go na jedyny stos, który na to pozwala.
lesson-byte-higher-moral = Na c3 znów byłby na poziomie 2. `:2` mówi, z którego poziomu podnosisz.
lesson-byte-carry-title = Weź wszystko powyżej
lesson-byte-carry = Pionek niesie wszystkie, które na nim leżą. Podnieś swój najniższy i zbuduj stos z 6.
lesson-byte-carry-moral = Przeniósł się też czarny pionek. Twój musi być tylko najniższy z podnoszonych.
lesson-byte-slide-title = Przesuń bliżej
lesson-byte-slide = Stos bez sąsiadów przesuwa się o pole po skosie ku najbliższemu stosowi. Przesuń swój.
lesson-byte-slide-moral = Cały stos przesuwa właściciel dolnego pionka.
lesson-byte-score-title = Osiem daje punkt
lesson-byte-score = Stos 8 pionków schodzi z planszy i daje punkt kolorowi na wierzchu. Zdobądź go.
lesson-byte-score-moral = Dwa z trzech stosów wygrywają partię.
lesson-byte-gift-title = Uważaj na wierzch
lesson-byte-gift = Musisz się ruszyć i masz dwa ruchy. Jeden daje stos czarnym: zagraj drugi.
lesson-byte-gift-moral = Zapasowe ruchy są cenne. Bez tego trzeba by było dać punkt czarnym.
lesson-byte-win-title = Dokładnie osiem
lesson-byte-win = Żaden stos nie może przekroczyć 8. Podnieś z właściwego poziomu i wygraj partię.
lesson-byte-win-moral = Z poziomu 1 wyszłoby 9, a z poziomu 4 tylko 6.

lesson-gounki-round-title = Koła idą po skosie
lesson-gounki-round = Koło ● idzie po skosie do przodu i bije, wchodząc na przeciwnika. Zbij pionek.
lesson-gounki-round-moral = Pionek stojący na wprost był poza jego zasięgiem.
lesson-gounki-square-title = Kwadraty idą prosto
lesson-gounki-square = Kwadrat ■ idzie do przodu lub w bok. Zbij nim pionek.
lesson-gounki-square-moral = Nic nigdy się nie cofa.
lesson-gounki-stack-title = Zrób stos
lesson-gounki-stack = Wejdź na własny pionek, by zrobić stos, najwyżej z trzech. Zrób to.
lesson-gounki-stack-moral = Ten stos może iść jak koło albo jak kwadrat. Ale bicie zabiera go w całości.
lesson-gounki-range-title = Stos sięga dalej
lesson-gounki-range = Stos robi po jednej linii tyle kroków, ile ma pionków tego kształtu. Zbij czarne koło.
lesson-gounki-range-moral = Trzy koła sięgają na trzy pola, ale niczego nie przeskakują.
lesson-gounki-bounce-title = Odbicie
lesson-gounki-bounce = Linia odbija się od bocznych krawędzi. Zbij pionek na b5.
lesson-gounki-bounce-moral = Stos przeszedł przez a4.
lesson-gounki-deploy-title = Rozkładanie
lesson-gounki-deploy = Stos można rozłożyć: każdy pionek robi swój krok z pola, na którym został poprzedni. Zostaw koło na d4, a kwadrat na d5.
lesson-gounki-deploy-moral = Rozkładanie może skręcić, ale nie bije.
lesson-gounki-win-title = Wybiegnij za krawędź
lesson-gounki-win = Wyprowadź dowolny pionek za przeciwległą krawędź, by wygrać. Ten stos idzie tylko o krok, ale rozkłada się na dwa.
lesson-gounki-win-moral = Stos o dwa rzędy od krawędzi to więc groźba, na którą trzeba odpowiedzieć od razu.
