game-chess = Szachy
pitch-chess = Klasyka: osacz króla przeciwnika.
brief-chess =
    1. Wygrywasz matem: zaatakuj króla przeciwnika tak, by nie miał ucieczki. Własnego nie zostawiaj pod biciem.
    2. Wieże idą prosto, gońce po skosie, hetman na oba sposoby, a król o jedno pole. Skoczek skacze w kształcie L.
    3. Pion idzie o pole do przodu, na początku o dwa, a bije po skosie. W ostatnim rzędzie jest promowany.
    4. Bijesz, wchodząc na bierkę przeciwnika. Roszadę i bicie w przelocie opisuje `/rules chess`.
    5. Ruchy zapisuj jak `e4`, `Sf3`, `Nf3`, `O-O` albo `e2e4`.
rules-chess =
    <b>{ $title }</b> (przepisy FIDE)
    <b>Cel.</b> Mat: król przeciwnika jest atakowany i nie ma ucieczki. Żaden ruch nie może zostawić własnego króla pod biciem.
    <b>Figury.</b> Król (K) idzie o jedno pole. Wieża (W, R) idzie prosto, goniec (G, B) po skosie, a hetman (H, Q) na oba sposoby, niczego nie przeskakując. Skoczek (S, N) skacze o dwa pola w jedną stronę i jedno w bok. Każda figura bije, wchodząc na przeciwnika.
    <b>Piony</b> (`e4`, `exd5`, `e8=H`). O pole do przodu, z pozycji wyjściowej o dwa; biją o pole po skosie do przodu. Piona, który właśnie poszedł o dwa, można zbić tak, jakby poszedł o jedno (w przelocie). W ostatnim rzędzie pion staje się hetmanem, wieżą, gońcem albo skoczkiem.
    <b>Roszada</b> (`O-O`, `O-O-O`). Król idzie o dwa pola ku wieży, a ta go przeskakuje. Oboje nie mogli się wcześniej ruszyć, między nimi nic nie stoi, a król nie może być w szachu, przejść przez niego ani w niego wejść.
    <b>Remisy.</b> Pat; za mało materiału do mata; ta sama pozycja po raz trzeci; po 50 ruchów bez bicia i ruchu pionem; przekroczenie czasu, gdy przeciwnik nie może dać mata; albo 1000 ruchów obu stron łącznie. Bot ogłasza je od razu.

chessman =
    { $role ->
        [pawn] pion
        [knight] skoczek
        [bishop] goniec
        [rook] wieża
        [queen] hetman
       *[king] król
    }
action-castle = roszada
action-promote = { chessman }

end-checkmate = <b>Wygrywa { $winner }</b>, dając mata.
end-stalemate = <b>Remis</b> przez pata: { $late } nie jest w szachu i nie ma dozwolonego ruchu.
end-dead-position = <b>Remis</b>: żadna strona nie ma czym dać mata.
end-fifty-moves = <b>Remis</b>: minęło po 50 ruchów bez bicia i bez ruchu pionem.

illegal-no-such-piece = Nie masz takiej bierki ({ chessman }).
illegal-own-piece = Na { $square } stoi twoja własna bierka.
illegal-cannot-reach =
    Ta bierka nie dojdzie na { $to }: { chessman } { $role ->
        [pawn] idzie o pole do przodu, z pozycji wyjściowej o dwa, a bije o pole po skosie
        [knight] skacze o dwa pola w jedną stronę i jedno w bok
        [bishop] idzie po skosie
        [rook] idzie wzdłuż rzędu lub kolumny
        [queen] idzie wzdłuż rzędu, kolumny lub po skosie
       *[king] idzie o jedno pole
    }.
illegal-path-blocked = Droga z { $from } na { $to } jest zastawiona.
illegal-nothing-to-take = Pion idzie po skosie tylko, gdy bije, a na { $square } nie ma czego bić.
illegal-no-such-capture = Nie masz takiego bicia.
illegal-still-in-check = Twój król jest w szachu, a ten ruch tego nie zmienia.
illegal-into-check = Na { $square } twój król byłby w szachu.
illegal-pinned = Bierka na { $square } jest związana: po tym ruchu twój król byłby w szachu.
illegal-no-promotion = Promuje się tylko pion w ostatnim rzędzie, na hetmana, wieżę, gońca albo skoczka.
illegal-castling-lost = Roszada w tę stronę jest niemożliwa, bo król lub ta wieża już się ruszyły albo wieży nie ma.
illegal-castling-blocked = Roszada jest niemożliwa, dopóki między królem a wieżą coś stoi.
illegal-castling-attacked = Nie wolno roszować z szacha, przez szacha ani pod szacha.
