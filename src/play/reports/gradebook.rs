//! A report's two files: a CSV with a row for each pupil, and a workbook of pupils by words.

use std::collections::HashMap;

use crate::play::classes::homework;
use crate::play::profile::Calendar;
use crate::play::protocol::{Cell, Mark, PersonId, Phrase, Sheet, Time, phrase};
use crate::play::records::{Answer, Assignment, Progress, Reports};

/// The marks in one workbook. Past this, a sheet has its totals and only the first words.
const MOST_MARKS: usize = 200_000;
const MOST_SHEETS: usize = 200;

/// One piece of homework in a report.
pub(super) struct Section<'a> {
    pub(super) assignment: &'a Assignment,
    pub(super) pupils: Vec<Progress>,
    pub(super) calendar: &'a Calendar,
}

impl Section<'_> {
    pub(super) fn is_late(&self, pupil: &Progress) -> bool {
        self.assignment.work.deadline.is_some_and(|(_, due)| pupil.done_at > due)
    }

    fn status(&self, pupil: &Progress) -> Phrase {
        let name = match pupil.played {
            0 => "new",
            _ if pupil.done < self.assignment.size => "begun",
            _ if self.is_late(pupil) => "late",
            _ => "done",
        };
        phrase!("work-status", name = name)
    }

    fn date(&self, at: Option<Time>) -> Phrase {
        at.map_or(Phrase::Blank, |at| self.calendar.day_in_zone(at).into())
    }
}

fn headings(columns: &str) -> impl Iterator<Item = Phrase> {
    columns.split(' ').map(|column| phrase!("report-column", name = column))
}

/// Teachers' own formulas rely on the first eight columns, so add new ones at the end.
pub(super) fn csv(sections: &[Section]) -> Vec<Vec<Phrase>> {
    let columns = "list pupil words played solved lost misses seen first class kind due status joined";
    let row = |section: &Section, pupil: &Progress| {
        let Assignment { work, class_name, list_name, size, .. } = section.assignment;
        let figures = [*size as i64, pupil.played as i64, pupil.solved as i64, pupil.losses, pupil.misses];
        let rest = [
            section.date(Some(pupil.last_seen)),
            pupil.first_time.into(),
            class_name.as_ref().map_or(Phrase::Blank, Phrase::from),
            homework::kind(work.kind),
            work.deadline.map_or(Phrase::Blank, |(day, _)| day.into()),
            section.status(pupil),
            section.date(pupil.joined),
        ];
        [list_name, &pupil.name]
            .map(Phrase::from)
            .into_iter()
            .chain(figures.map(Phrase::from))
            .chain(rest)
            .collect()
    };
    let rows = sections.iter().flat_map(|section| section.pupils.iter().map(|pupil| row(section, pupil)));
    [headings(columns).collect()].into_iter().chain(rows).collect()
}

pub(super) fn sheets(records: &mut dyn Reports, sections: &[Section]) -> anyhow::Result<Vec<Sheet>> {
    let mut room = MOST_MARKS;
    let next = |section: &Section| {
        let words = section.assignment.size.min(room / section.pupils.len().max(1));
        room -= words * section.pupils.len();
        sheet(records, section, words)
    };
    sections.iter().take(MOST_SHEETS).map(next).collect()
}

fn sheet(records: &mut dyn Reports, section: &Section, shown: usize) -> anyhow::Result<Sheet> {
    let Assignment { work, list_name, class_name, size, .. } = section.assignment;
    let (words, marks) = (records.entries(&work.list, 0..shown)?, records.marks(&work.id, shown)?);
    let marks: HashMap<(PersonId, &str), &Answer> =
        marks.iter().map(|(pupil, answer)| ((*pupil, answer.word.as_str()), answer)).collect();
    let answer = |pupil: &Progress, word: &str| marks.get(&(pupil.pupil, word)).copied();
    let row = |pupil: &Progress| {
        let [name, right, status, joined] = [
            (&pupil.name).into(),
            pupil.first_time.into(),
            section.status(pupil),
            section.date(pupil.joined),
        ]
        .map(Cell::Plain);
        let mark = |found: &Answer| Cell::Mark(found.mark, found.typed.clone());
        let cells =
            words.iter().map(|item| answer(pupil, &item.word).map_or(Cell::Plain(Phrase::Blank), mark));
        [name, right, Cell::Share(pupil.first_time as f64 / *size as f64), status, joined]
            .into_iter()
            .chain(cells)
            .collect()
    };
    let share_right = |word: &str| {
        let tries: Vec<Mark> =
            section.pupils.iter().filter_map(|pupil| Some(answer(pupil, word)?.mark)).collect();
        let right = tries.iter().filter(|mark| **mark == Mark::Right).count();
        if tries.is_empty() {
            Cell::Plain(Phrase::Blank)
        } else {
            Cell::Share(right as f64 / tries.len() as f64)
        }
    };
    let totals = headings("first")
        .chain([const { Phrase::Blank }; 4])
        .map(Cell::Plain)
        .chain(words.iter().map(|item| share_right(&item.word)));
    let title = [
        phrase!("list-summary", list = homework::title(section.assignment), count = *size),
        homework::terms(work),
    ];
    Ok(Sheet {
        name: format!("{list_name} {}", class_name.as_deref().unwrap_or_default()),
        title: title
            .into_iter()
            .chain((shown < *size).then(|| phrase!("gradebook-cut", count = shown)))
            .collect(),
        headings: headings("pupil first share status joined")
            .chain(words.iter().map(|item| (&item.word).into()))
            .collect(),
        rows: section.pupils.iter().map(row).chain([totals.collect()]).collect(),
    })
}
