//! Races: a player's phone, in a room or a group, and a host's screen, which is made for a projector.

mod host;
mod join;
mod player;
mod qr;
mod results;
mod standings;

use maud::Markup;

pub(in crate::web) use join::{join_form, place_is_gone};
pub(in crate::web) use player::race;

use super::{Pen, board_in_words};
use crate::play::{RoomScene, RoomStage, phrase};

/// `join_address` is where guests go.
pub(in crate::web) fn room(pen: &Pen, room: &RoomScene, join_address: &str) -> Markup {
    match &room.player {
        Some(player) => player::screen(pen, room, player),
        None => host::screen(pen, room, join_address),
    }
}

/// What a screen reader says when the room changes.
pub(in crate::web) fn room_in_words(pen: &Pen, room: &RoomScene) -> String {
    match &room.stage {
        _ if room.is_paused => pen.text(&phrase!("room-paused")),
        RoomStage::Gathering { .. } if room.player.is_some() => pen.text(&phrase!("room-waiting")),
        RoomStage::Gathering { players, .. } => pen.text(&phrase!("room-joined", count = players.len())),
        RoomStage::Word(scene) => board_in_words(pen, scene),
        RoomStage::Over(ending) => {
            let lines: Vec<String> =
                ending.standings.podium().iter().take(3).map(|line| pen.text(line)).collect();
            lines.join("\n")
        }
    }
}
