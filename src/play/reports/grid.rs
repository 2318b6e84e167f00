//! One sheet of the gradebook for the page, with `Check answers` beside it.

use anyhow::Result;

use super::column::Column;
use super::scope::Scope;
use super::{gradebook, message, overview};
use crate::play::classes::{check_answers, labels};
use crate::play::protocol::{
    Action, Checking, ClassAction, ClassTab, Gradebook, Heading, Key, ListAction, Phrase, ResultsView,
    WorkAction, phrase,
};
use crate::play::records::{Homework, Marking, Reports};

/// A phone draws this many cells without delay. The file holds more.
const MOST_CELLS: usize = 10_000;
const MOST_TESTS_TO_CHECK: usize = 8;

/// One piece of homework gives pupils by words, and several give pupils by homework, a class at a time.
/// It is `None` if there is no homework, or no pupil.
pub(in crate::play) fn read(
    records: &mut (impl Reports + Marking),
    view: &ResultsView,
) -> Result<Option<Gradebook>> {
    let scope = Scope::of(records, &view.request)?;
    if !scope.has_pupils() {
        return Ok(None);
    }
    let newest = &scope.homework[0];
    let of_its_class: Vec<&Homework> =
        scope.homework.iter().filter(|each| each.class == newest.class).collect();
    let columns = MOST_CELLS / scope.roll(newest).len();
    let mut book = match of_its_class[..] {
        [homework] => by_words(records, &scope, homework, columns, view.answers_page)?,
        _ => by_homework(records, &scope, &of_its_class, columns)?,
    };
    book.remarks.splice(0..0, view.news.clone());
    book.classes = tabs(records, &scope, view)?;
    Ok(Some(book))
}

fn by_words(
    records: &mut (impl Reports + Marking),
    scope: &Scope,
    homework: &Homework,
    most_words: usize,
    answers_page: usize,
) -> Result<Gradebook> {
    let shown = homework.size.min(most_words);
    let sheet = gradebook::homework_sheet(records, scope, homework, &[Column::Result], shown)?;
    let mut remarks = Vec::new();
    if shown < homework.size {
        remarks.push(phrase!("grid-words-cut", count = shown));
    }
    remarks.extend(message::erasure(records, scope, homework)?);
    let mut checking = None;
    if homework.kind.is_a_test() {
        checking = Some(check_answers::beside_a_grid(records, homework, answers_page)?);
    }
    let has_an_overview = records.homework_in(&homework.class)?.len() > 1;
    Ok(Gradebook {
        id: format!("homework {}", homework.id),
        title: labels::title(homework),
        subtitle: labels::terms(homework, &scope.calendar),
        back: if has_an_overview { report_on_its_class(homework) } else { home_of(homework) },
        refresh: Action::Work(homework.id.clone(), WorkAction::Report),
        classes: Vec::new(),
        headings: sheet.headings.into_iter().map(|label| Heading { label, opens: None }).collect(),
        rows: sheet.rows,
        remarks,
        most_missed: message::most_missed(records, homework)?,
        checking,
        keys: homework.show_answers_key(scope.now).into_iter().collect(),
    })
}

/// `homework` is one class's, the newest first.
fn by_homework(
    records: &mut dyn Reports,
    scope: &Scope,
    homework: &[&Homework],
    most_columns: usize,
) -> Result<Gradebook> {
    let newest = homework[0];
    let shown = homework.len().min(most_columns);
    let mut sheet = overview::sheet(records, scope, homework, shown)?;
    let before_the_homework = sheet.headings.len() - shown;
    // A phone shows only the first columns, so the newest homework comes first.
    for row in &mut sheet.rows {
        row[before_the_homework..].reverse();
    }
    let mut headings: Vec<Heading> = sheet
        .headings
        .into_iter()
        .take(before_the_homework)
        .map(|label| Heading { label, opens: None })
        .collect();
    for each in &homework[..shown] {
        let opens = each.key(labels::terms(each, &scope.calendar), WorkAction::Report);
        headings.push(Heading { label: Phrase::from(&each.list_name), opens: Some(opens) });
    }
    let mut remarks = Vec::new();
    if shown < homework.len() {
        remarks.push(phrase!("grid-homework-cut", count = shown));
    }
    remarks.extend(message::erasure(records, scope, homework[homework.len() - 1])?);
    let tests = homework.iter().filter(|each| each.kind.is_a_test()).take(MOST_TESTS_TO_CHECK);
    let to_check: Vec<Key> = tests
        .map(|test| test.key(labels::list_with_terms(test, &scope.calendar), WorkAction::CheckAnswers))
        .collect();
    Ok(Gradebook {
        id: format!("class {}", newest.class),
        title: sheet.name.into(),
        subtitle: phrase!("overview-title"),
        back: home_of(newest),
        refresh: report_on_its_class(newest),
        classes: Vec::new(),
        headings,
        rows: sheet.rows,
        remarks,
        most_missed: Vec::new(),
        checking: if to_check.is_empty() { None } else { Some(Checking::Tests(to_check)) },
        keys: Vec::new(),
    })
}

/// There is one for each of the teacher's classes, and for each list whose own link is in the report.
fn tabs(records: &mut dyn Reports, scope: &Scope, view: &ResultsView) -> Result<Vec<ClassTab>> {
    let shown = &scope.homework[0].class;
    let mut tabs = Vec::new();
    for class in records.classes_taught(view.request.owner)? {
        let is_shown = class.id == *shown;
        let key = Key::new(class.name.into(), Action::Class(class.id, ClassAction::Report));
        tabs.push(ClassTab { key, is_shown });
    }
    for homework in scope.homework.iter().filter(|homework| homework.class_name.is_none()) {
        let key = Key::new(Phrase::from(&homework.list_name), report_on_its_class(homework));
        tabs.push(ClassTab { key, is_shown: homework.class == *shown });
    }
    Ok(tabs)
}

fn report_on_its_class(homework: &Homework) -> Action {
    Action::Class(homework.class.clone(), ClassAction::Report)
}

/// The page of its class, or of the list whose own link it is.
fn home_of(homework: &Homework) -> Action {
    match homework.class_name {
        Some(_) => Action::Class(homework.class.clone(), ClassAction::Open),
        None => Action::List(homework.list.clone(), ListAction::Open),
    }
}
