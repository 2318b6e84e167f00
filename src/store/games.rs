//! Rankings, daily words, challenges and reviews.

use anyhow::Result;

use super::backend::{json, values};
use super::{Row, Store};
use crate::play::{
    Card, Challenge, Challenges, Dailies, Day, Period, Person, PersonId, Rankings, Reviews, Standing, Time,
};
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
    fn add_points(&mut self, group: i64, period: Period, person: &Person, points: i64) -> Result<()> {
        const SQL: &str = "INSERT INTO scores VALUES ($1, $2, $3, $4, $5) ON CONFLICT (chat, period, person) DO UPDATE
            SET name = excluded.name, points = CASE WHEN scores.points + $6 > 0 THEN scores.points + $6 ELSE 0 END";
        self.execute(
            SQL,
            values![group, period_number(period), person.id, &person.name, points.max(0), points],
        )
        .map(drop)
    }

    fn top(&mut self, group: i64, period: Period, count: usize) -> Result<Vec<Standing>> {
        let rows = self.rows(TOP, values![group, period_number(period), count as i64])?;
        rows.into_iter().map(|mut row| Ok(Standing { name: row.text()?, points: row.int()? })).collect()
    }
}

impl Dailies for Store {
    fn daily_words(&mut self, lang: Lang) -> Result<Vec<(Day, String)>> {
        let rows = self.rows("SELECT day, word FROM daily_words WHERE lang = $1", values![lang.code()])?;
        rows.into_iter().map(|mut row| Ok((Day(row.int()?), row.text()?))).collect()
    }

    fn add_daily_word(&mut self, lang: Lang, day: Day, word: &str) -> Result<()> {
        self.execute("INSERT INTO daily_words VALUES ($1, $2, $3)", values![lang.code(), day.0, word])
            .map(drop)
    }
}

impl Challenges for Store {
    fn add_challenge(&mut self, id: &str, challenge: &Challenge, expires: Time) -> Result<()> {
        let row = values![id, challenge.setter.id, expires, json(challenge)?];
        self.execute("INSERT INTO challenges VALUES ($1, $2, $3, $4)", row).map(drop)
    }

    fn challenge(&mut self, id: &str, now: Time) -> Result<Option<Challenge>> {
        const SQL: &str = "SELECT challenge FROM challenges WHERE id = $1 AND expires > $2
            AND NOT EXISTS (SELECT 1 FROM blocked WHERE blocked.id = person)";
        self.row(SQL, values![id, now])?.map(|mut row| row.json()).transpose()
    }

    fn take_challenge(&mut self, id: &str, chat: i64) -> Result<bool> {
        Ok(self.execute(
            "INSERT INTO challenges_taken VALUES ($1, $2) ON CONFLICT DO NOTHING",
            values![id, chat],
        )? == 1)
    }
}

impl Reviews for Store {
    fn put_card(&mut self, person: PersonId, card: &Card) -> Result<()> {
        const SQL: &str = "INSERT INTO reviews VALUES ($1, $2, $3, $4, $5) ON CONFLICT (person, word)
            DO UPDATE SET passed = excluded.passed, due = excluded.due, deal = excluded.deal";
        self.execute(SQL, values![person, &card.deal.word, card.passed, card.due, json(&card.deal)?])
            .map(drop)
    }

    fn drop_card(&mut self, person: PersonId, word: &str) -> Result<()> {
        self.execute("DELETE FROM reviews WHERE person = $1 AND word = $2", values![person, word]).map(drop)
    }

    fn first_card(&mut self, person: PersonId) -> Result<Option<Card>> {
        const SQL: &str =
            "SELECT deal, passed, due FROM reviews WHERE person = $1 ORDER BY due, word LIMIT 1";
        let card = |mut row: Row| Ok(Card { deal: row.json()?, passed: row.int()?, due: row.int()? });
        self.row(SQL, values![person])?.map(card).transpose()
    }

    fn cards_due(&mut self, person: PersonId, now: Time) -> Result<i64> {
        self.count("SELECT count(*) FROM reviews WHERE person = $1 AND due <= $2", values![person, now])
    }
}
