//! `/settings`, and each setting's command with its keys. In a group only admins change them.

use rand::RngExt;
use strum::VariantArray;

use super::reminders;
use crate::play::profile::{Changed, Circumstances, Question, values, zones};
use crate::play::protocol::{Action, Command, Effect, Key, Note, Phrase, Setting, Shelf, Toast, phrase};
use crate::play::together::table;
use crate::play::turn::{Done, Turn};
use crate::solver::Lexicon;

pub(in crate::play) fn overview(turn: &mut Turn, shelf: Shelf) -> Done {
    show(turn, shelf, Vec::new());
    Ok(())
}

fn show(turn: &mut Turn, shelf: Shelf, remarks: Vec<Phrase>) {
    let mut lines = Vec::new();
    let mut keys = Vec::new();
    for &setting in Setting::VARIANTS {
        if setting.description().shelf == Some(shelf) && setting.works_in(turn.is_private()) {
            lines.push(turn.profile.settings.describe(setting));
            keys.push(Key::new(setting.description().label, Action::Choose(setting)));
        }
    }
    if !remarks.is_empty() {
        lines.push(Phrase::Blank);
        lines.extend(remarks);
    }
    let back = match shelf {
        Shelf::Front => {
            keys.push(Key::new(phrase!("key-more"), way_to(Shelf::More)));
            Action::Page(Command::Menu)
        }
        Shelf::More => way_to(Shelf::Front),
    };
    let play = Key::run(if turn.is_private() { Command::Play } else { Command::New });
    turn.answer(Note::from(lines).with_keys(2, keys).with_keys(2, [Key::back(back), play]));
}

fn way_to(shelf: Shelf) -> Action {
    match shelf {
        Shelf::Front => Action::Page(Command::Settings),
        Shelf::More => Action::MoreSettings,
    }
}

/// The page to which a setting's own page returns.
fn parent(setting: Setting) -> Shelf {
    setting.description().shelf.unwrap_or(Shelf::Front)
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
    if turn.is_private() {
        turn.profile.question = question(description.effect);
    }
    turn.answer_with_back(
        way_to(parent(setting)),
        Note::from(lines).with_keys(description.keys_per_row, keys),
    );
    Ok(())
}

/// The settings that go by the clock have too many values for keys, so their pages also take a typed answer.
fn question(effect: Effect) -> Option<Question> {
    match effect {
        Effect::Reminder => Some(Question::Reminder),
        Effect::Calendar => Some(Question::TimeZone),
        Effect::NextWord | Effect::Interface | Effect::Permission => None,
    }
}

/// Whether text that follows such a page is meant for it. A word may be running, so anything else is a guess.
pub(in crate::play) fn is_an_answer(turn: &Turn, question: &Question, text: &str) -> bool {
    let has_a_figure = text.contains(|character: char| character.is_ascii_digit());
    match question {
        Question::Reminder => has_a_figure || turn.is_word(text, values::OFF),
        Question::TimeZone => {
            has_a_figure || text.chars().count() > 1 && zones::find(text, turn.now).is_some()
        }
        _ => true,
    }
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
        show(turn, parent(setting), lines);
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
            table::schedule(turn);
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
