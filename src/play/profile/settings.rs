//! The settings that the console and the bot share, and how a typed value changes them.

use serde::{Deserialize, Serialize};

use super::calendar::Calendar;
use super::values::{self, ANY, NOW, OFF, ON, RANDOM, Wording, one_of};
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
    /// `None` until one is chosen.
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
    /// Those in play.
    pub(crate) words: &'a Lexicon,
    pub(crate) now: Time,
    /// For `/seed random`.
    pub(crate) fresh_seed: u64,
    pub(crate) wording: Wording,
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

    /// Returns the confirmation, or else what would be valid, having changed nothing.
    pub(crate) fn change(
        &mut self,
        setting: Setting,
        typed: &str,
        at: Circumstances,
    ) -> Result<Vec<Phrase>, Phrase> {
        let value = values::meant(setting, typed, at.words, self.lang, at.wording);
        let invalid = || one_of(setting, at.words);
        let mut remarks: Vec<Phrase> = Vec::new();
        match setting {
            Setting::Pack => {
                let pack = value.parse().ok().or(Lang::from_tag(&value).map(PackId::Language));
                remarks.extend(self.set_pack(pack.ok_or_else(invalid)?));
            }
            Setting::Topic | Setting::Level | Setting::Length => {
                self.set_filter(setting, &value, at.words)?
            }
            Setting::Misses => {
                let range = phrase!("bad-misses", least = *MISSES.start(), most = *MISSES.end());
                self.misses = value.parse().ok().filter(|misses| MISSES.contains(misses)).ok_or(range)?;
            }
            Setting::Lang => self.lang = Lang::from_tag(&value).ok_or_else(invalid)?,
            Setting::Drawing => self.drawing = Some(value.parse().map_err(|_| invalid())?),
            Setting::Remind => remarks.extend(self.set_reminder(&value, at.now)?),
            Setting::TimeZone => {
                let zone = zones::find(&value, at.now).ok_or(phrase!("bad-timezone"))?;
                self.calendar.move_to(zone, at.now);
                remarks.push(phrase!("from-tomorrow"));
            }
            Setting::Seed => {
                return self.set_seed(&value, at.fresh_seed).map(|confirmation| vec![confirmation]);
            }
            Setting::Challenges if value == ON || value == OFF => self.challenges = value == ON,
            Setting::Challenges => return Err(invalid()),
        }
        remarks.insert(0, self.describe(setting));
        Ok(remarks)
    }

    pub(in crate::play) fn set_pack(&mut self, pack: PackId) -> Option<Phrase> {
        self.pack = pack;
        let words = Lexicon::embedded(pack);
        if words.offers(self.wanted(self.filter)) {
            return None;
        }
        self.filter =
            Filter { level: self.filter.level.filter(|level| words.has_level(*level)), ..Filter::default() };
        Some(phrase!("filter-cleared"))
    }

    fn set_filter(&mut self, setting: Setting, value: &str, words: &Lexicon) -> Result<(), Phrase> {
        let offered = values::offered(setting, words);
        if !offered.iter().any(|known| known == value) {
            return Err(if offered == [ANY] { phrase!("no-topics") } else { one_of(setting, words) });
        }
        let filter = match setting {
            Setting::Topic => Filter { topic: value.parse().ok(), ..self.filter },
            Setting::Level => Filter { level: value.parse().ok(), ..self.filter },
            _ => Filter { length: value.parse().ok(), ..self.filter },
        };
        self.filter = Some(filter)
            .filter(|filter| words.offers(filter.for_reader(words.id, self.lang)))
            .ok_or(phrase!("no-such-words"))?;
        Ok(())
    }

    fn set_reminder(&mut self, value: &str, now: Time) -> Result<Option<Phrase>, Phrase> {
        let clock = self.calendar.clock_time(now);
        self.remind = match value {
            OFF => None,
            NOW => Some(clock),
            _ => Some(ClockTime::parse(value).ok_or(phrase!("bad-reminder"))?),
        };
        Ok(self.remind.map(|_| phrase!("your-clock", time = clock.to_string())))
    }

    fn set_seed(&mut self, value: &str, fresh_seed: u64) -> Result<Phrase, Phrase> {
        let seed = if value == RANDOM { None } else { Some(parse_seed(value).ok_or(phrase!("bad-seed"))?) };
        (self.deck, self.seeded) = (Deck::new(seed.map_or(fresh_seed, u64::from)), seed.is_some());
        Ok(seed.map_or(phrase!("seed-random"), |seed| phrase!("seed-set", seed = seed)))
    }

    /// `Topic: animals`
    pub(crate) fn describe(&self, setting: Setting) -> Phrase {
        let value = values::label(setting, &self.value(setting));
        phrase!("setting-is", setting = phrase!("setting", name = setting.name()), value = value)
    }

    /// As it would be typed.
    fn value(&self, setting: Setting) -> String {
        match setting {
            Setting::Pack => self.pack.name(),
            Setting::Topic => self.filter.topic.map_or(ANY, Into::into),
            Setting::Level => self.filter.level.map_or(ANY, Into::into),
            Setting::Length => return self.filter.length.map_or(ANY.to_owned(), |length| length.to_string()),
            Setting::Misses => return self.misses.to_string(),
            Setting::Lang => self.lang.code(),
            Setting::Drawing => self.drawing().name(),
            Setting::Remind => return self.remind.map_or(OFF.to_owned(), |time| time.to_string()),
            Setting::TimeZone => self.calendar.zone_name(),
            Setting::Seed if self.seeded => "fixed",
            Setting::Seed => RANDOM,
            Setting::Challenges if self.challenges => ON,
            Setting::Challenges => OFF,
        }
        .to_owned()
    }
}
