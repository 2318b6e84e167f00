//! Lists that do not give each entry a line: a word over its clue, or many entries on one line.

use std::collections::HashSet;

use super::row::unmarked;
use super::separator::{self, Separator, split_once};
use super::text::{Line, sample};
use super::{Row, Source, Table, spaced};
use crate::words::import::Limits;
use crate::words::import::headings::Heading;
use crate::words::import::script::{Script, count_words, differ_in_language, has_letters};

/// High, since plain lists of words are common and no tap would unpair them.
const BY_CHANCE: f64 = 60.0;

pub(super) fn read(lines: &[Line], limits: Limits) -> Option<Table> {
    // One more than is admitted is enough to be refused.
    let most = limits.rows() + 1;
    let rows = run_together(lines, most).or_else(|| word_bank(lines, most)).or_else(|| alternating(lines));
    rows.map(|rows| Table::of_rows(rows, Source::Typed)).or_else(|| spaced::read(lines))
}

/// `cat,gato;dog,perro;owl,búho`, as Quizlet can export a set.
fn run_together(lines: &[Line], most: usize) -> Option<Vec<Row>> {
    let [(number, line)] = lines else { return None };
    let entries: Vec<Line> =
        line.split(';').filter(|entry| has_letters(entry)).map(|entry| (*number, entry)).take(most).collect();
    let (separator, count) = separator::shared(sample(&entries))?;
    let row = |(_, entry): &Line| Row::new(*number, separator::split(entry.trim(), Some(separator), 2), "");
    (count > 2 && count == sample(&entries).count()).then(|| entries.iter().map(row).collect())
}

/// `cat, dog, bird, fish`: many words a line, and no clues.
fn word_bank(lines: &[Line], most: usize) -> Option<Vec<Row>> {
    let titles = lines.iter().take_while(|(_, line)| !line.contains([',', ';'])).count();
    let (titles, body) = lines.split_at(titles);
    let is_wide = match body {
        [] => false,
        [(_, only)] => cells(only).count() >= 3 && !is_empty_template(only),
        [(_, first), full @ .., _] => {
            let is_spaced = first.contains(", ") || first.contains("; ");
            is_spaced && cells(first).count() >= 4 && full.iter().all(|(_, line)| cells(line).count() >= 3)
        }
    };
    // In `go, went, gone;gehen` the two signs do different jobs.
    let has_columns = body.len() > 1 && body.iter().all(|(_, line)| line.contains(',') && line.contains(';'));
    if !is_wide || has_columns || titles.len() > 2 {
        return None;
    }
    let words: Vec<Line> =
        body.iter().flat_map(|(number, line)| cells(line).map(|word| (*number, word))).take(most).collect();
    let title = |(number, line): &Line| Row::new(*number, vec![(*line).to_owned()], line).with(Row::NOTE);
    let word = |(number, word): &Line| Row::new(*number, vec![(*word).to_owned()], "");
    are_words(&words, body.len()).then(|| titles.iter().map(title).chain(words.iter().map(word)).collect())
}

/// `Word,Translation,Unit`, with no rows filled in.
fn is_empty_template(line: &str) -> bool {
    let headings: Option<Vec<Heading>> = cells(line).map(Heading::of).collect();
    headings.is_some_and(|found| found.contains(&Heading::Word) && found.contains(&Heading::Meaning))
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';']).map(str::trim).filter(|cell| !cell.is_empty())
}

/// Columns would differ in script, repeat themselves, or hold numbers or sentences.
fn are_words(cells: &[Line], lines: usize) -> bool {
    let cells: Vec<&str> = sample(cells).collect();
    let script = cells.first().and_then(|first| Script::of_text(first));
    let is_word = |cell: &&str| {
        has_letters(cell) && Script::of_text(cell) == script && split_once(unmarked(cell)).1.is_none()
    };
    let long = cells.iter().filter(|cell| count_words(cell) > 2).count();
    let distinct = cells.iter().collect::<HashSet<_>>().len();
    cells.iter().all(is_word) && 5 * long <= cells.len() && (lines == 1 || 10 * distinct > 9 * cells.len())
}

/// Each word on a line, and its clue on the next.
fn alternating(lines: &[Line]) -> Option<Vec<Row>> {
    let mut groupings = [by_gaps, by_script, by_turns].into_iter().filter_map(|group| group(lines));
    let entries = groupings.find(|entries| are_pairs(entries, lines))?;
    let row = |entry: &&[Line]| {
        let (number, first) = entry[0];
        Row::new(number, entry.iter().map(|(_, line)| unmarked(line.trim()).to_owned()).collect(), first)
    };
    Some(entries.iter().map(row).collect())
}

/// Blocks of two lines, or of more that are not all alike. Two such blocks under a title may as well be groups of words.
fn by_gaps<'a>(lines: &'a [Line<'a>]) -> Option<Vec<&'a [Line<'a>]>> {
    let blocks: Vec<&[Line]> = lines.chunk_by(|above, below| below.0 == above.0 + 1).collect();
    let is_entry = |block: &&&[Line]| {
        let first = Script::of_text(block[0].1);
        let is_mixed = || first.is_some() && block.iter().any(|(_, line)| Script::of_text(line) != first);
        block.len() == 2 || (3..=4).contains(&block.len()) && is_mixed()
    };
    let entries = blocks.iter().filter(is_entry).count();
    (entries == blocks.len() || entries > 2 && 4 * entries >= 3 * blocks.len()).then_some(blocks)
}

/// The last line is a clue, so lines in its script join the line above.
fn by_script<'a>(lines: &'a [Line<'a>]) -> Option<Vec<&'a [Line<'a>]>> {
    let clues = Script::of_text(lines.last()?.1)?;
    let is_clue = |line: &Line| Script::of_text(line.1) == Some(clues);
    Some(lines.chunk_by(|above, below| !is_clue(above) && is_clue(below)).collect())
}

/// Every second line is the longer or in another language, too often for it to be chance.
fn by_turns<'a>(lines: &'a [Line<'a>]) -> Option<Vec<&'a [Line<'a>]>> {
    let pairs: Vec<&[Line]> = lines.chunks(2).collect();
    let is_defined =
        |pair: &&&[Line]| matches!(pair, [term, clue] if count_words(term.1) < count_words(clue.1));
    let are_defined = pairs.len() > 4 && 10 * pairs.iter().filter(is_defined).count() >= 9 * pairs.len();
    (are_defined || are_translated(lines)).then_some(pairs)
}

fn are_translated(lines: &[Line]) -> bool {
    let pairs = || lines.as_chunks().0.iter().map(|[(_, word), (_, clue)]| (word.trim(), clue.trim()));
    let accented =
        |first: usize| lines.iter().skip(first).step_by(2).filter(|(_, line)| !line.is_ascii()).count();
    // The neighbours in a sorted list or a table of forms differ regularly too, but begin or end alike.
    let are_alike = |(word, clue): &(&str, &str)| {
        word.chars().next() == clue.chars().next() || word.chars().next_back() == clue.chars().next_back()
    };
    matches!((accented(0), accented(1)), (0, 8..) | (8.., 0))
        || 3 * pairs().filter(are_alike).count() < 2 * pairs().count()
            && differ_in_language(pairs(), BY_CHANCE)
}

/// Nearly all lines are paired, and neither line of a pair is a whole entry.
fn are_pairs(entries: &[&[Line]], lines: &[Line]) -> bool {
    let pairs = || entries.iter().filter(|entry| entry.len() > 1);
    if pairs().count() < 2 || 4 * pairs().map(|entry| entry.len()).sum::<usize>() < 3 * lines.len() {
        return false;
    }
    let separator = |place: usize| {
        let lines: Vec<Line> = pairs().map(|entry| entry[place]).collect();
        let shared =
            separator::shared(sample(&lines)).filter(|(_, count)| 2 * count >= sample(&lines).count());
        shared.map(|(separator, _)| separator)
    };
    separator(0).is_none() && separator(1) != Some(Separator::Dash)
}
