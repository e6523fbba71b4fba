## Commands

command-tournament = Hold a tournament, or play in one
command-tournament-create = Open a tournament in this channel
command-tournament-join = Enter a tournament
command-tournament-leave = Leave a tournament; once it has started, you give up your games
command-tournament-start = Start your tournament now
command-tournament-standings = See who has entered, or who is ahead
command-tournament-cancel = Call your tournament off
command-tournament-export = Save all of a tournament's games
command-tournament-list = List the tournaments here
command-tournament-add = Enter someone in your tournament
command-tournament-remove = Take someone out of your tournament
option-format = round-robin (the default), swiss or knockout
option-tournament-create-pace = Time for each move, from 10m to 14d
option-rounds = For a Swiss: how many rounds, up to 15
option-starts = Such as 2d, friday 18:00 or 2027-01-05 18:00; leave out to start it yourself
option-repeat = Whether another follows: weekly or monthly
option-name = What it is called
option-tournament-id = The tournament's number, if there are several here
option-tournament-join-id = { option-tournament-id }
option-tournament-leave-id = { option-tournament-id }
option-tournament-start-id = { option-tournament-id }
option-tournament-standings-id = { option-tournament-id }
option-tournament-cancel-id = { option-tournament-id }
option-tournament-export-id = { option-tournament-id }
option-tournament-add-id = { option-tournament-id }
option-tournament-remove-id = { option-tournament-id }
option-tournament-export-what = The games, or a Swiss's report as TRF
option-tournament-add-player = Whom to enter
option-tournament-remove-player = Whom to take out
option-tournaments = Moderators: who may create tournaments: anyone or managers
choice-round-robin = round robin
choice-swiss = Swiss
choice-knockout = knockout
choice-weekly = every week
choice-monthly = every month
choice-never = just once
choice-games = the games
choice-trf = TRF
choice-managers = moderators

button-tournaments = Tournaments
button-entrants = Who is in
button-tournament =
    { $button ->
        [join] Join
        [leave] Leave
        [confirm-leaving] Yes, leave
        [start] Start now
        [export] All games
        [trf] Report (TRF)
        [cancel] Cancel
       *[standings] Standings
    }

## Before the start

tournament-kind =
    { $title } { $format ->
        [swiss] { choice-swiss }
        [knockout] { choice-knockout }
       *[round-robin] { choice-round-robin }
    }
tournament-title = <b>{ $name }</b> (tournament #{ $id })
tournament-state =
    { $state ->
        [open] open for entries
        [running] under way
        [cancelled] cancelled
       *[over] finished
    }
tournament-opened = { $creator } invites you all to { $tournament }.
tournament-format =
    { $format ->
        [swiss] In each round you play one game, against someone with about your points. Nobody is knocked out.
        [knockout] Lose, and you are out. A draw is replayed with the sides swapped; after a second draw, the higher seed goes through.
       *[round-robin] You play everyone once, with all your games at the same time. More than 10 players are split into groups by rating.
    } Games are rated. If you miss your first move in one, you lose it and are withdrawn.
tournament-repeats =
    { $repeat ->
        [monthly] { choice-monthly }
       *[weekly] { choice-weekly }
    }
tournament-starts-at = It starts at { $time }.
tournament-starts-by-hand = It begins when { $creator } starts it.
tournament-how =
    { $platform ->
        [discord] { "" }
        [matrix] Tap 👍 or reply “yes” to join, and 👎 to leave. `/tournament start { $id }` starts it.
       *[other] `/tournament join { $id }` enters you, and `/tournament start { $id }` starts it.
    }
tournament-added = { $player }, you have been entered in { $tournament }. If you would rather not play: `/tournament leave { $id }`.
entrants =
    { $count ->
        [0] nobody yet
        [one] 1 player
       *[other] { $count } players
    }
rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
tournaments =
    { $count ->
        [0] There is no tournament in this channel.
       *[other] <b>Tournaments</b>
    }
tournament-listing = • #{ $id } <b>{ $name }</b>
with-you = you are one
tournaments-how =
    { $count ->
        [0] Open one, as in `/tournament create byte`.
       *[other] `/tournament join` enters one, `/tournament standings` shows one, and `/tournament create` opens another.
    }

## Rounds

round-of = round { $round } of { $rounds }
section =
    { $group ->
        [yes] group
       *[no] part
    } { $letter }
pair = ⚪ { $white } – ⚫ { $black }
and-more = …and { $count } more.
bye = { $player }, you have the bye: a point without a game.
round-begins =
    { $count ->
        [one] The game begins
       *[other] { $count } games begin
    } now.{ $platform ->
        [discord] { "" }
       *[other] { " " }`/tournament standings { $id }` shows how things stand.
    }
started-in-tournament = It is part of tournament #{ $id }. { $waiting }, you move second.
tournament-withdrawn =
    { $how ->
        [no-show] { $player } did not make a first move, and is withdrawn from { $tournament }.
        [removed] { $player } has been removed from { $tournament }.
       *[left] { $player } has left { $tournament }.
    }
tournament-confirm-leaving = { $tournament } has started. If you leave, you lose all your unfinished games in it, and can't come back. Do you want to?
tournament-stranded = I can no longer post in the channel of { $tournament }. Use `/tournament start { $id }` in another channel of that server to go on there. Otherwise it is cancelled in 14 days.
tournament-cancelled =
    { $tournament } is cancelled{ $why ->
        [too-few] : fewer than two had entered.
        [never-started] : nobody started it in 30 days.
        [place-lost] : I can no longer post in its channel.
       *[by-organiser] .
    }{ $started ->
        [yes] { " " }Games in which both sides have moved go on by themselves.
       *[no] { "" }
    }

## Standings

tournament-won =
    { $count ->
        [0] It has ended without a winner.
        [one] 🏆 { $winners } wins!
       *[other] 🏆 The winners: { $winners }!
    }
tournament-ended-early = It ended early, since no more rounds could be paired.
points-heading = Pts
tie-break-heading =
    { $format ->
        [swiss] BH
       *[round-robin] SB
    }
standings-row =
    #{ $place } { $name } <b>{ $points }</b> · { $tie_break } · { $results }{ $withdrawn ->
        [yes] { " " }· withdrawn
       *[no] { "" }
    }
standings-key =
    `?` is being played; `+` and `−` were not played. { $format ->
        [swiss] Ties break by Buchholz (BH): the points of one's opponents.
       *[round-robin] Ties break by Sonneborn–Berger (SB): the points of those one beat, and half of those one drew with.
    }
knockout-round =
    { $players ->
        [2] Final
        [4] Semi-finals
        [8] Quarter-finals
       *[other] Round of { $players }
    }
knockout-slot =
    { $won ->
        [yes] <b>{ $name }</b> ✓
       *[no] { $name }
    }
knockout-bye = bye
titles =
    🏆 Won { $count ->
        [one] { $latest }
       *[other] { $count } tournaments, lately { $latest }
    }
tournament-exported =
    { $count ->
        [0] { $tournament } has no game yet.
        [one] Here is the game of { $tournament }.
       *[other] Here are the { $count } games of { $tournament }.
    }
tournament-report = Here is { $tournament } as a FIDE report (TRF), with the rounds that are over.

## Receipts and refusals

done-created = Tournament #{ $tournament } is open. To play in it yourself, join it.
done-entered = { $person } is in tournament #{ $tournament }, which has { entrants }.
done-withdrew = { $person } is out of tournament #{ $tournament }.
done-begun = Tournament #{ $tournament } is under way.
done-scrapped = You cancelled tournament #{ $tournament }.

refusal-tournament-none-here = There is no tournament in this channel. Open one, as in `/tournament create byte`.
refusal-tournament-no-such = There is no tournament #{ $id } in this channel. `/tournament list` shows those that there are.
refusal-tournament-which = Which tournament? Add its number to `/tournament { $action }`, such as `id:{ $example }`.
refusal-tournament-only-managers = Only moderators may create tournaments here.
refusal-tournament-not-organiser = Only the creator of tournament #{ $id }, or a moderator, can do that.
refusal-tournament-too-many-here = There are { $limit } open or running tournaments here, which is the limit. One must end first.
refusal-tournament-too-many-own = You have { $limit } open or running tournaments, which is the limit. One must end first.
refusal-tournament-name-too-long = A tournament's name may have at most { $limit } characters.
refusal-tournament-rounds-need-swiss = Only a Swiss takes `rounds`. In the other formats they follow from the number of players.
refusal-tournament-bad-start = I can't read “{ $typed }” as a start. Give one such as `2d`, `18:00`, `friday 18:00` or `2027-01-05 18:00`.
refusal-tournament-start-out-of-range = The start must be in the future, and within { $days } days. I read times in your zone, which `/settings timezone` sets.
refusal-tournament-elsewhere = Tournament #{ $id } is played in { $place }. Do that there.
refusal-tournament-full = Tournament #{ $id } is full: { $limit } players is the limit.
refusal-tournament-not-entered = { $person } is not in tournament #{ $id }.
refusal-tournament-too-few = Tournament #{ $id } needs at least two players, and has { entrants }.
refusal-tournament-not-started = Tournament #{ $id } has not started, so it has no games.
refusal-tournament-already-started = Tournament #{ $id } has already started.
refusal-tournament-ended = Tournament #{ $id } is over.
refusal-tournament-trf-needs-swiss = Only a Swiss has a TRF report.
