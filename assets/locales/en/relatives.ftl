# Chess's relatives. Their pieces are in pieces.ftl.

guide-alt = How each piece of { $title } moves.
piece-sets = `/settings pieces:traditional` shows the game's own pieces, and `pieces:readable` those for newcomers.
action-promotion = promote
check = <b>Check.</b>

end-perpetual-check = <b>{ $winner } wins</b>: { $loser } repeated the position with a check on every move, which is forbidden.

illegal-no-such-man = You have no { piece-name } that stands where that move says.
illegal-not-its-move = That { piece-name } can't reach { $to }: it { piece-moves }.
illegal-past-the-edge = That would take the { piece-name } off the board.
illegal-leg-blocked =
    The { piece-name }'s { $piece ->
        [xiangqi-elephant] eye
       *[other] leg
    } is blocked: it can't jump the piece on { $square }.
illegal-needs-one-screen =
    For that move a cannon needs a screen: exactly one piece to jump. Between { $from } and { $to } there { $count ->
        [0] is none
       *[other] are { $count }
    }.
illegal-leaves-check = After that move you would be in check from the { piece-name } on { $square }.
illegal-cannot-promote =
    { $game ->
        [shogi] A piece promotes only on a move into, within or out of the far three ranks. Kings, golds and promoted pieces never do.
        [makruk] Only a pawn promotes, on its sixth rank, and always to a met.
        [chaturanga] Only a pawn promotes, on the far rank, and always to a counsellor.
       *[other] No piece promotes in this game.
    }

## Chaturanga

game-chaturanga = Chaturanga
pitch-chaturanga = The Indian ancestor of chess, with elephants and a weak counsellor.
brief-chaturanga =
    1. Win by checkmate, or by leaving your opponent with no move. Never leave your own king attacked.
    2. The king, horse (N) and chariot (R) move as chess's king, knight and rook.
    3. The counsellor (Q) steps one square diagonally. The elephant (B) jumps exactly two diagonally.
    4. Pawns step one square forward, never two, and capture diagonally. On the far rank they become counsellors.
    5. There is no castling. Write moves as `e3`, `Nf3` or `g1f3`.
rules-chaturanga =
    <b>{ $title }</b> (India, 6th century)
    <b>Goal.</b> Checkmate: the enemy king is attacked and has no escape. A player with no legal move loses too. No move may leave your own king attacked.
    <b>Pieces.</b> The king (K) steps one square, and the counsellor (Q) one diagonally. The elephant (B) jumps exactly two diagonally. The horse (N) jumps two one way and one across. The chariot (R) goes straight, over nothing. Each captures by landing on an enemy. There is no castling.
    <b>Pawns</b> (`e3`, `exd4`, `e8=Q`). One step forward, never two; they capture one step diagonally forward. On the far rank a pawn becomes a counsellor.
    <b>Draws.</b> Two bare kings; the same position for the third time; 70 moves each with no capture or pawn move; or 1,000 moves, counting both sides. One bare king plays on.
end-seventy-moves = <b>Draw</b>: 70 moves each have passed with no capture and no pawn move.

## Makruk

game-makruk = Makruk
pitch-makruk = Thai chess: short steps, early promotions, and a count to beat.
brief-makruk =
    1. Win by checkmate. Never leave your own king attacked.
    2. The king, knight and rook move as in chess. There is no castling.
    3. The met (M) steps one square diagonally. The khon (S) does too, or one straight ahead.
    4. Pawns step one square forward and capture diagonally. On their sixth rank they become mets.
    5. Once no pawn is left, you must mate before a count runs out. Write moves as `e4`, `Ne2` or `g1e2`.
rules-makruk =
    <b>{ $title }</b> (Thailand)
    <b>Goal.</b> Checkmate: the enemy king is attacked and has no escape. No move may leave your own king attacked.
    <b>Pieces.</b> The king (K) steps one square. The met (M) steps one diagonally, and the khon (S) one diagonally or straight ahead. The knight (N) jumps two one way and one across. The rook (R) goes straight, over nothing. There is no castling.
    <b>Pawns</b> (`e4`, `exd5`, `e6=M`). One step forward; they capture one step diagonally forward. On its sixth rank a pawn becomes a met.
    <b>Counting.</b> Once no pawn is left, there are 64 moves to mate in. If a king is bare too, it counts its moves afresh, starting from the number of pieces on the board plus one. The game is drawn when it passes 8 against two rooks, 16 against a rook, 22 against two khons, 32 against two knights, 44 against one khon, and otherwise 64. The bot counts, and shows it beside the board.
    <b>Other draws.</b> Stalemate; too little to mate; the same position for the third time; or 1,000 moves, counting both sides.
    <b>Typing.</b> `Ne2`, `g1e2` or `ม-จ๒`. { piece-sets }
tally-count = count { $count } of { $limit }
end-counted-out = <b>Draw</b>: the count ran out before a mate.

## Xiangqi

game-xiangqi = Xiangqi
pitch-xiangqi = Chinese chess: cannons, a river, and generals shut in their palaces.
brief-xiangqi =
    1. Win by checkmate, or by leaving your opponent with no move. The generals may never face each other on an open file.
    2. The general (K) steps straight and advisors (A) diagonally, inside the palace. Elephants (E) go two diagonally, on their side of the river.
    3. Chariots (R) go straight. Cannons (C) do too, but capture by jumping one piece.
    4. Horses (H) go one straight and one diagonally, and can be blocked. Soldiers (P) step forward, and past the river sideways too.
    5. `/rules xiangqi` pictures each move. Write moves as `Ch3-e3` or `C2=5`.
rules-xiangqi =
    <b>{ $title }</b> (China; the Asian rules, in short)
    <b>Goal.</b> Checkmate the enemy general. A player with no legal move loses too. No move may leave your general attacked, or facing the other on an open file. Red moves first.
    <b>At home.</b> The general (K) steps one point straight and the advisor (A) one diagonally, both inside the palace. The elephant (E) goes exactly two diagonally, over an empty point, and never crosses the river.
    <b>Attackers.</b> The chariot (R) goes straight. So does the cannon (C), but to capture it jumps exactly one piece of either side. The horse (H) goes one point straight, which must be empty, then one diagonally outwards. The soldier (P) steps forward, and once across the river also sideways.
    <b>Repetition.</b> When a position stands for the third time, a side that checked with every move loses. If neither did, a side that chased one piece with every move loses: it kept attacking an unprotected piece, or a better one. Generals and soldiers may chase. Otherwise it is a draw.
    <b>Other draws.</b> No attackers left; 50 moves each with no capture, not counting checks past the tenth; or 1,000 moves, counting both sides.
    <b>Typing.</b> `Ch3-e3`, `C2=5` or `炮二平五`. If `h3e3` is legal both on this board and in ICCS, the bot asks. { piece-sets }
end-no-capture = <b>Draw</b>: 50 moves each have passed with no capture.
end-perpetual-chase = <b>{ $winner } wins</b>: { $loser } repeated the position by chasing one piece with every move, which is forbidden.
illegal-hops-only-to-take = A cannon jumps only to capture. Otherwise its way must be clear.
illegal-only-in-iccs = On this board's squares that move is not legal. In ICCS, whose ranks are 0 to 9, it is { $moves }: play that if you meant it.
illegal-generals-face = That would leave the two generals facing each other on an open file.

## Janggi

game-janggi = Janggi
pitch-janggi = Korean chess: choose your formation, and win by mate or on points.
brief-janggi =
    1. Han, then Cho, choose where their horses and elephants start. Then Cho moves. Win by checkmate.
    2. The general (K) and guards (A) step along the palace's lines. Soldiers (P) step forward or sideways.
    3. Chariots (R) go along lines. Cannons (C) always jump one piece, and never jump or take a cannon.
    4. Horses (H) go one straight and one diagonally, elephants (E) one and two. Both can be blocked.
    5. You may pass. After two passes in a row, or one while the generals face each other, points decide. `/rules janggi` has more.
rules-janggi =
    <b>{ $title }</b> (Korea)
    <b>Goal.</b> Checkmate the enemy general. Han (red), then Cho (blue), may swap horse and elephant on either wing. Then Cho moves first.
    <b>Pieces.</b> The general (K) and guards (A) step along the lines of their palace. The chariot (R) goes along any line, a palace's diagonals too. So does the cannon (C), but always over exactly one piece, and it never jumps or takes a cannon. The horse (H) goes one point straight and one diagonally outwards, and the elephant (E) one and two; neither jumps. The soldier (P) steps forward or sideways, or forward along a palace's diagonal.
    <b>Passing.</b> You may pass, except in check.
    <b>Bikjang.</b> When the generals face each other on an open file, the player to move must end that, or pass, even in check.
    <b>Points</b> decide after a pass in bikjang, two passes in a row, the third repetition, 50 moves each with no capture, or 1,000 moves in all. A chariot is 13, a cannon 7, a horse 5, an elephant or a guard 3 and a soldier 2. Han gets 1½ more. A side that repeats with a check on every move loses.
    <b>Typing.</b> `Pi4-h4`, `i4h4`, `79졸78`, `7978` or `pass`. { piece-sets }
formation =
    { $formation ->
        [inner] elephants inside
        [outer] elephants outside
        [left] elephants on the left
       *[right] elephants on the right
    }
action-set-up = { formation }
set-up = { $player } set up `{ $notation }`: { formation }.
how-to-set-up = First choose where your horses (H) and elephants (E) start, from your left to your right.{ $platform ->
        [console] { " " }Play one such as `/move HEEH`, or see them all with `/moves`.
       *[other] { "" }
    }
chose-to-pass = { $player } passed.
pass-would-end =
    { $cause ->
        [bikjang] <b>Bikjang:</b> the generals face each other. If nobody ends that now, a pass ends the game on points.
       *[other] A second pass in a row ends the game on points.
    }
tally-points = { $points } points
end-bikjang = <b>{ $winner } wins</b> on points, after a pass in bikjang.
end-two-passes = <b>{ $winner } wins</b> on points, after two passes in a row.
end-points-at-repetition = <b>{ $winner } wins</b> on points: the same position has come up for the third time.
end-points-at-limit = <b>{ $winner } wins</b> on points, after 50 moves each with no capture or 1,000 moves in all.
illegal-cannon-on-cannon = A cannon never jumps a cannon, and never takes one.
illegal-set-up-first = First choose where your horses (H) and elephants (E) start: `HEEH`, `EHHE`, `EHEH` or `HEHE`.
illegal-set-up-over = The horses and elephants can be swapped only before the first move.
illegal-pass-in-check = You can't pass while you are in check.
illegal-bikjang-stands = The generals face each other (bikjang). You must end that, or pass and let the points decide.

## Shogi

game-shogi = Shogi
pitch-shogi = Japanese chess: what you capture, you drop back as your own.
brief-shogi =
    1. Win by checkmate. Your pieces point away from you, and their marks show how they move.
    2. What you capture goes to your hand. In place of a move you may drop it on an empty square (`P@e5`).
    3. A piece that moves into, within or out of the far three ranks may promote (`Bb2xh8+`).
    4. Don't drop a pawn on a file that has one of yours, or to give mate. Don't put a piece where it could never move.
    5. `/rules shogi` pictures each move. Write moves as `Pc3-c4`, `7g7f` or `７六歩`.
rules-shogi =
    <b>{ $title }</b> (Japan)
    <b>Goal.</b> Checkmate the enemy king. A player with no legal move loses too. Sente moves first.
    <b>Pieces.</b> The king (K) steps one square. The gold (G) does too, but not diagonally back. The silver (S) steps diagonally or straight ahead, and the pawn (P) straight ahead. The rook (R) goes straight, the bishop (B) diagonally and the lance (L) straight ahead. The knight (N) jumps two ahead and one across.
    <b>Promotion</b> (`Bb2xh8+`; `=` declines). It is a choice on any move into, within or out of the far three ranks, and a must where the piece could never move again. A rook or a bishop gains the king's step. Silvers, knights, lances and pawns move as golds.
    <b>Drops</b> (`P@e5`). What you capture goes to your hand, unpromoted. As your move, you may put it on any empty square from which it could move on. A pawn may not join an unpromoted one of yours on its file, or give mate as it is dropped.
    <b>Repetition.</b> The same position for the fourth time is a draw, but a side that checked with every move loses. 1,000 moves, counting both sides, are a draw too.
    <b>Impasse.</b> You win if, on your move, your king is in the far three ranks and not in check, ten more of your pieces are there, and those and your hand make 28 points (Gote 27). Rooks and bishops are 5, the others 1.
    <b>Handicaps.</b> `/challenge shogi handicap:two-piece`, unrated.
    <b>Typing.</b> `Pc3-c4`, `7g7f`, `P-7f`, `P76` or `７六歩`. { piece-sets }
button-drop = Drop { $symbol }
reply-with-held = To drop a piece, reply with its letter: { $letters }.
reply-with-square = Reply with one, such as `{ $square }`.
drops-of-one = `{ $first }` … `{ $last }` ({ $count } squares)
end-sennichite = <b>Draw</b>: the same position has come up for the fourth time.
end-impasse = <b>{ $winner } wins</b> by impasse: the king and ten more pieces stand in the enemy's camp, with enough points.
illegal-must-promote = On { $square } the { piece-name } could never move again, so it must promote.
illegal-not-in-hand = You have no { piece-name } in hand.
illegal-drop-on-piece = A piece is dropped only on an empty square, and { $square } is taken.
illegal-dead-drop = You can't drop a { piece-name } on { $square }, where it could never move.
illegal-promoted-drop = A piece is always dropped unpromoted.
illegal-two-pawns = You have an unpromoted pawn on the { $file } file already, and two pawns on a file are forbidden.
illegal-pawn-drop-mate = You may not give mate by dropping a pawn.
illegal-no-last-move = 同 is the square of the last move, and there has been none.
illegal-other-sides-move = The sign before that move is the other side's.
handicap =
    This is a handicap game, so it is not rated. Gote moves first, { $handicap ->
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
