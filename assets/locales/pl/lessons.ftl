## Każda lekcja ma tytuł, polecenie i wniosek

lesson-atoms-drop-title = Dotknij jednego atomu
lesson-atoms-drop = Gracze na zmianę kładą atomy. Połóż swój na polu, które dotyka dokładnie jednego atomu dowolnego koloru.
lesson-atoms-drop-moral = I tak dalej, aż każda strona położy 11. Liczba na atomie to wartościowość: ilu atomów dotyka.
lesson-atoms-valence-title = Ta sama wartościowość
lesson-atoms-valence = Gdy leżą już wszystkie, atomy się ruszają. Twój dotyka dwóch. Przesuń go na sąsiednie pole, na którym też dotyka dwóch.
lesson-atoms-valence-moral = Atom, który nie ma takiego pola, w ogóle nie może się ruszyć.
lesson-atoms-decay-title = Samotny się rozpada
lesson-atoms-decay = Atom, który nie dotyka przeciwnika, się rozpada. Czarny atom na c5 trzyma się tylko dzięki d4: odejdź od niego.
lesson-atoms-decay-moral = Twoje atomy rozpadają się tak samo, więc trzymaj każdy przy przeciwniku.
lesson-atoms-double-title = Dwa naraz
lesson-atoms-double = Jednym ruchem doprowadź do rozpadu dwóch czarnych atomów.
lesson-atoms-double-moral = Mniej atomów to mniej ruchów, a o ruchy toczy się ta gra.
lesson-atoms-win-title = Brak ruchu przegrywa
lesson-atoms-win = Gracz bez dozwolonego ruchu przegrywa. Zostaw czarne bez ruchu.
lesson-atoms-win-moral = Czarne nie mają obok pola o tej samej wartościowości.
lesson-atoms-early-win-title = Wygrana przy układaniu
lesson-atoms-early-win = Grasz czarnymi. Połóż atom tak, by żadne puste pole nie dotykało dokładnie jednego.
lesson-atoms-early-win-moral = Białe nie mają gdzie położyć atomu i przegrywają, zanim którykolwiek się ruszył.

lesson-byte-merge-title = Łączenie
lesson-byte-merge = Pionki stykające się po skosie układa się w stosy. Połóż swój na czarnym.
lesson-byte-merge-moral = W stosach mieszają się kolory i niczego się nie zbija.
lesson-byte-higher-title = Zawsze w górę
lesson-byte-higher = Twój pionek musi trafić wyżej, niż był. Na d4 jest na poziomie 2: przenieś go na jedyny stos, który na to pozwala.
lesson-byte-higher-moral = Na c3 znów byłby na poziomie 2. `:2` mówi, z którego poziomu podnosisz.
lesson-byte-carry-title = Weź wszystko powyżej
lesson-byte-carry = Pionek niesie wszystkie, które na nim leżą. Podnieś swój najniższy i zbuduj stos z 6.
lesson-byte-carry-moral = Przeniósł się też czarny pionek. Twój musi być tylko najniższy z podnoszonych.
lesson-byte-slide-title = Przesuń bliżej
lesson-byte-slide = Stos bez sąsiadów przesuwa się o pole po skosie ku najbliższemu stosowi. Przesuń swój.
lesson-byte-slide-moral = Cały stos przesuwa właściciel dolnego pionka.
lesson-byte-score-title = Osiem daje punkt
lesson-byte-score = Stos 8 pionków schodzi z planszy i daje punkt kolorowi na wierzchu. Zdobądź go.
lesson-byte-score-moral = Dwa z trzech stosów wygrywają partię.
lesson-byte-gift-title = Uważaj na wierzch
lesson-byte-gift = Musisz się ruszyć i masz dwa ruchy. Jeden daje stos czarnym: zagraj drugi.
lesson-byte-gift-moral = Zapasowe ruchy są cenne. Bez tego trzeba by było dać punkt czarnym.
lesson-byte-win-title = Dokładnie osiem
lesson-byte-win = Żaden stos nie może przekroczyć 8. Podnieś z właściwego poziomu i wygraj partię.
lesson-byte-win-moral = Z poziomu 1 wyszłoby 9, a z poziomu 4 tylko 6.

lesson-gounki-round-title = Koła idą po skosie
lesson-gounki-round = Koło ● idzie po skosie do przodu i bije, wchodząc na przeciwnika. Zbij pionek.
lesson-gounki-round-moral = Pionek stojący na wprost był poza jego zasięgiem.
lesson-gounki-square-title = Kwadraty idą prosto
lesson-gounki-square = Kwadrat ■ idzie do przodu lub w bok. Zbij nim pionek.
lesson-gounki-square-moral = Nic nigdy się nie cofa.
lesson-gounki-stack-title = Zrób stos
lesson-gounki-stack = Wejdź na własny pionek, by zrobić stos, najwyżej z trzech. Zrób to.
lesson-gounki-stack-moral = Ten stos może iść jak koło albo jak kwadrat. Ale bicie zabiera go w całości.
lesson-gounki-range-title = Stos sięga dalej
lesson-gounki-range = Stos robi po jednej linii tyle kroków, ile ma pionków tego kształtu. Zbij czarne koło.
lesson-gounki-range-moral = Trzy koła sięgają na trzy pola, ale niczego nie przeskakują.
lesson-gounki-bounce-title = Odbicie
lesson-gounki-bounce = Linia odbija się od bocznych krawędzi. Zbij pionek na b5.
lesson-gounki-bounce-moral = Stos przeszedł przez a4.
lesson-gounki-deploy-title = Rozkładanie
lesson-gounki-deploy = Stos można rozłożyć: każdy pionek robi swój krok z pola, na którym został poprzedni. Zostaw koło na d4, a kwadrat na d5.
lesson-gounki-deploy-moral = Rozkładanie może skręcić, ale nie bije.
lesson-gounki-win-title = Wybiegnij za krawędź
lesson-gounki-win = Wyprowadź dowolny pionek za przeciwległą krawędź, by wygrać. Ten stos idzie tylko o krok, ale rozkłada się na dwa.
lesson-gounki-win-moral = Stos o dwa rzędy od krawędzi to więc groźba, na którą trzeba odpowiedzieć od razu.

# Każda lekcja ma tytuł, zadanie i morał. Gra, której któregoś brak, używa tekstu swojej rodziny.

## Izotopy

lesson-isotopes-valence-moral = Mógł pójść dalej, na d6, bo tam też dotyka dwóch. W Izotopach atom może przejść więcej niż jedno pole.
lesson-isotopes-slide-title = Daleki ruch
lesson-isotopes-slide = Atom sunie dowolnie daleko, prosto albo po skosie. Twój na c3 dotyka dwóch. Przesuń go do dalekiej pary tak, by znów dotykał dwóch.
lesson-isotopes-slide-moral = Liczy się tylko pole, na którym staje. Po drodze może dotykać dowolnie wielu atomów albo żadnego.
lesson-isotopes-no-jump-title = Bez przeskakiwania
lesson-isotopes-no-jump = Atom nigdy nie przeskakuje innego. Doprowadź jeden ze swoich na e5.
lesson-isotopes-no-jump-moral = Twoje atomy z b2 i g7 też stoją w jednej linii z e5, ale drogę zagradzają im czarne.
lesson-isotopes-win-moral = Czarne nie mają w zasięgu pola o tej samej wartościowości. Gdy nikt nie wygrywa, ta sama pozycja po raz trzeci daje remis.

## Radioaktywne

lesson-radioactive-remove-title = Zdejmij atom
lesson-radioactive-remove = Zamiast ruchu możesz zdjąć swój atom, który ma dozwolony ruch. Ma go tylko jeden: zdejmij go, pisząc `x` przed jego polem.
lesson-radioactive-remove-moral = Atom na f4 nie ma ruchu, który zachowuje wartościowość, więc nie dało się go zdjąć.
lesson-radioactive-win-moral = Czarne nie mają ruchu, który zachowuje wartościowość, więc nie mogą też zdjąć atomu.

## Radioaktywne 1981

lesson-radioactive-1981-remove-title = Zdejmij atom
lesson-radioactive-1981-remove = Zamiast ruchu możesz zdjąć swój atom, jeśli ma obok puste pole, na którym niczego by nie dotykał. Zdejmij taki, pisząc `x` przed jego polem.
lesson-radioactive-1981-remove-moral = Na f4 niczego by nie dotykał. Atom z d4 nie ma obok takiego pola.
lesson-radioactive-1981-win-moral = Czarne nie mają ruchu, który zachowuje wartościowość. Nie mogą też zdjąć atomu: na każdym pustym polu obok dotykałby twojego.

## Obie odmiany Radioaktywnych

lesson-atoms-alone-title = Samotny się rozpada
lesson-atoms-alone = Atom, który nie dotyka przeciwnika, się rozpada. Czarny atom na c5 trzyma się tylko dzięki twojemu z d4: odsuń go albo zdejmij.
lesson-atoms-alone-moral = Twoje atomy rozpadają się tak samo, więc trzymaj każdy przy przeciwniku.
lesson-atoms-remove-win-title = Poświęć atom
lesson-atoms-remove-win = Żadne przesunięcie tu nie wygrywa. Zdejmij właściwy atom i zostaw czarne bez ruchu.
lesson-atoms-remove-win-moral = Jeden czarny atom się rozpadł, a drugi utknął. Gdy nikt nie wygrywa, ta sama pozycja po raz trzeci daje remis.

## Byte 10×10

lesson-byte10-higher = Twój pionek musi trafić wyżej, niż był. Na e5 jest na poziomie 2: przenieś go na jedyny stos, który na to pozwala.
lesson-byte10-higher-moral = Na d4 znów byłby na poziomie 2. `:2` mówi, z którego poziomu podnosisz.
lesson-byte10-score-moral = Trzy z pięciu stosów wygrywają partię.
lesson-byte10-pass-title = Brak ruchu to pas
lesson-byte10-pass = Kto nie ma ruchu, pasuje. Jedyny czarny pionek mógłby wejść na e5. Zostaw go bez ruchu.
lesson-byte10-pass-moral = Czarne pasują i znów twoja kolej. Nie wolno pasować z własnej woli.

## Warcaby

lesson-draughts-step-title = Krok do przodu
lesson-draughts-step = Pionek idzie o jedno pole po skosie do przodu, czyli w górę planszy. Rusz swoim.
lesson-draughts-step-moral = Gra toczy się więc tylko na ciemnych polach. Pionek nie robi kroków w tył.
lesson-draughts-capture-title = Bicie to skok
lesson-draughts-capture = Pionek bije, przeskakując sąsiedniego przeciwnika na puste pole za nim. Zbij pionek.
lesson-draughts-capture-moral = Pionek po drugiej stronie był bezpieczny, bo pole za nim jest zajęte.
lesson-draughts-compulsory-title = Bicie to obowiązek
lesson-draughts-compulsory = Jeśli możesz bić, musisz. Masz trzy pionki, ale tylko jeden dozwolony ruch. Znajdź go.
lesson-draughts-compulsory-moral = Teraz przeciwnik zbije twój pionek. Mimo to nie było wyboru.
lesson-draughts-chain-title = Skacz dalej
lesson-draughts-chain = Po skoku ten sam pionek skacze dalej, jeśli może, i wolno mu przy tym skręcać. Zbij trzy jednym ruchem.
lesson-draughts-chain-moral = Nie wolno stanąć w pół drogi. Do zapisu takiego ruchu zwykle wystarczy pierwsze i ostatnie pole.
lesson-draughts-backwards-title = Bicie do tyłu
lesson-draughts-backwards = Pionek nie robi kroków w tył, ale do tyłu bije. Zrób to.
lesson-draughts-backwards-moral = Pionek, który minął twój, nie jest więc jeszcze bezpieczny.
lesson-draughts-crown-title = Zrób damkę
lesson-draughts-crown = Pionek, który kończy ruch w ostatnim rzędzie, zostaje damką. Zrób damkę.
lesson-draughts-crown-moral = Damka chodzi i do przodu, i do tyłu.
lesson-draughts-no-crown-title = Tylko przelotem
lesson-draughts-no-crown = Bicie trwa, dopóki się da, nawet z ostatniego rzędu. Bij i zobacz, czy pionek zostanie damką.
lesson-draughts-no-crown-moral = To nadal pionek. Żeby zostać damką, musi skończyć ruch w ostatnim rzędzie.
lesson-draughts-most-title = Zbij najwięcej
lesson-draughts-most = Spośród kilku bić musisz wybrać to, które zbija najwięcej. Znajdź je.
lesson-draughts-most-moral = Damka przeciwnika liczy się tu tak samo jak pionek. Wybór masz tylko wtedy, gdy bicia są równe.
lesson-draughts-king-title = Damka lata
lesson-draughts-king = Damka idzie dowolnie daleko po wolnej przekątnej, do przodu i do tyłu. Przesuń swoją do lewego dolnego rogu.
lesson-draughts-king-moral = Stamtąd pilnuje najdłuższej przekątnej planszy.
lesson-draughts-king-capture-title = Bicie z daleka
lesson-draughts-king-capture = Damka przeskakuje przeciwnika z dowolnej odległości i staje na dowolnym wolnym polu za nim. Zbij nią pionek.
lesson-draughts-king-capture-moral = Do wyboru były trzy pola. Ale dwóch bierek stojących tuż za sobą nie da się przeskoczyć.
lesson-draughts-king-turn-title = Stań i skręć
lesson-draughts-king-turn = Damka też musi zbić jak najwięcej. Stań tam, skąd może skręcić i skoczyć znowu, i zbij dwa pionki.
lesson-draughts-king-turn-moral = Z każdego innego pola bicie kończyłoby się na jednym pionku, więc było niedozwolone.
lesson-draughts-once-title = Każdy tylko raz
lesson-draughts-once = Twoja damka stoi między dwoma pionkami. Zbij tyle, ile pozwalają zasady.
lesson-draughts-once-moral = Tylko jeden. Zbity pionek stoi do końca ruchu i nie wolno go przeskoczyć drugi raz, więc zagrodził drogę powrotną.
lesson-draughts-win-title = Zbij wszystkie
lesson-draughts-win = Kto nie ma już bierek, przegrywa. Wygraj jednym ruchem.
lesson-draughts-win-moral = Nie każda partia ma zwycięzcę. Remis daje ta sama pozycja po raz trzeci, a także długa seria ruchów damkami bez bicia.
lesson-draughts-block-win-title = Brak ruchu przegrywa
lesson-draughts-block-win = Przegrywa też ten, kto nie ma dozwolonego ruchu. Zablokuj ostatni pionek przeciwnika.
lesson-draughts-block-win-moral = Nie ma kroku ani skoku, bo za twoim pionkiem stoi drugi.

## Warcaby angielskie

lesson-english-step = Grasz czarnymi, które zaczynają. Pionek idzie o jedno pole po skosie do przodu, czyli w górę planszy. Rusz swoim.
lesson-english-forwards-title = Tylko do przodu
lesson-english-forwards = Pionek bije tylko do przodu. Twojego dotykają dwa pionki przeciwnika: zbij ten, który się da.
lesson-english-forwards-moral = Pionek, który minął twój, nie musiał się go już bać.
lesson-english-choice-title = Wybierz bicie
lesson-english-choice = Spośród kilku bić wybierasz dowolne, nawet krótsze. Wybierz to, po którym twojego pionka nie da się zbić.
lesson-english-choice-moral = Druga droga dawała dwa pionki, ale twój ostatni zbiłby wtedy ten z rogu.
lesson-english-crown-stop-title = Damka kończy ruch
lesson-english-crown-stop = Pionek, który wskakuje do ostatniego rzędu, zostaje damką i tam staje. Bij i zrób damkę.
lesson-english-crown-stop-moral = Nowa damka nie skacze dalej w tym samym ruchu, więc drugi pionek zdąży uciec.
lesson-english-king-title = Damka się cofa
lesson-english-king = Damka idzie o jedno pole po skosie, do przodu albo do tyłu. Cofnij swoją.
lesson-english-king-moral = Dalej niż o jedno pole idzie tylko przy biciu.
lesson-english-king-capture-title = Damka bije w obie strony
lesson-english-king-capture = Damka bije i do tyłu, i do przodu. Zbij dwa pionki jednym ruchem.
lesson-english-king-capture-moral = Damkę zbija się tak samo jak pionek i może to zrobić zwykły pionek.

## Szachy

lesson-chess-rook-title = Wieża
lesson-chess-rook = Grasz białymi. Wieża z d4 idzie dowolnie daleko w górę, w dół albo w bok. Bije, wchodząc na przeciwnika. Zbij nią bierkę.
lesson-chess-rook-moral = Bierka na d8 była poza zasięgiem, bo wieża niczego nie przeskakuje.
lesson-chess-bishop-title = Goniec
lesson-chess-bishop = Goniec z d3 idzie dowolnie daleko po skosie. Zbij nim bierkę.
lesson-chess-bishop-moral = Goniec przez całą partię zostaje na polach jednego koloru.
lesson-chess-queen-title = Hetman
lesson-chess-queen = Hetman z d1 idzie jak wieża albo jak goniec. Zbij nim bierkę.
lesson-chess-queen-moral = To twoja najsilniejsza figura, ale nie skacze i nie skręca w trakcie ruchu.
lesson-chess-knight-title = Skoczek
lesson-chess-knight = Skoczek z d4 skacze w kształcie L: o dwa pola w jedną stronę i jedno w bok. Zbij nim bierkę.
lesson-chess-knight-moral = Przeskakuje wszystko, a bije tylko tę bierkę, na której ląduje.
lesson-chess-pawn-title = Pion
lesson-chess-pawn = Pion idzie o jedno pole do przodu. Z drugiego rzędu, w którym zaczyna, może pójść o dwa. Rusz pionem o dwa pola.
lesson-chess-pawn-moral = Pion z b3 już się ruszał, więc idzie tylko o jedno. Pion nigdy się nie cofa.
lesson-chess-pawn-capture-title = Pion bije po skosie
lesson-chess-pawn-capture = Pion bije o jedno pole po skosie do przodu. Zbij nim bierkę.
lesson-chess-pawn-capture-moral = Bierka stojąca na wprost tylko go blokuje.
lesson-chess-king-title = Król
lesson-chess-king = Król z d4 idzie o jedno pole w dowolną stronę, ale nigdy tam, gdzie można by go zbić. Zbij nim bierkę.
lesson-chess-king-moral = Pion na d5 był bezpieczny, bo broni go wieża.
lesson-chess-check-title = Szach
lesson-chess-check = Wieża atakuje twojego króla. To szach i trzeba się przed nim od razu obronić. Zrób to, nie ruszając króla.
lesson-chess-check-moral = Na szacha są trzy sposoby: zbić atakującą bierkę, zasłonić się albo odejść królem.
lesson-chess-pin-title = Związanie
lesson-chess-pin = Żaden ruch nie może zostawić twojego króla pod biciem. W czarnego hetmana celują dwie twoje figury: zbij go tą, której wolno.
lesson-chess-pin-moral = Skoczek jest związany. Stoi między wieżą a twoim królem, więc musi zostać na miejscu.
lesson-chess-promotion-title = Promocja
lesson-chess-promotion = Pion, który dojdzie do ostatniego rzędu, staje się hetmanem, wieżą, gońcem albo skoczkiem. Zrób hetmana.
lesson-chess-promotion-moral = Wybór należy do ciebie, nawet jeśli masz jeszcze pierwszego hetmana.
lesson-chess-castle-title = Roszada
lesson-chess-castle = Jeśli król i wieża jeszcze się nie ruszały i nic ich nie dzieli, król może pójść o dwa pola ku wieży, a ona go przeskakuje. Zrób roszadę.
lesson-chess-castle-moral = Nie wolno roszować z szacha, przez szacha ani pod szacha. Po drugiej stronie czarna wieża atakuje d1.
lesson-chess-en-passant-title = Bicie w przelocie
lesson-chess-en-passant = Czarny pion właśnie poszedł o dwa pola, z d7 na d5. Twój może go zbić tak, jakby poszedł tylko o jedno. Zrób to.
lesson-chess-en-passant-moral = Wolno tak bić tylko od razu, w następnym ruchu. Na piona z f5 było już za późno.
lesson-chess-stalemate-title = Pat to remis
lesson-chess-stalemate = Kto nie jest w szachu, a nie ma dozwolonego ruchu, jest w pacie. Zobacz to: odbierz czarnemu królowi ostatnie pole.
lesson-chess-stalemate-moral = To remis, więc z przewagą unikaj pata. Remis to także ta sama pozycja po raz trzeci, za mało bierek do wygrania i po 50 ruchów bez bicia i ruchu pionem.
lesson-chess-win-title = Mat
lesson-chess-win = Szach, przed którym nie ma obrony, to mat, który wygrywa partię. Daj mata w jednym ruchu.
lesson-chess-win-moral = Wieża atakuje cały rząd, a królowi zagradzają drogę własne piony.

## Czaturanga

lesson-chaturanga-chariot-title = Rydwan
lesson-chaturanga-chariot = Grasz białymi. Rydwan z d4 idzie dowolnie daleko w górę, w dół albo w bok. Bije, wchodząc na przeciwnika. Zbij nim bierkę.
lesson-chaturanga-chariot-moral = Niczego nie przeskakuje, więc d8 było poza zasięgiem. Żadna inna figura nie sięga tu tak daleko.
lesson-chaturanga-horse-title = Koń
lesson-chaturanga-horse = Koń z d4 skacze w kształcie L: o dwa pola w jedną stronę i jedno w bok. Zbij nim bierkę.
lesson-chaturanga-horse-moral = Przeskakuje wszystko, a bije tylko tę bierkę, na której ląduje.
lesson-chaturanga-counsellor-title = Doradca
lesson-chaturanga-counsellor = Doradca z d4 idzie o jedno pole po skosie. Zbij nim bierkę.
lesson-chaturanga-counsellor-moral = Rydwan na b6 stał o krok za daleko. W szachach z tej słabej figury wyrósł hetman.
lesson-chaturanga-elephant-title = Słoń
lesson-chaturanga-elephant = Słoń z e3 skacze dokładnie o dwa pola po skosie. Zbij nim bierkę.
lesson-chaturanga-elephant-moral = Jednego piona przeskoczył, a zbić nie mógł żadnego. Słoń przez całą partię ma dostęp tylko do ośmiu pól.
lesson-chaturanga-pawn-title = Pion
lesson-chaturanga-pawn = Pion z e2 idzie o jedno pole do przodu. Rusz nim.
lesson-chaturanga-pawn-moral = Nigdy nie idzie o dwa, nawet w pierwszym ruchu, i nigdy się nie cofa.
lesson-chaturanga-pawn-capture-title = Pion bije po skosie
lesson-chaturanga-pawn-capture = Pion bije o jedno pole po skosie do przodu. Zbij nim bierkę.
lesson-chaturanga-pawn-capture-moral = Bierka stojąca na wprost tylko go blokuje.
lesson-chaturanga-promotion-title = Promocja
lesson-chaturanga-promotion = Pion, który dojdzie do ostatniego rzędu, staje się doradcą. Promuj piona.
lesson-chaturanga-promotion-moral = Figury się nie wybiera: to zawsze doradca.
lesson-chaturanga-king-title = Król
lesson-chaturanga-king = Król z d4 idzie o jedno pole w dowolną stronę, ale nigdy tam, gdzie można by go zbić. Zbij nim bierkę.
lesson-chaturanga-king-moral = Pion na d5 był bezpieczny, bo broni go rydwan.
lesson-chaturanga-check-title = Szach
lesson-chaturanga-check = Rydwan atakuje twojego króla. To szach i trzeba się przed nim od razu obronić. Zrób to, nie ruszając króla.
lesson-chaturanga-check-moral = Na szacha są trzy sposoby: zbić atakującą bierkę, zasłonić się albo odejść królem.
lesson-chaturanga-bare-title = Samotny król
lesson-chaturanga-bare = Zbij czarnego konia, by król przeciwnika został sam.
lesson-chaturanga-bare-moral = Partia trwa dalej. Remis dają dwa samotne króle, ta sama pozycja po raz trzeci albo po 70 ruchów bez bicia i ruchu pionem.
lesson-chaturanga-win-title = Mat
lesson-chaturanga-win = Szach, przed którym nie ma obrony, to mat, który wygrywa partię. Daj mata w jednym ruchu.
lesson-chaturanga-win-moral = Rydwan atakuje cały rząd, a pól poniżej pilnuje twój król.
lesson-chaturanga-stalemate-win-title = Brak ruchu przegrywa
lesson-chaturanga-stalemate-win = Kto nie ma dozwolonego ruchu, przegrywa, nawet bez szacha. Odbierz czarnemu królowi ostatnie pole.
lesson-chaturanga-stalemate-win-moral = W szachach byłby to remis. Tutaj to wygrana.

## Makruk

lesson-makruk-rook-title = Wieża
lesson-makruk-rook = Grasz białymi. Wieża z d4 idzie dowolnie daleko w górę, w dół albo w bok. Bije, wchodząc na przeciwnika. Zbij nią bierkę.
lesson-makruk-rook-moral = Niczego nie przeskakuje, więc d8 było poza zasięgiem. Żadna inna figura nie sięga tu tak daleko.
lesson-makruk-knight-title = Skoczek
lesson-makruk-knight = Skoczek z d4 skacze w kształcie L: o dwa pola w jedną stronę i jedno w bok. Zbij nim bierkę.
lesson-makruk-knight-moral = Przeskakuje wszystko, a bije tylko tę bierkę, na której ląduje.
lesson-makruk-met-title = Met
lesson-makruk-met = Met z d4 idzie o jedno pole po skosie, do przodu albo do tyłu. Zbij nim bierkę.
lesson-makruk-met-moral = Pion na wprost był bezpieczny, a wieża na b6 stała o krok za daleko.
lesson-makruk-khon-title = Khon
lesson-makruk-khon = Khon z d4 idzie o jedno pole po skosie albo prosto do przodu. Zbij nim bierkę.
lesson-makruk-khon-moral = Nie chodzi w bok ani prosto do tyłu, więc dwie pozostałe bierki były bezpieczne.
lesson-makruk-pawn-title = Pion
lesson-makruk-pawn = Piony zaczynają w trzecim rzędzie i idą o jedno pole do przodu. Rusz swoim.
lesson-makruk-pawn-moral = Pion nigdy nie idzie o dwa pola i nigdy się nie cofa.
lesson-makruk-pawn-capture-title = Pion bije po skosie
lesson-makruk-pawn-capture = Pion bije o jedno pole po skosie do przodu. Zbij nim bierkę.
lesson-makruk-pawn-capture-moral = Bierka stojąca na wprost tylko go blokuje.
lesson-makruk-promotion-title = Wczesna promocja
lesson-makruk-promotion = Pion staje się metem, gdy tylko dojdzie do szóstego rzędu. Promuj piona.
lesson-makruk-promotion-moral = To zawsze met. Czarne piony są promowane w twoim trzecim rzędzie.
lesson-makruk-king-title = Król
lesson-makruk-king = Król z d4 idzie o jedno pole w dowolną stronę, ale nigdy tam, gdzie można by go zbić. Zbij nim bierkę.
lesson-makruk-king-moral = Pion na d5 był bezpieczny, bo broni go wieża.
lesson-makruk-check-title = Szach
lesson-makruk-check = Wieża atakuje twojego króla. To szach i trzeba się przed nim od razu obronić. Zrób to, nie ruszając króla.
lesson-makruk-check-moral = Na szacha są trzy sposoby: zbić atakującą bierkę, zasłonić się albo odejść królem.
lesson-makruk-stalemate-title = Pat to remis
lesson-makruk-stalemate = Kto nie jest w szachu, a nie ma dozwolonego ruchu, jest w pacie. Zobacz to: odbierz czarnemu królowi ostatnie pole.
lesson-makruk-stalemate-moral = To remis, więc z przewagą unikaj pata. Remis to także ta sama pozycja po raz trzeci i za mało bierek do wygrania.
lesson-makruk-count-title = Odliczanie
lesson-makruk-count = Gdy nie ma już pionów, na wygraną są 64 ruchy. Jeśli król przeciwnika został sam, jest ich mniej. Zbij ostatniego piona i zacznij odliczanie.
lesson-makruk-count-moral = Samotny król liczy ruchy od liczby bierek plus jeden: tutaj od 4. Przeciw jednej wieży przekroczenie 16 daje remis. Bot liczy za ciebie.
lesson-makruk-win-title = Mat
lesson-makruk-win = Szach, przed którym nie ma obrony, to mat, który wygrywa partię. Daj mata w jednym ruchu.
lesson-makruk-win-moral = Khon atakuje króla i pole g8. Twój król broni khona i pilnuje h7.

## Xiangqi

lesson-xiangqi-chariot-title = Rydwan
lesson-xiangqi-chariot = Grasz czerwonymi. Bierki stoją na punktach, w których stykają się linie. Rydwan z c3 idzie dowolnie daleko w górę, w dół albo w bok. Wejdź nim na przeciwnika, by go zbić.
lesson-xiangqi-chariot-moral = Niczego nie przeskakuje, więc bierka na c10 była poza zasięgiem.
lesson-xiangqi-soldier-title = Żołnierz
lesson-xiangqi-soldier = Żołnierz z c5 idzie o jeden punkt do przodu i tak samo bije. Zbij nim bierkę.
lesson-xiangqi-soldier-moral = Właśnie przekroczył rzekę, czyli przerwę na środku planszy.
lesson-xiangqi-crossed-title = Za rzeką
lesson-xiangqi-crossed = Za rzeką żołnierz chodzi także w bok. Zbij nim bierkę.
lesson-xiangqi-crossed-moral = Nigdy się nie cofa i nie ma promocji.
lesson-xiangqi-horse-title = Koń
lesson-xiangqi-horse = Koń z e5 idzie o punkt prosto, a potem o punkt po skosie na zewnątrz. Pierwszy punkt musi być pusty. Zbij nim bierkę.
lesson-xiangqi-horse-moral = Rydwan na d7 był bezpieczny: żołnierz z e6 blokował koniowi drogę.
lesson-xiangqi-cannon-title = Działo
lesson-xiangqi-cannon = Działo z c3 chodzi jak rydwan, ale bije inaczej. Przesuń je jak najdalej do przodu.
lesson-xiangqi-cannon-moral = Nie mogło zbić żołnierza. Do bicia działo potrzebuje bierki, którą przeskoczy.
lesson-xiangqi-screen-title = Skok przez zasłonę
lesson-xiangqi-screen = Działo bije, przeskakując dokładnie jedną bierkę, zwaną zasłoną. Zbij nim bierkę.
lesson-xiangqi-screen-moral = Zasłoną może być bierka dowolnej strony. Koń na h3 był bezpieczny, bo nic nie stało po drodze.
lesson-xiangqi-elephant-title = Słoń
lesson-xiangqi-elephant = Słoń z e3 idzie dokładnie o dwa punkty po skosie. Punkt pośrodku musi być pusty. Zbij nim bierkę.
lesson-xiangqi-elephant-moral = Rydwan na c5 był bezpieczny: drogę blokował żołnierz z d4.
lesson-xiangqi-river-title = Słoń zostaje w domu
lesson-xiangqi-river = Słoń nigdy nie przekracza rzeki. Dwie bierki przeciwnika stoją o dwa punkty od twojego: zbij tę, którą się da.
lesson-xiangqi-river-moral = Słonie służą więc tylko do obrony. Rydwan na drugim brzegu nie miał się czego bać.
lesson-xiangqi-advisor-title = Doradca
lesson-xiangqi-advisor = Dziewięć punktów oznaczonych krzyżem to twój pałac. Doradca z f3 idzie o punkt po skosie i nigdy go nie opuszcza. Zbij bierkę doradcą.
lesson-xiangqi-advisor-moral = Żołnierz na g4 był bezpieczny tuż za pałacem.
lesson-xiangqi-general-title = Generał
lesson-xiangqi-general = Generał z d2 idzie o punkt w górę, w dół albo w bok, tylko w pałacu. Zbij nim bierkę.
lesson-xiangqi-general-moral = Nie mógł wyjść z pałacu na c2 ani pójść po skosie na e3. Nie wolno mu też stanąć tam, gdzie można by go zbić.
lesson-xiangqi-check-title = Szach
lesson-xiangqi-check = Działo atakuje twojego generała ponad słoniem. To szach i trzeba się przed nim od razu obronić. Zrób to, nie ruszając generała.
lesson-xiangqi-check-moral = Działu można zabrać zasłonę albo dostawić drugą. Szachującą bierkę wolno też zbić albo przed nią uciec.
lesson-xiangqi-facing-title = Nigdy twarzą w twarz
lesson-xiangqi-facing = Generałowie nie mogą stać naprzeciw siebie w pustej kolumnie. W działo celują dwie twoje bierki: zbij je tą, której wolno.
lesson-xiangqi-facing-moral = Koń musiał zostać, bo tylko on dzieli generałów.
lesson-xiangqi-stalemate-win-title = Brak ruchu przegrywa
lesson-xiangqi-stalemate-win = Kto nie ma dozwolonego ruchu, przegrywa. Czarny generał nie wejdzie na e10, bo stanąłby naprzeciw twojego. Odbierz mu drugi punkt.
lesson-xiangqi-stalemate-win-moral = Powtarzanie ruchów nie ratuje partii: wieczny szach przegrywa, tak jak wieczne gonienie jednej bierki. Poza tym ta sama pozycja po raz trzeci to remis.
lesson-xiangqi-win-title = Mat
lesson-xiangqi-win = Szach, przed którym nie ma obrony, to mat, który wygrywa partię. Daj mata w jednym ruchu.
lesson-xiangqi-win-moral = Jedno działo jest zasłoną drugiego. Doradca, który wszedłby na linię, stałby się tylko zasłoną dla przedniego.

## Janggi

lesson-janggi-chariot-title = Rydwan
lesson-janggi-chariot = Grasz jako Cho, niebieskimi, przeciw Han. Rydwan z c3 idzie dowolnie daleko wzdłuż linii. Wejdź nim na przeciwnika, by go zbić.
lesson-janggi-chariot-moral = Niczego nie przeskakuje, więc bierka na c10 była poza zasięgiem.
lesson-janggi-soldier-title = Żołnierz
lesson-janggi-soldier = Żołnierz z c5 idzie o jeden punkt do przodu albo w bok i tak samo bije. Zbij nim bierkę.
lesson-janggi-soldier-moral = Nigdy się nie cofa i nie ma promocji.
lesson-janggi-horse-title = Koń
lesson-janggi-horse = Koń z e5 idzie o punkt prosto, a potem o punkt po skosie na zewnątrz. Pierwszy punkt musi być pusty. Zbij nim bierkę.
lesson-janggi-horse-moral = Rydwan na d7 był bezpieczny: żołnierz z e6 blokował koniowi drogę.
lesson-janggi-elephant-title = Słoń
lesson-janggi-elephant = Słoń z d4 idzie o punkt prosto, a potem o dwa po skosie na zewnątrz. Musi mieć wolną drogę. Zbij nim bierkę.
lesson-janggi-elephant-moral = Przeszedł przez d5 i e6. Droga do rydwanu była zablokowana na c6.
lesson-janggi-cannon-title = Działo
lesson-janggi-cannon = Działo z b3 idzie wzdłuż linii, ale zawsze musi przeskoczyć dokładnie jedną bierkę, swoją lub cudzą. Rusz nim.
lesson-janggi-cannon-moral = Działo, które nie ma czego przeskoczyć, w ogóle nie może się ruszyć.
lesson-janggi-cannon-capture-title = Działo kontra działo
lesson-janggi-cannon-capture = Działo bije takim samym skokiem. Ale innego działa nigdy nie przeskakuje ani nie bije. Zbij bierkę swoim działem.
lesson-janggi-cannon-capture-moral = Rydwan był bezpieczny za działem, a bierka na c2 sama jest działem.
lesson-janggi-palace-title = Pałac
lesson-janggi-palace = Dziewięć punktów oznaczonych krzyżem to twój pałac. Generał z f1 i strażnik z d3 idą o punkt po jego liniach. Zbij bierkę jednym z nich.
lesson-janggi-palace-moral = Żaden nie opuszcza pałacu, więc żołnierz na c3 był bezpieczny.
lesson-janggi-diagonal-title = Przekątne pałacu
lesson-janggi-diagonal = W obu pałacach rydwan może jechać także po ukośnych liniach. Zbij nim bierkę.
lesson-janggi-diagonal-moral = Działo też może, przeskakując środek. Żołnierz również, ale tylko do przodu.
lesson-janggi-formation-title = Wybierz szyk
lesson-janggi-formation = Przed grą każda strona może zamienić konia (H) ze słoniem (E) na każdym skrzydle. Wybierz szyk z oboma słoniami na zewnątrz, przy rydwanach.
lesson-janggi-formation-moral = Litery czyta się od twojej lewej do prawej. Najpierw wybiera Han, potem Cho, i to Cho robi pierwszy ruch.
lesson-janggi-check-title = Szach
lesson-janggi-check = Rydwan atakuje twojego generała. To szach i trzeba się przed nim od razu obronić. Zrób to, nie ruszając generała.
lesson-janggi-check-moral = Na szacha są trzy sposoby: zbić atakującą bierkę, zasłonić się albo odejść generałem. Wieczny szach jest zabroniony i przegrywa.
lesson-janggi-pass-title = Pas
lesson-janggi-pass = Gdy nie jesteś w szachu, możesz spasować zamiast ruchu. Zagraj `pass`.
lesson-janggi-pass-moral = Nikt więc nie przegrywa z braku ruchu. Po dwóch pasach z rzędu partia się kończy i decydują punkty.
lesson-janggi-bikjang-title = Bikjang
lesson-janggi-bikjang = Generałowie stoją naprzeciw siebie w pustej kolumnie. To bikjang: musisz go przerwać albo spasować i zdać się na punkty. Masz ich mniej, więc go przerwij.
lesson-janggi-bikjang-moral = Można odejść w bok albo wstawić bierkę pomiędzy. Pas od razu by przegrał.
lesson-janggi-points-win-title = Wygrana na punkty
lesson-janggi-points-win = Rydwan to 13 punktów, działo 7, koń 5, słoń i strażnik po 3, a żołnierz 2. Han dostaje 1½ więcej. Znów jest bikjang: policz i wygraj od razu.
lesson-janggi-points-win-moral = Masz 15, a Han 13½. Punkty decydują też, gdy pozycja pojawi się trzeci raz albo minie po 50 ruchów bez bicia.
lesson-janggi-win-title = Mat
lesson-janggi-win = Szach, przed którym nie ma obrony, to mat, który wygrywa partię. Daj mata w jednym ruchu.
lesson-janggi-win-moral = Jeden rydwan atakuje górny rząd, a drugi pilnuje rzędu poniżej. W szachu Han nie może spasować.

## Shogi

lesson-shogi-pawn-title = Pion
lesson-shogi-pawn = Grasz jako Sente, a twoje bierki wskazują górę planszy. Pion z e4 idzie o jedno pole prosto do przodu. Bije, wchodząc na przeciwnika: zrób to.
lesson-shogi-pawn-moral = Zbita bierka trafia do twojej ręki, obok planszy. Jeszcze się przyda.
lesson-shogi-lance-title = Lanca
lesson-shogi-lance = Lanca z a3 idzie dowolnie daleko prosto do przodu, ale niczego nie przeskakuje. Zbij nią bierkę.
lesson-shogi-lance-moral = Nigdy nie idzie w bok ani do tyłu.
lesson-shogi-knight-title = Skoczek
lesson-shogi-knight = Skoczek z e4 skacze o dwa pola do przodu i jedno w bok. Zbij nim bierkę.
lesson-shogi-knight-moral = Tylko on skacze, i to jedynie na te dwa pola przed sobą. Dlatego g5 było poza zasięgiem.
lesson-shogi-silver-title = Srebrny generał
lesson-shogi-silver = Srebrny generał z e5 idzie o jedno pole po skosie albo prosto do przodu. Zbij nim bierkę.
lesson-shogi-silver-moral = Nie chodzi w bok ani prosto do tyłu, więc dwie pozostałe bierki były bezpieczne.
lesson-shogi-gold-title = Złoty generał
lesson-shogi-gold = Złoty generał z e5 idzie o jedno pole w każdą stronę, byle nie po skosie do tyłu. Zbij nim bierkę.
lesson-shogi-gold-moral = Zapamiętaj ten ruch: większość bierek dostaje go po promocji.
lesson-shogi-rook-bishop-title = Wieża i goniec
lesson-shogi-rook-bishop = Wieża z h2 idzie dowolnie daleko w górę, w dół albo w bok, a goniec z b2 po skosie. Zbij złotego generała z f6 albo z h6.
lesson-shogi-rook-bishop-moral = Żadna z tych bierek nie skacze, więc wieża doszłaby najdalej do piona.
lesson-shogi-check-title = Król w szachu
lesson-shogi-check = Król z e1 idzie o jedno pole w dowolną stronę. Atakuje go wieża: to szach i trzeba się od razu obronić. Odejdź na bezpieczne pole.
lesson-shogi-check-moral = Można też zbić atakującą bierkę albo się zasłonić. Ta sama pozycja po raz czwarty to remis, ale kto szachował w każdym ruchu, przegrywa.
lesson-shogi-promotion-title = Promocja
lesson-shogi-promotion = Bierkę, której ruch zaczyna się lub kończy w trzech ostatnich rzędach, można promować. Promuj srebrnego generała. Wpisując ruch, dodaj na końcu `+`.
lesson-shogi-promotion-moral = Promowany srebrny, skoczek, lanca i pion chodzą jak złoty. Króla ani złotego się nie promuje.
lesson-shogi-must-promote-title = Bez wyboru
lesson-shogi-must-promote = Promocja to wybór, chyba że bierka nie miałaby już nigdy ruchu. Rusz skoczkiem.
lesson-shogi-must-promote-moral = Skoczka trzeba promować w dwóch ostatnich rzędach, a piona i lancę w ostatnim.
lesson-shogi-dragon-title = Smok i koń
lesson-shogi-dragon = Promowana wieża to smok (c4), a promowany goniec to koń (g4). Każdy zachowuje swój ruch i zyskuje krok króla. Zbij bierkę smokiem albo koniem.
lesson-shogi-dragon-moral = Nowy krok to tylko jedno pole, więc smok nie sięgał na a6.
lesson-shogi-drop-title = Zrzut
lesson-shogi-drop = Zamiast ruchu możesz zrzucić bierkę z ręki na puste pole. Zasłoń się przed szachem srebrnym generałem. Zrzut zapisuje się jak `S@a1`.
lesson-shogi-drop-moral = Bierkę zrzuca się zawsze bez promocji i nigdy tam, skąd nie miałaby ruchu.
lesson-shogi-two-pawns-title = Jeden pion w kolumnie
lesson-shogi-two-pawns = Nie wolno zrzucić piona do kolumny, w której masz już niepromowanego piona. Zrzuć swojego tak, by atakował skoczka.
lesson-shogi-two-pawns-moral = Pion z c3 wykluczał c5. Promowany pion, czyli tokin, by się nie liczył.
lesson-shogi-win-title = Mat
lesson-shogi-win = Szach, przed którym nie ma obrony, to mat, który wygrywa partię. Daj mata w jednym ruchu.
lesson-shogi-win-moral = Złoty generał atakuje każde pole ucieczki, a broni go twój pion. Wygrać może też król, który z dużą armią dojdzie do ostatnich rzędów: to impas, opisany w `/rules shogi`.
lesson-shogi-drop-win-title = Bez mata zrzutem piona
lesson-shogi-drop-win = Mata wolno dać zrzutem każdej bierki oprócz piona. Masz w ręku piona i srebrnego generała: daj mata w jednym ruchu.
lesson-shogi-drop-win-moral = Pion zrzucony na i8 też dawałby mata, więc ten zrzut był zabroniony. Pion, który już stoi na planszy, może matować.
