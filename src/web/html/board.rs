//! A scene as the board: the picture, the word, and the keys.

use maud::{Markup, html};

use super::frame::{Bar, Frame, menu_button};
use super::icon::Icon;
use super::keys::{self, Emphasis};
use super::note::{self, NotePage};
use super::pen::argument;
use super::{Pen, picture, word, word_card};
use crate::engine::{MAX_LETTERS, Status};
use crate::play::{Action, Command, Drawing, Face, Guessing, Key, KeyTarget, Phrase, Scene, Span, phrase};

/// `beside` holds what the chat would show above or below the board.
pub(in crate::web) fn board(pen: &Pen, scene: &Scene, beside: &NotePage) -> Markup {
    let left = html! {
        (menu_button(pen))
        @if scene.guessing == Guessing::Letters {
            button.round type="button" data-typing aria-label=(pen.text(&phrase!("web-whole-word"))) { (Icon::Keyboard) }
        }
    };
    let bar = Bar { left, title: title(pen, scene), right: status(pen, scene) };
    let content = match word_card::of_scene(pen, scene) {
        Some(card) => card,
        None => layout(pen, scene, beside, Typing::Allowed),
    };
    Frame { id: &scene.game.0, follows: true, bar: Some(bar) }.around(pen, &content)
}

/// Whether the whole word may be typed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Typing {
    Allowed,
    Refused,
}

pub(super) fn title(pen: &Pen, scene: &Scene) -> Markup {
    match (scene.counter, scene.drawing) {
        (Some(counter), _) => pen.label(&phrase!("word-of", number = counter.number, count = counter.count)),
        (None, Some(drawing)) => pen.label(&drawing.game_name()),
        (None, None) => html! { (pen.game_name()) },
    }
}

/// The clock and the lives.
pub(super) fn status(pen: &Pen, scene: &Scene) -> Markup {
    html! {
        @if let Some(time_left) = scene.time_left { (clock(time_left)) }
        @if let Some(face) = face_with_lives(scene) {
            span.chip.lives role="img" aria-label=(lives_in_words(pen, face)) { (Icon::Heart) (face.lives()) }
        }
    }
}

/// The script counts it down.
pub(super) fn clock(time_left: Span) -> Markup {
    html! {
        span.chip.clock role="timer" {
            (Icon::Clock) span data-left=(time_left.0) { (time_left.in_whole(Span::seconds(1))) }
        }
    }
}

fn face_with_lives(scene: &Scene) -> Option<&Face> {
    scene.face.as_ref().filter(|_| scene.drawing.is_some() && scene.ending.is_none())
}

pub(super) fn layout(pen: &Pen, scene: &Scene, beside: &NotePage, typing: Typing) -> Markup {
    let picture = match (scene.drawing, &scene.face) {
        (Some(drawing), Some(face)) => picture::of_game(drawing, face),
        // Between a lesson's cards and its games there is only a sentence.
        (None, None) if scene.ending.is_some() && pen.drawing != Drawing::InWords => {
            Some(picture::still(pen.drawing))
        }
        _ => None,
    };
    let status = scene.face.as_ref().map(|face| face.status);
    let is_won = status == Some(Status::Won);
    let is_lost = matches!(status, Some(Status::Hanged | Status::GaveUp));
    html! {
        div.board.drawn[picture.is_some()].is-over[scene.ending.is_some()].won[is_won].lost[is_lost] {
            @if let Some(picture) = picture { div.stage { (picture) } }
            div.play {
                @match &scene.ending {
                    Some(ending) => (finished(pen, scene, ending, beside)),
                    None => (running(pen, scene, beside, typing)),
                }
            }
        }
    }
}

fn running(pen: &Pen, scene: &Scene, beside: &NotePage, typing: Typing) -> Markup {
    html! {
        @for line in beside.notes.iter().flat_map(|note| &note.lines) { p.aside { (pen.label(line)) } }
        @if !scene.captions.is_empty() {
            ul.captions { @for caption in &scene.captions { li { (pen.label(caption)) } } }
        }
        @if let Some(clue) = &scene.clue { p.clue { (pen.label(&phrase!("clue", clue = clue))) } }
        @if let Some(face) = &scene.face { (word::slots(pen, face)) }
        p.headline { @if let Some(headline) = &scene.headline { (pen.label(headline)) } }
        (remarks(pen, scene))
        @match (&scene.face, scene.guessing) {
            (Some(face), Guessing::Letters) => {
                (word::letters(pen, &scene.game, face))
                @if typing == Typing::Allowed { (word_entry(pen, false)) }
            }
            (_, Guessing::WholeWord) => (word_entry(pen, true)),
            _ => {}
        }
        div.helps { (keys::rows(pen, &scene.offers, Emphasis::None)) }
    }
}

fn finished(pen: &Pen, scene: &Scene, ending: &Phrase, beside: &NotePage) -> Markup {
    html! {
        @if let Some(face) = &scene.face { (word::slots_with(pen, face, word_named_in(ending))) }
        h2.ending { (pen.label(ending)) }
        (remarks(pen, scene))
        (keys::rows(pen, &without_menu(&scene.offers), Emphasis::First))
        @for note in beside.notes {
            (note::card(pen, &note.lines))
            (keys::rows(pen, &without_menu(&note.keys), Emphasis::None))
        }
        (note::files(pen, beside))
        (note::entry(pen, beside))
    }
}

/// A lost game's slots stay empty, so its word is taken from the sentence that tells it, if that does.
fn word_named_in(ending: &Phrase) -> Option<&str> {
    match argument(ending, "word")? {
        Phrase::Verbatim(word) => Some(word),
        _ => None,
    }
}

/// The bar has the menu.
fn without_menu(keys: &[Vec<Key>]) -> Vec<Vec<Key>> {
    let is_menu = |key: &Key| matches!(key.target, KeyTarget::Action(Action::Run(Command::Menu)));
    keys.iter().map(|row| row.iter().filter(|key| !is_menu(key)).cloned().collect()).collect()
}

fn remarks(pen: &Pen, scene: &Scene) -> Markup {
    html! {
        @if !scene.remarks.is_empty() {
            div.comments { @for remark in &scene.remarks { p { (pen.line(remark)) } } }
        }
    }
}

/// A phone must not suggest the spelling.
fn word_entry(pen: &Pen, takes_focus: bool) -> Markup {
    let label = pen.text(&phrase!("web-whole-word"));
    html! {
        form.entry data-clears {
            input.field name="word" dir="auto" required maxlength=(5 * MAX_LETTERS) autocomplete="off" autocorrect="off"
                autocapitalize="off" spellcheck="false" aria-label=(label) placeholder=(label) data-focus[takes_focus];
            (note::send_button(pen))
        }
    }
}

/// What a screen reader says after a move.
pub(in crate::web) fn board_in_words(pen: &Pen, scene: &Scene) -> String {
    let mut said: Vec<String> =
        scene.headline.iter().chain(&scene.ending).map(|line| pen.text(line)).collect();
    said.extend(scene.remarks.iter().map(|remark| pen.text(remark)));
    if scene.ending.is_some() {
        return said.join("\n");
    }
    if let Some(face) = &scene.face {
        said.push(word::slots_in_words(pen, face) + ".");
    }
    if let Some(face) = face_with_lives(scene) {
        said.push(lives_in_words(pen, face) + ".");
    }
    if let Some(clue) = &scene.clue {
        said.push(pen.text(&phrase!("clue", clue = clue)));
    }
    said.join("\n")
}

fn lives_in_words(pen: &Pen, face: &Face) -> String {
    format!("{} {}", pen.text(&phrase!("label-lives")), face.lives())
}
