//! Lists whose only separator is what phrases hold too: `cat gato`, `cat.gato`, `cat/gato`.

use std::collections::HashSet;

use super::row::{is_comment, unmarked};
use super::separator::{self, Separator};
use super::text::{Line, sample};
use super::{Row, Source, Table};
use crate::words::import::entries::is_article;
use crate::words::import::script::{Script, count_words, differ_in_language, has_letters, has_tones};

const SIGNS: [char; 4] = ['.', '/', '*', ' '];
/// Fewer lines show no habit.
const FEWEST_LINES: usize = 5;
/// Low, since few lists of phrases have such a habit, and one tap undoes the split.
const BY_CHANCE: f64 = 42.0;

type Pair<'a> = (&'a str, &'a str);

pub(super) fn read(lines: &[Line]) -> Option<Table> {
    let seen: Vec<&str> = sample(lines).collect();
    let shared = separator::shared(seen.iter().copied()).filter(|(_, count)| 2 * count >= seen.len());
    match shared {
        None => at_a_sign(lines, &seen),
        Some((Separator::NewScript, _)) => around_pinyin(lines, &seen),
        Some(_) => None,
    }
}

/// `猫 māo cat` has three columns, though its script changes once.
fn around_pinyin(lines: &[Line], seen: &[&str]) -> Option<Table> {
    let rows = || seen.iter().filter_map(|line| pinyin_cells(line));
    let row = |(number, line): &Line| {
        Row::new(*number, pinyin_cells(line).unwrap_or_else(|| vec![(*line).to_owned()]), line)
    };
    let has_pinyin = 2 * rows().filter(|cells| has_tones(&cells[1])).count() > seen.len();
    has_pinyin.then(|| Table::of_rows(lines.iter().map(row).collect(), Source::Columns))
}

fn pinyin_cells(line: &str) -> Option<Vec<String>> {
    let words: Vec<&str> = unmarked(line).split_whitespace().collect();
    let [first, _, between @ .., _] = &words[..] else { return None };
    let end = 2 + between.iter().take_while(|word| !word.is_ascii()).count();
    let cells = vec![words[0].to_owned(), words[1..end].join(" "), words[end..].join(" ")];
    (Script::of_text(first) == Some(Script::Other)).then_some(cells)
}

fn at_a_sign(lines: &[Line], seen: &[&str]) -> Option<Table> {
    let pairs = |sign: char| seen.iter().filter_map(|line| split(line, sign)).collect::<Vec<_>>();
    let sign = SIGNS.into_iter().find(|sign| is_a_habit(&pairs(*sign), seen.len()))?;
    let source = match sign {
        ' ' if are_entries(&pairs(sign)) => Source::Spaced,
        ' ' => Source::Phrases,
        _ => Source::Typed,
    };
    let row = |(number, line): &Line| {
        let cells = split(line, sign).map_or(vec![unmarked(line)], |(word, clue)| vec![word, clue]);
        Row::new(*number, cells.into_iter().map(String::from).collect(), line)
    };
    Some(Table::of_rows(lines.iter().map(row).collect(), source))
}

/// An article stays with its noun. `Unit 3` and `Farm animals:` stay whole, to be seen as titles.
fn split(line: &str, sign: char) -> Option<Pair<'_>> {
    let text = unmarked(line).trim();
    let end = text.match_indices(sign).take(2).map(|(at, _)| at).find(|at| !is_article(&text[..*at]))?;
    let (word, clue) = (&text[..end], text[end + 1..].trim_start());
    let is_title = is_comment(line) || clue.ends_with(':') || clue.starts_with(|c: char| c.is_ascii_digit());
    (has_letters(word) && has_letters(clue) && !is_title).then_some((word, clue))
}

/// Nearly every line splits, and neither side repeats itself as in `give up` or `perezoso/a`.
fn is_a_habit(pairs: &[Pair], lines: usize) -> bool {
    let (words, clues): (HashSet<&str>, HashSet<&str>) = pairs.iter().copied().unzip();
    let are_varied = 5 * words.len().min(clues.len()) >= 4 * pairs.len();
    pairs.len() >= FEWEST_LINES && 6 * pairs.len() >= 5 * lines && are_varied
}

/// The lines end in another language than they begin in, or give a long word a longer definition.
fn are_entries(pairs: &[Pair]) -> bool {
    let is_defined = |(word, clue): &&Pair| word.chars().count() > 4 && count_words(clue) > 3;
    let ends = pairs.iter().filter_map(|(word, clue)| word.rsplit(' ').next().zip(clue.rsplit(' ').next()));
    3 * pairs.iter().filter(is_defined).count() > 2 * pairs.len() || differ_in_language(ends, BY_CHANCE)
}
