//! What is kept about people: `/privacy`, `/forget`, and the log of moves behind `/bug`.

use serde::{Deserialize, Serialize};

use super::turn::Done;
use super::{Action, Deal, Key, Note, PersonId, Time, Turn, phrase};
use crate::words::Lang;

/// Longer than any word, so the cut changes no outcome that costs a life.
const LOGGED_CHARACTERS: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Step {
    Opening { deal: Deal, lang: Lang, group: Option<i64> },
    Guess(String),
    Hint,
    Clue,
    GiveUp,
}

/// A step of a game. It holds no name.
#[derive(Clone, Debug)]
pub(crate) struct Logged {
    pub(crate) at: Time,
    pub(crate) person: PersonId,
    pub(crate) tapped: bool,
    pub(crate) step: Step,
}

pub(crate) trait Privacy {
    fn log(&mut self, game: &str, logged: &Logged) -> anyhow::Result<()>;
    /// Deletes every row that is about this person or was made by them, other than chats.
    fn erase(&mut self, person: PersonId) -> anyhow::Result<()>;
}

/// The opening holds the word, so it is logged under whoever chose that.
pub(super) fn log_opening(turn: &mut Turn) -> Done {
    let (Some(round), Some(chat)) = (&turn.chat.round, turn.event.chat.id()) else { return Ok(()) };
    let step = Step::Opening {
        deal: round.play.deal(),
        lang: turn.chat.lang(),
        group: (!turn.is_private()).then_some(chat),
    };
    let person = round.setter().unwrap_or(turn.sender()).id;
    Ok(turn.records.log(&round.id, &Logged { at: turn.now, person, tapped: false, step })?)
}

/// An inline game is not logged, as `/bug` cannot be asked there.
pub(super) fn log(turn: &mut Turn, step: Step) -> Done {
    let (Some(round), Some(_)) = (&turn.chat.round, turn.event.chat.id()) else { return Ok(()) };
    let step = match step {
        Step::Guess(typed) => Step::Guess(typed.chars().take(LOGGED_CHARACTERS).collect()),
        other => other,
    };
    let logged = Logged { at: turn.now, person: turn.sender().id, tapped: turn.is_tap(), step };
    Ok(turn.records.log(&round.id, &logged)?)
}

pub(super) fn bug(turn: &mut Turn) -> Done {
    let id = turn.chat.round.as_ref().map(|round| &round.id).ok_or(phrase!("bug-no-game"))?;
    turn.say(phrase!("bug", id = id));
    Ok(())
}

pub(super) fn explain(turn: &mut Turn) -> Done {
    turn.say(phrase!("privacy"));
    Ok(())
}

pub(super) fn ask_to_forget(turn: &mut Turn) -> Done {
    let sender = turn.sender();
    if sender.is_anonymous() {
        return Err(phrase!("forget-anonymous").into());
    }
    let delete = Key::new(phrase!("key-delete"), Action::Forget(sender.id));
    let cancel = turn.is_private().then(|| Key::new(phrase!("key-cancel"), Action::Cancel));
    turn.say(Note::from(phrase!("forget-ask")).with_keys(2, [delete].into_iter().chain(cancel)));
    Ok(())
}

pub(super) fn forget(turn: &mut Turn, person: PersonId) -> Done {
    if person != turn.sender().id {
        return Err(phrase!("forget-not-yours").into());
    }
    turn.records.erase(person)?;
    turn.decision.forget_sender = true;
    turn.toast(phrase!("forgotten"));
    turn.answer(phrase!("forgotten"));
    Ok(())
}
