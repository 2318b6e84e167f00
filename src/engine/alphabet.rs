//! Which written characters each key of an alphabet reveals.

use super::alphabets::{ROWS, Row, Script};
use super::writing::{base_letter, is_mark};
use super::{Alphabet, Keys, normalise};

/// These fold in every alphabet of Latin letters that has no key for them.
const LIGATURES: [(char, &str); 2] = [('œ', "oe"), ('æ', "ae")];

impl Alphabet {
    /// The alphabets that a list may use: all but `Classic`, in the table's order.
    pub(crate) const ALL: [Self; ROWS.len() - 1] = {
        let mut all = [Self::Latin; ROWS.len() - 1];
        let mut place = 0;
        while place < all.len() {
            all[place] = ROWS[place + 1].alphabet;
            place += 1;
        }
        all
    };

    fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// The keys in lower case, in keyboard order.
    pub fn letters(self) -> &'static str {
        self.row().keys
    }

    /// A short name that needs no translation.
    pub(crate) fn label(self) -> &'static str {
        self.row().label
    }

    pub(crate) fn is_right_to_left(self) -> bool {
        matches!(self.row().script, Script::Hebrew | Script::Arabic)
    }

    /// The ends of the alphabet as it is recited, which leaves out the umlauts and the hamza.
    pub(crate) fn first_and_last(self) -> (char, char) {
        let extra: &[char] = if self == Self::German { &['ä', 'ö', 'ü'] } else { &['ء'] };
        let mut recited = self.letters().trim_end_matches(extra).chars();
        let first = recited.next().expect("an alphabet has letters");
        let last = recited.next_back().unwrap_or(first);
        (first, last)
    }

    /// A letter as its key shows it. One whose capital is two letters, such as ß, stays.
    pub(crate) fn capital(self, letter: char) -> char {
        if letter == 'i' && self.has_dotless_i() {
            return 'İ';
        }
        let mut capitals = letter.to_uppercase();
        match (capitals.next(), capitals.next()) {
            (Some(capital), None) => capital,
            _ => letter,
        }
    }

    pub(crate) fn lower_case(self, text: &str) -> String {
        if self.has_dotless_i() {
            text.replace('I', "ı").replace('İ', "i").to_lowercase()
        } else {
            text.replace('İ', "i").to_lowercase()
        }
    }

    fn has_dotless_i(self) -> bool {
        self.letters().contains('ı')
    }

    /// Whether the language itself writes this letter, as French does é and Polish does not.
    pub(crate) fn owns(self, written: char) -> bool {
        let mut own = self.letters().chars().chain(self.row().accented.chars());
        own.any(|letter| letter == written || self.capital(letter) == written)
    }

    /// Whether a word may hold this character of normalised text.
    pub(crate) fn takes(self, written: char) -> bool {
        match self.row().script.plain(written) {
            Some(plain) => self.shows(plain) || self.keys_for(plain) != Keys::NONE,
            // The character is dropped from the word.
            None => true,
        }
    }

    /// Whether this character shows from the start.
    pub(super) fn shows(self, written: char) -> bool {
        self != Self::Classic && self.row().script.shows(written)
    }

    /// The keys that spell a written character: two for a ligature, none for a stranger.
    pub(crate) fn fold(self, written: char) -> impl Iterator<Item = char> {
        let letter = if written == 'I' && self.has_dotless_i() {
            'ı'
        } else if written.is_ascii() || self == Self::Classic {
            written.to_ascii_lowercase()
        } else {
            written.to_lowercase().next().unwrap_or(written)
        };
        let keys = if self.has_key(letter) {
            [Some(letter), None]
        } else if letter.is_ascii() || self == Self::Classic {
            [None, None]
        } else {
            self.fold_keyless(letter)
        };
        keys.into_iter().flatten()
    }

    fn has_key(self, letter: char) -> bool {
        let keys = self.letters();
        // The solver asks this for every letter of a pack, and most stand at their place in A–Z.
        let is_in_place = letter.is_ascii_lowercase()
            && keys.as_bytes().get(letter as usize - 'a' as usize) == Some(&(letter as u8));
        is_in_place || keys.contains(letter)
    }

    fn fold_keyless(self, letter: char) -> [Option<char>; 2] {
        let Row { script, folds, .. } = self.row();
        let ligatures: &[(char, &str)] = if *script == Script::Latin { &LIGATURES } else { &[] };
        for (folded, keys) in folds.iter().chain(ligatures) {
            if *folded == letter {
                let mut keys = keys.chars();
                return [keys.next(), keys.next()];
            }
        }
        // A Cyrillic letter with a mark is another letter: й is not и.
        if *script == Script::Cyrillic {
            return [None, None];
        }
        let base = base_letter(letter);
        if self.has_key(base) { [Some(base), None] } else { [None, None] }
    }

    /// The keys that reveal a written character.
    pub(crate) fn keys_for(self, written: char) -> Keys {
        self.fold(written).map(Keys::of).collect()
    }

    /// Text as the keys that would type it, without separators: `Straße` is `strasse`.
    pub(crate) fn spell(self, text: &str) -> String {
        text.chars().flat_map(|written| self.fold(written)).collect()
    }

    /// Text in the form that a word is kept in.
    pub(super) fn write(self, text: &str) -> String {
        let normal = normalise(text);
        if self == Self::Classic {
            return normal;
        }
        let plain: String = normal.chars().filter_map(|written| self.row().script.plain(written)).collect();
        // Dropping a character may leave two spaces side by side.
        if plain.len() == normal.len() { plain } else { normalise(&plain) }
    }

    /// A typed guess in the form that is judged: in lower case, with no punctuation.
    pub(crate) fn read(self, typed: &str) -> String {
        if self == Self::Classic {
            return typed.to_ascii_lowercase();
        }
        let unmarked = self.write(typed).replace(|written| is_mark(written) && self.shows(written), "");
        self.lower_case(&normalise(&unmarked))
    }
}
