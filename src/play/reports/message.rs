//! `/report` as one message, and the summary at a deadline: who got what right, and what to teach again.

use anyhow::Result;

use super::scope::{self, Scope};
use super::standing::{Standing, Status};
use crate::play::classes::labels;
use crate::play::names;
use crate::play::protocol::{
    Attachment, Command, FullView, Key, Note, Phrase, Place, Reply, ReportRequest, ResultsView, WorkAction,
    first_and_more, phrase,
};
use crate::play::records::{Class, Homework, Reports};

const MOST_MISSED: usize = 5;
const NAMES_A_LINE: usize = 20;
const MOST_SECTIONS: usize = 4;
/// The older homework has this many keys. `/classes` leads to the rest.
const MOST_KEYS: usize = 8;
/// By [`length`], this much fits one message in every language.
const ROOM: usize = 3_400;

/// The lines about one piece of homework.
struct Section<'a> {
    homework: &'a Homework,
    lines: Vec<Phrase>,
}

pub(in crate::play) fn write(records: &mut dyn Reports, request: &ReportRequest) -> Result<Vec<Reply>> {
    let scope = Scope::of(records, request)?;
    let Some(newest) = scope.homework.first() else {
        if request.is_summary {
            return Ok(Vec::new());
        }
        return Ok(vec![Reply::Note(nothing_found(records, request)?, Place::Bottom)]);
    };
    let sections = sections(records, &scope)?;
    let mut note = Note::from(Vec::new());
    if request.is_summary {
        note.lines.push(phrase!("deadline-passed"));
    }
    let lines: Vec<Vec<Phrase>> = sections.iter().map(|section| section.lines.clone()).collect();
    note.lines.extend(lines.join(&Phrase::Blank));
    note.keys = keys(&scope, &sections);
    if request.is_summary {
        note.keys.push(vec![newest.key(Key::run(Command::Report).label, WorkAction::Report)]);
        return Ok(vec![Reply::News(note)]);
    }
    let grid = FullView::Results(Box::new(ResultsView::of(request.clone())));
    let mut replies = vec![Reply::Note(note.with_full_view(grid), Place::Bottom)];
    if scope.has_pupils() {
        replies.push(Reply::File(Attachment::ReportCsv(request.clone())));
        replies.push(Reply::File(Attachment::Gradebook(request.clone())));
    }
    Ok(replies)
}

/// The newest homework is always there. Other work follows while it is open, and as far as the message has room.
fn sections<'a>(records: &mut dyn Reports, scope: &'a Scope) -> Result<Vec<Section<'a>>> {
    let mut sections: Vec<Section> = Vec::new();
    let mut used = 0;
    let not_overdue = scope.homework.iter().skip(1).filter(|homework| !homework.is_overdue(scope.now));
    for homework in scope.homework.iter().take(1).chain(not_overdue.take(MOST_KEYS)) {
        let standings = scope.standings(records, homework)?;
        let is_awaited = |standing: &Standing| standing.mark(scope.now).is_none() && standing.is_listed();
        let is_newest = sections.is_empty();
        if !is_newest && homework.deadline.is_none() && !standings.iter().any(is_awaited) {
            continue;
        }
        let lines = lines(records, scope, homework, &standings)?;
        used += lines.iter().map(length).sum::<usize>();
        if !is_newest && (used > ROOM || sections.len() == MOST_SECTIONS) {
            break;
        }
        sections.push(Section { homework, lines });
    }
    Ok(sections)
}

fn keys(scope: &Scope, sections: &[Section]) -> Vec<Vec<Key>> {
    let tests: Vec<&Homework> =
        sections.iter().map(|shown| shown.homework).filter(|each| each.kind.is_a_test()).collect();
    let mut rows = Vec::new();
    for test in &tests {
        let mut keys = test.marking_keys(scope.now);
        if tests.len() > 1 {
            for key in &mut keys {
                key.label = phrase!("with-note", label = key.label.clone(), note = &test.list_name);
            }
        }
        rows.push(keys);
    }
    let is_shown = |homework: &&Homework| sections.iter().any(|shown| shown.homework.id == homework.id);
    let others: Vec<&Homework> = scope.homework.iter().filter(|homework| !is_shown(homework)).collect();
    let has_one_class = scope.homework.iter().all(|homework| homework.class == scope.homework[0].class);
    for homework in others.iter().take(MOST_KEYS) {
        let name = match &homework.class_name {
            Some(class) if !has_one_class => Phrase::series([class, &homework.list_name]),
            _ => Phrase::from(&homework.list_name),
        };
        let label = phrase!("with-note", label = name, note = labels::terms(homework, &scope.calendar));
        rows.push(vec![homework.key(label, WorkAction::Report)]);
    }
    if others.len() > MOST_KEYS {
        rows.push(vec![Key::run(Command::Classes)]);
    }
    rows
}

fn lines(
    records: &mut dyn Reports,
    scope: &Scope,
    homework: &Homework,
    standings: &[Standing],
) -> Result<Vec<Phrase>> {
    let mut lines = vec![phrase!("list-summary", list = labels::title(homework), count = homework.size)];
    if homework.class_name.is_some() {
        lines.push(labels::terms(homework, &scope.calendar));
    }
    if standings.is_empty() {
        lines.push(phrase!("no-pupils"));
    }
    let remarks = remarks(records, scope, homework, standings)?;
    let mut used: usize = lines.iter().chain(&remarks).map(length).sum();
    let headlines: Vec<Phrase> = standings.iter().filter_map(headline).collect();
    let has_room = |line: &&Phrase| {
        used += length(line);
        used <= ROOM
    };
    let fitting = headlines.iter().take_while(has_room).count();
    lines.extend(first_and_more(headlines.into_iter(), fitting));
    lines.extend(remarks);
    Ok(lines)
}

fn headline(standing: &Standing) -> Option<Phrase> {
    let totals = standing.totals?;
    let name = standing.pupil.label();
    let count = standing.homework.size;
    let score = if standing.homework.kind.is_a_test() {
        phrase!("report-pupil-test", name = name, right = standing.right(), count = count)
    } else {
        phrase!("report-pupil", name = name, right = standing.right(), count = count)
    };
    if standing.status().is_finished() {
        return Some(score);
    }
    Some(Phrase::Series(vec![score, phrase!("report-so-far", done = totals.done)]))
}

fn remarks(
    records: &mut dyn Reports,
    scope: &Scope,
    homework: &Homework,
    standings: &[Standing],
) -> Result<Vec<Phrase>> {
    let mut lines = Vec::new();
    if let Some(names) = names_of(standings, |status| status == Status::NotStarted) {
        lines.push(phrase!("report-not-started", names = names));
    }
    if let Some(names) = names_of(standings, Status::is_late) {
        lines.push(phrase!("report-late", names = names));
    }
    lines.extend(erasure(records, scope, homework)?);
    lines.extend(most_missed(records, homework)?);
    Ok(lines)
}

/// Says so if a pupil has erased their data since the homework was set.
pub(super) fn erasure(
    records: &mut dyn Reports,
    scope: &Scope,
    homework: &Homework,
) -> Result<Option<Phrase>> {
    let erased_at = records.last_erasure(&homework.class)?.filter(|at| *at >= homework.set_at);
    Ok(erased_at.map(|at| phrase!("report-erased", date = scope.calendar.day_in_zone(at))))
}

pub(super) fn most_missed(records: &mut dyn Reports, homework: &Homework) -> Result<Vec<Phrase>> {
    let mut lines = Vec::new();
    let missed = records.most_missed(&homework.id, MOST_MISSED)?;
    if !missed.is_empty() {
        lines.push(phrase!("report-most-missed"));
    }
    for each in missed {
        lines.push(phrase!("report-word", word = each.word, missed = each.missed_by, tried = each.tried_by));
    }
    Ok(lines)
}

fn names_of(standings: &[Standing], is_meant: fn(Status) -> bool) -> Option<Phrase> {
    let meant = standings.iter().filter(|standing| is_meant(standing.status()));
    let names: Vec<Phrase> = meant.map(|standing| standing.pupil.label()).collect();
    if names.is_empty() {
        None
    } else {
        Some(Phrase::Series(first_and_more(names.into_iter(), NAMES_A_LINE)))
    }
}

/// About how many characters a phrase takes. Only `render` knows its words.
fn length(phrase: &Phrase) -> usize {
    const WORDING: usize = 20;
    const FIGURE: usize = 4;
    match phrase {
        Phrase::Message { args, .. } => WORDING + args.iter().map(|(_, value)| length(value)).sum::<usize>(),
        Phrase::Series(parts) => parts.iter().map(|part| length(part) + ", ".len()).sum(),
        Phrase::Verbatim(text) => text.encode_utf16().count(),
        _ => FIGURE,
    }
}

fn nothing_found(records: &mut dyn Reports, request: &ReportRequest) -> Result<Note> {
    let is_named = |class: &Class| {
        request.about.as_ref().is_some_and(|about| names::is_same(&class.name, about) || class.id.0 == *about)
    };
    if let Some(class) = records.classes_taught(request.owner)?.into_iter().find(is_named) {
        let count = records.pupils(&class.id)?.len();
        return Ok(
            vec![phrase!("class-summary", class = class.name, count = count), phrase!("no-homework")].into()
        );
    }
    let mut known = Vec::new();
    for homework in scope::all_homework(records, request.owner)? {
        known.extend(homework.class_name);
        known.push(homework.list_name);
    }
    known.sort();
    known.dedup();
    if known.is_empty() {
        return Ok(Note::from(phrase!("no-lists")).with_keys(1, [Key::run(Command::List)]));
    }
    Ok(phrase!("report-not-found", names = Phrase::series(known)).into())
}
