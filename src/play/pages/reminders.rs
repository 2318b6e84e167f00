//! `/remind`: one message a day at most, and only when something waits.

use crate::play::protocol::{Command, Key, Note, Reply, Timer, phrase};
use crate::play::round::last_board;
use crate::play::school::homework;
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
    let (mut keys, today) = (last_board::waiting_keys(turn)?, turn.today());
    keys.extend(homework::waits(turn)?.then(|| Key::run(Command::Homework)));
    if !keys.is_empty() && turn.profile.reminders.last_sent.replace(today) != Some(today) {
        turn.profile.reminders.ignored += 1;
        let is_last = turn.profile.reminders.ignored >= MOST_IGNORED;
        let (streak, _) = turn.profile.daily.run(today);
        let at_stake = streak > 1 && turn.profile.daily.is_unplayed(today);
        let opening = if at_stake { phrase!("reminder-streak", days = streak) } else { phrase!("reminder") };
        let closing = if is_last { phrase!("reminder-last") } else { phrase!("reminder-off") };
        turn.reply(Reply::News(Note::from(vec![opening, closing]).with_keys(2, keys)));
        turn.profile.settings.remind.take_if(|_| is_last);
    }
    schedule(turn);
    Ok(())
}
