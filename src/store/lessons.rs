//! The words that a person's lessons have covered, and the pack words that players have flagged.

use std::collections::HashSet;

use anyhow::Result;

use super::Store;
use super::entries::{ITEM, item};
use super::reviews::{CARDS, KEY};
use super::statement::{Row, values};
use crate::play::records::{Lessons, Source};
use crate::play::{ListId, PersonId};
use crate::words::Lang;
use crate::words::import::Item;

/// The keys of the words of source `$2` that person `$1` has covered.
fn covered() -> String {
    format!(
        "SELECT word FROM covered_words WHERE person = $1 AND source = $2
        UNION SELECT reviews.word FROM {CARDS} AND source = $2"
    )
}

/// A pack's word that players have flagged.
pub(crate) struct Flagged {
    pub(crate) lang: Lang,
    pub(crate) word: String,
    /// The language in which they saw its card.
    pub(crate) reader: Lang,
    pub(crate) times: i64,
}

impl Lessons for Store {
    fn cover(&mut self, person: PersonId, source: &Source, word: &str) {
        let sql = format!(
            "INSERT INTO covered_words (person, word, source) VALUES ($1, {KEY}, $3) ON CONFLICT DO NOTHING"
        );
        self.write(sql, values![person, word, source]);
    }

    fn covered_words(&mut self, person: PersonId, lang: Lang) -> Result<HashSet<String>> {
        self.rows(covered(), values![person, lang.code()])?.iter_mut().map(Row::text).collect()
    }

    fn uncovered_entries(&mut self, person: PersonId, list: &ListId, most: usize) -> Result<Vec<Item>> {
        let sql = format!(
            "SELECT {ITEM} FROM entries WHERE list = $2 AND word NOT IN ({}) ORDER BY place LIMIT $3",
            covered()
        );
        self.rows(sql, values![person, list, most])?.iter_mut().map(item).collect()
    }

    fn count_uncovered(&mut self, person: PersonId, list: &ListId) -> Result<usize> {
        let sql = format!("SELECT count(*) FROM entries WHERE list = $2 AND word NOT IN ({})", covered());
        self.only_row(sql, values![person, list])?.size()
    }

    fn held_words(&mut self, person: PersonId) -> Result<HashSet<String>> {
        const SQL: &str = "SELECT spelling FROM held_words WHERE person = $1";
        self.rows(SQL, values![person])?.iter_mut().map(Row::text).collect()
    }

    fn add_flag(&mut self, lang: Lang, word: &str, reader: Lang) {
        const SQL: &str = "INSERT INTO flags (lang, word, reader, times) VALUES ($1, $2, $3, 1)
            ON CONFLICT (lang, word, reader) DO UPDATE SET times = flags.times + 1";
        self.write(SQL, values![lang.code(), word, reader.code()]);
    }
}

impl Store {
    /// A word has a row for each language that its card was read in, and those rows stand together. The word that
    /// was flagged most comes first.
    pub(crate) fn flags(&mut self) -> Result<Vec<Flagged>> {
        const SQL: &str = "SELECT lang, word, reader, times FROM flags
            ORDER BY sum(times) OVER (PARTITION BY lang, word) DESC, lang, word, times DESC, reader";
        let read = |mut row: Row| {
            Ok(Flagged {
                lang: row.text()?.parse()?,
                word: row.text()?,
                reader: row.text()?.parse()?,
                times: row.int()?,
            })
        };
        self.rows(SQL, values![])?.into_iter().map(read).collect()
    }
}
