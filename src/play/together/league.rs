//! A group's league. A member's daily results reach its tables by themselves, until they leave.

use super::table;
use crate::play::protocol::{ChatId, Day, PersonId, phrase};
use crate::play::records::DailyResult;
use crate::play::turn::{Done, Turn};

/// Every result is copied to each of a person's leagues, so their number is bounded.
const MOST_LEAGUES: usize = 30;

/// Joins the league at a tap on this day's table. The results that the player already has come along, so that
/// joining in midweek, or again after leaving, costs no points.
pub(in crate::play) fn join(turn: &mut Turn, day: Day) -> Done {
    let group = turn.group()?;
    let person = turn.sender().id;
    let leagues = turn.records.leagues_of(person)?;
    if leagues.contains(&group) {
        return Err(phrase!("league-in-already").into());
    }
    if leagues.len() >= MOST_LEAGUES {
        return Err(phrase!("too-many-leagues", limit = MOST_LEAGUES).into());
    }
    turn.records.join_league(group, person);
    let today = turn.today();
    let results = turn.records.daily_results(person)?;
    for result in &results {
        if result.day == day || result.day.week() >= today.week() {
            enter(turn, group, result, week_points(&results, result.day))?;
        }
    }
    table::note_interest(turn);
    turn.toast(phrase!("league-joined"));
    table::redraw_tapped(turn, day)
}

pub(in crate::play) fn leave(turn: &mut Turn, day: Day) -> Done {
    let group = turn.group()?;
    let person = turn.sender().id;
    turn.records.leave_league(group, person);
    turn.toast(phrase!("league-left"));
    table::redraw_tapped(turn, day)
}

/// Someone who is gone from the group cannot tap `Leave`, so their results must stop by themselves.
pub(in crate::play) fn member_left(turn: &mut Turn, person: PersonId) -> Done {
    let group = turn.group()?;
    if turn.records.leagues_of(person)?.contains(&group) {
        turn.records.leave_league(group, person);
        table::redraw_soon(turn, group);
    }
    Ok(())
}

/// Has the tables that show this person redrawn, as they are about to be erased.
pub(in crate::play) fn forget(turn: &mut Turn, person: PersonId) -> Done {
    for group in turn.records.leagues_of(person)? {
        table::redraw_soon(turn, group);
    }
    Ok(())
}

/// The bot has been removed from this chat.
pub(in crate::play) fn close(turn: &mut Turn) -> Done {
    if !turn.is_private() {
        turn.records.close_league(turn.group()?);
    }
    turn.profile.group.posting = None;
    turn.profile.group.table = None;
    Ok(())
}

/// Brings a result that has just been stored to each of the player's leagues.
pub(super) fn publish(turn: &mut Turn, result: &DailyResult) -> Done {
    let leagues = turn.records.leagues_of(turn.player())?;
    if leagues.is_empty() {
        return Ok(());
    }
    let results = turn.records.daily_results(turn.player())?;
    let points = week_points(&results, result.day);
    for group in leagues {
        enter(turn, group, result, points)?;
        table::redraw_soon(turn, group);
    }
    Ok(())
}

/// The points of all results in the week of this day.
fn week_points(results: &[DailyResult], day: Day) -> i64 {
    results.iter().filter(|result| result.day.week() == day.week()).map(DailyResult::points).sum()
}

fn enter(turn: &mut Turn, group: ChatId, result: &DailyResult, week_points: i64) -> Done {
    turn.records.put_on_table(group, turn.sender(), result)?;
    if week_points > 0 {
        turn.records.set_week_points(group, result.day.week(), turn.sender(), week_points);
    }
    Ok(())
}
