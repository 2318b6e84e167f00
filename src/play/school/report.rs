//! `/report`: each pupil's progress, the most-missed words, and the same as a CSV.

use crate::play::profile::Calendar;
use crate::play::protocol::{Attachment, Fact, Need, Phrase, Place, Reply, ReportRequest, phrase};
use crate::play::records::{ClassList, MissedWord, Progress, Reports};
use crate::play::turn::{Done, Halt, Turn};

const MOST_MISSED: usize = 5;
/// Past this many lines the rest is only in the CSV, so a report cannot fill the chat's queue.
const MAX_LINES: usize = 400;

/// A report reads every result of a class, so it is asked for here and written beside the commits.
pub(in crate::play) fn request(turn: &mut Turn, name: &str) -> Done {
    match turn.fact {
        Some(Fact::ReportQueued) => return Ok(()),
        Some(Fact::Dropped) => return Err(phrase!("report-dropped").into()),
        Some(_) => return Err(phrase!("failed").into()),
        None => {}
    }
    let lists = turn.records.lists_of(turn.sender().id)?;
    if lists.is_empty() {
        return Err(phrase!("no-lists").into());
    }
    if !lists.iter().any(|list| is_chosen(list, name)) {
        return Err(phrase!("one-of", values = Phrase::series(lists.iter().map(|list| &list.name))).into());
    }
    let zone = turn.profile.settings.calendar.zone_name().to_owned();
    let request = ReportRequest { owner: turn.sender().id, list: name.to_owned(), lang: turn.lang(), zone };
    Err(Halt::Needs(Need::Report(request)))
}

fn is_chosen(list: &ClassList, name: &str) -> bool {
    name.is_empty() || list.is_named(name)
}

pub(crate) fn write_report(records: &mut dyn Reports, request: &ReportRequest) -> anyhow::Result<Vec<Reply>> {
    let (mut lines, mut rows, calendar) = (Vec::new(), Vec::new(), Calendar::of_zone(&request.zone));
    for list in records.lists_of(request.owner)?.iter().filter(|list| is_chosen(list, &request.list)) {
        let pupils = records.progress(&list.id)?;
        lines.extend(lines.first().map(|_| Phrase::Blank));
        lines.extend(section(list, &pupils, &records.most_missed(&list.id, MOST_MISSED)?));
        rows.extend(pupils.iter().map(|pupil| row(&calendar, list, pupil)));
    }
    if lines.len() > MAX_LINES {
        lines.splice(MAX_LINES.., [phrase!("report-cut")]);
    }
    let file = (!rows.is_empty()).then(|| {
        let columns = ["list", "pupil", "words", "played", "solved", "lost", "misses", "seen"];
        rows.insert(0, columns.map(|column| phrase!("report-column", name = column)).into());
        Reply::File(Attachment::Csv { name: "report.csv", rows })
    });
    Ok([Reply::Note(lines.into(), Place::Bottom)].into_iter().chain(file).collect())
}

fn section(list: &ClassList, pupils: &[Progress], missed: &[MissedWord]) -> Vec<Phrase> {
    let mut lines = vec![phrase!("list-summary", list = &list.name, count = list.size)];
    lines.extend(pupils.is_empty().then(|| phrase!("no-pupils")));
    lines.extend(pupils.iter().map(|pupil| {
        phrase!(
            "report-pupil",
            name = &pupil.name,
            solved = pupil.solved,
            count = list.size,
            losses = pupil.losses
        )
    }));
    lines.extend(missed.first().map(|_| phrase!("report-most-missed")));
    lines.extend(
        missed.iter().map(|word| {
            phrase!("report-word", word = &word.word, losses = word.losses, misses = word.misses)
        }),
    );
    lines
}

fn row(calendar: &Calendar, list: &ClassList, pupil: &Progress) -> Vec<Phrase> {
    let names = [&list.name, &pupil.name].map(Phrase::from);
    let figures =
        [list.size as i64, pupil.played, pupil.solved, pupil.losses, pupil.misses].map(Phrase::from);
    let seen = Phrase::Date(calendar.day_in_zone(pupil.last_seen));
    names.into_iter().chain(figures).chain([seen]).collect()
}
