## Time

days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
pace = { $length } a move
pace-none = untimed
deadline = Move by { $time }.
clock-on-vacation = The clock is stopped: { $player } is on vacation.
clock-awaits = The clocks wait until { $player } has used a command here.
clock-unseen = I could not post this turn in its channel, so the clock starts only once { $player } has been shown the board.
reminder =
    { $player }, it is still your move in { $place }. Play by { $time }, or { $loses ->
        [yes] you lose on time
       *[no] the game is closed
    }.
stranded = I can no longer post where this game was played, so its clocks wait. `/board { $id }` in another channel takes it up there.
awaits-invitation = A room where we play was upgraded, and I can't join the new one. Invite me to { $room }, and the games go on there. Their clocks wait until then.
vacation-on = You are on vacation, and your clocks are stopped until { $time }. `/vacation end` starts them sooner.
vacation-off = You are not on vacation, and your clocks run.
vacation-left =
    { $count ->
        [one] 1 day is
       *[other] { $count } days are
    } left this year.
away = { $opponents }, { $player } is on vacation until { $time }, so their clocks are stopped.
back = { $player } is back from vacation, and their clocks run again.
conditions =
    { $count ->
        [0] You have no conditional moves. While you wait for a move, `/if` with that move and your answer adds one.
       *[other] Your conditional moves, which only you can see (`/if clear` removes them):
    }
condition = if `{ $theirs }` then `{ $mine }`
conditions-here = Give your conditional moves here, where nobody else sees them: `/if c3-d4 then e5-f6`.

## Ratings

ratings = Ratings: { $changes }
rating-change = { $player } { $rating } ({ $change })
not-counted = Ratings stay as they are: between two players, only 3 games a day count, and none while one leads by 5.
voided = A moderator voided this game. The ratings are as if it had not been played.
record = { $wins } won, { $draws } drawn, { $losses } lost
leaderboard = <b>{ $what } leaderboard</b> · { $period }
leaderboard-overall = Overall
leaderboard-period =
    { $monthly ->
        [yes] This month
       *[no] All time
    }{ $pages ->
        [one] { "" }
       *[other] { " " }· page { $page } of { $pages }
    }
leaderboard-row = #{ $rank } { $player } <b>{ $rating }</b> · { $record }
leaderboard-empty = Nobody is on this leaderboard yet. Finish a rated game to be the first.
provisional = A rating with ? is provisional, and ranks below the established ones.
profile =
    { $count ->
        [0] <b>{ $player }</b> has finished no rated game here.
       *[other] <b>{ $player }</b>
    }
profile-row = { $title }: <b>{ $rating }</b> (#{ $rank }) · { $record }
streak =
    Streak: { $count } { $halves ->
        [2] won
        [0] lost
       *[1] drawn
    }
head-to-head = Against { $rival }: { $record }
history-alt = { $title } rating over time, from { $first } to { $last }.

## Settings

setting = • `{ $option }` { $value }
setting-puzzle = { $place }, at 09:00 in `{ $zone }`
settings-own = <b>Your settings</b>
settings-community =
    { $platform ->
        [matrix] <b>This room's settings</b>
       *[other] <b>This server's settings</b>
    }
settings-how = Change one as in `/settings quiet:22-8`. `/help settings` explains each.
confirm-forgetting =
    This erases your name, id and settings everywhere, for good. Your running games are resigned, your ratings are gone, and for 7 days new games of yours are unrated. Your opponents keep their games, without your name.
    `/export all` saves your data first. To go ahead: `/forget-me confirm:yes`.
