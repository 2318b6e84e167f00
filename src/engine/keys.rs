//! A set of keys in one machine word.

/// A set of keys of one alphabet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys(u64);

impl Keys {
    pub(crate) const NONE: Self = Self(0);

    /// Latin and Cyrillic keys share bits, as no alphabet has both.
    pub(crate) fn of(letter: char) -> Self {
        let bit = match letter {
            'a'..='z' => letter as u32 - 'a' as u32,
            'а'..='я' => letter as u32 - 'а' as u32,
            'ñ' | 'ä' | 'ґ' => 32,
            'ö' | 'є' => 33,
            'ü' | 'і' => 34,
            'ї' => 35,
            _ => return Self::NONE,
        };
        Self(1 << bit)
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
