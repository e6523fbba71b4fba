command-ladder = Wspinaj się po drabinkach tego serwera
command-ladder-show = Zobacz drabinkę
command-ladder-join = Dołącz do drabinki na jej dole
command-ladder-leave = Oddaj swoje miejsce na drabince
command-ladder-challenge = Zagraj z kimś o kilka miejsc wyżej, o jego miejsce
option-ladder-challenge-player = Kogo wyzywasz; pomiń, a ktoś zostanie wybrany

ladder = <b>Drabinka: { $title }</b>
ladder-motto = Wygraj i zajmij miejsce rywala
ladder-row = #{ $rank } { $player }
ladder-games =
    { $count ->
        [one] w 1 partii
       *[other] w { $count } partiach
    }
ladder-how =
    { $joined ->
        [yes] `/ladder challenge { $kind }` zaczyna partię z kimś najwyżej { $reach } miejsc nad tobą.
       *[no] `/ladder join { $kind }` stawia cię na dole. Stamtąd możesz wyzywać do { $reach } miejsc w górę.
    } Wygrana daje miejsce rywala. Kto przekroczy czas, wypada.
ladders =
    { $count ->
        [0] Na drabinkach nikogo tu jeszcze nie ma.
       *[other] <b>Drabinki</b>
    }
ladder-summary =
    • <b>{ $title }</b> · { $count ->
        [one] 1 osoba
        [few] { $count } osoby
       *[many] { $count } osób
    }, prowadzi { $leader }
ladders-how = Każda gra ma swoją drabinkę. Dołącz na dole, jak w `/ladder join byte`, i pnij się wygranymi.
ladder-joined =
    { $player } dołącza do drabinki <b>{ $title }</b> na miejscu #{ $rank }.{ $platform ->
        [discord] { "" }
       *[other] { " " }`/ladder join { $kind }` wpuszcza i ciebie, a `/ladder challenge { $kind }` zaczyna partię.
    }
ladder-climbed = { $player } wspina się na miejsce <b>#{ $rank }</b> drabinki { $title }.
ladder-dropped = { $player } przekracza czas i wypada z drabinki { $title }. `/ladder join { $kind }` pozwala zacząć od dołu.
started-on-ladder = To wyzwanie na drabince, które rzuca { $challenger }. { $waiting }, twój ruch jest drugi.
done-on-ladder = Masz miejsce #{ $rank } na drabince { $kind }. Gdy ktoś cię wyzwie, plansza pojawi się tutaj.
done-off-ladder = Nie ma cię już na drabince { $kind }. Twoje trwające partie toczą się dalej.

refusal-ladder-full = Na tej drabince jest już tyle osób, ile wolno ({ $limit }).
refusal-ladder-not-on = Nie ma cię na tej drabince. `/ladder join { $game }` stawia cię na jej dole.
refusal-ladder-opponent-not-on = { $person } nie jest na tej drabince.
refusal-ladder-at-top = Jesteś na szczycie, więc nie masz kogo wyzwać. Poczekaj na innych.
refusal-ladder-out-of-reach = Możesz wyzwać tylko { $reach } osób tuż nad sobą, a { $person } do nich nie należy.
refusal-ladder-too-many-out = Masz na tej drabince tyle wyzwań, ile wolno ({ $limit }). Najpierw jedno musi się skończyć.
refusal-ladder-already-playing = Ty i { $person } już gracie na tej drabince, w partii #{ $id }.
refusal-ladder-besieged = { $person } broni się już w tylu partiach, ile wolno ({ $limit }).
refusal-ladder-too-often = { $person } ma już od ciebie tyle wyzwań z ostatniej doby, ile wolno ({ $limit }).
refusal-ladder-on-vacation = { $person } ma urlop.
refusal-ladder-nobody-free = Wszyscy w twoim zasięgu już z tobą grają, są zajęci albo mają urlop.
