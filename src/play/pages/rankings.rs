//! `/score` and `/top`.

use crate::play::protocol::{Action, ChatId, Command, GroupAction, Key, Note, Phrase, phrase};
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
    let points = phrase!("points", points = turn.profile.score.points);
    [record(turn), vec![points, turn.profile.daily.streak_line(turn.today())]].concat()
}

pub(in crate::play) fn ask_to_reset(turn: &mut Turn) -> Done {
    turn.require_admin()?;
    let keys =
        [(phrase!("key-delete"), GroupAction::ResetRankings), (phrase!("key-cancel"), GroupAction::Cancel)];
    turn.say(
        Note::from(phrase!("top-reset-ask"))
            .with_keys(2, keys.map(|(label, action)| Key::new(label, Action::Group(action)))),
    );
    Ok(())
}

pub(in crate::play) fn reset(turn: &mut Turn, is_confirmed: bool) -> Done {
    turn.require_admin()?;
    if is_confirmed {
        turn.records.clear_rankings(turn.group());
    }
    turn.answer(if is_confirmed { phrase!("top-reset") } else { phrase!("cancelled") });
    Ok(())
}

pub(in crate::play) fn top(turn: &mut Turn) -> Done {
    let lines = match turn.event.chat.id().filter(|_| !turn.is_private()) {
        Some(group) => {
            let week = ranking(turn, group, Period::Week(turn.today().week()))?;
            match ranking(turn, group, Period::AllTime)? {
                all_time if all_time == week => [vec![phrase!("top-both")], week].concat(),
                all_time => {
                    [vec![phrase!("top-week")], week, vec![Phrase::Blank, phrase!("top-all-time")], all_time]
                        .concat()
                }
            }
        }
        None => own_record(turn),
    };
    turn.answer_below(Command::Menu, lines);
    Ok(())
}

fn ranking(turn: &mut Turn, group: ChatId, period: Period) -> Done<Vec<Phrase>> {
    let standings = turn.records.top(group, period, TOP)?;
    let line = |standing: &Standing| {
        let rank = 1 + standings.iter().filter(|other| other.points > standing.points).count();
        phrase!("top-line", rank = rank, name = &standing.name, points = standing.points)
    };
    let nobody = standings.is_empty().then(|| phrase!("top-empty"));
    Ok(standings.iter().map(line).chain(nobody).collect())
}
