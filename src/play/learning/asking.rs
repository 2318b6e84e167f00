//! How a review asks for a word, in `/review` and in a lesson alike.

use serde::{Deserialize, Serialize};

use super::{cards, held, word_card};
use crate::play::protocol::{Phrase, phrase};
use crate::play::records::{Card, Familiarity, Source};
use crate::play::round::one_try::Accents;
use crate::play::round::{Frame, Round};
use crate::play::turn::{Done, Turn};

/// What is kept beside a running review.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Asking {
    /// Where the word is from. Format 1 did not keep it.
    source: Option<Source>,
    /// The word is well known, so it is asked as in a test.
    is_typed: bool,
}

impl Asking {
    pub(in crate::play) fn begin(turn: &mut Turn, card: Card) -> Done<(Self, Round)> {
        let deal = word_card::with_translation(card.deal, turn.lang());
        let round = Round::new(turn, deal)?.with_clue_shown();
        let has_a_clue = round.puzzle.clue(turn.lang()).is_some();
        let is_typed = has_a_clue && card.memory.familiarity() == Familiarity::Known;
        Ok((Self { source: Some(card.source), is_typed }, round))
    }

    pub(in crate::play) fn frame(&self, label: Phrase) -> Frame {
        let frame = Frame::labelled(label);
        if !self.is_typed {
            return frame;
        }
        Frame { one_try: Some(Accents::Ignored), no_help: Some(phrase!("one-try-no-hints")), ..frame }
    }

    /// A word lapses once the player or a teacher has removed it, or a test has it.
    pub(in crate::play) fn has_lapsed(&self, turn: &mut Turn, round: &Round) -> Done<bool> {
        Ok(cards::find(turn, self.source.as_ref(), round.word())?.is_none() || held::has(turn, round.word())?)
    }

    /// Reschedules the word, and returns what to tell the player.
    pub(in crate::play) fn end(&self, turn: &mut Turn, round: &Round) -> Done<Vec<Phrase>> {
        cards::note_reviewed(turn, round, self.source.as_ref())
    }
}
