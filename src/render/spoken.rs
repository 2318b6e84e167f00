//! A word told in words, for a screen reader, which skips underscores or spells each one out.

use super::text;
use crate::play::{Face, phrase};
use crate::words::Lang;

/// `s _ o o _ _` is told as `s`, `blank`, `o`, `o`, `2 blanks`.
pub(crate) fn slots(lang: Lang, face: &Face) -> Vec<String> {
    let mut told = Vec::new();
    for run in face.slots.chunk_by(|one, next| one.is_none() && next.is_none()) {
        told.push(match run {
            [Some(' ')] => text(lang, &phrase!("told-space")),
            [Some('-')] => text(lang, &phrase!("told-hyphen")),
            [Some(shown)] => shown.to_string(),
            [None] => text(lang, &phrase!("told-blank")),
            blanks => text(lang, &phrase!("told-blanks", count = blanks.len())),
        });
    }
    told
}

#[test]
fn hidden_letters_are_counted_and_gaps_are_named() {
    use crate::engine::{Alphabet, Game, Word};

    let mut game = Game::new(Word::new("yo-yo string", Alphabet::Latin).unwrap(), 6);
    game.guess("o");
    let told = slots(Lang::En, &game.view().into());
    assert_eq!(told, ["blank", "o", "hyphen", "blank", "o", "space", "6 blanks"]);
}
