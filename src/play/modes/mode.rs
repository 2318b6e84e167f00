//! What a chat needs to know of any way to play.

use crate::play::protocol::{GameId, MessageId, PersonId, Phrase, Scene, phrase};
use crate::play::round::Move;
use crate::play::turn::{Done, Look, Turn, Viewer};

/// Whether an activity goes on.
pub(in crate::play) enum Flow {
    Continues,
    /// The activity is over, and its last board has said so.
    Over,
    /// The activity is over, for this reason.
    Closed(Phrase),
}

/// What comes of asking for an activity.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::play) enum Opening {
    Ready,
    /// The mode has told the player why.
    NothingToPlay,
}

/// What an activity would lose by making way.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::play) enum Stake {
    /// Nothing would be lost, so the activity is dropped.
    Nothing,
    /// The activity is between words. It waits if displaced, and ends at `/stop`.
    Place,
    /// The activity waits exactly as it stands.
    Game,
}

/// A mode owns its scene and its state, so it need not be one word with letter keys. For a mode that is,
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

    /// What this viewer sees of the running game, or `None` if none is running.
    fn scene(&self, viewer: Viewer, look: &mut Look) -> anyhow::Result<Option<Scene>>;

    /// Called when the mode is asked for by its command or link.
    fn open(&mut self, turn: &mut Turn) -> Done<Opening>;

    /// Starts the next game, when none is running.
    fn deal(&mut self, turn: &mut Turn) -> Done<Flow>;

    /// Posts the running game's board, with any `news` in place of its last sentence.
    fn show(&self, turn: &mut Turn, news: Option<Phrase>) -> Done {
        match (self.scene(Viewer::Everyone, &mut turn.look())?, news) {
            (Some(scene), Some(news)) => turn.post(scene.headed(news)),
            (Some(scene), None) => turn.post(scene),
            (None, _) => {}
        }
        Ok(())
    }

    /// Whether this text is a move, even if it is a command's name.
    fn claims(&self, _text: &str) -> bool {
        false
    }

    /// Makes a move in the running game.
    fn play(&mut self, turn: &mut Turn, step: Move) -> Done<Flow>;

    /// Called at `/stop`. What is left waits if its stake is a game.
    fn stop(&mut self, turn: &mut Turn) -> Done<Flow> {
        if turn.is_private() {
            Ok(Flow::Closed(phrase!("stopped")))
        } else {
            Err(phrase!("nothing-to-stop").into())
        }
    }

    /// Whether the sender may start a match over this activity.
    fn makes_way(&self, _turn: &Turn) -> Done<bool> {
        Ok(false)
    }

    /// Called once the mode's board has reached the group as this message.
    fn posted(&mut self, _turn: &mut Turn, _message: MessageId) {}

    /// Called at `Timer::Match`.
    fn wake(&mut self, _turn: &mut Turn) -> Done<Flow> {
        Ok(Flow::Continues)
    }

    /// Called when someone has been benched, or has gone from the group.
    fn put_out(&mut self, _turn: &mut Turn, _person: PersonId) -> Done<Flow> {
        Ok(Flow::Continues)
    }

    /// Everyone whose id or name the mode holds.
    fn people(&self) -> Vec<PersonId> {
        Vec::new()
    }

    fn forget(&mut self, _person: PersonId) {}
}
