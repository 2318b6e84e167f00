//! Who shares a link to the daily word, and who has agreed to compare results with whom.

use anyhow::Result;

use super::Store;
use super::statement::{Row, from_json, values};
use crate::play::records::{Consent, Friend, Friends, Sharer};
use crate::play::{Day, LinkId, Person, PersonId, Time};

impl Friends for Store {
    fn put_sharer(&mut self, sharer: &Sharer, now: Time) {
        const SQL: &str = "INSERT INTO sharers (person, link, name, at) VALUES ($1, $2, $3, $4)
            ON CONFLICT (person) DO UPDATE SET link = excluded.link, name = excluded.name, at = excluded.at";
        self.write(SQL, values![sharer.person.id, &sharer.link.0, &sharer.person.name, now]);
    }

    fn sharer(&mut self, link: &LinkId) -> Result<Option<Person>> {
        const SQL: &str = "SELECT person, name FROM sharers WHERE link = $1 AND NOT EXISTS (SELECT 1 FROM blocked WHERE id = person)";
        let Some(mut row) = self.row(SQL, values![&link.0])? else { return Ok(None) };
        Ok(Some(Person { id: PersonId(row.int()?), name: row.text()? }))
    }

    fn consent(&mut self, person: PersonId, other: PersonId) -> Result<Consent> {
        const SQL: &str = "SELECT (SELECT count(*) FROM consents WHERE person = $1 AND other = $2),
            (SELECT count(*) FROM consents WHERE person = $2 AND other = $1)";
        let mut row = self.only_row(SQL, values![person, other])?;
        Ok(Consent { own: row.int()? > 0, theirs: row.int()? > 0 })
    }

    fn give_consent(&mut self, person: PersonId, other: PersonId, now: Time) {
        const SQL: &str =
            "INSERT INTO consents (person, other, at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        self.need_whole_store();
        self.write(SQL, values![person, other, now]);
    }

    fn end_friendship(&mut self, person: PersonId, other: PersonId) {
        const SQL: &str = "DELETE FROM consents WHERE person = $1 AND other = $2";
        self.need_whole_store();
        self.write(SQL, values![person, other]);
        self.write(SQL, values![other, person]);
    }

    fn consents_given(&mut self, person: PersonId) -> Result<usize> {
        self.only_row("SELECT count(*) FROM consents WHERE person = $1", values![person])?.size()
    }

    fn consents_received(&mut self, person: PersonId) -> Result<usize> {
        self.only_row("SELECT count(*) FROM consents WHERE other = $1", values![person])?.size()
    }

    fn friends(&mut self, person: PersonId, day: Day) -> Result<Vec<Friend>> {
        const SQL: &str =
            "SELECT sharers.link, sharers.person, sharers.name, coalesce(daily_results.result, '')
            FROM consents AS own
            JOIN consents AS theirs ON theirs.person = own.other AND theirs.other = own.person
            JOIN sharers ON sharers.person = own.other
            LEFT JOIN daily_results ON daily_results.person = own.other AND daily_results.day = $2
            WHERE own.person = $1 AND NOT EXISTS (SELECT 1 FROM blocked WHERE id = own.other)
            ORDER BY own.at, own.other";
        self.rows(SQL, values![person, day])?.into_iter().map(read_friend).collect()
    }
}

fn read_friend(mut row: Row) -> Result<Friend> {
    let link = LinkId(row.text()?);
    let person = Person { id: PersonId(row.int()?), name: row.text()? };
    let result = match row.any_text()? {
        Some(stored) => Some(from_json(&stored)?),
        None => None,
    };
    Ok(Friend { sharer: Sharer { link, person }, result })
}
