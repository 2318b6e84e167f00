//! `/daily` in a group: one table a day, to which players add their own results.

use crate::play::profile::Posting;
use crate::play::profile::values::OFF;
use crate::play::protocol::{
    Action, ClockTime, DAILY_LINK, Day, GroupAction, Key, KeyTarget, LinkTo, MessageId, Note, Phrase, Reply,
    Timer, phrase,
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
    let at = if turn.is_word(argument, OFF) {
        None
    } else {
        Some(ClockTime::parse(argument).ok_or(phrase!("bad-reminder"))?)
    };
    turn.profile.group.posting =
        at.map(|at| Posting { at, topic: turn.event.topic, wanted_on: turn.today() });
    let clock = phrase!("your-clock", time = turn.profile.settings.calendar.clock_time(turn.now).to_string());
    turn.say(
        at.map_or(vec![phrase!("table-off")], |at| {
            vec![phrase!("table-daily", time = at.to_string()), clock]
        }),
    );
    schedule(turn);
    Ok(())
}

pub(in crate::play) fn schedule(turn: &mut Turn) {
    if let Some(at) = turn
        .profile
        .group
        .posting
        .as_ref()
        .map(|posting| turn.profile.settings.calendar.next(posting.at, turn.now))
    {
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
    let table = table(turn, turn.today())?;
    turn.reply(Reply::Table(table, !turn.is_prompted()));
    Ok(())
}

/// An earlier copy of today's table goes, so that there is only one.
pub(in crate::play) fn posted(turn: &mut Turn, message: MessageId) {
    let today = turn.today();
    if let Some((_, earlier)) =
        turn.profile.group.table.replace((today, message)).filter(|(day, _)| *day == today)
    {
        turn.reply(Reply::Remove(vec![earlier]));
    }
}

pub(in crate::play) fn add_result(turn: &mut Turn, day: Day) -> Done {
    if !turn.records.add_to_table(turn.group(), day, turn.sender())? {
        return Err(phrase!("table-play-first").into());
    }
    let today = turn.today();
    turn.profile.group.posting.iter_mut().for_each(|posting| posting.wanted_on = today);
    turn.toast(phrase!("table-added"));
    let table = table(turn, day)?;
    turn.answer(table);
    Ok(())
}

fn table(turn: &mut Turn, day: Day) -> Done<Note> {
    let (mut results, lang) =
        (turn.records.daily_table(turn.group(), day)?, turn.profile.settings.pack.lang());
    results.sort_by_key(|(_, result)| (!result.won, result.misses()));
    let line = |(name, result): &(String, DailyResult)| {
        let line = phrase!("named", name = name, sentence = result.summary());
        result
            .lang
            .filter(|played| *played != lang)
            .map_or(line.clone(), |other| phrase!("with-note", label = line, note = other))
    };
    let mut lines = vec![phrase!("daily", date = day), phrase!("table-how"), Phrase::Blank];
    lines.extend(results.iter().take(ROWS_SHOWN).map(line));
    lines.extend(
        (results.len() > ROWS_SHOWN).then(|| phrase!("and-more", count = results.len() - ROWS_SHOWN)),
    );
    let play = Key {
        label: phrase!("key-accept"),
        target: KeyTarget::Link(turn.link(LinkTo::Private, &format!("{DAILY_LINK}-{lang}"))),
    };
    Ok(Note::from(lines).with_keys(
        2,
        [play, Key::new(phrase!("key-add-result"), Action::Group(GroupAction::AddResult(day.0)))],
    ))
}
