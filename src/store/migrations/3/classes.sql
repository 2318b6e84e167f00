-- Format 3: classes, homework and results.

-- Homework has the entries up to this edition of its list. The default is for a list's own link, which has them all.
ALTER TABLE homework ADD COLUMN edition BIGINT NOT NULL DEFAULT 9223372036854775807;
UPDATE homework SET edition = 0 WHERE id <> list;
-- See `records::Deadline`. The time of day is in minutes, or -1 for the end of the day. An empty zone is none.
ALTER TABLE homework ADD COLUMN due_clock BIGINT NOT NULL DEFAULT -1;
ALTER TABLE homework ADD COLUMN due_zone TEXT NOT NULL DEFAULT '';
-- Format 2 kept only the instant. A zone's name is never shown beside a whole day, so any will do.
UPDATE homework SET due_zone = 'UTC' WHERE due <> 0;
-- When its pupils were or will be told that the deadline has moved.
ALTER TABLE homework ADD COLUMN told_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE homework ADD COLUMN answers_out BIGINT NOT NULL DEFAULT 0;
-- The language that a dictation is spoken in. It is empty for other homework.
ALTER TABLE homework ADD COLUMN voice TEXT NOT NULL DEFAULT '';

-- It is 0 for a pupil who is in the class, and for one who left under the promise that their results would be hidden.
ALTER TABLE pupils ADD COLUMN left_at BIGINT NOT NULL DEFAULT 0;

-- When a pupil of the class last erased their data. Nothing here says who.
CREATE TABLE erased_pupils (
    class TEXT PRIMARY KEY,
    at BIGINT NOT NULL
) WITHOUT ROWID;

-- A pupil's test, from its first word until they have been given its answers.
CREATE TABLE sittings (
    work TEXT NOT NULL,
    person BIGINT NOT NULL,
    finished BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (work, person)
) WITHOUT ROWID;
CREATE INDEX sittings_by_person ON sittings (person);
INSERT INTO sittings (work, person, finished, at)
SELECT homework.id, results.person, 0, max(results.at)
FROM homework JOIN lists ON lists.id = homework.list JOIN results ON results.work = homework.id
WHERE kind <> 'practice' GROUP BY homework.id, results.person HAVING count(*) < max(size);

-- The words that stay out of a pupil's review, as they are spelled.
CREATE VIEW held_words AS SELECT sittings.person, entries.spelling
    FROM sittings JOIN homework ON homework.id = sittings.work
    JOIN entries ON entries.list = homework.list AND entries.edition <= homework.edition;

-- The answers that the teacher has accepted, in the form in which the judge compares them.
CREATE TABLE accepted_answers (
    work TEXT NOT NULL,
    word TEXT NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (work, word, answer)
) WITHOUT ROWID;
