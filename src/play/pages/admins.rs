//! `/here` and `/bench`, and whom they keep out.

use crate::play::profile::Here;
use crate::play::profile::values::OFF;
use crate::play::protocol::{Input, PersonId, Phrase, phrase};
use crate::play::turn::{Done, Turn};

/// Why the sender is not heard here, if they are not.
pub(in crate::play) fn objection(turn: &Turn) -> Option<Phrase> {
    let group = &turn.profile.group;
    if group.benched.holds(turn.sender().id) {
        Some(phrase!("you-are-benched"))
    } else if group.here.is_some_and(|here| here.topic != turn.event.topic) {
        Some(phrase!("other-topic"))
    } else {
        None
    }
}

pub(in crate::play) fn here(turn: &mut Turn, argument: &str) -> Done {
    turn.require_admin()?;
    if turn.is_word(argument, OFF) {
        turn.profile.group.here = None;
        turn.say(phrase!("here-off"));
    } else {
        turn.profile.group.here = Some(Here { topic: turn.event.topic });
        turn.say(phrase!("here-only"));
    }
    Ok(())
}

/// Returns whom it has put on the bench, if anyone.
pub(in crate::play) fn bench(turn: &mut Turn, argument: &str) -> Done<Option<PersonId>> {
    turn.require_admin()?;
    let Input::Text { quoted: Some(person), .. } = &turn.event.input else {
        return Err(phrase!("bench-usage").into());
    };
    if turn.is_word(argument, OFF) {
        turn.profile.group.benched.remove(person.id);
        turn.say(phrase!("unbenched", name = &person.name));
        return Ok(None);
    }
    turn.profile.group.benched.add(person.id, turn.now);
    turn.say(phrase!("benched", name = &person.name));
    Ok(Some(person.id))
}
