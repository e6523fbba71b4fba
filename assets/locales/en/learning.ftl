## The computer

thinking = { $player } is thinking…
hint =
    I would play `{ $notation }`.{ $platform ->
        [matrix] { " " }Tap 👍 or reply “yes” to play it.
       *[other] { "" }
    }
look-back =
    { $platform ->
        [discord] { "" }
       *[other] { $again ->
            [yes] `/rematch` plays again.
           *[no] { "" }
        }{ $played ->
            [yes] { " " }`/replay { $id }` shows the game, and `/review { $id }` finds where it turned.
           *[no] { "" }
        }
    }
replay =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }, counting both sides.
review =
    { $count ->
        [0] I found no real mistake in this game.
       *[other] These are the turning points. Each picture shows the better move, and `/review { $id } point:1` enlarges the first.
    }
review-title = Who stood better
review-players = { $white } vs { $black }
review-even = even
review-caption = { $number }. Better: { $notation }
move-number = move { $number }
turning-point = <b>{ $number }.</b> Move { $move_number }: { $player } played `{ $played }`, and their chances fell from { $before }% to { $after }%. Better was `{ $better }`.
refusal-hint-only-in-practice = Hints are only for games against the computer. Start one with `/practice`.
refusal-live-position = That position is in a game that people are playing now, so I give no help with it until they finish.
computer-waits = People are playing this position now, so I won't move until their game ends. You can wait, `/takeback` or `/resign`.
refusal-nothing-to-review = Game #{ $id } is too short to review.

## Lessons and puzzles

rules-learn =
    { $platform ->
        [discord] { "" }
       *[other] `/learn { $family }` teaches this move by move.
    }
lesson = <b>{ $title }, step { $number } of { $count }</b>
lesson-next =
    { $platform ->
        [discord] { "" }
       *[other] Say `/learn` for the next step.
    }
lesson-last = That is all of { $title }. Now try `/practice { $kind } 1`.
puzzle =
    <b>{ $daily ->
        [yes] Today's puzzle: { $title }
       *[no] { $title } puzzle
    } { $number }</b>
puzzle-task =
    { side-name } moves, and wins in { $moves } moves against any defence. Only one first move does it.
puzzle-daily-how =
    { $platform ->
        [discord] { "" }
       *[other] Reply with your move, or open it with `/puzzle { $kind } { $number }`.
    }
puzzle-sequel = It could go on { $line }.
puzzle-next =
    { $platform ->
        [discord] { "" }
       *[other] `/puzzle` gives another.
    }
exercise-how =
    { $platform ->
        [discord] Choose below, or use `/answer`.
        [console] Type your move, or `answer` to see the answer.
       *[other] { $chosen ->
            [yes] { "" }
           *[no] Reply with your move, or with a piece's square to see its moves. To give up, say `/answer`.
        }
    }
exercise-missed = `{ $notation }` is legal, but it is not the one. Try again.
exercise-done =
    { $solved ->
        [yes] <b>Yes</b>, `{ $notation }`.
       *[no] The answer is `{ $notation }`.
    }
refusal-no-lessons = { $title } has no lessons or puzzles, but `/rules { $kind }` explains it. There are lessons and puzzles for { $known }.
refusal-no-exercise = You have no lesson or puzzle open. Start one with `/learn` or `/puzzle`.
refusal-game-or-exercise = Is that move for your lesson or puzzle? Then use `/answer`. If it is for game #{ $id }, add `id:{ $id }`.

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
