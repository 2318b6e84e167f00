//! A set of keys in one machine word.

use std::sync::LazyLock;

use super::alphabets::ROWS;

/// A set of keys of one alphabet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys(u64);

impl Keys {
    pub(crate) const NONE: Self = Self(0);

    /// Letters that are never in one alphabet may share a bit.
    pub(crate) fn of(letter: char) -> Self {
        static BITS: LazyLock<Vec<u64>> = LazyLock::new(bits_by_code_point);
        match letter {
            'a'..='z' => Self(1 << (letter as u32 - 'a' as u32)),
            _ => Self(BITS.get(letter as usize).copied().unwrap_or(0)),
        }
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl FromIterator<Self> for Keys {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, Self::with)
    }
}

/// Each letter takes the lowest bit that is free in all its alphabets. A–Z take the first 26.
fn bits_by_code_point() -> Vec<u64> {
    let letters = ROWS.iter().flat_map(|row| row.keys.chars());
    let last_letter = letters.clone().max().unwrap_or('z');
    let mut bits: Vec<u64> = vec![0; last_letter as usize + 1];
    for letter in letters {
        let has_bit = bits[letter as usize] != 0;
        if has_bit {
            continue;
        }
        let mut taken: u64 = 0;
        for row in ROWS.iter().filter(|row| row.keys.contains(letter)) {
            for fellow in row.keys.chars() {
                taken |= bits[fellow as usize];
            }
        }
        bits[letter as usize] = 1 << taken.trailing_ones();
    }
    bits
}
