//! A group's league: its members, each day's table, and each week's points.
//!
//! A member's private chat writes these rows as well as the group, so every write takes the whole store's lock.

use anyhow::Result;

use super::Store;
use super::statement::{json, values};
use crate::play::records::{DailyResult, Leagues, Standing, TableRow};
use crate::play::{ChatId, Day, Person, PersonId};

const TABLES: [&str; 3] = ["league_members", "daily_tables", "league_weeks"];

const BEST_OF_A_DAY: &str = "SELECT name, result FROM daily_tables WHERE chat = $1 AND day = $2
    AND NOT EXISTS (SELECT 1 FROM blocked WHERE id = person) ORDER BY points DESC, person LIMIT $3";
const BEST_OF_A_WEEK: &str = "SELECT name, points FROM league_weeks WHERE chat = $1 AND week = $2
    AND NOT EXISTS (SELECT 1 FROM blocked WHERE id = person) ORDER BY points DESC, person LIMIT $3";

impl Leagues for Store {
    fn join_league(&mut self, group: ChatId, person: PersonId) {
        const SQL: &str = "INSERT INTO league_members (chat, person) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.need_whole_store();
        self.write(SQL, values![group, person]);
    }

    fn leave_league(&mut self, group: ChatId, person: PersonId) {
        self.need_whole_store();
        for table in TABLES {
            self.write(
                format!("DELETE FROM {table} WHERE chat = $1 AND person = $2"),
                values![group, person],
            );
        }
    }

    fn close_league(&mut self, group: ChatId) {
        self.need_whole_store();
        for table in TABLES {
            self.write(format!("DELETE FROM {table} WHERE chat = $1"), values![group]);
        }
    }

    fn leagues_of(&mut self, person: PersonId) -> Result<Vec<ChatId>> {
        let rows =
            self.rows("SELECT chat FROM league_members WHERE person = $1 ORDER BY chat", values![person])?;
        rows.into_iter().map(|mut row| Ok(ChatId(row.int()?))).collect()
    }

    fn put_on_table(&mut self, group: ChatId, person: &Person, result: &DailyResult) -> Result<()> {
        const SQL: &str = "INSERT INTO daily_tables (chat, day, person, name, result, points)
            VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
        self.need_whole_store();
        self.write(SQL, values![group, result.day, person.id, &person.name, json(result)?, result.points()]);
        Ok(())
    }

    fn set_week_points(&mut self, group: ChatId, week: i64, person: &Person, points: i64) {
        const SQL: &str =
            "INSERT INTO league_weeks (chat, week, person, name, points) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (chat, week, person) DO UPDATE SET name = excluded.name, points = excluded.points";
        self.need_whole_store();
        self.write(SQL, values![group, week, person.id, &person.name, points]);
    }

    fn table_rows(&mut self, group: ChatId, day: Day, count: usize) -> Result<Vec<TableRow>> {
        let rows = self.rows(BEST_OF_A_DAY, values![group, day, count])?;
        rows.into_iter().map(|mut row| Ok(TableRow { name: row.text()?, result: row.json()? })).collect()
    }

    fn week_leaders(&mut self, group: ChatId, week: i64, count: usize) -> Result<Vec<Standing>> {
        let rows = self.rows(BEST_OF_A_WEEK, values![group, week, count])?;
        rows.into_iter().map(|mut row| Ok(Standing { name: row.text()?, points: row.int()? })).collect()
    }
}

impl Store {
    /// A league follows its group into the supergroup.
    pub(super) fn move_league(&mut self, from: ChatId, to: ChatId) {
        const COPIES: [&str; 3] = [
            "INSERT INTO league_members (chat, person)
                SELECT $2, person FROM league_members WHERE chat = $1 ON CONFLICT DO NOTHING",
            "INSERT INTO daily_tables (chat, day, person, name, result, points)
                SELECT $2, day, person, name, result, points FROM daily_tables WHERE chat = $1 ON CONFLICT DO NOTHING",
            "INSERT INTO league_weeks (chat, week, person, name, points)
                SELECT $2, week, person, name, points FROM league_weeks WHERE chat = $1 ON CONFLICT DO NOTHING",
        ];
        for sql in COPIES {
            self.write(sql, values![from, to]);
        }
        self.close_league(from);
    }
}

#[test]
fn a_table_is_read_from_an_index_with_no_sorting() {
    let mut store = Store::in_memory().unwrap();
    for (sql, index) in
        [(BEST_OF_A_DAY, "daily_tables_by_points"), (BEST_OF_A_WEEK, "league_weeks_by_points")]
    {
        let steps = store.rows(format!("EXPLAIN QUERY PLAN {sql}"), values![1i64, 0i64, 10i64]).unwrap();
        let plan = format!("{:?}", steps.into_iter().flat_map(|step| step.0).collect::<Vec<_>>());
        assert!(plan.contains(index) && !plan.contains("TEMP B-TREE"), "{plan}");
    }
}

#[test]
fn a_table_of_format_2_is_ranked_by_its_results() {
    use super::{schema, sqlite};

    let mut store = Store::new(Box::new(sqlite::Sqlite::in_memory().unwrap()));
    schema::migrate(&mut store, &schema::MIGRATIONS[..2]).unwrap();
    store
        .script(
            r#"INSERT INTO daily_tables (chat, day, person, name, result) VALUES
            (-1, 5, 1, 'Lost', '{"day":5,"lang":"en","won":false,"guesses":[true]}'),
            (-1, 5, 2, 'Close', '{"day":5,"lang":"en","won":true,"guesses":[true,true,true,true,true,false]}'),
            (-1, 5, 3, 'Clean', '{"day":5,"lang":null,"won":true,"guesses":[false]}')"#,
        )
        .unwrap();
    // `migrate` would write a backup beside the tests.
    store.transaction(super::Locks::WholeStore, schema::MIGRATIONS[2]).unwrap();
    let rows = store.table_rows(ChatId(-1), Day(5), 10).unwrap();
    let names: Vec<&str> = rows.iter().map(|row| row.name.as_str()).collect();
    assert_eq!(names, ["Clean", "Close", "Lost"]);
    assert_eq!(store.count("SELECT sum(points) FROM daily_tables", values![]).unwrap(), 7);
}

#[test]
fn a_league_follows_its_group_into_the_supergroup() {
    let mut store = Store::in_memory().unwrap();
    let ann = Person::new(PersonId(7), "Ann");
    let result: DailyResult =
        serde_json::from_str(r#"{"day":5,"lang":"en","won":true,"guesses":[]}"#).unwrap();
    let group = ChatId(-1);
    let supergroup = ChatId(-100);
    store
        .transaction(super::Locks::WholeStore, |store| {
            store.join_league(group, ann.id);
            store.put_on_table(group, &ann, &result)?;
            store.set_week_points(group, 1, &ann, 6);
            store.move_group_rows(group, supergroup)
        })
        .unwrap();
    assert_eq!(store.leagues_of(ann.id).unwrap(), [supergroup]);
    assert_eq!(store.table_rows(supergroup, Day(5), 10).unwrap()[0].result, result);
    assert_eq!(store.week_leaders(supergroup, 1, 10).unwrap()[0].points, 6);
    assert!(store.table_rows(group, Day(5), 10).unwrap().is_empty());
}
