-- A game has two seats. White's has the plain columns, and Black's those that begin with `black`.
CREATE TABLE new_games (
    -- A challenge takes its id from this table's sequence too, and hands it on to its game.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    origin TEXT NOT NULL DEFAULT 'challenge',
    rematch_of INTEGER,
    rated INTEGER NOT NULL,
    -- The seconds for each move.
    pace INTEGER,
    start TEXT,
    -- A digest of the position that a game between people was set up from, kept while it runs.
    start_position INTEGER,
    -- The names in an imported game, whose two seats both belong to the importer.
    names TEXT,

    -- A seat holds a player, or else the computer at a level, or else a crowd.
    white INTEGER REFERENCES players,
    level INTEGER,
    hold TEXT,
    community INTEGER NOT NULL REFERENCES communities,
    channel TEXT NOT NULL,
    thread TEXT,
    reach TEXT NOT NULL DEFAULT 'posting',
    has_own_thread INTEGER NOT NULL DEFAULT 0,

    black INTEGER REFERENCES players,
    black_level INTEGER,
    black_hold TEXT,
    -- Null while Black sits where White does.
    black_community INTEGER REFERENCES communities,
    black_channel TEXT,
    black_thread TEXT,
    black_reach TEXT,

    turn INTEGER NOT NULL,
    to_move TEXT NOT NULL,
    -- A running clock has a deadline, in the club time of the mover's platform. A stopped one has the seconds left.
    deadline INTEGER,
    time_left INTEGER NOT NULL DEFAULT 0,
    reminded INTEGER NOT NULL DEFAULT 0,
    draw_offer TEXT,
    takeback_offer TEXT,
    draws_offered INTEGER NOT NULL DEFAULT 0,
    takebacks_offered INTEGER NOT NULL DEFAULT 0,
    started_at INTEGER NOT NULL,
    moved_at INTEGER NOT NULL,

    verdict TEXT,
    cause TEXT,
    ended_at INTEGER,
    -- Ratings are worked out in this order, within a community.
    end_order INTEGER,
    voided INTEGER NOT NULL DEFAULT 0,
    -- Whether the game changed any rating.
    counted INTEGER NOT NULL DEFAULT 0
) STRICT;

WITH computers AS (SELECT id FROM players WHERE external = 'COMPUTER')
INSERT INTO new_games (
    id, kind, origin, rematch_of, rated, pace, start, start_position, names,
    white, level, hold, community, channel, thread, has_own_thread,
    black, black_level, black_hold,
    turn, to_move, deadline, time_left, reminded, draw_offer, takeback_offer, draws_offered, takebacks_offered,
    started_at, moved_at, verdict, cause, ended_at, end_order, voided, counted
)
SELECT
    id, kind,
    CASE WHEN names IS NOT NULL THEN 'import' WHEN rematch_of IS NOT NULL THEN 'rematch'
         WHEN level IS NOT NULL THEN 'practice' ELSE 'challenge' END,
    rematch_of, rated, pace, start, start_position, names,
    iif(level IS NOT NULL AND white IN computers, NULL, white),
    iif(white IN computers, level, NULL),
    CASE hold WHEN '"lost"' THEN hold WHEN '{"awaits":"white"}' THEN '"awaits"'
              WHEN '"unseen"' THEN iif(to_move = 'white', hold, NULL) END,
    community, channel, thread, has_own_thread,
    iif(level IS NOT NULL AND black IN computers, NULL, black),
    iif(black IN computers, level, NULL),
    CASE hold WHEN '"lost"' THEN hold WHEN '{"awaits":"black"}' THEN '"awaits"'
              WHEN '"unseen"' THEN iif(to_move = 'black', hold, NULL) END,
    turn, to_move, deadline, time_left, reminded, draw_offer, takeback_offer, draws_offered, takebacks_offered,
    started_at, moved_at, verdict, cause, ended_at, end_order, voided, counted
FROM games;

DROP TABLE games;
ALTER TABLE new_games RENAME TO games;

-- Old buttons carry the ids of challenges that came to no game, so those are never used again either.
DELETE FROM sqlite_sequence WHERE name = 'games';
INSERT INTO sqlite_sequence VALUES ('games', max(
    coalesce((SELECT max(seq) FROM sqlite_sequence WHERE name = 'challenges'), 0),
    coalesce((SELECT max(id) FROM games), 0)
));

CREATE INDEX games_by_channel ON games (community, channel, ended_at);
CREATE INDEX games_by_black_channel ON games (black_community, black_channel, ended_at) WHERE black_community IS NOT NULL;
CREATE INDEX games_by_white ON games (white, ended_at);
CREATE INDEX games_by_black ON games (black, ended_at);
CREATE INDEX games_by_end ON games (community, ended_at);
CREATE INDEX games_by_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX games_by_start ON games (start_position) WHERE start_position IS NOT NULL;
CREATE INDEX games_by_pair ON games (white, black, ended_at) WHERE counted;
CREATE INDEX games_by_end_order ON games (community, end_order) WHERE rated AND end_order IS NOT NULL;
