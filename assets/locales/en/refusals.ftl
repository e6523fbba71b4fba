## Reading a command

refusal-too-long = That is too long: a command may have at most { $limit } characters.
refusal-unknown-command =
    There is no command “{ $typed }”. { $suggestion ->
        [none] `/help` shows how to start.
       *[other] Did you mean `/{ $suggestion }`?
    }
refusal-unknown-game =
    I don't know the game “{ $typed }”. { $suggestion ->
        [none] The
       *[other] Did you mean `{ $suggestion }`? The
    } games are { $known }.
refusal-several-games = Several games go by the name “{ $typed }”. Which one?
refusal-which-game =
    { $purpose ->
        [learn] Which game do you want to learn?
        [invite] Which game do you want to invite a friend to?
        [seek] Which game do you want an opponent for?
        [practice] Which game do you want to play against the computer?
       *[challenge] Which game do you want to play? Anyone here may accept.
    }{ refusal-which-game-how }
refusal-which-game-how =
    { $platform ->
        [discord] { "" }
        [matrix] { " " }Reply with its name.
       *[other] { " " }Give the command again with its name.
    }
refusal-no-such-choice = “{ $typed }” is not one of the choices. Reply with one from the list.
refusal-nothing-named = I can't find a game or challenge here that fits “{ $typed }”. `/games` lists yours.
refusal-level-without-computer = Only the computer has a `level`. Give a level or an opponent, but not both.
refusal-unknown-person = I can't find “{ $typed }” here.
refusal-several-people = “{ $typed }” could be { $ids }. Mention the one you mean.
refusal-missing-option = The `{ $option }` is missing: `/{ $usage }`.
refusal-repeated-option = `{ $option }` is given twice. Give it once.
refusal-extra-words = I don't know what to do with “{ $typed }”. The command is `/{ $usage }`.
refusal-no-such-side = The sides in { $kind } are { $names }.
refusal-no-handicaps = { $kind } has no handicaps. Only shogi has.
refusal-bad-choice = `{ $option }` can't be “{ $typed }”. Choose from { $choices }.
refusal-bad-number = `{ $option }` must be a whole number, not “{ $typed }”.
refusal-bad-square = “{ $typed }” is not a square. Name one like `c3`.
refusal-out-of-range = `{ $option }` must be from 1 to { $most }.
refusal-bad-pace = The pace can't be “{ $typed }”. Give the time for each move, from `10m` to `14d`, or `none`.
refusal-bad-length = I can't read “{ $typed }” as a vacation. Give a time such as `7d`, or `end`, or `status`.
refusal-bad-period = I can't read “{ $typed }” as a period. Give a month such as `2027-01`, a year such as `2027`, or `month`, `last month`, `year` or `all`.
refusal-bad-zone = I don't know the time zone “{ $typed }”. Give one such as `Europe/Warsaw`, `New York` or `UTC+2`.
refusal-bad-time-of-day = I can't read “{ $typed }” as a time of day. Give one such as `18` or `7:30`.
refusal-bad-quiet-hours = I can't read “{ $typed }” as quiet hours. Give two different times, as in `22-8` or `23:30-7:00`, or `off`.
refusal-undecryptable = I could not decrypt that message. If it was for me, please send it again.
refusal-edited = I did nothing, because an edit can only mend a message that I have just refused. Please send it as a new message.
refusal-missed = I missed some messages here. If one was for me and has had no answer, please send it again.
refusal-reply-to-nothing = I can't tell which game that message was about, so I did nothing. Reply to a board or a challenge, or send the command without replying.
refusal-reply-to-other = You replied to #{ $id } but named another number, so I did nothing. Leave out the one you don't mean.
refusal-sent-twice = You sent that a moment ago, so I did not repeat it. If you mean it for #{ $id } too, add `id:{ $id }`.
refusal-unknown-button = I don't know that button. `/board` gives you fresh ones.

## Challenges

refusal-challenge-self = You can't challenge yourself. Name someone else, or nobody to let anyone accept.
refusal-is-bot = { $person } is a bot, and other bots don't play here. Name a person, or me.
refusal-needs-community = Games are played where your opponent can see them. Do this in a shared channel. From here, `/invite` and `/seek` find you an opponent.
refusal-missing-permissions = I can't post boards here. Ask a moderator to give me: { $permissions }.
refusal-too-many-challenges = You have { $limit } open challenges, which is the limit. `/cancel` one first.
refusal-too-many-games = { $person } has { $limit } running games, which is the limit. One must end first.
refusal-no-challenge = There is no challenge for you in this channel. Make one with `/challenge`.
refusal-nothing-to-cancel = You have no challenge or game to cancel in this channel.
refusal-challenge-gone = There is no open challenge #{ $id } here. It may have been declined or withdrawn, or have expired.
refusal-already-started = Game #{ $id } has already been accepted.
refusal-not-started = #{ $id } is a challenge that nobody has accepted yet.
refusal-not-invited = Challenge #{ $id } is for someone else. Make your own with `/challenge`.
refusal-own-challenge = Challenge #{ $id } is your own, so someone else must answer it. `/cancel` withdraws it.
refusal-open-challenge = Challenge #{ $id } is open to anyone, so there is no need to decline it.
refusal-not-host = Only the player who made challenge #{ $id } can withdraw it.
refusal-rematch-offered = You have already offered a rematch (#{ $id }).
refusal-wrong-channel = On this server, games are played in { $channels }.
refusal-barred = A moderator has barred { $person } from new games here.
refusal-unwelcome = { $person } is not taking challenges just now. `/seek` finds another opponent.

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-thread-member = a place in this private thread (mentioning me here adds me)

## Games

refusal-no-game = You have no game in this channel. `/games` lists yours, and `/challenge` starts one.
refusal-no-such-game = There is no game #{ $id } here. `/games` lists yours.
refusal-which-one =
    { $answerable ->
        [yes] { $platform ->
            [discord] Which one?
            [matrix] Which one? Reply with its number, such as `{ $example }`.
           *[other] Which one? Add its number, as in `id:{ $example }`.
        }
       *[no] Which one? Add its number, as in `id:{ $example }`.
    }
refusal-not-your-game = You are not a player in game #{ $id }. Start your own with `/challenge`.
refusal-not-your-turn = It is not your turn: game #{ $id } is waiting for { $person }.
refusal-game-over = Game #{ $id } is over.
refusal-still-running = Game #{ $id } is still being played.
refusal-stale = That was for an earlier turn, and game #{ $id } has moved on.
refusal-too-late-to-cancel = Both sides have moved in game #{ $id }. You can `/resign` or offer a `/draw`.
refusal-already-offered = You have already made that offer. It stands until your opponent answers or moves.
refusal-no-offer = There is no such offer for you to answer.
refusal-nothing-to-take-back = You have made no move that could be taken back.

## Over days

refusal-condition-on-own-turn = It is your turn in game #{ $id }. Make your move first: `/if` prepares a reply to your opponent's.
refusal-condition-illegal = Move { $number } of that line can't be played, so nothing was stored.
refusal-condition-unanswered = The line ends with your opponent's `{ $notation }`. Add your answer to it.
refusal-too-many-conditions = You can prepare at most { $lines } lines in a game, of up to { $moves } moves each.
refusal-conditions-are-private = Everyone here can read that, so I did not store it. Give conditional moves in the direct message that I am sending you.
refusal-not-on-vacation = You are not on vacation.
refusal-vacation-too-long =
    { $left ->
        [0] You have no vacation left this year.
        [one] You have only 1 day of vacation left this year.
       *[other] You have only { $left } days of vacation left this year.
    }

## Importing

refusal-nothing-to-import =
    There is no game to import. { $platform ->
        [discord] Attach a `file`, or paste the `text`.
        [matrix] Paste it after `/import`, or reply to a file with `/import`.
       *[console] Name a file, or paste the game after `/import`.
    }
refusal-file-too-large = That is too large: a game may have at most { $kibibytes } KiB.
refusal-file-unreadable = I can't get the file “{ $name }”.
refusal-import-not-utf8 = I can't read some characters in that file. Save it as UTF-8, and try again.
refusal-upload-too-large = That is too large: a file of games may have at most { $mebibytes } MiB.
refusal-unknown-encoding = I don't know the encoding “{ $typed }”. Try `windows-1252` (Western Europe), `windows-1250` (Central Europe), `windows-1251` (Cyrillic) or `utf-16`.
refusal-import-undecoded-move = “{ $typed }” on line { $line } has a letter that I can't decode. Name the file's encoding, as in `encoding:windows-1251`.
refusal-import-wrong-encoding = I can't decode the moves in that file. Import it again with its `encoding:`, which is likely to be one of these: { $likely }.
refusal-import-bad-line = I can't read “{ $typed }” on line { $line }.
refusal-import-which-of = The text does not say which game it is, and it fits more than one. Which is it?
refusal-import-taken-for = I took the text for { $title }. If it is another game, name it with `game:`.
refusal-import-no-such-number =
    The file has only { $count ->
        [one] one game
       *[other] { $count } games
    }.
refusal-import-send-again = I don't have that game at hand. Import the file again, with `number:{ $number }`.
refusal-import-null-move = “{ $typed }” on line { $line } is a null move, which no real game can have. Cut the text off before it.
refusal-import-misnumbered = Move { $number } on line { $line } is out of order: move { $expected } should come there.
refusal-import-missing-move = Move { $number } does not have one move for each side, so the wrong side would play on line { $line }.
refusal-import-which-game = The text does not say which game it is. Name it, as in `game:byte`.
refusal-import-unclosed = The `{ $opener }` on line { $line } is never closed.
refusal-import-bad-position = The position on line { $line } can't be used: { $why }.
refusal-import-bad-move = “{ $typed }” on line { $line } can't be played.
refusal-import-too-long = That game is too long: the limit is { $limit } moves, counting both sides.
refusal-import-finished = That game is over, so it can't be played on. To view it, leave out the opponent and the level.

## Managing

refusal-not-manager =
    { $platform ->
        [matrix] Only a moderator of this room can do that.
       *[other] Only someone with Manage Server can do that.
    }
refusal-last-channel = That would leave no channel for games. Use `channels:add` in another one first, or `channels:all`.
refusal-nothing-to-void = Game #{ $id } already counts for nothing.
refusal-needs-clock = Others wait for these moves, so they need a clock. Give a pace from `10m` to `14d`.
refusal-cannot-call-off = Game #{ $id } belongs to a tournament or a ladder, so it can't be called off. You can `/resign` it.
refusal-future-period = That period has not begun yet.

## The bot

refusal-too-fast = That is more than { $limit } commands a minute. Wait a moment, then try again.
refusal-too-many-jobs = I am still working on { $limit } of your requests, which is the limit. Try again when they are answered.
refusal-busy = I am too busy just now, and nothing was changed. Please try again in a moment.
refusal-trouble = Something went wrong on my side, and nothing was changed. Please try again in a moment.

## Moves in any game

illegal-unreadable = I can't read “{ $typed }” as a move. Write one like `{ $example }`, or see `/moves`.
illegal-ambiguous = That could mean { $moves }. Which one?
illegal-unfinished = Where should { $square } go? It can play { $moves }.
illegal-immobile = The piece on { $square } has no legal move. `/moves` shows which pieces can move.
illegal-off-board = { $square } is not on the board, which runs from a1 to { $last }.
illegal-empty = There is no piece on { $square }.
illegal-not-yours = The piece on { $square } is your opponent's.
illegal-same-square = A move may not end on { $square }, where it began.
illegal-no-capture = You have no such capture on { $square }.
illegal-cannot-pass = You can't pass while you have a legal move.
illegal-game-over = The game is over.

## Atoms

illegal-still-placing = Atoms don't move until all 22 are placed ({ $left } to go). Name one empty square.
illegal-placing-over = All atoms are placed, so none can be dropped on { $square }. Move one: name its square, then where it goes.
illegal-occupied = { $square } already holds an atom.
illegal-drop-touches =
    A new atom must touch exactly one atom, but { $square } touches { $count ->
        [0] none
       *[other] { $count }
    }.
illegal-not-neighbour = An atom steps to a neighbouring square, and { $to } is not next to { $from }.
illegal-not-in-line = An isotope slides like a queen, and { $to } is not in a straight line from { $from }.
illegal-slide-blocked = An isotope never slides over another, and one stands between { $from } and { $to }.
illegal-valence-differs =
    { $from } touches { $has ->
        [one] 1 atom
       *[other] { $has } atoms
    }, but on { $to } it would touch { $would_have }. An atom must keep its valence.
illegal-no-removing = Atoms can only be removed in the radioactive variants.
illegal-remove-needs-step = Only an atom that has a legal step may be removed, and { $square } has none.
illegal-remove-needs-space = An atom may be removed only if it could step to a square with no neighbour, and { $square } can't.

## Byte

illegal-light-square = { $square } is a light square. Byte is played on the dark ones.
illegal-not-diagonal = Checkers move one diagonal step, and { $to } is not one step from { $from }.
illegal-no-checker = The stack on { $square } holds no checker of yours.
illegal-no-such-level = The stack on { $square } is { $height } high. Levels count from 1 at the bottom.
illegal-level-not-yours = The checker at level { $level } of { $square } is your opponent's. You may only lift from one of your own.
illegal-must-merge = { $square } touches { $neighbours }, so it can't slide to an empty square. It can only merge.
illegal-slide-whole = A stack that slides goes whole: you can't leave part of { $square } behind.
illegal-bottom-not-yours = Only the owner of the bottom checker may slide a stack, and on { $square } that is your opponent.
illegal-not-closer = A slide must bring { $from } closer to its nearest stack ({ $nearest }), and { $to } is no closer.
illegal-not-higher = Your checker must land higher than it was. It is at level { $level } on { $from }, and would be at level { $lands } on { $to }.
illegal-too-tall = A stack holds at most 8, and { $to } would hold { $height }.

## Gounki

illegal-backwards = Pieces never move backwards, and { $to } is behind { $from }.
illegal-round-step = { $from } is a round, which takes one step diagonally forward.
illegal-square-step = { $from } is a square, which takes one step forward or sideways.
illegal-out-of-reach =
    { $from } can't reach { $to }. It goes in one line: { $rounds ->
        [0] { illegal-reach-straight }
       *[other] { $squares ->
            [0] { illegal-reach-diagonal }
           *[other] { illegal-reach-diagonal }, or { illegal-reach-straight }
        }
    }.
illegal-reach-diagonal =
    { $rounds ->
        [one] 1 step
       *[other] up to { $rounds } steps
    } diagonally forward
illegal-reach-straight =
    { $squares ->
        [one] 1 step
       *[other] up to { $squares } steps
    } straight ahead or sideways
illegal-edge-too-far = { $from } is too far from the far edge to leave the board.
illegal-blocked = Nothing jumps, and { $by } is in the way of { $from }.
illegal-crowded = A stack holds at most 3 pieces, and { $square } would hold { $height }.
illegal-deploy-single = Only a stack can deploy, and { $from } is a single piece.
illegal-deploy-count = A deployment drops one piece on each step: { $from } needs { $height } steps, not { $given }.
illegal-deploy-line = That is not a way to deploy. Lay all the pieces of one shape in a line, then all of the other. `/moves { $from }` shows the ways.
illegal-deploy-on-enemy = A deployment can't capture, and { $square } holds an enemy.
