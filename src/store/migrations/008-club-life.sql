ALTER TABLE games ADD COLUMN tournament INTEGER;
-- The side that made a ladder's challenge.
ALTER TABLE games ADD COLUMN challenger TEXT;

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    community INTEGER NOT NULL REFERENCES communities,
    channel TEXT NOT NULL,
    thread TEXT,
    creator INTEGER NOT NULL REFERENCES players,
    name TEXT,
    kind TEXT NOT NULL,
    format TEXT NOT NULL,
    pace INTEGER NOT NULL,
    rounds INTEGER,
    starts_at INTEGER,
    series TEXT,
    state TEXT NOT NULL,
    round INTEGER NOT NULL,
    unpaired INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    started_at INTEGER,
    ended_at INTEGER
) STRICT;
CREATE INDEX tournaments_by_end ON tournaments (community, ended_at);
CREATE INDEX tournaments_to_pair ON tournaments (id) WHERE unpaired;
CREATE INDEX tournaments_lost ON tournaments (community) WHERE lost;

-- In the order in which they joined. The start gives each a seed, from 0, by their rating.
CREATE TABLE entrants (
    id INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    player INTEGER NOT NULL REFERENCES players,
    seed INTEGER,
    rating INTEGER NOT NULL DEFAULT 0,
    withdrawal TEXT,
    has_won INTEGER NOT NULL DEFAULT 0,
    UNIQUE (tournament, player)
) STRICT;
CREATE INDEX entrants_by_player ON entrants (player);

-- Games that are announced together. They wait until that has given them a thread, or has failed to.
CREATE TABLE sections (
    id INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    waits INTEGER NOT NULL DEFAULT 1,
    thread TEXT
) STRICT;
CREATE INDEX sections_by_tournament ON sections (tournament);

-- `game` is taken from the sequence of games at once. A game that is forfeited first is never started.
CREATE TABLE pairings (
    game INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    section INTEGER NOT NULL REFERENCES sections,
    round INTEGER NOT NULL,
    white_seed INTEGER NOT NULL,
    black_seed INTEGER NOT NULL,
    started INTEGER NOT NULL DEFAULT 0,
    result TEXT
) STRICT;
CREATE INDEX pairings_by_tournament ON pairings (tournament);

CREATE TABLE byes (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    round INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    PRIMARY KEY (tournament, round)
) STRICT, WITHOUT ROWID;

-- The places on each ladder, from 1 at the top and without gaps.
CREATE TABLE rungs (
    community INTEGER NOT NULL REFERENCES communities,
    kind TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    rank INTEGER NOT NULL,
    -- Where the player joined.
    channel TEXT NOT NULL,
    thread TEXT,
    PRIMARY KEY (community, kind, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX rungs_by_player ON rungs (player);

-- The vote games that are running.
CREATE TABLE vote_games (
    game INTEGER PRIMARY KEY REFERENCES games,
    starter INTEGER NOT NULL REFERENCES players,
    -- How many deadlines in a row have passed without a vote.
    silences INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The votes for the move that is due, in the order in which they were cast.
CREATE TABLE votes (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    player INTEGER NOT NULL REFERENCES players,
    notation TEXT NOT NULL,
    UNIQUE (game, player)
) STRICT;
