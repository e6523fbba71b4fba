# Each game has a title (game-), one line that sells it (pitch-), its rules in five lines (brief-) and in full
# (rules-). A variant without a brief or rules of its own uses its family's, where $kind tells which it is.

rules-which =
    <b>The games</b>. { $platform ->
        [discord] Tap one for its rules.
        [matrix] Reply with a name for its rules.
       *[other] `/rules byte` explains one.
    }
rules-entry = • `{ $kind }` { $pitch }
rules-play =
    { $platform ->
        [discord] { "" }
       *[other] `/practice { $kind }` plays the computer, and `/challenge { $kind }` invites someone.
    }
brief = <b>{ $title } in five lines</b>

## Atoms

game-atoms = Atoms
game-isotopes = Isotopes
game-radioactive = Radioactive
game-radioactive-1981 = Radioactive 1981
pitch-atoms = Build a molecule together, then leave your opponent without a move.
pitch-isotopes = Atoms, with atoms that slide like chess queens.
pitch-radioactive = Atoms, where you may remove an atom of yours that could move.
pitch-radioactive-1981 = Atoms, where you may remove an atom of yours that could step clear of all others.

atoms-moving =
    { $kind ->
        [isotopes] slide an atom of yours like a chess queen to an empty square, without jumping
       *[other] step an atom of yours to an empty neighbouring square
    }
atoms-removing =
    { $kind ->
        [radioactive] { " " }Or remove an atom of yours that has such a step (`xd4`).
        [radioactive-1981] { " " }Or remove an atom of yours that could step to a square with no neighbour (`xd4`).
       *[other] { "" }
    }
brief-atoms =
    1. Take turns to drop 11 atoms each. After the first, each must touch exactly one atom.
    2. An atom's number is its valence: how many atoms, of either colour, are on the 8 squares around it.
    3. Once all are placed, { atoms-moving }. Its valence must stay the same.{ atoms-removing }
    4. After the last drop and each move, all atoms that touch no enemy atom decay and leave the board.
    5. If you have no legal move, you lose.
rules-atoms =
    <b>{ $title }</b> (Kraus, 1981)
    <b>Goal.</b> A player with no legal move loses, even while placing.
    <b>Valence.</b> The 8 squares around an atom are its neighbours. Its valence, the number shown on it, is how many of them hold an atom of either colour.
    <b>Placing</b> (`d4`). White drops an atom anywhere. Then take turns to drop one on an empty square that touches exactly one atom, until each side has placed 11.
    <b>Moving</b> (`d4-e5`). On your turn, { atoms-moving }. It must have the same valence there as before. It does not count itself as a neighbour.{ atoms-removing }
    <b>Decay.</b> After Black's last drop, and after every later move, all atoms of both colours that touch no enemy atom leave the board at once.
    <b>Draws.</b> The same position for the third time; 100 moves in a row with no atom leaving; or 1,000 moves. Both sides' moves count.
    <b>Which to play.</b> When the computer plays itself, about five games in six of Atoms and Radioactive are drawn. Isotopes is the sharpest, so we recommend it. It is still drawn three times in five, and favours White.

## Byte

game-byte = Byte
game-byte10 = Byte 10×10
pitch-byte = Pile checkers into stacks of eight, and be the one on top.
pitch-byte10 = Byte on a bigger board, with five stacks to fight over.

byte-needed =
    { $kind ->
        [byte10] Three
       *[other] Two
    }
brief-byte =
    1. A stack of 8 leaves the board and scores for the colour on top. { byte-needed } such stacks win.
    2. Merge: lift one of your checkers, with all above it, onto a diagonally adjacent stack.
    3. Your checker must land higher than it was, and no stack may exceed 8.
    4. Slide: if a stack touches no other and its bottom checker is yours, move it one diagonal step towards the nearest stack.
    5. You must move if you can. If you can't, you pass.
rules-byte =
    <b>{ $title }</b> (Mark Steere, 2005)
    <b>Goal.</b> A stack of 8 checkers leaves the board and scores for the colour on top. { byte-needed } such stacks win.
    <b>Stacks.</b> Play is on the dark squares. Stacks mix colours, and a single checker is a stack too. Two are adjacent when they touch diagonally.
    <b>Merge</b> (`c3-d4`, `c3:2-d4`). Lift a checker of yours, with all above it, onto an adjacent stack. Your checker must land higher than it was, and the new stack may hold at most 8. `:2` names the level you lift from, counted from the bottom.
    <b>Slide</b> (`b2-c3`). A stack with no adjacent stack may be moved whole, by the owner of its bottom checker, one diagonal step. The step must bring it closer to one of its nearest stacks.
    <b>Passing.</b> You choose freely among your merges and slides, but you must move if you can, even to your harm. With no move, a pass is played for you.
    <b>Draws.</b> The same position for the third time, or 1,000 moves, counting both sides.

## Gounki

game-gounki = Gounki
pitch-gounki = Stack rounds and squares for speed, and race one past the far edge.

brief-gounki =
    1. Win by taking a piece past the far edge, or by capturing every enemy piece.
    2. A round ● steps diagonally forward; a square ■ steps forward or sideways. Land on an enemy to capture.
    3. Land on your own piece to make a stack of up to 3. A stack goes further in a straight line: one diagonal step for each ● in it, or one straight step for each ■.
    4. Nothing jumps, but a line bounces off the side edges.
    5. A stack can also deploy: it leaves one piece on each square along its way. It can't capture while it does.
rules-gounki =
    <b>{ $title }</b> (Christophe Malavasi, 1997)
    <b>Goal.</b> Take a piece past the far edge (`c8-out`), or capture every enemy piece.
    <b>Pieces.</b> A round ● steps diagonally forward. A square ■ steps forward or sideways. Up to three of your pieces form a stack.
    <b>Move</b> (`c3-e5`). Go in one straight line, without jumping. A stack may take one diagonal step for each round in it, or one straight step for each square. Land on an enemy to capture that whole stack. Land on your own pieces to join them, up to 3 in all.
    <b>Bounce.</b> A line bounces off a side edge, if it has taken at least one step to get there. A move may not end where it began.
    <b>Deploy</b> (`c3*d4,e5,e6`). A stack spreads out, leaving one piece on each step. First lay all the pieces of one shape in a line, with the steps of that shape. Then do the same with the other shape. No step may land on an enemy or make a stack of more than 3. A step past the far edge wins.
    <b>Draws.</b> The same position for the third time, or 1,000 moves, counting both sides.
