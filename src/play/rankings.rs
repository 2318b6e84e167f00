//! Points, `/score` and `/top`.

use super::turn::Done;
use super::{Person, Phrase, Turn, daily, phrase};
use crate::engine::{Outcome, Status};

const FINISH_BONUS: i64 = 2;
const MISS_COST: i64 = 1;
const TOP: usize = 10;

#[derive(Clone, Copy)]
pub(crate) enum Period {
    AllTime,
    /// Counted from 1970, starting on Mondays.
    Week(i64),
}

pub(crate) struct Standing {
    pub(crate) name: String,
    pub(crate) points: i64,
}

pub(crate) trait Rankings {
    /// A total never falls below zero.
    fn add_points(&mut self, group: i64, period: Period, person: &Person, points: i64) -> anyhow::Result<()>;
    fn top(&mut self, group: i64, period: Period, count: usize) -> anyhow::Result<Vec<Standing>>;
}

/// A point for each letter revealed, so whoever finishes gets only the last letters and the bonus.
pub(super) fn award(turn: &mut Turn, outcome: &Outcome, hidden_before: usize) -> Done {
    let earns = !turn.chat.settings.seeded && !turn.sender().is_anonymous();
    let Some(game) =
        turn.chat.round.as_ref().filter(|round| earns && round.earns_points).map(|round| &round.play.game)
    else {
        return Ok(());
    };
    let points = match game.status() {
        Status::Won => hidden_before as i64 + FINISH_BONUS,
        _ if outcome.is_miss() => -MISS_COST,
        _ => (hidden_before - game.hidden()) as i64,
    };
    if turn.is_private() {
        turn.chat.record.points = (turn.chat.record.points + points).max(0);
    } else if let Some(group) = turn.event.chat.id() {
        for period in [Period::AllTime, this_week(turn)] {
            turn.records.add_points(group, period, turn.sender(), points)?;
        }
    }
    Ok(())
}

fn this_week(turn: &Turn) -> Period {
    Period::Week(turn.chat.settings.calendar.today(turn.now).week())
}

pub(super) fn score(turn: &mut Turn) -> Done {
    turn.say(record(turn));
    Ok(())
}

fn record(turn: &Turn) -> Vec<Phrase> {
    let record = &turn.chat.record;
    let mut lines = vec![phrase!("score", won = record.won, lost = record.lost)];
    if record.best_streak > 0 {
        lines.push(phrase!("win-streak", streak = record.streak, best = record.best_streak));
    }
    lines
}

pub(super) fn top(turn: &mut Turn) -> Done {
    let lines = match turn.event.chat.id().filter(|_| !turn.is_private()) {
        Some(group) => {
            let week = ranking(turn, group, this_week(turn), phrase!("top-week"))?;
            [week, vec![Phrase::BLANK], ranking(turn, group, Period::AllTime, phrase!("top-all-time"))?]
                .concat()
        }
        None => {
            [record(turn), vec![phrase!("points", points = turn.chat.record.points), daily::streak(turn)]]
                .concat()
        }
    };
    turn.say(lines);
    Ok(())
}

fn ranking(turn: &mut Turn, group: i64, period: Period, heading: Phrase) -> Done<Vec<Phrase>> {
    let standings = turn.records.top(group, period, TOP)?;
    let line = |standing: &Standing| {
        let rank = 1 + standings.iter().filter(|other| other.points > standing.points).count();
        phrase!("top-line", rank = rank, name = &standing.name, points = standing.points)
    };
    let nobody = standings.is_empty().then(|| phrase!("top-empty"));
    Ok([heading].into_iter().chain(standings.iter().map(line)).chain(nobody).collect())
}
