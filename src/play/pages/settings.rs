//! `/settings`, and each setting's command with its keys. In a group only admins change them.

use rand::RngExt;
use strum::VariantArray;

use super::{daily_table, reminders};
use crate::play::profile::{Changed, Circumstances, values};
use crate::play::protocol::{Action, Command, Effect, Key, Note, Phrase, Setting, Toast, phrase};
use crate::play::turn::{Done, Turn};
use crate::solver::Lexicon;

pub(in crate::play) fn overview(turn: &mut Turn) -> Done {
    show_all(turn, Vec::new());
    Ok(())
}

fn show_all(turn: &mut Turn, remarks: Vec<Phrase>) {
    let mut lines = Vec::new();
    let mut keys = Vec::new();
    for &setting in Setting::VARIANTS {
        if setting.works_in(turn.is_private()) {
            lines.push(turn.profile.settings.describe(setting));
            keys.push(Key::new(setting.description().label, Action::Choose(setting)));
        }
    }
    if !remarks.is_empty() {
        lines.push(Phrase::Blank);
        lines.extend(remarks);
    }
    let play = Key::run(if turn.is_private() { Command::Play } else { Command::New });
    let onward = [Key::back(Action::Page(Command::Menu)), play];
    turn.answer(Note::from(lines).with_keys(2, keys).with_keys(2, onward));
}

pub(in crate::play) fn choose(turn: &mut Turn, setting: Setting) -> Done {
    let settings = &turn.profile.settings;
    let description = setting.description();
    let mut lines = vec![settings.describe(setting), description.prompt];
    if description.effect == Effect::Reminder {
        lines.push(phrase!("your-clock", time = settings.calendar.clock_time(turn.now).to_string()));
    }
    let mut keys = Vec::new();
    for value in values::offered(setting, Lexicon::embedded(settings.pack)) {
        keys.push(Key::new(value.label(), Action::Set { setting, value: value.name().to_owned() }));
    }
    turn.answer_below(Command::Settings, Note::from(lines).with_keys(description.keys_per_row, keys));
    Ok(())
}

pub(in crate::play) fn set(turn: &mut Turn, setting: Setting, value: &str, word_runs: bool) -> Done {
    if !setting.works_in(turn.is_private()) {
        return Err(phrase!("old-key").into());
    }
    turn.require_admin()?;
    let mut lines = change(turn, setting, value)?.lines();
    if word_runs && setting.description().effect == Effect::NextWord {
        lines.push(phrase!("from-next-word"));
    }
    if turn.is_tap() {
        turn.answer_tap(Toast::Echo(lines.remove(0)));
        show_all(turn, lines);
    } else if setting.shapes_the_word() && !word_runs {
        turn.say(Note::from(lines).with_keys(1, [Key::run(Command::New)]));
    } else {
        turn.say(lines);
    }
    Ok(())
}

/// Changes a setting, and moves whatever is timed by it.
fn change(turn: &mut Turn, setting: Setting, value: &str) -> Result<Changed, Phrase> {
    let words = Lexicon::embedded(turn.profile.settings.pack);
    let circumstances =
        Circumstances { words, now: turn.now, fresh_seed: turn.rng.random(), wording: turn.wording };
    let changed = turn.profile.settings.change(setting, value, circumstances)?;
    match setting.description().effect {
        Effect::Reminder => reminders::schedule(turn),
        Effect::Calendar => {
            reminders::schedule(turn);
            daily_table::schedule(turn);
            protect_streak(turn);
        }
        Effect::NextWord | Effect::Interface | Effect::Permission => {}
    }
    Ok(changed)
}

fn protect_streak(turn: &mut Turn) {
    let today = turn.today();
    if turn.profile.daily.streak(today).days > 0 && turn.profile.settings.calendar.is_tomorrow_short(turn.now)
    {
        turn.profile.daily.short_day = Some(today.next());
    }
}
