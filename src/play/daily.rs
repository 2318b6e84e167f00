//! `/daily`: one word a day and language, one attempt, a streak and a line to share.

use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::calendar::Day;
use super::round::Origin;
use super::turn::Done;
use super::{Deal, HOUR, Phrase, Turn, board, game, phrase, whole};
use crate::engine::{Game, Status};
use crate::solver::Lexicon;
use crate::words::{Entry, Lang, PackId};

const LENGTHS: std::ops::RangeInclusive<usize> = 5..=10;

pub(crate) trait Dailies {
    /// The words of about the last year.
    fn daily_words(&mut self, lang: Lang) -> anyhow::Result<Vec<(Day, String)>>;
    fn add_daily_word(&mut self, lang: Lang, day: Day, word: &str) -> anyhow::Result<()>;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct DailyRecord {
    opened: Option<Day>,
    /// The last day won, and the run of days that it ended.
    won: Option<(Day, u32)>,
    best_streak: u32,
    /// The last finished attempt, without its word.
    share: Option<String>,
}

impl DailyRecord {
    fn streak(&self, today: Day) -> u32 {
        self.won.filter(|(day, _)| today <= day.next()).map_or(0, |(_, streak)| streak)
    }
}

pub(super) fn open(turn: &mut Turn) -> Done {
    let is_daily = |origin: &Origin| matches!(origin, Origin::Daily(_));
    if turn.chat.running().is_some_and(|round| is_daily(&round.origin)) {
        return board::repost(turn);
    }
    if turn.chat.is_playing(is_daily) {
        return Err(phrase!("is-aside").into());
    }
    let today = turn.chat.settings.calendar.today(turn.now);
    if turn.chat.daily.opened >= Some(today) {
        let hours = whole(HOUR, turn.chat.settings.calendar.end_of_today(turn.now) - turn.now);
        turn.say(vec![phrase!("daily-done", hours = hours), streak(turn)]);
        share(turn);
        return Ok(());
    }
    let lang = turn.chat.settings.pack.lang();
    let word = word_of(turn, lang, today)?;
    turn.chat.daily.opened = Some(today);
    let deal = Deal { pack: Some(PackId::Language(lang)), ..Deal::standard(&word, lang.alphabet()) };
    game::begin(turn, deal, Origin::Daily(today))
}

/// Drawn at random when first asked for, so nobody can work it out, and stored, so an upgrade keeps it.
fn word_of(turn: &mut Turn, lang: Lang, day: Day) -> Done<String> {
    let past = turn.records.daily_words(lang)?;
    if let Some((_, word)) = past.iter().find(|(of, _)| *of == day) {
        return Ok(word.clone());
    }
    let suits = |entry: &&Entry| entry.topic.is_some() && LENGTHS.contains(&entry.word.letters());
    let entries = Lexicon::embedded(PackId::Language(lang)).pack.entries.iter();
    let unused = entries
        .filter(suits)
        .map(|entry| entry.word.as_str())
        .filter(|word| past.iter().all(|(_, used)| used != word));
    let word = unused.choose(turn.rng).ok_or_else(|| anyhow::anyhow!("the pack has no unused daily word"))?;
    turn.records.add_daily_word(lang, day, word)?;
    Ok(word.to_owned())
}

pub(super) fn finish(turn: &mut Turn, day: Day, game: &Game) -> Vec<Phrase> {
    let won = game.status() == Status::Won;
    let record = &mut turn.chat.daily;
    let streak = record.streak(day) + 1;
    record.won = won.then_some((day, streak));
    record.best_streak = record.best_streak.max(record.streak(day));
    let squares: String =
        game.history().iter().map(|outcome| if outcome.is_miss() { '🟥' } else { '🟩' }).collect();
    let mark = if won { '✅' } else { '❌' };
    record.share =
        Some(format!("{day} {mark} {}/{} {squares}", game.misses(), game.allowed()).trim_end().to_owned());
    vec![self::streak(turn)]
}

/// A message of its own, so that it can be forwarded without the board that names the word.
pub(super) fn share(turn: &mut Turn) {
    if let Some(result) = &turn.chat.daily.share {
        turn.say(phrase!("daily-share", result = result, bot = turn.bot_name));
    }
}

pub(super) fn streak(turn: &Turn) -> Phrase {
    let record = &turn.chat.daily;
    let days = record.streak(turn.chat.settings.calendar.today(turn.now));
    phrase!("daily-streak", days = days, best = record.best_streak)
}
