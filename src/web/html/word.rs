//! A word's slots, and its letter keys.

use maud::{Markup, html};

use super::Pen;
use crate::play::{Action, Face, GameId, phrase};
use crate::render;

/// A longer word is broken into even pieces, or its letters would be too small on a phone.
const MOST_ACROSS: usize = 16;
/// A phrase stays on one line up to this length.
const PHRASE_ACROSS: usize = 12;
const ROWS_OF_LETTERS: usize = 4;

fn direction(face: &Face) -> &'static str {
    if face.alphabet.is_right_to_left() { "rtl" } else { "ltr" }
}

pub(super) fn slots(pen: &Pen, face: &Face) -> Markup {
    let mut pieces: Vec<&[Option<char>]> = Vec::new();
    for word in face.slots.split(|slot| *slot == Some(' ')).filter(|word| !word.is_empty()) {
        let count = word.len().div_ceil(MOST_ACROSS);
        pieces.extend(word.chunks(word.len().div_ceil(count)));
    }
    let longest = pieces.iter().map(|piece| piece.len()).max().unwrap_or_default();
    let across = longest.max(face.slots.len().min(PHRASE_ACROSS));
    html! {
        div.word role="img" aria-label=(slots_in_words(pen, face)) {
            div.slots dir=(direction(face)) data-across=(across) translate="no" {
                @for piece in pieces {
                    span {
                        @for slot in piece {
                            @match slot {
                                None => span.slot {},
                                Some(letter) if letter.is_alphabetic() => span.slot.found { b { (letter) } },
                                Some(sign) => span.slot.given { b { (sign) } },
                            }
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn slots_in_words(pen: &Pen, face: &Face) -> String {
    let slots = render::spoken_slots(pen.lang, face);
    format!("{} {}", pen.text(&phrase!("label-word")), slots.join(", "))
}

/// A tried key can still be reached, so that a screen reader can tell how it went.
pub(super) fn letters(pen: &Pen, game: &GameId, face: &Face) -> Markup {
    let data = Action::letter_data(game);
    let mut prefix = data('a');
    prefix.pop();
    let letters = face.alphabet.letters();
    let columns = letters.chars().count().div_ceil(ROWS_OF_LETTERS).clamp(7, 9);
    html! {
        div.letters role="group" aria-label=(pen.text(&phrase!("web-letters"))) dir=(direction(face))
            data-columns=(columns) data-prefix=(prefix) translate="no" {
            @for letter in letters.chars() {
                @let is_hit = face.hits.contains(&letter);
                @let is_miss = face.missed.contains(&letter);
                @let outcome = if is_hit { Some("is-hit") } else if is_miss { Some("is-miss") } else { None };
                button.key.hit[is_hit].miss[is_miss] type="button" data-key=(data(letter))
                    aria-disabled=[outcome.and(Some("true"))] aria-describedby=[outcome] {
                    (face.alphabet.capital(letter))
                }
            }
            span #is-hit hidden { (pen.text(&phrase!("web-hit"))) }
            span #is-miss hidden { (pen.text(&phrase!("web-miss"))) }
        }
    }
}
