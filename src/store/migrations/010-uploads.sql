-- Each player's latest import, from which they can pick another game, another kind of game or an opponent.
CREATE TABLE uploads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL UNIQUE REFERENCES players,
    sent_at INTEGER NOT NULL,
    -- The platform's id for whoever the terms name.
    opponent TEXT,
    terms TEXT NOT NULL,
    count INTEGER NOT NULL,
    garbled INTEGER NOT NULL,
    games TEXT NOT NULL,
    contents TEXT NOT NULL
) STRICT;
CREATE INDEX uploads_by_time ON uploads (sent_at);
