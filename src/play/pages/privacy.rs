//! `/privacy`, `/forget` and `/bug`.

use crate::play::classes::held_answers;
use crate::play::protocol::{Action, GameId, Key, Note, PersonId, Toast, phrase};
use crate::play::together::league;
use crate::play::turn::{Done, Turn};

pub(in crate::play) fn bug(turn: &mut Turn, game: Option<&GameId>) -> Done {
    turn.say(phrase!("bug", id = &game.ok_or(phrase!("bug-no-game"))?.0));
    Ok(())
}

pub(in crate::play) fn explain(turn: &mut Turn) -> Done {
    turn.say(phrase!("privacy"));
    Ok(())
}

pub(in crate::play) fn ask_to_forget(turn: &mut Turn) -> Done {
    let sender = turn.sender();
    if sender.is_anonymous() {
        return Err(phrase!("forget-anonymous").into());
    }
    let mut keys = vec![Key::new(phrase!("key-delete"), Action::Forget(sender.id))];
    if turn.is_private() {
        keys.push(Key::cancel());
    }
    turn.say(Note::from(phrase!("forget-ask")).with_keys(2, keys));
    Ok(())
}

pub(in crate::play) fn forget(turn: &mut Turn, person: PersonId) -> Done {
    if person != turn.sender().id {
        return Err(phrase!("forget-not-yours").into());
    }
    league::forget(turn, person)?;
    let classes = turn.records.classes_joined(person)?;
    turn.records.note_erasure(person, turn.now);
    turn.records.erase(person)?;
    for class in classes {
        held_answers::stop_waiting_for_the_absent(turn, &class.id)?;
    }
    turn.decision.forget_sender = true;
    turn.answer_tap(Toast::Echo(phrase!("forgotten")));
    turn.answer(phrase!("forgotten"));
    Ok(())
}
