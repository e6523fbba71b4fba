## Polecenia

command-tournament = Urządź turniej albo w nim zagraj
command-tournament-create = Otwórz turniej na tym kanale
command-tournament-join = Zapisz się do turnieju
command-tournament-leave = Wycofaj się z turnieju; po starcie oddajesz swoje partie
command-tournament-start = Zacznij swój turniej teraz
command-tournament-standings = Zobacz, kto się zapisał albo kto prowadzi
command-tournament-cancel = Odwołaj swój turniej
command-tournament-export = Zapisz wszystkie partie turnieju
command-tournament-list = Wypisz tutejsze turnieje
command-tournament-add = Zapisz kogoś do swojego turnieju
command-tournament-remove = Usuń kogoś ze swojego turnieju
option-format = round-robin (kołowy, domyślnie), swiss (szwajcarski) albo knockout (pucharowy)
option-tournament-create-pace = Czas na ruch, od 10m do 14d
option-rounds = W systemie szwajcarskim: liczba rund, do 15
option-starts = Na przykład 2d, piątek 18:00 albo 2027-01-05 18:00; pomiń, by zacząć ręcznie
option-repeat = Czy będą następne: co tydzień albo co miesiąc
option-name = Jak się nazywa
option-tournament-id = Numer turnieju, jeśli jest ich tu kilka
option-tournament-join-id = { option-tournament-id }
option-tournament-leave-id = { option-tournament-id }
option-tournament-start-id = { option-tournament-id }
option-tournament-standings-id = { option-tournament-id }
option-tournament-cancel-id = { option-tournament-id }
option-tournament-export-id = { option-tournament-id }
option-tournament-add-id = { option-tournament-id }
option-tournament-remove-id = { option-tournament-id }
option-tournament-export-what = Partie albo, w systemie szwajcarskim, raport TRF
option-tournament-add-player = Kogo zapisać
option-tournament-remove-player = Kogo usunąć
option-tournaments = Moderatorzy: kto może tworzyć turnieje: anyone albo managers
choice-round-robin = system kołowy
choice-swiss = system szwajcarski
choice-knockout = system pucharowy
choice-weekly = co tydzień
choice-monthly = co miesiąc
choice-never = tylko raz
choice-games = partie
choice-trf = TRF
choice-managers = moderatorzy

button-tournaments = Turnieje
button-entrants = Kto gra
button-tournament =
    { $button ->
        [join] Dołącz
        [leave] Wycofaj się
        [confirm-leaving] Tak, wycofuję się
        [start] Zacznij teraz
        [export] Wszystkie partie
        [trf] Raport (TRF)
        [cancel] Odwołaj
       *[standings] Tabela
    }

## Przed startem

tournament-kind =
    { $title }, { $format ->
        [swiss] { choice-swiss }
        [knockout] { choice-knockout }
       *[round-robin] { choice-round-robin }
    }
tournament-title = <b>{ $name }</b> (turniej #{ $id })
tournament-state =
    { $state ->
        [open] trwają zapisy
        [running] w toku
        [cancelled] odwołany
       *[over] zakończony
    }
tournament-opened = { $creator } zaprasza wszystkich: { $tournament }.
tournament-format =
    { $format ->
        [swiss] W każdej rundzie grasz jedną partię z kimś o podobnej liczbie punktów. Nikt nie odpada.
        [knockout] Kto przegra, odpada. Remis jest powtarzany ze zmianą stron; po drugim remisie przechodzi osoba wyżej rozstawiona.
       *[round-robin] Grasz z każdym raz, wszystkie partie jednocześnie. Ponad 10 osób dzieli się na grupy według rankingu.
    } Partie są rankingowe. Kto nie wykona w którejś pierwszego ruchu, przegrywa ją i zostaje wycofany.
tournament-repeats =
    { $repeat ->
        [monthly] { choice-monthly }
       *[weekly] { choice-weekly }
    }
tournament-starts-at = Start: { $time }.
tournament-starts-by-hand = Zacznie się, gdy { $creator } da znak.
tournament-how =
    { $platform ->
        [discord] { "" }
        [matrix] Dotknij 👍 albo odpowiedz „tak”, by dołączyć, a 👎, by się wycofać. `/tournament start { $id }` go zaczyna.
       *[other] `/tournament join { $id }` cię zapisuje, a `/tournament start { $id }` go zaczyna.
    }
tournament-added = { $player }, zapisano cię: { $tournament }. Jeśli wolisz nie grać: `/tournament leave { $id }`.
entrants =
    { $count ->
        [0] jeszcze nikogo
        [one] 1 osoba
        [few] { $count } osoby
       *[many] { $count } osób
    }
rounds =
    { $count ->
        [one] 1 runda
        [few] { $count } rundy
       *[many] { $count } rund
    }
tournaments =
    { $count ->
        [0] Na tym kanale nie ma turnieju.
       *[other] <b>Turnieje</b>
    }
tournament-listing = • #{ $id } <b>{ $name }</b>
with-you = w tym ty
tournaments-how =
    { $count ->
        [0] Otwórz go, jak w `/tournament create byte`.
       *[other] `/tournament join` zapisuje, `/tournament standings` pokazuje tabelę, a `/tournament create` otwiera następny.
    }

## Rundy

round-of = runda { $round } z { $rounds }
section =
    { $group ->
        [yes] grupa
       *[no] część
    } { $letter }
pair = ⚪ { $white } – ⚫ { $black }
and-more = …i jeszcze { $count }.
bye = { $player }, pauzujesz: dostajesz punkt bez gry.
round-begins =
    { $count ->
        [one] Zaczyna się partia.
        [few] Zaczynają się { $count } partie.
       *[many] Zaczyna się { $count } partii.
    }{ $platform ->
        [discord] { "" }
       *[other] { " " }`/tournament standings { $id }` pokazuje tabelę.
    }
started-in-tournament = Należy do turnieju #{ $id }. { $waiting }, twój ruch jest drugi.
tournament-withdrawn =
    { $tournament }: { $how ->
        [no-show] { $player } nie wykonuje pierwszego ruchu i wypada z turnieju.
        [removed] { $player } wypada z turnieju decyzją organizatora.
       *[left] { $player } wycofuje się.
    }
tournament-confirm-leaving = { $tournament } już trwa. Jeśli się wycofasz, przegrasz w nim wszystkie nieskończone partie i nie wrócisz. Na pewno?
tournament-stranded = { $tournament }: nie mogę już pisać na jego kanale. `/tournament start { $id }` na innym kanale tego serwera wznawia go tam. Inaczej za 14 dni zostanie odwołany.
tournament-cancelled =
    { $tournament } jest odwołany{ $why ->
        [too-few] : zapisały się mniej niż dwie osoby.
        [never-started] : przez 30 dni nikt go nie zaczął.
        [place-lost] : nie mogę już pisać na jego kanale.
       *[by-organiser] .
    }{ $started ->
        [yes] { " " }Partie, w których zagrały obie strony, toczą się dalej osobno.
       *[no] { "" }
    }

## Tabela

tournament-won =
    { $count ->
        [0] Skończył się bez zwycięzcy.
        [one] 🏆 Wygrywa { $winners }!
       *[other] 🏆 Wygrywają: { $winners }!
    }
tournament-ended-early = Skończył się wcześniej, bo nie dało się skojarzyć następnej rundy.
points-heading = Pkt
tie-break-heading =
    { $format ->
        [swiss] BH
       *[round-robin] SB
    }
standings-row =
    #{ $place } { $name } <b>{ $points }</b> · { $tie_break } · { $results }{ $withdrawn ->
        [yes] { " " }· poza turniejem
       *[no] { "" }
    }
standings-key =
    `?` to partia w toku; `+` i `−` to partie nierozegrane. { $format ->
        [swiss] Przy równych punktach decyduje Buchholz (BH): suma punktów rywali.
       *[round-robin] Przy równych punktach decyduje Sonneborn–Berger (SB): punkty pokonanych i połowa punktów tych, z którymi był remis.
    }
knockout-round =
    { $players ->
        [2] Finał
        [4] Półfinały
        [8] Ćwierćfinały
       *[other] Runda { $players }
    }
knockout-slot =
    { $won ->
        [yes] <b>{ $name }</b> ✓
       *[no] { $name }
    }
knockout-bye = wolny los
titles =
    🏆 { $count ->
        [one] Wygrany turniej: { $latest }
       *[other] Wygrane turnieje: { $count }, ostatnio { $latest }
    }
tournament-exported =
    { $count ->
        [0] { $tournament } nie ma jeszcze partii.
       *[other] { $tournament }: oto wszystkie partie ({ $count }).
    }
tournament-report = { $tournament }: oto raport FIDE (TRF) z zakończonymi rundami.

## Potwierdzenia i odmowy

done-created = Turniej #{ $tournament } jest otwarty. Jeśli chcesz w nim grać, dołącz.
done-entered = { $person } gra w turnieju #{ $tournament }. Na liście: { entrants }.
done-withdrew = { $person } nie gra już w turnieju #{ $tournament }.
done-begun = Turniej #{ $tournament } trwa.
done-scrapped = Turniej #{ $tournament } jest odwołany.

refusal-tournament-none-here = Na tym kanale nie ma turnieju. Otwórz go, jak w `/tournament create byte`.
refusal-tournament-no-such = Na tym kanale nie ma turnieju #{ $id }. `/tournament list` pokazuje, jakie są.
refusal-tournament-which = Który turniej? Dodaj jego numer do `/tournament { $action }`, na przykład `id:{ $example }`.
refusal-tournament-only-managers = Turnieje mogą tu tworzyć tylko moderatorzy.
refusal-tournament-not-organiser = Może to zrobić tylko osoba, która utworzyła turniej #{ $id }, albo moderator.
refusal-tournament-too-many-here = Jest tu już tyle otwartych i trwających turniejów, ile wolno ({ $limit }). Najpierw jeden musi się skończyć.
refusal-tournament-too-many-own = Masz już tyle otwartych i trwających turniejów, ile wolno ({ $limit }). Najpierw jeden musi się skończyć.
refusal-tournament-name-too-long = Nazwa turnieju może mieć najwyżej { $limit } znaków.
refusal-tournament-rounds-need-swiss = Opcja `rounds` dotyczy tylko systemu szwajcarskiego. W pozostałych liczba rund wynika z liczby osób.
refusal-tournament-bad-start = Nie rozumiem „{ $typed }” jako startu. Podaj na przykład `2d`, `18:00`, `piątek 18:00` albo `2027-01-05 18:00`.
refusal-tournament-start-out-of-range = Start musi wypaść w przyszłości, w ciągu { $days } dni. Godziny czytam w twojej strefie, którą ustawia `/settings timezone`.
refusal-tournament-elsewhere = Turniej #{ $id } toczy się w { $place }. Zrób to tam.
refusal-tournament-full = Turniej #{ $id } jest pełny: limit to { $limit } osób.
refusal-tournament-not-entered = { $person } nie gra w turnieju #{ $id }.
refusal-tournament-too-few = Turniej #{ $id } wymaga co najmniej dwóch osób. Na liście: { entrants }.
refusal-tournament-not-started = Turniej #{ $id } jeszcze się nie zaczął, więc nie ma partii.
refusal-tournament-already-started = Turniej #{ $id } już się zaczął.
refusal-tournament-ended = Turniej #{ $id } jest zakończony.
refusal-tournament-trf-needs-swiss = Raport TRF jest tylko w systemie szwajcarskim.
