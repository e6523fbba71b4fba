-- A rematch in a direct message could leave a player without a name in the game's community.
INSERT INTO members (player, community, name)
SELECT player, community, coalesce((SELECT max(name) FROM members WHERE player = seats.player), '?')
FROM (SELECT white AS player, community FROM games UNION SELECT black, community FROM games
      UNION SELECT host, community FROM challenges
      UNION SELECT guest, community FROM challenges WHERE guest IS NOT NULL) AS seats
WHERE NOT EXISTS (SELECT 1 FROM members WHERE player = seats.player AND community = seats.community);

-- Offers are numbered, so that a button answers only its own.
ALTER TABLE games ADD COLUMN draws_offered INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN takebacks_offered INTEGER NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN offer INTEGER NOT NULL DEFAULT 0;

-- A digest of the position that a game between people was set up from, kept while it runs.
ALTER TABLE games ADD COLUMN start_position INTEGER;
CREATE INDEX games_by_start ON games (start_position) WHERE start_position IS NOT NULL;

-- Whether the game changed any rating. A pair has few such games, however many they play.
ALTER TABLE games ADD COLUMN counted INTEGER NOT NULL DEFAULT 0;
UPDATE games SET counted = 1 WHERE id IN (SELECT game FROM rating_changes);
CREATE INDEX games_by_pair ON games (white, black, ended_at) WHERE counted;
CREATE INDEX games_by_end_order ON games (community, end_order) WHERE rated AND end_order IS NOT NULL;

-- The communities whose ratings are being worked out again, and where to say when that is done.
CREATE TABLE rebuilds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    community INTEGER NOT NULL UNIQUE REFERENCES communities,
    place TEXT
) STRICT;

-- A player's last command, if sending it again would do something else, and the game that it would go to.
CREATE TABLE last_commands (
    player INTEGER PRIMARY KEY REFERENCES players,
    command TEXT NOT NULL,
    spill INTEGER,
    given_at INTEGER NOT NULL
) STRICT;

-- Forgotten players of whom the file may still hold stray copies.
CREATE TABLE erasures (player INTEGER PRIMARY KEY REFERENCES players) STRICT;

-- Ids are never used again, so that the computer can tell which of its turns are new.
CREATE TABLE new_thoughts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL UNIQUE REFERENCES games,
    platform TEXT NOT NULL
) STRICT;
INSERT INTO new_thoughts SELECT * FROM thoughts;
DROP TABLE thoughts;
ALTER TABLE new_thoughts RENAME TO thoughts;

-- Errands leave a lane by urgency, lowest first, and then by id. `queued_at` is in club time.
ALTER TABLE outbox ADD COLUMN urgency INTEGER NOT NULL DEFAULT 2;
ALTER TABLE outbox ADD COLUMN game INTEGER;
ALTER TABLE outbox ADD COLUMN queued_at INTEGER NOT NULL DEFAULT 0;
DROP INDEX outbox_by_lane;
CREATE INDEX outbox_by_lane ON outbox (platform, lane, urgency, id);
UPDATE outbox SET queued_at = created_at - coalesce((SELECT given_back FROM clocks WHERE platform = outbox.platform), 0);
UPDATE outbox SET lane = 'tidy ' || lane WHERE errand LIKE '{"retire":%';
UPDATE outbox SET game = errand ->> '$.say.event.turn.game.id' WHERE json_valid(errand) AND json_type(errand, '$.say.event.turn.game.id') = 'integer';
-- What waits already keeps its order, up to the last turn in its lane.
UPDATE outbox SET urgency = 0 FROM (
    SELECT platform, lane, max(id) AS id FROM outbox WHERE game IS NOT NULL GROUP BY platform, lane
) AS last_turn
WHERE outbox.platform = last_turn.platform AND outbox.lane = last_turn.lane AND outbox.id <= last_turn.id;
