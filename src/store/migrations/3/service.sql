-- Format 3: the outbox, timers and quotas. `format_3.rs` then converts the files and look-ups that are queued.

-- Whoever's update queued the row, or `Person::NOBODY`.
ALTER TABLE outbox ADD COLUMN person BIGINT NOT NULL DEFAULT 0;
-- How many erasures have touched the row since it was queued.
ALTER TABLE outbox ADD COLUMN revisions BIGINT NOT NULL DEFAULT 0;
CREATE INDEX outbox_revised ON outbox (revisions) WHERE revisions > 0;

-- The files that an older format left queued, in parts of Base64. `id` is that of the file's row in `outbox`.
CREATE TABLE kept_files (
    id BIGINT NOT NULL,
    place BIGINT NOT NULL,
    name TEXT NOT NULL,
    part TEXT NOT NULL,
    PRIMARY KEY (id, place)
);

-- How often in a row acting on the timer has failed.
ALTER TABLE timers ADD COLUMN failures BIGINT NOT NULL DEFAULT 0;
-- In the row whose `timer` is 'bundle': the timers that fire together, one on each line.
ALTER TABLE timers ADD COLUMN bundled TEXT NOT NULL DEFAULT '';
-- The homework that the timer is about. It is empty for any other timer.
ALTER TABLE timers ADD COLUMN work TEXT NOT NULL DEFAULT '';
UPDATE timers SET work = replace(replace(replace(replace(replace(timer,
    '{"Homework":"', ''), '{"NewDeadline":"', ''), '{"DueSoon":"', ''), '{"Deadline":"', ''), '"}', '')
WHERE timer LIKE '{"%":"%"}';
DELETE FROM timers WHERE work <> '' AND NOT EXISTS (SELECT 1 FROM homework WHERE id = work);
CREATE INDEX timers_by_work ON timers (work) WHERE work <> '';
DROP INDEX timers_by_due;
CREATE INDEX timers_of_play ON timers (due, chat) WHERE work = '';
CREATE INDEX timers_of_homework ON timers (due, chat) WHERE work <> '';

-- An inline game counts in the quota of whoever tapped it first.
CREATE TABLE inline_games (
    chat TEXT PRIMARY KEY,
    person BIGINT NOT NULL,
    at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX inline_games_by_person ON inline_games (person, at);
