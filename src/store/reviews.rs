//! Review words. A list's word has no deal of its own, and counts only while the list has it.

use std::ops::Range;

use anyhow::Result;

use super::Store;
use super::entries::item;
use super::statement::{Row, Value, from_json, json, values};
use crate::play::records::{Card, CardCounts, Memory, Reviews, Shelf, Source};
use crate::play::{ChatKey, Deal, PersonId, Span, Time};

/// The cards of person `$1`. Every read of cards goes through this, so none shows a word of a test too soon.
pub(super) const CARDS: &str = "reviews LEFT JOIN lists ON deal = '' AND lists.id = source
    LEFT JOIN entries ON entries.list = lists.id AND entries.word = reviews.word
    WHERE reviews.person = $1 AND (deal <> '' OR entries.word IS NOT NULL)
    AND lower(coalesce(entries.spelling, reviews.word)) NOT IN (SELECT lower(spelling) FROM held_words WHERE person = $1)";
/// The word that is played, among the columns of `CARDS`.
const SPELLING: &str = "coalesce(spelling, reviews.word)";
/// The key that word `$2` of source `$3` is filed under.
pub(super) const KEY: &str = "coalesce((SELECT word FROM entries WHERE list = $3 AND spelling = $2), $2)";
/// A language's code is shorter than a list's id, so the languages come first.
const SHELF_ORDER: &str = "length(source), source";

impl From<&Source> for Value {
    fn from(source: &Source) -> Self {
        Self::Text(source.clone().into())
    }
}

impl Store {
    /// A card that cannot be read is kept aside, or it would stand before all the others for good.
    fn cards_where(&mut self, person: PersonId, rest: &str, values: Vec<Value>) -> Result<Vec<Card>> {
        let sql = format!(
            "SELECT source, deal, {SPELLING}, coalesce(clue, ''), coalesce(forms, ''), coalesce(written, ''),
            stability, difficulty, times, reviews.at, due, coalesce(alphabet, ''), coalesce(drawing, '')
            FROM {CARDS} {rest}"
        );
        let mut cards = Vec::new();
        for row in self.rows(sql, values.clone())? {
            let copy = Row(row.0.clone());
            let Ok(card) = read_card(row) else {
                self.keep_card_aside(person, copy)?;
                return self.cards_where(person, rest, values);
            };
            cards.push(card);
        }
        Ok(cards)
    }

    fn keep_card_aside(&mut self, person: PersonId, mut row: Row) -> Result<()> {
        const SQL: &str =
            "INSERT INTO damaged (chat, at, state) SELECT $1, coalesce(max(at), 0), $2 FROM retention_clock";
        let source = Source::from(row.text()?);
        let deal = row.text()?;
        let word = row.text()?;
        log::error!("a review word of {person} cannot be read, and is kept in the table `damaged`");
        self.write(SQL, values![&ChatKey::from(person), deal]);
        self.drop_card(person, &source, &word);
        Ok(())
    }

    fn insert_card(&mut self, person: PersonId, card: &Card, on_conflict: &str) -> Result<()> {
        let sql = format!(
            "INSERT INTO reviews (person, word, source, due, stability, difficulty, times, at, deal)
            VALUES ($1, {KEY}, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (person, word, source) {on_conflict}"
        );
        let deal = match card.source {
            Source::List(_) => "".into(),
            Source::Language(_) | Source::Other => json(&card.deal)?,
        };
        let Memory { stability, difficulty, reviews, at } = card.memory;
        let word = &card.deal.word;
        self.write(
            sql,
            values![person, word, &card.source, card.due, stability.0, difficulty, reviews, at, deal],
        );
        Ok(())
    }
}

fn read_card(mut row: Row) -> Result<Card> {
    let source = Source::from(row.text()?);
    let deal = row.text()?;
    let item = item(&mut row)?;
    let memory = Memory {
        stability: Span(row.int()?),
        difficulty: row.int()?,
        reviews: row.int()?,
        at: Time(row.int()?),
    };
    let due = Time(row.int()?);
    let deal = if deal.is_empty() {
        Deal::of_item(item, row.json()?, row.text()?.parse()?)
    } else {
        from_json(&deal)?
    };
    Ok(Card { source, deal, memory, due })
}

fn read_shelf(mut row: Row) -> Result<Shelf> {
    Ok(Shelf {
        source: Source::from(row.text()?),
        list_name: row.any_text()?,
        counts: CardCounts { due: row.size()?, new: row.size()?, learning: row.size()?, known: row.size()? },
    })
}

impl Reviews for Store {
    fn put_card(&mut self, person: PersonId, card: &Card) -> Result<()> {
        const REPLACE: &str =
            "DO UPDATE SET due = $4, stability = $5, difficulty = $6, times = $7, at = $8, deal = $9";
        self.insert_card(person, card, REPLACE)
    }

    fn add_card(&mut self, person: PersonId, card: &Card) -> Result<()> {
        self.insert_card(person, card, "DO NOTHING")
    }

    fn drop_card(&mut self, person: PersonId, source: &Source, word: &str) {
        let sql = format!("DELETE FROM reviews WHERE person = $1 AND word = {KEY} AND source = $3");
        self.write(sql, values![person, word, source]);
    }

    fn cards(&mut self, person: PersonId, places: Range<usize>) -> Result<Vec<Card>> {
        let page = format!(
            "ORDER BY {SHELF_ORDER}, stability >= $2, stability < $2 AND times > 0, lower({SPELLING}), reviews.word
            LIMIT $3 OFFSET $4"
        );
        self.cards_where(person, &page, values![person, Memory::KNOWN_FROM.0, places.len(), places.start])
    }

    fn cards_for(&mut self, person: PersonId, word: &str) -> Result<Vec<Card>> {
        self.cards_where(person, &format!("AND {SPELLING} = $2"), values![person, word])
    }

    fn card_words(&mut self, person: PersonId, source: &Source) -> Result<Vec<String>> {
        let sql = format!("SELECT {SPELLING} FROM {CARDS} AND source = $2");
        self.rows(sql, values![person, source])?.iter_mut().map(Row::text).collect()
    }

    fn next_card(
        &mut self,
        person: PersonId,
        source: Option<&Source>,
        due_before: Time,
    ) -> Result<Option<Card>> {
        const FIRST: &str = "ORDER BY due <= reviews.at, due, reviews.at, reviews.word, source LIMIT 1";
        let mut cards = match source {
            Some(source) => {
                let rest = format!("AND due < $2 AND source = $3 {FIRST}");
                self.cards_where(person, &rest, values![person, due_before, source])?
            }
            None => {
                self.cards_where(person, &format!("AND due < $2 {FIRST}"), values![person, due_before])?
            }
        };
        Ok(cards.pop())
    }

    fn oldest_cards(&mut self, person: PersonId, source: &Source, count: usize) -> Result<Vec<Card>> {
        const OLDEST: &str = "AND source = $2 ORDER BY reviews.at, reviews.word LIMIT $3";
        self.cards_where(person, OLDEST, values![person, source, count])
    }

    fn first_due(&mut self, person: PersonId, count: usize) -> Result<Vec<(String, Time)>> {
        let sql = format!("SELECT {SPELLING}, due FROM {CARDS} ORDER BY due LIMIT $2");
        let rows = self.rows(sql, values![person, count])?;
        rows.into_iter().map(|mut row| Ok((row.text()?, Time(row.int()?)))).collect()
    }

    fn shelves(&mut self, person: PersonId, due_before: Time) -> Result<Vec<Shelf>> {
        let sql = format!(
            "SELECT source, coalesce(min(lists.name), ''), count(*) FILTER (WHERE due < $2),
            count(*) FILTER (WHERE stability < $3 AND times = 0), count(*) FILTER (WHERE stability < $3 AND times > 0),
            count(*) FILTER (WHERE stability >= $3) FROM {CARDS} GROUP BY source ORDER BY {SHELF_ORDER}"
        );
        let rows = self.rows(sql, values![person, due_before, Memory::KNOWN_FROM.0])?;
        rows.into_iter().map(read_shelf).collect()
    }
}
