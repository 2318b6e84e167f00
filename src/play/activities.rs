//! The one owner of what a chat is playing, and of what waits meanwhile.
//!
//! A word waits inside the activity that dealt it, so it always comes back with its list, date or setter.

use std::mem::{discriminant, replace, take};

use serde::{Deserialize, Serialize};

use crate::play::modes::{Activity, Flow, Opening, Stake};
use crate::play::protocol::{BoardKey, Command, GameId, Key, MessageId, Note, PersonId, Phrase, phrase};
use crate::play::round::Move;
use crate::play::turn::{Done, Halt, Turn};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Activities {
    pub(super) current: Activity,
    /// Oldest first.
    pub(super) waiting: Vec<Waiting>,
    pub(super) last: Option<LastGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Waiting {
    pub(super) activity: Activity,
    /// Whether the activity comes back when what displaced it ends. One that was left with `/stop` has to be opened.
    pub(super) returns: bool,
}

/// The game that ended last, and which of its keys still lead on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum LastGame {
    /// The last board's key gives the next word, once.
    Finished(GameId),
    /// The board still looks alive, so any key gives the next word.
    Dropped(GameId),
    /// Play has moved on.
    Past(GameId),
}

impl LastGame {
    fn id(&self) -> &GameId {
        let (Self::Finished(id) | Self::Dropped(id) | Self::Past(id)) = self;
        id
    }

    fn leads_on(&self, game: &GameId, key: &BoardKey) -> bool {
        match self {
            Self::Finished(id) => id == game && *key == BoardKey::Next,
            Self::Dropped(id) => id == game,
            Self::Past(_) => false,
        }
    }
}

impl Activities {
    pub(super) fn running(&self) -> Option<&GameId> {
        self.current.game()
    }

    pub(super) fn latest_game(&self) -> Option<&GameId> {
        self.running().or(self.last.as_ref().map(LastGame::id))
    }

    /// Brings back the same activity if it waits, or else starts `fresh`. In private this is never refused.
    pub(super) fn open(&mut self, turn: &mut Turn, fresh: Activity) -> Done {
        if fresh.is_same(&self.current) {
            return match self.current.open(turn)? {
                Opening::Ready => self.next(turn),
                Opening::NothingToPlay => Ok(()),
            };
        }
        let place = self.waiting.iter().position(|waiting| fresh.is_same(&waiting.activity));
        let mut opened = place.map_or(fresh, |place| self.waiting[place].activity.clone());
        if opened.open(turn)? == Opening::NothingToPlay {
            return Ok(());
        }
        if self.running().is_some() && !turn.is_private() {
            return Err(phrase!("finish-first").into());
        }
        if self.current.stake() == Stake::Game {
            turn.say(phrase!("set-aside"));
        }
        self.switch_to(opened, place);
        self.next(turn)
    }

    /// `place` is where `opened` was waiting.
    fn switch_to(&mut self, opened: Activity, place: Option<usize>) {
        if let Some(place) = place {
            self.waiting.remove(place);
        }
        self.move_on();
        let displaced = replace(&mut self.current, opened);
        match displaced.stake() {
            Stake::Nothing => {}
            // Whoever leaves a list between words for free play expects `Next word` to stay there.
            Stake::Place => self.suspend(displaced, !self.current.is_free()),
            Stake::Game => self.suspend(displaced, true),
        }
    }

    fn suspend(&mut self, activity: Activity, returns: bool) {
        let is_alike = |waiting: &Waiting| discriminant(&waiting.activity) == discriminant(&activity);
        let is_full =
            self.waiting.iter().filter(|waiting| is_alike(waiting)).count() >= activity.most_waiting();
        if is_full && let Some(oldest) = self.waiting.iter().position(is_alike) {
            self.waiting.remove(oldest);
        }
        self.waiting.push(Waiting { activity, returns });
    }

    fn move_on(&mut self) {
        self.last = self.last.take().map(|last| LastGame::Past(last.id().clone()));
    }

    /// `/new`: the next word, or the running one again.
    pub(super) fn next(&mut self, turn: &mut Turn) -> Done {
        self.move_on();
        if self.running().is_some() {
            return self.current.show(turn, None);
        }
        let flow = self.current.deal(turn)?;
        self.follow(turn, flow)
    }

    pub(super) fn play(&mut self, turn: &mut Turn, step: Move) -> Done {
        let game = self.running().ok_or_else(no_game)?.clone();
        let flow = self.current.play(turn, step)?;
        if self.running() != Some(&game) || !matches!(flow, Flow::Continues) {
            self.last = Some(LastGame::Finished(game));
        }
        self.follow(turn, flow)
    }

    pub(super) fn wake(&mut self, turn: &mut Turn) -> Done {
        let flow = self.current.wake(turn)?;
        self.follow(turn, flow)
    }

    pub(super) fn put_out(&mut self, turn: &mut Turn, person: PersonId) -> Done {
        let flow = self.current.put_out(turn, person)?;
        self.follow(turn, flow)
    }

    pub(super) fn posted(&mut self, turn: &mut Turn, game: &GameId, message: MessageId) {
        if self.running() == Some(game) {
            self.current.posted(turn, message);
        }
    }

    /// Makes way for a match that has posted its first word. A group's running word waits, even if it is untouched.
    pub(super) fn interrupt(&mut self, started: Activity) {
        self.move_on();
        let displaced = replace(&mut self.current, started);
        if displaced.game().is_some() {
            self.suspend(displaced, true);
        }
    }

    pub(super) fn tap(&mut self, turn: &mut Turn, game: &GameId, key: &BoardKey) -> Done {
        if self.last.as_ref().is_some_and(|last| last.leads_on(game, key)) {
            return self.next(turn);
        }
        if let Some(place) = self.waiting.iter().position(|waiting| waiting.activity.game() == Some(game)) {
            if self.running().is_some() {
                return Err(phrase!("is-aside").into());
            }
            self.switch_to(self.waiting[place].activity.clone(), Some(place));
        }
        let is_running = self.running() == Some(game);
        let step = match key {
            BoardKey::Next if self.running().is_some() => return Err(phrase!("already-running").into()),
            BoardKey::Letter(letter) if is_running => Move::Letter(*letter),
            BoardKey::Hint if is_running => Move::Hint,
            BoardKey::Clue if is_running => Move::Clue,
            BoardKey::GiveUp if is_running => Move::GiveUp,
            BoardKey::Own { step, choice } if is_running => Move::Own { step: *step, choice },
            _ => return Err(phrase!("old-game").into()),
        };
        self.play(turn, step)
    }

    /// `/stop` leaves anything but free play. A running word waits until it is opened again.
    pub(super) fn stop(&mut self, turn: &mut Turn) -> Done {
        if self.current.is_free() {
            return Err(phrase!("nothing-to-stop").into());
        }
        let mut left = take(&mut self.current);
        let flow = left.stop(turn)?;
        if let Flow::Continues = flow {
            self.current = left;
            return Ok(());
        }
        self.follow(turn, flow)?;
        if left.stake() == Stake::Game {
            self.suspend(left, false);
        }
        Ok(())
    }

    /// When the settings change, a word that nobody has started on makes way for one that follows them.
    pub(super) fn drop_untouched(&mut self) {
        let is_untouched = self.current.is_free() && self.current.stake() == Stake::Nothing;
        if is_untouched && let Some(game) = self.running() {
            self.last = Some(LastGame::Dropped(game.clone()));
            self.current = Activity::default();
        }
    }

    fn follow(&mut self, turn: &mut Turn, flow: Flow) -> Done {
        let why: Option<Phrase> = match flow {
            Flow::Continues => return Ok(()),
            Flow::Over => None,
            Flow::Closed(why) => Some(why),
        };
        self.go_back();
        if let Some(why) = why {
            let mut note = Note::from(why);
            if self.running().is_none() {
                note.keys.push(vec![Key::run(Command::New)]);
            }
            turn.say(note);
        }
        self.show_returned(turn)
    }

    /// Ends what is being played, with no word said.
    pub(super) fn go_back(&mut self) {
        let returning = self.waiting.iter().rposition(|waiting| waiting.returns);
        self.current = returning.map(|place| self.waiting.remove(place).activity).unwrap_or_default();
    }

    /// Shows the word that has come back, but not under an open question, which would take its first guess for an answer.
    pub(super) fn show_returned(&self, turn: &mut Turn) -> Done {
        if turn.profile.question.is_some() {
            Ok(())
        } else {
            self.current.show(turn, Some(phrase!("back-to-word")))
        }
    }

    pub(super) fn people(&self) -> impl Iterator<Item = PersonId> {
        let waiting = self.waiting.iter().flat_map(|waiting| waiting.activity.people());
        self.current.people().into_iter().chain(waiting)
    }

    pub(super) fn forget(&mut self, person: PersonId) {
        self.current.forget(person);
        for waiting in &mut self.waiting {
            waiting.activity.forget(person);
        }
    }
}

fn no_game() -> Halt {
    Halt::Refused(Note::from(phrase!("no-game")).with_keys(2, [Command::New, Command::Menu].map(Key::run)))
}
