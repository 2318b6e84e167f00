//! `/here` and `/bench`, and whom they keep out.

use crate::play::profile::values::OFF;
use crate::play::profile::{Here, trace};
use crate::play::protocol::{Input, Phrase, Span, Time, phrase};
use crate::play::records::Player;
use crate::play::turn::{Done, Turn};

const BENCHED_FOR: Span = Span::days(1);
const MOST_BENCHED: usize = 200;

/// Why the sender is not heard here, if they are not.
pub(in crate::play) fn objection(turn: &Turn) -> Option<Phrase> {
    let group = &turn.profile.group;
    let is_sender = |(benched, since): &(u32, Time)| {
        *benched == trace(turn.sender().id) && since.left_of(BENCHED_FOR, turn.now).is_some()
    };
    match group.here {
        _ if group.benched.iter().any(is_sender) => Some(phrase!("you-are-benched")),
        Some(here) if here.topic != turn.event.topic => Some(phrase!("other-topic")),
        _ => None,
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

pub(in crate::play) fn bench(turn: &mut Turn, argument: &str) -> Done {
    turn.require_admin()?;
    let Input::Text { quoted: Some(person), .. } = &turn.event.input else {
        return Err(phrase!("bench-usage").into());
    };
    let (lifts, now, benched) = (turn.is_word(argument, OFF), turn.now, &mut turn.profile.group.benched);
    benched.retain(|(other, since)| *other != trace(person.id) && since.left_of(BENCHED_FOR, now).is_some());
    benched.splice(..0, (!lifts).then_some((trace(person.id), now)));
    benched.truncate(MOST_BENCHED);
    if !lifts && let Some(player) = turn.records.player(turn.group()?, person.id)? {
        turn.records.put_player(turn.group()?, &Player { is_active: false, ..player })?;
    }
    turn.say(if lifts {
        phrase!("unbenched", name = &person.name)
    } else {
        phrase!("benched", name = &person.name)
    });
    Ok(())
}
