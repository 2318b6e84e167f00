//! What a batch of events reads first, and the chats that it writes last.

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::statement::{Row, Statement, from_json, json, values};
use super::{Locks, RowId, Store, Unavailable, groups, schema, timers};
use crate::play::{ChatId, ChatKey, PersonId, Time, UpdateId};

/// All that is asked for in a batch's first round trip.
#[derive(Default)]
pub(crate) struct Wanted {
    /// Each with the version that the caller has, or 0.
    pub(crate) chats: Vec<(ChatKey, i64)>,
    pub(crate) updates: Vec<UpdateId>,
    /// People and chats that may be blocked.
    pub(crate) senders: BTreeSet<i64>,
    /// People who tapped in a group, and so may be players of its match.
    pub(crate) tappers: Vec<(ChatId, PersonId)>,
    pub(crate) outbox_rows: Vec<RowId>,
    /// Chats whose timers are due by this time.
    pub(crate) woken: HashMap<ChatKey, Time>,
}

pub(crate) struct Snapshot<T> {
    /// Each with the length of its queue.
    pub(crate) chats: Vec<(ChatKey, ChatRow<T>, usize)>,
    /// Ids can fall after a quiet week, so this is a set, not a high-water mark.
    pub(crate) seen: HashSet<UpdateId>,
    pub(crate) blocked: HashSet<i64>,
    pub(crate) still_queued: HashSet<RowId>,
    pub(crate) timers: HashMap<ChatKey, Vec<String>>,
}

pub(crate) enum ChatRow<T> {
    Missing,
    /// The version that the caller has is the stored one.
    Unchanged,
    Changed(i64, T),
    Unreadable,
}

const CHATS: &str = "WITH wanted (id, known) AS ({rows})
    SELECT wanted.id, (SELECT count(*) FROM outbox WHERE chat = wanted.id), CAST(coalesce(version, 0) AS BIGINT),
        CASE WHEN chats.id IS NULL THEN 'missing' WHEN version = known AND known <> 0 THEN 'unchanged'
            ELSE CAST(state AS TEXT) END
    FROM wanted LEFT JOIN chats ON chats.id = wanted.id";

impl Store {
    pub(crate) fn snapshot<T: DeserializeOwned>(&mut self, wanted: &Wanted) -> Result<Snapshot<T>> {
        let once_if_shared = self.backend.is_shared().then(|| values![0i64]);
        let [version, chats, seen, blocked, queued, timers, players] = self.read([
            Statement::for_rows(
                "SELECT version FROM schema_version WHERE version NOT IN ({rows})",
                once_if_shared,
            ),
            Statement::for_rows(CHATS, wanted.chats.iter().map(|(chat, known)| values![chat, *known])),
            ids("SELECT id FROM updates WHERE id IN ({rows})", wanted.updates.iter().map(|id| id.0)),
            ids("SELECT id FROM blocked WHERE id IN ({rows})", wanted.senders.iter().copied()),
            ids("SELECT id FROM outbox WHERE id IN ({rows})", wanted.outbox_rows.iter().map(|row| row.0)),
            timers::due_in(&wanted.woken),
            groups::players_among(&wanted.tappers),
        ])?;
        self.know_players(&wanted.tappers, players);
        // A newer replica has migrated the store, and we must not go on to skip what we cannot read.
        for mut row in version {
            schema::refuse_newer(&self.name(), row.int()? as usize, schema::MIGRATIONS.len())
                .map_err(|error| Unavailable(error.to_string()))?;
        }
        Ok(Snapshot {
            chats: chats.into_iter().map(chat_row).collect::<Result<_>>()?,
            seen: id_set(seen, UpdateId)?,
            blocked: id_set(blocked, |id| id)?,
            still_queued: id_set(queued, RowId)?,
            timers: timers::by_chat(timers)?,
        })
    }

    pub(crate) fn note_update(&mut self, id: UpdateId, now: Time) {
        self.write_rows("INSERT INTO updates {rows} ON CONFLICT DO NOTHING", [values![id, now]]);
    }

    /// Once a transaction for each chat. Returns the new version.
    pub(crate) fn save_chat(&mut self, chat: &ChatKey, state: &impl Serialize, now: Time) -> Result<i64> {
        const SQL: &str = "INSERT INTO chats {rows}
            ON CONFLICT (id) DO UPDATE SET version = excluded.version, at = excluded.at, state = excluded.state";
        let version: i64 = rand::random_range(1..i64::MAX);
        self.write_rows(SQL, [values![chat, version, now, json(state)?]]);
        Ok(version)
    }

    pub(crate) fn delete_chat(&mut self, chat: &ChatKey) {
        for sql in [
            "DELETE FROM chats WHERE id = $1",
            "DELETE FROM mentions WHERE chat = $1",
            "DELETE FROM boards WHERE chat = $1",
            "DELETE FROM timers WHERE chat = $1",
        ] {
            self.write(sql, values![chat]);
        }
    }

    /// Copies a chat that cannot be read, for the operator.
    pub(crate) fn keep_aside(&mut self, chat: &ChatKey, now: Time) {
        const SQL: &str =
            "INSERT INTO damaged (chat, at, state) SELECT id, $2, state FROM chats WHERE id = $1";
        self.write(SQL, values![chat, now]);
    }

    pub(crate) fn change_mentions(
        &mut self,
        chat: &ChatKey,
        before: &BTreeSet<PersonId>,
        after: &BTreeSet<PersonId>,
    ) {
        let row = |person: &PersonId| values![chat, *person];
        self.write_rows(
            "DELETE FROM mentions WHERE (chat, person) IN ({rows})",
            before.difference(after).map(row),
        );
        self.write_rows(
            "INSERT INTO mentions {rows} ON CONFLICT DO NOTHING",
            after.difference(before).map(row),
        );
    }

    pub(crate) fn chats_mentioning(&mut self, person: PersonId) -> Result<Vec<ChatKey>> {
        let rows = self.rows("SELECT chat FROM mentions WHERE person = $1", values![person])?;
        rows.into_iter().map(|mut row| Ok(row.text()?.parse()?)).collect()
    }

    /// The rows that follow a group into its supergroup. Any that the supergroup has already are added to.
    pub(crate) fn move_group_rows(&mut self, from: ChatId, to: ChatId) -> Result<()> {
        const COPIES: [&str; 5] = [
            "INSERT INTO players SELECT $2, person, seat, active, player FROM players WHERE chat = $1 ON CONFLICT DO NOTHING",
            "INSERT INTO daily_tables SELECT $2, day, person, name, result FROM daily_tables WHERE chat = $1 ON CONFLICT DO NOTHING",
            "INSERT INTO scores SELECT $2, period, person, name, points FROM scores WHERE chat = $1
                ON CONFLICT (chat, period, person) DO UPDATE SET points = scores.points + excluded.points",
            "INSERT INTO challenges_taken SELECT challenge, $2, answered FROM challenges_taken WHERE chat = $1 ON CONFLICT DO NOTHING",
            "INSERT INTO blocked SELECT $2 FROM blocked WHERE id = $1 ON CONFLICT DO NOTHING",
        ];
        self.require_whole_store()?;
        for sql in COPIES {
            self.write(sql, values![from, to]);
        }
        for table in ["scores", "challenges_taken", "players", "daily_tables"] {
            self.write(format!("DELETE FROM {table} WHERE chat = $1"), values![from]);
        }
        self.open.players.clear();
        Ok(())
    }

    /// `id` is a person's or a chat's.
    pub(crate) fn set_blocked(&mut self, id: i64, blocked: bool) -> Result<()> {
        let sql = if blocked {
            "INSERT INTO blocked VALUES ($1) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM blocked WHERE id = $1"
        };
        self.transaction(Locks::Chats(&[]), |store| store.rows(sql, values![id]).map(drop))
    }
}

fn ids(sql: &'static str, ids: impl Iterator<Item = i64>) -> Statement {
    Statement::for_rows(sql, ids.map(|id| values![id]))
}

fn id_set<I: Eq + std::hash::Hash>(rows: Vec<Row>, wrap: fn(i64) -> I) -> Result<HashSet<I>> {
    rows.into_iter().map(|mut row| row.int().map(wrap)).collect()
}

fn chat_row<T: DeserializeOwned>(mut row: Row) -> Result<(ChatKey, ChatRow<T>, usize)> {
    let (chat, queued, version) = (row.text()?.parse()?, row.int()? as usize, row.int()?);
    let state = match row.text()?.as_str() {
        "missing" => ChatRow::Missing,
        "unchanged" => ChatRow::Unchanged,
        state => from_json(state).map_or(ChatRow::Unreadable, |state| ChatRow::Changed(version, state)),
    };
    Ok((chat, state, queued))
}
