//! A lesson's card: the word, large, with its translation and its sentence.

use maud::{Markup, html};

use super::Pen;
use super::keys::{self, Emphasis};
use super::pen::argument;
use crate::play::{Phrase, Scene};

/// It is `None` unless the scene has nothing to guess, and starts with a word and its translation.
pub(super) fn of_scene(pen: &Pen, scene: &Scene) -> Option<Markup> {
    let (first, sentences) = scene.remarks.split_first().filter(|_| scene.face.is_none())?;
    let Phrase::Verbatim(word) = argument(first, "word")? else { return None };
    let translation = argument(first, "translation")?;
    let (emoji, word) = match word.split_once(' ') {
        Some((emoji, rest)) if is_an_emoji(emoji) => (Some(emoji), rest),
        _ => (None, word.as_str()),
    };
    Some(html! {
        div.board.teaching {
            p.headline { @if let Some(headline) = &scene.headline { (pen.label(headline)) } }
            section.word-card data-id=(word) {
                @if let Some(emoji) = emoji { span.emoji aria-hidden="true" { (emoji) } }
                h2 dir="auto" translate="no" { (word) }
                p.meaning { (pen.label(translation)) }
                @if !sentences.is_empty() {
                    div.example { @for line in sentences { p { (pen.label(argument(line, "sentence").unwrap_or(line))) } } }
                }
            }
            (keys::rows(pen, &scene.offers, Emphasis::First))
        }
    })
}

fn is_an_emoji(text: &str) -> bool {
    !text.is_ascii() && !text.chars().any(char::is_alphabetic)
}
