//! Asking for a report. It reads every result of a class, so `reports` writes it beside the commits.

use crate::play::protocol::{Fact, Need, Reply, ReportRequest, ResultsView, Task, WorkId, phrase};
use crate::play::turn::{Done, Halt, Turn};

fn request_for(turn: &Turn, about: Option<&str>) -> ReportRequest {
    let calendar = &turn.profile.settings.calendar;
    ReportRequest {
        owner: turn.player(),
        about: about.map(str::to_owned),
        lang: turn.lang(),
        zone: if calendar.has_chosen_zone() { Some(calendar.zone_name().to_owned()) } else { None },
        asked_at: turn.now,
        is_summary: false,
    }
}

/// The grid of one piece of homework, for the page.
pub(super) fn grid_of(turn: &Turn, id: &WorkId) -> ResultsView {
    ResultsView::of(request_for(turn, Some(&id.0)))
}

pub(in crate::play) fn command(turn: &mut Turn, argument: &str) -> Done {
    request(turn, if argument.is_empty() { None } else { Some(argument) })
}

pub(super) fn request(turn: &mut Turn, about: Option<&str>) -> Done {
    match turn.fact {
        Some(Fact::RepliesQueued) => Ok(()),
        Some(Fact::Dropped) => Err(phrase!("report-dropped").into()),
        Some(_) => Err(phrase!("failed").into()),
        None => Err(Halt::Needs(Need::Task(Task::Report(request_for(turn, about))))),
    }
}

/// Sends the summary at a deadline, unless that has since been lifted.
pub(in crate::play) fn summarise(turn: &mut Turn, id: &WorkId) -> Done {
    if turn.records.homework(id)?.is_some_and(|homework| homework.deadline.is_some()) {
        turn.reply(Reply::Report(ReportRequest { is_summary: true, ..request_for(turn, Some(&id.0)) }));
    }
    Ok(())
}
