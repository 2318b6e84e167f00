//! A word's slots, and its letter keys.

use maud::{Markup, html};

use super::Pen;
use crate::play::{Action, Face, GameId, phrase};
use crate::render;

/// A longer word is broken into even pieces, or its letters would be too small on a phone.
const MOST_ACROSS: usize = 16;
/// A phrase stays on one line up to this length.
const PHRASE_ACROSS: usize = 12;
const MOST_ROWS_OF_LETTERS: usize = 4;
const USUAL_ROW_OF_LETTERS: usize = 8;

fn direction(face: &Face) -> &'static str {
    if face.alphabet.is_right_to_left() { "rtl" } else { "ltr" }
}

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Empty,
    Found(char),
    /// The game is over, and this letter was not found.
    Told(char),
    /// A sign that shows from the start.
    Given(char),
}

pub(super) fn slots(pen: &Pen, face: &Face) -> Markup {
    slots_with(pen, face, None)
}

/// The `answer` fills the slots that are empty.
pub(super) fn slots_with(pen: &Pen, face: &Face, answer: Option<&str>) -> Markup {
    let answer = answer.filter(|answer| answer.chars().count() == face.slots.len());
    let mut told = answer.unwrap_or_default().chars();
    let slot = |shown: &Option<char>| match (*shown, told.next()) {
        (Some(letter), _) if letter.is_alphabetic() => Slot::Found(letter),
        (Some(sign), _) => Slot::Given(sign),
        (None, Some(letter)) => Slot::Told(letter),
        (None, None) => Slot::Empty,
    };
    let slots: Vec<Slot> = face.slots.iter().map(slot).collect();
    let mut pieces: Vec<&[Slot]> = Vec::new();
    for word in slots.split(|slot| *slot == Slot::Given(' ')).filter(|word| !word.is_empty()) {
        let count = word.len().div_ceil(MOST_ACROSS);
        pieces.extend(word.chunks(word.len().div_ceil(count)));
    }
    let longest = pieces.iter().map(|piece| piece.len()).max().unwrap_or_default();
    let across = longest.max(slots.len().min(PHRASE_ACROSS));
    html! {
        div.word role="img" aria-label=(slots_in_words(pen, face)) {
            div.slots dir=(direction(face)) data-across=(across) translate="no" {
                @for piece in pieces {
                    span {
                        @for slot in piece {
                            @match slot {
                                Slot::Empty => span.slot {},
                                Slot::Found(letter) => span.slot.found { b { (letter) } },
                                Slot::Told(letter) => span.slot.told { b { (letter) } },
                                Slot::Given(sign) => span.slot.given { b { (sign) } },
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
    let prefix = Action::before_the_letter(game, None);
    let letters = face.alphabet.letters();
    let count = letters.chars().count();
    let rows = count.div_ceil(USUAL_ROW_OF_LETTERS).clamp(1, MOST_ROWS_OF_LETTERS);
    let columns = count.div_ceil(rows).clamp(7, 9);
    html! {
        div.letters role="group" aria-label=(pen.text(&phrase!("web-letters"))) dir=(direction(face))
            data-columns=(columns) data-prefix=(prefix) translate="no" {
            @for letter in letters.chars() {
                @let is_hit = face.hits.contains(&letter);
                @let is_miss = face.missed.contains(&letter);
                @let outcome = if is_hit { Some("is-hit") } else if is_miss { Some("is-miss") } else { None };
                button.key.hit[is_hit].miss[is_miss] type="button" data-key={ (prefix) (letter) }
                    aria-disabled=[outcome.and(Some("true"))] aria-describedby=[outcome] {
                    (face.alphabet.capital(letter))
                }
            }
            span #is-hit hidden { (pen.text(&phrase!("web-hit"))) }
            span #is-miss hidden { (pen.text(&phrase!("web-miss"))) }
        }
    }
}
