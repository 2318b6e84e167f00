-- Format 3: lessons, flags and speech.

-- The words that a lesson has taught, or that the learner knew. `source` and `word` are as in `reviews`.
CREATE TABLE covered_words (
    person BIGINT NOT NULL,
    source TEXT NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (person, source, word)
) WITHOUT ROWID;
-- A list's id is longer than a language's code.
CREATE INDEX covered_words_by_list ON covered_words (source) WHERE length(source) > 2;

-- How often a pack's word was flagged by readers of one language. It holds nothing about them.
CREATE TABLE flags (
    lang TEXT NOT NULL,
    word TEXT NOT NULL,
    reader TEXT NOT NULL,
    times BIGINT NOT NULL,
    PRIMARY KEY (lang, word, reader)
) WITHOUT ROWID;

-- The `file_id` of each text that has been spoken, by a digest of the voice and the text.
CREATE TABLE spoken_texts (
    digest TEXT PRIMARY KEY,
    file_id TEXT NOT NULL,
    at BIGINT NOT NULL
) WITHOUT ROWID;
