//! `/score` and `/top`.

use crate::play::protocol::{Action, ChatId, Command, GroupAction, Key, Note, Phrase, Ranked, phrase, rank};
use crate::play::records::{Period, Standing};
use crate::play::turn::{Done, Turn};

const TOP: usize = 10;

pub(in crate::play) fn score(turn: &mut Turn) -> Done {
    turn.say(record(turn));
    Ok(())
}

fn record(turn: &Turn) -> Vec<Phrase> {
    let record = &turn.profile.score;
    let mut lines = vec![phrase!("score", won = record.won, lost = record.lost)];
    if record.best_streak > 0 {
        lines.push(phrase!("win-streak", streak = record.streak, best = record.best_streak));
    }
    lines
}

pub(super) fn own_record(turn: &Turn) -> Vec<Phrase> {
    let mut lines = record(turn);
    lines.push(phrase!("points", points = turn.profile.score.points));
    if turn.profile.daily.best_streak > 0 {
        lines.push(turn.profile.daily.streak_line(turn.today()));
    }
    lines
}

fn ask_to_reset(turn: &mut Turn) -> Done {
    turn.require_admin()?;
    let delete = Key::new(phrase!("key-delete"), Action::Group(GroupAction::ResetRankings));
    let cancel = Key::new(phrase!("key-cancel"), Action::Group(GroupAction::Cancel));
    turn.say(Note::from(phrase!("top-reset-ask")).with_keys(2, [delete, cancel]));
    Ok(())
}

pub(in crate::play) fn reset(turn: &mut Turn) -> Done {
    turn.require_admin()?;
    turn.records.clear_rankings(turn.group()?);
    turn.answer(phrase!("top-reset"));
    Ok(())
}

pub(in crate::play) fn cancel_reset(turn: &mut Turn) -> Done {
    turn.require_admin()?;
    turn.answer(phrase!("cancelled"));
    Ok(())
}

pub(in crate::play) fn top(turn: &mut Turn, argument: &str) -> Done {
    match argument.to_lowercase().as_str() {
        "reset" if !turn.is_private() => return ask_to_reset(turn),
        "reset now" if !turn.is_private() => return reset(turn),
        _ => {}
    }
    let lines = if turn.is_private() { own_record(turn) } else { group_rankings(turn)? };
    turn.answer_below(Command::Menu, lines);
    Ok(())
}

fn group_rankings(turn: &mut Turn) -> Done<Vec<Phrase>> {
    let group = turn.group()?;
    let week = ranking(turn, group, Period::Week(turn.today().week()))?;
    let all_time = ranking(turn, group, Period::AllTime)?;
    if all_time == week {
        return Ok([vec![phrase!("top-both")], week].concat());
    }
    Ok([vec![phrase!("top-week")], week, vec![Phrase::Blank, phrase!("top-all-time")], all_time].concat())
}

fn ranking(turn: &mut Turn, group: ChatId, period: Period) -> Done<Vec<Phrase>> {
    let standings = turn.records.top(group, period, TOP)?;
    if standings.is_empty() {
        return Ok(vec![phrase!("top-empty")]);
    }
    let line = |Ranked { rank, entrant }: Ranked<Standing>| {
        phrase!("top-line", rank = rank, name = entrant.name, points = entrant.points)
    };
    Ok(rank(standings, |standing| standing.points).into_iter().map(line).collect())
}
