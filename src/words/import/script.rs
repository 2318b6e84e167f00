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

/// As pinyin has. Latin and Latvian write the same marks.
pub(super) fn has_tones(text: &str) -> bool {
    text.contains(|c| matches!(c, 'ā' | 'ē' | 'ě' | 'ī' | 'ō' | 'ū' | 'Ǎ'..='ǜ'))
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

/// Whether two sides use their letters too differently for one language. That is a chi-squared above
/// `by_chance`, where one language gives about 25.
pub(super) fn differ_in_language<'a>(
    pairs: impl Iterator<Item = (&'a str, &'a str)>,
    by_chance: f64,
) -> bool {
    /// In a long list even verbs and nouns differ by more than chance, though by little for each letter.
    const FOR_EACH_LETTER: f64 = 0.04;
    let (lefts, rights): (String, String) = pairs.unzip();
    let (left, right) = (letter_counts(&lefts), letter_counts(&rights));
    let (on_left, on_right): (f64, f64) = (left.iter().sum(), right.iter().sum());
    let term = |(left, right): (&f64, &f64)| {
        (left * on_right - right * on_left).powi(2) / ((left + right) * on_left * on_right).max(1.0)
    };
    left.iter().zip(&right).map(term).sum::<f64>() > by_chance.max(FOR_EACH_LETTER * (on_left + on_right))
}

/// Of `a` to `z`, and last of all other letters together.
fn letter_counts(text: &str) -> [f64; 27] {
    let mut counts = [0.0; 27];
    for letter in text.chars().filter(|c| c.is_alphabetic()) {
        counts[(letter.to_ascii_lowercase() as usize - 'a' as usize).min(26)] += 1.0;
    }
    counts
}
