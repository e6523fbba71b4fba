# The pieces of chess's relatives: what each is called, and how it moves.

piece-name =
    { $piece ->
        [chaturanga-king] king
        [chaturanga-counsellor] counsellor
        [chaturanga-elephant] elephant
        [chaturanga-horse] horse
        [chaturanga-chariot] chariot
        [chaturanga-pawn] pawn
        [makruk-king] king
        [makruk-met] met
        [makruk-khon] khon
        [makruk-knight] knight
        [makruk-rook] rook
        [makruk-pawn] pawn
        [xiangqi-general] general
        [xiangqi-advisor] advisor
        [xiangqi-elephant] elephant
        [xiangqi-horse] horse
        [xiangqi-chariot] chariot
        [xiangqi-cannon] cannon
        [xiangqi-soldier] soldier
        [janggi-general] general
        [janggi-guard] guard
        [janggi-elephant] elephant
        [janggi-horse] horse
        [janggi-chariot] chariot
        [janggi-cannon] cannon
        [janggi-soldier] soldier
        [shogi-king] king
        [shogi-rook] rook
        [shogi-bishop] bishop
        [shogi-gold] gold
        [shogi-silver] silver
        [shogi-knight] knight
        [shogi-lance] lance
        [shogi-pawn] pawn
        [shogi-dragon] dragon
        [shogi-horse] horse
        [shogi-promoted-silver] promoted silver
        [shogi-promoted-knight] promoted knight
        [shogi-promoted-lance] promoted lance
       *[shogi-tokin] tokin
    }

piece-moves =
    { $piece ->
        [chaturanga-king] steps one square in any direction
        [chaturanga-counsellor] steps one square diagonally
        [chaturanga-elephant] jumps exactly two squares diagonally
        [chaturanga-horse] jumps two squares one way and one across
        [chaturanga-chariot] goes any distance along a rank or a file
        [chaturanga-pawn] steps one square forward, and captures one square diagonally forward
        [makruk-king] steps one square in any direction
        [makruk-met] steps one square diagonally
        [makruk-khon] steps one square diagonally or straight ahead
        [makruk-knight] jumps two squares one way and one across
        [makruk-rook] goes any distance along a rank or a file
        [makruk-pawn] steps one square forward, and captures one square diagonally forward
        [xiangqi-general] steps one point along a rank or a file, and never leaves its palace
        [xiangqi-advisor] steps one point diagonally, and never leaves its palace
        [xiangqi-elephant] goes exactly two points diagonally, and never crosses the river
        [xiangqi-horse] goes one point straight and then one diagonally outwards
        [xiangqi-chariot] goes any distance along a rank or a file
        [xiangqi-cannon] goes along a rank or a file, and captures by jumping one piece
        [xiangqi-soldier] steps one point forward, and also sideways once it is across the river
        [janggi-general] steps one point along a line of its palace, and never leaves it
        [janggi-guard] steps one point along a line of its palace, and never leaves it
        [janggi-elephant] goes one point straight and then two diagonally outwards
        [janggi-horse] goes one point straight and then one diagonally outwards
        [janggi-chariot] goes any distance along a line, a palace's diagonals included
        [janggi-cannon] goes along a line, and always jumps one piece
        [janggi-soldier] steps one point forward or sideways, or forward along a palace's diagonal
        [shogi-king] steps one square in any direction
        [shogi-rook] goes any distance along a rank or a file
        [shogi-bishop] goes any distance diagonally
        [shogi-gold] steps one square in any direction but diagonally backwards
        [shogi-silver] steps one square diagonally or straight ahead
        [shogi-knight] jumps two squares forward and one across
        [shogi-lance] goes any distance straight ahead
        [shogi-pawn] steps and captures one square straight ahead
        [shogi-dragon] goes as a rook, or steps one square diagonally
        [shogi-horse] goes as a bishop, or steps one square straight
        [shogi-promoted-silver] steps one square in any direction but diagonally backwards
        [shogi-promoted-knight] steps one square in any direction but diagonally backwards
        [shogi-promoted-lance] steps one square in any direction but diagonally backwards
       *[shogi-tokin] steps one square in any direction but diagonally backwards
    }
