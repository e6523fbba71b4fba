## Czytanie polecenia

refusal-too-long = Za długie: polecenie może mieć najwyżej { $limit } znaków.
refusal-unknown-command =
    Nie ma polecenia „{ $typed }”. { $suggestion ->
        [none] `/help` pokazuje, jak zacząć.
       *[other] Czy chodzi o `/{ $suggestion }`?
    }
refusal-unknown-game =
    Nie znam gry „{ $typed }”. { $suggestion ->
        [none] Gry
       *[other] Czy chodzi o `{ $suggestion }`? Gry
    } to { $known }.
refusal-several-games = Nazwę „{ $typed }” nosi kilka gier. O którą chodzi?
refusal-which-game =
    { $purpose ->
        [learn] Której gry chcesz się nauczyć?
        [invite] Do której gry chcesz kogoś zaprosić?
        [seek] W której grze szukasz przeciwnika?
        [practice] W którą grę chcesz zagrać z komputerem?
       *[challenge] W którą grę chcesz zagrać? Przyjąć będzie mógł każdy.
    }{ refusal-which-game-how }
refusal-which-game-how =
    { $platform ->
        [discord] { "" }
        [matrix] { " " }Odpowiedz jej nazwą.
       *[other] { " " }Powtórz polecenie z jej nazwą.
    }
refusal-no-such-choice = „{ $typed }” nie ma na liście. Odpowiedz jedną z podanych możliwości.
refusal-nothing-named = Nie znajduję tu partii ani wyzwania pasującego do „{ $typed }”. `/games` wypisuje twoje.
refusal-level-without-computer = Opcja `level` dotyczy tylko komputera. Podaj poziom albo przeciwnika, ale nie jedno i drugie.
refusal-unknown-person = Nie znajduję tu nikogo o nazwie „{ $typed }”.
refusal-several-people = „{ $typed }” może oznaczać { $ids }. Wspomnij właściwą osobę.
refusal-missing-option = Brakuje opcji `{ $option }`: `/{ $usage }`.
refusal-repeated-option = Opcję `{ $option }` podano dwa razy. Podaj ją raz.
refusal-extra-words = Nie wiem, co zrobić z „{ $typed }”. Polecenie to `/{ $usage }`.
refusal-no-such-side = Strony w grze { $kind } to { $names }.
refusal-no-handicaps = W grze { $kind } nie ma handicapów. Ma je tylko shogi.
refusal-bad-choice = Opcja `{ $option }` nie może mieć wartości „{ $typed }”. Wybierz spośród { $choices }.
refusal-bad-number = Opcja `{ $option }` musi być liczbą całkowitą, a nie „{ $typed }”.
refusal-bad-square = „{ $typed }” nie jest polem. Podaj je tak: `c3`.
refusal-out-of-range = Opcja `{ $option }` musi być liczbą od 1 do { $most }.
refusal-bad-pace = Tempem nie może być „{ $typed }”. Podaj czas na ruch, od `10m` do `14d`, albo `brak`.
refusal-bad-length = Nie rozumiem „{ $typed }” jako urlopu. Podaj czas, na przykład `7d`, albo `koniec`, albo `stan`.
refusal-bad-period = Nie rozumiem „{ $typed }” jako okresu. Podaj miesiąc, jak `2027-01`, rok, jak `2027`, albo `miesiąc`, `zeszły miesiąc`, `rok` lub `all`.
refusal-bad-zone = Nie znam strefy czasowej „{ $typed }”. Podaj na przykład `Europe/Warsaw`, `New York` albo `UTC+2`.
refusal-bad-time-of-day = Nie rozumiem „{ $typed }” jako godziny. Podaj na przykład `18` albo `7:30`.
refusal-bad-quiet-hours = Nie rozumiem „{ $typed }” jako godzin ciszy. Podaj dwie różne godziny, jak `22-8` lub `23:30-7:00`, albo `off`.
refusal-undecryptable = Nie mogę odszyfrować tej wiadomości. Jeśli była do mnie, wyślij ją jeszcze raz.
refusal-edited = Nic nie robię, bo edycją można poprawić tylko wiadomość, którą właśnie odrzucono. Wyślij to jako nową wiadomość.
refusal-missed = Część wiadomości z tego pokoju do mnie nie dotarła. Jeśli któraś była do mnie i nie ma odpowiedzi, wyślij ją jeszcze raz.
refusal-reply-to-nothing = Nie wiem, której partii dotyczyła tamta wiadomość, więc nic nie robię. Odpowiedz na planszę lub wyzwanie albo wyślij polecenie bez odpowiadania.
refusal-reply-to-other = To odpowiedź na #{ $id }, ale podano inny numer, więc nic nie robię. Pomiń ten, o który nie chodzi.
refusal-sent-twice = To polecenie było przed chwilą, więc go nie powtarzam. Jeśli ma dotyczyć #{ $id }, dodaj `id:{ $id }`.
refusal-unknown-button = Nie znam tego przycisku. `/board` daje nowe.

## Wyzwania

refusal-challenge-self = Nie możesz wyzwać siebie. Podaj kogoś innego albo nikogo, by przyjąć mógł każdy.
refusal-is-bot = { $person } to bot, a inne boty tu nie grają. Podaj osobę albo mnie.
refusal-needs-community = Gra się tam, gdzie przeciwnik widzi partię. Zrób to na wspólnym kanale. Stąd przeciwnika znajdą ci `/invite` i `/seek`.
refusal-missing-permissions = Nie mogę tu wysyłać plansz. Poproś moderatora o nadanie mi uprawnień: { $permissions }.
refusal-too-many-challenges = Masz już tyle otwartych wyzwań, ile wolno ({ $limit }). Najpierw wycofaj jedno przez `/cancel`.
refusal-too-many-games = { $person } ma już tyle trwających partii, ile wolno ({ $limit }). Najpierw jedna musi się skończyć.
refusal-no-challenge = Na tym kanale nie ma wyzwania dla ciebie. Rzuć własne przez `/challenge`.
refusal-nothing-to-cancel = Na tym kanale nie masz wyzwania ani partii do odwołania.
refusal-challenge-gone = Nie ma tu otwartego wyzwania #{ $id }. Mogło zostać odrzucone lub wycofane albo wygasnąć.
refusal-already-started = Partia #{ $id } została już przyjęta.
refusal-not-started = #{ $id } to wyzwanie, którego nikt jeszcze nie przyjął.
refusal-not-invited = Wyzwanie #{ $id } jest dla kogoś innego. Rzuć własne przez `/challenge`.
refusal-own-challenge = Wyzwanie #{ $id } jest twoje, więc odpowiedzieć musi ktoś inny. `/cancel` je wycofuje.
refusal-open-challenge = Wyzwanie #{ $id } jest otwarte dla wszystkich, więc nie trzeba go odrzucać.
refusal-not-host = Wyzwanie #{ $id } może wycofać tylko osoba, która je rzuciła.
refusal-rematch-offered = Twoja propozycja rewanżu już czeka (#{ $id }).
refusal-wrong-channel = Na tym serwerze gra się w { $channels }.
refusal-barred = Decyzją moderatora { $person } nie może tu zaczynać partii.
refusal-unwelcome = { $person } nie przyjmuje teraz wyzwań. `/seek` znajdzie innego przeciwnika.

permission-view-channel = Wyświetlanie kanału
permission-send-messages = Wysyłanie wiadomości
permission-send-messages-in-threads = Wysyłanie wiadomości w wątkach
permission-attach-files = Załączanie plików
permission-thread-member = miejsce w tym prywatnym wątku (wystarczy tu o mnie wspomnieć)

## Partie

refusal-no-game = Nie masz partii na tym kanale. `/games` wypisuje twoje, a `/challenge` zaczyna nową.
refusal-no-such-game = Nie ma tu partii #{ $id }. `/games` wypisuje twoje.
refusal-which-one =
    { $answerable ->
        [yes] { $platform ->
            [discord] O którą chodzi?
            [matrix] O którą chodzi? Odpowiedz jej numerem, na przykład `{ $example }`.
           *[other] O którą chodzi? Dodaj jej numer, jak w `id:{ $example }`.
        }
       *[no] O którą chodzi? Dodaj jej numer, jak w `id:{ $example }`.
    }
refusal-not-your-game = Nie grasz w partii #{ $id }. Zacznij własną przez `/challenge`.
refusal-not-your-turn = To nie twoja tura: w partii #{ $id } ruch ma { $person }.
refusal-game-over = Partia #{ $id } jest skończona.
refusal-still-running = Partia #{ $id } wciąż trwa.
refusal-stale = To dotyczyło wcześniejszej tury, a partia #{ $id } jest już dalej.
refusal-too-late-to-cancel = W partii #{ $id } obie strony wykonały już ruch. Możesz się poddać (`/resign`) albo zaproponować remis (`/draw`).
refusal-already-offered = Ta propozycja już czeka. Obowiązuje, dopóki przeciwnik nie odpowie lub nie wykona ruchu.
refusal-no-offer = Nie ma takiej propozycji, na którą można odpowiedzieć.
refusal-nothing-to-take-back = Nie masz ruchu, który dałoby się cofnąć.

## Gra przez wiele dni

refusal-condition-on-own-turn = W partii #{ $id } jest twoja tura. Najpierw zagraj; warunek zaczyna się od ruchu przeciwnika.
refusal-condition-illegal = Ruchu nr { $number } w tym wariancie nie można wykonać, więc nic nie zapisano.
refusal-condition-unanswered = Wariant kończy się ruchem przeciwnika `{ $notation }`. Dodaj swoją odpowiedź.
refusal-too-many-conditions = Partia mieści najwyżej { $lines } twoich wariantów, po najwyżej { $moves } ruchów.
refusal-conditions-are-private = Każdy może to tu przeczytać, więc nic nie zapisuję. Podaj ruchy warunkowe w wiadomości prywatnej, którą ci wysyłam.
refusal-not-on-vacation = Nie masz teraz urlopu.
refusal-vacation-too-long =
    { $left ->
        [0] W tym roku nie masz już urlopu.
        [one] W tym roku masz już tylko 1 dzień urlopu.
       *[other] W tym roku masz już tylko { $left } dni urlopu.
    }

## Wczytywanie

refusal-nothing-to-import =
    Nie ma partii do wczytania. { $platform ->
        [discord] Załącz plik (`file`) albo wklej tekst (`text`).
        [matrix] Wklej ją po `/import` albo odpowiedz na plik poleceniem `/import`.
       *[console] Podaj plik albo wklej partię po `/import`.
    }
refusal-file-too-large = To za dużo: partia może mieć najwyżej { $kibibytes } KiB.
refusal-file-unreadable = Nie mogę pobrać pliku „{ $name }”.
refusal-import-not-utf8 = Nie umiem odczytać niektórych znaków w tym pliku. Zapisz go jako UTF-8 i spróbuj jeszcze raz.
refusal-upload-too-large = To za dużo: plik z partiami może mieć najwyżej { $mebibytes } MiB.
refusal-unknown-encoding = Nie znam kodowania „{ $typed }”. Spróbuj `windows-1250` (Europa Środkowa), `windows-1252` (Europa Zachodnia), `windows-1251` (cyrylica) albo `utf-16`.
refusal-import-undecoded-move = W „{ $typed }” z wiersza { $line } jest litera, której nie umiem odczytać. Podaj kodowanie pliku, jak w `encoding:windows-1251`.
refusal-import-wrong-encoding = Nie umiem odczytać ruchów w tym pliku. Wczytaj go ponownie z opcją `encoding:`; zapewne pasuje jedno z tych: { $likely }.
refusal-import-bad-line = Nie rozumiem „{ $typed }” w wierszu { $line }.
refusal-import-which-of = Tekst nie mówi, co to za gra, a pasuje do kilku. Która to?
refusal-import-taken-for = Przyjmuję, że ta gra to { $title }. Jeśli to inna, podaj ją w `game:`.
refusal-import-no-such-number = Liczba partii w pliku to tylko { $count }.
refusal-import-send-again = Nie mam tej partii pod ręką. Wczytaj plik jeszcze raz, z opcją `number:{ $number }`.
refusal-import-null-move = „{ $typed }” z wiersza { $line } to pusty ruch, którego nie może być w prawdziwej partii. Utnij tekst przed nim.
refusal-import-misnumbered = Ruch { $number } w wierszu { $line } jest nie po kolei: powinien tam być ruch { $expected }.
refusal-import-missing-move = Ruch { $number } nie ma po jednym posunięciu każdej strony, więc w wierszu { $line } grałaby niewłaściwa strona.
refusal-import-which-game = Tekst nie mówi, co to za gra. Podaj ją, jak w `game:byte`.
refusal-import-unclosed = Nawias `{ $opener }` z wiersza { $line } nie jest zamknięty.
refusal-import-bad-position = Pozycji z wiersza { $line } nie da się użyć: { $why }.
refusal-import-bad-move = Ruchu „{ $typed }” z wiersza { $line } nie można wykonać.
refusal-import-too-long = Ta partia jest za długa: może mieć najwyżej { $limit } posunięć obu stron łącznie.
refusal-import-finished = Ta partia jest skończona, więc nie da się grać dalej. Pomiń przeciwnika i poziom, by ją obejrzeć.

## Zarządzanie

refusal-not-manager =
    { $platform ->
        [matrix] To może zrobić tylko moderator tego pokoju.
       *[other] To może zrobić tylko osoba z uprawnieniem Zarządzanie serwerem.
    }
refusal-last-channel = Nie zostałby żaden kanał do gry. Najpierw użyj `channels:add` na innym albo `channels:all`.
refusal-nothing-to-void = Partia #{ $id } już się nie liczy.
refusal-needs-clock = Na te ruchy czekają inni, więc potrzebny jest zegar. Podaj tempo od `10m` do `14d`.
refusal-cannot-call-off = Partia #{ $id } należy do turnieju albo drabinki, więc nie można jej odwołać. Możesz ją poddać: `/resign`.
refusal-future-period = Ten okres jeszcze się nie zaczął.

## Bot

refusal-too-fast = To więcej poleceń na minutę, niż wolno ({ $limit }). Odczekaj chwilę i spróbuj znowu.
refusal-too-many-jobs = Wciąż pracuję nad twoimi prośbami, a ich limit to { $limit }. Spróbuj znowu, gdy na nie odpowiem.
refusal-busy = Mam teraz za dużo pracy i nic się nie zmieniło. Spróbuj znowu za chwilę.
refusal-trouble = Coś poszło nie tak po mojej stronie i nic się nie zmieniło. Spróbuj znowu za chwilę.

## Ruchy w każdej grze

illegal-unreadable = Nie rozumiem „{ $typed }” jako ruchu. Zapisz go jak `{ $example }` albo zobacz `/moves`.
illegal-ambiguous = To może oznaczać { $moves }. O który ruch chodzi?
illegal-unfinished = Dokąd z pola { $square }? Możliwe są { $moves }.
illegal-immobile = Pionek na { $square } nie ma dozwolonego ruchu. `/moves` pokazuje te, które mają.
illegal-off-board = Pola { $square } nie ma na planszy, która sięga od a1 do { $last }.
illegal-empty = Na { $square } nic nie stoi.
illegal-not-yours = Pionek na { $square } należy do przeciwnika.
illegal-same-square = Ruch nie może skończyć się na { $square }, gdzie się zaczął.
illegal-no-capture = Nie masz takiego bicia na polu { $square }.
illegal-cannot-pass = Nie możesz spasować, mając dozwolony ruch.
illegal-game-over = Partia jest skończona.

## Atomy

illegal-still-placing = Atomy nie ruszają się, dopóki nie leżą wszystkie 22 (zostało { $left }). Podaj jedno puste pole.
illegal-placing-over = Wszystkie atomy już leżą, więc na { $square } nie można położyć nowego. Przesuń któryś: podaj jego pole, a potem cel.
illegal-occupied = Na { $square } stoi już atom.
illegal-drop-touches =
    Nowy atom musi dotykać dokładnie jednego atomu, a { $square } { $count ->
        [0] nie dotyka żadnego
       *[other] dotyka { $count }
    }.
illegal-not-neighbour = Atom przechodzi na sąsiednie pole, a { $to } nie sąsiaduje z { $from }.
illegal-not-in-line = Izotop sunie jak hetman, a { $to } nie leży na prostej z { $from }.
illegal-slide-blocked = Izotop nie przeskakuje innych, a między { $from } i { $to } stoi atom.
illegal-valence-differs =
    { $from } dotyka { $has ->
        [one] 1 atomu
       *[other] { $has } atomów
    }, a na { $to } dotykałby { $would_have }. Atom musi zachować wartościowość.
illegal-no-removing = Atomy wolno zdejmować tylko w wariantach radioaktywnych.
illegal-remove-needs-step = Zdjąć wolno tylko atom, który ma dozwolony ruch, a { $square } go nie ma.
illegal-remove-needs-space = Zdjąć wolno tylko atom, który mógłby przejść na pole bez sąsiadów, a { $square } nie może.

## Byte

illegal-light-square = { $square } to jasne pole. W Byte gra się na ciemnych.
illegal-not-diagonal = Pionki idą o jedno pole po skosie, a { $to } nie leży o krok od { $from }.
illegal-no-checker = W stosie na { $square } nie ma twojego pionka.
illegal-no-such-level = Stos na { $square } ma wysokość { $height }. Poziomy liczy się od 1, od dołu.
illegal-level-not-yours = Pionek na poziomie { $level } stosu { $square } należy do przeciwnika. Podnosić wolno tylko od własnego.
illegal-must-merge = { $square } sąsiaduje z { $neighbours }, więc nie może przejść na puste pole. Może się tylko łączyć.
illegal-slide-whole = Stos przesuwa się w całości: nie można zostawić jego części na { $square }.
illegal-bottom-not-yours = Stos przesuwa tylko właściciel dolnego pionka, a na { $square } jest nim przeciwnik.
illegal-not-closer = Przesunięcie musi zbliżyć { $from } do najbliższego stosu ({ $nearest }), a { $to } nie leży bliżej.
illegal-not-higher = Twój pionek musi trafić wyżej, niż był. Na { $from } jest na poziomie { $level }, a na { $to } byłby na poziomie { $lands }.
illegal-too-tall = Stos mieści najwyżej 8 pionków, a na { $to } byłoby ich { $height }.

## Gounki

illegal-backwards = Pionki nigdy się nie cofają, a { $to } leży za { $from }.
illegal-round-step = Na { $from } stoi koło, które robi jeden krok po skosie do przodu.
illegal-square-step = Na { $from } stoi kwadrat, który robi jeden krok do przodu lub w bok.
illegal-out-of-reach =
    Z { $from } nie da się dojść na { $to }. Ten stos idzie po jednej linii: { $rounds ->
        [0] { illegal-reach-straight }
       *[other] { $squares ->
            [0] { illegal-reach-diagonal }
           *[other] { illegal-reach-diagonal } albo { illegal-reach-straight }
        }
    }.
illegal-reach-diagonal =
    { $rounds ->
        [one] 1 krok
       *[other] najwyżej { $rounds } kroki
    } po skosie do przodu
illegal-reach-straight =
    { $squares ->
        [one] 1 krok
       *[other] najwyżej { $squares } kroki
    } do przodu lub w bok
illegal-edge-too-far = Z { $from } jest za daleko do przeciwległej krawędzi, by wyjść z planszy.
illegal-blocked = Ruch niczego nie przeskakuje, a { $by } stoi na drodze z { $from }.
illegal-crowded = Stos mieści najwyżej 3 pionki, a na { $square } byłoby ich { $height }.
illegal-deploy-single = Rozłożyć można tylko stos, a na { $from } stoi jeden pionek.
illegal-deploy-count = Rozkładanie zostawia po pionku na każdym kroku: liczba kroków z { $from } to { $height }, a nie { $given }.
illegal-deploy-line = Rozkładanie kładzie wszystkie pionki jednego kształtu po linii jego kroków, a potem wszystkie drugiego po własnej linii. `/moves { $from }` pokazuje możliwości.
illegal-deploy-on-enemy = Rozkładanie nie bije, a na { $square } stoi przeciwnik.
