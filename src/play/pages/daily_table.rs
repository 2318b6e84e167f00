//! `/daily` in a group: one table a day, to which players add their own results.

use crate::play::profile::values::OFF;
use crate::play::profile::{PostedTable, Posting};
use crate::play::protocol::{
    Action, ClockTime, DAILY_LINK, Day, GroupAction, Key, KeyTarget, LinkTo, MessageId, Note, Phrase, Reply,
    Timer, first_and_more, phrase,
};
use crate::play::records::DailyResult;
use crate::play::turn::{Done, Turn};

const ROWS_SHOWN: usize = 25;
/// Days with no result, after which it is no longer posted by itself.
const PATIENCE: i64 = 7;

pub(in crate::play) fn command(turn: &mut Turn, argument: &str) -> Done {
    if argument.is_empty() {
        return post(turn);
    }
    turn.require_admin()?;
    if turn.is_word(argument, OFF) {
        turn.profile.group.posting = None;
        turn.say(phrase!("table-off"));
        return Ok(());
    }
    let at = ClockTime::parse(argument).ok_or(phrase!("bad-reminder"))?;
    turn.profile.group.posting = Some(Posting { at, topic: turn.event.topic, wanted_on: turn.today() });
    let clock = turn.profile.settings.calendar.clock_time(turn.now);
    turn.say(vec![
        phrase!("table-daily", time = at.to_string()),
        phrase!("your-clock", time = clock.to_string()),
    ]);
    schedule(turn);
    Ok(())
}

pub(in crate::play) fn schedule(turn: &mut Turn) {
    if let Some(posting) = &turn.profile.group.posting {
        let at = turn.profile.settings.calendar.next(posting.at, turn.now);
        turn.wake_at(at, Timer::DailyTable);
    }
}

pub(in crate::play) fn post_unasked(turn: &mut Turn) -> Done {
    let today = turn.today();
    turn.profile.group.posting.take_if(|posting| today.0 - posting.wanted_on.0 > PATIENCE);
    let Some(posting) = &turn.profile.group.posting else { return Ok(()) };
    turn.decision.topic = posting.topic;
    schedule(turn);
    post(turn)
}

fn post(turn: &mut Turn) -> Done {
    let note = table(turn, turn.today())?;
    turn.reply(Reply::DailyTable { note, is_news: !turn.is_prompted() });
    Ok(())
}

/// An earlier copy of today's table goes, so that there is only one.
pub(in crate::play) fn posted(turn: &mut Turn, message: MessageId) {
    let today = turn.today();
    let earlier = turn.profile.group.table.replace(PostedTable { day: today, message });
    if let Some(earlier) = earlier
        && earlier.day == today
    {
        turn.reply(Reply::Remove(vec![earlier.message]));
    }
}

pub(in crate::play) fn add_result(turn: &mut Turn, day: Day) -> Done {
    if !turn.records.add_to_table(turn.group()?, day, turn.sender())? {
        return Err(phrase!("table-play-first").into());
    }
    let today = turn.today();
    if let Some(posting) = &mut turn.profile.group.posting {
        posting.wanted_on = today;
    }
    turn.toast(phrase!("table-added"));
    let table = table(turn, day)?;
    turn.answer(table);
    Ok(())
}

fn table(turn: &mut Turn, day: Day) -> Done<Note> {
    let mut results = turn.records.daily_table(turn.group()?, day)?;
    let lang = turn.profile.settings.pack.lang();
    results.sort_by_key(|(_, result)| (!result.won, result.misses()));
    let line = |(name, result): &(String, DailyResult)| {
        let line = phrase!("named", name = name, sentence = result.summary());
        match result.lang {
            Some(other) if other != lang => phrase!("with-note", label = line, note = other),
            _ => line,
        }
    };
    let mut lines = vec![phrase!("daily", date = day), phrase!("table-how"), Phrase::Blank];
    lines.extend(first_and_more(results.iter().map(line), ROWS_SHOWN));
    let play = Key {
        label: phrase!("key-accept"),
        target: KeyTarget::Link(turn.link(LinkTo::Private, &format!("{DAILY_LINK}-{lang}"))),
    };
    Ok(Note::from(lines).with_keys(
        2,
        [play, Key::new(phrase!("key-add-result"), Action::Group(GroupAction::AddResult(day.0)))],
    ))
}
