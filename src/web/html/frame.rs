//! What surrounds every screen.

use maud::{Markup, html};

use super::Pen;
use super::icon::Icon;
use crate::play::{Action, Command, Phrase, phrase};

pub(super) struct Frame<'a> {
    /// A screen is changed in place by one with the same id, and replaced by any other.
    pub(super) id: &'a str,
    /// Whether it gives way to changes that are made elsewhere.
    pub(super) follows: bool,
    pub(super) bar: Option<Bar>,
}

pub(super) struct Bar {
    pub(super) left: Markup,
    pub(super) title: Markup,
    pub(super) right: Markup,
}

impl Frame<'_> {
    pub(super) fn around(&self, pen: &Pen, content: &Markup) -> Markup {
        html! {
            div #screen data-id=(self.id) data-follows[self.follows] lang=(pen.lang.code())
                data-lost=(pen.text(&phrase!("web-lost"))) data-found=(pen.text(&phrase!("web-found"))) {
                @if let Some(bar) = &self.bar {
                    header.bar { div { (bar.left) } h1 tabindex="-1" { (bar.title) } div { (bar.right) } }
                }
                main { (content) }
            }
        }
    }
}

pub(super) fn menu_button(pen: &Pen) -> Markup {
    let label = pen.text(&phrase!("key-command", name = Command::Menu.name()));
    html! { button.round type="button" data-key=(Action::Page(Command::Menu).data()) aria-label=(label) { (Icon::Menu) } }
}

/// Telegram's own back button presses it too.
pub(super) fn back_button(pen: &Pen, label: &Phrase, to: &Action) -> Markup {
    html! { button.round type="button" data-back data-key=(to.data()) aria-label=(pen.text(label)) { (Icon::Back) } }
}
