//! `/settings`, and each setting's command with its keys. In a group only admins change them.

use rand::RngExt;
use strum::VariantArray;

use crate::engine::MISSES;
use crate::play::profile::settings::{RANDOM, filter_values, value_label};
use crate::play::protocol::{Action, Key, Note, Phrase, Setting, phrase};
use crate::play::turn::{Done, Turn};
use crate::solver::Lexicon;
use crate::words::{Lang, PackId};

/// One or two for each of our languages; any other is typed.
const ZONES: [&str; 12] = [
    "America/Los_Angeles",
    "America/Mexico_City",
    "America/New_York",
    "America/Sao_Paulo",
    "UTC",
    "Europe/London",
    "Europe/Madrid",
    "Europe/Berlin",
    "Europe/Kyiv",
    "Europe/Moscow",
    "Asia/Kolkata",
    "Australia/Sydney",
];

pub(in crate::play) fn overview(turn: &mut Turn) -> Done {
    let private = turn.is_private();
    let settings =
        || Setting::VARIANTS.iter().copied().filter(|setting| !private || *setting != Setting::Challenges);
    let lines: Vec<Phrase> = settings().map(|setting| turn.profile.settings.describe(setting)).collect();
    let key = |setting: Setting| Key::new(phrase!("setting", name = setting.name()), Action::Choose(setting));
    turn.say(Note::from(lines).with_keys(2, settings().map(key)));
    Ok(())
}

pub(in crate::play) fn choose(turn: &mut Turn, setting: Setting) -> Done {
    let settings = &turn.profile.settings;
    let (per_row, values): (usize, Vec<String>) = match setting {
        Setting::Pack => (3, PackId::all().map(|pack| pack.name().to_owned()).collect()),
        Setting::Topic | Setting::Level => (3, filter_values(setting, Lexicon::embedded(settings.pack))),
        Setting::Length => (5, filter_values(setting, Lexicon::embedded(settings.pack))),
        Setting::Misses => (6, MISSES.map(|misses| misses.to_string()).collect()),
        Setting::Lang => (3, Lang::VARIANTS.iter().map(|lang| lang.code().to_owned()).collect()),
        Setting::TimeZone => (2, ZONES.map(str::to_owned).into()),
        Setting::Seed => (1, vec![RANDOM.to_owned()]),
        Setting::Challenges => (2, vec!["on".to_owned(), "off".to_owned()]),
    };
    let lines = vec![settings.describe(setting), phrase!("setting-help", name = setting.name())];
    let key = |value: String| Key::new(value_label(setting, &value), Action::Set(setting, value));
    turn.answer(Note::from(lines).with_keys(per_row, values.into_iter().map(key)));
    Ok(())
}

pub(in crate::play) fn set(turn: &mut Turn, setting: Setting, value: &str, word_runs: bool) -> Done {
    if setting == Setting::Challenges && turn.is_private() {
        return Err(phrase!("groups-only").into());
    }
    if !turn.sender_is_admin()? {
        return Err(phrase!("admins-only").into());
    }
    let settings = &mut turn.profile.settings;
    let mut lines =
        settings.change(setting, value, Lexicon::embedded(settings.pack), turn.now, turn.rng.random())?;
    turn.toast(lines[0].clone());
    if word_runs && setting.shapes_the_word() {
        lines.push(phrase!("from-next-word"));
    }
    turn.answer(lines);
    Ok(())
}
