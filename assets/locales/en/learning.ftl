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
level-rating = At level { $level } my own engine is roughly { $rating } on Stockfish's `UCI_Elo` scale, which is neither FIDE's nor Lichess's.
review =
    { $count ->
        [0] { $own ->
            [yes] I found no real mistake of yours in this game.
           *[no] I found no real mistake in this game.
        }
       *[other] { $own ->
            [yes] These moves cost you most.
           *[no] These are the turning points.
        }
    }
review-entry = <b>{ $number }.</b> { $mistake }
review-arrows = The move played is in dotted red, and the better one in blue.
review-how =
    { $platform ->
        [discord] { $count ->
            [0] { "" }
           *[other] Tap a number to see it large and try it again.
        }
       *[other] { $count ->
            [0] { "" }
           *[other] `/review { $id } point:1` enlarges the first, to try it again.{ " " }
        }`/review { $id } step:1` goes through the game.
    }
review-again =
    { $platform ->
        [discord] { "" }
       *[other] `/review { $id }` goes back to the review.
    }
review-move = Move { $move_number }:
review-chances =
    { side-name }'s chances { $before ->
        [none] are
       *[other] go from { $before }% to
    } { $chances }%.
review-step-how =
    { $platform ->
        [discord] { "" }
        [matrix] Reply `n` for the next move, or `b` to go back.{ $retry ->
            [yes] { " " }Reply `r` to try this one again.
           *[no] { "" }
        }
       *[other] { $retry ->
            [yes] `/review { $id } retry:{ $number }` lets you try it again.{ " " }
           *[no] { "" }
        }{ $next ->
            [none] { "" }
           *[other] `/review { $id } step:{ $next }` shows the next move.
        }
    }
review-title = Who stood better
review-players = { $white } vs { $black }
review-even = even
review-caption = { $number }. { $better }, not { $played }
move-number = move { $number }
turning-point =
    Move { $move_number }: { $own ->
        [yes] you played `{ $played }`, and your
       *[no] { $player } played `{ $played }`, and their
    } chances fell from { $before }% to { $after }%.
better-was =
    Better was `{ $better }`{ $moves ->
        [none] .
        [1] , which wins at once.
       *[other] , which wins in { $moves } moves.
    }
harm-ends =
    { $loses ->
        [yes] That loses on the spot.
       *[no] That ends the game in a draw.
    }
harm-loses =
    That allows `{ $reply }`, which { $now ->
        [yes] wins at once.
       *[no] { $moves ->
            [1] leaves only losing moves.
           *[other] wins in { $moves } moves.
        }
    }
harm-capture =
    That allows `{ $reply }`, which { $family ->
        [atoms] brings decay on { $squares }.
       *[other] wins material by taking on { $squares }.
    }
harm-material =
    That allows `{ $reply }`, which { $family ->
        [atoms] soon costs an atom.
        [byte] leads to a stack for the opponent.
       *[other] goes on to win material.
    }
harm-balance =
    { $stands ->
        [winning] That allows `{ $reply }`, and { side-name } is winning.
        [better] That allows `{ $reply }`, and { side-name } has the better game.
        [ahead] After `{ $reply }`, { side-name } is still ahead, but has more work to do.
       *[level] After `{ $reply }`, the game is about even.
    }
refusal-hint-only-in-practice = Hints are only for games against the computer. Start one with `/practice`.
refusal-live-position = That position is in a game that people are playing now, so I give no help with it until they finish.
computer-waits = People are playing this position now, so I won't move until their game ends. You can wait, `/takeback` or `/resign`.
refusal-nothing-to-review = Game #{ $id } is too short to review.

## Lessons and puzzles

rules-learn =
    { $platform ->
        [discord] { "" }
       *[other] `/learn { $kind }` teaches this move by move.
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
    } { $number }</b> · rated { $rating }
retry-heading = <b>Try again: { $title } #{ $id }</b>
puzzle-task =
    { side-name } moves, and wins in { $moves } moves against any defence. Only one first move does it.
puzzle-daily-how =
    { $platform ->
        [discord] { "" }
       *[other] Reply with your move, or open it with `/puzzle { $kind } number:{ $number }`.
    }
puzzle-best-move = Find the best move for { side-name }.
puzzle-goes-on =
    <b>Right so far</b>: `{ $own }` is answered with `{ $reply }`. { $left ->
        [none] Find the next move.
        [1] Now win in one move.
       *[other] Now win in { $left } moves.
    }
puzzle-missed = `{ $notation }` is <b>not the move</b>.
puzzle-try-again =
    { $platform ->
        [discord] Try again below.
        [console] Try again, or type `answer` to see the answer.
       *[other] Reply to try again, or say `/answer`.
    }
puzzle-sequel = It could go on { $line }.
puzzle-standing = Your puzzle rating: { $rating } ({ $change }). Streak: { $streak } (best { $best }).
puzzle-themes = Themes: { $themes }.
puzzle-credit =
    From Lichess's open database{ $id ->
        [none] .
       *[other] : lichess.org/training/{ $id }
    }
daily-solved =
    Today's { $title } puzzle has been solved by { $solvers }{ $earlier ->
        [0] .
       *[other] , and by { $earlier } before them.
    }
profile-puzzles = { $title } puzzles: { $rating } · { $solved } of { $tried } solved · streak { $streak }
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
refusal-no-lichess-puzzles = Lichess's puzzles, with their themes, have not been imported here. Whoever runs me can add them with `sixtyfour puzzles import`. `/puzzle chess` gives one of my own.
refusal-only-chess-puzzles = Only chess puzzles have a theme or a Lichess id.
refusal-no-such-puzzle = I have no Lichess puzzle “{ $typed }”. An id looks like `00sHx`, and its capitals matter.
refusal-no-such-theme =
    I have no puzzle with the theme “{ $typed }”. { $nearest ->
        [none] Try one such as `fork`, `pin`, `mateIn2` or `endgame`.
       *[other] Did you mean `{ $nearest }`?
    }
refusal-no-exercise = You have no lesson or puzzle open. Start one with `/learn` or `/puzzle`.
refusal-game-or-exercise = Is that move for your lesson or puzzle? Then use `/answer`. If it is for game #{ $id }, add `id:{ $id }`.
