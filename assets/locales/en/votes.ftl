command-vote = Play the computer together, by voting on each move
command-vote-start = Start a game of this channel against the computer
command-vote-move = Vote for a move, or change your vote
command-vote-show = See the board with the votes so far
command-vote-stop = Stop this channel's vote game
option-vote-start-pace = Time for each vote, from 10m to 14d; the default is one day

crowd-name = The channel
started-vote = A vote game begins: all of you against the computer.
vote-call =
    <b>Vote</b> for the next move as { side-name }. { $platform ->
        [discord] Tap it below, or use `/vote move`.
        [matrix] Reply with a move, or with a piece's square to see its moves.
       *[other] Use `/vote move`, and `/moves` to see them all.
    }
vote-rules = Everyone has one vote, and may change it. The move with the most votes is played; in a tie, the one with the oldest vote.
vote-deadline = The vote closes at { $time }, or stays open if nobody has voted by then.
voted = Your vote is for `{ $notation }`. You can change it until the vote closes.
vote-count = `{ $notation }` <b>{ $count }</b>
vote-tally =
    Votes: { $moves }{ $others ->
        [0] .
        [one] , and 1 other move.
       *[other] , and { $others } other moves.
    }{ $tied ->
        [yes] { " " }The first has the oldest vote, and so leads.
       *[no] { "" }
    }

refusal-vote-no-game = This channel has no vote game. Start one, as in `/vote start byte`.
refusal-vote-already-running = This channel is already playing game #{ $id }. `/vote show` shows it.
refusal-vote-only-moves = Game #{ $id } is the whole channel's, so all that you can do in it is vote for a move.
refusal-vote-may-not-stop = Only a moderator can stop a vote game, or whoever started it until both sides have moved.
