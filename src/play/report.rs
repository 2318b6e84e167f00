//! `/report`: each pupil's progress, the most-missed words, and the same as a CSV.

use super::turn::Done;
use super::{Attachment, ClassList, Phrase, Reply, Time, Turn, phrase};

const MOST_MISSED: usize = 5;
/// Past this many lines the rest is only in the CSV, so a report cannot fill the chat's queue.
const MAX_LINES: usize = 400;

pub(crate) struct Progress {
    pub(crate) name: String,
    /// Distinct words.
    pub(crate) solved: i64,
    pub(crate) played: i64,
    pub(crate) losses: i64,
    pub(crate) misses: i64,
    pub(crate) last_seen: Time,
}

pub(crate) struct MissedWord {
    pub(crate) word: String,
    pub(crate) losses: i64,
    pub(crate) misses: i64,
}

pub(crate) trait Reports {
    /// By name.
    fn progress(&mut self, list: &str) -> anyhow::Result<Vec<Progress>>;
    fn most_missed(&mut self, list: &str, count: usize) -> anyhow::Result<Vec<MissedWord>>;
}

pub(super) fn send(turn: &mut Turn, name: &str) -> Done {
    let (mut lines, mut rows) = (Vec::new(), Vec::new());
    for list in chosen(turn, name)? {
        let pupils = turn.records.progress(&list.id)?;
        lines.extend(lines.first().map(|_| Phrase::BLANK));
        lines.extend(section(&list, &pupils, &turn.records.most_missed(&list.id, MOST_MISSED)?));
        rows.extend(pupils.iter().map(|pupil| row(turn, &list, pupil)));
    }
    if lines.len() > MAX_LINES {
        lines.splice(MAX_LINES.., [phrase!("report-cut")]);
    }
    turn.say(lines);
    if !rows.is_empty() {
        let columns = ["list", "pupil", "words", "played", "solved", "lost", "misses", "seen"];
        rows.insert(0, columns.map(|column| phrase!("report-column", name = column)).into());
        turn.reply(Reply::File(Attachment::Csv { name: "report.csv", rows }));
    }
    Ok(())
}

fn chosen(turn: &mut Turn, name: &str) -> Done<Vec<ClassList>> {
    let lists = turn.records.lists_of(turn.sender().id)?;
    if lists.is_empty() {
        return Err(phrase!("no-lists").into());
    }
    let names: Vec<&str> = lists.iter().map(|list| list.name.as_str()).collect();
    let unknown = phrase!("one-of", values = names.join(", "));
    let chosen: Vec<ClassList> =
        lists.into_iter().filter(|list| name.is_empty() || list.is_named(name)).collect();
    if chosen.is_empty() { Err(unknown.into()) } else { Ok(chosen) }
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

fn row(turn: &Turn, list: &ClassList, pupil: &Progress) -> Vec<Phrase> {
    let names = [&list.name, &pupil.name].map(Phrase::literal);
    let figures =
        [list.size as i64, pupil.played, pupil.solved, pupil.losses, pupil.misses].map(Phrase::literal);
    let seen = Phrase::literal(turn.chat.settings.calendar.day_in_zone(pupil.last_seen));
    names.into_iter().chain(figures).chain([seen]).collect()
}
