//! `/daily`: one word a day and language, one attempt, a streak and a line to share.

use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::dealer::{Dealer, Next};
use super::mode::{Flow, Opening};
use crate::engine::Outcome;
use crate::play::learning::cards;
use crate::play::protocol::{
    Action, Command, DAILY_LINK, Day, Deal, Key, LinkTo, Note, Phrase, Setting, Span, phrase,
};
use crate::play::records::{Dailies, DailyResult};
use crate::play::round::last_board::Extras;
use crate::play::round::{Frame, Round, last_board};
use crate::play::turn::{Done, Turn};
use crate::solver::Lexicon;
use crate::words::{Entry, Lang};

const LENGTHS: std::ops::RangeInclusive<usize> = 5..=10;

/// An earlier day's word is finished first, if it was begun or is yesterday's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Daily {
    pub(in crate::play) day: Day,
    /// A link's language, in place of the player's pack.
    pub(in crate::play) lang: Option<Lang>,
}

impl Daily {
    pub(in crate::play) fn today(turn: &Turn, link: &str) -> Self {
        Self { day: turn.today(), lang: link.split_once('-').and_then(|(_, code)| code.parse().ok()) }
    }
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
        share(turn)?;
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
        turn.profile.daily.add(result);
        let remarks = streak_remarks(turn);
        cards::note(turn, round, None)?;
        last_board::show(turn, round, Extras::saying(remarks))?;
        share(turn)?;
        Ok(Flow::Over)
    }
}

fn streak_remarks(turn: &mut Turn) -> Vec<Phrase> {
    let daily = &turn.profile.daily;
    let mut remarks = Vec::new();
    if daily.has_just_earned_a_free_day() {
        remarks.push(phrase!("free-day-earned"));
    }
    remarks
}

/// The day's word has a translation in every language. It is drawn at random when first asked for, so nobody can
/// work it out, and stored, so an upgrade keeps it.
fn word_of(dailies: &mut dyn Dailies, rng: &mut ChaCha12Rng, lang: Lang, day: Day) -> anyhow::Result<String> {
    let past = dailies.daily_words(lang)?;
    if let Some((_, word)) = past.iter().find(|(of, _)| *of == day) {
        return Ok(word.clone());
    }
    let suits = |entry: &&Entry| {
        entry.topic.is_some() && entry.stage.is_some() && LENGTHS.contains(&entry.word.letters())
    };
    let entries = Lexicon::embedded(lang.into()).pack.entries.iter();
    let unused = entries
        .filter(suits)
        .map(|entry| entry.word.as_str())
        .filter(|word| past.iter().all(|(_, used)| used != word));
    let word = unused.choose(rng).ok_or_else(|| anyhow::anyhow!("the pack has no unused daily word"))?;
    dailies.add_daily_word(lang, day, word);
    Ok(word.to_owned())
}

/// The result is a message of its own, so that it can be forwarded without the board that names the word.
fn share(turn: &mut Turn) -> Done {
    let Some(result) = turn.profile.daily.last.clone() else { return Ok(()) };
    turn.records.put_daily_result(turn.player(), &result)?;
    let lang = result.lang.unwrap_or(turn.profile.settings.pack.lang());
    let game = turn.profile.settings.drawing().game_name();
    let mut lines =
        vec![phrase!("daily-share", game = game, date = result.day, language = lang), result.summary()];
    if !result.guesses.is_empty() {
        lines.push(Phrase::Guesses { missed: result.guesses });
    }
    let streak = turn.profile.daily.streak(turn.today());
    if streak.days > 0 {
        lines.push(phrase!("daily-share-streak", days = streak.days));
    }
    let link = turn.link(LinkTo::Private, &format!("{DAILY_LINK}-{lang}"));
    let mut keys = vec![Key::share(link.clone(), lines.clone())];
    if !turn.profile.reminders.was_offered && turn.profile.settings.remind.is_none() {
        keys.push(Key::new(phrase!("key-remind-me"), Action::Run(Command::Set(Setting::Remind))));
    }
    turn.profile.reminders.was_offered = true;
    lines.push(phrase!("daily-share-link", link = link));
    turn.say(Note::from(lines).with_keys(1, keys));
    Ok(())
}
