//! `/daily` in a group: one table a day, with the league's results, the week's standings and last week's winner.

use crate::play::profile::values::OFF;
use crate::play::profile::{PostedTable, Posting};
use crate::play::protocol::{
    Action, ChatId, ClockTime, DailyLink, Day, GroupAction, Key, KeyTarget, LinkTo, MessageId, Note, Phrase,
    Ranked, Reply, Span, Time, Timer, phrase, rank,
};
use crate::play::records::TableRow;
use crate::play::turn::{Done, Turn};

const RESULTS_SHOWN: usize = 20;
const LEADERS_SHOWN: usize = 10;
const WINNERS_NAMED: usize = 3;
/// After this many days with no result, the table is no longer posted by itself.
const PATIENCE: i64 = 7;
/// The store keeps a day's results for this many days.
const DAYS_KEPT: i64 = 7;
/// All results within one such beat share one edit, which leaves most of a group's flood limit to its games.
const BEAT: Span = Span::seconds(10);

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

/// Keeps the daily posting going for another week.
pub(super) fn note_interest(turn: &mut Turn) {
    let today = turn.today();
    if let Some(posting) = &mut turn.profile.group.posting {
        posting.wanted_on = today;
    }
}

/// Has a group redraw its table at the end of this beat. The beat names the timer, so later results never put it off.
pub(super) fn redraw_soon(turn: &mut Turn, group: ChatId) {
    let beat = turn.now.0.div_euclid(BEAT.0) + 1;
    turn.wake_group(group, Time(beat * BEAT.0), Timer::LeagueResults { beat });
}

pub(in crate::play) fn results_came(turn: &mut Turn) -> Done {
    note_interest(turn);
    redraw_newest(turn)
}

/// Redraws the tapped table, and the newest one too if that is another.
pub(super) fn redraw_tapped(turn: &mut Turn, day: Day) -> Done {
    let newest = turn.profile.group.table.map(|table| table.message);
    if turn.page != newest {
        redraw_newest(turn)?;
    }
    if is_recent(day, turn.today()) {
        let table = table(turn, day)?;
        turn.answer(table);
    }
    Ok(())
}

fn redraw_newest(turn: &mut Turn) -> Done {
    if let Some(PostedTable { day, message }) = turn.profile.group.table
        && is_recent(day, turn.today())
    {
        let note = table(turn, day)?;
        turn.reply(Reply::Refresh { note, message });
    }
    Ok(())
}

/// An older table is left as it stands, as its rows are gone.
fn is_recent(day: Day, today: Day) -> bool {
    Day(today.0 - DAYS_KEPT) < day && day <= today.next()
}

fn table(turn: &mut Turn, day: Day) -> Done<Note> {
    let mut lines = vec![phrase!("daily", date = day), phrase!("league-how")];
    for section in [results(turn, day)?, standings(turn, day.week())?, winner(turn, day.week() - 1)?] {
        if !section.is_empty() {
            lines.push(Phrase::Blank);
            lines.extend(section);
        }
    }
    let link = DailyLink { lang: Some(turn.profile.settings.pack.lang()), sharer: None };
    let play = Key {
        label: phrase!("key-accept"),
        target: KeyTarget::Link(turn.link(LinkTo::Private, &link.payload())),
    };
    let join = Key::new(phrase!("key-add-result"), Action::Group(GroupAction::AddResult(day.0)));
    let leave = Key::new(phrase!("key-leave-league"), Action::LeaveLeague(day.0));
    Ok(Note::from(lines).with_keys(1, [play]).with_keys(2, [join, leave]))
}

/// Results past the best few are not counted, as counting would cost more the larger the league is.
fn results(turn: &mut Turn, day: Day) -> Done<Vec<Phrase>> {
    let rows = turn.records.table_rows(turn.group()?, day, RESULTS_SHOWN + 1)?;
    let lang = turn.profile.settings.pack.lang();
    let line = |TableRow { name, result }: &TableRow| result.line_of(name, lang);
    let mut lines: Vec<Phrase> = rows.iter().take(RESULTS_SHOWN).map(line).collect();
    if rows.len() > RESULTS_SHOWN {
        lines.push(phrase!("more-entries"));
    }
    Ok(lines)
}

fn standings(turn: &mut Turn, week: i64) -> Done<Vec<Phrase>> {
    let leaders = turn.records.week_leaders(turn.group()?, week, LEADERS_SHOWN)?;
    if leaders.is_empty() {
        return Ok(Vec::new());
    }
    let mut lines = vec![phrase!("table-week")];
    for Ranked { rank, entrant } in rank(leaders, |leader| leader.points) {
        lines.push(phrase!("top-line", rank = rank, name = entrant.name, points = entrant.points));
    }
    Ok(lines)
}

/// A tie has several winners.
fn winner(turn: &mut Turn, week: i64) -> Done<Vec<Phrase>> {
    let leaders = turn.records.week_leaders(turn.group()?, week, WINNERS_NAMED + 1)?;
    let Some(best) = leaders.first() else { return Ok(Vec::new()) };
    let winners = leaders.iter().filter(|leader| leader.points == best.points);
    let mut names: Vec<Phrase> = winners.map(|winner| Phrase::from(&winner.name)).collect();
    if names.len() > WINNERS_NAMED {
        names[WINNERS_NAMED] = phrase!("more-entries");
    }
    Ok(vec![phrase!("table-winner", names = Phrase::Series(names))])
}
