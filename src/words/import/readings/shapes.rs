//! The ways in which a block's lines may make rows of cells.

use std::rc::Rc;

use super::stanzas;
use crate::words::import::language::{Keyword, count_words, is_all_heading, is_capitalised, is_sentence};
use crate::words::import::limits::{MAX_CLUE, MAX_COLUMNS};
use crate::words::import::markup::{label, plain, unmarked};
use crate::words::import::measure::{commonest, share, spread};
use crate::words::import::separators::{Line, SEPARATORS, Separator, Usage, records, split_line};
use crate::words::import::table::{Row, Style, is_filled};

/// A shape loses this much trust if no line shows its separator.
const UNSEEN_SEPARATOR: f64 = 0.4;
/// A page or an editor breaks no shorter clue.
const FULL_LINE: usize = 40;

type Cut = dyn Fn(&[Row]) -> Vec<Row>;

#[derive(Clone)]
pub(super) struct Shape {
    pub(super) cut: Rc<Cut>,
    /// This is how surely the cut parts a word from its clue, on the scale of a separator's trust.
    pub(super) trust: f64,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Columns,
    /// A person wrote the second cell as the first one's clue, whatever it holds.
    Typed,
    Stanzas,
}

impl Shape {
    pub(super) fn new(kind: Kind, trust: f64, cut: impl Fn(&[Row]) -> Vec<Row> + 'static) -> Self {
        Self { cut: Rc::new(cut), trust, kind }
    }
}

pub(super) fn propose(lines: &[Row]) -> Vec<Shape> {
    let mut shapes = vec![Shape::new(Kind::Typed, 0.55, |lines| typed(lines, split_line))];
    let entries: Vec<&Row> = lines.iter().filter(|line| line.style != Style::Heading).collect();
    let unnumbered: Vec<Line> = spread(&entries).map(|line| Line::new(unmarked(&line.text))).collect();
    let whole: Vec<Line> = spread(&entries).map(|line| Line::new(&line.text)).collect();
    for separator in SEPARATORS.iter() {
        let sample = if let Usage::Delimiter(_) = separator.usage { &whole } else { &unnumbered };
        let habit = share(sample, |line| line.cuts(separator).next().is_some());
        let trust = separator.trust - UNSEEN_SEPARATOR * (1.0 - habit);
        let is_common = habit >= if separator.trust > 0.5 { 0.4 } else { 0.6 };
        if let Usage::Delimiter(delimiter) = separator.usage {
            // Quoted cells may run over so many lines that few have the delimiter.
            let quoted = share(lines, |line| line.text.contains(&format!("{delimiter}\"")));
            if is_common || separator.trust > 0.5 && quoted > 0.05 || lines.len() < 4 && habit > 0.0 {
                shapes.push(Shape::new(Kind::Columns, trust, move |lines| delimited(lines, delimiter)));
            }
        } else if is_common {
            let width = width(sample, separator);
            let kind = if width == 2 { Kind::Typed } else { Kind::Columns };
            let cut = move |lines: &[Row]| typed(lines, |line| Line::new(line).split(separator, width));
            shapes.push(Shape::new(kind, trust, cut));
        }
    }
    for (trust, grouping) in stanzas::propose(lines) {
        shapes.push(Shape::new(Kind::Stanzas, trust, move |lines| stanzas::rows(lines, grouping)));
    }
    shapes
}

/// There are more than two cells only if the lines agree on it. Otherwise a later separator is part of the clue.
fn width(lines: &[Line], separator: &Separator) -> usize {
    let count = |line: &Line| line.cuts(separator).take(MAX_COLUMNS).count();
    let counts: Vec<usize> = lines.iter().map(count).filter(|count| *count > 0).collect();
    let usual = commonest(counts.iter().copied()).unwrap_or(1);
    if counts.len() > 2 && share(&counts, |count| *count == usual) > 0.7 { usual + 1 } else { 2 }
}

pub(super) fn typed<'a>(lines: &'a [Row], split: impl Fn(&'a str) -> Vec<&'a str>) -> Vec<Row> {
    // Where the entries have colons too, only their numbers or bullets set them off from notes.
    let are_listed = lines.iter().any(|line| line.style == Style::Listed);
    let has_notes = are_listed || share(lines, |line| line.text.contains(':')) <= 0.5;
    // A label such as `Spanish:` may stand before a second line of each entry.
    let labels: Vec<&str> = lines.iter().map(|line| label(&line.text)).collect();
    let usual =
        commonest(labels.iter().copied()).filter(|usual| is_capitalised(usual) && is_all_heading(usual));
    let usual = usual.filter(|usual| labels.len() > 3 && share(&labels, |label| label == usual) > 0.3);
    let mut rows: Vec<Row> = Vec::new();
    let mut indent_above = 0;
    for line in lines.iter().filter(|line| is_filled(&line.text)) {
        let text = unmarked(&line.text);
        let is_apart =
            line.style == Style::Heading || has_notes && is_note(line) || usual == Some(label(&line.text));
        let cells = if is_apart { vec![text] } else { split(text) };
        let style = if is_apart { Style::Heading } else { line.style };
        let row = Row::of_cells(line.line, style, cells.into_iter().map(plain));
        let indent = line.text.len() - line.text.trim_start_matches([' ', '\t', '>']).len();
        if let Some(above) = rows.last_mut().filter(|above| carries_on(above, &row, indent > indent_above)) {
            above.text = format!("{} {}", above.text, row.text).into();
        } else if !row.text.is_empty() {
            rows.push(row);
            indent_above = indent;
        }
    }
    rows
}

/// Whether the line is like `Topic: Animals` or `Example: The cat sat.`
fn is_note(line: &Row) -> bool {
    let label = label(&line.text);
    let is_known = Keyword::Title.has(label) || Keyword::Example.has(label);
    line.style != Style::Listed && is_capitalised(label) && is_known
}

/// A word with no clue looks much like the rest of the clue above, so the layout or the punctuation has to show that.
fn carries_on(above: &Row, row: &Row, is_further_in: bool) -> bool {
    let clue = above.cell(1);
    let is_near = row.line <= above.line + 1 + clue.len() / FULL_LINE && clue.len() < 2 * MAX_CLUE;
    let could = above.cells().count() == 2 && row.cells().count() == 1 && !is_capitalised(&row.text);
    let goes_on = clue.ends_with(',') || is_sentence(&row.text) || count_words(&row.text) > 2;
    let is_broken = clue.len() >= FULL_LINE && !is_sentence(clue) && goes_on && row.style == Style::Plain;
    could && is_near && (is_broken || is_further_in && row.style == Style::Indented)
}

/// This reads CSV and TSV, as programs write them and as people imitate them.
fn delimited(lines: &[Row], delimiter: char) -> Vec<Row> {
    let texts: Vec<&str> = lines.iter().map(|line| &*line.text).collect();
    // People put a space before a quoted cell, which would make its quotes part of the text.
    let text = texts.join("\n").replace(&format!("\"{delimiter} \""), &format!("\"{delimiter}\""));
    let mut found: Vec<(&Row, Vec<String>)> = Vec::new();
    for (first, cells) in records(&text, delimiter) {
        let source = lines[first..].iter().take(cells.as_slice().matches('\n').count() + 1);
        // A stray quote would swallow the lines after it.
        if source.clone().flat_map(|line| line.text.matches('"')).count() % 2 == 0 {
            found.push((&lines[first], cells.iter().map(String::from).collect()));
        } else {
            found.extend(source.map(|line| (line, line.text.split(delimiter).map(String::from).collect())));
        }
    }
    let widths = found.iter().map(|(_, cells)| cells.len()).filter(|width| *width > 1);
    let width = widths.clone().next().min(commonest(widths)).unwrap_or(2);
    let rows = found.into_iter().map(|(line, cells)| record(line, cells, delimiter, width));
    rows.filter(|row| is_filled(&row.text)).collect()
}

fn record(line: &Row, mut cells: Vec<String>, delimiter: char, width: usize) -> Row {
    // A row that is wider than the table has a cell that should have been quoted, and a space shows which.
    let is_spaced = |cell: &String| delimiter != '\t' && cell.starts_with(' ');
    while (width + 1..MAX_COLUMNS).contains(&cells.len()) && (width == 2 || !is_spaced(&cells[1])) {
        let Some(at) = (2..cells.len()).rfind(|at| is_spaced(&cells[*at])) else { break };
        let rest = cells.remove(at);
        cells[at - 1] += &format!("{delimiter}{rest}");
    }
    // A line that was typed with a dash may stand among delimited ones.
    if cells.len() == 1 && line.style != Style::Heading {
        cells = split_line(unmarked(&cells[0])).into_iter().map(String::from).collect();
    }
    let row = Row::of_cells(line.line, line.style, cells.iter().map(|cell| plain(cell)));
    // A header may begin with `#`, and an indent may be an empty column.
    let is_set_off = row.filled().count() == 1 || row.style == Style::Listed || row.cell(0).starts_with("# ");
    if is_set_off { row } else { Row { style: Style::Plain, ..row } }
}
