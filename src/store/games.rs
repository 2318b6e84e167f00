//! Daily words and challenges.

use anyhow::Result;

use super::Store;
use super::statement::{json, values};
use crate::play::records::{Challenges, Dailies, DailyWord, Duel, SetWord};
use crate::play::{ChatId, Day, PersonId, Time};
use crate::words::Lang;

impl Dailies for Store {
    fn daily_words(&mut self, lang: Lang) -> Result<Vec<DailyWord>> {
        let rows = self.rows("SELECT day, word FROM daily_words WHERE lang = $1", values![lang.code()])?;
        rows.into_iter().map(|mut row| Ok(DailyWord { day: Day(row.int()?), word: row.text()? })).collect()
    }

    fn add_daily_word(&mut self, lang: Lang, day: Day, word: &str) {
        self.need_whole_store();
        self.write(
            "INSERT INTO daily_words (lang, day, word) VALUES ($1, $2, $3)",
            values![lang.code(), day, word],
        );
    }
}

impl Challenges for Store {
    fn add_challenge(&mut self, id: &str, word: &SetWord, expires: Time) -> Result<()> {
        self.write(
            "INSERT INTO challenges (id, person, expires, challenge) VALUES ($1, $2, $3, $4)",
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
        self.write(
            "INSERT INTO challenges_taken (challenge, chat, answered) VALUES ($1, $2, 0) ON CONFLICT DO NOTHING",
            values![id, chat],
        );
        Ok(is_new)
    }

    fn answer_challenge(&mut self, id: &str, chat: ChatId) -> Result<bool> {
        const OPEN: &str =
            "SELECT count(*) FROM challenges_taken WHERE challenge = $1 AND chat = $2 AND answered = 0";
        let is_open = self.count(OPEN, values![id, chat])? > 0;
        self.write(
            "UPDATE challenges_taken SET answered = 1 WHERE challenge = $1 AND chat = $2",
            values![id, chat],
        );
        Ok(is_open)
    }

    fn add_duel(&mut self, winner: PersonId, loser: PersonId) {
        const SQL: &str = "INSERT INTO duels (person, rival, wins) VALUES ($1, $2, 1)
            ON CONFLICT (person, rival) DO UPDATE SET wins = duels.wins + 1";
        self.need_whole_store();
        self.write(SQL, values![winner, loser]);
    }

    fn duel(&mut self, person: PersonId, rival: PersonId) -> Result<Duel> {
        const SQL: &str = "SELECT coalesce((SELECT wins FROM duels WHERE person = $1 AND rival = $2), 0),
            coalesce((SELECT wins FROM duels WHERE person = $2 AND rival = $1), 0)";
        let mut row = self.only_row(SQL, values![person, rival])?;
        Ok(Duel { own: row.int()?, theirs: row.int()? })
    }

    fn challenges_expiring(&mut self, setter: PersonId, after: Time, until: Time) -> Result<i64> {
        const SQL: &str =
            "SELECT count(*) FROM challenges WHERE person = $1 AND expires > $2 AND expires <= $3";
        self.count(SQL, values![setter, after, until])
    }

    fn trim_challenges(&mut self, setter: PersonId, prefix: &str, keep: i64) {
        let sql = format!(
            "DELETE FROM challenges WHERE id IN (SELECT id FROM challenges WHERE id IN
                (SELECT id FROM challenges WHERE person = $1 AND id LIKE $2 ORDER BY expires DESC LIMIT 100 OFFSET $3) {})",
            self.unless_locked()
        );
        self.write(sql, values![setter, format!("{prefix}%"), keep]);
    }
}
