//! `/daily`: one word a day and language, one attempt, a streak and a line to share.

use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use super::mode::Flow;
use crate::engine::Outcome;
use crate::play::profile::DailyResult;
use crate::play::protocol::{Day, Deal, Phrase, STANDARD_MISSES, Span, phrase};
use crate::play::records::Dailies;
use crate::play::round::{Frame, Round, board};
use crate::play::school::cards;
use crate::play::turn::{Done, Turn};
use crate::solver::Lexicon;
use crate::words::{Entry, Lang, PackId};

const LENGTHS: std::ops::RangeInclusive<usize> = 5..=10;

/// An earlier day's word that is still running is finished first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Daily {
    pub(in crate::play) day: Day,
}

impl Dealer for Daily {
    fn open(&mut self, turn: &mut Turn, has_word: bool) -> Done<bool> {
        if has_word || !turn.profile.daily.has_opened(self.day) {
            return Ok(true);
        }
        let left = turn.profile.settings.calendar.end_of_today(turn.now) - turn.now;
        let done = phrase!("daily-done", hours = left.in_whole(Span::hours(1)));
        turn.say(vec![done, turn.profile.daily.streak_line(self.day)]);
        share(turn);
        Ok(false)
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Result<Round, Phrase>> {
        let lang = turn.profile.settings.pack.lang();
        let word = word_of(turn.records, turn.rng, lang, self.day)?;
        turn.profile.daily.opened = Some(self.day);
        let deal = Deal { pack: Some(PackId::Language(lang)), ..Deal::standard(&word, lang.alphabet()) };
        Round::for_points(turn, deal).map(Ok)
    }

    fn frame(&self, _round: &Round) -> Frame {
        Frame { label: Some(phrase!("daily", date = self.day)), no_help: Some(phrase!("daily-no-hints")) }
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        let guesses = round.play.game.history().iter().map(Outcome::is_miss).collect();
        turn.profile.daily.add(DailyResult { day: self.day, won: round.is_won(), guesses });
        cards::note_loss(turn, round)?;
        board::show_result(turn, round, vec![turn.profile.daily.streak_line(turn.today())]);
        share(turn);
        Ok(Flow::Over)
    }
}

/// Drawn at random when first asked for, so nobody can work it out, and stored, so an upgrade keeps it.
fn word_of(dailies: &mut dyn Dailies, rng: &mut ChaCha12Rng, lang: Lang, day: Day) -> anyhow::Result<String> {
    let past = dailies.daily_words(lang)?;
    if let Some((_, word)) = past.iter().find(|(of, _)| *of == day) {
        return Ok(word.clone());
    }
    let suits = |entry: &&Entry| entry.topic.is_some() && LENGTHS.contains(&entry.word.letters());
    let entries = Lexicon::embedded(PackId::Language(lang)).pack.entries.iter();
    let unused = entries
        .filter(suits)
        .map(|entry| entry.word.as_str())
        .filter(|word| past.iter().all(|(_, used)| used != word));
    let word = unused.choose(rng).ok_or_else(|| anyhow::anyhow!("the pack has no unused daily word"))?;
    dailies.add_daily_word(lang, day, word);
    Ok(word.to_owned())
}

/// A message of its own, so that it can be forwarded without the board that names the word.
fn share(turn: &mut Turn) {
    let Some(DailyResult { day, won, guesses }) = turn.profile.daily.last.clone() else { return };
    let misses = guesses.iter().filter(|missed| **missed).count();
    let result = phrase!(
        "daily-result",
        date = day,
        won = u8::from(won),
        misses = misses,
        allowed = STANDARD_MISSES,
        count = guesses.len(),
        guesses = Phrase::Guesses(guesses)
    );
    turn.say(phrase!("daily-share", result = result, bot = turn.bot_name));
}
