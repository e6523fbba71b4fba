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
level-rating = Na poziomie { $level } mój własny silnik ma około { $rating } w skali `UCI_Elo` Stockfisha, innej niż skale FIDE i Lichess.
review =
    { $count ->
        [0] { $own ->
            [yes] Nie widzę w tej partii żadnego twojego poważnego błędu.
           *[no] Nie widzę w tej partii poważnego błędu.
        }
       *[other] { $own ->
            [yes] Te ruchy kosztowały cię najwięcej.
           *[no] Oto punkty zwrotne.
        }
    }
review-entry = <b>{ $number }.</b> { $mistake }
review-arrows = Czerwone kropki to zagrany ruch, a niebieska strzałka to lepszy.
review-how =
    { $platform ->
        [discord] { $count ->
            [0] { "" }
           *[other] Dotknij numeru, by powiększyć ruch i spróbować jeszcze raz.
        }
       *[other] { $count ->
            [0] { "" }
           *[other] `/review { $id } point:1` powiększa pierwszy i pozwala spróbować jeszcze raz.{ " " }
        }`/review { $id } step:1` pokazuje partię ruch po ruchu.
    }
review-again =
    { $platform ->
        [discord] { "" }
       *[other] `/review { $id }` wraca do analizy.
    }
review-move = Ruch { $move_number }:
review-chances =
    { side-name }: { $chances }% szans{ $before ->
        [none] .
       *[other] , a przed tym ruchem { $before }%.
    }
review-step-how =
    { $platform ->
        [discord] { "" }
        [matrix] Odpowiedz `n`, by zobaczyć następny ruch, albo `b`, by się cofnąć.{ $retry ->
            [yes] { " " }`r` pozwala spróbować jeszcze raz.
           *[no] { "" }
        }
       *[other] { $retry ->
            [yes] `/review { $id } retry:{ $number }` pozwala spróbować jeszcze raz.{ " " }
           *[no] { "" }
        }{ $next ->
            [none] { "" }
           *[other] `/review { $id } step:{ $next }` pokazuje następny ruch.
        }
    }
review-title = Kto stał lepiej
review-players = { $white } – { $black }
review-even = równo
review-caption = { $number }. { $better }, nie { $played }
move-number = ruch { $number }
turning-point =
    Ruch { $move_number }: { $own ->
        [yes] grasz `{ $played }` i twoje
       *[no] { $player } gra `{ $played }` i
    } szanse spadają z { $before }% do { $after }%.
better-was =
    Lepsze było `{ $better }`{ $moves ->
        [none] .
        [1] , które od razu wygrywa.
       *[other] , które wygrywa w { $moves } ruchach.
    }
harm-ends =
    { $loses ->
        [yes] To od razu przegrywa.
       *[no] To kończy partię remisem.
    }
harm-loses =
    To pozwala na `{ $reply }`, { $now ->
        [yes] które od razu wygrywa.
       *[no] { $moves ->
            [1] po którym każdy ruch przegrywa.
           *[other] które wygrywa w { $moves } ruchach.
        }
    }
harm-capture =
    To pozwala na `{ $reply }`, { $family ->
        [atoms] które powoduje rozpad na { $squares }.
       *[other] które zdobywa materiał biciem na { $squares }.
    }
harm-material =
    To pozwala na `{ $reply }`, { $family ->
        [atoms] które wkrótce kosztuje atom.
        [byte] które prowadzi do stosu dla przeciwnika.
       *[other] które prowadzi do zdobycia materiału.
    }
harm-balance =
    { $stands ->
        [winning] To pozwala na `{ $reply }`, po którym przeciwnik ma wygraną pozycję.
        [better] To pozwala na `{ $reply }`, po którym lepiej stoi przeciwnik.
        [ahead] Po `{ $reply }` przewaga zostaje, lecz trudniej ją wykorzystać.
       *[level] Po `{ $reply }` gra jest mniej więcej równa.
    }
refusal-hint-only-in-practice = Podpowiedzi są tylko w partiach z komputerem. Zacznij taką przez `/practice`.
refusal-live-position = Ta pozycja pochodzi z trwającej partii między ludźmi, więc nie pomogę w niej, dopóki się nie skończy.
computer-waits = Ta pozycja pochodzi z trwającej partii między ludźmi, więc nie wykonam ruchu do jej końca. Możesz poczekać albo użyć `/takeback` lub `/resign`.
refusal-nothing-to-review = Partia #{ $id } jest za krótka na analizę.

## Lekcje i zadania

rules-learn =
    { $platform ->
        [discord] { "" }
       *[other] `/learn { $kind }` uczy tego ruch po ruchu.
    }
lesson = <b>{ $title }, krok { $number } z { $count }</b>
lesson-next =
    { $platform ->
        [discord] { "" }
       *[other] `/learn` prowadzi dalej.
    }
lesson-last = { $title }: to już wszystkie lekcje. Teraz spróbuj `/practice { $kind } 1`.
puzzle =
    <b>{ $daily ->
        [yes] Zadanie dnia: { $title }
       *[no] { $title }, zadanie
    } { $number }</b> · trudność { $rating }
retry-heading = <b>Spróbuj jeszcze raz: { $title } #{ $id }</b>
puzzle-task =
    { $side ->
        [white] Białe zaczynają i wygrywają
        [red] Czerwone zaczynają i wygrywają
        [cho] Cho zaczyna i wygrywa
        [han] Han zaczyna i wygrywa
        [sente] Sente zaczyna i wygrywa
        [gote] Gote zaczyna i wygrywa
       *[black] Czarne zaczynają i wygrywają
    } w { $moves } ruchach przy każdej obronie. Prowadzi do tego tylko jeden pierwszy ruch.
puzzle-daily-how =
    { $platform ->
        [discord] { "" }
       *[other] Odpowiedz ruchem albo otwórz je przez `/puzzle { $kind } number:{ $number }`.
    }
puzzle-best-move = { side-name } na ruchu. Znajdź najlepszy ruch.
puzzle-goes-on =
    <b>Na razie dobrze</b>: na `{ $own }` pada odpowiedź `{ $reply }`. { $left ->
        [none] Znajdź następny ruch.
        [1] Teraz wygraj w jednym ruchu.
       *[other] Teraz wygraj w { $left } ruchach.
    }
puzzle-missed = `{ $notation }` to <b>nie ten ruch</b>.
puzzle-try-again =
    { $platform ->
        [discord] Spróbuj jeszcze raz poniżej.
        [console] Spróbuj jeszcze raz albo wpisz `answer`, by zobaczyć odpowiedź.
       *[other] Odpowiedz innym ruchem albo użyj `/answer`.
    }
puzzle-sequel = Dalej może być { $line }.
puzzle-standing = Twój ranking w zadaniach: { $rating } ({ $change }). Seria: { $streak }, najdłuższa: { $best }.
puzzle-themes = Motywy: { $themes }.
puzzle-credit =
    Z otwartej bazy Lichess{ $id ->
        [none] .
       *[other] : lichess.org/training/{ $id }
    }
daily-solved =
    Zadanie dnia ({ $title }) mają już rozwiązane: { $solvers }{ $earlier ->
        [0] .
       *[other] , a wcześniej { $earlier } innych.
    }
profile-puzzles = Zadania, { $title }: { $rating } · rozwiązane { $solved } z { $tried } · seria { $streak }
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
refusal-no-lichess-puzzles = Nie zaimportowano tu zadań z Lichess ani ich motywów. Osoba, która mnie uruchamia, może je dodać przez `sixtyfour puzzles import`. `/puzzle chess` daje jedno z moich.
refusal-only-chess-puzzles = Tylko zadania szachowe mają motyw albo identyfikator Lichess.
refusal-no-such-puzzle = Nie mam zadania Lichess „{ $typed }”. Identyfikator wygląda jak `00sHx`, a wielkość liter ma znaczenie.
refusal-no-such-theme =
    Nie mam zadań z motywem „{ $typed }”. { $nearest ->
        [none] Spróbuj na przykład `fork`, `pin`, `mateIn2` albo `endgame`.
       *[other] Czy chodzi o `{ $nearest }`?
    }
refusal-no-exercise = Nie masz otwartej lekcji ani zadania. Zacznij przez `/learn` albo `/puzzle`.
refusal-game-or-exercise = Czy to ruch w lekcji lub zadaniu, czy w partii #{ $id }? W pierwszym wypadku użyj `/answer`, w drugim dodaj `id:{ $id }`.
