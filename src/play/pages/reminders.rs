//! `/remind`: one message a day at most, and only when something waits.

use crate::play::classes::homework;
use crate::play::learning::summary;
use crate::play::protocol::{Command, Key, Note, Reply, Timer, phrase};
use crate::play::round::last_board;
use crate::play::turn::{Done, Turn};

const MOST_IGNORED: u8 = 7;

/// A timer that is no longer wanted is left to fire, and does nothing.
pub(super) fn schedule(turn: &mut Turn) {
    let settings = &turn.profile.settings;
    if let Some(at) = settings.remind.map(|time| settings.calendar.next(time, turn.now)) {
        turn.wake_at(at, Timer::Remind);
    }
}

pub(in crate::play) fn remind(turn: &mut Turn) -> Done {
    if turn.profile.settings.remind.is_none() {
        return Ok(());
    }
    let today = turn.today();
    let mut keys = Vec::new();
    if turn.profile.learner.lesson_waits(today) {
        keys.push(Key::run(Command::Learn));
    }
    keys.extend(last_board::waiting_keys(turn)?);
    if homework::waits(turn)? {
        keys.push(Key::run(Command::Homework));
    }
    if !keys.is_empty() && turn.profile.reminders.last_sent != Some(today) {
        send(turn, keys);
    }
    schedule(turn);
    Ok(())
}

fn send(turn: &mut Turn, keys: Vec<Key>) {
    let today = turn.today();
    turn.profile.reminders.last_sent = Some(today);
    turn.profile.reminders.ignored += 1;
    let streak = turn.profile.daily.streak(today);
    let is_at_stake = streak.days > 1 && turn.profile.daily.is_unplayed(today);
    let mut lines = if turn.profile.learner.lesson_waits(today) {
        summary::reminder(turn)
    } else if is_at_stake {
        vec![phrase!("reminder-streak", days = streak.days)]
    } else {
        vec![phrase!("reminder")]
    };
    let is_last = turn.profile.reminders.ignored >= MOST_IGNORED;
    let closing = if is_last { phrase!("reminder-last") } else { phrase!("reminder-off") };
    lines.push(closing);
    turn.reply(Reply::News(Note::from(lines).with_keys(2, keys)));
    if is_last {
        turn.profile.settings.remind = None;
    }
}
