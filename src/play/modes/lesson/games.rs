//! A lesson's games: first the reviews that are due, and later the words that its cards have taught.

use serde::{Deserialize, Serialize};

use crate::play::learning::asking::Asking;
use crate::play::learning::{cards, held, summary, word_card};
use crate::play::modes::dealer::{Dealer, Next};
use crate::play::modes::mode::Flow;
use crate::play::profile::Phase;
use crate::play::protocol::{Action, Counter, Deal, LearnAction, Subject, phrase};
use crate::play::records::Source;
use crate::play::round::last_board::{Extras, WayOn};
use crate::play::round::{Frame, Round, last_board};
use crate::play::turn::{Done, Turn};

const MOST_REVIEWS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Games {
    pub(super) subject: Subject,
    /// The taught words that are still to be played, in order. The one that is running stays first until it ends.
    pub(super) to_play: Vec<TaughtWord>,
    taught_words_played: usize,
    /// This is set while the running word is a review.
    review: Option<Asking>,
    counter: Option<Counter>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct TaughtWord {
    pub(super) deal: Deal,
    was_lost: bool,
}

impl From<Deal> for TaughtWord {
    fn from(deal: Deal) -> Self {
        Self { deal, was_lost: false }
    }
}

impl Games {
    pub(super) fn new(subject: Subject) -> Self {
        Self { subject, to_play: Vec::new(), taught_words_played: 0, review: None, counter: None }
    }

    pub(super) fn source(&self) -> Source {
        Source::from(&self.subject)
    }

    /// Numbers the next of today's reviews. Returns `false` once they are over.
    pub(super) fn prepare_review(&mut self, turn: &mut Turn) -> Done<bool> {
        self.counter = self.next_review(turn)?;
        Ok(self.counter.is_some())
    }

    /// Begins today's lesson if need be, and returns the place of its next review.
    pub(super) fn next_review(&self, turn: &mut Turn) -> Done<Option<Counter>> {
        let source = self.source();
        let today = turn.today();
        let phase = turn.profile.learner.phase(&source, today);
        if !matches!(phase, None | Some(Phase::Reviews { .. })) {
            return Ok(None);
        }
        let due = cards::counts(turn, Some(&source))?.due;
        let (played, most) = match phase {
            Some(Phase::Reviews { played, most }) => (played, most),
            // This leaves room for each word to be lost once, and no more.
            _ => (0, MOST_REVIEWS.min(2 * due)),
        };
        let count = most.min(played + due);
        if played >= count {
            turn.profile.learner.enter(Phase::NewWords, &source, today);
            return Ok(None);
        }
        turn.profile.learner.enter(Phase::Reviews { played, most }, &source, today);
        Ok(Some(Counter { number: played + 1, count }))
    }

    fn end_review(&self, turn: &mut Turn, round: &Round, asking: &Asking) -> Done<Flow> {
        let source = self.source();
        let today = turn.today();
        if let Some(Phase::Reviews { played, most }) = turn.profile.learner.phase(&source, today) {
            turn.profile.learner.enter(Phase::Reviews { played: played + 1, most }, &source, today);
        }
        let remarks = asking.end(turn, round)?;
        let ending = word_card::ending(round, turn.lang(), remarks);
        last_board::show(turn, round, Extras { way_on: WayOn::NextWord, ..ending })?;
        Ok(Flow::Continues)
    }

    fn end_taught_word(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        cards::note_taught(turn, round, &self.source())?;
        self.taught_words_played += 1;
        let word = self.to_play.remove(0);
        let mut remarks = Vec::new();
        if !round.is_won() && !word.was_lost {
            self.to_play.push(TaughtWord { was_lost: true, ..word });
            remarks.push(phrase!("review-failed"));
        }
        // An earlier day's lesson leads into today's, if that has reviews.
        let phase = turn.profile.learner.phase(&self.source(), turn.today());
        let goes_on = !self.to_play.is_empty() || matches!(phase, Some(Phase::Reviews { .. }));
        let way_on = if goes_on { WayOn::NextWord } else { WayOn::Nowhere };
        let ending = word_card::ending(round, turn.lang(), remarks);
        last_board::show(turn, round, Extras { way_on, ..ending })?;
        if goes_on { Ok(Flow::Continues) } else { self.finish(turn) }
    }

    pub(super) fn finish(&self, turn: &mut Turn) -> Done<Flow> {
        // A lesson that has run past midnight was yesterday's, and leaves today's to be taken.
        if turn.profile.learner.phase(&self.source(), turn.today()).is_some() {
            turn.profile.learner.enter(Phase::Finished, &self.source(), turn.today());
        }
        summary::say_done(turn, &self.subject)?;
        Ok(Flow::Over)
    }
}

impl Dealer for Games {
    fn has_lapsed(&self, turn: &mut Turn, round: &Round) -> Done<bool> {
        match &self.review {
            Some(asking) => asking.has_lapsed(turn, round),
            None => held::has(turn, round.word()),
        }
    }

    fn admit(&self, turn: &mut Turn, round: &Round) -> Done {
        held::refuse(turn, round, Action::Learning(LearnAction::Lesson(self.subject.clone())))
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Next> {
        if let Some(word) = self.to_play.first() {
            let deal = word_card::with_translation(word.deal.clone(), turn.lang());
            let played = self.taught_words_played;
            self.review = None;
            self.counter = Some(Counter { number: played + 1, count: played + self.to_play.len() });
            return Ok(Round::new(turn, deal)?.with_clue_shown().into());
        }
        let card = turn.records.next_card(turn.player(), Some(&self.source()), cards::end_of_today(turn))?;
        let Some(card) = card else { return Ok(Next::NoMore(phrase!("review-done"))) };
        let (asking, round) = Asking::begin(turn, card)?;
        self.review = Some(asking);
        Ok(round.into())
    }

    fn frame(&self, _round: &Round) -> Frame {
        let frame = match &self.review {
            Some(asking) => asking.frame(phrase!("review-word")),
            None => Frame::default(),
        };
        Frame { counter: self.counter, ..frame }
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        match self.review.take() {
            Some(asking) => self.end_review(turn, round, &asking),
            None => self.end_taught_word(turn, round),
        }
    }
}
