## Each lesson has a title, a task and a moral

lesson-atoms-drop-title = Touch one atom
lesson-atoms-drop = Players take turns to drop atoms. Drop yours on a square that touches exactly one atom, of either colour.
lesson-atoms-drop-moral = So it goes until each side has placed 11. The number on an atom is its valence: how many atoms it touches.
lesson-atoms-valence-title = Keep the valence
lesson-atoms-valence = Once all are placed, atoms move. Yours touches two atoms. Step it to a neighbouring square where it also touches two.
lesson-atoms-valence-moral = An atom with no such square can't move at all.
lesson-atoms-decay-title = Alone, it decays
lesson-atoms-decay = An atom that touches no enemy decays. Only d4 keeps the black atom on c5 alive: move it away.
lesson-atoms-decay-moral = Your own atoms decay in just the same way, so keep each beside an enemy.
lesson-atoms-double-title = Two at once
lesson-atoms-double = Make two black atoms decay with one move.
lesson-atoms-double-moral = Fewer atoms mean fewer moves, and moves are what the game is about.
lesson-atoms-win-title = No move loses
lesson-atoms-win = A player with no legal move loses. Leave Black without one.
lesson-atoms-win-moral = Black has no square of the same valence to step to.
lesson-atoms-early-win-title = A win while placing
lesson-atoms-early-win = You are Black. Drop an atom so that no empty square touches exactly one.
lesson-atoms-early-win-moral = White has nowhere to drop, and loses before any atom has moved.

lesson-byte-merge-title = Merge
lesson-byte-merge = Checkers that touch diagonally pile up. Put yours on top of the black one.
lesson-byte-merge-moral = Stacks mix colours, and nothing is ever captured.
lesson-byte-higher-title = Always upwards
lesson-byte-higher = Your checker must land higher than it was. It is at level 2 on d4: move it to the only stack that allows that.
lesson-byte-higher-moral = On c3 it would have been at level 2 again. The `:2` says which level you lift from.
lesson-byte-carry-title = Take all above
lesson-byte-carry = A checker carries all that lie above it. Lift your lowest one, and build a stack of 6.
lesson-byte-carry-moral = You moved a black checker too. Only the lowest of those you lift must be yours.
lesson-byte-slide-title = Slide closer
lesson-byte-slide = A stack that touches no other slides one diagonal step towards its nearest stack. Slide yours.
lesson-byte-slide-moral = Whoever owns the bottom checker slides the whole stack.
lesson-byte-score-title = Eight scores
lesson-byte-score = A stack of 8 leaves the board, and scores for the colour on top. Score one.
lesson-byte-score-moral = Two of the three stacks win the game.
lesson-byte-gift-title = Mind the top
lesson-byte-gift = You must move, and you have two moves. One gives Black a stack: play the other.
lesson-byte-gift-moral = Spare moves are precious. Without that one, you would have had to give Black the stack.
lesson-byte-win-title = Exactly eight
lesson-byte-win = No stack may pass 8. Lift from the right level, and win the game.
lesson-byte-win-moral = From level 1 it would have been 9, and from level 4 only 6.

lesson-gounki-round-title = Rounds go diagonally
lesson-gounki-round = A round ● steps diagonally forward, and captures by landing on an enemy. Capture one.
lesson-gounki-round-moral = The piece straight ahead was out of its reach.
lesson-gounki-square-title = Squares go straight
lesson-gounki-square = A square ■ steps forward or sideways. Capture with it.
lesson-gounki-square-moral = Nothing ever moves backwards.
lesson-gounki-stack-title = Stack up
lesson-gounki-stack = Land on your own piece to make a stack of up to three. Do that.
lesson-gounki-stack-moral = This stack can step as a round or as a square. But a capture takes all of it.
lesson-gounki-range-title = Stacks go further
lesson-gounki-range = A stack takes one step in a line for each piece of that shape. Capture the black round.
lesson-gounki-range-moral = Three rounds reach three squares, but they jump over nothing.
lesson-gounki-bounce-title = Bounce
lesson-gounki-bounce = A line bounces off the side edges. Capture the piece on b5.
lesson-gounki-bounce-moral = The stack went by way of a4.
lesson-gounki-deploy-title = Deploy
lesson-gounki-deploy = A stack can spread out, leaving a piece on each step. Each piece steps in its own way. Leave the round on d4 and the square on d5.
lesson-gounki-deploy-moral = A deployment can turn a corner, but it can't capture.
lesson-gounki-win-title = Run off the edge
lesson-gounki-win = Take any piece past the far edge to win. This stack can move only one step, but deploying takes it two.
lesson-gounki-win-moral = So a stack two ranks from the edge is a threat that must be answered at once.

# Each lesson has a title, a task and a moral. A game that lacks one of them uses its family's.

## Isotopes

lesson-isotopes-valence-moral = It could have gone on to d6, which also touches two. In Isotopes an atom may go further than one step.
lesson-isotopes-slide-title = Slide far
lesson-isotopes-slide = An atom slides any distance, straight or diagonally. Yours on c3 touches two. Slide it over to the far pair, so that it touches two again.
lesson-isotopes-slide-moral = Only the square where it stops counts. On the way it may touch any number, or none.
lesson-isotopes-no-jump-title = No jumping
lesson-isotopes-no-jump = An atom never slides over another. Bring one of yours to e5.
lesson-isotopes-no-jump-moral = Your atoms on b2 and g7 are in line with e5 too, but black atoms bar their way.
lesson-isotopes-win-moral = Black has no square of the same valence to slide to. If nobody wins, the same position for the third time is a draw.

## Radioactive

lesson-radioactive-remove-title = Remove an atom
lesson-radioactive-remove = In place of a move, you may remove an atom of yours that has a legal step. Only one has: remove it, with `x` before its square.
lesson-radioactive-remove-moral = The atom on f4 has no step that keeps its valence, so it could not be removed.
lesson-radioactive-win-moral = Black has no step that keeps the valence, and so can't remove an atom either.

## Radioactive 1981

lesson-radioactive-1981-remove-title = Remove an atom
lesson-radioactive-1981-remove = In place of a move, you may remove an atom of yours that is next to an empty square where it would touch nothing. Remove one, with `x` before its square.
lesson-radioactive-1981-remove-moral = On f4 it would have touched nothing. The atom on d4 has no such square beside it.
lesson-radioactive-1981-win-moral = Black has no step that keeps the valence. Nor can the atom be removed: on each empty square beside it, it would touch one of yours.

## Both kinds of Radioactive

lesson-atoms-alone-title = Alone, it decays
lesson-atoms-alone = An atom that touches no enemy decays. Only d4 keeps the black atom on c5 alive: move it away, or remove it.
lesson-atoms-alone-moral = Your own atoms decay in just the same way, so keep each beside an enemy.
lesson-atoms-remove-win-title = Give one up
lesson-atoms-remove-win = No step wins here. Remove the right atom, and leave Black without a move.
lesson-atoms-remove-win-moral = One black atom decayed, and the other is stuck. If nobody wins, the same position for the third time is a draw.

## Byte 10×10

lesson-byte10-higher = Your checker must land higher than it was. It is at level 2 on e5: move it to the only stack that allows that.
lesson-byte10-higher-moral = On d4 it would have been at level 2 again. The `:2` says which level you lift from.
lesson-byte10-score-moral = Three of the five stacks win the game.
lesson-byte10-pass-title = No move, so pass
lesson-byte10-pass = A player with no move passes. Black's only checker could climb onto e5. Leave it with no move.
lesson-byte10-pass-moral = Black passes, and you move again. Nobody may pass by choice.

## Draughts

lesson-draughts-step-title = One step forward
lesson-draughts-step = Your piece is called a man. It steps one square diagonally forward, up the board. Move it.
lesson-draughts-step-moral = So play stays on the dark squares. A man never steps back.
lesson-draughts-capture-title = Jump to capture
lesson-draughts-capture = A man captures by jumping an enemy next to it, onto the empty square behind. Capture one.
lesson-draughts-capture-moral = The man on the other side was safe, as the square behind it is taken.
lesson-draughts-compulsory-title = You must capture
lesson-draughts-compulsory = If you can capture, you must. You have three men, but only one legal move. Find it.
lesson-draughts-compulsory-moral = Now your man will be captured in turn. Even so, you had no choice.
lesson-draughts-chain-title = Keep jumping
lesson-draughts-chain = After a jump, the same man jumps again if it can, and may turn to do so. Capture three in one move.
lesson-draughts-chain-moral = You may not stop halfway. To type such a move, its first and last squares are usually enough.
lesson-draughts-backwards-title = Capture backwards
lesson-draughts-backwards = A man can't step back, but it does capture backwards. Do that.
lesson-draughts-backwards-moral = So a man that has slipped past yours is not yet safe.
lesson-draughts-crown-title = Crown a king
lesson-draughts-crown = A man that ends its move on the far rank becomes a king. Crown one.
lesson-draughts-crown-moral = A king moves backwards as well as forwards.
lesson-draughts-no-crown-title = Only passing through
lesson-draughts-no-crown = A capture goes on while it can, even from the far rank. Capture, and see whether your man is crowned.
lesson-draughts-no-crown-moral = It is still a man. To be crowned, it must end its move on the far rank.
lesson-draughts-most-title = Take the most
lesson-draughts-most = Of several captures, you must play the one that takes the most pieces. Find it.
lesson-draughts-most-moral = The enemy king counted as one piece, just like a man. Only when the numbers are equal may you choose.
lesson-draughts-king-title = Kings fly
lesson-draughts-king = A king goes any distance along a free diagonal, forwards or back. Fly yours to the bottom left corner.
lesson-draughts-king-moral = From there it watches the longest diagonal of the board.
lesson-draughts-king-capture-title = Capture from afar
lesson-draughts-king-capture = A king jumps an enemy at any distance, and lands on any free square behind it. Capture with yours.
lesson-draughts-king-capture-moral = You had three squares to land on. But two pieces with no gap between them can't be jumped.
lesson-draughts-king-turn-title = Land, and turn
lesson-draughts-king-turn = A king must take the most pieces too. Land where it can turn and jump again, and capture two.
lesson-draughts-king-turn-moral = Any other landing square would have taken only one, so it was not allowed.
lesson-draughts-once-title = Never jump one twice
lesson-draughts-once = Your king stands between two men. Capture as many as the rules allow.
lesson-draughts-once-moral = Only one. A captured piece stays until the move ends, and can't be jumped again, so it barred the way back.
lesson-draughts-win-title = Take them all
lesson-draughts-win = A player with no piece left loses. Win in one move.
lesson-draughts-win-moral = Not every game is won. The same position for the third time is a draw, and so is a long run of king moves with no capture.
lesson-draughts-block-win-title = No move loses
lesson-draughts-block-win = A player with no legal move loses too. Shut in the last enemy man.
lesson-draughts-block-win-moral = It can't step, and it can't jump, as your other man stands behind the first.

## English draughts

lesson-english-step = You are Black, who moves first. Your piece is called a man. It steps one square diagonally forward, up the board. Move it.
lesson-english-forwards-title = Forwards only
lesson-english-forwards = A man captures only forwards. Two enemies touch yours: capture the one that you can.
lesson-english-forwards-moral = The man that had slipped past yours was safe from it.
lesson-english-choice-title = Choose your capture
lesson-english-choice = Of several captures you may play any, even a shorter one. Choose the one after which your man can't be taken.
lesson-english-choice-moral = The other way took two, but lost your last man to the one in the corner.
lesson-english-crown-stop-title = Crowning ends the move
lesson-english-crown-stop = A man that jumps onto the far rank is crowned, and stops there. Capture, and get a king.
lesson-english-crown-stop-moral = The new king may not jump on in the same move, so the second man has time to get away.
lesson-english-king-title = Kings step back too
lesson-english-king = A king steps one square diagonally, forwards or back. Step yours back.
lesson-english-king-moral = It never goes further than one square, except to capture.
lesson-english-king-capture-title = Kings jump both ways
lesson-english-king-capture = A king captures backwards as well as forwards. Capture two in one move.
lesson-english-king-capture-moral = A king is no harder to capture than a man, and a man may jump it.

## Chess

lesson-chess-rook-title = The rook
lesson-chess-rook = You are White. The rook on d4 goes any distance up, down or sideways. It captures by landing on an enemy. Capture one.
lesson-chess-rook-moral = The piece on d8 was out of reach, as a rook jumps over nothing.
lesson-chess-bishop-title = The bishop
lesson-chess-bishop = The bishop on d3 goes any distance diagonally. Capture with it.
lesson-chess-bishop-moral = A bishop stays on squares of one colour all game.
lesson-chess-queen-title = The queen
lesson-chess-queen = The queen on d1 goes as a rook or as a bishop. Capture with it.
lesson-chess-queen-moral = It is your strongest piece, but it can't jump, or turn within a move.
lesson-chess-knight-title = The knight
lesson-chess-knight = The knight on d4 jumps in an L: two squares one way, and one across. Capture with it.
lesson-chess-knight-moral = It jumps over anything, and takes only the piece that it lands on.
lesson-chess-pawn-title = The pawn
lesson-chess-pawn = A pawn steps one square forward. From the second rank, where it starts, it may step two. Move a pawn two squares.
lesson-chess-pawn-moral = The pawn on b3 has moved before, so it goes only one. No pawn ever goes back.
lesson-chess-pawn-capture-title = How pawns capture
lesson-chess-pawn-capture = A pawn captures one square diagonally forward. Capture with yours.
lesson-chess-pawn-capture-moral = A piece straight ahead only blocks a pawn.
lesson-chess-king-title = The king
lesson-chess-king = The king on d4 steps one square in any direction, but never to where it could be captured. Capture with it.
lesson-chess-king-moral = The pawn on d5 was safe, as the rook guards it.
lesson-chess-check-title = Check
lesson-chess-check = The rook attacks your king. That is check, and you must end it at once. Do so without moving the king.
lesson-chess-check-moral = There are three ways out of check: capture the attacker, block its line, or move the king.
lesson-chess-pin-title = A pinned piece
lesson-chess-pin = No move may leave your own king attacked. Two of your pieces aim at the black queen: capture it with the one that may.
lesson-chess-pin-moral = The knight is pinned. It stands between the rook and your king, so it must stay.
lesson-chess-promotion-title = Promotion
lesson-chess-promotion = A pawn that reaches the far rank becomes a queen, rook, bishop or knight. Make a queen.
lesson-chess-promotion-moral = The choice is yours, even if you still have your first queen.
lesson-chess-castle-title = Castling
lesson-chess-castle = If neither has moved and nothing stands between, the king may go two squares towards a rook, which hops over it. Castle.
lesson-chess-castle-moral = You can't castle out of, through or into check. On the other side, the black rook attacks d1.
lesson-chess-en-passant-title = En passant
lesson-chess-en-passant = Black's pawn has just stepped two, from d7 to d5. Your pawn may capture it as if it had stepped only one. Do that.
lesson-chess-en-passant-moral = This is allowed only on the very next move. For the pawn on f5 it was too late.
lesson-chess-stalemate-title = Stalemate is a draw
lesson-chess-stalemate = A player who is not in check but has no legal move is stalemated. To see it, take away the black king's last square.
lesson-chess-stalemate-moral = That is a draw, so avoid it when ahead. Other draws are the same position for the third time, too few pieces to win with, and 50 moves each with no capture or pawn move.
lesson-chess-win-title = Checkmate
lesson-chess-win = A check with no way out is checkmate, and wins the game. Mate in one move.
lesson-chess-win-moral = The rook attacks the whole rank, and the king's own pawns shut it in.

## Chaturanga

lesson-chaturanga-chariot-title = The chariot
lesson-chaturanga-chariot = You are White. The chariot on d4 goes any distance up, down or sideways. It captures by landing on an enemy. Capture one.
lesson-chaturanga-chariot-moral = It jumps over nothing, so d8 was out of reach. No other piece here goes so far.
lesson-chaturanga-horse-title = The horse
lesson-chaturanga-horse = The horse on d4 jumps in an L: two squares one way, and one across. Capture with it.
lesson-chaturanga-horse-moral = It jumps over anything, and takes only the piece that it lands on.
lesson-chaturanga-counsellor-title = The counsellor
lesson-chaturanga-counsellor = The counsellor on d4 steps one square diagonally. Capture with it.
lesson-chaturanga-counsellor-moral = The chariot on b6 was a step too far. In chess, this weak piece grew into the queen.
lesson-chaturanga-elephant-title = The elephant
lesson-chaturanga-elephant = The elephant on e3 jumps exactly two squares diagonally. Capture with it.
lesson-chaturanga-elephant-moral = It jumped over one pawn, and could take neither. An elephant can only ever reach eight squares.
lesson-chaturanga-pawn-title = The pawn
lesson-chaturanga-pawn = The pawn on e2 steps one square forward. Move it.
lesson-chaturanga-pawn-moral = It never steps two, even on its first move, and it never goes back.
lesson-chaturanga-pawn-capture-title = How pawns capture
lesson-chaturanga-pawn-capture = A pawn captures one square diagonally forward. Capture with yours.
lesson-chaturanga-pawn-capture-moral = A piece straight ahead only blocks a pawn.
lesson-chaturanga-promotion-title = Promotion
lesson-chaturanga-promotion = A pawn that reaches the far rank becomes a counsellor. Promote one.
lesson-chaturanga-promotion-moral = There is no choice of piece: it is always a counsellor.
lesson-chaturanga-king-title = The king
lesson-chaturanga-king = The king on d4 steps one square in any direction, but never to where it could be captured. Capture with it.
lesson-chaturanga-king-moral = The pawn on d5 was safe, as the chariot guards it.
lesson-chaturanga-check-title = Check
lesson-chaturanga-check = The chariot attacks your king. That is check, and you must end it at once. Do so without moving the king.
lesson-chaturanga-check-moral = There are three ways out of check: capture the attacker, block its line, or move the king.
lesson-chaturanga-bare-title = A bare king
lesson-chaturanga-bare = A king with no other piece is bare. Capture Black's horse, and bare the king.
lesson-chaturanga-bare-moral = The game goes on. It is drawn with two bare kings, at the same position for the third time, or after 70 moves each with no capture or pawn move.
lesson-chaturanga-win-title = Checkmate
lesson-chaturanga-win = A check with no way out is checkmate, and wins the game. Mate in one move.
lesson-chaturanga-win-moral = The chariot attacks the whole rank, and your king guards the squares below.
lesson-chaturanga-stalemate-win-title = No move loses
lesson-chaturanga-stalemate-win = A player with no legal move loses, even when not in check. Take away the black king's last square.
lesson-chaturanga-stalemate-win-moral = In chess this would be a draw. Here it is a win.

## Makruk

lesson-makruk-rook-title = The rook
lesson-makruk-rook = You are White. The rook on d4 goes any distance up, down or sideways. It captures by landing on an enemy. Capture one.
lesson-makruk-rook-moral = It jumps over nothing, so d8 was out of reach. No other piece here goes so far.
lesson-makruk-knight-title = The knight
lesson-makruk-knight = The knight on d4 jumps in an L: two squares one way, and one across. Capture with it.
lesson-makruk-knight-moral = It jumps over anything, and takes only the piece that it lands on.
lesson-makruk-met-title = The met
lesson-makruk-met = The met on d4 steps one square diagonally, forwards or back. Capture with it.
lesson-makruk-met-moral = The pawn straight ahead was safe, and the rook on b6 was a step too far.
lesson-makruk-khon-title = The khon
lesson-makruk-khon = The khon on d4 steps one square diagonally, or one straight ahead. Capture with it.
lesson-makruk-khon-moral = It can't go sideways or straight back, so the other two were safe.
lesson-makruk-pawn-title = The pawn
lesson-makruk-pawn = Pawns start on the third rank, and step one square forward. Move yours.
lesson-makruk-pawn-moral = A pawn never steps two, and never goes back.
lesson-makruk-pawn-capture-title = How pawns capture
lesson-makruk-pawn-capture = A pawn captures one square diagonally forward. Capture with yours.
lesson-makruk-pawn-capture-moral = A piece straight ahead only blocks a pawn.
lesson-makruk-promotion-title = Early promotion
lesson-makruk-promotion = A pawn becomes a met as soon as it reaches the sixth rank. Promote one.
lesson-makruk-promotion-moral = It is always a met. Black's pawns promote on your third rank.
lesson-makruk-king-title = The king
lesson-makruk-king = The king on d4 steps one square in any direction, but never to where it could be captured. Capture with it.
lesson-makruk-king-moral = The pawn on d5 was safe, as the rook guards it.
lesson-makruk-check-title = Check
lesson-makruk-check = The rook attacks your king. That is check, and you must end it at once. Do so without moving the king.
lesson-makruk-check-moral = There are three ways out of check: capture the attacker, block its line, or move the king.
lesson-makruk-stalemate-title = Stalemate is a draw
lesson-makruk-stalemate = A player who is not in check but has no legal move is stalemated. To see it, take away the black king's last square.
lesson-makruk-stalemate-moral = That is a draw, so avoid it when ahead. Other draws are the same position for the third time, and too few pieces to win with.
lesson-makruk-count-title = The count
lesson-makruk-count = Once no pawn is left, you have 64 moves to win in. If the enemy king is alone, you have fewer. Capture the last pawn, and start the count.
lesson-makruk-count-moral = The lone king counts its moves from the number of pieces plus one: here, from 4. Against one rook, passing 16 is a draw. The bot counts for you.
lesson-makruk-win-title = Checkmate
lesson-makruk-win = A check with no way out is checkmate, and wins the game. Mate in one move.
lesson-makruk-win-moral = The khon attacks the king and g8. Your king guards the khon and h7.

## Xiangqi

lesson-xiangqi-chariot-title = The chariot
lesson-xiangqi-chariot = You are Red. Pieces stand on the points where lines meet. The chariot on c3 goes any distance up, down or sideways. Land on an enemy to capture it.
lesson-xiangqi-chariot-moral = It jumps over nothing, so the piece on c10 was out of reach.
lesson-xiangqi-soldier-title = The soldier
lesson-xiangqi-soldier = The soldier on c5 steps one point forward, and captures the same way. Capture with it.
lesson-xiangqi-soldier-moral = It has now crossed the river, the gap in the middle of the board.
lesson-xiangqi-crossed-title = Across the river
lesson-xiangqi-crossed = Once across the river, a soldier steps sideways too. Capture with yours.
lesson-xiangqi-crossed-moral = It never goes back, and it never promotes.
lesson-xiangqi-horse-title = The horse
lesson-xiangqi-horse = The horse on e5 goes one point straight, then one diagonally outwards. The first point must be empty. Capture with it.
lesson-xiangqi-horse-moral = The chariot on d7 was safe: the soldier on e6 blocked the horse's way.
lesson-xiangqi-cannon-title = The cannon
lesson-xiangqi-cannon = The cannon on c3 moves like a chariot, but does not capture like one. Move it as far forward as it can go.
lesson-xiangqi-cannon-moral = It could not take the soldier. To capture, a cannon needs a piece to jump.
lesson-xiangqi-screen-title = Jump the screen
lesson-xiangqi-screen = A cannon captures by jumping exactly one piece, called the screen. Capture with yours.
lesson-xiangqi-screen-moral = A piece of either side can be the screen. The horse on h3 was safe, with nothing in between.
lesson-xiangqi-elephant-title = The elephant
lesson-xiangqi-elephant = The elephant on e3 goes exactly two points diagonally. The point between must be empty. Capture with it.
lesson-xiangqi-elephant-moral = The chariot on c5 was safe: the soldier on d4 blocked the way.
lesson-xiangqi-river-title = Elephants stay home
lesson-xiangqi-river = An elephant never crosses the river. Two enemies are two points from yours: capture the one that you can.
lesson-xiangqi-river-moral = So elephants only defend. The chariot on the far bank had nothing to fear.
lesson-xiangqi-advisor-title = The advisor
lesson-xiangqi-advisor = The nine points marked with a cross are your palace. The advisor on f3 steps one point diagonally, and never leaves it. Capture with the advisor.
lesson-xiangqi-advisor-moral = The soldier on g4 was safe, just outside the palace.
lesson-xiangqi-general-title = The general
lesson-xiangqi-general = The general on d2 steps one point up, down or sideways, inside the palace. Capture with it.
lesson-xiangqi-general-moral = It could not leave the palace for c2, or step diagonally to e3. Nor may it ever step to where it could be captured.
lesson-xiangqi-check-title = Check
lesson-xiangqi-check = The cannon attacks your general over your elephant. That is check, and you must end it at once. Do so without moving the general.
lesson-xiangqi-check-moral = Against a cannon, take its screen away or add a second. You may also capture a checking piece, or step aside.
lesson-xiangqi-facing-title = Generals never face
lesson-xiangqi-facing = The generals may never face each other with nothing in between. Two of your pieces aim at the cannon: capture it with the one that may.
lesson-xiangqi-facing-moral = The horse had to stay, as it alone stands between the generals.
lesson-xiangqi-stalemate-win-title = No move loses
lesson-xiangqi-stalemate-win = A player with no legal move loses. Black's general can't go to e10, where it would face yours. Take away its other point.
lesson-xiangqi-stalemate-win-moral = Repeating won't save a lost game: endless checking loses, and so does endless chasing of one piece. Otherwise the same position for the third time is a draw.
lesson-xiangqi-win-title = Checkmate
lesson-xiangqi-win = A check with no way out is checkmate, and wins the game. Mate in one move.
lesson-xiangqi-win-moral = One cannon is the other's screen. An advisor that stepped in would only be a screen for the front one.

## Janggi

lesson-janggi-chariot-title = The chariot
lesson-janggi-chariot = You are Cho, in blue, against Han. The chariot on c3 goes any distance along a line. Land on an enemy to capture it.
lesson-janggi-chariot-moral = It jumps over nothing, so the piece on c10 was out of reach.
lesson-janggi-soldier-title = The soldier
lesson-janggi-soldier = The soldier on c5 steps one point forward or sideways, and captures the same way. Capture with it.
lesson-janggi-soldier-moral = It never goes back, and it never promotes.
lesson-janggi-horse-title = The horse
lesson-janggi-horse = The horse on e5 goes one point straight, then one diagonally outwards. The first point must be empty. Capture with it.
lesson-janggi-horse-moral = The chariot on d7 was safe: the soldier on e6 blocked the horse's way.
lesson-janggi-elephant-title = The elephant
lesson-janggi-elephant = The elephant on d4 goes one point straight, then two diagonally outwards. Its way must be clear. Capture with it.
lesson-janggi-elephant-moral = It went by d5 and e6. The way to the chariot was blocked on c6.
lesson-janggi-cannon-title = The cannon
lesson-janggi-cannon = The cannon on b3 goes along a line, but must always jump exactly one piece, of either side. Move it.
lesson-janggi-cannon-moral = With nothing to jump, a cannon can't move at all.
lesson-janggi-cannon-capture-title = Cannon against cannon
lesson-janggi-cannon-capture = A cannon captures by the same jump. But it never jumps a cannon, and never takes one. Capture with yours.
lesson-janggi-cannon-capture-moral = The chariot was safe behind a cannon, and the piece on c2 is a cannon itself.
lesson-janggi-palace-title = The palace
lesson-janggi-palace = The nine points marked with a cross are your palace. The general on f1 and the guard on d3 step one point along its lines. Capture with either.
lesson-janggi-palace-moral = Neither ever leaves the palace, so the soldier on c3 was safe.
lesson-janggi-diagonal-title = The palace's diagonals
lesson-janggi-diagonal = In either palace, a chariot may follow the diagonal lines too. Capture with yours.
lesson-janggi-diagonal-moral = A cannon may as well, by jumping the centre. A soldier may too, but only forwards.
lesson-janggi-formation-title = Choose a formation
lesson-janggi-formation = Before play, each side may swap horse (H) and elephant (E) on either wing. Choose the formation with both elephants outside, next to the chariots.
lesson-janggi-formation-moral = The letters read from your left to your right. Han chooses first, then Cho, and then Cho moves.
lesson-janggi-check-title = Check
lesson-janggi-check = The chariot attacks your general. That is check, and you must end it at once. Do so without moving the general.
lesson-janggi-check-moral = There are three ways out of check: capture the attacker, block its line, or move the general. Endless checking is forbidden, and loses.
lesson-janggi-pass-title = Pass
lesson-janggi-pass = When you are not in check, you may pass in place of a move. Play `pass`.
lesson-janggi-pass-moral = So nobody loses for want of a move. After two passes in a row, the game ends and points decide.
lesson-janggi-bikjang-title = Bikjang
lesson-janggi-bikjang = The generals face each other with nothing in between. That is bikjang: you must end it, or pass and let points decide. You are behind, so end it.
lesson-janggi-bikjang-moral = Step aside, or put a piece in between. A pass would have lost at once.
lesson-janggi-points-win-title = Win on points
lesson-janggi-points-win = A chariot is 13 points, a cannon 7, a horse 5, an elephant or a guard 3, and a soldier 2. Han gets 1½ more. It is bikjang again: count, and win at once.
lesson-janggi-points-win-moral = You had 15 to Han's 13½. Points also decide at the same position for the third time, or after 50 moves each with no capture.
lesson-janggi-win-title = Checkmate
lesson-janggi-win = A check with no way out is checkmate, and wins the game. Mate in one move.
lesson-janggi-win-moral = One chariot attacks the top rank, and the other guards the rank below. Han can't pass in check.

## Shogi

lesson-shogi-pawn-title = The pawn
lesson-shogi-pawn = You are Sente, and your pieces point up the board. The pawn on e4 steps one square straight ahead. It captures by landing on an enemy: do that.
lesson-shogi-pawn-moral = What you capture goes to your hand, beside the board. You will use it later.
lesson-shogi-lance-title = The lance
lesson-shogi-lance = The lance on a3 goes any distance straight ahead, but jumps over nothing. Capture with it.
lesson-shogi-lance-moral = It never goes sideways or back.
lesson-shogi-knight-title = The knight
lesson-shogi-knight = The knight on e4 jumps two squares forward and one across. Capture with it.
lesson-shogi-knight-moral = It is the only piece that jumps, and only to those two squares ahead. So g5 was out of reach.
lesson-shogi-silver-title = The silver
lesson-shogi-silver = The silver on e5 steps one square diagonally, or one straight ahead. Capture with it.
lesson-shogi-silver-moral = It can't go sideways or straight back, so the other two were safe.
lesson-shogi-gold-title = The gold
lesson-shogi-gold = The gold on e5 steps one square in any direction but diagonally backwards. Capture with it.
lesson-shogi-gold-moral = Remember this move: most pieces get it when they promote.
lesson-shogi-rook-bishop-title = Rook and bishop
lesson-shogi-rook-bishop = The rook on h2 goes any distance up, down or sideways, and the bishop on b2 diagonally. Capture a gold, on f6 or h6.
lesson-shogi-rook-bishop-moral = Neither jumps, so the rook could get no further than the pawn.
lesson-shogi-check-title = The king in check
lesson-shogi-check = The king on e1 steps one square in any direction. The rook attacks it: that is check, and you must end it at once. Step to a safe square.
lesson-shogi-check-moral = You may also capture the attacker, or block it. The same position for the fourth time is a draw, but whoever checked with every move loses.
lesson-shogi-promotion-title = Promotion
lesson-shogi-promotion = A piece that moves into, within or out of the far three ranks may promote. Promote your silver. If you type the move, end it with `+`.
lesson-shogi-promotion-moral = A promoted silver, knight, lance or pawn moves as a gold. Kings and golds never promote.
lesson-shogi-must-promote-title = No choice
lesson-shogi-must-promote = Promotion is a choice, unless the piece could never move again. Move your knight.
lesson-shogi-must-promote-moral = A knight must promote on the last two ranks, and a pawn or a lance on the last.
lesson-shogi-dragon-title = Dragon and horse
lesson-shogi-dragon = A promoted rook is a dragon (c4), and a promoted bishop is a horse (g4). Each keeps its move, and gains the king's step. Capture with either.
lesson-shogi-dragon-moral = The new step is only one square, so the dragon could not reach a6.
lesson-shogi-drop-title = Drop a piece
lesson-shogi-drop = In place of a move, you may drop a piece from your hand on an empty square. Block the check with your silver. A drop is written like `S@a1`.
lesson-shogi-drop-moral = A piece is always dropped unpromoted, and never where it could not move again.
lesson-shogi-two-pawns-title = One pawn to a file
lesson-shogi-two-pawns = You may not drop a pawn on a file, or column, that has an unpromoted pawn of yours. Drop yours so that it attacks a knight.
lesson-shogi-two-pawns-moral = The pawn on c3 ruled out c5. A promoted pawn, a tokin, would not have counted.
lesson-shogi-win-title = Checkmate
lesson-shogi-win = A check with no way out is checkmate, and wins the game. Mate in one move.
lesson-shogi-win-moral = The gold attacks every square that the king could step to, and your pawn guards the gold. A king that reaches the far ranks with a large army can win too: see impasse in `/rules shogi`.
lesson-shogi-drop-win-title = No mate by a pawn drop
lesson-shogi-drop-win = You may mate by dropping any piece but a pawn. You hold a pawn and a silver: mate in one move.
lesson-shogi-drop-win-moral = A pawn dropped on i8 would have been mate too, so it was forbidden. A pawn already on the board may give mate.
