-- Written for SQLite; `postgres/mod.rs` rewrites the two phrases that PostgreSQL lacks.
-- Times are milliseconds since 1970. A chat is its Telegram id, or `i` and an inline message's id.

CREATE TABLE updates (
    id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL
) WITHOUT ROWID;

CREATE TABLE chats (
    id TEXT PRIMARY KEY,
    -- Random, not a counter: it must not repeat after a rollback or an erasure.
    version BIGINT NOT NULL,
    at BIGINT NOT NULL,
    state TEXT NOT NULL
);

-- Whose id or name is inside a chat other than their own, for /forget.
CREATE TABLE mentions (
    chat TEXT NOT NULL,
    person BIGINT NOT NULL,
    PRIMARY KEY (chat, person)
) WITHOUT ROWID;
CREATE INDEX mentions_by_person ON mentions (person);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat TEXT NOT NULL,
    envelope TEXT NOT NULL
);
CREATE INDEX outbox_by_chat ON outbox (chat);

-- The message that shows each chat's unfinished board.
CREATE TABLE boards (
    chat TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    message BIGINT NOT NULL
) WITHOUT ROWID;

CREATE TABLE moves (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    person BIGINT NOT NULL,
    at BIGINT NOT NULL,
    tapped BIGINT NOT NULL,
    step TEXT NOT NULL
);
CREATE INDEX moves_by_person ON moves (person);

CREATE TABLE scores (
    chat BIGINT NOT NULL,
    -- The week, or 0 for all time.
    period BIGINT NOT NULL,
    person BIGINT NOT NULL,
    name TEXT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (chat, period, person)
) WITHOUT ROWID;
CREATE INDEX scores_by_points ON scores (chat, period, points DESC, person);
CREATE INDEX scores_by_person ON scores (person);

CREATE TABLE daily_words (
    lang TEXT NOT NULL,
    day BIGINT NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (lang, day)
) WITHOUT ROWID;

CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    person BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    challenge TEXT NOT NULL
);
CREATE INDEX challenges_by_person ON challenges (person);

CREATE TABLE challenges_taken (
    challenge TEXT NOT NULL,
    chat BIGINT NOT NULL,
    PRIMARY KEY (chat, challenge)
) WITHOUT ROWID;

CREATE TABLE lists (
    id TEXT PRIMARY KEY,
    person BIGINT NOT NULL,
    owner_name TEXT NOT NULL,
    name TEXT NOT NULL,
    alphabet TEXT NOT NULL,
    link TEXT NOT NULL UNIQUE,
    size BIGINT NOT NULL,
    items TEXT NOT NULL
);
CREATE INDEX lists_by_person ON lists (person);

CREATE TABLE pupils (
    list TEXT NOT NULL,
    person BIGINT NOT NULL,
    seat TEXT NOT NULL,
    name TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (list, person)
) WITHOUT ROWID;
CREATE INDEX pupils_by_person ON pupils (person);

CREATE TABLE results (
    list TEXT NOT NULL,
    person BIGINT NOT NULL,
    word TEXT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    misses BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (list, person, word)
) WITHOUT ROWID;
CREATE INDEX results_by_person ON results (person);

CREATE TABLE reviews (
    person BIGINT NOT NULL,
    word TEXT NOT NULL,
    passed BIGINT NOT NULL,
    due BIGINT NOT NULL,
    deal TEXT NOT NULL,
    PRIMARY KEY (person, word)
) WITHOUT ROWID;

CREATE TABLE blocked (
    id BIGINT PRIMARY KEY
) WITHOUT ROWID;

-- A row for each /forget whose deleted bytes may still be in the files.
CREATE TABLE erasures (
    -- Replies up to this outbox row may name the person, so the files are scrubbed again once they are gone.
    last_queued BIGINT NOT NULL,
    scrubbed BIGINT NOT NULL
);

-- Which replica sends. It has at most one row, and none on SQLite.
CREATE TABLE lease (
    id BIGINT PRIMARY KEY,
    holder BIGINT NOT NULL,
    expires BIGINT NOT NULL
) WITHOUT ROWID;
