command-vote = Zagrajcie razem z komputerem, głosując na każdy ruch
command-vote-start = Zacznij partię tego kanału z komputerem
command-vote-move = Zagłosuj na ruch albo zmień swój głos
command-vote-show = Zobacz planszę z dotychczasowymi głosami
command-vote-stop = Przerwij głosowaną partię tego kanału
option-vote-start-pace = Czas na każde głosowanie, od 10m do 14d; domyślnie jeden dzień

crowd-name = Kanał
started-vote = Zaczyna się głosowana partia: wy wszyscy przeciw komputerowi.
vote-call =
    <b>Głosujcie</b> na następny ruch ({ side-name }). { $platform ->
        [discord] Dotknij go poniżej albo użyj `/vote move`.
        [matrix] Odpowiedz ruchem albo polem bierki, by zobaczyć jej ruchy.
       *[other] Użyj `/vote move`; `/moves` pokazuje wszystkie.
    }
vote-rules = Każdy ma jeden głos i może go zmienić. Wygrywa ruch z największą liczbą głosów, a przy remisie ten z najstarszym głosem.
vote-deadline = Głosowanie kończy się { $time }, a jeśli nikt nie zagłosuje, trwa dalej.
voted = Głosujesz na `{ $notation }`. Możesz to zmienić do końca głosowania.
vote-count = `{ $notation }` <b>{ $count }</b>
vote-tally =
    Głosy: { $moves }{ $others ->
        [0] .
       *[other] , oraz inne ruchy: { $others }.
    }{ $tied ->
        [yes] { " " }Pierwszy ma najstarszy głos, więc prowadzi.
       *[no] { "" }
    }

refusal-vote-no-game = Ten kanał nie ma głosowanej partii. Zacznij ją, jak w `/vote start byte`.
refusal-vote-already-running = Ten kanał gra już partię #{ $id }. `/vote show` ją pokazuje.
refusal-vote-only-moves = Partia #{ $id } należy do całego kanału, więc możesz w niej tylko głosować na ruch.
refusal-vote-may-not-stop = Głosowaną partię może przerwać tylko moderator albo, zanim obie strony zagrają, osoba, która ją zaczęła.
