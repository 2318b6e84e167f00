//! Rankings, daily words, challenges and reviews.

use anyhow::Result;

use super::Store;
use super::statement::{from_json, json, values};
use crate::play::records::{Card, Challenges, Dailies, Period, Rankings, Reviews, SetWord, Standing};
use crate::play::{ChatId, ChatKey, Day, Person, PersonId, Time};
use crate::words::Lang;

pub(super) const TOP: &str = "SELECT name, points FROM scores WHERE chat = $1 AND period = $2
    AND NOT EXISTS (SELECT 1 FROM blocked WHERE id = person) ORDER BY points DESC, person LIMIT $3";

fn period_number(period: Period) -> i64 {
    match period {
        Period::AllTime => 0,
        Period::Week(week) => week,
    }
}

impl Rankings for Store {
    fn add_points(&mut self, group: ChatId, period: Period, person: &Person, points: i64) {
        const SQL: &str = "INSERT INTO scores VALUES ($1, $2, $3, $4, $5) ON CONFLICT (chat, period, person) DO UPDATE
            SET name = excluded.name, points = CASE WHEN scores.points + $6 > 0 THEN scores.points + $6 ELSE 0 END";
        self.write(
            SQL,
            values![group, period_number(period), person.id, &person.name, points.max(0), points],
        );
    }

    fn top(&mut self, group: ChatId, period: Period, count: usize) -> Result<Vec<Standing>> {
        let rows = self.rows(TOP, values![group, period_number(period), count])?;
        rows.into_iter().map(|mut row| Ok(Standing { name: row.text()?, points: row.int()? })).collect()
    }
}

impl Dailies for Store {
    fn daily_words(&mut self, lang: Lang) -> Result<Vec<(Day, String)>> {
        let rows = self.rows("SELECT day, word FROM daily_words WHERE lang = $1", values![lang.code()])?;
        rows.into_iter().map(|mut row| Ok((Day(row.int()?), row.text()?))).collect()
    }

    /// If another replica draws at the same moment, the key refuses one of them, which is then decided again.
    fn add_daily_word(&mut self, lang: Lang, day: Day, word: &str) {
        self.write("INSERT INTO daily_words VALUES ($1, $2, $3)", values![lang.code(), day, word]);
    }
}

impl Challenges for Store {
    fn add_challenge(&mut self, id: &str, word: &SetWord, expires: Time) -> Result<()> {
        self.write(
            "INSERT INTO challenges VALUES ($1, $2, $3, $4)",
            values![id, word.setter.id, expires, json(word)?],
        );
        Ok(())
    }

    fn challenge(&mut self, id: &str, now: Time) -> Result<Option<SetWord>> {
        const SQL: &str = "SELECT challenge FROM challenges WHERE id = $1 AND expires > $2
            AND NOT EXISTS (SELECT 1 FROM blocked WHERE blocked.id = person)";
        self.row(SQL, values![id, now])?.map(|mut row| row.json()).transpose()
    }

    fn take_challenge(&mut self, id: &str, chat: ChatId) -> Result<bool> {
        const TAKEN: &str = "SELECT count(*) FROM challenges_taken WHERE challenge = $1 AND chat = $2";
        let is_new = self.count(TAKEN, values![id, chat])? == 0;
        self.write("INSERT INTO challenges_taken VALUES ($1, $2) ON CONFLICT DO NOTHING", values![id, chat]);
        Ok(is_new)
    }

    fn challenges_expiring(&mut self, setter: PersonId, after: Time, until: Time) -> Result<i64> {
        const SQL: &str =
            "SELECT count(*) FROM challenges WHERE person = $1 AND expires > $2 AND expires <= $3";
        self.count(SQL, values![setter, after, until])
    }

    fn trim_challenges(&mut self, setter: PersonId, prefix: &str, keep: i64) {
        const SQL: &str = "DELETE FROM challenges WHERE id IN
            (SELECT id FROM challenges WHERE person = $1 AND id LIKE $2 ORDER BY expires DESC LIMIT 100 OFFSET $3)";
        self.write(SQL, values![setter, format!("{prefix}%"), keep]);
    }
}

impl Reviews for Store {
    fn put_card(&mut self, person: PersonId, card: &Card) -> Result<()> {
        const SQL: &str = "INSERT INTO reviews VALUES ($1, $2, $3, $4, $5) ON CONFLICT (person, word)
            DO UPDATE SET passed = excluded.passed, due = excluded.due, deal = excluded.deal";
        self.write(SQL, values![person, &card.deal.word, card.passed, card.due, json(&card.deal)?]);
        Ok(())
    }

    fn drop_card(&mut self, person: PersonId, word: &str) {
        self.write("DELETE FROM reviews WHERE person = $1 AND word = $2", values![person, word]);
    }

    /// A card that cannot be read is kept aside, or it would stand before all the others for good.
    fn first_card(&mut self, person: PersonId) -> Result<Option<Card>> {
        const SQL: &str =
            "SELECT word, passed, due, deal FROM reviews WHERE person = $1 ORDER BY due, word LIMIT 1";
        const KEEP_ASIDE: &str =
            "INSERT INTO damaged (chat, at, state) SELECT $1, coalesce(max(at), 0), $2 FROM retention_clock";
        while let Some(mut row) = self.row(SQL, values![person])? {
            let (word, passed, due, stored) = (row.text()?, row.int()?, Time(row.int()?), row.text()?);
            if let Ok(deal) = from_json(&stored) {
                return Ok(Some(Card { deal, passed, due }));
            }
            log::error!("a review word of {person} cannot be read, and is kept in the table `damaged`");
            self.write(KEEP_ASIDE, values![&ChatKey::from(person), stored]);
            self.drop_card(person, &word);
        }
        Ok(None)
    }

    fn cards_due(&mut self, person: PersonId, now: Time) -> Result<i64> {
        self.count("SELECT count(*) FROM reviews WHERE person = $1 AND due <= $2", values![person, now])
    }
}
