# Descriptions of commands and options. Discord allows 100 characters for each.

command-challenge = Challenge someone, or anyone, to a game
command-accept = Accept a challenge or a code
command-invite = Get a code for a friend anywhere
command-seek = Find an opponent
command-block = Avoid a player
command-unblock = Lift a block
command-decline = Decline a challenge or an offer
command-cancel = Withdraw your challenge, or call off a new game
command-rematch = Play your last opponent again, with the sides swapped
command-practice = Play the computer
command-move = Play a move
command-board = Show the board
command-moves = Show the legal moves
command-resign = Give up a game
command-draw = Offer a draw, or accept one
command-games = List your games and challenges, or others' games to watch
command-takeback = Ask to take your last move back, or allow it
command-if = Prepare your reply to a move before it is played
command-vacation = Stop your clocks, or start them again
command-help = See how to start, or what a command does
command-rules = Read a game's rules
command-learn = Learn a game move by move
command-puzzle = Solve a puzzle
command-answer = Answer a lesson or puzzle, or see the answer
command-hint = Get a hint against the computer
command-review = See your mistakes in a finished game
command-replay = Watch a game as an animation
command-leaderboard = See who is best here
command-profile = See a player's ratings
command-history = Page through finished games
command-export = Save a game as text, or all your data
command-import = Load a game from text, to view it or play on
command-settings = See or change your settings and this server's
command-admin = For moderators: void or end a game, or bar a player
command-forget-me = Erase what the bot keeps about you

option-game = Which game
option-opponent = Who you challenge; leave out to let anyone accept
option-side = Your side, by the game's name for it, or random (the default)
option-rated = Whether the game counts for ratings: yes (the default) or no
option-id = The game's number, if you have several here
option-move = Your move, such as c3-d4
option-square = Show only the moves from this square
option-command = The command to explain, or all
option-player = Whose profile; leave out for your own
option-pace = Time for each move, from 10m to 14d, or none
option-moves = Such as: if c3-d4 then e5-f6. Say clear to remove them all. Leave out to list them
option-length = How long, such as 7d. Or say end or status. Leave out to start or end one
option-period = A month such as 2027-01, or a year; leave out for all time
option-whose = A player, or @everyone; leave out for your own
option-history-player = A player, or @everyone; leave out for your own
option-versus = Whom to give the score against; leave out for yourself
option-page = Which page
option-code = An invitation's code, such as K7QM-2XWD
option-scope = This server's ratings (the default), or the global ones from games between servers
option-seek-game = Which game; leave out to see who is waiting
option-seek-pace = Time for each move, from 10m to 14d, or none; leave out to take any
option-block-player = Whom to block; leave out to see your list
option-block-id = Or a game or seek of theirs, for someone from elsewhere
option-unblock-player = Whom to unblock; leave out to choose from your list
option-unblock-id = Or a game with them
option-lobby = Moderators: whether seeks here meet those of other servers
option-space = Moderators of the Space: whether its rooms are one community
option-what = A game (the default), or all your data as JSON
option-from = For all your data: the number of the first game to include
option-file = One game or many, as PGN, PDN, KIF, KI2, CSA or GIB
option-import-number = Which game of the file; leave out for the first
option-encoding = The file's encoding if it is not UTF-8, such as windows-1250
option-text = The game's text, in place of a file
option-import-opponent = Who to play on against, unrated; leave out to view the game
option-import-side = Your side, if you play on
option-import-level = The level from 1 to 8, to play on against the computer
option-import-game = Which game it is, if the text does not say
option-language = Your language: auto, en or pl
option-timezone = Your time zone, such as Europe/Warsaw or UTC+2
option-quiet = Hours without reminders, such as 22-8, or off
option-reminders = Where your reminders go: channel, dm or off
option-handicap = Shogi only: what Gote plays without. The game is casual, and you are Sente unless you name a side
option-pieces = Your pieces in makruk, xiangqi, janggi and shogi: readable or traditional
option-theme = Your board: wood, green, blue or grey
option-challenges = Who may challenge you: anyone, known (past opponents) or nobody
option-settings-confirm = Whether you see a preview before each move that you pick
option-server-language = Moderators: the language of boards here: auto, en or pl
option-channels = Moderators: where games may start: add or remove this channel, or all
option-settings-pace = Moderators: the usual time for each move
option-threads = Moderators: whether each game gets a thread
option-tidy = Moderators: whether old boards are deleted
option-action = What to do: void, end, bar, unbar or rebuild
option-admin-id = The game to void or end
option-admin-player = The player to bar or unbar
option-result = Who wins the game that you end: white, black or draw; leave out for no result
option-level = The computer's level, from 1 to 8; leave out for one that fits your results
option-vote-start-level = The computer's level, from 1 to 8; the default is 3
option-practice-side = Your side, by the game's name for it, or random; by default you move first
option-step = Which step; leave out to continue where you were
option-number = Which puzzle; leave out for one near your rating
option-puzzle-theme = For chess: a Lichess theme, such as fork or mateIn2
option-rating = How hard it should be, such as 1500
option-lichess = For chess: the id of a Lichess puzzle, such as 00sHx
option-review-step = One move to look at, counting both sides' from 1
option-retry = One move to try again as a puzzle, counting both sides' from 1
option-answer-move = Your move; leave out to see the answer
option-point = The number of a mistake, to see it enlarged
option-puzzle = Moderators: whether this channel gets a daily puzzle
option-puzzle-hour = Moderators: when the daily puzzle comes, such as 18 or 7:30
option-puzzle-game = Moderators: which game the daily puzzle is from
option-confirm = Say yes to erase for good

choice-white = white
choice-black = black
choice-random = random
choice-draw = draw
choice-game = a game
choice-here = this server
choice-global = global
choice-what-all = all my data
choice-auto = automatic
choice-en = English
choice-pl = polski
choice-channel = in the channel
choice-dm = by direct message
choice-on = on
choice-off = off
choice-wood = wood
choice-green = green
choice-blue = blue
choice-grey = grey
choice-red = red (xiangqi)
choice-cho = Cho (janggi)
choice-han = Han (janggi)
choice-sente = Sente (shogi)
choice-gote = Gote (shogi)
choice-result-white = White, Red, Cho or Sente
choice-result-black = Black, Han or Gote
choice-readable = readable
choice-traditional = traditional
choice-lance = without the left lance
choice-right-lance = without the right lance
choice-bishop = without the bishop
choice-rook = without the rook
choice-rook-lance = without the rook and the left lance
choice-two-piece = without two pieces: rook and bishop
choice-three-piece = without three pieces: rook, bishop and a lance
choice-four-piece = without four pieces: rook, bishop and lances
choice-five-piece = without five pieces: rook, bishop, lances and a knight
choice-six-piece = without six pieces: rook, bishop, lances and knights
choice-seven-piece = without seven pieces: rook, bishop, lances, knights and a silver
choice-eight-piece = without eight pieces: all but the king, golds and pawns
choice-ten-piece = without ten pieces: all but the king and pawns
choice-anyone = anyone
choice-known = past opponents
choice-nobody = nobody
choice-add = add this channel
choice-remove = remove this channel
choice-all = all channels
choice-any = each game in turn
choice-atoms = { game-atoms }
choice-byte = { game-byte }
choice-gounki = { game-gounki }
choice-isotopes = { game-isotopes }
choice-radioactive = { game-radioactive }
choice-radioactive-1981 = { game-radioactive-1981 }
choice-byte10 = { game-byte10 }
choice-chess = { game-chess }
choice-polish = { game-polish }
choice-brazilian = { game-brazilian }
choice-english = { game-english }
choice-chaturanga = { game-chaturanga }
choice-makruk = { game-makruk }
choice-xiangqi = { game-xiangqi }
choice-janggi = { game-janggi }
choice-shogi = { game-shogi }
choice-void = void a game
choice-end = end a game
choice-bar = bar a player
choice-unbar = unbar a player
choice-rebuild = rebuild the ratings

group-start = <b>Start</b>
group-play = <b>Play</b>
group-club = <b>Club</b>
group-learn = <b>Learn</b>
group-keep = <b>Keep</b>
group-manage = <b>Manage</b>

greeting =
    Hello! I host games on a chessboard, and `/rules` lists them.
    Start one with `/challenge byte` and someone's name, or with no name to let anyone accept.
    To move, reply to my board. `/help` shows more.
help-start =
    <b>Sixtyfour</b> hosts games on a chessboard: Atoms, Byte, Gounki, draughts, chess and its relatives.
    { $platform ->
        [discord] New here? <b>Learn</b> teaches you a game in a few minutes. `/challenge` names a friend here, and `/invite` reaches one anywhere.
       *[other] 
            `/learn` teaches you a game in a few minutes.
            `/practice` plays the computer, `/challenge` invites someone here, and `/seek` finds an opponent.
            `/rules` lists the games, `/games` lists yours, and `/help all` lists every command.
    }
help = <b>Sixtyfour</b> hosts games on a chessboard, which `/rules` lists. Try `/challenge byte`.
help-command = `/{ $usage }` { $about }
help-option = • `{ $option }` { $about }
help-more = `/help challenge` explains one command.

## The console

console-welcome =
    <b>Sixtyfour</b>: games on a chessboard.

    { $games }

    `practice byte` plays the computer, `learn byte` teaches the game, and `byte` alone is for two at this keyboard.
    Then type a move on each turn. `moves` lists them, `help all` lists the commands and `quit` leaves.
    Your games are kept. To speak as someone, put their name first: `ann: /challenge byte @bob`.
console-game = `{ $kind }` { $pitch }
console-resume = Game #{ $id } is waiting: `/board` shows it.
console-picture = Picture: { $path }
console-private = (Privately, to { $player })
console-elsewhere = (In the opponent's chat)
console-channel = Now in { $place }.
console-bad-channel = Name a channel after the #, as in `#games` or `#club/games`.
console-waited = It is now { $time }.
console-bad-wait = I can't wait for “{ $typed }”. Give a time such as `wait 3d` or `wait 90m`.
console-real-clock = `wait` needs a clock of its own: start with `--now 2027-01-01T00:00:00Z`.
