//! What the table and the grid share.

use maud::{Markup, html};

use crate::play::{Action, Key, KeyTarget, Phrase, Section};
use crate::web::html::icon::Icon;
use crate::web::html::{Offer, Pen};

pub(super) fn action_of(key: &Key) -> Option<&Action> {
    match &key.target {
        KeyTarget::Action(action) => Some(action),
        _ => None,
    }
}

/// A key that is as wide as its label.
pub(super) fn tool(pen: &Pen, key: &Key) -> Markup {
    html! {
        @if let Some(action) = action_of(key) {
            button.key type="button" data-key=(action.data()) { span { (pen.label(&key.label)) } }
        }
    }
}

pub(super) fn download(pen: &Pen, label: &Phrase, file: &Offer) -> Markup {
    html! {
        button.key type="button" data-route="download" data-value=(file.sealed) { (Icon::Download) (pen.text(label)) }
    }
}

pub(super) fn remarks(pen: &Pen, lines: &[Phrase]) -> Markup {
    html! { ul.remarks { @for line in lines { li { (pen.label(line)) } } } }
}

/// A warning before something is dropped. Its first key says yes.
pub(super) fn question(pen: &Pen, warning: &Section) -> Markup {
    html! {
        div.question role="alertdialog" aria-labelledby="question" tabindex="-1" data-focus {
            div #question { @for line in &warning.lines { p { (pen.label(line)) } } }
            div.tools { @for key in &warning.keys { (tool(pen, key)) } }
        }
    }
}
