# Imiona graczy stoją zawsze w mianowniku, a czasowniki w czasie teraźniejszym, bo bot nie zna odmiany ani rodzaju.

## Wyzwania

challenge-personal = { $guest }, { $host } wyzywa cię na partię: <b>{ $title }</b> (#{ $id }).
challenge-rematch = { $guest }, { $host } chce rewanżu: <b>{ $title }</b> (#{ $id }).
challenge-open = { $host } chce zagrać: <b>{ $title }</b> (#{ $id }). Przyjąć może każdy.
challenge-terms =
    { $rated ->
        [yes] Rankingowa
       *[no] Towarzyska
    } · { $side ->
        [white] { $host } gra białymi
        [red] { $host } gra czerwonymi
        [cho] { $host } gra jako Cho
        [han] { $host } gra jako Han
        [sente] { $host } gra jako Sente
        [gote] { $host } gra jako Gote
        [black] { $host } gra czarnymi
       *[none] kolory losowo
    } · { $pace }{ $moves ->
        [0] { "" }
        [one] { " " }· ciąg dalszy po 1 ruchu
       *[other] { " " }· ciąg dalszy po { $moves } ruchach
    }
challenge-how =
    { $platform ->
        [discord] { "" }
        [matrix] { $open ->
            [yes] Aby zagrać, dotknij 👍 albo odpowiedz „tak”.
           *[no] Dotknij 👍 lub 👎 albo odpowiedz „tak” lub „nie”.
        }
       *[other] { $open ->
            [yes] Odpowiedz przez `/accept`.
           *[no] Odpowiedz przez `/accept` albo `/decline`.
        }
    }
challenge-closed =
    { $why ->
        [declined] { $guest } odrzuca wyzwanie: { $title } (#{ $id }).
        [expired] Wyzwanie wygasło: { $title } (#{ $id }), { $host }.
       *[cancelled] { $host } wycofuje wyzwanie: { $title } (#{ $id }).
    }

## Tury

side-name =
    { $side ->
        [white] Białe
        [red] Czerwone
        [cho] Cho
        [han] Han
        [sente] Sente
        [gote] Gote
       *[black] Czarne
    }
heading =
    <b>{ $title } #{ $id }</b> · { $white_side ->
        [red] 🔴
        [cho] 🔵
        [sente] ☗
       *[white] ⚪
    } { $white } – { $black_side ->
        [han] 🔴
        [gote] ☖
       *[black] ⚫
    } { $black }
started =
    { $rated ->
        [yes] { $global ->
            [yes] Zaczyna się partia rankingowa. Liczy się do rankingu globalnego: `/leaderboard scope:global`.
           *[no] Zaczyna się partia rankingowa.
        }
       *[no] Zaczyna się partia towarzyska.
    }
resumed = Partia toczy się dalej tutaj.
played = { $player } gra `{ $notation }`.
passed = { $player } nie ma ruchu i pasuje.
captured = Zbite: { $squares }.
decayed =
    { $count ->
        [one] Atom na { $squares } się rozpadł.
       *[other] Atomy na { $squares } się rozpadły.
    }
scored =
    Stos 8 pionków na { $squares } daje punkt { $side ->
        [white] białym
        [red] czerwonym
        [cho] Cho
        [han] Han
        [sente] Sente
        [gote] Gote
       *[black] czarnym
    }.
your-move =
    { $player }, twój ruch { $side ->
        [white] białymi
        [red] czerwonymi
        [cho] jako Cho
        [han] jako Han
        [sente] jako Sente
        [gote] jako Gote
       *[black] czarnymi
    }.
to-move =
    Ruch ma { $player } ({ $side ->
        [white] białe
        [red] czerwone
        [cho] Cho
        [han] Han
        [sente] Sente
        [gote] Gote
       *[black] czarne
    }).
how-to-move =
    { $platform ->
        [discord] Dotknij pionka poniżej, a potem pola, na które ma iść.
        [matrix] Odpowiedz polem pionka, na przykład `{ $square }`, by zobaczyć jego ruchy. Możesz też od razu podać ruch, jak `{ $example }`.
       *[other] Zagraj na przykład `/move { $example }` albo zobacz wszystkie przez `/moves`.
    }
how-to-drop =
    { $platform ->
        [discord] Dotknij kolumny poniżej, a potem pola w niej.
        [matrix] Odpowiedz nazwą pola, na przykład `{ $example }`.
       *[other] Zagraj na przykład `/move { $example }` albo zobacz wszystkie przez `/moves`.
    }
how-to-choose =
    { $platform ->
        [discord] Dotknij ruchu poniżej, by go podejrzeć, a potem zatwierdź.
        [matrix] { "" }
       *[other] Zagraj na przykład `/move { $example }` albo zobacz wszystkie przez `/moves`.
    }
game-is-over = { $players }, to koniec partii.
computer-name = Sixtyfour (poziom { $level })
unnamed-player =
    { $side ->
        [white] Gracz białymi
        [red] Gracz czerwonymi
        [cho] Gracz Cho
        [han] Gracz Han
        [sente] Gracz Sente
        [gote] Gracz Gote
       *[black] Gracz czarnymi
    }
confirm-resigning = Czy chcesz się poddać? Oznacza to przegraną.
confirm-draw = Czy chcesz remisu? Partia się kończy, gdy zgodzą się obie strony.
draw-stands = Jest propozycja remisu: `/draw` ją przyjmuje.
offered =
    { $offer ->
        [takeback] { $opponent }, { $player } prosi o cofnięcie swojego ruchu.
       *[draw] { $opponent }, { $player } proponuje remis.
    } { offered-how }
offered-how =
    { $platform ->
        [discord] Twój ruch oznacza odmowę.
        [matrix] Dotknij 👍 lub 👎 albo odpowiedz „tak” lub „nie”. Twój ruch oznacza odmowę.
       *[other] Odpowiedz przez `/accept` albo `/decline`. Twój ruch oznacza odmowę.
    }
offer-declined =
    { $player } odrzuca { $offer ->
        [takeback] prośbę o cofnięcie
       *[draw] remis
    }.
taken-back =
    Cofnięto { $count ->
        [one] ostatni ruch
        [few] { $count } ostatnie ruchy
       *[many] { $count } ostatnich ruchów
    }.

## Zakończenia

end-no-move = <b>Wygrywa { $winner }</b>: { $loser } nie ma dozwolonego ruchu.
end-no-pieces = <b>Wygrywa { $winner }</b>: { $loser } nie ma już pionków.
end-stacks = <b>Wygrywa { $winner }</b>, mając większość stosów.
end-exit = <b>Wygrywa { $winner }</b>, wyprowadzając pionek za krawędź.
end-resignation = <b>Wygrywa { $winner }</b>: { $loser } poddaje partię.
end-repetition = <b>Remis</b>: ta sama pozycja wystąpiła po raz trzeci.
end-no-decay = <b>Remis</b>: przez 100 ruchów z rzędu żaden atom nie zniknął z planszy.
end-too-long = <b>Remis</b>: partia osiągnęła 1000 ruchów obu stron łącznie.
end-agreement = <b>Remis</b> za zgodą graczy.
end-called-off = Partię <b>odwołano</b>, zanim obie strony wykonały ruch. Nie liczy się.
end-timeout = <b>Wygrywa { $winner }</b>: { $loser } przekracza czas.
end-timeout-draw = <b>Remis</b>: { $late } przekracza czas, ale przeciwnik nie ma czym wygrać.
end-no-show = Partia jest <b>anulowana</b>: { $late } nie wykonuje pierwszego ruchu na czas. Nie liczy się.
end-forfeit =
    { $verdict ->
        [cancelled] <b>Obie strony przegrywają</b> walkowerem.
       *[other] <b>{ $winner } wygrywa</b> walkowerem: { $loser } nie przystępuje do gry.
    } Partia nie jest rankingowa.
end-stranded = Partię <b>zamknięto</b>: przez 14 dni nie dało się jej pokazać grającym. Nie liczy się.
end-no-votes = Od tygodnia nikt nie głosuje, więc partię <b>zamknięto</b>. `/vote start { $kind }` zaczyna następną.
end-idle = Partię <b>zamknięto</b> po 90 dniach bez ruchu. Nie liczy się.
end-moderator =
    Partię zakończył moderator. { $verdict ->
        [cancelled] <b>Nie liczy się</b>.
        [draw] <b>Remis</b>.
       *[other] <b>Wygrywa { $winner }</b>.
    }
end-imported =
    { $verdict ->
        [cancelled] Partii nie dokończono.
        [draw] <b>Remis</b>.
       *[other] <b>Wygrywa { $winner }</b>.
    }

## Wybór ruchu

pick-piece = Wybierz pionek. Te, które mają ruch, są w ramkach.
pick-move = Dokąd z pola { $square }?
pick-square = Wybierz jedno z zaznaczonych pól.
pick-file = Wybierz kolumnę. Zaznaczone pola są dozwolone.
pick-any = Wybierz ruch.
pick-confirm =
    { $vote ->
        [yes] Głosować na
       *[no] Zagrać
    } `{ $notation }`? Plansza wyglądałaby tak.{ $platform ->
        [matrix] { " " }Dotknij 👍 albo odpowiedz „tak”, by go zagrać.
       *[other] { "" }
    }
pick-range = { $first } … { $last }
reply-with-mark =
    { $letters ->
        [yes] Odpowiedz literą, by zagrać:
       *[no] Odpowiedz numerem, by zagrać:
    }
numbered-choice = <b>{ $mark }</b> → { $choice }
moves =
    { $player } ma { $count ->
        [one] jeden ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }{ $square ->
        [none] :
       *[other] { " " }z pola { $square }:
    }
moves-of-one =
    { $platform ->
        [discord] Dotknij pionka, by zobaczyć, dokąd może pójść.
        [matrix] Odpowiedz polem, na przykład `{ $square }`, by zobaczyć, dokąd może pójść ten pionek.
       *[other] `/moves { $square }` zaznacza, dokąd może pójść ten pionek.
    }
action-drop = położenie
action-step = ruch
action-remove = zdjęcie
action-merge = daje stos z { $height }
action-stack = stos
action-capture = bicie
action-deploy = rozłożenie
action-exit = wyjście z planszy
action-pass = pas

button-accept = Przyjmij
button-decline = Odrzuć
button-cancel = Wycofaj
button-rules = Zasady
button-move = Ruch
button-back = Wstecz
button-confirm = Zatwierdź
button-rematch = Rewanż
button-previous = Poprzednia
button-next = Dalej
button-hint = Podpowiedź
button-play-it = Zagraj to
button-replay = Powtórka
button-review = Analiza
button-step = Ruch po ruchu
button-retry = Powtórz
button-puzzle = Zadanie
button-solve = Rozwiąż
button-show = Pokaż odpowiedź
button-another = Następne
button-practice = Zagraj z komputerem
button-forget = Usuń mnie
button-file = Kolumna { $file }
button-refresh = Odśwież
button-takeback = Cofnij ruch
button-draw = Remis
button-resign = Poddaj się
button-do-draw = Tak, remis
button-do-resign = Tak, poddaję się
button-board = Pokaż planszę
button-games = Moje partie
button-help = Pomoc
button-learn = Naucz się
button-challenge = Zagraj z kimś
button-catalogue = Gry i zasady
button-commands = Wszystkie polecenia
button-leaderboard = Ranking
button-accept-named = Przyjmij: { $name }
button-cancel-named = Wycofaj: { $name }
button-everyone = Partie wszystkich
button-history = Skończone partie
button-replay-of = Powtórka #{ $id }
button-review-of = Analiza #{ $id }
button-join = Dołącz
button-climb = Wyzwij kogoś wyżej
button-ladder = Drabinka
button-tally = Dotychczasowe głosy

## Obrazy

tally-in-hand = w ręku: { $count }
tally-on-board = zostało: { $count }
tally-score = { $won } z { $needed }
picture-alt =
    Plansza gry { $title }, ruch { $side ->
        [white] białych
        [red] czerwonych
        [cho] Cho
        [han] Han
        [sente] Sente
        [gote] Gote
       *[black] czarnych
    }. Pozycja, od górnego rzędu: { $position }
banner-to-move =
    Ruch { $side ->
        [white] białych
        [red] czerwonych
        [cho] Cho
        [han] Han
        [sente] Sente
        [gote] Gote
       *[black] czarnych
    }
banner-last-move = Ostatni: { $notation }
banner-preview = Podgląd: jeszcze nie zagrano
banner-wins =
    { $side ->
        [white] Białe wygrywają
        [red] Czerwone wygrywają
        [cho] Cho wygrywa
        [han] Han wygrywa
        [sente] Sente wygrywa
        [gote] Gote wygrywa
       *[black] Czarne wygrywają
    }
banner-draw = Remis
banner-no-result = Bez wyniku
banner-cause =
    { $cause ->
        [no-move] brak ruchu
        [no-pieces] brak pionków
        [stacks] więcej stosów
        [exit] za krawędzią
        [checkmate] mat
        [stalemate] pat
        [dead-position] brak materiału
        [fifty-moves] reguła 50 ruchów
        [only-kings] ruchy samych damek
        [long-endgame] za długa końcówka
        [repetition] powtórzenie
        [no-decay] brak rozpadu
        [too-long] 1000 ruchów
        [seventy-moves] reguła 70 ruchów
        [no-capture] reguła 50 ruchów
        [counted-out] koniec odliczania
        [perpetual-check] wieczny szach
        [perpetual-chase] wieczny pościg
        [bikjang] punkty po bikjangu
        [two-passes] punkty po dwóch pasach
        [points-at-repetition] punkty po powtórzeniu
        [points-at-limit] punkty po limicie ruchów
        [sennichite] powtórzenie
        [impasse] impas
        [resignation] poddanie
        [agreement] za zgodą
        [called-off] odwołana
        [timeout] na czas
        [timeout-draw] koniec czasu
        [no-show] brak pierwszego ruchu
        [forfeit] walkower
        [stranded] poza zasięgiem
        [no-votes] brak głosów
        [idle] porzucona
        [moderator] decyzja moderatora
       *[imported] wczytana
    }

## Potwierdzenia

done-challenged = Wyzwanie #{ $id } wysłane.
done-accepted = Partia #{ $id } się zaczęła.
done-declined = Odmowa przekazana (#{ $id }).
done-cancelled = Odwołano #{ $id }.
done-moved = Zagrano `{ $notation }` w partii #{ $id }.
done-resigned = Partia #{ $id } poddana.
done-offered = Twoja propozycja w partii #{ $id } wysłana.
done-agreed = Propozycja w partii #{ $id } przyjęta.
done-computer-agreed = Komputer się zgadza (partia #{ $id }).
done-sent-privately = Wysyłam to w wiadomości prywatnej. Jeśli nie mamy jeszcze prywatnego pokoju, przyjmij moje zaproszenie.
done-taken-up = Partia #{ $id } toczy się dalej tutaj.
done-forgotten = Twoje dane są usunięte. Przeciwnicy zachowują swoje partie, z napisem „Anonymous” w twoim miejscu.
done-voided = Partia #{ $id } jest unieważniona.
done-ended = Partia #{ $id } jest zakończona.
done-barred = { $person } nie może tu zaczynać partii i znika z rankingów.
done-unbarred = { $person } może tu grać.
done-rebuilding = Przeliczam rankingi i dam tu znać, gdy skończę.
done-rebuilt = Rankingi przeliczono z { $games } partii.

## Listy

games = <b>Twoje partie</b>
games-none = Nie masz partii ani wyzwań. Zacznij przez `/challenge`.
listing =
    • <b>{ $title } #{ $id }</b> · { $state ->
        [your-turn] <b>twój ruch</b>, przeciwnik: { $others }
        [lost] bez kanału: `/board { $id }` ją wznawia
        [their-turn] ruch ma { $others }
        [invited] { $others } <b>wyzywa cię</b>
        [inviting] twoje zaproszenie, kod `{ $code }`
        [seeking] twoje ogłoszenie
        [open] otwarte wyzwanie: { $others }
        [sent] { $count ->
            [0] twoje otwarte wyzwanie
           *[other] twoje wyzwanie: { $others }
        }
       *[watching] { $others }
    } · { $link }
listing-more = Oraz te: { $ids }
games-of =
    { $count ->
        [0] { $player } nie ma trwającej partii na tym kanale.
       *[other] <b>Partie tutaj: { $player }</b>
    }
games-of-all =
    { $count ->
        [0] Na tym kanale nie trwa żadna partia.
       *[other] <b>Partie tutaj</b>
    }
watch-how =
    { $platform ->
        [discord] Dotknij jednej, by zobaczyć planszę.
       *[other] `/board { $id }` pokazuje jedną z nich.
    }
history-of = <b>Skończone partie: { $player }</b>
history-of-all = <b>Skończone partie tutaj</b>
history-row =
    • <b>{ $title } #{ $id }</b> · { $white } <b>{ $score }</b> { $black } · { $voided ->
        [yes] unieważniona
       *[no] { banner-cause }
    } · { $date }
history-how =
    { $platform ->
        [discord] { "" }
       *[other] `/replay { $id }` odtwarza partię, a `/review { $id }` wskazuje jej zwroty.{ $more ->
            [yes] { " " }Dodaj `page:{ $page }`, by zobaczyć starsze.
           *[no] { "" }
        }
    }
history-empty = Jeszcze żadnej nie ma.
page-of = strona { $page } z { $pages }
next-page = `/{ $command } page:{ $page }` pokazuje więcej.
exported = Oto { $title } #{ $id }.
games-elsewhere = W innych pokojach masz jeszcze { $count }. Zapytaj w wiadomości prywatnej, by zobaczyć wszystkie.
exported-all = Oto wszystko, co o tobie przechowuję.
exported-part = Oto twoje dane, z tyloma partiami, ile mieści jeden plik. `/export all from:{ $id }` daje następne.
no-picture = Nie mogę teraz wysyłać tu obrazków, więc oto plansza zapisana literami:
no-file = Nie udało się wysłać pliku do tej wiadomości: jest za duży albo wysyłanie plików jest tu ograniczone.
import-garbled = Niektóre litery nie pasują do kodowania, więc nazwiska mogą być błędne, a wyniku z ½ może brakować. Aby je poprawić, wczytaj plik jeszcze raz z opcją `encoding`, jak w `encoding:windows-1250`.
import-list =
    { $found ->
        [yes] To partia { $number } z { $count } w pliku:
       *[no] Partie w pliku:
    }
import-list-row = <b>{ $number }</b> { $entry }
import-list-how =
    Wybierz partię po numerze, jak w `/import number:2`.{ $more ->
        [yes] { " " }Wybierz `all`, by dostać całą listę.
       *[no] { "" }
    }
import-kind-row = { $title }: `/import game:{ $kind }`
import-contents = Oto partie z pliku. Wybierz jedną po numerze, jak w `/import number:2`.
button-all-games = Wszystkie partie
imported =
    Wczytano jako #{ $id }, do oglądania. Aby grać dalej, wczytaj partię jeszcze raz z opcją `opponent` albo, przeciw komputerowi, `level`.{ $more ->
        [yes] { " " }Wczytano tylko pierwszą partię z tekstu.
       *[no] { "" }
    }
