//! `/daily`: one word a day and language, one attempt, a streak and a line to share.

use anyhow::Context;
use rand::rngs::ChaCha12Rng;
use serde::{Deserialize, Serialize};

use super::dealer::{Dealer, Next};
use super::mode::{Flow, Opening};
use crate::engine::Outcome;
use crate::play::learning::cards;
use crate::play::protocol::{Command, Day, Deal, Span, phrase};
use crate::play::records::{Dailies, DailyResult};
use crate::play::round::last_board::Extras;
use crate::play::round::{Frame, Round, friendly_words, last_board};
use crate::play::together::result;
use crate::play::turn::{Done, Turn};
use crate::solver::Lexicon;
use crate::words::Lang;

/// An earlier day's word is finished first, if it was begun or is yesterday's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Daily {
    pub(in crate::play) day: Day,
    /// A link's language, in place of the player's pack.
    pub(in crate::play) lang: Option<Lang>,
}

impl Dealer for Daily {
    fn has_lapsed(&self, turn: &mut Turn, round: &Round) -> Done<bool> {
        Ok(round.is_untouched() && self.day.next() < turn.today())
    }

    fn open(&mut self, turn: &mut Turn, running: Option<&Round>) -> Done<Opening> {
        if running.is_none() {
            self.day = turn.today();
        }
        if running.is_some() || !turn.profile.daily.has_opened(self.day) {
            return Ok(Opening::Ready);
        }
        let left = turn.profile.settings.calendar.end_of_today(turn.now) - turn.now;
        let done = phrase!("daily-done", hours = left.in_whole(Span::hours(1)));
        turn.answer_below(Command::Menu, vec![done, turn.profile.daily.streak_line(self.day)]);
        result::repeat(turn)?;
        Ok(Opening::NothingToPlay)
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Next> {
        let lang = self.lang.unwrap_or(turn.profile.settings.pack.lang());
        let word = word_of(turn.records, turn.rng, lang, self.day)?;
        turn.profile.daily.opened = Some(self.day);
        let entry =
            Lexicon::embedded(lang.into()).pack.entries.iter().find(|entry| entry.word.as_str() == word);
        let topic = entry.and_then(|entry| entry.topic);
        let deal = Deal { pack: Some(lang.into()), topic, ..Deal::standard(&word, lang.alphabet()) };
        Ok(Round::for_points(turn, deal)?.into())
    }

    fn frame(&self, _round: &Round) -> Frame {
        Frame {
            no_help: Some(phrase!("daily-no-hints")),
            ..Frame::labelled(phrase!("daily", date = self.day))
        }
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        let guesses = round.puzzle.game.history().iter().map(Outcome::is_miss).collect();
        let result = DailyResult { day: self.day, lang: round.puzzle.lang(), won: round.is_won(), guesses };
        turn.profile.daily.add(result.clone());
        let mut remarks = Vec::new();
        if turn.profile.daily.has_just_earned_a_free_day() {
            remarks.push(phrase!("free-day-earned"));
        }
        cards::note(turn, round, None)?;
        last_board::show(turn, round, Extras::saying(remarks))?;
        result::publish(turn, &result)?;
        Ok(Flow::Over)
    }
}

/// The day's word is drawn at random when first asked for, so that nobody can work it out. It is stored, so that an
/// upgrade keeps it.
fn word_of(dailies: &mut dyn Dailies, rng: &mut ChaCha12Rng, lang: Lang, day: Day) -> anyhow::Result<String> {
    let past = dailies.daily_words(lang)?;
    if let Some(drawn) = past.iter().find(|drawn| drawn.day == day) {
        return Ok(drawn.word.clone());
    }
    let is_unused = |word: &&str| past.iter().all(|drawn| drawn.word != *word);
    let word =
        friendly_words::shuffled(lang, rng).find(is_unused).context("the pack has no unused daily word")?;
    dailies.add_daily_word(lang, day, word);
    Ok(word.to_owned())
}
