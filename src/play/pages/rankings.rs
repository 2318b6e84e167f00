//! `/score` and `/top`.

use crate::play::protocol::{ChatId, Phrase, phrase};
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

pub(in crate::play) fn top(turn: &mut Turn) -> Done {
    let lines = match turn.event.chat.id().filter(|_| !turn.is_private()) {
        Some(group) => {
            let week = ranking(turn, group, Period::Week(turn.today().week()), phrase!("top-week"))?;
            [week, vec![Phrase::Blank], ranking(turn, group, Period::AllTime, phrase!("top-all-time"))?]
                .concat()
        }
        None => [
            record(turn),
            vec![
                phrase!("points", points = turn.profile.score.points),
                turn.profile.daily.streak_line(turn.today()),
            ],
        ]
        .concat(),
    };
    turn.say(lines);
    Ok(())
}

fn ranking(turn: &mut Turn, group: ChatId, period: Period, heading: Phrase) -> Done<Vec<Phrase>> {
    let standings = turn.records.top(group, period, TOP)?;
    let line = |standing: &Standing| {
        let rank = 1 + standings.iter().filter(|other| other.points > standing.points).count();
        phrase!("top-line", rank = rank, name = &standing.name, points = standing.points)
    };
    let nobody = standings.is_empty().then(|| phrase!("top-empty"));
    Ok([heading].into_iter().chain(standings.iter().map(line)).chain(nobody).collect())
}
