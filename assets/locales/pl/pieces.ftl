# Bierki krewnych szachów: jak się nazywają i jak się poruszają.

piece-name =
    { $piece ->
        [chaturanga-king] król
        [chaturanga-counsellor] doradca
        [chaturanga-elephant] słoń
        [chaturanga-horse] koń
        [chaturanga-chariot] rydwan
        [chaturanga-pawn] pion
        [makruk-king] król
        [makruk-met] met
        [makruk-khon] khon
        [makruk-knight] skoczek
        [makruk-rook] wieża
        [makruk-pawn] pion
        [xiangqi-general] generał
        [xiangqi-advisor] doradca
        [xiangqi-elephant] słoń
        [xiangqi-horse] koń
        [xiangqi-chariot] rydwan
        [xiangqi-cannon] działo
        [xiangqi-soldier] żołnierz
        [janggi-general] generał
        [janggi-guard] strażnik
        [janggi-elephant] słoń
        [janggi-horse] koń
        [janggi-chariot] rydwan
        [janggi-cannon] działo
        [janggi-soldier] żołnierz
        [shogi-king] król
        [shogi-rook] wieża
        [shogi-bishop] goniec
        [shogi-gold] złoty generał
        [shogi-silver] srebrny generał
        [shogi-knight] skoczek
        [shogi-lance] lanca
        [shogi-pawn] pion
        [shogi-dragon] smok
        [shogi-horse] koń
        [shogi-promoted-silver] promowany srebrny
        [shogi-promoted-knight] promowany skoczek
        [shogi-promoted-lance] promowana lanca
       *[shogi-tokin] tokin
    }

piece-moves =
    { $piece ->
        [chaturanga-king] idzie o jedno pole w dowolną stronę
        [chaturanga-counsellor] idzie o jedno pole po skosie
        [chaturanga-elephant] skacze dokładnie o dwa pola po skosie
        [chaturanga-horse] skacze o dwa pola w jedną stronę i jedno w bok
        [chaturanga-chariot] idzie dowolnie daleko wzdłuż rzędu lub kolumny
        [chaturanga-pawn] idzie o jedno pole do przodu, a bije o jedno po skosie do przodu
        [makruk-king] idzie o jedno pole w dowolną stronę
        [makruk-met] idzie o jedno pole po skosie
        [makruk-khon] idzie o jedno pole po skosie albo prosto do przodu
        [makruk-knight] skacze o dwa pola w jedną stronę i jedno w bok
        [makruk-rook] idzie dowolnie daleko wzdłuż rzędu lub kolumny
        [makruk-pawn] idzie o jedno pole do przodu, a bije o jedno po skosie do przodu
        [xiangqi-general] idzie o jeden punkt prosto i nigdy nie opuszcza pałacu
        [xiangqi-advisor] idzie o jeden punkt po skosie i nigdy nie opuszcza pałacu
        [xiangqi-elephant] idzie dokładnie o dwa punkty po skosie i nigdy nie przekracza rzeki
        [xiangqi-horse] idzie o punkt prosto, a potem o punkt po skosie na zewnątrz
        [xiangqi-chariot] idzie dowolnie daleko wzdłuż rzędu lub kolumny
        [xiangqi-cannon] idzie wzdłuż rzędu lub kolumny, a bije, przeskakując jedną bierkę
        [xiangqi-soldier] idzie o jeden punkt do przodu, a za rzeką także w bok
        [janggi-general] idzie o jeden punkt wzdłuż linii swojego pałacu i nigdy go nie opuszcza
        [janggi-guard] idzie o jeden punkt wzdłuż linii swojego pałacu i nigdy go nie opuszcza
        [janggi-elephant] idzie o punkt prosto, a potem o dwa po skosie na zewnątrz
        [janggi-horse] idzie o punkt prosto, a potem o punkt po skosie na zewnątrz
        [janggi-chariot] idzie dowolnie daleko wzdłuż linii, także po przekątnych pałacu
        [janggi-cannon] idzie wzdłuż linii i zawsze przeskakuje jedną bierkę
        [janggi-soldier] idzie o jeden punkt do przodu, w bok albo do przodu po przekątnej pałacu
        [shogi-king] idzie o jedno pole w dowolną stronę
        [shogi-rook] idzie dowolnie daleko wzdłuż rzędu lub kolumny
        [shogi-bishop] idzie dowolnie daleko po skosie
        [shogi-gold] idzie o jedno pole w każdą stronę, byle nie po skosie do tyłu
        [shogi-silver] idzie o jedno pole po skosie albo prosto do przodu
        [shogi-knight] skacze o dwa pola do przodu i jedno w bok
        [shogi-lance] idzie dowolnie daleko prosto do przodu
        [shogi-pawn] idzie i bije o jedno pole prosto do przodu
        [shogi-dragon] idzie jak wieża albo o jedno pole po skosie
        [shogi-horse] idzie jak goniec albo o jedno pole prosto
        [shogi-promoted-silver] idzie o jedno pole w każdą stronę, byle nie po skosie do tyłu
        [shogi-promoted-knight] idzie o jedno pole w każdą stronę, byle nie po skosie do tyłu
        [shogi-promoted-lance] idzie o jedno pole w każdą stronę, byle nie po skosie do tyłu
       *[shogi-tokin] idzie o jedno pole w każdą stronę, byle nie po skosie do tyłu
    }
