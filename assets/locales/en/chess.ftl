game-chess = Chess
pitch-chess = The classic: trap the enemy king.
brief-chess =
    1. Win by checkmate: attack the enemy king so that it has no escape. Never leave your own king attacked.
    2. Rooks go straight, bishops diagonally, queens both ways, and kings one step. Knights jump in an L.
    3. Pawns go one step forward, or two at first, and capture diagonally. On the far rank they promote.
    4. Land on an enemy piece to capture it. Castling and en passant are in `/rules chess`.
    5. Write moves as `e4`, `Nf3`, `O-O` or `e2e4`.
rules-chess =
    <b>{ $title }</b> (FIDE's laws)
    <b>Goal.</b> Checkmate: the enemy king is attacked and has no escape. No move may leave your own king attacked.
    <b>Pieces.</b> The king (K) steps one square. The rook (R) goes straight, the bishop (B) diagonally and the queen (Q) both ways, over nothing. The knight (N) jumps two squares one way and one across. Each captures by landing on an enemy.
    <b>Pawns</b> (`e4`, `exd5`, `e8=Q`). One step forward, or two from the start; they capture one step diagonally forward. A pawn that has just stepped two can be taken as if it had stepped one (en passant). On the far rank a pawn becomes a queen, rook, bishop or knight.
    <b>Castling</b> (`O-O`, `O-O-O`). The king goes two squares towards a rook, which hops over it. Neither may have moved, nothing may stand between, and the king may not be in, pass through or land in check.
    <b>Draws.</b> Stalemate; too little material to mate; the same position for the third time; 50 moves each with no capture or pawn move; running out of time against a side that cannot mate; or 1,000 moves, counting both sides. The bot declares each at once.

chessman =
    { $role ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
       *[king] king
    }
action-castle = castle
action-promote = { chessman }

end-checkmate = <b>{ $winner } wins</b> by checkmate.
end-stalemate = <b>Draw</b> by stalemate: { $late } is not in check, and has no legal move.
end-dead-position = <b>Draw</b>: neither side has enough left to mate.
end-fifty-moves = <b>Draw</b>: 50 moves each have passed with no capture and no pawn move.

illegal-no-such-piece = You have no such { chessman }.
illegal-own-piece = A piece of your own stands on { $square }.
illegal-cannot-reach =
    No such { chessman } can reach { $to }: it { $role ->
        [pawn] goes one step forward, or two from the start, and captures one step diagonally
        [knight] jumps two squares one way and one across
        [bishop] goes diagonally
        [rook] goes along a rank or a file
        [queen] goes along a rank, a file or a diagonal
       *[king] steps one square
    }.
illegal-path-blocked = The way from { $from } to { $to } is blocked.
illegal-nothing-to-take = A pawn goes diagonally only to capture, and there is nothing to capture on { $square }.
illegal-no-such-capture = You have no such capture.
illegal-still-in-check = Your king is in check, and that move would not end it.
illegal-into-check = Your king would be in check on { $square }.
illegal-pinned = The piece on { $square } is pinned: that move would put your king in check.
illegal-no-promotion = Only a pawn that reaches the far rank promotes, to a queen, rook, bishop or knight.
illegal-castling-lost = You can't castle on that side, as the king or that rook has moved or is gone.
illegal-castling-blocked = You can't castle while a piece stands between the king and the rook.
illegal-castling-attacked = You can't castle out of, through or into check.
