//! The writing system of some text, as far as reading a list needs it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Script {
    Latin,
    Greek,
    Cyrillic,
    Hebrew,
    Arabic,
    /// One that has no alphabet here.
    Other,
}

impl Script {
    const ALL: [Self; 6] =
        [Self::Other, Self::Arabic, Self::Hebrew, Self::Cyrillic, Self::Greek, Self::Latin];

    pub(super) fn of(letter: char) -> Option<Self> {
        match letter {
            _ if !letter.is_alphabetic() => None,
            '\u{2b0}'..='\u{36f}' => None,
            ..='\u{2af}' | '\u{1d00}'..='\u{1eff}' | '\u{fb00}'..='\u{fb06}' | 'Ａ'..='ｚ' => {
                Some(Self::Latin)
            }
            '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => Some(Self::Greek),
            '\u{400}'..='\u{52f}' => Some(Self::Cyrillic),
            '\u{590}'..='\u{5ff}' | '\u{fb1d}'..='\u{fb4f}' => Some(Self::Hebrew),
            '\u{600}'..='\u{6ff}' | '\u{fb50}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' => Some(Self::Arabic),
            _ => Some(Self::Other),
        }
    }

    /// That of most letters.
    pub(super) fn of_text(text: &str) -> Option<Self> {
        Self::commonest(text.chars().filter_map(Self::of))
    }

    pub(super) fn commonest(scripts: impl Iterator<Item = Self>) -> Option<Self> {
        let mut counts = [0_usize; Self::ALL.len()];
        scripts.for_each(|script| counts[script as usize] += 1);
        let count = |script: &Self| counts[*script as usize];
        Self::ALL.into_iter().filter(|script| count(script) > 0).max_by_key(count)
    }
}

pub(super) fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

pub(super) fn is_capitalised(text: &str) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase)
}

pub(super) fn count_words(text: &str) -> usize {
    text.split_whitespace().count()
}

pub(super) fn is_sentence(text: &str) -> bool {
    text.ends_with(['?', '!', '.', '…', '؟'])
}
