//! What a chat needs to know of any way to play.

use crate::play::protocol::{GameId, MessageId, PersonId, Phrase, phrase};
use crate::play::round::Move;
use crate::play::turn::{Done, Turn};

/// Whether an activity goes on.
pub(in crate::play) enum Flow {
    Continues,
    /// Its last board has said so.
    Over,
    /// It is over, for this reason.
    Closed(Phrase),
}

/// What becomes of an activity that has to make way.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::play) enum Stake {
    /// Nothing would be lost, so it is dropped.
    Nothing,
    /// It is between words. It waits if displaced, and ends at `/stop`.
    Place,
    /// It waits exactly as it stands.
    Game,
}

/// A mode owns its board and its state, so it need not be one word with letter keys. For a mode that is,
/// `Dealer` is less to write.
pub(in crate::play) trait Mode {
    /// Whether opening `self` brings back `waiting`, instead of starting afresh.
    fn is_same(&self, waiting: &Self) -> bool
    where
        Self: Sized;

    /// How many of its kind may wait in a chat. Past that the oldest lapses.
    fn most_waiting(&self) -> usize {
        1
    }

    fn stake(&self) -> Stake;

    /// The running game, whose keys are this mode's to answer.
    fn game(&self) -> Option<&GameId>;

    /// When it is asked for by its command or link. `false` if it has said why there is nothing to play.
    fn open(&mut self, turn: &mut Turn) -> Done<bool>;

    /// Starts the next game, when none is running.
    fn deal(&mut self, turn: &mut Turn) -> Done<Flow>;

    /// Posts the running game's board, with `above` in place of its last sentence.
    fn show(&self, turn: &mut Turn, above: Option<Phrase>) -> Done;

    /// Whether this text is a move, even if it is a command's name.
    fn claims(&self, _text: &str) -> bool {
        false
    }

    /// A move in the running game.
    fn play(&mut self, turn: &mut Turn, step: Move) -> Done<Flow>;

    /// At `/stop`. What is left waits if its stake is a game.
    fn stop(&mut self, turn: &mut Turn) -> Done<Flow> {
        if turn.is_private() {
            Ok(Flow::Closed(phrase!("stopped")))
        } else {
            Err(phrase!("nothing-to-stop").into())
        }
    }

    /// Whether the sender may start a match over it.
    fn makes_way(&self, _turn: &Turn) -> Done<bool> {
        Ok(false)
    }

    /// Its board has reached the group as this message.
    fn posted(&mut self, _turn: &mut Turn, _message: MessageId) {}

    /// At `Timer::Match`.
    fn wake(&mut self, _turn: &mut Turn) -> Done<Flow> {
        Ok(Flow::Continues)
    }

    /// Everyone whose id or name it holds.
    fn people(&self) -> Vec<PersonId> {
        Vec::new()
    }

    fn forget(&mut self, _person: PersonId) {}
}
