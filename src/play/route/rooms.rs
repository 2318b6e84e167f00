//! All that happens in a room's chat is the room's to decide.

use crate::play::activities::Activities;
use crate::play::modes::Activity;
use crate::play::modes::contest::room::Room;
use crate::play::protocol::{Input, phrase};
use crate::play::turn::{Done, Turn};

pub(super) fn event(turn: &mut Turn, activities: &mut Activities) -> Done {
    match (&mut activities.current, &turn.event.input) {
        (Activity::Room(room), _) => room.decide(turn),
        (_, Input::OpenRoom(words)) => {
            activities.current = Room::open(turn, words)?.into();
            Ok(())
        }
        _ => Err(phrase!("room-gone").into()),
    }
}
