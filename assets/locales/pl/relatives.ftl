# Krewni szachów. Ich bierki są w pieces.ftl.

guide-alt = Ruchy każdej bierki w grze { $title }.
piece-sets = `/settings pieces:traditional` pokazuje tradycyjne bierki, a `pieces:readable` te dla początkujących.
action-promotion = promocja
check = <b>Szach.</b>

end-perpetual-check = <b>Wygrywa { $winner }</b>: { $loser } powtarza pozycję, szachując w każdym ruchu, a to jest zabronione.

illegal-no-such-man = Nie masz takiej bierki ({ piece-name }) tam, gdzie wskazuje ten ruch.
illegal-not-its-move = Ta bierka nie dojdzie na { $to }: { piece-name } { piece-moves }.
illegal-past-the-edge = Ta bierka ({ piece-name }) wyszłaby poza planszę.
illegal-leg-blocked = Bierka na { $square } blokuje drogę, a { piece-name } niczego nie przeskakuje.
illegal-needs-one-screen = Do tego ruchu działo potrzebuje dokładnie jednej bierki do przeskoczenia. Liczba bierek między { $from } a { $to }: { $count }.
illegal-leaves-check = Po tym ruchu szacha dawałaby ci bierka z { $square } ({ piece-name }).
illegal-cannot-promote =
    { $game ->
        [shogi] Bierkę promuje się tylko w ruchu, który zaczyna się lub kończy w trzech ostatnich rzędach. Króla, złotych i bierek już promowanych nigdy.
        [makruk] Promuje się tylko pion, w swoim szóstym rzędzie, i zawsze na meta.
        [chaturanga] Promuje się tylko pion, w ostatnim rzędzie, i zawsze na doradcę.
       *[other] W tej grze nie ma promocji.
    }

## Czaturanga

game-chaturanga = Czaturanga
pitch-chaturanga = Indyjski przodek szachów, ze słoniami i słabym doradcą.
brief-chaturanga =
    1. Wygrywasz matem albo zostawiając przeciwnika bez ruchu. Własnego króla nie zostawiaj pod biciem.
    2. Król, koń (N) i rydwan (R) chodzą jak król, skoczek i wieża w szachach.
    3. Doradca (Q) idzie o jedno pole po skosie. Słoń (B) skacze po skosie dokładnie o dwa.
    4. Pion idzie o jedno pole do przodu, nigdy o dwa, a bije po skosie. W ostatnim rzędzie staje się doradcą.
    5. Nie ma roszady. Ruchy zapisuj jak `e3`, `Nf3` albo `g1f3`.
rules-chaturanga =
    <b>{ $title }</b> (Indie, VI wiek)
    <b>Cel.</b> Mat: król przeciwnika jest atakowany i nie ma ucieczki. Przegrywa też ten, kto nie ma ruchu. Żaden ruch nie może zostawić własnego króla pod biciem.
    <b>Figury.</b> Król (K) idzie o jedno pole, a doradca (Q) o jedno po skosie. Słoń (B) skacze po skosie dokładnie o dwa. Koń (N) skacze o dwa pola w jedną stronę i jedno w bok. Rydwan (R) idzie prosto, niczego nie przeskakując. Każda figura bije, wchodząc na przeciwnika. Nie ma roszady.
    <b>Piony</b> (`e3`, `exd4`, `e8=Q`). O pole do przodu, nigdy o dwa; biją o pole po skosie do przodu. W ostatnim rzędzie pion staje się doradcą.
    <b>Remisy.</b> Dwa samotne króle; ta sama pozycja po raz trzeci; po 70 ruchów bez bicia i ruchu pionem; albo 1000 ruchów obu stron łącznie. Jeden samotny król gra dalej.
end-seventy-moves = <b>Remis</b>: minęło po 70 ruchów bez bicia i bez ruchu pionem.

## Makruk

game-makruk = Makruk
pitch-makruk = Szachy tajskie: krótkie kroki, wczesne promocje i wyścig z odliczaniem.
brief-makruk =
    1. Wygrywasz matem. Własnego króla nie zostawiaj pod biciem.
    2. Król, skoczek (N) i wieża (R) chodzą jak w szachach. Nie ma roszady.
    3. Met (M) idzie o jedno pole po skosie. Khon (S) tak samo albo o jedno prosto do przodu.
    4. Pion idzie o pole do przodu, a bije po skosie. W swoim szóstym rzędzie staje się metem.
    5. Gdy nie ma już pionów, trzeba dać mata przed końcem odliczania. Ruchy zapisuj jak `e4`, `Ne2` albo `g1e2`.
rules-makruk =
    <b>{ $title }</b> (Tajlandia)
    <b>Cel.</b> Mat: król przeciwnika jest atakowany i nie ma ucieczki. Żaden ruch nie może zostawić własnego króla pod biciem.
    <b>Figury.</b> Król (K) idzie o jedno pole. Met (M) idzie o jedno po skosie, a khon (S) o jedno po skosie albo prosto do przodu. Skoczek (N) skacze o dwa pola w jedną stronę i jedno w bok. Wieża (R) idzie prosto, niczego nie przeskakując. Nie ma roszady.
    <b>Piony</b> (`e4`, `exd5`, `e6=M`). O pole do przodu; biją o pole po skosie do przodu. W swoim szóstym rzędzie pion staje się metem.
    <b>Odliczanie.</b> Gdy nie ma już pionów, na mata są 64 ruchy. Jeśli do tego król został sam, liczy swoje ruchy od nowa, zaczynając od liczby bierek na planszy plus jeden. Remis następuje, gdy przekroczy 8 przeciw dwóm wieżom, 16 przeciw wieży, 22 przeciw dwóm khonom, 32 przeciw dwóm skoczkom, 44 przeciw jednemu khonowi, a poza tym 64. Bot liczy sam i pokazuje to przy planszy.
    <b>Inne remisy.</b> Pat; za mało materiału do mata; ta sama pozycja po raz trzeci; albo 1000 ruchów obu stron łącznie.
    <b>Zapis.</b> `Ne2`, `g1e2` albo `ม-จ๒`. { piece-sets }
tally-count = odliczanie: { $count } z { $limit }
end-counted-out = <b>Remis</b>: odliczanie skończyło się przed matem.

## Xiangqi

game-xiangqi = Xiangqi
pitch-xiangqi = Szachy chińskie: działa, rzeka i generałowie zamknięci w pałacach.
brief-xiangqi =
    1. Wygrywasz matem albo zostawiając przeciwnika bez ruchu. Generałowie nie mogą stać naprzeciw siebie w pustej kolumnie.
    2. Generał (K) idzie prosto, a doradcy (A) po skosie, w pałacu. Słonie (E) idą o dwa po skosie, po swojej stronie rzeki.
    3. Rydwany (R) idą prosto. Działa (C) też, ale biją, przeskakując jedną bierkę.
    4. Konie (H) idą o punkt prosto i punkt po skosie; można je zablokować. Żołnierze (P) idą do przodu, a za rzeką także w bok.
    5. `/rules xiangqi` pokazuje każdy ruch. Ruchy zapisuj jak `Ch3-e3` albo `C2=5`.
rules-xiangqi =
    <b>{ $title }</b> (Chiny; przepisy azjatyckie w skrócie)
    <b>Cel.</b> Daj mata generałowi. Przegrywa też ten, kto nie ma ruchu. Żaden ruch nie może zostawić twojego generała pod biciem ani naprzeciw drugiego w pustej kolumnie. Zaczynają czerwone.
    <b>Obrona.</b> Generał (K) idzie o punkt prosto, a doradca (A) o punkt po skosie, obaj tylko w pałacu. Słoń (E) idzie dokładnie o dwa po skosie, przez pusty punkt, i nie przekracza rzeki.
    <b>Atak.</b> Rydwan (R) idzie prosto. Działo (C) też, ale bijąc, przeskakuje dokładnie jedną dowolną bierkę. Koń (H) idzie prosto przez pusty punkt, a potem o jeden po skosie na zewnątrz. Żołnierz (P) idzie o punkt do przodu, a za rzeką także w bok.
    <b>Powtórzenie.</b> Gdy pozycja pojawia się trzeci raz, przegrywa strona, która szachowała w każdym ruchu. Jeśli żadna, przegrywa ta, która w każdym ruchu goniła jedną bierkę: niebronioną albo cenniejszą. Generał i żołnierze mogą gonić. Poza tym jest remis.
    <b>Inne remisy.</b> Brak bierek do ataku; po 50 ruchów bez bicia, nie licząc szachów po dziesiątym; albo 1000 ruchów obu stron łącznie.
    <b>Zapis.</b> `Ch3-e3`, `C2=5` albo `炮二平五`. Jeśli `h3e3` jest dozwolone i na tej planszy, i w ICCS, bot pyta. { piece-sets }
end-no-capture = <b>Remis</b>: minęło po 50 ruchów bez bicia.
end-perpetual-chase = <b>Wygrywa { $winner }</b>: { $loser } powtarza pozycję, goniąc jedną bierkę w każdym ruchu, a to jest zabronione.
illegal-hops-only-to-take = Działo przeskakuje tylko wtedy, gdy bije. Poza tym musi mieć wolną drogę.
illegal-only-in-iccs = Według pól tej planszy ten ruch jest niedozwolony. W ICCS, gdzie rzędy mają numery od 0 do 9, to { $moves }: zagraj tak, jeśli o to chodziło.
illegal-generals-face = Po tym ruchu generałowie staliby naprzeciw siebie w pustej kolumnie.

## Janggi

game-janggi = Janggi
pitch-janggi = Szachy koreańskie: wybierz szyk i wygraj matem albo na punkty.
brief-janggi =
    1. Han, a potem Cho wybierają, gdzie stoją ich konie i słonie. Zaczyna Cho. Wygrywasz matem.
    2. Generał (K) i strażnicy (A) chodzą po liniach pałacu. Żołnierze (P) idą do przodu albo w bok.
    3. Rydwany (R) jadą wzdłuż linii. Działa (C) zawsze przeskakują jedną bierkę, ale działa nie przeskoczą ani nie zbiją.
    4. Konie (H) idą o punkt prosto i jeden po skosie, słonie (E) o punkt i dwa. Można je zablokować.
    5. Wolno pasować. Po dwóch pasach z rzędu albo jednym, gdy generałowie się widzą, decydują punkty. Więcej w `/rules janggi`.
rules-janggi =
    <b>{ $title }</b> (Korea)
    <b>Cel.</b> Daj mata generałowi. Han (czerwone), a potem Cho (niebieskie) mogą zamienić konia ze słoniem na każdym skrzydle. Zaczyna Cho.
    <b>Bierki.</b> Generał (K) i strażnicy (A) idą o punkt po liniach swojego pałacu. Rydwan (R) jedzie wzdłuż każdej linii, także przekątnych pałacu. Działo (C) tak samo, ale zawsze nad dokładnie jedną bierką; działa nie przeskakuje ani nie bije. Koń (H) idzie o punkt prosto i jeden po skosie na zewnątrz, a słoń (E) o punkt i dwa; żaden nie skacze. Żołnierz (P) idzie do przodu, w bok albo do przodu po przekątnej pałacu.
    <b>Pas.</b> Wolno pasować, byle nie w szachu.
    <b>Bikjang.</b> Gdy generałowie stoją naprzeciw siebie w pustej kolumnie, gracz na ruchu musi to przerwać albo spasować, nawet w szachu.
    <b>Punkty</b> decydują po pasie w bikjangu, dwóch pasach z rzędu, trzecim powtórzeniu, 50 ruchach każdej strony bez bicia albo 1000 ruchów łącznie. Rydwan to 13, działo 7, koń 5, słoń i strażnik po 3, żołnierz 2. Han dostaje 1½ więcej. Kto powtarza pozycję, szachując w każdym ruchu, przegrywa.
    <b>Zapis.</b> `Pi4-h4`, `i4h4`, `79졸78`, `7978` albo `pass`. { piece-sets }
formation =
    { $formation ->
        [inner] słonie wewnątrz
        [outer] słonie na zewnątrz
        [left] słonie po lewej
       *[right] słonie po prawej
    }
action-set-up = { formation }
set-up = { $player } wybiera szyk `{ $notation }`: { formation }.
how-to-set-up = Najpierw wybierz, gdzie staną twoje konie (H) i słonie (E), od twojej lewej do prawej.{ $platform ->
        [console] { " " }Zagraj na przykład `/move HEEH` albo zobacz wszystkie przez `/moves`.
       *[other] { "" }
    }
chose-to-pass = { $player } pasuje.
pass-would-end =
    { $cause ->
        [bikjang] <b>Bikjang:</b> generałowie stoją naprzeciw siebie. Pas kończy teraz partię i decydują punkty.
       *[other] Drugi pas z rzędu kończy partię i decydują punkty.
    }
tally-points = { $points } pkt
end-bikjang = <b>Wygrywa { $winner }</b> na punkty, po pasie w bikjangu.
end-two-passes = <b>Wygrywa { $winner }</b> na punkty, po dwóch pasach z rzędu.
end-points-at-repetition = <b>Wygrywa { $winner }</b> na punkty: ta sama pozycja pojawiła się po raz trzeci.
end-points-at-limit = <b>Wygrywa { $winner }</b> na punkty, po 50 ruchach każdej strony bez bicia albo 1000 ruchów łącznie.
illegal-cannon-on-cannon = Działo nigdy nie przeskakuje działa ani go nie bije.
illegal-set-up-first = Najpierw wybierz, gdzie staną twoje konie (H) i słonie (E): `HEEH`, `EHHE`, `EHEH` albo `HEHE`.
illegal-set-up-over = Konie ze słoniami można zamienić tylko przed pierwszym ruchem.
illegal-pass-in-check = W szachu nie wolno pasować.
illegal-bikjang-stands = Generałowie stoją naprzeciw siebie (bikjang). Musisz to przerwać albo spasować i zdać się na punkty.

## Shogi

game-shogi = Shogi
pitch-shogi = Szachy japońskie: co zbijesz, wraca na planszę jako twoje.
brief-shogi =
    1. Wygrywasz matem. Twoje bierki wskazują przeciwnika, a znaki na nich pokazują, jak chodzą.
    2. Zbita bierka trafia do twojej ręki. Zamiast ruchu możesz ją zrzucić na puste pole (`P@e5`).
    3. Bierkę, której ruch zaczyna się lub kończy w trzech ostatnich rzędach, można promować (`Bb2xh8+`).
    4. Nie zrzucaj piona do kolumny z własnym pionem ani z matem. Nie stawiaj bierki tam, skąd nie miałaby ruchu.
    5. `/rules shogi` pokazuje każdy ruch. Ruchy zapisuj jak `Pc3-c4`, `7g7f` albo `７六歩`.
rules-shogi =
    <b>{ $title }</b> (Japonia)
    <b>Cel.</b> Daj mata królowi. Przegrywa też ten, kto nie ma ruchu. Zaczyna Sente.
    <b>Bierki.</b> Król (K) idzie o jedno pole. Złoty generał (G) też, ale nie po skosie do tyłu. Srebrny (S) idzie o pole po skosie albo do przodu, a pion (P) do przodu. Wieża (R) jedzie prosto, goniec (B) po skosie, a lanca (L) prosto do przodu. Skoczek (N) skacze o dwa do przodu i jedno w bok.
    <b>Promocja</b> (`Bb2xh8+`; `=` to rezygnacja). Wolno promować w ruchu, który zaczyna się lub kończy w trzech ostatnich rzędach; trzeba, gdy bierka nie miałaby już ruchu. Wieża i goniec zyskują krok króla. Srebrny, skoczek, lanca i pion chodzą jak złoty.
    <b>Zrzuty</b> (`P@e5`). Zbita bierka trafia do ręki bez promocji. Zamiast ruchu możesz ją postawić na pustym polu, z którego miałaby ruch. Piona nie wolno zrzucić do kolumny z własnym niepromowanym pionem ani z matem.
    <b>Powtórzenie.</b> Ta sama pozycja po raz czwarty to remis, ale kto szachował w każdym ruchu, przegrywa. 1000 ruchów łącznie to też remis.
    <b>Impas.</b> Wygrywasz, jeśli na swoim ruchu masz nieszachowanego króla i dziesięć innych bierek w trzech ostatnich rzędach, a te bierki i ręka dają 28 punktów (Gote 27). Wieże i gońce to 5, reszta 1.
    <b>Handicapy.</b> `/challenge shogi handicap:two-piece`, bez rankingu.
    <b>Zapis.</b> `Pc3-c4`, `7g7f`, `P-7f`, `P76` albo `７六歩`. { piece-sets }
button-drop = Zrzut { $symbol }
reply-with-held = Aby zrzucić bierkę, odpowiedz jej literą: { $letters }.
reply-with-square = Odpowiedz jednym z nich, na przykład `{ $square }`.
drops-of-one = `{ $first }` … `{ $last }` (pól: { $count })
end-sennichite = <b>Remis</b>: ta sama pozycja pojawiła się po raz czwarty.
end-impasse = <b>Wygrywa { $winner }</b> przez impas: król i dziesięć innych bierek stoją w obozie przeciwnika i dają dość punktów.
illegal-must-promote = Na { $square } ta bierka ({ piece-name }) nie miałaby już ruchu, więc musi być promowana.
illegal-not-in-hand = Nie masz w ręku takiej bierki ({ piece-name }).
illegal-drop-on-piece = Zrzuca się tylko na puste pole, a { $square } jest zajęte.
illegal-dead-drop = Nie wolno zrzucić tej bierki ({ piece-name }) na { $square }, skąd nie miałaby ruchu.
illegal-promoted-drop = Bierkę zrzuca się zawsze bez promocji.
illegal-two-pawns = W kolumnie { $file } masz już niepromowanego piona, a dwa piony w kolumnie są zabronione.
illegal-pawn-drop-mate = Nie wolno dać mata zrzutem piona.
illegal-no-last-move = 同 to pole ostatniego ruchu, a ruchu jeszcze nie było.
illegal-other-sides-move = Znak przed tym ruchem należy do drugiej strony.
handicap =
    To partia z handicapem, więc bez rankingu. Gote zaczyna, { $handicap ->
        [lance] { choice-lance }
        [right-lance] { choice-right-lance }
        [bishop] { choice-bishop }
        [rook] { choice-rook }
        [rook-lance] { choice-rook-lance }
        [two-piece] { choice-two-piece }
        [three-piece] { choice-three-piece }
        [four-piece] { choice-four-piece }
        [five-piece] { choice-five-piece }
        [six-piece] { choice-six-piece }
        [seven-piece] { choice-seven-piece }
        [eight-piece] { choice-eight-piece }
       *[ten-piece] { choice-ten-piece }
    }.
