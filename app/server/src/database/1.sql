-- Times are seconds since 1970. A match's id is its 64 random bits, read as a signed number.

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    is_banned INTEGER NOT NULL DEFAULT 0,
    created INTEGER NOT NULL DEFAULT (unixepoch()),
    gold INTEGER NOT NULL DEFAULT 0 CHECK (gold >= 0),
    battles_played INTEGER NOT NULL DEFAULT 0,
    battles_won INTEGER NOT NULL DEFAULT 0,
    hat TEXT,
    bomb TEXT,
    dye TEXT,
    rating REAL NOT NULL,
    uncertainty REAL NOT NULL,
    rated_matches INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX ladder ON accounts (rating DESC) WHERE rated_matches > 0 AND NOT is_banned;

CREATE TABLE sessions (
    id INTEGER PRIMARY KEY,
    token_hash BLOB NOT NULL UNIQUE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    created INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
CREATE INDEX sessions_by_account ON sessions (account);

CREATE TABLE wares (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    slug TEXT NOT NULL,
    PRIMARY KEY (account, slug)
) STRICT;

CREATE TABLE campaigns (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name TEXT NOT NULL,
    cleared INTEGER NOT NULL,
    stages INTEGER NOT NULL,
    PRIMARY KEY (account, name)
) STRICT;

-- How much of a match has been paid to an account. `earnings` is JSON, as in a profile's receipts.
CREATE TABLE receipts (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    match INTEGER NOT NULL,
    earnings TEXT NOT NULL,
    paid INTEGER NOT NULL DEFAULT (unixepoch()),
    PRIMARY KEY (account, match)
) STRICT;
CREATE INDEX receipts_by_age ON receipts (paid);

-- A finished match, as one account saw it. `players` is a JSON array of names.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    match INTEGER NOT NULL,
    ended INTEGER NOT NULL DEFAULT (unixepoch()),
    mode TEXT NOT NULL,
    arena TEXT NOT NULL,
    players TEXT NOT NULL,
    won INTEGER NOT NULL,
    gold INTEGER NOT NULL,
    rating_change INTEGER,
    UNIQUE (account, match)
) STRICT;

CREATE TABLE replays (
    id INTEGER PRIMARY KEY,
    match INTEGER NOT NULL UNIQUE,
    ended INTEGER NOT NULL DEFAULT (unixepoch()),
    bytes INTEGER NOT NULL,
    text BLOB NOT NULL
) STRICT;
CREATE INDEX replay_sizes ON replays (id, ended, bytes);
