-- Format 3: the daily word with other people.

-- A result from before this format has no language here, and is in no tally.
ALTER TABLE daily_results ADD COLUMN lang TEXT NOT NULL DEFAULT '';
ALTER TABLE daily_results ADD COLUMN points BIGINT NOT NULL DEFAULT 0;

-- How many players scored these points on a day's word.
CREATE TABLE daily_tallies (
    lang TEXT NOT NULL,
    day BIGINT NOT NULL,
    points BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (lang, day, points)
) WITHOUT ROWID;

-- A win scores six less its misses. Its JSON says "true" once for the win, and once for each miss.
ALTER TABLE daily_tables ADD COLUMN points BIGINT NOT NULL DEFAULT 0;
UPDATE daily_tables SET points = 7 - (length(result) - length(replace(result, 'true', ''))) / 4
    WHERE result LIKE '%"won":true%';
CREATE INDEX daily_tables_by_points ON daily_tables (chat, day, points DESC, person);

CREATE TABLE league_members (
    chat BIGINT NOT NULL,
    person BIGINT NOT NULL,
    PRIMARY KEY (chat, person)
) WITHOUT ROWID;
CREATE INDEX league_members_by_person ON league_members (person);

CREATE TABLE league_weeks (
    chat BIGINT NOT NULL,
    week BIGINT NOT NULL,
    person BIGINT NOT NULL,
    name TEXT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (chat, week, person)
) WITHOUT ROWID;
CREATE INDEX league_weeks_by_points ON league_weeks (chat, week, points DESC, person);
CREATE INDEX league_weeks_by_person ON league_weeks (person);

-- Whose shared result holds this link.
CREATE TABLE sharers (
    person BIGINT PRIMARY KEY,
    link TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    at BIGINT NOT NULL
);

-- A person has agreed to compare results with another. Two such rows make a pair of friends.
CREATE TABLE consents (
    person BIGINT NOT NULL,
    other BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (person, other)
) WITHOUT ROWID;
CREATE INDEX consents_by_other ON consents (other);
