//! The writing system of some text, and what else shows in its letters.

use crate::words::import::measure::commonest;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Script {
    /// It has no alphabet here.
    Other,
    Arabic,
    Hebrew,
    Cyrillic,
    Greek,
    Latin,
}

impl Script {
    pub(crate) fn of(letter: char) -> Option<Self> {
        match letter {
            _ if !letter.is_alphabetic() => None,
            '\u{2b0}'..='\u{36f}' => None,
            ..='\u{2af}' | '\u{1d00}'..='\u{1eff}' | 'ﬀ'..='ﬆ' | 'Ａ'..='ｚ' => Some(Self::Latin),
            '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => Some(Self::Greek),
            '\u{400}'..='\u{52f}' => Some(Self::Cyrillic),
            '\u{590}'..='\u{5ff}' | '\u{fb1d}'..='\u{fb4f}' => Some(Self::Hebrew),
            '\u{600}'..='\u{6ff}' | '\u{fb50}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' => Some(Self::Arabic),
            _ => Some(Self::Other),
        }
    }

    /// The script of most of its letters.
    pub(crate) fn of_text(text: &str) -> Option<Self> {
        commonest(text.chars().filter_map(Self::of))
    }
}

pub(crate) fn has_digits(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

pub(crate) fn is_capitalised(text: &str) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase)
}

pub(crate) fn is_sentence(text: &str) -> bool {
    text.ends_with(['?', '!', '.', '…', '؟'])
}

pub(crate) fn count_words(text: &str) -> usize {
    text.split_whitespace().count()
}

pub(crate) fn runs_of_letters(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty())
}
