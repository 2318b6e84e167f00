-- Format 3: word lists and their drafts. `format_3.rs` then fills `spelling` and `cells`.

-- `spelling` is the word that is played. From here on `word` is only the key under which the entry's results and
-- review words are filed. It starts as the spelling and never changes, so a fix moves none of those rows.
ALTER TABLE entries ADD COLUMN spelling TEXT NOT NULL DEFAULT '';
CREATE INDEX entries_by_spelling ON entries (list, spelling);
-- The word's cell as the teacher wrote it. It is empty where that is just the spelling.
ALTER TABLE entries ADD COLUMN written TEXT NOT NULL DEFAULT '';

-- A list's edition rises with each change that brings new entries, and those carry it.
ALTER TABLE lists ADD COLUMN edition BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN edition BIGINT NOT NULL DEFAULT 0;

-- This finds a test's wrong answers, when the teacher accepts one or fixes its entry.
CREATE INDEX results_by_answer ON results (work, word, typed) WHERE typed <> '';

-- The cells that a person sent last, as JSON in parts.
CREATE TABLE cells (
    person BIGINT NOT NULL,
    place BIGINT NOT NULL,
    at BIGINT NOT NULL,
    part TEXT NOT NULL,
    PRIMARY KEY (person, place)
);

-- It finds the words that share a clue. The whole clue would double a list's size.
CREATE INDEX entries_by_clue ON entries (list, substr(clue, 1, 16), place);
