//! A racer's own board, which stands in the group for their eyes alone.

use super::Match;
use crate::play::protocol::{Input, OwnBoardCause, OwnBoardPlace, PersonId, Reply, Scene};
use crate::play::turn::{Done, Turn};

/// Shows the sender their game after a tap.
pub(super) fn show(turn: &mut Turn, scene: Scene) {
    let Some(query) = tap_on_a_message(turn) else { return };
    let cause = match turn.tapped_own_board() {
        Some(id) => OwnBoardCause::TapOnIt { query, id },
        None => OwnBoardCause::Tap { query },
    };
    draw(turn, turn.sender().id, scene, cause);
}

/// Gives the sender a new board, in place of any that they had.
pub(super) fn show_anew(turn: &mut Turn, scene: Scene) {
    if let Some(query) = tap_on_a_message(turn) {
        draw(turn, turn.sender().id, scene, OwnBoardCause::AskedFor { query });
    }
}

/// Returns the tap's query. A move from a page has no message, and needs no board in the chat.
fn tap_on_a_message(turn: &Turn) -> Option<String> {
    match &turn.event.input {
        Input::Tap { query, data, message } if message.is_some() || OwnBoardPlace::of_key(data).is_some() => {
            Some(query.clone())
        }
        _ => None,
    }
}

/// The keys other than letters stay on the group's message.
fn draw(turn: &mut Turn, person: PersonId, scene: Scene, cause: OwnBoardCause) {
    let scene = Box::new(Scene { offers: Vec::new(), ..scene });
    turn.reply(Reply::OwnBoard { person, scene, cause });
}

impl Match {
    /// Whoever is stuck has their eyes on their own board, so the clue goes there too.
    pub(super) fn show_clue_to_racers(&self, turn: &mut Turn) -> Done {
        let untouched = self.untouched_scene(&turn.look());
        for player in turn.records.players(turn.group()?)? {
            if self.is_in_mid_game(&player) {
                let scene = self.racers_scene(untouched.clone(), &player);
                draw(turn, player.person.id, scene, OwnBoardCause::News);
            }
        }
        Ok(())
    }
}
