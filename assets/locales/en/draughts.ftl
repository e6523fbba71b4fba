game-polish = Polish draughts
game-brazilian = Brazilian draughts
game-english = English draughts
pitch-polish = International draughts on 100 squares, with flying kings.
pitch-brazilian = Polish draughts on 64 squares, the classic game in Poland.
pitch-english = American checkers on 64 squares, with kings that step.

draughts-capturing =
    { $kind ->
        [english] Men capture only forwards. If you have several captures you may choose, but must finish the one you begin.
       *[other] Men capture backwards too. Of several captures you must take the one with the most pieces.
    }
draughts-kings =
    { $kind ->
        [english] A man that reaches the far rank is crowned, which ends the move. A king steps and captures backwards too.
       *[other] A man that ends its move on the far rank is crowned. A king flies any distance along a diagonal, and captures from afar.
    }
draughts-example =
    { $kind ->
        [english] Black moves first. Write moves as `11-15` or `15x24`; coordinates work too.
        [brazilian] Write moves as `c3-d4` or `b6xd4xf6`.
       *[polish] Write moves as `32-28` or `28x19x10`; coordinates work too.
    }
brief-draughts =
    1. Win by leaving your opponent with no piece or no move. A man steps one square diagonally forward.
    2. Capture by jumping an enemy to the empty square behind it, and go on while you can. Capturing is compulsory.
    3. { draughts-capturing }
    4. { draughts-kings }
    5. { draughts-example }
rules-draughts =
    <b>{ $title }</b> ({ $kind ->
        [english] WCDF
       *[other] FMJD
    } rules)
    <b>Goal.</b> A player with no piece or no legal move loses.
    <b>Moving.</b> Play is on the dark squares. A man steps one square diagonally forward. { draughts-example }
    <b>Capturing</b> is compulsory. Jump an enemy piece to the empty square behind it, and go on while you can. { draughts-capturing } Captured pieces leave only when the move ends, and none is jumped twice. To write a capture, its first and last squares are usually enough.
    <b>Kings.</b> { draughts-kings }
    <b>Draws.</b> The same position for the third time; { $kind ->
        [english] 40 moves each of kings alone, with no capture
        [brazilian] 15 moves each of kings alone, with no capture; an endgame with kings on both sides and no capture or crowning for 5 moves each (up to 3 pieces), 30 (up to 5) or 60 (up to 7); 5 moves each while a lone king holds the long diagonal against three pieces
       *[polish] 25 moves each of kings alone, with no capture; a lone king that holds out against a king and two more pieces for 16 moves each, or against a king and at most one more for 5
    }; or 1,000 moves, counting both sides.

end-only-kings =
    <b>Draw</b>: only kings have moved, with no capture, for { $kind ->
        [english] 40
        [brazilian] 15
       *[polish] 25
    } moves each.
end-long-endgame = <b>Draw</b>: this endgame has lasted as long as the rules allow. `/rules { $kind }` gives the limits.

illegal-no-such-number = There is no square { $number }: they run from 1 to { $last }.
illegal-not-dark = { $square } is a light square. Draughts is played on the dark ones.
illegal-no-man = There is no piece on { $square }.
illegal-their-man = The piece on { $square } is your opponent's.
illegal-taken = A move must end on an empty square, and { $square } is not one.
illegal-must-capture = Capturing is compulsory, so you can only play { $moves }.
illegal-must-capture-most = You must take the most pieces that you can, which is { $count }: { $moves }.
illegal-must-go-on = A capture goes on for as long as it can: { $moves }.
illegal-man-step = { $from } is a man, which steps one square diagonally forward.
illegal-man-backwards = { $from } is a man, and only a king may step backwards.
illegal-king-step = { $from } is a king, which here steps one square diagonally.
illegal-king-line = A king flies along a free diagonal, and there is none from { $from } to { $to }.
illegal-no-jump = A piece goes two squares only to capture, and there is no capture from { $from } to { $to }.
