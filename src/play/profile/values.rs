//! What each setting may be, and how a value is shown and typed.

use strum::VariantArray;

use crate::engine::{MISSES, bare_name};
use crate::play::protocol::{ClockTime, Drawing, Phrase, Setting, phrase};
use crate::solver::{Filter, Level, Lexicon};
use crate::words::{Lang, PackId, Topic};

pub(in crate::play) const ANY: &str = "any";
pub(super) const RANDOM: &str = "random";
/// A seed that was chosen is shown as this, and never as its number.
pub(super) const FIXED: &str = "fixed";
pub(in crate::play) const ON: &str = "on";
pub(in crate::play) const OFF: &str = "off";
/// This asks for a reminder at the time of day when it is set.
pub(super) const NOW: &str = "now";

const REMINDER_HOURS: [u16; 4] = [8, 12, 16, 19];

/// These zones have a key: one or two for each of our languages. Any other is typed.
const ZONES: &str = "America/Los_Angeles America/Mexico_City America/New_York America/Sao_Paulo UTC Europe/London \
    Europe/Madrid Europe/Berlin Europe/Warsaw Europe/Kyiv Europe/Istanbul Europe/Moscow Asia/Kolkata Asia/Jakarta";

/// Gives a phrase's text. `render` does that, and `play` cannot name it.
pub(crate) type Wording = fn(Lang, &Phrase) -> String;

/// A setting's value, as far as showing and typing it go.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    /// A word that the locales translate, under `value`.
    Word(&'static str),
    Language(Lang),
    /// A number, a time or a zone, which reads alike in every language.
    Literal(String),
}

impl Value {
    pub(super) fn literal(value: impl ToString) -> Self {
        Self::Literal(value.to_string())
    }

    pub(super) fn of_pack(pack: PackId) -> Self {
        match pack {
            PackId::Classic => Self::Word(pack.name()),
            PackId::Language(lang) => Self::Language(lang),
        }
    }

    /// The value as a command or a key's data spells it.
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Word(word) => word,
            Self::Language(lang) => lang.code(),
            Self::Literal(text) => text,
        }
    }

    /// The value as the player reads it.
    pub(crate) fn label(&self) -> Phrase {
        match self {
            Self::Word(word) => phrase!("value", name = *word),
            Self::Language(lang) => Phrase::from(*lang),
            Self::Literal(text) => Phrase::from(text),
        }
    }

    /// A value may be typed as it is shown, in any case and with or without its accents. So may a language's English name.
    fn is_called(&self, typed: &str, lang: Lang, wording: Wording) -> bool {
        let shown = wording(lang, &self.label());
        let mut names = vec![shown.as_str()];
        if let Some((before_remark, _)) = shown.split_once('(') {
            names.push(before_remark);
        }
        if let Self::Language(language) = self {
            names.push(language.english_name());
        }
        names.into_iter().any(|name| bare_name(name) == bare_name(typed))
    }
}

/// The values that have a key, with these words in play.
pub(crate) fn offered(setting: Setting, words: &Lexicon) -> Vec<Value> {
    match setting {
        Setting::Pack => PackId::all().map(Value::of_pack).collect(),
        Setting::Lang => Lang::VARIANTS.iter().copied().map(Value::Language).collect(),
        Setting::Topic => {
            let has_words =
                |topic: &&Topic| words.offers(Filter { topic: Some(**topic), ..Filter::default() });
            or_any(Topic::VARIANTS.iter().filter(has_words).map(|topic| Value::Word(topic.into())))
        }
        Setting::Level => {
            let has_words = |level: &&Level| words.has_level(**level);
            or_any(Level::VARIANTS.iter().filter(has_words).map(|level| Value::Word(level.into())))
        }
        Setting::Length => or_any(words.pack.lengths().into_iter().map(Value::literal)),
        Setting::Misses => MISSES.map(Value::literal).collect(),
        Setting::Drawing => Drawing::VARIANTS.iter().map(|drawing| Value::Word(drawing.name())).collect(),
        Setting::Remind => {
            let mut values = REMINDER_HOURS.map(|hour| Value::literal(ClockTime::new(hour, 0))).to_vec();
            values.extend([Value::Word(NOW), Value::Word(OFF)]);
            values
        }
        Setting::TimeZone => ZONES.split(' ').map(Value::literal).collect(),
        Setting::Seed => vec![Value::Word(RANDOM)],
        Setting::Challenges => vec![Value::Word(ON), Value::Word(OFF)],
    }
}

fn or_any(values: impl Iterator<Item = Value>) -> Vec<Value> {
    let mut values: Vec<Value> = values.collect();
    values.push(Value::Word(ANY));
    values
}

/// The name of the offered value that was typed, or else the text itself in lower case.
pub(super) fn meant(offered: &[Value], typed: &str, lang: Lang, wording: Wording) -> String {
    let typed = typed.trim().to_lowercase();
    let is_a_name = offered.iter().any(|value| value.name() == typed);
    // Without its punctuation, -1 would be taken for 1.
    let is_a_figure = !typed.contains(char::is_alphabetic);
    if is_a_name || is_a_figure {
        return typed;
    }
    match offered.iter().find(|value| value.is_called(&typed, lang, wording)) {
        Some(value) => value.name().to_owned(),
        None => typed,
    }
}

/// Tells what may be typed. Languages are listed by their codes, which are short.
pub(super) fn one_of(offered: &[Value]) -> Phrase {
    let has_languages = offered.iter().any(|value| matches!(value, Value::Language(_)));
    let values = if has_languages {
        Phrase::series(offered.iter().map(Value::name))
    } else {
        Phrase::series(offered.iter().map(Value::label))
    };
    phrase!("one-of", values = values)
}
