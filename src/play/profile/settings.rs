//! The settings that the console and the bot share, and how a typed value changes them.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::calendar::Calendar;
use crate::engine::MISSES;
use crate::play::protocol::{Phrase, STANDARD_MISSES, Setting, Time, is_default, phrase};
use crate::solver::{Filter, Level, Lexicon};
use crate::words::{Deck, Lang, PackId, Topic};

const ANY: &str = "any";
pub(in crate::play) const RANDOM: &str = "random";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub(crate) pack: PackId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) filter: Filter,
    pub(crate) misses: u8,
    pub(crate) lang: Lang,
    pub(crate) deck: Deck,
    /// The deck's seed was chosen, so its words may be known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(in crate::play) seeded: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(in crate::play) calendar: Calendar,
    pub(in crate::play) challenges: bool,
}

/// One to nine ASCII digits.
pub(crate) fn parse_seed(typed: &str) -> Option<u32> {
    typed.parse().ok().filter(|_| typed.len() <= 9 && typed.bytes().all(|byte| byte.is_ascii_digit()))
}

impl Settings {
    pub(crate) fn new(pack: PackId, lang: Lang, seed: u64) -> Self {
        Self {
            pack,
            filter: Filter::default(),
            misses: STANDARD_MISSES,
            lang,
            deck: Deck::new(seed),
            seeded: false,
            calendar: Calendar::default(),
            challenges: true,
        }
    }

    /// Returns the confirmation, or else what would be valid, having changed nothing.
    /// `words` are those in play, and `fresh_seed` is for `/seed random`.
    pub(crate) fn change(
        &mut self,
        setting: Setting,
        typed: &str,
        words: &Lexicon,
        now: Time,
        fresh_seed: u64,
    ) -> Result<Vec<Phrase>, Phrase> {
        let value = typed.trim().to_lowercase();
        let mut remarks: Vec<Phrase> = Vec::new();
        match setting {
            Setting::Pack => remarks.extend(self.set_pack(&value)?),
            Setting::Topic | Setting::Level | Setting::Length => self.set_filter(setting, &value, words)?,
            Setting::Misses => {
                let range = phrase!("bad-misses", least = *MISSES.start(), most = *MISSES.end());
                self.misses = value.parse().ok().filter(|misses| MISSES.contains(misses)).ok_or(range)?;
            }
            Setting::Lang => {
                self.lang =
                    language(&value).ok_or_else(|| one_of(Lang::VARIANTS.iter().map(|lang| lang.code())))?
            }
            Setting::TimeZone if self.calendar.move_to(&value, now) => remarks.push(phrase!("from-tomorrow")),
            Setting::TimeZone => return Err(phrase!("bad-timezone")),
            Setting::Seed => return self.set_seed(&value, fresh_seed).map(|confirmation| vec![confirmation]),
            Setting::Challenges if value == "on" || value == "off" => self.challenges = value == "on",
            Setting::Challenges => return Err(one_of(["on", "off"])),
        }
        remarks.insert(0, self.describe(setting));
        Ok(remarks)
    }

    fn set_pack(&mut self, value: &str) -> Result<Option<Phrase>, Phrase> {
        let pack = value.parse().ok().or_else(|| language(value).map(PackId::Language));
        self.pack = pack.ok_or_else(|| one_of(PackId::all().map(PackId::name)))?;
        if Lexicon::embedded(self.pack).offers(self.filter) {
            return Ok(None);
        }
        self.filter = Filter { level: self.filter.level, ..Filter::default() };
        Ok(Some(phrase!("filter-cleared")))
    }

    fn set_filter(&mut self, setting: Setting, value: &str, words: &Lexicon) -> Result<(), Phrase> {
        if setting == Setting::Topic && value != ANY && topics(words).is_empty() {
            return Err(phrase!("no-topics"));
        }
        let mut filter = self.filter;
        let known = match setting {
            Setting::Topic => {
                filter.topic = value.parse().ok();
                filter.topic.is_some_and(|topic| topics(words).contains(&topic))
            }
            Setting::Level => {
                filter.level = value.parse().ok();
                filter.level.is_some()
            }
            _ => {
                filter.length = value.parse().ok();
                filter.length.is_some_and(|length| words.pack.lengths().contains(&length))
            }
        };
        if !known && value != ANY {
            return Err(one_of(filter_values(setting, words)));
        }
        if !words.offers(filter) {
            return Err(phrase!("no-such-words"));
        }
        self.filter = filter;
        Ok(())
    }

    fn set_seed(&mut self, value: &str, fresh_seed: u64) -> Result<Phrase, Phrase> {
        let seed = if value == RANDOM { None } else { Some(parse_seed(value).ok_or(phrase!("bad-seed"))?) };
        (self.deck, self.seeded) = (Deck::new(seed.map_or(fresh_seed, u64::from)), seed.is_some());
        Ok(seed.map_or(phrase!("seed-random"), |seed| phrase!("seed-set", seed = seed)))
    }

    /// `Topic: animals`
    pub(crate) fn describe(&self, setting: Setting) -> Phrase {
        let value = value_label(setting, &self.value(setting));
        phrase!("setting-is", setting = phrase!("setting", name = setting.name()), value = value)
    }

    /// As it would be typed.
    pub(in crate::play) fn value(&self, setting: Setting) -> String {
        match setting {
            Setting::Pack => self.pack.name(),
            Setting::Topic => self.filter.topic.map_or(ANY, Into::into),
            Setting::Level => self.filter.level.map_or(ANY, Into::into),
            Setting::Length => return self.filter.length.map_or(ANY.to_owned(), |length| length.to_string()),
            Setting::Misses => return self.misses.to_string(),
            Setting::Lang => self.lang.code(),
            Setting::TimeZone => self.calendar.zone_name(),
            Setting::Seed if self.seeded => "fixed",
            Setting::Seed => RANDOM,
            Setting::Challenges if self.challenges => "on",
            Setting::Challenges => "off",
        }
        .to_owned()
    }
}

/// A typed value as the player reads it.
pub(in crate::play) fn value_label(setting: Setting, value: &str) -> Phrase {
    match (setting, value.parse::<Lang>()) {
        (Setting::Pack | Setting::Lang, Ok(lang)) => Phrase::Language(lang),
        (Setting::TimeZone, _) => value.into(),
        _ if value.parse::<u32>().is_ok() => value.into(),
        _ => phrase!("value", name = value),
    }
}

/// What a topic, level or length may be with these words.
pub(in crate::play) fn filter_values(setting: Setting, words: &Lexicon) -> Vec<String> {
    let values: Vec<String> = match setting {
        Setting::Topic => topics(words).iter().map(|topic| <&str>::from(topic).to_owned()).collect(),
        Setting::Level => Level::VARIANTS.iter().map(|level| <&str>::from(level).to_owned()).collect(),
        _ => words.pack.lengths().iter().map(usize::to_string).collect(),
    };
    [values, vec![ANY.to_owned()]].concat()
}

fn topics(words: &Lexicon) -> Vec<Topic> {
    let has = |topic: &Topic| words.offers(Filter { topic: Some(*topic), ..Filter::default() });
    Topic::VARIANTS.iter().copied().filter(has).collect()
}

/// By code or by its own name.
fn language(value: &str) -> Option<Lang> {
    Lang::from_tag(value)
        .or_else(|| Lang::VARIANTS.iter().copied().find(|lang| lang.own_name().to_lowercase() == value))
}

fn one_of(values: impl IntoIterator<Item = impl Into<Phrase>>) -> Phrase {
    phrase!("one-of", values = Phrase::series(values))
}
