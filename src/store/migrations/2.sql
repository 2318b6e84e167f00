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
CREATE INDEX timers_by_due ON timers (due, chat);

ALTER TABLE lists ADD COLUMN bytes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE lists ADD COLUMN drawing TEXT NOT NULL DEFAULT 'flower';

-- A list's places run from 0, with no gaps. An empty clue is none.
CREATE TABLE entries (
    list TEXT NOT NULL,
    place BIGINT NOT NULL,
    word TEXT NOT NULL,
    clue TEXT NOT NULL,
    -- One a line.
    forms TEXT NOT NULL,
    PRIMARY KEY (list, place)
);
CREATE INDEX entries_by_word ON entries (list, word, place);

-- Lists and homework that were changed or deleted, and may have left entries, results or review words behind.
CREATE TABLE untidy_lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list TEXT NOT NULL
);

DROP INDEX challenges_by_person;
CREATE INDEX challenges_by_person ON challenges (person, expires);

-- Whether this chat has challenged back.
ALTER TABLE challenges_taken ADD COLUMN answered BIGINT NOT NULL DEFAULT 0;

-- The challenges that one person has won against another.
CREATE TABLE duels (
    person BIGINT NOT NULL,
    rival BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    PRIMARY KEY (person, rival)
) WITHOUT ROWID;
CREATE INDEX duels_by_rival ON duels (rival);

-- See `records::Card`. A list's word has an empty deal.
CREATE TABLE cards (
    person BIGINT NOT NULL,
    word TEXT NOT NULL,
    source TEXT NOT NULL,
    due BIGINT NOT NULL,
    stability BIGINT NOT NULL,
    difficulty BIGINT NOT NULL,
    times BIGINT NOT NULL,
    at BIGINT NOT NULL,
    deal TEXT NOT NULL,
    PRIMARY KEY (person, word, source)
) WITHOUT ROWID;
-- The gap that a word had earned becomes its stability. A word with no pack came from a list that the person played.
INSERT INTO cards SELECT person, word, source, due, gap, 6000, passed, due - gap,
    CASE WHEN length(source) > 2 THEN '' ELSE deal END
FROM (SELECT reviews.*,
    CAST(3600000 AS BIGINT) * CASE passed WHEN 0 THEN 10 WHEN 1 THEN 24 WHEN 2 THEN 72 WHEN 3 THEN 168 ELSE 504 END AS gap,
    CASE WHEN deal LIKE '%"pack":"es"%' THEN 'es' WHEN deal LIKE '%"pack":"ru"%' THEN 'ru'
        WHEN deal LIKE '%"pack":"de"%' THEN 'de' WHEN deal LIKE '%"pack":"fr"%' THEN 'fr'
        WHEN deal LIKE '%"pack":"pt"%' THEN 'pt' WHEN deal LIKE '%"pack":"it"%' THEN 'it'
        WHEN deal LIKE '%"pack":"uk"%' THEN 'uk' WHEN deal LIKE '%"pack":"eu"%' THEN 'eu'
        WHEN deal LIKE '%"pack":"%' THEN 'en'
        ELSE coalesce((SELECT min(list) FROM results WHERE person = reviews.person AND word = reviews.word), '') END AS source
    FROM reviews) AS old;
DROP TABLE reviews;
ALTER TABLE cards RENAME TO reviews;
CREATE INDEX reviews_by_due ON reviews (person, due);
CREATE INDEX reviews_by_list ON reviews (source, word) WHERE deal = '';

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

CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    person BIGINT NOT NULL,
    owner_name TEXT NOT NULL,
    name TEXT NOT NULL,
    link TEXT NOT NULL UNIQUE,
    teacher_link TEXT NOT NULL UNIQUE,
    drawing TEXT NOT NULL
);
CREATE INDEX classes_by_person ON classes (person);

-- A list's own link works like a class, which has the list's id and no link for teachers.
CREATE VIEW all_classes AS SELECT * FROM classes
    UNION ALL SELECT id, person, owner_name, name, link, '', drawing FROM lists;

-- Co-teachers.
CREATE TABLE teachers (
    class TEXT NOT NULL,
    person BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (class, person)
) WITHOUT ROWID;
CREATE INDEX teachers_by_person ON teachers (person);

-- `due_day` and `due` are 0 with no deadline.
CREATE TABLE homework (
    id TEXT PRIMARY KEY,
    class TEXT NOT NULL,
    list TEXT NOT NULL,
    kind TEXT NOT NULL,
    due_day BIGINT NOT NULL,
    due BIGINT NOT NULL,
    set_at BIGINT NOT NULL
);
CREATE INDEX homework_by_class ON homework (class);
CREATE INDEX homework_by_list ON homework (list);
INSERT INTO homework SELECT id, id, id, 'practice', 0, 0, 0 FROM lists;

ALTER TABLE pupils RENAME COLUMN list TO class;
ALTER TABLE pupils ADD COLUMN joined BIGINT NOT NULL DEFAULT 0;
ALTER TABLE pupils ADD COLUMN has_left BIGINT NOT NULL DEFAULT 0;
-- A teacher gave the name, so joining again does not change it.
ALTER TABLE pupils ADD COLUMN renamed BIGINT NOT NULL DEFAULT 0;

ALTER TABLE results RENAME COLUMN list TO work;
-- A `Mark`, the wrong answer in a test, and when the word was done or else 0.
ALTER TABLE results ADD COLUMN mark BIGINT NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN typed TEXT NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN done_at BIGINT NOT NULL DEFAULT 0;
UPDATE results SET mark = CASE WHEN losses > 0 THEN 2 WHEN misses > 0 THEN 1 ELSE 0 END,
    done_at = CASE WHEN wins > 0 THEN at ELSE 0 END;

CREATE TABLE drafts (
    person BIGINT PRIMARY KEY,
    list TEXT NOT NULL,
    at BIGINT NOT NULL,
    draft TEXT NOT NULL
);

-- The messages of a long paste, until the last has come.
CREATE TABLE pastes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person BIGINT NOT NULL,
    at BIGINT NOT NULL,
    part TEXT NOT NULL
);

-- Of a group's match, running or being set up. See `records::Player`.
CREATE TABLE players (
    chat BIGINT NOT NULL,
    person BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    active BIGINT NOT NULL,
    player TEXT NOT NULL,
    PRIMARY KEY (chat, person)
) WITHOUT ROWID;
CREATE INDEX players_by_seat ON players (chat, active, seat);
CREATE INDEX players_by_person ON players (person);

CREATE TABLE daily_results (
    person BIGINT NOT NULL,
    day BIGINT NOT NULL,
    result TEXT NOT NULL,
    PRIMARY KEY (person, day)
) WITHOUT ROWID;

CREATE TABLE daily_tables (
    chat BIGINT NOT NULL,
    day BIGINT NOT NULL,
    person BIGINT NOT NULL,
    name TEXT NOT NULL,
    result TEXT NOT NULL,
    PRIMARY KEY (chat, day, person)
) WITHOUT ROWID;
CREATE INDEX daily_tables_by_person ON daily_tables (person);
