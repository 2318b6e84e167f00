//! `/settings`, and each setting's command with its keys. In a group only admins change them.

use rand::RngExt;
use strum::VariantArray;

use super::{daily_table, reminders};
use crate::play::profile::{Circumstances, values};
use crate::play::protocol::{Action, Command, Key, Note, Phrase, Setting, Toast, phrase};
use crate::play::turn::{Done, Turn};
use crate::solver::Lexicon;

fn applies(turn: &Turn, setting: Setting) -> bool {
    setting != if turn.is_private() { Setting::Challenges } else { Setting::Remind }
}

pub(in crate::play) fn overview(turn: &mut Turn) -> Done {
    show_all(turn, Vec::new());
    Ok(())
}

fn show_all(turn: &mut Turn, remarks: Vec<Phrase>) {
    let settings: Vec<Setting> =
        Setting::VARIANTS.iter().copied().filter(|setting| applies(turn, *setting)).collect();
    let mut lines: Vec<Phrase> =
        settings.iter().map(|setting| turn.profile.settings.describe(*setting)).collect();
    lines.extend(remarks.first().map(|_| Phrase::Blank).into_iter().chain(remarks));
    let key = |setting: Setting| Key::new(phrase!("setting", name = setting.name()), Action::Choose(setting));
    let play = Key::run(if turn.is_private() { Command::Play } else { Command::New });
    let onward = [Key::back(Action::Page(Command::Menu)), play];
    turn.answer(Note::from(lines).with_keys(2, settings.into_iter().map(key)).with_keys(2, onward));
}

pub(in crate::play) fn choose(turn: &mut Turn, setting: Setting) -> Done {
    let settings = &turn.profile.settings;
    let per_row = match setting {
        Setting::Pack | Setting::Lang | Setting::TimeZone => 2,
        Setting::Length | Setting::Misses => 6,
        Setting::Level | Setting::Remind => 4,
        Setting::Topic | Setting::Drawing | Setting::Seed | Setting::Challenges => 3,
    };
    let mut lines = vec![settings.describe(setting), phrase!("setting-help", name = setting.name())];
    let clock = || phrase!("your-clock", time = settings.calendar.clock_time(turn.now).to_string());
    lines.extend((setting == Setting::Remind).then(clock));
    let key = |value: String| Key::new(values::label(setting, &value), Action::Set { setting, value });
    let keys = values::offered(setting, Lexicon::embedded(settings.pack)).into_iter().map(key);
    turn.answer_below(Command::Settings, Note::from(lines).with_keys(per_row, keys));
    Ok(())
}

pub(in crate::play) fn set(turn: &mut Turn, setting: Setting, value: &str, word_runs: bool) -> Done {
    if !applies(turn, setting) {
        return Err(phrase!("old-key").into());
    }
    turn.require_admin()?;
    let words = Lexicon::embedded(turn.profile.settings.pack);
    let circumstances =
        Circumstances { words, now: turn.now, fresh_seed: turn.rng.random(), wording: turn.wording };
    let mut lines = turn.profile.settings.change(setting, value, circumstances)?;
    if matches!(setting, Setting::Remind | Setting::TimeZone) {
        reminders::schedule(turn);
        daily_table::schedule(turn);
    }
    if setting == Setting::TimeZone {
        protect_streak(turn);
    }
    if word_runs && setting.shapes_the_word() && setting != Setting::Lang {
        lines.push(phrase!("from-next-word"));
    }
    if turn.is_tap() {
        turn.answer_tap(Toast::Echo(lines.remove(0)));
        show_all(turn, lines);
    } else {
        turn.say(
            Note::from(lines)
                .with_keys(1, (!word_runs && setting.shapes_the_word()).then(|| Key::run(Command::New))),
        );
    }
    Ok(())
}

fn protect_streak(turn: &mut Turn) {
    let today = turn.today();
    if turn.profile.daily.streak(today).days > 0 && turn.profile.settings.calendar.is_tomorrow_short(turn.now)
    {
        turn.profile.daily.short_day = Some(today.next());
    }
}
