-- One row.
CREATE TABLE memory (
    last_turn  INTEGER NOT NULL, -- the highest number that a turn has had
    revision   INTEGER NOT NULL, -- grows with every change to any pair
    time       TEXT,             -- the game's clock
    unscrubbed INTEGER NOT NULL  -- above 0 while the file may hold traces of forgotten text; below 0 if only its log may
) STRICT;
INSERT INTO memory VALUES (0, 0, NULL, 0);

CREATE TABLE pairs (
    id           INTEGER PRIMARY KEY,
    npc          TEXT NOT NULL,    -- empty for the speeches that a player has made
    player       TEXT NOT NULL,    -- empty for the stories that a gossip keeps
    conversation INTEGER NOT NULL, -- the conversation that the next turn belongs to
    open         INTEGER NOT NULL, -- 1 if that conversation has begun
    revision     INTEGER NOT NULL, -- that of the memory when the pair last changed
    UNIQUE (npc, player)
) STRICT;

CREATE TABLE turns (
    pair         INTEGER NOT NULL REFERENCES pairs,
    number       INTEGER NOT NULL, -- a shared copy keeps the number of its original
    conversation INTEGER NOT NULL,
    time         TEXT,             -- the game's clock
    witness      TEXT NOT NULL,    -- told, seen, overheard, passed, story or announced
    who          TEXT,             -- who was overheard, who was told first, or whose story it is
    text         TEXT NOT NULL,    -- as it was typed
    reply        TEXT NOT NULL,
    source       TEXT NOT NULL,    -- the responder that proposed the reply
    logic        TEXT NOT NULL,    -- s-expressions: what was understood, asked and raised
    notes        TEXT,             -- JSON: confidence, context, events, and changes to variables
    retry_key    TEXT,
    response     TEXT,             -- JSON, kept only with a retry key
    checksum     INTEGER NOT NULL, -- CRC-32 of the columns before it
    UNIQUE (pair, number)
) STRICT;

CREATE UNIQUE INDEX turns_by_retry_key ON turns (pair, retry_key) WHERE retry_key IS NOT NULL;

CREATE TABLE variables (
    npc    TEXT NOT NULL, -- empty if it is the same for every character
    player TEXT NOT NULL, -- empty if it is the same for every player
    key    TEXT NOT NULL,
    value  TEXT NOT NULL, -- JSON
    PRIMARY KEY (npc, player, key)
) STRICT, WITHOUT ROWID;
