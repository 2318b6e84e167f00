//! Lists that give an entry several lines: the word, and then its clue.

use crate::words::import::language::{Script, is_all_heading};
use crate::words::import::markup::{label, plain, unmarked};
use crate::words::import::measure::share;
use crate::words::import::table::{Row, Style, is_filled};

/// What shows that lines belong together.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grouping {
    Gaps,
    /// The word's line has this style, and the lines of its clue have another.
    Styled(Style),
    /// The clues are in this script, and the words are not.
    Script(Option<Script>),
    /// The lines begin like `Word:` and `Meaning:`.
    Labels,
    /// Nothing shows it. Each entry has this many lines, and any that are left over at the top are titles.
    Counted(usize),
    /// The words are numbered, and then the clues are numbered again.
    Halves,
}

/// The groupings that fit, each with its trust.
pub(super) fn propose(lines: &[Row]) -> Vec<(f64, Grouping)> {
    let is_indented = share(lines, |line| line.style == Style::Indented) > 0.3;
    let styled = if is_indented { 0.4 } else { -0.15 };
    let mut groupings = vec![(-0.5, Grouping::Halves), (-0.3, Grouping::Styled(Style::Heading))];
    groupings.extend([(styled, Grouping::Styled(Style::Plain)), (styled, Grouping::Styled(Style::Listed))]);
    if share(lines, |line| line.text.contains([',', ';', '\t'])) < 0.7 {
        groupings.extend([(-0.7, Grouping::Counted(2)), (-0.9, Grouping::Counted(3))]);
        let last_script = lines.last().and_then(|line| Script::of_text(&line.text));
        groupings.extend([(-0.15, Grouping::Gaps), (-0.15, Grouping::Script(last_script))]);
    }
    if share(lines, |line| is_label(label(&line.text))) > 0.7 {
        groupings.push((0.9, Grouping::Labels));
    }
    groupings.retain(|(_, grouping)| {
        let stanzas = stanzas(lines, *grouping);
        let is_entry = |stanza: &Vec<&Row>| (2..=8).contains(&stanza.len());
        stanzas.iter().filter(|stanza| is_entry(stanza)).count() > 1 && share(&stanzas, is_entry) >= 0.7
    });
    groupings
}

pub(super) fn rows(lines: &[Row], grouping: Grouping) -> Vec<Row> {
    let style = |stanza: &[&Row]| if stanza.len() == 1 { stanza[0].style } else { Style::Plain };
    let row = |all: Vec<&Row>| Row::of_cells(all[0].line, style(&all), all.iter().map(unlabelled));
    stanzas(lines, grouping).into_iter().map(row).collect()
}

fn stanzas(lines: &[Row], grouping: Grouping) -> Vec<Vec<&Row>> {
    let lines: Vec<&Row> = lines.iter().filter(|line| is_filled(&line.text)).collect();
    let mut stanzas: Vec<Vec<&Row>> = Vec::new();
    if grouping == Grouping::Halves {
        let (numbered, others): (Vec<_>, Vec<_>) = lines.iter().partition(|line| line.style == Style::Listed);
        let (words, clues): (&[&Row], _) = numbered.split_at(numbered.len() / 2);
        if words.iter().map(|word| word.text.get(..2)).eq(clues.iter().map(|clue| clue.text.get(..2))) {
            stanzas.extend(others.into_iter().map(|line| vec![line]));
            stanzas.extend(words.iter().zip(clues).map(|(word, clue)| vec![*word, *clue]));
        }
        return stanzas;
    }
    let script = |line: &Row| Script::of_text(&line.text);
    for (at, line) in lines.iter().enumerate() {
        let belongs = |first: &Row| match grouping {
            _ if line.style == Style::Heading => false,
            Grouping::Styled(style) => first.style == style && line.style != style,
            _ if first.style == Style::Heading => false,
            Grouping::Labels => is_label(label(&first.text)) && label(&line.text) != label(&first.text),
            Grouping::Script(clues) => script(first) != clues && script(line) == clues,
            Grouping::Counted(height) => {
                at > lines.len() % height && !(lines.len() - at).is_multiple_of(height)
            }
            Grouping::Gaps | Grouping::Halves => line.line <= lines[at - 1].line + 1,
        };
        match stanzas.last_mut() {
            Some(stanza) if belongs(stanza[0]) => stanza.push(line),
            _ => stanzas.push(vec![line]),
        }
    }
    stanzas
}

fn is_label(text: &str) -> bool {
    is_all_heading(text) || ["Q", "A"].contains(&text)
}

/// `Meaning: to lessen` is `to lessen`.
fn unlabelled(line: &&Row) -> String {
    let text = plain(unmarked(&line.text));
    match text.split_once(':') {
        Some((label, rest)) if is_label(label) => rest.trim().to_owned(),
        _ => text,
    }
}
