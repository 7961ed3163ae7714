-- What each name looks like, so that no new one can pass for it. The server fills these in.
CREATE TABLE likenesses (
    likeness TEXT NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (likeness, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX likenesses_by_account ON likenesses (account);

-- The rated matches of the last day, once for each account and each of its opponents.
CREATE TABLE meetings (
    account INTEGER NOT NULL,
    opponent INTEGER NOT NULL,
    ended INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
CREATE INDEX meetings_by_pair ON meetings (account, opponent, ended);

-- `maker` stands for the address that made the room, and tells nothing of it. Replays of version 1 share 0.
ALTER TABLE replays ADD COLUMN maker INTEGER NOT NULL DEFAULT 0;
DROP INDEX replay_sizes;
CREATE INDEX replays_by_maker ON replays (maker, id);
CREATE INDEX replays_by_age ON replays (ended);

-- The size of each maker's replays and of all, which the triggers keep up, so that no save has to add them up.
CREATE TABLE replay_makers (maker INTEGER PRIMARY KEY, bytes INTEGER NOT NULL) STRICT;
CREATE INDEX replay_makers_by_size ON replay_makers (bytes);
CREATE TABLE replay_total (bytes INTEGER NOT NULL) STRICT;
INSERT INTO replay_makers SELECT maker, sum(bytes) FROM replays GROUP BY maker;
INSERT INTO replay_total SELECT coalesce(sum(bytes), 0) FROM replay_makers;

CREATE TRIGGER replay_added AFTER INSERT ON replays BEGIN
    INSERT INTO replay_makers VALUES (new.maker, new.bytes) ON CONFLICT DO UPDATE SET bytes = bytes + new.bytes;
    UPDATE replay_total SET bytes = bytes + new.bytes;
END;
CREATE TRIGGER replay_removed AFTER DELETE ON replays BEGIN
    UPDATE replay_makers SET bytes = bytes - old.bytes WHERE maker = old.maker;
    DELETE FROM replay_makers WHERE maker = old.maker AND bytes <= 0;
    UPDATE replay_total SET bytes = bytes - old.bytes;
END;

-- The record of each stage that an account has cleared. A campaign with no rows here has only its counts, from version 1.
CREATE TABLE stages (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    campaign TEXT NOT NULL,
    stage TEXT NOT NULL,
    -- The sum of 1 for clearing it, 2 for par, 4 for the deed and 8 for the secret.
    stars INTEGER NOT NULL,
    hardest TEXT NOT NULL,
    PRIMARY KEY (account, campaign, stage)
) STRICT, WITHOUT ROWID;

ALTER TABLE accounts ADD COLUMN pose TEXT;
ALTER TABLE accounts ADD COLUMN taunt TEXT;

-- JSON, as in a profile, but without the rivals.
ALTER TABLE accounts ADD COLUMN career TEXT NOT NULL DEFAULT '{}';
-- How much of the match's record has been added to the career, as JSON.
ALTER TABLE receipts ADD COLUMN record TEXT NOT NULL DEFAULT '{}';

CREATE TABLE rivals (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    rival INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    ahead INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    knockouts INTEGER NOT NULL,
    knocked_out INTEGER NOT NULL,
    PRIMARY KEY (account, rival)
) STRICT, WITHOUT ROWID;
CREATE INDEX rivals_by_rival ON rivals (rival);

-- The accounts that have last won each cup, which is several if a team has.
CREATE TABLE cup_holders (
    cup TEXT NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (cup, account)
) STRICT, WITHOUT ROWID;

-- `day` counts from 1970-01-01 in UTC. `version` is the daily challenge's, since another has other matches on the same days.
CREATE TABLE daily_scores (
    day INTEGER NOT NULL,
    version INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    score INTEGER NOT NULL,
    sent INTEGER NOT NULL DEFAULT (unixepoch()),
    PRIMARY KEY (day, version, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_scores_by_account ON daily_scores (account);
