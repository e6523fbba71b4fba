ALTER TABLE games ADD COLUMN tournament INTEGER;
-- The side that made a ladder's challenge.
ALTER TABLE games ADD COLUMN challenger TEXT;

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
