command-ladder = Climb this server's ladders
command-ladder-show = See a ladder
command-ladder-join = Join a ladder at the bottom
command-ladder-leave = Give up your place on a ladder
command-ladder-challenge = Play someone a few places up, for their place
option-ladder-challenge-player = Whom you challenge; leave out to have one picked

ladder = <b>{ $title } ladder</b>
ladder-motto = Win, and take their place
ladder-row = #{ $rank } { $player }
ladder-games =
    { $count ->
        [one] in 1 game
       *[other] in { $count } games
    }
ladder-how =
    { $joined ->
        [yes] `/ladder challenge { $kind }` starts a game against someone up to { $reach } places above you.
       *[no] `/ladder join { $kind }` puts you at the bottom. From there you can challenge up to { $reach } places above.
    } A win takes their place. Whoever runs out of time drops off.
ladders =
    { $count ->
        [0] Nobody is on a ladder here yet.
       *[other] <b>Ladders</b>
    }
ladder-summary =
    • <b>{ $title }</b> · { $count ->
        [one] 1 player
       *[other] { $count } players
    }, led by { $leader }
ladders-how = Each game has a ladder. Join one at the bottom, as in `/ladder join byte`, and win your way up.
ladder-joined =
    { $player } joins the <b>{ $title }</b> ladder at #{ $rank }.{ $platform ->
        [discord] { "" }
       *[other] { " " }`/ladder join { $kind }` lets you in too, and `/ladder challenge { $kind }` starts a game.
    }
ladder-climbed = { $player } climbs to <b>#{ $rank }</b> on the { $title } ladder.
ladder-dropped = { $player } ran out of time, and drops off the { $title } ladder. `/ladder join { $kind }` starts again from the bottom.
started-on-ladder = It is { $challenger }'s challenge on the ladder. { $waiting }, you move second.
done-on-ladder = You are #{ $rank } on the { $kind } ladder. When you are challenged, your board comes here.
done-off-ladder = You have left the { $kind } ladder. Your running games go on.

refusal-ladder-full = This ladder has { $limit } players, which is the limit.
refusal-ladder-not-on = You are not on that ladder. `/ladder join { $game }` puts you at its bottom.
refusal-ladder-opponent-not-on = { $person } is not on that ladder.
refusal-ladder-at-top = You are at the top, so there is nobody to challenge. Wait for the others to come.
refusal-ladder-out-of-reach = You can challenge only the { $reach } players just above you, and { $person } is not among them.
refusal-ladder-too-many-out = You have { $limit } challenges out on that ladder, which is the limit. One must end first.
refusal-ladder-already-playing = You are already playing { $person } on that ladder, in game #{ $id }.
refusal-ladder-besieged = { $person } is defending in { $limit } games, which is the limit.
refusal-ladder-too-often = You have challenged { $person } { $limit } times in the last day, which is the limit.
refusal-ladder-on-vacation = { $person } is on vacation.
refusal-ladder-nobody-free = Everyone within your reach is busy, is on vacation or has had enough challenges from you for now.
