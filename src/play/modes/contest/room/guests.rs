//! What a room's guests can do: take a seat, and guess.

use super::super::{Mode, seating};
use super::{Room, Stage};
use crate::engine::normalise;
use crate::play::protocol::{GameId, phrase};
use crate::play::records::Player;
use crate::play::round::Move;
use crate::play::turn::{Done, Turn};

const MOST_PLAYERS: usize = 200;
/// Those who were removed keep their rows, so these are bounded too.
const MOST_ROWS: usize = 2 * MOST_PLAYERS;
const LONGEST_NICKNAME: usize = 20;

impl Room {
    pub(super) fn join(&mut self, turn: &mut Turn) -> Done {
        let guest = turn.sender();
        if self.host.is_none() || !guest.id.is_a_guest() {
            return Err(phrase!("room-gone").into());
        }
        let players = turn.records.players(turn.group()?)?;
        if players.iter().any(|player| player.person.id == guest.id) {
            return Ok(());
        }
        if self.present >= MOST_PLAYERS || players.len() >= MOST_ROWS {
            return Err(phrase!("room-full", limit = MOST_PLAYERS).into());
        }
        check_nickname(&guest.name, &players)?;
        match &mut self.stage {
            Stage::Gathering { seats } => seating::seat(turn, &self.rules, seats)?.player,
            Stage::Playing(race) | Stage::Paused(race) | Stage::Over { race, .. } => race.enrol(turn)?,
        };
        self.present += 1;
        Ok(())
    }

    pub(super) fn guess(&mut self, turn: &mut Turn, game: &GameId, letter: char) -> Done {
        let player = turn.records.player(turn.group()?, turn.sender().id)?;
        if player.is_none_or(|player| player.has_left) {
            return Err(phrase!("room-gone").into());
        }
        match &self.stage {
            Stage::Playing(race) if race.game() == Some(game) => {
                self.race_on(turn, |race, turn| race.play(turn, Move::Letter(letter)))
            }
            Stage::Paused(_) => Err(phrase!("room-paused").into()),
            _ => Err(phrase!("old-game").into()),
        }
    }
}

fn check_nickname(nickname: &str, players: &[Player]) -> Done {
    let is_readable = nickname.chars().any(char::is_alphanumeric);
    if !is_readable || nickname.chars().count() > LONGEST_NICKNAME {
        return Err(phrase!("room-bad-nickname", limit = LONGEST_NICKNAME).into());
    }
    let wanted = likeness(nickname);
    if seating::seated(players).any(|player| likeness(&player.person.name) == wanted) {
        return Err(phrase!("room-nickname-taken").into());
    }
    Ok(())
}

/// Two nicknames are the same if their letters and digits are.
fn likeness(nickname: &str) -> String {
    normalise(nickname).to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}
