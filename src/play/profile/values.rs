//! What each setting may be, and how a value is shown and typed.

use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use crate::engine::MISSES;
use crate::play::protocol::{Drawing, Phrase, Setting, phrase};
use crate::solver::{Filter, Level, Lexicon};
use crate::words::{Lang, PackId, Topic};

pub(in crate::play) const ANY: &str = "any";
pub(super) const RANDOM: &str = "random";
pub(in crate::play) const ON: &str = "on";
pub(in crate::play) const OFF: &str = "off";
/// For a reminder at the time of day when it is set.
pub(super) const NOW: &str = "now";

/// One or two for each of our languages; any other is typed.
const ZONES: &str = "America/Los_Angeles America/Mexico_City America/New_York America/Sao_Paulo UTC Europe/London \
    Europe/Madrid Europe/Berlin Europe/Warsaw Europe/Kyiv Europe/Istanbul Europe/Moscow Asia/Kolkata Asia/Jakarta";

/// Gives a phrase's text. `render` does that, and `play` cannot name it.
pub(crate) type Wording = fn(Lang, &Phrase) -> String;

/// The values that have a key, with these words in play.
pub(in crate::play) fn offered(setting: Setting, words: &Lexicon) -> Vec<String> {
    fn all(values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
        values.into_iter().map(|value| value.to_string()).collect()
    }
    let has_topic = |topic: &&Topic| words.offers(Filter { topic: Some(**topic), ..Filter::default() });
    let has_level = |level: &&Level| words.has_level(**level);
    match setting {
        Setting::Pack => all(PackId::all().map(PackId::name)),
        Setting::Lang => all(Lang::VARIANTS),
        Setting::Topic => all(Topic::VARIANTS.iter().filter(has_topic).map(<&str>::from).chain([ANY])),
        Setting::Level => all(Level::VARIANTS.iter().filter(has_level).map(<&str>::from).chain([ANY])),
        Setting::Length => [all(words.pack.lengths()), all([ANY])].concat(),
        Setting::Misses => all(MISSES),
        Setting::Drawing => all(Drawing::VARIANTS.iter().map(<&str>::from)),
        Setting::Remind => all(["08:00", "12:00", "16:00", "19:00", NOW, OFF]),
        Setting::TimeZone => all(ZONES.split(' ')),
        Setting::Seed => all([RANDOM]),
        Setting::Challenges => all([ON, OFF]),
    }
}

/// A value as the player reads it.
pub(in crate::play) fn label(setting: Setting, value: &str) -> Phrase {
    match (setting, value.parse::<Lang>()) {
        (Setting::Pack | Setting::Lang, Ok(lang)) => lang.into(),
        (Setting::TimeZone, _) => value.into(),
        _ if value.starts_with(|first: char| first.is_ascii_digit()) => value.into(),
        _ => phrase!("value", name = value),
    }
}

/// A value may be typed as it is shown, in any case and with or without its accents. So may a language's English name.
pub(super) fn meant(setting: Setting, typed: &str, words: &Lexicon, lang: Lang, wording: Wording) -> String {
    let bare = |text: &str| -> String {
        text.to_lowercase().replace('ı', "i").nfd().filter(|c| c.is_alphanumeric()).collect()
    };
    let is_named = |value: &String| {
        let shown = wording(lang, &label(setting, value));
        let english = value.parse().map_or("", Lang::english_name);
        let without_remark = shown.split('(').next().unwrap_or_default();
        [&shown, without_remark, english].iter().any(|name| !name.is_empty() && bare(name) == bare(typed))
    };
    let (values, typed) = (offered(setting, words), typed.trim().to_lowercase());
    if values.contains(&typed) || !typed.contains(char::is_alphabetic) {
        return typed;
    }
    values.into_iter().find(is_named).unwrap_or(typed)
}

pub(super) fn one_of(setting: Setting, words: &Lexicon) -> Phrase {
    let shown = |value: String| match setting {
        Setting::Pack | Setting::Lang => value.into(),
        _ => label(setting, &value),
    };
    phrase!("one-of", values = Phrase::series(offered(setting, words).into_iter().map(shown)))
}
