//! One game of hangman, with no I/O, clock or randomness.
//!
//! ```
//! use hangman::engine::{Alphabet, Game, Outcome, Status, Word};
//!
//! let word = Word::new("péremption", Alphabet::Latin)?;
//! let mut game = Game::new(word, 6);
//! assert_eq!(game.guess("E"), Outcome::Hit { letter: 'e', times: 2 });
//! assert_eq!(game.view().slots[1], Some('é'));
//! assert_eq!(game.view().secret, None);
//!
//! game.guess("peremption");
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), hangman::engine::WordError>(())
//! ```

mod alphabet;
mod alphabets;
mod game;
mod keys;
mod view;
mod word;
mod writing;

pub use alphabets::Alphabet;
pub(crate) use game::MISSES;
pub use game::{Game, Outcome, Status};
pub(crate) use keys::Keys;
pub use view::View;
pub(crate) use word::MAX_LETTERS;
pub use word::{Word, WordError};
pub(crate) use writing::{bare_name, is_separator, normalise, without_accents};

#[cfg(test)]
mod tests;
