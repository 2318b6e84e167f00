//! A pupil's side of a list: the invitation, `Join`, and its words until all are won.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use super::mode::Flow;
use crate::play::protocol::{Action, Deal, Key, ListId, Note, Phrase, phrase};
use crate::play::records::{Attempt, Course};
use crate::play::round::{Frame, Round, last_board};
use crate::play::school::cards;
use crate::play::turn::{Done, Turn};

const SEAT_LENGTH: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Practice {
    pub(in crate::play) list: ListId,
    /// It ends when every word has been won this many times.
    pub(in crate::play) goal: i64,
}

/// Nothing is stored until the pupil taps `Join`.
pub(in crate::play) fn invite(turn: &mut Turn, link: &str) -> Done {
    let list = turn.records.list_by_link(link)?.ok_or(phrase!("link-dead"))?;
    let invitation =
        phrase!("class-invitation", owner = &list.owner.name, list = &list.name, count = list.size);
    let keys = [
        Key::new(phrase!("key-join"), Action::Join(list.link)),
        Key::new(phrase!("key-cancel"), Action::Cancel),
    ];
    turn.say(Note::from(invitation).with_keys(2, keys));
    Ok(())
}

impl Practice {
    pub(in crate::play) fn join(turn: &mut Turn, link: &str) -> Done<Self> {
        let list = turn.records.list_by_link(link)?.ok_or(phrase!("link-dead"))?;
        // A pupil who has won every word goes round again.
        let goal = turn.records.laps(Course { list: &list.id, pupil: turn.sender().id })? + 1;
        let seat = turn.new_id(SEAT_LENGTH);
        turn.records.enrol(&list.id, turn.sender(), &seat, turn.now);
        turn.answer(phrase!("class-joined", list = &list.name));
        Ok(Self { list: list.id, goal })
    }

    fn course(&self, turn: &Turn) -> Course<'_> {
        Course { list: &self.list, pupil: turn.sender().id }
    }
}

impl Dealer for Practice {
    const MOST_WAITING: usize = 50;

    fn is_same(&self, waiting: &Self) -> bool {
        self.list == waiting.list
    }

    /// New words first, then the lost ones again.
    fn deal(&mut self, turn: &mut Turn) -> Done<Result<Round, Phrase>> {
        let course = self.course(turn);
        let Some(list) = turn.records.list_of(course)? else { return Ok(Err(phrase!("class-gone"))) };
        let from = turn.rng.random_range(0..list.size.max(1));
        let Some(item) = turn.records.next_entry(course, self.goal, from)? else {
            return Ok(Err(phrase!("class-done")));
        };
        let deal = Deal { clue: item.clue, ..Deal::standard(&item.word, list.alphabet) };
        Ok(Ok(Round::new(turn, deal)?.with_clue_shown()))
    }

    fn frame(&self, _round: &Round) -> Frame {
        Frame::labelled(phrase!("class-word"))
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        let (course, game) = (self.course(turn), &round.play.game);
        let attempt =
            Attempt { word: game.word().as_str(), won: round.is_won(), misses: game.misses(), at: turn.now };
        turn.records.add_attempt(course, attempt);
        let (remark, flow) = match turn.records.solved(course, self.goal)? {
            Some((solved, count)) if solved < count => {
                (phrase!("class-progress", solved = solved, count = count), Flow::Continues)
            }
            Some(_) => (phrase!("class-done"), Flow::Over),
            None => (phrase!("class-gone"), Flow::Over),
        };
        cards::note(turn, round, Some(&self.list))?;
        last_board::show(turn, round, vec![remark], Vec::new())?;
        Ok(flow)
    }
}
