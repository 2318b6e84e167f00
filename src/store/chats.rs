//! What a batch of events reads first, and the chats that it writes last.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::Hash;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::groups::Member;
use super::statement::{Row, Statement, from_json, json, values};
use super::{DueTimer, Locks, QueueSize, RowId, Store, Unavailable, groups, schema, timers};
use crate::play::{ChatId, ChatKey, PersonId, Time, UpdateId};

/// No stored chat has this version, so it stands in the query for a chat that the caller does not have.
const NO_VERSION: i64 = 0;

const CHATS: &str = "WITH wanted (id, known) AS ({rows})
    SELECT wanted.id, (SELECT count(*) FROM outbox WHERE chat = wanted.id),
        (SELECT CAST(coalesce(sum(octet_length(envelope)), 0) AS BIGINT) FROM outbox WHERE chat = wanted.id),
        CAST(coalesce(version, 0) AS BIGINT),
        CASE WHEN chats.id IS NULL THEN 'missing' WHEN version = known AND known <> 0 THEN 'unchanged'
            ELSE CAST(state AS TEXT) END
    FROM wanted LEFT JOIN chats ON chats.id = wanted.id";

/// Names one stored state of a chat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Version(i64);

/// All that is asked for in a batch's first round trip.
#[derive(Default)]
pub(crate) struct Wanted {
    /// Each chat, and the version of it that the caller has.
    pub(crate) chats: HashMap<ChatKey, Option<Version>>,
    pub(crate) updates: Vec<UpdateId>,
    /// People and chats that may be blocked.
    pub(crate) senders: BTreeSet<i64>,
    /// People who tapped in a group, and so may be players of its match.
    pub(crate) tappers: Vec<Member>,
    pub(crate) outbox_rows: Vec<RowId>,
    /// Chats whose timers are due by this time.
    pub(crate) woken: HashMap<ChatKey, Time>,
}

pub(crate) struct Snapshot<T> {
    pub(crate) chats: Vec<FoundChat<T>>,
    /// Ids can fall after a quiet week, so this is a set, not a high-water mark.
    pub(crate) seen: HashSet<UpdateId>,
    pub(crate) blocked: HashSet<i64>,
    pub(crate) still_queued: HashSet<RowId>,
    /// Those of `still_queued` that an erasure has touched.
    pub(crate) revised: HashSet<RowId>,
    /// Each chat's timers come earliest first.
    pub(crate) timers: HashMap<ChatKey, Vec<DueTimer>>,
}

pub(crate) struct FoundChat<T> {
    pub(crate) key: ChatKey,
    pub(crate) row: ChatRow<T>,
    pub(crate) queue: QueueSize,
}

pub(crate) enum ChatRow<T> {
    Missing,
    /// The version that the caller has is the stored one.
    Unchanged,
    Changed {
        version: Version,
        state: T,
    },
    Unreadable,
}

impl Store {
    pub(crate) fn snapshot<T: DeserializeOwned>(&mut self, wanted: &Wanted) -> Result<Snapshot<T>> {
        let chats = wanted.chats.iter().map(|(chat, known)| {
            let known = known.map_or(NO_VERSION, |version| version.0);
            values![chat, known]
        });
        let outbox_rows = wanted.outbox_rows.iter().map(|row| row.0);
        let [other_formats, chats, seen, blocked, queued, timers, players] = self.read([
            self.other_formats(),
            Statement::for_rows(CHATS, chats),
            for_ids("SELECT id FROM updates WHERE id IN ({rows})", wanted.updates.iter().map(|id| id.0)),
            for_ids("SELECT id FROM blocked WHERE id IN ({rows})", wanted.senders.iter().copied()),
            for_ids("SELECT id, revisions FROM outbox WHERE id IN ({rows})", outbox_rows),
            timers::due_in(&wanted.woken),
            groups::players_among(&wanted.tappers),
        ])?;
        self.know_players(&wanted.tappers, players);
        // A newer replica has migrated the store, and we must not go on to skip what we cannot read.
        for mut row in other_formats {
            schema::refuse_newer(&self.name(), row.size()?, schema::MIGRATIONS.len())
                .map_err(|error| Unavailable(error.to_string()))?;
        }
        let mut snapshot = Snapshot {
            chats: chats.into_iter().map(read_chat).collect::<Result<_>>()?,
            seen: id_set(seen, UpdateId)?,
            blocked: id_set(blocked, |id| id)?,
            still_queued: HashSet::new(),
            revised: HashSet::new(),
            timers: timers::by_chat(timers)?,
        };
        for mut row in queued {
            let id = RowId(row.int()?);
            snapshot.still_queued.insert(id);
            if row.int()? > 0 {
                snapshot.revised.insert(id);
            }
        }
        Ok(snapshot)
    }

    /// Only a shared store can change its format under us. For any other the statement has no rows, and is not sent.
    fn other_formats(&self) -> Statement {
        let ours =
            if self.backend.is_shared() { vec![values![schema::MIGRATIONS.len()]] } else { Vec::new() };
        Statement::for_rows("SELECT version FROM schema_version WHERE version NOT IN ({rows})", ours)
    }

    pub(crate) fn note_update(&mut self, id: UpdateId, now: Time) {
        self.write_rows("INSERT INTO updates (id, at) {rows} ON CONFLICT DO NOTHING", [values![id, now]]);
    }

    /// It is called once a transaction for each chat.
    pub(crate) fn save_chat(&mut self, chat: &ChatKey, state: &impl Serialize, now: Time) -> Result<Version> {
        const SQL: &str = "INSERT INTO chats (id, version, at, state) {rows}
            ON CONFLICT (id) DO UPDATE SET version = excluded.version, at = excluded.at, state = excluded.state";
        let version: i64 = rand::random_range(1..i64::MAX);
        self.write_rows(SQL, [values![chat, version, now, json(state)?]]);
        Ok(Version(version))
    }

    pub(crate) fn delete_chat(&mut self, chat: &ChatKey) {
        for sql in [
            "DELETE FROM chats WHERE id = $1",
            "DELETE FROM mentions WHERE chat = $1",
            "DELETE FROM boards WHERE chat = $1",
            "DELETE FROM timers WHERE chat = $1",
            "DELETE FROM inline_games WHERE chat = $1",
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

    /// A mention stays after the chat's state has lost it, since a queued reply may still name the person.
    pub(crate) fn add_mention(&mut self, chat: &ChatKey, person: PersonId) {
        self.write_rows(
            "INSERT INTO mentions (chat, person) {rows} ON CONFLICT DO NOTHING",
            [values![chat, person]],
        );
    }

    pub(crate) fn delete_mentions(&mut self, person: PersonId) {
        self.write("DELETE FROM mentions WHERE person = $1", values![person]);
    }

    pub(crate) fn chats_mentioning(&mut self, person: PersonId) -> Result<Vec<ChatKey>> {
        let rows = self.rows("SELECT chat FROM mentions WHERE person = $1", values![person])?;
        rows.into_iter().map(|mut row| Ok(row.text()?.parse()?)).collect()
    }

    /// Moves a group's rows to its supergroup. Any that the supergroup has already are added to.
    pub(crate) fn move_group_rows(&mut self, from: ChatId, to: ChatId) -> Result<()> {
        const COPIES: [&str; 5] = [
            "INSERT INTO mentions (chat, person) SELECT CAST(CAST($2 AS BIGINT) AS TEXT), person
                FROM mentions WHERE chat = CAST(CAST($1 AS BIGINT) AS TEXT) ON CONFLICT DO NOTHING",
            "INSERT INTO players (chat, person, seat, active, player)
                SELECT $2, person, seat, active, player FROM players WHERE chat = $1 ON CONFLICT DO NOTHING",
            "INSERT INTO scores (chat, period, person, name, points)
                SELECT $2, period, person, name, points FROM scores WHERE chat = $1
                ON CONFLICT (chat, period, person) DO UPDATE SET points = scores.points + excluded.points",
            "INSERT INTO challenges_taken (challenge, chat, answered)
                SELECT challenge, $2, answered FROM challenges_taken WHERE chat = $1 ON CONFLICT DO NOTHING",
            "INSERT INTO blocked (id) SELECT $2 FROM blocked WHERE id = $1 ON CONFLICT DO NOTHING",
        ];
        self.require_whole_store()?;
        for sql in COPIES {
            self.write(sql, values![from, to]);
        }
        for table in ["scores", "challenges_taken", "players"] {
            self.write(format!("DELETE FROM {table} WHERE chat = $1"), values![from]);
        }
        self.move_league(from, to);
        self.open.players.clear();
        Ok(())
    }

    /// `id` is a person's or a chat's.
    pub(crate) fn set_blocked(&mut self, id: i64, blocked: bool) -> Result<()> {
        let sql = if blocked {
            "INSERT INTO blocked (id) VALUES ($1) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM blocked WHERE id = $1"
        };
        self.transaction(Locks::Chats(&[]), |store| {
            store.write(sql, values![id]);
            Ok(())
        })
    }
}

fn for_ids(sql: &'static str, ids: impl Iterator<Item = i64>) -> Statement {
    Statement::for_rows(sql, ids.map(|id| values![id]))
}

fn id_set<I: Eq + Hash>(rows: Vec<Row>, wrap: fn(i64) -> I) -> Result<HashSet<I>> {
    rows.into_iter().map(|mut row| row.int().map(wrap)).collect()
}

fn read_chat<T: DeserializeOwned>(mut row: Row) -> Result<FoundChat<T>> {
    let key = row.text()?.parse()?;
    let queue = QueueSize { rows: row.size()?, bytes: row.size()? };
    let version = Version(row.int()?);
    let row = match row.text()?.as_str() {
        "missing" => ChatRow::Missing,
        "unchanged" => ChatRow::Unchanged,
        stored => match from_json(stored) {
            Ok(state) => ChatRow::Changed { version, state },
            Err(_) => ChatRow::Unreadable,
        },
    };
    Ok(FoundChat { key, row, queue })
}
