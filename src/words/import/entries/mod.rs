//! The third stage: two cells become a playable word with its other forms and its clue.

mod alphabet;
mod case;
mod clue;
mod endings;
mod forms;
mod gather;
mod mend;
mod notes;

use std::borrow::Cow;

use super::script::Script;
use super::table::{plain, split_once, tidy, unmarked};
use super::{Item, Layout, MAX_CLUE, Notice, Reason, Skipped, WordList, export};
use crate::engine::{Alphabet, Word};
pub(crate) use alphabet::alphabets_for;
pub(super) use alphabet::count_playable;
use case::Case;
use gather::Gathered;
pub(crate) use gather::merge;
pub(super) use notes::{is_article, is_grammar};

const MAX_FORMS: usize = 4;

/// What the second stage hands over.
pub(super) struct Plan<'a> {
    pub(super) entries: Vec<Cells<'a>>,
    pub(super) skipped: Vec<Skipped>,
    pub(super) notices: Vec<Notice>,
    pub(super) layout: Layout,
    /// That of the language which heads the words' column.
    pub(super) alphabet: Option<Alphabet>,
    pub(super) is_export: bool,
}

pub(super) struct Cells<'a> {
    pub(super) line: usize,
    pub(super) word: Cow<'a, str>,
    pub(super) clue: &'a str,
    /// Only an export has them in a cell of their own.
    pub(super) forms: &'a str,
}

/// An entry before its alphabet is known.
struct Draft {
    word: String,
    forms: Vec<String>,
    clue: String,
}

pub(super) fn list(plan: Plan, chosen: Option<Alphabet>, usual: Alphabet) -> WordList {
    let Plan { entries, mut skipped, notices, layout, alphabet: named, is_export } = plan;
    let drafts = if is_export { entries.iter().map(Draft::as_written).collect() } else { drafts(&entries) };
    let words = || drafts.iter().map(|draft| draft.word.as_str());
    let alphabet = chosen.unwrap_or_else(|| alphabet::likeliest(words(), named.unwrap_or(usual)));
    let case = if is_export { Case::Meant } else { Case::of(words(), alphabet) };
    let (mut gathered, mut lines) = (Gathered::new(is_export), Vec::new());
    for (cells, draft) in entries.iter().zip(drafts) {
        let reason = match draft.item(alphabet, case).and_then(|item| gathered.add(item)) {
            Ok(None) => {
                lines.push(cells.line);
                continue;
            }
            Ok(Some(place)) => Reason::SameAsLine(lines[place]),
            Err(reason) => reason,
        };
        skipped.push(Skipped::new(cells.line, &cells.word, reason));
    }
    skipped.sort_by_key(|skipped| skipped.line);
    WordList { alphabet, items: gathered.into_items(), skipped, notices, layout }
}

/// One typed `word - clue` for a list that has its alphabet. Its capitals are kept.
pub(crate) fn entry(typed: &str, alphabet: Alphabet) -> Result<Item, Reason> {
    let (word, clue) = word_and_clue(typed);
    let script = Script::of_text(alphabet.letters());
    Draft::new(&plain(&word), &plain(&clue), script).item(alphabet, Case::Meant)
}

/// One typed line, such as the argument of `/challenge`, with nothing guessed. The clue may be empty.
pub(crate) fn word_and_clue(typed: &str) -> (String, String) {
    let typed = typed.trim();
    let (word, clue) = match typed.split_once('\n') {
        Some((first, rest)) => {
            let (word, start) = split_once(first);
            (word, format!("{} {rest}", start.unwrap_or_default()))
        }
        None => {
            let (word, clue) = split_once(typed);
            (word, clue.unwrap_or_default())
        }
    };
    (tidy(&word), tidy(&clue))
}

/// What would be played of a cell.
pub(super) fn first_form(cell: &str) -> String {
    Draft::new(without_number(cell).unwrap_or(cell), "", Script::of_text(cell)).word
}

/// `1 otter` is numbered only if the other lines are too; `3 little pigs` keeps its digit and is reported.
fn drafts(entries: &[Cells]) -> Vec<Draft> {
    let numbered = entries.iter().filter_map(|cells| without_number(&cells.word)).count();
    let is_numbered = numbered > 1 && 2 * numbered > entries.len();
    let script = Script::commonest(entries.iter().filter_map(|cells| Script::of_text(&cells.word)));
    let draft = |cells: &Cells| {
        let word = without_number(&cells.word).filter(|_| is_numbered).unwrap_or(&cells.word);
        Draft::new(word, cells.clue, script)
    };
    entries.iter().map(draft).collect()
}

fn without_number(cell: &str) -> Option<&str> {
    let (number, rest) = cell.split_once(' ')?;
    number.parse::<u16>().ok().map(|_| rest)
}

impl Draft {
    fn new(word: &str, clue: &str, script: Option<Script>) -> Self {
        let written = unmarked(word.lines().next().unwrap_or_default());
        let mut forms = forms::of(written).into_iter().map(|form| mend::word(&form, script));
        let word = forms.next().unwrap_or_default();
        let clue = if clue.is_empty() { notes::gloss(written) } else { clue };
        Self { clue: clue::for_word(clue, &word), word, forms: forms.collect() }
    }

    fn as_written(cells: &Cells) -> Self {
        Self {
            word: cells.word.to_string(),
            forms: export::forms(cells.forms).collect(),
            clue: cells.clue.into(),
        }
    }

    fn item(self, alphabet: Alphabet, case: Case) -> Result<Item, Reason> {
        let playable = |form: &str| Word::new(&case.apply(form, alphabet), alphabet);
        let word = playable(&self.word).map_err(Reason::Unplayable)?.as_str().to_owned();
        if self.clue.chars().count() > MAX_CLUE {
            return Err(Reason::ClueTooLong);
        }
        let mut item = Item {
            word,
            clue: Some(self.clue).filter(|clue| !clue.is_empty()),
            forms: Vec::new(),
            written: None,
        };
        let forms = self.forms.iter().filter_map(|form| playable(form).ok());
        gather::add_forms(&mut item, forms.map(|form| form.as_str().to_owned()));
        Ok(item)
    }
}
