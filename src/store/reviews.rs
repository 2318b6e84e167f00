//! Review words. A list's word has no deal of its own, and counts only while the list has it.

use std::ops::Range;

use anyhow::Result;

use super::Store;
use super::lists::item;
use super::statement::{Row, Value, from_json, json, values};
use crate::play::records::{Card, CardCounts, Memory, Reviews, Source};
use crate::play::{ChatKey, Deal, PersonId, Span, Time};

/// Of person `$1`.
const CARDS: &str = "reviews LEFT JOIN lists ON deal = '' AND lists.id = source
    LEFT JOIN entries ON entries.list = lists.id AND entries.word = reviews.word
    WHERE reviews.person = $1 AND (deal <> '' OR entries.word IS NOT NULL)";
/// The word that is played, among the columns of `CARDS`.
const SPELLING: &str = "coalesce(spelling, reviews.word)";
/// The key that word `$2` of source `$3` is filed under.
const KEY: &str = "coalesce((SELECT word FROM entries WHERE list = $3 AND spelling = $2), $2)";

impl Store {
    /// A card that cannot be read is kept aside, or it would stand before all the others for good.
    fn cards_where(&mut self, person: PersonId, rest: &str, values: Vec<Value>) -> Result<Vec<Card>> {
        const KEEP_ASIDE: &str =
            "INSERT INTO damaged (chat, at, state) SELECT $1, coalesce(max(at), 0), $2 FROM retention_clock";
        let sql = format!(
            "SELECT source, deal, {SPELLING}, coalesce(clue, ''), coalesce(forms, ''), coalesce(written, ''),
            stability, difficulty, times, reviews.at, due, coalesce(alphabet, ''), coalesce(drawing, '') FROM {CARDS} {rest}"
        );
        let mut cards = Vec::new();
        for row in self.rows(sql, values.clone())? {
            let mut raw = Row(row.0.clone());
            let (source, deal, word) = (Source(raw.text()?), raw.text()?, raw.text()?);
            let Ok(card) = card(row) else {
                log::error!("a review word of {person} cannot be read, and is kept in the table `damaged`");
                self.write(KEEP_ASIDE, values![&ChatKey::from(person), deal]);
                self.drop_card(person, &source, &word);
                return self.cards_where(person, rest, values);
            };
            cards.push(card);
        }
        Ok(cards)
    }
}

fn card(mut row: Row) -> Result<Card> {
    let (source, deal, item) = (Source(row.text()?), row.text()?, item(&mut row)?);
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

impl Reviews for Store {
    fn put_card(&mut self, person: PersonId, card: &Card, replaces: bool) -> Result<()> {
        let sql = format!("INSERT INTO reviews (person, word, source, due, stability, difficulty, times, at, deal)
            VALUES ($1, {KEY}, $3, $4, $5, $6, $7, $8, $9)
            ON CONFLICT (person, word, source) DO UPDATE SET due = $4, stability = $5, difficulty = $6, times = $7,
            at = $8, deal = $9 WHERE CAST($10 AS BIGINT) = 1");
        let (Card { source, deal, memory, due }, word) = (card, &card.deal.word);
        let deal = if source.is_list() { "".into() } else { json(deal)? };
        let Memory { stability, difficulty, reviews, at } = *memory;
        self.write(
            sql,
            values![person, word, &source.0, *due, stability.0, difficulty, reviews, at, deal, replaces],
        );
        Ok(())
    }

    fn drop_card(&mut self, person: PersonId, source: &Source, word: &str) {
        let sql = format!("DELETE FROM reviews WHERE person = $1 AND word = {KEY} AND source = $3");
        self.write(sql, values![person, word, &source.0]);
    }

    fn cards(&mut self, person: PersonId, places: Range<usize>) -> Result<Vec<Card>> {
        const PAGE: &str = "ORDER BY due, reviews.word, source LIMIT $2 OFFSET $3";
        self.cards_where(person, PAGE, values![person, places.len(), places.start])
    }

    fn cards_for(&mut self, person: PersonId, word: &str) -> Result<Vec<Card>> {
        self.cards_where(person, &format!("AND {SPELLING} = $2"), values![person, word])
    }

    fn first_due(&mut self, person: PersonId, count: usize) -> Result<Vec<(String, Time)>> {
        let rows = self.rows(
            format!("SELECT {SPELLING}, due FROM {CARDS} ORDER BY due LIMIT $2"),
            values![person, count],
        )?;
        rows.into_iter().map(|mut row| Ok((row.text()?, Time(row.int()?)))).collect()
    }

    fn card_counts(&mut self, person: PersonId, now: Time) -> Result<CardCounts> {
        let sql = format!(
            "SELECT count(*) FILTER (WHERE due <= $2), count(*) FILTER (WHERE stability < $3 AND times = 0),
            count(*) FILTER (WHERE stability < $3 AND times > 0), count(*) FILTER (WHERE stability >= $3) FROM {CARDS}"
        );
        let mut row = self.only_row(sql, values![person, now, Memory::KNOWN_FROM.0])?;
        Ok(CardCounts { due: row.size()?, new: row.size()?, learning: row.size()?, known: row.size()? })
    }
}
