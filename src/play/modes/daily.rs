//! `/daily`: one word a day and language, one attempt, a streak and a line to share.

use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use super::mode::Flow;
use crate::engine::Outcome;
use crate::play::profile::Badge;
use crate::play::protocol::{
    Action, Command, DAILY_LINK, Day, Deal, Key, LinkTo, Note, Phrase, Span, phrase,
};
use crate::play::records::{Dailies, DailyResult};
use crate::play::round::{Frame, Round, last_board};
use crate::play::school::cards;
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

    fn open(&mut self, turn: &mut Turn, has_word: bool) -> Done<bool> {
        if !has_word {
            self.day = turn.today();
        }
        if has_word || !turn.profile.daily.has_opened(self.day) {
            return Ok(true);
        }
        let left = turn.profile.settings.calendar.end_of_today(turn.now) - turn.now;
        let done = phrase!("daily-done", hours = left.in_whole(Span::hours(1)));
        turn.answer_below(Command::Menu, vec![done, turn.profile.daily.streak_line(self.day)]);
        share(turn).map(|()| false)
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Result<Round, Phrase>> {
        let lang = self.lang.unwrap_or(turn.profile.settings.pack.lang());
        let word = word_of(turn.records, turn.rng, lang, self.day)?;
        turn.profile.daily.opened = Some(self.day);
        let entry =
            Lexicon::embedded(lang.into()).pack.entries.iter().find(|entry| entry.word.as_str() == word);
        let topic = entry.and_then(|entry| entry.topic);
        let deal = Deal { pack: Some(lang.into()), topic, ..Deal::standard(&word, lang.alphabet()) };
        Round::for_points(turn, deal).map(Ok)
    }

    fn frame(&self, _round: &Round) -> Frame {
        Frame {
            no_help: Some(phrase!("daily-no-hints")),
            ..Frame::labelled(phrase!("daily", date = self.day))
        }
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        let guesses = round.play.game.history().iter().map(Outcome::is_miss).collect();
        let (result, today) = (
            DailyResult { day: self.day, lang: round.play.lang(), won: round.is_won(), guesses },
            turn.today(),
        );
        let (daily, badges) = (&mut turn.profile.daily, &mut turn.profile.badges);
        let free_day = daily.add(result).then(|| phrase!("free-day-earned"));
        let reached =
            [(7, Badge::Week), (30, Badge::Month)].into_iter().filter(|(days, _)| daily.best_streak >= *days);
        let badges = reached.filter_map(|(_, badge)| badges.earn(badge));
        let streak = (daily.best_streak > 0).then(|| daily.streak_line(today));
        let remarks = streak.into_iter().chain(free_day).chain(badges).collect();
        cards::note(turn, round, None)?;
        last_board::show(turn, round, remarks, Vec::new())?;
        share(turn).map(|()| Flow::Over)
    }
}

/// It has a translation in every language. Drawn at random when first asked for, so nobody can work it out, and stored, so an upgrade keeps it.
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

/// A message of its own, so that it can be forwarded without the board that names the word.
fn share(turn: &mut Turn) -> Done {
    let Some(result) = turn.profile.daily.last.clone() else { return Ok(()) };
    turn.records.put_daily_result(turn.player(), &result)?;
    let (lang, game) = (
        result.lang.unwrap_or(turn.profile.settings.pack.lang()),
        turn.profile.settings.drawing().game_name(),
    );
    let streak = Some(turn.profile.daily.run(turn.today()).0).filter(|days| *days > 0);
    let lines = [
        Some(phrase!("daily-share", game = game, date = result.day, language = lang)),
        Some(result.summary()),
        (!result.guesses.is_empty()).then_some(Phrase::Guesses(result.guesses)),
        streak.map(|days| phrase!("daily-share-streak", days = days)),
    ];
    let (lines, link): (Vec<Phrase>, _) =
        (lines.into_iter().flatten().collect(), turn.link(LinkTo::Private, &format!("{DAILY_LINK}-{lang}")));
    let is_first = !std::mem::replace(&mut turn.profile.reminders.was_offered, true)
        && turn.profile.settings.remind.is_none();
    let remind = Key::new(phrase!("key-remind-me"), Action::Run(Command::Remind));
    let keys = [Key::share(link.clone(), lines.clone())].into_iter().chain(is_first.then_some(remind));
    turn.say(Note::from([lines, vec![phrase!("daily-share-link", link = link)]].concat()).with_keys(1, keys));
    Ok(())
}
