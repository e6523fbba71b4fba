## Challenges

challenge-personal = { $guest }, { $host } challenges you to <b>{ $title }</b> (#{ $id }).
challenge-rematch = { $guest }, { $host } wants a rematch at <b>{ $title }</b> (#{ $id }).
challenge-open = { $host } wants to play <b>{ $title }</b> (#{ $id }). Anyone may accept.
challenge-terms =
    { $rated ->
        [yes] Rated
       *[no] Casual
    } · { $side ->
        [white] { $host } plays White
        [red] { $host } plays Red
        [cho] { $host } plays Cho
        [han] { $host } plays Han
        [sente] { $host } plays Sente
        [gote] { $host } plays Gote
        [black] { $host } plays Black
       *[none] random sides
    } · { $pace }{ $moves ->
        [0] { "" }
        [one] { " " }· continues after 1 move
       *[other] { " " }· continues after { $moves } moves
    }
challenge-how =
    { $platform ->
        [discord] { "" }
        [matrix] { $open ->
            [yes] To play, tap 👍 or reply “yes”.
           *[no] Tap 👍 or 👎, or reply “yes” or “no”.
        }
       *[other] { $open ->
            [yes] Answer with `/accept`.
           *[no] Answer with `/accept` or `/decline`.
        }
    }
challenge-closed =
    { $why ->
        [declined] { $guest } declined { $host }'s challenge to { $title } (#{ $id }).
        [expired] { $host }'s challenge to { $title } (#{ $id }) has expired.
       *[cancelled] { $host } withdrew the challenge to { $title } (#{ $id }).
    }

## Turns

side-name =
    { $side ->
        [white] White
        [red] Red
        [cho] Cho
        [han] Han
        [sente] Sente
        [gote] Gote
       *[black] Black
    }
heading =
    <b>{ $title } #{ $id }</b> · { $white_side ->
        [red] 🔴
        [cho] 🔵
        [sente] ☗
       *[white] ⚪
    } { $white } vs { $black_side ->
        [han] 🔴
        [gote] ☖
       *[black] ⚫
    } { $black }
started =
    { $rated ->
        [yes] { $global ->
            [yes] A rated game begins. It counts for the global leaderboard: `/leaderboard scope:global`.
           *[no] A rated game begins.
        }
       *[no] A casual game begins.
    }
resumed = The game goes on here.
played = { $player } played `{ $notation }`.
passed = { $player } has no legal move, and passes.
captured = Captured: { $squares }.
decayed =
    { $count ->
        [one] The atom on { $squares } decayed.
       *[other] The atoms on { $squares } decayed.
    }
scored =
    The stack of 8 on { $squares } scored for { side-name }.
your-move =
    { $player }, your move as { side-name }.
to-move =
    { $player } is to move as { side-name }.
how-to-move =
    { $platform ->
        [discord] Tap a piece below, then the square it goes to.
        [matrix] Reply with a piece's square, such as `{ $square }`, to see its moves. Or reply with a move, such as `{ $example }`.
       *[other] Play one such as `/move { $example }`, or see them all with `/moves`.
    }
how-to-drop =
    { $platform ->
        [discord] Tap a column below, then a square in it.
        [matrix] Reply with a square, such as `{ $example }`.
       *[other] Play one such as `/move { $example }`, or see them all with `/moves`.
    }
how-to-choose =
    { $platform ->
        [discord] Tap a move below to try it, then confirm it.
        [matrix] { "" }
       *[other] Play one such as `/move { $example }`, or see them all with `/moves`.
    }
game-is-over = { $players }, your game is over.
computer-name = Sixtyfour (level { $level })
unnamed-player = { side-name }
confirm-resigning = Do you want to resign? You would lose this game.
confirm-draw = Do you want a draw? The game ends if both players agree.
draw-stands = A draw is on offer: `/draw` accepts it.
offered =
    { $offer ->
        [takeback] { $opponent }, { $player } asks to take their last move back.
       *[draw] { $opponent }, { $player } offers a draw.
    } { offered-how }
offered-how =
    { $platform ->
        [discord] If you move, that counts as no.
        [matrix] Tap 👍 or 👎, or reply “yes” or “no”. If you move, that counts as no.
       *[other] Answer with `/accept` or `/decline`. If you move, that counts as no.
    }
offer-declined =
    { $player } declined the { $offer ->
        [takeback] takeback
       *[draw] draw
    }.
taken-back =
    { $count ->
        [one] The last move was
       *[other] The last { $count } moves were
    } taken back.

## Endings

end-no-move = <b>{ $winner } wins</b>: { $loser } has no legal move.
end-no-pieces = <b>{ $winner } wins</b>: { $loser } has no piece left.
end-stacks = <b>{ $winner } wins</b> by scoring the most stacks.
end-exit = <b>{ $winner } wins</b> by taking a piece past the far edge.
end-resignation = <b>{ $winner } wins</b>: { $loser } resigned.
end-repetition = <b>Draw</b>: the same position has come up for the third time.
end-no-decay = <b>Draw</b>: 100 moves in a row have passed without an atom leaving the board.
end-too-long = <b>Draw</b>: the game has reached 1,000 moves, counting both sides.
end-agreement = <b>Draw</b> by agreement.
end-called-off = The game was <b>called off</b> before both sides had moved. It does not count.
end-timeout = <b>{ $winner } wins</b>: { $loser } ran out of time.
end-timeout-draw = <b>Draw</b>: { $late } ran out of time, but the other side has nothing to win with.
end-no-show = The game is <b>cancelled</b>: { $late } did not make a first move in time. It does not count.
end-forfeit =
    { $verdict ->
        [cancelled] <b>Both players lose</b> by forfeit.
       *[other] <b>{ $winner } wins</b> by forfeit: { $loser } did not play.
    } The game is not rated.
end-stranded = The game is <b>closed</b>: for 14 days I could not show it to those who play it. It does not count.
end-no-votes = Nobody has voted for a week, so the game is <b>closed</b>. `/vote start { $kind }` begins another.
end-idle = The game is <b>closed</b> after 90 days without a move. It does not count.
end-moderator =
    A moderator ended the game. { $verdict ->
        [cancelled] It <b>does not count</b>.
        [draw] It is a <b>draw</b>.
       *[other] <b>{ $winner } wins</b>.
    }
end-imported =
    { $verdict ->
        [cancelled] The game was not finished.
        [draw] The game was <b>drawn</b>.
       *[other] <b>{ $winner } won</b>.
    }

## Choosing a move

pick-piece = Choose a piece. The ones that can move are framed.
pick-move = Where should { $square } go?
pick-square = Choose one of the marked squares.
pick-file = Choose a column. The marked squares are the ones you can use.
pick-any = Choose a move.
pick-confirm =
    { $vote ->
        [yes] Vote for
       *[no] Play
    } `{ $notation }`? The board would look like this.{ $platform ->
        [matrix] { " " }Tap 👍 or reply “yes” to play it.
       *[other] { "" }
    }
pick-range = { $first } … { $last }
reply-with-mark =
    { $letters ->
        [yes] Reply with a letter to play:
       *[no] Reply with a number to play:
    }
numbered-choice = <b>{ $mark }</b> → { $choice }
moves =
    { $player } has { $count ->
        [one] one move
       *[other] { $count } moves
    }{ $square ->
        [none] :
       *[other] { " " }for { $square }:
    }
moves-of-one =
    { $platform ->
        [discord] Tap a piece to see where it can go.
        [matrix] Reply with a square, such as `{ $square }`, to see where that piece can go.
       *[other] `/moves { $square }` marks where that piece can go.
    }
action-drop = drop
action-step = move
action-remove = remove
action-merge = makes a stack of { $height }
action-stack = stack
action-capture = capture
action-deploy = deploy
action-exit = leave the board
action-pass = pass

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-rules = Rules
button-move = Move
button-back = Back
button-confirm = Confirm
button-rematch = Rematch
button-previous = Previous
button-next = Next
button-hint = Hint
button-play-it = Play it
button-replay = Replay
button-review = Review
button-step = Move by move
button-retry = Retry
button-puzzle = A puzzle
button-solve = Solve
button-show = Show the answer
button-another = Another
button-practice = Play the computer
button-forget = Erase me
button-file = Column { $file }
button-refresh = Refresh
button-takeback = Take back
button-draw = Draw
button-resign = Resign
button-do-draw = Yes, a draw
button-do-resign = Yes, resign
button-board = Show the board
button-games = My games
button-help = Help
button-learn = Learn
button-challenge = Play someone
button-catalogue = Games and rules
button-commands = All commands
button-leaderboard = Leaderboard
button-accept-named = Accept { $name }
button-cancel-named = Withdraw { $name }
button-everyone = Everyone's games
button-history = Finished games
button-replay-of = Replay #{ $id }
button-review-of = Review #{ $id }
button-join = Join
button-climb = Challenge up
button-ladder = Ladder
button-tally = Votes so far

## Pictures

tally-in-hand = { $count } in hand
tally-on-board = { $count } left
tally-score = { $won } of { $needed }
picture-alt =
    { $title } board, { side-name } to move. Position, from the top rank down: { $position }
banner-to-move = { side-name } to move
banner-last-move = Last: { $notation }
banner-preview = Preview: not played yet
banner-wins = { side-name } wins
banner-draw = Draw
banner-no-result = No result
banner-cause =
    { $cause ->
        [no-move] no move left
        [no-pieces] no pieces left
        [stacks] most stacks
        [exit] past the far edge
        [checkmate] checkmate
        [stalemate] stalemate
        [dead-position] too little to mate
        [fifty-moves] fifty-move rule
        [only-kings] only kings moved
        [long-endgame] endgame too long
        [repetition] repetition
        [no-decay] nothing decayed
        [too-long] 1,000 moves
        [seventy-moves] seventy-move rule
        [no-capture] fifty-move rule
        [counted-out] the count ran out
        [perpetual-check] perpetual check
        [perpetual-chase] perpetual chase
        [bikjang] points, at bikjang
        [two-passes] points, at two passes
        [points-at-repetition] points, at repetition
        [points-at-limit] points, at the limit
        [sennichite] repetition
        [impasse] impasse
        [resignation] resignation
        [agreement] agreed
        [called-off] called off
        [timeout] on time
        [timeout-draw] time ran out
        [no-show] no first move
        [forfeit] forfeit
        [stranded] out of reach
        [no-votes] no votes
        [idle] abandoned
        [moderator] by a moderator
       *[imported] imported
    }

## Receipts

done-challenged = Challenge #{ $id } is sent.
done-accepted = Game #{ $id } has begun.
done-declined = You said no, and your opponent in #{ $id } has been told.
done-cancelled = You cancelled #{ $id }.
done-moved = You played `{ $notation }` in game #{ $id }.
done-resigned = You resigned game #{ $id }.
done-offered = Your offer in game #{ $id } is sent.
done-agreed = You accepted the offer in game #{ $id }.
done-computer-agreed = The computer agrees, in game #{ $id }.
done-sent-privately = I am sending it in a direct message. If we have no direct room yet, accept my invitation to one.
done-taken-up = Game #{ $id } goes on here.
done-forgotten = Your data is erased. Your opponents keep their games, with “Anonymous” in place of your name.
done-voided = Game #{ $id } is void.
done-ended = You ended game #{ $id }.
done-barred = { $person } is barred from new games and from the leaderboards here.
done-unbarred = { $person } may play here.
done-rebuilding = I am rebuilding the ratings, and will say here when that is done.
done-rebuilt =
    The ratings were rebuilt from { $games ->
        [one] 1 game
       *[other] { $games } games
    }.

## Lists

games = <b>Your games</b>
games-none = You have no games or challenges. Start one with `/challenge`.
listing =
    • <b>{ $title } #{ $id }</b> · { $state ->
        [your-turn] <b>your move</b> against { $others }
        [lost] its channel is gone: `/board { $id }` moves it here
        [their-turn] waiting for { $others }
        [invited] { $others } <b>challenges you</b>
        [inviting] your invitation, with the code `{ $code }`
        [seeking] your seek
        [open] open challenge from { $others }
        [sent] { $count ->
            [0] your open challenge
           *[other] your challenge to { $others }
        }
       *[watching] { $others }
    } · { $link }
listing-more = And these: { $ids }
games-of =
    { $count ->
        [0] { $player } has no running game in this channel.
       *[other] <b>{ $player }'s games here</b>
    }
games-of-all =
    { $count ->
        [0] No game is running in this channel.
       *[other] <b>Games here</b>
    }
watch-how =
    { $platform ->
        [discord] Tap one to see its board.
       *[other] `/board { $id }` shows one.
    }
history-of = <b>{ $player }'s finished games</b>
history-of-all = <b>Finished games here</b>
history-row =
    • <b>{ $title } #{ $id }</b> · { $white } <b>{ $score }</b> { $black } · { $voided ->
        [yes] voided
       *[no] { banner-cause }
    } · { $date }
history-how =
    { $platform ->
        [discord] { "" }
       *[other] `/replay { $id }` shows one again, and `/review { $id }` finds where it turned.{ $more ->
            [yes] { " " }Add `page:{ $page }` for older ones.
           *[no] { "" }
        }
    }
history-empty = There are none yet.
page-of = page { $page } of { $pages }
next-page = `/{ $command } page:{ $page }` shows more.
exported = Here is { $title } #{ $id }.
games-elsewhere = You have { $count } more in other rooms. Ask me in a direct message to see all.
exported-all = Here is all that I keep about you.
exported-part = Here is what I keep about you. Not all your games fit in one file: `/export all from:{ $id }` gives the next ones.
no-picture = I can't send pictures here just now, so this is the board in letters:
no-file = I could not send the file that goes with this: it is too large, or uploads are limited here.
import-garbled = Some letters did not fit the encoding, so names may be wrong, and a result with ½ may be missing. To mend them, import the file again with its `encoding`, as in `encoding:windows-1250`.
import-list =
    { $found ->
        [yes] That is game { $number } of { $count } in the file:
       *[no] Its games:
    }
import-list-row = <b>{ $number }</b> { $entry }
import-list-how =
    Pick one by its number, as in `/import number:2`.{ $more ->
        [yes] { " " }Choose `all` for the whole list.
       *[no] { "" }
    }
import-kind-row = { $title }: `/import game:{ $kind }`
import-contents = Here are the file's games. Pick one by its number, as in `/import number:2`.
button-all-games = All games
imported =
    Imported as #{ $id }, for viewing only. To play on from here, import it again with an `opponent`, or with a `level` for the computer.{ $more ->
        [yes] { " " }Only the first game of the text was read.
       *[no] { "" }
    }
