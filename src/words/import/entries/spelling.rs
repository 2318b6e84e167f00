//! How a list writes its words, and so what is played of each cell.

use super::letters::{Case, likeliest_alphabet};
use super::{clue, forms, gather, mend};
use crate::engine::{Alphabet, Word};
use crate::words::import::language::{Script, count_words, known_shares};
use crate::words::import::limits::MAX_CLUE;
use crate::words::import::list::{Item, Reason};
use crate::words::import::markup::{tidy, unmarked};
use crate::words::import::measure::{commonest, share, spread};
use crate::words::import::table::Row;

const ROUND: [char; 2] = ['(', ')'];
const SQUARE: [char; 2] = ['[', ']'];

pub(super) struct Spelling {
    pub(super) alphabet: Alphabet,
    script: Option<Script>,
    case: Case,
    /// The cells are like `1 otter`. Where the others are not, `3 little pigs` keeps its digit and is reported.
    is_numbered: bool,
    /// The cells are like `swim swam swum`.
    has_spaced_forms: bool,
    /// Square brackets hold pronunciations, unless the packs know the words in them.
    gloss_brackets: [char; 2],
}

impl Spelling {
    pub(super) fn plain(alphabet: Alphabet, script: Option<Script>) -> Self {
        Self {
            alphabet,
            script,
            case: Case::Meant,
            is_numbered: false,
            has_spaced_forms: false,
            gloss_brackets: ROUND,
        }
    }

    pub(super) fn of_list(cells: &[&str], chosen: Option<Alphabet>, usual: Alphabet) -> Self {
        let initial = |word: &str| word.chars().next();
        let alliterates = |cell: &&str| cell.split(' ').map(initial).eq([initial(cell); 3]);
        let script = commonest(cells.iter().filter_map(|cell| Script::of_text(cell)));
        let is_numbered = cells.len() > 1 && share(cells, |cell| without_number(cell).is_some()) > 0.5;
        let has_spaced_forms = cells.len() > 1 && share(cells, alliterates) > 0.5;
        let mut spelling = Self { is_numbered, has_spaced_forms, ..Self::plain(usual, script) };
        let in_square: Vec<&str> = spread(cells).map(|cell| clue::gloss(cell, SQUARE)).collect();
        if share(&in_square, |gloss| !gloss.is_empty()) > 0.2
            && known_shares(&in_square).iter().any(|known| *known > 0.4)
        {
            spelling.gloss_brackets = SQUARE;
        }
        let words: Vec<_> = cells.iter().filter_map(|cell| spelling.forms(cell).into_iter().next()).collect();
        spelling.alphabet = chosen.unwrap_or_else(|| likeliest_alphabet(&words, usual));
        spelling.case = Case::of(&words, spelling.alphabet);
        spelling
    }

    fn written<'a>(&self, cell: &'a str) -> &'a str {
        without_number(unmarked(cell)).filter(|_| self.is_numbered).unwrap_or(unmarked(cell))
    }

    fn forms(&self, cell: &str) -> Vec<String> {
        let written = self.written(cell);
        let is_spaced = self.has_spaced_forms && count_words(written) > 2;
        let forms = if is_spaced { forms::of(&written.replace(' ', ";")) } else { forms::of(written) };
        forms.iter().map(|form| self.case.apply(&mend::word(form, self.script), self.alphabet)).collect()
    }

    /// The first form that can be played is the word.
    pub(super) fn read(&self, row: &Row) -> Result<Item, Reason> {
        let forms = self.forms(row.cell(0));
        let playable = forms.iter().find(|form| Word::new(form, self.alphabet).is_ok());
        let word = playable.or(forms.first()).cloned().unwrap_or_default();
        let written = tidy(self.written(row.cell(0)));
        let clue =
            clue::for_word(row.cells().nth(1).unwrap_or(clue::gloss(&written, self.gloss_brackets)), &word);
        let differs = self.alphabet.lower_case(&written) != self.alphabet.lower_case(&word);
        self.check(Item { word, clue, forms, written: if differs { Some(written) } else { None } })
    }

    /// Takes an item as it stands if it can be played, with those of its forms that can.
    pub(super) fn check(&self, item: Item) -> Result<Item, Reason> {
        let playable = |form: &String| Word::new(form, self.alphabet).map(|word| word.as_str().to_owned());
        let word = playable(&item.word).map_err(Reason::Unplayable)?;
        if item.clue.as_ref().is_some_and(|clue| clue.chars().count() > MAX_CLUE) {
            return Err(Reason::ClueTooLong);
        }
        let mut checked = Item { word, forms: Vec::new(), ..item };
        gather::add_forms(&mut checked, item.forms.iter().flat_map(playable));
        Ok(checked)
    }
}

/// Whether a cell's first form can be played in some alphabet.
pub(crate) fn is_playable(cell: &str) -> bool {
    let spelling = Spelling { is_numbered: true, ..Spelling::plain(Alphabet::Latin, None) };
    let form = spelling.forms(cell).into_iter().next().unwrap_or_default();
    let word = mend::word(&form, Script::of_text(&form));
    Alphabet::ALL.iter().any(|alphabet| Word::new(&word, *alphabet).is_ok())
}

fn without_number(cell: &str) -> Option<&str> {
    let (number, rest) = cell.split_once(' ')?;
    number.parse::<u16>().ok().map(|_| rest)
}
