//! Words that tell the reader something. `keywords.txt` lists them, and `languages.csv` the names of languages.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use strum::{EnumString, VariantArray};

use super::script::{has_digits, runs_of_letters};
use crate::engine::Alphabet;

const WORDS_IN_A_HEADING: usize = 4;

/// `keywords.txt` explains them. The kinds up to `Form` head columns, and the narrower of them comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Keyword {
    Romanised,
    Label,
    Example,
    Meaning,
    Question,
    Language,
    Word,
    Form,
    Title,
    Article,
    PartOfSpeech,
    Abbreviation,
    DottedAbbreviation,
    Ending,
    Prefix,
    Particle,
    Spoken,
}

static KEYWORDS: LazyLock<HashMap<Keyword, BTreeSet<&str>>> = LazyLock::new(|| {
    let mut keywords: HashMap<Keyword, BTreeSet<&str>> = HashMap::new();
    for (kind, words) in include_str!("keywords.txt").lines().filter_map(|line| line.split_once(": ")) {
        keywords.entry(kind.parse().expect("a kind of keyword")).or_default().extend(words.split(' '));
    }
    keywords
});

/// A language's code or stem leads to its alphabet. A stem ends in a star.
static LANGUAGES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let rows = include_str!("languages.csv").lines().skip(1).filter_map(|row| row.split_once(','));
    rows.flat_map(|(alphabet, names)| names.split(' ').map(move |name| (name, alphabet))).collect()
});

impl Keyword {
    /// A pattern that matches each word of this kind.
    pub(crate) fn any(self) -> String {
        KEYWORDS[&self].iter().copied().collect::<Vec<_>>().join("|")
    }

    pub(crate) fn has(self, word: &str) -> bool {
        match self {
            Self::Language => language(word).is_some(),
            _ => KEYWORDS[&self].contains(&*word.to_lowercase()),
        }
    }
}

/// The name of the alphabet of the language that the word names. It is empty if there is none here.
fn language(word: &str) -> Option<&'static str> {
    let word = word.to_lowercase();
    let mut stems = word.char_indices().map(|(at, letter)| &word[..at + letter.len_utf8()]);
    let by_stem = stems.find_map(|stem| LANGUAGES.get(&*format!("{stem}*")));
    LANGUAGES.get(&*word).or(by_stem).copied()
}

/// What a cell would say of its column, if it were its heading. A language's code counts only by itself.
pub(crate) fn heading(cell: &str) -> Option<Keyword> {
    let mut words = heading_words(cell);
    if words.len() > 1 {
        words.retain(|word| word.len() > 2);
    }
    let mut kinds = Keyword::VARIANTS.iter().copied().take_while(|kind| *kind <= Keyword::Form);
    let kind =
        kinds.find(|kind| kind.has(cell) && words.is_empty() || words.iter().any(|word| kind.has(word)))?;
    // `Unit 3` and `Four main parts` stand over words, and `Part of speech` does not.
    let is_named = has_digits(cell) || words.len() > 2 * words.iter().filter(|word| kind.has(word)).count();
    if kind == Keyword::Label && is_named { Some(Keyword::Form) } else { Some(kind) }
}

/// Whether the cell holds nothing but the words of headings, as `a unit of speech` does not.
pub(crate) fn is_all_heading(cell: &str) -> bool {
    heading(cell).is_some() && heading_words(cell).iter().all(|word| *word == "of" || heading(word).is_some())
}

fn heading_words(cell: &str) -> Vec<&str> {
    let words: Vec<&str> = runs_of_letters(cell.split('(').next().unwrap_or_default()).collect();
    if words.len() > WORDS_IN_A_HEADING { Vec::new() } else { words }
}

pub(crate) fn alphabet_named(heading: &str) -> Option<Alphabet> {
    serde_json::from_value(heading_words(heading).into_iter().find_map(language)?.into()).ok()
}

/// Whether the text is all grammar, like `noun`, `adj.`, `n/v` or `der`.
pub(crate) fn is_grammar(text: &str) -> bool {
    let kinds = [Keyword::PartOfSpeech, Keyword::Abbreviation, Keyword::DottedAbbreviation, Keyword::Article];
    let mut words = runs_of_letters(text).peekable();
    !has_digits(text) && words.peek().is_some() && words.all(|word| kinds.iter().any(|kind| kind.has(word)))
}

/// Whether a word is a note of grammar, like the `f.` of `schola f.`
pub(crate) fn is_abbreviation(word: &str) -> bool {
    let is_short = |part: &str| Keyword::Abbreviation.has(part) || Keyword::DottedAbbreviation.has(part);
    match word.strip_suffix('.') {
        _ if word.contains(char::is_uppercase) && word.len() < 3 => false,
        Some(parts) => parts.split('.').all(is_short),
        None => Keyword::Abbreviation.has(word),
    }
}
