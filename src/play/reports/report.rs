//! `/report`, and the summary at a deadline: who got what right first time, and what to teach again.

use super::gradebook::{self, Section};
use crate::play::classes::homework;
use crate::play::names;
use crate::play::profile::Calendar;
use crate::play::protocol::{
    Action, Attachment, Command, Fact, FileContent, Key, Need, Note, PersonId, Phrase, Place, Reply,
    ReportRequest, Task, WorkAction, WorkId, phrase,
};
use crate::play::records::{Assignment, Class, Classes, Courses, Lists, Progress, Reports};
use crate::play::turn::{Done, Halt, Turn};

const MOST_MISSED: usize = 5;
/// Past this many lines the rest is only in the files, so a report cannot fill the chat's queue.
const MAX_LINES: usize = 400;
const NAMES_A_LINE: usize = 20;

fn request_for(turn: &Turn, about: &str, is_summary: bool) -> ReportRequest {
    let zone = turn.profile.settings.calendar.zone_name().to_owned();
    let about = if about.is_empty() { None } else { Some(about.to_owned()) };
    ReportRequest { owner: turn.player(), about, lang: turn.lang(), zone, is_summary }
}

/// A report reads every result of a class, so it is asked for here and written beside the commits.
pub(in crate::play) fn request(turn: &mut Turn, about: &str) -> Done {
    match turn.fact {
        Some(Fact::RepliesQueued) => Ok(()),
        Some(Fact::Dropped) => Err(phrase!("report-dropped").into()),
        Some(_) => Err(phrase!("failed").into()),
        None => Err(Halt::Needs(Need::Task(Task::Report(request_for(turn, about, false))))),
    }
}

/// Unless the deadline has since been lifted.
pub(in crate::play) fn summarise(turn: &mut Turn, work: &WorkId) -> Done {
    if turn.records.assignment(work)?.is_some_and(|found| found.work.deadline.is_some()) {
        turn.reply(Reply::Report(request_for(turn, &work.0, true)));
    }
    Ok(())
}

/// Their classes' homework, newest first, and then their lists' own links.
fn all_work(
    records: &mut (impl Classes + Courses + Lists + ?Sized),
    teacher: PersonId,
) -> anyhow::Result<Vec<Assignment>> {
    let mut all = Vec::new();
    for class in records.classes_taught(teacher)? {
        all.extend(records.assignments_in(&class.id)?);
    }
    all.sort_by_key(|each| std::cmp::Reverse(each.work.set_at));
    for list in records.lists_of(teacher)? {
        all.extend(records.assignment(&list.id.own_work())?);
    }
    Ok(all)
}

fn is_about(each: &Assignment, about: Option<&str>) -> bool {
    let Some(about) = about else { return true };
    let names =
        [Some(&each.list_name), each.class_name.as_ref(), Some(&each.work.id.0), Some(&each.work.class.0)];
    names.into_iter().flatten().any(|name| names::is_same(name, about))
}

fn sections<'a>(
    records: &mut dyn Reports,
    request: &ReportRequest,
    all: &'a [Assignment],
    calendar: &'a Calendar,
) -> anyhow::Result<Vec<Section<'a>>> {
    let mut sections = Vec::new();
    for assignment in all.iter().filter(|each| is_about(each, request.about.as_deref())) {
        sections.push(Section { pupils: records.progress(&assignment.work.id)?, assignment, calendar });
    }
    if sections.iter().any(|section| !section.pupils.is_empty()) {
        sections.retain(|section| !section.pupils.is_empty());
    }
    Ok(sections)
}

pub(in crate::play) fn csv_file(
    records: &mut dyn Reports,
    request: &ReportRequest,
) -> anyhow::Result<Option<FileContent>> {
    let all = all_work(records, request.owner)?;
    let calendar = Calendar::of_zone(&request.zone);
    let sections = sections(records, request, &all, &calendar)?;
    if sections.is_empty() {
        return Ok(None);
    }
    Ok(Some(FileContent::Csv { name: "report.csv", rows: gradebook::csv(&sections) }))
}

pub(in crate::play) fn gradebook_file(
    records: &mut dyn Reports,
    request: &ReportRequest,
) -> anyhow::Result<Option<FileContent>> {
    let all = all_work(records, request.owner)?;
    let calendar = Calendar::of_zone(&request.zone);
    let sections = sections(records, request, &all, &calendar)?;
    if sections.is_empty() {
        return Ok(None);
    }
    Ok(Some(FileContent::Gradebook(gradebook::sheets(records, &sections)?)))
}

pub(in crate::play) fn write_report(
    records: &mut dyn Reports,
    request: &ReportRequest,
) -> anyhow::Result<Vec<Reply>> {
    let all = all_work(records, request.owner)?;
    let calendar = Calendar::of_zone(&request.zone);
    let sections = sections(records, request, &all, &calendar)?;
    let mut lines = Vec::new();
    for section in &sections {
        if lines.len() <= MAX_LINES {
            lines.extend(lines.first().map(|_| Phrase::Blank).into_iter().chain(text(records, section)?));
        }
    }
    if lines.len() > MAX_LINES {
        lines.splice(MAX_LINES.., [phrase!("report-cut")]);
    }
    Ok(match sections.first() {
        None if request.is_summary => Vec::new(),
        None => vec![Reply::Note(nothing_found(records, request, &all)?, Place::Bottom)],
        Some(only) if request.is_summary => {
            let files = Key::new(
                Key::run(Command::Report).label,
                Action::Work(only.assignment.work.id.clone(), WorkAction::Report),
            );
            vec![Reply::News(
                Note::from([vec![phrase!("deadline-passed")], lines].concat()).with_keys(1, [files]),
            )]
        }
        Some(first) if first.pupils.is_empty() => vec![Reply::Note(lines.into(), Place::Bottom)],
        Some(_) => vec![
            Reply::Note(lines.into(), Place::Bottom),
            Reply::File(Attachment::ReportCsv(request.clone())),
            Reply::File(Attachment::Gradebook(request.clone())),
        ],
    })
}

fn nothing_found(
    records: &mut dyn Reports,
    request: &ReportRequest,
    all: &[Assignment],
) -> anyhow::Result<Note> {
    let is_named = |class: &Class| {
        request.about.as_ref().is_some_and(|about| names::is_same(&class.name, about) || class.id.0 == *about)
    };
    if let Some(class) = records.classes_taught(request.owner)?.into_iter().find(is_named) {
        let count = records.pupils(&class.id)?.len();
        return Ok(
            vec![phrase!("class-summary", class = class.name, count = count), phrase!("no-homework")].into()
        );
    }
    let mut known: Vec<&String> =
        all.iter().flat_map(|each| each.class_name.iter().chain([&each.list_name])).collect();
    known.sort();
    known.dedup();
    Ok(match known.is_empty() {
        true => Note::from(phrase!("no-lists")).with_keys(1, [Key::run(Command::List)]),
        false => phrase!("report-not-found", names = Phrase::series(known)).into(),
    })
}

fn text(records: &mut dyn Reports, section: &Section) -> anyhow::Result<Vec<Phrase>> {
    let Section { assignment, pupils, .. } = section;
    let mut lines =
        vec![phrase!("list-summary", list = homework::title(assignment), count = assignment.size)];
    lines.extend(assignment.class_name.as_ref().map(|_| homework::terms(&assignment.work)));
    lines.extend(pupils.is_empty().then(|| phrase!("no-pupils")));
    lines.extend(pupils.iter().filter(|pupil| pupil.played > 0).map(|pupil| headline(section, pupil)));
    let named = |wanted: &dyn Fn(&&Progress) -> bool| -> Vec<Phrase> {
        let names: Vec<Phrase> = pupils
            .iter()
            .filter(wanted)
            .map(|pupil| with_joining(section, pupil, (&pupil.name).into()))
            .collect();
        names.chunks(NAMES_A_LINE).map(|names| Phrase::Series(names.to_vec())).collect()
    };
    lines.extend(
        named(&|pupil| pupil.played == 0)
            .into_iter()
            .map(|names| phrase!("report-not-started", names = names)),
    );
    lines.extend(
        named(&|pupil| section.is_late(pupil)).into_iter().map(|names| phrase!("report-late", names = names)),
    );
    let left = records.pupils_who_left(&assignment.work.class)?;
    lines.extend((left > 0).then(|| phrase!("report-left", count = left)));
    let missed = records.most_missed(&assignment.work.id, MOST_MISSED)?;
    lines.extend(missed.first().map(|_| phrase!("report-most-missed")));
    lines.extend(missed.into_iter().map(|each| {
        phrase!("report-word", word = each.word, missed = each.missed_by, tried = each.tried_by)
    }));
    Ok(lines)
}

fn headline(section: &Section, pupil: &Progress) -> Phrase {
    let count = section.assignment.size;
    let score = phrase!("report-pupil", name = &pupil.name, right = pupil.first_time, count = count);
    let so_far = (pupil.done < count).then(|| phrase!("report-so-far", done = pupil.done));
    with_joining(section, pupil, Phrase::series([score].into_iter().chain(so_far)))
}

/// The date shows a pupil who erased their data and joined again for a second try.
fn with_joining(section: &Section, pupil: &Progress, said: Phrase) -> Phrase {
    match pupil.joined.filter(|joined| *joined > section.assignment.work.set_at) {
        Some(joined) => phrase!("report-joined", said = said, date = section.calendar.day_in_zone(joined)),
        None => said,
    }
}
