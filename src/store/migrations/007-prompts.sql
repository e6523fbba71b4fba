-- The bot's messages where there are no buttons, with what a reply to each can choose.
CREATE TABLE prompts (
    platform TEXT NOT NULL,
    message TEXT NOT NULL,
    -- The thread, or else the channel.
    place TEXT NOT NULL,
    -- Who may answer it without replying. Null for a refusal, which leaves the last question open.
    reader INTEGER,
    choices TEXT NOT NULL,
    exercise TEXT NOT NULL,
    -- In milliseconds, to be told from chat in the same second.
    sent_at INTEGER NOT NULL,
    PRIMARY KEY (platform, message)
) STRICT;
CREATE INDEX prompts_by_reader ON prompts (reader, place) WHERE reader IS NOT NULL;
CREATE INDEX prompts_by_age ON prompts (sent_at);

-- A message may go out in several parts, such as its text and then its picture. The first is 0.
ALTER TABLE posts ADD COLUMN part INTEGER NOT NULL DEFAULT 0;

-- Whether it is casual only because its players are at a limit on their rated games.
ALTER TABLE challenges ADD COLUMN over_limit INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN over_limit INTEGER NOT NULL DEFAULT 0;
