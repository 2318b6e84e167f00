//! Each person's daily results, and everyone's tally.

use anyhow::Result;

use super::Store;
use super::statement::{json, values};
use crate::play::records::{Comparison, DailyResult, DailyResults};
use crate::play::{Day, PersonId};
use crate::words::Lang;

impl DailyResults for Store {
    fn put_daily_result(&mut self, person: PersonId, result: &DailyResult) -> Result<()> {
        const KNOWN: &str = "SELECT count(*) FROM daily_results WHERE person = $1 AND day = $2";
        const KEEP: &str =
            "INSERT INTO daily_results (person, day, result, lang, points) VALUES ($1, $2, $3, $4, $5)";
        const COUNT: &str = "INSERT INTO daily_tallies (lang, day, points, players) VALUES ($1, $2, $3, 1)
            ON CONFLICT (lang, day, points) DO UPDATE SET players = daily_tallies.players + 1";
        if self.count(KNOWN, values![person, result.day])? > 0 {
            return Ok(());
        }
        self.need_whole_store();
        let lang = result.lang_code();
        self.write(
            KEEP,
            values![person, result.day, json(result)?, lang.unwrap_or_default(), result.points()],
        );
        if let Some(lang) = lang {
            self.write(COUNT, values![lang, result.day, result.points()]);
        }
        Ok(())
    }

    fn daily_results(&mut self, person: PersonId) -> Result<Vec<DailyResult>> {
        let rows =
            self.rows("SELECT result FROM daily_results WHERE person = $1 ORDER BY day", values![person])?;
        rows.into_iter().map(|mut row| row.json()).collect()
    }

    fn compare_with_everyone(&mut self, lang: Lang, day: Day, points: i64) -> Result<Comparison> {
        const SQL: &str =
            "SELECT points, players FROM daily_tallies WHERE lang = $1 AND day = $2 ORDER BY points";
        let mut comparison = Comparison { players: 0, worse: 0, equal: 0 };
        for mut row in self.rows(SQL, values![lang.code(), day])? {
            let their_points = row.int()?;
            let players = row.int()?;
            comparison.players += players;
            if their_points < points {
                comparison.worse += players;
            } else if their_points == points {
                comparison.equal += players;
            }
        }
        Ok(comparison)
    }
}
