## Zaproszenia

invitation = Twoje zaproszenie do gry <b>{ $title }</b> (#{ $id }) ma kod `{ $code }`.
invitation-how = Wyślij go znajomej osobie. Poda mi go przez /accept na Discordzie albo !accept w Matriksie. Kod działa raz, przez 7 dni, a ty będziesz grać tutaj.
you-play =
    { $player }, grasz { $side ->
        [white] białymi
        [red] czerwonymi
        [cho] jako Cho
        [han] jako Han
        [sente] jako Sente
        [gote] jako Gote
       *[black] czarnymi
    }.

## Poczekalnia

seeking =
    Czekasz na przeciwnika: <b>{ $title }</b> (#{ $id }) · { $pace }. { $global ->
        [yes] Znajdą cię też gracze z innych serwerów.
       *[no] Znajdą cię tylko gracze stąd; `/invite` dotrze do znajomych wszędzie.
    }
seeking-how =
    Czekam do 7 dni i zawołam cię tutaj, gdy partia się zacznie. { $platform ->
        [discord] Tymczasem możesz zagrać z komputerem.
       *[other] Tymczasem `/practice { $kind }` to gra z komputerem. `/cancel { $id }` kończy czekanie.
    }
wait-expired =
    { $seek ->
        [yes] Nikt się nie zgłosił, więc ogłoszenie wygasło: { $title } (#{ $id }), { $host }.
       *[no] Zaproszenie wygasło: { $title } (#{ $id }), { $host }.
    }
any-pace = dowolne tempo
lobby =
    <b>{ $global ->
        [yes] Poczekalnia globalna
       *[no] Tutejsza poczekalnia
    }</b>{ $count ->
        [0] { " " }jest pusta.
       *[other] { "" }
    }
lobby-row =
    • <b>{ $title } #{ $id }</b> · { $own ->
        [yes] twoje ogłoszenie
       *[no] { $host }
    } · { $pace }
lobby-how =
    { $example ->
        [none] `/seek byte` czeka na przeciwnika w grze Byte.
       *[other] { $platform ->
            [discord] Dotknij ogłoszenia, by zagrać.
            [matrix] Aby zagrać, odpowiedz numerem, na przykład `{ $example }`.
           *[other] `/accept { $example }` zaczyna partię.
        }
    }{ $more ->
        [yes] { " " }Czeka więcej osób: `/seek` z nazwą gry znajdzie najstarsze pasujące ogłoszenie.
       *[no] { "" }
    }
global = Globalny

button-lobby = Poczekalnia
button-seek = Szukaj partii
button-invite = Zaproś znajomych

## Tam, gdzie bot może tylko odpowiadać

only-answers =
    Nie należę do czatu tej partii, więc mogę tam tylko odpowiadać: nie przypomnę o ruchu i nie posprzątam. Każdy ruch przynosi następną planszę, a `/games` odnajduje partię. O twoim ruchu daję też znać prywatnie, o ile Discord pozwoli.{ $timed ->
        [yes] { " " }Twój zegar czeka, aż ta wiadomość dojdzie albo otworzysz planszę.
       *[no] { "" }
    }
clock-untold = Zegar ruszy, gdy { $player } dostanie tę turę.
clock-out-of-reach = Nie mogę już pisać tam, gdzie gra { $player }, więc zegary stoją. Ruszą, gdy { $player } użyje `/board { $id }` w innym miejscu.

## Przestrzenie

left-space = Ten pokój nie należy już do swojej przestrzeni, więc znów ma własny ranking i ustawienia. Wróci do niej, gdy wskaże ją jako nadrzędną, a ona będzie go mieć na liście.

## Blokady

blocks =
    { $count ->
        [0] Nikogo nie blokujesz. `/block` przyjmuje gracza albo numer partii z nim.
       *[other] <b>Blokujesz:</b> { $names }. `/unblock` zdejmuje blokadę.
    }
button-unblock = Odblokuj: { $player }
done-blocked = Blokujesz: { $person }. Ta osoba się o tym nie dowie. Nie połączy was żadne wyzwanie, zaproszenie ani ogłoszenie. Trwające partie toczą się dalej.
done-unblocked = { $person } nie ma już blokady.

## Odmowy

refusal-bad-code = „{ $typed }” nie jest kodem zaproszenia. Kod ma osiem liter i cyfr, na przykład `K7QM-2XWD`.
refusal-no-such-code = Żadne otwarte zaproszenie nie ma tego kodu. Sprawdź go albo poproś o nowy: kod działa raz, przez 7 dni.
refusal-too-many-wrong-codes = Limit błędnych kodów na godzinę ({ $limit }) jest wyczerpany. Spróbuj za godzinę.
refusal-between-servers-off = Gra między serwerami jest w tym bocie wyłączona. W obrębie jednego serwera nadal można grać.
refusal-needs-bot = Do tego muszę pisać bez pytania, a tutaj mogę tylko odpowiadać. To działa na serwerze, do którego mnie dodano.
refusal-answers-are-hidden = Nikt inny nie zobaczyłby wyzwania: bez uprawnienia „{ permission-use-external-apps }” odpowiadam ci tu tylko prywatnie. `/invite` da ci kod do wysłania.
refusal-has-blocked = Blokujesz: { $person }. `/unblock` zdejmuje blokadę.
refusal-nobody-to-block = To nie jest inny gracz. Podaj gracza albo numer partii z nim.
refusal-not-blocked = Nie blokujesz tego gracza. Samo `/block` wypisuje blokowanych.
refusal-too-many-blocks = Limit blokad ({ $limit }) jest wyczerpany. Najpierw zdejmij którąś przez `/unblock`.
refusal-global-game = Partia #{ $id } wykracza poza ten serwer, więc rozstrzygać ją może tylko operator bota. Moderator, który w niej nie gra, może ją przerwać bez wyniku.
refusal-no-space = Nie znam przestrzeni, do której należy ten pokój. Zaproś mnie do niej i sprawdź, czy pokój wskazuje ją jako nadrzędną, a ona ma go na liście.
refusal-not-space-moderator = To może zrobić tylko moderator przestrzeni.
permission-use-external-apps = Używanie zewnętrznych aplikacji
