//! What the host and each player see of a room.

use anyhow::Result;

use super::super::results::{ResultRow, Results};
use super::super::{Match, Mode, seating};
use super::{Room, Stage};
use crate::play::profile::Profile;
use crate::play::protocol::{
    Action, Attempt, ChatId, Choice, Key, MatchRules, PersonId, Phrase, PupilResults, RoomCode, RoomEnding,
    RoomKey, RoomResults, RoomScene, RoomStage, Setting, phrase,
};
use crate::play::records::WordResult;
use crate::play::turn::{Look, Viewer};

const WORD_COUNTS: [u8; 4] = [5, 10, 20, *MatchRules::WORDS.end()];
const SECONDS: [u16; 3] = [30, 60, 120];

fn key(label: Phrase, key: RoomKey) -> Key {
    Key::new(label, Action::Room(key))
}

impl Room {
    /// It is `None` for anyone but the host and the players.
    pub(in crate::play) fn seen_by(&self, person: PersonId, look: &mut Look) -> Result<Option<RoomScene>> {
        let Some(code) = look.chat.id().and_then(RoomCode::of_chat) else { return Ok(None) };
        let Some(host) = self.host else { return Ok(None) };
        let (viewer, player) = if person == host {
            (Viewer::Everyone, None)
        } else {
            let seated = look.players.player(code.chat(), person)?.filter(|player| !player.has_left);
            let Some(player) = seated else { return Ok(None) };
            (Viewer::Member(person), Some(self.rules.contender(&player.person, player.seat)))
        };
        let is_paused = matches!(self.stage, Stage::Paused(_));
        let stage = match &self.stage {
            Stage::Gathering { .. } => self.gathering(viewer, code.chat(), look)?,
            Stage::Playing(race) | Stage::Paused(race) => {
                let Some(mut scene) = race.scene(viewer, look)? else { return Ok(None) };
                scene.offers.clear();
                if is_paused {
                    scene.time_left = None;
                }
                RoomStage::Word(Box::new(scene))
            }
            Stage::Over { race, seats_played } => ending(race, *seats_played, viewer, code.chat(), look)?,
        };
        let offers = if viewer == Viewer::Everyone { self.hosts_keys() } else { Vec::new() };
        Ok(Some(RoomScene { code, title: self.title(look.profile), player, stage, is_paused, offers }))
    }

    pub(super) fn title(&self, profile: &Profile) -> Phrase {
        match &self.list {
            Some(list) => Phrase::from(&list.name),
            None => profile.settings.describe(Setting::Topic),
        }
    }

    fn hosts_keys(&self) -> Vec<Key> {
        let end = key(phrase!("key-end-game"), RoomKey::End);
        let close = key(phrase!("key-close-room"), RoomKey::Close);
        match self.stage {
            Stage::Gathering { .. } => vec![key(phrase!("key-start"), RoomKey::Start), close],
            Stage::Playing(_) => vec![key(phrase!("key-pause"), RoomKey::Pause), end],
            Stage::Paused(_) => vec![key(phrase!("web-go-on"), RoomKey::Resume), end],
            Stage::Over { .. } => vec![key(phrase!("key-again"), RoomKey::Again), close],
        }
    }

    fn gathering(&self, viewer: Viewer, room: ChatId, look: &mut Look) -> Result<RoomStage> {
        if viewer != Viewer::Everyone {
            return Ok(RoomStage::Gathering { players: Vec::new(), choices: Vec::new() });
        }
        let rows = look.players.players(room)?;
        let players = seating::seated(&rows).map(|player| self.rules.contender(&player.person, player.seat));
        Ok(RoomStage::Gathering { players: players.collect(), choices: self.choices() })
    }

    fn choices(&self) -> Vec<Choice> {
        let mut counts = WORD_COUNTS.to_vec();
        if let Some(list) = &self.list {
            counts = counts.into_iter().map(|count| list.size.min(count.into()) as u8).collect();
            counts.dedup();
        }
        let words = Choice {
            name: phrase!("room-words"),
            keys: counts.iter().map(|count| key(Phrase::from(*count), RoomKey::Words(*count))).collect(),
            chosen: counts.iter().position(|count| *count == self.rules.words),
        };
        let time = Choice {
            name: phrase!("room-time"),
            keys: SECONDS
                .map(|time| key(phrase!("key-seconds", seconds = time), RoomKey::Seconds(time)))
                .into(),
            chosen: SECONDS.iter().position(|time| *time == self.rules.seconds),
        };
        vec![words, time]
    }
}

fn ending(
    race: &Match,
    seats_played: u32,
    viewer: Viewer,
    room: ChatId,
    look: &mut Look,
) -> Result<RoomStage> {
    let mut players = look.players.players(room)?;
    players.retain(|player| player.seat < seats_played);
    Ok(RoomStage::Over(Box::new(RoomEnding {
        last_answer: race.answer_scene(look).ending,
        standings: race.standings(&players),
        results: if viewer == Viewer::Everyone { Some(results(race.results(&players))) } else { None },
    })))
}

fn results(results: Results) -> RoomResults {
    let attempt = |cell: &Option<WordResult>| match cell {
        Some(result) if result.is_found => Attempt::Found { misses: result.misses },
        Some(_) => Attempt::NotFound,
        None => Attempt::NotTried,
    };
    let pupil = |row: &ResultRow| PupilResults {
        name: row.name.clone(),
        points: row.points,
        words: row.cells.iter().map(attempt).collect(),
    };
    RoomResults {
        pupils: results.rows.iter().map(pupil).collect(),
        most_missed: results.most_missed_lines(),
        words: results.words,
    }
}
