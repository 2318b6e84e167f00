//! How good a reading is. A plain list of words scores about 2, and a table of words and clues 3.

use super::column::Column;
use super::grid::{Columns, Grid};
use super::shapes::Kind;
use crate::words::import::language::{Keyword, Script, are_translations, count_words};
use crate::words::import::measure::{commonest, ramp, ratio, share};
use crate::words::import::separators::{Line, SEPARATORS};
use crate::words::import::table::Style;

const WORDS: f64 = 2.0;
const CLUES: f64 = 0.3;
const HEADED_COLUMNS: f64 = 0.3;
const DROPPED_ROWS: f64 = 0.5;
const UNREAD_CELLS: f64 = 1.5;
const UNEVEN_ROWS: f64 = 0.2;
/// Cells that are plainly a word and its meaning raise a doubtful separator's trust as far as this.
const EARNED_TRUST: f64 = 0.6;
/// A column with less merit than this makes no clue.
const FAIR_CLUE: f64 = 0.25;

pub(super) fn of(grid: &Grid, columns: Columns, mut trust: f64) -> f64 {
    if grid.body.is_empty() && grid.titles.is_empty() && grid.header.is_some() {
        return WORDS + trust;
    }
    let words = &grid.columns[columns.word];
    let mut score = WORDS * (as_words(grid, words) - separators_left(grid, trust));
    if let Some(clue) = columns.clue {
        score += CLUES * as_clues(grid, &grid.columns[clue], words);
        let is_meaning = |other: &&Column| other.is_text() && (other.filled > 0.5 || other.place == clue);
        let others = grid.columns.iter().filter(|other| other.place != words.place).filter(is_meaning);
        let earned = others.map(|other| looks_like_entries(grid, words, other)).fold(0.0, f64::max);
        trust += (EARNED_TRUST - trust).max(0.0) * earned;
        let unread = match grid.kind {
            // Lines that do not look like one entry may each be a word.
            Kind::Stanzas => (1.0 - earned) * share(&grid.body, |row| row.filled().count() > 2),
            // A word and its clue have slipped out of their columns.
            _ => share(&grid.body, |row| {
                row.filled().count() == 2 && row.cell(clue.max(words.place)).is_empty()
            }),
        };
        score -= UNREAD_CELLS * unread;
    }
    let width = commonest(grid.body.iter().map(|row| row.cells().count()));
    // What many lines begin with, such as `Meaning:`, is no half of an entry.
    if grid.kind == Kind::Typed && grid.columns[0].variety < 0.4 && columns.word > 0 {
        trust = trust.min(0.0);
    }
    score += trust * share(&grid.body, |row| row.filled().count() > 1);
    if grid.header.is_some() && grid.columns.iter().filter(|column| column.heading.is_some()).count() > 2 {
        score += HEADED_COLUMNS;
    }
    let dropped = grid.titles.iter().filter(|title| title.style != Style::Heading).count();
    score -= DROPPED_ROWS * ratio(dropped, dropped + grid.body.len());
    score - UNEVEN_ROWS * share(&grid.body, |row| Some(row.cells().count()) != width)
}

/// The pairs of columns that agree with those that were chosen. The best comes first, and there is always one.
pub(super) fn pairs(grid: &Grid, word: Option<usize>, clue: Option<usize>) -> Vec<Columns> {
    let mut for_words = ranked(grid, clue, |column| as_words(grid, column));
    for_words.splice(..0, word);
    let with_clues = |word: usize| -> Vec<Columns> {
        let mut for_clues = ranked(grid, Some(word), |column| as_clues(grid, column, &grid.columns[word]));
        for_clues.splice(..0, clue);
        let pair = |at: &usize| Columns { word, clue: Some(*at).filter(|at| *at != word) };
        if for_clues.is_empty() { vec![pair(&word)] } else { for_clues.iter().take(2).map(pair).collect() }
    };
    let best = with_clues(for_words.first().copied().unwrap_or(0));
    // A swap has a key of its own.
    let others = for_words.iter().skip(1).filter(|word| Some(**word) != best[0].clue).take(2);
    best.iter().copied().chain(others.map(|word| with_clues(*word)[0])).collect()
}

/// The places of the columns that have any merit and are not taken, from the best down.
fn ranked(grid: &Grid, taken: Option<usize>, merit: impl Fn(&Column) -> f64) -> Vec<usize> {
    let mut merits: Vec<(usize, f64)> = grid.columns.iter().map(merit).enumerate().collect();
    merits.retain(|(place, merit)| *merit > 0.0 && Some(*place) != taken);
    merits.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    merits.into_iter().map(|(place, _)| place).collect()
}

/// About 1 for the first column of mostly distinct, playable text.
fn as_words(grid: &Grid, column: &Column) -> f64 {
    let before = grid.columns[..column.place].iter().filter(|other| fitness(grid, other) > 0.6);
    let headings: Vec<Option<Keyword>> = before.map(|other| other.heading).collect();
    let is_forestalled = headings.iter().any(|kind| matches!(kind, Some(Keyword::Word | Keyword::Language)));
    match headings.len() {
        _ if column.heading == Some(Keyword::Word) && !is_forestalled => 1.1 * fitness(grid, column),
        0 => fitness(grid, column),
        before => (0.62 - 0.02 * before as f64) * fitness(grid, column),
    }
}

fn fitness(grid: &Grid, column: &Column) -> f64 {
    let (before, after) = grid.columns.split_at(column.place);
    let is_better_known = |other: &Column| other.known() * (1.0 - other.labels) > column.known() + 0.2;
    let follows_another_script = before.iter().any(|other| other.script == Some(Script::Other));
    let texts: Vec<&Column> = grid.columns.iter().filter(|other| other.is_text()).collect();
    let for_its_heading = match column.heading {
        _ if texts.len() < 2 => 1.0,
        Some(Keyword::Label) if texts.len() == 2 && column.variety > 0.9 => 0.9,
        Some(Keyword::Label | Keyword::Romanised) => 0.2,
        Some(Keyword::Example) => 0.4,
        Some(Keyword::Meaning) if !follows_another_script => 0.55,
        Some(Keyword::Question) if column.mean_words > 2.5 => 0.4,
        // It seems to spell the sounds of a script such as Chinese.
        None if follows_another_script && after.iter().any(is_better_known) => 0.3,
        _ => 1.0,
    };
    let most = texts.iter().map(|other| other.variety * other.filled).fold(0.1, f64::max);
    let variety = column.variety / most;
    let is_varied = if texts.len() > 2 { ramp(variety, 0.3, 0.85) } else { ramp(variety, 0.1, 0.5) };
    let playable = 0.9 * ramp(column.playable, 0.1, 0.65) + 0.1 * column.playable;
    let is_no_label = 1.0 - 0.8 * ramp(column.labels, 0.4, 0.8);
    for_its_heading * playable * is_varied * ramp(column.filled, 0.0, 0.5) * is_no_label
}

/// Above 0 for a column that is better than no clues, and about 1 for one of meanings.
fn as_clues(grid: &Grid, column: &Column, words: &Column) -> f64 {
    let for_its_heading = match column.heading {
        Some(Keyword::Meaning) => 1.5,
        Some(Keyword::Language) => 1.2,
        Some(Keyword::Romanised) => 0.85,
        Some(Keyword::Example) => 0.6,
        Some(Keyword::Label) => 0.2,
        None if column.script == Some(Script::Latin) => 0.85 + 0.15 * ramp(column.known(), 0.05, 0.25),
        _ => 1.0,
    };
    let is_a_form = |other: &Column| other.mean_words < 3.0 && other.echo(words) > 0.55;
    let could_mean = |other: &&Column| other.is_text() && other.labels < 0.5 && !is_a_form(other);
    let between = grid.columns[..column.place].iter().skip(words.place + 1).filter(could_mean);
    let for_its_place = match column.script {
        _ if column.place > words.place => 0.86_f64.powi(between.count() as i32),
        // The list is about the words that could not be played.
        Some(Script::Other) => 1.6 * 0.9_f64.powi(column.place as i32),
        _ => 0.8,
    };
    let variety = if grid.body.len() > 2 { ramp(column.variety, 0.25, 0.7) } else { 1.0 };
    let is_meaning = column.text * (1.0 - ramp(column.labels, 0.3, 0.7)) * (1.0 - 0.6 * column.codes);
    let is_new = 1.0 - 0.5 * ramp(column.echo(words), 0.55, 0.85) + 0.15 * column.language_gap(words);
    let least = if grid.kind == Kind::Typed { FAIR_CLUE + 0.05 } else { 0.0 };
    let merit = f64::max(least, for_its_heading * for_its_place * variety * is_meaning * is_new);
    column.filled * (merit - FAIR_CLUE) * (0.2 + 0.8 * column.fits_a_clue)
}

/// How surely the cells are words and their translations or definitions, and not halves of phrases or unrelated words.
fn looks_like_entries(grid: &Grid, words: &Column, clues: &Column) -> f64 {
    let is_defined = |clue: &str, word: &str| match grid.kind {
        Kind::Stanzas => count_words(clue) > count_words(word),
        _ => count_words(clue) > count_words(word) + 2 && word.chars().count() > 4,
    };
    let defined = ramp(clues.share_beside(words, is_defined) - clues.noise() / 2.0, 0.45, 0.85);
    // Translations also tell the right pairs of lines from those that are one line off.
    let translated = ramp(clues.share_beside(words, are_translations), 0.05, 0.5);
    let is_varied = ramp(words.variety.min(clues.variety), 0.5, 0.8);
    is_varied * (0.85 * defined.max(translated).max(words.language_gap(clues)) + 0.15 * translated)
}

/// A better separator that is left in the first cells shows that the lines were cut in the wrong place.
fn separators_left(grid: &Grid, trust: f64) -> f64 {
    let first = grid.columns.iter().find(|column| column.is_text() && column.variety > 0.5);
    let cells: Vec<Line> = first.iter().flat_map(|first| &first.cells).map(|cell| Line::new(cell)).collect();
    let better = SEPARATORS.iter().filter(|separator| separator.trust > trust.max(-0.6) + 0.05);
    let left = |separator| share(&cells, |cell| cell.inner_cut(separator).is_some());
    better.map(|better| left(better) * f64::max(better.trust - EARNED_TRUST, 0.1)).fold(0.0, f64::max)
}
