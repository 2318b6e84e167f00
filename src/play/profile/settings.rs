//! The settings that the console and the bot share, and how a typed value changes them.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::calendar::Calendar;
use super::values::{self, ANY, FIXED, NOW, OFF, ON, RANDOM, Value, Wording, one_of};
use super::zones;
use crate::engine::MISSES;
use crate::play::protocol::{
    ClockTime, Deal, Drawing, Phrase, STANDARD_MISSES, Setting, Time, is_default, phrase,
};
use crate::solver::{Filter, Lexicon};
use crate::words::{Deck, Lang, PackId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub(crate) pack: PackId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) filter: Filter,
    pub(crate) misses: u8,
    pub(crate) lang: Lang,
    pub(crate) deck: Deck,
    /// This is `None` until a drawing is chosen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) drawing: Option<Drawing>,
    /// The deck's seed was chosen, so its words may be known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(in crate::play) seeded: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(in crate::play) calendar: Calendar,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(in crate::play) remind: Option<ClockTime>,
    pub(in crate::play) challenges: bool,
}

/// What a change may need, apart from the value.
pub(crate) struct Circumstances<'a> {
    /// The words in play.
    pub(crate) words: &'a Lexicon,
    pub(crate) now: Time,
    /// The seed that `/seed random` takes.
    pub(crate) fresh_seed: u64,
    pub(crate) wording: Wording,
}

/// A seed is one to nine ASCII digits.
pub(crate) fn parse_seed(typed: &str) -> Option<u32> {
    let is_digits = typed.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits && typed.len() <= 9 { typed.parse().ok() } else { None }
}

/// What a player is told of a change that was made.
pub(crate) struct Changed {
    pub(crate) confirmation: Phrase,
    /// What else follows from it.
    pub(crate) remark: Option<Phrase>,
}

impl Changed {
    pub(crate) fn lines(self) -> Vec<Phrase> {
        let mut lines = vec![self.confirmation];
        if let Some(remark) = self.remark {
            lines.push(remark);
        }
        lines
    }
}

/// Reads one of the offered values, of which `any` is `None`.
fn parse_or_any<T: FromStr>(value: &str, offered: &[Value]) -> Result<Option<T>, Phrase> {
    if value == ANY {
        return Ok(None);
    }
    let is_offered = offered.iter().any(|known| known.name() == value);
    match value.parse() {
        Ok(parsed) if is_offered => Ok(Some(parsed)),
        _ => Err(one_of(offered)),
    }
}

fn parse_pack(value: &str) -> Option<PackId> {
    value.parse().ok().or(Lang::from_tag(value).map(PackId::Language))
}

fn parse_misses(value: &str) -> Result<u8, Phrase> {
    match value.parse() {
        Ok(misses) if MISSES.contains(&misses) => Ok(misses),
        _ => Err(phrase!("bad-misses", least = *MISSES.start(), most = *MISSES.end())),
    }
}

fn parse_switch(value: &str) -> Option<bool> {
    match value {
        ON => Some(true),
        OFF => Some(false),
        _ => None,
    }
}

impl Settings {
    pub(crate) fn new(pack: PackId, lang: Lang, seed: u64) -> Self {
        Self {
            pack,
            filter: Filter::default(),
            misses: STANDARD_MISSES,
            lang,
            deck: Deck::new(seed),
            drawing: None,
            seeded: false,
            calendar: Calendar::default(),
            remind: None,
            challenges: true,
        }
    }

    pub(crate) fn drawing(&self) -> Drawing {
        self.drawing.unwrap_or_default()
    }

    /// The drawing that was chosen, if it is one that other people can be shown too.
    pub(crate) fn picture(&self) -> Option<Drawing> {
        self.drawing.filter(|drawing| Drawing::PICTURES.contains(drawing))
    }

    /// A player who reads another language gets only words that have a translation.
    pub(crate) fn wanted(&self, filter: Filter) -> Filter {
        filter.for_reader(Some(self.pack), self.lang)
    }

    /// The pack's next word.
    pub(in crate::play) fn deal(&mut self) -> Deal {
        let wanted = self.wanted(self.filter);
        let entry = Lexicon::embedded(self.pack).draw(&mut self.deck, wanted);
        let evil = self.filter.is_evil();
        let topic = if evil { self.filter.topic } else { entry.topic };
        Deal { misses: self.misses, evil, topic, ..Deal::of_pack(entry, self.pack) }
    }

    /// A value that is refused changes nothing, and the error says what would be valid.
    pub(crate) fn change(
        &mut self,
        setting: Setting,
        typed: &str,
        at: Circumstances,
    ) -> Result<Changed, Phrase> {
        let offered = values::offered(setting, at.words);
        let value = values::meant(&offered, typed, self.lang, at.wording);
        let invalid = || one_of(&offered);
        let mut remark = None;
        match setting {
            Setting::Pack => remark = self.set_pack(parse_pack(&value).ok_or_else(invalid)?),
            Setting::Lang => self.lang = Lang::from_tag(&value).ok_or_else(invalid)?,
            Setting::Topic => {
                let has_topics = offered != [Value::Word(ANY)];
                if !has_topics && value != ANY {
                    return Err(phrase!("no-topics"));
                }
                let topic = parse_or_any(&value, &offered)?;
                self.set_filter(Filter { topic, ..self.filter }, at.words)?;
            }
            Setting::Level => {
                let level = parse_or_any(&value, &offered)?;
                self.set_filter(Filter { level, ..self.filter }, at.words)?;
            }
            Setting::Length => {
                let length = parse_or_any(&value, &offered)?;
                self.set_filter(Filter { length, ..self.filter }, at.words)?;
            }
            Setting::Misses => self.misses = parse_misses(&value)?,
            Setting::Drawing => self.drawing = Some(value.parse().map_err(|_| invalid())?),
            Setting::Remind => remark = self.set_reminder(&value, at.now)?,
            Setting::TimeZone => {
                let zone = zones::find(&value, at.now).ok_or(phrase!("bad-timezone"))?;
                self.calendar.move_to(zone, at.now);
                remark = Some(phrase!("from-tomorrow"));
            }
            Setting::Seed => {
                let confirmation = self.set_seed(&value, at.fresh_seed)?;
                return Ok(Changed { confirmation, remark });
            }
            Setting::Challenges => self.challenges = parse_switch(&value).ok_or_else(invalid)?,
        }
        Ok(Changed { confirmation: self.describe(setting), remark })
    }

    /// A filter that no word of the new pack passes is cleared, and the remark says so.
    pub(in crate::play) fn set_pack(&mut self, pack: PackId) -> Option<Phrase> {
        self.pack = pack;
        let words = Lexicon::embedded(pack);
        if words.offers(self.wanted(self.filter)) {
            return None;
        }
        let level = self.filter.level.filter(|level| words.has_level(*level));
        self.filter = Filter { level, ..Filter::default() };
        Some(phrase!("filter-cleared"))
    }

    fn set_filter(&mut self, filter: Filter, words: &Lexicon) -> Result<(), Phrase> {
        if !words.offers(filter.for_reader(words.id, self.lang)) {
            return Err(phrase!("no-such-words"));
        }
        self.filter = filter;
        Ok(())
    }

    fn set_reminder(&mut self, value: &str, now: Time) -> Result<Option<Phrase>, Phrase> {
        if value == OFF {
            self.remind = None;
            return Ok(None);
        }
        let clock = self.calendar.clock_time(now);
        let time =
            if value == NOW { clock } else { ClockTime::parse(value).ok_or(phrase!("bad-reminder"))? };
        self.remind = Some(time);
        Ok(Some(phrase!("your-clock", time = clock.to_string())))
    }

    fn set_seed(&mut self, value: &str, fresh_seed: u64) -> Result<Phrase, Phrase> {
        if value == RANDOM {
            self.deck = Deck::new(fresh_seed);
            self.seeded = false;
            return Ok(phrase!("seed-random"));
        }
        let seed = parse_seed(value).ok_or(phrase!("bad-seed"))?;
        self.deck = Deck::new(seed.into());
        self.seeded = true;
        Ok(phrase!("seed-set", seed = seed))
    }

    /// A setting with its value, such as `Topic: animals`.
    pub(crate) fn describe(&self, setting: Setting) -> Phrase {
        phrase!("setting-is", setting = setting.description().label, value = self.value(setting).label())
    }

    fn value(&self, setting: Setting) -> Value {
        match setting {
            Setting::Pack => Value::of_pack(self.pack),
            Setting::Lang => Value::Language(self.lang),
            Setting::Topic => Value::Word(self.filter.topic.map_or(ANY, Into::into)),
            Setting::Level => Value::Word(self.filter.level.map_or(ANY, Into::into)),
            Setting::Length => self.filter.length.map_or(Value::Word(ANY), Value::literal),
            Setting::Misses => Value::literal(self.misses),
            Setting::Drawing => Value::Word(self.drawing().name()),
            Setting::Remind => self.remind.map_or(Value::Word(OFF), Value::literal),
            Setting::TimeZone => Value::literal(self.calendar.zone_name()),
            Setting::Seed => Value::Word(if self.seeded { FIXED } else { RANDOM }),
            Setting::Challenges => Value::Word(if self.challenges { ON } else { OFF }),
        }
    }
}
