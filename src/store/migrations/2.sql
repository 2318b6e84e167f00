-- `schema.rs` then moves each list's `items` into `entries`. Chats are converted as they are loaded.

-- A `queue::Claim`, or 0 until a sender has taken the row.
ALTER TABLE outbox ADD COLUMN claim BIGINT NOT NULL DEFAULT 0;
CREATE INDEX outbox_by_claim ON outbox (claim);
-- For an upload or a report: how often work on it has begun and not ended.
ALTER TABLE outbox ADD COLUMN tries BIGINT NOT NULL DEFAULT 0;

ALTER TABLE lease ADD COLUMN term BIGINT NOT NULL DEFAULT 0;

CREATE TABLE timers (
    chat TEXT NOT NULL,
    timer TEXT NOT NULL,
    due BIGINT NOT NULL,
    set_at BIGINT NOT NULL,
    PRIMARY KEY (chat, timer)
) WITHOUT ROWID;
CREATE INDEX timers_by_due ON timers (due);

ALTER TABLE lists ADD COLUMN bytes BIGINT NOT NULL DEFAULT 0;

-- A list's places run from 0, with no gaps. An empty clue is none.
CREATE TABLE entries (
    list TEXT NOT NULL,
    place BIGINT NOT NULL,
    word TEXT NOT NULL,
    clue TEXT NOT NULL,
    PRIMARY KEY (list, place)
);
CREATE INDEX entries_by_word ON entries (list, word, place);

-- Lists that were changed or deleted, and may have left entries or results behind.
CREATE TABLE untidy_lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list TEXT NOT NULL
);

DROP INDEX challenges_by_person;
CREATE INDEX challenges_by_person ON challenges (person, expires);

-- Records that could not be read, kept for the operator.
CREATE TABLE damaged (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat TEXT NOT NULL,
    at BIGINT NOT NULL,
    state TEXT NOT NULL
);

-- At most one row: the time that retention goes by.
CREATE TABLE retention_clock (
    id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO retention_clock SELECT 1, max(at) FROM updates HAVING count(*) > 0;
