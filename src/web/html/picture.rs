//! The gallows, the snowman and the flower, at a game's stage. `pictures.css` does the rest.

use maud::{Markup, PreEscaped, html};

use crate::engine::Status;
use crate::play::{Drawing, Face};

const LAST_STAGE: usize = 12;

fn source(drawing: Drawing) -> Option<&'static str> {
    match drawing {
        Drawing::Gallows => Some(include_str!("../pictures/gallows.svg")),
        Drawing::Snowman => Some(include_str!("../pictures/snowman.svg")),
        Drawing::Flower => Some(include_str!("../pictures/flower.svg")),
        Drawing::InWords => None,
    }
}

/// It is `None` for a player who wants no picture.
pub(super) fn of_game(drawing: Drawing, face: &Face) -> Option<Markup> {
    let stage = (LAST_STAGE * face.misses()).div_ceil(usize::from(face.allowed).max(1)).min(LAST_STAGE);
    let ending = match face.status {
        Status::Playing => "",
        Status::Won => r#" data-ending="won""#,
        Status::Hanged | Status::GaveUp => r#" data-ending="lost""#,
    };
    with_attributes(drawing, &format!(r#"data-stage="{stage}" data-from="{stage}"{ending}"#))
}

/// The picture before any miss.
pub(super) fn still(drawing: Drawing) -> Markup {
    with_attributes(drawing, r#"data-stage="0" data-from="0""#).unwrap_or(html! {})
}

fn with_attributes(drawing: Drawing, attributes: &str) -> Option<Markup> {
    let rest = source(drawing)?.trim().strip_prefix("<svg")?;
    Some(PreEscaped(format!("<svg {attributes}{rest}")))
}
