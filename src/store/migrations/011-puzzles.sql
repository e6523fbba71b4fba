-- How each player does at each game's puzzles, wherever they solve them.
CREATE TABLE puzzle_ratings (
    player INTEGER NOT NULL REFERENCES players,
    kind TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    solved INTEGER NOT NULL,
    failed INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    PRIMARY KEY (player, kind)
) STRICT, WITHOUT ROWID;

-- The puzzles that a player has tried, such as 'byte 3' or 'lichess 00sHx'.
CREATE TABLE puzzle_results (
    player INTEGER NOT NULL REFERENCES players,
    puzzle TEXT NOT NULL,
    -- At the first try.
    solved INTEGER NOT NULL,
    -- The last wrong move, or look at the answer.
    failed_at INTEGER,
    PRIMARY KEY (player, puzzle)
) STRICT, WITHOUT ROWID;

-- Each community's latest daily puzzle, and who has solved it, in the order of their rows.
CREATE TABLE daily_puzzles (
    community INTEGER PRIMARY KEY REFERENCES communities,
    puzzle TEXT NOT NULL,
    posted_at INTEGER NOT NULL
) STRICT;
CREATE TABLE daily_solvers (
    community INTEGER NOT NULL REFERENCES communities,
    player INTEGER NOT NULL REFERENCES players,
    UNIQUE (community, player)
) STRICT;
CREATE INDEX daily_solvers_by_player ON daily_solvers (player);
