//! A group's rankings, and the players of its match.

use std::collections::HashMap;

use anyhow::Result;

use super::Store;
use super::statement::{Row, Statement, Value, json, values};
use crate::play::records::{Period, Player, Players, Rankings, Seating, Standing};
use crate::play::{ChatId, ChatKey, Person, PersonId, RoomCode};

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
        const SQL: &str = "INSERT INTO scores (chat, period, person, name, points) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (chat, period, person) DO UPDATE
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

    fn clear_rankings(&mut self, group: ChatId) {
        self.write("DELETE FROM scores WHERE chat = $1", values![group]);
    }
}

/// A person in a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Member {
    pub(crate) group: ChatId,
    pub(crate) person: PersonId,
}

/// The players that a transaction has read or written, and the people whom it knows to be none.
pub(super) type KnownPlayers = HashMap<Member, Option<Player>>;

pub(super) fn players_among(tappers: &[Member]) -> Statement {
    const SQL: &str = "WITH tappers (chat, person) AS ({rows})
        SELECT tappers.chat, player FROM tappers JOIN players ON players.chat = tappers.chat AND players.person = tappers.person";
    Statement::for_rows(SQL, tappers.iter().map(|tapper| values![tapper.group, tapper.person]))
}

impl Store {
    pub(super) fn know_players(&mut self, tappers: &[Member], found: Vec<Row>) {
        for tapper in tappers {
            self.open.players.insert(*tapper, None);
        }
        for mut row in found {
            if let Ok(group) = row.int()
                && let Ok(player) = row.json()
            {
                self.know_player(ChatId(group), player);
            }
        }
    }

    fn know_player(&mut self, group: ChatId, player: Player) {
        self.open.players.insert(Member { group, person: player.person.id }, Some(player));
    }

    /// One that cannot be read is left out, and joins afresh.
    fn players_in(&mut self, sql: &'static str, values: Vec<Value>) -> Result<Vec<Player>> {
        Ok(self.rows(sql, values)?.iter_mut().filter_map(|row| row.json().ok()).collect())
    }
}

impl Players for Store {
    fn player(&mut self, group: ChatId, person: PersonId) -> Result<Option<Player>> {
        if let Some(known) = self.open.players.get(&Member { group, person }) {
            return Ok(known.clone());
        }
        Ok(self
            .players_in("SELECT player FROM players WHERE chat = $1 AND person = $2", values![group, person])?
            .pop())
    }

    fn players(&mut self, group: ChatId) -> Result<Vec<Player>> {
        self.players_in("SELECT player FROM players WHERE chat = $1 ORDER BY seat", values![group])
    }

    fn next_player(&mut self, group: ChatId, seat: u32) -> Result<Option<Player>> {
        const SQL: &str =
            "SELECT player FROM players WHERE chat = $1 AND active = 1 AND seat >= $2 ORDER BY seat LIMIT 1";
        match self.players_in(SQL, values![group, i64::from(seat)])?.pop() {
            None if seat > 0 => self.next_player(group, 0),
            found => Ok(found),
        }
    }
}

impl Seating for Store {
    fn put_player(&mut self, group: ChatId, player: &Player) -> Result<()> {
        const SQL: &str =
            "INSERT INTO players (chat, person, seat, active, player) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (chat, person) DO UPDATE SET seat = $3, active = $4, player = $5";
        self.write(
            SQL,
            values![group, player.person.id, i64::from(player.seat), player.is_active, json(player)?],
        );
        self.know_player(group, player.clone());
        Ok(())
    }

    /// A room's state names its host, and nobody else who has a chat.
    fn room_of(&mut self, host: PersonId) -> Result<Option<RoomCode>> {
        Ok(self.chats_mentioning(host)?.iter().filter_map(ChatKey::id).find_map(RoomCode::of_chat))
    }

    fn clear_players(&mut self, group: ChatId) {
        // The last standings may still be queued, and `/forget` has to find them.
        const MENTIONS: &str = "INSERT INTO mentions (chat, person)
            SELECT CAST(chat AS TEXT), person FROM players WHERE chat = $1 ON CONFLICT DO NOTHING";
        self.write(MENTIONS, values![group]);
        self.write("DELETE FROM players WHERE chat = $1", values![group]);
        self.open.players.retain(|member, _| member.group != group);
    }
}
