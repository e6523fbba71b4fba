rules-which =
    <b>Gry</b>. { $platform ->
        [discord] Dotknij gry, by poznać zasady.
        [matrix] Odpowiedz nazwą, by poznać zasady.
       *[other] `/rules byte` objaśnia jedną.
    }
rules-entry = • `{ $kind }` { $pitch }
rules-play =
    { $platform ->
        [discord] { "" }
       *[other] `/practice { $kind }` to gra z komputerem, a `/challenge { $kind }` zaprasza kogoś.
    }
brief = <b>{ $title } w pięciu punktach</b>

## Atomy

game-atoms = Atomy
game-isotopes = Izotopy
game-radioactive = Radioaktywne
game-radioactive-1981 = Radioaktywne 1981
pitch-atoms = Zbudujcie razem cząsteczkę, a potem zostaw przeciwnika bez ruchu.
pitch-isotopes = Atomy, w których atomy suną jak hetmany.
pitch-radioactive = Atomy, w których wolno zdjąć własny atom mający ruch.
pitch-radioactive-1981 = Atomy, w których wolno zdjąć własny atom mogący odejść od wszystkich innych.

atoms-moving =
    { $kind ->
        [isotopes] przesuń swój atom jak hetmana, nie przeskakując innych, na puste pole
       *[other] przesuń swój atom na puste sąsiednie pole
    }
atoms-removing =
    { $kind ->
        [radioactive] { " " }Albo zdejmij swój atom, który ma taki ruch (`xd4`).
        [radioactive-1981] { " " }Albo zdejmij swój atom, który mógłby przejść na pole bez sąsiadów (`xd4`).
       *[other] { "" }
    }
brief-atoms =
    1. Kładźcie na zmianę po 11 atomów. Każdy poza pierwszym musi dotykać dokładnie jednego atomu.
    2. Liczba na atomie to jego wartościowość: ile atomów dowolnego koloru stoi na 8 polach wokół.
    3. Potem w swojej turze { atoms-moving }, na którym ma tę samą wartościowość.{ atoms-removing }
    4. Po ostatnim położeniu i po każdym ruchu atomy, które nie dotykają atomu przeciwnika, rozpadają się i znikają.
    5. Kto nie ma dozwolonego ruchu, przegrywa.
rules-atoms =
    <b>{ $title }</b> (Kraus, 1981)
    <b>Cel.</b> Gracz bez dozwolonego ruchu przegrywa, nawet podczas układania.
    <b>Wartościowość.</b> Sąsiedztwo atomu to 8 pól wokół niego. Wartościowość, czyli liczba na atomie, mówi, na ilu z nich stoi atom dowolnego koloru.
    <b>Układanie</b> (`d4`). Białe kładą atom gdziekolwiek. Potem na zmianę kładziecie atom na pustym polu, które dotyka dokładnie jednego atomu, aż każda strona położy 11.
    <b>Ruch</b> (`d4-e5`). W swojej turze { atoms-moving }, na którym ma tę samą wartościowość co przedtem. Atom nie liczy samego siebie jako sąsiada.{ atoms-removing }
    <b>Rozpad.</b> Po ostatnim położeniu czarnych i po każdym późniejszym ruchu wszystkie atomy obu kolorów, które nie dotykają atomu przeciwnika, naraz znikają z planszy.
    <b>Remisy.</b> Ta sama pozycja po raz trzeci; 100 ruchów z rzędu bez zniknięcia atomu; albo 1000 ruchów. Liczą się ruchy obu stron.
    <b>Co wybrać.</b> Gdy komputer gra sam ze sobą, mniej więcej pięć na sześć partii w Atomy i Radioaktywne kończą się remisem. Najostrzejsze są Izotopy i to je polecamy, choć i tu trzy na pięć partii to remisy, a białe mają przewagę.

## Byte

game-byte = Byte
game-byte10 = Byte 10×10
pitch-byte = Układaj pionki w stosy po osiem i bądź na wierzchu.
pitch-byte10 = Byte na większej planszy, z walką o pięć stosów.

byte-needed =
    { $kind ->
        [byte10] Trzy
       *[other] Dwa
    }
brief-byte =
    1. Stos 8 pionków schodzi z planszy i daje punkt kolorowi na wierzchu. { byte-needed } takie stosy wygrywają.
    2. Łączenie: przenieś swój pionek, ze wszystkimi nad nim, na stos sąsiadujący po skosie.
    3. Twój pionek musi trafić wyżej, niż był, a żaden stos nie może przekroczyć 8.
    4. Przesunięcie: stos bez sąsiadów przesuwa właściciel dolnego pionka, o jedno pole po skosie ku najbliższemu stosowi.
    5. Jeśli masz ruch, musisz go wykonać. Jeśli nie masz, pasujesz.
rules-byte =
    <b>{ $title }</b> (Mark Steere, 2005)
    <b>Cel.</b> Stos 8 pionków schodzi z planszy i daje punkt kolorowi na wierzchu. { byte-needed } takie stosy wygrywają.
    <b>Stosy.</b> Gra toczy się na ciemnych polach. W stosach mieszają się kolory, a pojedynczy pionek też jest stosem. Dwa stosy sąsiadują, gdy stykają się po skosie.
    <b>Łączenie</b> (`c3-d4`, `c3:2-d4`). Przenieś swój pionek, ze wszystkimi nad nim, na sąsiedni stos. Twój pionek musi trafić wyżej, niż był, a nowy stos może mieć najwyżej 8. `:2` to poziom, z którego podnosisz, licząc od dołu.
    <b>Przesunięcie</b> (`b2-c3`). Stos bez sąsiadów może w całości przesunąć właściciel dolnego pionka, o jedno pole po skosie. Krok musi zbliżyć go do jednego z najbliższych stosów.
    <b>Pas.</b> Wybierasz dowolnie spośród łączeń i przesunięć, ale musisz się ruszyć, jeśli możesz, nawet na swoją szkodę. Gdy nie masz ruchu, bot pasuje za ciebie.
    <b>Remisy.</b> Ta sama pozycja po raz trzeci albo 1000 ruchów obu stron łącznie.

## Gounki

game-gounki = Gounki
pitch-gounki = Łącz koła i kwadraty w szybkie stosy i wybiegnij za przeciwległą krawędź.

brief-gounki =
    1. Wygrywasz, wyprowadzając pionek za przeciwległą krawędź albo zbijając wszystkie pionki przeciwnika.
    2. Koło ● idzie po skosie do przodu, kwadrat ■ do przodu lub w bok. Wejdź na przeciwnika, by go zbić.
    3. Wejdź na swój pionek, by zrobić stos, najwyżej z 3. Stos idzie po jednej linii: krok koła za każde ● albo krok kwadratu za każdy ■.
    4. Nic nie przeskakuje, ale linia odbija się od bocznych krawędzi.
    5. Możesz też rozłożyć stos: zostawia po pionku na każdym kroku, najpierw jeden kształt, potem drugi, i nie bije.
rules-gounki =
    <b>{ $title }</b> (Christophe Malavasi, 1997)
    <b>Cel.</b> Wyprowadź pionek za przeciwległą krawędź (`c8-out`) albo zbij wszystkie pionki przeciwnika.
    <b>Pionki.</b> Koło ● idzie po skosie do przodu. Kwadrat ■ idzie do przodu lub w bok. Do trzech twoich pionków tworzy stos.
    <b>Ruch</b> (`c3-e5`). Idź po jednej prostej: najwyżej tyle kroków koła, ile stos ma kół, albo tyle kroków kwadratu, ile ma kwadratów. Niczego nie przeskakuj. Skończ na przeciwniku, by zbić cały jego stos, albo na swoich pionkach, jeśli razem będą najwyżej 3.
    <b>Odbicie.</b> Linia, która po co najmniej jednym kroku trafia na boczną krawędź, biegnie dalej lustrzanie. Ruch nie może skończyć się tam, gdzie się zaczął.
    <b>Rozkładanie</b> (`c3*d4,e5,e6`). Stos zostawia po pionku na każdym kroku: najpierw wszystkie jednego kształtu, po linii jego kroków, potem wszystkie drugiego, po własnej linii. Żaden krok nie może wejść na przeciwnika ani dać stosu wyższego niż 3. Krok za przeciwległą krawędź wygrywa.
    <b>Remisy.</b> Ta sama pozycja po raz trzeci albo 1000 ruchów obu stron łącznie.
