# Opisy poleceń i opcji. Discord pozwala na 100 znaków w każdym.

command-challenge = Wyzwij kogoś, albo kogokolwiek, na partię
command-accept = Przyjmij wyzwanie lub kod
command-invite = Zaproś kodem
command-seek = Znajdź przeciwnika
command-block = Zablokuj gracza
command-unblock = Zdejmij blokadę
command-decline = Odrzuć wyzwanie lub propozycję
command-cancel = Wycofaj wyzwanie albo odwołaj nową partię
command-rematch = Zagraj jeszcze raz z ostatnim przeciwnikiem, ze zmianą kolorów
command-practice = Zagraj z komputerem
command-move = Wykonaj ruch
command-board = Pokaż planszę
command-moves = Pokaż dozwolone ruchy
command-resign = Poddaj partię
command-draw = Zaproponuj remis albo go przyjmij
command-games = Wypisz swoje partie i wyzwania albo cudze partie do obejrzenia
command-takeback = Poproś o cofnięcie ruchu albo się na nie zgódź
command-if = Ustal odpowiedź na ruch, zanim padnie
command-vacation = Zatrzymaj swoje zegary albo uruchom je znowu
command-help = Zobacz, jak zacząć albo co robi polecenie
command-rules = Przeczytaj zasady gry
command-learn = Naucz się gry ruch po ruchu
command-puzzle = Rozwiąż zadanie
command-answer = Odpowiedz w lekcji lub zadaniu
command-hint = Poproś o podpowiedź w grze z komputerem
command-review = Zobacz swoje błędy w zakończonej partii
command-replay = Obejrzyj partię jako animację
command-leaderboard = Zobacz, kto jest tu najlepszy
command-profile = Zobacz rankingi gracza
command-history = Przeglądaj skończone partie
command-export = Zapisz partię jako tekst albo pobierz swoje dane
command-import = Wczytaj partię, by ją obejrzeć lub dokończyć
command-settings = Zobacz lub zmień ustawienia swoje i serwera
command-admin = Dla moderatorów: unieważnij lub zakończ partię, wyklucz gracza
command-forget-me = Usuń to, co bot o tobie przechowuje

option-game = Która gra
option-code = Kod zaproszenia, na przykład K7QM-2XWD
option-scope = Rankingi tego serwera (domyślnie) albo globalne, z partii między serwerami
option-seek-game = Która gra; pomiń, by zobaczyć, kto czeka
option-seek-pace = Czas na ruch, od 10m do 14d, albo brak; pomiń, by przyjąć dowolny
option-block-player = Kogo zablokować; pomiń, by zobaczyć swoją listę
option-block-id = Albo numer partii lub ogłoszenia kogoś z innego miejsca
option-unblock-player = Kogo odblokować; pomiń, by wybrać z listy
option-unblock-id = Albo numer partii z tą osobą
option-lobby = Moderatorzy: czy tutejsze ogłoszenia spotykają się z tymi z innych serwerów
option-space = Moderatorzy przestrzeni: czy jej pokoje są jedną społecznością
option-opponent = Kogo wyzywasz; pomiń, by przyjąć mógł każdy
option-side = Twoja strona, tak jak nazywa się w tej grze, albo losowo (domyślnie)
option-rated = Czy partia liczy się do rankingu: tak (domyślnie) albo nie
option-id = Numer partii, jeśli masz tu kilka
option-move = Twój ruch, na przykład c3-d4
option-square = Pokaż tylko ruchy z tego pola
option-command = Polecenie do objaśnienia albo all
option-player = Czyj profil; pomiń, by zobaczyć własny
option-pace = Czas na ruch, od 10m do 14d, albo brak
option-moves = Na przykład: jeśli c3-d4 to e5-f6. Pomiń, by wypisać warianty, albo wpisz usuń
option-length = Na przykład 7d; albo koniec, albo stan. Pomiń, by zacząć lub zakończyć urlop
option-period = Miesiąc, jak 2027-01, albo rok; pomiń, by liczyć od początku
option-whose = Gracz albo @everyone; pomiń, by zobaczyć własne
option-history-player = Gracz albo @everyone; pomiń, by zobaczyć własne
option-versus = Z kim podać bilans; pomiń, by podać bilans z tobą
option-page = Która strona
option-what = Partia (domyślnie) albo wszystkie twoje dane w JSON
option-from = Dla wszystkich danych: numer pierwszej partii w pliku
option-file = Jedna lub wiele partii: PGN, PDN, KIF, KI2, CSA albo GIB
option-import-number = Która partia z pliku; pomiń, by wczytać pierwszą
option-encoding = Kodowanie pliku, jeśli to nie UTF-8, np. windows-1250
option-text = Tekst partii, zamiast pliku
option-import-opponent = Z kim grać dalej, bez rankingu; pomiń, by tylko obejrzeć
option-import-side = Twój kolor, jeśli partia toczy się dalej
option-import-level = Poziom od 1 do 8, by grać dalej z komputerem
option-import-game = Co to za gra, jeśli tekst tego nie mówi
option-language = Twój język: auto, en albo pl
option-timezone = Twoja strefa czasowa, na przykład Europe/Warsaw albo UTC+2
option-quiet = Godziny bez przypomnień, na przykład 22-8, albo off
option-reminders = Dokąd trafiają przypomnienia: channel, dm albo off
option-handicap = Tylko shogi: czego nie ma Gote. Partia jest towarzyska, a ty domyślnie grasz jako Sente
option-pieces = Twoje bierki w makruku, xiangqi, janggi i shogi: readable (czytelne) albo traditional
option-theme = Twoja plansza: wood, green, blue albo grey
option-challenges = Kto może cię wyzwać: anyone, known (dawni przeciwnicy) albo nobody
option-settings-confirm = Czy przed każdym wybranym ruchem widzisz podgląd
option-server-language = Moderatorzy: język plansz tutaj: auto, en albo pl
option-channels = Moderatorzy: gdzie wolno grać: add lub remove dla tego kanału, albo all
option-settings-pace = Moderatorzy: zwykły czas na ruch
option-threads = Moderatorzy: czy każda partia dostaje wątek
option-tidy = Moderatorzy: czy stare plansze są usuwane
option-action = Co zrobić: void, end, bar, unbar albo rebuild
option-admin-id = Partia do unieważnienia lub zakończenia
option-admin-player = Gracz do wykluczenia lub przywrócenia
option-result = Kto wygrywa kończoną partię: białe, czarne albo remis; pomiń, by nie było wyniku
option-level = Poziom komputera, od 1 do 8; pomiń, by dobrać go do twoich wyników
option-vote-start-level = Poziom komputera, od 1 do 8; domyślnie 3
option-practice-side = Twoja strona, tak jak nazywa się w tej grze, albo losowo; domyślnie zaczynasz ty
option-step = Który krok; pomiń, by wrócić tam, gdzie jesteś
option-number = Które zadanie; pomiń, by dostać bliskie twojemu rankingowi
option-puzzle-theme = W szachach: motyw z Lichess, na przykład fork albo mateIn2
option-rating = Jak trudne ma być, na przykład 1500
option-lichess = W szachach: identyfikator zadania z Lichess, na przykład 00sHx
option-review-step = Ruch do obejrzenia; liczą się ruchy obu stron, od 1
option-retry = Ruch do powtórzenia jako zadanie; liczą się ruchy obu stron, od 1
option-answer-move = Twój ruch; pomiń, by zobaczyć odpowiedź
option-point = Numer błędu do pokazania w powiększeniu
option-puzzle = Moderatorzy: czy na ten kanał trafia zadanie dnia
option-puzzle-hour = Moderatorzy: godzina zadania dnia, na przykład 18 albo 7:30
option-puzzle-game = Moderatorzy: z której gry jest zadanie dnia
option-confirm = Wybierz tak, by usunąć na zawsze

choice-white = białe
choice-black = czarne
choice-random = losowo
choice-draw = remis
choice-game = partia
choice-here = ten serwer
choice-global = globalne
choice-what-all = wszystkie moje dane
choice-auto = automatycznie
choice-en = English
choice-pl = polski
choice-channel = na kanale
choice-dm = w wiadomości prywatnej
choice-on = włączone
choice-off = wyłączone
choice-wood = drewniana
choice-green = zielona
choice-blue = niebieska
choice-grey = szara
choice-red = czerwone (xiangqi)
choice-cho = Cho (janggi)
choice-han = Han (janggi)
choice-sente = Sente (shogi)
choice-gote = Gote (shogi)
choice-result-white = białe, czerwone, Cho albo Sente
choice-result-black = czarne, Han albo Gote
choice-readable = czytelne
choice-traditional = tradycyjne
choice-lance = bez lewej lancy
choice-right-lance = bez prawej lancy
choice-bishop = bez gońca
choice-rook = bez wieży
choice-rook-lance = bez wieży i lewej lancy
choice-two-piece = bez dwóch bierek: wieży i gońca
choice-three-piece = bez trzech bierek: wieży, gońca i lancy
choice-four-piece = bez czterech bierek: wieży, gońca i lanc
choice-five-piece = bez pięciu bierek: wieży, gońca, lanc i skoczka
choice-six-piece = bez sześciu bierek: wieży, gońca, lanc i skoczków
choice-seven-piece = bez siedmiu bierek: wieży, gońca, lanc, skoczków i srebrnego
choice-eight-piece = bez ośmiu bierek: zostają król, złote i piony
choice-ten-piece = bez dziesięciu bierek: zostają król i piony
choice-anyone = każdy
choice-known = dawni przeciwnicy
choice-nobody = nikt
choice-add = dodaj ten kanał
choice-remove = usuń ten kanał
choice-all = wszystkie kanały
choice-any = każda gra po kolei
choice-atoms = { game-atoms }
choice-byte = { game-byte }
choice-gounki = { game-gounki }
choice-isotopes = { game-isotopes }
choice-radioactive = { game-radioactive }
choice-radioactive-1981 = { game-radioactive-1981 }
choice-byte10 = { game-byte10 }
choice-chess = { game-chess }
choice-polish = { game-polish }
choice-brazilian = { game-brazilian }
choice-english = { game-english }
choice-chaturanga = { game-chaturanga }
choice-makruk = { game-makruk }
choice-xiangqi = { game-xiangqi }
choice-janggi = { game-janggi }
choice-shogi = { game-shogi }
choice-void = unieważnij partię
choice-end = zakończ partię
choice-bar = wyklucz gracza
choice-unbar = przywróć gracza
choice-rebuild = przelicz rankingi

group-start = <b>Początek</b>
group-play = <b>Gra</b>
group-club = <b>Klub</b>
group-learn = <b>Nauka</b>
group-keep = <b>Archiwum</b>
group-manage = <b>Zarządzanie</b>

greeting =
    Cześć! Prowadzę gry na szachownicy, a `/rules` je wypisuje.
    Zacznij przez `/challenge byte` z czyimś imieniem albo bez imienia, by przyjąć mógł każdy.
    Aby wykonać ruch, odpowiedz na moją planszę. `/help` mówi więcej.
help-start =
    <b>Sixtyfour</b> prowadzi gry na szachownicy: Atomy, Byte, Gounki, warcaby, szachy i ich krewnych.
    { $platform ->
        [discord] Pierwszy raz? <b>Naucz się</b> gry w kilka minut. Aby zaprosić konkretną osobę, użyj `/challenge`.
       *[other] 
            `/learn` uczy gry w kilka minut.
            `/practice` to gra z komputerem, `/challenge` zaprasza kogoś stąd, a `/seek` znajduje przeciwnika.
            `/rules` wypisuje gry, `/games` twoje partie, a `/help all` wszystkie polecenia.
    }
help = <b>Sixtyfour</b> prowadzi gry na szachownicy; ich listę daje `/rules`. Spróbuj `/challenge byte`.
help-command = `/{ $usage }` { $about }
help-option = • `{ $option }` { $about }
help-more = `/help challenge` objaśnia jedno polecenie.

## Konsola

console-welcome =
    <b>Sixtyfour</b>: gry na szachownicy.

    { $games }

    `practice byte` to gra z komputerem, `learn byte` uczy zasad, a samo `byte` to partia dla dwóch osób przy tej klawiaturze.
    Potem w każdej turze wpisuj ruch. `moves` wypisuje ruchy, `help all` polecenia, a `quit` kończy.
    Partie są zapisywane. Aby mówić jako ktoś, zacznij od imienia: `ann: /challenge byte @bob`.
console-game = `{ $kind }` { $pitch }
console-resume = Partia #{ $id } czeka: `/board` ją pokazuje.
console-picture = Obraz: { $path }
console-private = (Prywatnie, adresat: { $player })
console-elsewhere = (Na czacie przeciwnika)
console-channel = Jesteś w { $place }.
console-bad-channel = Po znaku # podaj kanał, jak w `#games` albo `#club/games`.
console-waited = Jest teraz { $time }.
console-bad-wait = Nie umiem czekać przez „{ $typed }”. Podaj czas, jak w `wait 3d` albo `wait 90m`.
console-real-clock = `wait` potrzebuje własnego zegara: uruchom program z `--now 2027-01-01T00:00:00Z`.
